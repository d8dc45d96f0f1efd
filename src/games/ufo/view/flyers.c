#include "flyers.h"

#include <stdlib.h>

#include "props.h"
#include "saucer.h"
#include "ttyarcade/solids.h"

#define PORT_WARNING_TICKS 45 /* it flashes for so long before it closes */
#define FLASH_TICKS 8
#define SHADOW_TICKS 16 /* a shadow moves this often, which is enough and saves bytes */

// clang-format off
static const Prop parachute = {
    " .-\"-.\n"
    " \\ | /",

    "  _.-\"\"\"-._\n"
    " /_/_ | _\\_\\\n"
    "  `.  |  .'\n"
    "    \\ | /"};

static const Prop basket = {
    "\\ /\n"
    "[_]",

    "\\     /\n"
    " \\o o/\n"
    " [###]"};
// clang-format on

static Point middle_of(Footprint place, int row)
{
    return (Point){place.left + (place.width - 1) / 2.0, place.row + row};
}

static void draw_pickup(Pane *pane, const Disc *disc, Footprint place)
{
    static const char *const crates[PICKUP_KINDS][2] = {
        {"[ + ]", "[ SHIELD ]"}, {"[ B ]", "[ BOMB ]"}, {"[ W ]", "[ WIDE ]"}};
    ufo_paint_sprite(pane, middle_of(place, 0), GREY(23) | BOLD,
                     pane->large ? parachute.large : parachute.small);
    ufo_paint_sprite(pane, middle_of(place, 1), GREY(0) | PAPER(RGB(1, 5, 5)) | BOLD,
                     crates[disc->cargo][pane->large]);
}

/* Its stripes are level, so that only its edges change as it drifts. */
static void draw_balloon(Pane *pane, Silhouette seen, Footprint place)
{
    const Style silk = RGB(0, 1, 3) | PAPER(GREY(22));
    Point middle = ufo_pane_point(pane, seen.at);
    int bottom = ufo_paint_oval(pane, seen.at, seen.radius, seen.above, silk);
    int top = 2 * nearest_int(middle.y) - bottom - 1;
    for (int y = top; y <= bottom; y++)
        for (int x = place.left - 1; x <= place.left + place.width; x++) {
            Cell *cell = canvas_cell(&pane->canvas, x, y);
            if (cell && style_paper(cell->style) == style_paper(silk) &&
                abs(y - nearest_int(middle.y)) % 2)
                cell->style = GREY(23) | PAPER(RGB(0, 2, 5));
        }
    middle.x = nearest_int(middle.x);
    ufo_paint_sprite(pane, middle, silk | BOLD, place.width > 8 ? "FRIEND" : "+");
    ufo_paint_sprite(pane, (Point){middle.x, bottom + 2 + pane->large}, RGB(5, 4, 2) | BOLD,
                     pane->large ? basket.large : basket.small);
}

/* A ball of fire, or the glow of an open port. */
static void draw_glow(Pane *pane, Footprint place, Style outer, Style inner, char glyph)
{
    int rows = place.width < 7 ? 0 : place.above;
    for (int row = -rows; row <= rows; row++) {
        double height = row / (rows + 0.6);
        int inset = nearest_int(place.width / 2.0 * (1 - sqrt(1 - height * height)));
        int x = place.left + inset, y = place.row + row, width = place.width - 2 * inset;
        bool rind = rows && (row == rows || row == -rows);
        int skin = 1 + width / 7;
        canvas_fill(&pane->canvas, x, y, width, 1, outer, rind ? '*' : '(');
        canvas_fill(&pane->canvas, x + width - skin, y, skin, 1, outer, rind ? '*' : ')');
        canvas_fill(&pane->canvas, x + skin, y, rind ? 0 : width - 2 * skin, 1, inner, glyph);
    }
}

static void draw_port(Pane *pane, const Disc *port, Footprint place)
{
    bool flash = port->life - port->age < PORT_WARNING_TICKS && port->age / FLASH_TICKS % 2;
    char glyph = "OXO"[port->cargo];
    place.above = min_int(place.above, 1);
    draw_glow(pane, place, GREY(23) | PAPER(flash ? RGB(5, 0, 0) : RGB(5, 2, 0)) | BOLD,
              GREY(0) | PAPER(flash ? GREY(23) : RGB(5, 5, 1)) | BOLD, glyph);
}

