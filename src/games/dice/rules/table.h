/* The table: any dice, thrown as often as anyone likes, with a record of what came up. */
#ifndef DICE_RULES_TABLE_H
#define DICE_RULES_TABLE_H

#include "record.h"
#include "scene.h"

#define TABLE_FIRST_DICE "1d6"
enum { TABLE_MAX_DICE = 100 /* in one expression, repeats included */ };

/* A move's text is an expression. Only whoever threw the dice can cut their throw short. */
enum {
    TABLE_THROW = 1, /* only while the dice are at rest */
    TABLE_SKIP,
    TABLE_SKIP_AND_THROW,
    TABLE_LAY, /* sets the dice out unthrown; not in a room, where others are reading the last */
};

typedef struct {
    Rng rng;
    Scene scene;
    char chosen[EXPRESSION_MAX_LENGTH + 1]; /* the expression whose dice are in the tray */
    bool fresh;                             /* they have not been thrown yet */

    Roll roll;   /* the latest */
    int thrower; /* whose it is */
    int due;     /* rolls still to finish, this one included: 0 when all is at rest */
    int pause;   /* ticks until the next handful of them */
    Record record;

    bool shared; /* in a room */
    int seated;  /* a bit for each seat that is taken there */
} Table;

/* As expression_parse, within the table's own limit. */
bool table_parse(Expression *expression, const char *text, ExpressionError *error);

bool table_start(void *state, const Setup *setup, Error *error);
void table_move(void *state, const Move *move);
void table_tick(void *state, Lag lag);
void table_sit(void *state, int seat, bool taken);
void table_status(const void *state, int seat, Status *status);
void table_fields(void *state, Fields *fields);

#endif
