/* Driving a Match from a test. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "support/modes.h"
#include "ttyarcade/match.h"

/* Starts a mode by name with its usual options. Free it with match_free. */
Match play_start(const Game *game, const char *mode, uint64_t seed);
const Bot *bot_named(const Match *match, const char *name);
/* Each interprets, and applies any move. */
void play_input(Match *match, const Input *input);
void play_key(Match *match, int key);
/* Any key, mouse report or none, with any lag; and that input applied, with none as a tick. */
Input play_random_input(Rng *rng);
void play_step(Match *match, const Input *input);

/* The saved text, to be freed; and a new match read from such text. */
char *play_save(Match *match);
Match play_load(const Match *like, const char *text);

/* The released save of a mode, from tests/fixtures. */
Match play_fixture(const Game *game, const char *mode, int format);
/* Another of that mode, whose name has a suffix such as "-daily". */
Match play_variant(const Game *game, const char *mode, const char *suffix, int format);
/* Gives the test's player a save of Snake with points, which ends within seconds if no key comes.
 */
void play_write_doomed_save(void);

/* A hash of a whole game by the first bot, or of two minutes in a sandbox: the score and level at
 * every tick and, with a prefix, the values of the saved fields that begin so, every second. */
uint64_t play_hash(const Game *game, const char *mode, const char *prefix);

/* Draws the game at the size in match->view. The canvas and the text, a line a row, last until the
 * next call of either. */
Canvas play_draw(Match *match);
const char *play_screen(Match *match);

#endif
