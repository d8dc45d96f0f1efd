/* What a supply drop can bring. supply.h deals the cards, and says where each takes effect. */
#ifndef TURRET_CARDS_H
#define TURRET_CARDS_H

#include "ttyarcade/base.h"

typedef enum {
    CARD_GUNPOWDER,
    CARD_MINES,
    CARD_TAR,
    CARD_PLANE,
    CARD_LIGHTNING,
    CARD_HILLTOP,
    CARD_CABLES,
    CARD_STILTS,
    CARD_SHATTER,
    CARD_HOT_LEAD,
    CARD_SURGE,
    CARD_VETERANS,
    CARD_SILO,
    CARD_BANK,
    CARD_BOUNTY,
    CARD_COUNT
} CardId;

typedef struct {
    const char *name; /* up to 10 columns */
    const char *does; /* up to four rows of 20 */
    const char *picture;
} SupplyCard;

extern const SupplyCard turret_cards[CARD_COUNT];

#endif
