#include "gun.h"

#include <string.h>

#include "prop.h"

#define LEAN_BEARING 0.12 /* it stands upright for an aim within this of straight ahead */

// clang-format off
static const Prop carriage = {
    (const PropRow[]){
        {" _/\"\"\"\"\\_", "  yyyyyy"},
        {"(O=O==O=O)",     "kkkkkkkkkk"},
        {0}},
    (const PropRow[]){
        {"    _.------._",     "    yyyyyyyyyy"},
        {"  _/  [____]  \\_",  "   yyyyyyyyyyyy"},
        {" /______________\\", " yyyyyyyyyyyyyyyy"},
        {"(O)=(O)====(O)=(O)", "kkkkkkkkkkkkkkkkkk"},
        {0}}};
// clang-format on

// clang-format off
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

void ufo_draw_gun(Pane *pane, Bearing aim, const UfoEffects *effects)
{
    static const char *const barrels[][3] = {{"\\\\", "||", "//"}, {"\\\\\\\\", "||||", "////"}};
    Point at = {(pane->canvas.width - 1) / 2.0, pane->canvas.height - 1};
    ufo_paint_prop(pane, at, &carriage);

    bool fired = ufo_effects_recent(effects, EFFECT_SHOT, 0, SHOT_TICKS);
    int lean = (aim.across > LEAN_BEARING) - (aim.across < -LEAN_BEARING);
    at.y -= ufo_prop_height(pane, &carriage) - 1;
    for (int length = 2 + pane->large; length > 0; length--) {
        at = (Point){at.x + lean, at.y - 1};
        ufo_paint_sprite(pane, at, PROMPT_STYLE, barrels[pane->large][lean + 1]);
    }
    if (fired)
        ufo_paint_sprite(pane, (Point){at.x + lean, at.y - 1}, DAY_INK | PAPER(RGB(5, 3, 0)),
                         pane->large ? "\\****/" : "\\**/");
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
    Style hair = pane->ink | BOLD;
    Style boss = (on_target ? RGB(5, 0, 0) | PAPER(GREY(23)) : PLAYER_GOLD | PAPER(DAY_INK)) |
                 BOLD | REVERSE;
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
