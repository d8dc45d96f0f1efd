#include "logbook.h"

#include <string.h>

#include "../layout.h"
#include "kraken.h"
#include "seascape.h"

#define RED_INK RGB(4, 0, 0)

enum { PAGE_ROWS = 4, TALL_PAGE_ROWS = 20, DIE_PITCH = 4, CREW_PITCH = 15, WIDE_PAGE = LEGS * 11 };

/* A mark for each port, which in a wide window has its picture and name too. */
static void draw_route(Canvas *page, int y, const Voyage *voyage, bool tall)
{
    int pitch = page->width / LEGS, left = (page->width - (LEGS - 1) * pitch) / 2;
    int reached = voyage->leg_number + (voyage->phase == VOYAGE_WON);
    for (int leg = LEGS - 1; leg >= 0; leg--) {
        int x = left + leg * pitch, from = leg ? x - pitch : 0;
        Style style = leg < reached ? CHART_INK | BOLD : leg == reached ? RED_INK | BOLD : GREY(12);
        canvas_fill(page, from, y, x - from, 1, style, leg <= reached ? '=' : '.');
        canvas_put(page, x, y, style, leg < reached ? '@' : leg == reached ? 'X' : 'o');
        if (!tall)
            continue;
        SeaHazard hazard = leg == reached                     ? voyage->leg.hazard
                           : leg == LEGS - 1 && leg > reached ? HAZARD_KRAKEN
                                                              : HAZARD_NONE;
        const char *name = hazard ? hazard_rules[hazard].name : port_names[leg];
        sea_picture_draw(page, x - SMALL_PICTURE_WIDTH / 2, y - 1, sea_picture(hazard, leg), false);
        canvas_text(page, x - (int)strlen(name) / 2, y + 1, style, name);
    }
}

static void draw_best_hand(Canvas *page, int y, const Voyage *voyage)
{
    canvas_centre(page, y, CHART_INK | BOLD, "Best hand: %s, %d miles",
                  pattern_rules[voyage->best_pattern].name, voyage->best_hand);
    for (int die = 0; die < SHIP_DICE; die++) {
        const Gem *gem = ship_gem(&voyage->ship, die);
        canvas_print(page, (page->width - SHIP_DICE * (DIE_PITCH + 1)) / 2 + die * (DIE_PITCH + 1),
                     y + 1, gem->mark | PAPER(gem->papers[0]) | BOLD, " %-2d ",
                     voyage->best_dice[die]);
    }
}

static void draw_crew(Canvas *page, int y, const Ship *ship)
{
    int left = (page->width - ship->crew_count * CREW_PITCH) / 2;
    canvas_centre(page, y, CHART_INK | BOLD, ship->crew_count ? "Crew at the end" : "No crew");
    for (int berth = 0; berth < ship->crew_count; berth++) {
        SailorRole role = ship->crew[berth].role;
        Canvas place = canvas_view(page, left + berth * CREW_PITCH, y + 1, CREW_PITCH,
                                   SMALL_PICTURE_HEIGHT + 1);
        canvas_sprite(&place, (CREW_PITCH - SMALL_PICTURE_WIDTH) / 2, 0, CHART_INK | BOLD,
                      role_pictures[role]);
        canvas_centre(&place, SMALL_PICTURE_HEIGHT, CHART_INK, "%s", role_rules[role].name);
    }
}

void logbook_draw(Canvas *felt, const Voyage *voyage)
{
    bool won = voyage->phase == VOYAGE_WON;
    bool tall = felt->width >= WIDE_PAGE && felt->height > TALL_PAGE_ROWS + LARGE_PICTURE_HEIGHT;
    int rows = min_int(tall ? TALL_PAGE_ROWS : PAGE_ROWS, felt->height);
    Canvas sea = canvas_view(felt, 0, 0, felt->width, felt->height - rows);
    Canvas page = canvas_view(felt, 0, sea.height, felt->width, rows);
    if (voyage->leg.hazard == HAZARD_KRAKEN)
        kraken_draw_ending(&sea, won);
    else
        seascape_draw(&sea, voyage->sea, 1 + tall, voyage->leg.hazard, voyage->leg_number, -1);
    canvas_fill(&page, 0, 0, page.width, page.height, PAPER(PARCHMENT), ' ');
    if (won)
        canvas_centre(&page, tall, CHART_INK | BOLD, "%s crossed, in %d miles!",
                      sea_rules[voyage->sea].name, voyage->score);
    else
        canvas_centre(&page, tall, RED_INK | BOLD, "Lost on leg %d of %d, after %d miles",
                      voyage->leg_number + 1, LEGS, voyage->score);
    draw_route(&page, tall ? 6 : 1, voyage, tall);
    if (tall) /* a small window has them in its side column alone */
        draw_crew(&page, 10, &voyage->ship);
    draw_best_hand(&page, tall ? 17 : 2, voyage);
}
