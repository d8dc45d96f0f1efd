/* Who is ahead in a room: on one row while they race, and as a table at the end. */
#include <stdio.h>
#include <string.h>

#include "../parts/crowd.h"
#include "room_play.h"
#include "ttyarcade/maths.h"

#define SHORT_NAME 8
#define TABLE_WIDTH 44
#define FEW_SEATS 4

static const char *name_at(const Room *room, int seat)
{
    const Member *member = room_member_at(room, seat);
    return member ? member->name : "bot";
}

/* Returns the column after it. On a canvas of no size it only measures. */
static int draw_entry(const RoomPlay *self, const Placing *placing, Canvas *row, int x)
{
    const char *name = name_at(self->room, placing->seat);
    Style style = placing->seat == self->own ? seat_ink(placing->seat) | REVERSE
                  : placing->outcome         ? DIM
                                             : seat_ink(placing->seat);
    x = canvas_print(row, x, 0, style, "%d.", placing->place);
    x = canvas_name(row, x, 0, SHORT_NAME, style, name);
    return canvas_print(row, x, 0, style | BOLD, " %d", placing->score);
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
            int width = draw_entry(self, &placings[i], &nowhere, 0) + 2;
            if ((placings[i].seat == self->own) == !pass && width <= x) {
                fits[i] = true;
                x -= width;
            }
        }
    for (int i = 0, at = x; i < count; i++)
        if (fits[i])
            at = draw_entry(self, &placings[i], row, at) + 2;
    return x;
}

static void draw_placing(const RoomPlay *self, const Placing *placing, Canvas *row)
{
    const Room *room = self->room;
    const Member *member = room_member_at(room, placing->seat);
    const char *name = name_at(room, placing->seat);
    if (placing->seat == self->own) {
        canvas_wash(row, 0, 0, row->width, 1, GREY(7));
        canvas_put(row, 0, 0, BOLD, '>');
    }
    canvas_print(row, 2, 0, PLAIN, "%d.", placing->place);
    canvas_name(row, 5, 0, NAME_LENGTH, member ? seat_ink(placing->seat) | BOLD : DIM, name);
    if (room->boards->mode->scored)
        canvas_print(row, 22, 0, BOLD, "%8d", placing->score);
    if (room->phase == ROOM_PLAYING)
        canvas_text(row, 33, 0, DIM, placing->outcome ? "done" : "playing");
    else if (member && !member_is_connected(member))
        canvas_text(row, 33, 0, DIM, "gone");
    else if (member && member->wins)
        canvas_print(row, 33, 0, YELLOW, "%d win%s", member->wins, member->wins > 1 ? "s" : "");
}

static void draw_verdict(const RoomPlay *self, const Status *status, Canvas *inside)
{
    const Room *room = self->room;
    int winner = room->phase == ROOM_OVER ? room_winner(room) : NO_SEAT;
    if (room->kind == ROOM_RACE && room->clock >= RACE_TICKS)
        canvas_centre(inside, 1, PLAIN, "Time is up.");
    else
        canvas_centre(inside, 1, PLAIN, "%s", status->reason);
    if (winner != NO_SEAT) {
        const char *name = room_member_at(room, winner) ? name_at(room, winner) : "A bot";
        int x = (inside->width - canvas_name_width(inside, name) - 14) / 2;
        x = canvas_text(inside, x, 0, YELLOW | BOLD, "\\o/ ");
        x = canvas_name(inside, x, 0, 2 * NAME_LENGTH, seat_ink(winner) | BOLD, name);
        canvas_text(inside, x, 0, YELLOW | BOLD, " wins! \\o/");
    } else if (room->kind == ROOM_RACE) {
        canvas_centre(inside, 0, BOLD, room->phase == ROOM_OVER ? "A draw" : "The race goes on");
    }
}

/* Of a field of bots, only a winner is worth a row. */
static int thin_out(const Room *room, Placing *placings, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (count <= FEW_SEATS || !i || room_member_at(room, placings[i].seat))
            placings[kept++] = placings[i];
    return kept;
}

void room_draw_result(const RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    Placing placings[SEAT_MAX];
    int count = thin_out(room, placings, room_standings(room, placings));
    Status status = room_status(room, self->shown);
    bool over = room->phase == ROOM_OVER;
    bool won =
        over && self->own != NO_SEAT &&
        (room->kind == ROOM_RACE ? room_winner(room) == self->own : status.outcome == OUTCOME_WON);
    Canvas inside = play_panel(
        &self->play, stage, max_int(TABLE_WIDTH + 8, (int)strlen(status.reason) + 6), count + 7,
        won ? GREEN : room->game->colour, won ? "Game over: you win!" : "Game over");
    draw_verdict(self, &status, &inside);
    for (int i = 0; i < count; i++) {
        Canvas row = canvas_view(&inside, (inside.width - TABLE_WIDTH) / 2, 3 + i, TABLE_WIDTH, 1);
        draw_placing(self, &placings[i], &row);
    }
    if (room->kind != ROOM_SOLO)
        canvas_centre(&inside, inside.height - 1, PLAIN, "%s    {/} chat    {quit} leave",
                      over ? "{act} play again" : "{tab} watch");
}
