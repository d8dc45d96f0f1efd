#include "table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    HANDFUL_PAUSE = 45, /* ticks to see one handful before the next is thrown */
    UTF8_LEAD = 0xC0,
};

const char *const table_shapes[] = {"d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"};

bool table_parse(Expression *expression, const char *text, ExpressionError *error)
{
    if (strlen(text) > TABLE_MAX_TYPED) {
        error->column = TABLE_MAX_TYPED;
        return fail(&error->cause, "the table takes %d characters at most", TABLE_MAX_TYPED);
    }
    if (!expression_parse(expression, text, error))
        return false;
    error->column = 0;
    return expression->repeats * max_int(expression->dice, 1) <= TABLE_MAX_DICE ||
           fail(&error->cause, "the table takes %d dice at most; ttyarcade roll takes more",
                TABLE_MAX_DICE);
}

static bool can_roll(const char *text)
{
    Expression expression;
    ExpressionError error;
    return table_parse(&expression, text, &error);
}

static void start_roll(const Table *table, Roll *roll, Rng *rng)
{
    Expression expression;
    ExpressionError never;
    table_parse(&expression, table->chosen, &never);
    roll_start(roll, &expression, rng);
}

/* Throws the next handful, or records the roll and goes on to any repeat of it. */
static void go_on(Table *table)
{
    while (roll_done(&table->roll)) {
        record_add(&table->record, &table->roll);
        if (--table->due == 0)
            return;
        start_roll(table, &table->roll, &table->rng);
    }
    Handful handful = roll_handful(&table->roll);
    scene_throw(&table->scene, &handful, &table->rng);
}

static void land(Table *table)
{
    int faces[TRAY_MAX_DICE];
    for (int i = 0; i < table->scene.tray.count; i++)
        faces[i] = tray_face(&table->scene.tray, i);
    roll_land(&table->roll, faces, &table->rng);
    if (roll_done(&table->roll) && table->due == 1)
        go_on(table);
    else
        table->pause = HANDFUL_PAUSE;
}

static void throw_chosen(Table *table)
{
    start_roll(table, &table->roll, &table->rng);
    table->due = table->roll.expression.repeats;
    table->fresh = false;
    go_on(table);
}

static void skip(Table *table)
{
    while (table->due) {
        if (table->pause) {
            table->pause = 0;
            go_on(table);
        } else {
            scene_skip(&table->scene);
            land(table);
        }
    }
    scene_skip(&table->scene);
}

static void tick(Table *table)
{
    if (scene_tick(&table->scene))
        land(table);
    else if (table->pause && --table->pause == 0)
        go_on(table);
}

/* Lays out the first handful. Finding it may draw numbers, so that is done on copies. */
static void choose(Table *table, const char *text)
{
    text_copy(table->chosen, sizeof table->chosen, text);
    Roll roll;
    Rng rng = table->rng;
    start_roll(table, &roll, &rng);
    Handful handful = roll_handful(&roll);
    scene_lay(&table->scene, &handful);
    table->fresh = true;
}

static void pick(Table *table, int shape, int count)
{
    table->shape = (shape + TABLE_SHAPES) % TABLE_SHAPES;
    table->count = clamp_int(count, 1, TRAY_MAX_DICE);
    char text[16];
    snprintf(text, sizeof text, "%d%s", table->count, table_shapes[table->shape]);
    choose(table, text);
}

static void submit(Table *table)
{
    table->refused = *table->typed && !can_roll(table->typed);
    table->typing = table->refused;
    if (*table->typed && !table->refused) {
        choose(table, table->typed);
        throw_chosen(table);
    }
}

/* A character beyond ASCII is kept as '?', to be refused: leaving it out would be a guess. */
static void type(Table *table, const Input *input)
{
    size_t length = strlen(table->typed);
    bool printable = input->typed >= ' ' && input->typed <= '~';
    if (input->key == K_ENTER) {
        submit(table);
    } else if (input->key == K_ESCAPE) {
        table->typing = false;
    } else if (input->key == K_ERASE) {
        table->typed[length - (length > 0)] = '\0';
        table->refused = false;
    } else if (printable || input->typed >= UTF8_LEAD) {
        snprintf(table->typed + length, sizeof table->typed - length, "%c",
                 printable ? input->typed : '?');
        table->refused = length >= TABLE_MAX_TYPED;
    }
}

static void key_at_rest(Table *table, int key)
{
    if (key == K_ACT) {
        throw_chosen(table);
    } else if (key_is_direction(key)) {
        pick(table, table->shape + key_rightward(key), table->count - key_downward(key));
    } else if (key == 'e' || isdigit(key)) {
        table->typing = true;
        table->refused = false;
        text_copy(table->typed, sizeof table->typed, key == 'e' ? "" : (char[]){(char)key, 0});
    }
}

static void step(void *state, const Input *input)
{
    Table *table = state;
    if (input->kind == INPUT_TICK)
        tick(table);
    else if (input->kind != INPUT_KEY)
        return;
    else if (table->typing)
        type(table, input);
    else if (!table->due)
        key_at_rest(table, input->key);
    else if (input->key == K_ENTER)
        skip(table);
}

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Table *table = state;
    table->rng = rng_seeded(setup->seed);
    pick(table, SOLID_D6, 1);
    return true;
}

static void status(const void *state, Status *out)
{
    const Table *table = state;
    scene_status(&table->scene, out);
    if (!out->wait)
        out->wait = table->pause;
    out->typing = table->typing;
    out->keys = table->typing ? "{enter} roll  {erase} erase  {escape} cancel"
                : table->due  ? "{enter} skip"
                              : "{act} throw  {move} pick dice  {e} type an expression";
    if (table->due || table->fresh)
        snprintf(out->line, sizeof out->line, "%.36s", table->chosen);
    else
        snprintf(out->line, sizeof out->line, "%.22s = %d", table->chosen, table->roll.total);
}

/* A throw is in the air just when a roll waits for it, and is of the dice that it waits for. */
static bool consistent(const Table *table)
{
    if (!table->due || table->pause)
        return !scene_rolling(&table->scene) && (table->due || !table->pause);
    Handful handful = roll_handful(&table->roll);
    return scene_rolling(&table->scene) && scene_holds(&table->scene, &handful);
}

static void fields(void *state, Fields *f)
{
    Table *table = state;
    field_rng(f, "rng", &table->rng);
    scene_fields(&table->scene, f);
    field_text(f, "chosen", table->chosen, sizeof table->chosen);
    field_int(f, "shape", &table->shape, 0, TABLE_SHAPES - 1);
    field_int(f, "count", &table->count, 1, TRAY_MAX_DICE);
    fields_enter(f, "roll", -1);
    roll_fields(&table->roll, f);
    fields_leave(f);
    field_int(f, "due", &table->due, 0, TABLE_MAX_DICE);
    field_int(f, "pause", &table->pause, 0, HANDFUL_PAUSE);
    field_bool(f, "fresh", &table->fresh);
    record_fields(&table->record, f);
    field_bool(f, "typing", &table->typing);
    field_bool(f, "refused", &table->refused);
    field_text(f, "typed", table->typed, sizeof table->typed);
    if (fields_require(f, can_roll(table->chosen), "the chosen dice cannot be rolled"))
        fields_require(f, consistent(table) && !(table->typing && table->due),
                       "the tray does not fit the roll");
}

const Rules table_rules = {.size = sizeof(Table),
                           .mind_size = sizeof(TableMind),
                           .start = start,
                           .step = step,
                           .draw = table_draw,
                           .old_status = status,
                           .fields = fields,
                           .bots = table_bots};
