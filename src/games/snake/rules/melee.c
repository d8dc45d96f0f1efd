#include "melee.h"

#include <assert.h>

#include "clinch.h"
#include "coil.h"
#include "food.h"
#include "hedgehog.h"
#include "nest.h"

#define POSTING_STEPS 30      /* standings that shuffled at every step could not be read */
#define FINALE_BONUS_STEPS 40 /* so that the last seconds can turn the round */
#define HEDGEHOG_STEPS 90
#define EVERGREEN BOARD_CELLS /* more steps than a round has */

SnakeCrash melee_hazard(const Melee *melee, int who, int cell)
{
    int owner = segment_owner(&melee->world, cell);
    return owner >= 0 && owner != who ? CRASH_OTHER : snake_hazard(&melee->world, who, cell);
}

/* With no free cell, it stays away and tries again at the next step. */
static void hatch(Melee *melee, int who)
{
    Contender *contender = &melee->contenders[who];
    if (!nest_lay(&melee->world, who))
        return;
    contender_set_life(contender, LIFE_HATCHING, HATCH_STEPS);
    if (contender->person && contender->crashes)
        snake_grow(&melee->world.snakes[who], COMEBACK_LENGTH - START_LENGTH);
}

static void turn_to_fruit(Melee *melee, int who)
{
    SnakeWorld *world = &melee->world;
    Snake *snake = &world->snakes[who];
    int cell = snake->tail;
    for (int to_head = snake->length - 1; to_head >= 0; to_head--) {
        int next = segment_next(world, cell);
        world->holds[cell] = HOLDS_NOTHING;
        if (to_head % REMAINS_EVERY == 1 && world->terms.fruits && world->fruit_count < FRUIT_MAX)
            food_put_fruit(world, cell, REMAINS_STEPS);
        cell = next;
    }
    *snake = (Snake){0};
    contender_set_life(&melee->contenders[who], LIFE_AWAY, 0);
}

/* Makes a crash final. The leader pays double, and so does a snake that is crushed. */
static void settle_crash(Melee *melee, int who)
{
    Contender *victim = &melee->contenders[who];
    const Snake *snake = &melee->world.snakes[who];
    bool crushed = snake->crash == CRASH_CRUSHED;
    MeleeReport report = {who, victim->culprit, .cell = snake->head,
                          .deed = crushed ? DEED_CRUSH : DEED_TRAP, .crash = snake->crash};
    if (victim->bumped) {
        report.deed = DEED_BUMP;
        report.points = BUMP_POINTS;
    } else if (victim->culprit != NOBODY) {
        bool leads = victim->posted && melee_place(melee, who) == 1;
        report.points = CUT_POINTS * (1 + leads) * (1 + crushed);
        melee->contenders[victim->culprit].cuts++;
    }
    victim->crashes++;
    melee_report(melee, report);
    turn_to_fruit(melee, who);
}

/* The longer snake goes on through what is left of the shorter, which is cleared at once. */
static void meet_head_on(Melee *melee, int *to, int one, int other)
{
    int lead = melee->world.snakes[one].length - melee->world.snakes[other].length;
    int winner = lead > 0 ? one : other, loser = lead > 0 ? other : one;
    melee_wreck(melee, loser, CRASH_HEAD_ON, lead ? winner : NOBODY);
    to[loser] = NO_CELL;
    if (lead) {
        settle_crash(melee, loser);
    } else {
        melee_wreck(melee, winner, CRASH_HEAD_ON, NOBODY);
        to[winner] = NO_CELL;
    }
}

/* Takes out of `to` every snake that does not get there. */
static void find_crashes(Melee *melee, int *to)
{
    const Snake *snakes = melee->world.snakes;
    for (int one = 0; one < SNAKE_MAX; one++)
        for (int other = 0; other < one && to[one] != NO_CELL; other++) {
            bool swap = to[one] == snakes[other].head && to[other] == snakes[one].head;
            if (swap || (to[one] == to[other] && !melee_hazard(melee, one, to[one])))
                meet_head_on(melee, to, one, other);
        }
    for (int who = 0; who < SNAKE_MAX; who++) {
        SnakeCrash crash = to[who] == NO_CELL ? CRASH_NONE : melee_hazard(melee, who, to[who]);
        if (crash) {
            melee_wreck(melee, who, crash, segment_owner(&melee->world, to[who]));
            /* Where tails stay put, walling a snake in is the whole game. */
            melee->contenders[who].bumped |=
                !melee->world.terms.creep && !world_is_cut_off(&melee->world, to[who]);
            to[who] = NO_CELL;
        }
    }
}

static void bite(Melee *melee, int who, int cell)
{
    bool bonus = melee->world.holds[cell] == HOLDS_BONUS;
    int points = melee_multiplier(melee, who) * melee_take_food(melee, who, cell);
    if (points)
        melee->world.snakes[who].meal =
            (Meal){cell, melee_award(melee, who, EARNED_BITING, points), .bonus = bonus};
    hedgehog_bump(&melee->world, who, cell);
}

