/* One player's side of the table: the dice that they have picked, and what they are typing. */
#ifndef DICE_VIEW_TABLE_UI_H
#define DICE_VIEW_TABLE_UI_H

#include "../rules/table.h"
#include "forecast.h"
#include "ttyarcade/view.h"

enum { TABLE_SHAPES = 8, TYPED_SIZE = EXPRESSION_MAX_LENGTH + 2 /* one too many, to refuse */ };

typedef struct {
    char chosen[EXPRESSION_MAX_LENGTH + 1]; /* what their next throw rolls */
    /* What was chosen before a `d` moved the picker, in case that begins a roll such as d20. */
    char before_d[EXPRESSION_MAX_LENGTH + 1];

    bool typing, refused;
    char typed[TYPED_SIZE];
    int recalled; /* how many lines back in the record, or 0 */

    RollForecast forecast;
} TableUi;

/* "d4" to "dF". */
extern const char *const table_shapes[TABLE_SHAPES];

/* The place in table_shapes of an expression's first dice, or -1; and how many there are. */
int table_shape_of(const char *text, int *count);
/* Expands any named rolls in what was typed, and parses that. An error's column is in `typed`. */
bool table_read_typed(const View *view, Expression *expression,
                      char text[EXPRESSION_MAX_LENGTH + 1], ExpressionError *error);
/* Whose roll it is, for canvas_name. It is "" in a solo game. */
const char *table_name_at(const View *view, const Table *table, int seat);

void table_follow(View *view, const void *state);
void table_ui_fields(void *state, Fields *fields);

#endif
