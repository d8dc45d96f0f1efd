/* Progress: how far the player has got in every mode, and what to try next. */
#include <stdlib.h>

#include "../parts/poster.h"
#include "pages.h"
#include "ttyarcade/session.h"

#define MODE_WIDTH 9
#define METER_MAX 42
#define COUNT_WIDTH 12 /* "72/72 stars" */
#define BEST_WIDTH 12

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
    Careers careers = {0};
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
    if (*summary->next)
        canvas_print(card, MODE_WIDTH, 1, DIM, "Next: %s", summary->next);
    else
        canvas_text(card, MODE_WIDTH, 1, DIM, mode->about);
}

/* A rule with the game's name, and under it the modes, beside a poster if there is room. Returns
 * the rows that it takes, so on a canvas of no size it only measures. */
static int draw_game(Canvas *area, const Careers *careers, const Game *game, int chosen, bool roomy)
{
    canvas_fill(area, 0, 0, area->width, 1, GREY(6), '-');
    Canvas title = canvas_view(area, 2, 0, area->width, 1);
    int x = roomy ? 0 : poster_draw_icon(&title, game);
    canvas_text(area, 0, 0, PLAIN, "  ");
    canvas_print(&title, x, 0, game->colour | BOLD, " %s ", game->title);
    Canvas picture = canvas_view(area, 2, 1, area->width, LARGE_POSTER_HEIGHT);
    int left = roomy ? area->width - poster_beside(&picture, game).width : 0, y = 1;
    for (int i = 0; i < careers->count; i++) {
        if (careers->of[i].game != game)
            continue;
        int rows = roomy || *careers->of[i].summary.next ? 2 : 1;
        Canvas card = canvas_view(area, left, y, area->width, rows);
        list_draw_item(&card, i, i == chosen, game->colour, draw_career, careers);
        y += rows;
    }
    return roomy ? max_int(y, LARGE_POSTER_HEIGHT + 2) : y + 1;
}

void progress_draw(Canvas *canvas, const Careers *careers, int chosen)
{
    bool roomy = canvas->height >= game_count * (LARGE_POSTER_HEIGHT + 2) && canvas->width >= 90;
    /* Going back from the chosen game, as many as leave it in sight. */
    int first = 0;
    while (chosen >= 0 && games[first] != careers->of[chosen].game)
        first++;
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0);
    int used = draw_game(&nowhere, careers, games[first], chosen, roomy);
    for (; first > 0; first--) {
        used += draw_game(&nowhere, careers, games[first - 1], chosen, roomy);
        if (used > canvas->height + 1) /* the last row is blank */
            break;
    }
    int gap = roomy ? 0 : max_int(canvas->height - FIELD_HEIGHT, 0) / game_count;
    for (int i = first, y = 0; i < game_count; i++) {
        Canvas area = canvas_view(canvas, 0, y, canvas->width, canvas->height);
        y += draw_game(&area, careers, games[i], chosen, roomy) + gap;
    }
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
    Diary diary = diary_load(&arcade->places, day_now());
    for (int chosen = suggestion(&careers), key = 0; key != K_ESCAPE && key != K_QUIT;) {
        Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
        int x = draw_plate(stage, PLAIN, "Progress");
        x = canvas_name(stage, x + 1, 0, NAME_LENGTH, PLAIN, arcade->settings.name);
        canvas_print(stage, x + 3, 0, TODAY_COLOUR, "Today: %d of %d done, streak %d, longest %d",
                     diary_done(&diary), game_count, diary.streak, diary.best_streak);
        Canvas page = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
        progress_draw(&page, &careers, chosen);
        draw_keys(stage, "{up}/{down} choose  {act} play  {escape} back");
        Input input = arcade_ask(arcade, false);
        key = input.key;
        chosen = list_move(chosen, careers.count, &input);
        if (key == K_ACT || key == K_ENTER) {
            const Career *career = &careers.of[chosen];
            play_run(arcade,
                     &(Request){.game = career->game,
                                .setup = setup_usual(career->game, career->mode, store_entropy())});
            careers = careers_load(arcade);
        }
    }
}
