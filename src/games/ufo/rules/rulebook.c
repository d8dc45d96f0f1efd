#include "rulebook.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../levels/rounds.h"

#define PRICE_MAX 10000
#define ODDS_MAX 20

static const char *const rule_names[] = {
    "discs",   "size",      "from",    "speed",      "angle",      "heading", "wind",
    "quota",   "splitters", "armour",  "friends",    "mothership", "raiders", "dodgers",
    "gunners", "abductors", "pickups", "formations", "upgrades",   NULL};
static const RulerSpan rule_limits[RULE_COUNT] = {
    [RULE_DISCS] = {1, 8},       [RULE_SIZE] = {NARROWEST, RULER_SIZE_MAX},
    [RULE_FROM] = {-100, 100},   [RULE_SPEED] = {5, 40},
    [RULE_ANGLE] = {10, 80},     [RULE_HEADING] = {-80, 80},
    [RULE_WIND] = {0, WIND_MAX}, [RULE_QUOTA] = {0, 100},
    [RULE_SPLITTERS] = {0, 100}, [RULE_ARMOUR] = {0, 100},
    [RULE_FRIENDS] = {0, 100},   [RULE_MOTHERSHIP] = {0, HITS_MAX},
    [RULE_RAIDERS] = {0, 100},   [RULE_DODGERS] = {0, 100},
    [RULE_GUNNERS] = {0, 100},   [RULE_ABDUCTORS] = {0, 100},
    [RULE_PICKUPS] = {0, 100},   [RULE_FORMATIONS] = {0, FORMATIONS_MAX},
    [RULE_UPGRADES] = {0, 3}};
static const char *const price_names[] = {"green",  "red",        "magenta", "size",     "speed",
                                          "friend", "mothership", "perfect", "bullseye", "herd",
                                          "run",    "formation",  NULL};

/* What a first round is, before it sets anything. */
static const Ruler usual_ruler = {.scene = SCENE_FARM,
                                  .colours = {[DISC_GREEN] = 1},
                                  .spans = {[RULE_DISCS] = {1, 1},
                                            [RULE_SIZE] = {13, 15},
                                            [RULE_FROM] = {-90, 90},
                                            [RULE_SPEED] = {14, 17},
                                            [RULE_ANGLE] = {54, 60},
                                            [RULE_HEADING] = {15, 45},
                                            [RULE_QUOTA] = {60, 60}}};

typedef struct {
    Lines lines;
    Rulebook *book;
    enum { IN_NOTHING, IN_POINTS, IN_ROUND } section;
    bool has_points;
    int rounds;   /* read so far */
    unsigned set; /* a bit for each key that this section has had */
} RulebookReader;

static bool fail_unknown(Lines *lines, const char *word, const char *first,
                         const char *const *names)
{
    Buffer list = {0};
    buffer_print(&list, "%s", first);
    for (; *names; names++)
        buffer_list(&list, *names);
    lines_fail(lines, "'%.40s' is not one of %s", word, list.data);
    free(list.data);
    return false;
}

static bool set_once(RulebookReader *reader, int place, const char *key)
{
    bool again = reader->set >> place & 1;
    reader->set |= 1U << place;
    return !again || lines_fail(&reader->lines, "%s is set twice in this section", key);
}

/* "3", or "3 to 7". */
static bool parse_span(const char *text, RulerSpan limits, RulerSpan *span)
{
    char copy[LINE_LIMIT + 1], *rest = copy;
    text_copy(copy, sizeof copy, text);
    const char *low = text_word(&rest), *to = text_word(&rest), *high = text_word(&rest);
    if (!low || (to && (!high || strcasecmp(to, "to") != 0 || text_word(&rest))))
        return false;
    return text_int(low, limits.low, limits.high, &span->low) &&
           text_int(to ? high : low, limits.low, limits.high, &span->high);
}

static bool read_number(Lines *lines, const char *key, const char *value, RulerSpan limits,
                        int *out)
{
    return text_int(value, limits.low, limits.high, out) ||
           lines_fail(lines, "%s is a whole number from %d to %d, not '%.40s'", key, limits.low,
                      limits.high, value);
}

