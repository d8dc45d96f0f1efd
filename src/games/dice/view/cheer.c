#include "cheer.h"

#include <string.h>

#include "../rules/scene.h"
#include "gem.h"
#include "lettering.h"

enum { WORD_FROM = 24, LETTER_TICKS = 5, WAVE_TICKS = 12 };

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
