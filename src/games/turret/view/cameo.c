#include "cameo.h"

#include <stdlib.h>

#include "sprites.h"

#define BASE_HALF 6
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

/* There are three drawings, from upright to level, for a gun that points east. */
static void draw_barrel(Canvas *canvas, int x, int y, Vec3 along, bool firing)
{
    // clang-format off
    static const struct {
        int x, y;             /* of the drawing, from the hub */
        int flash_x, flash_y; /* of its muzzle */
        const char *rows;
    } barrels[] = {
        {0, -2, 0, -4,   "._.\n"
                         "| |\n"
                         "| |"},
        {5, -1, 7, -4,   "   __\n"
                         "  / /\n"
                         " / /\n"
                         "/ /"},
        {7, 0, 10, 0,    "______\n"
                         "______]"},
    };
    // clang-format on
    double rise = arctan2(along.y + fmax(-along.z, 0) / 3, fabs(along.x)) / DEGREE;
    int pose = (rise < 66) + (rise < 16), east = along.x < 0 ? -1 : 1;
    Sprite barrel = sprite_of(barrels[pose].rows);
    sprite_draw(canvas, &barrel, x + east * barrels[pose].x, y + barrels[pose].y, STEEL, east < 0);
    if (firing)
        canvas_sprite(canvas, x + east * barrels[pose].flash_x - 1, y + barrels[pose].flash_y,
                      RGB(5, 5, 1) | PAPER(RGB(3, 1, 0)) | BOLD, ">*<");
}

void cameo_stand(Canvas *canvas, int x, int y, const Portrait *portrait, Style base)
{
    static const char *const rotators[WEAPON_COUNT] = {
        " .---.\n( (o) )\n|_____|", " _____\n/ (o) \\\n|_____|", "._____.\n[ (o) ]\n[_____]",
        " \\_|_/\n< (o) >\n/_____\\"};
    Vec3 along = gun_direction(&portrait->gun);
    bool facing = along.z > 0.8; /* then its muzzle stands for the barrel */
    for (int across = -BASE_HALF; across <= BASE_HALF; across++)
        canvas_put(canvas, x + across, y, base,
                   abs(across) == BASE_HALF ? "[]"[across > 0]
                                            : glyph_at(fall_at(&portrait->gun, across), '='));
    if (!facing)
        draw_barrel(canvas, x, y - 2, along, portrait->firing);
    Sprite rotator = sprite_of(rotators[portrait->weapon]);
    sprite_draw(canvas, &rotator, x, y - 1, portrait->colour | BOLD, false);
    for (int tier = 0; tier < portrait->tier; tier++)
        canvas_put(canvas, x + 1 - portrait->tier + 2 * tier, y - 1, RGB(5, 5, 0) | BOLD, '*');
    if (facing)
        canvas_sprite(canvas, x - 2 + nearest_int(3 * along.x), y - 2, STEEL,
                      portrait->firing ? "(>*<)" : "((O))");
}

void cameo_draw(Canvas *canvas, const Portrait *portrait)
{
    int x = canvas->width / 2, y = canvas->height - 1;
    canvas_wash(canvas, 0, 0, canvas->width, canvas->height, NIGHT);
    for (int column = 0; column < canvas->width; column++) {
        double line = y + 0.25 + fall_at(&portrait->gun, column - x);
        int row = nearest_int(line);
        canvas_put(canvas, column, row, GREY(9), glyph_at(line - row, '-'));
    }
    cameo_stand(canvas, x, y, portrait, GREY(17));
}
