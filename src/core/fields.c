#include "ttyarcade/fields.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEY_SIZE 96
#define DEPTH_MAX 8
#define VALUES_A_LINE 64

struct Fields {
    Buffer *out;    /* NULL when reading */
    char **entries; /* sorted; each is a name, a NUL, and its value */
    size_t count;
    char name[KEY_SIZE]; /* the groups entered, then the current field */
    size_t prefix[DEPTH_MAX];
    int depth;
    int format;
    Error *error;
    bool failed;
};

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Only the first failure is reported: the rest may follow from it. */
static void check(Fields *fields, bool holds, const char *otherwise)
{
    if (holds || fields->failed)
        return;
    fields->failed = true;
    fail(fields->error, "%s %s", fields->name, otherwise);
}

static void append_name(Fields *fields, const char *name, int index)
{
    size_t at = fields->prefix[fields->depth];
    snprintf(fields->name + at, KEY_SIZE - at, index < 0 ? "%s%s" : "%s%s.%d", at ? "." : "", name,
             index);
}

static char **find_entry(const Fields *fields)
{
    const char *key = fields->name;
    return bsearch(&key, fields->entries, fields->count, sizeof *fields->entries, by_name);
}

bool fields_has(Fields *fields, const char *name)
{
    append_name(fields, name, -1);
    return fields->out || find_entry(fields);
}

/* Writing, starts the field's line and returns NULL. Reading, returns its value or "". */
static char *begin(Fields *fields, const char *name, int index)
{
    append_name(fields, name, index);
    char *key = fields->name;
    if (fields->out) {
        buffer_print(fields->out, "%s%s =", fields->out->size ? "\n" : "", key);
        return NULL;
    }
    char **entry = find_entry(fields);
    check(fields, entry, "is missing");
    return entry ? strchr(*entry, '\0') + 1 : strchr(key, '\0');
}

static const char *next_word(char **rest)
{
    const char *word = text_word(rest);
    return word ? word : "";
}

static int one_int(Fields *fields, char **rest, int value, int low, int high)
{
    if (*rest) {
        value = low;
        check(fields, text_int(next_word(rest), low, high, &value), "is out of range");
    } else {
        check(fields, value >= low && value <= high, "is out of range");
        buffer_print(fields->out, " %d", value);
    }
    return value;
}

static void one_real(Fields *fields, char **rest, double *value, double low, double high)
{
    if (*rest) {
        *value = low;
        check(fields, text_real(next_word(rest), low, high, value), "is out of range");
    } else {
        check(fields, *value >= low && *value <= high, "is out of range");
        buffer_print(fields->out, " %.17g", *value); /* 17 digits give back the same bits */
    }
}

void field_int(Fields *fields, const char *name, int *value, int low, int high)
{
    char *rest = begin(fields, name, -1);
    *value = one_int(fields, &rest, *value, low, high);
}

bool field_format(Fields *fields)
{
    field_int(fields, "format", &fields->format, 1, INT_MAX);
    return fields_require(fields, fields->format <= FORMAT, "it is from a newer ttyarcade");
}

bool fields_since(const Fields *fields, int format)
{
    assert(format <= FORMAT);
    return fields->format >= format;
}

void field_u64(Fields *fields, const char *name, uint64_t *value)
{
    const char *text = begin(fields, name, -1);
    if (text)
        check(fields, text_u64(text, value), "is out of range");
    else
        buffer_print(fields->out, " %" PRIu64, *value);
}

void field_rng(Fields *fields, const char *name, Rng *value)
{
    field_u64(fields, name, &value->state);
}

void field_bool(Fields *fields, const char *name, bool *value)
{
    static const char *const names[] = {"no", "yes", NULL};
    *value = field_enum(fields, name, *value, names);
}

void field_real(Fields *fields, const char *name, double *value, double low, double high)
{
    char *rest = begin(fields, name, -1);
    one_real(fields, &rest, value, low, high);
}

void field_vec(Fields *fields, const char *name, Vec3 *value, double limit)
{
    char *rest = begin(fields, name, -1);
    one_real(fields, &rest, &value->x, -limit, limit);
    one_real(fields, &rest, &value->y, -limit, limit);
    one_real(fields, &rest, &value->z, -limit, limit);
}

void field_quat(Fields *fields, const char *name, Quat *value)
{
    char *rest = begin(fields, name, -1);
    double *parts[] = {&value->w, &value->x, &value->y, &value->z};
    double squared = 0;
    for (int i = 0; i < COUNT(parts); i++) {
        one_real(fields, &rest, parts[i], -2, 2);
        squared += *parts[i] * *parts[i];
    }
    check(fields, fabs(squared - 1) < 1e-3, "is not a rotation");
}

