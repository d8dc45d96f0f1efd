#include "captions.h"

#include <stdio.h>
#include <string.h>

#include "ttyarcade/widgets.h"

#define PICKER_STRIDE 3  /* columns to a maze */
#define DUELLIST_NAME 12 /* columns */
#define LESSON_FRUITS 6  /* eaten, after which stale fruit and the bonus go unlabelled */
#define BEGIN "Press {act} or steer to begin"

static const char *duellist_name(const View *view, const SnakeGame *game, int who)
{
    if (snake_shares_keyboard(game))
        return who ? "2: arrows" : "1: letters";
    if (game->shared && *view->names[who])
        return view->names[who];
    return who == snake_of_seat(game, view->seat) ? "You" : "Rival";
}

SnakeSkin game_skin(const View *view, const SnakeGame *game, int who)
{
    return who == snake_of_seat(game, view->seat) ? own_skin
                                                  : rival_skin(1, duellist_name(view, game, who));
}

/* Two lines, in the half of the board that the head is not in. */
static void paint_card(const BoardPainter *painter, Style style, const char *title,
                       const char *text)
{
    const SnakeWorld *world = painter->world;
    CellBox board = painter->layout.board;
    int head = world->snakes[world->snakes[1].crash && !world->snakes[0].crash].head;
    int quarter = cell_y(head) >= world->board.height / 2 ? 1 : 3;
    int width = max_int((int)strlen(title), (int)strlen(text)) + 10;
    Canvas card =
        panel_at(painter->canvas, max_int(board.x + (board.width - width) / 2, 0),
                 max_int(board.y + quarter * board.height / 4 - 2, 0), width, 4, style, NULL);
    canvas_centre(&card, 0, style | BOLD, "%s", title);
    canvas_centre(&card, 1, PLAIN, "%s", text);
}

static void paint_interlude(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    int own = snake_of_seat(game, view->seat);
    char title[48], text[48];
    snake_describe_ending(game, view->seat, title, sizeof title);
    if (game->mode == MODE_DUEL)
        snprintf(text, sizeof text, "Rounds %d-%d", game->wins[own], game->wins[!own]);
    else if (painter->world->ending == ENDING_CRASH)
        snprintf(text, sizeof text, "%d %s left", game->lives, game->lives == 1 ? "life" : "lives");
    else
        snprintf(text, sizeof text, "+%d   Next: %s", MAZE_POINTS * (game->maze + 1),
                 maze_at(min_int(game->maze + 1, MAZE_COUNT - 1))->name);
    paint_card(painter, painter->world->snakes[own].crash ? ALARM : GOLD, title, text);
}

/* Filling the board is far off, so there is always a nearer goal. A new rank shines until the next
 * fruit. */
static void caption_rank(const BoardPainter *painter)
{
    static const struct {
        int length;
        const char *name;
    } ranks[] = {{0, "Hatchling"},     {10, "Grass snake"},   {20, "Adder"},   {35, "Rattlesnake"},
                 {55, "Cobra"},        {80, "Boa"},           {120, "Python"}, {180, "Anaconda"},
                 {300, "Sea serpent"}, {500, "World serpent"}};
    int length = painter->world->snakes[0].length, rank = 0;
    while (rank + 1 < COUNT(ranks) && length >= ranks[rank + 1].length)
        rank++;
    if (length == ranks[rank].length || rank + 1 == COUNT(ranks))
        paint_caption(painter, true, GOLD | BOLD, "* * *  %s!  * * *", ranks[rank].name);
    else
        paint_caption(painter, true, PLAIN, "%s: grow to %d for %s", ranks[rank].name,
                      ranks[rank + 1].length, ranks[rank + 1].name);
}

static void caption_classic(const BoardPainter *painter, const SnakeGame *game)
{
    if (game->phase != PHASE_WAITING && !game->from_file) /* a level's top row may have gaps */
        caption_rank(painter);
    if (game->phase != PHASE_WAITING)
        return;
    CellBox board = painter->layout.board;
    char name[LEVEL_NAME_SIZE + 2];
    int length = snprintf(name, sizeof name, " %s ", game->name);
    if (*game->name) /* not as a caption, since braces in a name are not keys */
        paint_name(painter->canvas,
                   max_int(board.x, 0) +
                       (min_int(board.width, painter->canvas->width) - length) / 2,
                   caption_row(painter, true), length, BOLD | PAPER(NIGHT), name);
    else
        paint_caption(painter, true, PLAIN, "Eat fruit while it is fresh: up to x5");
    paint_caption(painter, false, PLAIN, BEGIN);
}

