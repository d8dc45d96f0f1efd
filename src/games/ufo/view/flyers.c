#include "flyers.h"

#include <string.h>

#include "glows.h"
#include "herds.h"
#include "saucer.h"

#define HERD_REACH 6 /* columns from the middle of one to its end, in a small pane */
#define GOOD_PAPER PAPER(RGB(1, 5, 5))
#define BEAM (DAY_INK | PAPER(RGB(1, 4, 3)))

// clang-format off
static const Prop parachute = {
    (const PropRow[]){
        {"  _.---._",   ""},
        {" /  | |  \\", " rrrwwwrrr"},
        {"(_.-'-'-._)", "rrrrwwwrrrr"},
        {"  \\  |  /",  ""},
        {"   \\ | /",   ""},
        {0}},
    (const PropRow[]){
        {"     _.-----._",      ""},
        {"  .-'  /   \\  `-.",  "  rrrrrwwwwwrrrrr"},
        {" /    |     |    \\", " rrrrrwwwwwwwrrrrr"},
        {"(_.--.|_.-._|.--._)", "rrrrrrwwwwwwwrrrrrr"},
        {"  \\    \\   /    /", ""},
        {"    \\   \\ /   /",   ""},
        {"      \\  |  /",      ""},
        {0}}};

static const Prop basket = {
    (const PropRow[]){
        {"\\ /", ""},
        {"[#]",  "bbb"},
        {0}},
    (const PropRow[]){
        {"\\ o /", ""},
        {"[###]",  "bbbbb"},
        {0}}};
// clang-format on

static void draw_pickup(Pane *pane, const Disc *disc, Footprint place)
{
    static const char *const crates[PICKUP_KINDS] = {"[SHIELD+]", "[ BOMB! ]", "[SHOTGUN]"};
    int middle = place.left + place.width / 2, row = place.row + place.below;
    const char *crate = crates[disc->cargo];
    ufo_paint_prop(pane, (Point){middle, row - 1}, &parachute);
    canvas_text(&pane->canvas, middle - (int)strlen(crate) / 2, row, DAY_INK | GOOD_PAPER | BOLD,
                crate);
}

/* The envelope is a pear with seams down it, and stretches to what a shot would hit. */
static void draw_balloon(Pane *pane, Footprint place)
{
    int middle = place.left + place.width / 2, reach = max_int(place.above, 1);
    Style silk = DAY_INK | GOOD_PAPER;
    for (int row = -reach; row <= reach; row++) {
        double height = row / (reach + 0.45), taper = row > 0 ? 1 - 0.3 * height : 1;
        int half = nearest_int((place.width - 1) / 2.0 * sqrt(1 - height * height) * taper);
        int y = place.row + row, slope = height < -0.25 ? 0 : height > 0.25 ? 2 : 1;
        if (row == -reach) {
            ufo_paint_span(pane, middle - half, y, 2 * half + 1, silk, ".-", '"', "-.");
            continue;
        }
        ufo_paint_span(pane, middle - half, y, 2 * half + 1, silk, "", row == reach ? '_' : ' ',
                       "");
        for (int seam = 1; seam <= 2; seam++) {
            canvas_put(&pane->canvas, middle - half * seam / 2, y, silk, "/(\\"[slope]);
            canvas_put(&pane->canvas, middle + half * seam / 2, y, silk, "\\)/"[slope]);
        }
        canvas_put(&pane->canvas, middle, y, silk, '|');
    }
    ufo_paint_prop(pane, (Point){middle, place.row + reach + 2}, &basket);
}

