#include "trials.h"

#include <stdio.h>

#include "bots.h"
#include "control.h"
#include "view.h"
#include "volley.h"

#define ESCORT_EVERY 4  /* hits on the mothership */
#define ESCORT_SHARE 50 /* an escort is worth the mothership's points over this */
#define TALLY_FRAME_TICKS 6

static int sum(const int *counts)
{
    int total = 0;
    for (int i = 0; i < TRIALS_A_ROUND; i++)
        total += counts[i];
    return total;
}

int ufo_tally_hit(const Tally *tally)
{
    return sum(tally->hit);
}

int ufo_tally_discs(const Tally *tally)
{
    return sum(tally->hit) + sum(tally->lost);
}

int ufo_tally_percent(const Tally *tally)
{
    int discs = ufo_tally_discs(tally);
    return discs ? 100 * ufo_tally_hit(tally) / discs : 100;
}

const Ruler *ufo_trials_ruler(const Trials *trials, int round)
{
    return ufo_rulebook_ruler(&trials->book, round, trials->rounds);
}

int ufo_trials_quota(const Trials *trials, int round)
{
    return ufo_trials_ruler(trials, round)->spans[RULE_QUOTA].low;
}

int ufo_trials_multiplier(const Trials *trials)
{
    return min_int(1 + trials->streak / STREAK_STEP, MULTIPLIER_MAX);
}

bool ufo_trials_round_over(const Trials *trials)
{
    return trials->tally.trials == TRIALS_A_ROUND && !ufo_pool_in_use(&trials->gallery.pool);
}

bool ufo_trials_passed(const Trials *trials)
{
    return ufo_tally_percent(&trials->tally) >= ufo_trials_quota(trials, trials->round) &&
           !trials->tally.ship_escaped;
}

static void add_points(Trials *trials, int points)
{
    trials->gallery.score = clamp_int(trials->gallery.score + points, 0, SCORE_MAX);
}

static void launch(void *state)
{
    Trials *trials = state;
    Gallery *gallery = &trials->gallery;
    if (ufo_trials_round_over(trials)) {
        /* A key that was meant for the last disc must not sweep the tally away. */
        if (trials->tally.age < TALLY_TICKS)
            return;
        trials->round++;
        trials->tally = (Tally){0};
    }
    const Ruler *ruler = ufo_trials_ruler(trials, trials->round);
    bool finale = ++trials->tally.trials == TRIALS_A_ROUND && ruler->spans[RULE_MOTHERSHIP].low;
    trials->wind = finale ? 0 : ufo_volley_wind(&gallery->rng, ruler);
    trials->shells = 1 + (finale ? ufo_volley_mothership(gallery, &trials->book, ruler)
                                 : ufo_volley_launch(gallery, &trials->book, ruler, trials->wind));
}

/* `counts` is the tally's hit or lost, or NULL for a friend that got home. */
static void retire(Trials *trials, Disc *disc, int *counts)
{
    Tally *tally = &trials->tally;
    if (counts)
        ufo_count(&counts[tally->trials - 1], 1);
    ufo_pool_return(&trials->gallery.pool, disc);
    if (ufo_trials_round_over(trials) && !sum(tally->lost)) {
        tally->bonus = trials->book.prices[PRICE_PERFECT] * trials->round;
        add_points(trials, tally->bonus);
    }
}

static void hit_friend(Trials *trials, Disc *disc, int age)
{
    trials->streak = 0;
    add_points(trials, -disc->points);
    ufo_gallery_show(&trials->gallery, EFFECT_FRIEND, disc, age, -disc->points);
    retire(trials, disc, trials->tally.lost);
}

/* Each new disc brings its own shell. */
static void shed(Trials *trials, const Disc *parent, int age, int side, int points)
{
    ufo_count(&trials->shells, ufo_volley_fragment(&trials->gallery, parent, age, side, points));
}

/* The shell is given back, since the disc is still there to be hit. */
static void hit_armour(Trials *trials, Disc *disc, int age)
{
    ufo_count(&trials->shells, 1);
    disc->armour--;
    ufo_gallery_show(&trials->gallery, EFFECT_SPARK, disc, age, 0);
    if (disc->role == ROLE_ARMOURED)
        disc->role = ROLE_PLAIN;
    else if (disc->armour && disc->armour % ESCORT_EVERY == 0)
        shed(trials, disc, age, disc->armour / ESCORT_EVERY % 2 ? 1 : -1,
             disc->points / ESCORT_SHARE);
}

static void destroy(Trials *trials, Disc *disc, int age)
{
    int points = disc->points * ufo_trials_multiplier(trials);
    add_points(trials, points);
    ufo_count(&trials->streak, 1);
    trials->tally.best_streak = max_int(trials->tally.best_streak, trials->streak);
    ufo_gallery_show(&trials->gallery, EFFECT_BURST, disc, age, points);
    if (disc->role == ROLE_SPLITTER) {
        shed(trials, disc, age, -1, disc->points);
        shed(trials, disc, age, 1, disc->points);
    }
    retire(trials, disc, trials->tally.hit);
}

