#include "supply.h"

#include <stdlib.h>

#define BANK_GIFT 40
#define INTEREST_MAX 60
#define HILL_HEIGHT 1.5 /* above the floor of the site, or the sea */
#define CABLE_PERCENT 25
#define STILTS_RANGE 1.2

void supply_after_wave(Defend *defend, int wave)
{
    for (int seat = 0; seat < defend->crew_count; seat++) {
        Crew *crew = &defend->crews[seat];
        if (wave % 2 && wave < 2 * DROP_MAX)
            crew->drops = min_int(crew->drops + 1, DROP_MAX);
        if (defend_has_card(defend, seat, CARD_BANK))
            defend_pay_seat(defend, seat, min_int(crew->scrap / 3, INTEREST_MAX));
    }
}

static bool is_of_use(const Defend *defend, CardId card)
{
    switch (card) {
    case CARD_HOT_LEAD: return defend_offers(defend, WEAPON_GATLING);
    case CARD_SHATTER: return defend_offers(defend, WEAPON_BEAM);
    case CARD_SILO: return !defend->challenge;
    case CARD_BOUNTY: return !defend->challenge && defend->crew_count == 1;
    default: return true;
    }
}

void supply_deal(const Defend *defend, int seat, CardId cards[DROP_CARDS])
{
    int held = defend->crews[seat].cards, count = 0;
    int deal = (held * SITE_COUNT + defend->site) * CREW_MAX + seat;
    Rng rng = rng_seeded(~defend->seed * 1000003 + (uint64_t)deal);
    CardId deck[CARD_COUNT];
    for (int card = 0; card < CARD_COUNT; card++)
        if (!(held >> card & 1) && is_of_use(defend, (CardId)card))
            deck[count++] = (CardId)card;
    for (int i = 0; i < DROP_CARDS; i++) {
        cards[i] = CARD_GUNPOWDER; /* only a doctored save runs out */
        if (count) {
            int drawn = rng_int(&rng, 0, --count);
            cards[i] = deck[drawn];
            deck[drawn] = deck[count];
        }
    }
}

void supply_take(Defend *defend, int seat, int place)
{
    CardId cards[DROP_CARDS];
    supply_deal(defend, seat, cards);
    defend->crews[seat].cards |= 1 << cards[place];
    defend->crews[seat].drops--;
    if (cards[place] == CARD_BANK)
        defend_pay_seat(defend, seat, BANK_GIFT);
    if (cards[place] == CARD_SILO)
        defend->reloading = 0;
}

/* Whether a cable of the first gun's owner runs to the second. */
static bool is_linked(const Defend *defend, const Tower *tower, const Tower *other)
{
    int gap = abs(tower->plot - other->plot);
    return defend_has_card(defend, tower->seat, CARD_CABLES) && (gap == 1 || gap == PLOT_COLUMNS) &&
           land_plots_apart(tower->plot, other->plot) == 1;
}

static bool is_hill_fort(const Defend *defend, const Tower *tower)
{
    Vec3 ground = defend->land.plots[tower->plot].place;
    return defend_has_card(defend, tower->seat, CARD_HILLTOP) &&
           ground.y > fmax(site_floor(defend_site(defend), ground.x), 0) + HILL_HEIGHT;
}

GunRating supply_rating(const Defend *defend, const Tower *tower)
{
    GunRating rating = tower_rating(tower, &defend->land);
    int percent = 100;
    for (int i = 0; i < defend->tower_count; i++)
        percent += CABLE_PERCENT * is_linked(defend, tower, &defend->towers[i]);
    rating.damage = (rating.damage * percent + 50) / 100;
    if (is_hill_fort(defend, tower))
        rating.reload = rating.reload * 2 / 3;
    if (tower->jack != JACK_LEVEL && defend_has_card(defend, tower->seat, CARD_STILTS))
        rating.range *= STILTS_RANGE;
    return rating;
}
