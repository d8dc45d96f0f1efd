/* What a save of `trials` holds, and how those of earlier formats carry over. */
#include <string.h>

#include "boss.h"
#include "trials.h"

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
    if (fields_since(fields, 4)) {
        field_int(fields, "retries", &tally->retries, 0, RETRIES_MAX);
        field_bool(fields, "resumed", &tally->resumed);
        field_bool(fields, "warned", &tally->warned);
    }
    fields_leave(fields);
}

/* A game saved in format 1 goes on from the same trial with a full shield and herd, and with a star
 * for each round behind it. A mothership comes in afresh, as damaged as it was. */
static void migrate(Trials *trials)
{
    RoundTally tally = trials->tally;
    DiscPool *pool = &trials->gallery.sky.pool;
    trials->first_round = 1;
    ufo_round_begin(trials, trials->round);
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
        const char *formations[FORMATION_COUNT + 1] = {0};
        for (int i = 0; i < FORMATION_COUNT; i++)
            formations[i] = ufo_patterns[i].name;
        trials->formation = field_enum(fields, "formation", trials->formation, formations);
        field_int(fields, "unswept", &trials->unswept, 0, POOL_SIZE);
        trials->run_colour = field_enum(fields, "run_colour", trials->run_colour, ufo_colour_names);
        field_int(fields, "run", &trials->run, 0, COUNTER_MAX);
        ufo_armoury_fields(&trials->gallery.armoury, fields);
    }
    if (fields_since(fields, 4)) {
        field_int(fields, "peak", &trials->peak, 0, SCORE_MAX);
        field_int(fields, "banked", &trials->banked, -SCORE_MAX, SCORE_MAX);
        field_int(fields, "grace", &trials->grace, 0, GRACE_TICKS);
    }
    if (fields_since(fields, 5))
        field_int(fields, "gilded", &trials->gilded, 0, GILDED_SHOTS + 1);
    tally_fields(&trials->tally, fields);
    ufo_gallery_fields(&trials->gallery, fields);
    if (!fields_since(fields, 4))
        trials->banked = trials->gallery.score;
    field_bool(fields, "custom", &trials->custom);
    if (trials->custom)
        ufo_rulebook_fields(&trials->book, fields);
    else if (fields_loaded(fields))
        ufo_round_open_book(trials);
    if (fields_loaded(fields) && !fields_since(fields, 2))
        migrate(trials);

    bool flying = ufo_pool_in_use(&trials->gallery.sky.pool);
    fields_require(fields, !flying || ufo_round_under_way(trials), "discs fly outside a round");
    fields_require(fields, !trials->gallery.armoury.offered || !trials->tally.trials,
                   "upgrades are offered within a round");
    fields_require(fields, !trials->tally.age || trials->tally.over,
                   "the tally shows before the round is over");
}
