#include "contact.h"

enum { MAX_BOUNCES = 12, MAX_SWEEPS = 12 };

/* Sweeps stop when none changes the velocity at any contact by this much. */
#define SETTLED_SPEED 0.1

void contacts_add(Contacts *contacts, const Contact *contact)
{
    int at = contacts->count;
    for (; at > 0 && contacts->list[at - 1].gap > contact->gap; at--)
        if (at < CONTACTS_MAX)
            contacts->list[at] = contacts->list[at - 1];
    if (at < CONTACTS_MAX)
        contacts->list[at] = *contact;
    contacts->count = min_int(contacts->count + 1, CONTACTS_MAX);
}

/* The next three are body.h's, for the two sides of a contact together. */
static inline Vec3 velocity_at(const Contact *contact)
{
    Vec3 own = body_velocity_at(contact->body, contact->arm);
    if (!contact->other)
        return own;
    return vec_sub(own, body_velocity_at(contact->other, contact->other_arm));
}

static inline Vec3 response(const Contact *contact, Vec3 impulse)
{
    Vec3 own = body_response(contact->body, contact->arm, impulse);
    if (!contact->other)
        return own;
    return vec_add(own, body_response(contact->other, contact->other_arm, impulse));
}

static inline void push(const Contact *contact, Vec3 impulse)
{
    body_push(contact->body, contact->arm, impulse);
    if (contact->other)
        body_push(contact->other, contact->other_arm, vec_scale(impulse, -1));
}

static double closing_speed(const Contact *contact)
{
    return -vec_dot(velocity_at(contact), contact->normal);
}

/* The impulse that would stop the contact dead: three linear equations, by Cramer's rule. */
static Vec3 sticking_impulse(const Contact *contact)
{
    Vec3 x = response(contact, vec3(1, 0, 0));
    Vec3 y = response(contact, vec3(0, 1, 0));
    Vec3 z = response(contact, vec3(0, 0, 1));
    Vec3 velocity = velocity_at(contact), yz = vec_cross(y, z);
    Vec3 scaled = vec3(vec_dot(velocity, yz), vec_dot(velocity, vec_cross(z, x)),
                       vec_dot(velocity, vec_cross(x, y)));
    return vec_scale(scaled, -1 / vec_dot(x, yz));
}

/* Chatterjee and Ruina's law (1998): a bounce without friction, plus as much as friction allows of
 * the grip that would stop the slipping. The plainer law, which fixes the speed of the rebound
 * whatever friction does, can create energy; this one cannot. */
static void bounce(const Contact *contact, double speed)
{
    Vec3 normal = contact->normal;
    double stop = speed / vec_dot(normal, response(contact, normal));
    double rebound = (1 + contact->surface.restitution) * stop;

    Vec3 grip = vec_along(sticking_impulse(contact), normal, -stop);
    double pressing = vec_dot(grip, normal);
    double sideways = vec_length(vec_along(grip, normal, -pressing));
    double wanted = sideways - contact->surface.friction * pressing;
    double allowed = contact->surface.friction * rebound;
    double share = wanted > allowed ? allowed / wanted : 1;
    push(contact, vec_along(vec_scale(normal, rebound), grip, share));
}

static void note_knock(const Contact *contact, double speed)
{
    Body *body = contact->body;
    if (speed > body->knock_speed) {
        body->knock_speed = speed;
        body->knock_place = vec_add(body->pose.place, contact->arm);
    }
}

/* One at a time, hardest first: a bounce at one corner may drive another in. */
void contacts_bounce(const Contacts *contacts)
{
    for (int bounces = 0; bounces < MAX_BOUNCES; bounces++) {
        const Contact *hardest = NULL;
        double most = CONTACT_REST_SPEED;
        for (int i = 0; i < contacts->count; i++) {
            double speed = closing_speed(&contacts->list[i]);
            if (speed > most) {
                most = speed;
                hardest = &contacts->list[i];
            }
        }
        if (!hardest)
            return;
        bounce(hardest, most);
        note_knock(hardest, most);
    }
}

