#include "best.h"

#define NOTES_EACH 3 /* x, y and gear */
#define BOOST_NOTES 2
#define CROWN_SLACK (TICK_RATE / 4) /* behind the bot, whose loops are close to perfect */

int best_points(const Trip *trip, const Map *map, const Route *loop)
{
    int stars = trip_stars(trip, map, loop), spare = map->par_tenths * TICKS_A_TENTH - trip->ticks;
    return stars ? stars * STAR_POINTS + clamp_int(spare, 1 - STAR_POINTS, STAR_POINTS - 1) : 0;
}

bool best_offer(Feat *best, const Route *loop, int boost, int points)
{
    if (points <= best->score)
        return false;
    *best = (Feat){.score = points};
    for (int i = 0; i < loop->count; i++) {
        best->notes[best->size++] = (uint8_t)loop->points[i].spot.x;
        best->notes[best->size++] = (uint8_t)loop->points[i].spot.y;
        best->notes[best->size++] = (uint8_t)loop->points[i].gear;
    }
    if (boost) {
        best->notes[best->size++] = (uint8_t)(boost >> 8);
        best->notes[best->size++] = (uint8_t)boost;
    }
    return true;
}

/* It follows the waypoints, in too few notes to be taken for another. */
int best_boost(const Feat *best)
{
    if (best->size % NOTES_EACH != BOOST_NOTES)
        return 0;
    return best->notes[best->size - 2] << 8 | best->notes[best->size - 1];
}

Route best_loop(const Feat *best, const Map *map)
{
    Route loop = {0};
    for (int at = 0; at + NOTES_EACH <= best->size; at += NOTES_EACH) {
        Spot spot = {best->notes[at], best->notes[at + 1]};
        int gear = best->notes[at + 2];
        if (loop.count > map->budget || !spot_on_grid(spot) || route_find(&loop, spot) >= 0 ||
            gear >= GEAR_COUNT || (at == 0 && !spot_equal(spot, map->home)))
            return (Route){0};
        route_insert(&loop, loop.count, (Waypoint){spot, (Gear)gear});
    }
    return loop;
}

/* Where par is close to the bot's time, the crown lies half way between them. */
int best_crown_ticks(const Map *map, int bot_ticks)
{
    int slack = min_int(CROWN_SLACK, (map->par_tenths * TICKS_A_TENTH - bot_ticks) / 2);
    return bot_ticks ? bot_ticks + slack : 0;
}

/* A best that scored less than its loop is worth was flown after hints. */
int best_stars(const Feat *best, const Map *map)
{
    Route loop = best_loop(best, map);
    Trip trip = trip_whole_boosted(map, &loop, best_boost(best));
    return min_int(trip_stars(&trip, map, &loop),
                   STARS_MAX - (best->score < best_points(&trip, map, &loop)));
}

bool best_is_crowned(const Feat *best, const Map *map)
{
    Route loop = best_loop(best, map);
    if (!loop.count)
        return false;
    Trip trip = trip_whole(map, &loop);
    return trip_stars(&trip, map, &loop) == STARS_MAX &&
           best->score >= best_points(&trip, map, &loop) &&
           trip.ticks <= best_crown_ticks(map, trip_delivery_ticks(map, &map->solution));
}
