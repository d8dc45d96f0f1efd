/* What the answers of `ttyarcade roll` have in common. */
#ifndef CLI_ROLL_OUTPUT_H
#define CLI_ROLL_OUTPUT_H

#include "roller.h"

enum { OUTPUT_MAX_BAR = 60, OUTPUT_FIGURE_SIZE = 32 };

/* Leaves a blank line after the last answer, in the format that people read. */
void output_begin(Roller *roller);
/* Without the spaces that end it. */
void output_line(Buffer *line);
/* Adds a row of the canvas. */
void output_row(Buffer *line, const Canvas *canvas, int y);
/* Adds a bin's bar, in that many columns. */
void output_bar(Buffer *line, const Histogram *histogram, int bin, int width);
/* The widest of its labels, and of the heading "total". */
int output_label_width(const Histogram *histogram);

/* A chance, given that of its opposite too, in at most 8 columns. Only a certainty is 0% or 100%.
 * Returns `text`. */
const char *output_percent(char text[OUTPUT_FIGURE_SIZE], double chance, double otherwise);
/* Opens an object, with the expression and any comment. */
void output_json_begin(const Expression *expression);
void output_json_text(const char *text);

#endif
