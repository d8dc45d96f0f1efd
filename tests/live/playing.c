/* Games in rooms: the clock, the luck, the lag, races and the next game. */
#include <string.h>

#include "hall.h"
#include "support/modes.h"

TEST(a_game_of_turns_is_played_to_its_winner_and_offered_again)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *ann = hall_join("ann", true), *both[] = {ann, hall_join("bob", true)};
    hall_start(both[1]);
    ck_assert_int_eq(hall.room.seats, 2);
    for (int turn = 0; turn < 2 * PARTY_THROWS; turn++)
        hall_move(both[turn % 2], PARTY_SCORE);
    ck_assert_int_eq(ann->replica.room.phase, ROOM_OVER);
    int winner = hall_party(0)->scores[1] > hall_party(0)->scores[0];
    ck_assert_int_eq(room_winner(&ann->replica.room), winner);
    ck_assert_int_eq(replica_self(&both[winner]->replica)->wins, 1);

    hall_start(ann);
    ck_assert_msg(hall.room.phase == ROOM_OVER, "the others have not read the result yet");
    Login *late = hall_join("cat", true);
    hall_run(3 * SECOND);
    ck_assert(hall.room.round == 2 && hall.room.seats == 3 && seat_of(late) == 2);
    hall_expect_agreement();
}

TEST(the_best_person_wins_among_bots_and_keeps_the_win_after_leaving)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_run(4 * SECOND);
    hall_move(bob, PARTY_SCORE);
    hall_run(125 * SECOND);
    Placing placings[SEAT_MAX];
    ck_assert_int_eq(room_standings(&hall.room, placings), 2);
    ck_assert_int_eq(replica_self(&bob->replica)->wins, 1);

    replica_leave(&bob->replica);
    hall_run(SECOND);
    hall_start(ann);
    ck_assert_int_eq(replica_self(&hall_join("bob", true)->replica)->wins, 1);
    Member boaster = {.presence = MEMBER_HERE, .name = "cat", .seat = NO_SEAT, .wins = 9};
    ck_assert_int_eq(replica_self(&hall_join_as(boaster, 'c')->replica)->wins, 0);
}

TEST(wins_wait_for_those_who_follow_to_another_game)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *ann = hall_join("ann", true);
    Member *handed_down = &ann->replica.room.members[ann->replica.place];
    handed_down->wins = 3;
    handed_down->seat = NO_SEAT;
    hall_reopen(ann);
    ck_assert_int_eq(replica_self(&hall_join("bob", true)->replica)->wins, 0);
    ck_assert_int_eq(replica_self(&hall_join("ann", true)->replica)->wins, 3);
}

TEST(a_race_can_be_conceded_once_only_its_leader_plays)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    hall_move(ann, PARTY_SCORE);
    hall_move(ann, PARTY_CRASH);
    replica_start(&ann->replica);
    hall_run(15 * SECOND);
    ck_assert_msg(hall.room.phase == ROOM_PLAYING, "bob is not ahead yet");

    hall_move(bob, PARTY_SCORE);
    replica_start(&ann->replica);
    hall_run(9 * SECOND);
    ck_assert_int_eq(hall.room.phase, ROOM_PLAYING);
    hall_run(3 * SECOND);
    ck_assert_int_eq(hall.room.phase, ROOM_OVER);
    ck_assert_int_eq(replica_self(&bob->replica)->wins, 1);
    hall_expect_agreement();
}

TEST(a_player_who_starts_alone_has_a_bot_whose_seat_a_latecomer_takes)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *ann = hall_join("ann", true);
    hall_start(ann);
    hall_move(ann, PARTY_SCORE);
    hall_run(SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 2);
    const Login *bob = hall_join("bob", true);
    ck_assert_int_eq(seat_of(bob), 1);
    hall_move(ann, PARTY_SCORE);
    hall_run(20 * SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 3);
    hall_expect_agreement();
}

TEST_EACH(a_room_at_rest_wakes_nobody, 3)
{
    hall_open(&party_game, _i == 2 ? PARTY_TABLE : PARTY_TURNS);
    Login *ann = hall_join("ann", true);
    if (_i) {
        hall_start(ann);
        hall_move(ann, PARTY_SCORE);
    }
    hall_run(20 * SECOND);
    ck_assert(relay_deadline(&hall.relay) == NEVER);
}

