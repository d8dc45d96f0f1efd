/* The day's challenges, over two years. */
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttyarcade/match.h"

#define FIRST_DAY 20819 /* 1 January 2027 */
#define DAYS 730
#define SHARES 4 /* of the days, each a test, so that none is long */

/* CHALLENGE_DAYS=730 in the environment runs both years, which takes about a minute. */
TEST_EACH(the_bot_finishes_every_challenge, game_count *SHARES)
{
    const Game *game = games[_i / SHARES];
    const char *asked = getenv("CHALLENGE_DAYS");
    int days = 16;
    ck_assert(!asked || text_int(asked, 1, 100000, &days));
    for (Day day = FIRST_DAY + _i % SHARES; day < FIRST_DAY + days; day += SHARES) {
        Challenge challenge = game_challenge(game, day);
        Match match;
        Error error;
        EXPECT(match_start(&match, game, &challenge.setup, &error));
        match.bot = match.mode->rules->bots;
        match_run(&match, 5 * 60 * TICK_RATE);
        const Status *end = &match.status;
        if ((end->outcome != OUTCOME_WON && end->outcome != OUTCOME_FINISHED) || end->score <= 0 ||
            end->unranked || (game->challenge && !*end->result))
            ck_abort_msg("%s on day %d, %s: %s", game->name, day, challenge.title, end->reason);
        match_free(&match);
    }
}

TEST_EACH(no_two_days_in_a_row_are_alike, game_count)
{
    for (Day day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        Challenge one = game_challenge(games[_i], day), next = game_challenge(games[_i], day + 1);
        EXPECT(one.setup.seed != next.setup.seed);
        EXPECT(!games[_i]->challenge || strcmp(one.title, next.title) != 0 ||
               strcmp(one.about, next.about) != 0);
    }
}
