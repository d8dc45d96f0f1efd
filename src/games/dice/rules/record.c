#include "record.h"

#include <limits.h>
#include <string.h>

#include "ttyarcade/rules.h"

/* Letter case does not count, nor repeats: 6x4d6 adds to the totals of 4d6. */
static int key_of(const char *text)
{
    uint64_t hash = 0;
    for (text = expression_single(text); *text; text++)
        hash = rng_next(&(Rng){hash ^ (unsigned char)(*text | ' ')});
    return (int)(hash & INT_MAX);
}

void record_add(Record *record, const Roll *roll, int seat)
{
    memmove(record->lines + 1, record->lines, sizeof record->lines - sizeof *record->lines);
    memmove(record->totals + 1, record->totals, sizeof record->totals - sizeof *record->totals);
    memmove(record->keys + 1, record->keys, sizeof record->keys - sizeof *record->keys);
    record->lines[0] = (RecordLine){.total = roll->total, .seat = seat};
    text_copy(record->lines[0].text, sizeof record->lines[0].text, roll->expression.text);
    record->totals[0] = roll->total;
    record->keys[0] = key_of(roll->expression.text);
    record->line_count = min_int(record->line_count + 1, RECORD_LINES);
    record->total_count = min_int(record->total_count + 1, RECORD_TOTALS);
}

int record_totals(const Record *record, const Expression *expression, int totals[RECORD_TOTALS])
{
    int key = key_of(expression->text), count = 0;
    for (int i = 0; i < record->total_count; i++)
        if (record->keys[i] == key)
            totals[count++] = record->totals[i];
    return count;
}

void record_disown(Record *record, int seat)
{
    for (int i = 0; i < record->line_count; i++)
        if (record->lines[i].seat == seat)
            record->lines[i].seat = RECORD_NOBODY;
}

void record_fields(Record *record, Fields *fields)
{
    const int most = EXPRESSION_MAX_TOTAL;
    field_int(fields, "line_count", &record->line_count, 0, RECORD_LINES);
    for (int i = 0; i < record->line_count; i++) {
        RecordLine *line = &record->lines[i];
        fields_enter(fields, "line", i);
        field_text(fields, "text", line->text, sizeof line->text);
        field_int(fields, "total", &line->total, -most, most);
        if (fields_since(fields, 2))
            field_int(fields, "seat", &line->seat, RECORD_NOBODY, SEAT_MAX - 1);
        fields_leave(fields);
    }
    field_int(fields, "total_count", &record->total_count, 0, RECORD_TOTALS);
    field_ints(fields, "totals", record->totals, record->total_count, -most, most);
    if (fields_since(fields, 2))
        field_ints(fields, "keys", record->keys, record->total_count, 0, INT_MAX);
    else /* it kept only the totals of the latest expression */
        for (int i = 0; i < record->total_count; i++)
            record->keys[i] = key_of(record->lines[0].text);
}