TEST(a_moving_game_keeps_time_and_wakes_its_players_once_a_frame)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    int ticks = hall.room.clock;
    hall.wakes = bob->wakes = 0;
    for (int i = 0; i < 100; i++) {
        hall_run(200 * MILLISECOND);
        int before = hall_party(0)->turn;
        hall_move(ann, PARTY_SCORE);
        EXPECT(((const Party *)ann->replica.room.boards->state)->turn == before + 1);
    }
    ck_assert_int_eq(hall.room.clock - ticks, 20 * TICK_RATE);
    int frames = 20 * TICK_RATE / PARTY_STEP, checks = 20 * SECOND / CHECK_TIME;
    ck_assert_int_le(hall.wakes, frames + checks + 1);
    ck_assert_int_le(bob->wakes, frames + checks + 1);
}

TEST(nobody_moves_for_another_seat_or_chooses_their_luck)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    Login *watcher = hall_join("cat", false);
    hall_start(ann);
    Move move = {.kind = PARTY_SCORE, .seat = 0, .luck = 5};
    hall_forge(bob, &(Message){.kind = MESSAGE_MOVE, .move = move});
    hall_forge(watcher, &(Message){.kind = MESSAGE_MOVE, .move = move});
    ck_assert_int_eq(hall_party(0)->turn, 0);

    Party foreseen[2] = {*hall_party(0), *hall_party(0)};
    party_game.modes->rules->move(&foreseen[0], &move);
    party_game.modes->rules->move(&foreseen[1], &(Move){.kind = PARTY_SCORE});
    hall_forge(ann, &(Message){.kind = MESSAGE_MOVE, .move = move});
    ck_assert_int_eq(hall_party(0)->turn, 1);
    ck_assert(hall_party(0)->rng.state != foreseen[0].rng.state);
    ck_assert(hall_party(0)->rng.state != foreseen[1].rng.state);
}

TEST_EACH(lag_is_allowed_for_but_little_of_it_in_a_shared_world, 2)
{
    hall_open(&party_game, _i ? PARTY_SPRINT : PARTY_RUSH);
    Login *ann = hall_join("ann", true);
    hall_join("bob", true);
    hall_start(ann);
    replica_move(&ann->replica, &(Move){.kind = PARTY_SCORE, .lag = {3, 1}});
    hall_run(0);
    ck_assert(hall_party(0)->move_lag >= 4 && hall_party(0)->move_lag < 4 + PARTY_STEP);
    ck_assert_int_eq(hall_party(0)->tick_lag, 0);

    replica_set_lag(&ann->replica, (Lag){40, 0});
    replica_move(&ann->replica, &(Move){.kind = PARTY_SCORE, .lag = {LAG_MAX, 0}});
    hall_run(SECOND);
    ck_assert_int_eq(hall_party(0)->move_lag, _i ? LAG_MAX : ROOM_LAG_MAX);
    ck_assert_int_eq(hall_party(0)->tick_lag, _i ? 40 : ROOM_LAG_MAX);
    ck_assert_int_eq(hall_party(1)->tick_lag, _i ? 0 : ROOM_LAG_MAX);
}

TEST(a_race_gives_all_the_same_luck_and_ends_with_its_last_runner)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    replica_start(&ann->replica);
    hall_run(0);
    hall_move(ann, PARTY_SCORE);
    ck_assert_msg(!hall_party(0)->scores[0], "nobody is off before the count");
    hall_start(ann);
    hall_move(ann, PARTY_SCORE);
    ck_assert_int_eq(hall_party(1)->scores[0], 0);
    hall_move(bob, PARTY_SCORE);
    ck_assert_int_eq(hall_party(1)->scores[0], hall_party(0)->scores[0]);
    ck_assert_int_eq(room_winner(&hall.room), NO_SEAT);

    ck_assert_int_eq(seat_of(hall_join("cat", true)), NO_SEAT);
    hall_move(ann, PARTY_CRASH);
    hall_move(bob, PARTY_SCORE);
    ck_assert_int_eq(hall.room.phase, ROOM_PLAYING);
    hall_move(bob, PARTY_CRASH);
    hall_run(7 * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && room_winner(&hall.room) == 1);
    hall_expect_agreement();
}

TEST(of_equal_scores_in_a_race_the_first_to_crash_loses)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    hall_move(ann, PARTY_CRASH);
    ck_assert_int_eq(room_winner(&hall.room), 1);
    hall_run(SECOND);
    hall_move(bob, PARTY_CRASH);
    hall_run(7 * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && room_winner(&hall.room) == 1);
}

