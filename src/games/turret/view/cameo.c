#include "cameo.h"

#include <string.h>

#include "barrel.h"
#include "emplacement.h"
#include "sprites.h"

#define PITCH_STEP (25 * DEGREE) /* so that the picture changes seldom */
#define STEEL GREY(17)
#define BASE_STYLE (GREY(14) | PAPER(GREY(7)))
#define RING_STYLE (GREY(2) | PAPER(RGB(4, 3, 1)) | BOLD)
#define LABEL_INK (GREY(23) | BOLD)
#define FLASH_STYLE (RGB(5, 1, 0) | PAPER(RGB(5, 5, 2)) | BOLD)

static Sprite rotator_of(const Tower *tower, bool large)
{
    // clang-format off
    static const char *const rotators[WEAPON_COUNT][2] = {
        [WEAPON_GATLING] = {
            " /   \\\n"
            "( (o) )",

            "  /   \\\n"
            "(  (o)  )\n"
            "(_______)"},
        [WEAPON_FLAK] = {
            " |   |\n"
            "/ (o) \\",

            "  |   |\n"
            " / (o) \\\n"
            "/_______\\"},
        [WEAPON_RAIL] = {
            "[     ]\n"
            "[=(o)=]",

            "[       ]\n"
            "[==(o)==]\n"
            "[_______]"},
        [WEAPON_BEAM] = {
            "  /^\\\n"
            "< (o) >",

            "  / ^ \\\n"
            "<  (o)  >\n"
            "  \\___/"},
    };
    // clang-format on
    Sprite rotator = sprite_of(rotators[tower->weapon][large]);
    rotator.body = GREY(2) | PAPER(tower_colour(tower)) | BOLD;
    return rotator;
}

/* 1 if the right end of the base is the higher, -1 if the left, and 0 if it is level. */
static int raised_side(const Tower *tower, int facing)
{
    Lean dip = tower->ground;
    if (tower->jack || !tower_is_on_slope(tower))
        return emplacement_raised_side(tower, facing);
    return (fabs(dip.east) > fabs(dip.north) ? dip.east : dip.north) > 0 ? -1 : 1;
}

/* A ring on a plinth that stands on row y; or, if it leans, on a wedge of steel or of hill. Returns
 * the row of the ring's middle. */
static int draw_base(Canvas *canvas, int x, int y, int half, int raised, Style wedge)
{
    int rows = half / 3;
    for (int out = -half; out <= half; out++) {
        int step = raised * ((3 * out > half) - (3 * out < -half)), top = y - rows - step;
        canvas_fill(canvas, x + out, top, 1, y + 1 - top, wedge, ' ');
        canvas_put(canvas, x + out, y, wedge, '_');
        canvas_put(canvas, x + out, top, RING_STYLE,
                   out == -half  ? '['
                   : out == half ? ']'
                                 : "o="[out & 1]);
    }
    canvas_put(canvas, x - half - 1, y, wedge, '/');
    canvas_put(canvas, x + half + 1, y, wedge, '\\');
    return y - rows;
}

/* Returns the place of its mouth. */
static Point draw_barrel(Canvas *canvas, Point hub, int facing, const Tower *tower, bool large)
{
    static const int bores[WEAPON_COUNT] = {1, 2, 1, 1}, lengths[WEAPON_COUNT] = {11, 10, 13, 10};
    Vec3 along = gun_direction(&tower->gun);
    double rise = arctan2(along.y, sqrt(along.x * along.x + along.z * along.z));
    rise = PITCH_STEP * round(fmax(rise, 0) / PITCH_STEP);
    double length =
        fmin(lengths[tower->weapon] * (large ? 1.4 : 1), 2 * (hub.y - 1) / fmax(sine(rise), 0.01));
    Point mouth = {hub.x + facing * length * cosine(rise), hub.y - length * sine(rise) / 2};
    barrel_draw(canvas, hub, mouth, (Bar){bores[tower->weapon], STEEL, GREY(22), GREY(9)});
    return mouth;
}

/* It begins so many columns to one side of x. */
static void name_part(Canvas *canvas, int x, int side, int gap, int y, const char *name)
{
    canvas_text(canvas, side > 0 ? x + gap : x - gap + 1 - (int)strlen(name), y, GREY(20), name);
}

void cameo_draw(Canvas *canvas, const Tower *tower, const Climate *climate, bool firing)
{
    bool large = canvas->height >= LARGE_CAMEO_ROWS;
    int facing = sine(tower->gun.aim.yaw) > 0 ? 1 : -1;
    int x = canvas->width / 2 - facing * 3, y = canvas->height - 1 - large;
    for (int row = 0; row < canvas->height; row++)
        canvas_fill(canvas, 0, row, canvas->width, 1,
                    PAPER(row < y          ? climate->sky[0]
                          : climate->beach ? climate->beach
                                           : climate->ground),
                    ' ');
    bool hill = !tower->jack && tower_is_on_slope(tower);
    int ring = draw_base(canvas, x, y, large ? 7 : 5, raised_side(tower, facing),
                         hill ? climate->hills.hatch | PAPER(climate->hills.lit) : BASE_STYLE);
    for (int star = 0; star < tower->tier - 1; star++)
        canvas_put(canvas, x + 2 - tower->tier + 2 * star, y, JACK_INK, '*');
    Point mouth = draw_barrel(canvas, (Point){x, ring - 2 - large}, facing, tower, large);
    Sprite rotator = rotator_of(tower, large);
    canvas_sprite(canvas, x - 1, ring - 1, GREY(9) | PAPER(STEEL), "|||"); /* its spindle */
    sprite_draw(canvas, &rotator, x, ring - 2, LABEL_INK, false);
    if (firing)
        canvas_sprite(canvas, nearest_int(mouth.x) - 1, nearest_int(mouth.y), FLASH_STYLE, ">*<");
    if (large) {
        name_part(canvas, nearest_int(mouth.x), -facing, 5, max_int(nearest_int(mouth.y) - 1, 1),
                  "barrel");
        name_part(canvas, x, -facing, 6, ring - 3, "rotator");
        name_part(canvas, x, -facing, 9, y - 1, "base");
    }
    if (tower->jack)
        canvas_centre(canvas, 0, PLAIN, "%s, leans %s", tower_name(tower), jack_names[tower->jack]);
    else
        canvas_centre(canvas, 0, PLAIN, "%s%s", tower_name(tower), hill ? " on a slope" : "");
}
