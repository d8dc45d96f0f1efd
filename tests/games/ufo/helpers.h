/* What the UFO suites share. */
#ifndef TESTS_UFO_HELPERS_H
#define TESTS_UFO_HELPERS_H

#include <string.h>

#include "games/ufo/rules/classic.h"
#include "games/ufo/rules/trials.h"
#include "support/play.h"
#include "support/test.h"

extern const Game ufo_game;

static inline Match start_trials(const char *rules, int rounds, uint64_t seed)
{
    Setup setup = setup_usual(&ufo_game, game_mode(&ufo_game, "trials"), seed);
    setup.options[TRIALS_OPTION_ROUNDS] = rounds;
    setup.file = rules;
    setup.file_size = rules ? strlen(rules) : 0;
    Match match;
    Error error;
    if (!match_start(&match, &ufo_game, &setup, &error))
        ck_abort_msg("%s", error.text);
    return match;
}

static inline Gallery *gallery_of(const Match *match)
{
    return match->state;
}

static inline int discs_up(const Match *match)
{
    return ufo_pool_in_use(&gallery_of(match)->sky.pool);
}

/* The first disc in use that has the role, or NULL. */
static inline Disc *find_disc(const Match *match, DiscRole role)
{
    Disc *discs = gallery_of(match)->sky.pool.discs;
    for (int i = 0; i < POOL_SIZE; i++)
        if (discs[i].in_use && discs[i].role == role)
            return &discs[i];
    return NULL;
}

static inline void click(Match *match, int x, int y)
{
    Input input = input_click(x, y);
    play_step(match, &input);
}

static inline Trials *trials_of(const Match *match)
{
    return match->state;
}

/* Takes the first card for as long as any are on offer. */
static inline void take_upgrades(Match *match)
{
    while (gallery_of(match)->armoury.offered)
        play_key(match, K_ENTER);
}

/* Launches the first trial of a built-in round. */
static inline Match start_round(int round, uint64_t seed)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, seed);
    memset(trials_of(&match)->progress.marks, 1, BUILTIN_ROUNDS);
    match_move(&match, &(Move){.kind = UFO_ACT, .args = {round}});
    take_upgrades(&match);
    return match;
}

static inline void shoot_at(Match *match, Bearing at, Lag lag)
{
    Move move = ufo_shoot_at(at);
    move.lag = lag;
    match_move(match, &move);
}

static inline void miss(Match *match)
{
    click(match, 0, 0);
}

static inline Bearing middle_of(const Disc *disc)
{
    return ufo_disc_silhouette(disc, disc->age).at;
}

/* A saucer that hangs still. */
static inline Disc *hang(Match *match, Bearing at, double depth, double size)
{
    Disc *disc = ufo_pool_take(&gallery_of(match)->sky.pool);
    disc->size = size;
    disc->origin = bearing_place(at, depth);
    disc->age = LAG_MAX;
    disc->life = FLIGHT_MAX;
    return disc;
}

static inline int key_of(const Disc *disc)
{
    EXPECT(disc->letter);
    return ufo_letters[disc->letter - 1] - 'A' + 'a';
}

/* Waits for it to wear a letter, and types that. */
static inline void lock_on(Match *match, const Disc *disc)
{
    while (disc->in_use && !disc->letter)
        match_run(match, 1);
    play_key(match, key_of(disc));
}

/* Waits for a clear shot at the first disc that has the role, and takes it. */
static inline void shoot(Match *match, DiscRole role)
{
    const Sky *sky = &gallery_of(match)->sky;
    const Disc *disc = find_disc(match, role);
    for (; disc && disc->in_use; match_run(match, 1))
        if (ufo_sky_judge(sky, middle_of(disc), SHOT_SPREAD, 0).disc == disc - sky->pool.discs) {
            shoot_at(match, middle_of(disc), (Lag){0});
            return;
        }
    ck_abort_msg("no disc to shoot");
}

static inline void await(Match *match, DiscRole role)
{
    for (int i = 0; !find_disc(match, role); i++, match_run(match, 1))
        EXPECT(i < 10 * TICK_RATE);
}

/* Stops before the next trial follows. */
static inline void let_land(Match *match)
{
    while (!ufo_sky_settled(&gallery_of(match)->sky) && !match->status.outcome)
        match_run(match, 1);
}

/* Finds a whole disc in a screen's text as a script would, and gives its width. */
static inline const char *next_disc(const char *text, int *width)
{
    for (; (text = strchr(text, '<')); text++) {
        int glyphs = (int)strspn(text + 1, (char[]){text[1], '\0'});
        *width = glyphs + 2;
        if (glyphs && text[1] > ' ' && text[glyphs + 1] == '>')
            return text;
    }
    return NULL;
}

#endif