void ufo_draw_flyer(Pane *pane, const Sky *sky, const Disc *disc)
{
    Silhouette seen = ufo_disc_silhouette(disc, disc->age);
    Footprint place = ufo_pane_footprint(pane, seen);
    /* Rocks and clouds hide it by being drawn over it. */
    Visibility visibility =
        sky->scene == SCENE_CITY ? ufo_sky_visibility(sky, disc, 0) : SEEN_WHOLE;
    if (visibility == SEEN_LIGHTS)
        ufo_draw_saucer_lights(pane, disc, place);
    if (visibility != SEEN_WHOLE)
        return;
    switch (disc->role) {
    case ROLE_PICKUP: draw_pickup(pane, disc, place); break;
    case ROLE_FRIEND: draw_balloon(pane, seen, place); break;
    case ROLE_PORT: draw_port(pane, disc, place); break;
    case ROLE_BOLT:
        draw_glow(pane, place, RGB(5, 5, 1) | PAPER(RGB(5, 1, 0)) | BOLD,
                  RGB(5, 1, 0) | PAPER(RGB(5, 5, 3)) | BOLD, '*');
        break;
    default: ufo_draw_saucer(pane, disc, place);
    }
}

void ufo_draw_shadow(Pane *pane, const Disc *disc)
{
    Vec3 place = ufo_disc_place(disc, disc->age - disc->age % SHADOW_TICKS);
    Footprint shadow =
        ufo_pane_footprint(pane, ufo_silhouette(vec3(place.x, 0, place.z), disc->size, disc->role));
    Colour ground = style_paper(canvas_at(&pane->canvas, 0, shadow.row).style);
    if (shadow.row >= pane->horizon)
        canvas_wash(&pane->canvas, shadow.left + 1, shadow.row, shadow.width - 2, 1,
                    colour_lit(ground, 0.72));
}

/* From under the abductor to the ground, widening as it goes. */
static void draw_beam(Pane *pane, Footprint ship, Point foot)
{
    int top = ship.row + 1, bottom = nearest_int(foot.y);
    for (int y = top; y <= bottom; y++) {
        int inset = nearest_int(ship.width * lerp(0.32, -0.06, (y - top) / (bottom - top + 1.0)));
        int x = ship.left + inset, width = ship.width - 2 * inset;
        Style light = RGB(3, 5, 5) | PAPER(RGB(0, 2, 2));
        canvas_fill(&pane->canvas, x, y, width, 1, light, ':');
        canvas_fill(&pane->canvas, x + 1, y, width - 2, 1, light, ' ');
    }
}

/* Where one of the herd has its feet; false if it is aboard. Draws whatever holds it up. */
static bool draw_tether(Pane *pane, const Sky *sky, int which, Point *foot)
{
    int tall = pane->large ? 4 : 3;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        if (disc->role != ROLE_ABDUCTOR || disc->cargo != which || disc->age < disc->turn)
            continue;
        int aboard = disc->life - ESCAPE_TICKS;
        if (disc->age >= aboard)
            return false;
        Footprint ship = ufo_pane_footprint(pane, ufo_disc_silhouette(disc, disc->age));
        draw_beam(pane, ship, *foot);
        ufo_paint_label(pane, (Point){foot->x, foot->y + 1}, GREY(0) | PAPER(GREY(23)) | BOLD,
                        ufo_herd_looks[sky->scene].cry);
        foot->y = lerp(foot->y, ship.row + tall,
                       (double)(disc->age - disc->turn) / (aboard - disc->turn));
    }
    for (int i = 0; i < sky->effects.count; i++) {
        const UfoEffect *effect = &sky->effects.list[i];
        if (effect->kind != EFFECT_RESCUE || effect->number != which)
            continue;
        double from = (foot->y + ufo_pane_point(pane, effect->at).y) / 2 + tall / 2.0;
        foot->y = lerp(from, foot->y, (double)effect->age / EFFECT_TICKS);
        ufo_paint_sprite(pane, (Point){foot->x, foot->y - tall}, GREY(23),
                         pane->large ? parachute.large : parachute.small);
    }
    return true;
}

void ufo_draw_herd(Pane *pane, const Sky *sky, UfoScene scene, const uint8_t *herd)
{
    for (int i = 0; i < HERD_SIZE; i++) {
        Point foot = ufo_pane_point(pane, ufo_silhouette(ufo_herd_place(i), 0, ROLE_PLAIN).at);
        if (herd[i] && draw_tether(pane, sky, i, &foot))
            ufo_paint_coloured(pane, foot, &ufo_herd_looks[scene].prop);
    }
}
