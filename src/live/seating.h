/* Who comes into a relay's room, and who sits where. */
#ifndef LIVE_SEATING_H
#define LIVE_SEATING_H

#include "relay.h"

/* Answers a hello: with the whole room and a place in it, or with the reason why not. */
void seating_admit(Relay *relay, Peer *peer, const Message *hello);
/* A member says that they are here or away, and whether they want to play. */
void seating_report(Relay *relay, int place, const Member *wish);
/* `how` is MEMBER_DROPPED or MEMBER_LEFT. */
void seating_part(Relay *relay, int place, Presence how);
/* Lets the absent go, closes the gaps between the seats, and starts a game. */
void seating_start(Relay *relay);

/* When a drop-in seat has next been kept for long enough, or NEVER; and to give those up. */
Micros seating_deadline(const Relay *relay);
void seating_expire(Relay *relay);

#endif
