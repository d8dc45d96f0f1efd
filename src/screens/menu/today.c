/* Today: the five challenges, the streak, and the day's standings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../parts/poster.h"
#include "../parts/preview.h"
#include "../parts/prizes.h"
#include "../parts/standings.h"
#include "pages.h"
#include "ttyarcade/term.h"

#define WARM_UP_KEY 'g'
#define HEAD_ROWS 2
#define LIST_WIDTH_MIN 44
#define LIST_WIDTH_MAX 72
#define LARGE_CARD_WIDTH 64
#define PANEL_WIDTH 25 /* the least that holds a week */
#define WEEK_ROWS 5
#define MEDAL_ROWS 7
#define TABLE_ROWS 8
#define METER_WIDTH 22
#define SCORE_WIDTH 15 /* with its medal */

static const char *const weekdays[] = {"Thursday", "Friday",  "Saturday", "Sunday",
                                       "Monday",   "Tuesday", "Wednesday"};

/* How it went against par, on a card's second and third rows. */
static void draw_attempt(const Today *today, int item, const Attempt *attempt, Canvas *text)
{
    Medal medal = attempt_medal(attempt);
    Colour metal = medal_colour(medal);
    Canvas track = canvas_view(text, 0, 1, min_int(text->width - SCORE_WIDTH, METER_WIDTH), 1);
    prize_draw_track(&track, attempt->score, attempt->par);
    int x = canvas_print(text, track.width + 1, 1, BOLD, "%d", attempt->score);
    canvas_print(text, x + 1, 1, medal ? metal | REVERSE : DIM, medal ? " %s " : "%s",
                 medal_names[medal]);
    x = canvas_text(text, 0, 2, DIM, attempt->result);
    const Top *top = &today->games[item].top;
    if (strcmp(attempt->player, top->key.name) != 0)
        canvas_name(text, canvas_text(text, x, 2, DIM, ", by "), 2, NAME_LENGTH, BOLD,
                    attempt->player);
    else if (top->own_place >= 0 && top->total > 1)
        canvas_print(text, x + 2, 2, PLAIN, "#%d of %d", top->own_place + 1, top->total);
}

/* Someone else's score to beat, if the row has room for it. */
static void draw_leader(const Top *top, Canvas *row)
{
    if (!top->count || top->own_place == 0)
        return;
    char text[NAME_SIZE + 16];
    snprintf(text, sizeof text, "%s: %d", top->best->name, top->best->score);
    draw_if_room(row, medal_colour(MEDAL_GOLD), text);
}

static void draw_challenge(const void *context, int item, Canvas *card)
{
    const Today *today = context;
    const Game *game = games[item];
    const Challenge *challenge = &today->games[item].challenge;
    const Attempt *attempt = diary_attempt(&today->diary, game);
    Canvas rest = poster_beside(card, game);
    Canvas text = canvas_view(&rest, 0, (rest.height - POSTER_HEIGHT) / 2, rest.width, rest.height);
    int x = canvas_text(&text, 0, 0, game->colour | BOLD, game->title);
    x = canvas_text(&text, x + 2, 0, BOLD, challenge->title);
    Canvas corner = canvas_view(&text, x + 2, 0, text.width - x - 3, 1);
    const Top *top = &today->games[item].top;
    if (!attempt || !attempt->done || strcmp(attempt->player, top->best->name) != 0)
        draw_leader(top, &corner);
    if (attempt && attempt->done) {
        draw_attempt(today, item, attempt, &text);
        return;
    }
    Canvas about = canvas_view(&text, 0, 1, text.width - 1, text.height);
    canvas_wrap(&about, 0, 0, GREY(17), challenge->about);
    if (attempt)
        canvas_text(&text, text.width - 7, 2, TODAY_COLOUR, " begun");
}

/* The rows from one card to the next, on a page so high. */
static int card_pitch(int height)
{
    return max_int((height - HEAD_ROWS) / game_count, POSTER_HEIGHT);
}

void today_draw(Canvas *canvas, const Today *today, int chosen)
{
    int done = diary_done(&today->diary), top = canvas->height > FIELD_HEIGHT;
    int x = canvas_print(canvas, 2, top, TODAY_COLOUR | BOLD, "%s %s", weekdays[today->day % 7],
                         date_text(day_date(today->day)).text);
    if (done == game_count)
        canvas_text(canvas, x + 3, top, YELLOW | BOLD, "All done: more at 00:00 UTC");
    else
        canvas_print(canvas, x + 3, top, done ? PLAIN : DIM, "%d of %d done", done, game_count);
    if (done == game_count && chosen >= 0) {
        x = canvas_text(canvas, 2, top + 1, DIM, "Tomorrow: ");
        canvas_print(canvas, x, top + 1, games[chosen]->colour, "%s, %s", games[chosen]->title,
                     game_challenge(games[chosen], today->day + 1).title);
    }

    int pitch = card_pitch(canvas->height);
    int rows = pitch > LARGE_POSTER_HEIGHT && canvas->width >= LARGE_CARD_WIDTH
                   ? LARGE_POSTER_HEIGHT
                   : POSTER_HEIGHT;
    for (int i = 0; i < game_count; i++) {
        Canvas card = canvas_view(canvas, 0, HEAD_ROWS + top + i * pitch, canvas->width, rows);
        list_draw_item(&card, i, i == chosen, games[i]->colour, draw_challenge, today);
    }
}

