/* Keeping the screen in step with the room, and finding the room again when its relay changes. */
#ifndef SCREENS_FOLLOWING_H
#define SCREENS_FOLLOWING_H

#include "room_play.h"

#define PATIENCE (5 * SECOND) /* with a relay that owes an answer */

/* In a room for the first time, or in the one that has taken its place. */
void room_arrive(RoomPlay *self);
/* When the socket can be read. */
void room_hear(RoomPlay *self, Micros now);
/* Moves to a newer room of the same name, if there is one. */
void room_seek_successor(RoomPlay *self);
/* The same once the relay has stopped, trying again each second. `reopen` starts a new relay. */
void room_resume(RoomPlay *self, bool reopen);
/* For a few seconds, on the bottom line. */
void room_show_remark(RoomPlay *self, const Remark *remark);

#endif
