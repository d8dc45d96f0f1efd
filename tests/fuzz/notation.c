/* Any text as dice notation. What parses must roll to the end, within its range, and survive being
 * saved after any throw. The faces come from the generator, since the physics is not on trial. */
#include <string.h>

#include "cli/roll/roller.h"
#include "fuzz/fuzz.h"
#include "ttyarcade/dice/art.h"

static void describe(void *roll, Fields *fields)
{
    roll_fields(roll, fields);
}

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

static void check_saving(Roll *roll)
{
    if (!is_ascii(roll->expression.text) || !is_ascii(roll->expression.comment))
        return;
    Roll loaded = {0};
    Buffer text = {0};
    Error error;
    fuzz_require(fields_write(describe, roll, &text, &error), error.text);
    fuzz_require(fields_read(describe, &loaded, text.data, text.size, &error), error.text);
    fuzz_require(loaded.count == roll->count && loaded.total == roll->total &&
                     !memcmp(loaded.dice, roll->dice, (size_t)roll->count * sizeof *roll->dice),
                 "it loads as another roll");
    free(text.data);
}

static void check_rolling(const Expression *expression, Rng *rng)
{
    Roll roll;
    roll_start(&roll, expression, rng);
    for (int throws = 0; !roll_done(&roll); throws++) {
        Handful handful = roll_handful(&roll);
        fuzz_require(handful.count > 0, "nothing to throw");
        int faces[TRAY_MAX_DICE];
        for (int i = 0; i < handful.count; i++)
            faces[i] = rng_int(rng, 1, solid_of(handful.kinds[i])->face_count);
        if (throws == 1)
            check_saving(&roll);
        roll_land(&roll, faces, rng);
    }
    check_saving(&roll);
    fuzz_require(roll.total >= expression->low && roll.total <= expression->high, "out of range");
    char outcome[ART_OUTCOME_SIZE];
    art_outcome(outcome, &roll);
    Cell cells[ART_WIDTH * ART_CAPTIONED_HEIGHT];
    Canvas canvas = canvas_over(cells, ART_WIDTH, ART_CAPTIONED_HEIGHT);
    for (int i = 0; i < roll.count; i += 1 + i / 4)
        art_die(&canvas, 0, 0, PLAIN, &roll, i);
}

/* As a shell would pass it, unquoted. */
static void check_words(char *text)
{
    char *words[EXPRESSION_MAX_LENGTH];
    int count = 0;
    while (count < COUNT(words) && (words[count] = text_word(&text)))
        count++;
    for (int taken = 0; taken < count;) {
        Buffer joined = {0};
        ExpressionError doubt;
        taken += roll_join_words(words + taken, count - taken, &joined, &doubt);
        fuzz_require(taken <= count && doubt.column < (int)joined.size, "the words are misjoined");
        free(joined.data);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = allocate(size + 1);
    memcpy(text, data, size);
    Expression expression;
    ExpressionError error;
    Rng rng = rng_seeded(size);
    /* What follows the first line names rolls. */
    char expanded[EXPRESSION_MAX_LENGTH + 1], *rolls = strchr(text, '\n');
    if (rolls)
        *rolls++ = '\0';
    bool named = expression_expand(expanded, text, rolls, &error);
    const char *parsed = named ? expanded : text;
    if (named && expression_parse(&expression, parsed, &error))
        check_rolling(&expression, &rng);
    else
        fuzz_require(error.column >= 0 && error.column <= (int)strlen(parsed) && *error.cause.text,
                     "the error has no place or no cause");
    check_words(text);
    free(text);
    return 0;
}