static void fire(void *state, Shot shot)
{
    Trials *trials = state;
    if (!trials->shells) {
        ufo_effects_add(&trials->gallery.effects,
                        (Effect){.kind = EFFECT_EMPTY, .x = shot.x, .y = shot.y});
        return;
    }
    trials->shells--;
    ufo_count(&trials->tally.shots, 1);
    int age;
    Disc *disc = ufo_gallery_fire(&trials->gallery, shot, &age);
    if (!disc) {
        trials->streak = 0;
        ufo_count(&trials->tally.misses, 1);
    } else if (disc->role == ROLE_FRIEND) {
        hit_friend(trials, disc, age);
    } else if (disc->armour) {
        hit_armour(trials, disc, age);
    } else {
        destroy(trials, disc, age);
    }
}

static void lose(void *state, Disc *disc)
{
    Trials *trials = state;
    if (disc->role == ROLE_FRIEND) {
        retire(trials, disc, NULL);
        return;
    }
    trials->streak = 0;
    trials->tally.ship_escaped |= disc->role == ROLE_MOTHERSHIP;
    ufo_gallery_show(&trials->gallery, EFFECT_LOST, disc, disc->life, 0);
    retire(trials, disc, trials->tally.lost);
}

static bool start(void *state, const Setup *setup, Error *error)
{
    Trials *trials = state;
    ufo_gallery_start(&trials->gallery, setup->seed);
    trials->round = 1;
    trials->rounds = setup->options[TRIALS_OPTION_ROUNDS];
    trials->custom = setup->file;
    ufo_rulebook_builtin(&trials->book);
    return !setup->file || ufo_rulebook_read(&trials->book, setup->file, setup->file_size, error);
}

static void step(void *state, const Input *input)
{
    static const Referee referee = {launch, fire, lose};
    Trials *trials = state;
    if (input->kind == INPUT_TICK && ufo_trials_round_over(trials))
        trials->tally.age = min_int(trials->tally.age + 1, TALLY_TICKS);
    ufo_control(&trials->gallery, &referee, input);
}

static void verdict(const Trials *trials, Status *out)
{
    const Tally *tally = &trials->tally;
    if (!ufo_trials_passed(trials))
        out->outcome = OUTCOME_LOST;
    else if (trials->round == trials->rounds)
        out->outcome = OUTCOME_WON;

    if (out->outcome == OUTCOME_WON)
        snprintf(out->reason, sizeof out->reason, "You cleared the last round. The sky is safe.");
    else if (tally->ship_escaped)
        snprintf(out->reason, sizeof out->reason, "The mothership landed.");
    else if (out->outcome)
        snprintf(out->reason, sizeof out->reason, "You hit %d%% in round %d; the quota was %d%%.",
                 ufo_tally_percent(tally), trials->round, ufo_trials_quota(trials, trials->round));
}

static void status(const void *state, Status *out)
{
    const Trials *trials = state;
    ufo_gallery_status(&trials->gallery, out);
    out->level = trials->round;
    snprintf(out->line, sizeof out->line, "Round %d of %d", trials->round, trials->rounds);
    if (!ufo_trials_round_over(trials))
        return;
    if (trials->tally.age == TALLY_TICKS)
        verdict(trials, out);
    else if (!out->wait)
        out->wait = TALLY_FRAME_TICKS;
}

static void tally_fields(Tally *tally, Fields *fields)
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
    fields_leave(fields);
}

static void describe(void *state, Fields *fields)
{
    Trials *trials = state;
    field_int(fields, "rounds", &trials->rounds, 1, ROUNDS_MAX);
    field_int(fields, "round", &trials->round, 1, trials->rounds);
    field_int(fields, "shells", &trials->shells, 0, COUNTER_MAX);
    field_int(fields, "wind", &trials->wind, -WIND_MAX, WIND_MAX);
    field_int(fields, "streak", &trials->streak, 0, COUNTER_MAX);
    tally_fields(&trials->tally, fields);
    ufo_gallery_fields(&trials->gallery, fields);
    bool flying = ufo_pool_in_use(&trials->gallery.pool);
    fields_require(fields, trials->tally.trials || !flying, "discs fly before the first trial");
    fields_require(fields, !trials->tally.age || ufo_trials_round_over(trials),
                   "the tally shows before the round is over");
    field_bool(fields, "custom", &trials->custom);
    if (trials->custom)
        ufo_rulebook_fields(&trials->book, fields);
    else if (fields_loaded(fields))
        ufo_rulebook_builtin(&trials->book);
}

const Rules ufo_trials_rules = {.size = sizeof(Trials),
                                .mind_size = sizeof(Mind),
                                .start = start,
                                .step = step,
                                .draw = ufo_draw_trials,
                                .old_status = status,
                                .fields = describe,
                                .bots = ufo_bots};
