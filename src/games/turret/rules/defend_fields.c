#include "defend_fields.h"

#include <limits.h>

#include "course.h"
#include "devices.h"
#include "stakes.h"
#include "supply.h"

#define TIMER_MAX (10 * TICK_RATE)
#define HEALTH_MAX 200000
#define TRAVEL_MAX (TRACK_MAX * TRAVEL_UNIT)
#define PLACE_MAX 500
#define FORMAT_2_RELOAD 3 /* it counted whole waves */

static void count_field(Fields *fields, const char *name, int *count)
{
    field_int(fields, name, count, 0, DEFEND_COUNT_MAX);
}

static void timer_field(Fields *fields, const char *name, int *ticks)
{
    field_int(fields, name, ticks, 0, TIMER_MAX);
}

/* For an enum that is saved by its number. */
static unsigned numbered_field(Fields *fields, const char *name, unsigned value, int count)
{
    int number = (int)value;
    field_int(fields, name, &number, 0, count - 1);
    return (unsigned)number;
}

static void refit_fields(int *refits, Fields *fields)
{
    static const char *const names[REFIT_COUNT] = {"yaw",     "pitch",  "cradle", "jacks",
                                                   "cooling", "shells", "jammer"};
    static const int ranks[REFIT_COUNT] = {3, 3, 2, 2, 3, 1, 2};
    fields_enter(fields, "rank", -1);
    for (int i = 0; i < REFIT_COUNT; i++)
        field_int(fields, names[i], &refits[i], 0, ranks[i]);
    fields_leave(fields);
}

static void crew_fields(Crew *crew, Fields *fields)
{
    count_field(fields, "scrap", &crew->scrap);
    count_field(fields, "score", &crew->score);
    count_field(fields, "lock", &crew->lock);
    field_bool(fields, "ready", &crew->ready);
    field_bool(fields, "hurry", &crew->hurry);
    field_int(fields, "plot", &crew->plot, 0, PLOT_COUNT - 1);
    if (!fields_since(fields, 3)) {
        crew->mines = ALL_MINES;
        return;
    }
    field_int(fields, "cards", &crew->cards, 0, (1 << CARD_COUNT) - 1);
    field_int(fields, "drops", &crew->drops, 0, DROP_MAX);
    field_int(fields, "mines", &crew->mines, 0, ALL_MINES);
    field_int(fields, "biting", &crew->biting, 0, LOCK_TICKS);
    count_field(fields, "bonus", &crew->bonus);
    count_field(fields, "peak", &crew->peak);
    count_field(fields, "banked", &crew->banked);
}

static void tower_fields(Tower *tower, Fields *fields, int seats)
{
    static const char *const weapons[] = {"gatling", "flak", "rail", "beam", NULL};
    field_int(fields, "plot", &tower->plot, 0, PLOT_COUNT - 1);
    field_int(fields, "seat", &tower->seat, 0, seats - 1);
    tower->weapon = field_enum(fields, "weapon", tower->weapon, weapons);
    field_int(fields, "tier", &tower->tier, 0, TIER_MAX);
    field_int(fields, "branch", &tower->branch, 0, BRANCH_COUNT - 1);
    refit_fields(tower->refits, fields);
    tower->jack = field_enum(fields, "jack", tower->jack, jack_names);
    lean_fields(&tower->tilt, fields, "tilt", JACK_TILT + DEGREE);
    aim_fields(&tower->gun.aim, fields);
    count_field(fields, "target", &tower->target);
    field_ints(fields, "rays", tower->rays, PRISM_RAYS, 0, DEFEND_COUNT_MAX);
    field_int(fields, "heat", &tower->heat, 0, HEAT_MAX);
    count_field(fields, "kills", &tower->kills);
    timer_field(fields, "reload", &tower->reload);
    timer_field(fields, "overdrive", &tower->overdrive);
    timer_field(fields, "jammed", &tower->jammed);
    field_bool(fields, "fresh", &tower->fresh);
    if (fields_since(fields, 3)) {
        bool promoted = tower->gift;
        field_bool(fields, "promoted", &promoted);
        if (fields_since(fields, 4))
            field_int(fields, "gift", &tower->gift, 0, tower->tier);
        else
            tower->gift = promoted && tower->tier; /* the cheapest tier */
        count_field(fields, "dealt", &tower->dealt);
    }
}

