#include "emplacement.h"

#include <stdlib.h>

#include "sprites.h"
#include "ttyarcade/solids.h"

#define BLACK_INK (RGB(0, 0, 0) | BOLD)
#define HOT_STEEL RGB(5, 2, 0)
#define GUNMETAL GREY(3)
#define EIGHTHS 8
#define LEVEL (EIGHTHS / 4)

/* A dome, a bunker, a casemate and a lens, small and large. The 'o' is the hub, on which the barrel
 * turns. */
// clang-format off
static const char *const hoods[WEAPON_COUNT][2] = {
    [WEAPON_GATLING] = {"(o)",  " /\"\\\n( o )"},
    [WEAPON_FLAK]    = {"{o}",  " | |\n/ o \\"},
    [WEAPON_RAIL]    = {"[o]",  "[\"\"\"]\n[=o=]"},
    [WEAPON_BEAM]    = {"<o>",  " /^\\\n< o >"},
};
/* In a large picture: a tripod, a bunker, a sled and a pylon. */
static const char *const mounts[WEAPON_COUNT] = {
    [WEAPON_GATLING] = "   |=|\n/___|___\\",
    [WEAPON_FLAK]    = " /=====\\\n(___n___)",
    [WEAPON_RAIL]    = "  [=====]\n/_________\\",
    [WEAPON_BEAM]    = "   )X(\n_/_/X\\_\\_",
};
static const char hubs[KNACK_COUNT] = {
    [KNACK_NONE] = 'o',     [KNACK_DRILL] = 'x', [KNACK_RICOCHET] = '%', [KNACK_FIRE] = '&',
    [KNACK_MORTAR] = '0',   [KNACK_LONGSHOT] = '+', [KNACK_SHOCK] = '$', [KNACK_PRISM] = '#',
    [KNACK_TRACTOR] = '@'};

/* A barrel that points up the screen, and at each eighth of a turn from there to straight down.
 * Those that point west are their mirror images. A small one keeps to its own plot, and so is
 * never upright. */
typedef struct {
    ChartCell root[2], step; /* from the hub, in a small picture and a large one */
} BarrelBearing;

static const BarrelBearing bearings[EIGHTHS / 2 + 1] = {
    {{{0, 0}, {0, -2}}, {0, -1}},
    {{{2, 0}, {2, -1}}, {1, -1}},
    {{{2, 0}, {3,  0}}, {1,  0}},
    {{{2, 0}, {3,  1}}, {1,  1}},
    {{{0, 0}, {0,  1}}, {0,  1}},
};

typedef struct {
    const char *grain; /* its glyph at each bearing, and then at the mirror images of those */
    int columns;       /* of its length, when it is large and level */
    char tip;          /* or 0 */
} Barrel;

static const Barrel barrels[WEAPON_COUNT] = {
    [WEAPON_GATLING] = {"|/=\\|" "|\\=/|", 5, 0},
    [WEAPON_FLAK]    = {"H/=\\H" "H\\=/H", 4, 0},
    [WEAPON_RAIL]    = {"|/=\\|" "|\\=/|", 7, 0},
    [WEAPON_BEAM]    = {"|/-\\|" "|\\-/|", 5, 'O'},
};
// clang-format on

