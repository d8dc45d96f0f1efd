#include "helm.h"

#include <string.h>

#include "../layout.h"
#include "../sea.h"
#include "kraken.h"
#include "muster.h"
#include "seascape.h"

#define ENOUGH RGB(2, 5, 2)

enum {
    VIEW_ROWS = 4,
    TALL_VIEW_ROWS = 7,
    LOG_ROWS = 7,
    TRICK_ROW = 4,
    CREW_ROWS = 2 * SHIP_BERTHS
};

/* Miles sailed are '#', and those that the dice would add are '+'. */
static void draw_gauge(Canvas *log, int y, double sailed, double offered)
{
    int width = log->width - 2, done = (int)(width * fmax(fmin(sailed, 1), 0)),
        soon = (int)(width * fmax(fmin(offered, 1), 0));
    canvas_fill(log, 1, y, width, 1, GREY(10) | PAPER(GREY(0)), '.');
    canvas_fill(log, 1, y, soon, 1, GREY(0) | PAPER(offered >= 1 ? ENOUGH : GOLD), '+');
    canvas_fill(log, 1, y, done, 1, SEA_CALM | PAPER(SEA_BRIGHT), '#');
}

static void draw_stock(Canvas *log, int y, const char *name, int count, char mark)
{
    canvas_print(log, 1, y, count ? CHALK : WARNING_INK, "%-14s%d", name, count);
    for (int i = 0; i < count; i++)
        canvas_put(log, 18 + i * (count > LEG_RETHROWS ? 1 : 2), y, GOLD | BOLD, mark);
}

static void draw_sum(Canvas *log, int y, const Voyage *voyage, const ShownHand *hand)
{
    int x =
        canvas_print(log, 1, y, PIPS_INK | PAPER(PIPS_PAPER) | BOLD, " %d pips ", hand->rig.pips);
    x = canvas_text(log, x, y, CHALK, "x");
    x = canvas_print(log, x, y, WIND_INK | PAPER(WIND_PAPER) | BOLD, " %d wind ", hand->rig.wind);
    x = canvas_print(log, x, y, GOLD | BOLD, " = %d", hand->rig.pips * hand->rig.wind);
    const char *unit = miles_unit(voyage, hand->rig.pips * hand->rig.wind);
    if (x + (int)strlen(unit) + 2 <= log->width)
        canvas_text(log, x + 1, y, GOLD, unit);
}

/* Where the pips come from. */
static void draw_pips(Canvas *log, int y, const Voyage *voyage, const ShownHand *hand)
{
    int pattern = leg_rig(&voyage->leg, &voyage->ship, hand->sum.pattern).pips, dice = 0;
    for (const ReckoningStep *step = hand->sum.steps; step < hand->sum.steps + hand->steps; step++)
        dice += step->die >= 0 && step->gift == GIFT_PIPS ? step->amount : 0;
    int x = canvas_print(log, 1, y, PIPS_INK, "Pattern %d + dice %d", pattern, dice);
    if (hand->rig.pips > pattern + dice)
        canvas_print(log, x, y, PIPS_INK, " + crew %d", hand->rig.pips - pattern - dice);
}

static void draw_tricks(Canvas *log, const Ship *ship)
{
    char words[VOYAGE_WORDS];
    trick_words(words, sizeof words, ship);
    if (!*words)
        return;
    canvas_hint(log, 1, TRICK_ROW, CHALK, trick_from(ship, 0) < 0 ? "Tricks" : "Tricks [{t}]");
    canvas_text(log, 12, TRICK_ROW, ENOUGH | BOLD, words);
}

/* How far the same dice would sail on the open sea. False if no further. */
static bool draw_toll(Canvas *log, int y, const Voyage *voyage, int miles)
{
    SeaLeg calm = voyage->leg;
    calm.hazard = HAZARD_NONE;
    calm.arms_cut = 0;
    int unhindered = reckon(&voyage->ship, &calm, voyage->dice).miles;
    if (unhindered > miles)
        canvas_print(log, 1, y, WARNING_INK, "But for the %s: %d",
                     hazard_rules[voyage->leg.hazard].name, unhindered);
    return unhindered > miles;
}

