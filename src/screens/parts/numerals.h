/* A number in tall figures, lit like the arcade's sign. */
#ifndef SCREENS_NUMERALS_H
#define SCREENS_NUMERALS_H

#include "ttyarcade/widgets.h"

/* The columns that it takes, given so many. */
int numerals_width(int number, int room);
/* Centred in the canvas's top rows: in broad figures, narrow ones or plain text, as it fits. */
void numerals_draw(Canvas *canvas, Colour colour, int number);

#endif
