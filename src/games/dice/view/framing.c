/* The camera never moves: one that did would send the felt again each frame, and make the dice look
 * as if they hung in the air.
 *
 * Dice that lie anyhow, in a heap, are too few cells to read. So as they settle, each slides clear
 * of the others and turns until its result faces the eye. It stays as near its place as that
 * allows, or goes to its lane. */
#include "framing.h"

#include "cube.h"
#include "spacing.h"
#include "token.h"

#define PITCH (55 * DEGREE)
#define DISTANCE 40.0   /* in half widths of the tray */
#define MOST_GROWTH 1.6 /* of a die, as it settles */

enum { CROWDED_ROWS = 6 };

typedef struct {
    double edge;       /* the rows that the edge of a cube spans */
    int width, height; /* the cells that a die and its caption then need */
} DieSize;

/* A die in a corner, and the top of one against the far wall, are still over the felt. */
static Camera camera_for(const Tray *tray, DiceArea felt)
{
    Vec3 eye = vec_scale(vec3(0, sine(PITCH), cosine(PITCH)), DISTANCE * tray->half_width);
    Camera camera = camera_look(eye, vec3(0, 0, 0), 1, 0, 0);
    double right = sketch_point(&camera, vec3(tray->half_width, 0, tray->half_depth)).x;
    double top = sketch_point(&camera, vec3(0, CUBE_EDGE, -tray->half_depth)).y;
    double bottom = sketch_point(&camera, vec3(0, 0, tray->half_depth)).y;
    camera.focal = fmin(felt.width / (2 * right), felt.height / (bottom - top));
    camera.column = felt.x + (felt.width - 1) / 2.0;
    camera.row = felt.y + felt.height - 0.5 - camera.focal * bottom;
    camera.row -= (felt.height - camera.focal * (bottom - top)) / 4;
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

/* The least turn about the vertical that stands the top face upright. A d10's kite has one right
 * way; a regular face has as many as corners. */
static double turn_to_upright(SolidKind kind, const SolidFace *face, Quat turn)
{
    const Vec3 *vertices = solid_of(kind)->vertices;
    Vec3 up = {0, 0, 0};
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 out = vec_sub(vertices[face->corners[i]], face->centre);
        up = vec_length(out) > vec_length(up) ? out : up;
    }
    up = quat_rotate(turn, up);
    int ways = kind == SOLID_D10 ? 1 : face->corner_count;
    return angle_wrap(ways * arctan2(up.x, -up.z)) / ways;
}

static Quat squared(const Camera *camera, SolidKind kind, const SolidFace *face, Quat turn)
{
    /* How far each is tipped back and to the left, so that some of its sides show. */
    static const double back[SOLID_KINDS] = {[SOLID_D10] = 0.3};
    static const double left[SOLID_KINDS] = {[SOLID_D4] = 0.6};
    const Vec3 up = {0, 1, 0};
    Vec3 normal = quat_rotate(turn, face->normal);
    if (kind == SOLID_D4) /* it has a corner on top, and is read from a side */
        turn = quat_mul(quat_about(vec_unit(vec_cross(normal, up)), arccos(normal.y)), turn);
    turn = quat_mul(quat_about(up, turn_to_upright(kind, face, turn)), turn);
    turn = quat_mul(quat_about(camera->right, PI / 2 - PITCH - back[kind]), turn);
    return quat_mul(quat_about(camera->up, -left[kind]), turn);
}

/* On the line of sight through a cell, at that height. */
static Vec3 place_seen_at(const Camera *camera, double column, double row, double height)
{
    Vec3 ray = camera_ray(camera, column, row);
    return vec_along(camera->eye, ray, (height - camera->eye.y) / ray.y);
}

static bool all_fit(DieSize size, int count, DiceArea felt, bool lanes)
{
    int columns = felt.width / size.width, bands = felt.height / size.height;
    return lanes ? columns >= FRAMING_LANES || (columns > FRAMING_LANES / 2 && bands > 1)
                 : columns * bands >= count;
}

