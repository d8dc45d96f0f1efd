/* The camera never moves: one that did would send the felt again each frame, and make the dice look
 * as if they hung in the air.
 *
 * In a small window a die that lies askew is too few cells to read. So there, as the dice settle,
 * each is drawn a little larger, with its top face tipped to the eye and set square to the cells,
 * and clear of the others. It stays as near its place as that allows. If it is still small, a token
 * then takes its place. One or two numbered dice turn to the eye in any window, for the moment's
 * sake. */
#include "framing.h"

#include "spacing.h"

#define PITCH (62 * DEGREE)
#define DISTANCE 40.0 /* in half widths of the tray */
#define CUBE_EDGE 1.6
#define FEW_FILL 0.85 /* of the felt's height, by one or two dice */
#define SLANT (28 * DEGREE)
#define NEARLY 0.92

enum { FEW = 2 };

/* The rows that the edge of a cube spans, and the cells that a die then needs. */
typedef struct {
    double edge;
    int width, height;
    TokenSize token;
} DieSize;

/* A cube of this size can be read however it lies. */
static const DieSize ample = {7, 24, 13, TOKEN_NONE};

static Camera camera_for(const Tray *tray, DiceArea felt)
{
    Vec3 eye = vec_scale(vec3(0, sine(PITCH), cosine(PITCH)), DISTANCE * tray->half_width);
    Camera camera = camera_look(eye, vec3(0, 0, 0), 1, 0, 0);
    double right = sketch_point(&camera, vec3(tray->half_width, 0, tray->half_depth)).x;
    double top = sketch_point(&camera, vec3(0, CUBE_EDGE / 2, -tray->half_depth)).y;
    double bottom = sketch_point(&camera, vec3(0, 0, tray->half_depth)).y;
    camera.focal = fmin(felt.width / (2 * right), felt.height / (bottom - top));
    camera.column = felt.x + (felt.width - 1) / 2.0;
    camera.row = felt.y + (felt.height - 1 - camera.focal * (top + bottom)) / 2;
    return camera;
}

/* The face that is most nearly level and on top. */
static const SolidFace *uppermost(const Solid *solid, Quat turn)
{
    const SolidFace *best = solid->faces;
    for (const SolidFace *face = best; face < solid->faces + solid->face_count; face++)
        if (quat_rotate(turn, face->normal).y > quat_rotate(turn, best->normal).y)
            best = face;
    return best;
}

/* The least turn about the vertical that stands the top face upright. A cube's pips and a d10's
 * kite each have one right way; a regular face has as many as corners. */
static double turn_to_upright(SolidKind kind, const SolidFace *face, Quat turn)
{
    const Vec3 *vertices = solid_of(kind)->vertices;
    Vec3 up = vec_sub(vertices[face->corners[3 % face->corner_count]], vertices[face->corners[0]]);
    for (int i = 0; kind != SOLID_D6 && i < face->corner_count; i++) {
        Vec3 out = vec_sub(vertices[face->corners[i]], face->centre);
        up = !i || vec_length(out) > vec_length(up) ? out : up;
    }
    up = quat_rotate(turn, up);
    int ways = kind == SOLID_D6 ? 2 : kind == SOLID_D10 ? 1 : face->corner_count;
    return angle_wrap(ways * arctan2(up.x, -up.z)) / ways;
}

static Quat squared(const Camera *camera, SolidKind kind, const SolidFace *face, Quat turn)
{
    /* How far each is tipped back and to the left, so that some of its sides show. */
    static const double back[SOLID_KINDS] = {[SOLID_D6] = 0.24, [SOLID_D10] = 0.3};
    static const double left[SOLID_KINDS] = {[SOLID_D4] = 0.6, [SOLID_D6] = 0.12};
    const Vec3 up = {0, 1, 0};
    Vec3 normal = quat_rotate(turn, face->normal);
    if (kind == SOLID_D4) /* it has a corner on top, and is read from a side */
        turn = quat_mul(quat_about(vec_unit(vec_cross(normal, up)), arccos(normal.y)), turn);
    turn = quat_mul(quat_about(up, turn_to_upright(kind, face, turn)), turn);
    turn = quat_mul(quat_about(camera->right, PI / 2 - PITCH - back[kind]), turn);
    return quat_mul(quat_about(camera->up, -left[kind]), turn);
}

/* A cube that is nearly square to the cells has ragged edges, so it is turned well askew. */
static Quat slanted(const SolidFace *face, Quat turn)
{
    double askew = angle_wrap(4 * turn_to_upright(SOLID_D6, face, turn)) / 4;
    double more = fmax(SLANT - fabs(askew), 0);
    return quat_mul(quat_about(vec3(0, 1, 0), askew > 0 ? -more : more), turn);
}

/* Puts a point of the die on the line of sight through a cell, at the height that it has. */
static Pose placed_at(const Camera *camera, Pose pose, Vec3 point, double column, double row)
{
    Vec3 now = pose_point(pose, point), ray = camera_ray(camera, column, row);
    Vec3 wanted = vec_along(camera->eye, ray, (now.y - camera->eye.y) / ray.y);
    return (Pose){vec_add(pose.place, vec_sub(wanted, now)), pose.turn};
}