/* All are cool, since the raiders are hot. A gun that is rebuilt takes a deeper shade. */
Colour gun_colour(WeaponId weapon, Knack knack)
{
    static const Colour colours[WEAPON_COUNT][2] = {[WEAPON_GATLING] = {RGB(1, 3, 5), RGB(1, 2, 5)},
                                                    [WEAPON_FLAK] = {RGB(2, 4, 2), RGB(1, 4, 1)},
                                                    [WEAPON_RAIL] = {GREY(19), RGB(3, 3, 4)},
                                                    [WEAPON_BEAM] = {RGB(2, 4, 4), RGB(1, 4, 4)}};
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
                      bool large)
{
    Sprite hood = sprite_of(hoods[weapon][large]);
    hood.body = BLACK_INK | PAPER(paint);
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

static int facing_of(const Tower *tower)
{
    return gun_direction(&tower->gun).x < 0 ? -1 : 1;
}

static int raised_side(const Tower *tower)
{
    return emplacement_raised_side(tower, facing_of(tower));
}

static ChartCell foot_of(const Chart *chart, const Tower *tower)
{
    return chart_ground(chart, chart->land->plots[tower->plot].place);
}

/* A tilt swings the hood over the low end of the base. */
static ChartCell hub_of(const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    return (ChartCell){foot.x - raised_side(tower), foot.y - 1};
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
    if (eighth == LEVEL) /* the true angle of a tilt is too slight to show */
        eighth -= raised_side(tower) * side;
    if (!large)
        eighth = clamp_int(eighth, LEVEL - 1, LEVEL + 1);
    const BarrelBearing *bearing = &bearings[eighth];
    const Barrel *barrel = &barrels[tower->weapon];
    int length = bearing->step.y ? 3 + (eighth == EIGHTHS / 2) : barrel->columns;
    ChartCell hub = hub_of(chart, tower), root = bearing->root[large];
    return (Shaft){{hub.x + side * root.x, hub.y + root.y},
                   {side * bearing->step.x, bearing->step.y},
                   large ? length : 1 + (eighth == LEVEL),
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
    int half = chart->large ? 6 : 4, rows = chart->large ? 5 : 3;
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
    return shared ? BLACK_INK | PAPER(seat_colour(tower->seat)) : GREY(14) | PAPER(GUNMETAL);
}

/* A star for each step of strength, in a row from x. */
static void draw_stars(Canvas *canvas, int x, int y, int step, const Tower *tower, Style style)
{
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + star * step, y, style, '*');
}

/* A plinth, or on its jacks a wedge. No scenery is so dense, so guns can be counted without colour.
 */
static void draw_small_mount(Canvas *canvas, ChartCell at, const Tower *tower, int raised,
                             bool shared)
{
    static const char *const shapes[] = {"##=._", "/###\\", "_.=##"};
    Style style = shared ? plinth_style(tower, shared) : paint_of(tower) | PAPER(GUNMETAL);
    canvas_text(canvas, at.x - 2, at.y, style, shapes[1 + raised]);
}

void emplacement_draw_stand(Canvas *canvas, int x, int y, const Tower *tower)
{
    draw_small_mount(canvas, (ChartCell){x, y}, tower, emplacement_raised_side(tower, 1), false);
}

void emplacement_draw_plinth(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    static const char arrows[JACK_COUNT] = {
        [JACK_NORTH] = 'n', [JACK_EAST] = '>',    [JACK_SOUTH] = 's',
        [JACK_WEST] = '<',  [JACK_FORWARD] = 'v', [JACK_BACK] = '^'};
    ChartCell foot = foot_of(chart, tower);
    int raised = raised_side(tower);
    if (!chart->large) {
        int back = -facing_of(tower); /* away from the barrel */
        ChartCell hub = hub_of(chart, tower);
        draw_small_mount(canvas, foot, tower, raised, shared);
        draw_stars(canvas, hub.x + 2 * back, hub.y, back, tower, JACK_INK);
        return;
    }
    Sprite mount = sprite_of(mounts[tower->weapon]);
    mount.body = plinth_style(tower, shared);
    sprite_draw(canvas, &mount, foot.x, foot.y + 1, BLACK_INK, false);
    if (raised)
        canvas_put(canvas, foot.x + raised * (mount.width / 2), foot.y + 1, mount.body, '|');
    Style style = shared ? BLACK_INK : JACK_INK;
    draw_stars(canvas, foot.x - 2, foot.y + 1, 4, tower, style);
    if (tower->jack)
        canvas_put(canvas, foot.x, foot.y + 1, style, arrows[tower->jack]);
}

void emplacement_draw_hood(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell hub = hub_of(chart, tower);
    draw_hood(canvas, hub, tower->weapon, tower_knack(tower), paint_of(tower), chart->large);
    if (tower->jammed || tower_is_overheated(tower))
        canvas_put(canvas, hub.x, hub.y, RGB(5, 5, 5) | BOLD, tower->jammed ? '?' : 'z');
}

/* In overdrive only the barrel glows, so that the hood still tells the kind. */
static Style barrel_style(const Tower *tower)
{
    return GREY(19) | PAPER(tower->overdrive ? HOT_STEEL : GUNMETAL);
}

void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    const Barrel *barrel = &barrels[tower->weapon];
    Shaft shaft = shaft_of(chart, tower);
    int bores = shaft.step.y && chart->large ? 2 : 1;
    for (int i = 0; i < shaft.length; i++)
        for (int bore = 0; bore < bores; bore++) {
            int x = shaft.root.x + i * shaft.step.x + (shaft.step.x < 0 ? -bore : bore);
            int y = shaft.root.y + i * shaft.step.y;
            canvas_put(canvas, x, y, barrel_style(tower),
                       barrel->tip && i && i == shaft.length - 1 ? barrel->tip : shaft.grain);
        }
}
