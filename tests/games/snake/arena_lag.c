/* In the arena a late turn is backdated by one step, and rewrites nobody else's past. */
#include "arena_kit.h"

#define ROUND_TRIP 12 /* ticks: 200 ms */

static void turn_late(Match *match, int seat, Direction direction, Lag lag)
{
    Move move = move_to_turn(direction, 0);
    move.seat = seat;
    move.lag = lag;
    match_move(match, &move);
}

TEST_EACH(a_turn_is_made_at_the_cell_that_was_on_screen, ROOM_LAG_MAX + 1)
{
    Match match = arena_empty();
    const Snake *snake = arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 4);
    arena_steps(&match, 3);
    match_run(&match, 1);
    turn_late(&match, 0, DIR_UP, (Lag){_i, 0});
    int corner = _i > 11 ? 11 : 12;
    ck_assert_int_eq(snake->head, _i > 1 ? cell_at(corner, 9) : cell_at(13, 10));
    ck_assert_int_eq(snake->length, 4);
    match_free(&match);
}

TEST_EACH(a_turn_that_was_made_in_time_undoes_a_crash, 3)
{
    static const Lag lags[] = {{3, 0}, {0, 3}, {ROOM_LAG_MAX, 0}};
    Match match = arena_empty();
    const Snake *snake = arena_lay(&match, 0, cell_at(30, 10), DIR_RIGHT, 4);
    arena_steps(&match, _i == 2 ? 2 : 1);
    ck_assert_int_eq(snake->crash, CRASH_WALL);
    turn_late(&match, 0, DIR_UP, lags[_i]);
    ck_assert(!snake->crash && snake->head == cell_at(30, 9));
    match_free(&match);
}

TEST(a_turn_made_after_seeing_the_crash_is_too_late)
{
    Match match = arena_empty();
    const Snake *snake = arena_lay(&match, 0, cell_at(30, 10), DIR_RIGHT, 4);
    arena_steps(&match, 1);
    match_run(&match, 5);
    turn_late(&match, 0, DIR_UP, (Lag){3, 0});
    ck_assert_int_eq(snake->crash, CRASH_WALL);
    match_free(&match);
}

TEST(a_late_turn_crashes_nobody_in_the_past_and_keeps_their_keys)
{
    Match match = arena_empty();
    const Snake *late = arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 8);
    const Snake *other = arena_lay(&match, 1, cell_at(9, 9), DIR_RIGHT, 4);
    arena_steps(&match, 1);
    turn_late(&match, 0, DIR_UP, (Lag){4, 0});
    ck_assert(late->head == cell_at(11, 10) && late->queued == 1 && !other->crash);
    match_free(&match);

    match = arena_empty();
    late = arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 8);
    other = arena_lay(&match, 1, cell_at(9, 9), DIR_RIGHT, 4);
    arena_steps(&match, 1);
    turn_late(&match, 1, DIR_UP, (Lag){0});
    turn_late(&match, 0, DIR_DOWN, (Lag){4, 0});
    ck_assert(late->head == cell_at(10, 11) && snake_aim(other) == DIR_UP);
    match_free(&match);
}

/* The bot sees each tick as it happens, and its moves arrive a round trip later. Like a person, it
 * may press at any moment of a step. */
static int score_at(int lag, uint64_t seed)
{
    Match match = play_start(&snake_game, "arena", seed);
    const SnakeArena *arena = match.state;
    Rng rng = rng_seeded(seed);
    Move flying[ROUND_TRIP + 1] = {0};
    for (int tick = 0, moment = 0; !match.status.outcome; tick++) {
        Move *sent = &flying[(tick + lag) % COUNT(flying)], *due = &flying[tick % COUNT(flying)];
        if (arena->begun && !arena->timer)
            moment = rng_int(&rng, 0, arena->now.world.terms.period - 1);
        if (arena->timer < moment || !match.mode->rules->bots->play(arena, 0, match.mind, sent))
            *sent = (Move){0};
        due->lag.ticks = lag;
        if (due->kind)
            match_move(&match, due);
        *due = (Move){0};
        match_tick(&match, (Lag){lag, 0});
    }
    int score = match.status.score;
    match_free(&match);
    return score;
}

TEST(a_bot_at_200_ms_scores_four_fifths_of_what_it_does_at_none)
{
    int near = 0, far = 0;
    for (int seed = 1; seed <= 20; seed++) {
        near += score_at(0, (uint64_t)seed);
        far += score_at(ROUND_TRIP, (uint64_t)seed);
    }
    ck_assert_int_ge(far, near / 5 * 4);
}
