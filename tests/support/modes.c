#include "support/modes.h"

int mode_total(void)
{
    int total = 0;
    for (const Game *const *game = games; *game; game++)
        for (const Mode *mode = (*game)->modes; mode->name; mode++)
            total++;
    return total;
}

const Game *mode_at(int number, int *mode)
{
    for (const Game *const *game = games;; game++)
        for (*mode = 0; (*game)->modes[*mode].name; ++*mode)
            if (number-- == 0)
                return *game;
}
