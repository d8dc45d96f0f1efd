/* What the panel at the end of a solo game makes of a score. */
#include <string.h>

#include "screens/solo/result.h"
#include "support/play.h"
#include "support/test.h"

static const struct {
    int score, best, par; /* the player's earlier best, and a challenge's par; or 0 */
    const char *verdict;
} cases[] = {{50, 0, 0, "Your first score is in. Now beat it!"},
             {50, 40, 0, "A new best score!"},
             {50, 80, 0, "30 short of your best."},
             {0, 80, 0, "Your best is 80."},
             {50, 0, 1000, "No medal this time: bronze was at 350."},
             {600, 0, 1000, "You win silver, 250 short of gold!"},
             {850, 0, 1000, "You win gold! Par is 1000."},
             {1001, 0, 1000, "You win gold, and beat the par of 1000!"}};

static Session session;

static void lose_with(int score)
{
    session.now.request = (Request){.game = games[0], .setup = setup_usual(games[0], 0, 1)};
    session.now.match = play_start(games[0], games[0]->modes->name, 1);
    session.now.match.status = (Status){OUTCOME_LOST, "It is over.", .score = score};
    session.top = (Top){.key.name = "ada", .by_game = true, .own_place = -1};
}

static const char *result_text(void)
{
    static Cell cells[STAGE_WIDTH * STAGE_HEIGHT];
    static char text[COUNT(cells) + 1];
    Canvas stage = canvas_over(cells, STAGE_WIDTH, STAGE_HEIGHT);
    result_draw(&(Play){0}, &session, &stage, &(ResultFoot){.keys = "{act} play again"});
    for (int i = 0; i < COUNT(cells); i++)
        text[i] = (char)cells[i].glyph;
    return text;
}

TEST_EACH(a_score_is_told_what_it_has_won, COUNT(cases))
{
    lose_with(cases[_i].score);
    session.place = -1;
    session.par = cases[_i].par;
    session.had_scores = cases[_i].best;
    if (cases[_i].best)
        top_add(&session.top, &(Score){.name = "ada", .score = cases[_i].best});

    const char *text = result_text();
    ck_assert_msg(strstr(text, cases[_i].verdict) && strstr(text, "Space play again"), "%s", text);
    match_free(&session.now.match);
}

TEST(a_first_score_from_a_later_start_says_that_its_table_is_new)
{
    lose_with(50);
    session.top.key = (Score){.table = "level=2", .name = "ada"};
    ck_assert(strstr(result_text(), "Your first score from this start"));
    session.top.key = (Score){.table = "mouse", .name = "ada"};
    text_copy(session.now.match.status.table, sizeof session.now.match.status.table, "mouse");
    ck_assert(strstr(result_text(), "first score in the mouse table"));
    match_free(&session.now.match);
}

TEST(a_game_that_shows_its_own_ending_has_the_result_above_it)
{
    lose_with(50);
    static Cell cells[STAGE_WIDTH * STAGE_HEIGHT];
    Canvas stage = canvas_over(cells, STAGE_WIDTH, STAGE_HEIGHT);
    result_draw(&(Play){.game = games[0], .chrome.shows_ending = true}, &session, &stage,
                &(ResultFoot){.keys = "{act} play again"});
    int lowest = 0;
    for (int i = 0; i < COUNT(cells); i++)
        lowest = cells[i].glyph == ' ' ? lowest : i / STAGE_WIDTH;
    ck_assert_int_eq(lowest, 5);
    match_free(&session.now.match);
}

TEST(a_best_is_from_any_table_of_the_present_rules_but_the_daily_ones)
{
    static const Score scores[] = {
        {"trials", "rules=99+keyboard", "ada", "2027-01-01", 30},
        {"trials", "rules=99", "bob", "2027-01-01", 40},
        {"trials", "standard", "ada", "2027-01-01", 500},
        {"trials", "rules=99+today-2027-01-01", "ada", "2027-01-01", 600}};
    const Game *game = game_named("ufo");
    Places places;
    Error error;
    ck_assert(places_of_player(&places, NULL, &error));
    for (int i = 0; i < COUNT(scores); i++)
        ck_assert(scores_add(&places, game->name, &scores[i], &error));
    ModeBest bests[8];
    ranking_bests(bests, &places, game, "ada");
    const ModeBest *best = &bests[game_mode(game, "trials")];
    ck_assert(best->own == 30 && best->leader.score == 40 && !strcmp(best->leader.name, "bob"));
}

TEST(a_best_score_in_a_defeat_gets_no_cup)
{
    lose_with(50);
    session.now.match.status.beaten = true;
    session.had_scores = true;
    top_add(&session.top, &(Score){.name = "ada", .score = 40});
    const char *text = result_text();
    ck_assert_msg(strstr(text, "Still, that") && !strstr(text, "#1  |)"), "%s", text);
    match_free(&session.now.match);
}
