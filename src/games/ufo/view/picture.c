#include "picture.h"

#include <string.h>

#include "bursts.h"
#include "flyers.h"
#include "labels.h"
#include "saucer.h"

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

/* Leaves the glyphs of a rim alone, so that a disc always reads as one. */
static void put_over(Pane *pane, const Flock *flock, int x, int y, Style style, int glyph)
{
    for (int i = 0; i < flock->count; i++) {
        Footprint place = ufo_pane_footprint(pane, flock->list[i].seen);
        int under = canvas_at(&pane->canvas, x, y).glyph;
        if (y == place.row && x >= place.left && x < place.left + place.width && under != ' ') {
            glyph = under;
            style = style & REVERSE ? style : canvas_at(&pane->canvas, x, y).style;
        }
    }
    canvas_put(&pane->canvas, x, y, style, glyph);
}

/* Its middle is solid, so that it shows against any sky and without colour. */
static void draw_reticle(Pane *pane, const Flock *flock, Bearing at, bool on_target)
{
    static const char *const shapes[][5] = {
        {"", "", "(+)", "", ""},
        {"", "|", "-(+)-", "|", ""},
        {"_.|._", "/   |   \\", "|---(+)---|", "\\   |   /", "\"'|'\""}};
    const char *const *rows = shapes[pane->plain ? 0 : 1 + pane->large];
    Style hair = (on_target ? RGB(5, 5, 0) : GREY(23)) | BOLD;
    Style boss = hair | PAPER(on_target ? GREY(0) : RGB(4, 0, 0)) | REVERSE;
    Point middle = ufo_pane_point(pane, at);
    int x = clamp_int(nearest_int(middle.x), 0, pane->canvas.width - 1), y = nearest_int(middle.y);
    for (int row = 0; row < COUNT(shapes[0]); row++)
        for (int i = 0, length = (int)strlen(rows[row]); i < length; i++)
            if (rows[row][i] != ' ')
                put_over(pane, flock, x - length / 2 + i, y + row - 2,
                         strchr("(+)", rows[row][i]) ? boss : hair, rows[row][i]);
}

/* Brackets mark the disc that it follows, and while a shot would hit, the sight and the rim light
 * up. None of them gives away a disc that is hidden. */
static void draw_sight(Pane *pane, const Flock *flock, const Gallery *gallery)
{
    const Sky *sky = &gallery->sky;
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, sky);
    if (quarry && ufo_sky_visibility(sky, quarry, 0)) {
        Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(quarry, quarry->age));
        put_over(pane, flock, place.left - 1, place.row, RGB(5, 5, 1) | BOLD, '[');
        put_over(pane, flock, place.left + place.width, place.row, RGB(5, 5, 1) | BOLD, ']');
    }
    ShotResult aim = ufo_gallery_judge(gallery, (Gunshot){.by_sight = true});
    const Disc *disc = aim.disc >= 0 ? &sky->pool.discs[aim.disc] : NULL;
    bool on = disc && ufo_disc_is_target(disc) && ufo_sky_visibility(sky, disc, 0);
    if (on && ufo_disc_is_saucer(disc) && ufo_sky_visibility(sky, disc, 0) == SEEN_WHOLE) {
        Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(disc, disc->age));
        canvas_wash(&pane->canvas, place.left, place.row, place.width, 1, GREY(23));
    }
    draw_reticle(pane, flock, aim.at, on);
}

/* Rubs out the scenery's lines round each saucer, so that it stands clear of them without colour.
 */
static void clear_margins(Pane *pane, const Sky *sky, const Flock *flock)
{
    for (int i = 0; i < flock->count; i++) {
        const Disc *disc = flock->list[i].disc;
        if (!ufo_disc_is_saucer(disc) || ufo_sky_visibility(sky, disc, 0) != SEEN_WHOLE)
            continue;
        Footprint place = ufo_pane_footprint(pane, flock->list[i].seen);
        for (int row = -min_int(place.above, 1); row <= min_int(place.below, 1); row++) {
            int margin = row ? 0 : 2;
            canvas_fill(&pane->canvas, place.left - margin, place.row + row,
                        place.width + 2 * margin, 1, PLAIN, ' ');
        }
    }
}

static void draw_flock(Pane *pane, const Sky *sky, const Flock *flock, bool behind_cover)
{
    for (int i = 0; i < flock->count; i++) {
        const Disc *disc = flock->list[i].disc;
        if (ufo_sky_coverable(sky, disc, flock->list[i].seen) == behind_cover)
            ufo_draw_flyer(pane, sky, disc);
    }
}

/* They keep clear of the sight, the pointer and every disc that shows. */
static void draw_labels(Pane *pane, const Flock *flock, const Gallery *gallery, bool pointer)
{
    Footprint busy[POOL_SIZE + 1];
    int count = 0;
    for (int i = 0; i < flock->count; i++)
        if (ufo_sky_visibility(&gallery->sky, flock->list[i].disc, 0))
            busy[count++] = ufo_pane_footprint(pane, flock->list[i].seen);
    if (gallery->sight.raised) {
        Point at = ufo_pane_point(pane, ufo_gallery_judge(gallery, (Gunshot){.by_sight = true}).at);
        int reach = pane->plain ? 0 : 1 + pane->large, half = max_int(3 * reach - 1, 1);
        busy[count++] =
            (Footprint){nearest_int(at.x) - half, 2 * half + 1, nearest_int(at.y), reach, reach};
    } else if (pointer) {
        Point at = ufo_pane_point(pane, gallery->sight.from);
        busy[count++] = (Footprint){nearest_int(at.x) - 1, 3, nearest_int(at.y), 0, 0};
    }
    ufo_draw_labels(pane, &gallery->sky.effects, busy, count);
}

void ufo_draw_picture(Pane *pane, Backdrop *backdrop, const Gallery *gallery,
                      PictureSetting setting)
{
    const Sky *sky = &gallery->sky;
    bool pointer = setting.pointer && gallery->clicked;
    Flock flock;
    gather(&sky->pool, &flock);
    ufo_draw_backdrop(pane, backdrop, setting.scene);
    if (setting.fleet)
        ufo_draw_fleet(pane, true);
    for (int i = 0; i < flock.count && !pane->plain && setting.scene != SCENE_CITY; i++)
        if (ufo_disc_is_saucer(flock.list[i].disc))
            ufo_draw_shadow(pane, flock.list[i].disc);
    if (setting.wind)
        ufo_draw_wind(pane, setting.wind);
    if (setting.herd)
        ufo_draw_herd(pane, sky, setting.scene, setting.herd);
    if (!pane->plain)
        clear_margins(pane, sky, &flock);

    ufo_draw_effects(pane, &sky->effects);
    draw_flock(pane, sky, &flock, true);
    ufo_draw_cover(pane, backdrop, sky->drift);
    ufo_draw_marks(pane, &sky->effects);
    draw_labels(pane, &flock, gallery, pointer);
    draw_flock(pane, sky, &flock, false);

    if (gallery->sight.raised)
        draw_sight(pane, &flock, gallery);
    else if (pointer)
        ufo_paint_label(pane, ufo_pane_point(pane, gallery->sight.from), GREY(23) | BOLD, "(+)");
}
