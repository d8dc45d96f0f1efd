/* What has been said in a room. */
#include <string.h>

#include "room_play.h"
#include "ttyarcade/maths.h"

/* Returns the column where the text begins. */
static int draw_speaker(const Room *room, const Remark *remark, Canvas *row)
{
    if (!*remark->name)
        return canvas_text(row, 0, 0, DIM, "- ");
    int seat = NO_SEAT;
    for (const Member *member = room->members; member < room->members + MEMBER_MAX; member++)
        if (member->presence && !strcmp(member->name, remark->name))
            seat = member->seat;
    int x = canvas_name(row, 0, 0, NAME_LENGTH, room_seat_ink(room, seat) | BOLD, remark->name);
    return canvas_text(row, x, 0, PLAIN, ": ");
}

void room_draw_remark(const Room *room, const Remark *remark, Canvas *row)
{
    int x = draw_speaker(room, remark, row);
    canvas_name(row, x, 0, row->width - x, PLAIN, remark->text);
}

/* Wraps at spaces, from row y on, which may lie above the canvas. Returns the rows taken. */
static int draw_wrapped(const Room *room, const Remark *remark, Canvas *canvas, int y)
{
    Canvas first = canvas_view(canvas, 0, max_int(y, 0), canvas->width, y >= 0);
    int x = draw_speaker(room, remark, &first), rows = 1;
    char text[REMARK_SIZE];
    text_copy(text, sizeof text, remark->text);
    for (char *rest, *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (x > 2 && x + canvas_name_width(canvas, word) > canvas->width) {
            x = 2;
            rows++;
        }
        x = 1 + canvas_name(canvas, x, y + rows - 1, canvas->width - x, *remark->name ? PLAIN : DIM,
                            word);
    }
    return rows;
}

void room_draw_chat(const Room *room, Canvas *inside)
{
    Canvas nowhere = canvas_view(inside, 0, 0, inside->width, 0);
    const Remark *remark;
    for (int age = 0, y = inside->height; y > 0 && (remark = room_remark(room, age)); age++) {
        y -= draw_wrapped(room, remark, &nowhere, 0);
        draw_wrapped(room, remark, inside, y);
    }
}
