#include "podium.h"

#include <assert.h>

#include "crowd.h"
#include "prizes.h"
#include "ttyarcade/maths.h"

#define FIGURE_ROWS 3

static void draw_confetti(Canvas *sky)
{
    static const Colour inks[] = {RGB(5, 4, 0), RGB(5, 1, 4), RGB(0, 5, 5), RGB(2, 5, 2)};
    static const char rows[FIGURE_ROWS + 1][16] = {"*             .", " .  +      *  '",
                                                   "' *         . +", "   .        '"};
    for (int y = 0; y < COUNT(rows); y++)
        for (int x = 0; rows[y][x]; x++)
            canvas_put(sky, x, y, inks[(x + y) % COUNT(inks)], rows[y][x]);
}

static void draw_step(Canvas *column, const Medallist *medallist, int rank)
{
    static const char *const poses[PODIUM_STEPS] = {"\\o/\n |\n/ \\", " o/\n/|\n/ \\",
                                                    " o\n/|\\\n/ \\"};
    if (!rank)
        draw_confetti(column);
    int width = min_int(canvas_name_width(column, medallist->name), column->width - 1);
    canvas_name(column, (column->width - width) / 2, rank, width,
                medallist->ink | (medallist->own ? REVERSE : BOLD), medallist->name);
    canvas_sprite(column, (column->width - 3) / 2, rank + 1, medallist->ink | BOLD, poses[rank]);

    Canvas step =
        canvas_view(column, 0, rank + 1 + FIGURE_ROWS, column->width, PODIUM_STEPS - rank);
    Colour metal = place_colour(medallist->place);
    Style face = colour_lit(metal, 0.8) | REVERSE;
    canvas_fill(&step, 0, 0, step.width, step.height, face, '|');
    canvas_fill(&step, 1, 0, step.width - 2, step.height, face, ' ');
    canvas_fill(&step, 0, 0, step.width, 1, metal | REVERSE, '=');
    canvas_centre(&step, step.height / 2, (step.height > 1 ? face : metal | REVERSE) | BOLD,
                  " #%d  %s ", medallist->place, medallist->score);
    canvas_centre(column, column->height - 1, YELLOW, "%s", medallist->note);
}

void podium_draw(Canvas *canvas, const Medallist *medallists, int count)
{
    assert(count >= 1 && count <= PODIUM_STEPS);
    static const int columns[PODIUM_STEPS] = {1, 0, 2};
    int width = canvas->width / PODIUM_STEPS, left = (canvas->width - count * width) / 2;
    for (int rank = 0; rank < count; rank++) {
        int x = left + (count > 1 ? columns[rank] : 0) * width;
        Canvas column = canvas_view(canvas, x, 1, width, PODIUM_ROWS - 1);
        draw_step(&column, &medallists[rank], rank);
        Canvas overhead = canvas_view(canvas, 0, 0, canvas->width, 1);
        if (medallists[rank].speech)
            speech_draw(&overhead, x + width / 2, medallists[rank].ink, medallists[rank].speech);
    }
}
