/* A roll as pictures, as plain numbers, as its total or as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roller.h"
#include "ttyarcade/dice/art.h"
#include "ttyarcade/maths.h"

enum { MAX_PICTURES = 24, PITCH = ART_WIDTH + 1 };

static void print_canvas(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        int length = canvas->width;
        while (length && canvas_at(canvas, length - 1, y).glyph == ' ')
            length--;
        for (int x = 0; x < length; x++)
            putchar(canvas_at(canvas, x, y).glyph);
        putchar('\n');
    }
}

static void print_pictures(const Roll *roll, int width)
{
    int across = clamp_int((width + PITCH - ART_WIDTH) / PITCH, 1, MAX_PICTURES);
    for (int first = 0; first < roll->count; first += across) {
        Cell cells[MAX_PICTURES * PITCH * ART_CAPTIONED_HEIGHT];
        Canvas canvas = canvas_over(cells, across * PITCH, ART_CAPTIONED_HEIGHT);
        for (int i = 0; i < across && first + i < roll->count; i++)
            art_die(&canvas, i * PITCH, 0, PLAIN, roll, first + i);
        print_canvas(&canvas);
    }
}

/* Each pool starts a line, and what wraps is indented to match. */
static void print_numbers(const Roll *roll, int width)
{
    int indent = 0, column = 0;
    for (int i = 0; i < roll->count; i++) {
        char word[ART_WORD_SIZE];
        if (!i || roll->dice[i].pool != roll->dice[i - 1].pool) {
            art_name(word, roll_pool(roll, i));
            indent = column = printf("%s:", word);
        }
        art_word(word, &roll->dice[i]);
        if (column > indent && column + 1 + (int)strlen(word) > width) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf(" %s", word);
        if (i + 1 == roll->count || roll->dice[i + 1].pool != roll->dice[i].pool)
            putchar('\n');
    }
}

/* One roll of 6x4d6 is a roll of 4d6. */
static const char *without_repeats(const Expression *expression)
{
    const char *x = strpbrk(expression->text, "xX");
    return x ? x + 1 : expression->text;
}

static void print_dice(const Roll *roll, int width)
{
    const Expression *expression = &roll->expression;
    if (roll->count <= MAX_PICTURES && expression->dice * expression->repeats <= MAX_PICTURES)
        print_pictures(roll, width);
    else
        print_numbers(roll, width);
    printf("%s = %d\n", without_repeats(expression), roll->total);
}

static const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

/* No text that parses has a character that JSON would escape. */
static void print_json(const Roll *roll)
{
    printf("{\"expression\":\"%s\",\"total\":%d,\"dice\":[", roll->expression.text, roll->total);
    for (int i = 0; i < roll->count; i++) {
        const RolledDie *die = &roll->dice[i];
        char name[ART_WORD_SIZE];
        art_name(name, roll_pool(roll, i));
        printf("%s{\"die\":\"%s\",\"group\":%d,\"value\":%d,\"dropped\":%s,\"rerolled\":%s,"
               "\"exploded\":%s}",
               i ? "," : "", name, die->pool, die->value, json_bool(die->fate == DIE_DROPPED),
               json_bool(die->fate == DIE_REROLLED), json_bool(die->exploded));
    }
    puts("]}");
}

void roll_print(Roller *roller, const Expression *expression)
{
    Buffer totals = {0};
    for (int i = 0; i < expression->repeats; i++) {
        Roll roll;
        roll_start(&roll, expression, &roller->rng);
        roll_finish(&roll, &roller->rng);
        buffer_print(&totals, "%s%d", i ? " " : "", roll.total);
        if (roller->format == ROLL_PICTURES)
            print_dice(&roll, roller->width);
        else if (roller->format == ROLL_JSON)
            print_json(&roll);
    }
    if (roller->format == ROLL_QUIET)
        puts(totals.data);
    else if (roller->format == ROLL_PICTURES && expression->repeats > 1)
        printf("\n%s = %s\n", expression->text, totals.data);
    free(totals.data);
}
