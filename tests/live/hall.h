/* A relay and its logins on a fake clock, joined by queues in place of sockets. */
#ifndef TESTS_HALL_H
#define TESTS_HALL_H

#include "live/relay.h"
#include "party.h"
#include "support/test.h"
#include "ttyarcade/replica.h"

#define LOGIN_MAX 64

typedef struct {
    Replica replica;
    int peer;     /* or -1 once the line is closed */
    Micros delay; /* its bytes go each way only this often, and in pieces */
    Micros next;
    bool frozen; /* it neither reads nor writes */
    long wakes;
} Login;

typedef struct {
    Room room;
    Relay relay;
    Micros now;
    long wakes; /* of the relay, by its own alarms */
    Login logins[LOGIN_MAX];
    int login_count;
} Hall;

/* Each test has a process of its own, so one will do. */
extern Hall hall;

void hall_open(const Game *game, int mode);
/* A new relay on that login's copy of the room, as after the old one has died. */
void hall_reopen(const Login *from);
/* Connects, and lets the hello be answered. The name's first letter is the account. */
Login *hall_join(const char *name, bool plays);
Login *hall_join_as(Member wish, uint64_t account);
/* Closes the line without a word. */
void hall_drop(Login *login);
void hall_run(Micros time);
/* Starts a game, and runs until the countdown is over. */
void hall_start(Login *login);
void hall_move(Login *login, int kind);
/* A message to the relay, as no replica would write it. */
void hall_forge(Login *login, const Message *message);

/* Delivers all that is queued, and expects every open replica to equal the relay's room. */
void hall_expect_agreement(void);
const Party *hall_party(int seat);
int seat_of(const Login *login);

#endif
