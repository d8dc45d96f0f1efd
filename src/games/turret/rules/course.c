#include "course.h"

#include <assert.h>
#include <string.h>

#include "damage.h"
#include "devices.h"
#include "gunnery.h"
#include "raid.h"
#include "stakes.h"
#include "supply.h"

#define EARLY_PERCENT 40 /* of the bounties still in the air */
#define FIRST_WAGES 40   /* enough for Flak, even after a Rail */
#define RELIEF_SCRAP 90  /* enough for any gun */
#define SORTIE_DROPS 2
#define EARLY_POINTS 200 /* for each scrap of the bonus */

int course_wages(int wave)
{
    return wave ? 25 + 5 * wave : FIRST_WAGES;
}

static int wave_earnings(const Site *site, int wave)
{
    int scrap = course_wages(wave);
    for (int i = 0; i < FLIGHT_MAX; i++) {
        const Flight *flight = &site->waves[wave].flights[i];
        scrap += flight->count * turret_breeds[flight->breed].bounty;
    }
    return scrap;
}

/* Each site starts afresh, so it plays the same whether it is reached or chosen. */
void course_arrive(Defend *defend, int site, int wave)
{
    assert(site >= 0 && site < SITE_COUNT && wave >= 0 && wave < WAVE_COUNT);
    defend->phase = DEFEND_LULL;
    defend->site = site;
    defend->wave = wave;
    defend->clock = defend->time = defend->raider_count = defend->blast_count = 0;
    defend->hull = HULL_MAX;
    defend->reloading = defend->raises = defend->pot = 0;
    defend->retried = false;
    memset(defend->leaks, 0, sizeof defend->leaks);
    defend_survey(defend);
    WeaponId first = defend_offers(defend, WEAPON_GATLING) ? WEAPON_GATLING : WEAPON_RAIL;
    defend->tower_count = defend->crew_count;
    for (int seat = 0; seat < defend->crew_count; seat++) {
        int plot = defend_site(defend)->first_guns[seat];
        defend->crews[seat] = (Crew){.score = defend->crews[seat].score,
                                     .peak = defend->crews[seat].peak,
                                     .plot = plot,
                                     .mines = ALL_MINES};
        defend->towers[seat] = tower_on(&defend->land, plot, first);
        defend->towers[seat].seat = seat;
        tower_settle(&defend->towers[seat], &defend->land, defend->time);
    }
    defend_pay(defend, defend_site(defend)->scrap + (defend->crew_count > 1 ? 20 : 0));
    for (int earlier = 0; earlier < wave; earlier++)
        defend_pay(defend, wave_earnings(defend_site(defend), earlier));
}

bool course_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Defend *defend = state;
    defend->seed = setup->seed;
    defend->rng = rng_seeded(setup->seed);
    defend->crew_count = max_int(setup->seats, 1);
    defend->challenge = setup->challenge;
    defend->fresh = true;
    defend->varied = !setup->challenge;
    Sortie sortie = {.site = max_int(setup->level - 1, 0)};
    if (setup->challenge)
        sortie = sortie_of(setup->challenge);
    course_arrive(defend, sortie.site, sortie.first_wave);
    for (int seat = 0; setup->challenge && seat < defend->crew_count; seat++)
        defend->crews[seat].drops = SORTIE_DROPS;
    return true;
}

Progress *course_progress(void *state)
{
    return &((Defend *)state)->progress;
}

static void mark_progress(Defend *defend, int site, int mark)
{
    uint8_t *kept = &defend->progress.marks[site];
    if (!defend->challenge)
        *kept = (uint8_t)max_int(*kept, mark);
}

bool course_site_is_open(const Defend *defend, int site)
{
    return defend->fresh && !defend->challenge && defend->crew_count == 1 && site >= 0 &&
           site < SITE_COUNT && (!site || defend->progress.marks[site]);
}

bool course_may_call(const Defend *defend)
{
    if (defend->phase == DEFEND_RAID)
        return defend_next_wave(defend) && raid_all_sent(defend);
    return defend->phase == DEFEND_LULL || defend->phase == DEFEND_HELD;
}

int course_call_bonus(const Defend *defend)
{
    int bounties = 0;
    for (int i = 0; i < defend->raider_count; i++)
        if (raider_breed(&defend->raiders[i])->harm)
            bounties += raider_breed(&defend->raiders[i])->bounty;
    return (bounties * EARLY_PERCENT + 99) / 100;
}

