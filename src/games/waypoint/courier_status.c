/* What the courier mode tells the play loop. */
#include <stdio.h>
#include <string.h>

#include "courier.h"
#include "plot.h"

#define FLIGHT_WAIT 3 /* at its fastest, the drone takes nearly four ticks to cross a column */

static const char *editing_keys(const Courier *courier)
{
    const char *on_ground = "{act} lay  {1}{2}{3} speed  {u} undo  {enter} fly  {m} maps";
    if (courier->custom)
        on_ground = "{move} move  {act} lay  {1}{2}{3} speed  {u} undo  {enter} fly";
    else if (courier->editor.now.route.count == 1)
        on_ground = "{move} move  {act} lay a waypoint  {m} maps";
    return plot_editor_keys(&courier->editor, on_ground,
                            "{act} carry  {x} delete  {1}{2}{3} speed  {u} undo  {enter} fly");
}

static const char *keys(const Courier *courier)
{
    switch (courier->phase) {
    case PHASE_FLYING:
        return courier->fast ? "{f} real time  {enter} skip  {r} retry  {act} edit"
                             : "{f} fast-forward  {enter} skip  {r} retry  {act} edit";
    case PHASE_RESULT: return "{enter} go on  {act} improve it  {r} fly again";
    case PHASE_PICKING: return "{move} choose  {enter} open  {escape} back  {e} end game";
    case PHASE_RETIRING: return "{y} end the game  {escape} play on";
    default: return editing_keys(courier);
    }
}

static void describe_end(const Courier *courier, int delivered, Status *status)
{
    bool won = courier_next_map(courier) < 0;
    status->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
    snprintf(status->reason, sizeof status->reason, "%s, with %d map%s delivered.",
             won ? "The tour is complete" : "You left the tour", delivered,
             delivered == 1 ? "" : "s");
}

static void describe_map(const Courier *courier, Status *status)
{
    const Map *map = &courier->map;
    int stars = courier->progress.marks[courier->index];
    if (courier->custom)
        text_copy(status->line, sizeof status->line, map->name);
    else
        snprintf(status->line, sizeof status->line, "Map %d: %s %.*s", (uint8_t)status->level,
                 map->name, stars, "***");
    size_t used = strlen(status->line);
    if (map->laps > 1)
        snprintf(status->line + used, sizeof status->line - used, " Lap %d/%d", courier->trip.lap,
                 map->laps);
}

void courier_status(const void *state, Status *status)
{
    const Courier *courier = state;
    int delivered = 0;
    for (int i = 0; i < MAP_COUNT; i++) {
        status->score += courier->points[i];
        delivered += courier->points[i] > 0;
    }
    if (courier->phase == PHASE_OVER)
        describe_end(courier, delivered, status);

    status->level = courier->custom ? 1 : courier->index + 1;
    describe_map(courier, status);
    status->keys = keys(courier);
    status->wait = courier->phase == PHASE_FLYING ? FLIGHT_WAIT : 0;
    status->mouse = MOUSE_DRAGS;
    status->bells = courier->bells;
}