/* In quotes, so that spaces at the ends survive. */
void field_text(Fields *fields, const char *name, char *value, size_t size)
{
    char *text = begin(fields, name, -1);
    if (!text) {
        buffer_print(fields->out, " \"%s\"", value);
        return;
    }
    size_t length = strlen(text);
    bool fits = length >= 2 && length - 2 < size && text[0] == '"' && text[length - 1] == '"';
    check(fields, fits, "is not text that fits");
    if (fits) {
        text[length - 1] = '\0';
        text_ascii(value, size, text + 1);
    }
}

/* Long lists go on over lines called name.1, name.2 and so on. */
static char *wrap_list(Fields *fields, const char *name, int at, char *rest)
{
    return at % VALUES_A_LINE ? rest : begin(fields, name, at ? at / VALUES_A_LINE : -1);
}

void field_ints(Fields *fields, const char *name, int *values, int count, int low, int high)
{
    char *rest = NULL;
    for (int i = 0; i < count; i++) {
        rest = wrap_list(fields, name, i, rest);
        values[i] = one_int(fields, &rest, values[i], low, high);
    }
}

void field_bytes(Fields *fields, const char *name, uint8_t *values, int count, int high)
{
    char *rest = NULL;
    for (int i = 0; i < count; i++) {
        rest = wrap_list(fields, name, i, rest);
        values[i] = (uint8_t)one_int(fields, &rest, values[i], 0, high);
    }
}

unsigned field_enum(Fields *fields, const char *name, unsigned value, const char *const *names)
{
    const char *text = begin(fields, name, -1);
    if (!text) {
        buffer_print(fields->out, " %s", names[value]);
        return value;
    }
    int choice = text_choice(text, names);
    check(fields, choice >= 0, "has an unknown value");
    return (unsigned)max_int(choice, 0);
}

void fields_enter(Fields *fields, const char *name, int index)
{
    assert(fields->depth + 1 < DEPTH_MAX);
    append_name(fields, name, index);
    fields->prefix[++fields->depth] = strlen(fields->name);
}

void fields_leave(Fields *fields)
{
    assert(fields->depth > 0);
    fields->depth--;
}

bool fields_require(Fields *fields, bool holds, const char *otherwise)
{
    if (!holds && !fields->failed) {
        fields->failed = true;
        fail(fields->error, "%s", otherwise);
    }
    return !fields->failed;
}

bool fields_loaded(const Fields *fields)
{
    return !fields->out && !fields->failed;
}

bool fields_write(FieldsFunction *describe, void *state, Buffer *out, Error *error)
{
    Fields fields = {.out = out, .format = FORMAT, .error = error};
    describe(state, &fields);
    buffer_print(out, "\nend\n");
    return !fields.failed;
}

/* Copies each pair into `pool`, which needs no more room than the text, and sorts them. */
static bool index_entries(Fields *fields, Lines *lines, char *pool)
{
    bool ended = false;
    while (lines_next(lines) && !lines->failed) {
        char *key, *value;
        if (!lines_split(lines, &key, &value))
            continue;
        if (ended || (!value && strcmp(key, "end") != 0))
            return lines_fail(lines, "not a field");
        ended = !value;
        if (value) {
            fields->entries[fields->count++] = pool;
            pool = stpcpy(stpcpy(pool, key) + 1, value) + 1;
        }
    }
    if (lines->failed)
        return false;
    qsort(fields->entries, fields->count, sizeof *fields->entries, by_name);
    for (size_t i = 1; i < fields->count; i++)
        if (!by_name(&fields->entries[i - 1], &fields->entries[i]))
            return fail(fields->error, "%s is there twice", fields->entries[i]);
    return ended || fail(fields->error, "it is cut short");
}

bool fields_read(FieldsFunction *describe, void *state, const char *text, size_t size, Error *error)
{
    /* The shortest pair is "=" and a newline. */
    Fields fields = {
        .entries = allocate((size / 2 + 1) * sizeof(char *)), .format = FORMAT, .error = error};
    char *pool = allocate(size + 1);
    Lines lines = lines_of(text, size, error);
    fields.failed = !index_entries(&fields, &lines, pool);
    if (!fields.failed)
        describe(state, &fields);
    free(pool);
    free(fields.entries);
    return !fields.failed;
}
