#include "voyage_dice.h"

#include <stdio.h>
#include <string.h>

#include "kraken.h"

_Static_assert((int)RACK_DICE == (int)SHIP_DICE, "each die has a place");

/* In the show, each die has under it what it has given. */
static void caption_gifts(DieLook *look, const ShownHand *hand, int die)
{
    for (const ReckoningStep *step = hand->sum.steps; step < hand->sum.steps + hand->steps; step++)
        if (step->die == die) {
            snprintf(look->caption, sizeof look->caption,
                     step->gift == GIFT_PIPS ? " +%d " : "+%d wind", step->amount);
            look->caption_style =
                CHALK | BOLD | PAPER(step->gift == GIFT_PIPS ? PIPS_PAPER : WIND_PAPER);
        }
}

static int pips_given(const Reckoning *sum, int die)
{
    for (int i = 0; i < sum->step_count; i++)
        if (sum->steps[i].die == die)
            return sum->steps[i].amount;
    return 0;
}

static void caption_choice(DieLook *look, const Voyage *voyage, const Reckoning *sum, int die)
{
    bool held = voyage->held >> die & 1;
    if (voyage->leg.hazard) /* so that nothing on the felt shows through it */
        look->caption_style = NOTICE;
    if (voyage->leg.rethrows)
        rack_offer_hold(look, die, held);
    size_t length = strlen(look->caption);
    if (sum->counted >> die & 1 && !(held && length))
        snprintf(look->caption + length, sizeof look->caption - length, "%s+%d", length ? " " : "",
                 pips_given(sum, die));
    if (sum->counted >> die & 1)
        look->caption_style = CHALK | PAPER(PIPS_PAPER);
    if (!sum->faces[die])
        snprintf(look->caption, sizeof look->caption, held ? "[{%c}]" : "[{%c}]lost", '1' + die);
    else if (sum->faces[die] != voyage->dice[die])
        snprintf(look->caption, sizeof look->caption, held ? "[{%c}]=%d" : "[{%c}] =%d", '1' + die,
                 sum->faces[die]);
}

void voyage_rack_offer_trick(Rack *rack, const Voyage *voyage, ShipTrick trick)
{
    for (int die = 0; die < SHIP_DICE; die++) {
        DieLook *look = &rack->looks[die];
        int face = trick_face(trick, &voyage->ship, voyage->dice, die);
        *look = (DieLook){look->gem, "", ARRIVAL};
        if (face)
            snprintf(look->caption, sizeof look->caption, "[{%c}]to %d", '1' + die, face);
    }
}

Rack voyage_rack(const View *view, const Voyage *voyage, const ShownHand *hand)
{
    bool show = voyage->phase == VOYAGE_SHOWING, cleared = show || !voyage->leg.throws;
    Rack rack = {.scene = &voyage->scene,
                 .faces = voyage->dice,
                 .aside = voyage->aside,
                 .racked = show ? SHIP_ALL_DICE : voyage->held,
                 .released = !cleared && voyage_choosing(voyage)
                                 ? (voyage->aside | voyage->turned) & ~voyage->held
                                 : 0,
                 .headroom = voyage->leg.hazard == HAZARD_KRAKEN
                                 ? kraken_headroom(yacht_layout(view).felt)
                                 : 0,
                 .cleared = cleared};
    for (int die = 0; die < SHIP_DICE; die++) {
        bool grey = show ? !(hand->sum.counted >> die & 1) : hand->known && !hand->sum.faces[die];
        rack.kinds[die] = voyage->ship.kinds[die];
        rack.looks[die] =
            (DieLook){grey ? &gem_discarded : ship_gem(&voyage->ship, die), "", CHALK};
        if (show)
            caption_gifts(&rack.looks[die], hand, die);
        else if (hand->known)
            caption_choice(&rack.looks[die], voyage, &hand->sum, die);
    }
    return rack;
}
