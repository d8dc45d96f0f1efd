#include "ttyarcade/connection.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "message.h"
#include "serve.h"
#include "sockets.h"
#include "ttyarcade/term.h"

#define WELCOME_TIME (5 * SECOND)
#define UNSENT_LIMIT (2 * SNAPSHOT_LIMIT)

/* A guest's folder is theirs alone, and so stands for them. */
Connection *connection_new(const Places *places, const char *name, bool plays)
{
    Connection *connection = allocate(sizeof *connection);
    connection->places = places;
    connection->socket = -1;
    connection->wish = (Member){.presence = MEMBER_HERE,
                                .identity = {geteuid(), text_digest(0, places->data)},
                                .plays = plays,
                                .seat = NO_SEAT};
    text_copy(connection->wish.name, sizeof connection->wish.name, name);
    return connection;
}

static void hang_up(Connection *connection)
{
    if (connection->socket >= 0)
        close(connection->socket);
    connection->socket = -1;
    if (connection->replica.state != REPLICA_DISMISSED)
        connection->replica.state = REPLICA_CUT;
}

void connection_free(Connection *connection)
{
    hang_up(connection);
    replica_free(&connection->replica);
    free(connection);
}

void connection_flush(Connection *connection)
{
    if (connection->socket >= 0)
        socket_flush(connection->socket, &connection->replica.out);
    if (connection->replica.out.size > UNSENT_LIMIT)
        hang_up(connection);
}

void connection_read(Connection *connection)
{
    char bytes[READ_SIZE];
    int count = socket_read(connection->socket, bytes);
    if (count > 0)
        replica_hear(&connection->replica, bytes, (size_t)count);
    if (count < 0 || connection->replica.state == REPLICA_DISMISSED)
        hang_up(connection);
    connection_flush(connection);
}

static bool dial(Connection *connection, const char *id, const char *name, Error *error)
{
    connection->socket = socket_connect(connection->places->rooms, id);
    if (connection->socket < 0)
        return fail(error, "cannot reach the room %s: %s", name, strerror(errno));
    text_copy(connection->id, sizeof connection->id, id);
    replica_init(&connection->replica, name, &connection->wish);
    connection_flush(connection);
    return true;
}

static bool await_welcome(Connection *connection, Error *error)
{
    const Replica *replica = &connection->replica;
    Micros deadline = term_now() + WELCOME_TIME;
    while (replica->state == REPLICA_JOINING && term_now() < deadline)
        if (poll(&(struct pollfd){connection->socket, POLLIN, 0}, 1, 100) > 0)
            connection_read(connection);
    if (replica->state == REPLICA_DISMISSED)
        *error = replica->why;
    else if (replica->state == REPLICA_CUT)
        fail(error, "the room %s has closed, or has no place for you", replica->room.name);
    else if (replica->state == REPLICA_JOINING)
        fail(error, "the room %s does not answer", replica->room.name);
    return replica->state == REPLICA_JOINED;
}

/* On a second line, which takes the place of the first only once it works. */
static bool join(Connection *connection, const char *id, const char *name, Error *error)
{
    Connection *trial = connection_new(connection->places, connection->wish.name, false);
    trial->wish = connection->wish;
    bool joined = dial(trial, id, name, error) && await_welcome(trial, error);
    if (joined) {
        hang_up(connection);
        replica_free(&connection->replica);
        *connection = *trial;
        free(trial);
    } else {
        connection_free(trial);
    }
    return joined;
}

bool connection_join(Connection *connection, const Listing *listing, Error *error)
{
    return listing_check(listing, error) && join(connection, listing->id, listing->name, error);
}

static bool check_count(const Listings *listings, bool solo, Error *error)
{
    int ours = 0;
    for (int i = 0; i < listings->count; i++)
        ours +=
            listings->all[i].account == geteuid() && (listings->all[i].kind >= LISTED_SOLO) == solo;
    return (ours < ACCOUNT_ROOMS && listings->count < LISTING_MAX) ||
           fail(error, "no more rooms can be opened: an account may have %d", ACCOUNT_ROOMS);
}

/* Whichever relay this connection had is passed over. */
static bool join_or_serve(Connection *connection, Room *room, Error *error)
{
    const char *folder = connection->places->rooms;
    int lock = postings_lock(folder);
    Listings listings = {0};
    listings_read(&listings, connection->places);
    const Listing *found = listings_find(&listings, room->name, false);
    if (found && !strcmp(found->id, connection->id))
        found = NULL;
    char id[POSTING_ID_SIZE];
    bool opened =
        !found && check_count(&listings, false, error) && serve_room(room, folder, id, error);
    if (lock >= 0)
        close(lock);
    bool joined = found ? connection_join(connection, found, error)
                        : opened && join(connection, id, room->name, error);
    free(listings.all);
    return joined;
}

/* Nobody has a seat in the new room yet, and the old one's news is stale. */
static void hand_down(Room *room, const Room *before)
{
    for (int i = 0; i < MEMBER_MAX; i++) {
        room->members[i] = before->members[i];
        room->members[i].seat = NO_SEAT;
    }
    for (int age = REMARK_MAX - 1; age >= 0; age--) {
        const Remark *remark = room_remark(before, age);
        if (remark && *remark->name)
            room->remarks[room->said++] = *remark;
    }
}

bool connection_open(Connection *connection, const char *name, const Request *request, Error *error)
{
    Room *room = allocate(sizeof *room);
    room_init(room, name, request->game, &request->setup);
    if (!strcmp(name, connection->replica.room.name))
        hand_down(room, &connection->replica.room);
    bool joined = join_or_serve(connection, room, error);
    free(room);
    return joined;
}

bool connection_resume(Connection *connection, bool reopen, Error *error)
{
    Replica *replica = &connection->replica;
    connection->wish.seat = replica_self(replica)->seat;
    connection->wish.plays = replica_self(replica)->plays;
    replica->room.setup.seed = store_entropy();
    if (reopen)
        return join_or_serve(connection, &replica->room, error);
    Listings listings = {0};
    listings_read(&listings, connection->places);
    const Listing *found = replica->room.kind == ROOM_SOLO
                               ? NULL
                               : listings_find(&listings, replica->room.name, false);
    bool joined = found && (connection->socket < 0 || strcmp(found->id, connection->id) != 0)
                      ? connection_join(connection, found, error)
                      : fail(error, "the room %s has stopped", replica->room.name);
    free(listings.all);
    return joined;
}

/* The seat is kept for this player from the start, so nobody else can feed the room. */
bool connection_broadcast(Connection *connection, const Game *game, int mode, Error *error)
{
    Listings listings = {0};
    listings_read(&listings, connection->places);
    Room *room = allocate(sizeof *room);
    Setup setup = setup_usual(game, mode, 0);
    room_init(room, connection->wish.name, game, &setup);
    room->kind = ROOM_SOLO;
    room->members[0] = connection->wish;
    room->members[0].seat = 0;
    char id[POSTING_ID_SIZE];
    bool opened = check_count(&listings, true, error) &&
                  serve_room(room, connection->places->rooms, id, error) &&
                  dial(connection, id, room->name, error);
    free(listings.all);
    free(room);
    return opened;
}
