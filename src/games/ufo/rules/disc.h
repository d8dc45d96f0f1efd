/* A disc, which is anything that flies, and its flight.
 *
 * Flight is a formula of the disc's age, so judging a shot against an earlier frame takes no
 * history. */
#ifndef UFO_DISC_H
#define UFO_DISC_H

#include "bearing.h"
#include "ttyarcade/fields.h"
#include "ttyarcade/time.h"

#define GRAVITY 5.0
#define TRAP_DEPTH 30.0
#define TRAP_REACH 14.0 /* traps stand on a line that runs this far to each side */
#define NARROWEST 3     /* notches: nothing looks smaller, however far off */
#define HITS_MAX 60
#define POINTS_MAX 1000000
#define FLIGHT_MAX (90 * TICK_RATE)
#define HERD_SIZE 4
#define ESCAPE_TICKS 36        /* the end of an abductor's flight, with its prey aboard */
#define ARRIVAL_TICKS 120      /* the start of a boss's */
#define BALL_NEAR_TICKS 110    /* the age from which a ball can be batted back */
#define MASK_SHOWN_TICKS 60    /* the real mask shows itself until this age */
#define MASK_SETTLED_TICKS 170 /* and all are shuffled until this one */
#define CLAW_TICKS 100         /* each is open for so long, and then the other */
#define RANK_MAX 4
#define RAGE_MAX 3
#define LETTER_COUNT 12
#define DISC_PARTS 3
#define NUMBERED_MAX 4 /* saucers that are to be taken in order */

typedef enum { DISC_GREEN, DISC_RED, DISC_MAGENTA, DISC_COLOURS } DiscColour;

typedef enum {
    /* Saucers, which count as lost if they escape. */
    ROLE_PLAIN,
    ROLE_SPLITTER,
    ROLE_DODGER,
    ROLE_PRIZE,      /* golden, and the one saucer that may escape for nothing */
    ROLE_GUNNER,     /* fires a bolt at its turn */
    ROLE_RAIDER,     /* dives from its turn on, and reaches the player as its flight ends */
    ROLE_ABDUCTOR,   /* hovers at its goal from its turn on */
    ROLE_MOTHERSHIP, /* or any other boss */
    /* The rest. */
    ROLE_PORT, /* a weak point of a boss, for as long as it is open */
    ROLE_BOLT,
    ROLE_PICKUP,
    ROLE_FRIEND,
    ROLE_COUNT
} DiscRole;

typedef enum {
    BOSS_MOTHERSHIP,
    BOSS_RUSTLER,
    BOSS_SCORPION,
    BOSS_KRAKEN,
    BOSS_PHANTOM,
    BOSS_COUNT
} UfoBoss;

/* How a weak point must be hit. The first four are what each boss is known for, and the mothership
 * has them all. The last is its own. */
typedef enum {
    TRICK_NONE,
    TRICK_LASSO, /* a knot, which hauls up one of the herd until it is cut */
    TRICK_ORDER, /* one of several numbered ports */
    TRICK_BALL,  /* a bolt, which flies back if it is hit once it is near */
    TRICK_MASK,  /* one of several that are shuffled, of which one is real */
    TRICK_HATCH, /* one of a row, of which the others hold hostages */
    TRICK_SPUR,  /* one of several that wheel round the ship */
    TRICK_CLAW,  /* one of two that open by turns */
    TRICK_STING, /* it lashes to and fro, and takes several hits */
    TRICK_RAY,   /* a cannon, whose ray walks to the gun and strikes as its time runs out */
    TRICK_COUNT
} BossTrick;

/* What a saucer's force field waits for. */
typedef enum {
    WARD_NONE,
    WARD_CLIMB,  /* the top of its arc */
    WARD_ESCORT, /* the last source to fall */
    WARD_SOURCE  /* it has none, but keeps up those of the others */
} DiscWard;

