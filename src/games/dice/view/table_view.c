#include "table_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table_dice.h"
#include "table_side.h"
#include "ttyarcade/dice/art.h"
#include "ttyarcade/widgets.h"

enum { LINE_WIDTH = 40, PROMPT_WIDTH = 72, PROMPT_HEIGHT = 11, HELP_Y = 2 };

/* "2d6+3 = 11", or where that is too wide the outcome alone: a cut sum would be a false one. */
static void add_equation(Buffer *line, const Roll *roll, int width)
{
    char outcome[ART_OUTCOME_SIZE];
    const char *text = expression_single(roll->expression.text);
    bool test = expression_is_test(&roll->expression);
    art_outcome(outcome, roll);
    if ((int)(strlen(text) + strlen(outcome)) + 3 <= width)
        buffer_print(line, test ? "%s: %s" : "%s = %s", text, outcome);
    else
        buffer_print(line, test ? "%s" : "Total %s", outcome);
}

/* What the status line leaves out comes first: every total of a repeat, or the subtotals. */
static void add_result(Buffer *line, const Table *table, int width)
{
    const Expression *expression = &table->roll.expression;
    Buffer details = {0};
    if (expression->repeats > 1) {
        for (int i = min_int(expression->repeats, table->record.total_count); i-- > 0;) {
            buffer_list(&details, "");
            buffer_print(&details, "%d", table->record.totals[i]);
        }
        buffer_print(line, "%d rolls: %s", expression->repeats, details.size ? details.data : "");
    } else {
        art_subtotals(&details, &table->roll);
        add_equation(line, &table->roll, width - (int)details.size - 3);
        if (details.size)
            buffer_print(line, " (%s)", details.data);
    }
    if (*expression->comment)
        buffer_print(line, "  # %s", expression->comment);
    free(details.data);
}

static void draw_footer(Canvas *footer, const View *view, const Table *table)
{
    const char *name = table->fresh ? "" : table_name_at(view, table, table->thrower);
    int name_width = canvas_name_width(footer, name), room = footer->width - 2 - name_width;
    Buffer line = {0};
    buffer_print(&line, !*name ? "" : table->due ? " throws " : " threw ");
    if (table->due)
        buffer_print(&line, "%s", table->chosen);
    else if (!table->fresh)
        add_result(&line, table, room - (int)line.size);
    if ((int)line.size > room) { /* at a space, so that no number is cut short */
        line.size = (size_t)max_int(room - 3, 0);
        while (line.size && line.data[line.size - 1] != ' ')
            line.size--;
        buffer_print(&line, "...");
    }
    int x = (footer->width - name_width - (int)line.size) / 2;
    x = canvas_name(footer, x, 0, name_width, gem_of(max_int(table->thrower, 0))->hue | BOLD, name);
    canvas_text(footer, x, 0, table->due ? DIM : BOLD, line.size ? line.data : "");
    free(line.data);
}

static void draw_examples(Canvas *inside, const char *rolls)
{
    static const char *const examples[][2] = {
        {"2d6+3", "add"},         {"4d6kh3", "keep 3 highest"},
        {"3d6!", "explode"},      {"2d6ro1", "reroll 1s once"},
        {"6x3d6", "six times"},   {"8d10t8", "count 8 or more"},
        {"d20>=15", "test"},      {"d6[fire]", "label a part"},
        {"d% 4dF", "d100, Fate"}, {"max(d8,d6)", "the better"}};
    int half = inside->width / 2 - 3, y = HELP_Y + COUNT(examples) / 2 + 1, x = 0;
    for (int i = 0; i < COUNT(examples); i++) {
        canvas_text(inside, i % 2 * half, HELP_Y + i / 2, CYAN, examples[i][0]);
        canvas_text(inside, i % 2 * half + 9 + i % 2 * 2, HELP_Y + i / 2, DIM, examples[i][1]);
    }
    if (!rolls || !*rolls)
        canvas_text(inside, 0, y, DIM, "Name rolls in your settings, and type @name");
    for (; rolls && *rolls; rolls += *rolls == '\n') {
        x = canvas_print(inside, x, y, CYAN, "@%.*s ", (int)strcspn(rolls, "=\n"), rolls);
        rolls += strcspn(rolls, "\n");
    }
}