static bool read_span(Lines *lines, RulerItem rule, const char *value, RulerSpan *span)
{
    const char *key = rule_names[rule];
    RulerSpan limits = rule_limits[rule];
    if (rule >= RULE_QUOTA) {
        bool read = read_number(lines, key, value, limits, &span->low);
        span->high = span->low;
        return read;
    }
    if (!parse_span(value, limits, span))
        return lines_fail(lines, "%s is a whole number or a range within '%d to %d', not '%.40s'",
                          key, limits.low, limits.high, value);
    return span->low <= span->high ||
           lines_fail(lines, "%s runs backwards: write '%d to %d'", key, span->high, span->low);
}

static bool read_colours(Lines *lines, char *value, Ruler *ruler)
{
    int count = 0;
    memset(ruler->colours, 0, sizeof ruler->colours);
    for (const char *word; (word = text_word(&value)); count++) {
        int colour = text_choice(word, ufo_colour_names);
        if (colour < 0)
            return fail_unknown(lines, word, "", ufo_colour_names);
        ruler->colours[colour]++;
    }
    return (count >= 1 && count <= ODDS_MAX) ||
           lines_fail(lines, "colours is a list of 1 to %d colours", ODDS_MAX);
}

static bool read_scene(Lines *lines, const char *value, Ruler *ruler)
{
    int scene = text_choice(value, ufo_scene_names);
    if (scene < 0)
        return fail_unknown(lines, value, "", ufo_scene_names);
    ruler->scene = (UfoScene)scene;
    return true;
}

static bool read_boss(Lines *lines, const char *value, Ruler *ruler)
{
    int boss = text_choice(value, ufo_boss_names);
    if (boss < 0)
        return fail_unknown(lines, value, "", ufo_boss_names);
    ruler->boss = (UfoBoss)boss;
    return true;
}

static bool read_rule(RulebookReader *reader, const char *key, char *value)
{
    Ruler *ruler = &reader->book->rulers[reader->rounds - 1];
    if (!strcmp(key, "scene"))
        return set_once(reader, RULE_COUNT + 1, key) && read_scene(&reader->lines, value, ruler);
    if (!strcmp(key, "boss"))
        return set_once(reader, RULE_COUNT + 2, key) && read_boss(&reader->lines, value, ruler);
    if (!strcmp(key, "colours"))
        return set_once(reader, RULE_COUNT, key) && read_colours(&reader->lines, value, ruler);
    int rule = strcmp(key, "armor") != 0 ? text_choice(key, rule_names) : RULE_ARMOUR;
    if (rule < 0)
        return fail_unknown(&reader->lines, key, "scene, colours, boss", rule_names);
    return set_once(reader, rule, key) &&
           read_span(&reader->lines, (RulerItem)rule, value, &ruler->spans[rule]);
}

static bool read_price(RulebookReader *reader, const char *key, const char *value)
{
    int price = text_choice(key, price_names);
    if (price < 0)
        return fail_unknown(&reader->lines, key, "", price_names);
    return set_once(reader, price, key) &&
           read_number(&reader->lines, key, value, (RulerSpan){0, PRICE_MAX},
                       &reader->book->prices[price]);
}

/* A round starts as a copy of the one before, and so lists only what changes. */
static bool begin_round(RulebookReader *reader, const char *number)
{
    Rulebook *book = reader->book;
    int due = reader->rounds + 1;
    if (due > ROUNDS_MAX)
        return lines_fail(&reader->lines, "more than the limit of %d rounds", ROUNDS_MAX);
    if (!text_int(number, due, due, &book->ruler_count))
        return lines_fail(&reader->lines, "expected [round %d]: rounds go in order from 1", due);
    book->rulers[reader->rounds] = reader->rounds ? book->rulers[reader->rounds - 1] : usual_ruler;
    reader->rounds = due;
    reader->section = IN_ROUND;
    return true;
}

