/* The relay's queues. Nothing here waits: a peer that falls too far behind is ended. */
#ifndef LIVE_PEERS_H
#define LIVE_PEERS_H

#include "relay.h"

/* True, and spends one, if it has not been used up: one a `gap`, after a first `burst`. */
bool allow(Allowance *allowance, Micros now, Micros gap, int burst);

/* The open connection of the member in that place, or NULL. */
Peer *peer_of(Relay *relay, int member);
void peer_send(Relay *relay, Peer *peer, const Message *message);
void peer_dismiss(Relay *relay, Peer *peer, const char *format, ...) PRINTF(3);
/* The game as it stands: to one peer, or with NULL to every member. */
void send_snapshot(Relay *relay, Peer *peer);
/* To every member, but not back to the player of a solo game if it is of that game. */
void send_all(Relay *relay, const Message *message);

/* These change the relay's own room, and then every other. */
void publish(Relay *relay, const Message *message);
void publish_member(Relay *relay, int place, Member member);
void publish_news(Relay *relay, const char *format, ...) PRINTF(2);

#endif
