#include "emplacement.h"

#include "sprites.h"
#include "ttyarcade/solids.h"

#define BRASS (RGB(5, 4, 1) | BOLD)
#define PLINTH_STYLE (GREY(3) | PAPER(GREY(13)))
#define HOT_BARREL RGB(5, 3, 0)
#define BLACK_INK (RGB(0, 0, 0) | BOLD)

typedef enum { BARREL_UP, BARREL_RAISED, BARREL_LEVEL, BARREL_LOWERED, BARREL_POSES } BarrelPose;

/* A gun is one tile: its barrel, which points east, over its hood. */
typedef struct {
    const char *hood;
    const char *barrels[BARREL_POSES];
} GunArt;

/* A drum, a bunker with twin barrels, a lance, and a dish. */
// clang-format off
static const GunArt guns[WEAPON_COUNT][2] = {
    [WEAPON_GATLING] = {
        {"(G)", {" ||", " //", " ==", " =="}},
        {"(( G ))", {"  |||  \n  |||  ", "    ///\n  (/// ", "       \n  (o===",
                     "       \n  (o\\\\\\"}}},
    [WEAPON_FLAK] = {
        {"/F\\", {" ||", " //", " //", " //"}},
        {"/  F  \\", {"  n n  \n  |_|  ", "    / /\n  _/_/ ", "    / /\n  _/_/ ",
                      "    / /\n  _/_/ "}}},
    [WEAPON_RAIL] = {
        {"[R]", {" | ", "  /", " --", " --"}},
        {"[[ R ]]", {"   ^   \n  [|]  ", "     />\n  [_/  ", "       \n  [=|->",
                     "       \n  [=|\\>"}}},
    [WEAPON_BEAM] = {
        {"<B>", {" Y ", " Y ", " -(", " -("}},
        {"<  B  >", {" \\_!_/ \n   |   ", " \\_!_/ \n   |   ", "     / \n   -(-o",
                     "     / \n   -(-o"}}},
};

/* A gun that has been rebuilt keeps the outline of its hood, so its family can still be told. A
 * small one keeps its barrel too, which is clear only as a plain stroke. */
static const GunArt rebuilt[KNACK_COUNT][2] = {
    [KNACK_DRILL] = {
        {.hood = "(D)"},
        {"(( D ))", {"   A   \n  {Z}  ", "     />\n  (Z/  ", "       \n  (ZZZ>",
                     "       \n  (ZZ\\>"}}},
    [KNACK_RICOCHET] = {
        {.hood = "(Z)"},
        {"(( Z ))", {" \\\\ // \n  \\|/  ", "    | /\n  (o/_ ", "     / \n  (o=<=",
                     "       \n  (o=<\\"}}},
    [KNACK_FIRE] = {
        {.hood = "/W\\"},
        {"/  W  \\", {"  )()  \n  |_|  ", "    )()\n  _/_/ ", "    )()\n  _/_/ ",
                      "    )()\n  _/_/ "}}},
    [KNACK_MORTAR] = {
        {.hood = "/M\\"},
        {"/  M  \\", {" |   | \n |___| ", "   /  /\n  /__/ ", "   /  /\n  /__/ ",
                      "   /  /\n  /__/ "}}},
    [KNACK_LONGSHOT] = {
        {.hood = "[L]"},
        {"[[ L ]]", {"   |   \n  o|]  ", "  o-, /\n  [__/ ", "  o-o  \n  [----",
                     "  o-o  \n  [--._"}}},
    [KNACK_SHOCK] = {
        {.hood = "[S]"},
        {"[[ S ]]", {"  \\$/  \n  [|]  ", "    \\$/\n  [_/  ", "     \\/\n  [=|-$",
                     "       \n  [=|\\$"}}},
    [KNACK_PRISM] = {
        {.hood = "<P>"},
        {"<  P  >", {" \\ | / \n  /_\\  ", " \\ | / \n  /_\\  ", "      /\n  /_\\--",
                     "      /\n  /_\\--"}}},
    [KNACK_TRACTOR] = {
        {.hood = "<T>"},
        {"<  T  >", {" |   | \n  \\_/  ", " |   | \n  \\_/  ", "    ,--\n  -(___",
                     "    ,--\n  -(___"}}},
};
// clang-format on

