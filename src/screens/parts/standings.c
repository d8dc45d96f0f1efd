#include "standings.h"

#include <stdio.h>

#include "prizes.h"

#define DATED_WIDTH 46
#define BARRED_WIDTH 64

static void draw_row(Canvas *row, int place, const Score *score, int best, bool own)
{
    Style style = place_colour(place + 1) | (own ? BOLD : 0U);
    if (own) {
        canvas_fill(row, 0, 0, row->width, 1, PAPER(GREY(7)), ' ');
        canvas_put(row, 0, 0, BOLD, '>');
    }
    int right = row->width >= DATED_WIDTH ? row->width - 13 : row->width - 1;
    int x = canvas_print(row, 1, 0, style, "%*d. ", row->width >= DATED_WIDTH ? 3 : 2, place + 1);
    char points[16];
    int digits = snprintf(points, sizeof points, "%d", score->score);
    canvas_name(row, x, 0, right - x - digits - 1, style, score->name);
    canvas_text(row, right - digits, 0, style, points);
    if (row->width >= DATED_WIDTH)
        canvas_text(row, right + 2, 0, DIM, score->date);
    int left = x + NAME_LENGTH + 2, room = right - 9 - left;
    if (row->width >= BARRED_WIDTH && best > 0)
        canvas_fill(row, left, 0, nearest_int((double)room * score->score / best), 1, style | DIM,
                    '=');
}

void standings_draw(Canvas *canvas, const Top *top)
{
    for (int y = 0; y < min_int(top->count, canvas->height); y++) {
        int place = y == canvas->height - 1 ? max_int(y, top->own_place) : y;
        bool own = place == top->own_place;
        Canvas row = canvas_view(canvas, 0, y, canvas->width, 1);
        draw_row(&row, place, own ? &top->own : &top->best[place], top->best->score, own);
    }
}
