#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttyarcade/maths.h"

#define LEAST_SHOWN 0.00005 /* the chance that rounds to 0.01% */

void output_begin(Roller *roller)
{
    if (roller->answered && roller->format == ROLL_PICTURES)
        putchar('\n');
    roller->answered = true;
}

void output_line(Buffer *line)
{
    while (line->size && line->data[line->size - 1] == ' ')
        line->size--;
    printf("%.*s\n", (int)line->size, line->size ? line->data : "");
    free(line->data);
    *line = (Buffer){0};
}

void output_row(Buffer *line, const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        buffer_add(line, &(char){(char)canvas_at(canvas, x, y).glyph}, 1);
}

void output_bar(Buffer *line, const Histogram *histogram, int bin, int width)
{
    Cell cells[OUTPUT_MAX_BAR];
    Canvas canvas = canvas_over(cells, clamp_int(width, 1, OUTPUT_MAX_BAR), 1);
    histogram_draw_row(&canvas, histogram, PLAIN, bin);
    output_row(line, &canvas, 0);
}

int output_label_width(const Histogram *histogram)
{
    int width = sizeof "total" - 1;
    for (int bin = 0; bin < histogram->count; bin++) {
        char label[HISTOGRAM_LABEL_SIZE];
        histogram_label(label, histogram, bin);
        width = max_int(width, (int)strlen(label));
    }
    return width;
}

const char *output_percent(char text[OUTPUT_FIGURE_SIZE], double chance, double otherwise)
{
    if (chance <= 0 || otherwise <= 0)
        text_copy(text, OUTPUT_FIGURE_SIZE, chance <= 0 ? "0%" : "100%");
    else if (otherwise < LEAST_SHOWN)
        text_copy(text, OUTPUT_FIGURE_SIZE, ">99.99%");
    else if (chance < LEAST_SHOWN / 100)
        snprintf(text, OUTPUT_FIGURE_SIZE, "%.1e%%", 100 * chance);
    else
        snprintf(text, OUTPUT_FIGURE_SIZE, "%.*f%%", chance < LEAST_SHOWN ? 4 : 2, 100 * chance);
    return text;
}

void output_json_text(const char *text)
{
    Buffer json = {0};
    buffer_json(&json, text);
    fputs(json.data, stdout);
    free(json.data);
}

void output_json_begin(const Expression *expression)
{
    fputs("{\"expression\":", stdout);
    output_json_text(expression->text);
    if (*expression->comment) {
        fputs(",\"comment\":", stdout);
        output_json_text(expression->comment);
    }
}
