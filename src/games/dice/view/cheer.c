#include "cheer.h"

#include <string.h>

#include "../rules/scene.h"
#include "gem.h"
#include "lettering.h"

enum {
    STEP_TICKS = 4,
    WORD_FROM = 24,
    LETTER_TICKS = 5,
    WAVE_TICKS = 12,
    CELLS_A_PIECE = 12,
    MOST_PIECES = 200
};

/* Each piece is thrown up from the bottom corners, and flutters down. */
void cheer_draw_confetti(Canvas *canvas, int left)
{
    Rng rng = rng_seeded(1);
    int step = (CHEER_TICKS - left) / STEP_TICKS,
        pieces = min_int(canvas->width * canvas->height / CELLS_A_PIECE, MOST_PIECES);
    for (int i = 0; left && i < pieces; i++) {
        double time = (double)(step * STEP_TICKS) / CHEER_TICKS - rng_real(&rng, 0, 0.15);
        double out = rng_real(&rng, 0.05, 0.7), up = rng_real(&rng, 1.0, 2.1);
        double spent = time / (time + 0.1); /* of the first rush */
        double across = out * spent, height = up * (spent - time * 1.1);
        if (time > 0)
            canvas_put(canvas, nearest_int((i % 2 ? across : 1 - across) * canvas->width),
                       nearest_int((1 - height) * canvas->height), gem_of(i)->hue | BOLD,
                       "*+o+"[(i + step / 2) % 4]);
    }
}

bool cheer_word_is_due(int left)
{
    return left <= CHEER_TICKS - WORD_FROM;
}

/* The letters arrive one by one, and the dice's colours run through them. */
void cheer_draw_word(Canvas *canvas, int left, const char *word, bool slow)
{
    int age = CHEER_TICKS - left - WORD_FROM;
    Lettering size = lettering_headline(canvas, word);
    int length = (int)strlen(word), width = lettering_width(size, word);
    int height = lettering_height(size),
        pitch = (width - lettering_width(size, " ")) / (length - 1);
    int x = (canvas->width - width) / 2, y = (canvas->height - height) / 2;
    int shown = slow ? length : min_int(age / LETTER_TICKS + 1, length);
    for (int i = 0; i < shown; i++)
        lettering_draw(canvas, x + pitch * i, y, size,
                       gem_of((i + (slow ? 0 : 4 * (age / WAVE_TICKS))) % 5)->hue,
                       (char[]){word[i], '\0'});
}
