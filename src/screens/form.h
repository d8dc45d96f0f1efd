/* A list of labelled values with one row chosen: the look of the options and the settings. */
#ifndef SCREENS_FORM_H
#define SCREENS_FORM_H

#include "ttyarcade/canvas.h"

void form_row(Canvas *stage, int row, bool chosen, const char *label, const char *value,
              const char *about);
/* The row that Up, Down or Tab leads to. */
int form_move(int row, int count, int key);

#endif
