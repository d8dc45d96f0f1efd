/* A solo game from its start to its score, with no terminal: the link's report is made up. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/test.h"
#include "support/toy.h"
#include "ttyarcade/diary.h"
#include "ttyarcade/session.h"

#define DATA ".local/share/ttyarcade"
#define DAY 20819

static Places places;
static Settings settings;
static Session one, two, three;

static bool open_as(Session *session, Request request)
{
    Error error;
    if (!*places.data) {
        ck_assert(places_of_player(&places, NULL, &error));
        settings = settings_usual();
    }
    return session_open(session, &places, &settings, &request, 0);
}

static Request usual(void)
{
    return (Request){.game = &toy_game, .setup = setup_usual(&toy_game, TOY_PLAIN, 1)};
}

static Request challenge(Day day)
{
    Request request = usual();
    request_make_daily(&request, day, true);
    return request;
}

static Toy *toy(const Session *session)
{
    return session->now.match.state;
}

static LinkReport prompt(const Session *session)
{
    return (LinkReport){.seen = session->clock};
}

static void press(Session *session, int key)
{
    session_input(session, input_key(key), prompt(session));
    session_settle(session, prompt(session));
    session_save(session, false);
}

static void wait_for(Session *session, int ticks)
{
    while (ticks-- > 0) {
        session_tick(session, prompt(session));
        session_settle(session, prompt(session));
    }
}

static void score_and_win(Session *session, int points)
{
    while (points-- > 0)
        press(session, K_ACT);
    press(session, K_ENTER);
}

static void expect_scores(const char *lines)
{
    ck_assert_str_eq(shell("find . -name '*.scores' | xargs -r cut -d' ' -f2,3").out, lines);
}

TEST(moves_and_ticks_are_told_the_lag_and_the_slack)
{
    open_as(&one, usual());
    settings.lag = 300;
    wait_for(&one, 20);
    LinkReport link = {.seen = one.clock - 12, .round_trip = 200 * MILLISECOND};
    session_input(&one, input_key(K_ACT), link);
    session_tick(&one, link);
    ck_assert(toy(&one)->move_lag.ticks == 12 && toy(&one)->move_lag.slack == 6);
    ck_assert(toy(&one)->tick_lag.ticks == 12 && toy(&one)->tick_lag.slack == 6);
}

TEST(no_setting_buys_rank)
{
    open_as(&one, usual());
    settings.lag = 1000;
    score_and_win(&one, 3);
    open_as(&two, challenge(DAY));
    press(&two, K_ACT);
    ck_assert_int_eq(toy(&two)->move_lag.slack, 4);
    expect_scores("lag=1000 3\n");
}

TEST(a_game_moves_to_the_newest_terminal_and_is_scored_once)
{
    open_as(&one, usual());
    press(&one, K_ACT);
    ck_assert(open_as(&two, usual()) && open_as(&three, usual()));
    score_and_win(&one, 1);
    score_and_win(&two, 1);
    score_and_win(&three, 1);
    ck_assert(one.stage == SESSION_MOVED && two.stage == SESSION_MOVED);
    ck_assert(toy(&one)->score == 1 && toy(&two)->score == 1); /* so neither saw what comes next */
    ck_assert_int_eq(three.stage, SESSION_FINISHED);
    expect_scores("standard 2\n");
}

TEST(two_new_games_at_once_are_both_kept)
{
    open_as(&one, usual());
    open_as(&two, usual());
    press(&one, K_ACT);
    press(&two, K_ACT);
    press(&two, K_ACT);
    score_and_win(&one, 0);
    ck_assert(open_as(&three, usual()) && toy(&three)->score == 2);
}

