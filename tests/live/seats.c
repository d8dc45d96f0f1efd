/* Coming and going: drops, returns, the slow and the frozen, and the end of a room. */
#include <string.h>

#include "hall.h"

static Login *ann, *bob;

static void start_two(int mode)
{
    hall_open(&party_game, mode);
    ann = hall_join("ann", true);
    bob = hall_join("bob", true);
    hall_start(ann);
}

TEST(a_bot_holds_a_dropped_seat_until_its_player_is_back)
{
    start_two(PARTY_RUSH);
    hall_drop(bob);
    hall_run(5 * SECOND);
    ck_assert_int_gt(hall_party(0)->scores[1], 0);
    ck_assert_int_eq(seat_of(hall_join("cat", true)), 2);
    ck_assert_int_eq(seat_of(hall_join("bob", true)), 1);
    int score = hall_party(0)->scores[1];
    hall_run(5 * SECOND);
    ck_assert(hall_party(0)->scores[1] == score && hall_party(0)->taken[1] == 1);
    hall_expect_agreement();
}

TEST(a_drop_in_seat_is_freed_by_leaving_or_by_staying_away)
{
    start_two(PARTY_RUSH);
    hall_drop(hall_join("cat", true));
    replica_leave(&bob->replica);
    hall_run(0);
    ck_assert(hall_party(0)->taken[1] == 2 && hall_party(0)->taken[2] == 1);
    hall_run(HOLD_TIME);
    ck_assert_int_eq(hall_party(0)->taken[2], 2);
    hall_expect_agreement();
}

TEST(whoever_came_last_makes_way_for_the_one_who_has_waited_longest)
{
    static const char *const names[] = {"ann", "bob", "cat", "dan", "eve", "fay"};
    Login *logins[COUNT(names)], *benched = NULL;
    hall_open(&party_game, PARTY_TURNS);
    for (int i = 0; i < COUNT(names); i++)
        logins[i] = hall_join(names[i], true);
    hall_start(*logins);
    for (int game = 0; game < 3; game++) {
        Login *next = game < 2 ? logins[4 + game] : benched, *seated[SEAT_MAX] = {0};
        ck_assert_int_eq(seat_of(next), NO_SEAT);
        for (int i = 0; i < COUNT(names); i++)
            if (seat_of(logins[i]) != NO_SEAT)
                seated[seat_of(logins[i])] = logins[i];
        for (int turn = 0; turn < 4 * PARTY_THROWS; turn++)
            hall_move(seated[turn % 4], PARTY_SCORE);
        Placing placings[SEAT_MAX];
        int last = placings[room_standings(&hall.room, placings) - 1].seat;
        hall_run(3 * SECOND);
        hall_start(seated[0]);
        ck_assert(seat_of(seated[last]) == NO_SEAT && seat_of(next) == last);
        benched = benched ? benched : seated[last];
    }
    hall_expect_agreement();
}

TEST(a_turn_waits_a_little_for_a_dropped_player)
{
    start_two(PARTY_TURNS);
    hall_drop(ann);
    hall_run(GRACE_TIME - SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 0);
    hall_run(3 * SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 1);
    ck_assert_msg(seat_of(hall_join("cat", true)) == NO_SEAT, "the seat is still hers");
}

TEST(no_bot_throws_for_anyone_at_a_table)
{
    start_two(PARTY_TABLE);
    hall_drop(bob);
    hall_run(HOLD_TIME);
    ck_assert_int_eq(hall_party(0)->turn, 0);
}

TEST(a_seat_goes_back_only_to_its_own_account_and_guest)
{
    hall_open(&party_game, PARTY_RUSH);
    hall_join("bob", true);
    Member wish = {.identity = {'a', 5}, .name = "ann", .plays = true, .seat = 1}, other = wish;
    other.identity.guest = 6;
    hall_drop(hall_join_as(wish, 'a'));
    ck_assert_int_eq(seat_of(hall_join_as(other, 'a')), 2);
    ck_assert_int_eq(seat_of(hall_join_as(wish, 'm')), 3);
    ck_assert_int_eq(seat_of(hall_join_as(wish, 'a')), 1);
}

TEST(two_terminals_of_one_account_have_two_seats_and_two_names)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *first = hall_join("ann", true), *second = hall_join("ann", true);
    ck_assert(seat_of(first) == 0 && seat_of(second) == 1);
    ck_assert_str_eq(replica_self(&second->replica)->name, "ann 2");
    hall_start(first);
    hall_drop(first);
    hall_drop(second);
    Member again = {.name = "ann", .plays = true, .seat = 1};
    ck_assert_int_eq(seat_of(hall_join_as(again, 'a')), 1);
    ck_assert_int_eq(seat_of(hall_join("ann", true)), 0);
}

TEST(a_new_login_takes_the_seat_from_one_whose_link_is_dead)
{
    start_two(PARTY_RUSH);
    replica_report(&bob->replica, MEMBER_AWAY, true);
    hall_run(0);
    ck_assert_int_eq(seat_of(hall_join("bob", true)), 1);
    ck_assert(strstr(bob->replica.why.text, "another terminal"));
    ck_assert_int_eq(room_member_at(&hall.room, 1)->presence, MEMBER_HERE);
}

TEST(a_login_that_dials_again_has_its_seat_before_its_old_line_is_missed)
{
    start_two(PARTY_TURNS);
    Login *again = hall_join_as(*replica_self(&bob->replica), 'b');
    ck_assert_int_eq(seat_of(again), 1);
    ck_assert_str_eq(replica_self(&again->replica)->name, "bob");
}

