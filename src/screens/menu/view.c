/* The front page: the games and the player's progress down the side, and the chosen one playing. */
#include <stdio.h>

#include "../parts/logo.h"
#include "../parts/poster.h"
#include "menu.h"

#define SIDE_WIDE 40
#define SIDE_PAPER GREY(2)
#define CAPTION_ROWS 3
#define PICTURED_WIDTH 33 /* of a game's card, with room for its poster */
#define MODE_MAX 8

static const struct {
    const char *title, *about;
    Style colour;
} pages[PAGE_COUNT] = {
    [PAGE_TODAY] = {"Today", "Five short challenges, the same for everyone", TODAY_COLOUR},
    [PAGE_LOBBY] = {"Play together", "Share a game with anyone on this host, or watch", BLUE},
    [PAGE_PROGRESS] = {"Progress", "How far you have got, and what to try next", PLAIN},
    [PAGE_SCORES] = {"Scores", "Every table, with your own place marked", PLAIN},
    [PAGE_SETTINGS] = {"Settings", "Your name, keys, colour and sound", PLAIN},
};

static void draw_right(Canvas *canvas, int y, Style style, const char *text)
{
    canvas_text(canvas, canvas->width - canvas_hint_width(canvas, text) - 1, y, style, text);
}

/* The one that says most: a ladder that has been begun, or else a score, or else any ladder. */
static const Career *career_to_show(const Careers *careers, const Game *game)
{
    const Career *shown = NULL;
    for (int i = 0, most = 0; i < careers->count; i++) {
        const Career *career = &careers->of[i];
        int worth = career->summary.done ? 3 : career->best ? 2 : career->summary.total > 0;
        if (career->game == game && worth > most) {
            most = worth;
            shown = career;
        }
    }
    return shown;
}

static void draw_game(const void *context, int item, Canvas *whole)
{
    const Game *game = games[item];
    const Career *career = career_to_show(&((const Menu *)context)->careers, game);
    bool pictured = whole->height > POSTER_HEIGHT && whole->width >= PICTURED_WIDTH;
    Canvas middle = canvas_view(whole, 0, (whole->height - 2) / 2, whole->width, POSTER_HEIGHT);
    Canvas text = pictured ? poster_beside(&middle, game) : middle;
    canvas_text(&text, 0, 0, game->colour | BOLD, game->title);
    canvas_text(&text, !pictured, 1, DIM, game->about);
    if (!career)
        return;
    const Summary *summary = &career->summary;
    char record[32];
    if (summary->done || !career->best)
        snprintf(record, sizeof record, "%d/%d %s", summary->done, summary->total, summary->unit);
    else
        snprintf(record, sizeof record, "Best %d", career->best);
    draw_right(&text, 0, summary->done || career->best ? PLAIN : DIM, record);
    if (summary->total && pictured)
        meter(&text, 0, 2, text.width - 1, game->colour, (double)summary->done / summary->total);
}

static void draw_page(const void *context, int page, Canvas *row)
{
    const Menu *menu = context;
    canvas_text(row, 0, 0, pages[page].colour | BOLD, pages[page].title);
    char text[32] = "";
    if (page == PAGE_TODAY)
        today_draw_ticks(row, max_int(row->width - 3 * game_count - 1, 5), 0, &menu->today->diary);
    else if (page == PAGE_LOBBY && menu->others)
        snprintf(text, sizeof text, "%d here", menu->others);
    else if (page == PAGE_PROGRESS && menu->today->diary.streak)
        snprintf(text, sizeof text, "streak %d", menu->today->diary.streak);
    draw_right(row, 0, page == PAGE_LOBBY ? GREEN | BOLD : TODAY_COLOUR, text);
}

