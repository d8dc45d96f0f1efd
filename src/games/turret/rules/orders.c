#include "orders.h"

#include "course.h"
#include "damage.h"
#include "stakes.h"
#include "supply.h"

#define NONSENSE "That cannot be done."
#define TOO_DEAR "Not enough scrap."

Move order(OrderKind kind, int first, int second)
{
    return (Move){.kind = (int)kind, .args = {first, second}};
}

Move order_next_lock(const Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    int from = locked < 0 ? BREED_COUNT : (int)defend->raiders[locked].breed;
    if (locked >= 0 && turret_breeds[from].boss && defend->raiders[locked].shielded)
        from = BREED_SAUCER + 1; /* so that its escort is next */
    for (int step = 1; step <= BREED_COUNT; step++) {
        BreedId breed = (BreedId)((from - step + BREED_COUNT) % BREED_COUNT);
        const Raider *best = NULL;
        for (const Raider *raider = defend->raiders;
             raider < defend->raiders + defend->raider_count; raider++)
            if (raider->breed == breed && raider->serial != defend->crews[seat].lock &&
                (!best || raider_to_go(raider, &defend->land) < raider_to_go(best, &defend->land)))
                best = raider;
        if (best)
            return order(ORDER_LOCK, best->serial, 0);
    }
    return order(ORDER_LOCK, 0, 0);
}

static bool below(int value, int limit)
{
    return value >= 0 && value < limit;
}

static const char *build_refusal(const Defend *defend, int seat, int plot, int weapon)
{
    static const char *const grounds[] = {[GROUND_SEA] = "No gun can stand in the sea.",
                                          [GROUND_CLIFF] =
                                              "The hill in front would hide a gun here.",
                                          [GROUND_ROUTE] = "No gun can stand on a route.",
                                          [GROUND_BASE] = "That is what you are defending."};
    if (!below(plot, PLOT_COUNT) || !below(weapon, WEAPON_COUNT) ||
        defend_tower_at(defend, plot) >= 0)
        return NONSENSE;
    if (!plot_takes_gun(&defend->land.plots[plot]))
        return grounds[defend->land.plots[plot].ground];
    if (!defend_offers(defend, (WeaponId)weapon))
        return "That gun is not in today's challenge.";
    if (defend_guns_of(defend, seat) >= defend_gun_limit(defend) ||
        defend->tower_count == TOWER_MAX)
        return "All your guns are built: upgrade or sell one.";
    return defend->crews[seat].scrap < turret_weapons[weapon].price ? TOO_DEAR : NULL;
}

static const char *gun_refusal(const Defend *defend, int seat, const Move *move)
{
    int index = defend_tower_at(defend, move->args[0]);
    if (index < 0 || defend->towers[index].seat != seat)
        return "Put the cursor on a gun of yours first.";
    const Tower *tower = &defend->towers[index];
    switch (move->kind) {
    case ORDER_UPGRADE:
        if (tower->tier == TIER_MAX || !below(move->args[1], BRANCH_COUNT))
            return "It has no such upgrade.";
        return defend->crews[seat].scrap < tower_upgrade_price(tower) ? TOO_DEAR : NULL;
    case ORDER_TILT: return below(move->args[1], JACK_COUNT) ? NULL : NONSENSE;
    default: return NULL;
    }
}

static const char *overdrive_refusal(const Defend *defend, int seat)
{
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (tower->seat == seat && tower_takes_overdrive(tower))
            return NULL;
    return "Overdrive needs a gun that is firing, and is not hot.";
}

static const char *barrage_refusal(const Defend *defend, int seat)
{
    if (defend->reloading)
        return "The rockets are reloading.";
    if (defend_raider(defend, defend->crews[seat].lock) < 0)
        return "The rockets need a target: lock a raider first.";
    return NULL;
}

