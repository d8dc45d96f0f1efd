/* The waiting room: who has come, how the game is played, and the chat. A tall window has the game
 * itself on the wall behind them. */
#include <stdlib.h>
#include <string.h>

#include "../parts/crowd.h"
#include "room_play.h"
#include "ttyarcade/maths.h"

#define CALL_ROWS 3
#define PANEL_ROWS 11
#define PEOPLE_ROWS 8

static Crowd crowd_of(const RoomPlay *self)
{
    Crowd crowd = {.seats = room_capacity(self->room), .own = replica_self(replica_of(self))->seat};
    const Remark *last = room_remark(self->room, 0);
    for (int seat = 0; seat < crowd.seats; seat++) {
        const Member *member = room_member_at(self->room, seat);
        crowd.names[seat] = member ? member->name : NULL;
        crowd.wins[seat] = member ? member->wins : 0;
        if (member && last && !strcmp(last->name, member->name)) {
            crowd.speaker = seat;
            crowd.speech = last->text;
        }
    }
    return crowd;
}

static void draw_call(const RoomPlay *self, const Crowd *crowd, Canvas *band)
{
    const Room *room = self->room;
    int count = 0;
    for (int seat = 0; seat < crowd->seats; seat++)
        count += crowd->names[seat] != NULL;
    canvas_fill(band, 0, 0, band->width, band->height, PAPER(CROWD_FLOOR), ' ');
    if (crowd->own == NO_SEAT)
        canvas_centre(band, 1, BOLD, "Waiting for the game to start");
    else if (count > 1)
        canvas_centre(band, 1, YELLOW | BOLD, "%d are here. Press {act} to start!", count);
    else
        canvas_centre(band, 1, YELLOW, "Wait for a friend, or press {act} to play with a bot");
    if (count == crowd->seats || room->kind == ROOM_SOLO)
        return;
    Buffer way = {0};
    buffer_print(&way, "Friends choose Play together");
    if (!self->play.arcade->guest)
        buffer_print(&way, ", or run: ttyarcade --room %s", room->name);
    int width = canvas_name_width(band, way.data);
    canvas_name(band, max_int((band->width - width) / 2, 0), 2, band->width, DIM, way.data);
    free(way.data);
}

/* From row y on, as many as fit. Returns the row after the last, whether it fits or not. */
static int draw_controls(const Mode *mode, Canvas *inside, int y)
{
    Canvas nowhere = canvas_view(inside, 0, 0, inside->width, 0);
    int x = 0;
    for (const Control *control = mode->controls; control->keys; control++)
        x = max_int(x, canvas_hint_width(inside, control->keys) + 2);
    for (const Control *control = mode->controls; control->keys; control++) {
        int end = canvas_wrap(&nowhere, x, y, PLAIN, control->does);
        if (end <= inside->height) {
            canvas_hint(inside, 0, y, PLAIN, control->keys);
            canvas_wrap(inside, x, y, GREY(17), control->does);
        }
        y = end;
    }
    return y;
}

/* The keys matter most, so the whole of the help comes only if it leaves room for them. */
static void draw_rules(const Room *room, Canvas *inside)
{
    const Mode *mode = room_mode(room);
    Canvas nowhere = canvas_view(inside, 0, 0, inside->width, 0);
    const char *aim = mode->seats ? mode->together
                      : mode_races_a_challenge(room->game, mode)
                          ? "Race on one challenge: the best score wins."
                          : "Up to five minutes: the best run wins.";
    int y = canvas_wrap(inside, 0, 0, room->game->colour | BOLD, aim);
    if (room->kind == ROOM_RACE)
        y = canvas_wrap(inside, 0, y, CYAN, "If you are behind, {*} throws a snowball.");
    int after = canvas_wrap(&nowhere, 0, y, PLAIN, mode->help);
    if (draw_controls(mode, &nowhere, after + 1) <= inside->height)
        y = canvas_wrap(inside, 0, y, PLAIN, mode->help);
    draw_controls(mode, inside, y + 1);
}

void room_draw_gathering(RoomPlay *self, Canvas *field)
{
    const Room *room = self->room;
    int panels = PANEL_ROWS, above = field->height - panels - CALL_ROWS;
    if (above >= FIELD_HEIGHT + PEOPLE_ROWS - 1) {
        Canvas wall =
            canvas_view(field, 0, 0, field->width, max_int(above - PEOPLE_ROWS, FIELD_HEIGHT));
        match_draw(&self->preview.match, &wall);
    } else {
        above = PEOPLE_ROWS;
        panels = field->height - above - CALL_ROWS;
    }
    Crowd crowd = crowd_of(self);
    Canvas floor = canvas_view(field, 0, above - PEOPLE_ROWS, field->width, PEOPLE_ROWS);
    crowd_draw(&crowd, &floor);
    Canvas band = canvas_view(field, 0, above, field->width, CALL_ROWS);
    draw_call(self, &crowd, &band);

    int split = field->width * 5 / 8, y = above + CALL_ROWS;
    Canvas rules = panel_at(field, 0, y, split, panels, QUIET_INK, "How to play");
    draw_rules(room, &rules);
    Canvas chat = panel_at(field, split, y, field->width - split, panels, QUIET_INK, "Chat");
    Canvas lines = canvas_view(&chat, 0, 0, chat.width, chat.height - 1);
    room_draw_chat(room, &lines);
    canvas_hint(&chat, 0, lines.height, DIM, self->chatting ? "" : "Press {/} to say something");
}
