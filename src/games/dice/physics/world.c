/* Time goes from one event to the next, not by a fixed step. Bodies that might meet form a group,
 * and each group takes its own steps, so that one die's clatter does not slow the others. */
#include "world.h"

#include "pair.h"

enum { MAX_PAIRS = WORLD_MAX_BODIES * (WORLD_MAX_BODIES - 1) / 2 };

/* Keeps time moving whatever happens. */
#define MIN_STEP 1e-5
/* How far two bodies that touch may move against each other in a step. */
#define PAIR_CREEP 0.05

typedef struct {
    int body_count, pair_count;
    Body *bodies[WORLD_MAX_BODIES];
    Pair *pairs[MAX_PAIRS];
} Group;

void world_init(World *world, Surface floor, Surface between)
{
    world->body_count = 0;
    world->plane_count = 1;
    world->planes[0] = (Plane){{0, 1, 0}, 0, floor};
    world->between = between;
}

void world_enclose(World *world, double half_width, double half_depth, Surface walls)
{
    for (int side = -1; side <= 1; side += 2) {
        world->planes[world->plane_count++] = (Plane){{side, 0, 0}, half_width, walls};
        world->planes[world->plane_count++] = (Plane){{0, 0, side}, half_depth, walls};
    }
}

static bool asleep(const Body *body)
{
    return body->still >= WORLD_STILL_TIME;
}

static bool slow(const Body *body)
{
    return vec_dot(body->velocity, body->velocity) < WORLD_STILL_SPEED * WORLD_STILL_SPEED &&
           vec_dot(body->spin, body->spin) < WORLD_STILL_SPIN * WORLD_STILL_SPIN;
}

/* The fastest that a pair's gap could close along its axis, if neither is struck. */
static double closing_limit(const Pair *pair)
{
    const Body *a = pair->a, *b = pair->b;
    double closing = vec_dot(vec_sub(a->velocity, b->velocity), pair->axis);
    return (closing > 0 ? closing : 0) + CONTACT_REST_SPEED +
           vec_length(vec_cross(a->spin, pair->axis)) * a->solid->radius +
           vec_length(vec_cross(b->spin, pair->axis)) * b->solid->radius;
}

static void find_contacts(const World *world, const Group *group, Contacts *contacts)
{
    contacts->count = 0;
    for (int i = 0; i < group->body_count; i++) {
        group->bodies[i]->supported = false;
        for (int p = 0; p < world->plane_count; p++)
            plane_touch(&world->planes[p], group->bodies[i], contacts);
    }
    for (int i = 0; i < group->pair_count; i++)
        pair_touch(group->pairs[i], world->between, contacts);
}

/* As long as possible without passing an impact. */
static double choose_step(const World *world, const Group *group, double step)
{
    for (int i = 0; i < group->pair_count; i++) {
        const Pair *pair = group->pairs[i];
        step = fmin(step, fmax(pair->gap - PAIR_SKIN, PAIR_CREEP) / closing_limit(pair));
    }
    for (int i = 0; i < group->body_count; i++)
        for (int p = 0; p < world->plane_count; p++)
            step = plane_limit_step(&world->planes[p], group->bodies[i], step);
    return step > MIN_STEP ? step : MIN_STEP;
}

/* The velocity is already that at the step's end. */
static void move(Body *body, double step)
{
    body->pose.place = vec_along(body->pose.place, body->velocity, step);
    if (!body->supported)
        body->pose.place.y += GRAVITY * step * step / 2; /* which makes it an exact parabola */
    body_tumble(body, step);
    body->still = body->supported && slow(body) ? body->still + step : 0;
}

/* A slow body with a face on the floor, and nothing near, cannot do anything but stay there. */
static bool lies_alone(const Group *group, const Contacts *contacts)
{
    if (group->body_count > 1 || !slow(group->bodies[0]))
        return false;
    int on_floor = 0;
    for (int i = 0; i < contacts->count; i++)
        on_floor += contacts->list[i].normal.y > 0;
    return on_floor >= 3;
}