static const GunArt *art_of(WeaponId weapon, Knack knack, bool large)
{
    return knack ? &rebuilt[knack][large] : &guns[weapon][large];
}

Colour gun_colour(WeaponId weapon, Knack knack)
{
    static const Colour weapons[WEAPON_COUNT] = {RGB(2, 4, 5), RGB(3, 5, 2), RGB(4, 3, 5),
                                                 RGB(1, 5, 4)};
    static const Colour knacks[KNACK_COUNT] = {
        [KNACK_DRILL] = GREY(22),        [KNACK_RICOCHET] = RGB(1, 3, 5),
        [KNACK_FIRE] = RGB(4, 5, 0),     [KNACK_MORTAR] = RGB(1, 5, 0),
        [KNACK_LONGSHOT] = RGB(3, 3, 5), [KNACK_SHOCK] = RGB(5, 3, 5),
        [KNACK_PRISM] = RGB(3, 5, 5),    [KNACK_TRACTOR] = RGB(0, 4, 3)};
    return knack ? knacks[knack] : weapons[weapon];
}

Colour tower_colour(const Tower *tower)
{
    return gun_colour(tower->weapon, tower_knack(tower));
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

int emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon, Knack knack)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, art_of(weapon, knack, false)->hood,
              gun_colour(weapon, knack));
    return x + 4;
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
    Knack knack = chart->large ? tower_knack(tower) : KNACK_NONE;
    return sprite_of(art_of(tower->weapon, knack, chart->large)->barrels[pose]);
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    Sprite hood = sprite_of(art_of(tower->weapon, tower_knack(tower), chart->large)->hood);
    for (int row = 0; row <= 1 + chart->large; row++)
        sprite_make_room(canvas, &hood, foot.x, foot.y - row, false);
}

static Colour paint_of(const Tower *tower)
{
    bool cooling = !tower->overdrive && tower->heat > HEAT_MAX / 10;
    return tower->jammed ? GREY(12) : colour_shade(tower_colour(tower), cooling);
}

/* In overdrive only the barrel glows, so that the hood still tells the kind. */
static void draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    Sprite barrel = barrel_of(chart, tower);
    Style owned = BLACK_INK | PAPER(seat_colour(tower->seat));
    Style steel = chart->large ? BLACK_INK | PAPER(colour_shade(paint_of(tower), 1))
                  : shared     ? owned
                               : RGB(5, 5, 5) | BOLD;
    sprite_draw_solid(canvas, &barrel, foot.x, foot.y - 1,
                      tower->overdrive ? BLACK_INK | PAPER(HOT_BARREL) : steel,
                      gun_direction(&tower->gun).x < 0);
    if (chart->large)
        canvas_sprite(canvas, foot.x - barrel.width / 2, foot.y + 1, shared ? owned : PLINTH_STYLE,
                      "/_____\\");
}

void emplacement_draw_tilt(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    char arrow = tower->jack == JACK_BACK ? '^' : 'v';
    if (tower->jack >= JACK_FORWARD && chart->large)
        canvas_put(canvas, foot.x, foot.y + 1, BLACK_INK, arrow);
    else if (tower->jack >= JACK_FORWARD)
        canvas_put(canvas, foot.x - 2, foot.y - 1, BRASS, arrow);
}

void emplacement_draw(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    Colour paint = paint_of(tower);
    draw_barrel(canvas, chart, tower, shared);
    draw_hood(canvas, foot, art_of(tower->weapon, tower_knack(tower), chart->large)->hood, paint);
    for (int star = 0; star < tower->tier - 1; star++) /* a small hood has no room inside */
        canvas_put(canvas, foot.x + (star ? -1 : 1) * (chart->large ? 1 : 2), foot.y,
                   chart->large ? BLACK_INK : BRASS, '*');
    if (tower->jammed)
        canvas_sprite(canvas, foot.x - 1, foot.y - 1, RGB(5, 5, 5) | BOLD, "jam");
}
