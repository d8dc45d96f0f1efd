/* Both modes, shared between seats. */
#include <stdio.h>
#include <stdlib.h>

#include "games/dice/helpers.h"
#include "games/dice/rules/table.h"
#include "games/dice/rules/yacht.h"

extern const Game dice_game;

static Match match;

static void *open_room(const char *mode, int seats)
{
    static const char *const names[] = {"ada", "bo", "cy", "di", "eve", "fay", "gus", "hal"};
    Setup setup = setup_usual(&dice_game, game_mode(&dice_game, mode), 1);
    setup.seats = seats;
    Error error;
    match_free(&match);
    EXPECT(match_start(&match, &dice_game, &setup, &error));
    for (int seat = 0; seat < seats; seat++) {
        text_copy(match.view.names[seat], NAME_SIZE, names[seat]);
        match_sit(&match, seat, true);
    }
    return match.state;
}

static void send(int seat, int kind, int which, const char *text, uint64_t luck)
{
    Move move = {.kind = kind, .args = {which}, .seat = seat, .luck = luck};
    text_copy(move.text, sizeof move.text, text);
    match_move(&match, &move);
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

TEST(everyone_at_the_table_sees_each_throw_and_who_made_it)
{
    const Table *table = open_room("table", SEAT_MAX);
    send(5, TABLE_THROW, 0, "2d8+1", 7);
    ck_assert(shows("fay throws 2d8+1") && shows("hal") && shows("your 1d6"));
    send(5, TABLE_SKIP, 0, "", 0);
    char said[64];
    snprintf(said, sizeof said, "fay threw 2d8+1 = %d", table->roll.total);
    ck_assert(shows(said) && shows("fay 2d8+1"));
    match_sit(&match, 5, false);
    ck_assert(!shows("fay") && shows("someone 2d8+1"));
}

TEST(nobody_disturbs_anothers_throw_or_result)
{
    const Table *table = open_room("table", 2);
    send(1, TABLE_THROW, 0, "d20", 7);
    for (int kind = TABLE_THROW; kind <= TABLE_LAY; kind++)
        send(0, kind, 0, "d4", 8);
    ck_assert(scene_rolling(&table->scene) && table->thrower == 1);
    send(1, TABLE_SKIP, 0, "", 0);
    send(0, TABLE_LAY, 0, "d4", 8);
    play_key(&match, K_UP);
    ck_assert(!table->fresh && !strcmp(table->chosen, "d20") && shows("your 2d6"));
    play_key(&match, K_ACT);
    ck_assert(table->thrower == 0 && !strcmp(table->chosen, "2d6"));
}

TEST(the_same_state_throws_differently_with_other_luck)
{
    int totals = 0, sums = 0;
    for (uint64_t luck = 1; luck <= 20; luck++) {
        const Table *table = open_room("table", 2);
        send(0, TABLE_THROW, 0, luck % 2 ? "d20" : "d19", luck);
        send(0, TABLE_SKIP, 0, "", 0);
        totals |= 1 << table->roll.total;
        const Yacht *game = open_room("yacht", 2);
        send(0, YACHT_THROW, 0, "", luck);
        send(0, YACHT_SKIP, 0, "", 0);
        sums |= 1 << card_points(yacht_card(game), game->dice, BOX_CHANCE);
    }
    ck_assert(__builtin_popcount((unsigned)totals) > 8 && __builtin_popcount((unsigned)sums) > 6);
}

static void expect_others_cannot_move(const Yacht *game)
{
    char *before = play_save(&match);
    for (int seat = 0; seat < game->seat_count; seat++)
        for (int kind = YACHT_THROW; kind <= YACHT_ASK; kind++)
            if (seat != game->turn || kind == YACHT_ASK)
                send(seat, kind, 1, "", 9);
    char *after = play_save(&match);
    EXPECT(!strcmp(before, after));
    free(before);
    free(after);
}

static void check_a_whole_game(int seats)
{
    const Yacht *game = open_room("yacht", seats);
    for (int turn = 0; turn < CARD_BOXES * seats; turn++) {
        int seat = turn % seats;
        EXPECT(game->turn == seat && shows(match.view.names[seats - 1]));
        for (int step = 0; step < 3; step++) {
            if (turn < seats)
                expect_others_cannot_move(game);
            send(seat, (int[]){YACHT_THROW, YACHT_SKIP, YACHT_SCORE}[step],
                 (int)card_richest(yacht_card(game), game->dice), "", (uint64_t)turn + 1);
        }
    }
    int best = 0;
    for (int seat = 0; seat < seats; seat++)
        best = max_int(best, card_total(&game->seats[seat].card));
    for (int seat = 0; seat < seats; seat++) {
        Status status = match_status(&match, seat);
        EXPECT(status.score == card_total(&game->seats[seat].card) && status.unranked);
        EXPECT(status.outcome == (status.score == best ? OUTCOME_WON : OUTCOME_LOST));
    }
}

TEST(yacht_waits_for_nobody_for_long)
{
    const Yacht *game = open_room("yacht", 2);
    match_run(&match, YACHT_CLOCK - 10 * TICK_RATE);
    ck_assert(game->turn == 0 && shows("10s"));
    match_run(&match, 10 * TICK_RATE);
    ck_assert(game->turn == 1 && match.status.score == 0 && shows("ada: out of time, 0 in"));
    send(1, YACHT_THROW, 0, "", 1);
    send(1, YACHT_SKIP, 0, "", 0);
    match_run(&match, YACHT_CLOCK);
    ck_assert(game->turn == 0 && card_total(&game->seats[1].card) > 0);
    match_run(&match, YACHT_AWAY_CLOCK);
    ck_assert_int_eq(card_turns(&game->seats[0].card), 2);
    match.view.seat = 1;
    match.bot = match.mode->rules->bots;
    match_run(&match, 600 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_WON && match.status.score > 120);
}

TEST(yacht_goes_round_the_seats)
{
    for (int seats = 2; seats <= YACHT_SEATS; seats++)
        check_a_whole_game(seats);
}
