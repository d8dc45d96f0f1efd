#include "emplacement.h"

#include "sprites.h"
#include "ttyarcade/solids.h"

#define MOUNT PAPER(RGB(0, 0, 0))
#define JACK_STYLE (GREY(14) | MOUNT)
#define PLINTH_STYLE (GREY(14) | PAPER(GREY(2)))
#define STAR_STYLE (RGB(5, 4, 1) | MOUNT | BOLD)
#define BLACK_INK (RGB(0, 0, 0) | BOLD)

typedef enum { BARREL_UP, BARREL_RAISED, BARREL_LEVEL, BARREL_LOWERED, BARREL_POSES } BarrelPose;

/* A gun is one tile: its barrel, which points east, over its hood. The barrel leaves the back of
 * its bottom row free for the mark of a tilt. */
typedef struct {
    const char *hood;
    const char *barrels[BARREL_POSES];
} GunArt;

/* A drum, a bunker with twin barrels, a lance, and a dish. */
// clang-format off
static const GunArt guns[WEAPON_COUNT][2] = {
    [WEAPON_GATLING] = {
        {"(G)", {" ||", " //", " ==", " =\\"}},
        {"(( G ))", {"  |||  \n  |||  ", "    ///\n  (/// ", "       \n  (o===",
                     "       \n  (o\\\\\\"}}},
    [WEAPON_FLAK] = {
        {"/F\\", {" !!", " //", " //", " //"}},
        {"/  F  \\", {"  n n  \n  |_|  ", "    / /\n  _/_/ ", "    / /\n  _/_/ ",
                      "    / /\n  _/_/ "}}},
    [WEAPON_RAIL] = {
        {"[R]", {" | ", " _/", " ->", " -\\"}},
        {"[[ R ]]", {"   ^   \n  [|]  ", "     />\n  [_/  ", "       \n  [=|->",
                     "       \n  [=|\\>"}}},
    [WEAPON_BEAM] = {
        {"<B>", {" Y ", " Y ", " -(", " -("}},
        {"<  B  >", {" \\_!_/ \n   |   ", " \\_!_/ \n   |   ", "     / \n   -(-o",
                     "     / \n   -(-o"}}},
};
// clang-format on

Colour weapon_colour(WeaponId weapon)
{
    static const Colour colours[WEAPON_COUNT] = {RGB(2, 4, 5), RGB(3, 5, 2), RGB(4, 3, 5),
                                                 RGB(1, 5, 4)};
    return colours[weapon];
}

Colour seat_colour(int seat)
{
    static const Colour colours[CREW_MAX] = {RGB(5, 4, 1), RGB(1, 4, 5), RGB(5, 2, 4),
                                             RGB(2, 5, 2)};
    return colours[seat % CREW_MAX];
}

static void draw_hood(Canvas *canvas, ChartCell foot, const char *rows, Colour paint)
{
    Sprite hood = sprite_of(rows);
    hood.body = BLACK_INK | PAPER(paint);
    sprite_draw(canvas, &hood, foot.x, foot.y, paint | BOLD, false);
}

void emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, guns[weapon]->hood, weapon_colour(weapon));
}

static ChartCell foot_of(const Chart *chart, const Tower *tower)
{
    return chart_ground(chart, chart->land->plots[tower->plot].place);
}

static Sprite barrel_of(const Chart *chart, const Tower *tower)
{
    Vec3 along = gun_direction(&tower->gun);
    double rise =
        arctan2(2 * (along.y * chart->up - along.z * chart->down), fabs(along.x) * chart->across);
    int pose = clamp_int(BARREL_LEVEL - nearest_int(rise / (PI / 4)), BARREL_UP, BARREL_LOWERED);
    return sprite_of(guns[tower->weapon][chart->large].barrels[pose]);
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    Sprite hood = sprite_of(guns[tower->weapon][chart->large].hood);
    for (int row = 0; row <= 1 + chart->large; row++)
        sprite_make_room(canvas, &hood, foot.x, foot.y - row, false);
}

static Colour paint_of(const Tower *tower)
{
    if (tower->jammed || tower->overdrive)
        return tower->jammed ? GREY(12) : RGB(5, 5, 0);
    return colour_shade(weapon_colour(tower->weapon), tower->heat > HEAT_MAX / 10);
}

static void draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower, Colour colour)
{
    ChartCell foot = foot_of(chart, tower);
    Sprite barrel = barrel_of(chart, tower);
    bool west = gun_direction(&tower->gun).x < 0;
    int half = barrel.width / 2;
    if (chart->large) {
        sprite_draw_solid(canvas, &barrel, foot.x, foot.y - 1,
                          BLACK_INK | PAPER(colour_shade(colour, 1)), west);
        canvas_sprite(canvas, foot.x - half, foot.y + 1, PLINTH_STYLE, "/_____\\");
    } else {
        canvas_fill(canvas, foot.x - half, foot.y - 1, barrel.width, 1, MOUNT, ' ');
        sprite_draw(canvas, &barrel, foot.x, foot.y - 1, colour | BOLD, west);
    }
    if (tower->jack >= JACK_FORWARD)
        canvas_put(canvas, foot.x + (west ? half : -half), foot.y - 1, JACK_STYLE,
                   tower->jack == JACK_BACK ? '^' : 'v');
}

void emplacement_draw(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    Colour paint = paint_of(tower);
    draw_barrel(canvas, chart, tower, shared ? seat_colour(tower->seat) : paint);
    draw_hood(canvas, foot, guns[tower->weapon][chart->large].hood, paint);
    for (int star = 0; star < tower->tier; star++) /* a small hood has no room inside */
        canvas_put(canvas, foot.x + (star ? -1 : 1) * (chart->large ? 1 : 2), foot.y,
                   chart->large ? BLACK_INK : STAR_STYLE, '*');
    if (tower->jammed)
        canvas_sprite(canvas, foot.x - 1, foot.y - 1, RGB(5, 5, 5) | BOLD, "jam");
}
