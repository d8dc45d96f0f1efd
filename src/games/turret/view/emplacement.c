#include "emplacement.h"

#include "sprites.h"
#include "ttyarcade/solids.h"

#define BLACK_INK (RGB(0, 0, 0) | BOLD)
#define BARREL_STYLE (RGB(5, 5, 5) | BOLD)
#define HOT_STYLE (RGB(5, 2, 0) | BOLD)
#define SHADOW GREY(2) /* under a gun, so that its lines show on a hill */
#define EIGHTHS 8

/* A dome, a bunker, a casemate and a lens. The 'o' is the hub, on which the barrel turns. */
// clang-format off
static const char *const hoods[WEAPON_COUNT][2] = {
    [WEAPON_GATLING] = {"(o)",  "  ___\n /   \\\n(  o  )"},
    [WEAPON_FLAK]    = {"/o\\", "  ___\n |   |\n/  o  \\"},
    [WEAPON_RAIL]    = {"[o]",  " _____\n[     ]\n[= o =]"},
    [WEAPON_BEAM]    = {"<o>",  "   ^\n /   \\\n<  o  >"},
};
static const char hubs[KNACK_COUNT] = {
    [KNACK_NONE] = 'o',     [KNACK_DRILL] = 'x', [KNACK_RICOCHET] = '%', [KNACK_FIRE] = '&',
    [KNACK_MORTAR] = '0',   [KNACK_LONGSHOT] = '+', [KNACK_SHOCK] = '$', [KNACK_PRISM] = '#',
    [KNACK_TRACTOR] = '@'};

/* A barrel that points up the screen, and at each eighth of a turn from there to straight down.
 * Those that point west are their mirror images. */
typedef struct {
    const char *rows;
    int x, y; /* of the middle of its bottom row, from the hub */
    ChartCell muzzle; /* the cell beyond its end */
} BarrelArt;

static const BarrelArt barrels[2][EIGHTHS / 2 + 1] = {
    {{"|", 0, -1, {0, -2}},
     {"/", 2, -1, {3, -2}},
     {"== ", 3, 0, {4, 0}},
     {"\\", 2, 1, {3, 2}},
     {"|", 0, 1, {0, 2}}},
    {{"|\n|\n|", 0, -2, {0, -5}},
     {"  // \n //\n//", 5, -1, {7, -4}},
     {"====]", 6, 0, {9, 0}},
     {"\\\\\n \\\\\n  \\\\ ", 6, 2, {8, 3}},
     {"|\n|\n|", 0, 3, {0, 4}}},
};
// clang-format on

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

/* The hub is at that cell. */
static void draw_hood(Canvas *canvas, ChartCell hub, WeaponId weapon, Knack knack, Colour paint,
                      bool large)
{
    Sprite hood = sprite_of(hoods[weapon][large]);
    hood.body = BLACK_INK | PAPER(paint);
    hood.shade = large ? colour_shade(paint, 1) : 0;
    sprite_draw(canvas, &hood, hub.x, hub.y, paint | BOLD, false);
    canvas_put(canvas, hub.x, hub.y, BLACK_INK, hubs[knack]);
}

int emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon, Knack knack)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, weapon, knack, gun_colour(weapon, knack), false);
    return x + 4;
}

int emplacement_raised_side(const Tower *tower, int facing)
{
    switch (tower->jack) {
    case JACK_LEVEL: return 0;
    case JACK_BACK: return facing;
    case JACK_FORWARD: return -facing;
    default: return tower->jack <= JACK_EAST ? -1 : 1;
    }
}

static int raised_side(const Tower *tower)
{
    return emplacement_raised_side(tower, gun_direction(&tower->gun).x < 0 ? -1 : 1);
}

static ChartCell foot_of(const Chart *chart, const Tower *tower)
{
    return chart_ground(chart, chart->land->plots[tower->plot].place);
}

/* In a large picture a tilt swings the hood over the low end of the base. */
static ChartCell hub_of(const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    return (ChartCell){foot.x - 2 * raised_side(tower) * chart->large, foot.y - 1};
}

/* Sets `side` to 1 if it points east, and to -1 if west. */
static const BarrelArt *barrel_of(const Chart *chart, const Tower *tower, int *side)
{
    Vec3 along = gun_direction(&tower->gun);
    double rise = 2 * (along.y * chart->up - along.z * chart->down);
    *side = along.x < 0 ? -1 : 1;
    return &barrels[chart->large][angle_eighth(arctan2(fabs(along.x) * chart->across, rise))];
}