const char *order_refusal(const Defend *defend, int seat, const Move *move)
{
    if (!below(seat, defend->crew_count))
        return NONSENSE;
    if (move->kind == ORDER_RETRY || move->kind == ORDER_GIVE_UP)
        return course_may_retry(defend) ? NULL : NONSENSE;
    if (defend->phase >= DEFEND_FALLING)
        return NONSENSE;
    switch (move->kind) {
    case ORDER_BUILD: return build_refusal(defend, seat, move->args[0], move->args[1]);
    case ORDER_UPGRADE:
    case ORDER_TILT:
    case ORDER_SELL: return gun_refusal(defend, seat, move);
    case ORDER_OVERDRIVE: return overdrive_refusal(defend, seat);
    case ORDER_LOCK:
        return !move->args[0] || defend_raider(defend, move->args[0]) >= 0
                   ? NULL
                   : "That raider has gone.";
    case ORDER_CALL:
        if (course_may_call(defend))
            return NULL;
        return defend_next_wave(defend) ? "More of this wave is still to come: f speeds it up."
                                        : "This is the last wave.";
    case ORDER_SITE:
        return course_site_is_open(defend, move->args[0]) ? NULL
                                                          : "Hold this site to open the next.";
    case ORDER_HURRY: return NULL;
    case ORDER_RAISE:
        if (stakes_are_open(defend))
            return NULL;
        return defend->challenge ? "A challenge has no stakes."
                                 : "The stakes are set before a wave.";
    case ORDER_POINT: return below(move->args[0], PLOT_COUNT) ? NULL : NONSENSE;
    case ORDER_CARD:
        return defend->crews[seat].drops && below(move->args[0], DROP_CARDS) ? NULL : NONSENSE;
    case ORDER_BARRAGE: return barrage_refusal(defend, seat);
    default: return NONSENSE;
    }
}

static void unveil(Defend *defend, const Tower *tower)
{
    Vec3 pivot = tower_rating(tower, &defend->land).pivot;
    defend_blast(defend, BLAST_BUILT, pivot, pivot, 0);
}

static void build(Defend *defend, int seat, int plot, WeaponId weapon)
{
    Tower *tower = &defend->towers[defend->tower_count++];
    *tower = tower_on(&defend->land, plot, weapon);
    tower->seat = seat;
    tower->fresh = defend->phase != DEFEND_RAID;
    tower_settle(tower, &defend->land, defend->time);
    defend->crews[seat].scrap -= turret_weapons[weapon].price;
    unveil(defend, tower);
}

static void overdrive(Defend *defend, int seat)
{
    for (Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (tower->seat == seat && tower_takes_overdrive(tower)) {
            tower->overdrive = OVERDRIVE_TICKS;
            tower->heat = OVERDRIVE_HEAT / (defend_has_card(defend, seat, CARD_SURGE) ? 2 : 1);
        }
}

static void order_gun(Defend *defend, Crew *crew, const Move *move)
{
    Tower *tower = &defend->towers[defend_tower_at(defend, move->args[0])];
    switch (move->kind) {
    case ORDER_UPGRADE:
        crew->scrap -= tower_upgrade_price(tower);
        if (!tower->tier++)
            tower->branch = move->args[1];
        unveil(defend, tower);
        break;
    case ORDER_TILT: tower->jack = (Jack)move->args[1]; break;
    default:
        defend_pay_seat(defend, tower->seat, tower_refund(tower));
        *tower = defend->towers[--defend->tower_count];
        break;
    }
}

static void lock(Crew *crew, int serial)
{
    if (serial != crew->lock)
        crew->biting = LOCK_TICKS;
    crew->lock = serial;
}

static void call_when_all_are_ready(Defend *defend)
{
    for (int seat = 0; seat < defend->crew_count; seat++)
        if (!defend->crews[seat].ready)
            return;
    course_call(defend);
}

void order_carry_out(void *state, const Move *move)
{
    Defend *defend = state;
    if (order_refusal(defend, move->seat, move))
        return;
    Crew *crew = &defend->crews[move->seat];
    if (move->kind <= ORDER_SELL)
        crew->plot = move->args[0];
    switch (move->kind) {
    case ORDER_BUILD: build(defend, move->seat, move->args[0], (WeaponId)move->args[1]); break;
    case ORDER_LOCK: lock(crew, move->args[0]); break;
    case ORDER_CALL:
        crew->ready = true;
        call_when_all_are_ready(defend);
        break;
    case ORDER_SITE:
        defend->began = move->args[0] + 1;
        course_arrive(defend, move->args[0], 0);
        break;
    case ORDER_HURRY: crew->hurry = !crew->hurry; break;
    case ORDER_OVERDRIVE: overdrive(defend, move->seat); break;
    case ORDER_BARRAGE: damage_barrage(defend, move->seat); break;
    case ORDER_CARD: supply_take(defend, move->seat, move->args[0]); break;
    case ORDER_RAISE: stakes_raise(defend); break;
    case ORDER_RETRY: course_retry(defend); break;
    case ORDER_POINT: crew->plot = move->args[0]; break;
    case ORDER_GIVE_UP: defend->clock = RETRY_TICKS; break;
    default: order_gun(defend, crew, move); break;
    }
}
