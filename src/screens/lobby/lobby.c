#include "lobby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_TIME SECOND
#define POSTING_TIME (100 * MILLISECOND) /* for a relay to post that someone has left */

const Listing *lobby_inviting(const Listings *listings)
{
    for (int i = 0; i < listings->count; i++) {
        const Listing *room = &listings->all[i];
        if (room->kind < LISTED_SOLO && room->player_count && room->player_count < room->seats)
            return room;
    }
    return NULL;
}

/* An empty room is about to close, unless a game in it waits for someone who has dropped. */
static void pass_over_empty_rooms(Listings *listings)
{
    int kept = 0;
    for (int i = 0; i < listings->count; i++) {
        const Listing *listing = &listings->all[i];
        bool waits = listing->phase == ROOM_PLAYING && listing->game &&
                     !listing->game->modes[listing->mode].endless;
        if (listing->player_count || listing->watchers || waits)
            listings->all[kept++] = *listing;
    }
    listings->count = kept;
}

/* The cursor stays on what it was on; but until it has been moved, it goes to an open room. */
static void look_around(Lobby *lobby)
{
    const Listing *room = lobby_chosen_room(lobby);
    char id[POSTING_ID_SIZE];
    text_copy(id, sizeof id, room ? room->id : "");
    int offer = room ? 0 : lobby->chosen - lobby->room_count;

    Listings *listings = &lobby->listings;
    listings_read(listings, &lobby->arcade->places);
    pass_over_empty_rooms(listings);
    lobby->look_at = term_now() + LOOK_TIME;
    lobby->room_count = 0;
    while (lobby->room_count < listings->count &&
           listings->all[lobby->room_count].kind != LISTED_LOBBY)
        lobby->room_count++;
    const Listing *inviting = lobby->steered ? NULL : lobby_inviting(listings);
    lobby->chosen = inviting ? (int)(inviting - listings->all) : lobby->room_count + offer;
    for (int i = 0; i < lobby->room_count; i++)
        if (!strcmp(id, listings->all[i].id))
            lobby->chosen = i;
}

static void follow_cursor(Lobby *lobby)
{
    const Listing *room = lobby_chosen_room(lobby);
    const Game *game = room ? room->game : lobby_chosen_offer(lobby)->game;
    int mode = room ? room->mode : lobby_chosen_offer(lobby)->setup.mode;
    if (game && lobby->preview.match.mode != &game->modes[mode])
        preview_start(&lobby->preview, game, mode, 1);
}

static void post(Lobby *lobby, bool seen)
{
    Error ignored;
    posting_remove(&lobby->posting);
    if (seen && posting_open(&lobby->posting, lobby->arcade->places.rooms, &ignored))
        listing_post_person(&lobby->posting, lobby->arcade->settings.name);
    look_around(lobby);
}

static void toggle_seen(Lobby *lobby)
{
    Arcade *arcade = lobby->arcade;
    Error error;
    arcade->settings.watchable = !arcade->settings.watchable;
    if (!settings_store(arcade->places.config, "watch", arcade->settings.watchable ? "yes" : "no",
                        &error))
        arcade_notify(arcade, &error);
    post(lobby, arcade->settings.watchable);
}

/* Short enough to say across a desk. */
static void choose_name(const Places *places, char name[ROOM_NAME_SIZE])
{
    static const char *const words[] = {"fox",  "owl",  "elk",  "yak",  "crab", "wren", "lynx",
                                        "moth", "newt", "hare", "mole", "orca", "ibis", "toad"};
    Listings listings = {0};
    listings_read(&listings, places);
    int first = (int)(store_entropy() % COUNT(words)), tries = 0;
    do {
        const char *word = words[(first + tries) % COUNT(words)];
        int lap = tries++ / COUNT(words);
        snprintf(name, ROOM_NAME_SIZE, lap ? "%s%d" : "%s", word, lap + 1);
    } while (listings_find(&listings, name, true));
    free(listings.all);
}