Point emplacement_muzzle(const Chart *chart, const Tower *tower)
{
    int side;
    ChartCell hub = hub_of(chart, tower), muzzle = barrel_of(chart, tower, &side)->muzzle;
    return (Point){hub.x + side * muzzle.x, hub.y + muzzle.y};
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    int half = chart->large ? 6 : 3, rows = chart->large ? 5 : 4;
    sprite_clear(canvas, foot.x - half, foot.y + 2 - rows, 2 * half + 1, rows);
}

static Colour paint_of(const Tower *tower)
{
    return tower->jammed || tower_is_overheated(tower) ? GREY(12) : tower_colour(tower);
}

static Style plinth_style(const Tower *tower, bool shared)
{
    return shared ? BLACK_INK | PAPER(seat_colour(tower->seat))
                  : colour_shade(paint_of(tower), 1) | PAPER(SHADOW) | BOLD;
}

/* One for each step of strength, so far to each side of x. */
static void draw_stars(Canvas *canvas, int x, int y, int apart, const Tower *tower, bool shared)
{
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + (star ? apart : -apart), y,
                   shared ? BLACK_INK : paint_of(tower) | BOLD, '*');
}

void emplacement_draw_stand(Canvas *canvas, int x, int y, const Tower *tower, bool shared)
{
    static const char arrows[JACK_COUNT] = {
        [JACK_NORTH] = 'n', [JACK_EAST] = '>',    [JACK_SOUTH] = 's',
        [JACK_WEST] = '<',  [JACK_FORWARD] = 'v', [JACK_BACK] = '^'};
    canvas_sprite(canvas, x - 1, y, plinth_style(tower, shared), "|_|");
    draw_stars(canvas, x, y, 1, tower, shared);
    if (tower->jack)
        canvas_put(canvas, x, y, JACK_INK | PAPER(SHADOW), arrows[tower->jack]);
}

/* The large one. A tilt makes a ramp of it, up to a jack. */
static void draw_plinth(Canvas *canvas, ChartCell foot, const Tower *tower, bool shared)
{
    int raised = raised_side(tower), y = foot.y + 1;
    Sprite plinth = sprite_of(raised ? "  /_.--''|\n/.-'_____|" : "  |===|\n/_/___\\_\\");
    Colour paint = shared ? seat_colour(tower->seat) : colour_shade(paint_of(tower), 1);
    plinth.body = plinth_style(tower, shared);
    sprite_draw(canvas, &plinth, foot.x, y, paint | BOLD, raised < 0);
    draw_stars(canvas, foot.x, y, 2, tower, shared);
    for (int row = 0; raised && row <= plinth.height; row++)
        canvas_put(canvas, foot.x + raised * 4, y - row, JACK_INK | PAPER(SHADOW),
                   row < plinth.height ? 'H' : "v^"[tower->jack != JACK_FORWARD]);
}

void emplacement_draw(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell hub = hub_of(chart, tower);
    ChartCell foot = foot_of(chart, tower);
    if (chart->large)
        draw_plinth(canvas, foot, tower, shared);
    else
        emplacement_draw_stand(canvas, foot.x, foot.y, tower, shared);
    draw_hood(canvas, hub, tower->weapon, tower_knack(tower), paint_of(tower), chart->large);
    if (tower->jammed || tower_is_overheated(tower))
        canvas_sprite(canvas, hub.x - 1, hub.y, RGB(5, 5, 5) | BOLD, tower->jammed ? "jam" : "hot");
}

/* In overdrive only the barrel glows, so that the hood still tells the kind. */
void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    int side;
    const BarrelArt *barrel = barrel_of(chart, tower, &side);
    ChartCell hub = hub_of(chart, tower);
    Sprite sprite = sprite_of(barrel->rows);
    Style style = tower->overdrive ? HOT_STYLE : BARREL_STYLE;
    if (chart->large)
        style = BLACK_INK | PAPER(tower->overdrive ? style_ink(style) : GREY(19));
    sprite_draw_solid(canvas, &sprite, hub.x + side * barrel->x, hub.y + barrel->y, style,
                      side < 0);
}
