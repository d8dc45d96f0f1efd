/* The screen of `defend`, and what is where on it. */
#ifndef TURRET_DEFEND_VIEW_H
#define TURRET_DEFEND_VIEW_H

#include "defend.h"

void defend_draw(const void *state, Canvas *canvas);

void defend_draw_contacts(const Defend *defend, Canvas *canvas);
/* The contact under the mouse, or NO_CONTACT. */
int defend_contact_at(const Defend *defend, int x, int y);
/* The key that would bring a raider within reach; NULL if none is needed or it has been pressed. */
const char *defend_tilt_hint(const Defend *defend, const Raider *raider, Sight sight);

void defend_draw_card(const Defend *defend, Canvas *canvas);
/* The offer under the mouse, or -1. */
int defend_offer_at(int x, int y);

#endif
