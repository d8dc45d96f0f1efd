#include "trials.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../levels/daily.h"
#include "boss.h"
#include "combat.h"
#include "control.h"
#include "kills.h"

#define SPARE_SHELLS 1
#define SWING_WAIT_MAX 30
#define QUIET_TRIALS 2 /* at the start of a game, before any abductor comes */

static void begin_round(Trials *trials, int round)
{
    trials->round = round;
    trials->tally = (RoundTally){0};
    trials->gallery.armoury.bites = 0;
    trials->shield = max_int(trials->shield, SHIELD_START);
    memset(trials->herd, 1, sizeof trials->herd);
    trials->gallery.sky.scene = ufo_round_ruler(trials, round)->scene;
}

/* Ends the round if nothing is left of it, or no point in going on. */
static void review_round(Trials *trials)
{
    RoundTally *tally = &trials->tally;
    Gallery *gallery = &trials->gallery;
    bool played = tally->trials == TRIALS_A_ROUND && ufo_sky_settled(&gallery->sky);
    if (tally->over || !(played || ufo_round_ruined(trials)))
        return;
    tally->over = true;
    for (int i = 0; i < POOL_SIZE; i++)
        if (gallery->sky.pool.discs[i].in_use)
            ufo_gallery_remove(gallery, &gallery->sky.pool.discs[i]);

    int stars = ufo_round_stars(trials);
    if (ufo_round_earns_stars(trials))
        ufo_round_record(trials);
    if (!stars)
        return;
    const int *prices = trials->book.prices;
    tally->bonus = prices[PRICE_HERD] * ufo_round_herd(trials) +
                   (stars == STARS_MAX ? prices[PRICE_PERFECT] * trials->round : 0);
    ufo_kills_score(trials, tally->bonus);
}

static void send_boss(Trials *trials)
{
    Disc *ship = ufo_pool_take(&trials->gallery.sky.pool);
    if (!ship)
        return;
    ship->armour = ufo_round_ship_strength(trials) - 1;
    ship->points = trials->book.prices[PRICE_MOTHERSHIP];
    ufo_boss_arrive(ship, ufo_round_ruler(trials, trials->round)->boss,
                    ufo_round_ship_strength(trials));
}

static void send_saucers(Trials *trials, Lag lag)
{
    Gallery *gallery = &trials->gallery;
    RoundTally *tally = &trials->tally;
    trials->wind = ufo_volley_wind(&gallery->rng, ufo_round_ruler(trials, trials->round));
    VolleyOrder order = ufo_round_order(trials);
    if (trials->round == 1 && tally->trials <= QUIET_TRIALS)
        order.prey = NULL;
    /* A swing costs a round trip that a click does not, so the keyboard gets that time back. */
    order.wait = gallery->clicked ? 0 : min_int(lag.ticks, SWING_WAIT_MAX);
    /* A click is quicker than a swing, so after the first round the mouse gets more to do. The
     * day's challenge is the same for all. */
    order.flock = gallery->clicked && trials->round > 1 && !trials->challenge;
    trials->formation = ufo_formation_draw(&gallery->rng, &order, tally->trials, tally->flown);
    int sent = ufo_formation_launch(gallery, &order, trials->formation);
    trials->shells += sent;
    if (trials->formation) {
        tally->flown |= 1 << trials->formation;
        trials->unswept = trials->formation == FORMATION_GOLDEN ? 0 : sent;
    }
}

static void launch(void *state, Lag lag)
{
    Trials *trials = state;
    RoundTally *tally = &trials->tally;
    review_round(trials);
    if (tally->over) {
        /* A key that was meant for the last disc must not sweep the tally away. */
        if (tally->age < TALLY_TICKS)
            return;
        begin_round(trials, trials->round + 1);
    }
    if (!trials->first_round)
        trials->first_round = trials->round;
    Armoury *armoury = &trials->gallery.armoury;
    if (!tally->trials && !armoury->offered && ufo_round_upgrades_due(trials) > 0)
        ufo_armoury_deal(armoury, &trials->gallery.rng);
    if (armoury->offered)
        return;
    trials->shells = armoury->levels[UPGRADE_GAMBLE] ? 0 : SPARE_SHELLS;
    trials->formation = FORMATION_NONE;
    trials->wind = trials->unswept = armoury->sorties = 0;
    if (++tally->trials == TRIALS_A_ROUND && ufo_round_ship_strength(trials))
        send_boss(trials);
    else
        send_saucers(trials, lag);
}

static const Referee referee = {launch, ufo_combat_fire, ufo_combat_expire, false};

