/* The `defend` mode: the player picks what a slow gun tracks next, tilts it and fires. */
#ifndef TURRET_DEFEND_H
#define TURRET_DEFEND_H

#include "flak.h"
#include "refit.h"
#include "sites.h"
#include "ttyarcade/game.h"

#define CONTACT_MAX 7 /* labelled 1 to 7; the rest of a wave waits for a free label */
#define NO_CONTACT (-1)
#define TILT_MAX (20 * DEGREE)
#define SHELL_SPEED 90.0
#define BURST_SHELLS 3
#define SHELL_TICKS 6
#define SHELL_HEAT 8.0
#define HEAT_MAX 100.0
#define JAM_TICKS (3 * TICK_RATE)
#define STREAK_STEP 5 /* kills to each step of the multiplier */
#define STREAK_MAX (4 * STREAK_STEP)
#define CLEAN_BONUS 500
#define DEFEND_COUNT_MAX 99999999

typedef enum { PHASE_BRIEFING, PHASE_BATTLE, PHASE_REFIT, PHASE_WON, PHASE_LOST } Phase;

/* What is cleared for each wave. */
typedef struct {
    Raider contacts[CONTACT_MAX];
    int queue[CONTACT_MAX], queued; /* the gun tracks the first */
    Sky sky;
    int cue, pause; /* the place in the wave's script, and the ticks until it is read on */
    double bearing; /* of the last to be sent */
    double heat;
    int rounds, reload, jam; /* shells still to fire; ticks to the next, and to the jam's end */
    int kills, strikes;
} Battle;

typedef struct {
    Phase phase;
    int site, wave; /* from 0 */
    bool fresh;     /* nothing has been fought yet, so the site may still be chosen */
    int hull, score, streak, bells;
    int swell; /* the tick of the ground's motion */
    Gun gun;
    Lean tilt, tilt_goal; /* of the jacks, on top of the ground's own lean */
    Refit refit;
    int cursor; /* among the offers */
    Battle battle;
    Rng rng;
    Progress progress; /* for each site, the wave reached; one more than the last once held */
} Defend;

/* What stands between the gun and a hit. */
typedef enum { SIGHT_TURNING, SIGHT_READY, SIGHT_HIGH, SIGHT_LOW, SIGHT_FAST } Sight;

static inline char contact_label(int contact)
{
    return (char)('1' + contact);
}

/* defend.c: the phases of a game, and the player's keys. */
extern const Rules defend_rules;
const Site *defend_site(const Defend *defend);
const Wave *defend_wave(const Defend *defend);
int defend_multiplier(const Defend *defend);
void defend_award(Defend *defend, int points);
/* The rotation of the base, with the jacks at that tilt. */
Quat defend_base(const Defend *defend, Lean tilt);
/* Where a direction key sends the jacks. */
Lean defend_tilt_of(int key);

/* gunnery.c: the queue, the lead and the trigger. */
int gunnery_lock(const Battle *battle);
/* A contact's place in the queue, or NO_CONTACT. */
int gunnery_turn(const Battle *battle, int contact);
void gunnery_pick(Battle *battle, int contact);
void gunnery_skip(Battle *battle);
void gunnery_trigger(Battle *battle);
bool gunnery_would_jam(const Battle *battle);
/* Where a shell fired so many ticks from now would meet the raider. */
Vec3 gunnery_lead(const Raider *raider, int ahead);
Sight gunnery_sight(const Defend *defend, const Raider *raider);
/* The direction key that best helps with something too high or too low at that place. */
int gunnery_tilt_key(Vec3 place, bool high);
void gunnery_tick(Defend *defend);

/* battle.c: raiders come, and fall or strike. */
void battle_tick(Defend *defend);
bool battle_over(const Defend *defend);

/* defend_fields.c */
void defend_fields(void *state, Fields *fields);

/* defend_bots.c */
typedef struct {
    int wish, held; /* the key that it means to press, and for how many ticks it has meant to */
    bool pressed;   /* once already */
} DefendMind;

extern const Bot defend_bots[];

#endif
