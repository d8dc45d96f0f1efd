#include "form.h"

void form_row(Canvas *stage, int row, bool chosen, const char *label, const char *value,
              const char *about)
{
    int y = 3 + row;
    canvas_print(stage, 2, y, chosen ? BOLD : PLAIN, "%c %s", chosen ? '>' : ' ', label);
    canvas_print(stage, 15, y, chosen ? REVERSE : BOLD, " %-17s", value);
    canvas_text(stage, 35, y, chosen ? PLAIN : DIM, about);
}

int form_move(int row, int count, int key)
{
    return (row + count + (key == K_DOWN || key == K_TAB) - (key == K_UP)) % count;
}