/* In slow time, the picture that the player saw is fewer of the sky's ticks behind. */
static Lag sky_lag(const Trials *trials, Lag lag)
{
    int ticks = ufo_armoury_sky_ticks(&trials->gallery.armoury, lag.ticks);
    return (Lag){ticks,
                 ufo_armoury_sky_ticks(&trials->gallery.armoury, lag.ticks + lag.slack) - ticks};
}

static void open_book(Trials *trials)
{
    ufo_rulebook_builtin(&trials->book);
    if (!trials->challenge)
        return;
    Buffer text = {0};
    Error never;
    ufo_daily_rules(trials->challenge, &text);
    ufo_rulebook_read(&trials->book, text.data, text.size, &never);
    free(text.data);
}

bool ufo_trials_start(void *state, const Setup *setup, Error *error)
{
    Trials *trials = state;
    ufo_gallery_start(&trials->gallery, setup->seed);
    trials->rounds = setup->options[TRIALS_OPTION_ROUNDS];
    trials->custom = setup->file;
    trials->challenge = setup->challenge;
    trials->first_round = min_int(setup->level, trials->rounds);
    open_book(trials);
    if (setup->file && !ufo_rulebook_read(&trials->book, setup->file, setup->file_size, error))
        return false;
    begin_round(trials, max_int(trials->first_round, 1));
    return true;
}

void ufo_trials_move(void *state, const Move *move)
{
    Trials *trials = state;
    int chosen = move->kind == UFO_ACT && !trials->first_round ? move->args[0] : 0;
    if (chosen >= 1 && chosen <= ufo_round_unlocked(trials))
        begin_round(trials, chosen);
    Move timed = *move;
    timed.lag = sky_lag(trials, move->lag);
    if (move->kind == UFO_TAKE && ufo_armoury_take(&trials->gallery.armoury, move->args[0]))
        launch(trials, timed.lag);
    ufo_control_move(state, &referee, &timed);
    review_round(trials);
}

void ufo_trials_tick(void *state, Lag lag)
{
    Trials *trials = state;
    RoundTally *tally = &trials->tally;
    if (!ufo_pool_in_use(&trials->gallery.sky.pool))
        trials->gallery.armoury.slow = 0;
    if (!ufo_armoury_tick(&trials->gallery.armoury))
        return;
    lag = sky_lag(trials, lag);
    ufo_control_tick(state, &referee, lag);
    ufo_combat_tick(trials);
    if (ufo_combat_spent(trials))
        ufo_sky_hurry(&trials->gallery.sky);
    if (tally->over && tally->age < TALLY_TICKS &&
        !ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_WRECK, 0, WRECK_TICKS))
        tally->age++;
    review_round(trials);
    if (!ufo_round_waiting(trials) && ufo_control_lull(&trials->gallery, lag))
        launch(trials, lag);
}

static void explain_loss(const Trials *trials, char *text, size_t size)
{
    if (!trials->shield)
        snprintf(text, size, "Your shields gave out in round %d.", trials->round);
    else if (!ufo_round_herd(trials))
        snprintf(text, size, "They took all that you guarded in round %d.", trials->round);
    else if (trials->tally.ship_escaped)
        snprintf(text, size, "The %s landed.",
                 ufo_boss_names[ufo_round_ruler(trials, trials->round)->boss]);
    else
        snprintf(text, size, "Too many saucers escaped in round %d.", trials->round);
}

void ufo_trials_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Trials *trials = state;
    ufo_gallery_status(&trials->gallery, status);
    status->level = trials->round;
    status->first_level = trials->first_round ? trials->first_round : trials->round;
    if (!ufo_round_waiting(trials))
        status->wait = FRAME_TICKS;
    if (!trials->tally.over)
        return;
    int stars = ufo_round_stars(trials);
    if (trials->tally.age < TALLY_TICKS) {
        status->wait = FRAME_TICKS;
    } else if (!stars) {
        status->outcome = OUTCOME_LOST;
        explain_loss(trials, status->reason, sizeof status->reason);
    } else if (trials->round == trials->rounds) {
        status->outcome = OUTCOME_WON;
        text_copy(status->reason, sizeof status->reason,
                  "You cleared the last round. The sky is safe.");
    }
    if (trials->challenge && status->outcome)
        snprintf(status->result, sizeof status->result, "%d of %d rounds, %d hits",
                 trials->round - !stars, trials->rounds, trials->gallery.hits);
}

Progress *ufo_trials_progress(void *state)
{
    return &((Trials *)state)->progress;
}

