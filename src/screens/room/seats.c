/* What a room calls each seat, and its colour. */
#include "../parts/crowd.h"
#include "room_play.h"

void room_seat_name(const Room *room, int seat, char name[NAME_SIZE])
{
    const Member *member = room_member_at(room, seat);
    Status status = room_status(room, seat);
    bool own_bot = room->kind == ROOM_SHARED && *status.name;
    text_copy(name, NAME_SIZE, member ? member->name : own_bot ? status.name : "A bot");
}

Style room_seat_ink(const Room *room, int seat)
{
    const Match *board = room->boards;
    bool in_game = room->kind == ROOM_SHARED && seat != NO_SEAT && seat < room->seats;
    return in_game && board->mode->display->colour
               ? board->mode->display->colour(&board->view, board->state, seat)
               : seat_ink(seat);
}
