/* What has come up at the table: the latest rolls in full, and the totals of many more. */
#ifndef DICE_RULES_RECORD_H
#define DICE_RULES_RECORD_H

#include "ttyarcade/dice/roll.h"

enum { RECORD_LINES = 24, RECORD_TOTALS = 1000, RECORD_NOBODY = -1 };

typedef struct {
    char text[EXPRESSION_MAX_LENGTH + 1];
    int total;
    int seat; /* who threw it, or RECORD_NOBODY once another player has taken their seat */
} RecordLine;

/* Both lists have the latest first. A zeroed record is an empty one. */
typedef struct {
    int line_count, total_count;
    RecordLine lines[RECORD_LINES];
    int totals[RECORD_TOTALS];
    int keys[RECORD_TOTALS]; /* a hash of the expression that made each total */
} Record;

void record_add(Record *record, const Roll *roll, int seat);
/* Copies out the totals that this expression has made, the latest first. Returns how many. */
int record_totals(const Record *record, const Expression *expression, int totals[RECORD_TOTALS]);
void record_disown(Record *record, int seat);
void record_fields(Record *record, Fields *fields);

#endif
