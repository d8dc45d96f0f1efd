#include "controls.h"

#include <limits.h>
#include <stdlib.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/rehearsal.h"
#include "advice.h"
#include "dock.h"
#include "drop.h"
#include "emplacement.h"
#include "lineup.h"
#include "prompts.h"
#include "wager.h"

#define ASIDE_COST 3 /* of a plot to one side, against a plot ahead */

/* Each function gives the order that the input makes, or this. */
#define NO_ORDER ((Move){0})

/* A first press shows what an offer would do, and a second takes it. */
static Move press_offer(Desk *desk, const Offer *offer, int was_armed)
{
    if (offer->move.kind == ORDER_BUILD)
        desk->weapon = offer->move.args[1];
    if (offer->at_once || was_armed == offer->key)
        return offer->move;
    desk->armed = offer->key;
    return NO_ORDER;
}

static Move next_site(const Defend *defend)
{
    int site = defend->site + 1;
    return order(ORDER_SITE, course_site_is_open(defend, site) || site == 1 ? site : 0, 0);
}

static void go_to_next_gun(Desk *desk, const Defend *defend, int seat)
{
    int from = defend_tower_at(defend, desk->cursor);
    for (int step = 1; step <= defend->tower_count; step++) {
        const Tower *tower = &defend->towers[(from + step) % defend->tower_count];
        if (tower->seat == seat) {
            desk->cursor = tower->plot;
            return;
        }
    }
}

/* The nearest plot that way on which a gun can stand, so that the cursor hops over routes and sea.
 */
static int plot_toward(const Land *land, int from, int key)
{
    int best = from, least = INT_MAX;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        int east = plot % PLOT_COLUMNS - from % PLOT_COLUMNS,
            south = plot / PLOT_COLUMNS - from / PLOT_COLUMNS;
        int ahead = east * key_rightward(key) + south * key_downward(key);
        int distance = ahead + ASIDE_COST * (abs(east) + abs(south) - ahead);
        if (ahead > 0 && plot_takes_gun(&land->plots[plot]) && distance < least) {
            best = plot;
            least = distance;
        }
    }
    return best;
}

/* The first lock goes to the next raider that would get through, unless a worse calls for it. */
static Move next_lock(const Defend *defend, int seat)
{
    Move next = order_next_lock(defend, seat);
    int index = defend_raider(defend, next.args[0]), threats[THREATS_MAX];
    if (index < 0 || defend_raider(defend, defend->crews[seat].lock) >= 0)
        return next;
    const Raider *raider = &defend->raiders[index];
    if (breed_wants_lock(raider->breed) && raider_breed(raider)->harm)
        return next;
    Rehearsal rest = rehearse(defend);
    return rehearsal_threats(&rest, defend, threats) ? order(ORDER_LOCK, *threats, 0) : next;
}

static Move on_direction(Desk *desk, const Defend *defend, const Input *input)
{
    static const Jack jacks[] = {
        [K_UP] = JACK_NORTH, [K_DOWN] = JACK_SOUTH, [K_LEFT] = JACK_WEST, [K_RIGHT] = JACK_EAST};
    if (input->shift && desk_tower(desk, defend))
        return order(ORDER_TILT, desk->cursor, (int)jacks[input->key]);
    desk->cursor = plot_toward(&defend->land, desk->cursor, input->key);
    return NO_ORDER;
}

static Move on_key(Desk *desk, const Defend *defend, int seat, const Input *input)
{
    Offer offers[OFFER_MAX];
    TiltTip tip = input->key == 't' ? tip_find(defend, seat) : (TiltTip){0};
    int count = desk_offers(desk, defend, seat, tip, offers),
        chosen = desk_chosen(desk, offers, count);
    int was_armed = desk->armed;
    desk->armed = 0;
    if (key_is_direction(input->key))
        return on_direction(desk, defend, input);
    for (int i = 0; i < count; i++)
        if (offers[i].key == input->key)
            return press_offer(desk, &offers[i], was_armed);
    switch (input->key) {
    case K_ENTER:
        if (chosen != NO_OFFER)
            return offers[chosen].move;
        tip = advice_taught_tilt(defend, seat);
        if (tip.saves && tip.plot == desk->cursor) /* Enter follows every lesson */
            return order(ORDER_TILT, tip.plot, (int)tip.jack);
        return count && offers->price > 0 ? press_offer(desk, offers, 0) : NO_ORDER;
    case K_ACT: return order(ORDER_CALL, 0, 0);
    case K_TAB: return course_site_is_open(defend, 0) ? next_site(defend) : next_lock(defend, seat);
    case K_ERASE: return order(ORDER_LOCK, 0, 0);
    case 'f': return order(ORDER_HURRY, 0, 0);
    case 'o': return order(ORDER_OVERDRIVE, 0, 0);
    case 'b': return order(ORDER_BARRAGE, 0, 0);
    case 'g': go_to_next_gun(desk, defend, seat); return NO_ORDER;
    case 'c': desk->toggled = !desk->toggled && defend->crews[seat].drops; return NO_ORDER;
    case 'r': return order(ORDER_RAISE, 0, 0);
    case 't': /* off a gun, to be told why not */
    case '0': return order(ORDER_TILT, desk->cursor, JACK_LEVEL);
    default: return NO_ORDER;
    }
}

/* A hurried battle has moved further since the player saw it. */
static Lag lag_in_steps(const Defend *defend, const Input *input)
{
    int pace = course_pace(defend), ticks = min_int(input->lag * pace, LAG_MAX);
    return (Lag){ticks, min_int(input->slack * pace, LAG_MAX - ticks)};
}

