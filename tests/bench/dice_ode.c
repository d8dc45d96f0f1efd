/* ODE is given every advantage that a careful user would give it: one world for all throws, no
 * broad phase, and no collision test while the die is too high to touch. It works in metres. */
#include "dice_ode.h"

#include "dice/physics_trials.h"

#include <ode/ode.h>

enum { ITERATIONS = 10, MAX_CONTACTS = 4 };

#define STEP (1.0 / 1920)
#define METRES 0.01 /* in a centimetre */
#define STEEL 7850  /* kg in a cubic metre */

static dWorldID world;
static dJointGroupID joints;
static dBodyID die;
static dGeomID box, ground;

void ode_open(void)
{
    dInitODE();
    world = dWorldCreate();
    dWorldSetGravity(world, 0, -GRAVITY * METRES, 0);
    dWorldSetQuickStepNumIterations(world, ITERATIONS);
    joints = dJointGroupCreate(0);
    die = dBodyCreate(world);
    box = dCreateBox(NULL, 1, 1, 1);
    dGeomSetBody(box, die);
    ground = dCreatePlane(NULL, 0, 1, 0, 0);
}

void ode_close(void)
{
    dGeomDestroy(ground);
    dGeomDestroy(box);
    dJointGroupDestroy(joints);
    dWorldDestroy(world);
    dCloseODE();
}

static void shape(const Solid *cuboid)
{
    double square = 2 * METRES * solid_reach(cuboid, vec3(1, 0, 0));
    double odd = 2 * METRES * solid_reach(cuboid, vec3(0, 1, 0));
    dMass mass;
    dMassSetBox(&mass, STEEL, square, odd, square);
    dBodySetMass(die, &mass);
    dGeomBoxSetLengths(box, square, odd, square);
}

static void launch(Body from)
{
    Vec3 place = vec_scale(from.pose.place, METRES), velocity = vec_scale(from.velocity, METRES);
    Quat turn = from.pose.turn;
    dBodySetPosition(die, place.x, place.y, place.z);
    dBodySetQuaternion(die, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
    dBodySetLinearVel(die, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(die, from.spin.x, from.spin.y, from.spin.z);
}

static void join_contacts(void)
{
    dContact contacts[MAX_CONTACTS] = {0};
    int count = dCollide(box, ground, MAX_CONTACTS, &contacts[0].geom, sizeof *contacts);
    for (int i = 0; i < count; i++) {
        contacts[i].surface = (dSurfaceParameters){.mode = dContactBounce | dContactApprox1,
                                                   .mu = TRIAL_SURFACE.friction,
                                                   .bounce = TRIAL_SURFACE.restitution,
                                                   .bounce_vel = CONTACT_REST_SPEED * METRES};
        dJointAttach(dJointCreateContact(world, joints, &contacts[i]), die, NULL);
    }
}

/* The number that shows, or 0 while the die moves or is not flat. */
static int read_if_slow(const Solid *cuboid)
{
    if (dCalcVectorLength3(dBodyGetLinearVel(die)) >= WORLD_STILL_SPEED * METRES ||
        dCalcVectorLength3(dBodyGetAngularVel(die)) >= WORLD_STILL_SPIN)
        return 0;
    const dReal *turn = dBodyGetQuaternion(die);
    return solid_read(cuboid, (Pose){.turn = {turn[0], turn[1], turn[2], turn[3]}});
}

static int settle(const Solid *cuboid)
{
    int still = 0;
    for (int steps = 0; steps * STEP < TRIAL_TIME_LIMIT; steps++) {
        if (dBodyGetPosition(die)[1] <= cuboid->radius * METRES)
            join_contacts();
        dWorldQuickStep(world, STEP);
        dJointGroupEmpty(joints);
        int number = read_if_slow(cuboid);
        still = number ? still + 1 : 0;
        if (still * STEP >= WORLD_STILL_TIME)
            return number;
    }
    return 0;
}

int ode_throw(const Solid *cuboid, Rng *rng)
{
    shape(cuboid);
    int number = 0;
    while (!number) {
        launch(trial_launch(cuboid, rng));
        number = settle(cuboid);
    }
    return number;
}