typedef enum { PICKUP_SHIELD, PICKUP_BOMB, PICKUP_WIDE, PICKUP_KINDS } PickupKind;
typedef enum { FRIEND_BALLOON, FRIEND_ENVOY } FriendKind;

typedef struct {
    bool in_use;
    DiscColour colour;
    DiscRole role;
    UfoBoss boss;    /* which it is, or is a port of */
    BossTrick trick; /* of a weak point; or the last that a boss announced */
    int rank;        /* of a weak point: 0 if it is the one to hit */
    int armour;      /* hits that it will survive */
    DiscWard ward;
    int points;
    /* Its prey, a PickupKind, a FriendKind, a boss's rage, a port's number from 0, or a plain
     * saucer's from 1. */
    int cargo;
    double size;                 /* notches wide, at the depth of the traps */
    Vec3 origin, velocity, pull; /* the pull is gravity and wind */
    Vec3 goal;                   /* where its engines take it, if it has any */
    double sway;                 /* it weaves this far to each side */
    int turn;                    /* an age, as its role says; for a port, the ship's as it opened */
    int age;                     /* ticks since launch; negative while it waits in the trap */
    int life;                    /* the age at which it lands, leaves or strikes */
    int letter;                  /* that locks on to it, from 1; or 0 */
    int lock;                    /* its turn in the next salvo, from 1; or 0 */
} Disc;

/* How a disc looks from the eye: an oval, whose widest line passes through `at`. */
typedef struct {
    Bearing at;
    double radius, above, below;
    double depth;
} Silhouette;

extern const char *const ufo_colour_names[], *const ufo_boss_names[];

/* Both angles are in degrees: above the ground, and to the right of straight ahead. */
Vec3 ufo_launch_velocity(double speed, double elevation, double heading);
/* `across` runs from -1, the leftmost trap, to 1. */
Vec3 ufo_trap(double across);
/* How far to the right one of the herd stands, as a bearing. */
double ufo_herd_across(int which);
/* Starts a flight that lasts until the disc lands or leaves the range, after `delay` ticks. */
void ufo_disc_launch(Disc *disc, Vec3 origin, Vec3 velocity, Vec3 pull, int delay);

Vec3 ufo_disc_place(const Disc *disc, int age);
Silhouette ufo_disc_silhouette(const Disc *disc, int age);
/* A place to aim at: its middle, and then each side. */
Bearing ufo_silhouette_part(Silhouette seen, int part);
/* Whether it was in the air that many ticks ago. */
bool ufo_disc_flying(const Disc *disc, int ago);
bool ufo_disc_is_saucer(const Disc *disc);
/* A gunner, a raider or an abductor. */
bool ufo_disc_is_hostile(const Disc *disc);
/* Whether its dome is painted in its colour, and so counts in a run of one colour. */
bool ufo_disc_shows_colour(const Disc *disc);
/* A friend in a white saucer, which flies like any other. */
bool ufo_disc_is_envoy(const Disc *disc);
/* A plain saucer's place in the order that pays, from 1; or 0. */
int ufo_disc_number(const Disc *disc);
/* Whether a shot at it does the player any good. */
bool ufo_disc_is_target(const Disc *disc);
/* Whether it was a mask that no shot could touch yet, at that age. */
bool ufo_disc_shuffling(const Disc *disc, int age);
/* Whether it was a weak point that it would have been a mistake to hit at that age. */
bool ufo_disc_is_bait(const Disc *disc, int age);
/* Whether it was plain to see, at that age, that this was the one of a boss's ports to hit. */
bool ufo_disc_is_due(const Disc *disc, int age);
/* Whether it takes one of the herd if its flight runs out. */
bool ufo_disc_steals(const Disc *disc);
/* Whether it costs a shield or one of the herd if it is left alone. */
bool ufo_disc_is_threat(const Disc *disc);
/* Whether it was coming at the player at that age. */
bool ufo_disc_attacking(const Disc *disc, int age);

void ufo_disc_fields(Disc *disc, Fields *fields);
void ufo_bearing_fields(Bearing *bearing, Fields *fields);

#endif