/* Returns the time that the step took. */
static double take_step(const World *world, const Group *group, double limit)
{
    Contacts contacts;
    find_contacts(world, group, &contacts);
    contacts_bounce(&contacts);
    contacts_keep_resting(&contacts);
    if (lies_alone(group, &contacts)) {
        group->bodies[0]->still = WORLD_STILL_TIME;
        return limit;
    }
    if (contacts.count > 0 && limit > CONTACT_STEP)
        limit = CONTACT_STEP;
    double step = choose_step(world, group, limit);
    for (int i = 0; i < group->body_count; i++)
        group->bodies[i]->velocity.y -= GRAVITY * step;
    contacts_support(&contacts, step);
    for (int i = 0; i < group->body_count; i++)
        move(group->bodies[i], step);
    return step;
}

static bool all_asleep(const Group *group)
{
    for (int i = 0; i < group->body_count; i++)
        if (!asleep(group->bodies[i]))
            return false;
    return true;
}

static void advance_group(const World *world, const Group *group, double time)
{
    while (!all_asleep(group)) {
        time -= take_step(world, group, time);
        if (time < MIN_STEP)
            return;
        for (int i = 0; i < group->pair_count; i++) {
            Pair *pair = group->pairs[i];
            pair_measure(pair, PAIR_SKIN + CONTACT_GAP + closing_limit(pair) * time);
        }
    }
}

/* Overlaps are undone by sliding, never by lifting or by speed, so no energy is added. */
static void slide(Body *body, Vec3 direction, double distance)
{
    body->pose.place = vec_along(body->pose.place, vec3(direction.x, 0, direction.z), distance);
}

static void keep_inside(const World *world, Body *body)
{
    for (int p = 1; p < world->plane_count; p++) {
        const Plane *wall = &world->planes[p];
        if (vec_dot(wall->normal, body->pose.place) + wall->distance < body->solid->radius)
            slide(body, wall->normal, fmax(0, -plane_gap(wall, body)));
    }
}

static void keep_apart(Pair *pair)
{
    if (pair->gap >= PAIR_SKIN / 2)
        return;
    double each = (PAIR_SKIN - pair->gap) / 2;
    slide(pair->a, pair->axis, -each);
    slide(pair->b, pair->axis, each);
    pair->a->still = pair->b->still = 0;
}

/* Measures a pair, unless even the spheres round them are too far apart to meet in that time. */
static bool might_meet(Pair *pair, double time)
{
    const Body *a = pair->a, *b = pair->b;
    if (asleep(a) && asleep(b))
        return false;
    Vec3 between = vec_sub(b->pose.place, a->pose.place);
    double range = a->solid->radius + b->solid->radius + PAIR_SKIN + CONTACT_GAP;
    Vec3 later = vec_along(between, vec_sub(b->velocity, a->velocity), time);
    if (vec_dot(between, between) > range * range && vec_dot(later, later) > range * range)
        return false;
    pair->axis = vec_unit(between);
    pair_measure(pair, PAIR_SKIN + CONTACT_GAP + closing_limit(pair) * time);
    return pair->gap < PAIR_SKIN + CONTACT_GAP + closing_limit(pair) * time;
}

/* Lists the pairs that might meet, and gives the bodies that they link the same label. */
static int find_pairs(World *world, double time, Pair *pairs, int *labels)
{
    int count = 0;
    for (int b = 0; b < world->body_count; b++) {
        labels[b] = b;
        for (int a = 0; a < b; a++) {
            Pair pair = {.a = &world->bodies[a], .b = &world->bodies[b]};
            if (!might_meet(&pair, time))
                continue;
            pairs[count++] = pair;
            int merged = labels[b];
            for (int i = 0; i <= b; i++)
                labels[i] = labels[i] == merged ? labels[a] : labels[i];
        }
    }
    return count;
}

void world_advance(World *world, double time)
{
    Pair pairs[MAX_PAIRS];
    int labels[WORLD_MAX_BODIES] = {0};
    int pair_count = find_pairs(world, time, pairs, labels);
    for (int i = 0; i < pair_count; i++)
        keep_apart(&pairs[i]);

    for (int label = 0; label < world->body_count; label++) {
        Group group;
        group.body_count = group.pair_count = 0;
        for (int i = 0; i < world->body_count; i++) {
            if (labels[i] == label) {
                keep_inside(world, &world->bodies[i]);
                group.bodies[group.body_count++] = &world->bodies[i];
            }
        }
        for (int i = 0; i < pair_count; i++)
            if (labels[pairs[i].a - world->bodies] == label)
                group.pairs[group.pair_count++] = &pairs[i];
        advance_group(world, &group, time);
    }
}