static void owe(Defend *defend, int points)
{
    defend->owed = min_int(defend->owed + points, DEFEND_COUNT_MAX);
}

/* The wages of the last wave called, and so much more. */
static void pay_for_wave(Defend *defend, int bonus)
{
    int scrap = course_wages(defend->wave - 1) + bonus;
    if (defend->challenge)
        owe(defend, SORTIE_POINTS);
    supply_after_wave(defend, defend->wave);
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend->crews[seat].mines = ALL_MINES;
    Vec3 base = land_base(&defend->land);
    defend_blast(defend, BLAST_PAY, base, base, defend_pay(defend, scrap));
}

void course_checkpoint(Defend *defend)
{
    WaveStart *before = &defend->before;
    before->wave = defend_wave_in_hand(defend);
    before->hull = defend->hull;
    before->reloading = defend->reloading;
    before->tower_count = defend->tower_count;
    memcpy(before->crews, defend->crews, sizeof before->crews);
    memcpy(before->towers, defend->towers, sizeof before->towers);
}

void course_call(Defend *defend)
{
    assert(course_may_call(defend));
    if (defend->phase == DEFEND_HELD) {
        course_arrive(defend, defend->site + 1, 0);
        return;
    }
    if (defend->phase == DEFEND_RAID) {
        int bonus = course_call_bonus(defend);
        owe(defend, bonus * EARLY_POINTS);
        pay_for_wave(defend, bonus);
    } else {
        /* Every try at a wave has the same luck, and so the same forecast. */
        defend->rng = rng_seeded(~defend->seed + (uint64_t)defend->wave);
        defend->time = defend->strikes = 0;
        memset(defend->leaks, 0, sizeof defend->leaks);
        for (int seat = 0; seat < defend->crew_count; seat++) {
            defend->crews[seat].bonus = 0;
            defend->crews[seat].banked = defend->crews[seat].score;
        }
        for (int i = 0; i < defend->tower_count; i++)
            defend->towers[i].dealt = 0;
        course_checkpoint(defend);
        mark_progress(defend, defend->site, defend->wave + 1);
    }
    stakes_lay(defend);
    defend->phase = DEFEND_RAID;
    defend->fresh = false;
    bool boss = wave_boss(defend_next_wave(defend));
    defend->reloading = boss ? 0 : max_int(defend->reloading - WAVE_RELOAD, 0);
    defend->clock = 0;
    defend->wave++;
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend->crews[seat].ready = false;
    for (int i = 0; i < defend->tower_count; i++)
        defend->towers[i].fresh = false;
}

int course_stars(const Defend *defend)
{
    return 1 + (defend->hull > HULL_MAX / 2) + (defend->hull == HULL_MAX);
}

static void hold_site(Defend *defend)
{
    bool last = defend->challenge || defend->site + 1 == SITE_COUNT;
    defend->phase = last ? DEFEND_WON : DEFEND_HELD;
    defend_award(defend, -1, defend->hull * HULL_POINTS);
    Vec3 base = land_base(&defend->land);
    defend_blast(defend, BLAST_FIREWORKS, base, base, 0);
    mark_progress(defend, defend->site, WAVE_COUNT + course_stars(defend));
    if (!last)
        mark_progress(defend, defend->site + 1, 1);
}

