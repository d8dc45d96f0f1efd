/* The front page: the games and the player's progress down the side, and the chosen one playing. */
#include <stdio.h>
#include <string.h>

#include "../parts/logo.h"
#include "../parts/poster.h"
#include "menu.h"
#include "rank.h"

#define SIDE_WIDE 40
#define SIDE_PAPER GREY(2)
#define PICTURED_WIDTH 33 /* of a game's card, with room for its poster */
#define ABOUT_ROWS 2      /* that the chosen game's card opens by; a third fills the gap under it */

static const struct {
    const char *title, *about;
    Style colour;
} pages[PAGE_COUNT] = {
    [PAGE_TODAY] = {"Today", "Five short challenges, new every day", TODAY_COLOUR},
    [PAGE_LOBBY] = {"Play together", "Share a game with anyone here, or watch", BLUE},
    [PAGE_PROGRESS] = {"Progress", "How far you have got, and what is next", PLAIN},
    [PAGE_SCORES] = {"Scores", "Every table, with your own place marked", PLAIN},
    [PAGE_SETTINGS] = {"Settings", "Your name, keys, colour and sound", PLAIN},
};

/* The one that says most: a ladder that has been begun, or else a score, or else any ladder. */
static const Career *career_to_show(const Careers *careers, const Game *game)
{
    const Career *shown = NULL;
    for (int i = 0, most = 0; i < careers->count; i++) {
        const Career *career = &careers->of[i];
        int worth = career->summary.done ? 3 : career->best.own ? 2 : career->summary.total > 0;
        if (career->game == game && worth > most) {
            most = worth;
            shown = career;
        }
    }
    return shown;
}

/* At the right of a card's first row, from column x on, in as many words as fit. */
static void draw_record(const Career *career, Canvas *card, int x)
{
    const Summary *summary = &career->summary;
    char full[40], brief[32];
    if (summary->done) {
        snprintf(full, sizeof full, "%d/%d %s", summary->done, summary->total, summary->unit);
        snprintf(brief, sizeof brief, "%d/%d", summary->done, summary->total);
    } else if (career->best.own) {
        snprintf(full, sizeof full, "Best %d", career->best.own);
        snprintf(brief, sizeof brief, "%d", career->best.own);
    } else {
        return;
    }
    Canvas corner = canvas_view(card, x + 1, 0, card->width - x - 2, 1);
    if (!draw_if_room(&corner, DIM, full))
        draw_if_room(&corner, DIM, brief);
}

static void draw_game(const void *context, int item, Canvas *whole)
{
    const Menu *menu = context;
    const Game *game = games[item];
    const Career *career = career_to_show(&menu->careers, game);
    bool pictured = whole->height > POSTER_HEIGHT && whole->width >= PICTURED_WIDTH;
    int rows = whole->height > LARGE_POSTER_HEIGHT ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT;
    Canvas card = canvas_view(whole, 0, (whole->height - rows) / 2, whole->width, rows);
    Canvas text = *whole;
    if (pictured) {
        Canvas rest = poster_beside(&card, game);
        text = canvas_view(&rest, 0, (rows - POSTER_HEIGHT) / 2, rest.width, rows);
    }
    int x = pictured ? 0 : poster_draw_icon(&text, game) + 1;
    x = canvas_text(&text, x, 0, game->colour | BOLD, game->title);
    if (career)
        draw_record(career, &text, x);
    if (item == menu->row) {
        Canvas about = canvas_view(&text, 0, 1, text.width - pictured, text.height);
        canvas_wrap(&about, 0, 0, PLAIN, request_mode(&menu->request)->about);
    } else if (pictured) {
        canvas_text(&text, 0, 1, DIM, game->about);
        if (career && career->summary.done)
            meter(&text, 0, 2, text.width - 1, game->colour,
                  (double)career->summary.done / career->summary.total);
    }
}

