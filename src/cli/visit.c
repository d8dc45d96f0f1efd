/* The commands that take the screen: the menu, a game and a room. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/diary.h"
#include "ttyarcade/lobby.h"

/* Whatever can be said against it before the screen is taken. */
static bool check_listing(const Command *command, const char *name, const Listing *listing,
                          Error *error)
{
    const Request *asked = &command->request;
    if (!listing && command->verb == VERB_WATCH)
        return fail(error, "no room is called '%.60s', and no player who can be watched", name);
    if (!listing)
        return asked->game || fail(error, "no room is called '%s'; name a game to open it", name);
    if (!listing_check(listing, error))
        return false;
    return !asked->game ||
           (asked->game == listing->game &&
            (!command->given[FLAG_MODE] || asked->setup.mode == listing->mode)) ||
           fail(error, "the room %s is playing %s %s", listing->name, listing->game->name,
                listing->game->modes[listing->mode].name);
}

static int visit_room(Arcade *arcade, const Command *command)
{
    bool plays = command->verb != VERB_WATCH;
    const char *name = plays ? command->given[FLAG_ROOM] : command->operands[0];
    Listings listings = {0};
    listings_read(&listings, &arcade->places);
    const Listing *listing = listings_find(&listings, name, !plays);
    Error error;
    bool well = check_listing(command, name, listing, &error) && term_open(&error);
    if (well) {
        Connection *connection = connection_new(&arcade->places, arcade->settings.name, plays);
        well = listing ? connection_join(connection, listing, &error)
                       : connection_open(connection, name, &command->request, &error);
        Error why;
        if (well && !play_room(arcade, connection, name, &why))
            arcade->parting = why;
        connection_free(connection);
        visit_end(arcade);
    }
    free(listings.all);
    return well ? EXIT_DONE : complain(EXIT_FAILED, &error);
}

int arcade_command(const Command *command)
{
    static Arcade arcade;
    Error error;
    arcade.settings = settings_usual();
    if (!command_places(command, &arcade.places, &error))
        return complain(EXIT_USAGE, &error);
    if (!settings_load(&arcade.settings, arcade.places.config, &error))
        arcade_notify(&arcade, &error);
    command_settings(command, &arcade.settings, &error);
    if (command->verb == VERB_WATCH || command->given[FLAG_ROOM])
        return visit_room(&arcade, command);
    if (!term_open(&error))
        return complain(EXIT_FAILED, &error);

    if (command->verb == VERB_PLAY)
        play_run(&arcade, &command->request);
    else
        menu_run(&arcade);
    return visit_end(&arcade);
}

int visit_end(const Arcade *arcade)
{
    term_close();
    if (arcade->tried_today) {
        Diary diary = diary_load(&arcade->places, day_now());
        Buffer text = {0};
        diary_share(&diary, &text);
        if (diary_done(&diary))
            fputs(text.data, stdout);
        fflush(stdout);
        free(text.data);
    }
    if (*arcade->parting.text)
        complain(EXIT_DONE, &arcade->parting);
    term_pass_signal();
    return EXIT_DONE;
}
