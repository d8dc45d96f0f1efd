#include "gun.h"

#include <string.h>

#define LEAN_BEARING 0.12 /* it stands upright for an aim within this of straight ahead */
#define TRACER_TICKS 4
#define HURT_TICKS 36

// clang-format off
static const Prop carriage = {PLAYER_GOLD, "", 0,
    " _/\"\"\"\"\\_\n"
    "(O=O==O=O)",

    "    _.------._\n"
    "  _/  [____]  \\_\n"
    " /______________\\\n"
    "(O)=(O)====(O)=(O)"};

static const char *const sights[][5] = {
    {"", "", "(+)", "", ""},
    {"", "|", "--(+)--", "|", ""},
    {"_.|._", "/   |   \\", "|---(+)---|", "\\   |   /", "`-|-'"}};
// clang-format on

/* A rim is bold, and any rock or cloud in front of it is not. */
static bool on_rim(const Pane *pane, const Rims *rims, int x, int y)
{
    for (const Footprint *rim = rims->list; rim < rims->list + rims->count; rim++)
        if (y == rim->row && x >= rim->left && x < rim->left + rim->width)
            return canvas_at(&pane->canvas, x, y).style & BOLD;
    return false;
}

/* A streak from the muzzle, which stops short of the mark. */
static void draw_tracer(Pane *pane, Point muzzle, Bearing mark, const Rims *rims)
{
    for (Stroke stroke = stroke_begin(&pane->canvas, muzzle, ufo_pane_point(pane, mark));
         stroke_next(&stroke);)
        if (stroke.share < 0.85 && !on_rim(pane, rims, stroke.x, stroke.y))
            canvas_put(&pane->canvas, stroke.x, stroke.y, PLAYER_GOLD | BOLD, stroke.glyph);
}

void ufo_draw_gun(Pane *pane, Bearing aim, const UfoEffects *effects, const Rims *rims)
{
    static const char *const barrels[][3] = {{"\\\\", "||", "//"}, {"\\\\\\\\", "||||", "////"}};
    Prop gun = carriage;
    if (ufo_effects_recent(effects, EFFECT_STRUCK, 0, HURT_TICKS))
        gun.style = RGB(5, 0, 0) | BOLD;
    Point at = {(pane->canvas.width - 1) / 2.0, pane->canvas.height - 1};
    ufo_paint_prop(pane, at, &gun);

    bool fired = ufo_effects_recent(effects, EFFECT_SHOT, 0, SHOT_TICKS);
    int lean = (aim.across > LEAN_BEARING) - (aim.across < -LEAN_BEARING);
    at.y -= 1 + 2 * pane->large;
    for (int length = 2 + pane->large - fired; length > 0; length--) {
        at = (Point){at.x + lean, at.y - 1};
        ufo_paint_sprite(pane, at, gun.style | BOLD, barrels[pane->large][lean + 1]);
    }
    at = (Point){at.x + lean, at.y - 1};
    for (const UfoEffect *shot = effects->list; shot < effects->list + effects->count; shot++)
        if (shot->kind == EFFECT_SHOT && shot->age < TRACER_TICKS && !pane->plain)
            draw_tracer(pane, at, shot->at, rims);
    if (fired)
        ufo_paint_sprite(pane, at, PLAYER_GOLD | BOLD, pane->large ? "\\ ** /\n-*##*-" : "*##*");
}

Footprint ufo_sight_footprint(const Pane *pane, Bearing aim)
{
    int reach = pane->plain ? 0 : 1 + pane->large, half = 2 * reach + 1;
    Point middle = ufo_pane_point(pane, aim);
    return (Footprint){clamp_int(nearest_int(middle.x), 0, pane->canvas.width - 1) - half,
                       2 * half + 1, nearest_int(middle.y), reach, reach};
}

/* Its middle is solid, so that it shows against any sky and without colour. */
void ufo_draw_sight(Pane *pane, Bearing aim, bool on_target, const Rims *rims)
{
    Footprint place = ufo_sight_footprint(pane, aim);
    Style hair = PLAYER_GOLD | BOLD;
    Style boss =
        (on_target ? RGB(5, 0, 0) | PAPER(GREY(23)) : hair | PAPER(GREY(0))) | BOLD | REVERSE;
    for (int row = -place.above; row <= place.below; row++) {
        const char *glyphs = sights[place.above][row + 2];
        int x = place.left + (place.width - (int)strlen(glyphs)) / 2, y = place.row + row;
        for (; *glyphs; glyphs++, x++) {
            bool middle = strchr("(+)", *glyphs), rim = on_rim(pane, rims, x, y);
            if (middle || (!rim && *glyphs != ' '))
                canvas_put(&pane->canvas, x, y, middle ? boss : hair,
                           rim ? canvas_at(&pane->canvas, x, y).glyph : *glyphs);
        }
    }
}
