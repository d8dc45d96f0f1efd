#include "ttyarcade/today.h"

#include <stdlib.h>
#include <string.h>

#include "ttyarcade/session.h"

Request today_request(const Game *game, Day day)
{
    Request request = {.game = game};
    request_make_daily(&request, day, true);
    return request;
}

static void add_up(Today *today)
{
    Score *totals = allocate((size_t)game_count * TOP_COUNT * sizeof *totals);
    int count = 0;
    for (int game = 0; game < game_count; game++) {
        const Top *top = &today->games[game].top;
        for (int place = 0; place < top->count; place++) {
            int who = 0;
            while (who < count && strcmp(totals[who].name, top->best[place].name) != 0)
                who++;
            int points = totals[who].score;
            count += who == count;
            totals[who] = top->best[place];
            totals[who].score =
                points + nearest_int(100.0 * totals[who].score / max_int(top->best->score, 1));
        }
    }
    for (int who = 0; who < count; who++)
        top_add(&today->overall, &totals[who]);
    free(totals);
}

Today *today_load(const Places *places, Day day, const char *name)
{
    Today *today = allocate(sizeof *today);
    today->day = day;
    today->diary = diary_load(places, day);
    for (int i = 0; i < game_count; i++) {
        today->games[i].challenge = game_challenge(games[i], day);
        Score key = table_key(&(Saved){.request = today_request(games[i], day)});
        text_copy(key.name, sizeof key.name, name);
        Error ignored; /* the Scores screen tells of a board's faults */
        ranking_top(&today->games[i].top, places, games[i], &key, &ignored);
    }
    today->overall.own_place = -1;
    text_copy(today->overall.key.name, NAME_SIZE, name);
    add_up(today);
    return today;
}
