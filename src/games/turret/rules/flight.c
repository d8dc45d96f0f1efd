#include "flight.h"

#include "gunner.h"
#include "ordnance.h"

#define SPEED 12.0 /* units a second, when empty */
#define BURDEN 0.8 /* less, for each aboard */
#define AGILITY 0.18
#define GRAVITY 14.0
#define FARE 100 /* for the first of a load, twice that for the second, and so on */

/* The next load waits somewhere new. */
static void launch_rafts(Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    int due = min_int(RESCUE_SEATS, mission->goal - rescue->saved);
    for (int i = 0; i < mission->berth_count; i++)
        due -= rescue->waiting[i];
    for (int i = 0; i < mission->berth_count && due > 0; i++) {
        int *raft = &rescue->waiting[rescue->berth], more = min_int(RESCUE_RAFT - *raft, due);
        *raft += more;
        due -= more;
        rescue->berth = (rescue->berth + 1) % mission->berth_count;
    }
}

void rescue_begin(Rescue *rescue, int mission)
{
    *rescue = (Rescue){.mission = mission,
                       .mark_x = rescue_missions[mission].ship,
                       .mark_y = RESCUE_LOW,
                       .hull = rescue->hull,
                       .score = rescue->score,
                       .rng = rescue->rng};
    rescue->place = rescue_goal(rescue);
    gunners_man(rescue);
    if (!mission) /* later, the TNT waits for the opening shot, so that a chain is earned */
        ordnance_moor(rescue);
    launch_rafts(rescue);
}

void rescue_steer(Rescue *rescue, int x, int y)
{
    if (rescue->phase > RESCUE_FLYING)
        return;
    rescue->phase = RESCUE_FLYING;
    rescue->mark_x = clamp_int(x, -RESCUE_EDGE, RESCUE_EDGE);
    rescue->mark_y = clamp_int(y, RESCUE_LOW, RESCUE_HIGH);
}

/* Steps keep to a grid, on which the berths lie. */
void rescue_nudge(Rescue *rescue, int east, int up)
{
    double y = up > 0 ? rescue_goal(rescue).y : rescue->mark_y;
    rescue_steer(rescue,
                 RESCUE_STEP_X * (nearest_int((double)rescue->mark_x / RESCUE_STEP_X) + east),
                 RESCUE_LOW + RESCUE_STEP_Y * (nearest_int((y - RESCUE_LOW) / RESCUE_STEP_Y) + up));
}

/* It climbs over whatever is in its way by itself, though nearer than is wise. */
static void fly(Rescue *rescue)
{
    Vec3 goal = rescue_goal(rescue), place = rescue->place;
    double ahead = clamp(goal.x - place.x, -RESCUE_STEP_X, RESCUE_STEP_X);
    int lowest = max_int(rescue_floor(rescue, place.x), rescue_floor(rescue, place.x + ahead));
    if (lowest > goal.y || lowest > place.y + 1)
        goal = vec3(place.x + ahead * (lowest > place.y + 2 ? 0.4 : 1), fmax(lowest, goal.y), 0);
    Vec3 gap = vec_sub(goal, place);
    Vec3 wanted =
        vec_scale(vec_unit(gap), fmin(SPEED - BURDEN * rescue->aboard, 5 * vec_length(gap)));
    rescue->velocity = vec_along(rescue->velocity, vec_sub(wanted, rescue->velocity), AGILITY);
    rescue->place = ordnance_drifted(place, rescue->velocity);
}

static void land_castaway(Rescue *rescue)
{
    rescue->aboard--;
    rescue->landed++;
    rescue->saved++;
    ordnance_flare(rescue, FLARE_FARE,
                   vec3(rescue_mission(rescue)->ship + 2 * rescue->landed - 5,
                        RESCUE_LOW + 1 + rescue->landed, 0),
                   FARE * rescue->landed);
    if (!rescue->aboard)
        launch_rafts(rescue);
}

/* Going down the rope takes half as long as climbing it. A dodge loses none of the climb. */
static void work_winch(Rescue *rescue)
{
    int berth = rescue_berth_below(rescue);
    rescue->winch += berth >= 0 ? 1 : 2 * rescue_is_unloading(rescue);
    if (rescue->winch < RESCUE_WINCH_TICKS)
        return;
    rescue->winch = 0;
    if (berth < 0) {
        land_castaway(rescue);
        return;
    }
    rescue->waiting[berth]--;
    rescue->aboard++;
    rescue->landed = 0;
}

static void fall(Rescue *rescue)
{
    if (rescue->place.y > RESCUE_SEA) {
        rescue->velocity.y = fmax(rescue->velocity.y - GRAVITY * TICK_SECONDS, -RESCUE_FAR);
        rescue->place = ordnance_drifted(rescue->place, rescue->velocity);
        if (rescue->place.y <= RESCUE_SEA)
            ordnance_flare(rescue, FLARE_SPLASH, rescue->place, 0);
    } else if (!rescue->flare_count) {
        rescue->phase = RESCUE_LOST;
    }
}

static void judge(Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    if (rescue->saved >= mission->goal &&
        (mission->footing != FOOTING_CITADEL || !rescue_armour(rescue))) {
        rescue->phase = RESCUE_CHEERING;
        rescue->shell_count = rescue->keg_count = rescue->daze = rescue->trail.ticks = 0;
        rescue->score = min_int(rescue->score + rescue_bonus(rescue), RESCUE_COUNT_MAX);
    } else if (mission->deadline && rescue->clock >= mission->deadline * TICK_RATE &&
               rescue->saved + rescue->aboard < mission->goal) {
        rescue->phase = RESCUE_LOST;
    }
}

void rescue_tick(Rescue *rescue, int late)
{
    if (!rescue_is_moving(rescue))
        return;
    ordnance_tick(rescue);
    gunners_tick(rescue, late);
    if (rescue->phase == RESCUE_FALLING) {
        fall(rescue);
        return;
    }
    fly(rescue);
    if (rescue->phase == RESCUE_CHEERING) {
        if (++rescue->cheer >= (rescue_is_last(rescue) ? RESCUE_FINALE_TICKS : RESCUE_CHEER_TICKS))
            rescue->phase = RESCUE_WON;
        return;
    }
    rescue->clock = min_int(rescue->clock + 1, RESCUE_COUNT_MAX);
    rescue->daze -= rescue->daze > 0;
    work_winch(rescue);
    judge(rescue);
}
