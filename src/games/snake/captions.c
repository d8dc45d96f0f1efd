/* The words on and around the board. Most go on its outer wall, where they hide nothing. */
#include <stdio.h>
#include <string.h>

#include "snake.h"

#define PICKER_STRIDE 3 /* columns to a maze */

/* Two lines, in the half of the canvas that the head is not in. */
static void draw_card(const SnakeGame *game, Canvas *canvas, Style style, const char *title,
                      const char *text)
{
    int head_y = snake_frame(game).top + cell_y(game->timeline.now.snakes[0].head);
    int y = head_y >= canvas->height / 2 ? canvas->height / 4 - 2 : canvas->height * 3 / 4 - 2;
    int width = max_int((int)strlen(title), (int)strlen(text)) + 8;
    canvas_box(canvas, (canvas->width - width) / 2, y, width, 4, style);
    canvas_centre(canvas, y + 1, style | BOLD, "%s", title);
    canvas_centre(canvas, y + 2, PLAIN, "%s", text);
}

static void draw_classic(const SnakeGame *game, Canvas *canvas)
{
    if (game->phase != PHASE_WAITING)
        return;
    Frame frame = snake_frame(game);
    int top = max_int(frame.top - 1, 0);
    int bottom = min_int(frame.top + game->timeline.now.board.height, canvas->height - 1);
    if (*game->name) /* as plain text, since braces in a name are not keys */
        canvas_print(canvas, (canvas->width - (int)strlen(game->name)) / 2 - 1, top, BOLD, " %s ",
                     game->name);
    else
        canvas_centre(canvas, top, PLAIN, "  Eat the fruit, and the sooner the better  ");
    canvas_centre(canvas, bottom, PLAIN, "  Press {act} or steer to begin  ");
}

static void draw_picker(const SnakeGame *game, Canvas *canvas)
{
    int y = canvas->height - 1, x = (canvas->width - MAZE_COUNT * PICKER_STRIDE) / 2;
    canvas_fill(canvas, x - 1, y, MAZE_COUNT * PICKER_STRIDE + 3, 1, PLAIN, ' ');
    for (int maze = 0; maze < MAZE_COUNT; maze++)
        if (maze == game->maze)
            continue;
        else if (snake_maze_is_unlocked(game, maze))
            canvas_print(canvas, x + maze * PICKER_STRIDE + 1, y,
                         game->progress.marks[maze] ? GREEN : PLAIN, "%2d", maze + 1);
        else
            canvas_put(canvas, x + maze * PICKER_STRIDE + 2, y, PLAIN, '.');
    canvas_print(canvas, x + game->maze * PICKER_STRIDE, y, GREEN | REVERSE | BOLD, "[%2d]",
                 game->maze + 1);
}

static void draw_campaign(const SnakeGame *game, Canvas *canvas)
{
    const Maze *maze = maze_at(game->maze);
    if (game->phase != PHASE_WAITING) {
        canvas_centre(canvas, 0, BOLD, "  %d. %s  ", game->maze + 1, maze->name);
        return;
    }
    canvas_centre(canvas, 0, BOLD, "  %d. %s: %s  ", game->maze + 1, maze->name, maze->tip);
    if (game->choosing)
        draw_picker(game, canvas);
    else
        canvas_centre(canvas, canvas->height - 1, PLAIN, "  Press {act} or steer to begin  ");
}

static void draw_duellist(const SnakeGame *game, Canvas *canvas, int who, int x)
{
    const Keymap *keymap = canvas->keymap;
    char name[24];
    if (!snake_has_two_players(game))
        text_copy(name, sizeof name, who ? "Rival" : "You");
    else if (who)
        text_copy(name, sizeof name, "2: arrows");
    else
        snprintf(name, sizeof name, "1: %.1s%.1s%.1s%.1s", keymap->bound[K_UP],
                 keymap->bound[K_LEFT], keymap->bound[K_DOWN], keymap->bound[K_RIGHT]);
    for (char *at = name; (at = strchr(at, '@'));)
        *at = '?';
    Style colour = who ? MAGENTA : GREEN;
    x = canvas_print(canvas, x, 0, colour, "%s %s ", who ? "%%%%" : "[][]", name);
    for (int round = 0; round < ROUNDS_TO_WIN; round++)
        x = canvas_text(canvas, x, 0, colour | BOLD, round < game->wins[who] ? " *" : " .");
}

static void draw_duel(const SnakeGame *game, Canvas *canvas)
{
    const World *world = &game->timeline.now;
    const Maze *arena = &maze_arenas[game->arena];
    int margin = max_int(snake_frame(game).left, 0);
    draw_duellist(game, canvas, 0, margin);
    draw_duellist(game, canvas, 1, canvas->width - margin - (game->rival ? 17 : 21));
    /* Growth that is still to come would make this flicker as the two take turns to catch up. */
    int lead = world->snakes[0].length + world->snakes[0].growth - world->snakes[1].length -
               world->snakes[1].growth;
    if (game->phase == PHASE_WAITING)
        canvas_centre(canvas, canvas->height - 1, PLAIN, "%s: %s", arena->name, arena->tip);
    else if (lead)
        canvas_centre(canvas, 0, lead > 0 ? GREEN : MAGENTA, lead > 0 ? "<< longer" : "longer >>");
}

static void draw_interlude(const SnakeGame *game, Canvas *canvas)
{
    const World *world = &game->timeline.now;
    char title[48], text[48];
    snake_describe_ending(game, title, sizeof title);
    if (game->mode == MODE_DUEL)
        snprintf(text, sizeof text, "Rounds %d-%d", game->wins[0], game->wins[1]);
    else if (world->ending == ENDING_CRASH)
        snprintf(text, sizeof text, "%d %s left", game->lives, game->lives == 1 ? "life" : "lives");
    else
        snprintf(text, sizeof text, "%d to go", MAZE_COUNT - 1 - game->maze);
    draw_card(game, canvas, world->snakes[0].crash ? RED : GREEN, title, text);
}

void snake_draw_captions(const SnakeGame *game, Canvas *canvas)
{
    switch (game->mode) {
    case MODE_CLASSIC: draw_classic(game, canvas); break;
    case MODE_CAMPAIGN: draw_campaign(game, canvas); break;
    case MODE_DUEL: draw_duel(game, canvas); break;
    }
    if (game->phase == PHASE_INTERLUDE)
        draw_interlude(game, canvas);
}
