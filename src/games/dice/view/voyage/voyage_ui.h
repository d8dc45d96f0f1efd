/* One player's side of a voyage, and how far the show has got. */
#ifndef DICE_VIEW_VOYAGE_VOYAGE_UI_H
#define DICE_VIEW_VOYAGE_VOYAGE_UI_H

#include "../../rules/voyage/voyage.h"
#include "../gem.h"
#include "ttyarcade/view.h"

#define PIPS_INK RGB(3, 5, 5)
#define WIND_INK RGB(5, 3, 3)
#define QUIET_INK RGB(3, 4, 5)
#define WARNING_INK RGB(5, 3, 2)
#define LEGEND_INK RGB(5, 4, 0)
#define TRICK_INK RGB(2, 5, 3)
#define PIPS_PAPER RGB(0, 1, 4)
#define WIND_PAPER RGB(3, 0, 0)
#define ARRIVAL (GREY(0) | PAPER(RGB(2, 5, 2)))
#define CABIN GREY(2) /* the paper of the ship's own affairs */
#define PARCHMENT RGB(5, 5, 4)
#define CHART_INK RGB(1, 0, 0)

enum { VOYAGE_WORDS = 96 };

typedef struct {
    int ware, berth; /* the cursor in port: -1 for none, in at least one of them */
    int target;      /* the die or berth picked for the ware being bought; or -1 */
    int trick;       /* that the next die picked will get; or -1 */
    bool browsed;    /* has done something in this port, other than ask to leave; or picked a way */
    bool asked;      /* whether they really mean to leave port, brave a hazard, sink or rethrow */
    bool patterns;   /* are shown in place of the crew */
} VoyageUi;

/* A hand, as far as it has been added up on the screen. Outside the show, that is all of it. */
typedef struct {
    bool known; /* there are dice to add up */
    Reckoning sum;
    int steps;
    Rig rig;
    bool firing; /* the last of those steps is happening now */
    bool finale; /* they are over, and the boat is moving */
    int counted; /* of its miles, so far in the finale */
    int miles;   /* of the leg */
} ShownHand;

ShownHand shown_hand(const Voyage *voyage);
/* Such as "+12 pips" or "x1.5 wind". */
void step_words(char *words, size_t size, const ReckoningStep *step);
/* Such text as a RoleRule has, with its numbers filled in and any medal counted. */
void sailor_words(char *words, size_t size, const Sailor *sailor, const char *text);
/* What a sailor has grown to give; or "". */
void growth_words(char *words, size_t size, const Sailor *sailor);
/* Such as "Fog: Sixes are lost"; or "". */
void hazard_words(char *words, size_t size, SeaHazard hazard);
/* What a hand's figure counts: miles, or against the kraken, damage. */
const char *miles_unit(const Voyage *voyage, int miles);
const char *hand_name(const Reckoning *sum);
Colour gift_colour(SailorGift gift);
Colour role_colour(SailorRole role);
const Gem *ship_gem(const Ship *ship, int die);
/* Such as "Flip Flip Buoy"; or "". */
void trick_words(char *words, size_t size, const Ship *ship);

void voyage_follow(View *view, const void *state);
void voyage_ui_fields(void *state, Fields *fields);

#endif
