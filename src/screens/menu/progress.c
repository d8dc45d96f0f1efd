/* Progress: how far the player has got in every mode, and what to try next. */
#include "pages.h"
#include "ttyarcade/session.h"

#define HEAD_ROWS 3

static Career career_of(const Arcade *arcade, const Game *game, int number)
{
    const Mode *mode = &game->modes[number];
    Career career = {.game = game, .mode = number};
    if (mode->summarise) {
        Progress progress = progress_load(game, mode, &arcade->places, NULL);
        mode->summarise(&progress, &career.summary);
    }
    Score key =
        table_key(&(Saved){.request = {.game = game, .setup = setup_usual(game, number, 0)}});
    text_copy(key.name, sizeof key.name, arcade->settings.name);
    Top top;
    Error ignored; /* the Scores screen tells of a board's faults */
    ranking_top(&top, &arcade->places, game, &key, &ignored);
    career.best = top.own.score;
    return career;
}

Careers careers_load(const Arcade *arcade)
{
    Careers careers = {0};
    for (const Game *const *game = games; *game; game++)
        for (int i = 0; (*game)->modes[i].name && careers.count < CAREER_MAX; i++)
            if ((*game)->modes[i].scored || (*game)->modes[i].summarise)
                careers.of[careers.count++] = career_of(arcade, *game, i);
    return careers;
}

static void draw_career(const void *context, int item, Canvas *card)
{
    const Career *career = &((const Careers *)context)->of[item];
    const Summary *summary = &career->summary;
    const Mode *mode = &career->game->modes[career->mode];
    Style colour = career->game->colour;
    int y = (card->height - 2) / 2, left = 19, right = card->width - (card->width < 70 ? 0 : 13);
    if (item == 0 || career[-1].game != career->game)
        canvas_text(card, 0, y, colour | BOLD, career->game->title);
    canvas_text(card, 10, y, PLAIN, mode->name);
    if (summary->total) {
        meter(card, left, y, right - left - 18, colour, (double)summary->done / summary->total);
        canvas_print(card, right - 17, y, summary->done ? BOLD : DIM, "%d of %d %s", summary->done,
                     summary->total, summary->unit);
    } else if (!career->best) {
        canvas_text(card, left, y, DIM, "no score yet");
    }
    if (career->best)
        canvas_print(card, summary->total ? right : left, y, BOLD, "Best %d", career->best);
    if (*summary->next)
        canvas_print(card, left, y + 1, colour, "Next: %s", summary->next);
    else if (card->width >= 70)
        canvas_text(card, left, y + 1, DIM, mode->about);
}

void progress_draw(Canvas *canvas, const Careers *careers, const Diary *diary, int chosen)
{
    canvas_text(canvas, 3, 1, TODAY_COLOUR | BOLD, "Today");
    int x = today_draw_ticks(canvas, 13, 1, diary);
    canvas_print(canvas, x + 2, 1, PLAIN, "streak %d, best %d", diary->streak, diary->best_streak);
    Canvas list = canvas_view(canvas, 1, HEAD_ROWS, canvas->width - 2, canvas->height);
    list_draw_tall(&list, chosen, careers->count, max_int(list.height / careers->count, 2), PLAIN,
                   draw_career, careers);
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
        canvas_name(stage, x + 1, 0, stage->width, PLAIN, arcade->settings.name);
        Canvas page = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
        progress_draw(&page, &careers, &diary, chosen);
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
