#include "muster.h"

#include <stdio.h>
#include <string.h>

#include "../layout.h"
#include "pictures.h"

#define IDLE GREY(12)
#define BAND GREY(5)
#define LIT RGB(1, 1, 2)

enum { BERTH_ROWS_MOST = 4, NAME_COLUMNS = 10, EXAMPLES_WIDTH = 36 };

static const char at_risk[] = "at risk";
static const char *const examples[PATTERNS] = {
    "6", "4 4", "4 4 2 2", "4 4 4", "2 3 4 5", "4 4 4 2 2", "1 2 3 4 5", "4 4 4 4", "4 4 4 4 4"};

static int berth_rows(int height)
{
    return clamp_int(height / SHIP_BERTHS, 1, BERTH_ROWS_MOST);
}

int muster_berth_at(int height, int y)
{
    return y / berth_rows(height);
}

/* The step that a berth has given so far; or NULL. */
static const ReckoningStep *step_of(const ShownHand *hand, int berth)
{
    for (int i = 0; hand && i < hand->steps; i++)
        if (hand->sum.steps[i].berth == berth)
            return &hand->sum.steps[i];
    return NULL;
}

/* What keeps a sailor from working, or in port what might on the next leg; or NULL. */
static const char *plight_of(const Voyage *voyage, int berth)
{
    const Ship *ship = &voyage->ship;
    bool kraken = voyage_hazard(voyage) == HAZARD_KRAKEN;
    SeaLeg worst = {.hazard = voyage_hazard(voyage), .arms_cut = KRAKEN_TAKES_SAILOR};
    if (voyage->phase <= VOYAGE_SHOWING && leg_silences(&voyage->leg, ship, berth))
        return kraken ? "seized!" : "asleep";
    bool ahead = voyage->phase == VOYAGE_IN_PORT || (kraken && voyage->phase <= VOYAGE_SHOWING);
    return ahead && leg_silences(&worst, ship, berth) ? at_risk : NULL;
}

static void draw_sailor(Canvas *row, const Sailor *sailor, const char *plight,
                        const ReckoningStep *step)
{
    const RoleRule *rule = &role_rules[sailor->role];
    bool idle = plight && plight != at_risk;
    Colour colour = idle ? IDLE : role_colour(sailor->role);
    bool portrait = row->height >= SMALL_PICTURE_HEIGHT, one_line = row->height == 1;
    int x = portrait ? SMALL_PICTURE_WIDTH + 3 : 1;
    char words[VOYAGE_WORDS];
    if (portrait)
        canvas_sprite(row, 1, 0, colour, role_pictures[sailor->role]);
    int end = canvas_text(row, x, 0, colour | BOLD, rule->name);
    if (sailor->decorated)
        canvas_text(row, end + !one_line, 0, BUTTON, one_line ? "*" : "medal");
    sailor_words(words, sizeof words, sailor, rule->does);
    canvas_text(row,
                one_line ? max_int(x + NAME_COLUMNS, end + 1 + sailor->decorated) : x + !portrait,
                !one_line,
                idle               ? IDLE
                : row->height == 2 ? GREY(16)
                                   : GREY(19),
                words);
    Style style = colour;
    if (step) {
        step_words(words, sizeof words, step);
        style = GREY(0) | PAPER(gift_colour(step->gift)) | BOLD;
    } else if (plight) {
        text_copy(words, sizeof words, plight);
        style = PERIL | BOLD;
    } else {
        growth_words(words, sizeof words, sailor);
    }
    canvas_text(row, row->width - 1 - (int)strlen(words), 0, style, words);
}

static void draw_empty_berths(Canvas *row, int count)
{
    bool portrait = row->height >= SMALL_PICTURE_HEIGHT;
    if (portrait)
        canvas_sprite(row, 1, 0, GREY(8), "|\\     /|\n| '-.-' |\n|       |");
    canvas_print(row, portrait ? SMALL_PICTURE_WIDTH + 3 : 1, portrait, IDLE,
                 "Room for %d sailor%s", count, plural(count));
}

void muster_draw_crew(Canvas *canvas, const Voyage *voyage, const ShownHand *hand, int picked)
{
    int rows = berth_rows(canvas->height);
    for (int berth = 0; berth < SHIP_BERTHS; berth++) {
        Canvas row = canvas_view(canvas, 0, berth * rows, canvas->width,
                                 min_int(rows, SMALL_PICTURE_HEIGHT));
        const ReckoningStep *step = step_of(hand, berth);
        if (rows == 2 && berth % 2 == 0 && berth < voyage->ship.crew_count) /* no row parts them */
            canvas_wash(&row, 0, 0, row.width, row.height, BAND);
        if (berth == picked ||
            (step && hand->firing && step == &hand->sum.steps[hand->steps - 1])) {
            canvas_wash(&row, 0, 0, row.width, row.height, LIT);
            canvas_put(&row, 0, 0, GOLD | BOLD, '>');
        }
        if (berth < voyage->ship.crew_count)
            draw_sailor(&row, &voyage->ship.crew[berth], plight_of(voyage, berth), step);
        else if (berth == voyage->ship.crew_count)
            draw_empty_berths(&row, SHIP_BERTHS - berth);
    }
}

