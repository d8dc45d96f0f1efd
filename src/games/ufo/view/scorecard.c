#include "scorecard.h"

#include <stdio.h>
#include <string.h>

#include "clays.h"
#include "gauges.h"
#include "ttyarcade/widgets.h"

#define CARD_COLUMNS 48

void ufo_draw_scorecard(Canvas *row, const UfoClassic *classic)
{
    Canvas bar = ufo_open_bar(row);
    const Style styles[] = {[CLAY_DUE] = GREY(12),
                            [CLAY_HIT] = PLAYER_GOLD | BOLD,
                            [CLAY_LANDED] = RGB(5, 1, 1) | BOLD};
    static const char *const marks[] = {"(=)", "-*-", "_x_"};
    int pitch = clamp_int(CARD_COLUMNS / max_int(classic->thrown, 1), 1, 4);
    for (int i = 0; i < classic->thrown; i++)
        canvas_print(&bar, i * pitch, 0, styles[classic->card[i]], "%.*s", pitch > 3 ? 3 : 1,
                     marks[classic->card[i]] + (pitch <= 3));
    bool wild = ufo_classic_wild(classic) && classic->gallery.score > classic->peak;
    char peak[48];
    int length =
        snprintf(peak, sizeof peak, " %sPeak %d", wild ? "Too wild to count! " : "", classic->peak);
    canvas_text(&bar, bar.width - length, 0, (wild ? RED : PLAYER_GOLD) | BOLD, peak);
}

/* Digits and a slash, in dots that are two columns wide. */
static void draw_figures(Pane *pane, int top, Colour colour, const char *text)
{
    static const int slash_columns[NUMERAL_ROWS] = {2, 2, 1, 0, 0};
    int scale = 1 + pane->large, dots = NUMERAL_PITCH * (int)strlen(text) - 1;
    for (int y = 0; y < NUMERAL_ROWS; y++)
        for (int x = 0; x < dots; x++)
            if (text[x / NUMERAL_PITCH] == '/' ? x % NUMERAL_PITCH == slash_columns[y]
                                               : numeral_has_dot(text, x, y))
                canvas_fill(&pane->canvas, pane->canvas.width / 2 + (2 * x - dots) * scale,
                            top + y * scale, 2 * scale, scale,
                            colour_lit(colour, 0.85) | PAPER(colour), '#');
}

void ufo_draw_launch_tally(Pane *pane, const UfoClassic *classic)
{
    const Sky *sky = &classic->gallery.sky;
    if (!classic->thrown || !ufo_sky_settled(sky) || classic->gallery.score < 0 ||
        classic->stopped || ufo_effects_recent(&sky->effects, EFFECT_BURST, 0, BURST_TICKS))
        return;
    int hit = ufo_classic_count(classic, CLAY_HIT),
        landed = ufo_classic_count(classic, CLAY_LANDED);
    Colour colour = !landed ? PLAYER_GOLD : hit > landed ? NIGHT_INK : RGB(5, 1, 1);
    int top = 2 + 2 * pane->large, under = top + (NUMERAL_ROWS + 1) * (1 + pane->large);
    char text[24];
    snprintf(text, sizeof text, "%d/%d", hit, classic->thrown);
    draw_figures(pane, top, colour, text);
    canvas_centre(&pane->canvas, under, NIGHT_INK | PAPER(GREY(1)) | BOLD,
                  "  %s%+d   Round %d %s  ", landed ? "" : "CLEAN! ",
                  CLASSIC_POINTS * (hit - landed), classic->round,
                  classic->round > classic->thrown ? "is next" : "again");
}
