#include "patrol.h"

#include <string.h>

#define TRAIL_GRAIN 6   /* to a unit */
#define DETOUR_COST 0.5 /* lamps to a unit */
#define CLEAR_GAIN 5    /* lamps, for which a new waypoint leaves the order of laying */
#define FORGIVEN 20     /* one lamp in so many may stay dark */
#define BRUSH_NOTES 3   /* steering, speed and rate, after which come x and y for each waypoint */

const char *const patrol_steering_names[] = {"smooth", "snap", NULL};

static int turn_rate(const Patrol *patrol)
{
    return patrol->steering == STEERING_SNAP ? RATE_SNAP : patrol->rate;
}

/* Speed over rate alone decides the shape of a lap. */
static double swing_gap(const Patrol *patrol, int brush)
{
    return fabs((double)patrol->speed / patrol->rate -
                (double)brushes[brush].speed / brushes[brush].rate);
}

int patrol_brush(const Patrol *patrol)
{
    int nearest = BRUSH_TIGHT;
    for (int i = nearest + 1; i < BRUSH_COUNT; i++)
        if (swing_gap(patrol, i) < swing_gap(patrol, nearest))
            nearest = i;
    return patrol->steering == STEERING_SNAP ? BRUSH_SNAP : nearest;
}

static void take_brush(Patrol *patrol, int brush)
{
    patrol->steering = brush == BRUSH_SNAP ? STEERING_SNAP : STEERING_SMOOTH;
    patrol->speed = brushes[brush].speed;
    patrol->rate = brush == BRUSH_SNAP ? PATROL_RATE : brushes[brush].rate;
}

/* Returns how many lamps that lap lights. */
static int light(const Patrol *patrol, const Lap *lap, bool lit[LAMP_MAX])
{
    int count = 0;
    for (int i = 0; i < patrol->lamps.count; i++) {
        lit[i] = pattern_reaches(&patterns[patrol->figure], lap, patrol->lamps.places[i]);
        count += lit[i];
    }
    return count;
}

static void relight(Patrol *patrol)
{
    lap_fly(&patrol->lap, &patrol->editor.now.route, patrol->speed, turn_rate(patrol));
    patrol->lit_count = light(patrol, &patrol->lap, patrol->lit);
}

static void try_after(const Patrol *patrol, Spot square, int after, Trial *trial)
{
    Route route = patrol->editor.now.route;
    route_insert(&route, after + 1, (Waypoint){.spot = square});
    lap_fly(&trial->lap, &route, patrol->speed, turn_rate(patrol));
    trial->after = after;
    trial->lit_count = light(patrol, &trial->lap, trial->lit);
}

/* A loop that is short of par is still being traced, so it keeps the order in which it is laid. */
void patrol_try(const Patrol *patrol, Spot square, int chosen, Trial *trial)
{
    const Route *now = &patrol->editor.now.route;
    int best = chosen;
    double most = -INFINITY;
    for (int i = 0; i < now->count && now->count >= patterns[patrol->figure].par; i++) {
        try_after(patrol, square, i, trial);
        Spot from = now->points[i].spot, to = now->points[(i + 1) % now->count].spot;
        double detour =
            spot_distance(from, square) + spot_distance(square, to) - spot_distance(from, to);
        double each = (double)trial->lit_count / patterns[patrol->figure].drones;
        double worth = each - DETOUR_COST * detour + (i == chosen ? CLEAR_GAIN : 0);
        if (worth > most) {
            most = worth;
            best = i;
        }
    }
    try_after(patrol, square, best, trial);
}

/* Of the hidden loop's waypoints: the next to lay, or else the furthest from the player's. */
static int most_missed(const Patrol *patrol)
{
    const Pattern *pattern = &patterns[patrol->figure];
    const Route *route = &patrol->editor.now.route;
    if (route->count < pattern->par)
        return route->count;
    int missed = 0;
    double furthest = 0;
    for (int i = 0; i < pattern->par; i++) {
        double gap = INFINITY;
        for (int j = 0; j < route->count; j++)
            gap = fmin(gap, spot_distance(pattern->spots[i], route->points[j].spot));
        if (gap > furthest) {
            furthest = gap;
            missed = i;
        }
    }
    return missed;
}

int patrol_lamps_needed(const Patrol *patrol)
{
    return patrol->lamps.count - patrol->lamps.count / FORGIVEN;
}

int patrol_stars(const Patrol *patrol)
{
    int over = patrol->editor.now.route.count - patterns[patrol->figure].par;
    if (patrol->lit_count < patrol_lamps_needed(patrol))
        return 0;
    return PATROL_STARS - (over > 0) - (over > PATROL_SPARE);
}

