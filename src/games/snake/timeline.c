#include "timeline.h"

typedef enum { TURN_IGNORED, TURN_FATAL, TURN_SAFE } Verdict;

static void make_turns(World *world, const Turns *log, int time)
{
    for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
        if (turn->at == time && !world->ending)
            snake_turn(&world->snakes[turn->who], turn->way);
}

/* Plays a copy of the past up to a time, or until it ends. Returns the time reached. */
static int play_to(World *world, const Turns *log, int until)
{
    int time = 0;
    make_turns(world, log, time);
    while (time < until && !world->ending) {
        snake_tick(world);
        make_turns(world, log, ++time);
    }
    return time;
}

void timeline_settle(Timeline *timeline)
{
    timeline->past = timeline->now;
    timeline->log.count = timeline->span = timeline->ended_at = timeline->grace = 0;
}

void timeline_replay(Timeline *timeline)
{
    timeline->now = timeline->past;
    timeline->ended_at = play_to(&timeline->now, &timeline->log, timeline->span);
}

/* Whether the snake would live through a turn, made after those in the log. */
static Verdict judge(const Timeline *timeline, const Turns *log, const Turn *turn)
{
    World world = timeline->past;
    Snake *snake = &world.snakes[turn->who];
    play_to(&world, log, turn->at);
    if (!snake_turn(snake, turn->way))
        return TURN_IGNORED;
    while (snake->queued && !world.ending)
        snake_tick(&world);
    return snake->crash ? TURN_FATAL : TURN_SAFE;
}

/* Turns made within the slack of each other were made blind, on the same late screen. */
static bool same_burst(const Turn *earlier, const Turn *turn, int slack)
{
    return earlier->who == turn->who && turn->seen - earlier->seen <= slack;
}

/* Supposes that the screen was `delay` ticks further behind, for a turn and the rest of its burst.
 * A snake's turns stay in order. */
static void backdate(Turns *log, Turn *turn, int slack, int delay)
{
    int earliest = 0;
    for (Turn *old = log->turns; old < log->turns + log->count; old++) {
        if (same_burst(old, turn, slack))
            old->at = max_int(min_int(old->at, old->seen - delay), earliest);
        if (old->who == turn->who)
            earliest = old->at;
    }
    turn->at = max_int(turn->seen - delay, earliest);
}

/* Backdates the turn and the log if that is safe, and otherwise changes neither. */
static Verdict try_delay(Timeline *timeline, Turn *turn, int slack, int delay)
{
    Turns log = timeline->log;
    Turn moved = *turn;
    backdate(&log, &moved, slack, delay);
    Verdict verdict = judge(timeline, &log, &moved);
    if (verdict == TURN_SAFE) {
        timeline->log = log;
        *turn = moved;
    }
    return verdict;
}

/* The delay that the burst has already been found to have. */
static int burst_delay(const Turns *log, const Turn *turn, int slack)
{
    int delay = 0;
    for (const Turn *old = log->turns; old < log->turns + log->count; old++)
        if (same_burst(old, turn, slack))
            delay = old->seen - old->at;
    return delay;
}

/* Slack is spent only to save a life, a step at a time, so a harmless turn never jumps. */
static Verdict place_turn(Timeline *timeline, Turn *turn, int slack, int known)
{
    int period = timeline->past.terms.period;
    Verdict verdict = try_delay(timeline, turn, slack, known);
    for (int delay = known ? 0 : period; verdict == TURN_FATAL && delay < slack + period;
         delay += period)
        if (try_delay(timeline, turn, slack, min_int(delay, slack)) == TURN_SAFE)
            verdict = TURN_SAFE;
    return verdict;
}

void timeline_turn(Timeline *timeline, int who, Way way, const Input *key)
{
    if (timeline->log.count == TURN_MAX)
        return;
    Turn turn = {who, way, .seen = max_int(timeline->span - key->lag, 0)};
    int known = burst_delay(&timeline->log, &turn, key->slack);
    /* The snake stood still on screen while a crash was held, so that time is not played. */
    int overdue = turn.seen - known - timeline->ended_at + 1;
    int held = timeline->now.ending ? clamp_int(overdue, 0, turn.seen) : 0;
    turn.at = turn.seen -= held;
    Verdict verdict = place_turn(timeline, &turn, key->slack, known);
    if (verdict == TURN_IGNORED || (verdict == TURN_FATAL && held))
        return;

    timeline->span -= held;
    if (verdict == TURN_SAFE && turn.at < timeline->span)
        timeline->grace = timeline->span + timeline->past.terms.period;
    timeline->log.turns[timeline->log.count++] = turn;
    timeline_replay(timeline);
}

static void forget_a_tick(Timeline *timeline)
{
    Turns *log = &timeline->log;
    make_turns(&timeline->past, log, 0);
    snake_tick(&timeline->past);
    int kept = 0;
    for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
        if (turn->at > 0)
            log->turns[kept++] =
                (Turn){turn->who, turn->way, max_int(turn->seen - 1, 0), turn->at - 1};
    log->count = kept;
    timeline->span--;
    timeline->ended_at--;
    timeline->grace -= timeline->grace > 0;
}

static bool player_crashed(const World *world)
{
    return world->snakes[0].crash || (world->snakes[1].crash && !world->terms.rival);
}

bool timeline_tick(Timeline *timeline, const Input *tick)
{
    World *now = &timeline->now;
    timeline->span++;
    if (!now->ending) {
        snake_tick(now);
        make_turns(now, &timeline->log, timeline->span);
        timeline->ended_at = timeline->span;
    }
    /* The lag was measured before this tick, and a burst can be backdated by the slack again. */
    int reach = tick->lag + tick->slack, needed = reach + 1 + tick->slack;
    while (timeline->span > needed && timeline->ended_at > 1)
        forget_a_tick(timeline);

    if (!now->ending)
        return false;
    bool seen = timeline->span - reach > max_int(timeline->ended_at, timeline->grace);
    return seen || !reach || !player_crashed(now) || timeline->span >= SPAN_MAX;
}
