#include "title.h"

#include <string.h>

#include "../rules/terrain.h"
#include "body.h"

#define TITLE_WIDTH 28
#define TITLE_HEIGHT 7

/* Each starts at its tail, and wears a skin that is there to be won. */
static const struct {
    int x, y, rank;
    const char *route;
} strokes[] = {
    {0, 6, 1, "rrrruuulllluuurrrr"}, {7, 6, 4, "uuuurrrdddd"},
    {13, 2, 5, "rrrddddllluurr"},    {19, 6, 6, "uuuuuu"},
    {22, 2, 6, "ldlddrdr"},          {27, 6, 8, "llluuuurrrddll"},
};

static Direction way_of(char letter)
{
    static const char letters[] = "udlr";
    return (Direction)(strchr(letters, letter) - letters);
}

void paint_title(const BoardPainter *painter)
{
    const SnakeBoard *board = &painter->world->board;
    if (board->width < TITLE_WIDTH + 2 || board->height < 2 * TITLE_HEIGHT + 6)
        return;
    CellPatch plot = {
        cell_at((board->width - TITLE_WIDTH) / 2, board->height / 2 - TITLE_HEIGHT - 2),
        TITLE_WIDTH, TITLE_HEIGHT};
    if (!board_has_floor(board, plot, 0))
        return;
    SnakeWorld lawn = {.board = *board};
    BoardPainter basking = *painter;
    basking.world = &lawn;
    for (int who = 0; who < COUNT(strokes); who++) {
        Snake *snake = &lawn.snakes[who];
        snake->head = snake->tail = plot.cell + cell_at(strokes[who].x, strokes[who].y);
        snake->length = 1;
        for (const char *letter = strokes[who].route; *letter; letter++) {
            snake->heading = way_of(*letter);
            lawn.holds[snake->head] = segment_of(who, snake->heading);
            snake->head = board_beside(board, snake->head, snake->heading);
            snake->length++;
        }
        SnakePose pose = {.skin = snake_ranks[strokes[who].rank].skin, .aim = snake->heading};
        pose.skin.eye = 0;
        pose.tongue = who == 0;
        pose.seamless = true;
        paint_body(&basking, who, &pose);
        paint_head(&basking, who, &pose);
    }
}