static void move_snakes(Melee *melee, bool only_dashing)
{
    SnakeWorld *world = &melee->world;
    int to[SNAKE_MAX];
    for (int who = 0; who < SNAKE_MAX; who++) {
        const Contender *contender = &melee->contenders[who];
        const Snake *snake = &world->snakes[who];
        bool moves = contender->life == LIFE_MOVING && (contender->dash || !only_dashing);
        if (moves)
            coil_glance(world, who);
        to[who] = moves ? board_next(&world->board, snake->head, snake->heading) : NO_CELL;
    }
    find_crashes(melee, to);
    for (int who = 0; who < SNAKE_MAX; who++) {
        if (to[who] == NO_CELL)
            continue;
        bite(melee, who, to[who]);
        snake_move_tail(world, who);
        snake_move_head(world, who, to[who]);
        if (world->terms.creep) {
            snake_grow(&world->snakes[who], 1);
            melee_award(melee, who, EARNED_LASTING, melee_trail_points(melee, who));
        }
    }
    for (int who = 0; who < SNAKE_MAX; who++)
        if (to[who] != NO_CELL && melee->contenders[who].life == LIFE_MOVING)
            clinch(melee, who);
}

/* A person's new snake waits for one that is passing under its nose. */
static bool is_shut_in(const Melee *melee, int who)
{
    const Snake *snake = &melee->world.snakes[who];
    int ahead = board_next(&melee->world.board, snake->head, snake->heading);
    return melee->contenders[who].person && melee_hazard(melee, who, ahead) == CRASH_OTHER;
}

static void pass_time(Melee *melee, int who)
{
    Contender *contender = &melee->contenders[who];
    contender->dash -= contender->dash > 0;
    contender->shield -= contender->shield > 0;
    contender->pause -= contender->pause > 0;
    if (contender->pause)
        return;
    if (contender->life == LIFE_HATCHING && !is_shut_in(melee, who))
        contender->life = LIFE_MOVING;
    else if (contender->life == LIFE_WRECKED)
        settle_crash(melee, who);
    if (contender->life == LIFE_AWAY && melee_is_in(melee, who))
        hatch(melee, who);
}

static void sow(SnakeWorld *world)
{
    for (int i = world->fruit_count - 1; i >= 0; i--)
        if (!world->fruits[i].fresh)
            food_remove_fruit(world, &world->fruits[i]);
    while (world->fruit_count < world->terms.fruits) {
        int cell = food_free_cell(world);
        if (cell == NO_CELL)
            return;
        food_put_fruit(world, cell, EVERGREEN);
    }
}

void melee_open(Melee *melee)
{
    melee->world.snake_count = SNAKE_MAX;
    melee->world.multiplier = 1;
    for (int who = 0; who < SNAKE_MAX; who++)
        pass_time(melee, who);
    sow(&melee->world);
}

void melee_step(Melee *melee)
{
    SnakeWorld *world = &melee->world;
    int bonus_every = contests[melee->twist].bonus_every;
    if (melee_is_finale(melee))
        bonus_every = min_int(bonus_every, FINALE_BONUS_STEPS);
    melee->step++;
    move_snakes(melee, false);
    move_snakes(melee, true);
    for (int who = 0; who < SNAKE_MAX; who++)
        pass_time(melee, who);
    food_age(world);
    sow(world);
    if (bonus_every && melee->step % bonus_every == 0 && !world->bonus_steps)
        food_add_bonus(world);
    if (world->terms.fruits && melee->step % HEDGEHOG_STEPS == 0 && !world->hedgehog_count)
        hedgehog_add(world);
    bool last = !melee_ticks_left(melee);
    for (int who = 0; who < SNAKE_MAX; who++) {
        Contender *contender = &melee->contenders[who];
        if (last && contender->life == LIFE_MOVING)
            melee_award(melee, who, EARNED_LASTING, SEGMENT_POINTS * world->snakes[who].length);
        if (last || melee->step % POSTING_STEPS == 0)
            contender->posted = contender->score;
    }
}

void melee_seat(Melee *melee, int who, bool person)
{
    assert(who >= 0 && who < SNAKE_MAX);
    turn_to_fruit(melee, who);
    melee->contenders[who] = (Contender){.person = person};
    int kept = 0; /* what the seat's last holder did and suffered is no news of the next */
    for (int i = 0; i < melee->report_count; i++)
        if (melee->reports[i].culprit != who && melee->reports[i].victim != who)
            melee->reports[kept++] = melee->reports[i];
    melee->report_count = kept;
    for (int other = 0; other < SNAKE_MAX; other++)
        if (!melee_is_in(melee, other)) {
            turn_to_fruit(melee, other);
            melee->contenders[other] = (Contender){0};
        }
    pass_time(melee, who);
}

bool melee_can_dash(const Melee *melee, int who)
{
    const Contender *contender = &melee->contenders[who];
    return contender->life == LIFE_MOVING && !contender->dash &&
           melee->world.snakes[who].length >= START_LENGTH + DASH_COST;
}

void melee_dash(Melee *melee, int who)
{
    if (!melee_can_dash(melee, who))
        return;
    melee->contenders[who].dash = DASH_STEPS;
    for (int i = 0; i < DASH_COST; i++)
        snake_shed(&melee->world, who);
}
