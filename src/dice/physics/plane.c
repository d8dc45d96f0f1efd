/* Turning the plane into the body's axes is cheaper than turning each corner into the world's. */
#include "plane.h"

static double centre_height(const Plane *plane, const Body *body)
{
    return vec_dot(plane->normal, body->pose.place) + plane->distance;
}

double plane_depth(const Plane *plane, const Body *body)
{
    double height = centre_height(plane, body);
    if (height >= body->solid->radius)
        return 0;
    return fmax(0, body_reach(body, vec_scale(plane->normal, -1)) - height);
}

void plane_touch(const Plane *plane, Body *body, Contacts *contacts)
{
    const Solid *solid = body->solid;
    double height = centre_height(plane, body);
    if (height - solid->radius >= CONTACT_GAP)
        return;
    Vec3 up = body_local(body, plane->normal);
    for (int i = 0; i < solid->vertex_count; i++) {
        double gap = height + vec_dot(up, solid->vertices[i]);
        if (gap < CONTACT_GAP)
            contacts_add(contacts,
                         &(Contact){.body = body,
                                    .arm = quat_rotate(body->pose.turn, solid->vertices[i]),
                                    .normal = plane->normal,
                                    .gap = gap,
                                    .surface = plane->surface});
    }
}

/* When something that rises at a speed, and is pulled down, closes a gap; or `limit` if sooner. */
static inline double fall_time(double gap, double speed, double pull, double limit)
{
    if (gap + (speed - pull * limit / 2) * limit >= 0)
        return limit;
    double root = sqrt(speed * speed + 2 * pull * gap);
    return speed > 0 ? (root + speed) / pull : 2 * gap / (root - speed);
}

/* Supposes that every corner is pulled down as hard as any could be. The guess is always early, but
 * its error shrinks with its square, so two or three steps arrive at an impact. */
static double corners_time(const Plane *plane, const Body *body, double step)
{
    const Solid *solid = body->solid;
    double height = centre_height(plane, body), rise = vec_dot(plane->normal, body->velocity);
    double pull = GRAVITY * plane->normal.y + body_whirl(body);
    Vec3 up = body_local(body, plane->normal);
    Vec3 lift = body_local(body, vec_cross(plane->normal, body->spin));
    for (int i = 0; i < solid->vertex_count; i++) {
        double gap = height + vec_dot(up, solid->vertices[i]);
        double speed = rise + vec_dot(lift, solid->vertices[i]);
        bool resting = gap < CONTACT_GAP && speed < CONTACT_REST_SPEED;
        if (!resting)
            step = fall_time(gap > 0 ? gap : 0, speed, pull, step);
    }
    return step;
}

double plane_limit_step(const Plane *plane, const Body *body, double step)
{
    /* The sphere round the body flies in a plain parabola, which crosses a whole flight at once. */
    double clearance = centre_height(plane, body) - body->solid->radius;
    if (clearance > CONTACT_GAP) {
        double rise = vec_dot(plane->normal, body->velocity);
        double time = fall_time(clearance, rise, GRAVITY * plane->normal.y, step);
        if (time >= step || time > CONTACT_STEP)
            return time;
    }
    return corners_time(plane, body, step);
}
