#include "arena.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "house.h"
#include "maze.h"
#include "terrain.h"

#define PIT_WIDTH 32
#define KEEN_COILS 9

/* In percent of a bot's steps. */
enum { DAWDLES_EASY = 75, DAWDLES_EASY_BEHIND = 10, DAWDLES_AHEAD = 60, DAWDLES_BEHIND = 5 };

_Static_assert(SNAKE_MAX == SEAT_MAX, "every seat has a snake");

const char *const skill_names[] = {"none", "easy", "normal", "hard", NULL};

const Maze *arena_pit(const SnakeArena *arena)
{
    Rng rng = rng_seeded(arena->seed);
    return &arena_pits[rng_int(&rng, 0, PIT_COUNT - 1)];
}

void arena_build(const SnakeArena *arena, Melee *melee)
{
    const Contest *contest = &contests[melee->twist];
    SnakeWorld *world = &melee->world;
    world->terms = contest->terms;
    world->terms.coils = true;
    if (contest->scattered) {
        Rng rng = rng_seeded(arena->seed);
        board_plain(&world->board, PIT_WIDTH, MAZE_ROWS_MAX);
        board_scatter(&world->board, &rng, 0);
    } else {
        maze_build(arena_pit(arena), world);
    }
}

int arena_ticks(const SnakeArena *arena)
{
    return arena->now.step * arena->now.world.terms.period + arena->timer;
}

/* The least that the player has yet to beat. */
static RivalSkill skill_reached(const Progress *progress)
{
    return progress->marks[1] || progress->marks[2] ? SKILL_HARD
           : progress->marks[0]                     ? SKILL_NORMAL
                                                    : SKILL_EASY;
}

bool arena_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    SnakeArena *arena = state;
    arena->seed = setup->seed;
    arena->shared = setup->seats > 0;
    arena->now.twist = (ArenaTwist)setup->options[ARENA_TWIST];
    bool rising = setup->options[ARENA_RIVAL] == RIVALS_RISING;
    arena->open_choice =
        rising && !arena->shared && !setup->challenge && contests[arena->now.twist].snakes > 1;
    arena->rivals = arena->open_choice ? skill_reached(&arena->progress)
                    : rising           ? SKILL_NORMAL
                                       : (RivalSkill)(SKILL_EASY + setup->options[ARENA_RIVAL]);
    arena->now.world.rng = rng_seeded(~setup->seed);
    arena->now.crowd = contests[arena->now.twist].snakes;
    if (arena->now.twist == TWIST_NONE) /* so that each round has other rivals */
        arena->now.first_bot = rng_int(&arena->now.world.rng, 0, SNAKE_MAX - 1);
    arena->now.contenders[0].person = !arena->shared;
    arena_build(arena, &arena->now);
    melee_open(&arena->now);
    arena->before = arena->now;
    return true;
}

void arena_sit(void *state, int seat, bool taken)
{
    SnakeArena *arena = state;
    if (arena->now.contenders[seat].person == taken)
        return;
    melee_seat(&arena->now, seat, taken);
    arena->dashes[seat] = false;
    arena->before = arena->now; /* taking the step again would undo this */
}

/* How many steps have been taken since the one that was on the player's screen. */
static int steps_missed(const SnakeArena *arena, int who, Lag lag)
{
    int behind = lag.ticks + (arena->now.world.snakes[who].crash ? lag.slack : 0);
    int period = arena->now.world.terms.period;
    return (behind - arena->timer + period - 1) / period;
}

/* Only a step in which the snake went straight on can be taken again. One that was already standing
 * at a crash needs the turn to be from before that. */
static bool can_retake(const SnakeArena *arena, int who, Direction direction, int missed)
{
    const Contender *contender = &arena->before.contenders[who];
    const Snake *snake = &arena->before.world.snakes[who];
    bool stood = contender->life == LIFE_WRECKED && contender->pause == WRECK_STEPS - 1;
    if (missed < (stood ? 2 : 1) || (contender->life != LIFE_MOVING && !stood))
        return false;
    return arena->before.step != arena->now.step && !arena->now.world.snakes[who].queued &&
           snake->heading == segment_direction(&arena->before.world, snake->head) &&
           direction != snake->heading && direction != direction_reverse(snake->heading);
}