static void paint_picker(const BoardPainter *painter, const SnakeGame *game)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    int y = caption_row(painter, false),
        x = board.x + (board.width - MAZE_COUNT * PICKER_STRIDE) / 2;
    canvas_fill(canvas, x - 1, y, MAZE_COUNT * PICKER_STRIDE + 3, 1, PAPER(NIGHT), ' ');
    for (int maze = 0; maze < MAZE_COUNT; maze++)
        if (snake_maze_is_unlocked(&game->progress, maze))
            canvas_print(canvas, x + maze * PICKER_STRIDE + 1, y,
                         game->progress.marks[maze] ? LIME : PLAIN, "%2d", maze + 1);
        else
            canvas_put(canvas, x + maze * PICKER_STRIDE + 2, y, FAINT, '.');
    canvas_print(canvas, x + game->maze * PICKER_STRIDE, y, LIME | REVERSE | BOLD, "[%2d]",
                 game->maze + 1);
}

static void caption_campaign(const BoardPainter *painter, const SnakeGame *game)
{
    const Maze *maze = maze_at(game->maze);
    int left = painter->world->terms.quota - painter->world->eaten;
    if (game->phase == PHASE_WAITING) {
        paint_caption(painter, true, BOLD, "%d. %s: %s", game->maze + 1, maze->name, maze->tip);
        if (game->choosing && (game->maze || game->progress.marks[0]))
            paint_picker(painter, game);
        else
            paint_caption(painter, false, PLAIN, BEGIN);
        return;
    }
    paint_caption(painter, true, PLAIN, "%d. %s", game->maze + 1, maze->name);
    if (left <= 0 && game->phase == PHASE_RUNNING)
        paint_caption(painter, false, GOLD | BOLD, "The exit is open: GO!");
}

static void paint_duellist(const BoardPainter *painter, const View *view, const SnakeGame *game,
                           int who)
{
    Canvas *canvas = painter->canvas;
    CellBox board = painter->layout.board;
    const char *name = duellist_name(view, game, who);
    char tally[32];
    int length = snprintf(tally, sizeof tally, " won %d/%d ", game->wins[who], ROUNDS_TO_WIN);
    int width = min_int(canvas_name_width(canvas, name), DUELLIST_NAME) + length + 1;
    int x = who ? board.x + board.width - width : board.x, y = caption_row(painter, true);
    Style style = SOOT | PAPER(game_skin(view, game, who).body);
    canvas_fill(canvas, x, y, width, 1, style, ' ');
    x = paint_name(canvas, x + 1, y, DUELLIST_NAME, style, name);
    canvas_text(canvas, x, y, style, tally);
}

static void caption_duel(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    const Snake *snakes = painter->world->snakes;
    const Maze *court = &duel_courts[game->court];
    /* Without growth that is still to come, this would flicker as the two take turns to catch up.
     */
    int lead = snakes[0].length + snakes[0].growth - snakes[1].length - snakes[1].growth;
    if (game->phase == PHASE_WAITING) {
        paint_caption(painter, false, PLAIN, "%s: %s", court->name, court->tip);
        if (game->countdown)
            paint_caption(painter, true, GOLD | BOLD, "Ready in %d",
                          (game->countdown - 1) / TICK_RATE + 1);
        else
            paint_caption(painter, true, PLAIN, "Press {act} to begin");
        if (!snake_shares_keyboard(game))
            paint_label(painter, snakes[snake_of_seat(game, view->seat)].head, LIME | BOLD, "YOU");
    } else if (lead) {
        paint_caption(painter, true, game_skin(view, game, lead < 0).body,
                      lead > 0 ? "<< longer: wins head-on" : "longer: wins head-on >>");
    }
    for (int who = 0; who < DUELLISTS; who++)
        paint_duellist(painter, view, game, who);
}

void label_fixtures(const BoardPainter *painter)
{
    const SnakeBoard *board = &painter->world->board;
    for (int pair = 0; pair < PORTAL_PAIRS; pair++) {
        char text[16];
        snprintf(text, sizeof text, "portal %c", 'A' + pair);
        for (int end = 0; end < 2; end++)
            if (board->tiles[board->portals[pair][end]] == TILE_PORTAL + pair)
                paint_label(painter, board->portals[pair][end], CHALK, text);
    }
    if (board->exit != NO_CELL)
        paint_label(painter, board->exit, GOLD, "exit");
}

static void label_food(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    if (world->bonus_steps)
        paint_label(painter, world->bonus, GOLD, "bonus");
    for (int i = 0; i < world->fruit_count; i++)
        if (!world->fruits[i].fresh) {
            paint_label(painter, world->fruits[i].cell, CHALK, "stale: x1");
            return;
        }
}

void paint_captions(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    if (game->mode == MODE_CLASSIC)
        caption_classic(painter, game);
    else if (game->mode == MODE_CAMPAIGN)
        caption_campaign(painter, game);
    else
        caption_duel(painter, view, game);
    if (game->phase == PHASE_INTERLUDE)
        paint_interlude(painter, view, game);
    else if (game->phase == PHASE_WAITING)
        label_fixtures(painter);
    else if (game->phase == PHASE_RUNNING && !game->shared && painter->world->eaten < LESSON_FRUITS)
        label_food(painter);
}
