#include "gun.h"

#include <string.h>

#include "../rules/weapons.h"
#include "cards.h"
#include "prop.h"

#define ON_TARGET RGB(5, 5, 5)
#define LEAN_BEARING 0.2 /* it stands upright for an aim within this of straight ahead */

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

static const Prop wingman = {
    (const PropRow[]){
        {" --+--",  ""},
        {"=[o_o]=", "suuuuus"},
        {0}},
    (const PropRow[]){
        {"  ----+----",   ""},
        {"   .--'--.",    "   uuuuuuu"},
        {"==[  o_o  ]==", "ssuuuuuuuuuss"},
        {"   `-v-v-'",    "   uuuuuuu"},
        {0}}};

static const Prop dog = {
    (const PropRow[]){
        {"/^-^\\", "bbbbb"},
        {"(o.o)",  "ccccc"},
        {"/|U|\\", "bbpbb"},
        {0}},
    (const PropRow[]){
        {" /^---^\\",    " bbbbbbb"},
        {"/| o o |\\",   "bcccccccb"},
        {"  \\ Y /",     "  ccccc"},
        {"  /=U=\\  /",  "  rrprr  W"},
        {" (_|_|_)/",    " bbbbbbbW"},
        {0}}};

static const char *const domes[] = {
    "   .-\"\"\"\"-.\n"
    " .'        `.\n"
    "/            \\\n"
    "|            |\n"
    "|            |",

    "       _..--\"\"\"\"--.._\n"
    "    .-'              `-.\n"
    "  .'                    `.\n"
    " /                        \\\n"
    "|                          |\n"
    "|                          |\n"
    "|                          |\n"
    "|                          |"};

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

static void draw_company(Pane *pane, Point foot, const uint8_t *levels)
{
    if (levels[UPGRADE_REPAIR])
        ufo_paint_sprite(pane, foot, ufo_upgrade_colour(UPGRADE_REPAIR) | BOLD, domes[pane->large]);
    if (levels[UPGRADE_DRONE])
        ufo_paint_prop(pane, ufo_pane_point(pane, DRONE_PLACE), &wingman);
    if (levels[UPGRADE_DOG])
        ufo_paint_prop(pane, ufo_pane_point(pane, DOG_PLACE), &dog);
}

/* Each upgrade to the shot is a band of its colour round the barrel, from the muzzle down. */
static Style barrel_band(const uint8_t *levels, int band)
{
    for (int i = 0; i <= UPGRADE_NOVA; i++)
        if (levels[i] && !band--)
            return DAY_INK | PAPER(ufo_upgrade_colour((UfoUpgrade)i));
    return PROMPT_STYLE;
}

void ufo_draw_gun(Pane *pane, Bearing aim, const Gallery *gallery)
{
    static const char *const barrels[][3] = {{"\\\\", "||", "//"}, {"\\\\\\\\", "||||", "////"}};
    const uint8_t *levels = gallery->armoury.levels;
    Point at = {(pane->canvas.width - 1) / 2.0, pane->canvas.height - 1};
    draw_company(pane, at, levels);
    ufo_paint_prop(pane, at, &carriage);

    bool fired = ufo_effects_recent(&gallery->sky.effects, EFFECT_SHOT, 0, SHOT_TICKS);
    int lean = (aim.across > LEAN_BEARING) - (aim.across < -LEAN_BEARING);
    int recoil = fired && pane->large;
    int apart = levels[UPGRADE_TWIN] * (2 + pane->large);
    at.y -= ufo_prop_height(pane, &carriage) - 1;
    for (int band = 1 + pane->large + (levels[UPGRADE_RAIL] > 0) - recoil; band >= 0; band--) {
        at = (Point){at.x + lean, at.y - 1};
        for (int side = -1; side <= 1; side += 2)
            ufo_paint_sprite(pane, (Point){at.x + side * apart, at.y}, barrel_band(levels, band),
                             barrels[pane->large][lean + 1]);
    }
    for (int side = -1; fired && side <= 1; side += 2)
        ufo_paint_sprite(pane, (Point){at.x + lean + side * apart, at.y - 1},
                         DAY_INK | PAPER(RGB(5, 3, 0)), pane->large ? "\\****/" : "\\**/");
}

Style ufo_sight_style(const Pane *pane)
{
    return pane->ink == NIGHT_INK ? DAY_INK | PAPER(RGB(1, 3, 5)) : NIGHT_INK | PAPER(RGB(0, 0, 5));
}

Footprint ufo_sight_footprint(const Pane *pane, Bearing aim)
{
    int reach = pane->plain ? 0 : 1 + pane->large, half = 2 * reach + 1;
    Point middle = ufo_pane_point(pane, aim);
    return (Footprint){clamp_int(nearest_int(middle.x), 0, pane->canvas.width - 1) - half,
                       2 * half + 1, nearest_int(middle.y), reach, reach};
}

/* Its middle is solid, so that it shows against any sky and without colour. On target it
 * is a white cross, which stands out from a saucer of any colour. Over a friend it is red. */
void ufo_draw_sight(Pane *pane, Bearing aim, SightCue cue, const Rims *rims)
{
    Footprint place = ufo_sight_footprint(pane, aim);
    bool on_target = cue == CUE_FIRE;
    Style hair = pane->ink | BOLD;
    Style own = on_target ? DAY_INK | PAPER(ON_TARGET) : ufo_sight_style(pane);
    if (cue == CUE_SPARE)
        own = NIGHT_INK | PAPER(RGB(4, 0, 0));
    Style boss = style_paper(own) | PAPER(style_ink(own)) | BOLD | REVERSE;
    for (int row = -place.above; row <= place.below; row++) {
        const char *glyphs = sights[place.above][row + 2];
        int x = place.left + (place.width - (int)strlen(glyphs)) / 2, y = place.row + row;
        for (; *glyphs; glyphs++, x++) {
            bool middle =
                     strchr("(+)", *glyphs) || (on_target && x == place.left + place.width / 2),
                 rim = on_rim(pane, rims, x, y);
            if (middle || (!rim && *glyphs != ' '))
                canvas_put(&pane->canvas, x, y, middle ? boss : hair,
                           rim ? canvas_at(&pane->canvas, x, y).glyph : *glyphs);
        }
    }
    for (int i = 0, x = place.left + place.width / 2 - 2; cue == CUE_SPARE && i < 5; i++)
        if (!on_rim(pane, rims, x + i, place.row + 1))
            canvas_put(&pane->canvas, x + i, place.row + 1, boss, "spare"[i]);
}
