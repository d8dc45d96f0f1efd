/* The lobby's picture: the lists down the left, and beside them the chosen game on its screen, with
 * its players standing in front. */
#include <stdio.h>
#include <string.h>

#include "../parts/crowd.h"
#include "lobby.h"
#include "ttyarcade/maths.h"

#define SIDE_MOST 46
#define SIDE_PAPER GREY(2)
#define WIDE_ROW 40 /* a row this wide has room for all its columns */

static void draw_heading(Canvas *side, int y, const char *title)
{
    canvas_fill(side, 0, y, side->width, 1, GREY(8), '-');
    canvas_print(side, 1, y, YELLOW | BOLD, " %s ", title);
}

static void draw_count(Canvas *row, Style style, const char *text)
{
    canvas_print(row, row->width - (int)strlen(text) - 2, 0, style, " %s ", text);
}

static int draw_game(Canvas *row, int x, const Game *game, int mode, bool with_mode)
{
    if (!game)
        return canvas_text(row, x, 0, DIM, "?");
    x = canvas_text(row, x, 0, game->colour | BOLD, game->title);
    return with_mode ? canvas_print(row, x, 0, PLAIN, " %s", game->modes[mode].name) : x;
}

static void draw_room(const void *context, int item, Canvas *row)
{
    const Listing *listing = &((const Lobby *)context)->listings.all[item];
    bool wide = row->width >= WIDE_ROW, solo = listing->kind == LISTED_SOLO;
    int width = wide ? 12 : 8;
    canvas_name(row, 0, 0, width, solo ? PLAIN : BOLD, listing->name);
    draw_game(row, width + 1, listing->game, listing->mode, wide);
    char text[24] = "solo";
    if (!solo)
        snprintf(text, sizeof text, listing->player_count ? "%d/%d" : "empty",
                 listing->player_count, listing->seats);
    draw_count(row, listing->player_count && listing->player_count < listing->seats ? GREEN : DIM,
               text);
}

static void draw_whereabouts(const Listing *listing, Canvas *inside, int y)
{
    int x = min_int(NAME_LENGTH + 1, inside->width / 2);
    if (listing->kind >= LISTED_SOLO)
        canvas_text(inside, x, y, DIM, listing->kind == LISTED_SOLO ? " playing" : " browsing");
    else
        canvas_name(inside, canvas_text(inside, x, y, DIM, " in "), y, NAME_LENGTH, DIM,
                    listing->name);
}

/* A row each if they fit, or else running on like words. The last row is for the player's choice.
 */
static void draw_people(const Lobby *lobby, Canvas *inside)
{
    const Listings *listings = &lobby->listings;
    int x = 0, y = 0, count = 0, last = inside->height - 1;
    bool roomy = listings_headcount(listings) <= last;
    for (const Listing *listing = listings->all; listing < listings->all + listings->count;
         listing++)
        for (int player = 0; player < listing->player_count && y < last; player++) {
            const char *name = listing->players[player];
            if (x && (roomy || x + canvas_name_width(inside, name) > inside->width)) {
                x = 0;
                y++;
            }
            if (y < last)
                x = canvas_name(inside, x, y, inside->width, seat_ink(count++), name) + 2;
            if (roomy)
                draw_whereabouts(listing, inside, y);
        }
    if (!count)
        canvas_wrap(inside, 0, 0, DIM,
                    lobby->arcade->places.shared || lobby->arcade->guest
                        ? "Nobody in sight. Open a room, and everyone will see it."
                        : "Nobody in sight. Open a room for a friend on this account.");
    canvas_hint(inside, 0, last, DIM,
                lobby->arcade->settings.watchable ? "{m}: hide from others"
                                                  : "{m}: let others see you");
}

/* Of a list at that line of the side, whose items are the cursor's places from `first` on. */
static void mark_items(Lobby *lobby, const Canvas *list, int top, int first, int count)
{
    int chosen =
        lobby->chosen >= first && lobby->chosen < first + count ? lobby->chosen - first : 0;
    for (int y = 0, item; (item = list_item_at(chosen, count, list->height, y)) >= 0; y++)
        lobby->item_at[top + y] = first + item;
}

static void draw_side(Lobby *lobby, Canvas *side)
{
    lobby->side_width = side->width;
    for (int y = 0; y < COUNT(lobby->item_at); y++)
        lobby->item_at[y] = -1;
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SIDE_PAPER), ' ');
    int gap = side->height > FIELD_HEIGHT + 6 || lobby->room_count < 4;
    int spare = side->height - 3 - 2 * gap;
    int rooms = clamp_int(lobby->room_count, 1, max_int(spare - 13, 6));
    int offers = min_int(lobby->playbill.count, spare - rooms - 3), y = 0;

    draw_heading(side, y++, "Join a room");
    Canvas list = canvas_view(side, 0, y, side->width, rooms);
    if (lobby->room_count)
        list_draw(&list, lobby_chosen_room(lobby) ? lobby->chosen : -1, lobby->room_count, YELLOW,
                  draw_room, lobby);
    else
        canvas_text(&list, 2, 0, DIM, "None is open yet");
    mark_items(lobby, &list, y, 0, lobby->room_count);
    y += rooms + gap;

    draw_heading(side, y++, "Open a room");
    list = canvas_view(side, 0, y, side->width, offers);
    list_draw(&list, max_int(lobby->chosen - lobby->room_count, -1), lobby->playbill.count, YELLOW,
              playbill_draw_item, &lobby->playbill);
    mark_items(lobby, &list, y, lobby->room_count, lobby->playbill.count);
    y += offers + gap;

    draw_heading(side, y++, "Who is here");
    Canvas people = canvas_view(side, 2, y, side->width - 2, side->height - y);
    draw_people(lobby, &people);
}

