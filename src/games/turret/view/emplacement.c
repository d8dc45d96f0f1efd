#include "emplacement.h"

#include <stdlib.h>

#include "sprites.h"
#include "ttyarcade/solids.h"

#define BLACK_INK (RGB(0, 0, 0) | BOLD)
#define STEEL GREY(23)
#define HOT_STEEL RGB(5, 2, 0)
#define SHADOW GREY(6) /* under a gun, so that its lines show on a hill */
#define EIGHTHS 8

enum { SIZE_BADGE, SIZE_SMALL, SIZE_LARGE, SIZE_COUNT };

/* A dome, a bunker, a casemate and a lens. The 'o' is the hub, on which the barrel turns. */
// clang-format off
static const char *const hoods[WEAPON_COUNT][SIZE_COUNT] = {
    [WEAPON_GATLING] = {"(o)",  "( o )",  "  ___\n /   \\\n(  o  )"},
    [WEAPON_FLAK]    = {"/o\\", "/ o \\", "  ___\n |   |\n/  o  \\"},
    [WEAPON_RAIL]    = {"[o]",  "[=o=]",  " _____\n[     ]\n[= o =]"},
    [WEAPON_BEAM]    = {"<o>",  "< o >",  "   ^\n /   \\\n<  o  >"},
};
/* Of the small ones. They go under any gun that stands behind. */
static const char *const roofs[WEAPON_COUNT] = {" .-.", " _n_", "_____", " .^."};
static const char hubs[KNACK_COUNT] = {
    [KNACK_NONE] = 'o',     [KNACK_DRILL] = 'x', [KNACK_RICOCHET] = '%', [KNACK_FIRE] = '&',
    [KNACK_MORTAR] = '0',   [KNACK_LONGSHOT] = '+', [KNACK_SHOCK] = '$', [KNACK_PRISM] = '#',
    [KNACK_TRACTOR] = '@'};

/* A barrel that points up the screen, and at each eighth of a turn from there to straight down.
 * Those that point west are their mirror images. */
typedef struct {
    ChartCell root[2], step; /* from the hub, in a small picture and a large one */
} BarrelBearing;

static const BarrelBearing bearings[EIGHTHS / 2 + 1] = {
    {{{0, -1}, {0, -2}}, {0, -1}},
    {{{2, -1}, {3, -1}}, {1, -1}},
    {{{3,  0}, {4,  0}}, {1,  0}},
    {{{3,  1}, {4,  1}}, {1,  1}},
    {{{0,  1}, {0,  1}}, {0,  1}},
};

typedef struct {
    const char *grain; /* its glyph at each bearing, and then at the mirror images of those */
    int rows, columns; /* of its length, when it is steep and when it is level */
    bool twin;
    char tip; /* or 0 */
} Barrel;

static const Barrel barrels[WEAPON_COUNT] = {
    [WEAPON_GATLING] = {"|/=\\|" "|\\=/|", 2, 2, false, 0},
    [WEAPON_FLAK]    = {"H/=\\H" "H\\=/H", 2, 2, true, 0},
    [WEAPON_RAIL]    = {"|/-\\|" "|\\-/|", 2, 4, false, 0},
    [WEAPON_BEAM]    = {"|/-\\|" "|\\-/|", 2, 2, false, '+'},
};
// clang-format on

/* All are cool, since the raiders are hot. A gun that is rebuilt takes a deeper shade. */
Colour gun_colour(WeaponId weapon, Knack knack)
{
    static const Colour colours[WEAPON_COUNT][2] = {[WEAPON_GATLING] = {RGB(2, 4, 5), RGB(1, 3, 5)},
                                                    [WEAPON_FLAK] = {RGB(3, 5, 2), RGB(2, 5, 1)},
                                                    [WEAPON_RAIL] = {GREY(23), GREY(20)},
                                                    [WEAPON_BEAM] = {RGB(2, 5, 5), RGB(0, 5, 4)}};
    return colours[weapon][knack != KNACK_NONE];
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
                      int size)
{
    Sprite hood = sprite_of(hoods[weapon][size]);
    hood.body = BLACK_INK | PAPER(paint);
    hood.shade = size != SIZE_BADGE ? colour_shade(paint, 1) : 0;
    sprite_draw(canvas, &hood, hub.x, hub.y, paint | BOLD, false);
    canvas_put(canvas, hub.x, hub.y, BLACK_INK, hubs[knack]);
}

int emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon, Knack knack)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, weapon, knack, gun_colour(weapon, knack), SIZE_BADGE);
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
    return (ChartCell){foot.x - raised_side(tower) * chart->large, foot.y - 1};
}

/* A barrel on the canvas. */
typedef struct {
    ChartCell root, step;
    int length;
    char grain;
} Shaft;