static Move on_battle_click(Desk *desk, const Chart *chart, const Defend *defend, int seat,
                            const Input *input)
{
    ChartCell cell = {input->x, input->y - chart->top};
    int plot = emplacement_plot_at(chart, defend, cell);
    if (plot < 0)
        plot = chart_plot_at(chart, cell.x, cell.y);
    bool on_gun = defend_tower_at(defend, plot) >= 0;
    if (input->shift)
        return order(ORDER_OVERDRIVE, 0, 0);
    /* A near miss counts for a raider, unless the click is on a gun. */
    Lineup lineup;
    lineup_arrange(&lineup, chart, defend, seat);
    int serial =
        lineup_raider_at(&lineup, chart, defend, cell, lag_in_steps(defend, input), !on_gun);
    if (serial)
        return order(ORDER_LOCK, serial, 0);
    if (defend->land.plots[plot].ground == GROUND_CLIFF) { /* which looks like any other ground */
        desk->cursor = plot_toward(&defend->land, plot, K_DOWN);
        return NO_ORDER;
    }
    bool again = plot == desk->cursor;
    desk->cursor = plot;
    return again && !on_gun ? order(ORDER_BUILD, plot, desk->weapon) : NO_ORDER;
}

/* On the dock's second row, each does what the key that is named there does. */
static Move on_orders_click(Desk *desk, const Defend *defend, int seat, int x)
{
    static const int keys[] = {'b', 'o', K_TAB};
    int part = (x - DOCK_LEFT) / PROMPT_WIDTH;
    if (x >= DOCK_LEFT && (defend->phase != DEFEND_RAID || part >= COUNT(keys)))
        return NO_ORDER;
    Input key = input_key(x < DOCK_LEFT ? 'c' : keys[part]);
    return on_key(desk, defend, seat, &key);
}

static Move on_click(Desk *desk, const View *view, const Defend *defend, const Input *input)
{
    Chart chart = chart_of(view, &defend->land);
    int was_armed = desk->armed;
    desk->armed = 0;
    int dock_row = input->y - chart.top - chart.height;
    if (input->x < 0 || input->y < 0 || input->x >= chart.width || input->y >= view->height)
        return NO_ORDER;
    if (defend->phase == DEFEND_HELD || input->y < chart.top)
        return order(ORDER_CALL, 0, 0);
    if (defend->phase == DEFEND_LULL && input->x >= chart.width - WAGER_WIDTH &&
        input->y <= WAGER_STAKES_ROW)
        return input->y == WAGER_STAKES_ROW ? order(ORDER_RAISE, 0, 0) : NO_ORDER;
    if (dock_row < 0)
        return on_battle_click(desk, &chart, defend, view->seat, input);
    if (dock_row)
        return on_orders_click(desk, defend, view->seat, input->x);
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, view->seat, (TiltTip){0}, offers);
    int index = dock_offer_at(desk, defend, offers, count, chart.width, input->x);
    /* The tip is slow to find, and changes only the tilt and the place of what follows it. */
    if (desk_tower(desk, defend) && (index == NO_OFFER || offers[index].price <= 0)) {
        count = desk_offers(desk, defend, view->seat, tip_find(defend, view->seat), offers);
        index = dock_offer_at(desk, defend, offers, count, chart.width, input->x);
    }
    return index == NO_OFFER ? NO_ORDER : press_offer(desk, &offers[index], was_armed);
}

static bool is_rash_call(const Defend *defend, int seat, const Move *move)
{
    return move->kind == ORDER_CALL && defend->phase == DEFEND_LULL &&
           (!defend->fresh || defend->challenge) && !defend->crews[seat].ready &&
           advice_is_hoarding(defend, seat);
}

bool controls_interpret(Desk *desk, const View *view, const Defend *defend, const Input *input,
                        Move *move)
{
    if (input->kind != INPUT_KEY && input->kind != INPUT_CLICK)
        return false;
    if (course_may_retry(defend)) {
        bool again = input->kind == INPUT_CLICK || input->key == 'r' || input->key == K_ENTER;
        *move = order(again ? ORDER_RETRY : ORDER_GIVE_UP, 0, 0);
        return again || input->key == 'x';
    }
    if (drop_is_open(desk, defend, view->seat)) {
        *move = drop_interpret(desk, view, input);
        return move->kind;
    }
    int cursor = desk->cursor;
    *move = input->kind == INPUT_KEY ? on_key(desk, defend, view->seat, input)
                                     : on_click(desk, view, defend, input);
    if (desk->cursor != cursor)
        desk->noted = defend->clock;
    desk->reminded = !desk->reminded && is_rash_call(defend, view->seat, move);
    if (desk->reminded)
        *move = NO_ORDER;
    const char *refusal = move->kind ? order_refusal(defend, view->seat, move) : NULL;
    int weapon = input->kind == INPUT_KEY ? input->key - '1' : -1;
    if (weapon >= 0 && weapon < WEAPON_COUNT && !desk_tower(desk, defend) &&
        !defend_offers(defend, (WeaponId)weapon))
        refusal = "That gun is not in today's challenge.";
    text_copy(desk->note, sizeof desk->note, refusal ? refusal : "");
    desk->refused = refusal;
    if (move->kind == ORDER_TILT && !refusal)
        desk_note_tilt(desk, defend, (Jack)move->args[1]);
    if (move->kind == ORDER_CALL && defend->phase == DEFEND_LULL)
        desk_note_call(desk, defend);
    if ((!move->kind || refusal) && defend->crew_count > 1 &&
        desk->cursor != defend->crews[view->seat].plot) {
        *move = order(ORDER_POINT, desk->cursor, 0);
        return true;
    }
    return move->kind && !refusal;
}