static void raider_fields(Raider *raider, Fields *fields, int seats)
{
    count_field(fields, "serial", &raider->serial);
    raider->breed = numbered_field(fields, "breed", raider->breed, BREED_COUNT);
    field_int(fields, "route", &raider->route, 0, ROUTE_COUNT - 1);
    field_int(fields, "travelled", &raider->travelled, 0, TRAVEL_MAX);
    field_int(fields, "lane", &raider->lane, -LANE_MAX, LANE_MAX);
    count_field(fields, "age", &raider->age);
    field_int(fields, "full_health", &raider->full_health, 1, HEALTH_MAX);
    field_int(fields, "health", &raider->health, 0, raider->full_health);
    field_int(fields, "sunk", &raider->sunk, 0, SINK_MAX);
    field_bool(fields, "shielded", &raider->shielded);
    timer_field(fields, "slowed", &raider->slowed);
    timer_field(fields, "dragged", &raider->dragged);
    timer_field(fields, "stunned", &raider->stunned);
    timer_field(fields, "burning", &raider->burning);
    timer_field(fields, "flash", &raider->flash);
    field_int(fields, "burn", &raider->burn, 0, HEALTH_MAX);
    field_int(fields, "burner", &raider->burner, 0, seats - 1);
    if (fields_since(fields, 3))
        field_int(fields, "igniter", &raider->igniter, 0, PLOT_COUNT - 1);
    field_ints(fields, "wake", raider->wake, WAKE_LENGTH, 0, TRAVEL_MAX);
}

static void blast_fields(Blast *blast, Fields *fields)
{
    blast->kind = numbered_field(fields, "kind", blast->kind, BLAST_COUNT);
    blast->life = blast_life(blast->kind);
    field_vec(fields, "from", &blast->from, PLACE_MAX);
    field_vec(fields, "to", &blast->to, PLACE_MAX);
    field_int(fields, "age", &blast->age, 0, blast->life - 1);
    field_int(fields, "value", &blast->value, 0,
              blast->kind == BLAST_ROCKET || blast->kind == BLAST_FUSE ? CREW_MAX - 1
                                                                       : DEFEND_COUNT_MAX);
}

static void battery_fields(Fields *fields, int seats, Crew *crews, int *guns, Tower *towers)
{
    for (int i = 0; i < seats; i++) {
        fields_enter(fields, "crew", i);
        crew_fields(&crews[i], fields);
        fields_leave(fields);
    }
    field_int(fields, "guns", guns, 0, TOWER_MAX);
    for (int i = 0; i < *guns; i++) {
        fields_enter(fields, "gun", i);
        tower_fields(&towers[i], fields, seats);
        fields_leave(fields);
    }
}

/* A save that has none goes back to the guns that it has now, with half a hull. */
static void checkpoint_fields(Defend *defend, Fields *fields)
{
    WaveStart *before = &defend->before;
    fields_enter(fields, "before", -1);
    if (fields_since(fields, 6))
        field_int(fields, "wave", &before->wave, 0, defend_wave_in_hand(defend));
    else
        before->wave = defend_wave_in_hand(defend);
    if (fields_since(fields, 3)) {
        field_int(fields, "hull", &before->hull, 0, HULL_MAX);
        field_int(fields, "reloading", &before->reloading, 0, BARRAGE_RELOAD);
        battery_fields(fields, defend->crew_count, before->crews, &before->tower_count,
                       before->towers);
    } else {
        course_checkpoint(defend);
        before->hull = HULL_MAX / 2;
    }
    fields_leave(fields);
}

static void list_fields(Defend *defend, Fields *fields)
{
    field_int(fields, "crews", &defend->crew_count, 1, CREW_MAX);
    battery_fields(fields, defend->crew_count, defend->crews, &defend->tower_count, defend->towers);
    field_int(fields, "raiders", &defend->raider_count, 0, RAIDER_MAX);
    for (int i = 0; i < defend->raider_count; i++) {
        fields_enter(fields, "raider", i);
        raider_fields(&defend->raiders[i], fields, defend->crew_count);
        fields_leave(fields);
    }
    field_int(fields, "blasts", &defend->blast_count, 0, BLAST_MAX);
    for (int i = 0; i < defend->blast_count; i++) {
        fields_enter(fields, "blast", i);
        blast_fields(&defend->blasts[i], fields);
        fields_leave(fields);
    }
}

/* Format 1 had one gun. It becomes the first of a battery, with its upgrades, in the lull before
 * the wave that was next or under way. */
