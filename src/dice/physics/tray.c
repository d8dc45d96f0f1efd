#include "ttyarcade/dice/tray.h"

#include "ttyarcade/input.h"
#include "world.h"

enum {
    FRAME_RATE = 4 * TICK_RATE, /* a tick shows one frame, so time passes at a quarter speed */
    SHAKE_TICKS = 10,
    HURRY_TICKS = 90, /* after this a tick shows two frames, so that stragglers do not bore */
    RESTLESS_FRAMES = FRAME_RATE,
    MAX_TICKS = 1000000, /* for saves: hours, where a throw takes seconds */
};

/* Dice are laid out and thrown this far apart and this high, clear of all else however turned. */
#define SPACING 2.9
#define HAND_HEIGHT 1.5
#define MIN_UP 52.0
#define MAX_UP 66.0
#define MAX_ACROSS 30.0
#define MAX_AWAY 15.0
#define MIN_SPIN 25.0
#define MAX_SPIN 50.0
/* A die that is thrown again is sent towards the middle, to arrive in about this long. */
#define RETURN_TIME 0.3
#define HARDEST_KNOCK 100.0

/* Dice grip the cloth, but slip off the walls and each other, so that few end up cocked. */
static const Surface CLOTH = {.restitution = 0.5, .friction = 0.5};
static const Surface SLICK = {.restitution = 0.6, .friction = 0.05};

_Static_assert((int)TRAY_MAX_DICE <= (int)WORLD_MAX_BODIES, "the world must hold every die");

static const Solid *solid_in(const Tray *tray, int die)
{
    return solid_of(tray->kinds[die]);
}

/* In up to three centred rows, to suit a tray that is nearly square. */
static Vec3 slot(const Tray *tray, int die, double height)
{
    int rows = tray->count > 8 ? 3 : tray->count > 2 ? 2 : 1;
    int columns = (tray->count + rows - 1) / rows, row = die / columns;
    int in_row = min_int(columns, tray->count - row * columns);
    return vec3((die % columns - (in_row - 1) / 2.0) * SPACING, height,
                (row - (rows - 1) / 2.0) * SPACING);
}

/* A turn that puts a solid on the face with this number. */
static Quat lying_on(const Solid *solid, int number)
{
    const SolidFace *face = solid->faces;
    while (face->number != number)
        face++;
    Vec3 axis = vec_unit(vec_cross(face->normal, vec3(0, -1, 0)));
    if (vec_length(axis) == 0)
        axis = vec3(1, 0, 0);
    return quat_unit(quat_about(axis, arccos(-face->normal.y)));
}

void tray_lay(Tray *tray, const SolidKind *kinds, int count)
{
    static const double half_widths[TRAY_MAX_DICE + 1] = {3.3, 3.3, 3.8, 4.1, 4.4, 4.8,
                                                          5.2, 5.8, 6.1, 6.4, 6.7};
    Tray laid = {.count = count, .half_width = half_widths[count]};
    laid.half_depth = 0.72 * laid.half_width;
    for (int i = 0; i < count; i++) {
        const Solid *solid = solid_of(kinds[i]);
        Quat askew = quat_about(vec3(0, 1, 0), 0.5); /* so that a cube shows three faces */
        Quat flat = lying_on(solid, (i + 1) % solid->face_count + 1);
        Pose pose = {slot(&laid, i, solid->inradius), quat_mul(askew, flat)};
        laid.kinds[i] = kinds[i];
        laid.dice[i] = (TrayDie){.lay = pose, .pose = pose, .still = WORLD_STILL_TIME};
    }
    *tray = laid;
}

static void toss(TrayDie *die, Rng *rng)
{
    die->velocity.x = rng_real(rng, -MAX_ACROSS, MAX_ACROSS);
    die->velocity.y = rng_real(rng, MIN_UP, MAX_UP);
    die->velocity.z = rng_real(rng, -MAX_AWAY, MAX_AWAY);
    Vec3 axis = rng_direction(rng);
    die->spin = vec_scale(axis, rng_real(rng, MIN_SPIN, MAX_SPIN));
    die->still = 0;
    die->moving = 0;
    die->throws++;
}

/* All that follows depends on the seed alone. A die that always left the hand the same way up would
 * be loaded, however hard it spun: hence the shake. */
static void begin_throw(Tray *tray)
{
    tray->rng = tray->seed;
    tray->ticks = tray->impact_count = 0;
    for (int i = 0; i < tray->count; i++) {
        TrayDie *die = &tray->dice[i];
        die->pose = (Pose){slot(tray, i, HAND_HEIGHT), rng_orientation(&tray->rng)};
        die->throws = 0;
        toss(die, &tray->rng);
    }
}

void tray_throw(Tray *tray, Rng *rng)
{
    if (!tray_at_rest(tray))
        return;
    for (int i = 0; i < tray->count; i++)
        tray->dice[i].lay = tray->dice[i].pose;
    tray->seed = rng_seeded(rng_next(rng));
    begin_throw(tray);
}

static void add_impact(Tray *tray, const Body *body)
{
    tray->impacts[tray->impact_count++ % TRAY_RECENT_IMPACTS] =
        (Impact){body->knock_place, fmin(body->knock_speed / HARDEST_KNOCK, 1), 0};
}