/* The largest at which all the dice fit. A cube's rows are even, to put its pips on cells. */
static DieSize size_for(int count, DiceArea felt)
{
    const DieSize sizes[] = {ample,
                             {6.2, 20, 10, TOKEN_NONE},
                             {4, 14, 7, TOKEN_LARGE},
                             {4, 12, 7, TOKEN_LARGE},
                             {2.4, 8, 4, TOKEN_SMALL}};
    double times = fmin(FEW_FILL * felt.height / ample.height,
                        (double)felt.width / ample.width / max_int(count, 1));
    if (count <= FEW && times > 1)
        return (DieSize){ample.edge * times, (int)(ample.width * times),
                         (int)(ample.height * times), TOKEN_NONE};
    int i = count > FEW;
    while (i + 1 < COUNT(sizes) &&
           (felt.width / sizes[i].width) * (felt.height / sizes[i].height) < count)
        i++;
    return sizes[i];
}

static bool all_of_kind(const Tray *tray, SolidKind kind)
{
    for (int i = 0; i < tray->count; i++)
        if (tray->kinds[i] != kind)
            return false;
    return true;
}

static void set_out(Framing *framing, const Tray *tray, double rows_a_unit)
{
    DieSize size = size_for(tray->count, framing->felt);
    double columns[TRAY_MAX_DICE], rows[TRAY_MAX_DICE];
    for (int i = 0; i < tray->count; i++) {
        Point at = sketch_point(&framing->camera, framing->poses[i].place);
        columns[i] = at.x;
        rows[i] = at.y;
    }
    set_apart(columns, rows, tray->count, framing->felt, size.width, size.height);
    framing->scale = size.edge / CUBE_EDGE / rows_a_unit;
    framing->token =
        size.height == ample.height && all_of_kind(tray, SOLID_D20) ? TOKEN_D20 : size.token;
    for (int i = 0; i < tray->count; i++) {
        Pose pose = framing->poses[i];
        const SolidFace *face = uppermost(solid_of(tray->kinds[i]), pose.turn);
        bool cube = tray->kinds[i] == SOLID_D6, by_face = cube && !size.token;
        pose.place.y *= framing->scale;
        framing->squared[i] = !cube || size.edge < ample.edge;
        if (framing->squared[i])
            pose.turn = squared(&framing->camera, tray->kinds[i], face, pose.turn);
        else
            pose.turn = slanted(face, pose.turn);
        framing->poses[i] =
            placed_at(&framing->camera, pose, vec_scale(face->centre, by_face ? framing->scale : 0),
                      floor(columns[i]), round(rows[i]) - by_face);
    }
}

static bool shown_as_they_lie(const Tray *tray, double rows_a_unit)
{
    return (tray->count > FEW || all_of_kind(tray, SOLID_D6)) &&
           rows_a_unit * CUBE_EDGE >= NEARLY * ample.edge;
}

Framing framing_of(const Scene *scene, int width, int height)
{
    const Tray *tray = &scene->tray;
    int wall = 1 + height / 30;
    Framing lying = {.felt = {2 * wall, wall, width - 4 * wall, height - 2 * wall}, .scale = 1};
    lying.camera = camera_for(tray, lying.felt);
    for (int i = 0; i < tray->count; i++)
        lying.poses[i] = tray_pose(tray, i);
    double rows_a_unit = lying.camera.focal / vec_length(lying.camera.eye);
    if (scene_rolling(scene) || shown_as_they_lie(tray, rows_a_unit))
        return lying;
    Framing set = lying;
    set_out(&set, tray, rows_a_unit);
    if (!scene->settling)
        return set;
    double left = (double)(scene->settling * scene->settling) / (SETTLE_TICKS * SETTLE_TICKS);
    set.scale = lerp(set.scale, 1, left);
    set.token = TOKEN_NONE;
    for (int i = 0; i < tray->count; i++) {
        Pose *pose = &set.poses[i];
        set.squared[i] = false;
        pose->place = vec_along(pose->place, vec_sub(lying.poses[i].place, pose->place), left);
        pose->turn = quat_slerp(pose->turn, lying.poses[i].turn, left);
    }
    return set;
}

Point framing_foot(const Framing *framing, int die)
{
    Projected seen;
    camera_project(&framing->camera, framing->poses[die].place, &seen);
    double edge = CUBE_EDGE * framing->scale * seen.scale;
    return (Point){seen.column, seen.row + edge / 2};
}

int framing_die_at(const Framing *framing, const Tray *tray, int x, int y)
{
    int found = -1;
    double nearest = 1; /* in the die's radii */
    for (int die = 0; die < tray->count; die++) {
        Projected seen;
        camera_project(&framing->camera, framing->poses[die].place, &seen);
        double away = vec_length(vec3((x - seen.column) / 2, y - seen.row, 0)) /
                      (seen.scale * framing->scale * solid_of(tray->kinds[die])->radius);
        if (away < nearest) {
            nearest = away;
            found = die;
        }
    }
    return found;
}
