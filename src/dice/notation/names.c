/* Named rolls: @attack stands for its expression, in brackets. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "scanner.h"
#include "ttyarcade/text.h"

/* A name that is being expanded, and the one that used it. */
typedef struct NameInUse {
    const char *line; /* in the list of rolls */
    int length, depth;
    const struct NameInUse *user;
} NameInUse;

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || (unsigned char)letter > '~';
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The longest name that the text starts with, since both @fire-bolt and @fire-1 make sense. */
static NameInUse find(const char *rolls, const char *text)
{
    NameInUse found = {0};
    for (const char *line = rolls; *line; line = next_line(line)) {
        size_t length = strcspn(line, "=\n");
        if (line[length] == '=' && (int)length >= found.length &&
            !strncasecmp(line, text, length) && !is_in_name(text[length]))
            found = (NameInUse){line, (int)length};
    }
    return found;
}

static bool fail_unknown(const char *rolls, const char *name, Error *error)
{
    int length = 0;
    while (is_in_name(name[length]))
        length++;
    if (!length)
        return fail(error, "write a name after @, as in @attack");
    Buffer known = {0};
    for (const char *line = rolls; *line; line = next_line(line)) {
        buffer_list(&known, "@");
        buffer_add(&known, line, strcspn(line, "=\n"));
    }
    if (known.size)
        fail(error, "no roll is named @%.*s: the settings have %s", length, name, known.data);
    else
        fail(error, "no roll is named @%.*s: add a line such as @%.*s = 1d20+5 to the settings",
             length, name, length, name);
    free(known.data);
    return false;
}

static bool check_use(const NameInUse *name, Error *error)
{
    for (const NameInUse *user = name->user; user; user = user->user) {
        if (user == name->user && user->line == name->line)
            return fail(error, "@%.*s uses itself", name->length, name->line);
        if (user->line == name->line)
            return fail(error, "@%.*s goes round in a circle: it needs @%.*s, which needs it",
                        name->length, name->line, name->user->length, name->user->line);
    }
    return name->depth <= EXPRESSION_MAX_NESTING ||
           fail(error, "names nest deeper than the limit of %d", EXPRESSION_MAX_NESTING);
}

/* Adds what a name has expanded to. One that is all of the text goes in as it is. */
static bool insert(Buffer *out, const NameInUse *name, const char *text, bool alone, Error *error)
{
    Expression expression;
    ExpressionError fault;
    if (!expression_parse(&expression, text, &fault))
        return fail(error, "in @%.*s: %s", name->length, name->line, fault.cause.text);
    if (!alone && expression.repeats > 1)
        return fail(error, "@%.*s repeats a roll, so it must stand alone", name->length,
                    name->line);
    buffer_print(out, alone ? "%s" : "(%s)", alone ? text : expression_single(expression.text));
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): check_use limits the depth. */
static bool expand(char *out, const char *text, const char *rolls, const NameInUse *user,
                   ExpressionError *error);

/* The scanner is at the @, and is left after the name. */
static bool expand_name(Buffer *out, Scanner *scanner, const char *rolls, const NameInUse *user)
{
    Error *error = &scanner->error->cause;
    bool first = scanner->at == scanner_of(scanner->text, NULL).at;
    NameInUse name = find(rolls, scanner->text + ++scanner->at);
    if (!name.length)
        return fail_unknown(rolls, scanner->text + scanner->at, error);
    name.user = user;
    name.depth = user ? user->depth + 1 : 1;
    scanner->at += name.length;

    const char *value = name.line + name.length + 1;
    char roll[EXPRESSION_MAX_LENGTH + 2], expanded[EXPRESSION_MAX_LENGTH + 1];
    text_copy(roll, sizeof roll, value);
    roll[strcspn(roll, "\n")] = '\0';
    Scanner rest = scanner_of(scanner->text + scanner->at, NULL);
    return check_use(&name, error) && expand(expanded, roll, rolls, &name, scanner->error) &&
           insert(out, &name, expanded, first && scanner_at_end(&rest), error);
}

static bool expand(char *out, const char *text, const char *rolls, const NameInUse *user,
                   ExpressionError *error)
{
    Buffer all = {0};
    buffer_add(&all, "", 0);
    Scanner scanner = {text, 0, error};
    bool good = true, named = false;
    while (good && text[scanner.at]) {
        const char *next = text + scanner.at;
        int column = scanner.at;
        if (*next == '@') {
            good = expand_name(&all, &scanner, rolls, user);
            named = true;
        } else {
            size_t length = *next == '#' ? strlen(next) : *next == '[' ? strcspn(next, "]") : 1;
            buffer_add(&all, next, length);
            scanner.at += (int)length;
        }
        if (good && all.size > EXPRESSION_MAX_LENGTH)
            good = fail(&error->cause, "longer than the limit of %d characters%s",
                        EXPRESSION_MAX_LENGTH, named ? ", with its names written out" : "");
        error->column = column;
    }
    text_copy(out, EXPRESSION_MAX_LENGTH + 1, all.data);
    free(all.data);
    return good;
}
/* NOLINTEND(misc-no-recursion) */

bool expression_expand(char out[EXPRESSION_MAX_LENGTH + 1], const char *text, const char *rolls,
                       ExpressionError *error)
{
    return expand(out, text, rolls ? rolls : "", NULL, error);
}
