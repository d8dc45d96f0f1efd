#include "fork.h"

#include <stdio.h>

#include "../layout.h"
#include "hazard_view.h"
#include "seascape.h"
#include "wares.h"

enum {
    WAY_COLUMNS = 44,
    PRIZE_ROW = 2,
    RICH_ROWS = PRIZE_ROW + SMALL_PICTURE_HEIGHT + 1,
    SAFE_ROWS = 2
};
enum { SAFE_ROW = RICH_ROWS + 1, NOTICE_ROWS = SAFE_ROW + SAFE_ROWS };

static int water_rows(int height)
{
    return max_int(NOTICE_ROWS + 2, height / 2);
}

/* In the middle of the water. */
static int notice_row(int height)
{
    return height - (water_rows(height) + NOTICE_ROWS) / 2;
}

int fork_way_at(int height, int y)
{
    y -= notice_row(height);
    return y >= 0 && y < NOTICE_ROWS ? y >= SAFE_ROW : -1;
}

static void draw_way(Canvas *card, const Voyage *voyage, bool detour, const char *name)
{
    bool picked = voyage->detour == detour;
    Style head = picked ? BUTTON | BOLD : CHALK | PAPER(GREY(7));
    canvas_fill(card, 0, 0, card->width, card->height, PAPER(CABIN), ' ');
    canvas_fill(card, 0, 0, card->width, 1, head, ' ');
    canvas_print(card, 0, 0, head, "%c %-28s%7d miles", picked ? '>' : ' ', name,
                 voyage_way(voyage, detour));
}

static void draw_prize(Canvas *card, const Voyage *voyage)
{
    enum { X = SMALL_PICTURE_WIDTH + 4, Y = PRIZE_ROW + 1 };
    Ware prize = voyage->prizes[voyage->leg_number];
    char words[VOYAGE_WORDS];
    OfferCard offer = ware_card(prize, &voyage->ship, words);
    if (prize.kind == WARE_SOLD) {
        canvas_print(card, 2, Y, GOLD, "Prize: %d gold", PAY_HAZARD);
        return;
    }
    canvas_sprite(card, 2, Y, offer.colour | BOLD, offer.picture);
    canvas_print(card, X, Y, CHALK, "Prize: %d gold, and", PAY_HAZARD);
    canvas_print(card, X, Y + 1, offer.colour | BOLD,
                 prize.kind == WARE_SAILOR ? "the legendary %s" : "a free %s", offer.name);
    canvas_text(card, X, Y + 2, GREY(21), offer.does);
}

/* The picture is of the way that is picked. */
void fork_draw(Canvas *felt, const Voyage *voyage)
{
    const HazardRule *rule = &hazard_rules[voyage_hazard(voyage)];
    int x = max_int(felt->width - WAY_COLUMNS, 0) / 2, y = notice_row(felt->height);
    int rows = water_rows(felt->height);
    Canvas water = canvas_view(felt, 0, felt->height - rows + 1, felt->width, rows - 1);
    Canvas rich = canvas_view(felt, x, y, WAY_COLUMNS, RICH_ROWS);
    Canvas safe = canvas_view(felt, x, y + SAFE_ROW, WAY_COLUMNS, SAFE_ROWS);
    char name[VOYAGE_WORDS];
    seascape_draw(felt, rows, sea_picture(voyage->leg.hazard, voyage->leg_number), 0.3);
    hazard_dress_water(&water, felt->width > 2 * WAY_COLUMNS ? voyage->leg.hazard : HAZARD_NONE);
    snprintf(name, sizeof name, "Brave the %s", rule->name);
    draw_way(&rich, voyage, false, name);
    canvas_fill(&rich, 0, 1, rich.width, 1, PERIL, ' ');
    canvas_text(&rich, 2, 1, PERIL | BOLD, rule->does);
    draw_prize(&rich, voyage);
    draw_way(&safe, voyage, true, "Take the safe way");
    canvas_text(&safe, 2, 1, TRICK_INK, "No hazard, and no prize");
}
