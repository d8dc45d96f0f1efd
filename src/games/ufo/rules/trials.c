#include "trials.h"

#include <stdio.h>

#include "boss.h"
#include "combat.h"
#include "control.h"
#include "kills.h"

#define SPARE_SHELLS 1
#define FIRST_SPARES 1 /* more, in the first built-in round */
#define SWARM_SPARES 3 /* times as many */
#define COSTLY_FLOCK 4
#define QUIET_TRIALS 2 /* at the start of a game, before any abductor comes */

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

static void send_saucers(Trials *trials)
{
    Gallery *gallery = &trials->gallery;
    RoundTally *tally = &trials->tally;
    trials->wind = ufo_volley_wind(&gallery->rng, ufo_round_ruler(trials, trials->round));
    VolleyOrder order = ufo_round_order(trials);
    if (trials->round == 1 && tally->trials <= QUIET_TRIALS)
        order.prey = NULL;
    /* After the first round the mouse gets more to do at once; letters would be hard to tell apart
     * in such a flock. The day's challenge is the same for all. */
    order.flock = gallery->clicked && trials->round > 1 && !trials->challenge;
    trials->formation = ufo_formation_draw(&gallery->rng, &order, tally->trials, tally->flown);
    int sent = ufo_formation_launch(gallery, &order, trials->formation);
    trials->shells =
        trials->shells * (trials->formation == FORMATION_SWARM ? SWARM_SPARES : 1) + sent;
    if (trials->round == 1 && order.programme)
        trials->shells += FIRST_SPARES;
    if (trials->formation) {
        tally->flown |= 1 << trials->formation;
        trials->unswept = trials->formation == FORMATION_GOLDEN ? 0 : sent;
    }
}

/* Back to the moment before the boss came, or else to the start of the round, with the same gun.
 * What was scored since is lost too, so that no table rewards losing, but the score that was given
 * up still counts. */
static void retry(Trials *trials)
{
    RoundTally tally = {0};
    trials->peak = max_int(trials->peak, trials->gallery.score);
    trials->gallery.score = ufo_round_retry_score(trials);
    if (ufo_round_at_boss(trials)) {
        tally = trials->tally;
        int last = --tally.trials;
        tally.hit[last] = tally.lost[last] = tally.age = 0;
        tally.over = tally.ship_escaped = tally.warned = false;
        tally.resumed = true;
    }
    tally.retries = trials->tally.retries + 1;
    ufo_round_begin(trials, trials->round);
    trials->tally = tally;
    trials->streak = 0;
}

static void launch(void *state)
{
    Trials *trials = state;
    RoundTally *tally = &trials->tally;
    review_round(trials);
    if (tally->over) {
        /* A key that was meant for the last disc must not sweep the tally away. */
        if (tally->age < TALLY_TICKS)
            return;
        if (ufo_round_offers_retry(trials))
            retry(trials);
        else
            ufo_round_begin(trials, trials->round + 1);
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
    if (++tally->trials == 1 || ufo_round_at_boss(trials))
        trials->banked = trials->gallery.score;
    if (ufo_round_at_boss(trials))
        send_boss(trials);
    else
        send_saucers(trials);
}

static const Referee referee = {launch, ufo_combat_fire, ufo_combat_expire, ufo_combat_fumble};

/* In slow time, the picture that the player saw is fewer of the sky's ticks behind. */
static Lag sky_lag(const Trials *trials, Lag lag)
{
    int ticks = ufo_armoury_sky_ticks(&trials->gallery.armoury, lag.ticks);
    return (Lag){ticks,
                 ufo_armoury_sky_ticks(&trials->gallery.armoury, lag.ticks + lag.slack) - ticks};
}

bool ufo_trials_start(void *state, const Setup *setup, Error *error)
{
    Trials *trials = state;
    ufo_gallery_start(&trials->gallery, setup->seed);
    trials->rounds = setup->options[TRIALS_OPTION_ROUNDS];
    trials->custom = setup->file;
    trials->challenge = setup->challenge;
    trials->first_round = min_int(setup->level, trials->rounds);
    ufo_round_open_book(trials);
    if (setup->file && !ufo_rulebook_read(&trials->book, setup->file, setup->file_size, error))
        return false;
    ufo_round_begin(trials, max_int(trials->first_round, 1));
    return true;
}

/* A salvo is as large as the locks that it hit, or downed by what it set off. */
static void control(Trials *trials, const Move *move)
{
    Gallery *gallery = &trials->gallery;
    int locks = move->kind == UFO_ACT ? ufo_lock_count(&gallery->sky) : 0, hits = gallery->hits;
    RoundTally before = trials->tally;
    ufo_control_move(gallery, &referee, move);
    if (!locks)
        return;
    int struck =
        max_int(gallery->hits - hits, ufo_tally_hit(&trials->tally) - ufo_tally_hit(&before));
    ufo_combat_salvo(trials, min_int(struck, locks - (trials->tally.misses - before.misses)));
}

void ufo_trials_move(void *state, const Move *move)
{
    Trials *trials = state;
    bool fresh = !trials->first_round && !trials->tally.trials;
    int chosen = move->kind == UFO_ACT && fresh ? move->args[0] : 0;
    if (chosen >= 1 && chosen <= ufo_round_unlocked(trials))
        ufo_round_begin(trials, chosen);
    Move timed = *move;
    timed.lag = sky_lag(trials, move->lag);
    if (move->kind == UFO_TAKE && ufo_armoury_take(&trials->gallery.armoury, move->args[0]))
        launch(trials);
    if (move->kind == UFO_YIELD && ufo_round_offers_retry(trials) &&
        trials->tally.age == TALLY_TICKS)
        trials->tally.retries = RETRIES_MAX;
    control(trials, &timed);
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
    ufo_sky_skip_lull(&trials->gallery.sky, 0);
    if (ufo_combat_spent(trials))
        ufo_sky_hurry(&trials->gallery.sky);
    if (tally->over && tally->age < TALLY_TICKS &&
        !ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_WRECK, 0, WRECK_TICKS))
        tally->age++;
    review_round(trials);
    if (!ufo_round_waiting(trials) && ufo_control_lull(&trials->gallery, lag))
        launch(trials);
}

void ufo_trials_explain_loss(const Trials *trials, char *text, size_t size)
{
    if (!trials->shield)
        snprintf(text, size, "Your shields gave out in round %d.", trials->round);
    else if (!ufo_round_herd(trials))
        snprintf(text, size, "They took your whole herd in round %d.", trials->round);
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
    status->peak = trials->peak;
    status->level = trials->round;
    status->first_level = trials->first_round ? trials->first_round : trials->round;
    /* A mouse meets flocks, and in the city they would take too many bytes at the full rate. */
    const Gallery *gallery = &trials->gallery;
    bool costly = gallery->clicks && gallery->sky.scene == SCENE_CITY &&
                  ufo_pool_in_use(&gallery->sky.pool) >= COSTLY_FLOCK;
    if (!ufo_round_waiting(trials))
        status->wait = FRAME_TICKS + costly;
    if (!trials->tally.over)
        return;
    int stars = ufo_round_stars(trials);
    /* A loss is final at once: a key pressed after it must not become the point to go back to. */
    if (trials->tally.age < TALLY_TICKS && (stars || ufo_round_offers_retry(trials))) {
        status->wait = FRAME_TICKS;
    } else if (ufo_round_offers_retry(trials)) {
        return;
    } else if (!stars) {
        status->outcome = OUTCOME_LOST;
        ufo_trials_explain_loss(trials, status->reason, sizeof status->reason);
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
