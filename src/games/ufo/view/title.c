#include "title.h"

#include "../levels/rounds.h"
#include "saucer.h"
#include "ttyarcade/widgets.h"

#define TITLE_WIDTH 68
#define TAB_WIDTH 6
#define TABS_ROW 4 /* in the card */

// clang-format off
static const Prop logo = {PLAYER_GOLD | BOLD, "+", RGB(5, 1, 1) | BOLD,
    " _   _  ___  _____     _   _  _____   _|_\n"
    "| |_| ||_ _||_   _|   | | | ||  ___| / | \\\n"
    "|  _  | | |   | |     | |_| ||  _| -(--+--)-\n"
    "|_| |_||___|  |_|      \\___/ |_|     \\_|_/",

    " __    __   ______   __________       __    __   ________      __|__\n"
    "|  |  |  | |_    _| |___    ___|     |  |  |  | |   _____|   .'  |  `.\n"
    "|  |__|  |   |  |       |  |         |  |  |  | |  |___     /    |    \\\n"
    "|   __   |   |  |       |  |         |  |  |  | |   ___|  -(-----+-----)-\n"
    "|  |  |  |  _|  |_      |  |         |  `--'  | |  |        \\    |    /\n"
    "|__|  |__| |______|     |__|          \\______/  |__|         `.__|__.'"};
// clang-format on

/* The first row of the card's frame, which is under the name. */
static int card_row(const Pane *pane)
{
    return pane->large ? pane->canvas.height / 4 : 5;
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
    canvas_fill(&pane->canvas, 0, 0, pane->canvas.width, card_row(pane),
                PAPER(style_paper(canvas_at(&pane->canvas, 0, 0).style)), ' ');
    ufo_draw_fleet(pane, false);
    ufo_paint_prop(pane, (Point){(pane->canvas.width - 1) / 2.0, card_row(pane) - 2}, &logo);
    Canvas text = panel(&pane->canvas, card_row(pane), TITLE_WIDTH, rows + 2, DIM, NULL);
    canvas_centre(&text, 0, PLAYER_GOLD | BOLD, "%s", card.goal);
    canvas_centre(&text, 1, PLAIN, "Click a saucer to shoot it. Or pick it with {move},");
    canvas_centre(&text, 2, PLAIN, "and press {act} just as your sight (+) crosses it.");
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
