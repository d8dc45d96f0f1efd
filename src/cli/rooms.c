/* `ttyarcade rooms`: who is playing what, as text or JSON. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/listing.h"

static void add_json(Buffer *out, const Listing *listing)
{
    buffer_print(out, "%s{\"name\":", out->size ? ",\n " : "[");
    buffer_json(out, listing->name);
    buffer_print(out, ",\"kind\":\"%s\",", listing_kinds[listing->kind]);
    if (listing->game)
        buffer_print(out, "\"game\":\"%s\",\"mode\":\"%s\",\"phase\":\"%s\",", listing->game->name,
                     listing->game->modes[listing->mode].name, listing_phases[listing->phase]);
    buffer_print(out, "\"players\":[");
    for (int i = 0; i < listing->player_count; i++) {
        buffer_print(out, "%s", i ? "," : "");
        buffer_json(out, listing->players[i]);
    }
    buffer_print(out, "],\"seats\":%d,\"watchers\":%d,\"process\":%d,\"version\":", listing->seats,
                 listing->watchers, listing->process);
    buffer_json(out, listing->version);
    buffer_print(out, "}");
}

static void add_text(Buffer *out, const Listing *listing)
{
    Error error;
    if (listing->kind == LISTED_LOBBY) {
        buffer_print(out, "%s is in the lobby\n", listing->name);
        return;
    }
    if (!listing_check(listing, &error)) {
        buffer_print(out, "%s\n", error.text);
        return;
    }
    buffer_print(out, listing->kind == LISTED_SOLO ? "%s is playing %s %s" : "%s: %s %s",
                 listing->name, listing->game->name, listing->game->modes[listing->mode].name);
    if (listing->kind != LISTED_SOLO)
        buffer_print(out, "%s, %s, %d of %d seats", listing->kind == LISTED_RACE ? " race" : "",
                     listing_phases[listing->phase], listing->player_count, listing->seats);
    for (int i = 0; i < listing->player_count && listing->kind != LISTED_SOLO; i++)
        buffer_print(out, "%s%s", i ? ", " : ": ", listing->players[i]);
    buffer_print(out, listing->watchers ? "; %d watching\n" : "\n", listing->watchers);
}

int rooms_command(const Command *command)
{
    Places places;
    Error error;
    if (!command_places(command, &places, &error))
        return complain(EXIT_USAGE, &error);
    bool json = command->given[FLAG_JSON];
    Listings listings = {0};
    listings_read(&listings, &places);
    Buffer out = {0};
    for (int i = 0; i < listings.count; i++)
        (json ? add_json : add_text)(&out, &listings.all[i]);
    if (json)
        buffer_print(&out, out.size ? "]\n" : "[]\n");
    fputs(out.size ? out.data : "No rooms are open.\n", stdout);
    free(out.data);
    free(listings.all);
    return EXIT_DONE;
}
