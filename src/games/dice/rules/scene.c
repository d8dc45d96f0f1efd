#include "scene.h"

#include <string.h>

enum { IMPACTS_WRAP = 1000000 };

bool scene_holds(const Scene *scene, const Handful *handful)
{
    size_t count = (size_t)handful->count;
    return scene->tray.count == handful->count &&
           !memcmp(scene->tray.kinds, handful->kinds, count * sizeof *handful->kinds);
}

static void take_up(Scene *scene, const Handful *handful)
{
    memcpy(scene->markings, handful->markings, sizeof scene->markings);
    scene->settling = scene->cheering = 0;
}

void scene_lay(Scene *scene, const Handful *handful)
{
    tray_lay(&scene->tray, handful->kinds, handful->count);
    take_up(scene, handful);
}

void scene_turn_up(Scene *scene, int die, int number)
{
    const Solid *solid = solid_of(scene->tray.kinds[die]);
    Pose *pose = &scene->tray.dice[die].pose;
    for (int i = 0; i < solid->face_count && tray_face(&scene->tray, die) != number; i++) {
        Vec3 normal = solid->faces[i].normal;
        Vec3 axis =
            fabs(normal.y) > 0.999 ? vec3(1, 0, 0) : vec_unit(vec_cross(normal, vec3(0, -1, 0)));
        pose->turn = quat_about(axis, arccos(clamp(-normal.y, -1, 1)));
    }
}

void scene_throw(Scene *scene, const Handful *handful, Rng *rng)
{
    if (!scene_holds(scene, handful))
        tray_lay(&scene->tray, handful->kinds, handful->count);
    take_up(scene, handful);
    tray_throw(&scene->tray, rng);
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
        scene->settling -= scene->settling > 0;
        scene->cheering -= scene->cheering > 0;
        return false;
    }
    advance(scene, tray_tick);
    if (!scene_rolling(scene))
        scene->settling = SETTLE_TICKS;
    return !scene_rolling(scene);
}

bool scene_hurry(Scene *scene, int speed)
{
    bool landed = scene_tick(scene);
    while (--speed > 0 && scene_rolling(scene))
        landed = scene_tick(scene);
    return landed;
}

void scene_skip(Scene *scene)
{
    advance(scene, tray_finish);
    scene->settling = 0;
}

void scene_status(const Scene *scene, Status *status)
{
    status->wait = scene_rolling(scene) || scene->settling || scene->cheering ? FRAME_TICKS : 0;
    status->bells = scene->impacts;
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
    field_int(fields, "impacts", &scene->impacts, 0, IMPACTS_WRAP - 1);
    if (fields_since(fields, 2)) {
        field_int(fields, "settling", &scene->settling, 0, SETTLE_TICKS);
        field_int(fields, "cheering", &scene->cheering, 0, CHEER_TICKS);
    }
}

void tray_read_loose(const Tray *tray, int held, int *dice)
{
    for (int die = 0, solid = 0; solid < tray->count; die++)
        if (!(held >> die & 1))
            dice[die] = tray_face(tray, solid++);
}

void stir_in_luck(Rng *rng, const Move *move)
{
    if (move->luck)
        *rng = rng_seeded(rng_next(rng) ^ move->luck);
}
