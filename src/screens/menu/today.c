/* Today: the five challenges, the streak, and the day's standings. */
#include <stdio.h>
#include <stdlib.h>

#include "../parts/preview.h"
#include "../parts/standings.h"
#include "pages.h"

#define PAGE_WIDTH 80 /* a window with room beside this shows the chosen challenge there */
#define HEAD_ROWS 3

int today_draw_ticks(Canvas *canvas, int x, int y, const Diary *diary)
{
    for (int i = 0; i < game_count; i++) {
        const Attempt *attempt = diary_attempt(diary, games[i]);
        bool done = attempt && attempt->done;
        x = canvas_text(canvas, x, y, done ? games[i]->colour | BOLD : DIM, done ? "[x]" : "[ ]");
    }
    return x;
}

static void draw_head(Canvas *canvas, const Today *today)
{
    static const char *const weekdays[] = {"Thursday", "Friday",  "Saturday", "Sunday",
                                           "Monday",   "Tuesday", "Wednesday"};
    const Diary *diary = &today->diary;
    canvas_print(canvas, 2, 1, TODAY_COLOUR | BOLD, "%s %s", weekdays[today->day % 7],
                 date_text(day_date(today->day)).text);
    char streak[48] = "Do one to begin a streak";
    if (diary->streak)
        snprintf(streak, sizeof streak,
                 diary_done(diary) ? "Streak: %d" : "Do one to keep your streak of %d",
                 diary->streak);
    canvas_text(canvas, canvas->width - canvas_hint_width(canvas, streak) - 2, 1,
                diary->streak ? TODAY_COLOUR : DIM, streak);
}

static void draw_challenge(const void *context, int game, Canvas *card)
{
    const Today *today = context;
    const Challenge *challenge = &today->games[game].challenge;
    const Attempt *attempt = diary_attempt(&today->diary, games[game]);
    bool done = attempt && attempt->done;
    int y = (card->height - 2) / 2, indent = card->width >= 72 ? 14 : card->width >= 60 ? 4 : 0;
    canvas_print(card, 0, y, games[game]->colour | BOLD, "[%c] %s", done ? 'x' : ' ',
                 games[game]->title);
    int x = canvas_text(card, 14, y, BOLD, challenge->title);
    char result[64] = "";
    if (done)
        snprintf(result, sizeof result, "%s  %d", attempt->result, attempt->score);
    if (done && x + canvas_hint_width(card, result) + 2 > card->width)
        snprintf(result, sizeof result, "%d", attempt->score);
    if (attempt && !done)
        text_copy(result, sizeof result, "begun");
    canvas_text(card, card->width - canvas_hint_width(card, result) - 1, y, games[game]->colour,
                result);
    canvas_wrap(card, indent, y + 1, DIM, challenge->about);
}

static void draw_standings(Canvas *area, Style style, const char *title, const Top *top)
{
    Canvas inside = panel_at(area, 0, 0, area->width, area->height, style, title);
    standings_draw(&inside, top);
    if (!top->count)
        canvas_centre(&inside, (inside.height - 1) / 2, DIM, "No scores yet: be the first.");
}

void today_draw(Canvas *canvas, const Today *today, int chosen)
{
    draw_head(canvas, today);
    int rows = canvas->height - HEAD_ROWS;
    bool cards_only = chosen < 0 && rows < 3 * game_count + 8;
    int pitch = clamp_int((cards_only ? rows : rows * 3 / 5) / game_count, 2, 4);
    Canvas cards = canvas_view(canvas, 1, HEAD_ROWS, canvas->width - 2, pitch * game_count);
    list_draw_tall(&cards, chosen, game_count, pitch, TODAY_COLOUR, draw_challenge, today);
    if (cards_only)
        return;

    int top = HEAD_ROWS + cards.height + 1, half = canvas->width / 2;
    Canvas all = canvas_view(canvas, 1, top, chosen < 0 ? cards.width : half - 1, rows);
    Canvas one = canvas_view(canvas, half + 1, top, half - 2, rows);
    draw_standings(&all, TODAY_COLOUR, "The day's standings", &today->overall);
    if (chosen >= 0)
        draw_standings(&one, games[chosen]->colour, games[chosen]->title,
                       &today->games[chosen].top);
}

static int next_undone(const Diary *diary, int from)
{
    for (int i = 0; i < game_count; i++) {
        const Attempt *attempt = diary_attempt(diary, games[(from + i) % game_count]);
        if (!attempt || !attempt->done)
            return (from + i) % game_count;
    }
    return from;
}

static void draw(Arcade *arcade, const Today *today, int chosen)
{
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    canvas_text(stage, draw_plate(stage, TODAY_COLOUR, "Today") + 1, 0, PLAIN,
                "The same for everyone. Your first attempt counts.");
    today_draw_ticks(stage, stage->width - 3 * game_count - 1, 0, &today->diary);
    bool pictured = stage->width >= PAGE_WIDTH + PREVIEW_WIDTH;
    Canvas page = canvas_view(stage, 0, 1, pictured ? PAGE_WIDTH : stage->width, stage->height - 2);
    Canvas window = canvas_view(stage, PAGE_WIDTH, 1, stage->width, page.height);
    if (pictured)
        preview_draw_opening(&window, games[chosen], &today->games[chosen].challenge.setup);
    today_draw(&page, today, chosen);
    const Attempt *attempt = diary_attempt(&today->diary, games[chosen]);
    draw_keys(stage, attempt && attempt->done ? "{up}/{down} choose  {act} practise  {escape} back"
                                              : "{up}/{down} choose  {act} play  {escape} back");
}

void today_screen(Arcade *arcade)
{
    Today *today = NULL;
    int chosen = 0;
    for (int key = K_ACT; key != K_ESCAPE && key != K_QUIT;) {
        if (key == K_ACT || key == K_ENTER || today->day != day_now()) {
            free(today);
            today = today_load(&arcade->places, day_now(), arcade->settings.name);
            chosen = next_undone(&today->diary, chosen);
        }
        draw(arcade, today, chosen);
        Input input = arcade_ask(arcade, false);
        key = input.key;
        chosen = key >= '1' && key < '1' + game_count ? key - '1'
                                                      : list_move(chosen, game_count, &input);
        if (key == K_ACT || key == K_ENTER) {
            Request request = today_request(games[chosen], day_now());
            play_run(arcade, &request);
        }
    }
    free(today);
}
