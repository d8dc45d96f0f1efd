#include "table_ui.h"

#include <string.h>

const char *const table_shapes[] = {"d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"};

int table_shape_of(const char *text, int *count)
{
    static const int highest[TABLE_SHAPES] = {4, 6, 8, 10, 12, 20, POOL_PERCENTILE, 1};
    Expression expression;
    ExpressionError error;
    *count = 1;
    if (!expression_parse(&expression, text, &error) || !expression.pool_count)
        return -1;
    *count = expression.pools[0].count;
    for (int shape = 0; shape < TABLE_SHAPES; shape++)
        if (expression.pools[0].high == highest[shape] &&
            (highest[shape] > 1 || pool_is_fudge(expression.pools)))
            return shape;
    return -1;
}

bool table_read_typed(const View *view, Expression *expression,
                      char text[EXPRESSION_MAX_LENGTH + 1], ExpressionError *error)
{
    const TableUi *ui = view->ui;
    char expanded[EXPRESSION_MAX_LENGTH + 1];
    if (!expression_expand(expanded, ui->typed, view->rolls, error))
        return false;
    if (!table_parse(expression, expanded, error)) {
        if (strcmp(expanded, ui->typed) != 0)
            error->column = (int)strcspn(ui->typed, "@");
        return false;
    }
    /* A move is ASCII, so a label loses its accents. */
    text_ascii(text, EXPRESSION_MAX_LENGTH + 1, expanded);
    return true;
}

const char *table_name_at(const View *view, const Table *table, int seat)
{
    if (!table->shared)
        return "";
    return seat >= 0 && *view->names[seat] ? view->names[seat] : "someone";
}

/* In a room each player keeps a choice of their own, whatever the others throw. */
void table_follow(View *view, const void *state)
{
    const Table *table = state;
    TableUi *ui = view->ui;
    if (!table->shared || view->watching)
        text_copy(ui->chosen, sizeof ui->chosen, table->chosen);
    else if (!*ui->chosen)
        text_copy(ui->chosen, sizeof ui->chosen, TABLE_FIRST_DICE);
}

void table_ui_fields(void *state, Fields *fields)
{
    TableUi *ui = state;
    char typed[TYPED_SIZE];
    text_ascii(typed, sizeof typed, ui->typed);
    field_bool(fields, "typing", &ui->typing);
    field_bool(fields, "refused", &ui->refused);
    field_text(fields, "typed", typed, sizeof typed);
    if (fields_loaded(fields))
        text_copy(ui->typed, sizeof ui->typed, typed);
    if (fields_since(fields, 2)) {
        field_text(fields, "before_d", ui->before_d, sizeof ui->before_d);
        field_int(fields, "recalled", &ui->recalled, 0, RECORD_LINES);
    }
}
