/* The lobby's state, which lobby.c changes and view.c draws. One cursor runs down the rooms
 * that are open, and on through the games that a new one can be opened for. */
#ifndef SCREENS_LOBBY_H
#define SCREENS_LOBBY_H

#include "../parts/playbill.h"
#include "../parts/preview.h"
#include "ttyarcade/lobby.h"

typedef struct {
    Arcade *arcade;
    Micros look_at; /* when the listings are next read */
    Listings listings;
    int room_count; /* the first listings: rooms and solo games */
    Playbill playbill;
    int chosen;
    bool steered; /* the player has moved the cursor, so it stays where it is put */
    bool help;
    Posting posting; /* the player's own, if they may be seen */
    Preview preview;

    /* Where the last frame put things, for clicks. */
    int side_width;
    int item_at[STAGE_HEIGHT_MAX]; /* for each line of the side: a place for the cursor, or -1 */
} Lobby;

/* NULL if the cursor is on an offer. */
static inline const Listing *lobby_chosen_room(const Lobby *lobby)
{
    return lobby->chosen < lobby->room_count ? &lobby->listings.all[lobby->chosen] : NULL;
}

static inline const Request *lobby_chosen_offer(const Lobby *lobby)
{
    return &lobby->playbill.of[lobby->chosen - lobby->room_count];
}

void lobby_draw(Lobby *lobby, Canvas *stage);

#endif