static void send_another_way(Melee *melee, int who, Direction direction, int missed)
{
    Contender *contender = &melee->contenders[who];
    if (missed > 1 && contender->life == LIFE_MOVING && !contender->dash)
        snake_retract(&melee->world, who);
    melee->world.snakes[who].heading = direction;
    melee->world.snakes[who].crash = CRASH_NONE;
    contender->life = LIFE_MOVING;
    contender->pause = 0;
}

/* Refuses if that would end any person's run: none of them crashes in the past. */
static bool retake_step(SnakeArena *arena, int who, Direction direction, int missed)
{
    Melee again = arena->before;
    send_another_way(&again, who, direction, missed);
    melee_step(&again);
    for (int other = 0; other < SNAKE_MAX; other++) {
        const Contender *contender = &arena->now.contenders[other];
        bool must_live = other == who || (contender->person && contender->life == LIFE_MOVING);
        if (must_live && again.contenders[other].life != LIFE_MOVING)
            return false;
        if (contender->life != again.contenders[other].life)
            continue;
        const Snake *was = &arena->now.world.snakes[other];
        again.world.snakes[other].queued = was->queued;
        memcpy(again.world.snakes[other].queue, was->queue, sizeof was->queue);
    }
    send_another_way(&arena->before, who, direction, missed);
    arena->now = again;
    return true;
}

static void turn(SnakeArena *arena, int who, Direction direction, Lag lag)
{
    Snake *snake = &arena->now.world.snakes[who];
    SnakeLife life = arena->now.contenders[who].life;
    int missed = steps_missed(arena, who, lag);
    arena->turns[who] = min_int(arena->turns[who] + 1, TALLY_MAX);
    if (can_retake(arena, who, direction, missed) && retake_step(arena, who, direction, missed))
        return;
    if (life == LIFE_MOVING) {
        snake_turn(snake, direction);
    } else if (life == LIFE_HATCHING) { /* with no body yet, it can face any way */
        snake->queue[0] = direction;
        snake->queued = 1;
    }
}

/* Where others are seated, nobody gets to start before they are ready. */
static void begin(SnakeArena *arena)
{
    int people = 0;
    for (int who = 0; who < SNAKE_MAX; who++) {
        Snake *snake = &arena->now.world.snakes[who];
        people += arena->now.contenders[who].person;
        if (arena->now.contenders[who].person && arena->rivals == SKILL_EASY)
            snake_grow(snake, max_int(NOVICE_LENGTH - snake->length - snake->growth, 0));
    }
    arena->begun = true;
    arena->now.lenient = arena->rivals == SKILL_EASY;
    arena->countdown = people > 1 ? COUNTDOWN_TICKS : 0;
}

void arena_move(void *state, const Move *move)
{
    SnakeArena *arena = state;
    if (!arena->now.contenders[move->seat].person)
        return;
    if (!arena->begun && (move->kind == SNAKE_BEGIN || move_is_turn(move)))
        begin(arena);
    if (move_is_turn(move))
        turn(arena, move->seat, (Direction)move->args[0], move->lag);
    else if (move->kind == SNAKE_CHOOSE && arena->open_choice && !arena->begun)
        arena->rivals = (RivalSkill)(arena->rivals % SKILL_HARD + 1);
    else if (move->kind == SNAKE_DASH)
        arena->dashes[move->seat] |= melee_can_dash(&arena->now, move->seat);
}

static bool trails_a_person(const Melee *melee, int who)
{
    for (const Contender *other = melee->contenders; other < melee->contenders + SNAKE_MAX; other++)
        if (other->person && other->score > melee->contenders[who].score)
            return true;
    return false;
}

/* Sets how keenly a bot coils, and returns how much it dawdles. Unless hard, it tries harder from
 * behind, which keeps the race close. */
static int temper(const SnakeArena *arena, int who, HouseBot *bot)
{
    if (arena->rivals == SKILL_EASY) {
        bot->coils = 0; /* one coil would put it out of a newcomer's reach */
        return trails_a_person(&arena->now, who) ? DAWDLES_EASY_BEHIND : DAWDLES_EASY;
    }
    if (arena->rivals == SKILL_HARD || trails_a_person(&arena->now, who)) {
        bot->coils = KEEN_COILS;
        return arena->rivals == SKILL_HARD ? 0 : DAWDLES_BEHIND;
    }
    return DAWDLES_AHEAD;
}

