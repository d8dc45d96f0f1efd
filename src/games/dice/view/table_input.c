#include "table_input.h"

#include <stdio.h>
#include <string.h>

#include "table_side.h"
#include "ttyarcade/widgets.h"

static bool choose(TableUi *ui, int kind, const char *text, Move *move)
{
    move->kind = kind;
    text_copy(move->text, sizeof move->text, text);
    text_copy(ui->chosen, sizeof ui->chosen, move->text);
    return true;
}

static bool pick(TableUi *ui, const Table *table, int shape, int count, Move *move)
{
    char text[32];
    snprintf(text, sizeof text, "%d%s", clamp_int(count, 1, TRAY_MAX_DICE),
             table_shapes[(shape + TABLE_SHAPES) % TABLE_SHAPES]);
    return choose(ui, TABLE_LAY, text, move) && !table->shared;
}

static bool step_picker(TableUi *ui, const Table *table, int key, Move *move)
{
    int count, shape = table_shape_of(ui->chosen, &count);
    return pick(ui, table, (shape < 0 ? SOLID_D6 : shape) + key_rightward(key),
                count - key_downward(key), move);
}

static void open_prompt(TableUi *ui, const char *text)
{
    ui->typing = true;
    ui->refused = false;
    ui->recalled = 0;
    text_copy(ui->typed, sizeof ui->typed, text);
}

/* Goes to the player's next roll, further back or forward, that differs from the text. */
static void recall(const View *view, const Record *record, int back)
{
    TableUi *ui = view->ui;
    for (int at = min_int(ui->recalled, record->line_count) + back; at <= record->line_count;
         at += back) {
        const RecordLine *line = &record->lines[max_int(at - 1, 0)];
        if (at <= 0 || (line->seat == view->seat && strcmp(line->text, ui->typed) != 0)) {
            open_prompt(ui, at > 0 ? line->text : "");
            ui->recalled = max_int(at, 0);
            return;
        }
    }
}

/* While another player's dice are in the air, the prompt stays open and keeps its text. */
static bool submit(const View *view, const Table *table, Move *move)
{
    TableUi *ui = view->ui;
    Expression expression;
    ExpressionError error;
    char text[EXPRESSION_MAX_LENGTH + 1];
    ui->refused = *ui->typed && !table_read_typed(view, &expression, text, &error);
    ui->typing = ui->refused || (*ui->typed && table->due && table->thrower != view->seat);
    return *ui->typed && !ui->typing && choose(ui, TABLE_SKIP_AND_THROW, text, move);
}

static bool type(const View *view, const Table *table, const Input *input, Move *move)
{
    TableUi *ui = view->ui;
    if (input->key == K_ENTER)
        return submit(view, table, move);
    if (input->key == K_ESCAPE)
        ui->typing = false;
    else if (prompt_edit(ui->typed, sizeof ui->typed, input))
        ui->refused = strlen(ui->typed) > EXPRESSION_MAX_LENGTH;
    else if (key_downward(input->key))
        recall(view, &table->record, -key_downward(input->key));
    return false;
}

/* `d` is Right among WASD, and also how many rolls begin. It moves the picker at once; if a number
 * of sides follows, the picker goes back and the prompt opens with both keys. */
static bool press(const View *view, const Table *table, const Input *input, Move *move)
{
    TableUi *ui = view->ui;
    char before_d[sizeof ui->before_d], typed = (char)input->typed;
    text_copy(before_d, sizeof before_d, ui->before_d);
    text_copy(ui->before_d, sizeof ui->before_d, typed == 'd' || typed == 'D' ? ui->chosen : "");
    if (*before_d && typed && strchr("0123456789%fF", typed)) {
        open_prompt(ui, (char[]){'d', typed, '\0'});
        return choose(ui, TABLE_LAY, before_d, move) && !table->shared;
    }
    if (input->key == K_ACT)
        return !table->due && choose(ui, TABLE_THROW, ui->chosen, move);
    if (key_is_direction(input->key))
        return step_picker(ui, table, input->key, move);
    if (input->key == K_ENTER) {
        move->kind = TABLE_SKIP;
        return table->due && table->thrower == view->seat;
    }
    if (input->key == 'e')
        open_prompt(ui, "");
    else if (typed && strchr("0123456789(@mM", typed))
        open_prompt(ui, (char[]){typed, '\0'});
    return false;
}

static bool click(const View *view, const Table *table, const Input *input, Move *move)
{
    TableUi *ui = view->ui;
    int shape = side_shape_at(view, input->x, input->y), count;
    int line = side_line_at(view, table, input->x, input->y);
    table_shape_of(ui->chosen, &count);
    if (shape >= 0)
        return pick(ui, table, shape, count, move);
    if (line >= 0)
        return !table->due && choose(ui, TABLE_THROW, table->record.lines[line].text, move);
    return !table->due && area_holds(table_layout(view).tray, input->x, input->y) &&
           choose(ui, TABLE_THROW, ui->chosen, move);
}

bool table_interpret(View *view, const void *state, const Input *input, Move *move)
{
    const TableUi *ui = view->ui;
    if (input->kind == INPUT_KEY)
        return (ui->typing ? type : press)(view, state, input, move);
    return input->kind == INPUT_CLICK && !ui->typing && click(view, state, input, move);
}
