/* Progress: how far the player has got in every mode, and what to try next. */
#include <stdlib.h>
#include <string.h>

#include "../parts/poster.h"
#include "../parts/preview.h"
#include "rank.h"
#include "ttyarcade/session.h"

#define MODE_WIDTH 9
#define METER_MAX 42
#define COUNT_WIDTH 14 /* "12/12 honours", and a space */
#define BEST_WIDTH 12
#define FEW_MODES 3
#define ROOMY_WIDTH 80 /* of a list with large posters */

/* Adds those of the game's modes that have scores or progress. */
static void add_careers(Careers *careers, const Arcade *arcade, const Game *game)
{
    ModeBest *bests = allocate((size_t)game_mode_count(game) * sizeof *bests);
    ranking_bests(bests, &arcade->places, game, arcade->settings.name);
    for (int i = 0; game->modes[i].name && careers->count < CAREER_MAX; i++) {
        const Mode *mode = &game->modes[i];
        Career career = {.game = game, .mode = i, .best = bests[i]};
        if (mode->summarise) {
            Progress progress = progress_load(game, mode, &arcade->places, NULL);
            mode->summarise(&progress, &career.summary);
        }
        if (mode->scored || mode->summarise)
            careers->of[careers->count++] = career;
    }
    free(bests);
}

Careers careers_load(const Arcade *arcade)
{
    Careers careers = {.diary = diary_load(&arcade->places, day_now())};
    for (const Game *const *game = games; *game; game++)
        add_careers(&careers, arcade, *game);
    return careers;
}

static void draw_career(const void *context, int item, Canvas *card)
{
    const Career *career = &((const Careers *)context)->of[item];
    const Summary *summary = &career->summary;
    const Mode *mode = &career->game->modes[career->mode];
    Style colour = career->game->colour;
    int x = MODE_WIDTH, room = card->width - x - COUNT_WIDTH - 1;
    canvas_text(card, 0, 0, PLAIN, mode->name);
    if (summary->total) {
        int width = min_int(room > 2 * BEST_WIDTH ? room - BEST_WIDTH : room, METER_MAX);
        meter(card, x, 0, width, colour, (double)summary->done / summary->total);
        canvas_print(card, x + width + 1, 0, PLAIN, "%d/%d %s", summary->done, summary->total,
                     summary->unit);
        x += width + 1 + COUNT_WIDTH;
    }
    if (career->best.own)
        canvas_print(card, x, 0, YELLOW | BOLD, "Best %d", career->best.own);
    else if (!summary->total)
        canvas_text(card, x, 0, DIM, "no score yet");
    /* A long line begins further left, rather than lose its end. */
    const char *lead = *summary->next ? "Next: " : mode->about;
    x = clamp_int(card->width - (int)(strlen(lead) + strlen(summary->next)), 0, MODE_WIDTH);
    canvas_text(card, canvas_text(card, x, 1, DIM, lead), 1, colour, summary->next);
}

/* In a small window, a game with many modes shows the next goal of its main one alone, and a
 * sandbox shows none. */
static int career_rows(const Career *career, bool roomy)
{
    const Mode *mode = &career->game->modes[career->mode];
    bool shown = (game_mode_count(career->game) <= FEW_MODES && !mode->sandbox) || mode->featured;
    return roomy || (*career->summary.next && shown) ? 2 : 1;
}

static int mode_rows(const Careers *careers, const Game *game, bool roomy)
{
    int rows = 0;
    for (int i = 0; i < careers->count; i++)
        rows += careers->of[i].game == game ? career_rows(&careers->of[i], roomy) : 0;
    return rows;
}

static int band_rows(const Careers *careers, const Game *game, bool roomy)
{
    return max_int(mode_rows(careers, game, roomy),
                   1 + (roomy ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT));
}

/* The game's name over its poster, and its modes beside them. */
static void draw_band(Canvas *band, const Careers *careers, const Game *game, int chosen,
                      bool roomy, int *career_at)
{
    int rows = roomy ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT;
    int top = (band->height - rows - 1) / 2;
    Canvas picture = canvas_view(band, 1, top + 1, band->width, rows);
    int left = band->width - poster_beside(&picture, game).width - 1;
    Canvas title = canvas_view(band, 0, top, left, 1);
    canvas_centre(&title, 0, game->colour | BOLD, "%s", game->title);
    int y = (band->height - mode_rows(careers, game, roomy)) / 2;
    for (int i = 0; i < careers->count; i++) {
        if (careers->of[i].game != game)
            continue;
        Canvas card = canvas_view(band, left, y, band->width, career_rows(&careers->of[i], roomy));
        list_draw_item(&card, i, i == chosen, game->colour, draw_career, careers);
        for (int end = y + card.height; y < end; y++)
            if (career_at && y >= 0)
                career_at[y] = i;
    }
}