/* Joins the listed room; or, if that is NULL, opens one for the offer. */
static void visit(Arcade *arcade, const Listing *listing, Request offer, bool plays)
{
    Connection *connection = connection_new(&arcade->places, arcade->settings.name,
                                            plays && !(listing && listing->kind == LISTED_SOLO));
    Error error;
    bool well;
    if (listing) {
        well = connection_join(connection, listing, &error);
    } else {
        char name[ROOM_NAME_SIZE];
        choose_name(&arcade->places, name);
        offer.setup.seed = store_entropy();
        well = connection_open(connection, name, &offer, &error);
    }
    well = well && play_room(arcade, connection, "", &error);
    connection_free(connection);
    /* A guest is told no paths, but may hear all else. */
    if (!well && strstr(error.text, arcade->places.rooms))
        arcade_notify(arcade, &error);
    else if (!well)
        arcade->notice = error;
}

void lobby_join(Arcade *arcade, const Listing *listing)
{
    visit(arcade, listing, (Request){0}, true);
}

static void enter_room(Lobby *lobby, bool plays)
{
    Arcade *arcade = lobby->arcade;
    const Listing *listing = lobby_chosen_room(lobby);
    posting_remove(&lobby->posting);
    visit(arcade, listing, listing ? (Request){0} : *lobby_chosen_offer(lobby), plays);
    lobby->steered = true;
    post(lobby, arcade->settings.watchable);
    lobby->look_at = term_now() + POSTING_TIME;
}

static void on_key(Lobby *lobby, const Input *input)
{
    int count = lobby->room_count + lobby->playbill.count, key = input->key;
    if (lobby->help || key == K_HELP) {
        lobby->help = !lobby->help;
    } else if (key == K_ENTER || key == K_ACT) {
        enter_room(lobby, true);
    } else if (key == 'v' && lobby_chosen_room(lobby)) {
        enter_room(lobby, false);
    } else if (key == 'm') {
        toggle_seen(lobby);
    } else {
        lobby->steered = true;
        lobby->chosen = list_move(lobby->chosen, count, input);
    }
}

/* As in the menu, a first click chooses and one more opens. */
static void on_click(Lobby *lobby, int x, int y)
{
    int line = y - 1, count = lobby->room_count + lobby->playbill.count;
    bool on_side = x < lobby->side_width && line >= 0 && line < COUNT(lobby->item_at);
    int item = on_side ? lobby->item_at[line] : -1;
    if (item < 0 || item >= count)
        return;
    lobby->steered = true;
    if (item == lobby->chosen)
        enter_room(lobby, true);
    else
        lobby->chosen = item;
}

void lobby_screen(Arcade *arcade, const Request *suggested)
{
    Lobby lobby = {.arcade = arcade, .posting = {.folder = -1, .file = -1}};
    playbill_list(&lobby.playbill);
    lobby.steered = suggested;
    if (suggested)
        lobby.chosen = playbill_find(&lobby.playbill, suggested->game, suggested->setup.mode);
    post(&lobby, arcade->settings.watchable);
    while (!arcade->ended) {
        follow_cursor(&lobby);
        if (!term_pending()) {
            term_mouse(lobby.help ? MOUSE_OFF : MOUSE_CLICKS);
            term_relax(true);
            lobby_draw(&lobby, arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT));
            arcade_show(arcade);
        }
        bool moves = lobby.preview.match.state && !term_link().slow && !lobby.help;
        Micros frame_at = moves ? preview_deadline(&lobby.preview) : NEVER;
        Event event;
        do
            event = arcade_wait(arcade, earlier(lobby.look_at, frame_at), false);
        while (event.kind == EVENT_NONE && term_now() < earlier(lobby.look_at, frame_at));
        int key = event.kind == EVENT_INPUT ? event.input.key : 0;
        if (key == K_QUIT || (key == K_ESCAPE && !lobby.help))
            break;
        if (term_now() >= frame_at)
            preview_advance(&lobby.preview, term_now());
        bool heeded = event.kind == EVENT_INPUT && arcade_fits(STAGE_WIDTH, STAGE_HEIGHT);
        if (heeded && key)
            on_key(&lobby, &event.input);
        else if (heeded && event.input.kind == INPUT_CLICK)
            on_click(&lobby, event.input.x, event.input.y);
        else if (term_now() >= lobby.look_at)
            look_around(&lobby);
    }
    term_relax(false);
    posting_remove(&lobby.posting);
    match_free(&lobby.preview.match);
    free(lobby.listings.all);
}