TEST(a_save_in_a_read_only_folder_is_scored_once)
{
    open_as(&one, usual());
    press(&one, K_ACT);
    shell("mkdir -m 1777 board; chmod -R a+rX ..; chmod a-w " DATA);
    Error error;
    char board[PATH_SIZE];
    text_copy(board, sizeof board, shell("printf %%s \"$PWD/board\"").out);
    ck_assert(places_of_player(&places, board, &error));
    bool root = geteuid() == 0;
    ck_assert(!root || !seteuid(65534));
    ck_assert(open_as(&two, usual()) && open_as(&three, usual()));
    score_and_win(&two, 0);
    score_and_win(&three, 0);
    session_close(&two);
    ck_assert(!open_as(&two, usual()));
    score_and_win(&two, 5);
    ck_assert(!root || !seteuid(0));
    shell("chmod u+w " DATA);
    expect_scores("standard 1\nstandard 5\n");
}

TEST(a_loss_long_after_the_last_key_is_held_in_doubt)
{
    open_as(&one, usual());
    wait_for(&one, 7);
    press(&one, K_ACT);
    wait_for(&one, TOY_LIFE);
    ck_assert_int_eq(one.stage, SESSION_DOUBTED);
    session_close(&one);
    expect_scores("");
    ck_assert(open_as(&one, usual()) && one.now.match.ticks == 7 && toy(&one)->score == 1);
}

TEST(a_loss_that_no_clock_brought_about_is_final)
{
    Request request = usual();
    Mode modes[2] = {request.game->modes[0]};
    Game untimed = *request.game;
    modes[0].untimed = true;
    untimed.modes = modes;
    request.game = &untimed;
    open_as(&one, request);
    press(&one, K_ACT);
    wait_for(&one, TOY_LIFE);
    ck_assert_int_eq(one.stage, SESSION_FINISHED);
    session_close(&one);
}

TEST(a_loss_that_a_distant_terminal_has_shown_is_final)
{
    open_as(&one, usual());
    press(&one, K_ACT);
    for (int i = 0; i < TOY_LIFE; i++)
        session_tick(&one, prompt(&one));
    session_settle(&one, (LinkReport){.seen = one.clock, .round_trip = 80 * MILLISECOND});
    expect_scores("standard 1\n");
}

TEST(going_back_is_free_once)
{
    for (int returns = 0; returns < 3; returns++) {
        open_as(&one, usual());
        press(&one, K_ACT);
        for (int i = 0; i < returns; i++) {
            wait_for(&one, TOY_LIFE);
            session_go_back(&one);
            ck_assert(!one.now.match.status.outcome && toy(&one)->idle == 0);
        }
        wait_for(&one, TOY_LIFE);
        session_accept(&one);
        session_close(&one);
    }
    expect_scores("standard 1\nstandard 1\nwent-back 1\n");
}

TEST(a_silence_undoes_only_what_was_not_seen)
{
    open_as(&one, usual());
    press(&one, K_ACT);
    wait_for(&one, 40);
    LinkReport dead = prompt(&one);
    while (!one.now.match.status.outcome) {
        session_tick(&one, dead);
        session_settle(&one, dead);
    }
    ck_assert_int_eq(one.stage, SESSION_OPEN);
    session_rewind(&one, dead);
    ck_assert(one.now.match.ticks > 10 && one.now.match.ticks <= 40 && toy(&one)->score == 1);
}

TEST(nothing_is_no_record)
{
    open_as(&one, usual());
    score_and_win(&one, 0);
    ck_assert(one.stage == SESSION_FINISHED && one.place < 0 && !one.top.count);
    expect_scores("");
}

TEST(a_game_saved_in_a_pause_is_synced_on_leaving)
{
    open_as(&one, usual());
    press(&one, K_ACT);
    ck_assert(one.unsynced && !one.unsaved);
    session_close(&one);
    ck_assert(!one.unsynced);
}

TEST(a_daily_game_is_the_same_whatever_was_unlocked)
{
    open_as(&one, usual());
    press(&one, K_TAB);
    Request daily = usual();
    request_make_daily(&daily, DAY, false);
    open_as(&two, daily);
    press(&two, K_ACT);
    ck_assert(toy(&two)->progress.marks[0] == 0 && toy(&two)->seed == 20270101);
    ck_assert_int_eq(progress_load(&toy_game, toy_game.modes, &places, NULL).marks[0], 1);
}