static void draw_side(const Menu *menu, Canvas *side)
{
    int page = menu->row - game_count;
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SIDE_PAPER), ' ');
    int top = logo_draw(side), spare = side->height - top - CAPTION_ROWS - 2;
    int page_pitch = spare >= 4 * game_count + 2 * PAGE_COUNT ? 2 : 1;
    int pitch = clamp_int((spare - page_pitch * PAGE_COUNT) / game_count, 2, 5);
    Canvas list = canvas_view(side, 0, top, side->width - 1, pitch * game_count);
    list_draw_tall(&list, page < 0 ? menu->row : -1, game_count, pitch, games[menu->game]->colour,
                   draw_game, menu);
    top += list.height + 1;
    for (int i = 0; i < PAGE_COUNT; i++) {
        Canvas row = canvas_view(side, 0, top + i * page_pitch, side->width - 1, 1);
        list_draw_item(&row, i, i == page, pages[i].colour, draw_page, menu);
    }
    Canvas caption = canvas_view(side, 2, max_int(side->height - CAPTION_ROWS, top + PAGE_COUNT),
                                 side->width - 3, CAPTION_ROWS);
    const Match *shown = &menu->preview.match;
    canvas_wrap(&caption, 0, 0, page < 0 ? shown->game->colour : pages[page].colour,
                page < 0 ? shown->mode->about : pages[page].about);
    canvas_fill(side, side->width - 1, 0, 1, side->height, GREY(7), '|');
}

static void draw_bar(const Menu *menu, Canvas *bar)
{
    canvas_fill(bar, 0, 0, bar->width, 1, PAPER(SLATE), ' ');
    const Game *game = menu->request.game;
    int x = 0;
    if (menu->trailer) {
        x = canvas_text(bar, 2, 0, PLAIN, "Now showing ");
        x = canvas_print(bar, x, 0, games[menu->trailer]->colour | REVERSE, " %s ",
                         games[menu->trailer]->title);
    } else if (menu->row < game_count) {
        const char *names[MODE_MAX + 1] = {0};
        for (int i = 0; i < min_int(game_mode_count(game), MODE_MAX); i++)
            names[i] = game->modes[i].name;
        x = tabs_draw(bar, 1, 0, game->colour, names, menu->request.setup.mode);
    } else {
        x = canvas_text(bar, 2, 0, DIM, "ttyarcade " VERSION);
    }
    const char *name = menu->arcade->settings.name;
    int left = max_int(bar->width - canvas_name_width(bar, name) - 12, x + 1);
    if (menu->row < game_count && menu->has_save)
        draw_right(bar, 0, BOLD, "A saved game waits");
    else
        canvas_name(bar, canvas_text(bar, left, 0, DIM, "playing as "), 0, bar->width, PLAIN, name);
}

bool menu_has_preview(const Menu *menu)
{
    return menu->row < game_count || menu->row == game_count + PAGE_LOBBY;
}

void menu_draw(Menu *menu, Canvas *stage)
{
    int left = stage->width >= SIDE_WIDE + FIELD_WIDTH ? SIDE_WIDE : STAGE_WIDTH - PREVIEW_WIDTH;
    Canvas side = canvas_view(stage, 0, 0, left, stage->height - 1);
    Canvas bar = canvas_view(stage, left, 0, stage->width, 1);
    Canvas window = canvas_view(stage, left, 1, stage->width, stage->height - 2);
    Canvas page = canvas_view(&window, 0, 0, window.width - 1, window.height); /* with a margin */
    draw_side(menu, &side);
    draw_bar(menu, &bar);
    if (menu_has_preview(menu))
        match_draw(&menu->preview.match, &window);
    else if (menu->row == game_count + PAGE_TODAY)
        today_draw(&page, menu->today, -1);
    else if (menu->row == game_count + PAGE_PROGRESS)
        progress_draw(&window, &menu->careers, -1);
    else if (menu->row == game_count + PAGE_SCORES)
        scores_draw_leaders(&window, &menu->careers);
    else
        settings_draw(&window, menu->arcade);
    draw_keys(stage, menu->row < game_count
                         ? "{act} play  {up}/{down} game  {left}/{right} mode  {o} options  "
                           "{help} help  {quit} quit"
                         : "{act} open  {up}/{down} choose  {help} help  {quit} quit");
}
