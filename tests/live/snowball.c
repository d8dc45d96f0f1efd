/* Snowballs in a race, through the relay. */
#include "ttyarcade/snowball.h"
#include "hall.h"
#include "screens/room/room_play.h"

enum { ANN, BOB, CAT };
static Login *racers[3];

static void run_ticks(int ticks)
{
    hall_run(ticks * SECOND / TICK_RATE);
}

static void swing(int seat)
{
    replica_swing(&racers[seat]->replica);
    hall_run(0);
}

/* Ann leads Bob, who leads Cat. */
static void race(void)
{
    hall_open(&party_game, PARTY_SPRINT);
    racers[ANN] = hall_join("ann", true);
    racers[BOB] = hall_join("bob", true);
    racers[CAT] = hall_join("cat", true);
    hall_start(racers[ANN]);
    hall_move(racers[ANN], PARTY_SCORE);
    hall_move(racers[ANN], PARTY_SCORE);
    hall_move(racers[BOB], PARTY_SCORE);
}

TEST(a_snowball_goes_to_the_next_ahead_once_it_is_packed_and_then_melts)
{
    race();
    swing(CAT);
    ck_assert_msg(!snowball_at(&hall.room, BOB), "it is not packed yet");
    run_ticks(SNOWBALL_PACKING);
    ck_assert_int_eq(snowball_target(&hall.room, ANN), NO_SEAT);
    swing(CAT);
    const Room *seen = &racers[BOB]->replica.room;
    ck_assert(snowball_is_flying(seen, snowball_at(seen, BOB)));
    ck_assert_int_eq(snowball_at(seen, BOB)->from, CAT);
    swing(CAT);
    ck_assert_msg(!snowball_at(seen, ANN), "one at a time");

    run_ticks(SNOWBALL_FLIGHT + SNOWBALL_STEP);
    ck_assert(snowball_at(seen, BOB) && !snowball_is_flying(seen, snowball_at(seen, BOB)));
    ck_assert(snowball_at(&hall_join("dan", false)->replica.room, BOB));
    run_ticks(SNOWBALL_MELTING);
    ck_assert(!snowball_at(seen, BOB));
    hall_expect_agreement();
}

TEST(a_swing_in_time_bats_it_back_faster_and_an_early_one_is_wasted)
{
    race();
    run_ticks(SNOWBALL_PACKING);
    swing(BOB);
    run_ticks(SNOWBALL_FLIGHT * 3 / 4);
    swing(ANN);
    const Snowball *back = snowball_at(&hall.room, BOB);
    ck_assert(!snowball_at(&hall.room, ANN) && back->from == ANN);
    ck_assert_int_eq(back->flight, SNOWBALL_FLIGHT * 3 / 4);

    swing(BOB);
    run_ticks(back->flight * 3 / 4);
    swing(BOB);
    ck_assert(snowball_is_flying(&hall.room, back) && !snowball_at(&hall.room, ANN));
    hall_expect_agreement();
}

TEST(nobody_throws_at_a_run_that_is_over_or_from_the_stands)
{
    race();
    Login *watcher = hall_join("dan", false);
    hall_move(racers[BOB], PARTY_CRASH);
    run_ticks(SNOWBALL_PACKING);
    ck_assert_int_eq(snowball_target(&hall.room, CAT), ANN);
    hall_forge(watcher, &(Message){.kind = MESSAGE_SWING, .number = CAT});
    hall_run(0);
    ck_assert(!snowball_at(&hall.room, ANN));
    swing(BOB);
    ck_assert_msg(snowball_at(&hall.room, ANN), "whoever is out may still throw");
    ck_assert_int_eq(snowball_target(&hall.room, CAT), NO_SEAT);
}

/* The share of a window so many times the least that Ann cannot see, in percent. */
static int hidden_from_ann(int scale)
{
    static Cell cells[4 * FIELD_WIDTH * FIELD_HEIGHT];
    Canvas field = canvas_over(cells, scale * FIELD_WIDTH, scale * FIELD_HEIGHT);
    room_draw_snow(&(RoomPlay){.room = &hall.room, .shown = ANN}, &field);
    int hidden = 0, all = field.width * field.height;
    for (int i = 0; i < all; i++)
        hidden += cells[i].glyph != ' ';
    return 100 * hidden / all;
}

TEST_EACH(a_splat_hides_the_same_share_of_any_window_and_dwindles, 2)
{
    race();
    run_ticks(SNOWBALL_PACKING);
    swing(BOB);
    ck_assert_int_le(hidden_from_ann(1 + _i), 1);
    run_ticks(SNOWBALL_FLIGHT + SNOWBALL_STEP);
    int fresh = hidden_from_ann(1 + _i);
    ck_assert(fresh >= 12 && fresh <= 16);
    run_ticks(SNOWBALL_MELTING * 3 / 4);
    ck_assert_int_lt(hidden_from_ann(1 + _i), fresh / 2);
}
