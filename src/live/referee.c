/* The relay sleeps until the game next has something to show, and then runs all the ticks that are
 * due as one message. A game that waits for a move has no ticks at all. A bot may need a moment to
 * make that move, so after each change bots are asked for a few seconds more, and then left. */
#include "referee.h"

#include <limits.h>
#include <stdlib.h>

#include "peers.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/snowball.h"

#define COUNT_TIME (800 * MILLISECOND)
#define NUDGE_TIME (TURN_TIME / 2)
#define QUIET_TICKS (45 * TICK_RATE)

static bool is_running(const Room *room)
{
    return room->phase == ROOM_PLAYING && room->kind != ROOM_SOLO && !room->countdown &&
           room_company(room);
}

/* Ticks until any seat's screen changes, or 0. A race's clock shows each second. */
static int game_wait(const Room *room)
{
    int least = room->kind == ROOM_RACE ? TICK_RATE - room->clock % TICK_RATE : 0;
    for (int seat = 0; seat < room->seats; seat++) {
        Status status = room_status(room, seat);
        if (status.wait && !status.outcome && (!least || status.wait < least))
            least = status.wait;
        if (snowball_at(room, seat))
            least = min_int(least, SNOWBALL_STEP);
    }
    return least;
}

/* From when a bot plays that seat, or NEVER. A toy has no need of one, and the rules of a drop-in
 * game see to its empty seats. */
static Micros bot_from(const Relay *relay, int seat)
{
    const Room *room = relay->room;
    const Member *member = room_member_at(room, seat);
    if (room->kind == ROOM_SHARED && room_mode(room)->endless)
        return NEVER;
    if (!member)
        return room_is_drop_in(room) ? NEVER : 0;
    if (member->presence == MEMBER_DROPPED && is_leisurely(room_status(room, seat).wait))
        return relay->absent_since[member - room->members] + GRACE_TIME;
    return member->presence == MEMBER_HERE ? NEVER : 0;
}

void referee_forget(Relay *relay, int seat)
{
    free(relay->records[seat].mind);
    relay->records[seat].mind = NULL;
}

static bool ask_bot(Relay *relay, int seat, Move *move)
{
    Match *board = room_board(relay->room, seat);
    const Rules *rules = board->mode->rules;
    if (!relay->records[seat].mind)
        relay->records[seat].mind = allocate(rules->mind_size);
    board_prepare(board);
    *move = (Move){0};
    return !board->status.outcome &&
           rules->bots->play(board->state, relay->room->kind == ROOM_RACE ? 0 : seat,
                             relay->records[seat].mind, move);
}

static Lag lag_within(const Room *room, Lag lag)
{
    int most = room->kind == ROOM_SHARED ? ROOM_LAG_MAX : LAG_MAX;
    lag.ticks = clamp_int(lag.ticks, 0, most);
    return (Lag){lag.ticks, min_int(lag.slack, most - lag.ticks)};
}

static void make_move(Relay *relay, int seat, Move move, int late)
{
    const Room *room = relay->room;
    move.seat = seat;
    move.lag = lag_within(room, (Lag){move.lag.ticks + min_int(late, LAG_MAX), move.lag.slack});
    move.luck = room->kind == ROOM_SHARED ? relay->entropy() : 0;
    publish(relay, &(Message){.kind = MESSAGE_MOVE, .move = move});
    relay->pondering = PONDER_TICKS;
    relay->turn_at = NEVER;
}

void referee_move(Relay *relay, int seat, Move move, int late)
{
    relay->records[seat].lead++;
    relay->records[seat].moved_at = relay->room->clock;
    make_move(relay, seat, move, late);
}

/* Each board waits for the slowest of its players. */
static Message tick_message(const Relay *relay)
{
    const Room *room = relay->room;
    Message message = {.kind = MESSAGE_TICK, .number = 1};
    for (const Peer *peer = relay->peers; peer < relay->peers + PEER_MAX; peer++) {
        if (peer->state != PEER_OPEN || peer->member == NO_MEMBER)
            continue;
        const Member *member = &room->members[peer->member];
        if (member->presence != MEMBER_HERE || member->seat == NO_SEAT)
            continue;
        Lag *lag = &message.lags[room->kind == ROOM_RACE ? member->seat : 0];
        *lag = lag_within(room, (Lag){max_int(lag->ticks, peer->lag.ticks),
                                      max_int(lag->slack, peer->lag.slack)});
    }
    return message;
}

static void send_ticks(Relay *relay, Message batch, int *count)
{
    batch.number = *count;
    if (*count)
        send_all(relay, &batch);
    *count = 0;
}

/* Ticks go out together, but for the bots' moves between them. */
static void run_ticks(Relay *relay, int due)
{
    Room *room = relay->room;
    Message tick = tick_message(relay);
    bool waits = !game_wait(room), bots[SEAT_MAX] = {0};
    for (int seat = 0; seat < room->seats; seat++)
        bots[seat] = relay->now >= bot_from(relay, seat);
    int unsent = 0;
    for (; due > 0 && (room->kind != ROOM_RACE || room->clock < RACE_TICKS); due--) {
        Move move;
        for (int seat = 0; seat < room->seats; seat++)
            if (bots[seat] && ask_bot(relay, seat, &move)) {
                send_ticks(relay, tick, &unsent);
                move.lag = (Lag){0};
                relay->records[seat].lead--;
                make_move(relay, seat, move, 0);
                waits = false;
            }
        relay->pondering -= relay->pondering > 0;
        Error ignored;
        if (!waits && room_apply(room, &tick, &ignored) && ++unsent == TICK_BATCH)
            send_ticks(relay, tick, &unsent);
    }
    send_ticks(relay, tick, &unsent);
}

