/* A roll as pictures, as plain numbers, as its total or as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "output.h"
#include "ttyarcade/dice/art.h"
#include "ttyarcade/maths.h"

enum { MAX_PICTURES = 24, PITCH = ART_WIDTH + 1 };

static void print_pictures(const Roll *roll, int width)
{
    int across = clamp_int((width + PITCH - ART_WIDTH) / PITCH, 1, MAX_PICTURES);
    for (int first = 0; first < roll->count; first += across) {
        Cell cells[MAX_PICTURES * PITCH * ART_CAPTIONED_HEIGHT];
        Canvas canvas = canvas_over(cells, across * PITCH, ART_CAPTIONED_HEIGHT);
        for (int i = 0; i < across && first + i < roll->count; i++)
            art_die(&canvas, i * PITCH, 0, PLAIN, roll, first + i);
        for (int y = 0; y < canvas.height; y++) {
            Buffer line = {0};
            output_row(&line, &canvas, y);
            output_line(&line);
        }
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

static void print_dice(const Roll *roll, int width)
{
    const Expression *expression = &roll->expression;
    if (roll->count <= MAX_PICTURES && expression->dice * expression->repeats <= MAX_PICTURES)
        print_pictures(roll, width);
    else
        print_numbers(roll, width);
    char outcome[ART_OUTCOME_SIZE];
    art_outcome(outcome, roll);
    Buffer line = {0};
    buffer_print(&line, "%s%s %s", expression_single(expression->text),
                 expression_is_test(expression) ? ":" : " =", outcome);
    if (*expression->comment)
        buffer_print(&line, "  # %s", expression->comment);
    output_line(&line);
    art_subtotals(&line, roll);
    if (line.size) {
        fputs("  ", stdout);
        output_line(&line);
    }
}

static const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

/* What only some dice have is left out of the rest. */
static void print_json_die(const Roll *roll, int index)
{
    static const char *const marks[] = {
        "", [DIE_SUCCESS] = ",\"success\":true", [DIE_FAILURE] = ",\"failure\":true",
        [DIE_NATURAL_20] = ",\"natural\":20", [DIE_NATURAL_1] = ",\"natural\":1"};
    const RolledDie *die = &roll->dice[index];
    char name[ART_WORD_SIZE];
    art_name(name, roll_pool(roll, index));
    printf("{\"die\":\"%s\",\"group\":%d,\"value\":%d,\"dropped\":%s,\"rerolled\":%s,"
           "\"exploded\":%s%s",
           name, die->pool, die->value, json_bool(die->fate == DIE_DROPPED),
           json_bool(die->fate == DIE_REROLLED), json_bool(die->exploded), marks[die->mark]);
    if (die->worth != die->value)
        printf(",\"worth\":%d", die->worth);
    putchar('}');
}

static void print_json(const Roll *roll)
{
    const Expression *expression = &roll->expression;
    output_json_begin(expression);
    printf(",\"total\":%d", roll->total);
    if (expression_is_test(expression))
        printf(",\"success\":%s,\"tested\":%d,\"target\":%d", json_bool(roll->total),
               roll->breakdown.tested, roll->breakdown.target);
    for (int i = 0; i < expression->label_count; i++) {
        fputs(i ? "," : ",\"labels\":{", stdout);
        output_json_text(expression->labels[i]);
        printf(":%d%s", roll->breakdown.subtotals[i], i + 1 < expression->label_count ? "" : "}");
    }
    fputs(",\"dice\":[", stdout);
    for (int i = 0; i < roll->count; i++) {
        fputs(i ? "," : "", stdout);
        print_json_die(roll, i);
    }
    puts("]}");
}

void roll_print(Roller *roller, const Expression *expression)
{
    Buffer totals = {0};
    output_begin(roller);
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
