/* From dice that have all landed to their total. */
#ifndef DICE_NOTATION_ADDING_H
#define DICE_NOTATION_ADDING_H

#include "ttyarcade/dice/roll.h"

/* Gives each die its worth and its mark, drops those that are cut, and sets the total. */
void roll_add_up(Roll *roll);

#endif