/* Whether the game waits for that seat: its bot would move. */
static bool has_a_move(Relay *relay, int seat)
{
    Move move;
    bool moved = false;
    for (int tick = 0; tick < PONDER_TICKS && !moved; tick++)
        moved = ask_bot(relay, seat, &move);
    referee_forget(relay, seat);
    return moved;
}

Micros referee_call_at(const Relay *relay)
{
    return relay->turn_at == NEVER || relay->turn_calls > 1 ? NEVER
           : relay->turn_calls                              ? relay->turn_at
                                                            : relay->turn_at - NUDGE_TIME;
}

/* Those who keep someone else waiting are warned at the first call, and lose their turn at the
 * second. */
static void call_idlers(Relay *relay)
{
    const Room *room = relay->room;
    bool idle[MEMBER_MAX] = {0}, someone_waits = false;
    for (int i = 0; i < MEMBER_MAX; i++)
        if (room->members[i].presence == MEMBER_HERE && room->members[i].seat != NO_SEAT) {
            idle[i] = has_a_move(relay, room->members[i].seat);
            someone_waits |= !idle[i];
        }
    for (int i = 0; i < MEMBER_MAX && someone_waits; i++)
        if (idle[i] && !relay->turn_calls) {
            publish_news(relay, "%s, your move: a bot takes it in %d s", room->members[i].name,
                         (int)(NUDGE_TIME / SECOND));
        } else if (idle[i]) {
            Member member = room->members[i];
            member.presence = MEMBER_AWAY;
            publish_member(relay, i, member);
            publish_news(relay, "%s is idle, so a bot plays", member.name);
        }
    relay->turn_calls++;
}

void referee_catch_up(Relay *relay)
{
    const Room *room = relay->room;
    if (relay->now >= relay->count_at) {
        publish(relay, &(Message){.kind = MESSAGE_COUNT, .number = room->countdown - 1});
        relay->count_at = NEVER;
    }
    if (relay->now >= referee_call_at(relay))
        call_idlers(relay);

    int due = ticker_take(&relay->ticker, relay->wait, relay->now);
    if (due > 0)
        run_ticks(relay, due);
    for (int i = 0; i < PEER_MAX; i++)
        relay->peers[i].urgent |= relay->now >= relay->tick_at;
}

/* Once someone has finished a race, it waits only for people who are still making moves. */
static bool is_over(const Relay *relay)
{
    const Room *room = relay->room;
    if (room->kind == ROOM_SHARED)
        return room->boards->status.outcome;
    int finished = 0, running = 0, stirred = 0;
    for (int seat = 0; seat < room->seats; seat++) {
        const Member *member = room_member_at(room, seat);
        const Match *board = &room->boards[seat];
        if (!member || member->presence == MEMBER_LEFT)
            continue;
        finished += board->status.outcome != OUTCOME_PLAYING;
        running += board->status.outcome == OUTCOME_PLAYING;
        stirred =
            max_int(stirred, board->status.outcome ? board->ticks : relay->records[seat].moved_at);
    }
    return (!running && !room_grace(room)) || room->clock >= RACE_TICKS ||
           (relay->last_call && room->clock >= relay->last_call) ||
           (finished && room->clock - stirred >= QUIET_TICKS);
}

static void finish(Relay *relay)
{
    const Room *room = relay->room;
    publish(relay, &(Message){.kind = MESSAGE_OVER});
    relay->over_at = relay->now;
    relay->news = true;
    int seat = room_winner(room);
    const Member *winner = seat == NO_SEAT ? NULL : room_member_at(room, seat);
    if (winner && relay->records[seat].lead < 0) {
        publish_news(relay, "A bot did most of that, so %s gets no win", winner->name);
    } else if (winner && room->kind == ROOM_RACE && !room_score(room, seat)) {
        publish_news(relay, "Nobody scored, so no win is counted");
    } else if (winner) {
        Member member = *winner;
        member.wins += member.wins < INT_MAX;
        publish_member(relay, (int)(winner - room->members), member);
    }
}

static void plan_ticks(Relay *relay)
{
    const Room *room = relay->room;
    int wait = game_wait(room), players = 0;
    bool waits = !wait, bots = false;
    for (int seat = 0; seat < room->seats; seat++) {
        Micros from = bot_from(relay, seat);
        bots |= from <= relay->now;
        if (from > relay->now && from < relay->grace_at)
            relay->grace_at = from;
        const Member *member = room_member_at(room, seat);
        players += member && member->presence == MEMBER_HERE;
    }
    if (bots && (!waits || relay->pondering > 0))
        wait = wait_with_bot(wait);
    relay->wait = min_int(wait, TICK_RATE);
    relay->tick_at = ticker_deadline(&relay->ticker, relay->wait);
    if (!waits || players < 2 || room_mode(room)->endless) {
        relay->turn_at = NEVER;
    } else if (relay->turn_at == NEVER) {
        relay->turn_at = relay->now + TURN_TIME;
        relay->turn_calls = 0;
    }
}

void referee_plan(Relay *relay)
{
    const Room *room = relay->room;
    if (relay->now >= relay->grace_at)
        relay->pondering = PONDER_TICKS;
    relay->tick_at = relay->grace_at = NEVER;
    relay->wait = 0;
    if (is_running(room) && is_over(relay))
        finish(relay);
    if (room->phase == ROOM_PLAYING && room->countdown && relay->count_at == NEVER)
        relay->count_at = relay->now + COUNT_TIME;
    if (is_running(room))
        plan_ticks(relay);
    else
        relay->turn_at = NEVER;
}