static bool read_heading(RulebookReader *reader, char *line)
{
    char *last = line + strlen(line) - 1;
    if (*line != '[' || *last != ']')
        return lines_fail(&reader->lines, "expected 'name = value' or a [section], not '%.40s'",
                          line);
    *last = '\0';
    const char *name = text_trim(line + 1);
    reader->set = 0;
    if (!strncmp(name, "round", strlen("round")))
        return begin_round(reader, name + strlen("round"));
    /* The extras are off in a player's table until it names them, so it alone decides the score. */
    for (int i = PRICE_BULLSEYE; !reader->has_points && i < PRICE_COUNT; i++)
        reader->book->prices[i] = 0;
    reader->has_points = true;
    reader->section = IN_POINTS;
    return !strcmp(name, "points") ||
           lines_fail(&reader->lines, "'[%.40s]' is not [points] or [round N]", name);
}

static bool read_line(RulebookReader *reader)
{
    char *key, *value;
    reader->lines.line[strcspn(reader->lines.line, "#;")] = '\0';
    if (!lines_pair(&reader->lines, &key, &value))
        return true;
    if (!value)
        return read_heading(reader, key);
    if (reader->section == IN_NOTHING)
        return lines_fail(&reader->lines, "'%.40s' needs [points] or [round 1] above it", key);
    return reader->section == IN_POINTS ? read_price(reader, key, value)
                                        : read_rule(reader, key, value);
}

bool ufo_rulebook_read(Rulebook *book, const char *text, size_t size, Error *error)
{
    RulebookReader reader = {.lines = lines_of(text, size, error), .book = book};
    while (lines_next(&reader.lines))
        if (!read_line(&reader))
            return false;
    if (reader.lines.failed)
        return false;
    return reader.section != IN_NOTHING ||
           fail(error, "line %d: the file ends with no [points] or [round 1] section",
                max_int(reader.lines.number, 1));
}

void ufo_rulebook_builtin(Rulebook *book)
{
    Error never;
    ufo_rulebook_read(book, ufo_builtin_rules, strlen(ufo_builtin_rules), &never);
}

static void ruler_fields(Ruler *ruler, Fields *fields)
{
    int odds = 0;
    for (int i = 0; i < DISC_COLOURS; i++) {
        field_int(fields, ufo_colour_names[i], &ruler->colours[i], 0, ODDS_MAX);
        odds += ruler->colours[i];
    }
    fields_require(fields, odds > 0, "a ruler has no colour");
    if (fields_since(fields, 2))
        ruler->scene = field_enum(fields, "scene", ruler->scene, ufo_scene_names);
    if (fields_since(fields, 3))
        ruler->boss = field_enum(fields, "boss", ruler->boss, ufo_boss_names);
    int saved = fields_since(fields, 3)   ? RULE_COUNT
                : fields_since(fields, 2) ? RULE_FORMATIONS
                                          : RULE_RAIDERS;
    for (int i = 0; i < saved; i++) {
        RulerSpan *span = &ruler->spans[i];
        fields_enter(fields, rule_names[i], -1);
        field_int(fields, "low", &span->low, rule_limits[i].low, rule_limits[i].high);
        field_int(fields, "high", &span->high, span->low, rule_limits[i].high);
        fields_leave(fields);
    }
}

void ufo_rulebook_fields(Rulebook *book, Fields *fields)
{
    fields_enter(fields, "price", -1);
    int saved = fields_since(fields, 3)   ? PRICE_COUNT
                : fields_since(fields, 2) ? PRICE_RUN
                                          : PRICE_BULLSEYE;
    for (int i = 0; i < saved; i++)
        field_int(fields, price_names[i], &book->prices[i], 0, PRICE_MAX);
    fields_leave(fields);
    field_int(fields, "rulers", &book->ruler_count, 1, ROUNDS_MAX);
    for (int i = 0; i < book->ruler_count; i++) {
        fields_enter(fields, "ruler", i);
        ruler_fields(&book->rulers[i], fields);
        fields_leave(fields);
    }
}

const Ruler *ufo_rulebook_ruler(const Rulebook *book, int round, int rounds)
{
    return &book->rulers[(round - 1) * book->ruler_count / max_int(rounds, book->ruler_count)];
}

int ufo_rulebook_points(const Rulebook *book, DiscColour colour, int size, int speed)
{
    return book->prices[colour] + book->prices[PRICE_SIZE] * (RULER_SIZE_MAX - size) +
           book->prices[PRICE_SPEED] * speed;
}
