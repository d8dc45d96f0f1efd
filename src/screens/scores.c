/* The score tables in the menu: games across, and each game's tables down the side. */
#include <stdlib.h>

#include "form.h"
#include "pages.h"
#include "ttyarcade/ranking.h"

#define LIST_ROWS 17
#define TABLE_X 34

static bool starts_table(const Ranking *all, int at)
{
    return at == 0 || !ranking_same_table(&all->scores[at - 1], &all->scores[at]);
}

static void draw_table(Canvas *stage, const Ranking *all, int first)
{
    const Score *scores = all->scores + first;
    canvas_print(stage, TABLE_X + 1, 4, BOLD, "%s, %s", scores->mode, scores->table);
    for (int i = 0;
         i < TOP_COUNT && first + i < all->count && (!i || !starts_table(all, first + i)); i++)
        score_draw(stage, TABLE_X, 6 + i, i ? PLAIN : BOLD, i, &scores[i]);
}

/* Returns how many tables there are. */
static int draw(Arcade *arcade, int game, const Ranking *all, int chosen)
{
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_plate(stage, PLAIN, "Scores");
    for (int i = 0, x = 2; games[i]; i++)
        x = 1 + canvas_print(stage, x, 2, games[i]->colour | (i == game ? REVERSE : 0),
                             i == game ? "[%s]" : " %s ", games[i]->title);
    Canvas list = canvas_view(stage, 2, 4, TABLE_X - 4, LIST_ROWS);
    int tables = 0, scroll = max_int(chosen - LIST_ROWS + 1, 0);
    for (int i = 0; i < all->count; i++) {
        if (!starts_table(all, i))
            continue;
        canvas_print(&list, 0, tables - scroll, tables == chosen ? BOLD : PLAIN, "%c %s, %s",
                     tables == chosen ? '>' : ' ', all->scores[i].mode, all->scores[i].table);
        if (tables++ == chosen)
            draw_table(stage, all, i);
    }
    if (!tables)
        canvas_centre(stage, 11, PLAIN, "No scores yet. Finish a game of %s to set one.",
                      games[game]->title);
    draw_keys(stage, "{left}/{right} game  {up}/{down} table  {escape} back");
    return tables;
}

/* Shows one game's tables, and returns the key that left them. */
static int browse(Arcade *arcade, int game)
{
    Ranking all;
    Error warning;
    if (!ranking_all(&all, &arcade->places, games[game], &warning))
        arcade_notify(arcade, &warning);
    int key = 0;
    for (int chosen = 0; !key_rightward(key) && key != K_ESCAPE && key != K_QUIT;) {
        int tables = draw(arcade, game, &all, chosen);
        key = arcade_ask(arcade, false).key;
        chosen = form_move(chosen, max_int(tables, 1), key);
    }
    free(all.scores);
    return key;
}

void scores_screen(Arcade *arcade, int game)
{
    for (int step; (step = key_rightward(browse(arcade, game)));)
        game = (game + game_count + step) % game_count;
}
