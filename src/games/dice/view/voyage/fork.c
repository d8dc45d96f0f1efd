#include "fork.h"

#include <stdio.h>
#include <string.h>

#include "../layout.h"
#include "hazard_view.h"
#include "seascape.h"
#include "wares.h"

enum {
    WAY_COLUMNS = 44,
    PRIZE_ROW = 3,
    RICH_ROWS = PRIZE_ROW + SMALL_PICTURE_HEIGHT + 1,
    SAFE_ROWS = 2
};
enum { SAFE_ROW = RICH_ROWS + 1, NOTICE_ROWS = SAFE_ROW + SAFE_ROWS };

static int water_rows(int height)
{
    return max_int(NOTICE_ROWS + 1, height / 2);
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

/* Whether the hazard puts a sailor to sleep, or takes away what they feed on. */
static bool hurts(SeaHazard hazard, const Ship *ship, int berth)
{
    static const unsigned victims[HAZARDS] = {
        [HAZARD_FOG] = 1u << ROLE_COOK | 1u << ROLE_LOOKOUT | 1u << ROLE_DRUMMER,
        [HAZARD_WHIRLPOOL] = 1u << ROLE_FIDDLER | 1u << ROLE_CARPENTER | 1u << ROLE_PILOT |
                             1u << ROLE_TWINS | 1u << ROLE_GUNNER | 1u << ROLE_NAVIGATOR,
        [HAZARD_PIRATES] = 1u << ROLE_BOSUN | 1u << ROLE_GAMBLER | 1u << ROLE_MAPMAKER,
        [HAZARD_SERPENT] = 1u << ROLE_LOOKOUT | 1u << ROLE_CARPENTER | 1u << ROLE_PILOT |
                           1u << ROLE_GUNNER | 1u << ROLE_NAVIGATOR | 1u << ROLE_WHALER |
                           1u << ROLE_DRUMMER};
    return leg_silences(&(SeaLeg){.hazard = hazard}, ship, berth) ||
           victims[hazard] >> ship_giver(ship, berth)->role & 1;
}

/* Names as many as fit in so many columns, and counts the rest. */
static void victim_words(char words[VOYAGE_WORDS], const Voyage *voyage, size_t columns)
{
    const Ship *ship = &voyage->ship;
    int named = 0, others = 0;
    text_copy(words, VOYAGE_WORDS, "Hurts your");
    for (int berth = 0; berth < ship->crew_count; berth++) {
        const char *name = role_rules[ship->crew[berth].role].name;
        size_t length = strlen(words);
        if (!hurts(voyage_hazard(voyage), ship, berth))
            continue;
        if (length + strlen(name) + strlen(",  +1") > columns)
            others++;
        else
            snprintf(words + length, VOYAGE_WORDS - length, "%s %s", named++ ? "," : "", name);
    }
    size_t length = strlen(words);
    if (others)
        snprintf(words + length, VOYAGE_WORDS - length, " +%d", others);
    if (!named)
        text_copy(words, VOYAGE_WORDS, "Your crew all work as usual");
}

/* What the hazard means for this ship's patterns, and for its crew. */
static void draw_harm(Canvas *card, const Voyage *voyage)
{
    static const char *const patterns[HAZARDS] = {
        [HAZARD_FOG] = "No pattern can use a thrown 6",
        [HAZARD_DOLDRUMS] = "Your patterns keep their worth",
        [HAZARD_WHIRLPOOL] = "Each hand needs a new pattern",
        [HAZARD_REEF] = "Small patterns may fall short",
        [HAZARD_SIRENS] = "Your patterns keep their worth",
        [HAZARD_PIRATES] = "Charted patterns lose their gains",
        [HAZARD_SERPENT] = "Four dice: no full house, and few runs"};
    char words[VOYAGE_WORDS];
    const char *harm = patterns[voyage_hazard(voyage)];
    victim_words(words, voyage, WAY_COLUMNS - 3);
    canvas_text(card, 2, 2, WARNING_INK, harm ? harm : "");
    canvas_text(card, 2, 3, WARNING_INK | BOLD, words);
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
    seascape_draw(felt, voyage->sea, rows, voyage->leg.hazard, voyage->leg_number, 0.3);
    hazard_dress_water(&water, sea_palettes[voyage->sea].water,
                       felt->width > 2 * WAY_COLUMNS ? voyage->leg.hazard : HAZARD_NONE);
    snprintf(name, sizeof name, "Brave the %s", rule->name);
    draw_way(&rich, voyage, false, name);
    canvas_fill(&rich, 0, 1, rich.width, 1, PERIL, ' ');
    canvas_text(&rich, 2, 1, PERIL | BOLD, rule->does);
    draw_harm(&rich, voyage);
    draw_prize(&rich, voyage);
    draw_way(&safe, voyage, true, "Take the safe way");
    canvas_text(&safe, 2, 1, TRICK_INK, "Calm water all the way, but no prize");
}
