#include "emplacement.h"

#include "cameo.h"
#include "portrait.h"
#include "sprites.h"

#define BARREL_STYLE (RGB(5, 5, 5) | BOLD)
#define FLASH_STYLE (RGB(5, 5, 2) | PAPER(RGB(3, 1, 0)) | BOLD)

typedef enum { BARREL_UP, BARREL_RAISED, BARREL_LEVEL, BARREL_LOWERED, BARREL_POSES } BarrelPose;

Colour weapon_colour(WeaponId weapon)
{
    static const Colour colours[WEAPON_COUNT] = {RGB(2, 4, 5), RGB(2, 5, 2), RGB(4, 3, 5),
                                                 RGB(0, 5, 4)};
    return colours[weapon];
}

Colour seat_colour(int seat)
{
    static const Colour colours[CREW_MAX] = {RGB(5, 4, 1), RGB(1, 4, 5), RGB(5, 2, 4),
                                             RGB(2, 5, 2)};
    return colours[seat % CREW_MAX];
}

static Style hood_style(WeaponId weapon)
{
    static const Colour papers[WEAPON_COUNT] = {RGB(0, 1, 2), RGB(0, 2, 0), RGB(1, 0, 2),
                                                RGB(0, 1, 1)};
    return colour_lit(weapon_colour(weapon), 1.4) | PAPER(papers[weapon]) | BOLD;
}

/* The row on which the barrel turns. */
static void draw_hood(Canvas *canvas, ChartCell hub, bool large, WeaponId weapon, Style style)
{
    static const char *const hoods[2][WEAPON_COUNT] = {
        {"(o)", "{o}", "[o]", "<o>"}, {"( (o) )", "/ (o) \\", "[ (o) ]", "< (o) >"}};
    static const char *const lids[WEAPON_COUNT] = {".---.", "_____", "._____.", "\\_|_/"};
    Sprite hood = sprite_of(hoods[large][weapon]), lid = sprite_of(large ? lids[weapon] : "");
    sprite_draw(canvas, &hood, hub.x, hub.y, style, false);
    sprite_draw(canvas, &lid, hub.x, hub.y - 1, style & (INK_MASK | BOLD), false);
}

void emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, false, weapon, hood_style(weapon));
    canvas_put(canvas, x + 3, y, BARREL_STYLE, '=');
}

static ChartCell foot_of(const Chart *chart, const Tower *tower)
{
    return chart_ground(chart, chart->land->plots[tower->plot].place);
}

static Sprite stand_of(const Chart *chart, const Tower *tower)
{
    static const char *const stands[2][TIER_MAX + 1] = {{"/_\\", "/*\\", "/*_*\\"},
                                                        {"/_____\\", "/__*__\\", "/_*_*_\\"}};
    Sprite stand = sprite_of(stands[chart->large][tower->tier]);
    stand.lamps = "*";
    stand.light = RGB(5, 5, 0) | BOLD;
    return stand;
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    Sprite stand = stand_of(chart, tower);
    sprite_make_room(canvas, &stand, foot.x, foot.y, false);
    sprite_make_room(canvas, &stand, foot.x, foot.y - 1, false);
}

/* Where there is room, each way of rebuilding a gun gives it another muzzle. */
static const char *muzzled_barrel(const Tower *tower)
{
    static const char *const barrels[] = {
        [KNACK_NONE] = "===]",  [KNACK_DRILL] = "==>>",  [KNACK_RICOCHET] = "===:",
        [KNACK_FIRE] = "===<",  [KNACK_MORTAR] = "==(O", [KNACK_LONGSHOT] = "===---",
        [KNACK_SHOCK] = "=|=E", [KNACK_PRISM] = "==<>",  [KNACK_TRACTOR] = "==(("};
    return barrels[tower_knack(tower)];
}

void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    /* From the hub of a gun that points east: where each begins, and the row of its flash. */
    static const struct BarrelDrawing {
        int x, y, flash_y;
        const char *rows;
    } drawings[2][BARREL_POSES] = {
        {{0, -1, -2, "|"}, {1, -1, -2, "//"}, {2, 0, 0, "=="}, {2, 1, 2, "\\\\\n \\\\"}},
        {{-1, -2, -4, "|||\n|||"},
         {3, -1, -3, " ///\n///"},
         {4, 0, 0, NULL},
         {4, 1, 2, "\\\\\\\n \\\\\\"}},
    };
    if (chart->huge)
        return;
    Vec3 along = gun_direction(&tower->gun);
    double rise =
        arctan2(2 * (along.y * chart->up - along.z * chart->down), fabs(along.x) * chart->across);
    int pose = clamp_int(BARREL_LEVEL - nearest_int(rise / (PI / 4)), BARREL_UP, BARREL_LOWERED);
    const struct BarrelDrawing *drawing = &drawings[chart->large][pose];
    ChartCell hub = foot_of(chart, tower);
    hub.y--;
    Sprite barrel = sprite_of(drawing->rows ? drawing->rows : muzzled_barrel(tower));
    bool west = along.x < 0, firing = tower_just_fired(tower);
    int left = west ? hub.x - drawing->x - barrel.width + 1 : hub.x + drawing->x;
    sprite_draw(canvas, &barrel, left + barrel.width / 2, hub.y + drawing->y,
                firing ? FLASH_STYLE : BARREL_STYLE, west);
    int muzzle = pose == BARREL_UP ? hub.x : west ? left - 1 : left + barrel.width;
    if (firing)
        canvas_put(canvas, muzzle, hub.y + drawing->flash_y, FLASH_STYLE, '*');
}

void emplacement_draw_body(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    Style base = shared ? seat_colour(tower->seat) : GREY(21);
    if (tower->heat > HEAT_MAX / 10)
        base = GREY(13);
    if (chart->huge) {
        Cameo cameo = {portrait_stepped(&tower->gun, 15 * DEGREE), tower->weapon, tower->tier,
                       tower->overdrive ? RGB(5, 5, 1) : weapon_colour(tower->weapon),
                       tower_just_fired(tower)};
        cameo_stand(canvas, foot.x, foot.y, &cameo, base, false);
    } else {
        Sprite stand = stand_of(chart, tower);
        Style hood = tower->jammed ? GREY(14) | PAPER(GREY(5)) : hood_style(tower->weapon);
        sprite_draw(canvas, &stand, foot.x, foot.y, base | BOLD, false);
        hood |= tower->overdrive ? REVERSE : 0U;
        draw_hood(canvas, (ChartCell){foot.x, foot.y - 1}, chart->large, tower->weapon, hood);
        canvas_put(canvas, foot.x, foot.y - 1, hood, "oO@"[tower->tier]); /* the hub grows */
    }
    if (tower->jammed)
        canvas_text(canvas, foot.x - 1, foot.y, RGB(5, 2, 1) | BOLD, "jam");
}
