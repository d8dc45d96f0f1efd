/* What a port sells, and what buying it does to a ship. */
#ifndef DICE_RULES_VOYAGE_PORT_H
#define DICE_RULES_VOYAGE_PORT_H

#include "seas.h"
#include "tricks.h"
#include "ttyarcade/rng.h"

enum { PORT_WARES = 5 };

typedef enum {
    WARE_SOLD,
    WARE_SAILOR,
    WARE_CHART,
    WARE_DIE,
    WARE_GILDING,
    WARE_TRICK,
    WARE_MEDAL,
    WARE_ATLAS, /* a chart of every pattern */
    WARE_KINDS
} WareKind;

typedef struct {
    WareKind kind;
    int which;  /* a SailorRole, a DicePattern, a SolidKind or a ShipTrick */
    bool prize; /* won at sea, and so free */
} Ware;

typedef struct {
    Ware wares[PORT_WARES];
    int restocks; /* on this visit */
    int met;      /* a bit for each sailor who has been for sale on this voyage */
} Port;

/* Two or three sailors, or for a full crew one or two; and then other wares, no two the same.
 * Charts favour the pattern `liked`; and the rest, what has not been passed over. A prize, if it is
 * one, lies first on the counter. */
void port_stock(Port *port, const Ship *ship, DicePattern liked, Ware prize, Rng *rng);
/* What braving each leg's hazard wins: a gilding first, then legends and goods by turns. */
void port_deal_prizes(Ware prizes[LEGS], Rng *rng);
int port_restock_price(const Port *port);

int ware_price(Ware ware);
/* Whether its target is a berth: a medal's is, and so is that of a sailor who needs another's. */
bool ware_is_for_berth(Ware ware, const Ship *ship);
/* A bit for each die that it would replace or gild, if that one were picked for it; or for the
 * berth. */
int ware_targets(Ware ware, const Ship *ship, int target);
/* The die or berth to suggest for it; or -1, if it is for none. */
int ware_usual_target(Ware ware, const Ship *ship);
/* Whether there is the gold for it, and the room. */
bool ware_can_be_bought(Ware ware, const Ship *ship);
/* False if it is for a die or a sailor, and would not change the one that is picked. */
bool ware_buy(Ware ware, Ship *ship, int target);

int sailor_refund(const Sailor *sailor);
void sailor_sell(Ship *ship, int berth);

#endif
