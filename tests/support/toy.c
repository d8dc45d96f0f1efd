#include "support/toy.h"

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    ((Toy *)state)->seed = setup->seed;
    return true;
}

static void move(void *state, const Move *made)
{
    Toy *toy = state;
    toy->score += made->kind == K_ACT;
    toy->won = made->kind == K_ENTER;
    if (made->kind == K_TAB) {
        toy->posts++;
        toy->progress.marks[0]++;
    }
    toy->idle = 0;
    toy->move_lag = made->lag;
}

static void tick(void *state, Lag lag)
{
    ((Toy *)state)->idle++;
    ((Toy *)state)->tick_lag = lag;
}

static void status(const void *state, int seat, Status *out)
{
    const Toy *toy = state;
    (void)seat;
    *out = (Status){.score = toy->score, .wait = 1, .posts = toy->posts, .reason = "The end."};
    out->outcome = toy->won ? OUTCOME_WON : toy->idle >= TOY_LIFE ? OUTCOME_LOST : OUTCOME_PLAYING;
}

static void fields(void *state, Fields *f)
{
    Toy *toy = state;
    field_u64(f, "seed", &toy->seed);
    field_int(f, "score", &toy->score, 0, 1000);
    field_int(f, "idle", &toy->idle, 0, TOY_LIFE);
    field_int(f, "posts", &toy->posts, 0, 1000);
}

static Progress *progress(void *state)
{
    return &((Toy *)state)->progress;
}

static bool interpret(View *view, const void *state, const Input *input, Move *made)
{
    (void)view, (void)state;
    made->kind = input->key;
    return true;
}

static const Rules rules = {.size = sizeof(Toy),
                            .start = start,
                            .move = move,
                            .tick = tick,
                            .status = status,
                            .fields = fields,
                            .progress = progress};
static const Display display = {.interpret = interpret};
static const Option options[] = {{.name = "speed", .low = 1, .high = 9, .usual = 5}, {0}};
static const Mode modes[] = {[TOY_PLAIN] = {.name = "plain",
                                            .about = "",
                                            .rules = &rules,
                                            .display = &display,
                                            .options = options,
                                            .levels = 9,
                                            .scored = true},
                             [TOY_POSTING] = {.name = "posting",
                                              .about = "",
                                              .rules = &rules,
                                              .display = &display,
                                              .scored = true,
                                              .posts = true,
                                              .edition = 2},
                             {0}};
const Game toy_game = {.name = "toy", .title = "Toy", .modes = modes};
