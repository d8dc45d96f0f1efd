#include "history.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/snowball.h"

void board_prepare(Match *board)
{
    while (board->status.busy && match_prepare(board) < 100)
        continue;
}

/* All within what match_start takes, since a login may yet open the room again from its copy. */
static void setup_fields(Room *room, Fields *fields)
{
    char name[16];
    text_copy(name, sizeof name, room->game ? room->game->name : "");
    field_text(fields, "game", name, sizeof name);
    const Game *named = game_named(name);
    room->game = named ? named : room->game ? room->game : *games;
    fields_require(fields, !strcmp(name, room->game->name), "there is no such game");
    Setup *setup = &room->setup;
    field_int(fields, "mode", &setup->mode, 0, game_mode_count(room->game) - 1);
    const Mode *mode = room_mode(room);
    field_int(fields, "level", &setup->level, 0, mode->levels);
    for (int i = 0; i < mode_option_count(mode); i++) {
        fields_enter(fields, "option", i);
        field_int(fields, "value", &setup->options[i], mode->options[i].low, mode->options[i].high);
        fields_leave(fields);
    }
}

/* Reading keeps a board's view for as long as it is of the same game. */
static void blank_board(Match *board, const Game *game, int mode, bool same_round)
{
    if (same_round && board->state && board->mode == &game->modes[mode]) {
        memset(board->state, 0, board->mode->rules->size);
    } else {
        match_free(board);
        match_init(board, game, mode);
    }
}

static void boards_fields(Room *room, Fields *fields, bool same_round)
{
    assert(room->game);
    int mode = room->board_count ? (int)(room->boards->mode - room->game->modes) : 0;
    mode = clamp_int(mode, 0, game_mode_count(room->game) - 1);
    field_int(fields, "played", &mode, 0, game_mode_count(room->game) - 1);
    fields_require(fields, room->kind != ROOM_SHARED || mode == room->setup.mode,
                   "the game is not the room's");
    field_int(fields, "seats", &room->seats, 1, max_int(room_capacity(room), 1));
    field_ints(fields, "bests", room->bests, SEAT_MAX, INT_MIN, INT_MAX);
    if (room->kind == ROOM_RACE)
        snowball_fields(room, fields);
    room->board_count = room->kind == ROOM_RACE ? room->seats : 1;
    for (int i = 0; i < room->board_count; i++) {
        if (fields_loaded(fields))
            blank_board(&room->boards[i], room->game, mode, same_round);
        if (!fields_require(fields, true, ""))
            return;
        fields_enter(fields, "board", i);
        match_shared_fields(&room->boards[i], fields);
        fields_leave(fields);
    }
}

static void room_fields(void *state, Fields *fields)
{
    static const char *const kinds[] = {"shared", "race", "solo", NULL};
    static const char *const phases[] = {"gathering", "playing", "over", NULL};
    Room *room = state;
    const Game *game = room->game;
    int round = room->round;
    setup_fields(room, fields);
    room->kind = field_enum(fields, "kind", room->kind, kinds);
    room->phase = field_enum(fields, "phase", room->phase, phases);
    fields_require(fields, room_capacity(room) > 0, "the game has no seats");
    field_int(fields, "round", &room->round, 0, INT_MAX);
    field_int(fields, "countdown", &room->countdown, 0, 3);
    field_int(fields, "clock", &room->clock, 0, INT_MAX);
    if (room->phase == ROOM_GATHERING || room->game != game)
        room_clear(room);
    if (room->phase != ROOM_GATHERING)
        boards_fields(room, fields, room->round == round);
}

void room_snapshot(Room *room, Buffer *out)
{
    Error ignored; /* a field past its range is refused by whoever reads it */
    fields_write(room_fields, room, out, &ignored);
}

uint64_t room_hash(Room *room)
{
    Buffer text = {0};
    room_snapshot(room, &text);
    uint64_t hash = text_digest(0, text.data);
    free(text.data);
    return hash;
}

static bool apply_snapshot(Room *room, const Message *message, Error *error)
{
    Error cause;
    if (fields_read(room_fields, room, message->snapshot, message->snapshot_size, &cause)) {
        if (room->board_count)
            board_prepare(room->boards);
        return true;
    }
    room_clear(room);
    room->phase = ROOM_GATHERING;
    return fail(error, "the room's game cannot be read: %s", cause.text);
}

static void apply_member(Room *room, Member *member, const Member *changed)
{
    int before = member->presence ? member->seat : NO_SEAT;
    int after = changed->presence ? changed->seat : NO_SEAT;
    *member = *changed;
    if (before == after || room->phase != ROOM_PLAYING || !room_is_drop_in(room))
        return;
    if (before != NO_SEAT && before < room->seats)
        match_sit(room->boards, before, false);
    if (after != NO_SEAT && after < room->seats)
        match_sit(room->boards, after, true);
}

static void apply_ticks(Room *room, const Message *message)
{
    for (int tick = 0; tick < message->number; tick++) {
        for (int i = 0; i < room->board_count; i++) {
            board_prepare(&room->boards[i]);
            match_tick(&room->boards[i], message->lags[i]);
        }
        room->clock += room->clock < INT_MAX;
    }
}

static void apply_move(Room *room, Move move)
{
    Match *board = room_board(room, move.seat);
    if (room->kind != ROOM_SHARED)
        move.seat = 0;
    board_prepare(board);
    match_move(board, &move);
}

bool room_apply(Room *room, const Message *message, Error *error)
{
    bool playing = room->phase == ROOM_PLAYING;
    if (message->kind == MESSAGE_SNAPSHOT)
        return apply_snapshot(room, message, error);
    if (message->kind == MESSAGE_MEMBER) {
        apply_member(room, &room->members[message->number], &message->member);
    } else if (message->kind == MESSAGE_SAY) {
        Remark *remark = &room->remarks[room->said++ % REMARK_MAX];
        text_copy(remark->name, sizeof remark->name, message->member.name);
        text_copy(remark->text, sizeof remark->text, message->text);
    } else if (playing && message->kind == MESSAGE_TICK) {
        apply_ticks(room, message);
    } else if (playing && message->kind == MESSAGE_MOVE && message->move.seat < room->seats) {
        apply_move(room, message->move);
    } else if (playing && message->kind == MESSAGE_SWING) {
        snowball_swing(room, message->number);
    } else if (playing && message->kind == MESSAGE_COUNT) {
        room->countdown = message->number;
    } else if (playing && message->kind == MESSAGE_OVER) {
        room->phase = ROOM_OVER;
    } else {
        return fail(error, "the room sent something that makes no sense");
    }
    return true;
}
