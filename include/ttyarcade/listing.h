/* Who is playing what: the open rooms, and the people who allow themselves to be seen. It is read
 * from their postings, so it wakes no relay and waits for none. */
#ifndef TTYARCADE_LISTING_H
#define TTYARCADE_LISTING_H

#include "ttyarcade/posting.h"
#include "ttyarcade/room.h"

#define LISTING_MAX 256
#define ACCOUNT_ROOMS 64 /* and as many people besides, so that no account can fill the list */

/* The first three are those of RoomKind. */
typedef enum { LISTED_SHARED, LISTED_RACE, LISTED_SOLO, LISTED_LOBBY } ListingKind;
/* Their names, and those of RoomPhase; ended by NULL. */
extern const char *const listing_kinds[], *const listing_phases[];

/* Its texts are safe to print. */
typedef struct {
    char id[POSTING_ID_SIZE];
    uint64_t account;
    uint64_t opened; /* of two rooms with one name, the later has taken the other's place */
    char name[ROOM_NAME_SIZE];
    ListingKind kind;
    char version[24];
    int process;
    const Game *game; /* NULL in the lobby, or if this version has no such game and mode */
    int mode;
    RoomPhase phase;
    int seats, watchers, player_count;
    char players[SEAT_MAX][NAME_SIZE];
} Listing;

/* Rooms by name, then solo games, then the lobby. Start from {0}, and free `all`. */
typedef struct {
    Listing *all;
    int count;
} Listings;

void listings_read(Listings *listings, const Places *places);
/* The room of that name, in any letter case; or, if asked, where that player plays. Or NULL. */
const Listing *listings_find(const Listings *listings, const char *name, bool or_player);
/* The people in them, watchers included. */
int listings_headcount(const Listings *listings);
/* False, with both versions named, if it is another's. */
bool listing_check(const Listing *listing, Error *error);

/* Post a room, opened at that time; or a person in the lobby. */
void listing_post_room(const Posting *posting, const Room *room, uint64_t opened);
void listing_post_person(const Posting *posting, const char *name);

#endif
