#include "cameo.h"

#include <stdlib.h>

#include "sprites.h"

#define RIM_HALF 5 /* of the ring of bearings on which a large rotator turns */
#define STEEL (GREY(22) | BOLD)

/* How many rows the ground falls so far east of the gun. */
static double fall_at(const Gun *gun, int across)
{
    return across * clamp(lean_of(gun->base).east, -0.4, 0.4) / 3;
}

/* A line that passes so many rows below the middle of a cell. */
static char glyph_at(double fall, char level)
{
    return fall < -0.2 ? '"' : fall > 0.2 ? '_' : level;
}

/* The drawings go from upright to level, for a gun that points east. */
static void draw_barrel(Canvas *canvas, int x, int y, const Cameo *cameo, bool large)
{
    // clang-format off
    static const struct Drawing {
        int least;            /* degrees above level */
        int x, y;             /* of the drawing, from the hub */
        int flash_x, flash_y; /* of its muzzle */
        const char *rows;
    } barrels[2][4] = {{
        {66,  0, -2, 0, -4,   "._.\n"
                              "| |\n"
                              "| |"},
        {16,  5, -1, 7, -4,   "   __\n"
                              "  / /\n"
                              " / /\n"
                              "/ /"},
        {-90, 7, 0, 10, 0,    "______\n"
                              "______]"},
    }, {
        {68,  0, -3, 0, -7,   ".___.\n"
                              "|___|\n"
                              " | |\n"
                              " | |\n"
                              " | |"},
        {36,  6, -2, 9, -7,   "     ___\n"
                              "    /__/\n"
                              "   /  /\n"
                              "  /  /\n"
                              " /  /\n"
                              "/  /"},
        {12,  9, 0, 13, -3,   "     _.-'\\\n"
                              " _.-' _.-'\n"
                              "' _.-'\n"
                              "-'"},
        {-90, 10, 1, 13, 0,   "------.-.\n"
                              "      | |\n"
                              "------`-'"},
    }};
    // clang-format on
    Vec3 along = gun_direction(&cameo->gun);
    double rise = arctan2(along.y + fmax(-along.z, 0) / 3, fabs(along.x)) / DEGREE;
    const struct Drawing *drawing = barrels[large];
    while (drawing->least > fmax(rise, 0))
        drawing++;
    int east = along.x < 0 ? -1 : 1;
    Sprite barrel = sprite_of(drawing->rows);
    sprite_draw(canvas, &barrel, x + east * drawing->x, y + drawing->y, STEEL, east < 0);
    if (cameo->firing)
        canvas_sprite(canvas, x + east * drawing->flash_x - 1, y + drawing->flash_y,
                      RGB(5, 5, 1) | PAPER(RGB(3, 1, 0)) | BOLD, ">*<");
}

static Sprite rotator_of(WeaponId weapon, bool large)
{
    // clang-format off
    static const char *const rotators[WEAPON_COUNT][2] = {
        [WEAPON_GATLING] = {" .---.\n( (o) )\n|_____|",
            "   .-----.\n"
            " .'       `.\n"
            "(   [(o)]   )\n"
            "| .       . |\n"
            "|___________|"},
        [WEAPON_FLAK] = {" _____\n/ (o) \\\n|_____|",
            "   _______\n"
            "  /       \\\n"
            " /  [(o)]  \\\n"
            "| .       . |\n"
            "|___________|"},
        [WEAPON_RAIL] = {"._____.\n[ (o) ]\n[_____]",
            ".___________.\n"
            "|           |\n"
            "[   [(o)]   ]\n"
            "| .       . |\n"
            "[___________]"},
        [WEAPON_BEAM] = {" \\_|_/\n< (o) >\n/_____\\",
            "   \\__|__/\n"
            " .'       `.\n"
            "<   [(o)]   >\n"
            " \\ .     . /\n"
            "/___________\\"},
    };
    // clang-format on
    return sprite_of(rotators[weapon][large]);
}

static void draw_base(Canvas *canvas, int x, int y, const Gun *gun, Style style, bool large)
{
    int half = large ? 10 : 6, turn = nearest_int((gun->aim.yaw + 2 * PI) / CAMEO_STEP);
    for (int across = -half; across <= half; across++)
        canvas_put(canvas, x + across, y, style,
                   abs(across) == half ? "[]"[across > 0] : glyph_at(fall_at(gun, across), '='));
    for (int i = 0; large && i <= 2 * RIM_HALF; i++)
        canvas_put(canvas, x - RIM_HALF + i, y - 1, style, (i + turn) % 3 ? ':' : 'o');
}

void cameo_stand(Canvas *canvas, int x, int y, const Cameo *cameo, Style base, bool large)
{
    Vec3 along = gun_direction(&cameo->gun);
    bool facing = along.z > 0.8; /* then its muzzle stands for the barrel */
    Sprite rotator = rotator_of(cameo->weapon, large);
    int floor = y - 1 - large, hub = floor - rotator.height / 2;
    sprite_make_room(canvas, &rotator, x, floor, false);
    draw_base(canvas, x, y, &cameo->gun, base, large);
    if (!facing)
        draw_barrel(canvas, x, hub, cameo, large);
    sprite_draw(canvas, &rotator, x, floor, cameo->colour | BOLD, false);
    for (int tier = 0; tier < cameo->tier; tier++)
        canvas_put(canvas, x + 1 - cameo->tier + 2 * tier, floor, RGB(5, 5, 0) | BOLD, '*');
    if (facing) {
        static const char *const muzzles[2][2] = {
            {"((O))", "(>*<)"}, {" .---.\n( (O) )\n `---'", " .\\|/.\n(->*<-)\n `/|\\'"}};
        Sprite muzzle = sprite_of(muzzles[large][cameo->firing]);
        sprite_draw(canvas, &muzzle, x + large * nearest_int(3 * along.x), hub + large, STEEL,
                    false);
    }
}

void cameo_draw(Canvas *canvas, const Cameo *cameo)
{
    int x = canvas->width / 2, y = canvas->height - 1;
    canvas_wash(canvas, 0, 0, canvas->width, canvas->height, NIGHT);
    for (int column = 0; column < canvas->width; column++) {
        double line = y + 0.25 + fall_at(&cameo->gun, column - x);
        int row = nearest_int(line);
        canvas_put(canvas, column, row, GREY(9), glyph_at(line - row, '-'));
    }
    cameo_stand(canvas, x, y, cameo, GREY(17), canvas->height >= LARGE_CAMEO_ROWS);
}
