/* What has come up at the table: a history of rolls, and a histogram of the latest expression. */
#ifndef DICE_RECORD_H
#define DICE_RECORD_H

#include "ttyarcade/canvas.h"
#include "ttyarcade/dice/roll.h"

enum { RECORD_LINES = 6, RECORD_TOTALS = 1000 };

typedef struct {
    char text[EXPRESSION_MAX_LENGTH + 1];
    int total;
} RecordLine;

/* Both lists have the latest first. A zeroed record is an empty one. */
typedef struct {
    int line_count, total_count;
    RecordLine lines[RECORD_LINES];
    int totals[RECORD_TOTALS]; /* since the expression last changed */
    int low, high;             /* the least and most that it can make */
} Record;

void record_add(Record *record, const Roll *roll);
/* Each fills a view of its own. */
void record_draw_history(const Record *record, Canvas *view);
void record_draw_histogram(const Record *record, Canvas *view);
void record_fields(Record *record, Fields *fields);

#endif
