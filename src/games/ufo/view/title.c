#include "title.h"

#include <string.h>

#include "../levels/rounds.h"
#include "saucer.h"
#include "ttyarcade/widgets.h"

#define TITLE_WIDTH 68
#define LARGE_LOGO_COLUMNS 140
#define TAB_WIDTH 6
#define TABS_ROW 4 /* in the card */

// clang-format off
static const char *const logo[] = {
    "##  ##  ##  ######    ##  ##  #####  #####",
    "##  ##  ##    ##      ##  ##  ##    ##   ##",
    "######  ##    ##      ##  ##  ####  ##   ##",
    "##  ##  ##    ##       ####   ##     ##### "};
// clang-format on

/* At twice the size, if that leaves room for a saucer on each side. */
static void draw_logo(Pane *pane, int bottom)
{
    int scale = 1 + (pane->large && pane->canvas.width >= LARGE_LOGO_COLUMNS),
        height = scale * COUNT(logo);
    int left = (pane->canvas.width - scale * (int)strlen(logo[1])) / 2;
    for (int y = 0; y < height; y++)
        for (int x = 0; logo[y / scale][x / scale]; x++)
            if (logo[y / scale][x / scale] == '#')
                canvas_put(&pane->canvas, left + x, bottom - height + y,
                           RGB(5, 1, 0) | PAPER(RGB(4, 0, 0)), '#');
}

/* The first row of the card's frame, which is under the name. */
static int card_row(const Pane *pane)
{
    return pane->large ? pane->canvas.height / 4 + 2 : 6;
}

static int first_tab(int width, const Trials *trials)
{
    return (width - TAB_WIDTH * trials->rounds) / 2;
}

static void draw_rounds(Canvas *card, const Trials *trials, int chosen)
{
    for (int round = 1; round <= trials->rounds; round++) {
        bool open = round <= ufo_round_unlocked(trials), here = round == chosen;
        Style style = here ? PLAYER_GOLD | BOLD | REVERSE : open ? BOLD : DIM;
        int x = first_tab(card->width, trials) + (round - 1) * TAB_WIDTH;
        canvas_print(card, x, TABS_ROW, style, here ? "[%2d ]" : " %2d  ", round);
        for (int i = 0; open && i < STARS_MAX; i++)
            canvas_put(card, x + 1 + i, TABS_ROW + 1, PLAYER_GOLD | BOLD,
                       i < trials->progress.marks[round - 1] ? '*' : '.');
    }
    canvas_centre(card, TABS_ROW + 2, PLAIN, "Start at round %d, %s. {left} and {right} choose.",
                  chosen, ufo_round_names[chosen - 1]);
}

void ufo_draw_title(Pane *pane, TitleCard card)
{
    int rows = 3 + 4 * (card.trials != NULL) + 2 * card.waiting;
    for (int y = 0; y < card_row(pane); y++) /* the name needs a bare sky */
        canvas_fill(&pane->canvas, 0, y, pane->canvas.width, 1,
                    canvas_at(&pane->canvas, 0, y).style, ' ');
    ufo_draw_fleet(pane);
    draw_logo(pane, card_row(pane) - 1);
    Canvas text = panel(&pane->canvas, card_row(pane), TITLE_WIDTH, rows + 2, DIM, NULL);
    canvas_centre(&text, 0, PLAYER_GOLD | BOLD, "%s", card.goal);
    canvas_centre(&text, 1, PLAIN, "Click a saucer, or type its letter and fire with {act}.");
    canvas_centre(&text, 2, PLAIN, "%s", card.tip);
    if (card.trials)
        draw_rounds(&text, card.trials, card.chosen);
    if (card.waiting)
        canvas_centre(&text, rows - 1, PROMPT_STYLE, "  Press {act} or click to start  ");
}

int ufo_round_at(const Pane *pane, const Trials *trials, int x, int y)
{
    int row = y - card_row(pane) - 1 - TABS_ROW, column = x - first_tab(pane->canvas.width, trials);
    int round = column / TAB_WIDTH + 1;
    return row >= 0 && row < 2 && column >= 0 && round <= ufo_round_unlocked(trials) ? round : 0;
}
