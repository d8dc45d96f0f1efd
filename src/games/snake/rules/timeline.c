/* Where a late turn belongs.
 *
 *     past             at       seen               span (now)
 *      |---------------|--------|------------------|------> ticks
 *                      <-slack-> <------lag------->
 *
 * 1. The link measures how far behind the screen is: the lag. A turn is logged that many ticks ago,
 *    at `seen`, and the present is played again. The snake jumps to where the player meant.
 *
 * 2. Behind tmux or mosh some of the delay cannot be measured, and all that is known is its limit:
 *    the slack. To assume all of it would move turns that were right. So the turn is first tried on
 *    a copy of the world, and only if it is fatal is it tried a step earlier, and so on up to the
 *    slack. The first safe moment is its `at`.
 *
 * 3. Turns within the slack of each other, such as the two of a U-turn, are a burst: they were made
 *    on the same late screen. A delay found for one holds for them all, and they move together.
 *
 * 4. A crash stops `now`, but is held open until the player has had time to see it, since a turn
 *    that avoids it may be on its way. The ticks for which the snake stood still are then cut out.
 *    After any jump the player gets one more step, the grace, to see where the snake has got to.
 *
 * 5. Each tick, `past` is moved up to the earliest moment that a key could still reach. */
#include "timeline.h"

#include <assert.h>

#include "step.h"

typedef enum { TURN_IGNORED, TURN_FATAL, TURN_SAFE } TurnVerdict;

static void make_turns(SnakeWorld *world, const TurnLog *log, int time)
{
    for (const LoggedTurn *turn = log->turns; turn < log->turns + log->count; turn++)
        if (turn->at == time && !world->ending)
            snake_turn(&world->snakes[turn->who], turn->direction);
}

/* Plays a copy of the past up to a time, or until it ends. Returns the time reached. */
static int play_to(SnakeWorld *world, const TurnLog *log, int until)
{
    int time = 0;
    make_turns(world, log, time);
    while (time < until && !world->ending) {
        world_tick(world);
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
static TurnVerdict judge(const Timeline *timeline, const TurnLog *log, const LoggedTurn *turn)
{
    SnakeWorld world = timeline->past;
    Snake *snake = &world.snakes[turn->who];
    play_to(&world, log, turn->at);
    if (!snake_turn(snake, turn->direction))
        return TURN_IGNORED;
    while (snake->queued && !world.ending)
        world_tick(&world);
    return snake->crash ? TURN_FATAL : TURN_SAFE;
}

/* Turns made within the slack of each other were made blind, on the same late screen. */
static bool same_burst(const LoggedTurn *earlier, const LoggedTurn *turn, int slack)
{
    return earlier->who == turn->who && turn->seen - earlier->seen <= slack;
}

/* Supposes that the screen was `delay` ticks further behind, for a turn and the rest of its burst.
 * A snake's turns stay in order. */
static void backdate(TurnLog *log, LoggedTurn *turn, int slack, int delay)
{
    int earliest = 0;
    for (LoggedTurn *old = log->turns; old < log->turns + log->count; old++) {
        if (same_burst(old, turn, slack))
            old->at = max_int(min_int(old->at, old->seen - delay), earliest);
        if (old->who == turn->who)
            earliest = old->at;
    }
    turn->at = max_int(turn->seen - delay, earliest);
}

/* Backdates the turn and the log if that is safe, and otherwise changes neither. */
static TurnVerdict try_delay(Timeline *timeline, LoggedTurn *turn, int slack, int delay)
{
    TurnLog log = timeline->log;
    LoggedTurn moved = *turn;
    backdate(&log, &moved, slack, delay);
    TurnVerdict verdict = judge(timeline, &log, &moved);
    if (verdict == TURN_SAFE) {
        timeline->log = log;
        *turn = moved;
    }
    return verdict;
}

/* The delay that the burst has already been found to have. */
static int burst_delay(const TurnLog *log, const LoggedTurn *turn, int slack)
{
    int delay = 0;
    for (const LoggedTurn *old = log->turns; old < log->turns + log->count; old++)
        if (same_burst(old, turn, slack))
            delay = old->seen - old->at;
    return delay;
}

/* Slack is spent only to save a life, a step at a time, so a harmless turn never jumps. */
static TurnVerdict place_turn(Timeline *timeline, LoggedTurn *turn, int slack, int known)
{
    int period = timeline->past.terms.period;
    TurnVerdict verdict = try_delay(timeline, turn, slack, known);
    for (int delay = known ? 0 : period; verdict == TURN_FATAL && delay < slack + period;
         delay += period)
        if (try_delay(timeline, turn, slack, min_int(delay, slack)) == TURN_SAFE)
            verdict = TURN_SAFE;
    return verdict;
}

void timeline_turn(Timeline *timeline, int who, Direction direction, Lag lag)
{
    assert(who >= 0 && who < timeline->now.snake_count);
    if (timeline->log.count == TURN_MAX)
        return;
    LoggedTurn turn = {who, direction, .seen = max_int(timeline->span - lag.ticks, 0)};
    int known = burst_delay(&timeline->log, &turn, lag.slack);
    /* The snake stood still on screen while a crash was held, so that time is not played. */
    int overdue = turn.seen - known - timeline->ended_at + 1;
    int held = timeline->now.ending ? clamp_int(overdue, 0, turn.seen) : 0;
    turn.at = turn.seen -= held;
    TurnVerdict verdict = place_turn(timeline, &turn, lag.slack, known);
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
    TurnLog *log = &timeline->log;
    make_turns(&timeline->past, log, 0);
    world_tick(&timeline->past);
    int kept = 0;
    for (const LoggedTurn *turn = log->turns; turn < log->turns + log->count; turn++)
        if (turn->at > 0)
            log->turns[kept++] =
                (LoggedTurn){turn->who, turn->direction, max_int(turn->seen - 1, 0), turn->at - 1};
    log->count = kept;
    timeline->span--;
    timeline->ended_at--;
    timeline->grace -= timeline->grace > 0;
}

/* A rival's crash counts too, since a turn that is on its way may change what it does. */
static bool has_crash(const SnakeWorld *world)
{
    return world->ending == ENDING_CRASH;
}

bool timeline_tick(Timeline *timeline, Lag lag)
{
    SnakeWorld *now = &timeline->now;
    timeline->span++;
    if (!now->ending) {
        world_tick(now);
        make_turns(now, &timeline->log, timeline->span);
        timeline->ended_at = timeline->span;
    }
    /* The lag was measured before this tick, and a burst can be backdated by the slack again. */
    int reach = lag.ticks + lag.slack, needed = reach + 1 + lag.slack;
    while (timeline->span > needed && timeline->ended_at > 1)
        forget_a_tick(timeline);

    if (!now->ending)
        return false;
    bool seen = timeline->span - reach > max_int(timeline->ended_at, timeline->grace);
    return seen || !reach || !has_crash(now) || timeline->span >= SPAN_MAX;
}
