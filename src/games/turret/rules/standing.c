#include "standing.h"

#include <stdio.h>

#include "course.h"
#include "cover.h"

static void sortie_status(const Defend *defend, Status *status)
{
    if (status->outcome == OUTCOME_WON) {
        snprintf(status->result, sizeof status->result, "held, hull %d of %d", defend->hull,
                 HULL_MAX);
    } else if (status->outcome) {
        snprintf(status->result, sizeof status->result, "fell in wave %d of %d", defend->wave,
                 WAVE_COUNT);
    }
}

/* It gives the likeliest cause, so that the next try can be better. */
static void explain_loss(const Defend *defend, const Crew *crew, Status *status)
{
    const Site *site = defend_site(defend);
    const Flight *missed = cover_first_gap(defend, defend_wave_in_hand(defend));
    char *reason = status->reason;
    size_t room = sizeof status->reason;
    if (missed && defend->leaks[missed->breed])
        snprintf(reason, room, "The %s fell: no gun guarded against the %s%s.", site->base_name,
                 site_breed_name(site, missed->breed), plural(missed->count));
    else if (crew->scrap >= turret_weapons[WEAPON_RAIL].price)
        snprintf(reason, room, "The %s fell with %d scrap unspent.", site->base_name, crew->scrap);
    else
        snprintf(reason, room, "The %s fell. A tilt or the rockets might hold it.",
                 site->base_name);
}

void standing_status(const void *state, int seat, Status *status)
{
    const Defend *defend = state;
    const Site *site = defend_site(defend);
    const Crew *crew = &defend->crews[min_int(seat, defend->crew_count - 1)];
    status->score = crew->score;
    status->peak = crew->peak;
    status->level = defend->site * WAVE_COUNT + defend->wave + (defend->phase == DEFEND_LULL);
    status->first_level = defend->began;
    status->bells = defend->bells;
    status->wait = course_is_moving(defend) ? FRAME_TICKS : 0;
    if (defend->phase == DEFEND_WON) {
        status->outcome = OUTCOME_WON;
        snprintf(status->reason, sizeof status->reason, "The %s is saved, with %d of %d stars.",
                 site->base_name, course_stars(defend), SITE_STARS);
    } else if (defend->phase == DEFEND_LOST) {
        status->outcome = OUTCOME_LOST;
        explain_loss(defend, crew, status);
    }
    if (defend->challenge)
        sortie_status(defend, status);
}
