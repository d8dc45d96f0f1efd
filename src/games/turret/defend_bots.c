/* One bot with several tempers, so that `sim` can show what each habit is worth. */
#include "defend.h"

#define THINK_TICKS 3
#define HOPELESS 1e9
#define LOYALTY 2.0 /* how much better another contact must look to take the lock */

/* How soon a contact should be dealt with: the lowest goes first. */
typedef double Rank(const Defend *defend, const Raider *raider);

typedef struct {
    Rank *rank;
    bool tilts;
    bool plans;           /* queues, tilts before the list says so, and chooses its upgrades */
    int reflex, decision; /* ticks before it fires, and before any other key */
} Temper;

static Reach reach_with(const Defend *defend, Lean tilt, Vec3 place)
{
    Gun gun = {defend_base(defend, tilt), defend->gun.aim};
    Drive drive = refit_kit(&defend->refit).drive;
    return gun_reach(&drive, gun_aim_at(&gun, place));
}

/* The direction key without which the place is out of reach, or 0. */
static int tilt_needed(const Defend *defend, Lean tilt, Vec3 place)
{
    Reach reach = reach_with(defend, tilt, place);
    return reach == REACH_OK ? 0 : gunnery_tilt_key(place, reach == REACH_HIGH);
}

static double seconds_to_bear(const Defend *defend, const Raider *raider)
{
    Drive drive = refit_kit(&defend->refit).drive;
    Aim wanted = gun_aim_at(&defend->gun, gunnery_lead(raider, 0));
    return fmax(fabs(angle_wrap(wanted.yaw - defend->gun.aim.yaw)) / drive.yaw_rate,
                fabs(wanted.pitch - defend->gun.aim.pitch) / drive.pitch_rate);
}

static double by_distance(const Defend *defend, const Raider *raider)
{
    (void)defend;
    return vec_length(raider_place(raider, 0));
}

/* As the list reads: the least time first, and what is too fast left alone. */
static double by_list(const Defend *defend, const Raider *raider)
{
    if (gunnery_sight(defend, raider) == SIGHT_FAST)
        return HOPELESS;
    return (double)raider_ticks_left(raider) / TICK_RATE;
}

/* Weighs the time to bring the gun round against the time in hand, and drops lost causes. */
static double by_triage(const Defend *defend, const Raider *raider)
{
    double cost = seconds_to_bear(defend, raider);
    int ahead = nearest_int(cost * TICK_RATE) + TICK_RATE / 3;
    Vec3 place = gunnery_lead(raider, ahead);
    int key = tilt_needed(defend, defend->tilt_goal, place);
    int arrival = ahead + flak_fuse(vec_length(place), SHELL_SPEED);
    if (arrival > raider_ticks_left(raider) ||
        raider_sweep(raider, arrival) > refit_kit(&defend->refit).drive.yaw_rate)
        return HOPELESS;
    bool blocked = key && reach_with(defend, defend_tilt_of(key), place) != REACH_OK;
    /* A bomber climbs out of all reach some seconds before it strikes. */
    double in_hand = (double)raider_ticks_left(raider) / TICK_RATE - (raider->breed == BOMBER) * 6;
    return 4 * cost + in_hand + (blocked ? 10 : 0);
}

static int choose_contact(const Defend *defend, const Temper *temper, int except)
{
    const Battle *battle = &defend->battle;
    int choice = NO_CONTACT;
    double best = HOPELESS - LOYALTY;
    for (int i = 0; i < CONTACT_MAX; i++) {
        if (i == except || !raider_threatens(&battle->contacts[i]))
            continue;
        double rank = temper->rank(defend, &battle->contacts[i]);
        rank -= i == gunnery_lock(battle) ? LOYALTY : 0;
        if (rank < best) {
            best = rank;
            choice = i;
        }
    }
    return choice;
}

static int choose_tilt(const Defend *defend, const Raider *raider, const Temper *temper)
{
    int key = temper->plans
                  ? tilt_needed(defend, defend->tilt_goal, gunnery_lead(raider, TICK_RATE))
                  : tilt_needed(defend, defend->tilt, gunnery_lead(raider, 0));
    return key && !lean_equal(defend_tilt_of(key), defend->tilt_goal) ? key : 0;
}