TEST(playing_again_after_midnight_is_the_new_days)
{
    open_as(&one, challenge(DAY));
    score_and_win(&one, 1);
    session_restart(&one, DAY + 1);
    ck_assert(one.now.request.daily == 20270102 && !one.now.practice);
    ck_assert(toy(&one)->seed == game_challenge(&toy_game, DAY + 1).setup.seed);
    ck_assert(toy(&one)->seed != game_challenge(&toy_game, DAY).setup.seed);
}

TEST(only_the_first_attempt_at_a_challenge_counts_even_if_given_up)
{
    open_as(&one, challenge(DAY));
    session_restart(&one, DAY); /* looking is no attempt */
    press(&one, K_ACT);
    session_restart(&one, DAY);
    ck_assert(one.now.practice);
    score_and_win(&one, 9);
    expect_scores("today-2027-01-01 1\n");
    Diary diary = diary_load(&places, DAY);
    ck_assert_int_eq(diary_attempt(&diary, &toy_game)->score, 1);
}

TEST(another_name_buys_no_second_attempt)
{
    open_as(&one, challenge(DAY));
    text_copy(settings.name, sizeof settings.name, "ann");
    score_and_win(&one, 1);
    text_copy(settings.name, sizeof settings.name, "bob");
    open_as(&two, challenge(DAY));
    const Attempt *attempt = diary_attempt(&two.diary, &toy_game);
    ck_assert(two.now.practice && attempt->par == challenge_par(&toy_game, DAY));
    ck_assert_str_eq(attempt->player, "ann");
}

TEST(a_streak_is_of_days_in_a_row)
{
    static const int days[][2] = {{0, 1}, {1, 2}, {1, 2}, {2, 3}, {4, 1}};
    for (int i = 0; i < COUNT(days); i++) {
        open_as(&one, challenge(DAY + days[i][0]));
        score_and_win(&one, 1);
        session_close(&one);
        ck_assert_int_eq(diary_load(&places, DAY + days[i][0]).streak, days[i][1]);
    }
    Diary next = diary_load(&places, DAY + 5), later = diary_load(&places, DAY + 6);
    ck_assert(next.streak == 1 && !next.count && later.streak == 0 && later.best_streak == 3);
}

TEST(a_post_is_entered_only_if_it_is_the_players_best)
{
    open_as(&one, (Request){.game = &toy_game, .setup.mode = TOY_POSTING});
    for (const char *key = " \t\t \t"; *key; key++)
        press(&one, *key == ' ' ? K_ACT : K_TAB);
    expect_scores("rules=2 1\nrules=2 2\n");
}

TEST(tables_part_games_that_cannot_be_compared)
{
    Saved saved = {.request = usual()};
    ck_assert(table_counts(&saved));
    ck_assert(!table_counts(&(Saved){.request = {.game = &toy_game, .seeded = true}}));
    ck_assert(!table_counts(&(Saved){.request = {.game = &toy_game, .custom = true}}));
    ck_assert(!table_counts(&(Saved){.request = {.game = &toy_game, .demo = true}}));
    ck_assert(!strcmp(table_key(&saved).table, "standard"));
    saved.request.setup.options[0] = 9;
    saved.request.daily = 20270102;
    saved.match.status = (Status){.first_level = 8, .table = "keyboard"};
    ck_assert(!strcmp(table_key(&saved).table, "daily-2027-01-02+level=8+speed=9+keyboard"));
}

TEST(a_players_own_table_has_their_best_games)
{
    static const int scores[] = {2, 5, 3};
    for (int i = 0; i < COUNT(scores); i++) {
        open_as(&one, usual());
        score_and_win(&one, scores[i]);
        session_close(&one);
    }
    ck_assert(one.place == 1 && one.top.total == 3 && one.top.own_place == 0);
    ck_assert(one.top.best[0].score == 5 && one.top.best[2].score == 2);
}