/* The largest at which all the dice fit. The last has no row for a caption. */
static DieSize size_for(int count, DiceArea felt, double largest, bool lanes)
{
    static const DieSize small[] = {
        {TOKEN_ROOMY, 17, 9}, {TOKEN_ROOMY, 14, 7}, {4, 12, 7}, {4, 12, CROWDED_ROWS}};
    for (int edge = (int)largest; edge >= CUBE_LARGE; edge--) {
        DieSize size = {edge, 3 * edge + 3, 7 * edge / 4 + 2};
        if (all_fit(size, count, felt, lanes))
            return size;
    }
    int i = 0;
    while (i + 1 < COUNT(small) && !all_fit(small[i], count, felt, lanes))
        i++;
    return small[i];
}

/* In reading order: one row if there is room, or else three over two. */
static void line_up(double *columns, double *rows, const int *lanes, int count, DiceArea felt,
                    DieSize size)
{
    int first_row =
        felt.width / size.width >= FRAMING_LANES ? FRAMING_LANES : FRAMING_LANES / 2 + 1;
    double pitch = fmin((felt.width - size.width) / (first_row - 1.0), size.width + 4);
    double swing = first_row < FRAMING_LANES ? fmin(felt.height - size.height, size.height) / 2 : 0;
    for (int i = 0; i < count; i++) {
        bool below = lanes[i] >= first_row;
        double middle = ((below ? first_row + FRAMING_LANES : first_row) - 1) / 2.0;
        columns[i] = felt.x + (felt.width - 1) / 2.0 + (lanes[i] - middle) * pitch;
        rows[i] = felt.y + (felt.height - 1) / 2.0 + (below ? swing : -swing);
    }
}

static Framing set_out(const Framing *lying, const Tray *tray, DiceArea felt, const int *lanes)
{
    Framing set = *lying;
    DieSize size =
        size_for(tray->count, felt, lanes ? felt.height : lying->edge * MOST_GROWTH, lanes);
    double columns[TRAY_MAX_DICE], rows[TRAY_MAX_DICE];
    for (int i = 0; i < tray->count; i++) {
        Point at = sketch_point(&set.camera, set.poses[i].place);
        columns[i] = at.x;
        rows[i] = at.y;
    }
    if (lanes)
        line_up(columns, rows, lanes, tray->count, felt, size);
    else
        set_apart(columns, rows, tray->count, felt, size.width, size.height);
    set.edge = size.edge;
    set.crowded = size.height <= CROWDED_ROWS;
    for (int i = 0; i < tray->count; i++) {
        Pose *pose = &set.poses[i];
        const SolidFace *face = uppermost(solid_of(tray->kinds[i]), pose->turn);
        pose->turn = squared(&set.camera, tray->kinds[i], face, pose->turn);
        pose->place = place_seen_at(&set.camera, floor(columns[i] + 0.6), floor(rows[i] + 0.6),
                                    pose->place.y);
    }
    return set;
}

Framing framing_of(const Scene *scene, DiceArea felt, const int *lanes)
{
    const Tray *tray = &scene->tray;
    Framing lying = {.camera = camera_for(tray, felt)};
    lying.edge = CUBE_EDGE * lying.camera.focal / vec_length(lying.camera.eye);
    for (int i = 0; i < tray->count; i++)
        lying.poses[i] = tray_pose(tray, i);
    if (scene_rolling(scene) || !tray->count)
        return lying;
    Framing set = set_out(&lying, tray, felt, lanes);
    double time = (double)scene->settling / SETTLE_TICKS, left = time * time * (3 - 2 * time);
    set.edge = lerp(set.edge, lying.edge, left);
    for (int i = 0; scene->settling && i < tray->count; i++) {
        Pose *pose = &set.poses[i];
        pose->place = vec_along(pose->place, vec_sub(lying.poses[i].place, pose->place), left);
        pose->turn = quat_slerp(pose->turn, lying.poses[i].turn, left);
    }
    return set;
}

int framing_die_at(const Framing *framing, int count, int x, int y)
{
    int found = -1;
    double nearest = framing->edge + 0.5; /* rows, which take in its caption */
    for (int die = 0; die < count; die++) {
        Point at = sketch_point(&framing->camera, framing->poses[die].place);
        double away = vec_length(vec3((x - at.x) / 2, y - at.y, 0));
        if (away < nearest) {
            nearest = away;
            found = die;
        }
    }
    return found;
}
