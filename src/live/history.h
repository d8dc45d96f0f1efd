/* How a Room changes: by the relay's messages, one after another, or all at once by a snapshot. */
#ifndef LIVE_HISTORY_H
#define LIVE_HISTORY_H

#include "message.h"

/* Refuses a message that makes no sense in the room as it stands. A bad snapshot leaves it with no
 * game. */
bool room_apply(Room *room, const Message *message, Error *error);

/* Everything but the members and the chat. */
void room_snapshot(Room *room, Buffer *out);
uint64_t room_hash(Room *room);

/* Does whatever long preparation a match asks for before its next move or tick. */
void board_prepare(Match *board);

#endif
