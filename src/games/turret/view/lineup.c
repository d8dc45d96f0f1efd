#include "lineup.h"

#include <stdlib.h>

#include "../rules/course.h"
#include "livery.h"

#define THRONG_MOVES 45 /* rows of raiders, times their speed */
#define QUIET_RAIDERS 4

/* It is not rounded to cells, so two raiders that keep their distance never touch and part by
 * turns. */
typedef struct {
    Point middle;
    double width, height;
} Berth;

typedef struct {
    Berth taken[RAIDER_MAX + TOWER_MAX];
    int count;
} Floor;

static bool flies(const Raider *raider)
{
    return raider_breed(raider)->altitude > ALTITUDE_LOW;
}

bool lineup_has_shadow(const Raider *raider)
{
    return flies(raider) && raider->breed != BREED_WASP && raider->breed != BREED_MISSILE;
}

/* In columns. Every move costs bytes, so a throng takes longer steps, as does a hurried battle, in
 * which they come as often. */
static int stride_of(const Chart *chart, const Defend *defend)
{
    double moves = 0;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++)
        moves += raider_breed(raider)->speed *
                 (livery_sprite(defend_site(defend), raider->breed, false).height +
                  lineup_has_shadow(raider));
    return chart->large ? 1 : course_pace(defend) > 1 ? 3 : 1 + (moves >= THRONG_MOVES);
}

/* For the bottom of its sprite. What drives keeps wholly below the horizon. */
static int highest_row(const Chart *chart, const Sighting *at)
{
    return at->sprite.height - 1 + (flies(at->raider) ? 0 : chart->sky_rows);
}

/* The body is a whole number of rows above the shadow, so that the two move in the same frame. */
static Sighting sight(const Chart *chart, const Defend *defend, const Raider *raider, int travelled,
                      int stride, Berth *berth)
{
    const Track *track = &defend->land.tracks[raider->route];
    double steps = (double)travelled / TRAVEL_UNIT;
    Vec3 place = raider_place(raider, &defend->land, travelled), ground = track_place(track, steps);
    if (raider->breed == BREED_WASP)
        ground = vec3(place.x, ground.y, place.z);
    Sighting at = {raider, livery_sprite(defend_site(defend), raider->breed, chart->large),
                   .shadow = chart_ground(chart, ground),
                   .westward = track_place(track, steps + 9).x < track_place(track, steps - 9).x};
    at.shadow.x -= (at.shadow.x % stride + stride) % stride;
    int rise = nearest_int((place.y - ground.y) * chart->up - (at.sprite.height - 1) / 2.0);
    at.body = (ChartCell){at.shadow.x, max_int(at.shadow.y - (flies(raider) ? max_int(rise, 1) : 0),
                                               highest_row(chart, &at))};
    Point middle = chart_ground_point(chart, ground);
    middle.x -= (stride - at.sprite.width % 2) / 2.0; /* of all the cells that it may be in */
    middle.y += at.body.y - at.shadow.y - (at.sprite.height - 1) / 2.0;
    *berth = (Berth){middle, at.sprite.width + stride - 0.4, at.sprite.height};
    return at;
}

static bool is_free(const Floor *floor, Berth berth, ChartCell aside)
{
    for (const Berth *other = floor->taken; other < floor->taken + floor->count; other++)
        if (2 * fabs(berth.middle.x + aside.x - other->middle.x) < berth.width + other->width &&
            2 * fabs(berth.middle.y + aside.y - other->middle.y) < berth.height + other->height)
            return false;
    return true;
}

/* False if there is none. What drives would rather drop back than leave its road. */
static bool find_room(const Floor *floor, const Chart *chart, Berth berth, Sighting *at)
{
    // clang-format off
    static const ChartCell ways[2][15] = {
        {{0, 0}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {0, 1}, {0, -1}, {-4, 0}, {4, 0},
         {0, 2}, {0, -2}, {-6, 0}, {6, 0}, {-8, 0}, {8, 0}},
        {{0, 0}, {0, -1}, {0, 1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}, {-4, 0}, {4, 0},
         {-6, 0}, {6, 0}, {0, -3}, {0, 3}, {-8, 0}, {8, 0}},
    };
    // clang-format on
    const ChartCell *steps = ways[flies(at->raider)];
    int highest = highest_row(chart, at);
    for (const ChartCell *step = steps; step < steps + COUNT(*ways); step++)
        if ((step->y >= 0 || at->body.y + step->y >= highest) &&
            (step->y <= 0 || at->body.y + step->y < chart->height - 1) &&
            is_free(floor, berth, *step)) {
            at->aside = *step;
            return true;
        }
    return false;
}

