#include "ttyarcade/listing.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "message.h"
#include "ttyarcade/maths.h"

const char *const listing_kinds[] = {"shared", "race", "solo", "lobby", NULL};
const char *const listing_phases[] = {"waiting", "playing", "over", NULL};

static Buffer heading(const char *name, ListingKind kind)
{
    Buffer text = {0};
    buffer_print(&text, "version = %s\nprocess = %d\nname = %s\nkind = %s\n", ROOM_VERSION,
                 (int)getpid(), name, listing_kinds[kind]);
    return text;
}

void listing_post_room(const Posting *posting, const Room *room, uint64_t opened)
{
    Buffer text = heading(room->name, (ListingKind)room->kind);
    buffer_print(&text, "opened = %" PRIu64 "\ngame = %s\nmode = %s\nseats = %d\n", opened,
                 room->game->name, room_mode(room)->name,
                 room->kind == ROOM_SHARED && room->phase == ROOM_PLAYING ? room->seats
                                                                          : room_capacity(room));
    buffer_print(&text, "phase = %s\nwatchers = %d\n",
                 listing_phases[room->kind == ROOM_SOLO ? ROOM_PLAYING : room->phase],
                 room_watchers(room));
    for (int seat = 0; seat < SEAT_MAX; seat++) {
        const Member *member = room_member_at(room, seat);
        if (member && member_is_connected(member))
            buffer_print(&text, "player = %s\n", member->name);
    }
    posting_write(posting, text.data);
    free(text.data);
}

void listing_post_person(const Posting *posting, const char *name)
{
    Buffer text = heading(name, LISTED_LOBBY);
    buffer_print(&text, "player = %s\n", name);
    posting_write(posting, text.data);
    free(text.data);
}

static void take_game(Listing *listing, const char *key, const char *value)
{
    if (!strcmp(key, "game")) {
        listing->game = game_named(value);
        listing->mode = 0;
    }
    if (listing->game && !strcmp(key, "mode"))
        listing->mode = game_mode(listing->game, value);
    if (listing->mode < 0)
        listing->game = NULL;
}

static void take_text(char *out, size_t size, const char *value)
{
    text_copy(out, size, value);
    text_scrub(out);
}

static void take_line(Listing *listing, const char *key, const char *value)
{
    if (!strcmp(key, "version"))
        take_text(listing->version, sizeof listing->version, value);
    else if (!strcmp(key, "name"))
        take_text(listing->name, sizeof listing->name, value);
    else if (!strcmp(key, "player") && listing->player_count < SEAT_MAX)
        take_text(listing->players[listing->player_count++], NAME_SIZE, value);
    else if (!strcmp(key, "kind"))
        listing->kind = (ListingKind)max_int(text_choice(value, listing_kinds), 0);
    else if (!strcmp(key, "phase"))
        listing->phase = (RoomPhase)max_int(text_choice(value, listing_phases), 0);
    else if (!strcmp(key, "process"))
        text_int(value, 0, INT_MAX, &listing->process);
    else if (!strcmp(key, "opened"))
        text_u64(value, &listing->opened);
    else if (!strcmp(key, "seats"))
        text_int(value, 0, SEAT_MAX, &listing->seats);
    else if (!strcmp(key, "watchers"))
        text_int(value, 0, MEMBER_MAX, &listing->watchers);
    else
        take_game(listing, key, value);
}

static void add_listing(void *context, const char *id, uint64_t account, const char *text)
{
    Listings *listings = context;
    Listing listing = {.account = account};
    text_copy(listing.id, sizeof listing.id, id);
    Error ignored;
    Lines lines = lines_of(text, strlen(text), &ignored);
    for (char *key, *value; lines_next(&lines);)
        if (lines_split(&lines, &key, &value) && value)
            take_line(&listing, key, value);

    bool is_room = listing.kind < LISTED_SOLO;
    int theirs = 0;
    for (Listing *other = listings->all; other < listings->all + listings->count; other++) {
        if (is_room && other->kind < LISTED_SOLO && !strcasecmp(other->name, listing.name)) {
            *other = other->opened > listing.opened ? *other : listing;
            return;
        }
        theirs += other->account == account && (other->kind < LISTED_SOLO) == is_room;
    }
    if (*listing.name && theirs < ACCOUNT_ROOMS && listings->count < LISTING_MAX)
        listings->all[listings->count++] = listing;
}

static int in_order(const void *first, const void *second)
{
    const Listing *a = first, *b = second;
    int group = max_int((int)a->kind, LISTED_RACE) - max_int((int)b->kind, LISTED_RACE);
    int name = strcasecmp(a->name, b->name);
    return group ? group : name ? name : strcmp(a->id, b->id);
}

void listings_read(Listings *listings, const Places *places)
{
    if (!listings->all)
        listings->all = allocate(LISTING_MAX * sizeof *listings->all);
    listings->count = 0;
    postings_read(places->rooms, add_listing, listings);
    qsort(listings->all, (size_t)listings->count, sizeof *listings->all, in_order);
}

const Listing *listings_find(const Listings *listings, const char *name, bool or_player)
{
    for (const Listing *listing = listings->all; listing < listings->all + listings->count;
         listing++)
        if (listing->kind <= (or_player ? LISTED_SOLO : LISTED_RACE) &&
            !strcasecmp(listing->name, name))
            return listing;
    for (int i = 0; or_player && i < listings->count; i++)
        for (int player = 0; player < listings->all[i].player_count; player++)
            if (listings->all[i].kind != LISTED_LOBBY &&
                !strcasecmp(listings->all[i].players[player], name))
                return &listings->all[i];
    return NULL;
}

int listings_headcount(const Listings *listings)
{
    int count = 0;
    for (int i = 0; i < listings->count; i++)
        count += listings->all[i].player_count + listings->all[i].watchers;
    return count;
}

bool listing_check(const Listing *listing, Error *error)
{
    return (listing->game && !strcmp(listing->version, ROOM_VERSION)) ||
           fail(error, "the room %s runs ttyarcade %s, and you have %s", listing->name,
                listing->version, ROOM_VERSION);
}
