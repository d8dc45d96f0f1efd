#include "needles.h"

#include "portrait.h"

#define PANEL (GREY(20) | PAPER(RGB(0, 0, 1)))
#define TITLE (GREY(23) | PAPER(RGB(0, 1, 2)) | BOLD)
#define RIM RGB(2, 4, 5)
#define NEEDLE (RGB(5, 5, 1) | BOLD)
#define STOP (RGB(5, 2, 2) | BOLD)
#define TARGET (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define NEEDLE_STEP (10 * DEGREE)
#define NARROW 23
#define WIDE 41

typedef struct {
    Point hub;
    double radius; /* in rows */
} Dial;

// clang-format off
static const char *const compasses[] = {
    "    _.--N--._\n"
    "  .'         '.\n"
    " /             \\\n"
    "|               |\n"
    "W               E\n"
    "|               |\n"
    " \\             /\n"
    "  '._       _.'\n"
    "     '--S--'",
    "          __..--N--..__\n"
    "      _.-'             '-._\n"
    "    .'                     '.\n"
    "  .'                         '.\n"
    " /                             \\\n"
    ".                               .\n"
    "|                               |\n"
    "|                               |\n"
    "W                               E\n"
    "|                               |\n"
    "|                               |\n"
    "'                               '\n"
    " \\                             /\n"
    "  '.                         .'\n"
    "    '.                     .'\n"
    "      '-._             _.-'\n"
    "          ''--..S..--''"};
static const char *const quadrants[] = {
    "--..__\n"
    ":     '-.\n"
    ":        '.\n"
    ":          \\\n"
    ":           |\n"
    ":           |\n"
    "  ''''----..'",
    "----...___\n"
    ":         ''-._\n"
    ":              '-.\n"
    ":                 '.\n"
    ":                   '.\n"
    ":                     \\\n"
    ":                      \\\n"
    ":                       .\n"
    ":                       |\n"
    ":                       |\n"
    ":                       |\n"
    ":                       |\n"
    "   ''''----....____     |\n"
    "                   ''---'"};
// clang-format on

int needles_width(int width, int height)
{
    return width >= 130 && height >= 40 ? WIDE : NARROW;
}

/* Each dial has half of the panel, less the row of its title and the last row of all. */
static Dial compass_of(int width, int height)
{
    int x = width / 2, y = (height - 1) / 4;
    return (Dial){{x, y}, width == WIDE ? 8 : 4};
}

bool needles_place_at(int width, int height, int x, int y, Vec3 *place)
{
    Dial dial = compass_of(width, height);
    *place = vec_scale(vec3((x - dial.hub.x) / 2, 0, y - dial.hub.y), RANGE_EXTENT / dial.radius);
    return x >= 0 && fabs(y - dial.hub.y) <= dial.radius;
}

/* Angles are anticlockwise from the right. */
static Point point_on(Dial dial, double angle, double share)
{
    return (Point){dial.hub.x + 2 * dial.radius * share * cosine(angle),
                   dial.hub.y - dial.radius * share * sine(angle)};
}

static void draw_hands(Canvas *panel, Dial dial, double angle, Point target)
{
    sketch_line(panel, dial.hub, point_on(dial, angle, 0.85), NEEDLE);
    canvas_sprite(panel, (int)dial.hub.x - 1, (int)dial.hub.y, GREY(23) | BOLD, "(O)");
    canvas_put(panel, nearest_int(target.x), nearest_int(target.y), TARGET, '+');
}

static void draw_compass(Canvas *panel, const Range *range, double yaw)
{
    Dial dial = compass_of(panel->width, panel->height);
    Vec3 target = vec_scale(range->target, dial.radius / RANGE_EXTENT);
    canvas_sprite(panel, (int)(dial.hub.x - 2 * dial.radius), (int)(dial.hub.y - dial.radius), RIM,
                  compasses[panel->width == WIDE]);
    draw_hands(panel, dial, PI / 2 - yaw,
               (Point){dial.hub.x + 2 * target.x, dial.hub.y + target.z});
}

/* The target's mark goes a little past a stop, to show that it is out of reach. */
static void draw_quadrant(Canvas *panel, const Range *range, double pitch)
{
    Drive drive = range_drive(range);
    int wide = panel->width == WIDE, radius = 6 + 6 * wide, x = 5 + 2 * wide;
    int top = (3 * panel->height - 6) / 4 - radius / 2 - wide, y = top + radius - 1;
    Dial dial = {{x, y}, radius - 0.5};
    double wanted = gun_aim_at(&range->gun, range->target).pitch;
    canvas_sprite(panel, x, top, RIM, quadrants[wide]);
    canvas_print(panel, x - 3, top, STOP, "%d", nearest_int(drive.highest / DEGREE));
    canvas_print(panel, x + 2 * radius + 2, y + 1 + wide, STOP, "%d",
                 nearest_int(drive.lowest / DEGREE));
    draw_hands(panel, dial, pitch, point_on(dial, fmax(wanted, 2 * drive.lowest), 1));
}

static void draw_title(Canvas *panel, int y, const char *part)
{
    canvas_fill(panel, 0, y, panel->width, 1, TITLE, ' ');
    canvas_text(panel, 1, y, TITLE, part);
}

void needles_draw(Canvas *panel, const Range *range)
{
    Aim aim = range->gun.aim, shown = portrait_stepped(&range->gun, NEEDLE_STEP).aim;
    int foot = panel->height - 2;
    canvas_fill(panel, 0, 0, panel->width, panel->height, PANEL, ' ');
    draw_title(panel, 0, "Rotator: yaw");
    canvas_print(panel, panel->width - 4, 0, NEEDLE, "%03d",
                 (nearest_int(aim.yaw / DEGREE) + 720) % 360);
    draw_compass(panel, range, shown.yaw);
    draw_title(panel, foot / 2, "Barrel: pitch");
    canvas_print(panel, panel->width - 4, foot / 2, NEEDLE, "%+03d",
                 nearest_int(aim.pitch / DEGREE));
    draw_quadrant(panel, range, shown.pitch);
    draw_title(panel, foot, "");
    canvas_print(panel, 1, foot, TITLE, "Base: tilt %d",
                 nearest_int(lean_size(range->tilt) / DEGREE));
    int x = canvas_hint(panel, 1, foot + 1, PANEL, "{m} turns ");
    if (range->eased)
        canvas_text(panel, x, foot + 1, PANEL, "smoothly");
    else
        canvas_print(panel, x, foot + 1, PANEL, "%d deg/s", range->rate);
}
