/* The table: any dice, thrown as often as the player likes, with a record of what came up. */
#ifndef DICE_TABLE_H
#define DICE_TABLE_H

#include "record.h"
#include "scene.h"

enum {
    TABLE_SHAPES = 8,
    TABLE_MAX_DICE = 100, /* in one expression, repeats included */
    TABLE_MAX_TYPED = 48,
};

typedef struct {
    Rng rng;
    Scene scene;
    char chosen[TABLE_MAX_TYPED + 1]; /* the expression that the next throw rolls */
    int shape, count;                 /* where the arrows carry on from */

    Roll roll;  /* the latest */
    int due;    /* rolls still to finish, this one included: 0 when all is at rest */
    int pause;  /* ticks until the next handful of them */
    bool fresh; /* the chosen dice have not been thrown yet */
    Record record;

    bool typing, refused;
    char typed[TABLE_MAX_TYPED + 2]; /* with room for the character that is one too many */
} Table;

typedef struct {
    int next, waited;
} TableMind;

/* "d4" to "dF". */
extern const char *const table_shapes[TABLE_SHAPES];
extern const Bot table_bots[];
extern const Rules table_rules;

/* As expression_parse, within the table's own limits. */
bool table_parse(Expression *expression, const char *text, ExpressionError *error);
void table_draw(const void *state, Canvas *canvas);

#endif
