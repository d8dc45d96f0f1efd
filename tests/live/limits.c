/* What a relay and a replica refuse. */
#include <stdlib.h>
#include <string.h>

#include "hall.h"

TEST(another_version_is_refused_by_name)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *login = &hall.logins[hall.login_count++];
    login->peer = relay_accept(&hall.relay, 'a', hall.now);
    hall_forge(login, &(Message){.kind = MESSAGE_HELLO, .text = "9.1.0"});
    ck_assert_int_eq(login->replica.state, REPLICA_DISMISSED);
    ck_assert(strstr(login->replica.why.text, "9.1.0") && strstr(login->replica.why.text, VERSION));
}

TEST(chat_stays_text_and_bears_its_true_speaker)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", false);
    hall_forge(bob, &(Message){.kind = MESSAGE_SAY,
                               .member.name = "ann",
                               .text = "\033[2J\n\xc2\x9b caf\xc3\xa9 \xff"});
    const Remark *remark = room_remark(&ann->replica.room, 0);
    ck_assert_str_eq(remark->name, "bob");
    ck_assert_str_eq(remark->text, "?[2J?? caf\xc3\xa9 ?");
    ck_assert_str_eq(room_remark(&hall_join("cat", false)->replica.room, 0)->text, remark->text);
    ck_assert_int_eq(hall_join("d\"", true)->replica.state, REPLICA_DISMISSED);
}

TEST(chat_and_moves_have_a_rate_and_a_flood_ends_the_line)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    int64_t said = ann->replica.room.said;
    for (int i = 0; i < 200; i++) {
        replica_say(&bob->replica, "spam");
        hall_move(bob, PARTY_SCORE);
    }
    ck_assert(ann->replica.room.said == said + 5 && hall_party(0)->turn == 80 && bob->peer >= 0);
    for (int i = 0; i < 1000; i++)
        replica_start(&bob->replica);
    hall_run(0);
    ck_assert_int_eq(bob->peer, -1);
    hall_expect_agreement();
}

TEST_EACH(a_peer_that_speaks_as_the_relay_is_put_out, MESSAGE_CHECK - MESSAGE_SNAPSHOT + 1)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true), *bob = hall_join("bob", true);
    hall_start(ann);
    hall_forge(
        bob, &(Message){.kind = (MessageKind)(MESSAGE_SNAPSHOT + _i), .number = 1, .snapshot = ""});
    ck_assert(bob->peer < 0 && hall.room.phase == ROOM_PLAYING);
    hall_expect_agreement();
}

TEST(seats_and_watchers_are_limited)
{
    hall_open(&party_game, PARTY_RUSH);
    for (int i = 0; i < MEMBER_MAX; i++) {
        Login *login = hall_join("ann", true);
        EXPECT(login->replica.state == REPLICA_JOINED);
        EXPECT(seat_of(login) == (i < SEAT_MAX ? i : NO_SEAT));
    }
    ck_assert(strstr(hall_join("bob", false)->replica.why.text, "full"));
    replica_leave(&hall.logins[2].replica);
    hall_run(0);
    ck_assert_msg(seat_of(&hall.logins[SEAT_MAX]) == 2, "the first to wait has the seat");
}

TEST(another_account_cannot_hold_all_the_lines)
{
    hall_open(&party_game, PARTY_RUSH);
    int taken = 0;
    while (relay_accept(&hall.relay, 'm', hall.now) >= 0)
        taken++;
    ck_assert_int_eq(taken, 8);
    ck_assert_int_eq(seat_of(hall_join("bob", true)), 0);
    hall_run(ANSWER_TIME);
    ck_assert_int_eq(hall.relay.peers[0].state, PEER_ENDING);
}

TEST_EACH(a_replica_leaves_a_relay_that_makes_no_sense, 5)
{
    hall_open(&party_game, PARTY_TURNS);
    Login *ann = hall_join("ann", true);
    if (_i)
        hall_start(ann);
    const Message nonsense[] = {
        {.kind = MESSAGE_TICK, .number = 1},
        {.kind = MESSAGE_MOVE, .move.seat = 2},
        {.kind = MESSAGE_MOVE, .move.lag = {LAG_MAX, 1}},
        {.kind = MESSAGE_SNAPSHOT, .snapshot = "game = \"party\"\nend\n", .snapshot_size = 19},
        {.kind = MESSAGE_START},
    };
    Buffer bytes = {0};
    message_write(&nonsense[_i], &bytes);
    replica_hear(&ann->replica, bytes.data, bytes.size);
    ck_assert(ann->replica.state == REPLICA_DISMISSED && *ann->replica.why.text);
    free(bytes.data);
}

TEST(a_message_that_is_too_long_is_refused_at_its_length)
{
    hall_open(&party_game, PARTY_RUSH);
    Login *ann = hall_join("ann", true);
    buffer_add(&ann->replica.out, "\0\0\3\0", 4);
    hall_run(0);
    ck_assert_int_eq(ann->peer, -1);
}
