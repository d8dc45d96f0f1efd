/* Modes are numbered through all the games, for TEST_EACH(name, mode_total()). */
#ifndef TESTS_MODES_H
#define TESTS_MODES_H

#include "ttyarcade/game.h"

int mode_total(void);
const Game *mode_at(int number, int *mode);

#endif