/* Against the kraken, the gauge is of one arm. */
static void draw_log(Canvas *log, const Voyage *voyage, const ShownHand *hand)
{
    bool kraken = voyage->leg.hazard == HAZARD_KRAKEN;
    int goal = voyage_goal(voyage) / (kraken ? KRAKEN_ARMS : 1);
    int left = voyage_mark(voyage) - hand->miles,
        offered = voyage_choosing(voyage) ? hand->sum.miles : 0;
    canvas_wash(log, 0, 0, log->width, log->height, SIDE_PAPER);
    draw_gauge(log, 0, (double)(goal - left) / goal, (double)(goal - left + offered) / goal);
    if (left <= 0)
        canvas_centre(log, 1, ENOUGH | BOLD, kraken ? "The arm is off!" : "Land ho!");
    else if (kraken)
        canvas_centre(log, 1, GOLD | BOLD, "Arm %d of %d: %d health", voyage->leg.arms_cut + 1,
                      KRAKEN_ARMS, left);
    else
        canvas_centre(log, 1, GOLD | BOLD, "%d mile%s to %s", left, plural(left),
                      port_names[voyage->leg_number]);
    draw_stock(log, 2, "Hands left", voyage->leg.hands, '@');
    draw_stock(log, 3, "Rethrows left", voyage->leg.rethrows, 'o');
    draw_tricks(log, &voyage->ship);
    if (!hand->known)
        return;
    if (!draw_toll(log, TRICK_ROW + 1, voyage, hand->sum.miles))
        draw_pips(log, TRICK_ROW + 1, voyage, hand);
    draw_sum(log, TRICK_ROW + 2, voyage, hand);
}

/* A short column has room for one list, and with the crew for a few patterns, or one. */
static void draw_lists(Canvas *cabin, const VoyageUi *ui, const Voyage *voyage,
                       const ShownHand *hand)
{
    int spare = cabin->height - PATTERN_LIST_ROWS - 2;
    bool both = spare >= CREW_ROWS, patterns = ui->patterns || !voyage->ship.crew_count;
    canvas_wash(cabin, 0, 0, cabin->width, cabin->height, CABIN);
    Canvas list = canvas_view(cabin, 0, 1, cabin->width, PATTERN_LIST_ROWS);
    Canvas crew = both ? canvas_view(cabin, 0, PATTERN_LIST_ROWS + 2, cabin->width, spare)
                       : canvas_view(cabin, 0, 1, cabin->width, cabin->height - 1);
    int lit = hand->sum.counted ? (int)hand->sum.pattern : -1;
    if (both || patterns)
        muster_draw_patterns(&list, voyage, lit);
    if (both || !patterns)
        muster_draw_crew(&crew, voyage, hand, -1);
    int top = cabin->height - BRIEF_LIST_ROWS;
    Canvas brief = canvas_view(cabin, 0, top, cabin->width, BRIEF_LIST_ROWS);
    if (both || patterns)
        return;
    if (muster_berth_at(crew.height, top - 2) < voyage->ship.crew_count) {
        if (hand->known)
            muster_draw_next(cabin, voyage, hand->sum.pattern);
        return;
    }
    canvas_fill(cabin, 0, top - 1, brief.width, brief.height + 1, PAPER(CABIN), ' ');
    muster_draw_patterns(&brief, voyage, lit);
}

static int view_rows(int height)
{
    return height >= 2 * FIELD_HEIGHT ? TALL_VIEW_ROWS : VIEW_ROWS;
}

bool helm_tricks_at(int height, int y)
{
    return y == view_rows(height) + TRICK_ROW;
}

void helm_draw(Canvas *side, const VoyageUi *ui, const Voyage *voyage, const ShownHand *hand)
{
    int rows = view_rows(side->height);
    Canvas view = canvas_view(side, 0, 0, side->width, rows);
    Canvas log = canvas_view(side, 0, rows, side->width, LOG_ROWS);
    Canvas cabin =
        canvas_view(side, 0, rows + LOG_ROWS, side->width, side->height - rows - LOG_ROWS);
    SeaHazard ahead = hand->miles < voyage_goal(voyage) ? voyage->leg.hazard : HAZARD_NONE;
    if (ahead == HAZARD_KRAKEN)
        kraken_draw_portrait(&view, voyage, hand);
    else
        seascape_draw(&view, voyage->sea, 1, ahead, voyage->leg_number,
                      voyage->phase == VOYAGE_LOST ? -1
                                                   : (double)hand->miles / voyage_goal(voyage));
    draw_log(&log, voyage, hand);
    draw_lists(&cabin, ui, voyage, hand);
}
