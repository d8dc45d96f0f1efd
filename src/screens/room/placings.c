/* Who is ahead in a race: in words, on one row, and in pictures. */
#include <stdio.h>

#include "../parts/crowd.h"
#include "room_play.h"
#include "ttyarcade/maths.h"

#define SHORT_NAME 8
#define RIVALS_LEAST 2              /* for whose scores the hints make way */
#define LEAD_TICKS (10 * TICK_RATE) /* between announcements of a new leader */
#define RIVAL_ROWS (FIELD_HEIGHT + 1)

bool room_race_news(RoomPlay *self, Remark *news)
{
    const Room *room = self->room;
    char name[NAME_SIZE];
    if (room->kind != ROOM_RACE || room->phase != ROOM_PLAYING)
        return false;
    for (int seat = 0; seat < room->seats; seat++) {
        Status status = room_status(room, seat);
        bool known = self->finished[seat];
        self->finished[seat] = status.outcome;
        if (!status.outcome || known || seat == self->own)
            continue;
        room_seat_name(room, seat, name);
        snprintf(news->text, sizeof news->text, "%s is done, with %d", name, status_best(&status));
        return true;
    }
    int leader = room_winner(room);
    if (leader == NO_SEAT || leader == self->leader || room->clock - self->led_at < LEAD_TICKS)
        return false;
    self->leader = leader;
    self->led_at = room->clock;
    room_seat_name(room, leader, name);
    snprintf(news->text, sizeof news->text, leader == self->own ? "You lead!" : "%s leads", name);
    return true;
}

/* Returns the column after it. On a canvas of no size it only measures. */
static int draw_entry(const RoomPlay *self, const Placing *placing, Canvas *row, int x,
                      bool numbered)
{
    char name[NAME_SIZE];
    room_seat_name(self->room, placing->seat, name);
    Style style = placing->seat == self->own ? seat_ink(placing->seat) | REVERSE
                  : placing->outcome         ? DIM
                                             : seat_ink(placing->seat);
    /* On a short row, their order has to tell several rivals' places. */
    if (placing->seat == self->own || self->room->seats == 2 || numbered)
        x = canvas_print(row, x, 0, style, "#%d ", placing->place);
    x = canvas_name(row, x, 0, SHORT_NAME, style, name);
    return canvas_print(row, x, 0, style | BOLD, " %d", placing->score);
}

int room_standings_least(const RoomPlay *self, const Canvas *row)
{
    Placing placings[SEAT_MAX];
    Canvas nowhere = canvas_view(row, 0, 0, 0, 0);
    int width = 0;
    for (int i = 0, count = room_standings(self->room, placings), rivals = 0; i < count; i++)
        if (placings[i].seat == self->own || rivals++ < RIVALS_LEAST)
            width += draw_entry(self, &placings[i], &nowhere, 0, false) + 2;
    return width;
}

/* The player comes first for room, and then the others from the leader down. */
int room_draw_standings(const RoomPlay *self, Canvas *row)
{
    Placing placings[SEAT_MAX];
    int count = room_standings(self->room, placings), x = row->width + 1;
    bool fits[SEAT_MAX] = {0};
    Canvas nowhere = canvas_view(row, 0, 0, 0, 0);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++) {
            int width = draw_entry(self, &placings[i], &nowhere, 0, false) + 2;
            if ((placings[i].seat == self->own) == !pass && width <= x) {
                fits[i] = true;
                x -= width;
            }
        }
    for (int i = 0, at = x; i < count; i++)
        if (fits[i])
            at = draw_entry(self, &placings[i], row, at, false) + 2;
    return x;
}

static void draw_rival(const RoomPlay *self, const Placing *placing, Canvas *window)
{
    canvas_fill(window, 0, 0, window->width, 1, GREY(9) | PAPER(SLATE), '-');
    canvas_put(window, 1, 0, PLAIN, ' ');
    canvas_text(window, draw_entry(self, placing, window, 2, true), 0, DIM,
                placing->outcome ? ", done " : " ");
    Match *match = room_board(self->room, placing->seat);
    Canvas field = canvas_view(window, 0, 1, window->width, window->height);
    match->view.preview = match->view.watching = true;
    match_draw(match, &field);
}

/* They keep the order of their seats, so that no picture jumps. A race on a challenge has none,
 * as its answer could be copied. */
int room_draw_rivals(const RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    int left = stage->width - PREVIEW_WIDTH - 1, rows = stage->height - 2;
    int windows = min_int(room->seats - 1, rows / RIVAL_ROWS);
    if (room->kind != ROOM_RACE || mode_races_a_challenge(room->game, room_mode(room)) ||
        left < self->play.chrome.least_width || windows < 1)
        return stage->width;
    Placing placings[SEAT_MAX];
    const Placing *leading[SEAT_MAX] = {0};
    for (int i = 0, count = room_standings(room, placings), taken = 0; i < count; i++)
        if (placings[i].seat != self->shown && taken++ < windows)
            leading[placings[i].seat] = &placings[i];
    for (int seat = 0, y = 1; seat < room->seats; seat++)
        if (leading[seat]) {
            Canvas window = canvas_view(stage, left + 1, y, PREVIEW_WIDTH, RIVAL_ROWS);
            draw_rival(self, leading[seat], &window);
            y += RIVAL_ROWS;
        }
    canvas_fill(stage, left, 1, 1, rows, GREY(9), '|');
    if (rows - windows * RIVAL_ROWS >= 3) {
        Canvas inside = panel_at(stage, left + 1, 1 + windows * RIVAL_ROWS, PREVIEW_WIDTH,
                                 rows - windows * RIVAL_ROWS, YELLOW, "Chat");
        room_draw_chat(room, &inside);
    }
    return left;
}