static void draw_bands(Canvas *canvas, const Careers *careers, int chosen, int *career_at)
{
    bool roomy =
        canvas->height >= game_count * (LARGE_POSTER_HEIGHT + 1) && canvas->width >= ROOMY_WIDTH;
    /* Whole games are left off the top until the chosen one is in sight. */
    int first = 0, spare = canvas->height;
    bool reached = chosen < 0;
    for (int i = 0; i < game_count; i++) {
        spare -= band_rows(careers, games[i], roomy);
        while (!reached && spare < 0 && first < i)
            spare += band_rows(careers, games[first++], roomy);
        reached = reached || games[i] == careers->of[chosen].game;
    }
    for (int i = first, y = 0; i < game_count; i++) {
        int extra = max_int(spare + game_count - 1 - i, 0) / game_count;
        Canvas band =
            canvas_view(canvas, 0, y, canvas->width, band_rows(careers, games[i], roomy) + extra);
        canvas_wash(&band, 0, 0, band.width, band.height, i % 2 ? GREY(3) : GREY(1));
        draw_band(&band, careers, games[i], chosen, roomy, career_at ? career_at + y : NULL);
        y += band.height;
    }
}

void progress_draw(Canvas *canvas, const Careers *careers, int chosen, int *career_at)
{
    Canvas rest = canvas_view(canvas, 0, 1, canvas->width, canvas->height);
    rank_draw(canvas, careers);
    draw_bands(&rest, careers, chosen, career_at ? career_at + 1 : NULL);
}

/* A wide window has room for a still of the chosen mode. Returns the columns that are left. */
static int draw_still(Canvas *page, const Career *career)
{
    if (page->width <= ROOMY_WIDTH + PREVIEW_WIDTH)
        return page->width;
    int left = max_int(ROOMY_WIDTH, page->width / 2);
    Canvas window = canvas_view(page, left, 0, page->width, page->height);
    preview_draw_still(&window, career->game, career->mode);
    return left;
}

/* The unfinished ladder that is least far along. */
static int suggestion(const Careers *careers)
{
    int best = 0;
    double least = 1;
    for (int i = 0; i < careers->count; i++) {
        const Summary *summary = &careers->of[i].summary;
        if (summary->total && (double)summary->done / summary->total < least) {
            least = (double)summary->done / summary->total;
            best = i;
        }
    }
    return best;
}

void progress_screen(Arcade *arcade)
{
    Careers careers = careers_load(arcade);
    const Diary *diary = &careers.diary;
    for (int chosen = suggestion(&careers), key = 0; key != K_ESCAPE && key != K_QUIT;) {
        Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
        int x = draw_plate(stage, PLAIN, "Progress");
        x = canvas_name(stage, x + 1, 0, NAME_LENGTH, PLAIN, arcade->settings.name);
        canvas_print(stage, x + 3, 0, TODAY_COLOUR, "Today: %d of %d done, streak %d, longest %d",
                     diary_done(diary), game_count, diary->streak, diary->best_streak);
        Canvas page = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
        Canvas list = canvas_view(&page, 0, 0, draw_still(&page, &careers.of[chosen]), page.height);
        int career_at[STAGE_HEIGHT_MAX];
        for (int y = 0; y < COUNT(career_at); y++)
            career_at[y] = -1;
        progress_draw(&list, &careers, chosen, career_at + 1);
        draw_keys(stage, "{up}/{down} choose  {act} play  {escape} back");
        Input input = arcade_ask_with_mouse(arcade);
        int clicked = input.kind == INPUT_CLICK && input.y >= 0 && input.y < stage->height
                          ? career_at[input.y]
                          : -1;
        key = clicked == chosen ? K_ENTER : input.key;
        chosen = clicked >= 0 ? clicked : list_move(chosen, careers.count, &input);
        if (key == K_ACT || key == K_ENTER) {
            const Career *career = &careers.of[chosen];
            play_run(arcade,
                     &(Request){.game = career->game,
                                .setup = setup_usual(career->game, career->mode, store_entropy())});
            careers = careers_load(arcade);
        }
    }
}
