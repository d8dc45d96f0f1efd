#include "score_lines.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "name.h"

void score_print(Buffer *out, const Score *score)
{
    buffer_print(out, "%s %s %d %s \"%s\"\n", score->mode, score->table, score->score, score->date,
                 score->name);
}

/* Letters, digits and + - =, in lower case. */
static bool take_word(char **rest, char *out, size_t size)
{
    const char *word = text_word(rest);
    if (!word || strlen(word) >= size)
        return false;
    for (; *word; word++) {
        char letter = (char)(*word >= 'A' && *word <= 'Z' ? *word - 'A' + 'a' : *word);
        if ((letter < 'a' || letter > 'z') && !isdigit((unsigned char)letter) &&
            !strchr("+-=", letter))
            return false;
        *out++ = letter;
    }
    *out = '\0';
    return true;
}

static bool is_date(const char *date)
{
    static const char form[] = "0000-00-00";
    static const int days[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? !isdigit((unsigned char)date[i]) : date[i] != form[i])
            return false;
    int month = 10 * (date[5] - '0') + date[6] - '0', day = 10 * (date[8] - '0') + date[9] - '0';
    return month >= 1 && month <= COUNT(days) && day >= 1 && day <= days[month - 1];
}

/* The closing quote shows that the line is whole. */
static bool parse_line(char *line, Score *score)
{
    char number[12];
    if (!take_word(&line, score->mode, sizeof score->mode) ||
        !take_word(&line, score->table, sizeof score->table) ||
        !take_word(&line, number, sizeof number) ||
        !take_word(&line, score->date, sizeof score->date) || !is_date(score->date) ||
        !text_int(number, INT_MIN, INT_MAX, &score->score))
        return false;
    line += strspn(line, " \t");
    size_t length = strlen(line);
    if (length < 2 || line[0] != '"' || line[length - 1] != '"')
        return false;
    line[length - 1] = '\0';
    text_copy(score->name, sizeof score->name, line + 1);
    Error ignored;
    return name_is_safe(line + 1, &ignored);
}

bool score_same_table(const Score *a, const Score *b)
{
    return !strcmp(a->table, b->table) && !strcmp(a->mode, b->mode);
}

const char *table_day(const char *table)
{
    const char *part = strstr(table, "today-");
    part = part ? part : strstr(table, "daily-");
    return part ? strchr(part, '-') + 1 : NULL;
}

/* Most lines are of other tables, and their first two words show it. */
static bool is_of_another_table(const char *line, const Score *table)
{
    const char *second = line + strcspn(line, " \t,");
    second += strspn(second, " \t,");
    return strncasecmp(line, table->mode, strlen(table->mode)) != 0 ||
           strncasecmp(second, table->table, strlen(table->table)) != 0;
}

/* False if it is damaged. */
static bool read_line(const ScoreQuery *query, char *line)
{
    line = text_trim(line);
    if (!*line || *line == '#' || *line == ';')
        return true;
    if (query->table && line[strlen(line) - 1] == '"' && is_of_another_table(line, query->table))
        return true;
    Score score = {0};
    if (!parse_line(line, &score))
        return false;
    if (!query->table || score_same_table(query->table, &score))
        query->visit(query->context, &score);
    return true;
}

void score_lines_read(ScoreReader *reader, const char *text, size_t size)
{
    Error ignored;
    Lines lines = lines_of(text, size, &ignored);
    while (lines.next != lines.end) {
        bool whole = lines_next(&lines) && read_line(reader->query, lines.line);
        if (!whole && !reader->damaged)
            reader->damaged = reader->lines + lines.number;
    }
    reader->lines += lines.number;
}
