#include "picture.h"

#include "../rules/wards.h"
#include "beams.h"
#include "bosses.h"
#include "bursts.h"
#include "clays.h"
#include "flyers.h"
#include "gun.h"
#include "herds.h"
#include "labels.h"
#include "range.h"
#include "saucer.h"
#include "tags.h"

#define STRIDE_TICKS 30 /* at most */
#define SUNSET 2        /* of the range's hours */
#define MEADOW PAPER(RGB(0, 2, 0))

/* Whether it reached a new cell at that age, going the way that it mostly goes. */
static bool steps(const Pane *pane, const Disc *disc, int age, Silhouette from, Silhouette to)
{
    Footprint was = ufo_pane_footprint(pane, from), is = ufo_pane_footprint(pane, to);
    if (ufo_disc_attacking(disc, age) && was.width != is.width)
        return true;
    if (fabs(to.at.up - from.at.up) > fabs(to.at.across - from.at.across))
        return was.row != is.row;
    return was.left + was.width / 2 != is.left + is.width / 2;
}

/* A lock follows a disc wherever it is. So for a typist, a small pane lets the lesser motion and
 * any change of size wait for the next step of the greater: it does not zigzag, and is drawn less
 * often. */
static Silhouette silhouette_shown(const Pane *pane, const Gallery *gallery, const Disc *disc)
{
    Silhouette seen = ufo_disc_silhouette(disc, disc->age);
    if (gallery->clicks || pane->large || disc->role == ROLE_PORT || disc->role == ROLE_ABDUCTOR)
        return seen;
    for (int age = disc->age; age > max_int(disc->age - STRIDE_TICKS, 0); age--) {
        Silhouette before = ufo_disc_silhouette(disc, age - 1);
        if (steps(pane, disc, age, before, seen))
            break;
        seen = before;
    }
    return seen;
}

/* At equal depths, the one that a shot would hit comes last. */
static void gather(const Pane *pane, const Gallery *gallery, Flock *flock)
{
    const Sky *sky = &gallery->sky;
    flock->count = 0;
    flock->boss = !pane->large && ufo_pool_find(&sky->pool, ROLE_MOTHERSHIP);
    flock->thrifty = !pane->large && sky->scene == SCENE_CITY;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        if (!ufo_disc_flying(disc, 0) || disc->role == ROLE_MOTHERSHIP)
            continue;
        Silhouette seen = silhouette_shown(pane, gallery, disc);
        int at = flock->count++;
        for (; at > 0 && flock->list[at - 1].seen.depth <= seen.depth; at--)
            flock->list[at] = flock->list[at - 1];
        flock->list[at] = (Flyer){disc, seen, ufo_pane_footprint(pane, seen),
                                  ufo_sky_visibility_at(sky, disc, seen, 0)};
    }
}

/* Rubs out the scenery's lines round each saucer, so that it stands clear of them without colour.
 */
static void clear_margins(Pane *pane, const Flock *flock)
{
    for (const Flyer *flyer = flock->list; flyer < flock->list + flock->count; flyer++) {
        if (flyer->disc->role > ROLE_MOTHERSHIP || flyer->visibility != SEEN_WHOLE)
            continue;
        Footprint place = flyer->place;
        for (int row = -min_int(place.above, 1); row <= min_int(place.below, 1); row++) {
            int margin = row ? 0 : 1 + pane->large;
            canvas_fill(&pane->canvas, place.left - margin, place.row + row,
                        place.width + 2 * margin, 1, PLAIN, ' ');
        }
    }
}

static void draw_flock(Pane *pane, const Sky *sky, const Flock *flock, bool far)
{
    for (const Flyer *flyer = flock->list; flyer < flock->list + flock->count; flyer++) {
        if (ufo_disc_passes_behind(flyer->disc, flyer->seen) != far)
            continue;
        if (flyer->visibility && ufo_ward_holds(sky, flyer->disc, 0))
            ufo_draw_ward(pane, flyer->place);
        ufo_draw_flyer(pane, sky->scene, flyer);
    }
}

