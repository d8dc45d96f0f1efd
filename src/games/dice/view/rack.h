/* Five dice that can be held: loose on the felt, or in the rack on the tray's far wall. */
#ifndef DICE_VIEW_RACK_H
#define DICE_VIEW_RACK_H

#include "framing.h"
#include "tray_view.h"

enum { RACK_DICE = FRAMING_LANES };

typedef struct {
    const Scene *scene;
    const int *faces;
    SolidKind kinds[RACK_DICE];
    DieLook looks[RACK_DICE];
    /* A bit for each die: those that the last throw left out of the tray, those to show on the
     * wall, and those that have been let go from there, back onto the felt. */
    int aside, racked, released;
    int headroom; /* rows at the top of the felt that the dice keep off */
    bool cleared; /* something else has the felt */
} Rack;

void rack_draw(Canvas *canvas, const View *view, const Rack *rack);
/* In a slot of either of the flat sizes. */
void rack_draw_die(Canvas *canvas, DiceArea slot, SolidKind kind, const Gem *gem, int number);
/* The die at a cell, or -1. */
int rack_die_at(const View *view, const Rack *rack, int x, int y);
/* Captions a die with the key that holds it. */
void rack_offer_hold(DieLook *look, int die, bool held);

#endif
