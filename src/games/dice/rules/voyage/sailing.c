#include "sailing.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_GOLD = 3 };
/* To keep the output down: large figures count up slowly, and rounder dice roll for longer. */
enum { SHOW_FRAME_TICKS = 5, ROUND_FRAME_TICKS = 4 };

static void begin_leg(Voyage *voyage)
{
    voyage->phase = VOYAGE_AT_SEA;
    voyage->leg = leg_begin(&voyage->ship, voyage->detour ? HAZARD_NONE : voyage_hazard(voyage),
                            voyage->leg.last);
    Handful handful = voyage_loose_dice(voyage);
    scene_lay(&voyage->scene, &handful);
    tray_read_loose(&voyage->scene.tray, 0, voyage->dice);
}

/* The hazards come from a copy of the generator, so that looking at other seas changes nothing. */
static void pick_sea(Voyage *voyage, int sea)
{
    Rng rng = rng_seeded(voyage->port_rng.state);
    voyage->sea = sea;
    sea_deal_hazards(voyage->hazards, &rng);
    port_deal_prizes(voyage->prizes, &rng);
    memcpy(voyage->ship.kinds, sea_rules[sea].kinds, sizeof voyage->ship.kinds);
    begin_leg(voyage);
}

bool voyage_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Voyage *voyage = state;
    voyage->dice_rng = rng_seeded(setup->seed);
    voyage->port_rng = rng_seeded(rng_next(&voyage->dice_rng));
    voyage->ship.gold = FIRST_GOLD;
    voyage->leg.last = PATTERNS;
    pick_sea(voyage, (setup->level ? setup->level : voyage_seas_open(&voyage->progress)) - 1);
    return true;
}

static void throw_dice(Voyage *voyage, const Move *move)
{
    if (voyage->leg.throws++)
        voyage->leg.rethrows--;
    voyage->turned = 0;
    voyage->aside = voyage->held;
    Handful handful = voyage_loose_dice(voyage);
    stir_in_luck(&voyage->dice_rng, move);
    scene_throw(&voyage->scene, &handful, &voyage->dice_rng);
}

/* The die is lifted out, turned, and held. */
static void play_trick(Voyage *voyage, int trick, int die)
{
    Ship *ship = &voyage->ship;
    if (trick < 0 || trick >= TRICKS || !ship->tricks[trick] || die < 0 || die >= SHIP_DICE)
        return;
    int face = trick_face((ShipTrick)trick, ship, voyage->dice, die);
    if (!face)
        return;
    ship->tricks[trick]--;
    voyage->dice[die] = face;
    voyage->held |= 1 << die;
    voyage->turned |= 1 << die;
}

static void arrive(Voyage *voyage)
{
    uint8_t *mark = &voyage->progress.marks[voyage->sea];
    *mark = (uint8_t)max_int(*mark, voyage->leg_number + 1);
    voyage->phase = voyage->leg_number == LEGS - 1 ? VOYAGE_WON : VOYAGE_ARRIVED;
    voyage->scene.cheering = voyage->last_hand >= voyage_goal(voyage) ? CHEER_TICKS : 0;
    ship_earn(&voyage->ship,
              PAY_LEG + PAY_HAND * voyage->leg.hands + (voyage->leg.hazard ? PAY_HAZARD : 0));
}

static void log_hand(Voyage *voyage, const Reckoning *sum)
{
    voyage->score = min_int(voyage->score + sum->miles, VOYAGE_MILES_MOST);
    voyage->last_hand = sum->miles;
    if (sum->miles <= voyage->best_hand)
        return;
    voyage->best_hand = sum->miles;
    voyage->best_pattern = (int)sum->pattern;
    memcpy(voyage->best_dice, voyage->dice, sizeof voyage->dice);
}

/* However far it sails, a hand cuts only one of the kraken's arms. */
static void make_way(Voyage *voyage, int miles)
{
    SeaLeg *leg = &voyage->leg;
    int mark = voyage_mark(voyage);
    leg->miles = min_int(leg->miles + miles, mark);
    leg->hands--;
    voyage->news = VOYAGE_NO_NEWS;
    if (leg->hazard == HAZARD_KRAKEN && leg->miles == mark) {
        leg->arms_cut = min_int(leg->arms_cut + 1, KRAKEN_ARMS);
        voyage->news = VOYAGE_ARM_CUT;
    }
    if (!leg->hands && leg->miles < voyage_goal(voyage) && voyage->ship.tricks[TRICK_BUOY]) {
        voyage->ship.tricks[TRICK_BUOY]--;
        leg->hands++;
        voyage->news = VOYAGE_BUOYED;
    }
}

static void count_hand(Voyage *voyage)
{
    Reckoning sum = voyage_reckon(voyage);
    SeaLeg *leg = &voyage->leg;
    bool fails = voyage_would_fail(voyage, sum.miles);
    log_hand(voyage, &sum);
    ship_earn(&voyage->ship, sum.gold);
    leg_teach(leg, &voyage->ship, sum.pattern);
    make_way(voyage, sum.miles);
    leg->used |= 1 << sum.pattern;
    leg->last = (int)sum.pattern;
    leg->throws = voyage->held = voyage->turned = voyage->show = 0;
    voyage->phase = fails || !leg->hands ? VOYAGE_LOST : VOYAGE_AT_SEA;
    if (leg->miles >= voyage_goal(voyage))
        arrive(voyage);
}

static void stock_port(Voyage *voyage, Ware prize)
{
    port_stock(&voyage->port, &voyage->ship, (DicePattern)voyage->best_pattern, prize,
               &voyage->port_rng);
}

static void go_ashore(Voyage *voyage)
{
    stock_port(voyage, voyage_prize(voyage));
    voyage->phase = VOYAGE_IN_PORT;
    voyage->leg_number++;
    voyage->detour = false;
    voyage->port.restocks = 0;
}

