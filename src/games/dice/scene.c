/* The camera cuts to a wide shot for a throw and holds still: a moving one would send the walls
 * again each frame, and make the dice look as if they hung in the air. It glides in at the end. */
#include "scene.h"

#include <string.h>

#include "picture.h"

enum { GLIDE_TICKS = 10, IMPACTS_WRAP = 1000000 };

/* The closest and the widest shot, and how far off the tray's centre either can look. */
#define SMALLEST_CELL 0.0088
#define LARGEST_CELL 1.0
#define FURTHEST 4.0
/* By this tick of a throw, the dice are past the top of their flight. */
#define RISE_TICKS 30

/* A part of the view, in the same units as a Shot. */
typedef struct {
    double left, top, right, bottom;
} Frame;

static const Frame NOTHING = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static Frame frame_with(Frame frame, Point spot)
{
    return (Frame){fmin(frame.left, spot.x), fmin(frame.top, spot.y), fmax(frame.right, spot.x),
                   fmax(frame.bottom, spot.y)};
}

static Frame frame_with_dice(Frame frame, const Tray *tray)
{
    Camera unit = dice_camera(1, 0, 0);
    for (int die = 0; die < tray->count; die++) {
        const Solid *solid = solid_of(tray->kinds[die]);
        Pose pose = tray_pose(tray, die);
        for (int i = 0; i < solid->vertex_count; i++)
            frame = frame_with(frame, sketch_point(&unit, pose_point(pose, solid->vertices[i])));
    }
    return frame;
}

static Frame frame_of(Shot shot)
{
    double across = shot.cell * (SCENE_WIDTH - 1) / 2, down = shot.cell * (SCENE_HEIGHT - 1) / 2;
    return (Frame){shot.x - across, shot.y - down, shot.x + across, shot.y + down};
}

static Shot within_limits(Shot shot)
{
    return (Shot){clamp(shot.x, -FURTHEST, FURTHEST), clamp(shot.y, -FURTHEST, FURTHEST),
                  clamp(shot.cell, SMALLEST_CELL, LARGEST_CELL)};
}

/* The closest shot that shows the frame and leaves some rows free above it and below. */
static Shot shot_of(Frame frame, int above, int below)
{
    double across = (frame.right - frame.left) / (SCENE_WIDTH - 1);
    double down = (frame.bottom - frame.top) / (SCENE_HEIGHT - 1 - above - below);
    double cell = fmax(fmax(across, down), SMALLEST_CELL);
    return within_limits((Shot){(frame.left + frame.right) / 2,
                                (frame.top + frame.bottom + cell * (below - above)) / 2, cell});
}

/* Shows the tray, and the dice as high as they will fly: a copy of them is sent ahead to see. */
static Shot wide_shot(const Tray *tray)
{
    Camera unit = dice_camera(1, 0, 0);
    double x = tray->half_width + WALL_THICKNESS, z = tray->half_depth + WALL_THICKNESS;
    const Vec3 bounds[] = {{-x, WALL_HEIGHT, z}, {x, WALL_HEIGHT, z}, {0, 0, z}, {0, 0, -z}};
    Frame frame = NOTHING;
    for (int i = 0; i < COUNT(bounds); i++)
        frame = frame_with(frame, sketch_point(&unit, bounds[i]));
    Tray ahead = *tray;
    for (int i = 0; i < RISE_TICKS; i++) {
        frame = frame_with_dice(frame, &ahead);
        tray_tick(&ahead);
    }
    return shot_of(frame, 0, 0);
}

static Shot close_up(const Tray *tray)
{
    return tray->count ? shot_of(frame_with_dice(NOTHING, tray), BANNER_HEIGHT, 1)
                       : wide_shot(tray);
}

static void glide_in(Scene *scene)
{
    Shot from = scene->shot, to = close_up(&scene->tray);
    double share = 2.0 / (scene->glide + 1); /* slows as it arrives */
    Shot between = {lerp(from.x, to.x, share), lerp(from.y, to.y, share),
                    lerp(from.cell, to.cell, share)};
    scene->shot = --scene->glide ? within_limits(between) : to;
}

bool scene_holds(const Scene *scene, const Handful *handful)
{
    size_t count = (size_t)handful->count;
    return scene->tray.count == handful->count &&
           !memcmp(scene->tray.kinds, handful->kinds, count * sizeof *handful->kinds);
}