void muster_draw_heading(Canvas *row, const Voyage *voyage)
{
    SeaHazard hazard = voyage_hazard(voyage);
    char words[VOYAGE_WORDS];
    snprintf(words, sizeof words, "%s: %s %s", at_risk,
             hazard == HAZARD_KRAKEN ? "seized by" : "asleep in", hazard_rules[hazard].name);
    canvas_print(row, 1, 0, QUIET_INK | BOLD, "Your crew: %d of %d", voyage->ship.crew_count,
                 SHIP_BERTHS);
    for (int berth = 0; berth < voyage->ship.crew_count; berth++)
        if (plight_of(voyage, berth) == at_risk)
            canvas_text(row, row->width - 1 - (int)strlen(words), 0, WARNING_INK, words);
}

static void draw_pattern_heads(Canvas *canvas)
{
    canvas_text(canvas, 1, 0, QUIET_INK | BOLD, "Patterns");
    canvas_text(canvas, canvas->width - 10, 0, PIPS_INK, "pips");
    canvas_text(canvas, canvas->width - 5, 0, WIND_INK, "wind");
}

static void draw_pattern(Canvas *canvas, int y, const Voyage *voyage, DicePattern pattern, bool lit)
{
    int right = canvas->width - 1, charts = voyage->ship.charts[pattern];
    bool at_sea = voyage->phase != VOYAGE_IN_PORT;
    bool spent = at_sea && leg_bars(&voyage->leg, pattern);
    Rig rig = at_sea ? leg_rig(&voyage->leg, &voyage->ship, pattern) : pattern_rig(pattern, charts);
    if (lit)
        canvas_fill(canvas, 0, y, canvas->width, 1, PAPER(LIT), ' ');
    canvas_print(canvas, 0, y,
                 spent    ? IDLE
                 : lit    ? GOLD | BOLD
                 : charts ? GOLD
                          : GREY(21),
                 "%c%s", lit ? '>' : ' ', pattern_rules[pattern].name);
    if (spent || canvas->width >= EXAMPLES_WIDTH)
        canvas_text(canvas, 15, y, IDLE, spent ? "spent" : examples[pattern]);
    canvas_print(canvas, right - 9, y, spent ? IDLE : PIPS_INK, "%4d", rig.pips);
    canvas_print(canvas, right - 4, y, spent ? IDLE : WIND_INK, "x%3d", rig.wind);
}

void muster_draw_patterns(Canvas *canvas, const Voyage *voyage, int lit)
{
    int rows = min_int(canvas->height - 1, PATTERNS);
    int lowest = clamp_int(lit < 0 ? PATTERN_HIGH_DIE + 1 : lit, 0, PATTERNS - rows);
    draw_pattern_heads(canvas);
    if (rows < PATTERNS)
        canvas_hint(canvas, 10, 0, QUIET_INK, "[{c}] all");
    for (int pattern = lowest; pattern < lowest + rows; pattern++)
        draw_pattern(canvas, lowest + rows - pattern, voyage, (DicePattern)pattern, pattern == lit);
}

static int worth_of(const Voyage *voyage, DicePattern pattern)
{
    Rig rig = leg_rig(&voyage->leg, &voyage->ship, pattern);
    return leg_bars(&voyage->leg, pattern) ? 0 : rig.pips * rig.wind;
}

void muster_draw_next(Canvas *row, const Voyage *voyage, DicePattern pattern)
{
    DicePattern next = pattern;
    for (DicePattern other = PATTERN_PAIR; other < PATTERNS; other++)
        if (worth_of(voyage, other) > worth_of(voyage, pattern) &&
            (next == pattern || worth_of(voyage, other) < worth_of(voyage, next)))
            next = other;
    if (next == pattern)
        return;
    int x = canvas_text(row, 1, 0, QUIET_INK | BOLD, "Next up:");
    Canvas rest = canvas_view(row, x, 0, row->width - x, 1);
    draw_pattern(&rest, 0, voyage, next, false);
}

void muster_draw_charted(Canvas *canvas, const Voyage *voyage, int lit)
{
    enum { ROWS = PATTERNS / 2, COLUMNS = 34 };
    for (int half = 0; half < 2; half++) {
        Canvas list = canvas_view(canvas, canvas->width / 2 + (half ? 1 : -1 - COLUMNS), 0, COLUMNS,
                                  ROWS + 1);
        draw_pattern_heads(&list);
        for (int y = 1; y <= ROWS; y++) {
            DicePattern pattern = (DicePattern)(PATTERNS - half * ROWS - y);
            draw_pattern(&list, y, voyage, pattern, (int)pattern == lit);
        }
    }
}