/* Every bot decides before any snake turns, so none sees a player's key before the others do. */
static void steer_house_bots(SnakeArena *arena)
{
    Melee *melee = &arena->now;
    Flood flood;
    world_flood(&melee->world, &flood, 1);
    for (int who = 0; who < SNAKE_MAX; who++) {
        Snake *snake = &melee->world.snakes[who];
        if (melee->contenders[who].person || melee->contenders[who].life != LIFE_MOVING)
            continue;
        HouseBot bot = house_bots[who];
        SnakeDriver driver = {&bot, who, &melee->world.rng, temper(arena, who, &bot),
                              .fair =
                                  arena->rivals != SKILL_HARD && !contests[melee->twist].hunted};
        HouseChoice choice = house_steer(melee, &driver, &flood);
        snake_turn(snake, choice.direction);
        arena->dashes[who] = choice.dash;
    }
}

static bool is_promotion(const SnakeArena *arena)
{
    return arena->open_choice && arena->rivals && !melee_ticks_left(&arena->now) &&
           melee_place(&arena->now, 0) == 1;
}

void arena_tick(void *state, Lag lag)
{
    (void)lag;
    SnakeArena *arena = state;
    if (arena->countdown) {
        arena->countdown--;
        return;
    }
    if (!arena->begun || ++arena->timer < arena->now.world.terms.period)
        return;
    arena->timer = 0;
    steer_house_bots(arena);
    for (int who = 0; who < SNAKE_MAX; who++) {
        snake_take_turn(&arena->now.world.snakes[who]);
        if (arena->dashes[who])
            melee_dash(&arena->now, who);
        arena->dashes[who] = false;
    }
    arena->before = arena->now;
    melee_step(&arena->now);
    if (is_promotion(arena))
        arena->progress.marks[arena->rivals - SKILL_EASY] = 1;
}

static const char *ordinal(int place)
{
    static const char *const ordinals[SNAKE_MAX] = {"1st", "2nd", "3rd", "4th",
                                                    "5th", "6th", "7th", "8th"};
    assert(place >= 1 && place <= SNAKE_MAX);
    return ordinals[place - 1];
}

static void describe_outcome(const Melee *melee, int seat, Status *status)
{
    const Contender *own = &melee->contenders[seat];
    int place = melee_place(melee, seat), snakes = melee_snakes(melee);
    const char *ending = own->crashes == 1 ? "" : "es";
    status->outcome = place == 1 && snakes > 1 ? OUTCOME_WON : OUTCOME_FINISHED;
    status->beaten = place > 1;
    if (snakes == 1) {
        snprintf(status->reason, sizeof status->reason, "Time is up, after %d crash%s.",
                 own->crashes, ending);
        snprintf(status->result, sizeof status->result, "%d crash%s", own->crashes, ending);
        return;
    }
    snprintf(status->reason, sizeof status->reason, "You came %s of %d, and trapped %d snake%s.",
             ordinal(place), snakes, own->cuts, plural(own->cuts));
    snprintf(status->result, sizeof status->result, "%s of %d, trapped %d", ordinal(place), snakes,
             own->cuts);
}

void arena_status(const void *state, int seat, Status *status)
{
    const SnakeArena *arena = state;
    const Contender *own = &arena->now.contenders[seat];
    status->score = own->score;
    if (!own->person)
        text_copy(status->name, sizeof status->name, house_bots[seat].name);
    if (arena->open_choice && arena->rivals != SKILL_NORMAL) /* the table of that option */
        text_copy(status->table, sizeof status->table,
                  arena->rivals == SKILL_EASY ? "rival=easy" : "rival=hard");
    status->level = melee_place(&arena->now, seat);
    status->bells = own->cuts + own->crashes;
    status->wait = arena->begun ? max_int(arena->now.world.terms.period - arena->timer, 1) : 0;
    if (!melee_ticks_left(&arena->now))
        describe_outcome(&arena->now, seat, status);
    if (is_promotion(arena) && arena->rivals < SKILL_HARD)
        snprintf(status->reason, sizeof status->reason, "You beat the %s bots. Next: the %s ones!",
                 skill_names[arena->rivals], skill_names[arena->rivals + 1]);
}