TEST(a_friend_on_the_same_account_takes_no_seat_by_half_a_name)
{
    start_two(PARTY_RUSH);
    hall_drop(bob);
    ck_assert_int_eq(seat_of(hall_join("bo", true)), 2);
}

TEST(a_namesake_does_not_unseat_someone_who_is_reading_the_result)
{
    start_two(PARTY_RUSH);
    hall_run(PARTY_TICKS * SECOND / TICK_RATE + SECOND);
    ck_assert_int_eq(hall.room.phase, ROOM_OVER);
    replica_report(&bob->replica, MEMBER_AWAY, false);
    hall_run(0);
    ck_assert_str_eq(replica_self(&hall_join("bob", true)->replica)->name, "bob 2");
    ck_assert_int_eq(bob->replica.state, REPLICA_JOINED);
}

TEST(a_frozen_player_holds_nobody_up_and_fills_no_queue)
{
    start_two(PARTY_RUSH);
    bob->frozen = true;
    int ticks = hall.room.clock;
    hall_run(CHECK_TIME + ANSWER_TIME + 2 * SECOND);
    ck_assert_int_eq(ann->replica.room.clock - ticks, 10 * TICK_RATE);
    ck_assert_int_gt(hall_party(0)->scores[1], 0);
    for (int i = 0; i < 3000 && bob->peer >= 0; i++) {
        hall_move(ann, PARTY_SCORE);
        hall_run(30 * MILLISECOND);
    }
    ck_assert_int_eq(bob->peer, -1);
    hall_expect_agreement();
}

TEST(a_player_who_keeps_others_waiting_loses_the_turn_to_a_bot)
{
    start_two(PARTY_TURNS);
    hall_run(TURN_TIME - SECOND);
    ck_assert_str_eq(room_remark(&bob->replica.room, 0)->text,
                     "ann, your move: a bot takes it in 30 s");
    ck_assert_int_eq(hall_party(0)->turn, 0);
    hall_run(3 * SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 1);
    ck_assert_int_eq(replica_self(&bob->replica)->presence, MEMBER_HERE);
    replica_report(&ann->replica, MEMBER_HERE, true);
    hall_run(0);
    hall_move(bob, PARTY_SCORE);
    hall_run(10 * SECOND);
    ck_assert_int_eq(hall_party(0)->turn, 2);
}

TEST(a_game_of_turns_is_taken_up_again_from_a_players_copy)
{
    start_two(PARTY_TURNS);
    hall_move(ann, PARTY_SCORE);
    int score = hall_party(0)->scores[0];
    hall_reopen(bob);
    bob = hall_join("bob", true);
    hall_move(bob, PARTY_SCORE);
    hall_run(GRACE_TIME / 2);
    ann = hall_join("ann", true);
    ck_assert(seat_of(ann) == 0 && seat_of(bob) == 1);
    ck_assert(hall_party(0)->turn == 2 && hall_party(0)->scores[0] == score);
    hall_expect_agreement();
}

TEST_EACH(a_room_outlives_its_opener_and_ends_when_it_has_stood_empty, 2)
{
    start_two(PARTY_RUSH);
    replica_leave(&ann->replica);
    hall_run(2 * LINGER_TIME);
    if (_i)
        hall_drop(bob);
    else
        replica_leave(&bob->replica);
    int ticks = hall.room.clock;
    hall_run((_i ? HOLD_TIME : LINGER_TIME) - SECOND);
    ck_assert(!hall.relay.ended && hall.room.clock < ticks + PARTY_STEP);
    hall_run(SECOND);
    ck_assert(hall.relay.ended);
}

static void do_something(Rng *rng, Login *login)
{
    int what = rng_int(rng, 0, 99);
    if (what < 60)
        replica_move(&login->replica, &(Move){.kind = what ? PARTY_SCORE : PARTY_CRASH,
                                              .lag = {rng_int(rng, 0, 30), 0}});
    else if (what < 70)
        replica_start(&login->replica);
    else if (what < 75)
        replica_say(&login->replica, "hello");
    else if (what < 85)
        replica_report(&login->replica, what % 3 ? MEMBER_HERE : MEMBER_AWAY, what % 2);
    else if (what < 94)
        login->frozen = what < 88;
    else if (what < 97)
        hall_drop(login);
    else
        replica_leave(&login->replica);
}

TEST_EACH(replicas_agree_whatever_the_delays_drops_and_late_joins, 24)
{
    Rng rng = rng_seeded((uint64_t)_i);
    hall_open(&party_game, _i % 4);
    hall_join("zoe", false);
    for (int step = 0; step < 1200; step++) {
        Login *login = &hall.logins[rng_int(&rng, 0, hall.login_count - 1)];
        if (hall.login_count < LOGIN_MAX && (step < 3 || rng_chance(&rng, 0.03))) {
            char name[] = {(char)rng_int(&rng, 'a', 'f'), '\0'};
            login = hall_join(name, rng_chance(&rng, 0.8));
            login->delay = rng_int(&rng, 0, 3) * 100 * MILLISECOND;
        } else if (login->peer >= 0 && login != hall.logins) {
            do_something(&rng, login);
        }
        hall_run(rng_int(&rng, 0, 300) * MILLISECOND);
    }
    ck_assert_int_ge(hall.room.round, 1);
    hall_expect_agreement();
}