static void move_at_sea(Voyage *voyage, const Move *move)
{
    int which = move->args[0];
    if (move->kind == VOYAGE_THROW && voyage_may_throw(voyage)) {
        throw_dice(voyage, move);
    } else if (move->kind == VOYAGE_HOLD && voyage_choosing(voyage) && voyage->leg.rethrows &&
               which >= 0 && which < SHIP_DICE) {
        voyage->held ^= 1 << which;
    } else if (move->kind == VOYAGE_HOLD_SCORING && voyage_choosing(voyage) &&
               voyage->leg.rethrows) {
        voyage->held = voyage_reckon(voyage).counted;
    } else if (move->kind == VOYAGE_TRICK && voyage_choosing(voyage)) {
        play_trick(voyage, which, move->args[1]);
    } else if (move->kind == VOYAGE_SCORE && voyage_choosing(voyage)) {
        voyage->phase = VOYAGE_SHOWING;
        voyage->scene.settling = 0;
    } else if (move->kind == VOYAGE_PICK_SEA && voyage_is_new(voyage) && which >= 0 &&
               which < voyage_seas_open(&voyage->progress)) {
        pick_sea(voyage, which);
    } else if (move->kind == VOYAGE_STEER && voyage_may_steer(voyage)) {
        voyage->detour = which != 0;
        begin_leg(voyage);
    }
}

static void move_in_port(Voyage *voyage, const Move *move)
{
    Ship *ship = &voyage->ship;
    Port *port = &voyage->port;
    int which = move->args[0];
    if (move->kind == VOYAGE_BUY && which >= 0 && which < PORT_WARES &&
        ware_can_be_bought(port->wares[which], ship) &&
        ware_buy(port->wares[which], ship, move->args[1])) {
        port->wares[which] = (Ware){WARE_SOLD, 0};
    } else if (move->kind == VOYAGE_SELL && which >= 0 && which < ship->crew_count) {
        sailor_sell(ship, which);
    } else if (move->kind == VOYAGE_PROMOTE && which >= 0 && which < ship->crew_count) {
        ship_promote(ship, which);
    } else if (move->kind == VOYAGE_RESTOCK && ship->gold >= port_restock_price(port)) {
        ship_earn(ship, -port_restock_price(port));
        port->restocks++;
        stock_port(voyage, port->wares[0]); /* a prize stays */
    } else if (move->kind == VOYAGE_GO_ON) {
        begin_leg(voyage);
    }
}

void voyage_move(void *state, const Move *move)
{
    Voyage *voyage = state;
    if (voyage->phase == VOYAGE_AT_SEA)
        move_at_sea(voyage, move);
    else if (voyage->phase == VOYAGE_IN_PORT)
        move_in_port(voyage, move);
    else if (voyage->phase == VOYAGE_SHOWING && move->kind == VOYAGE_GO_ON)
        count_hand(voyage);
    else if (voyage->phase == VOYAGE_ARRIVED && move->kind == VOYAGE_GO_ON)
        go_ashore(voyage);
}

/* A voyage has some sixty throws, so they go at twice the table's speed. */
void voyage_tick(void *state, Lag lag)
{
    (void)lag;
    Voyage *voyage = state;
    if (scene_hurry(&voyage->scene, 2))
        tray_read_loose(&voyage->scene.tray, voyage->held, voyage->dice);
    if (voyage->phase == VOYAGE_SHOWING &&
        ++voyage->show >= voyage_reckon(voyage).finale + SHOW_FINALE)
        count_hand(voyage);
}

static bool has_only_cubes(const Tray *tray)
{
    for (int die = 0; die < tray->count; die++)
        if (tray->kinds[die] != SOLID_D6)
            return false;
    return true;
}

void voyage_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Voyage *voyage = state;
    scene_status(&voyage->scene, status);
    if (voyage->phase == VOYAGE_SHOWING)
        status->wait = SHOW_FRAME_TICKS;
    else if (scene_rolling(&voyage->scene) && !has_only_cubes(&voyage->scene.tray))
        status->wait = ROUND_FRAME_TICKS;
    status->score = voyage->score;
    status->level = voyage->leg_number + 1;
    status->first_level = voyage->sea ? voyage->sea + 1 : 0;
    if (voyage->phase == VOYAGE_LOST) {
        status->outcome = OUTCOME_LOST;
        status->beaten = true;
        int left = voyage_goal(voyage) - voyage->leg.miles;
        if (voyage->leg.hazard == HAZARD_KRAKEN && voyage->leg.hands)
            snprintf(status->reason, sizeof status->reason,
                     "The kraken sank you: %d arms left, and only %d hand%s.",
                     KRAKEN_ARMS - voyage->leg.arms_cut, voyage->leg.hands,
                     plural(voyage->leg.hands));
        else if (voyage->leg.hazard == HAZARD_KRAKEN)
            snprintf(status->reason, sizeof status->reason,
                     "The kraken sank you. You cut %d of its %d arms.", voyage->leg.arms_cut,
                     KRAKEN_ARMS);
        else
            snprintf(status->reason, sizeof status->reason, "You sank %d mile%s short of %s.", left,
                     plural(left), port_names[voyage->leg_number]);
    } else if (voyage->phase == VOYAGE_WON) {
        bool more = voyage->sea + 1 < SEAS;
        status->outcome = OUTCOME_WON;
        snprintf(status->reason, sizeof status->reason, "You beat the kraken! %s%s",
                 more ? "Next: " : "No sea is harder.",
                 more ? sea_rules[voyage->sea + 1].name : "");
    }
}

Progress *voyage_progress(void *state)
{
    return &((Voyage *)state)->progress;
}