static Shaft shaft_of(const Chart *chart, const Tower *tower)
{
    Vec3 along = gun_direction(&tower->gun);
    double rise = 2 * (along.y * chart->up - along.z * chart->down);
    int eighth = angle_eighth(arctan2(fabs(along.x) * chart->across, rise));
    int west = along.x < 0, side = west ? -1 : 1, large = chart->large;
    const BarrelBearing *bearing = &bearings[eighth];
    const Barrel *barrel = &barrels[tower->weapon];
    ChartCell hub = hub_of(chart, tower), root = bearing->root[large];
    return (Shaft){{hub.x + side * root.x, hub.y + root.y},
                   {side * bearing->step.x, bearing->step.y},
                   bearing->step.y ? barrel->rows + large + (large && eighth == EIGHTHS / 2)
                                   : barrel->columns + 3 * large,
                   barrel->grain[eighth + west * COUNT(bearings)]};
}

Point emplacement_muzzle(const Chart *chart, const Tower *tower)
{
    Shaft shaft = shaft_of(chart, tower);
    return (Point){shaft.root.x + shaft.length * shaft.step.x,
                   shaft.root.y + shaft.length * shaft.step.y};
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    int half = chart->large ? 6 : 3, rows = chart->large ? 5 : 3;
    sprite_clear(canvas, foot.x - half, foot.y + 1 + chart->large - rows, 2 * half + 1, rows);
}

int emplacement_plot_at(const Chart *chart, const Defend *defend, ChartCell cell)
{
    int large = chart->large, best = -1, least = 3 + large; /* rows from the foot to the roof */
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        ChartCell foot = foot_of(chart, tower);
        int up = foot.y - cell.y;
        if (abs(cell.x - foot.x) <= 2 + 3 * large && up >= -large && up < least) {
            best = tower->plot;
            least = up;
        }
    }
    return best;
}

static Colour paint_of(const Tower *tower)
{
    return tower->jammed || tower_is_overheated(tower) ? GREY(12) : tower_colour(tower);
}

static Style plinth_style(const Tower *tower, bool shared)
{
    if (shared)
        return BLACK_INK | PAPER(seat_colour(tower->seat));
    if (tower->jack)
        return CHOCK_STYLE;
    return paint_of(tower) | PAPER(SHADOW) | BOLD;
}

/* A star for each step of strength, so far to each side of x, and an arrow for the tilt. */
static void draw_marks(Canvas *canvas, int x, int y, int apart, const Tower *tower, bool shared)
{
    static const char arrows[JACK_COUNT] = {
        [JACK_NORTH] = 'n', [JACK_EAST] = '>',    [JACK_SOUTH] = 's',
        [JACK_WEST] = '<',  [JACK_FORWARD] = 'v', [JACK_BACK] = '^'};
    Style style = plinth_style(tower, shared);
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + (star ? apart : -apart), y, style, '*');
    if (tower->jack)
        canvas_put(canvas, x, y, style, arrows[tower->jack]);
}

void emplacement_draw_stand(Canvas *canvas, int x, int y, const Tower *tower, int raised,
                            bool shared)
{
    canvas_sprite(canvas, x - 2, y, plinth_style(tower, shared),
                  raised > 0 ? "/___|"
                  : raised   ? "|___\\"
                             : "/___\\");
    draw_marks(canvas, x, y, 1, tower, shared);
}

void emplacement_draw_plinth(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    int raised = raised_side(tower);
    if (!chart->large) {
        emplacement_draw_stand(canvas, foot.x, foot.y, tower, raised, shared);
        return;
    }
    Sprite plinth = sprite_of(raised ? "       /|\n   /    |\n/_______|" : "  |===|\n/_/___\\_\\");
    plinth.body = plinth_style(tower, shared);
    sprite_draw(canvas, &plinth, foot.x, foot.y + 1, plinth.body, raised < 0);
    draw_marks(canvas, foot.x, foot.y + 1, 2, tower, shared);
}

void emplacement_draw_hood(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell hub = hub_of(chart, tower);
    draw_hood(canvas, hub, tower->weapon, tower_knack(tower), paint_of(tower),
              SIZE_SMALL + chart->large);
    if (tower->jammed || tower_is_overheated(tower))
        canvas_sprite(canvas, hub.x - 1, hub.y, RGB(5, 5, 5) | BOLD, tower->jammed ? "jam" : "hot");
}

void emplacement_draw_roof(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell hub = hub_of(chart, tower);
    if (!chart->large)
        canvas_sprite(canvas, hub.x - 2, hub.y - 1, paint_of(tower) | BOLD, roofs[tower->weapon]);
}

/* In overdrive only the barrel glows, so that the hood still tells the kind. */
void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower, bool idle)
{
    const Barrel *barrel = &barrels[tower->weapon];
    Shaft shaft = shaft_of(chart, tower);
    Colour steel = tower->overdrive ? HOT_STEEL : idle ? GREY(14) : STEEL;
    Style style = chart->large ? BLACK_INK | PAPER(colour_shade(steel, 1)) : steel | BOLD;
    int bores = shaft.step.y && (barrel->twin || chart->large) ? 2 : 1;
    for (int i = 0; i < shaft.length; i++)
        for (int bore = 0; bore < bores; bore++)
            canvas_put(canvas, shaft.root.x + i * shaft.step.x + (shaft.step.x < 0 ? -bore : bore),
                       shaft.root.y + i * shaft.step.y, style,
                       barrel->tip && i == shaft.length - 1 ? barrel->tip : shaft.grain);
}