static void draw_caption(const Lobby *lobby, Canvas *row)
{
    static const char *const phases[] = {"waiting to start", "playing", "between games"};
    const Listing *listing = lobby_chosen_room(lobby);
    canvas_fill(row, 0, 0, row->width, 1, GREY(8) | PAPER(GREY(5)), '=');
    Error error;
    if (!listing) {
        canvas_centre(row, 0, BOLD, " %s ",
                      playbill_about(request_mode(lobby_chosen_offer(lobby))));
    } else if (!listing_check(listing, &error)) {
        canvas_print(row, 1, 0, RED | BOLD, " It runs another version: %s ", listing->version);
    } else {
        int x = canvas_text(row, 1, 0, PLAIN, " ");
        x = canvas_name(row, x, 0, NAME_LENGTH, BOLD, listing->name);
        x = draw_game(row, canvas_text(row, x, 0, PLAIN, ": "), listing->game, listing->mode, true);
        canvas_print(row, x, 0, PLAIN, "%s, %s ", listing->kind == LISTED_RACE ? " race" : "",
                     listing->player_count ? phases[listing->phase] : "left unfinished");
        char text[24];
        snprintf(text, sizeof text, "%d watching", listing->watchers);
        if (listing->watchers)
            draw_count(row, MAGENTA, text);
    }
}

static Crowd chosen_crowd(const Lobby *lobby)
{
    const Listing *listing = lobby_chosen_room(lobby);
    if (!listing) {
        int seats = request_mode(lobby_chosen_offer(lobby))->seats;
        return (Crowd){{lobby->arcade->settings.name}, .seats = seats ? seats : SEAT_MAX};
    }
    Crowd crowd = {.seats = max_int(listing->seats, listing->player_count), .own = NO_SEAT};
    for (int i = 0; i < listing->player_count; i++)
        crowd.names[i] = listing->players[i];
    return crowd;
}

static const char *screen_label(const Lobby *lobby)
{
    const Listing *listing = lobby_chosen_room(lobby);
    if (listing)
        return listing->game ? " A demo: {v} shows the real game " : "";
    return request_mode(lobby_chosen_offer(lobby))->seats
               ? " Shared: everyone is in the one game "
               : " A race: a game each, and the best score wins ";
}

/* In the smallest window the people stand in front of the screen's last rows. */
static void draw_cabinet(Lobby *lobby, Canvas *cabinet)
{
    int people = cabinet->height >= FIELD_HEIGHT + 8 ? 7 : 3, foot = cabinet->height - people;
    const Listing *listing = lobby_chosen_room(lobby);
    Canvas screen = canvas_view(cabinet, 0, 0, cabinet->width, max_int(foot - 1, FIELD_HEIGHT));
    if (!listing || listing->game)
        match_draw(&lobby->preview.match, &screen);
    canvas_hint(&screen, 0, 0, PLAIN | PAPER(GREY(5)), screen_label(lobby));
    Canvas caption = canvas_view(cabinet, 0, foot - 1, cabinet->width, 1);
    draw_caption(lobby, &caption);
    Canvas floor = canvas_view(cabinet, 0, foot, cabinet->width, people);
    Crowd crowd = chosen_crowd(lobby);
    crowd_draw(&crowd, &floor);
}

void lobby_draw(Lobby *lobby, Canvas *stage)
{
    int split = clamp_int(stage->width / 3, STAGE_WIDTH - PREVIEW_WIDTH, SIDE_MOST);
    Canvas side = canvas_view(stage, 0, 1, split - 1, stage->height - 2);
    Canvas cabinet = canvas_view(stage, split, 1, stage->width - split, stage->height - 2);
    draw_cabinet(lobby, &cabinet);
    draw_side(lobby, &side);
    canvas_fill(stage, split - 1, 1, 1, side.height, GREY(8) | PAPER(SIDE_PAPER), '|');

    int x = draw_plate(stage, YELLOW, "Play together");
    int count = listings_headcount(&lobby->listings) + !lobby->arcade->settings.watchable;
    canvas_print(stage, x + 1, 0, PLAIN,
                 count > 1 ? "%d here" : "With anyone logged in to this host", count);
    const Listing *listing = lobby_chosen_room(lobby);
    draw_keys(stage, !listing ? "{enter} open a room  {up}/{down} choose"
                     : listing->kind == LISTED_SOLO
                         ? "{enter} watch  {up}/{down} choose"
                         : "{enter} join  {v} watch  {up}/{down} choose");
    draw_right(stage, stage->height - 1, PLAIN, "{help} how to play  {quit} back");
    const Match *match = &lobby->preview.match;
    if (lobby->help && match->state)
        draw_help(stage, match->game, match->mode, "", true);
}