void scene_lay(Scene *scene, const Handful *handful)
{
    tray_lay(&scene->tray, handful->kinds, handful->count);
    memcpy(scene->markings, handful->markings, sizeof scene->markings);
    scene->shot = close_up(&scene->tray);
    scene->glide = 0;
}

void scene_throw(Scene *scene, const Handful *handful, Rng *rng)
{
    if (!scene_holds(scene, handful))
        scene_lay(scene, handful);
    memcpy(scene->markings, handful->markings, sizeof scene->markings);
    tray_throw(&scene->tray, rng);
    scene->shot = wide_shot(&scene->tray);
    scene->glide = 0;
}

bool scene_rolling(const Scene *scene)
{
    return !tray_at_rest(&scene->tray);
}

static void advance(Scene *scene, void (*how)(Tray *))
{
    int before = scene->tray.impact_count;
    how(&scene->tray);
    scene->impacts = (scene->impacts + scene->tray.impact_count - before) % IMPACTS_WRAP;
}

bool scene_tick(Scene *scene)
{
    if (!scene_rolling(scene)) {
        if (scene->glide)
            glide_in(scene);
        return false;
    }
    advance(scene, tray_tick);
    /* It draws back for a die that would leave the picture. */
    scene->shot = shot_of(frame_with_dice(frame_of(scene->shot), &scene->tray), 0, 0);
    if (!scene_rolling(scene))
        scene->glide = GLIDE_TICKS;
    return !scene_rolling(scene);
}

void scene_skip(Scene *scene)
{
    advance(scene, tray_finish);
    scene->shot = close_up(&scene->tray);
    scene->glide = 0;
}

static Camera camera_of(Shot shot)
{
    Frame frame = frame_of(shot);
    return dice_camera(1 / shot.cell, -frame.left / shot.cell, -frame.top / shot.cell);
}

int scene_die_at(const Scene *scene, int x, int y)
{
    Camera camera = camera_of(scene->shot);
    int found = -1;
    double nearest = 1; /* in the die's radii */
    for (int die = 0; die < scene->tray.count; die++) {
        Projected seen;
        camera_project(&camera, tray_pose(&scene->tray, die).place, &seen);
        double away = vec_length(vec3((x - seen.column) / 2, y - seen.row, 0)) /
                      (seen.scale * solid_of(scene->tray.kinds[die])->radius);
        if (away < nearest) {
            nearest = away;
            found = die;
        }
    }
    return found;
}

void scene_draw(const Scene *scene, Canvas *canvas)
{
    Camera camera = camera_of(scene->shot);
    Canvas pane = canvas_view(canvas, 0, 0, SCENE_WIDTH, SCENE_HEIGHT);
    dice_draw_tray(&pane, &camera, &scene->tray, scene->markings);
}

Canvas scene_banner(Canvas *canvas)
{
    canvas_fill(canvas, 0, 0, SCENE_WIDTH, BANNER_HEIGHT, PLAIN, ' ');
    return canvas_view(canvas, 0, 0, SCENE_WIDTH, BANNER_HEIGHT);
}

void scene_status(const Scene *scene, Status *status)
{
    status->wait = scene_rolling(scene) || scene->glide ? FRAME_TICKS : 0;
    status->bells = scene->impacts;
    status->focus_x = SCENE_WIDTH / 2;
    status->focus_y = (BANNER_HEIGHT + SCENE_HEIGHT) / 2;
}

void scene_fields(Scene *scene, Fields *fields)
{
    static const char *const marking_names[] = {"usual", "tens", "units", "fudge", NULL};
    fields_enter(fields, "tray", -1);
    tray_fields(&scene->tray, fields);
    fields_leave(fields);
    for (int i = 0; i < scene->tray.count; i++) {
        fields_enter(fields, "solid", i);
        scene->markings[i] = field_enum(fields, "marking", scene->markings[i], marking_names);
        fields_leave(fields);
    }
    field_real(fields, "shot_x", &scene->shot.x, -FURTHEST, FURTHEST);
    field_real(fields, "shot_y", &scene->shot.y, -FURTHEST, FURTHEST);
    field_real(fields, "shot_cell", &scene->shot.cell, SMALLEST_CELL, LARGEST_CELL);
    field_int(fields, "glide", &scene->glide, 0, GLIDE_TICKS);
    field_int(fields, "impacts", &scene->impacts, 0, IMPACTS_WRAP - 1);
}
