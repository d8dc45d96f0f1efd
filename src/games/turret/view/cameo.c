#include "cameo.h"

#include "emplacement.h"
#include "sprites.h"
#include "ttyarcade/solids.h"
#include "tube.h"

/* The sines of a barrel's rise from which it is drawn so. */
#define RAISED 0.2
#define UPRIGHT 0.9
#define SLOPE_RUN 4                /* columns to each row of a hill */
#define OUTLINES (GREY(20) | BOLD) /* against the sky */
#define LINES (RGB(0, 0, 0) | BOLD)
#define DECK_STYLE (LINES | PAPER(GREY(17)))

enum { NORTH, SOUTH = 4 };

/* 1 if the barrel is drawn to the right, and -1 if to the left. */
static int facing(const Gun *gun)
{
    int way = angle_eighth(gun->aim.yaw);
    return way > NORTH && way < SOUTH ? 1 : -1;
}

static Sprite rotator_of(const Tower *tower, bool large)
{
    // clang-format off
    static const char *const rotators[WEAPON_COUNT][2] = {
        [WEAPON_GATLING] = {
            "  .-----.\n"
            " /  (o)  \\\n"
            "(_________)",

            "    .-------.\n"
            "  /           \\\n"
            " /    ((o))    \\\n"
            "(               )\n"
            "(_______________)"},
        [WEAPON_FLAK] = {
            "  _____\n"
            " / (o) \\\n"
            "/_______\\",

            "    _______\n"
            "   /       \\\n"
            "  /  ((o))  \\\n"
            " /           \\\n"
            "/_____________\\"},
        [WEAPON_RAIL] = {
            " _________\n"
            "[== (o) ==]\n"
            "[_________]",

            " _______________\n"
            "[               ]\n"
            "[==== ((o)) ====]\n"
            "[               ]\n"
            "[_______________]"},
        [WEAPON_BEAM] = {
            "  _.^._\n"
            "<  (o)  >\n"
            "  \\___/",

            "     _.^._\n"
            "  /         \\\n"
            "<    ((o))    >\n"
            "  \\         /\n"
            "    \\_____/"},
    };
    // clang-format on
    Sprite rotator = sprite_of(rotators[tower->weapon][large]);
    rotator.body = GREY(2) | PAPER(colour_shade(tower_colour(tower), 1)) | BOLD;
    rotator.shade = colour_shade(tower_colour(tower), 2);
    return rotator;
}

static const struct {
    int bore, length; /* in columns, when it is level */
    const char *ribs, *mouth;
} barrels[WEAPON_COUNT] = {
    {2, 11, "|/=", ""}, {3, 10, "", ""}, {1, 13, "::-", ""}, {1, 9, "~~~", "(*)"}};

static void draw_tube(Canvas *canvas, Point hub, Point mouth, const Tower *tower, bool large,
                      bool firing)
{
    Tube tube = {barrels[tower->weapon].bore + large, barrels[tower->weapon].ribs, GREY(21), LINES,
                 OUTLINES};
    Point beyond = tube_draw(canvas, &tube, hub, mouth);
    canvas_sprite(canvas, nearest_int(beyond.x) - 1, nearest_int(beyond.y),
                  RGB(0, 0, 0) | PAPER(tower_colour(tower)) | BOLD, barrels[tower->weapon].mouth);
    if (firing)
        canvas_sprite(canvas, nearest_int(beyond.x) - 1, nearest_int(beyond.y), FLASH_STYLE, FLASH);
}

/* Its barrel is level, raised or upright: the three that are cleanest, and that change seldom. */
static Point mouth_of(const Tower *tower, Point hub, bool large)
{
    int side = facing(&tower->gun), length = barrels[tower->weapon].length * (large ? 8 : 5) / 5;
    double rise = gun_direction(&tower->gun).y;
    return rise < RAISED    ? (Point){hub.x + side * length, hub.y}
           : rise < UPRIGHT ? (Point){hub.x + side * (hub.y - 1), 1}
                            : (Point){hub.x, 1};
}

static void draw_caption(Canvas *canvas, const Tower *tower)
{
    if (tower->jack)
        canvas_centre(canvas, 0, PLAIN, "leans %s", jack_names[tower->jack]);
    else if (tower_is_on_slope(tower))
        canvas_centre(canvas, 0, PLAIN, "on a slope");
}

/* The whole gun, on its wedge. Each part is drawn in one box, with
 * its east end raised, and a ';' is paint with no line on it. */