static void stand_down(Defend *defend)
{
    for (int seat = 0; seat < defend->crew_count; seat++)
        defend->crews[seat].hurry = false;
    for (Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        tower->heat = tower->overdrive = tower->jammed = tower->reload = tower->target = 0;
}

bool course_may_retry(const Defend *defend)
{
    return defend->phase == DEFEND_FALLING && defend->clock < RETRY_TICKS;
}

int course_retry_score(const Defend *defend, int seat)
{
    return defend->crews[seat].banked / (defend->retried ? 1 : 2);
}

int course_retry_hull(const Defend *defend)
{
    return max_int(defend->before.hull, HULL_MAX / 2);
}

int course_retry_scrap(const Defend *defend)
{
    return defend->retried ? 0 : defend_share(defend, RELIEF_SCRAP);
}

void course_retry(Defend *defend)
{
    const WaveStart *before = &defend->before;
    defend->wave = before->wave;
    defend->phase = DEFEND_LULL;
    defend->hull = course_retry_hull(defend);
    defend->reloading = before->reloading;
    defend->clock = defend->blast_count = defend->raises = defend->pot = defend->owed = 0;
    defend->tower_count = before->tower_count;
    for (int i = 0; i < defend->tower_count; i++) {
        defend->towers[i] = before->towers[i];
        defend->towers[i].fresh = true;
        tower_settle(&defend->towers[i], &defend->land, defend->time);
    }
    stand_down(defend);
    for (int seat = 0; seat < defend->crew_count; seat++) {
        Crew *crew = &defend->crews[seat];
        crew->peak = max_int(crew->peak, crew->score);
        crew->score = course_retry_score(defend, seat);
        crew->scrap = before->crews[seat].scrap;
        defend_pay_seat(defend, seat, course_retry_scrap(defend));
        crew->cards = before->crews[seat].cards;
        crew->drops = before->crews[seat].drops;
        crew->ready = false;
        crew->mines = ALL_MINES;
    }
    defend->retried = true;
}

static void rest(Defend *defend, int prize)
{
    defend->phase = DEFEND_LULL;
    mark_progress(defend, defend->site, defend->wave);
    pay_for_wave(defend, prize);
    for (int i = 0; i < defend->tower_count; i++)
        defend->towers[i].fresh = defend_route_is_new(defend);
}

static void end_raid(Defend *defend)
{
    int won = stakes_settle(defend);
    defend->repaired = !defend->strikes && defend->hull < HULL_MAX;
    defend->hull += defend->repaired;
    if (!defend->strikes)
        defend_award(defend, -1, CLEAN_POINTS);
    defend->clock = 0;
    defend_ring(defend);
    stand_down(defend);
    if (defend_next_wave(defend))
        rest(defend, won);
    else
        hold_site(defend);
    defend_award(defend, -1, defend->owed);
    defend->owed = 0;
    defend->retried = false;
}

static void raid_on(Defend *defend)
{
    devices_tick(defend);
    raid_tick(defend);
    defend->clock = min_int(defend->clock + 1, DEFEND_COUNT_MAX);
    if (!defend->hull) {
        Vec3 base = land_base(&defend->land);
        defend->phase = DEFEND_FALLING;
        defend->clock = defend->raider_count = defend->blast_count = 0;
        defend_blast(defend, BLAST_WRECK, base, base, 0);
    } else if (!defend->raider_count && raid_all_sent(defend) &&
               (defend_next_wave(defend) || !defend->blast_count)) {
        end_raid(defend);
    }
}

bool course_counts_down(const Defend *defend)
{
    return defend->crew_count > 1 && (defend->phase == DEFEND_LULL || defend->phase == DEFEND_HELD);
}

bool course_is_moving(const Defend *defend)
{
    bool waits = course_may_retry(defend) && defend->crew_count == 1;
    return defend->phase == DEFEND_RAID || (defend->phase == DEFEND_FALLING && !waits) ||
           defend->blast_count || course_counts_down(defend) || !gunnery_at_rest(defend);
}

int course_pace(const Defend *defend)
{
    for (int seat = 0; seat < defend->crew_count; seat++)
        if (!defend->crews[seat].hurry)
            return 1;
    return defend->phase == DEFEND_RAID && !raid_threatens(defend) ? HURRY_PACE : 1;
}

static void step(Defend *defend)
{
    if (defend->phase == DEFEND_RAID) /* so that a wave goes the same whenever it is called */
        defend->time = (defend->time + 1) % TIME_CYCLE;
    gunnery_tick(defend);
    damage_tick(defend);
    if (defend->phase == DEFEND_RAID)
        raid_on(defend);
    else if (course_may_retry(defend))
        defend->clock += defend->crew_count > 1;
    else if (defend->phase == DEFEND_FALLING && !defend->blast_count)
        defend->phase = DEFEND_LOST;
    else if (course_counts_down(defend) && ++defend->clock >= LULL_TICKS)
        course_call(defend);
}

void course_tick(void *state, Lag lag)
{
    (void)lag;
    Defend *defend = state;
    for (int i = 0; i < course_pace(defend) && course_is_moving(defend); i++)
        step(defend);
}
