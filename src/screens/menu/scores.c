/* The score tables: games across, each game's tables down the side, and the chosen one beside them.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../parts/podium.h"
#include "../parts/poster.h"
#include "../parts/preview.h"
#include "../parts/standings.h"
#include "pages.h"

#define LIST_TOP 2
#define TABS_X 10
#define PODIUM_WIDTH_MOST 60
#define LIST_ROWS_LEAST 10 /* above a picture */
#define OPEN_PLACES 10     /* that are shown though nobody has them */

typedef struct {
    int game, chosen;
    TableList tables;
    Top top;
    int list_width, list_rows; /* as last drawn, for clicks */
} Browser;

/* Without the parts that a player need not read: "rules=2+level=8" is "level=8". */
static void describe(const Game *game, const Score *key, Buffer *out)
{
    char table[sizeof key->table];
    text_copy(table, sizeof table, key->table);
    int mode = game_mode(game, key->mode);
    buffer_list(out, key->mode);
    for (char *rest, *part = strtok_r(table, "+", &rest); part; part = strtok_r(NULL, "+", &rest))
        if (!strncmp(part, "today-", strlen("today-")))
            buffer_print(out, ", Today %s", strchr(part, '-') + 1);
        else if (strcmp(part, "standard") != 0 && table_edition(part) == 1)
            buffer_list(out, part);
    if (mode >= 0 && table_edition(key->table) < game->modes[mode].edition &&
        !strstr(key->table, "today-"))
        buffer_list(out, "old rules");
}

static void draw_name(const void *context, int item, Canvas *row)
{
    const Browser *browser = context;
    Buffer name = {0};
    describe(games[browser->game], &browser->tables.keys[item], &name);
    canvas_text(row, 0, 0, item == browser->chosen ? BOLD : PLAIN, name.data);
    free(name.data);
}

static void draw_podium(const Top *top, const Game *game, Canvas *stand)
{
    Medallist three[PODIUM_STEPS];
    int count = min_int(top->count, PODIUM_STEPS);
    for (int i = 0; i < count; i++) {
        three[i] = (Medallist){.ink = game->colour, .own = i == top->own_place, .place = i + 1};
        text_copy(three[i].name, sizeof three[i].name, top->best[i].name);
        snprintf(three[i].score, sizeof three[i].score, "%d", top->best[i].score);
    }
    if (count)
        podium_draw(stand, three, count);
}

static void draw_table(const Browser *browser, Canvas *area)
{
    const Game *game = games[browser->game];
    const Top *top = &browser->top;
    Buffer name = {0};
    describe(game, &top->key, &name);
    Canvas inside = panel_at(area, 0, 0, area->width - 1, area->height, game->colour, name.data);
    free(name.data);
    int y = PODIUM_ROWS, width = min_int(inside.width, PODIUM_WIDTH_MOST);
    Canvas stand = canvas_view(&inside, (inside.width - width) / 2, 0, width, PODIUM_ROWS);
    draw_podium(top, game, &stand);
    Canvas rows = canvas_view(&inside, 0, y, inside.width, inside.height - y - 1);
    standings_draw(&rows, top);
    for (int place = top->count; place < min_int(rows.height, OPEN_PLACES); place++)
        canvas_print(&rows, 1, place, GREY(10), "%3d. unclaimed", place + 1);
    if (top->own_place < 0)
        canvas_centre(&inside, inside.height - 1, DIM, "You have no score here yet.");
    else
        canvas_centre(&inside, inside.height - 1, game->colour, "Your place: %d of %d",
                      top->own_place + 1, top->total);
}

static void draw_empty(Canvas *stage, const Game *game)
{
    int height = LARGE_POSTER_HEIGHT + 2, y = (stage->height - height) / 2 - 1;
    Canvas screen = panel(stage, y, LARGE_POSTER_WIDTH + 8, height, game->colour, game->title);
    poster_draw(&screen, game);
    canvas_centre(stage, y + height + 1, PLAIN, "No scores yet. Finish a game of %s to set one.",
                  game->title);
}

