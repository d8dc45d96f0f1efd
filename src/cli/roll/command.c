/* `ttyarcade roll`: where the expressions come from, and how they are refused. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "../command.h"
#include "roller.h"
#include "ttyarcade/maths.h"

#define LARGE_ODDS 250000 /* totals */
enum { USUAL_WIDTH = 80, MAX_WIDTH = 10000, QUOTE_BEFORE = 60, QUOTE_AFTER = 16 };

static int output_width(void)
{
    const char *columns = getenv("COLUMNS");
    int width = USUAL_WIDTH;
    struct winsize size;
    if (!(columns && text_int(columns, 1, MAX_WIDTH, &width)) &&
        !ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) && size.ws_col)
        width = size.ws_col;
    return width;
}

/* The text around the column, short enough not to wrap, over a caret. A byte for a byte, so that
 * the caret stays in line. */
static void quote(const char *text, int column)
{
    int first = max_int(column - QUOTE_BEFORE, 0);
    char shown[QUOTE_BEFORE + QUOTE_AFTER + 1];
    text_copy(shown, sizeof shown, text + first);
    for (char *letter = shown; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = strchr(EXPRESSION_SPACES, *letter) ? ' ' : '?';
    fprintf(stderr, "  %s\n  %*s\n", shown, column - first + 1, "^");
}

/* `line` is 0 on the command line. Returns false. */
static bool refuse(const char *text, int line, const ExpressionError *error)
{
    Error message;
    if (line)
        fail(&message, "line %d, column %d: %s", line, error->column + 1, error->cause.text);
    else
        fail(&message, "column %d: %s", error->column + 1, error->cause.text);
    complain(EXIT_USAGE, &message);
    quote(text, error->column);
    return false;
}

static bool understand(const Roller *roller, Expression *expression, const char *typed, int line)
{
    ExpressionError error;
    char text[EXPRESSION_MAX_LENGTH + 1];
    if (!expression_expand(text, typed, roller->rolls, &error)) {
        if (strchr(typed, '@') && *roller->warning.text)
            complain(EXIT_USAGE, &roller->warning);
        return refuse(typed, line, &error);
    }
    if (!expression_parse(expression, text, &error))
        return refuse(text, line, &error);
    error.column = 0;
    return (roller->odds ? roll_odds_fit : roll_stats_fit)(roller, expression, &error.cause) ||
           refuse(text, line, &error);
}

/* Only the odds take several at once. Flushed, for a script that waits for each answer. False once
 * the output has failed. */
static bool answer(Roller *roller, const Expression *expressions, int count)
{
    if (roller->odds)
        roll_print_odds(roller, expressions, count);
    else if (roller->stats)
        roll_print_stats(roller, expressions);
    else
        roll_print(roller, expressions);
    return !fflush(stdout) && !ferror(stdout);
}

/* Takes the next expression off the words. */
static bool take_words(const Roller *roller, Expression *expression, char **words, int count,
                       int *taken)
{
    Buffer text = {0};
    ExpressionError doubt;
    *taken += roll_join_words(words + *taken, count - *taken, &text, &doubt);
    bool good = doubt.column < 0 ? understand(roller, expression, text.data, 0)
                                 : refuse(text.data, 0, &doubt);
    free(text.data);
    return good;
}

/* Goes through them twice, so that nothing is rolled unless all are good. */
static int roll_words(Roller *roller, char **words, int count)
{
    for (int i = 0; i < count; i++)
        words[i] = text_trim(words[i]);
    Expression expressions[ODDS_MAX_COLUMNS];
    for (int taken = 0; taken < count;)
        if (!take_words(roller, expressions, words, count, &taken))
            return EXIT_USAGE;
    for (int taken = 0; taken < count;) {
        /* The odds of a test are one line, and need no column. */
        int ready = 0, columns = roller->odds ? roll_odds_columns(roller) : 1;
        for (; columns && ready < COUNT(expressions) && taken < count; ready++) {
            take_words(roller, &expressions[ready], words, count, &taken);
            columns -= !roller->odds || !expression_is_test(&expressions[ready]);
            /* All in a table are held at once, so it ends at the first that is large. */
            if (roller->odds && odds_cost(&expressions[ready]).totals > LARGE_ODDS)
                columns = 0;
        }
        if (!answer(roller, expressions, ready))
            return EXIT_FAILED;
    }
    return EXIT_DONE;
}

/* Reads as far as the next line's end, or past the longest line, and no further: whoever is writing
 * may wait for the answer. The line keeps an ending, so only the end of the input gives 0 bytes. */
static size_t read_line(char line[LINE_LIMIT + 1], int *last)
{
    size_t size = 0;
    for (int byte; size <= LINE_LIMIT && (byte = getchar()) != EOF;) {
        bool rest_of_crlf = *last == '\r' && byte == '\n';
        *last = byte;
        if (rest_of_crlf)
            continue;
        line[size++] = (char)byte;
        if (byte == '\r' || byte == '\n')
            break;
    }
    return size;
}

static int roll_line(Roller *roller, const char *line, size_t size, int number)
{
    Error error;
    Lines lines = lines_of(line, size, &error);
    lines.number = number - 1;
    if (!lines_next(&lines))
        return complain(EXIT_USAGE, &error);
    const char *text = text_trim(lines.line);
    if (!*text || *text == '#' || *text == ';')
        return EXIT_DONE;
    Expression expression;
    if (!understand(roller, &expression, text, number))
        return EXIT_USAGE;
    return answer(roller, &expression, 1) ? EXIT_DONE : EXIT_FAILED;
}

/* A script stops at a bad line, or its answers would slip out of step. A typist may try again. */
static int roll_lines(Roller *roller)
{
    char line[LINE_LIMIT + 1];
    int status = EXIT_DONE, last = 0, number = 0;
    for (size_t size; (size = read_line(line, &last)) && !ferror(stdin);) {
        number += number < INT_MAX;
        int outcome = roll_line(roller, line, size, number);
        if (outcome == EXIT_FAILED || (outcome == EXIT_USAGE && !isatty(STDIN_FILENO)))
            return outcome;
        status = max_int(status, outcome);
    }
    if (!ferror(stdin))
        return status;
    Error error;
    fail(&error, "cannot read the input: %s", strerror(errno));
    return complain(EXIT_FAILED, &error);
}

int roll_command(const Command *command)
{
    bool quiet = command->given[FLAG_QUIET], json = command->given[FLAG_JSON];
    Roller roller = {.format = json    ? ROLL_JSON
                               : quiet ? ROLL_QUIET
                                       : ROLL_PICTURES,
                     .width = output_width(),
                     .odds = command->given[FLAG_ODDS],
                     .rng = rng_seeded(command->request.setup.seed)};
    Error error;
    if (!command_int(command, FLAG_STATS, 1, STATS_MAX_ROLLS, &roller.stats, &error) ||
        (quiet && json && !fail(&error, "choose either -q or --json")) ||
        (roller.odds && roller.stats && !fail(&error, "choose either --odds or --stats")))
        return complain(EXIT_USAGE, &error);
    Places places;
    Settings settings = settings_usual();
    if (!command_places(command, &places, &error) ||
        !settings_load(&settings, places.config, &error))
        roller.warning = error;
    roller.rolls = settings.rolls;
    if (!command->operand_count)
        return roll_words(&roller, (char *[]){(char[]){"d6"}}, 1);
    if (command->operand_count == 1 && !strcmp(command->operands[0], "-"))
        return roll_lines(&roller);
    return roll_words(&roller, command->operands, command->operand_count);
}
