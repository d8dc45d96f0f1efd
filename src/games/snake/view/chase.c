#include "chase.h"

#include <stdio.h>

#include "body.h"
#include "sparks.h"

#define TRACK_COLUMNS 20
#define CHEER_STEPS 24

/* A small snake creeps along a track, from one length to another. */
static void paint_track(const BoardPainter *painter, int from, int to, const char *goal)
{
    int length = painter->world->snakes[0].length, y = caption_row(painter, false);
    const SnakeRank *rank = rank_at_length(length);
    char text[FIELD_WIDTH];
    int tail = snprintf(text, sizeof text, "%.*s %s", TRACK_COLUMNS, "....................", goal);
    int x = paint_caption(painter, false, PLAIN, "%s %s", rank->name, text) - tail;
    int done = max_int((TRACK_COLUMNS - SWATCH_MIN) * (length - from) / (to - from), 0);
    paint_swatch(painter->canvas, x, y, SWATCH_MIN + done, &rank->skin);
}

/* The nearer of the two goals is shown. One that is reached shines until the next fruit. */
void paint_chase(const BoardPainter *painter, const SnakeGame *game)
{
    const Snake *snake = &painter->world->snakes[0];
    const SnakeRank *rank = rank_at_length(snake->length);
    int record = snake_record(game), from = max_int(rank->length, START_LENGTH);
    bool last = rank == &snake_ranks[RANKS - 1], over = game->phase == PHASE_OVER;
    char goal[48];
    if (record && snake->length == record + !over) {
        paint_caption(painter, false, SOOT | PAPER(GOLD) | BOLD,
                      " * * *  Your longest yet!  * * * ");
        if (!over && !painter->slow && snake->meal.age < CHEER_STEPS)
            paint_fireworks(painter, snake->meal.age * painter->world->terms.period);
    } else if (over && record > snake->length) {
        paint_caption(painter, false, GOLD | BOLD, "%d short of your best, %d",
                      record - snake->length, record);
    } else if (snake->length == rank->length || (last && record < snake->length)) {
        paint_caption(painter, false, GOLD | BOLD, "* * *  %s!  * * *", rank->name);
    } else if (record >= snake->length && (last || record < rank[1].length)) {
        snprintf(goal, sizeof goal, "your best, %d", record);
        paint_track(painter, from, record + 1, goal);
    } else {
        snprintf(goal, sizeof goal, "%s at %d", rank[1].name, rank[1].length);
        paint_track(painter, from, rank[1].length, goal);
    }
}
