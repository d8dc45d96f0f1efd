/* Who is ahead in a room: on one row and in pictures while they race, and on a podium or in a table
 * at the end. */
#include <stdio.h>
#include <string.h>

#include "../parts/crowd.h"
#include "podium.h"
#include "room_play.h"
#include "ttyarcade/maths.h"

#define SHORT_NAME 8
#define TABLE_WIDTH 44
#define FEW_SEATS 4
#define RIVAL_ROWS (FIELD_HEIGHT + 1)

static const char *name_at(const Room *room, int seat)
{
    const Member *member = room_member_at(room, seat);
    return member ? member->name : room_is_drop_in(room) ? "The house" : "A bot";
}

/* Returns the column after it. On a canvas of no size it only measures. */
static int draw_entry(const RoomPlay *self, const Placing *placing, Canvas *row, int x)
{
    const char *name = name_at(self->room, placing->seat);
    Style style = placing->seat == self->own ? seat_ink(placing->seat) | REVERSE
                  : placing->outcome         ? DIM
                                             : seat_ink(placing->seat);
    x = canvas_print(row, x, 0, style, "#%d ", placing->place);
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

static void draw_rival(const RoomPlay *self, const Placing *placing, Canvas *window)
{
    canvas_fill(window, 0, 0, window->width, 1, GREY(9) | PAPER(SLATE), '-');
    canvas_put(window, 1, 0, PLAIN, ' ');
    canvas_text(window, draw_entry(self, placing, window, 2), 0, DIM,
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

static Medallist describe(const RoomPlay *self, const Placing *placing)
{
    const Room *room = self->room;
    const Member *member = room_member_at(room, placing->seat);
    Medallist who = {.name = name_at(room, placing->seat),
                     .ink = member ? seat_ink(placing->seat) : PLAIN,
                     .own = placing->seat == self->own,
                     .place = placing->place};
    if (room->boards->mode->scored)
        snprintf(who.score, sizeof who.score, "%d", placing->score);
    if (room->phase == ROOM_PLAYING)
        text_copy(who.note, sizeof who.note, placing->outcome ? "done" : "playing");
    else if (member && !member_is_connected(member))
        text_copy(who.note, sizeof who.note, "gone");
    else if (member && member->wins)
        snprintf(who.note, sizeof who.note, "%d win%s", member->wins, member->wins > 1 ? "s" : "");
    return who;
}

static void draw_row(Canvas *row, const Medallist *who)
{
    if (who->own) {
        canvas_wash(row, 0, 0, row->width, 1, GREY(7));
        canvas_put(row, 0, 0, BOLD, '>');
    }
    canvas_print(row, 2, 0, PLAIN, "%d.", who->place);
    canvas_name(row, 5, 0, NAME_LENGTH, who->ink | BOLD, who->name);
    canvas_print(row, 22, 0, BOLD, "%8s", who->score);
    canvas_text(row, 33, 0, YELLOW, who->note);
}

static void draw_verdict(const Room *room, int winner, Canvas *inside)
{
    if (winner != NO_SEAT) {
        const char *name = name_at(room, winner);
        int x = (inside->width - canvas_name_width(inside, name) - 6) / 2;
        x = canvas_name(inside, x, 0, 2 * NAME_LENGTH, YELLOW | BOLD, name);
        canvas_text(inside, x, 0, YELLOW | BOLD, " wins!");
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

/* Nobody moves up to the step of a bot that has been left out. */
static int count_medals(const Placing *placings, int count)
{
    int medals = 0;
    while (medals < min_int(count, PODIUM_STEPS) && placings[medals].place <= medals + 1)
        medals++;
    return medals;
}

static const char *result_keys(const RoomPlay *self)
{
    if (self->room->kind == ROOM_SOLO)
        return "";
    if (self->room->phase != ROOM_OVER)
        return "{tab} watch    {/} chat    {quit} leave";
    return replica_self(&self->connection->replica)->plays
               ? "{act} play again    {/} chat    {quit} leave"
               : "{enter} join in    {/} chat    {quit} leave";
}

void room_draw_result(const RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    Placing placings[SEAT_MAX];
    Medallist field[SEAT_MAX];
    int count = thin_out(room, placings, room_standings(room, placings));
    for (int i = 0; i < count; i++)
        field[i] = describe(self, &placings[i]);
    Status status = room_status(room, self->shown);
    bool over = room->phase == ROOM_OVER;
    int winner = over ? room_winner(room) : NO_SEAT;
    bool won = over && self->own != NO_SEAT &&
               (room->kind == ROOM_RACE ? winner == self->own : status.outcome == OUTCOME_WON);
    /* A game's reason says "you", which is wrong for someone who watched a contest. */
    const char *reason = room->kind == ROOM_RACE && room->clock >= RACE_TICKS ? "Time is up."
                         : winner != NO_SEAT && self->shown != self->own      ? ""
                                                                              : status.reason;
    int raised = winner != NO_SEAT && count > 1 ? count_medals(placings, count) : 0;
    int rows = (raised ? PODIUM_ROWS : 0) + count - raised;
    Canvas inside =
        play_panel(&self->play, stage, RESULT_WIDTH, play_sentence_rows(reason) + rows + 6,
                   won ? GREEN : room->game->colour, won ? "Game over: you win!" : "Game over");
    draw_verdict(room, winner, &inside);
    int y = play_draw_sentence(&inside, 1, PLAIN, reason) + 1;
    Canvas body = canvas_view(&inside, 0, y, inside.width, rows);
    if (raised)
        podium_draw(&body, field, raised);
    for (int i = raised; i < count; i++) {
        Canvas row =
            canvas_view(&body, (body.width - TABLE_WIDTH) / 2, rows - count + i, TABLE_WIDTH, 1);
        draw_row(&row, &field[i]);
    }
    canvas_centre(&inside, inside.height - 1, PLAIN, "%s", result_keys(self));
}
