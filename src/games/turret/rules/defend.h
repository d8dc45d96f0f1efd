/* The state of `defend`, a tower defence whose guns track by gun.h, and plain questions about it.
 *
 * course.h takes a game from wave to wave, orders.h carries out moves, raid.h flies the raiders,
 * gunnery.h works the guns, damage.h settles what their shots do, and spoils.h what a kill pays.
 * supply.h deals the cards, and devices.h works those that fight by themselves.
 * stakes.h keeps the wager. */
#ifndef TURRET_DEFEND_H
#define TURRET_DEFEND_H

#include "../levels/armies.h"
#include "../levels/cards.h"
#include "raider.h"
#include "tower.h"
#include "ttyarcade/rules.h"

#define CREW_MAX 4
#define HULL_MAX 10
#define BLAST_MAX 96
#define STREAK_STEP 15 /* kills to each step of the multiplier */
#define STREAK_MAX (4 * STREAK_STEP)
#define WAVE_RELOAD 8 /* steps that each wave reloads the rockets; a coup adds one */
#define BARRAGE_RELOAD (4 * WAVE_RELOAD)
#define LOCK_TICKS TICK_RATE /* that a lock takes to bite */
#define LEAKS_MAX 99
#define DEFEND_COUNT_MAX 99999999

typedef enum {
    DEFEND_LULL, /* the sky is clear, and the next wave waits to be called */
    DEFEND_RAID,
    DEFEND_HELD,    /* the site is, and the next waits */
    DEFEND_FALLING, /* and the wave may yet be tried again */
    DEFEND_WON,
    DEFEND_LOST
} DefendPhase;

/* A Move's kind. Those up to ORDER_SELL have a plot as their first argument. */
typedef enum {
    ORDER_BUILD = 1, /* then a WeaponId */
    ORDER_UPGRADE,   /* then a branch */
    ORDER_TILT,      /* then a Jack */
    ORDER_SELL,
    ORDER_OVERDRIVE,
    ORDER_LOCK,  /* a raider's serial, or 0 */
    ORDER_CALL,  /* the next wave, or the next site */
    ORDER_SITE,  /* where to begin, from 0 */
    ORDER_HURRY, /* or stop hurrying */
    ORDER_BARRAGE,
    ORDER_CARD, /* its place in the drop */
    ORDER_RETRY,
    ORDER_GIVE_UP,
    ORDER_POINT, /* a plot, to show partners where the cursor is */
    ORDER_RAISE  /* the stakes */
} OrderKind;

/* One seat. */
typedef struct {
    int scrap, score;
    int lock;   /* a raider's serial, or 0 */
    int biting; /* ticks until that lock bites */
    bool ready; /* has called the next wave, which comes when all have */
    bool hurry; /* wants raids to run fast, which they do when all do */
    int plot;   /* of its last order, or in a room its cursor */
    int cards;  /* a bit for each CardId */
    int drops;  /* that it has yet to take a card from */
    int mines;  /* a bit for each that is still live */
    int bonus;  /* points that its coups have earned since the last lull */
    int peak;   /* its best score before a retry */
    int banked; /* its score when a wave was last called from a lull */
} Crew;

/* Something brief. Only shells, rockets and fuses do anything: they burst as their lives end. */
typedef enum {
    BLAST_TRACER,
    BLAST_SHELL,
    BLAST_BURST,
    BLAST_RAIL,
    BLAST_SHOCK,
    BLAST_ARC,
    BLAST_KILL,
    BLAST_WRECK, /* of a boss, or of the base */
    BLAST_STRIKE,
    BLAST_PAY,
    BLAST_ROCKET,
    BLAST_FIREBALL,
    BLAST_STREAK, /* only in older saves, and not drawn */
    BLAST_FIREWORKS,
    BLAST_FURY,  /* of a boss */
    BLAST_BUILT, /* a gun, or its upgrade */
    BLAST_FUSE,  /* of a kill that will explode */
    BLAST_COUP,  /* the kill of a raider that called for a lock, under one */
    BLAST_COUNT
} BlastKind;

typedef struct {
    BlastKind kind;
    Vec3 from, to;
    int age, life;
    int value; /* scrap paid, hull lost, a Knack, a shell's gun's plot, or else a seat */
} Blast;

