#include "show.h"

#include <stdio.h>

#include "../layout.h"
#include "../lettering.h"
#include "pictures.h"

/* Darker than the column's, so that the figures stand out. */
#define PIPS_BOX RGB(0, 0, 2)
#define WIND_BOX RGB(1, 0, 0)

enum { BOX_GAP = 3, BOX_MOST = 48, GIVER_WIDTH = 26, GIVER_ROWS = 5 };

void show_draw_figure(Canvas *box, int number, Colour ink, const char *unit)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    Lettering size = LETTERING_GIANT;
    while (size > LETTERING_TEXT &&
           (lettering_width(size, text) > box->width - 2 || lettering_height(size) >= box->height))
        size--;
    int y = (box->height - lettering_height(size)) / 2;
    lettering_draw(box, (box->width - lettering_width(size, text)) / 2, y, size, ink, text);
    canvas_centre(box, y + lettering_height(size), ink | BOLD, "%s", unit);
}

/* The one that has just grown is white. */
static void draw_rig(Canvas *band, const ShownHand *hand)
{
    int gap = band->width > BOX_MOST ? BOX_GAP : 1;
    int width = min_int((band->width - gap) / 2, BOX_MOST), left = (band->width - gap) / 2 - width;
    SailorGift gift = hand->firing ? hand->sum.steps[hand->steps - 1].gift : GIFT_NONE;
    Canvas pips = canvas_view(band, left, 0, width, band->height);
    Canvas wind = canvas_view(band, left + width + gap, 0, width, band->height);
    canvas_wash(&pips, 0, 0, width, band->height, PIPS_BOX);
    canvas_wash(&wind, 0, 0, width, band->height, WIND_BOX);
    show_draw_figure(&pips, hand->rig.pips, gift == GIFT_PIPS ? CHALK : PIPS_INK, "pips");
    show_draw_figure(&wind, hand->rig.wind, gift >= GIFT_WIND ? CHALK : WIND_INK, "wind");
    canvas_put(band, left + width + gap / 2, band->height / 2, CHALK | BOLD, 'X');
}

static void draw_sailor(Canvas *band, const Ship *ship, const ReckoningStep *step)
{
    char words[VOYAGE_WORDS];
    SailorRole role = ship->crew[step->berth].role;
    Style style = gift_colour(step->gift) | BOLD;
    int x = (band->width - GIVER_WIDTH) / 2, y = max_int(band->height - GIVER_ROWS, 0) / 2;
    step_words(words, sizeof words, step);
    canvas_box(band, x, y, GIVER_WIDTH, GIVER_ROWS, style | PAPER(CABIN));
    canvas_sprite(band, x + 2, y + 1, style, role_pictures[role]);
    canvas_text(band, x + SMALL_PICTURE_WIDTH + 4, y + 1, CHALK | BOLD, role_rules[role].name);
    canvas_text(band, x + SMALL_PICTURE_WIDTH + 4, y + 3, style, words);
}

void hand_show_draw(Canvas *felt, const Voyage *voyage, const ShownHand *hand)
{
    int top = 2 + felt->height / 16, rows = (felt->height - top) / 2;
    Canvas rig = canvas_view(felt, 0, top, felt->width, rows);
    Canvas below = canvas_view(felt, 0, felt->height - rows, felt->width, rows);
    const ReckoningStep *step = &hand->sum.steps[max_int(hand->steps - 1, 0)];
    canvas_fill(felt, 0, 1, felt->width, felt->height - 1, PAPER(CABIN), ' ');
    Rig base = leg_rig(&voyage->leg, &voyage->ship, hand->sum.pattern);
    canvas_centre(felt, top - 1, GOLD | BOLD, hand->sum.counted ? "%s starts at %d x %d" : "%s",
                  hand_name(&hand->sum), base.pips, base.wind);
    draw_rig(&rig, hand);
    if (hand->finale)
        show_draw_figure(&below, hand->counted, GOLD, "miles");
    else if (hand->firing && step->berth >= 0)
        draw_sailor(&below, &voyage->ship, step);
}
