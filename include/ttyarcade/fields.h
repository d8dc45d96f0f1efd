/* Saved state as `name = value` lines. One function names each field of a struct with its range,
 * and serves both writing and reading:
 *
 *     field_int(f, "count", &s->count, 0, SHOT_MAX);
 *     for (int i = 0; i < s->count; i++) {
 *         fields_enter(f, "shot", i);
 *         field_vec(f, "place", &s->shots[i].place, 1000);
 *         fields_leave(f);
 *     }
 *
 * Reading starts from a zeroed struct. After a field is read it is within its range, even if the
 * text was bad, so it is safe as a bound. Writing a value that is out of range fails, so that tests
 * find a range that is too tight. Names are in lower case.
 *
 * A field that a later format adds is described under fields_since, with a value for older texts;
 * one that it drops is read under the opposite test:
 *
 *     if (fields_since(f, 2))
 *         field_int(f, "lives", &s->lives, 0, 9);
 *     else
 *         s->lives = 3;
 */
#ifndef TTYARCADE_FIELDS_H
#define TTYARCADE_FIELDS_H

#include "ttyarcade/rng.h"
#include "ttyarcade/text.h"

/* Raise it when released fields are added to or change meaning. Every earlier one must open. */
#define FORMAT 6

typedef struct Fields Fields;
typedef void FieldsFunction(void *state, Fields *fields);

bool fields_write(FieldsFunction *describe, void *state, Buffer *out, Error *error);
/* Lines may come in any order. A missing field or last line fails; an unknown field does not. */
bool fields_read(FieldsFunction *describe, void *state, const char *text, size_t size,
                 Error *error);

/* The text's format. False for one that is too new. A text without it is in the latest. */
bool field_format(Fields *fields);
/* Whether the text is in that format or a later one: always, when writing. */
bool fields_since(const Fields *fields, int format);
/* Whether the text has this field: always, when writing. */
bool fields_has(Fields *fields, const char *name);

void field_int(Fields *fields, const char *name, int *value, int low, int high);
void field_u64(Fields *fields, const char *name, uint64_t *value);
void field_bool(Fields *fields, const char *name, bool *value);
void field_real(Fields *fields, const char *name, double *value, double low, double high);
/* Each component is within -limit to limit. */
void field_vec(Fields *fields, const char *name, Vec3 *value, double limit);
void field_quat(Fields *fields, const char *name, Quat *value);
void field_rng(Fields *fields, const char *name, Rng *value);
/* Printable ASCII, in an array of `size` bytes. */
void field_text(Fields *fields, const char *name, char *value, size_t size);
void field_ints(Fields *fields, const char *name, int *values, int count, int low, int high);
void field_bytes(Fields *fields, const char *name, uint8_t *values, int count, int high);
/* Saved by name, from a NULL-ended list: `s->phase = field_enum(f, "phase", s->phase, names)`. */
unsigned field_enum(Fields *fields, const char *name, unsigned value, const char *const *names);

/* Puts "name.index." before the names that follow, or "name." for a negative index. Nests. */
void fields_enter(Fields *fields, const char *name, int index);
void fields_leave(Fields *fields);

/* Refuses a state whose fields are each in range but do not fit together. Whatever is not refused
 * must step and draw safely. Returns whether all is well so far. */
bool fields_require(Fields *fields, bool holds, const char *otherwise);
/* True while reading with no error so far: the moment to rebuild what is derived and not saved. */
bool fields_loaded(const Fields *fields);

#endif