int patrol_total_stars(const Progress *progress)
{
    int total = 0;
    for (int i = 0; i < PATTERN_COUNT; i++)
        total += min_int(progress->marks[i], PATROL_STARS);
    return total;
}

int patrol_unfinished(const Progress *progress)
{
    for (int wanted = 1; wanted <= PATROL_STARS; wanted += PATROL_STARS - 1)
        for (int i = 0; i < PATTERN_COUNT; i++)
            if (progress->marks[i] < wanted)
                return i;
    return -1;
}

/* The best loop is the one that lights most of the lamps needed, with fewest waypoints. */
static void keep_best(Patrol *patrol)
{
    const Route *route = &patrol->editor.now.route;
    Feat *best = &patrol->progress.feats[patrol->figure];
    uint8_t *stars = &patrol->progress.marks[patrol->figure];
    int lamps = patrol_stars(patrol) ? patrol->lamps.count : patrol->lit_count;
    int score = lamps * ROUTE_MAX - route->count;
    *stars = (uint8_t)max_int(*stars, patrol_stars(patrol));
    if (score <= best->score)
        return;
    *best = (Feat){score,
                   BRUSH_NOTES,
                   {(uint8_t)patrol->steering, (uint8_t)patrol->speed, (uint8_t)patrol->rate}};
    for (int i = 0; i < route->count; i++) {
        best->notes[best->size++] = (uint8_t)route->points[i].spot.x;
        best->notes[best->size++] = (uint8_t)route->points[i].spot.y;
    }
}

/* With the speed and steering that it had. The route is empty if none was kept. */
static Route recall_best(Patrol *patrol)
{
    const Feat *best = &patrol->progress.feats[patrol->figure];
    Route route = {0};
    for (int at = BRUSH_NOTES; at + 1 < best->size && route.count < ROUTE_MAX; at += 2) {
        Spot spot = spot_clamped((Spot){best->notes[at], best->notes[at + 1]});
        if (route_find(&route, spot) < 0)
            route_insert(&route, route.count, (Waypoint){.spot = spot});
    }
    if (route.count) {
        patrol->steering = best->notes[0] ? STEERING_SNAP : STEERING_SMOOTH;
        patrol->speed = clamp_int(best->notes[1], 1, PATROL_SPEED_MAX);
        patrol->rate = clamp_int(best->notes[2], 1, PATROL_RATE_MAX);
    }
    return route;
}

static void open_figure(Patrol *patrol, int figure)
{
    const Pattern *pattern = &patterns[figure];
    patrol->figure = figure;
    take_brush(patrol, BRUSH_TIGHT);
    Route route = recall_best(patrol);
    if (!route.count)
        route = pattern_route(pattern, pattern->given);
    editor_open(&patrol->editor, &route);
    patrol->drone = drone_launch(&route);
    patrol->trail.count = patrol->glow = patrol->hint = 0;
    pattern_lamps(pattern, &patrol->lamps);
    relight(patrol);
}

bool patrol_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    open_figure(patrol,
                setup->level ? setup->level - 1 : max_int(patrol_unfinished(&patrol->progress), 0));
    return true;
}

Vec3 trail_place(const Trail *trail, int index)
{
    return vec3((trail->x[index] + 0.5) / TRAIL_GRAIN - 0.5,
                (trail->y[index] + 0.5) / TRAIL_GRAIN - 0.5, 0);
}

static void extend_trail(Trail *trail, const Drone *drone, bool snapped)
{
    if (!spot_on_grid(spot_under(drone->place)) ||
        (trail->count &&
         drone_within(drone, trail_place(trail, trail->count - 1), 1.0 / TRAIL_GRAIN)))
        return;
    if (trail->count == TRAIL_MAX) {
        trail->count--;
        memmove(trail->x, trail->x + 1, TRAIL_MAX - 1);
        memmove(trail->y, trail->y + 1, TRAIL_MAX - 1);
        memmove(trail->snapped, trail->snapped + 1, TRAIL_MAX - 1);
    }
    trail->x[trail->count] = (uint8_t)((drone->place.x + 0.5) * TRAIL_GRAIN);
    trail->y[trail->count] = (uint8_t)((drone->place.y + 0.5) * TRAIL_GRAIN);
    trail->snapped[trail->count++] = snapped;
}

