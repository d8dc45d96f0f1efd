#include "gun.h"

#include "../rules/weapons.h"
#include "cards.h"
#include "prop.h"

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
        {"=[o_o]=", "kyyyyyk"},
        {0}},
    (const PropRow[]){
        {"  ----+----",   ""},
        {"   .--'--.",    "   yyyyyyy"},
        {"==[  o_o  ]==", "kkyyyyyyyyykk"},
        {"   `-v-v-'",    "   yyyyyyy"},
        {0}}};

static const Prop dog = {
    (const PropRow[]){
        {"    /^-o",  "    wwwk"},
        {"\\___|_/",  "Wwwwrww"},
        {" /\\ /\\",  " WW WW"},
        {0}},
    (const PropRow[]){
        {"       |\\___", "       kkWWW"},
        {"       | o _o", "       wwwwwk"},
        {"(______/==/",   "Wwwwwwwwrrw"},
        {" \\ #___  /",   " wwkwwwwww"},
        {" /_/   \\_\\",  " www   www"},
        {0}}};

static const Prop dinghy = {
    (const PropRow[]){
        {"\\______/", "bbbbbbbb"},
        {0}},
    (const PropRow[]){
        {"\\=============/", "bbbbbbbbbbbbbbb"},
        {" \\___________/",  " bbbbbbbbbbbbb"},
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
// clang-format on

static void draw_dog(Pane *pane, UfoScene scene)
{
    Point foot = ufo_pane_point(pane, DOG_PLACE);
    ufo_paint_prop(pane, foot, &dog);
    if (scene == SCENE_COAST)
        ufo_paint_prop(pane, (Point){foot.x, foot.y + pane->large}, &dinghy);
}

static void draw_company(Pane *pane, UfoScene scene, Point foot, const uint8_t *levels)
{
    if (levels[UPGRADE_REPAIR])
        ufo_paint_sprite(pane, foot, ufo_upgrade_colour(UPGRADE_REPAIR) | BOLD, domes[pane->large]);
    if (levels[UPGRADE_DRONE])
        ufo_paint_prop(pane, ufo_pane_point(pane, DRONE_PLACE), &wingman);
    if (levels[UPGRADE_DOG])
        draw_dog(pane, scene);
}

/* Each upgrade to the shot is a band of its colour round the barrel, from the muzzle down. */
static Style barrel_band(const uint8_t *levels, int band)
{
    for (int i = 0; i <= UPGRADE_NOVA; i++)
        if (levels[i] && !band--)
            return DAY_INK | PAPER(ufo_upgrade_colour((UfoUpgrade)i));
    return PROMPT_STYLE;
}

static Bearing aim_of(const Sky *sky)
{
    const UfoEffect *shot = ufo_effects_latest(&sky->effects, EFFECT_SHOT);
    int lock = ufo_lock_after(sky, 0);
    if (lock >= 0)
        return ufo_disc_silhouette(&sky->pool.discs[lock], sky->pool.discs[lock].age).at;
    return shot ? shot->at : (Bearing){0};
}

void ufo_draw_gun(Pane *pane, UfoScene scene, const Gallery *gallery)
{
    static const char *const barrels[][3] = {{"\\\\", "||", "//"}, {"\\\\\\\\", "||||", "////"}};
    const uint8_t *levels = gallery->armoury.levels;
    Point at = {(pane->canvas.width - 1) / 2.0, pane->canvas.height - 1};
    draw_company(pane, scene, at, levels);
    ufo_paint_prop(pane, at, &carriage);

    bool fired = ufo_effects_recent(&gallery->sky.effects, EFFECT_SHOT, 0, SHOT_TICKS);
    Bearing aim = aim_of(&gallery->sky);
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
