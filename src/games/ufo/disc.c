#include "disc.h"

#define TRAP_HEIGHT 1.0
#define WEAVE_REACH 12.0 /* the mothership swings this far to each side */
#define WEAVE_RATE 1.1   /* radians a second */
#define SAVED_VECTOR_MAX 1e6

const Camera ufo_camera = {.eye = {0, 6, 0},
                           .right = {1, 0, 0},
                           .up = {0, 1, 0},
                           .forward = {0, 0, -1},
                           .focal = 32,
                           .column = (FIELD_WIDTH - 1) / 2.0,
                           .row = HORIZON_ROW};

const char *const ufo_colour_names[] = {"green", "red", "magenta", NULL};

Vec3 ufo_launch_velocity(double speed, double elevation, double heading)
{
    double level = speed * cosine(elevation * DEGREE);
    return vec3(level * sine(heading * DEGREE), speed * sine(elevation * DEGREE),
                -level * cosine(heading * DEGREE));
}

Vec3 ufo_trap(double across)
{
    return vec3(across * TRAP_REACH, TRAP_HEIGHT, -TRAP_DEPTH);
}

Vec3 ufo_disc_place(const Disc *disc, int age)
{
    double time = age * TICK_SECONDS;
    Vec3 place = vec_along(disc->origin, vec_along(disc->velocity, disc->pull, time / 2), time);
    if (disc->role == ROLE_MOTHERSHIP)
        place.x += WEAVE_REACH * sine(WEAVE_RATE * time);
    return place;
}

static Spot spot_at(Vec3 place, double size)
{
    Projected seen;
    camera_project(&ufo_camera, place, &seen);
    int width = nearest_int(size * TRAP_DEPTH * seen.scale / ufo_camera.focal);
    width = clamp_int(width, NARROWEST, WIDEST);
    int left = nearest_int(seen.column - (width - 1) / 2.0), row = nearest_int(seen.row);
    return (Spot){left + width / 2, row, {left, left + width - 1, row, row}, seen.depth};
}

Spot ufo_disc_spot(const Disc *disc, int age)
{
    Spot spot = spot_at(ufo_disc_place(disc, age), disc->size);
    if (disc->role == ROLE_MOTHERSHIP) {
        spot.box.top--;
        spot.box.bottom++;
    }
    return spot;
}

Spot ufo_disc_shadow(const Disc *disc)
{
    Vec3 place = ufo_disc_place(disc, disc->age);
    return spot_at(vec3(place.x, 0, place.z), disc->size);
}

/* A disc is shown whole or not at all, so that it always has both of its ends. */
static bool in_view(const Disc *disc, int age)
{
    Spot spot = ufo_disc_spot(disc, age);
    return ufo_disc_place(disc, age).y > 0 && spot.box.left >= 0 && spot.box.right < FIELD_WIDTH &&
           spot.y >= 0;
}

void ufo_disc_launch(Disc *disc, Vec3 origin, Vec3 velocity, Vec3 pull, int delay)
{
    disc->origin = origin;
    disc->velocity = velocity;
    disc->pull = pull;
    disc->age = -delay;
    disc->life = 0;
    while (disc->life < FLIGHT_MAX && in_view(disc, disc->life))
        disc->life++;
}

bool ufo_disc_shown(const Disc *disc, int ago)
{
    return disc->in_use && disc->age >= ago && disc->age - ago < disc->life;
}

void ufo_disc_fields(Disc *disc, Fields *fields)
{
    static const char *const roles[] = {"plain",  "splitter",   "armoured",
                                        "friend", "mothership", NULL};
    disc->colour = field_enum(fields, "colour", disc->colour, ufo_colour_names);
    disc->role = field_enum(fields, "role", disc->role, roles);
    field_int(fields, "armour", &disc->armour, 0, HITS_MAX);
    field_int(fields, "points", &disc->points, 0, POINTS_MAX);
    field_real(fields, "size", &disc->size, 0, WIDEST);
    field_vec(fields, "origin", &disc->origin, SAVED_VECTOR_MAX);
    field_vec(fields, "velocity", &disc->velocity, SAVED_VECTOR_MAX);
    field_vec(fields, "pull", &disc->pull, SAVED_VECTOR_MAX);
    field_int(fields, "life", &disc->life, 0, FLIGHT_MAX);
    field_int(fields, "age", &disc->age, -FLIGHT_MAX, disc->life + LAG_MAX);
}