void patrol_tick(void *state, Lag lag)
{
    (void)lag;
    Patrol *patrol = state;
    drone_step(&patrol->drone, &patrol->editor.now.route, patrol->speed, turn_rate(patrol));
    extend_trail(&patrol->trail, &patrol->drone, patrol->steering == STEERING_SNAP);
    if (++patrol->glow > GLOW_MAX)
        patrol->glow -= GLOW_MAX / 2;
}

/* A drone keeps to its waypoint however the numbers change. If that has been deleted, the one that
 * takes its number is next. */
static bool edit(Patrol *patrol, const Move *move)
{
    const Route *route = &patrol->editor.now.route;
    Drone *drone = &patrol->drone;
    Spot target = route->points[drone->target].spot;
    if (!editor_move(&patrol->editor, move))
        return false;
    int found = route_find(route, target);
    if (found < 0)
        drone->turned = 0;
    drone->target = found >= 0 ? found : drone->target < route->count ? drone->target : 0;
    return true;
}

void patrol_move(void *state, const Move *move)
{
    Patrol *patrol = state;
    int stars = patrol_stars(patrol), step = move->args[0] < 0 ? PATTERN_COUNT - 1 : 1;
    switch (move->kind) {
    case PATROL_FIGURE: open_figure(patrol, (patrol->figure + step) % PATTERN_COUNT); return;
    case PATROL_HINT:
        if (!patrol->hint && stars < PATROL_STARS)
            patrol->hint = most_missed(patrol) + 1;
        return;
    case PATROL_BRUSH: take_brush(patrol, clamp_int(move->args[0], 0, BRUSH_COUNT - 1)); break;
    case PATROL_STEER: patrol->steering = patrol->steering ? STEERING_SMOOTH : STEERING_SNAP; break;
    case PATROL_DIAL_SPEED: patrol->speed = clamp_int(move->args[0], 1, PATROL_SPEED_MAX); break;
    case PATROL_DIAL_RATE: patrol->rate = clamp_int(move->args[0], 1, PATROL_RATE_MAX); break;
    default:
        if (!edit(patrol, move))
            return;
    }
    relight(patrol);
    keep_best(patrol);
    if (!patrol_stars(patrol) || patrol_stars(patrol) > stars)
        patrol->glow = 0;
}

void patrol_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Patrol *patrol = state;
    status->wait = FRAME_TICKS;
    status->level = patrol->figure + 1;
    status->bells = patrol_total_stars(&patrol->progress);
}

Progress *patrol_progress(void *state)
{
    return &((Patrol *)state)->progress;
}

static void trail_fields(Trail *trail, Fields *fields)
{
    /* Format 1 has halves of a unit across, and whole units down. */
    int across = fields_since(fields, 2) ? 1 : TRAIL_GRAIN / 2;
    int down = fields_since(fields, 2) ? 1 : TRAIL_GRAIN;
    fields_enter(fields, "trail", -1);
    field_int(fields, "count", &trail->count, 0, TRAIL_MAX);
    field_bytes(fields, "x", trail->x, trail->count, GRID_WIDTH * TRAIL_GRAIN / across - 1);
    field_bytes(fields, "y", trail->y, trail->count, GRID_HEIGHT * TRAIL_GRAIN / down - 1);
    field_bytes(fields, "snapped", trail->snapped, trail->count, 1);
    fields_leave(fields);
    for (int i = 0; i < trail->count; i++) {
        trail->x[i] = (uint8_t)(trail->x[i] * across + across / 2);
        trail->y[i] = (uint8_t)(trail->y[i] * down + down / 2);
    }
}

void patrol_fields(void *state, Fields *fields)
{
    Patrol *patrol = state;
    patrol->editor.capacity = ROUTE_MAX;
    editor_fields(&patrol->editor, fields);
    fields_enter(fields, "drone", -1);
    drone_fields(&patrol->drone, &patrol->editor.now.route, fields);
    fields_leave(fields);
    trail_fields(&patrol->trail, fields);
    patrol->steering = field_enum(fields, "steering", patrol->steering, patrol_steering_names);
    field_int(fields, "speed", &patrol->speed, 1, PATROL_SPEED_MAX);
    field_int(fields, "rate", &patrol->rate, 1, PATROL_RATE_MAX);
    if (fields_since(fields, 5))
        field_int(fields, "figure", &patrol->figure, 0, PATTERN_COUNT - 1);
    if (fields_since(fields, 6)) {
        field_int(fields, "glow", &patrol->glow, 0, GLOW_MAX);
        field_int(fields, "hint", &patrol->hint, 0, patterns[patrol->figure].par);
    }
    if (fields_loaded(fields)) {
        pattern_lamps(&patterns[patrol->figure], &patrol->lamps);
        relight(patrol);
    }
}
