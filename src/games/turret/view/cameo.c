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

/* It is level, raised or upright: the three that are cleanest, and that change seldom. */
static void draw_barrel(Canvas *canvas, Point hub, const Tower *tower, bool large, bool firing)
{
    static const struct {
        int bore, length; /* in columns, when it is level */
        const char *ribs, *mouth;
    } barrels[WEAPON_COUNT] = {
        {2, 11, "|/=", ""}, {3, 10, "", ""}, {1, 13, "::-", ""}, {1, 9, "~~~", "(*)"}};
    int length = barrels[tower->weapon].length * (large ? 8 : 5) / 5;
    Tube tube = {barrels[tower->weapon].bore + large, barrels[tower->weapon].ribs, GREY(21), LINES,
                 OUTLINES};
    int side = facing(&tower->gun);
    double rise = gun_direction(&tower->gun).y, rows = hub.y - 1;
    Point mouth = rise < RAISED    ? (Point){hub.x + side * length, hub.y}
                  : rise < UPRIGHT ? (Point){hub.x + side * rows, 1}
                                   : (Point){hub.x, 1};
    Point beyond = tube_draw(canvas, &tube, hub, mouth);
    canvas_sprite(canvas, nearest_int(beyond.x) - 1, nearest_int(beyond.y),
                  RGB(0, 0, 0) | PAPER(tower_colour(tower)) | BOLD, barrels[tower->weapon].mouth);
    if (firing)
        canvas_sprite(canvas, nearest_int(beyond.x) - 1, nearest_int(beyond.y), FLASH_STYLE, FLASH);
}

static void draw_caption(Canvas *canvas, const Tower *tower)
{
    if (tower->jack)
        canvas_centre(canvas, 0, PLAIN, "leans %s", jack_names[tower->jack]);
    else if (tower_is_on_slope(tower))
        canvas_centre(canvas, 0, PLAIN, "leans with the slope");
}

/* A post props up the end of the base that is raised. */
static void draw_jack(Canvas *canvas, const Tower *tower, int x, int y, int half)
{
    if (tower->jack < JACK_FORWARD)
        return;
    int side = tower->jack == JACK_BACK ? facing(&tower->gun) : -facing(&tower->gun);
    canvas_sprite(canvas, x + side * half, y - 1, RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)) | BOLD,
                  "^\nH");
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

void cameo_draw(Canvas *canvas, const Tower *tower, const Climate *climate, bool firing)
{
    Colour ground = climate->beach ? climate->beach : climate->hills.lit;
    bool large = canvas->height >= LARGE_CAMEO_ROWS;
    int x = canvas->width / 2 - facing(&tower->gun) * (large ? 5 : 3), y = canvas->height - 1;
    draw_sky(canvas, climate);
    canvas_fill(canvas, 0, y - large, canvas->width, 2, PAPER(ground), ' ');
    draw_slope(canvas, downhill(tower), y - large, ground);
    Sprite base =
        sprite_of(large ? "    |o=o=o=o=o=o|\n /                 \\\n/___________________\\"
                        : "  |o=o=o=o|\n/___________\\");
    base.body = LINES | PAPER(GREY(17));
    base.shade = GREY(12);
    sprite_draw(canvas, &base, x, y, OUTLINES, false);
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + 2 - tower->tier + 2 * star, y, LINES, '*');
    draw_jack(canvas, tower, x, y, base.width / 2);
    Sprite rotator = rotator_of(tower, large);
    y -= base.height;
    x += downhill(tower) * (1 + large);
    draw_barrel(canvas, (Point){x, y - 1 - large}, tower, large, firing);
    sprite_draw(canvas, &rotator, x, y, OUTLINES, false);
    draw_caption(canvas, tower);
}