/* The last seven days, with those of the streak lit. */
static void draw_week(Canvas *area, const Today *today)
{
    const Diary *diary = &today->diary;
    char title[32];
    snprintf(title, sizeof title, "Streak: %d", diary->streak);
    Canvas inside = panel_at(area, 0, 0, area->width, area->height, TODAY_COLOUR, title);
    int x = (inside.width - 7 * 3) / 2, y = (inside.height - 3) / 2;
    for (Day day = today->day - 6; day <= today->day; day++, x += 3) {
        bool lit = day <= diary->last_done && day > diary->last_done - diary->streak;
        canvas_print(&inside, x + 1, y, day == today->day ? BOLD : DIM, "%.1s", weekdays[day % 7]);
        canvas_text(&inside, x, y + 1, lit ? TODAY_COLOUR | REVERSE : PLAIN,
                    lit                 ? " * "
                    : day == today->day ? "( )"
                                        : " . ");
    }
    if (diary->best_streak > diary->streak)
        canvas_centre(area, area->height - 1, TODAY_COLOUR, " Longest: %d ", diary->best_streak);
    canvas_centre(&inside, y + 2, PLAIN, "%s",
                  diary_done(diary) ? "Safe for today"
                  : diary->streak   ? "Do one to keep it"
                                    : "Do one to begin it");
}

/* What each takes in the chosen challenge, with the one that has been won lit. The par is 0
 * until it is known. */
static void draw_medals(Canvas *area, const Diary *diary, const Game *game, int par)
{
    Medal won = attempt_medal(diary_attempt(diary, game));
    char title[48];
    snprintf(title, sizeof title, "%s medals", game->title);
    Canvas inside = panel_at(area, 0, 0, area->width, area->height, game->colour, title);
    int y = (inside.height - (MEDAL_ROWS - 2)) / 2, pitch = inside.width / MEDAL_GOLD;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        Canvas column = canvas_view(&inside, ((int)medal - 1) * pitch, y, pitch, inside.height);
        Colour metal = medal_colour(medal);
        canvas_centre(&column, 0, RGB(1, 3, 5) | BOLD, "\\_/");
        canvas_centre(&column, 1, metal | (medal == won ? REVERSE : BOLD),
                      medal == won ? "(won)" : "( * )");
        canvas_centre(&column, 2, metal | BOLD, "'-'");
        canvas_centre(&column, 3, metal, "%s", medal_names[medal]);
        if (par)
            canvas_centre(&column, 4, BOLD, "%d", medal_score(medal, par));
    }
}

/* The day's standings, once there is anyone to stand beside. */
static void draw_friends(Canvas *area, const Top *overall)
{
    bool alone = overall->count <= (overall->own_place >= 0);
    Canvas inside = panel_at(area, 0, 0, area->width, area->height, QUIET_INK,
                             alone ? "Dare a friend" : "The day's standings");
    if (alone) {
        canvas_wrap(&inside, 0, 1, DIM,
                    "They get the same five. When you quit, your results are printed for you to "
                    "paste to them.");
        return;
    }
    Canvas rows = canvas_view(&inside, 0, 0, inside.width, inside.height - 1);
    standings_draw(&rows, overall);
    canvas_centre(&inside, rows.height, DIM, "Up to 100 a challenge");
}

static bool has_room_for_picture(int width, int height)
{
    return width >= 3 * PANEL_WIDTH && height >= FIELD_HEIGHT + TABLE_ROWS;
}

/* Three panels: one above another, or in a row under a picture of the chosen challenge. */
static void draw_side(Canvas *side, const Today *today, int chosen, int par)
{
    int third = side->width / 3;
    Canvas week = canvas_view(side, 0, 0, side->width, WEEK_ROWS);
    Canvas medals = canvas_view(side, 0, WEEK_ROWS, side->width, MEDAL_ROWS);
    Canvas friends = canvas_view(side, 0, WEEK_ROWS + MEDAL_ROWS, side->width, side->height);
    if (has_room_for_picture(side->width, side->height)) {
        Canvas window = canvas_view(side, 0, 0, side->width, side->height - TABLE_ROWS);
        preview_draw_opening(&window, games[chosen], &today->games[chosen].challenge.setup);
        week = canvas_view(side, 0, window.height, third, TABLE_ROWS);
        medals = canvas_view(side, third, window.height, third, TABLE_ROWS);
        friends = canvas_view(side, 2 * third, window.height, side->width, TABLE_ROWS);
    }
    draw_week(&week, today);
    draw_medals(&medals, &today->diary, games[chosen], par);
    draw_friends(&friends, &today->overall);
}