static void tally_fields(RoundTally *tally, Fields *fields)
{
    fields_enter(fields, "tally", -1);
    field_int(fields, "trials", &tally->trials, 0, TRIALS_A_ROUND);
    field_ints(fields, "hit", tally->hit, TRIALS_A_ROUND, 0, COUNTER_MAX);
    field_ints(fields, "lost", tally->lost, TRIALS_A_ROUND, 0, COUNTER_MAX);
    field_int(fields, "shots", &tally->shots, 0, COUNTER_MAX);
    field_int(fields, "misses", &tally->misses, 0, tally->shots);
    field_int(fields, "best_streak", &tally->best_streak, 0, COUNTER_MAX);
    field_int(fields, "bonus", &tally->bonus, 0, SCORE_MAX);
    field_bool(fields, "ship_escaped", &tally->ship_escaped);
    field_int(fields, "age", &tally->age, 0, TALLY_TICKS);
    if (fields_since(fields, 2)) {
        field_int(fields, "bullseyes", &tally->bullseyes, 0, COUNTER_MAX);
        field_int(fields, "strikes", &tally->strikes, 0, COUNTER_MAX);
        field_bool(fields, "over", &tally->over);
    }
    if (fields_since(fields, 3))
        field_int(fields, "flown", &tally->flown, 0, (1 << FORMATION_COUNT) - 1);
    fields_leave(fields);
}

/* A game saved in format 1 goes on from the same trial with a full shield and herd, and with a star
 * for each round behind it. A mothership comes in afresh, as damaged as it was. */
static void migrate(Trials *trials)
{
    RoundTally tally = trials->tally;
    DiscPool *pool = &trials->gallery.sky.pool;
    trials->first_round = 1;
    begin_round(trials, trials->round);
    trials->tally = tally;
    trials->tally.over = tally.trials == TRIALS_A_ROUND && !ufo_pool_in_use(pool);
    int cleared = trials->round - !(trials->tally.over && ufo_round_stars(trials));
    if (ufo_round_earns_stars(trials))
        memset(trials->progress.marks, 1, (size_t)cleared);
    for (Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->role == ROLE_MOTHERSHIP)
            ufo_boss_arrive(disc, BOSS_MOTHERSHIP, ufo_round_ship_strength(trials));
}

void ufo_trials_fields(void *state, Fields *fields)
{
    Trials *trials = state;
    field_int(fields, "rounds", &trials->rounds, 1, ROUNDS_MAX);
    field_int(fields, "round", &trials->round, 1, trials->rounds);
    field_int(fields, "shells", &trials->shells, 0, COUNTER_MAX);
    field_int(fields, "wind", &trials->wind, -WIND_MAX, WIND_MAX);
    field_int(fields, "streak", &trials->streak, 0, COUNTER_MAX);
    if (fields_since(fields, 2)) {
        field_int(fields, "first_round", &trials->first_round, 0, trials->round);
        field_int(fields, "challenge", &trials->challenge, 0, INT_MAX);
        field_int(fields, "reloading", &trials->reloading, 0, RELOAD_TICKS - 1);
        field_int(fields, "shield", &trials->shield, 0, SHIELD_MAX);
        field_bytes(fields, "herd", trials->herd, HERD_SIZE, 1);
    }
    if (fields_since(fields, 3)) {
        static const char *const formations[] = {"none",   "v",    "ripple", "pairs",  "fountain",
                                                 "pincer", "raid", "golden", "shower", NULL};
        trials->formation = field_enum(fields, "formation", trials->formation, formations);
        field_int(fields, "unswept", &trials->unswept, 0, POOL_SIZE);
        trials->run_colour = field_enum(fields, "run_colour", trials->run_colour, ufo_colour_names);
        field_int(fields, "run", &trials->run, 0, COUNTER_MAX);
        ufo_armoury_fields(&trials->gallery.armoury, fields);
    }
    tally_fields(&trials->tally, fields);
    ufo_gallery_fields(&trials->gallery, fields);
    field_bool(fields, "custom", &trials->custom);
    if (trials->custom)
        ufo_rulebook_fields(&trials->book, fields);
    else if (fields_loaded(fields))
        open_book(trials);
    if (fields_loaded(fields) && !fields_since(fields, 2))
        migrate(trials);

    bool flying = ufo_pool_in_use(&trials->gallery.sky.pool);
    fields_require(fields, !flying || ufo_round_under_way(trials), "discs fly outside a round");
    fields_require(fields, !trials->gallery.armoury.offered || !trials->tally.trials,
                   "upgrades are offered within a round");
    fields_require(fields, !trials->tally.age || trials->tally.over,
                   "the tally shows before the round is over");
}
