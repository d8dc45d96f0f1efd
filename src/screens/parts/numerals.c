#include "numerals.h"

#include <stdio.h>

int numerals_width(int number, int room)
{
    int narrow = snprintf(NULL, 0, "%d", number) * NUMERAL_PITCH - 1;
    return 2 * narrow <= room ? 2 * narrow : narrow <= room ? narrow : room;
}

void numerals_draw(Canvas *canvas, Colour colour, int number)
{
    char digits[12];
    int width = snprintf(digits, sizeof digits, "%d", number) * NUMERAL_PITCH - 1;
    if (number < 0 || width > canvas->width || canvas->height < NUMERAL_ROWS) {
        canvas_centre(canvas, 0, colour | BOLD, "%s", digits);
        return;
    }
    int breadth = 2 * width <= canvas->width ? 2 : 1, left = (canvas->width - breadth * width) / 2;
    for (int y = 0; y < NUMERAL_ROWS; y++) {
        Colour face = colour_lit(colour, 1.3 - 0.1 * y);
        for (int x = 0; x < width; x++)
            if (numeral_has_dot(digits, x, y))
                canvas_fill(canvas, left + x * breadth, y, breadth, 1,
                            face | PAPER(colour_lit(face, 0.8)) | REVERSE, '#');
    }
}