static int list_width(const Canvas *stage)
{
    int width = clamp_int(stage->width - FIELD_WIDTH - 1, LIST_WIDTH_MIN, LIST_WIDTH_MAX);
    return has_room_for_picture(stage->width - width - 1, stage->height - 2)
               ? width
               : stage->width - stage->width / 3 - 1;
}

/* The challenge that was clicked on, or -1. */
static int card_at(const Canvas *stage, const Input *input)
{
    int height = stage->height - 2, y = input->y - 1 - HEAD_ROWS - (height > FIELD_HEIGHT);
    if (input->kind != INPUT_CLICK || input->x >= list_width(stage) || y < 0)
        return -1;
    return y < game_count * card_pitch(height) ? y / card_pitch(height) : -1;
}

static bool is_new_to(const Careers *careers, const Game *game)
{
    for (const Career *career = careers->of; career < careers->of + careers->count; career++)
        if (career->game == game && (career->best.own || career->summary.done))
            return false;
    return true;
}

static Canvas *draw(Arcade *arcade, const Today *today, const Careers *careers, int chosen, int par)
{
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    canvas_text(stage, draw_plate(stage, TODAY_COLOUR, "Today") + 1, 0, PLAIN,
                "The same for everyone. Your first attempt counts.");
    int left = list_width(stage);
    Canvas page = canvas_view(stage, 0, 1, left, stage->height - 2);
    Canvas side = canvas_view(stage, left + 1, 1, stage->width, page.height);
    today_draw(&page, today, chosen);
    draw_side(&side, today, chosen, par);
    const Attempt *attempt = diary_attempt(&today->diary, games[chosen]);
    if (!attempt && is_new_to(careers, games[chosen])) {
        int y = 1 + (page.height > FIELD_HEIGHT);
        int x =
            canvas_print(&page, 2, y, games[chosen]->colour, "New to %s? ", games[chosen]->title);
        canvas_hint(&page, x, y, PLAIN, "Learn the game first: {g}");
    }
    draw_keys(stage,
              attempt && attempt->done
                  ? "{up}/{down} choose  {act} practise  {g} warm up  {help} help  {escape} back"
                  : "{up}/{down} choose  {act} play  {g} warm up  {help} help  {escape} back");
    return stage;
}

/* In the mode that the challenge is played in. */
static void warm_up(Arcade *arcade, const Game *game, const Challenge *challenge)
{
    Setup setup = setup_usual(game, challenge->setup.mode, store_entropy());
    play_run(arcade, &(Request){.game = game, .setup = setup});
}

void today_screen(Arcade *arcade)
{
    Today *today = NULL;
    Careers careers = careers_load(arcade);
    int chosen = 0, pars[GAME_MAX] = {0};
    for (int key = K_ACT; key != K_ESCAPE && key != K_QUIT;) {
        if (key == K_ACT || key == K_ENTER || today->day != day_now()) {
            if (today && today->day != day_now())
                memset(pars, 0, sizeof pars);
            free(today);
            today = today_load(&arcade->places, day_now(), arcade->settings.name);
            int next = diary_next(&today->diary, chosen);
            chosen = next < 0 ? chosen : next;
        }
        /* A bot must play the challenge through, so the page is shown first. */
        if (!pars[chosen] && !term_pending()) {
            draw(arcade, today, &careers, chosen, 0);
            arcade_show(arcade);
            pars[chosen] = challenge_par(games[chosen], today->day);
        }
        const Canvas *stage = draw(arcade, today, &careers, chosen, pars[chosen]);
        Input input = arcade_ask_with_mouse(arcade);
        int clicked = card_at(stage, &input);
        key = clicked == chosen ? K_ENTER : input.key;
        chosen = clicked >= 0                           ? clicked
                 : key >= '1' && key < '1' + game_count ? key - '1'
                                                        : list_move(chosen, game_count, &input);
        if (key == K_ACT || key == K_ENTER) {
            Request request = today_request(games[chosen], day_now());
            play_run(arcade, &request);
        } else if (key == WARM_UP_KEY) {
            warm_up(arcade, games[chosen], &today->games[chosen].challenge);
            careers = careers_load(arcade);
        } else if (key == K_HELP) {
            do
                guide_draw(draw(arcade, today, &careers, chosen, pars[chosen]));
            while (!arcade_ask(arcade, false).key);
        }
    }
    free(today);
}
