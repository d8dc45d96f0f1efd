#include "needles.h"

#include "portrait.h"

#define RIM (RGB(2, 4, 5) | BOLD)
#define READING (GREY(23) | BOLD)
#define STOP (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

typedef struct {
    Point hub;
    double radius; /* in rows */
} Dial;

static Dial compass_of(int rows)
{
    double radius = (rows - 1) / 2.0;
    return (Dial){{rows, radius}, radius};
}

Vec3 needles_place_at(int rows, int x, int y)
{
    Dial dial = compass_of(rows);
    return vec_scale(vec3((x - dial.hub.x) / 2, 0, y - dial.hub.y), RANGE_EXTENT / dial.radius);
}

/* Angles are anticlockwise from the right. */
static Point point_on(Dial dial, double angle, double share)
{
    return (Point){dial.hub.x + 2 * dial.radius * share * cosine(angle),
                   dial.hub.y - dial.radius * share * sine(angle)};
}

static void label(Canvas *panel, Point at, Style style, const char *text)
{
    canvas_sprite(panel, nearest_int(at.x) - sprite_width(text) / 2, nearest_int(at.y), style,
                  text);
}

static void draw_rim(Canvas *panel, Dial dial, double from, double to)
{
    enum { CHORDS = 12 };
    for (int i = 0; i < CHORDS; i++)
        sketch_line(panel, point_on(dial, lerp(from, to, (double)i / CHORDS), 1),
                    point_on(dial, lerp(from, to, (i + 1.0) / CHORDS), 1), RIM);
}

static void draw_needle(Canvas *panel, Dial dial, double angle)
{
    sketch_line(panel, dial.hub, point_on(dial, angle, 0.9), RGB(5, 5, 1) | BOLD);
    label(panel, dial.hub, RGB(5, 5, 5) | PAPER(RGB(0, 2, 4)) | BOLD, "(O)");
}

static void draw_compass(Canvas *panel, Dial dial, const Range *range, double yaw)
{
    Vec3 target = vec_scale(range->target, dial.radius / fmax(RANGE_EXTENT, fabs(range->target.x)));
    draw_rim(panel, dial, -PI, PI);
    for (int i = 0; i < 4; i++)
        label(panel, point_on(dial, i * PI / 2, 1), READING, (char[]){"ENWS"[i], 0});
    draw_needle(panel, dial, PI / 2 - yaw);
    label(panel, (Point){dial.hub.x + 2 * target.x, dial.hub.y + target.z}, STOP, "+");
}

/* The target's mark goes a little past a stop, to show that it is out of reach. */
static void draw_quadrant(Canvas *panel, Dial dial, const Range *range, double pitch)
{
    Drive drive = range_drive(range);
    double wanted = gun_aim_at(&range->gun, range->target).pitch;
    Point top = point_on(dial, drive.highest, 1), bottom = point_on(dial, drive.lowest, 1);
    draw_rim(panel, dial, drive.lowest, drive.highest);
    sketch_line(panel, dial.hub, top, RGB(5, 1, 1));
    sketch_line(panel, dial.hub, bottom, RGB(5, 1, 1));
    canvas_print(panel, nearest_int(top.x) - 2, nearest_int(top.y), RGB(5, 2, 2) | BOLD, "%d",
                 nearest_int(drive.highest / DEGREE));
    canvas_print(panel, nearest_int(bottom.x) + 1, nearest_int(bottom.y), RGB(5, 2, 2) | BOLD, "%d",
                 nearest_int(drive.lowest / DEGREE));
    draw_needle(panel, dial, pitch);
    label(panel, point_on(dial, fmax(wanted, 2 * drive.lowest), 1), STOP, "+");
}

void needles_draw(Canvas *panel, int rows, const Range *range, double step)
{
    /* Figures that changed in every frame of a chase could not be read, and would load the link. */
    Aim shown = portrait_stepped(&range->gun, step).aim;
    Drive drive = range_drive(range);
    shown.pitch = clamp(shown.pitch, drive.lowest, drive.highest);
    Aim aim = range->visit.on ? shown : range->gun.aim;
    int radius = rows * 7 / 10, left = rows / 4 + 1, foot = panel->height - 1;
    canvas_fill(panel, 0, 0, panel->width, panel->height, PAPER(GREY(0)), ' ');
    draw_compass(panel, compass_of(rows), range, shown.yaw);
    draw_quadrant(panel, (Dial){{left, rows + radius + (foot > 2 * rows)}, radius}, range,
                  shown.pitch);
    canvas_print(panel, 0, 0, READING, "%03d", (nearest_int(aim.yaw / DEGREE) + 720) % 360);
    canvas_print(panel, panel->width - 5, rows + 1, READING, "%+03d",
                 nearest_int(aim.pitch / DEGREE));
    canvas_print(panel, 1, foot, PLAIN, "tilt %d", nearest_int(lean_size(range->tilt) / DEGREE));
    int x =
        canvas_hint(panel, panel->width - 13, foot, PLAIN, range->eased ? "{m} smooth" : "{m} ");
    if (!range->eased)
        canvas_print(panel, x, foot, PLAIN, "%d deg/s", range->rate);
}