static void admit(Lineup *lineup, Floor *floor, Berth berth, Sighting at)
{
    at.body = (ChartCell){at.body.x + at.aside.x, at.body.y + at.aside.y};
    at.shadow.x += at.aside.x;
    berth.middle = (Point){berth.middle.x + at.aside.x, berth.middle.y + at.aside.y};
    floor->taken[floor->count++] = berth;
    lineup->seen[lineup->count++] = at;
}

/* The order in which they are given room. */
enum { RANK_BOSS, RANK_LOCKED, RANK_DRIVING, RANK_FLYING, RANK_WASP, RANK_COUNT };

static int rank_of(const Raider *raider, int lock)
{
    if (raider_breed(raider)->boss)
        return RANK_BOSS;
    if (raider->serial == lock)
        return RANK_LOCKED;
    if (raider->breed == BREED_WASP)
        return RANK_WASP;
    return flies(raider) ? RANK_FLYING : RANK_DRIVING;
}

static void stand_guns(Floor *floor, const Chart *chart, const Defend *defend)
{
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        ChartCell foot = chart_ground(chart, chart->land->plots[tower->plot].place);
        floor->taken[floor->count++] = chart->large ? (Berth){{foot.x, foot.y - 1}, 9, 5}
                                                    : (Berth){{foot.x, foot.y - 1}, 6, 3};
    }
}

void lineup_arrange(Lineup *lineup, const Chart *chart, const Defend *defend, int seat)
{
    int lock = defend->crews[seat].lock;
    lineup->biting = defend->crews[seat].biting;
    Floor floor = {0};
    lineup->count = 0;
    lineup->quiet = defend->raider_count <= QUIET_RAIDERS;
    lineup->stride = stride_of(chart, defend);
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        if (rank == RANK_FLYING) /* the roads already pass clear of them */
            stand_guns(&floor, chart, defend);
        for (int i = 0; i < defend->raider_count; i++) {
            const Raider *raider = &defend->raiders[i];
            if (rank_of(raider, lock) != rank)
                continue;
            Berth berth;
            Sighting at = sight(chart, defend, raider, raider->travelled, lineup->stride, &berth);
            at.locked = raider->serial == lock;
            if (at.locked) { /* for the mark over it */
                berth.height += 0.8;
                berth.middle.y -= 0.4;
            }
            if (rank == RANK_DRIVING && at.shadow.y < chart->sky_rows - 1) /* beyond the horizon */
                continue;
            if (find_room(&floor, chart, berth, &at) || rank <= RANK_LOCKED)
                admit(lineup, &floor, berth, at);
        }
    }
}

int lineup_raider_at(const Lineup *lineup, const Chart *chart, const Defend *defend, ChartCell cell,
                     Lag lag, int slop)
{
    int best = 0, least = 0;
    for (const Sighting *now = lineup->seen; now < lineup->seen + lineup->count; now++) {
        const Raider *raider = now->raider;
        for (int ago = lag.ticks; ago <= lag.ticks + lag.slack && ago <= raider->age;
             ago += FRAME_TICKS) {
            Berth berth;
            Sighting seen = sight(chart, defend, raider, raider_travelled_before(raider, ago),
                                  lineup->stride, &berth);
            ChartCell at = {seen.body.x + now->aside.x, seen.body.y + now->aside.y};
            int across = max_int(abs(cell.x - at.x) - seen.sprite.width / 2, 0);
            int down = max_int(max_int(cell.y - at.y, at.y - seen.sprite.height + 1 - cell.y), 0);
            /* Any cell of a sprite beats a near miss; among those, the nearest middle wins. */
            int gap = 100 * (across + 2 * down) + abs(cell.x - at.x);
            if (across <= 2 * slop && down <= slop && (!best || gap < least)) {
                best = raider->serial;
                least = gap;
            }
        }
    }
    return best;
}
