/* What a port sells, and what buying it does to a ship. */
#ifndef DICE_RULES_VOYAGE_PORT_H
#define DICE_RULES_VOYAGE_PORT_H

#include "ship.h"
#include "ttyarcade/rng.h"

enum { PORT_WARES = 4 };

typedef enum { WARE_SOLD, WARE_SAILOR, WARE_CHART, WARE_DIE, WARE_GILDING } WareKind;

typedef struct {
    WareKind kind;
    int which; /* a SailorRole, a DicePattern or a SolidKind */
} Ware;

typedef struct {
    Ware wares[PORT_WARES];
    int restocks; /* on this visit */
} Port;

/* Two sailors who are not aboard, a chart, and a die or gilding. */
void port_stock(Port *port, const Ship *ship, Rng *rng);
int port_restock_price(const Port *port);

int ware_price(Ware ware);
/* A bit for each die that it would replace or gild. */
int ware_dice(Ware ware, const Ship *ship);
/* Whether there is the gold for it, and the room. */
bool ware_can_be_bought(Ware ware, const Ship *ship);
void ware_buy(Ware ware, Ship *ship);

int sailor_refund(const Sailor *sailor);
void sailor_sell(Ship *ship, int berth);

#endif
