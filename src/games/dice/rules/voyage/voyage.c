/* What a save holds of a voyage. */
#include "voyage.h"

Handful voyage_loose_dice(const Voyage *voyage)
{
    Handful handful = {0};
    for (int die = 0; die < SHIP_DICE; die++)
        if (!(voyage->held >> die & 1))
            handful.kinds[handful.count++] = voyage->ship.kinds[die];
    return handful;
}

int voyage_seas_open(const Progress *progress)
{
    int open = 1;
    while (open < SEAS && progress->marks[open - 1] >= LEGS)
        open++;
    return open;
}

static int field_number(Fields *fields, const char *name, int value, int count)
{
    field_int(fields, name, &value, 0, count - 1);
    return value;
}

static void ship_fields(Ship *ship, Fields *fields)
{
    for (int die = 0; die < SHIP_DICE; die++) {
        fields_enter(fields, "die", die);
        ship->kinds[die] = field_enum(fields, "kind", ship->kinds[die], solid_names);
        fields_leave(fields);
    }
    field_int(fields, "gilded", &ship->gilded, 0, SHIP_ALL_DICE);
    field_int(fields, "crew_count", &ship->crew_count, 0, SHIP_BERTHS);
    for (int berth = 0; berth < ship->crew_count; berth++) {
        Sailor *sailor = &ship->crew[berth];
        fields_enter(fields, "sailor", berth);
        sailor->role = (SailorRole)field_number(fields, "role", (int)sailor->role, ROLES);
        field_int(fields, "growth", &sailor->growth, 0, SHIP_MOST);
        field_bool(fields, "decorated", &sailor->decorated);
        fields_leave(fields);
    }
    field_ints(fields, "charts", ship->charts, PATTERNS, 0, SHIP_MOST);
    field_ints(fields, "tricks", ship->tricks, TRICKS, 0, SHIP_TRICKS);
    field_int(fields, "gold", &ship->gold, 0, SHIP_MOST);
}

static void leg_fields(SeaLeg *leg, Fields *fields)
{
    leg->hazard = (SeaHazard)field_number(fields, "hazard", (int)leg->hazard, HAZARDS);
    field_int(fields, "miles", &leg->miles, 0, VOYAGE_MILES_MOST);
    field_int(fields, "hands", &leg->hands, 0, KRAKEN_HANDS);
    field_int(fields, "arms_cut", &leg->arms_cut, 0,
              leg->hazard == HAZARD_KRAKEN ? KRAKEN_ARMS : 0);
    field_int(fields, "rethrows", &leg->rethrows, 0, RETHROWS_MOST);
    field_int(fields, "throws", &leg->throws, 0, RETHROWS_MOST + 1 - leg->rethrows);
    field_int(fields, "used", &leg->used, 0, (1 << PATTERNS) - 1);
    field_int(fields, "last", &leg->last, 0, PATTERNS);
}

static void ware_fields(Ware *ware, Fields *fields)
{
    static const char *const kinds[] = {"sold",  "sailor", "chart", "die", "gilding",
                                        "trick", "medal",  "atlas", NULL};
    static const int counts[WARE_KINDS] = {1, ROLES, PATTERNS, SOLID_KINDS, 1, TRICKS, 1, 1};
    ware->kind = field_enum(fields, "kind", ware->kind, kinds);
    field_int(fields, "which", &ware->which, 0, counts[ware->kind] - 1);
    field_bool(fields, "prize", &ware->prize);
}

static void port_fields(Port *port, Fields *fields)
{
    for (int i = 0; i < PORT_WARES; i++) {
        fields_enter(fields, "ware", i);
        ware_fields(&port->wares[i], fields);
        fields_leave(fields);
    }
    field_int(fields, "restocks", &port->restocks, 0, SHIP_MOST);
    if (fields_since(fields, 5))
        field_int(fields, "sailors_met", &port->met, 0, (1 << FIRST_LEGEND) - 1);
}

/* In port, a die may have been swapped since it was thrown. */
static bool faces_fit(const Voyage *voyage)
{
    for (int die = 0; die < SHIP_DICE && voyage->phase != VOYAGE_IN_PORT; die++)
        if (voyage->dice[die] > solid_of(voyage->ship.kinds[die])->face_count)
            return false;
    return true;
}

static bool consistent(const Voyage *voyage)
{
    Handful loose = voyage_loose_dice(voyage);
    if (!faces_fit(voyage) ||
        (voyage->phase <= VOYAGE_SHOWING ? !voyage->leg.hands : voyage->leg.throws > 0) ||
        (voyage->phase == VOYAGE_ARRIVED && voyage->leg_number == LEGS - 1))
        return false;
    if (scene_rolling(&voyage->scene))
        return voyage->phase == VOYAGE_AT_SEA && voyage->leg.throws &&
               scene_holds(&voyage->scene, &loose);
    return voyage->leg.throws || !voyage->held;
}

void voyage_fields(void *state, Fields *fields)
{
    static const char *const phases[] = {"sea", "show", "arrived", "port", "won", "lost", NULL};
    Voyage *voyage = state;
    field_rng(fields, "dice_rng", &voyage->dice_rng);
    field_rng(fields, "port_rng", &voyage->port_rng);
    scene_fields(&voyage->scene, fields);
    field_int(fields, "sea", &voyage->sea, 0, SEAS - 1);
    field_int(fields, "leg", &voyage->leg_number, 0, LEGS - 1);
    field_ints(fields, "hazards", voyage->hazards, LEGS, 0, HAZARDS - 1);
    for (int leg = 0; leg < LEGS; leg++) {
        fields_enter(fields, "prize", leg);
        ware_fields(&voyage->prizes[leg], fields);
        fields_leave(fields);
    }
    field_bool(fields, "detour", &voyage->detour);
    voyage->phase = field_enum(fields, "phase", voyage->phase, phases);
    field_int(fields, "show", &voyage->show, 0, RECKONING_STEPS * SHOW_SAILOR + SHOW_FINALE);
    ship_fields(&voyage->ship, fields);
    leg_fields(&voyage->leg, fields);
    if (voyage->phase <= VOYAGE_SHOWING) /* an older save's way was longer */
        voyage->leg.miles = min_int(voyage->leg.miles, voyage_goal(voyage) - 1);
    port_fields(&voyage->port, fields);
    field_ints(fields, "dice", voyage->dice, SHIP_DICE, 1, SOLID_MAX_FACES);
    field_int(fields, "held", &voyage->held, 0, SHIP_ALL_DICE);
    field_int(fields, "aside", &voyage->aside, 0, SHIP_ALL_DICE);
    field_int(fields, "turned", &voyage->turned, 0, SHIP_ALL_DICE);
    field_int(fields, "score", &voyage->score, 0, VOYAGE_MILES_MOST);
    field_int(fields, "last_hand", &voyage->last_hand, 0, VOYAGE_MILES_MOST);
    field_int(fields, "best_hand", &voyage->best_hand, 0, VOYAGE_MILES_MOST);
    field_ints(fields, "best_dice", voyage->best_dice, SHIP_DICE, 0, SOLID_MAX_FACES);
    field_int(fields, "best_pattern", &voyage->best_pattern, 0, PATTERNS - 1);
    voyage->news = (VoyageNews)field_number(fields, "news", (int)voyage->news, VOYAGE_BUOYED + 1);
    fields_require(fields, consistent(voyage), "the hand does not fit the leg and the tray");
}
