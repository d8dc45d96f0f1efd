#include "ttyarcade/widgets.h"

#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/text.h"

#define CHOSEN_PAPER GREY(6)

Canvas panel_at(Canvas *canvas, int x, int y, int width, int height, Style style, const char *title)
{
    Canvas box = canvas_view(canvas, max_int(x, 0), max_int(y, 0), width, height);
    canvas_box(&box, 0, 0, width, height, style & PAPER_MASK ? style : style | PAPER(SLATE));
    if (title)
        canvas_centre(&box, 0, style | BOLD, " %s ", title);
    return canvas_view(&box, 2, 1, width - 4, height - 2);
}

Canvas panel(Canvas *canvas, int y, int width, int height, Style style, const char *title)
{
    return panel_at(canvas, (canvas->width - width) / 2, y, width, height, style, title);
}

void meter(Canvas *canvas, int x, int y, int width, Style style, double share)
{
    Style quiet = DIM | (style & PAPER_MASK);
    int filled = nearest_int(clamp(share, 0, 1) * (width - 2));
    canvas_put(canvas, x, y, quiet, '[');
    canvas_fill(canvas, x + 1, y, width - 2, 1, quiet, '.');
    canvas_fill(canvas, x + 1, y, filled, 1, style, '#');
    canvas_put(canvas, x + width - 1, y, quiet, ']');
}

int list_move(int chosen, int count, const Input *input)
{
    int step = input->key == K_TAB ? (input->shift ? -1 : 1) : key_downward(input->key);
    return count ? (chosen + count + step) % count : 0;
}

int list_item_at(int chosen, int count, int height, int y)
{
    if (y < 0 || y >= height)
        return -1;
    int item = min_int(chosen / height * height, max_int(count - height, 0)) + y;
    return item < count ? item : -1;
}

void list_draw_item(Canvas *canvas, int item, bool chosen, Style style, ListItem *draw,
                    const void *context)
{
    if (chosen) {
        canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(CHOSEN_PAPER), ' ');
        canvas_put(canvas, 0, max_int(canvas->height - 3, 0) / 2, style | BOLD, '>');
    }
    Canvas rest = canvas_view(canvas, 2, 0, canvas->width - 2, canvas->height);
    draw(context, item, &rest);
}

void list_draw(Canvas *canvas, int chosen, int count, Style style, ListItem *draw,
               const void *context)
{
    int rows = canvas->height;
    for (int y = 0, item; (item = list_item_at(max_int(chosen, 0), count, rows, y)) >= 0; y++) {
        Canvas place = canvas_view(canvas, 0, y, canvas->width, 1);
        if (y == 0 ? item > 0 : y == rows - 1 && item < count - 1)
            canvas_put(&place, 0, 0, DIM, y ? 'v' : '^');
        list_draw_item(&place, item, item == chosen, style, draw, context);
    }
}

int tabs_draw(Canvas *canvas, int x, int y, Style style, const char *const *names, int chosen)
{
    for (int i = 0; names[i]; i++)
        x = canvas_print(canvas, x, y, i == chosen ? style | REVERSE : PLAIN,
                         i == chosen ? "[%s]" : " %s ", names[i]);
    return x;
}

bool prompt_edit(char *text, size_t size, const Input *input)
{
    size_t length = strlen(text);
    char typed[5];
    size_t more = text_encode(typed, input_character(input));
    if (input->typed && length + more < size) {
        memcpy(text + length, typed, more);
        length += more;
    } else if (input->key == K_ERASE) {
        while (length && (text[--length] & 0xc0) == 0x80)
            continue;
    }
    text[length] = '\0';
    return input->typed || input->key == K_ERASE;
}

void prompt_draw(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    while (*text && canvas_name_width(canvas, text) >= width)
        text_character(&text);
    canvas_put(canvas, canvas_name(canvas, x, y, width, style, text), y, style | BOLD, '_');
}

void prompt_draw_hidden(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    int stars = 0;
    for (; *text && stars + 1 < width; stars++)
        text_character(&text);
    canvas_fill(canvas, x, y, stars, 1, style, '*');
    canvas_put(canvas, x + stars, y, style | BOLD, '_');
}

bool numeral_has_dot(const char *digits, int x, int y)
{
    static const char figures[NUMERAL_ROWS][10 * NUMERAL_PITCH + 1] = {
        "###  #  ### ### # # ### ### ### ### ### ", "# # ##    #   # # # #   #     # # # # # ",
        "# #  #  ###  ## ### ### ###   # ### ### ", "# #  #  #     #   #   # # #   # # #   # ",
        "### ### ### ###   # ### ###   # ### ### ",
    };
    return figures[y][(digits[x / NUMERAL_PITCH] - '0') * NUMERAL_PITCH + x % NUMERAL_PITCH] == '#';
}
