#include "cameo.h"

#include <stdlib.h>

#include "chart.h"
#include "sprites.h"

#define BASE_HALF 6
#define BARREL_ROWS 4.6
#define LOOK_DOWN 0.35 /* how far down the screen a unit toward the viewer goes */
#define STEEL (GREY(0) | PAPER(GREY(20)))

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

static void draw_barrel(Canvas *canvas, ChartCell hub, Vec3 along, const Portrait *portrait)
{
    static const char *const muzzles[WEAPON_COUNT] = {"(:)", "(O)", "[o]", "(*)"};
    double right = along.x,
           down = fmin(along.z * LOOK_DOWN - along.y, fmin(along.z * LOOK_DOWN, 0));
    /* One that points away is drawn longer than it is, or the rotator would hide it. */
    double shown = fmax(sqrt(right * right + down * down), along.z < 0 ? 0.75 : 0);
    /* Between the eight clean ways, a barrel so thick would break into steps. */
    double angle = PI / 4 * nearest_int(arctan2(down, right) / (PI / 4));
    int east = nearest_int(cosine(angle)), south = nearest_int(sine(angle));
    double length = (BARREL_ROWS - portrait->firing) * shown * (east && south ? 0.75 : 1);
    ChartCell tip = hub;
    char glyph = "=|\\/"[!south ? 0 : !east ? 1 : 2 + (east > 0)];
    /* One that faces the viewer would only scribble on the rotator, so its muzzle stands for it. */
    bool facing = along.z > 0.5 && fabs(right) < 0.6 && along.y < 0.6;
    for (int i = 0; i <= nearest_int(length) && !facing; i++) {
        tip = (ChartCell){hub.x + 2 * east * i, hub.y + south * i};
        canvas_fill(canvas, tip.x - 1, tip.y, 3, 1, STEEL, glyph);
    }
    if (facing)
        tip.x += nearest_int(3 * right);
    if (portrait->firing)
        canvas_sprite(canvas, tip.x - 1, tip.y, RGB(5, 0, 0) | PAPER(RGB(5, 5, 0)), ">*<");
    else if (along.z > 0.5)
        canvas_sprite(canvas, tip.x - 1, tip.y, STEEL, muzzles[portrait->weapon]);
}

void cameo_stand(Canvas *canvas, int x, int y, const Portrait *portrait, Style base)
{
    static const char *const rotators[WEAPON_COUNT] = {
        " .\"\"\".\n/ (O) \\\n|_____|", " .---.\n( (O) )\n|_____|", " _|_|_\n[ (O) ]\n[_____]",
        " \\_|_/\n< (O) >\n/_____\\"};
    Vec3 along = gun_direction(&portrait->gun);
    ChartCell hub = {x, y - 2};
    for (int across = -BASE_HALF; across <= BASE_HALF; across++)
        canvas_put(canvas, x + across, y, base,
                   abs(across) == BASE_HALF ? "[]"[across > 0]
                                            : glyph_at(fall_at(&portrait->gun, across), '='));
    if (along.z < -0.2)
        draw_barrel(canvas, hub, along, portrait);
    Sprite rotator = sprite_of(rotators[portrait->weapon]);
    sprite_draw(canvas, &rotator, x, y - 1, GREY(0) | PAPER(portrait->colour), false);
    canvas_wash(canvas, x - 2, y - 3, 5, 1, portrait->colour);
    for (int tier = 0; tier < portrait->tier; tier++)
        canvas_put(canvas, x - 1 + 2 * tier, y - 1, GREY(0), '*');
    if (along.z >= -0.2)
        draw_barrel(canvas, hub, along, portrait);
    if (along.z < 0.5)
        canvas_print(canvas, x - 1, y - 2, GREY(0) | PAPER(portrait->colour), "(%c)",
                     *turret_weapons[portrait->weapon].name);
}

void cameo_draw(Canvas *canvas, const Portrait *portrait, Surroundings around)
{
    int x = canvas->width / 2, y = canvas->height - 2;
    portrait_backdrop(canvas, canvas->height, around);
    for (int column = 0; column < canvas->width; column++) {
        double line = y + 0.4 + fall_at(&portrait->gun, column - x);
        int row = nearest_int(line);
        canvas_put(canvas, column, row, colour_shade(around.ground, -2), glyph_at(line - row, '-'));
        canvas_fill(canvas, column, row + 1, 1, canvas->height, PAPER(around.ground), ' ');
    }
    cameo_stand(canvas, x, y, portrait, GREY(1) | PAPER(GREY(12)));
}