static bool stopped(const TrayDie *die)
{
    return die->still >= WORLD_STILL_TIME;
}

/* Leaning on something, or lying on another die. */
static bool cocked(const Tray *tray, int die)
{
    bool raised = tray->dice[die].pose.place.y > 1.5 * solid_in(tray, die)->inradius;
    return raised || !tray_face(tray, die);
}

static void throw_again(TrayDie *die, Rng *rng)
{
    toss(die, rng);
    die->velocity.x = (die->velocity.x - die->pose.place.x / RETURN_TIME) / 2;
    die->velocity.z = (die->velocity.z - die->pose.place.z / RETURN_TIME) / 2;
}

/* Takes up what the solver did with a die. */
static void follow(Tray *tray, int index, const Body *body)
{
    TrayDie *die = &tray->dice[index];
    if (stopped(die) && body->still == die->still)
        return;
    die->pose = body->pose;
    die->velocity = body->velocity;
    die->spin = body->spin;
    die->still = body->still;
    if (body->knock_speed > 0)
        add_impact(tray, body);
    if (stopped(die) ? cocked(tray, index) : ++die->moving > RESTLESS_FRAMES)
        throw_again(die, &tray->rng);
}

static void advance_frame(Tray *tray)
{
    World world;
    world_init(&world, CLOTH, SLICK);
    world_enclose(&world, tray->half_width, tray->half_depth, SLICK);
    world.body_count = tray->count;
    for (int i = 0; i < tray->count; i++) {
        const TrayDie *die = &tray->dice[i];
        world.bodies[i] = body_new(solid_in(tray, i), die->pose, die->velocity, die->spin);
        world.bodies[i].still = die->still;
    }
    world_advance(&world, 1.0 / FRAME_RATE);
    for (int i = 0; i < tray->count; i++)
        follow(tray, i, &world.bodies[i]);
}

void tray_tick(Tray *tray)
{
    if (tray_at_rest(tray) || ++tray->ticks <= SHAKE_TICKS)
        return;
    for (int i = 0; i < min_int(tray->impact_count, TRAY_RECENT_IMPACTS); i++)
        tray->impacts[i].age++;
    advance_frame(tray);
    if (tray->ticks > HURRY_TICKS)
        advance_frame(tray);
}

void tray_finish(Tray *tray)
{
    while (!tray_at_rest(tray))
        tray_tick(tray);
}

bool tray_at_rest(const Tray *tray)
{
    for (int i = 0; i < tray->count; i++)
        if (!stopped(&tray->dice[i]))
            return false;
    return true;
}

Pose tray_pose(const Tray *tray, int die)
{
    Pose from = tray->dice[die].lay, to = tray->dice[die].pose;
    if (tray->ticks >= SHAKE_TICKS || tray_at_rest(tray))
        return to;
    double share = (tray->ticks + 1.0) / (SHAKE_TICKS + 1);
    return (Pose){vec_along(from.place, vec_sub(to.place, from.place), share),
                  quat_slerp(from.turn, to.turn, share)};
}

int tray_face(const Tray *tray, int die)
{
    return solid_read(solid_in(tray, die), tray->dice[die].pose);
}

const Impact *tray_impact(const Tray *tray, int back)
{
    if (back >= min_int(tray->impact_count, TRAY_RECENT_IMPACTS))
        return NULL;
    return &tray->impacts[(tray->impact_count - 1 - back) % TRAY_RECENT_IMPACTS];
}

/* Plays a throw again as far as it had got. If a retuned solver ends it sooner, it starts over. */
static void replay(Tray *tray, Rng seed, int ticks)
{
    tray->seed = seed;
    begin_throw(tray);
    while (tray->ticks < ticks && !tray_at_rest(tray))
        tray_tick(tray);
    if (tray_at_rest(tray))
        begin_throw(tray);
}

/* A save holds where the dice last lay, and the seed of any throw since. It holds no motion, so
 * none can describe a state that the solver could not reach. */
void tray_fields(Tray *tray, Fields *fields)
{
    Tray saved = *tray;
    bool rolling = !tray_at_rest(tray);
    field_int(fields, "count", &saved.count, 0, TRAY_MAX_DICE);
    field_bool(fields, "rolling", &rolling);
    if (rolling) {
        field_rng(fields, "seed", &saved.seed);
        field_int(fields, "ticks", &saved.ticks, 0, MAX_TICKS);
    }
    for (int i = 0; i < saved.count; i++) {
        Pose *lay = &saved.dice[i].lay;
        *lay = rolling ? *lay : saved.dice[i].pose;
        fields_enter(fields, "die", i);
        saved.kinds[i] = field_enum(fields, "kind", saved.kinds[i], solid_names);
        field_vec(fields, "place", &lay->place, 20);
        field_quat(fields, "turn", &lay->turn);
        fields_leave(fields);
    }
    if (!fields_loaded(fields))
        return;
    tray_lay(tray, saved.kinds, saved.count);
    for (int i = 0; i < tray->count; i++) {
        tray->dice[i].lay = tray->dice[i].pose = saved.dice[i].lay;
        fields_require(fields, tray_face(tray, i), "a die does not lie flat");
    }
    if (rolling)
        replay(tray, saved.seed, saved.ticks);
}
