/* The relay's process. */
#ifndef LIVE_SERVE_H
#define LIVE_SERVE_H

#include "ttyarcade/listing.h"

/* Starts a relay for a copy of the room, which outlives this process. When this returns, the room
 * is listed and can be joined by that `id`. */
bool serve_room(Room *room, const char *folder, char id[POSTING_ID_SIZE], Error *error);

#endif