static void draw_page(const void *context, int page, Canvas *row)
{
    const Menu *menu = context;
    const Diary *diary = &menu->careers.diary;
    ArcadeRank rank = rank_of(&menu->careers);
    int left = game_count - diary_done(diary);
    canvas_text(row, 0, 0, pages[page].colour | (pages[page].colour ? BOLD : 0), pages[page].title);
    char text[32] = "";
    if (page == PAGE_TODAY && left)
        snprintf(text, sizeof text, left < game_count ? "%d to go" : "%d new", left);
    else if (page == PAGE_TODAY)
        snprintf(text, sizeof text, "streak %d", diary->streak);
    else if (page == PAGE_LOBBY && menu->others)
        snprintf(text, sizeof text, "%d here", menu->others);
    else if (page == PAGE_PROGRESS && rank.prizes)
        text_copy(text, sizeof text, rank.title);
    draw_right(row, 0, page == PAGE_PROGRESS ? rank.colour : pages[page].colour | BOLD, text);
}

/* For each game, in a list of at most that size. */
static int card_rows(int width, int height)
{
    bool large = width >= LOGO_WIDTH && height / game_count >= LARGE_POSTER_HEIGHT + 2;
    return min_int(height / game_count, (large ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT) + 2);
}

static void mark_row(Menu *menu, int row, int top, int lines)
{
    for (int y = top; y < min_int(top + lines, COUNT(menu->row_at)); y++)
        menu->row_at[y] = row;
}

/* Where there is no room for posters, each game has a row, and the chosen one opens out. */
static void draw_games(Menu *menu, Canvas *list, int top)
{
    int pitch = card_rows(list->width, list->height);
    bool pictured = pitch > POSTER_HEIGHT && list->width >= PICTURED_WIDTH + 2;
    int gap = pictured ? 0 : clamp_int((list->height - ABOUT_ROWS) / game_count - 1, 0, 2);
    Canvas nowhere = canvas_view(list, 0, 0, list->width - 2, 0);
    int opened = canvas_wrap(&nowhere, 0, 1, PLAIN, request_mode(&menu->request)->about);
    for (int i = 0, y = 0; i < game_count; i++) {
        int rows = pictured ? pitch : i == menu->row ? max_int(opened, 1 + ABOUT_ROWS) : 1;
        Canvas card = canvas_view(list, 0, y, list->width, rows);
        list_draw_item(&card, i, i == menu->row, games[i]->colour, draw_game, menu);
        mark_row(menu, i, top + y, card.height);
        y += (pictured ? rows : min_int(rows, 1 + ABOUT_ROWS)) + gap;
    }
}

static void draw_side(Menu *menu, Canvas *stage, int width)
{
    Canvas side = canvas_view(stage, 0, 0, width - 1, stage->height - 1);
    canvas_fill(stage, 0, 0, width, side.height, GREY(6) | PAPER(SIDE_PAPER), '|');
    canvas_fill(&side, 0, 0, side.width, side.height, PLAIN, ' ');
    int top = logo_draw(&side) + (stage->height > STAGE_HEIGHT), spare = side.height - top;
    int pitch = spare >= (POSTER_HEIGHT + 1) * game_count + 2 * PAGE_COUNT + 1 ? 2 : 1;
    int rows = spare - pitch * PAGE_COUNT;
    rows = min_int(rows, card_rows(side.width, rows) * game_count + 2);
    Canvas list = canvas_view(&side, 0, top, side.width, rows);
    menu->side_width = width;
    mark_row(menu, -1, 0, side.height);
    draw_games(menu, &list, top);
    for (int i = 0; i < PAGE_COUNT; i++) {
        Canvas row = canvas_view(&side, 0, top + rows + i * pitch, side.width, 1);
        list_draw_item(&row, i, game_count + i == menu->row, pages[i].colour, draw_page, menu);
        mark_row(menu, game_count + i, top + rows + i * pitch, 1);
    }
}