static void draw_showpieces(Pane *pane)
{
    Footprint place = ufo_pane_footprint(pane, (Silhouette){{0, 0.22}});
    ufo_draw_fleet(pane);
    ufo_draw_boss_halves(pane, BOSS_MOTHERSHIP, place, 0, 0);
}

void ufo_draw_picture(Pane *pane, Backdrop *backdrop, const Gallery *gallery,
                      PictureSetting setting)
{
    const Sky *sky = &gallery->sky;
    Flock flock;
    pane->lettered = ufo_gallery_lettered(gallery);
    gather(pane, gallery, &flock);
    ufo_draw_backdrop(pane, backdrop, setting.scene, 0);
    if (setting.fleet)
        draw_showpieces(pane);
    ufo_draw_herd(pane, sky, setting.scene, setting.herd);

    /* What is far off stops at the near ground, and goes behind any rocks or clouds. */
    Pane distance = *pane;
    distance.canvas.height = min_int(pane->foreground, pane->canvas.height);
    if (!pane->plain && !flock.thrifty)
        clear_margins(&distance, &flock);
    const Disc *ship = ufo_pool_find(&sky->pool, ROLE_MOTHERSHIP);
    if (ship) {
        /* It is in front of the cover, and behind all that can be shot. */
        ufo_draw_cover(&distance, backdrop, sky->drift);
        ufo_draw_boss(pane, sky, ship);
    }
    ufo_draw_beams(pane, &sky->effects);
    ufo_draw_effects(&distance, &sky->effects, &flock);
    draw_flock(&distance, sky, &flock, true);
    /* A scene that is only for show hides nothing. */
    if (!ship && setting.scene == sky->scene)
        ufo_draw_cover(&distance, backdrop, sky->drift);

    ufo_draw_gun(pane, setting.scene, gallery);
    ufo_draw_marks(pane, &sky->effects, &flock, setting.boss);
    draw_flock(pane, sky, &flock, false);
    ufo_draw_labels(pane, &sky->effects, &flock);
    if (pane->lettered)
        ufo_draw_tags(pane, gallery, &flock, true);
}

void ufo_draw_homecoming(Pane *pane, Backdrop *backdrop, PictureSetting setting)
{
    int width = pane->canvas.width, ground = pane->canvas.height - 1 - pane->large;
    Footprint hulk = {.left = width / 2, .row = pane->horizon};
    ufo_draw_backdrop(pane, backdrop, SCENE_FARM, SUNSET);
    ufo_draw_boss_halves(pane, setting.boss, hulk, pane->large ? 12 : 6, 0);
    ufo_draw_boss_fires(pane, 0, hulk);
    canvas_fill(&pane->canvas, 0, hulk.row + 2 + pane->large, width, ground, MEADOW, ' ');
    for (int i = 0; i < SCENE_COUNT; i++)
        ufo_paint_prop(pane, (Point){width * (i + 0.5) / SCENE_COUNT, ground},
                       ufo_herd_looks[min_int(i, (int)setting.scene)].prop);
}

void ufo_draw_clay_shoot(Pane *pane, Backdrop *backdrop, const UfoClassic *classic, bool fleet)
{
    const Gallery *gallery = &classic->gallery;
    const Sky *sky = &gallery->sky;
    /* The light holds for as long as a launch does. */
    int round = classic->thrown && !ufo_sky_settled(sky) ? classic->thrown : classic->round;
    Flock flock;
    pane->lettered = ufo_gallery_lettered(gallery);
    gather(pane, gallery, &flock);
    ufo_draw_backdrop(pane, backdrop, SCENE_FARM, ufo_range_hour(round));
    if (fleet)
        draw_showpieces(pane);
    ufo_draw_flights(pane, &flock, classic->thrown);
    ufo_draw_traps(pane, sky, round);
    ufo_draw_gun(pane, SCENE_FARM, gallery);
    ufo_draw_breaks(pane, &sky->effects, classic->thrown);
    for (int i = 0; i < flock.count; i++)
        ufo_draw_saucer(pane, flock.list[i].disc, flock.list[i].place);
    if (pane->lettered)
        ufo_draw_tags(pane, gallery, &flock, false);
}