static void draw_leaning(Canvas *canvas, const Tower *tower, bool large, bool firing)
{
    // clang-format off
    static const struct {
        const char *hood, *deck, *chock;
        int width, hub_x, hub_y; /* from the box's west edge, and up from its bottom row */
    } arts[2] = {
        {"      _.-.\n"
         "  _.-';;;;\\\n"
         "  \\;;(o)_.-'\n"
         "   \\_.-'\n"
         "\n",
         "            =o=o]\n"
         "        =o=o\n"
         "   [o=o=\n",
         "            ;;;;|\n"
         "        ;;;;;;;;|\n"
         "  /_____________|",
         19, 6, 3},
        {"             _.--.\n"
         "        _.--';;;;;\\\n"
         "   _.--';;;;;;;;;;;\\\n"
         "   \\;;;;;((o));;;;;;\\\n"
         "    \\;;;;;;;;;;;_.--'\n"
         "     \\;;;;;_.--'\n"
         "      \\_.-'\n"
         "\n"
         "\n",
         "                     =o=o=]\n"
         "                o=o=o\n"
         "           =o=o=\n"
         "     [o=o=o\n"
         "\n",
         "                     ;;;;;|\n"
         "                ;;;;;;;;;;|\n"
         "           ;;;;;;;;;;;;;;;|\n"
         "    /;;;;;;;;;;;;;;;;;;;;;|\n"
         "   /______________________|",
         31, 11, 6},
    };
    // clang-format on
    int side = facing(&tower->gun), raised = emplacement_raised_side(tower, side);
    int x = canvas->width / 2 + (raised == side ? 0 : -side * 2), y = canvas->height - 1;
    int off_centre = arts[large].hub_x - arts[large].width / 2;
    Point hub = {x + raised * off_centre, y - arts[large].hub_y};
    Point mouth = raised == side ? (Point){hub.x + side * 2 * (hub.y - 1), 1}
                                 : (Point){hub.x + side * (large ? 12 : 8), hub.y + 2 + large};
    draw_tube(canvas, hub, mouth, tower, large, firing);
    const char *parts[] = {arts[large].chock, arts[large].deck, arts[large].hood};
    const Style styles[] = {CHOCK_STYLE, DECK_STYLE, rotator_of(tower, large).body};
    for (int i = 0; i < COUNT(parts); i++) {
        Sprite part = sprite_of(parts[i]);
        part.width = arts[large].width;
        sprite_draw_solid(canvas, &part, x, y, styles[i], raised < 0);
    }
}

/* 1 if the ground falls to the right, -1 if to the left, and 0 if it is level. */
static int downhill(const Tower *tower)
{
    Lean dip = tower->ground;
    if (!tower_is_on_slope(tower))
        return 0;
    return (fabs(dip.east) > fabs(dip.north) ? dip.east : dip.north) > 0 ? 1 : -1;
}

/* The hill rises behind the gun, from row y up. */
static void draw_slope(Canvas *canvas, int side, int y, Colour ground)
{
    for (int width = canvas->width - SLOPE_RUN; side && width > 0 && y > 1; width -= SLOPE_RUN) {
        int x = side > 0 ? 0 : canvas->width - width;
        canvas_fill(canvas, x, --y, width, 1, PAPER(ground), ' ');
        canvas_put(canvas, side > 0 ? width - 1 : x, y, OUTLINES | PAPER(ground),
                   side > 0 ? '\\' : '/');
    }
}

/* Its stars, wind, rain or snow stand still, to spare the link. */
static void draw_sky(Canvas *canvas, const Climate *climate)
{
    static const char specks[SKY_COUNT] = {[SKY_CLEAR] = ' ',
                                           [SKY_NIGHT] = '.',
                                           [SKY_GALE] = '~',
                                           [SKY_STORM] = '\'',
                                           [SKY_FROST] = '*'};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_put(canvas, x, y, GREY(20) | PAPER(climate_sky(climate, y, canvas->height)),
                       y && relief_scatter(x, y) < 90 ? specks[climate->weather] : ' ');
}

static void draw_upright(Canvas *canvas, const Tower *tower, bool large, bool firing)
{
    int x = canvas->width / 2 - facing(&tower->gun) * (large ? 5 : 3), y = canvas->height - 1;
    Sprite base =
        sprite_of(large ? "    |o=o=o=o=o=o|\n /                 \\\n/___________________\\"
                        : "  |o=o=o=o|\n/___________\\");
    base.body = DECK_STYLE;
    base.shade = GREY(12);
    sprite_draw(canvas, &base, x, y, OUTLINES, false);
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + 2 - tower->tier + 2 * star, y, LINES, '*');
    Sprite rotator = rotator_of(tower, large);
    y -= base.height;
    x += downhill(tower) * (1 + large);
    Point hub = {x, y - 1 - large};
    draw_tube(canvas, hub, mouth_of(tower, hub, large), tower, large, firing);
    sprite_draw(canvas, &rotator, x, y, OUTLINES, false);
}

void cameo_draw(Canvas *canvas, const Tower *tower, const Climate *climate, bool firing)
{
    Colour ground = climate->beach ? climate->beach : climate->ground;
    bool large = canvas->height >= LARGE_CAMEO_ROWS;
    int y = canvas->height - 1 - large;
    draw_sky(canvas, climate);
    canvas_fill(canvas, 0, y, canvas->width, 2, PAPER(ground), ' ');
    if (tower->jack) {
        draw_leaning(canvas, tower, large, firing);
    } else {
        draw_slope(canvas, downhill(tower), y, climate->hills.lit);
        draw_upright(canvas, tower, large, firing);
    }
    draw_caption(canvas, tower);
}