static int battle_wish(const Defend *defend, const Temper *temper)
{
    const Battle *battle = &defend->battle;
    int lock = gunnery_lock(battle);
    if (battle->rounds)
        return 0;
    const Raider *raider = lock == NO_CONTACT ? NULL : &battle->contacts[lock];
    if (raider && raider_threatens(raider) && gunnery_sight(defend, raider) == SIGHT_READY)
        return battle->jam || gunnery_would_jam(battle) ? 0 : K_ACT;
    int choice = choose_contact(defend, temper, NO_CONTACT);
    if (choice != lock && choice != NO_CONTACT)
        return contact_label(choice);
    int tilt = raider && temper->tilts ? choose_tilt(defend, raider, temper) : 0;
    if (tilt || !temper->plans || battle->queued != 1)
        return tilt;
    choice = choose_contact(defend, temper, lock);
    return choice == NO_CONTACT ? 0 : contact_label(choice);
}

/* Each rank is worth less than the last, so that the gun is left with no weak side. */
static int upgrade_worth(const Refit *refit, UpgradeId upgrade)
{
    static const int worth[UPGRADE_COUNT] = {
        [UPGRADE_SHELLS] = 7, [UPGRADE_YAW] = 6,    [UPGRADE_PITCH] = 5, [UPGRADE_COOLING] = 4,
        [UPGRADE_JAMMER] = 3, [UPGRADE_CRADLE] = 2, [UPGRADE_JACKS] = 1, [UPGRADE_REPAIR] = 8};
    return worth[upgrade] - (upgrade == UPGRADE_REPAIR ? 0 : 2 * refit->ranks[upgrade]);
}

static int refit_wish(const Refit *refit, const Temper *temper)
{
    const UpgradeId *offers = refit->offers;
    int choice = 0;
    for (int i = 1; i < OFFER_COUNT; i++)
        if (upgrade_worth(refit, offers[i]) > upgrade_worth(refit, offers[choice]) &&
            (temper->plans || offers[i] == UPGRADE_REPAIR))
            choice = i;
    return '1' + choice;
}

static int wish_of(const Defend *defend, const Temper *temper)
{
    if (defend->phase == PHASE_BRIEFING)
        return K_ACT;
    return defend->phase == PHASE_REFIT ? refit_wish(&defend->refit, temper)
                                        : battle_wish(defend, temper);
}

/* A key is pressed once it has been wished for long enough; a second press comes as a reflex. */
static bool play(const Defend *defend, DefendMind *mind, const Temper *temper, Input *input)
{
    if (++mind->held % THINK_TICKS)
        return false;
    int wish = wish_of(defend, temper);
    if (wish != mind->wish)
        *mind = (DefendMind){.wish = wish};
    int delay = defend->phase == PHASE_REFIT     ? 2 * TICK_RATE
                : wish == K_ACT || mind->pressed ? temper->reflex
                                                 : temper->decision;
    if (!wish || mind->held < delay)
        return false;
    *mind = (DefendMind){.wish = wish, .pressed = true};
    *input = input_key(wish);
    return true;
}

static bool play_ordinary(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_triage, true, true, 3, 9}, input);
}

static bool play_nearest(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_distance, true, true, 3, 9}, input);
}

static bool play_flat(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_triage, false, true, 3, 9}, input);
}

static bool play_human(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_list, true, false, 21, 48}, input);
}

static bool play_careful(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_triage, true, false, 21, 48}, input);
}

static bool play_veteran(const void *state, void *mind, Input *input)
{
    return play(state, mind, &(Temper){by_triage, true, true, 18, 30}, input);
}

const Bot defend_bots[] = {
    {"ordinary", "weighs slewing time against time to impact", play_ordinary},
    {"nearest", "always takes the nearest contact", play_nearest},
    {"flat", "never tilts", play_flat},
    {"human", "a newcomer, with a person's reaction time", play_human},
    {"careful", "as slow as the newcomer, but in the ordinary order", play_careful},
    {"veteran", "the ordinary plan, at a practised person's speed", play_veteran},
    {0},
};
