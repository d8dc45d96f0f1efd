#include "prizes.h"

#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/widgets.h"

#define CELLS_TO_A_SCRAP 10
#define CLEARANCE 2

Colour medal_colour(Medal medal)
{
    static const Colour metals[] = {GREY(14), RGB(4, 2, 1), RGB(4, 4, 5), RGB(5, 4, 0)};
    return metals[medal];
}

Colour place_colour(int place)
{
    return place <= MEDAL_GOLD ? medal_colour((Medal)(MEDAL_GOLD + 1 - place)) : style_ink(PLAIN);
}

void prize_draw_cup(Canvas *canvas)
{
    Colour gold = medal_colour(MEDAL_GOLD);
    canvas_sprite(canvas, 0, 0, gold | BOLD,
                  " _______\n"
                  "(|     |)\n"
                  "  \\___/\n"
                  "   _|_\n"
                  "  [___]");
    canvas_text(canvas, 2, 1, RGB(0, 0, 0) | PAPER(gold) | BOLD, " #1  ");
    canvas_text(canvas, 3, 2, RGB(3, 2, 0) | PAPER(RGB(4, 3, 0)), "___");
}

void prize_draw_medal(Canvas *canvas, Medal medal)
{
    Colour metal = medal_colour(medal);
    canvas_sprite(canvas, 1, 0, RGB(1, 3, 5) | BOLD, "\\\\\n \\\\");
    canvas_sprite(canvas, 5, 0, RGB(5, 1, 1) | BOLD, " //\n//");
    canvas_sprite(canvas, 1, 2, metal | BOLD,
                  " .-\"-.\n"
                  "(     )\n"
                  " '-.-'");
    canvas_text(canvas, 2, 3, RGB(0, 0, 0) | PAPER(metal) | BOLD, "  *  ");
}

void prize_draw_track(Canvas *canvas, int score, int par)
{
    Medal won = medal_for(score, par);
    meter(canvas, 0, 0, canvas->width, medal_colour(won), (double)score / max_int(par, 1));
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        int x = medal_percents[medal] * (canvas->width - 2) / 100;
        Colour metal = medal_colour(medal);
        canvas_put(canvas, x, 0, metal | (medal <= won ? REVERSE : BOLD), '|');
        canvas_print(canvas, x - (int)strlen(medal_names[medal]), 1, metal, "%s %d",
                     medal_names[medal], medal_score(medal, par));
    }
}

/* Whether a scrap there would keep its distance from any writing. */
static bool is_clear(const Canvas *canvas, int x, int y)
{
    for (int near = x - CLEARANCE; near <= x + CLEARANCE; near++) {
        Cell cell = canvas_at(canvas, near, y);
        if (cell.glyph != ' ' || cell.style & REVERSE)
            return false;
    }
    return true;
}

/* Each scrap has its own column, start and speed, drawn afresh from one seed for every frame. */
void prize_draw_confetti(Canvas *canvas, Micros age)
{
    static const Colour inks[] = {RGB(5, 4, 0), RGB(5, 1, 4), RGB(0, 5, 5), RGB(2, 5, 2),
                                  RGB(5, 5, 5)};
    if (age >= CONFETTI_TIME)
        return;
    Rng rng = rng_seeded(1);
    double time = (double)age / CONFETTI_TIME;
    for (int i = 0; i < canvas->width * canvas->height / CELLS_TO_A_SCRAP; i++) {
        int x = rng_int(&rng, 0, canvas->width - 1);
        double start = rng_real(&rng, 0, 0.45), lasts = rng_real(&rng, 0.35, 0.55);
        int y = nearest_int((time - start) / lasts * (canvas->height + 1)) - 1;
        int turn = (i + max_int(y, 0) / 2) % 4;
        if (is_clear(canvas, x + turn / 2, y))
            canvas_put(canvas, x + turn / 2, y, inks[i % COUNT(inks)] | BOLD, "*+'."[turn]);
    }
}