static void format_1_fields(Defend *defend, Fields *fields)
{
    enum { BRIEFING, BATTLE, REFIT, WON, LOST, KILLS_TO_A_STEP = 5 };
    static const char *const phases[] = {"briefing", "battle", "refit", "won", "lost", NULL};
    unsigned phase = field_enum(fields, "phase", BRIEFING, phases);
    field_int(fields, "wave", &defend->wave, 0, WAVE_COUNT - 1);
    int hull = defend->hull;
    defend->crew_count = 1;
    defend->seed = defend->rng.state;
    course_arrive(defend, defend->site, defend->wave);
    defend->hull = hull;
    count_field(fields, "score", &defend->crews->score);
    field_int(fields, "streak", &defend->streak, 0, 4 * KILLS_TO_A_STEP);
    defend->streak *= STREAK_STEP / KILLS_TO_A_STEP;
    count_field(fields, "strikes", &defend->strikes);
    refit_fields(defend->towers->refits, fields);
    aim_fields(&defend->towers->gun.aim, fields);
    if (phase >= WON) {
        defend->phase = phase == WON ? DEFEND_WON : DEFEND_LOST;
        defend->wave++;
    }
}

/* A game from before there were supply drops gets those that it has earned. */
static void owe_drops(Defend *defend)
{
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend->crews[seat].drops = min_int((defend_wave_in_hand(defend) + 1) / 2, DROP_MAX);
}

static void rebuild(Defend *defend)
{
    defend_survey(defend);
    for (int i = 0; i < defend->tower_count; i++)
        tower_settle(&defend->towers[i], &defend->land, defend->time);
    for (Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++)
        raider->place = raider_place(raider, &defend->land, raider->travelled);
}

void defend_fields(void *state, Fields *fields)
{
    static const char *const phases[] = {"lull", "raid", "held", "falling", "won", "lost", NULL};
    Defend *defend = state;
    field_int(fields, "site", &defend->site, 0, SITE_COUNT - 1);
    field_bool(fields, "fresh", &defend->fresh);
    field_int(fields, "hull", &defend->hull, 0, HULL_MAX);
    count_field(fields, "bells", &defend->bells);
    field_rng(fields, "rng", &defend->rng);
    if (!fields_since(fields, 2)) {
        format_1_fields(defend, fields);
        owe_drops(defend);
        return;
    }
    DefendPhase phase = defend->phase = field_enum(fields, "phase", defend->phase, phases);
    field_int(fields, "wave", &defend->wave, phase == DEFEND_RAID,
              WAVE_COUNT - (phase == DEFEND_LULL));
    fields_require(fields, phase != DEFEND_HELD || defend->site + 1 < SITE_COUNT,
                   "no site comes after the last");
    count_field(fields, "clock", &defend->clock);
    field_int(fields, "time", &defend->time, 0, TIME_CYCLE - 1);
    field_int(fields, "began", &defend->began, 0, SITE_COUNT);
    field_int(fields, "challenge", &defend->challenge, 0, INT_MAX);
    field_int(fields, "streak", &defend->streak, 0, STREAK_MAX);
    count_field(fields, "strikes", &defend->strikes);
    field_int(fields, "reloading", &defend->reloading, 0,
              fields_since(fields, 3) ? BARRAGE_RELOAD : FORMAT_2_RELOAD);
    count_field(fields, "serial", &defend->serial);
    field_u64(fields, "seed", &defend->seed);
    if (fields_since(fields, 3)) {
        field_bool(fields, "varied", &defend->varied);
        field_ints(fields, "leaks", defend->leaks, BREED_BARON, 0, LEAKS_MAX);
        field_bool(fields, "retried", &defend->retried);
    }
    if (fields_since(fields, 4)) {
        field_bool(fields, "repaired", &defend->repaired);
        field_int(fields, "raises", &defend->raises, 0, RAISE_MAX);
        count_field(fields, "pot", &defend->pot);
    }
    if (fields_since(fields, 6)) {
        field_int(fields, "baron_leaks", &defend->leaks[BREED_BARON], 0, LEAKS_MAX);
        count_field(fields, "owed", &defend->owed);
    }
    list_fields(defend, fields);
    if (!fields_since(fields, 3)) {
        defend->reloading *= WAVE_RELOAD;
        owe_drops(defend);
    }
    if (phase == DEFEND_RAID || phase == DEFEND_FALLING)
        checkpoint_fields(defend, fields);
    if (fields_loaded(fields))
        rebuild(defend);
}