bool contacts_resting(const Contacts *contacts)
{
    for (int i = 0; i < contacts->count; i++)
        if (closing_speed(&contacts->list[i]) > -CONTACT_REST_SPEED)
            return true;
    return false;
}

/* A resting contact's working, during one step. */
typedef struct {
    Vec3 unsupported;       /* the velocity before any impulse */
    double closing_allowed; /* the speed that would just close the gap */
    Vec3 normal_response;
    double normal_mass, sliding_mass; /* the impulse for each unit of speed */
    double pressure;                  /* the impulses so far: along the normal... */
    Vec3 friction;                    /* ...and across it */
} Support;

static Support support_new(const Contact *contact, double step)
{
    Support support = {.unsupported = velocity_at(contact),
                       .closing_allowed = contact->gap > 0 ? contact->gap / step : 0,
                       .normal_response = response(contact, contact->normal)};
    double normal = vec_dot(support.normal_response, contact->normal);
    double all = response(contact, vec3(1, 0, 0)).x + response(contact, vec3(0, 1, 0)).y +
                 response(contact, vec3(0, 0, 1)).z;
    support.normal_mass = 1 / normal;
    /* One mean for all directions, so that friction ends up exactly against the slip. */
    support.sliding_mass = 2 / (all - normal);
    return support;
}

/* Corrects one contact as if it were the only one, and returns whether it was right already.
 * It is the totals that are limited, so a later sweep can take back what an earlier one overdid. */
static bool relax(const Contact *contact, Support *support)
{
    Vec3 normal = contact->normal, velocity = velocity_at(contact);
    double excess = -vec_dot(velocity, normal) - support->closing_allowed;
    double more = excess * support->normal_mass;
    if (more < -support->pressure)
        more = -support->pressure; /* a contact cannot pull */
    support->pressure += more;

    velocity = vec_along(velocity, support->normal_response, more);
    Vec3 slip = vec_along(velocity, normal, -vec_dot(velocity, normal));
    Vec3 friction = vec_along(support->friction, slip, -support->sliding_mass);
    double limit = contact->surface.friction * support->pressure;
    if (vec_dot(friction, friction) > limit * limit)
        friction = vec_scale(friction, limit / vec_length(friction));

    Vec3 change = vec_along(vec_sub(friction, support->friction), normal, more);
    support->friction = friction;
    push(contact, change);
    double negligible = SETTLED_SPEED * support->normal_mass;
    return vec_dot(change, change) < negligible * negligible;
}

static Vec3 total_impulse(const Contact *contact, const Support *support)
{
    return vec_along(support->friction, contact->normal, support->pressure);
}

/* A floor does no work on a die, but sweeps that stop short of the exact answer can do a little.
 * Taking back the share of every impulse that does it is what keeps energy from ever growing. */
static void undo_work(const Contact *list, const Support *supports, int count)
{
    double work = 0, work_before = 0;
    for (int i = 0; i < count; i++) {
        Vec3 impulse = total_impulse(&list[i], &supports[i]);
        work += vec_dot(impulse, velocity_at(&list[i]));
        work_before += vec_dot(impulse, supports[i].unsupported);
    }
    if (work <= 0)
        return;
    double share = work_before < 0 ? work / (work - work_before) : 1;
    for (int i = 0; i < count; i++)
        push(&list[i], vec_scale(total_impulse(&list[i], &supports[i]), -share));
}

/* Projected Gauss-Seidel: correct each contact in turn, until all agree. */
void contacts_support(const Contacts *contacts, double step)
{
    Support supports[CONTACTS_MAX];
    int count = contacts->count;
    for (int i = 0; i < count; i++)
        supports[i] = support_new(&contacts->list[i], step);
    bool settled = false;
    for (int sweep = 0; sweep < MAX_SWEEPS && !settled; sweep++) {
        settled = true;
        for (int i = 0; i < count; i++)
            if (!relax(&contacts->list[i], &supports[i]))
                settled = false;
    }
    undo_work(contacts->list, supports, count);
}
