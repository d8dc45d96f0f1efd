/* Points where a body touches something, and the impulses that act there. */
#ifndef DICE_PHYSICS_CONTACT_H
#define DICE_PHYSICS_CONTACT_H

#include "body.h"

/* Things touch when they are closer than this. */
#define CONTACT_GAP 0.01
/* What meets or parts more slowly than this is resting. Bounces would otherwise go on for ever. */
#define CONTACT_REST_SPEED 4.0
/* The longest step while anything rests on anything. */
#define CONTACT_STEP (1.0 / 240)

enum { CONTACTS_MAX = 128 };

typedef struct {
    double restitution, friction;
} Surface;

typedef struct {
    Body *body, *other; /* the other is NULL for the floor or a wall */
    Vec3 arm, other_arm;
    Vec3 normal; /* towards the body */
    double gap;
    Surface surface;
} Contact;

/* Deepest first. In any order that followed the numbering of the corners, the solver's small
 * errors would follow it too, and load the die. */
typedef struct {
    int count;
    Contact list[CONTACTS_MAX];
} Contacts;

/* When the list is full, the shallowest is lost. */
void contacts_add(Contacts *contacts, const Contact *contact);
/* Resolves the impacts, in no time at all. */
void contacts_bounce(const Contacts *contacts);
/* False if every contact is flying apart. */
bool contacts_resting(const Contacts *contacts);
/* Changes the velocities so that no contact closes in the coming step, with friction. */
void contacts_support(const Contacts *contacts, double step);

#endif
