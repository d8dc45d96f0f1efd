/* The shooting gallery that both modes are played in, and the moves that both take. Each mode's
 * state begins with one, so that the same bots and the same view serve both. */
#ifndef UFO_GALLERY_H
#define UFO_GALLERY_H

#include "armoury.h"
#include "locks.h"
#include "ttyarcade/rules.h"

#define SCORE_MAX 999999999
#define COUNTER_MAX 999999
#define JAM_TICKS 66
#define MOUSE_HABIT 5 /* clicks in a row, which put the letters away */

enum {
    UFO_ACT = 1, /* launch, or fire at the locks; args[0] may choose a round to begin with */
    UFO_SHOOT,   /* at a bearing, from ufo_shoot_at; with nothing to shoot, launch */
    UFO_LOCK,    /* on to what wears a letter: args[0], from 1; any other only shows the letters */
    UFO_TAKE,    /* one of the upgrades on offer: args[0], from 0 */
    UFO_UNLOCK,  /* let go of every lock */
    UFO_YIELD    /* turn down another try at a round, or stop a game of `classic` that is lost */
};

typedef struct {
    Sky sky;
    LetterRack rack;
    Armoury armoury; /* empty in `classic` */
    Rng rng;
    int score;
    int hits;     /* in the whole game */
    int wide;     /* shots still to come that have the wide spread */
    bool clicked; /* the mouse has fired a shot */
    int clicks;   /* shots that it has fired since a key was pressed, up to MOUSE_HABIT */
    int jam;      /* ticks for which the gun of `classic` takes no lock */
} Gallery;

/* A pull of the trigger. */
typedef struct {
    int lock;   /* the disc that it follows, from 1; or 0 */
    Bearing at; /* if it follows none */
    Lag lag;
} Gunshot;

Move ufo_shoot_at(Bearing at);
/* False for a bearing outside the range. */
bool ufo_shot_of(const Move *move, Gunshot *shot);

void ufo_gallery_start(Gallery *gallery, uint64_t seed);
/* Judges the shot against the frames that the player may have seen, the latest first. */
ShotResult ufo_gallery_judge(const Gallery *gallery, Gunshot shot);
/* Fires it. Returns the disc that it hit, or NULL. */
Disc *ufo_gallery_fire(Gallery *gallery, Gunshot shot, ShotResult *result);
/* Returns a disc that is in use to the pool. */
void ufo_gallery_remove(Gallery *gallery, const Disc *disc);

void ufo_gallery_status(const Gallery *gallery, Status *status);
void ufo_gallery_fields(Gallery *gallery, Fields *fields);

/* Whether the letters show: a player with a mouse has no use for them. */
static inline bool ufo_gallery_lettered(const Gallery *gallery)
{
    return gallery->clicks < MOUSE_HABIT;
}

/* Adds to a counter, which stops at COUNTER_MAX. */
static inline void ufo_count(int *counter, int more)
{
    *counter = min_int(*counter + more, COUNTER_MAX);
}

#endif