TEST(a_runner_who_crashes_may_run_again_and_keeps_their_best)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    Login *cat = hall_join("cat", false);
    hall_start(ann);
    hall_move(ann, PARTY_SCORE);
    int first = room_score(&hall.room, 0);
    replica_retry(&ann->replica);
    replica_retry(&cat->replica);
    hall_run(SECOND);
    ck_assert_msg(hall_party(0)->scores[0] == first, "a run that goes on is not replaced");

    hall_move(ann, PARTY_CRASH);
    replica_retry(&ann->replica);
    hall_run(SECOND);
    ck_assert(!hall_party(0)->crashed && !hall_party(0)->scores[0]);
    ck_assert_int_eq(room_score(&ann->replica.room, 0), first);
    hall_expect_agreement();

    hall_move(bob, PARTY_CRASH);
    hall_move(ann, PARTY_CRASH);
    hall_run(5 * SECOND);
    ck_assert_msg(room_grace(&bob->replica.room), "the leader cannot end it by crashing");
    replica_retry(&bob->replica);
    hall_run(5 * SECOND);
    ck_assert_int_eq(hall.room.phase, ROOM_PLAYING);
    hall_move(bob, PARTY_CRASH);
    hall_run(7 * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && room_winner(&hall.room) == 0);
    replica_retry(&bob->replica);
    hall_run(0);
    ck_assert(hall_party(1)->crashed);

    hall_run(5 * SECOND);
    hall_start(ann);
    ck_assert_int_eq(hall.room.round, 2);
    ck_assert_msg(!room_score(&ann->replica.room, 0), "the next race starts from nothing");
    hall_expect_agreement();
}

TEST(a_race_has_a_time_limit)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true);
    hall_join("bob", true);
    hall_start(ann);
    hall_run((RACE_TICKS / TICK_RATE + 5) * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && hall.room.clock == RACE_TICKS);
    hall_expect_agreement();
}

TEST(a_race_waits_only_so_long_for_an_idler_whose_bot_earns_no_win)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    replica_report(&bob->replica, MEMBER_AWAY, true);
    hall_move(ann, PARTY_CRASH);
    hall_run(40 * SECOND);
    ck_assert_int_eq(hall.room.phase, ROOM_PLAYING);
    hall_run(10 * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && room_winner(&hall.room) == 1);
    ck_assert_int_eq(replica_self(&bob->replica)->wins, 0);
}

TEST(outlasting_a_rival_with_no_points_counts_as_no_win)
{
    hall_open(&party_game, PARTY_SPRINT);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    hall_move(ann, PARTY_CRASH);
    hall_run(SECOND);
    hall_move(bob, PARTY_CRASH);
    hall_run(10 * SECOND);
    ck_assert(hall.room.phase == ROOM_OVER && room_winner(&hall.room) == 1);
    ck_assert_int_eq(replica_self(&bob->replica)->wins, 0);
}

TEST(a_replica_that_drifts_is_put_right)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true);
    hall_start(ann);
    ((Party *)ann->replica.room.boards->state)->scores[3] = 99;
    hall_run(CHECK_TIME);
    ck_assert_int_eq(ann->replica.drifts, 1);
    ann->replica.drifts = 0;
    hall_expect_agreement();
}

TEST(a_solo_game_is_watched_from_any_moment_until_its_player_stops)
{
    hall_open(&party_game, PARTY_SPRINT);
    hall.room.kind = ROOM_SOLO;
    hall.room.members[0] = (Member){MEMBER_DROPPED, {'a', 0}, "ann", true, 0, 0};
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    ck_assert(seat_of(ann) == 0 && seat_of(bob) == NO_SEAT);

    Match match;
    Setup setup = setup_usual(&party_game, PARTY_SPRINT, 3);
    match_start(&match, &party_game, &setup, &(Error){""});
    match_move(&match, &(Move){.kind = PARTY_SCORE});
    replica_feed_match(&ann->replica, &match, 0);
    hall_run(0);
    for (int tick = 0; tick < 2000; tick++) {
        replica_feed_tick(&ann->replica, (Lag){0});
        hall_run(0);
    }
    hall_move(bob, PARTY_CRASH);
    const Room *seen = &hall_join("cat", false)->replica.room;
    ck_assert(seen->boards->ticks == 2000 && seen->boards->status.score == match.status.score);
    ck_assert(!seen->boards->status.outcome && bob->replica.room.boards->ticks == 2000);

    hall_drop(ann);
    hall_run(0);
    ck_assert(hall.relay.ended && strstr(bob->replica.why.text, "has stopped playing"));
    match_free(&match);
}

/* Bots hold both seats, so the real rules see real moves. */
TEST_EACH(every_mode_of_every_game_agrees_in_a_room, mode_total())
{
    int mode;
    const Game *game = mode_at(_i, &mode);
    hall_open(game, mode);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    replica_report(&ann->replica, MEMBER_AWAY, true);
    replica_report(&bob->replica, MEMBER_AWAY, true);
    hall_run(4 * SECOND);
    hall_join("cat", false);
    hall_run(8 * SECOND);
    ck_assert(hall.room.phase != ROOM_GATHERING);
    hall_expect_agreement();
}
