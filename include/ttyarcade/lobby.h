/* Playing together: the lobby, and the ways into a room. */
#ifndef TTYARCADE_LOBBY_H
#define TTYARCADE_LOBBY_H

#include "ttyarcade/arcade.h"
#include "ttyarcade/connection.h"

/* Who is here and the open rooms. `suggested` is the game to offer for a new room, or NULL. */
void lobby_screen(Arcade *arcade, const Request *suggested);
/* Straight into that room to play, with a notice if that fails. */
void lobby_join(Arcade *arcade, const Listing *listing);
/* The first room that has someone in it and a seat free, or NULL. */
const Listing *lobby_inviting(const Listings *listings);

/* The play screen, for a room that has been joined. A watcher first sees the side of the player
 * called `followed`, if there is one. False, with the reason, if the room put the player out. */
bool play_room(Arcade *arcade, Connection *connection, const char *followed, Error *error);

#endif
