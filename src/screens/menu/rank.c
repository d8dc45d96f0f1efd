#include "rank.h"

#include "../parts/prizes.h"

#define METER_WIDTH 12
#define MEDALS_WIDTH 34 /* with counts of three digits */

static const struct {
    const char *title;
    int prizes;
    Colour colour;
} ladder[] = {
    {"Newcomer", 0, GREY(18)},       {"Rookie", 3, RGB(3, 5, 3)},   {"Regular", 10, RGB(2, 5, 5)},
    {"Contender", 25, RGB(3, 4, 5)}, {"Ace", 50, RGB(4, 3, 5)},     {"Veteran", 90, RGB(5, 3, 4)},
    {"Champion", 150, RGB(5, 3, 1)}, {"Legend", 250, RGB(5, 4, 0)},
};

ArcadeRank rank_of(const Careers *careers)
{
    int prizes = 0, step = 0;
    for (int i = 0; i < careers->count; i++)
        prizes += careers->of[i].summary.done;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        prizes += careers->diary.medals[medal];
    while (step + 1 < COUNT(ladder) && prizes >= ladder[step + 1].prizes)
        step++;
    ArcadeRank rank = {.title = ladder[step].title,
                       .colour = ladder[step].colour,
                       .prizes = prizes,
                       .from = ladder[step].prizes};
    if (step + 1 < COUNT(ladder)) {
        rank.next = ladder[step + 1].title;
        rank.until = ladder[step + 1].prizes;
    }
    return rank;
}

void rank_draw(Canvas *row, const Careers *careers)
{
    ArcadeRank rank = rank_of(careers);
    canvas_fill(row, 0, 0, row->width, 1, PAPER(GREY(4)), ' ');
    int x = canvas_print(row, 0, 0, rank.colour | REVERSE | BOLD, " %s ", rank.title) + 1;
    if (rank.next) {
        meter(row, x, 0, METER_WIDTH, rank.colour,
              (double)(rank.prizes - rank.from) / (rank.until - rank.from));
        canvas_print(row, x + METER_WIDTH + 1, 0, PLAIN, "%d %s to %s", rank.until - rank.prizes,
                     rank.prizes ? "more" : "stars or medals", rank.next);
    }
    x = row->width - MEDALS_WIDTH;
    for (Medal medal = MEDAL_GOLD; medal && row->width >= FIELD_WIDTH && rank.prizes; medal--) {
        int won = careers->diary.medals[medal];
        Style style = won ? medal_colour(medal) | REVERSE : DIM;
        x = canvas_print(row, x, 0, style, " %d %s ", won, medal_names[medal]);
    }
}
