#include "snake.h"

/* Centres a board that fits. Otherwise the scroll is kept within the board. */
static int origin(int canvas, int board, int scroll)
{
    return board <= canvas ? (canvas - board) / 2 : -clamp_int(scroll, 0, board - canvas);
}

Frame snake_frame(const SnakeGame *game)
{
    const Board *board = &game->timeline.now.board;
    Frame frame = {.width = FIELD_WIDTH, .height = FIELD_HEIGHT};
    if (!game->from_file) {
        frame.width = clamp_int(2 * board->width, FIELD_WIDTH, FIELD_WIDTH_MAX);
        frame.height = clamp_int(board->height, FIELD_HEIGHT, FIELD_HEIGHT_MAX);
    }
    frame.scale = 2 * board->width <= frame.width ? 2 : 1;
    frame.left = origin(frame.width, frame.scale * board->width, game->scroll_x);
    frame.top = origin(frame.height, board->height, game->scroll_y);
    return frame;
}

/* The view jumps when the head nears its edge: gliding would resend all of it on every step. */
static int follow(int scroll, int head, int canvas, int board)
{
    int margin = canvas / 4;
    if (head < scroll + margin || head >= scroll + canvas - margin)
        scroll = head - canvas / 2;
    return clamp_int(scroll, 0, max_int(board - canvas, 0));
}

void snake_scroll(SnakeGame *game)
{
    if (!game->from_file)
        return;
    const World *world = &game->timeline.now;
    int head = world->snakes[0].head;
    game->scroll_x = follow(game->scroll_x, cell_x(head), FIELD_WIDTH, world->board.width);
    game->scroll_y = follow(game->scroll_y, cell_y(head), FIELD_HEIGHT, world->board.height);
}