void ufo_draw_flyer(Pane *pane, UfoScene scene, const Flyer *flyer)
{
    const Disc *disc = flyer->disc;
    Footprint place = flyer->place;
    /* Rocks and clouds hide it by being drawn over it. */
    Visibility visibility = scene == SCENE_CITY ? flyer->visibility : SEEN_WHOLE;
    if (visibility == SEEN_LIGHTS)
        ufo_draw_saucer_lights(pane, disc, place);
    if (visibility != SEEN_WHOLE)
        return;
    switch (disc->role) {
    case ROLE_PICKUP: draw_pickup(pane, disc, place); break;
    case ROLE_FRIEND:
        if (ufo_disc_is_envoy(disc))
            ufo_draw_saucer(pane, disc, place);
        else
            draw_balloon(pane, place);
        break;
    case ROLE_PORT:
    case ROLE_BOLT: ufo_draw_glow(pane, disc, place); break;
    default: ufo_draw_saucer(pane, disc, place);
    }
}

/* From under the abductor to the ground, where it is wider than its prey. */
static void draw_beam(Pane *pane, Footprint ship, Point foot)
{
    int top = ship.row + ship.below + 1, bottom = nearest_int(foot.y);
    int base = 2 * (HERD_REACH + 2) * (1 + pane->large);
    for (int y = top; y <= bottom; y++) {
        double width = lerp(ship.width * 0.5, base, (y - top) / (bottom - top + 1.0));
        int inset = nearest_int((ship.width - width) / 2);
        ufo_paint_span(pane, ship.left + inset, y, ship.width - 2 * inset, BEAM, "/", ' ', "\\");
    }
}

/* Where one of the herd has its feet; false if it is aboard. Draws whatever holds it up. */
static bool draw_tether(Pane *pane, const Sky *sky, int which, Point *foot)
{
    int tall = ufo_prop_height(pane, ufo_herd_looks[sky->scene].prop);
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        if (!ufo_disc_steals(disc) || disc->cargo != which || disc->age < disc->turn)
            continue;
        if (disc->role == ROLE_PORT) { /* it hangs from the knot */
            Footprint knot = ufo_pane_footprint(pane, ufo_disc_silhouette(disc, disc->age));
            *foot = (Point){knot.left + (knot.width - 1) / 2.0,
                            fmin(foot->y, knot.row + tall + pane->large)};
            continue;
        }
        int aboard = disc->life - ESCAPE_TICKS;
        if (disc->age >= aboard)
            return false;
        Footprint ship = ufo_pane_footprint(pane, ufo_disc_silhouette(disc, disc->age));
        draw_beam(pane, ship, *foot);
        foot->y = lerp(foot->y, ship.row + ship.below + tall,
                       (double)(disc->age - disc->turn) / (aboard - disc->turn));
        const char *cry = ufo_herd_looks[sky->scene].cry;
        canvas_text(&pane->canvas, nearest_int(foot->x) - (int)strlen(cry) / 2,
                    nearest_int(foot->y) + 1, DAY_INK | BOLD, cry);
    }
    for (int i = 0; i < sky->effects.count; i++) {
        const UfoEffect *effect = &sky->effects.list[i];
        if (effect->kind != EFFECT_RESCUE || effect->number != which)
            continue;
        double from = (foot->y + ufo_pane_point(pane, effect->at).y) / 2 + tall / 2.0;
        foot->y = lerp(from, foot->y, fmin(3.0 * effect->age / EFFECT_TICKS, 1));
    }
    return true;
}

void ufo_draw_herd(Pane *pane, const Sky *sky, UfoScene scene, const uint8_t *herd)
{
    int ground = pane->canvas.height - 1 - (pane->canvas.height - pane->foreground) / 9;
    for (int i = 0; i < HERD_SIZE; i++) {
        Point foot = ufo_pane_point(pane, (Bearing){ufo_herd_across(i), 0});
        foot.y = ground;
        /* A narrow preview has no room for the outer two. */
        bool fits = foot.x > HERD_REACH && foot.x < pane->canvas.width - 1 - HERD_REACH;
        if (herd[i] && fits && draw_tether(pane, sky, i, &foot))
            ufo_paint_prop(pane, foot, ufo_herd_looks[scene].prop);
    }
}
