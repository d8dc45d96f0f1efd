#include "table.h"

#include <string.h>

enum { HANDFUL_PAUSE = 45 /* ticks to see one handful before the next is thrown */ };
enum { HANDFUL_HURRY = 3 /* times the usual speed, for more dice than the tray holds */ };

bool table_parse(Expression *expression, const char *text, ExpressionError *error)
{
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
    for (const char *letter = text; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            return false;
    return table_parse(&expression, text, &error);
}

static void start_roll(const Table *table, Roll *roll, Rng *rng)
{
    Expression expression;
    ExpressionError never;
    table_parse(&expression, table->chosen, &never);
    roll_start(roll, &expression, rng);
}

/* A natural 20, or several dice that all show their highest face. */
static bool is_triumph(const Roll *roll)
{
    int highest = 0;
    for (int i = 0; i < roll->count; i++) {
        if (roll->dice[i].mark == DIE_NATURAL_20)
            return true;
        highest += roll->dice[i].value == roll_pool(roll, i)->high;
    }
    return highest > 1 && highest == roll->count;
}

/* Throws the next handful, or records the roll and goes on to any repeat of it. */
static void go_on(Table *table)
{
    while (roll_done(&table->roll)) {
        record_add(&table->record, &table->roll, table->thrower);
        if (--table->due == 0) {
            table->scene.cheering = is_triumph(&table->roll) ? CHEER_TICKS : 0;
            return;
        }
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
}

/* Lays out the first handful. Finding it may draw numbers, so that is done on copies. */
static void lay(Table *table, const char *text)
{
    text_copy(table->chosen, sizeof table->chosen, text);
    Roll roll;
    Rng rng = table->rng;
    start_roll(table, &roll, &rng);
    Handful handful = roll_handful(&roll);
    scene_lay(&table->scene, &handful);
    table->fresh = true;
}

static void throw_dice(Table *table, const Move *move)
{
    if (strcmp(move->text, table->chosen) != 0)
        lay(table, move->text);
    stir_in_luck(&table->rng, move);
    start_roll(table, &table->roll, &table->rng);
    table->due = table->roll.expression.repeats;
    table->thrower = move->seat;
    table->fresh = false;
    go_on(table);
}

bool table_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Table *table = state;
    table->rng = rng_seeded(setup->seed);
    table->shared = setup->seats > 0;
    lay(table, TABLE_FIRST_DICE);
    return true;
}

void table_move(void *state, const Move *move)
{
    Table *table = state;
    bool skips = move->kind == TABLE_SKIP || move->kind == TABLE_SKIP_AND_THROW;
    if (skips && move->seat == table->thrower)
        skip(table);
    if (table->due || !can_roll(move->text))
        return;
    if (move->kind == TABLE_THROW || move->kind == TABLE_SKIP_AND_THROW)
        throw_dice(table, move);
    else if (move->kind == TABLE_LAY && !table->shared)
        lay(table, move->text);
}

void table_tick(void *state, Lag lag)
{
    (void)lag;
    Table *table = state;
    const Expression *expression = &table->roll.expression;
    bool many = expression->repeats * expression->dice > TRAY_MAX_DICE;
    if (scene_hurry(&table->scene, many ? HANDFUL_HURRY : 1))
        land(table);
    else if (table->pause && --table->pause == 0)
        go_on(table);
}

/* Names go by seat, so a newcomer must not inherit the rolls of whoever sat there before. */
void table_sit(void *state, int seat, bool taken)
{
    Table *table = state;
    if (!taken && table->thrower == seat) {
        skip(table);
        table->thrower = RECORD_NOBODY;
    }
    if (!taken)
        record_disown(&table->record, seat);
    table->seated = (table->seated & ~(1 << seat)) | taken << seat;
}

void table_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Table *table = state;
    scene_status(&table->scene, status);
    if (!status->wait)
        status->wait = table->pause;
}

/* A throw is in the air just when a roll waits for it, and is of the dice that it waits for. */
static bool consistent(const Table *table)
{
    if (!table->due || table->pause)
        return !scene_rolling(&table->scene) && (table->due || !table->pause);
    Handful handful = roll_handful(&table->roll);
    return scene_rolling(&table->scene) && scene_holds(&table->scene, &handful);
}

void table_fields(void *state, Fields *fields)
{
    Table *table = state;
    field_rng(fields, "rng", &table->rng);
    scene_fields(&table->scene, fields);
    field_text(fields, "chosen", table->chosen, sizeof table->chosen);
    field_bool(fields, "fresh", &table->fresh);
    fields_enter(fields, "roll", -1);
    roll_fields(&table->roll, fields);
    fields_leave(fields);
    field_int(fields, "due", &table->due, 0, TABLE_MAX_DICE);
    field_int(fields, "pause", &table->pause, 0, HANDFUL_PAUSE);
    record_fields(&table->record, fields);
    if (fields_since(fields, 2)) {
        field_int(fields, "thrower", &table->thrower, RECORD_NOBODY, SEAT_MAX - 1);
        field_bool(fields, "shared", &table->shared);
        field_int(fields, "seated", &table->seated, 0, (1 << SEAT_MAX) - 1);
    }
    if (fields_require(fields, can_roll(table->chosen), "the chosen dice cannot be rolled"))
        fields_require(fields, consistent(table), "the tray does not fit the roll");
}
