#include "ttyarcade/medal.h"

#include "ttyarcade/match.h"

#define CHALLENGE_TICKS (5 * 60 * TICK_RATE) /* more than any takes */

const char *const medal_names[MEDAL_GOLD + 1] = {"no medal", "bronze", "silver", "gold"};
const int medal_percents[MEDAL_GOLD + 1] = {0, 35, 60, 85};

int medal_score(Medal medal, int par)
{
    int share = (int)(((int64_t)par * medal_percents[medal] + 99) / 100), step = 1;
    /* A round number is easier to chase. */
    while (share / step >= 1000)
        step *= 10;
    return max_int(share - share % step, 1);
}

Medal medal_for(int score, int par)
{
    Medal medal = MEDAL_GOLD;
    while (medal && score < medal_score(medal, par))
        medal--;
    return medal;
}

int challenge_par(const Game *game, Day day)
{
    Challenge challenge = game_challenge(game, day);
    Match match;
    Error never;
    match_start(&match, game, &challenge.setup, &never);
    match.bot = match.mode->rules->bots;
    match_run(&match, CHALLENGE_TICKS);
    int par = max_int(status_best(&match.status) * challenge.par_percent / 100, 1);
    match_free(&match);
    return par;
}
