#include "sidebar.h"

#include "beasts.h"
#include "body.h"
#include "captions.h"
#include "rungs.h"
#include "stars.h"
#include "ttyarcade/widgets.h"

#define GAUGE_ROWS 3

/* Returns the row for the next one. */
static int gauge(Canvas *side, int y, Style style, const char *name, int value, int most)
{
    int x = paint_name(side, 0, y, side->width - 5, FAINT, name);
    canvas_print(side, x + 1, y, BOLD, "%d/%d", value, most);
    meter(side, 0, y + 1, side->width - 1, style, (double)value / max_int(most, 1));
    return y + GAUGE_ROWS;
}

static int floor_cells(const SnakeBoard *board)
{
    int count = 0;
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            count += board->tiles[cell_at(x, y)] == TILE_FLOOR;
    return count;
}

/* As many mazes as fit, around the one in play. */
static void paint_route(Canvas *side, int y, const SnakeGame *game)
{
    int rows = min_int(side->height - y, MAZE_COUNT);
    int first = clamp_int(game->maze - rows / 2, 0, MAZE_COUNT - max_int(rows, 0));
    for (int maze = first; maze < first + rows; maze++, y++) {
        bool known = maze == game->maze || snake_level_is_unlocked(&game->progress, maze);
        Style style = maze == game->maze ? CHALK | BOLD : known ? PLAIN : FAINT;
        int x = canvas_print(side, 0, y, style, "%c%2d ", maze == game->maze ? '>' : ' ', maze + 1);
        if (known)
            canvas_text(side, paint_stars(side, x, y, game->progress.marks[maze]) + 1, y, style,
                        maze_at(maze)->name);
    }
}

static int paint_next_boss(Canvas *side, int y, const SnakeGame *game)
{
    int maze = game->maze;
    while (!snake_boss_after(maze))
        maze++;
    BossKind kind = snake_boss_after(maze);
    if (game->in_lair)
        canvas_text(side, 0, y, ALARM | BOLD, lairs[kind].maze.name);
    else
        canvas_print(side, 0, y, FAINT, "After maze %d...", maze + 1);
    return paint_boss_poster(side, y + 1, kind, game->in_lair || game->progress.marks[maze]) + 1;
}

/* The skins worn so far, and the lengths that the rest take. */
static void paint_ranks(Canvas *side, int y, int length)
{
    for (const SnakeRank *rank = snake_ranks; rank < snake_ranks + RANKS; rank++, y++)
        if (length >= rank->length)
            canvas_text(side, paint_swatch(side, 0, y, 9, &rank->skin) + 1, y, PLAIN, rank->name);
        else
            canvas_print(side, 0, y, FAINT, "    ?     at length %d", rank->length);
}

static void paint_duel(Canvas *side, const View *view, const SnakeGame *game)
{
    const Snake *snakes = game->timeline.now.snakes;
    int y = 0, most = max_int(snakes[0].length, snakes[1].length);
    canvas_text(side, 0, y++, BOLD, "Length");
    for (int who = 0; who < DUELLISTS; who++, y += GAUGE_ROWS) {
        SnakeSkin skin = game_skin(view, game, who);
        int x = paint_name(side, 0, y, side->width - 5, FAINT, duellist_name(view, game, who));
        canvas_print(side, x + 1, y, BOLD, "%d", snakes[who].length);
        paint_swatch(side, 0, y + 1,
                     max_int((side->width - 1) * snakes[who].length / most, SWATCH_MIN), &skin);
    }
    if (!game->rival)
        return;
    canvas_text(side, 0, y, BOLD, duel_manners[game->rival].name);
    y = canvas_wrap(side, 0, y + 1, FAINT, duel_manners[game->rival].habit);
    paint_rungs(side, 0, y + 1, RUNGS, game);
}

void paint_gauges(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    const SnakeWorld *world = painter->world;
    Canvas side = paint_sidebar(painter);
    int y = 0;
    if (game->mode == MODE_DUEL) {
        paint_duel(&side, view, game);
        return;
    }
    if (game->mode == MODE_CLASSIC) {
        y = gauge(&side, y, LIME, "Filled", world->snakes[0].length, floor_cells(&world->board));
        paint_ranks(&side, y, world->snakes[0].length);
        return;
    }
    if (game->in_lair)
        y = gauge(&side, y, ALARM, "Boss", world->boss.health, lairs[world->boss.kind].health);
    else
        y = gauge(&side, y, LIME, "Eaten", min_int(world->eaten, world->terms.quota),
                  world->terms.quota);
    paint_route(&side, paint_next_boss(&side, y, game), game);
}