static void draw_bar(const Menu *menu, Canvas *bar)
{
    canvas_fill(bar, 0, 0, bar->width, 1, PAPER(SLATE), ' ');
    const Game *game = menu->request.game;
    int x = 0;
    if (menu->row < game_count) {
        const char *names[MODE_MAX + 1] = {0};
        for (int i = 0; i < game_mode_count(game); i++)
            names[i] = game->modes[i].name;
        x = tabs_draw(bar, 1, 0, game->colour, names, menu->request.setup.mode);
    } else {
        x = canvas_text(bar, 1, 0, PLAIN, pages[menu->row - game_count].about);
    }
    const char *name = menu->arcade->settings.name;
    int left = bar->width - canvas_name_width(bar, name) - 12;
    if (menu->row < game_count && menu->has_save)
        draw_right(bar, 0, BOLD, "A saved game waits");
    else if (left > x)
        canvas_name(bar, canvas_text(bar, left, 0, DIM, "playing as "), 0, bar->width, PLAIN, name);
}

static void draw_invitation(const Listing *room, Canvas *line)
{
    Style style = RGB(5, 5, 5) | PAPER(RGB(0, 1, 3));
    const char *keys = " {i} join in";
    canvas_fill(line, 0, 0, line->width, 1, style, ' ');
    Canvas news = canvas_view(line, 1, 0, line->width - canvas_hint_width(line, keys) - 2, 1);
    int x = canvas_name(&news, 0, 0, NAME_LENGTH, style | BOLD, room->players[0]);
    canvas_print(&news, x, 0, style, " %s %s %s",
                 room->phase == ROOM_GATHERING ? "waits to play" : "is playing", room->game->title,
                 room->game->modes[room->mode].name);
    draw_right(line, 0, style, keys);
}

int menu_mode_at(const Menu *menu, int x)
{
    const Mode *modes = menu->request.game->modes;
    int end = menu->side_width + 1;
    for (int i = 0; menu->row < game_count && modes[i].name; i++) {
        end += (int)strlen(modes[i].name) + 2;
        if (x < end)
            return i;
    }
    return -1;
}

bool menu_has_preview(const Menu *menu)
{
    return menu->row < game_count || menu->row == game_count + PAGE_LOBBY;
}

void menu_draw(Menu *menu, Canvas *stage)
{
    int spare = stage->width - FIELD_WIDTH;
    int left = spare > LOGO_WIDTH + 10 ? LOGO_WIDTH + 1
               : spare >= SIDE_WIDE    ? SIDE_WIDE
                                       : STAGE_WIDTH - PREVIEW_WIDTH;
    Canvas bar = canvas_view(stage, left, 0, stage->width, 1);
    Canvas window = canvas_view(stage, left, 1, stage->width, stage->height - 2);
    Canvas page = canvas_view(&window, 0, 0, window.width - 1, window.height); /* with a margin */
    draw_side(menu, stage, left);
    draw_bar(menu, &bar);
    if (menu_has_preview(menu))
        match_draw(&menu->preview.match, &window);
    else if (menu->row == game_count + PAGE_TODAY)
        today_draw(&page, menu->today, -1);
    else if (menu->row == game_count + PAGE_PROGRESS)
        progress_draw(&window, &menu->careers, -1, NULL);
    else if (menu->row == game_count + PAGE_SCORES)
        scores_draw_leaders(&window, &menu->careers);
    else
        settings_draw(&window, menu->arcade);
    Canvas foot = canvas_view(&window, 0, window.height - 1, window.width, 1);
    if (menu->inviting.game)
        draw_invitation(&menu->inviting, &foot);
    char keys[128] = "{act} open  {up}/{down} choose  {help} help  {quit} quit";
    if (menu->row < game_count)
        snprintf(keys, sizeof keys,
                 "{act} play  {up}/{down} game  {left}/{right} mode  %s{r} room  {help} help  "
                 "{quit} quit",
                 mode_option_count(request_mode(&menu->request)) ? "{o} options  " : "");
    draw_keys(stage, keys);
}
