#include "dials.h"

#include <stdlib.h>

#include "portrait.h"
#include "ttyarcade/game.h"
#include "ttyarcade/sketch.h"

#define RADAR_X 15
#define RADAR_Y 7
#define RADAR_ROWS 7 /* from the centre to the rim */
#define NEEDLE_ROWS 4.3
#define NEEDLE_STEP (7.5 * DEGREE)

#define PITCH_X (PORTRAIT_X + PORTRAIT_WIDTH + 3)
#define PITCH_A_ROW (7.5 * DEGREE)
#define YAW_ROW PORTRAIT_HEIGHT
#define YAW_A_COLUMN (10 * DEGREE)

static const char scope[] = "         _..---N---.._\n"
                            "     .-''             ''-.\n"
                            "   .'                     '.\n"
                            "  /            .            \\\n"
                            " /        .         .        \\\n"
                            " |                           |\n"
                            "|                             |\n"
                            "W       .             .       E\n"
                            "|                             |\n"
                            " |                           |\n"
                            " \\        .         .        /\n"
                            "  \\            .            /\n"
                            "   '.                     .'\n"
                            "     '-..             ..-'\n"
                            "         '''---S---'''";

Spot radar_spot(Vec3 place)
{
    double scale = RADAR_ROWS / fmax(SKY_RADIUS, sqrt(place.x * place.x + place.z * place.z));
    return (Spot){RADAR_X + nearest_int(2 * scale * place.x),
                  RADAR_Y + nearest_int(scale * place.z)};
}

Vec3 radar_place(Spot spot)
{
    return vec_scale(vec3((spot.x - RADAR_X) / 2.0, 0, spot.y - RADAR_Y), SKY_RADIUS / RADAR_ROWS);
}

static void draw_line_of_fire(Canvas *canvas, const Gun *gun)
{
    Vec3 ahead = gun_direction(gun);
    double bearing = NEEDLE_STEP * round(arctan2(ahead.x, -ahead.z) / NEEDLE_STEP);
    Vec3 reach = vec_scale(aim_direction((Aim){bearing, 0}), NEEDLE_ROWS);
    sketch_line(canvas, (Point){RADAR_X, RADAR_Y},
                (Point){RADAR_X + 2 * reach.x, RADAR_Y + reach.z}, RED);
    canvas_put(canvas, RADAR_X, RADAR_Y, RED, 'O');
}

void radar_draw(Canvas *canvas, const Gun *gun, const Sky *sky)
{
    static const char *const looks[] = {
        [FLAK_SHELL] = " *", [FLAK_MISS] = "", [FLAK_HIT] = "* *", [FLAK_KILL] = ">#<"};
    canvas_sprite(canvas, 0, 0, GREEN, scope);
    for (int i = 0; i < sky->count; i++) {
        Spot spot = radar_spot(flak_position(&sky->items[i]));
        canvas_sprite(canvas, spot.x - 1, spot.y, RED, looks[sky->items[i].kind]);
    }
    draw_line_of_fire(canvas, gun);
}

void radar_mark_tilt(Canvas *canvas, Lean tilt)
{
    if (lean_equal(tilt, (Lean){0, 0}))
        return;
    Vec3 dip = vec_unit(vec3(tilt.east, 0, -tilt.north));
    int x = RADAR_X + nearest_int(RADAR_X * dip.x), y = RADAR_Y + nearest_int(RADAR_Y * dip.z);
    canvas_put(canvas, x, y, CYAN | REVERSE, canvas_at(canvas, x, y).glyph);
}

static int degrees(double angle)
{
    return nearest_int(angle / DEGREE);
}

static int pitch_row(double pitch)
{
    return min_int(1 + nearest_int((PI / 2 - pitch) / PITCH_A_ROW), PORTRAIT_HEIGHT - 1);
}

static int yaw_column(double yaw)
{
    return GAUGES_X + nearest_int((angle_wrap(yaw) + PI) / YAW_A_COLUMN);
}

static void draw_pitch(Canvas *canvas, double pitch, const Drive *drive)
{
    int top = pitch_row(drive->highest), bottom = pitch_row(drive->lowest);
    canvas_text(canvas, PITCH_X - 3, 0, GREEN, "pitch");
    canvas_fill(canvas, PITCH_X, 1, 1, PORTRAIT_HEIGHT - 1, GREEN, '.');
    canvas_fill(canvas, PITCH_X, top, 1, bottom - top, GREEN, '|');
    canvas_print(canvas, PITCH_X - 3, top, GREEN, "%3d+", degrees(drive->highest));
    canvas_print(canvas, PITCH_X - 3, bottom, GREEN, "%3d+", degrees(drive->lowest));
    canvas_put(canvas, PITCH_X, pitch_row(pitch), RED, '#');
}

static void draw_tilt(Canvas *canvas, int x, Lean tilt)
{
    int east = degrees(tilt.east), north = degrees(tilt.north);
    x = canvas_text(canvas, x, READOUT_ROW, PLAIN, east || north ? "tilt" : "tilt level");
    if (north)
        x = canvas_print(canvas, x, READOUT_ROW, PLAIN, " %c%d", north > 0 ? 'N' : 'S', abs(north));
    if (east)
        canvas_print(canvas, x, READOUT_ROW, PLAIN, " %c%d", east > 0 ? 'E' : 'W', abs(east));
}

void gauges_draw(Canvas *canvas, const Gun *gun, const Drive *drive)
{
    draw_pitch(canvas, gun->aim.pitch, drive);
    canvas_text(canvas, GAUGES_X, YAW_ROW, GREEN, "S--------W--------N--------E--------S yaw");
    canvas_put(canvas, yaw_column(gun->aim.yaw), YAW_ROW, RED, '#');
    int x = canvas_print(canvas, GAUGES_X, READOUT_ROW, PLAIN, "yaw %03d   pitch %+03d   ",
                         (degrees(gun->aim.yaw) + 360) % 360, degrees(gun->aim.pitch));
    draw_tilt(canvas, x, lean_of(gun->base));
}

void gauges_mark(Canvas *canvas, Aim wanted, Style style, char glyph)
{
    canvas_put(canvas, PITCH_X + 1, pitch_row(wanted.pitch), style, glyph);
    if (canvas_at(canvas, yaw_column(wanted.yaw), YAW_ROW).glyph != '#')
        canvas_put(canvas, yaw_column(wanted.yaw), YAW_ROW, style, glyph);
}

void dials_hint(Canvas *canvas, int x, int y, Style style, const char *hint)
{
    char text[FIELD_WIDTH];
    keymap_expand(canvas->keymap, hint, text, sizeof text);
    canvas_text(canvas, x, y, style, text);
}