static void draw_prompt(Canvas *pane, const View *view)
{
    const TableUi *ui = view->ui;
    Canvas inside =
        panel(pane, 0, min_int(pane->width, PROMPT_WIDTH), PROMPT_HEIGHT, YELLOW, "Roll what?");
    Expression expression;
    ExpressionError error;
    char text[EXPRESSION_MAX_LENGTH + 1], shown[TYPED_SIZE];
    int left = canvas_text(&inside, 0, 0, YELLOW | BOLD, "> "), width = inside.width - left;
    if (!ui->refused || table_read_typed(view, &expression, text, &error)) {
        prompt_draw(&inside, left, 0, width, BOLD, ui->typed);
        draw_examples(&inside, view->rolls);
        return;
    }
    /* Cut soon after the mistake, since a prompt shows the end of a long line. */
    int column = clamp_int(error.column, 0, (int)strlen(ui->typed));
    snprintf(shown, sizeof shown, "%.*s", max_int(column + width / 2, width - 1), ui->typed);
    prompt_draw(&inside, left, 0, width, BOLD, shown);
    int end = min_int(canvas_name_width(&inside, shown), width - 1);
    canvas_put(&inside, left + end - canvas_name_width(&inside, shown + column), 1, RED | BOLD,
               '^');
    canvas_wrap(&inside, left, HELP_Y, RED, error.cause.text);
}

/* Every die of the roll is listed on the far wall. If they are too many for it, or there are no
 * solids to show, the list takes the felt once they have all landed. */
static void draw_dice(Canvas *canvas, const View *view, const Table *table)
{
    DiceLayout layout = table_layout(view);
    RollLooks looks;
    roll_looks(&looks, table);
    bool listed = !table->fresh && !table->due &&
                  (!table->scene.tray.count || !roll_list_fits(layout.wall, &table->roll));
    Canvas list = area_view(canvas, listed ? layout.felt : layout.wall);
    tray_draw(canvas, &layout, &table->scene);
    if (!table->fresh && (listed || table->roll.count > 1))
        roll_list_draw(&list, &table->roll, &looks);
    if (listed)
        return;
    tray_draw_dice(canvas, &layout, &table->scene, looks.solids, NULL, view->slow);
    if (!table->fresh && !table->due && looks.lying < table->roll.count) {
        char note[64];
        Canvas tray = area_view(canvas, layout.tray);
        snprintf(note, sizeof note, "All %d dice are listed; the felt shows %d", table->roll.count,
                 looks.lying);
        plaque_draw(&tray, 0, NOTICE, "", note);
    }
}

void table_draw(const View *view, const void *state, Canvas *canvas)
{
    const Table *table = state;
    const TableUi *ui = view->ui;
    DiceLayout layout = table_layout(view);
    Canvas tray = area_view(canvas, layout.tray), footer = area_view(canvas, layout.footer);
    draw_dice(canvas, view, table);
    draw_footer(&footer, view, table);
    if (view->preview)
        return;
    if ((table->fresh || table->shared) && !view->watching) {
        char hint[64];
        snprintf(hint, sizeof hint,
                 table->shared ? "{act} throws your %.28s" : "Press {act} to throw %.28s",
                 ui->chosen);
        plaque_draw(&tray, tray.height - 1, table->due ? NOTICE : BUTTON, "", hint);
    }
    if (table->fresh && !view->watching)
        canvas_centre(&footer, 0, PLAIN, "or type a roll, such as 2d6+3 or d20+5");
    side_draw(view, table, canvas);
    if (ui->typing)
        draw_prompt(&tray, view);
}

void table_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Table *table = state;
    const TableUi *ui = view->ui;
    DiceArea tray = table_layout(view).tray;
    chrome->focus_x = tray.width / 2;
    chrome->focus_y = tray.y + tray.height / 2;
    chrome->typing = ui->typing;
    chrome->mouse = MOUSE_CLICKS;
    chrome->offer = ui->typing || view->watching ? NULL : "voyage";
    chrome->keys = ui->typing ? "{enter} roll  Up Down earlier rolls  {escape} cancel"
                   : table->due && table->thrower == view->seat ? "{enter} skip"
                   : table->shared || !table->record.line_count /* the column names Tab */
                       ? "{act} throw  {move} pick dice  {e} type a roll"
                       : "{act} throw  {move} dice  {e} type a roll  {tab} voyage";
    Buffer line = {0};
    if (!table->due && !table->fresh)
        add_equation(&line, &table->roll, LINE_WIDTH);
    else
        buffer_print(&line, strlen(table->chosen) > LINE_WIDTH ? "%.37s..." : "%s", table->chosen);
    text_copy(chrome->line, sizeof chrome->line, line.data);
    free(line.data);
}

Colour table_colour(const View *view, const void *state, int seat)
{
    (void)view;
    (void)state;
    return gem_of(seat)->hue;
}
