/* Snake: eat, grow, and keep out of your own way. */
#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/game.h"

enum { WIDTH = 40, HEIGHT = 22, CELLS = WIDTH * HEIGHT, STEP_TICKS = 6, QUEUE_MAX = 3 };
enum { ROOM = (WIDTH - 2) * (HEIGHT - 2), START_LENGTH = 4 };

typedef struct {
    Rng rng;
    uint8_t next[CELLS]; /* on the body, the key of the way to the head; elsewhere 0 */
    int head, tail, length, fruit, timer, queue[QUEUE_MAX], queued;
    bool begun, crashed;
} SnakeGame;

static const int offsets[] = {0, -WIDTH, WIDTH, -1, 1};

static bool is_wall(int cell)
{
    return cell < WIDTH || cell >= CELLS - WIDTH || (cell + 1) % WIDTH < 2;
}

static bool is_free(const SnakeGame *game, int cell)
{
    return !is_wall(cell) && !game->next[cell];
}

static void place_fruit(SnakeGame *game)
{
    int skip = rng_int(&game->rng, 0, CELLS - 1);
    for (int i = 0; i < CELLS; i++)
        if (is_free(game, game->fruit = (skip + i) % CELLS))
            return;
}

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    SnakeGame *game = state;
    *game = (SnakeGame){.rng = rng_seeded(setup->seed), .length = START_LENGTH};
    game->head = (HEIGHT - 6) * WIDTH + WIDTH / 2;
    for (int i = 0; i < START_LENGTH; i++)
        game->next[game->tail = game->head + i * WIDTH] = K_UP;
    place_fruit(game);
    return true;
}

static void move(SnakeGame *game)
{
    int way = game->queued ? game->queue[0] : game->next[game->head];
    for (int i = 1; i < game->queued; i++)
        game->queue[i - 1] = game->queue[i];
    game->queued -= game->queued > 0;
    int to = game->head + offsets[way], tail = game->tail;
    game->crashed = !is_free(game, to) && to != tail;
    if (game->crashed)
        return;
    game->next[game->head] = (uint8_t)way;
    if (to != game->fruit) {
        game->tail = clamp_int(tail + offsets[game->next[tail]], 0, CELLS - 1);
        game->next[tail] = 0;
    }
    game->next[game->head = to] = (uint8_t)way;
    if (to == game->fruit && ++game->length < ROOM)
        place_fruit(game);
}

static void step(void *state, const Input *input)
{
    SnakeGame *game = state;
    if (input->kind == INPUT_KEY && input->key >= K_UP && input->key <= K_ACT) {
        int last = game->queued ? game->queue[game->queued - 1] : game->next[game->head];
        game->begun = true;
        if (input->key != K_ACT && game->queued < QUEUE_MAX &&
            abs(offsets[input->key]) != abs(offsets[last]))
            game->queue[game->queued++] = input->key;
    } else if (input->kind == INPUT_TICK && game->begun && ++game->timer == STEP_TICKS) {
        game->timer = 0;
        move(game);
    }
}

static void draw(const void *state, Canvas *canvas)
{
    const SnakeGame *game = state;
    for (int cell = 0; cell < CELLS; cell++) {
        const char *look = is_wall(cell) ? "##" : game->next[cell] ? "[]" : "";
        canvas_text(canvas, cell % WIDTH * 2, cell / WIDTH, is_wall(cell) ? PLAIN : GREEN, look);
    }
    int way = game->queued ? game->queue[game->queued - 1] : game->next[game->head];
    canvas_text(canvas, game->fruit % WIDTH * 2, game->fruit / WIDTH, RED, "()");
    canvas_print(canvas, game->head % WIDTH * 2, game->head / WIDTH, GREEN, "@%c", " ^v<>"[way]);
}

static void status(const void *state, Status *out)
{
    const SnakeGame *game = state;
    out->outcome = game->crashed ? OUTCOME_LOST : game->length >= ROOM ? OUTCOME_WON : 0;
    text_copy(out->reason, sizeof out->reason, game->crashed ? "You crashed." : "A full board!");
    out->score = (game->length - START_LENGTH) * 10;
    snprintf(out->line, sizeof out->line, "Length %d", game->length);
    out->keys = game->begun ? "{move} turn" : "{act} begin  {move} turn";
    out->wait = game->begun ? STEP_TICKS - game->timer : 0;
    out->focus_x = game->head % WIDTH * 2;
    out->focus_y = game->head / WIDTH;
}

static void fields(void *state, Fields *f)
{
    SnakeGame *game = state;
    field_rng(f, "rng", &game->rng);
    field_bytes(f, "next", game->next, CELLS, K_RIGHT);
    field_int(f, "head", &game->head, WIDTH, CELLS - WIDTH - 1);
    field_int(f, "tail", &game->tail, 0, CELLS - 1);
    field_int(f, "length", &game->length, 1, ROOM);
    field_int(f, "fruit", &game->fruit, 0, CELLS - 1);
    field_int(f, "timer", &game->timer, 0, STEP_TICKS - 1);
    field_int(f, "queued", &game->queued, 0, QUEUE_MAX);
    field_ints(f, "queue", game->queue, game->queued, K_UP, K_RIGHT);
    field_bool(f, "begun", &game->begun);
    field_bool(f, "crashed", &game->crashed);
}

static bool greedy(const void *state, void *mind, Input *input)
{
    (void)mind;
    const SnakeGame *game = state;
    int best = K_ACT, nearest = CELLS;
    for (int way = K_UP; way <= K_RIGHT; way++) {
        int to = game->head + offsets[way];
        int far = abs(to % WIDTH - game->fruit % WIDTH) + abs(to / WIDTH - game->fruit / WIDTH);
        if (is_free(game, to) && far < nearest) {
            best = way;
            nearest = far;
        }
    }
    *input = input_key(best);
    return !game->timer;
}

static const Bot bots[] = {{"greedy", "heads for the fruit", greedy}, {0}};
static const Rules rules = {
    sizeof(SnakeGame), 1, start, step, draw, status, fields, bots, NULL, NULL};
static const Control controls[] = {{"{move}", "turn"}, {"{act}", "begin"}, {0}};
static const Mode modes[] = {{.name = "classic",
                              .about = "Eat, grow, and fill the board",
                              .help = "Eat the fruit. The wall or your own body ends the game.",
                              .rules = &rules,
                              .controls = controls,
                              .scored = true},
                             {0}};

const Game snake_game = {"snake", "Snake", "Eat and grow", GREEN, modes};
