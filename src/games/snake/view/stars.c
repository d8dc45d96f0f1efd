#include "stars.h"

#include <stdio.h>
#include <string.h>

#include "ttyarcade/widgets.h"

#define STAR_TICKS 20 /* from one star lighting up to the next */
#define CARD_TICKS 30 /* in which the snake is seen to leave, before the card */
#define STAR_COLUMNS 16
#define GOALS_COLUMNS 39
#define COIN_COLUMNS 17 /* of those */
#define CARD_HEIGHT 15
#define PICKER_MAZES 9 /* at a time */
#define PICKER_STRIDE 8

typedef struct {
    char text[GOALS_COLUMNS];
    bool met;
} StarGoal;

enum { GOAL_EXIT, GOAL_COIN, GOAL_PAR };

/* While the par can still be made, it counts down. It is not met until the snake is out. */
static StarGoal goal_of(const SnakeGame *game, int which)
{
    if (which == GOAL_EXIT)
        return (StarGoal){"Get out", game->timeline.now.ending == ENDING_EXIT};
    if (which == GOAL_COIN)
        return (StarGoal){"Take a coin", game->timeline.now.coins > 0};
    StarGoal goal = {.met = snake_par_left(game) >= 0};
    if (game->phase != PHASE_RUNNING)
        snprintf(goal.text, sizeof goal.text, "Under %d s", maze_at(game->maze)->par);
    else if (goal.met)
        snprintf(goal.text, sizeof goal.text, "Speed star: %2d s", snake_par_seconds(game));
    else
        text_copy(goal.text, sizeof goal.text, "No speed star");
    goal.met &= game->phase != PHASE_RUNNING;
    return goal;
}

int paint_stars(Canvas *canvas, int x, int y, int stars)
{
    for (int star = 0; star < MAZE_STARS; star++)
        canvas_put(canvas, x++, y, star < stars ? GOLD | BOLD : FAINT, star < stars ? '*' : '.');
    return x;
}

/* Clears a strip in the middle of the bottom wall, and returns it. */
static Canvas bottom_strip(const BoardPainter *painter, int width)
{
    CellBox board = painter->layout.board;
    Canvas strip = canvas_view(painter->canvas, max_int(board.x + (board.width - width) / 2, 0),
                               caption_row(painter, false), width, 1);
    canvas_fill(&strip, 0, 0, width, 1, PAPER(SLATE), ' ');
    return strip;
}

void paint_star_goals(const BoardPainter *painter, const SnakeGame *game)
{
    bool coin = painter->world->bonus_steps || painter->world->coins; /* is there, or was taken */
    Canvas strip = bottom_strip(painter, GOALS_COLUMNS - (coin ? 0 : COIN_COLUMNS));
    for (int which = coin ? GOAL_COIN : GOAL_PAR, x = 1; which < MAZE_STARS; which++) {
        StarGoal goal = goal_of(game, which);
        x = canvas_print(&strip, x, 0, goal.met ? GOLD : FAINT, "[%c] %s  ", goal.met ? '*' : ' ',
                         goal.text);
    }
}

static void paint_time(Canvas *card, int y, const SnakeGame *game)
{
    const SnakeWorld *world = &game->timeline.now;
    double step = (double)snake_period(maze_at(game->maze)->speed) / TICK_RATE; /* seconds */
    int best = snake_best_age(game);
    if (world->age == AGE_MAX)
        return;
    const char *what = game->in_lair ? "The maze before it: " : "";
    if (world->age == best)
        canvas_centre(card, y, CHALK, "%s%.1f s, your best time", what, best * step);
    else
        canvas_centre(card, y, PLAIN, "%s%.1f s; your best is %.1f", what, world->age * step,
                      best * step);
}

void paint_star_card(const BoardPainter *painter, const SnakeGame *game)
{
    /* clang-format off */
    static const char won[] = "    ^\n"
                              "___/*\\___\n"
                              "`.*****.'\n"
                              " /**^**\\\n"
                              "/.'   `.\\";
    static const char missed[] = "    .\n"
                                 ". .' '. .\n"
                                 " '.   .'\n"
                                 " .  .  .\n"
                                 ". '   ' .";
    /* clang-format on */
    if (game->interlude < CARD_TICKS)
        return;
    CellBox board = painter->layout.board;
    int width = MAZE_STARS * STAR_COLUMNS + 4;
    Canvas card = panel_at(painter->canvas, max_int(board.x + (board.width - width) / 2, 0),
                           max_int(board.y + (board.height - CARD_HEIGHT) / 2, 0), width,
                           CARD_HEIGHT, GOLD, NULL);
    canvas_centre(&card, 0, GOLD | BOLD, "%s %s!  +%d", snake_maze(game)->name,
                  game->in_lair ? "is beaten" : "cleared", MAZE_POINTS * (game->maze + 1));
    paint_time(&card, 1, game);
    if (painter->world->spoilt)
        canvas_centre(&card, 2, FAINT, "%s: %d",
                      painter->world->terms.mice ? "Slow chases" : "Stale meals",
                      painter->world->spoilt);
    for (int goal = 0; goal < MAZE_STARS; goal++) {
        int age = (game->interlude - CARD_TICKS) / STAR_TICKS - goal, x = goal * STAR_COLUMNS;
        StarGoal star = goal_of(game, goal);
        bool lit = age > 0 && star.met;
        canvas_sprite(&card, x + (STAR_COLUMNS - 9) / 2, 3,
                      lit ? (age == 1 ? CHALK : GOLD) | BOLD : GREY(10), lit ? won : missed);
        canvas_text(&card, x + (STAR_COLUMNS - (int)strlen(star.text)) / 2, 9, lit ? PLAIN : FAINT,
                    star.text);
    }
    if (snake_stars(game) == MAZE_STARS && game->interlude >= CARD_TICKS + MAZE_STARS * STAR_TICKS)
        canvas_centre(&card, 11, LIME | BOLD, "Perfect! You now have %d lives.", game->lives);
    canvas_centre(&card, 12, PLAIN, "Next: %s",
                  maze_at(min_int(game->maze + 1, MAZE_COUNT - 1))->name);
}

void paint_maze_picker(const BoardPainter *painter, const SnakeGame *game)
{
    Canvas strip = bottom_strip(painter, PICKER_MAZES * PICKER_STRIDE);
    for (int i = 0; i < PICKER_MAZES; i++) {
        int maze = game->maze / PICKER_MAZES * PICKER_MAZES + i, x = i * PICKER_STRIDE;
        bool chosen = maze == game->maze, open = snake_level_is_unlocked(&game->progress, maze);
        x = canvas_print(&strip, x, 0,
                         chosen ? LIME | REVERSE | BOLD
                         : open ? BOLD
                                : FAINT,
                         "%c%2d ", chosen ? '>' : ' ', maze + 1);
        if (open || chosen)
            paint_stars(&strip, x, 0, game->progress.marks[maze]);
    }
}
