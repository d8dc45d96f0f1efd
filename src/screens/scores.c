/* The score tables in the menu: games across, and each game's tables down the side. */
#include <stdlib.h>

#include "form.h"
#include "pages.h"
#include "ttyarcade/ranking.h"

#define LIST_ROWS 17
#define TABLE_X 34

static void draw_table(Canvas *stage, const Top *top)
{
    canvas_print(stage, TABLE_X + 1, 4, BOLD, "%s, %s", top->key.mode, top->key.table);
    for (int i = 0; i < min_int(top->count, LIST_ROWS - 2); i++)
        score_draw(stage, TABLE_X, 6 + i, i ? PLAIN : BOLD, i, &top->best[i]);
}

static void draw(Arcade *arcade, int game, const TableList *tables, int chosen)
{
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_plate(stage, PLAIN, "Scores");
    for (int i = 0, x = 2; games[i]; i++)
        x = 1 + canvas_print(stage, x, 2, games[i]->colour | (i == game ? REVERSE : 0),
                             i == game ? "[%s]" : " %s ", games[i]->title);
    Canvas list = canvas_view(stage, 2, 4, TABLE_X - 4, LIST_ROWS);
    int scroll = max_int(chosen - LIST_ROWS + 1, 0);
    for (int i = 0; i < tables->count; i++)
        canvas_print(&list, 0, i - scroll, i == chosen ? BOLD : PLAIN, "%c %s, %s",
                     i == chosen ? '>' : ' ', tables->keys[i].mode, tables->keys[i].table);
    Top top;
    Error ignored;
    if (tables->count) {
        ranking_top(&top, &arcade->places, games[game], &tables->keys[chosen], &ignored);
        draw_table(stage, &top);
    } else
        canvas_centre(stage, 11, PLAIN, "No scores yet. Finish a game of %s to set one.",
                      games[game]->title);
    draw_keys(stage, "{left}/{right} game  {up}/{down} table  {escape} back");
}

/* Shows one game's tables, and returns the key that left them. */
static int browse(Arcade *arcade, int game)
{
    TableList *tables = allocate(sizeof *tables);
    Error warning;
    if (!ranking_tables(tables, &arcade->places, games[game], &warning))
        arcade_notify(arcade, &warning);
    int key = 0;
    for (int chosen = 0; !key_rightward(key) && key != K_ESCAPE && key != K_QUIT;) {
        draw(arcade, game, tables, chosen);
        key = arcade_ask(arcade, false).key;
        chosen = form_move(chosen, max_int(tables->count, 1), key);
    }
    free(tables);
    return key;
}

void scores_screen(Arcade *arcade, int game)
{
    for (int step; (step = key_rightward(browse(arcade, game)));)
        game = (game + game_count + step) % game_count;
}
