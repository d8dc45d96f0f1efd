#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttyarcade/fields.h"

static const char *const spellings[] = {
    "a = 1\nb = two words\n",
    "\357\273\277A=1\r\n\r\n; note\r\nB\t=\ttwo words  ",
    "# note\r  a =1\r\rb\xc2\xa0= two words\r",
};

TEST_EACH(a_file_reads_the_same_however_it_was_saved, COUNT(spellings))
{
    Error error;
    Buffer seen = {0};
    Lines lines = lines_of(spellings[_i], strlen(spellings[_i]), &error);
    for (char *key, *value; lines_next(&lines);)
        if (lines_pair(&lines, &key, &value))
            buffer_print(&seen, "%s:%s|", key, value);
    ck_assert(!lines.failed);
    ck_assert_str_eq(seen.data, "a:1|b:two words|");
    free(seen.data);
}

TEST(utf16_and_long_lines_are_named)
{
    static char text[LINE_LIMIT + 20] = "fine\n";
    Error error;
    Lines lines = lines_of("\xff\xfe"
                           "a\0",
                           4, &error);
    ck_assert(!lines_next(&lines) && lines.failed && strstr(error.text, "UTF-16"));
    memset(text + 5, 'x', LINE_LIMIT + 1);
    lines = lines_of(text, strlen(text), &error);
    ck_assert(lines_next(&lines) && !lines_next(&lines));
    ck_assert_str_eq(error.text, "line 2: longer than the limit of 4096 bytes");
}

TEST(numbers_are_whole_texts_within_range)
{
    int whole;
    double real;
    uint64_t big;
    ck_assert(text_int("-5", -5, 5, &whole) && whole == -5);
    ck_assert(!text_int("6", -5, 5, &whole) && !text_int("1x", 0, 5, &whole) &&
              !text_int("", 0, 5, &whole));
    ck_assert(!text_real("nan", -1, 1, &real) && !text_real("0x1", 0, 2, &real));
    ck_assert(!text_u64("-1", &big) && !text_u64("18446744073709551616", &big));
}

TEST(players_text_stays_text)
{
    Error error;
    fail(&error, "%s", "a\033[2J\xc2\x9b\xff\n\xc3\xa9");
    ck_assert_str_eq(error.text, "a?[2J???\xc3\xa9");
    char ascii[32];
    text_ascii(ascii, sizeof ascii,
               "Zo\xc3\xab \xc5\x81o\xcc\x81"
               "d\xc5\xba \xe6\x97\xa5\033");
    ck_assert_str_eq(ascii, "Zoe Lodz ??");
    Buffer json = {0};
    buffer_json(&json, "\"\\\033\xc3\xa9\xf0\x9f\x8e\xb2");
    ck_assert_str_eq(json.data, "\"\\\"\\\\\\u001b\\u00e9\\ud83c\\udfb2\"");
    free(json.data);
}

typedef struct {
    int count, values[100];
    double real;
    char text[8];
    unsigned kind;
} Sample;

static void sample_fields(void *state, Fields *fields)
{
    static const char *const kinds[] = {"red", "green", NULL};
    Sample *sample = state;
    field_int(fields, "count", &sample->count, 0, COUNT(sample->values));
    field_ints(fields, "values", sample->values, sample->count, -9, 9);
    fields_enter(fields, "part", 2);
    field_real(fields, "real", &sample->real, 0, 1);
    fields_leave(fields);
    field_text(fields, "text", sample->text, sizeof sample->text);
    sample->kind = field_enum(fields, "kind", sample->kind, kinds);
}

TEST(fields_come_back_exactly)
{
    Sample sample = {100, {[0] = -9, [99] = 9}, 1.0 / 3, " a=\" ", 1}, back = {0};
    Buffer text = {0};
    Error error;
    ck_assert(fields_write(sample_fields, &sample, &text, &error));
    ck_assert(strstr(text.data, "\npart.2.real = ") && strstr(text.data, "\nkind = green\n"));
    ck_assert(fields_read(sample_fields, &back, text.data, text.size, &error));
    ck_assert(back.values[0] == -9 && back.values[99] == 9 && back.real == sample.real &&
              back.kind);
    ck_assert_str_eq(back.text, sample.text);
    for (size_t cut = 0; cut < text.size - 1; cut++)
        EXPECT(!fields_read(sample_fields, &back, text.data, cut, &error));
    free(text.data);
}

static const char *const faults[][2] = {
    {"count = 101\nend", "count is out of range"},
    {"count = 2\nvalues = 1\nend", "values is out of range"},
    {"count = 0\nend", "part.2.real is missing"},
    {"count = 0\ncount = 0\nend", "count is there twice"},
    {"count = 0\nnoise\nend", "line 2: not a field"},
    {"count = 0\n", "it is cut short"},
};

TEST_EACH(a_bad_field_is_named, COUNT(faults))
{
    Sample sample = {0};
    Error error;
    ck_assert(!fields_read(sample_fields, &sample, faults[_i][0], strlen(faults[_i][0]), &error));
    ck_assert_str_eq(error.text, faults[_i][1]);
}

static const char *const pairs[][3] = {
    {"name = “Ada”", "name", "Ada"},
    {"name = „A #1“ ; was \"Bo\"", "name", "A #1"},
    {"name = ‘Ada’s’", "name", "Ada’s"},
    {"Colors = red", "colours", "red"},
    {"budget = 5 ; five", "budget", "5"},
    {"lag = 5 #2nd try", "lag", "5"},
    {"name = Maze #2 # mine", "name", "Maze #2"},
    {"name = C#;x", "name", "C#;x"},
    {"up = ;", "up", ";"},
    {"tip = \"Slow\" is the word", "tip", "\"Slow\" is the word"},
    {"start ; size = 3", "start", "(none)"},
};

TEST_EACH(every_file_has_one_syntax_of_lines, COUNT(pairs))
{
    Error error;
    Lines lines = lines_of(pairs[_i][0], strlen(pairs[_i][0]), &error);
    char *key, *value;
    ck_assert(lines_next(&lines) && lines_pair(&lines, &key, &value));
    ck_assert_str_eq(key, pairs[_i][1]);
    ck_assert_str_eq(value ? value : "(none)", pairs[_i][2]);
}
