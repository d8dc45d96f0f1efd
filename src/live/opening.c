#include "opening.h"

#include <limits.h>
#include <string.h>

#include "peers.h"
#include "referee.h"
#include "ttyarcade/maths.h"

#define CHALLENGE_DAYS 20000 /* all long past, so that a race gives no coming day away */

static Setup setup_for(Relay *relay)
{
    const Room *room = relay->room;
    const Mode *mode = room_mode(room);
    Setup setup = room->setup;
    if (room->round > 1)
        setup.seed = relay->entropy();
    if (room->kind == ROOM_RACE && mode_races_a_challenge(room->game, mode))
        return game_challenge(room->game, 1 + (Day)(setup.seed % CHALLENGE_DAYS)).setup;
    setup.seats = room->kind == ROOM_RACE ? 0 : room->seats;
    return setup;
}

static void start_board(Relay *relay, Match *board, Setup setup)
{
    Error error;
    /* A file was tried when it was named, but not with this seed or these seats. */
    while (!match_start(board, relay->room->game, &setup, &error)) {
        match_free(board);
        publish_news(relay, "%.100s", error.text);
        setup.file = NULL;
    }
    board_prepare(board);
}

static void copy_board(Match *copy, const Match *board)
{
    match_init(copy, board->game, (int)(board->mode - board->game->modes));
    memcpy(copy->state, board->state, board->mode->rules->size);
    match_refresh(copy);
}

/* Only such a game needs counting into. It is judged by its third frame. */
static bool moves_by_itself(const Match *board)
{
    Match trial;
    copy_board(&trial, board);
    for (int frame = 0; frame < 2; frame++)
        match_run(&trial, min_int(trial.status.wait, TICK_RATE));
    bool moves = !is_leisurely(trial.status.wait);
    match_free(&trial);
    return moves;
}

void opening_start(Relay *relay)
{
    Room *room = relay->room;
    room_clear(room);
    room->round += room->round < INT_MAX;
    while (room->seats < room_capacity(room) &&
           (room->seats < 2 || room_is_drop_in(room) || room_member_at(room, room->seats)))
        room->seats++;
    start_board(relay, room->boards, setup_for(relay));
    room->board_count = room->kind == ROOM_RACE ? room->seats : 1;
    for (int i = 1; i < room->board_count; i++)
        copy_board(&room->boards[i], room->boards);
    for (int seat = 0; seat < room->seats; seat++) {
        referee_forget(relay, seat);
        relay->records[seat] = (SeatRecord){0};
        if (room_is_drop_in(room) && room_member_at(room, seat))
            match_sit(room->boards, seat, true);
    }
    room->phase = ROOM_PLAYING;
    room->clock = relay->last_call = 0;
    room->countdown = room->kind == ROOM_SHARED && !moves_by_itself(room->boards) ? 0 : 3;
    relay->pondering = PONDER_TICKS;
    relay->news = true;
    send_snapshot(relay, NULL);
}

void opening_retry(Relay *relay, int seat)
{
    Room *room = relay->room;
    Match *board = room_board(room, seat);
    room->bests[seat] = room_score(room, seat);
    Setup setup = room->setup;
    setup.seed = relay->entropy();
    match_free(board);
    start_board(relay, board, setup);
    board->ticks = room->clock; /* so that it still says when the run ended */
    referee_forget(relay, seat);
    relay->records[seat].moved_at = room->clock;
    send_snapshot(relay, NULL);
}
