#include "round.h"

#include <stdlib.h>
#include <string.h>

#include "../levels/daily.h"
#include "../levels/rounds.h"

static int sum(const int *counts)
{
    int total = 0;
    for (int i = 0; i < TRIALS_A_ROUND; i++)
        total += counts[i];
    return total;
}

int ufo_tally_hit(const RoundTally *tally)
{
    return sum(tally->hit);
}

int ufo_tally_lost(const RoundTally *tally)
{
    return sum(tally->lost);
}

int ufo_tally_discs(const RoundTally *tally)
{
    return sum(tally->hit) + sum(tally->lost);
}

int ufo_tally_percent(const RoundTally *tally)
{
    int discs = ufo_tally_discs(tally);
    return discs ? 100 * ufo_tally_hit(tally) / discs : 100;
}

void ufo_round_open_book(Trials *trials)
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

void ufo_round_begin(Trials *trials, int round)
{
    trials->round = round;
    trials->tally = (RoundTally){0};
    trials->gallery.armoury.bites = 0;
    trials->shield = max_int(trials->shield, SHIELD_START);
    trials->grace = 0;
    memset(trials->herd, 1, sizeof trials->herd);
    trials->gallery.sky.scene = ufo_round_ruler(trials, round)->scene;
}

const Ruler *ufo_round_ruler(const Trials *trials, int round)
{
    return ufo_rulebook_ruler(&trials->book, round, trials->rounds);
}

int ufo_round_limit(const Trials *trials, int round)
{
    const RulerSpan *spans = ufo_round_ruler(trials, round)->spans;
    if (!spans[RULE_QUOTA].low)
        return NO_LIMIT;
    int thrown = spans[RULE_DISCS].low + spans[RULE_DISCS].high; /* in two trials */
    int hundredths = thrown * (50 + spans[RULE_SPLITTERS].low) + spans[RULE_ABDUCTORS].low;
    return TRIALS_A_ROUND * hundredths * (100 - spans[RULE_QUOTA].low) / (100 * 100);
}

int ufo_round_ship_strength(const Trials *trials)
{
    return ufo_round_ruler(trials, trials->round)->spans[RULE_MOTHERSHIP].low;
}

VolleyOrder ufo_round_order(const Trials *trials)
{
    const Ruler *ruler = ufo_round_ruler(trials, trials->round);
    bool builtin = !trials->custom && !trials->challenge;
    return (VolleyOrder){.book = &trials->book,
                         .ruler = ruler,
                         .wind = trials->wind,
                         .prey = trials->herd,
                         .programme =
                             builtin ? ufo_round_programmes[ruler - trials->book.rulers] : 0};
}

int ufo_round_upgrades_due(const Trials *trials)
{
    int earned = 0;
    for (int round = 1; round < trials->round; round++)
        earned += ufo_round_ruler(trials, round)->spans[RULE_UPGRADES].low;
    return earned - ufo_armoury_taken(&trials->gallery.armoury);
}

int ufo_round_run_bonus(const Trials *trials)
{
    return trials->book.prices[PRICE_RUN] * min_int(trials->run, RUN_MAX);
}

/* Each hit adds a step of a run for each before it. */
int ufo_round_salvo_bonus(const Trials *trials, int size)
{
    return trials->book.prices[PRICE_RUN] * size * (size - 1) / 2;
}

int ufo_round_multiplier(const Trials *trials)
{
    int earned = 1 + trials->streak / STREAK_STEP;
    return earned < STREAK_MULTIPLIER ? earned
           : trials->gilded           ? MULTIPLIER_MAX
                                      : STREAK_MULTIPLIER;
}

int ufo_round_herd(const Trials *trials)
{
    int count = 0;
    for (int i = 0; i < HERD_SIZE; i++)
        count += trials->herd[i];
    return count;
}

bool ufo_round_under_way(const Trials *trials)
{
    return trials->tally.trials && !trials->tally.over;
}

bool ufo_round_waiting(const Trials *trials)
{
    return !ufo_round_under_way(trials) ||
           (!trials->tally.hit[trials->tally.trials - 1] && ufo_sky_settled(&trials->gallery.sky));
}

bool ufo_round_ruined(const Trials *trials)
{
    return !trials->shield || !ufo_round_herd(trials) || trials->tally.ship_escaped ||
           sum(trials->tally.lost) > ufo_round_limit(trials, trials->round);
}

int ufo_round_retry_score(const Trials *trials)
{
    return trials->tally.retries ? trials->banked : trials->banked / 2;
}

bool ufo_round_offers_retry(const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    return tally->over && trials->round > 1 && tally->retries < RETRIES_MAX &&
           ufo_round_ruined(trials) && !trials->custom && !trials->challenge;
}

bool ufo_round_at_boss(const Trials *trials)
{
    return trials->tally.trials == TRIALS_A_ROUND && ufo_round_ship_strength(trials);
}

int ufo_round_stars(const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    if (ufo_round_ruined(trials))
        return 0;
    if (tally->resumed)
        return 1;
    if (!sum(tally->lost) && !tally->strikes)
        return STARS_MAX;
    return ufo_tally_percent(tally) >= TWO_STAR_PERCENT ? 2 : 1;
}

bool ufo_round_earns_stars(const Trials *trials)
{
    return !trials->custom && !trials->challenge && trials->rounds <= BUILTIN_ROUNDS;
}

/* The first built-in round that has never been cleared; one past the last if all have. */
static int ufo_round_frontier(const Progress *progress)
{
    int round = 1;
    while (round <= BUILTIN_ROUNDS && progress->marks[round - 1])
        round++;
    return round;
}

/* Progress can only rise, so the round last lost is kept as a feat whose score counts the times
 * that it has changed: when two copies merge, the later one wins. */
void ufo_round_record(Trials *trials)
{
    int stars = ufo_round_stars(trials), lost = stars ? 0 : trials->round;
    uint8_t *mark = &trials->progress.marks[trials->round - 1];
    Feat *setback = &trials->progress.feats[0];
    *mark = (uint8_t)max_int(*mark, stars);
    if (setback->notes[0] != lost && setback->score < INT_MAX)
        *setback = (Feat){setback->score + 1, 1, {(uint8_t)lost}};
}

int ufo_round_goal(const Progress *progress)
{
    int lost = progress->feats[0].notes[0], round = ufo_round_frontier(progress);
    if (lost || round <= BUILTIN_ROUNDS)
        return lost ? min_int(lost, BUILTIN_ROUNDS) : round;
    for (round = 1; round <= BUILTIN_ROUNDS && progress->marks[round - 1] >= STARS_MAX;)
        round++;
    return round;
}

int ufo_round_offered(const Trials *trials)
{
    int round = ufo_round_goal(&trials->progress);
    return round <= ufo_round_unlocked(trials) ? round : 1;
}

int ufo_round_unlocked(const Trials *trials)
{
    int reached =
        max_int(ufo_round_frontier(&trials->progress), trials->progress.feats[0].notes[0]);
    return ufo_round_earns_stars(trials) ? min_int(reached, trials->rounds) : 1;
}
