#include "cameo.h"

#include <stdlib.h>

#include "sprites.h"
#include "ttyarcade/sketch.h"

#define ROTATOR_HALF 3
#define BASE_HALF 6
#define BARREL_ROWS 4.6
#define LOOK_DOWN 0.35 /* how far down the screen a unit toward the viewer goes */
#define STEEL (GREY(0) | PAPER(GREY(20)))

/* How many rows the ground falls so far east of the gun. Each end of the base steps as one piece.
 */
static int fall_at(const Gun *gun, int across)
{
    if (abs(across) <= ROTATOR_HALF)
        return 0;
    int out = across > 0 ? max_int(across, BASE_HALF) : min_int(across, -BASE_HALF);
    return nearest_int(out * clamp(lean_of(gun->base).east, -0.4, 0.4) / 2.4);
}

static void draw_barrel(Canvas *canvas, Point hub, Vec3 along, const Portrait *portrait)
{
    static const char *const muzzles[WEAPON_COUNT] = {"(:)", "(O)", "[o]", "(*)"};
    double right = along.x, down = along.z * LOOK_DOWN - along.y;
    /* One that points away is drawn longer than it is, or the rotator would hide it. */
    double shown = fmax(sqrt(right * right + down * down), along.z < 0 ? 0.75 : 0);
    double angle = arctan2(down, right), length = (BARREL_ROWS - portrait->firing) * shown;
    Point tip = {hub.x + 2 * length * cosine(angle), hub.y + length * sine(angle)};
    char glyph = barrel_glyph(angle);
    for (Stroke s = stroke_begin(canvas, hub, tip); stroke_next(&s);)
        canvas_fill(canvas, s.x - 1, s.y, glyph == '=' ? 2 + (right < 0) : 3, 1, STEEL, glyph);
    if (portrait->firing)
        canvas_sprite(canvas, nearest_int(tip.x) - 1, nearest_int(tip.y),
                      RGB(5, 0, 0) | PAPER(RGB(5, 5, 0)), ">*<");
    else if (along.z > 0.5)
        canvas_sprite(canvas, nearest_int(tip.x) - 1, nearest_int(tip.y), STEEL,
                      muzzles[portrait->weapon]);
}

void cameo_stand(Canvas *canvas, int x, int y, const Portrait *portrait, Style base)
{
    static const char *const rotators[WEAPON_COUNT] = {
        " .\"\"\".\n/ (O) \\\n|_____|", " .---.\n( (O) )\n|_____|", " _|_|_\n[ (O) ]\n[_____]",
        " \\_|_/\n< (O) >\n/_____\\"};
    Vec3 along = gun_direction(&portrait->gun);
    Point hub = {x, y - 2};
    canvas_fill(canvas, x - ROTATOR_HALF - 1, y, 2 * ROTATOR_HALF + 3, 1, base, '=');
    for (int across = -BASE_HALF; across <= BASE_HALF; across++)
        canvas_put(canvas, x + across, y + fall_at(&portrait->gun, across), base,
                   abs(across) == BASE_HALF ? "[]"[across > 0] : '=');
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

void cameo_draw(Canvas *canvas, const Portrait *portrait)
{
    int x = canvas->width / 2, y = canvas->height - 2;
    portrait_backdrop(canvas, canvas->height);
    for (int column = 0; column < canvas->width; column++) {
        int row = y + fall_at(&portrait->gun, column - x);
        canvas_put(canvas, column, row, RGB(2, 4, 1), '_');
        canvas_fill(canvas, column, row + 1, 1, canvas->height, PAPER(PORTRAIT_GROUND), ' ');
    }
    cameo_stand(canvas, x, y, portrait, GREY(1) | PAPER(GREY(12)));
}
