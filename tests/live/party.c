#include "party.h"

#include <limits.h>

#include "ttyarcade/maths.h"

#define BOT_TICKS 30

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    *(Party *)state = (Party){
        .mode = setup->mode, .seats = max_int(setup->seats, 1), .rng = rng_seeded(setup->seed)};
    return true;
}

static bool may_move(const Party *party, int seat)
{
    return party->mode != PARTY_TURNS || seat == party->turn % party->seats;
}

static void move(void *state, const Move *move)
{
    Party *party = state;
    if (!may_move(party, move->seat))
        return;
    party->rng.state ^= move->luck;
    party->crashed |= move->kind == PARTY_CRASH && party->mode == PARTY_SPRINT;
    party->scores[move->seat] += move->kind == PARTY_SCORE ? rng_int(&party->rng, 1, 1000) : 0;
    party->turn++;
    party->move_lag = max_int(party->move_lag, move->lag.ticks + move->lag.slack);
}

static bool waits(const Party *party)
{
    return party->mode == PARTY_TURNS || party->mode == PARTY_TABLE;
}

static void tick(void *state, Lag lag)
{
    Party *party = state;
    if (waits(party))
        return;
    party->ticks++;
    party->tick_lag = max_int(party->tick_lag, lag.ticks + lag.slack);
}

static void status(const void *state, int seat, Status *status)
{
    const Party *party = state;
    status->score = party->scores[seat];
    status->wait = waits(party) ? 0 : PARTY_STEP - party->ticks % PARTY_STEP;
    if (party->crashed ||
        (party->mode == PARTY_TURNS && party->turn >= PARTY_THROWS * party->seats) ||
        (party->mode == PARTY_RUSH && party->ticks >= PARTY_TICKS))
        status->outcome = party->crashed ? OUTCOME_LOST : OUTCOME_FINISHED;
}

static void fields(void *state, Fields *fields)
{
    Party *party = state;
    field_int(fields, "mode", &party->mode, 0, PARTY_TABLE);
    field_int(fields, "seats", &party->seats, 1, SEAT_MAX);
    field_int(fields, "turn", &party->turn, 0, INT_MAX);
    field_int(fields, "ticks", &party->ticks, 0, INT_MAX);
    field_ints(fields, "scores", party->scores, SEAT_MAX, 0, INT_MAX);
    field_ints(fields, "taken", party->taken, SEAT_MAX, 0, INT_MAX);
    field_int(fields, "move_lag", &party->move_lag, 0, LAG_MAX);
    field_int(fields, "tick_lag", &party->tick_lag, 0, LAG_MAX);
    field_bool(fields, "crashed", &party->crashed);
    field_rng(fields, "rng", &party->rng);
}

/* It counts the comings and goings, so one too many shows: odd is taken. */
static void sit(void *state, int seat, bool taken)
{
    (void)taken;
    ((Party *)state)->taken[seat]++;
}

static bool play(const void *state, int seat, void *mind, Move *move)
{
    move->kind = PARTY_SCORE;
    return may_move(state, seat) && ++*(int *)mind % BOT_TICKS == 0;
}

static const Bot bots[] = {{.name = "steady", .play = play}, {0}};

#define RULES                                                                                    \
    .size = sizeof(Party), .mind_size = sizeof(int), .start = start, .move = move, .tick = tick, \
    .status = status, .fields = fields, .bots = bots

static const Rules fixed = {RULES}, drop_in = {RULES, .sit = sit};
static const Display display = {.size = 1};

static const Mode modes[] = {
    {.name = "turns", .rules = &fixed, .display = &display, .scored = true, .seats = 4},
    {.name = "rush", .rules = &drop_in, .display = &display, .scored = true, .seats = SEAT_MAX},
    {.name = "sprint", .rules = &fixed, .display = &display, .scored = true},
    {.name = "table", .rules = &drop_in, .display = &display, .endless = true, .seats = SEAT_MAX},
    {0}};

const Game party_game = {.name = "party", .title = "Party", .modes = modes};
