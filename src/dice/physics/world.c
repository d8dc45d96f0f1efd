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
    int pair_count;
    Pair pairs[MAX_PAIRS];        /* that might meet */
    int labels[WORLD_MAX_BODIES]; /* the same for bodies that those pairs link */
} Neighbours;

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

/* The fastest that a pair's gap could close along its axis, if neither is struck, with a little
 * over for what gravity can add in a step. */
static double closing_limit(const Pair *pair)
{
    const Body *a = pair->a, *b = pair->b;
    double closing = vec_dot(vec_sub(a->velocity, b->velocity), pair->axis);
    return (closing > 0 ? closing : 0) + CONTACT_REST_SPEED +
           vec_length(vec_cross(a->spin, pair->axis)) * a->solid->radius +
           vec_length(vec_cross(b->spin, pair->axis)) * b->solid->radius;
}

/* A pair that is this far apart will not touch in that time. */
static double safe_gap(const Pair *pair, double time)
{
    return PAIR_TOUCH + closing_limit(pair) * time;
}

static void find_contacts(const World *world, const Group *group, Contacts *contacts)
{
    contacts->count = 0;
    for (int i = 0; i < group->body_count; i++)
        for (int p = 0; p < world->plane_count; p++)
            plane_touch(&world->planes[p], group->bodies[i], contacts);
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

static bool takes_part(const Body *body, const Contacts *contacts)
{
    for (int i = 0; i < contacts->count; i++)
        if (contacts->list[i].body == body || contacts->list[i].other == body)
            return true;
    return false;
}

/* The velocity is already that at the step's end, which is the one that the contacts allow. */
static void move(Body *body, double step, bool supported)
{
    body->pose.place = vec_along(body->pose.place, body->velocity, step);
    if (!supported)
        body->pose.place.y += GRAVITY * step * step / 2; /* which makes it an exact parabola */
    body_tumble(body, step);
    body->still = supported && slow(body) ? body->still + step : 0;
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
    if (!contacts_resting(&contacts))
        contacts.count = 0;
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
        move(group->bodies[i], step, takes_part(group->bodies[i], &contacts));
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
        for (int i = 0; i < group->pair_count; i++)
            pair_measure(group->pairs[i], safe_gap(group->pairs[i], time));
    }
}

/* Overlaps are undone by sliding, never by lifting or by speed, so no energy is added. */
static void slide(Body *body, Vec3 direction, double distance)
{
    body->pose.place = vec_along(body->pose.place, vec3(direction.x, 0, direction.z), distance);
    body->still = 0;
}

static void keep_inside(const World *world, Body *body)
{
    for (int p = 1; p < world->plane_count; p++) {
        double depth = plane_depth(&world->planes[p], body);
        if (depth > CONTACT_GAP)
            slide(body, world->planes[p].normal, depth);
    }
}

static void keep_apart(Pair *pair)
{
    if (pair->gap >= PAIR_SKIN / 2)
        return;
    double each = (PAIR_SKIN - pair->gap) / 2;
    slide(pair->a, pair->axis, -each);
    slide(pair->b, pair->axis, each);
}

/* Measures a pair, unless even the spheres round them are too far apart to meet in that time. */
static bool might_meet(Body *a, Body *b, double time, Pair *pair)
{
    if (asleep(a) && asleep(b))
        return false;
    Vec3 between = vec_sub(b->pose.place, a->pose.place);
    double range = a->solid->radius + b->solid->radius + PAIR_TOUCH;
    Vec3 later = vec_along(between, vec_sub(b->velocity, a->velocity), time);
    if (vec_dot(between, between) > range * range && vec_dot(later, later) > range * range)
        return false;
    *pair = (Pair){.a = a, .b = b, .axis = vec_unit(between)};
    pair_measure(pair, safe_gap(pair, time));
    return pair->gap < safe_gap(pair, time);
}

static void find_neighbours(World *world, double time, Neighbours *near)
{
    int *labels = near->labels;
    near->pair_count = 0;
    for (int i = 0; i < WORLD_MAX_BODIES; i++)
        labels[i] = i;
    for (int b = 0; b < world->body_count; b++) {
        for (int a = 0; a < b; a++) {
            if (!might_meet(&world->bodies[a], &world->bodies[b], time,
                            &near->pairs[near->pair_count]))
                continue;
            near->pair_count++;
            int merged = labels[b];
            for (int i = 0; i <= b; i++)
                labels[i] = labels[i] == merged ? labels[a] : labels[i];
        }
    }
}

static void gather(Group *group, int label, World *world, Neighbours *near)
{
    group->body_count = group->pair_count = 0;
    for (int i = 0; i < world->body_count; i++)
        if (near->labels[i] == label)
            group->bodies[group->body_count++] = &world->bodies[i];
    for (int i = 0; i < near->pair_count; i++)
        if (near->labels[near->pairs[i].a - world->bodies] == label)
            group->pairs[group->pair_count++] = &near->pairs[i];
}

void world_advance(World *world, double time)
{
    for (int i = 0; i < world->body_count; i++)
        keep_inside(world, &world->bodies[i]);
    Neighbours near;
    find_neighbours(world, time, &near);
    for (int i = 0; i < near.pair_count; i++)
        keep_apart(&near.pairs[i]);
    for (int label = 0; label < world->body_count; label++) {
        Group group;
        gather(&group, label, world, &near);
        advance_group(world, &group, time);
    }
}