/* How things stood at the last clear sky, for a retry to go back to. */
typedef struct {
    int wave, hull, reloading, tower_count;
    Crew crews[CREW_MAX];
    Tower towers[TOWER_MAX];
} WaveStart;

typedef struct {
    DefendPhase phase;
    int site;
    int wave;      /* how many have been called here; a raid is of the last of them */
    int clock;     /* ticks since that call, or since the raid's end */
    int time;      /* ticks of raids at this site, modulo TIME_CYCLE */
    int began;     /* the site chosen in the game, from 1; or 0 */
    bool fresh;    /* nothing has been fought yet, so the site may still be chosen */
    bool retried;  /* since the sky was last cleared, so that another try is free */
    bool repaired; /* the last raid ended with a point of hull mended */
    bool varied;   /* the seed draws the invasion; not so in a challenge or a save of format 2 */
    int challenge; /* the Day, or 0 */
    int hull, streak;
    int raises;             /* of the stakes, on the wave in hand */
    int pot;                /* scrap that rides on the raid, or that rode on the last */
    int owed;               /* points that early calls will earn once the sky is clear */
    int reloading;          /* steps still to go before the next barrage */
    int strikes;            /* since the last lull */
    int leaks[BREED_COUNT]; /* those strikes, by breed */
    int bells, serial;
    int crew_count, tower_count, raider_count, blast_count;
    Crew crews[CREW_MAX];
    Tower towers[TOWER_MAX];
    Raider raiders[RAIDER_MAX];
    Blast blasts[BLAST_MAX];
    WaveStart before;
    uint64_t seed; /* fixes each flight's route, so that it can be shown beforehand */
    Rng rng;
    Progress progress; /* for each site, the wave reached; once held, the last plus its stars */
    Land land;
    Invasion invasion; /* derived */
} Defend;

#define TIME_CYCLE (42 * SWELL_TICKS) /* a multiple of every period that is counted in `time` */

/* A day's challenge: the last waves of one site, with some of the guns, under one sky. */
typedef struct {
    int site, first_wave;
    int weapons; /* a bit for each WeaponId */
    Weather weather;
    int toughness; /* percent of the raiders' usual health */
} Sortie;

Sortie sortie_of(Day day);

const Site *defend_site(const Defend *defend);
/* Works out the land and the invasion of the site. */
void defend_survey(Defend *defend);
/* The wave, from 0, in which a route is first used. */
int defend_route_opens(const Defend *defend, int route);
/* Whether the next wave is the first to use one of the later routes. */
bool defend_route_is_new(const Defend *defend);
bool defend_has_card(const Defend *defend, int seat, CardId card);
/* The wave to be called next, or NULL after the last. */
const Wave *defend_next_wave(const Defend *defend);
/* The wave of the raid, or in a lull the next: from 0. */
int defend_wave_in_hand(const Defend *defend);
const Wave *defend_current_wave(const Defend *defend);
Weather defend_weather(const Defend *defend);
/* The route of a flight of a wave, both from 0. */
int defend_route(const Defend *defend, int wave, int flight);
/* A bit for each route that the wave in hand takes. */
int defend_routes_in_use(const Defend *defend);
/* Whether the site has been, be it the last or not. */
bool defend_is_held(const Defend *defend);
int defend_multiplier(const Defend *defend);
bool defend_offers(const Defend *defend, WeaponId weapon);

/* Whether the seat has that raider locked, and the lock has bitten. */
bool defend_grips(const Defend *defend, int seat, const Raider *raider);

/* Each is a place in its list, or -1. */
int defend_tower_at(const Defend *defend, int plot);
int defend_raider(const Defend *defend, int serial);
/* The oldest of that kind, or NULL. */
const Blast *defend_find_blast(const Defend *defend, BlastKind kind);
int defend_guns_of(const Defend *defend, int seat);
int defend_gun_limit(const Defend *defend);

/* Each seat's share of so much scrap; and the same, paid to them. */
int defend_share(const Defend *defend, int scrap);
int defend_pay(Defend *defend, int scrap);
void defend_pay_seat(Defend *defend, int seat, int scrap);
/* Adds to one seat's score, or to all with a seat of -1. */
void defend_award(Defend *defend, int seat, int points);
void defend_ring(Defend *defend);
/* With no room left, it is dropped. */
void defend_blast(Defend *defend, BlastKind kind, Vec3 from, Vec3 to, int value);
int blast_life(BlastKind kind);

#endif