void scores_draw_leaders(Canvas *canvas, const Careers *careers)
{
    int pitch = clamp_int((canvas->height - 3) / careers->count, 1, 3);
    int height = pitch * (careers->count - 1) + 5;
    Canvas inside = panel(canvas, (canvas->height - height) / 2, min_int(canvas->width - 2, 64),
                          height, YELLOW, "High scores");
    for (int i = 0; i < careers->count; i++) {
        const Career *career = &careers->of[i];
        int y = 1 + i * pitch;
        canvas_fill(&inside, 19, y, inside.width, 1, GREY(7), '.');
        canvas_text(&inside, 0, y, career->game->colour | BOLD, career->game->title);
        canvas_text(&inside, 9, y, PLAIN, career->game->modes[career->mode].name);
        if (!career->best.leader.score) {
            canvas_text(&inside, inside.width - 10, y, DIM, " unclaimed");
            continue;
        }
        char points[16];
        int digits = snprintf(points, sizeof points, " %d", career->best.leader.score);
        int x = canvas_name(&inside, 19, y, NAME_LENGTH, BOLD, career->best.leader.name);
        canvas_put(&inside, x, y, PLAIN, ' ');
        canvas_text(&inside, inside.width - digits, y, YELLOW | BOLD, points);
    }
}

/* The list, over a still of the chosen table's mode if there is room for both. */
static void draw_tables(Browser *browser, Canvas *side)
{
    const Game *game = games[browser->game];
    int mode = game_mode(game, browser->top.key.mode), rows = side->height;
    if (mode >= 0 && side->width >= PREVIEW_WIDTH && rows >= FIELD_HEIGHT + LIST_ROWS_LEAST) {
        rows -= FIELD_HEIGHT;
        Canvas window = canvas_view(side, 0, rows, side->width, FIELD_HEIGHT);
        preview_draw_still(&window, game, mode);
    }
    Canvas list = canvas_view(side, 0, 0, side->width, rows);
    browser->list_width = list.width;
    browser->list_rows = list.height;
    list_draw(&list, browser->chosen, browser->tables.count, game->colour, draw_name, browser);
}

static void draw(Arcade *arcade, Browser *browser)
{
    const Game *game = games[browser->game];
    const char *titles[GAME_MAX + 1] = {0};
    for (int i = 0; i < game_count; i++)
        titles[i] = games[i]->title;
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_plate(stage, PLAIN, "Scores");
    tabs_draw(stage, TABS_X, 0, game->colour, titles, browser->game);

    int left = clamp_int(stage->width * 7 / 20, 29, PREVIEW_WIDTH + 2),
        rows = stage->height - LIST_TOP;
    Canvas list = canvas_view(stage, 1, LIST_TOP, left - 2, rows - 1);
    Canvas area = canvas_view(stage, left, LIST_TOP - 1, stage->width, rows);
    if (browser->tables.count) {
        draw_tables(browser, &list);
        draw_table(browser, &area);
    } else {
        draw_empty(stage, game);
    }
    draw_keys(stage, "{left}/{right} game  {up}/{down} table  {escape} back");
}

static void choose_table(Arcade *arcade, Browser *browser, int chosen)
{
    browser->chosen = chosen;
    Score key = browser->tables.keys[chosen];
    text_copy(key.name, sizeof key.name, arcade->settings.name);
    Error told_already;
    ranking_top(&browser->top, &arcade->places, games[browser->game], &key, &told_already);
}

static void choose_game(Arcade *arcade, Browser *browser, int game)
{
    browser->game = game;
    Error warning;
    if (!ranking_tables(&browser->tables, &arcade->places, games[game], &warning))
        arcade_notify(arcade, &warning);
    int first = 0; /* of the game's first mode */
    for (int i = browser->tables.count - 1; i >= 0; i--)
        if (game_mode(games[game], browser->tables.keys[i].mode) == 0)
            first = i;
    choose_table(arcade, browser, first);
}

static void on_click(Arcade *arcade, Browser *browser, int x, int y)
{
    int table =
        list_item_at(browser->chosen, browser->tables.count, browser->list_rows, y - LIST_TOP);
    if (table >= 0 && x <= browser->list_width)
        choose_table(arcade, browser, table);
    for (int game = 0, left = TABS_X; y == 0 && game < game_count; game++) {
        int right = left + (int)strlen(games[game]->title) + 2;
        if (x >= left && x < right)
            choose_game(arcade, browser, game);
        left = right;
    }
}

void scores_screen(Arcade *arcade, int game)
{
    Browser *browser = allocate(sizeof *browser);
    choose_game(arcade, browser, game);
    for (Input input = {0}; input.key != K_ESCAPE && input.key != K_QUIT;) {
        draw(arcade, browser);
        input = arcade_ask_with_mouse(arcade);
        int chosen = list_move(browser->chosen, browser->tables.count, &input);
        if (input.kind == INPUT_CLICK)
            on_click(arcade, browser, input.x, input.y);
        else if (key_rightward(input.key))
            choose_game(arcade, browser,
                        (browser->game + game_count + key_rightward(input.key)) % game_count);
        else if (chosen != browser->chosen)
            choose_table(arcade, browser, chosen);
    }
    free(browser);
}
