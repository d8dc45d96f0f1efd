/* Draws the board and what is on it. A snake is one colour with no bold, because each change of
 * style would cost more bytes than the step itself. */
#include "snake.h"

#define LEAVING_TICKS 50 /* for a snake to slide out through the exit */

typedef struct {
    Style style;
    char wide[3]; /* at two columns a cell */
    char narrow;  /* at one */
} Look;

typedef struct {
    const SnakeGame *game;
    const World *world;
    Canvas *canvas;
    Frame frame;
} Painter;

static const char arrows[] = "^v<>"; /* by Way */
static const char heads[SNAKE_MAX] = {'@', '&'};
static const Look bodies[SNAKE_MAX] = {{GREEN, "[]", 'o'}, {MAGENTA, "%%", 'x'}};
static const Look fresh_fruit = {RED | BOLD, "()", '*'}, stale_fruit = {RED, "{}", '+'};
static const Look moving_wall = {MAGENTA, "XX", 'X'};

static void put(const Painter *view, int x, int y, Look look)
{
    if (view->frame.scale == 2)
        canvas_text(view->canvas, x, y, look.style, look.wide);
    else
        canvas_put(view->canvas, x, y, look.style, look.narrow);
}

static int column_of(const Painter *view, int cell)
{
    return view->frame.left + view->frame.scale * cell_x(cell);
}

static void draw_cell(const Painter *view, int cell, Look look)
{
    put(view, column_of(view, cell), view->frame.top + cell_y(cell), look);
}

/* What has scrolled out of sight leaves an arrow at the edge. */
static void draw_food(const Painter *view, int cell, Look look)
{
    int x = column_of(view, cell), y = view->frame.top + cell_y(cell);
    int near_x = clamp_int(x, 0, view->frame.width - 1);
    int near_y = clamp_int(y, 0, view->frame.height - 1);
    if (near_x != x)
        canvas_put(view->canvas, near_x, near_y, look.style, x < 0 ? '<' : '>');
    else if (near_y != y)
        canvas_put(view->canvas, near_x, near_y, look.style, y < 0 ? '^' : 'v');
    else
        put(view, x, y, look);
}

static Look tile_look(const Painter *view, char tile)
{
    static const Style chapter_colours[] = {BLUE, CYAN, PLAIN};
    static const Style portal_colours[PORTAL_PAIRS] = {MAGENTA, YELLOW, BLUE, GREEN};
    Style wall = chapter_colours[view->game->maze / CHAPTER_MAZES];
    switch (tile) {
    case TILE_WALL: return (Look){wall | REVERSE, "##", '#'};
    case TILE_EDGE: return (Look){CYAN, "::", ':'};
    case TILE_TRACK: return (Look){MAGENTA, ". ", '.'};
    case TILE_EXIT:
        return snake_exit_is_open(view->world) ? (Look){GREEN | REVERSE | BOLD, "GO", 'G'}
                                               : (Look){RED | BOLD, "==", '='};
    default: {
        char letter = (char)('A' + tile - TILE_PORTAL);
        return (Look){portal_colours[tile - TILE_PORTAL] | REVERSE, {letter, letter}, letter};
    }
    }
}

static void draw_board(const Painter *view)
{
    const Board *board = &view->world->board;
    for (int y = 0; y < board->height; y++)
        for (int cell = cell_at(0, y); cell < cell_at(board->width, y); cell++)
            if (board->tiles[cell] != TILE_FLOOR && board->tiles[cell] != TILE_BARREN)
                draw_cell(view, cell, tile_look(view, board->tiles[cell]));
}

static void draw_things(const Painter *view)
{
    const World *world = view->world;
    for (const Bar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++)
            draw_cell(view, bar_cell(bar, i), moving_wall);
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        draw_food(view, fruit->cell, fruit->fresh ? fresh_fruit : stale_fruit);
    if (world->bonus_steps) {
        char digit = (char)('0' + food_bonus_stage(world));
        draw_food(view, world->bonus, (Look){YELLOW | REVERSE, {'$', digit}, digit});
    }
}

static void draw_body(const Painter *view, int who)
{
    const World *world = view->world;
    const Snake *snake = &world->snakes[who];
    int gone =
        world->ending == ENDING_EXIT ? snake->length * view->game->interlude / LEAVING_TICKS : 0;
    for (int cell = snake->tail; cell != snake->head; cell = segment_next(world, cell))
        if (gone-- <= 0)
            draw_cell(view, cell, bodies[who]);
}

/* The head shows the way that it will turn, so that a key is seen to work before the next step. */
static void draw_head(const Painter *view, int who)
{
    const World *world = view->world;
    const Snake *snake = &world->snakes[who];
    char arrow = arrows[snake_aim(snake)];
    Look head = {bodies[who].style, {heads[who], arrow}, heads[who]};
    if (snake->crash && view->game->phase != PHASE_RUNNING) { /* a held crash may yet be undone */
        head.style = RED | REVERSE | BOLD;
    } else if (view->frame.scale == 1 && (snake->queued || view->game->phase == PHASE_WAITING)) {
        Way next = snake->queued ? snake->queue[0] : snake->heading;
        draw_cell(view, board_next(&world->board, snake->head, next),
                  (Look){.style = head.style, .narrow = arrow});
    }
    draw_cell(view, snake->head, head);
}

void snake_draw(const void *state, Canvas *canvas)
{
    const SnakeGame *game = state;
    Painter view = {game, &game->timeline.now, canvas, snake_frame(game)};
    draw_board(&view);
    for (int who = 0; who < view.world->snake_count; who++)
        draw_body(&view, who);
    draw_things(&view);
    snake_draw_captions(game, canvas);
    for (int who = view.world->snake_count - 1; who >= 0; who--)
        draw_head(&view, who);
}
