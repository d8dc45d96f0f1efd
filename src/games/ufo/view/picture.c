#include "picture.h"

#include "beams.h"
#include "bosses.h"
#include "bursts.h"
#include "flyers.h"
#include "gun.h"
#include "labels.h"
#include "saucer.h"

#define FIREBALL_REACH (8 * NOTCH)

/* The discs that are flying, the farthest first. At equal depths, the one that a shot would hit
 * comes last. */
typedef struct {
    struct {
        const Disc *disc;
        Silhouette seen;
    } list[POOL_SIZE];
    int count;
} Flock;

static void gather(const DiscPool *pool, Flock *flock)
{
    flock->count = 0;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!ufo_disc_flying(disc, 0))
            continue;
        Silhouette seen = ufo_disc_silhouette(disc, disc->age);
        int at = flock->count++;
        for (; at > 0 && flock->list[at - 1].seen.depth <= seen.depth; at--)
            flock->list[at] = flock->list[at - 1];
        flock->list[at].disc = disc;
        flock->list[at].seen = seen;
    }
}

static void list_rims(const Pane *pane, const Sky *sky, const Flock *flock, Rims *rims)
{
    rims->count = 0;
    for (int i = 0; i < flock->count; i++)
        if (flock->list[i].disc->role != ROLE_MOTHERSHIP &&
            ufo_sky_visibility(sky, flock->list[i].disc, 0))
            rims->list[rims->count++] = ufo_pane_footprint(pane, flock->list[i].seen);
}

/* Brackets mark the disc that the sight follows, unless it is hidden. They double while a shot
 * would hit it, and leave the middle of the sight whole. */
static void draw_brackets(Pane *pane, const Gallery *gallery, bool on_target)
{
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, &gallery->sky);
    if (!quarry || !ufo_sky_visibility(&gallery->sky, quarry, 0))
        return;
    Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(quarry, quarry->age));
    for (int i = 0; i < 2 + 2 * on_target; i++) {
        int x = i % 2 ? place.left + place.width + i / 2 : place.left - 1 - i / 2;
        if (!(canvas_at(&pane->canvas, x, place.row).style & REVERSE))
            canvas_put(&pane->canvas, x, place.row, ufo_sight_style(pane) | BOLD, "[]"[i % 2]);
    }
}

/* Whether a shot from a sweeping sight would hit a target that shows, and in its turn. */
static bool is_on_target(const Gallery *gallery, ShotResult aim)
{
    const Sky *sky = &gallery->sky;
    const Disc *disc = gallery->sight.quarry && aim.disc >= 0 ? &sky->pool.discs[aim.disc] : NULL;
    bool out_of_turn = disc && ((disc->trick != TRICK_MASK && ufo_disc_is_bait(disc, disc->age)) ||
                                ufo_disc_number(disc) > ufo_pool_next_number(&sky->pool));
    return disc && ufo_disc_is_target(disc) && !out_of_turn && ufo_sky_visibility(sky, disc, 0);
}

/* The sight gives way to one. */
static bool in_fireball(const UfoEffects *effects, Bearing at)
{
    for (const UfoEffect *effect = effects->list; effect < effects->list + effects->count; effect++)
        if (effect->kind == EFFECT_BURST && effect->age < FIREBALL_TICKS &&
            bearing_gap(effect->at, at) < FIREBALL_REACH)
            return true;
    return false;
}

/* Rubs out the scenery's lines round each saucer, so that it stands clear of them without colour.
 */
static void clear_margins(Pane *pane, const Sky *sky, const Flock *flock)
{
    for (int i = 0; i < flock->count; i++) {
        const Disc *disc = flock->list[i].disc;
        if (disc->role >= ROLE_MOTHERSHIP || ufo_sky_visibility(sky, disc, 0) != SEEN_WHOLE)
            continue;
        Footprint place = ufo_pane_footprint(pane, flock->list[i].seen);
        for (int row = -min_int(place.above, 1); row <= min_int(place.below, 1); row++) {
            int margin = row ? 0 : 2;
            canvas_fill(&pane->canvas, place.left - margin, place.row + row,
                        place.width + 2 * margin, 1, PLAIN, ' ');
        }
    }
}

static void draw_flock(Pane *pane, const Sky *sky, const Flock *flock, bool far)
{
    for (int i = 0; i < flock->count; i++)
        if (flock->list[i].disc->role != ROLE_MOTHERSHIP &&
            ufo_disc_passes_behind(flock->list[i].disc, flock->list[i].seen) == far)
            ufo_draw_flyer(pane, sky, flock->list[i].disc);
}

static void draw_showpieces(Pane *pane)
{
    Footprint place = ufo_pane_footprint(pane, (Silhouette){{0, 0.22}});
    ufo_draw_fleet(pane);
    ufo_draw_boss_halves(pane, BOSS_MOTHERSHIP, place, 0);
}

void ufo_draw_picture(Pane *pane, Backdrop *backdrop, const Gallery *gallery,
                      PictureSetting setting)
{
    const Sky *sky = &gallery->sky;
    Flock flock;
    gather(&sky->pool, &flock);
    ufo_draw_backdrop(pane, backdrop, setting.scene);
    if (setting.fleet)
        draw_showpieces(pane);
    ufo_draw_herd(pane, sky, setting.scene, setting.herd);

    /* What is far off stops at the near ground, and goes behind any rocks or clouds. */
    Pane distance = *pane;
    distance.canvas.height = min_int(pane->foreground, pane->canvas.height);
    if (!pane->plain)
        clear_margins(&distance, sky, &flock);
    const Disc *ship = ufo_pool_find(&sky->pool, ROLE_MOTHERSHIP);
    if (ship) {
        /* It is in front of the cover, and behind all that can be shot. */
        ufo_draw_cover(&distance, backdrop, sky->drift);
        ufo_draw_boss(pane, sky, ship);
    }
    ufo_draw_effects(&distance, &sky->effects);
    draw_flock(&distance, sky, &flock, true);
    if (!ship)
        ufo_draw_cover(&distance, backdrop, sky->drift);

    ShotResult aim = ufo_gallery_judge(gallery, (Gunshot){.by_sight = true});
    bool on_target = is_on_target(gallery, aim);
    bool sighted =
        ufo_gallery_sighted(gallery) && (on_target || !in_fireball(&sky->effects, aim.at));
    Rims rims;
    list_rims(pane, sky, &flock, &rims);
    ufo_draw_gun(pane, aim.at, gallery);
    ufo_draw_beams(pane, &sky->effects);
    ufo_draw_marks(pane, &sky->effects, setting.boss);
    draw_flock(pane, sky, &flock, false);
    bool spare = aim.disc >= 0 && sky->pool.discs[aim.disc].role == ROLE_FRIEND;
    if (sighted)
        ufo_draw_sight(pane, aim.at, spare ? CUE_SPARE : on_target ? CUE_FIRE : CUE_WAIT, &rims);
    draw_brackets(pane, gallery, on_target && aim.disc + 1 == gallery->sight.quarry);
    /* Labels come last, so that each shows whole or not at all. They keep clear of the sight too,
     * which takes the list's spare place. */
    rims.list[rims.count] = ufo_sight_footprint(pane, aim.at);
    ufo_draw_labels(pane, &sky->effects, rims.list, rims.count + sighted);
}
