/* A login's line to a room: a replica, and the socket that feeds it. */
#ifndef TTYARCADE_CONNECTION_H
#define TTYARCADE_CONNECTION_H

#include "ttyarcade/listing.h"
#include "ttyarcade/replica.h"
#include "ttyarcade/request.h"

typedef struct {
    const Places *places;
    Member wish;              /* who this is, and whether they came to play */
    int socket;               /* or -1 */
    char id[POSTING_ID_SIZE]; /* of the room's posting */
    Replica replica;
} Connection;

/* Not yet in any room. Pair it with connection_free, which leaves without a word. */
Connection *connection_new(const Places *places, const char *name, bool plays);
void connection_free(Connection *connection);

/* These three wait a few seconds at most for the relay's welcome. A failure changes nothing. */
bool connection_join(Connection *connection, const Listing *listing, Error *error);
/* Joins the room of that name, whatever it plays; or else opens it for that game. If
 * it replaces the room that the connection is in, the wins and the chat go along. */
bool connection_open(Connection *connection, const char *name, const Request *request,
                     Error *error);
/* After the line was cut or the relay fell silent: joins the room wherever it now is. With
 * `reopen`, a silent relay is given up, and the room is opened again from this copy if need be. */
bool connection_resume(Connection *connection, bool reopen, Error *error);

/* Starts a relay for a solo game to be fed to, without waiting for it. */
bool connection_broadcast(Connection *connection, const Game *game, int mode, Error *error);

/* When the socket can be read. */
void connection_read(Connection *connection);
/* After any request of the replica. What does not fit stays queued for the next call. */
void connection_flush(Connection *connection);

#endif
