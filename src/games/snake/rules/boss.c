#include "boss.h"

#include "food.h"
#include "terrain.h"
#include "weakness.h"

#define EDGE_ROOM 4  /* cells that it keeps from the rim, so that a ring always fits round it */
#define HEAD_ROOM 1  /* and from the head and the cell in front of that */
#define WALK_STEPS 3 /* of the snake, to one of its own */
#define WEB_STEPS (2 * WALK_STEPS) /* which leaves gaps to slip through */
#define POUNCE_LEAD 5              /* cells in front of the head that it jumps at */
#define FLIGHT_CELLS 10
#define FLIGHT_TRIES 8
#define WOUND_HASTE 6   /* percent */
#define GENTLE_HASTE 27 /* the same, for a boss that begins with time to follow a path */
#define AIMED_STEPS 3   /* at the end of a crouch, in which its mark keeps still */
#define FLAME_STEPS 12
#define TUNNEL_STEPS 5    /* of the snake, to one under the ground; fewer with wounds */
#define REGROWN_LENGTH 23 /* to which a cut snake grows back without eating */
#define THROW_LEAD 7      /* cells in front of the head, which is a second in which to turn */
#define THROW_STEPS 60    /* from one throw to the next, divided by its fury */
#define MISSILE_STEPS 50
#define LAIR_LENGTH 30
#define GENTLE_LENGTH 40 /* enough for a ring that strays well wide of the arrows */

int boss_welcome_length(BossKind kind)
{
    return lairs[kind].gentle ? GENTLE_LENGTH : LAIR_LENGTH;
}

bool boss_has_path(const SnakeBoss *boss)
{
    return lairs[boss->kind].gentle && boss->health == lairs[boss->kind].health;
}

bool boss_threat(const SnakeBoss *boss, CellSet *ground)
{
    BossAct act = boss_turn(boss).act;
    *ground = (CellSet){0};
    if (!boss->health || act < ACT_CROUCH || act > ACT_CHARGE)
        return false;
    for (int cell = act >= ACT_AIM ? boss->cell : boss->target;;
         cell = cell_towards(cell, boss->target)) {
        for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT; i++)
            set_add(ground, patch_cell(boss_patch(cell), i));
        if (cell == boss->target)
            return true;
    }
}

/* The nearest place that it may stand. */
static int stand_at(const SnakeBoard *board, int x, int y)
{
    return cell_at(clamp_int(x, EDGE_ROOM, board->width - EDGE_ROOM - BOSS_WIDTH),
                   clamp_int(y, EDGE_ROOM, board->height - EDGE_ROOM - BOSS_HEIGHT));
}

bool boss_may_stand(const SnakeBoard *board, int cell)
{
    return cell_x(cell) >= EDGE_ROOM && cell_y(cell) >= EDGE_ROOM &&
           cell_x(cell) + BOSS_WIDTH + EDGE_ROOM <= board->width &&
           cell_y(cell) + BOSS_HEIGHT + EDGE_ROOM <= board->height;
}

bool boss_has_room(const SnakeWorld *world)
{
    const SnakeBoard *board = &world->board;
    CellPatch range = {cell_at(EDGE_ROOM, EDGE_ROOM), board->width - 2 * EDGE_ROOM,
                       board->height - 2 * EDGE_ROOM};
    return board->width <= SET_COLUMNS && board->height <= SET_ROWS &&
           board_has_floor(board, range, 0) && !world->hedgehog_count;
}

static int far_place(SnakeWorld *world)
{
    int cell = world->boss.cell;
    for (int i = 0; i < FLIGHT_TRIES && cell_distance(cell, world->boss.cell) < FLIGHT_CELLS; i++) {
        int x = rng_int(&world->rng, 0, world->board.width - BOSS_WIDTH);
        cell =
            stand_at(&world->board, x, rng_int(&world->rng, 0, world->board.height - BOSS_HEIGHT));
    }
    return cell;
}

/* Over the cell that is so many ahead of the head. */
static int place_by_snake(const SnakeWorld *world, int lead)
{
    const Snake *snake = &world->snakes[0];
    return stand_at(&world->board,
                    cell_x(snake->head) + lead * direction_dx(snake->heading) - BOSS_WIDTH / 2,
                    cell_y(snake->head) + lead * direction_dy(snake->heading) - BOSS_HEIGHT / 2);
}

/* Along the row or the column, whichever leads more nearly to the head, as far as it can go. */
static int end_of_lane(const SnakeWorld *world)
{
    const SnakeBoard *board = &world->board;
    int x = cell_x(world->boss.cell), y = cell_y(world->boss.cell), head = world->snakes[0].head;
    int dx = cell_x(head) - x - BOSS_WIDTH / 2, dy = cell_y(head) - y - BOSS_HEIGHT / 2;
    int level = stand_at(board, dx < 0 ? 0 : board->width, y);
    int upright = stand_at(board, x, dy < 0 ? 0 : board->height);
    int end = abs(dx) >= abs(dy) ? level : upright;
    return end == world->boss.cell ? stand_at(board, x < board->width / 2 ? board->width : 0, y)
                                   : end;
}

static bool crowds_head(const SnakeWorld *world, CellPatch patch)
{
    const Snake *snake = &world->snakes[0];
    return patch_distance(patch, snake->head) <= HEAD_ROOM ||
           patch_distance(patch, board_next(&world->board, snake->head, snake_aim(snake))) <=
               HEAD_ROOM;
}

void snare_remove(SnakeWorld *world, int cell)
{
    world->holds[cell] = HOLDS_NOTHING;
    for (int i = 0; i < world->snare_count; i++)
        if (world->snares[i].cell == cell)
            world->snares[i] = world->snares[--world->snare_count];
}

/* Clears a cell of whatever is in it. */
static void trample(SnakeWorld *world, int cell)
{
    Snake *snake = &world->snakes[0];
    if (world->holds[cell] == HOLDS_FRUIT) {
        food_remove_fruit(world, food_fruit_at(world, cell));
    } else if (world->holds[cell] == HOLDS_BONUS) {
        food_remove_bonus(world);
    } else if (world->holds[cell] == HOLDS_SNARE) {
        snare_remove(world, cell);
    } else if (segment_owner(world, cell) == 0) {
        snake_cut(world, 0, cell);
        int regrown = lairs[world->boss.kind].gentle ? GENTLE_LENGTH : REGROWN_LENGTH;
        snake->growth = max_int(regrown - snake->length, 0);
    }
}

static void lay_snare(SnakeWorld *world, int cell, int steps)
{
    if (world->snare_count == SNARE_MAX || crowds_head(world, patch_of(cell)))
        return;
    trample(world, cell);
    if (world->holds[cell] || !board_is_open(&world->board, cell))
        return;
    world->holds[cell] = HOLDS_SNARE;
    world->snares[world->snare_count++] = (Snare){cell, steps};
}

/* A weak spot is drawn over the floor, and would hide what lay there. */
static bool is_by_a_weak_spot(const SnakeBoss *boss, int cell)
{
    for (int i = 0; i < boss->mark_count; i++)
        if (patch_distance(patch_of(boss->marks[i]), cell) <= 2)
            return true;
    return set_has(&boss->hole, cell);
}

/* A row across the snake's way, on bare floor only. Near a wall it waits for a clear throw. */
static bool hurl(SnakeWorld *world)
{
    const Snake *snake = &world->snakes[0];
    int dx = direction_dx(snake_aim(snake)), dy = direction_dy(snake_aim(snake));
    int reach = boss_fury(&world->boss) - 1, before = world->snare_count;
    for (int i = -reach; i <= reach; i++) {
        int x = cell_x(snake->head) + THROW_LEAD * dx + i * dy;
        int y = cell_y(snake->head) + THROW_LEAD * dy + i * dx;
        if (x > 0 && y > 0 && x < world->board.width - 1 && y < world->board.height - 1 &&
            !world->holds[cell_at(x, y)] && !is_by_a_weak_spot(&world->boss, cell_at(x, y)))
            lay_snare(world, cell_at(x, y), MISSILE_STEPS);
    }
    return world->snare_count > before;
}

/* Its temper stands still while a throw is due, and at the height of its fury goes round. */
static void seethe(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    int fury = boss_fury(boss);
    if (fury && boss->temper % FURY_STEPS % (THROW_STEPS / fury) == 0 && !hurl(world))
        return;
    if (++boss->temper >= FURY_MAX * FURY_STEPS + THROW_STEPS)
        boss->temper = FURY_MAX * FURY_STEPS;
}

static void lift(SnakeWorld *world)
{
    for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT; i++) {
        uint8_t *holds = &world->holds[patch_cell(boss_patch(world->boss.cell), i)];
        *holds = *holds == HOLDS_BOSS ? HOLDS_NOTHING : *holds;
    }
}

/* False, changing nothing, if the head is too near. */
static bool move_to(SnakeWorld *world, int cell)
{
    if (crowds_head(world, boss_patch(cell)))
        return false;
    lift(world);
    world->boss.cell = cell;
    for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT; i++) {
        trample(world, patch_cell(boss_patch(cell), i));
        world->holds[patch_cell(boss_patch(cell), i)] = HOLDS_BOSS;
    }
    return true;
}

static bool is_fenced(const SnakeWorld *world, int cell)
{
    for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT; i++)
        if (segment_owner(world, patch_cell(boss_patch(cell), i)) >= 0)
            return true;
    return false;
}

static void walk(SnakeWorld *world, bool spins)
{
    SnakeBoss *boss = &world->boss;
    int from = boss->cell, next = cell_towards(from, boss->target);
    if (next == from || is_fenced(world, next) || !move_to(world, next)) {
        boss->target = far_place(world);
    } else if (spins && boss->clock % WEB_STEPS == 0) { /* at the corner that it has left */
        int x = cell_x(next) < cell_x(from) ? BOSS_WIDTH - 1 : 0;
        int y = cell_y(next) < cell_y(from) ? BOSS_HEIGHT - 1 : 0;
        lay_snare(world, from + cell_at(x, y), SNARE_STEPS_MAX);
    }
}

/* The fire runs down the lane, and has reached its end when the turn is over. */
static void burn(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    int reach = boss->clock * cell_distance(boss->cell, boss->target) / boss_turn(boss).steps;
    for (int cell = boss->cell; reach-- > 0 && cell != boss->target;) {
        cell = cell_towards(cell, boss->target);
        for (int x = BOSS_WIDTH / 2 - 1; x <= BOSS_WIDTH / 2; x++)
            if (world->holds[cell + cell_at(x, BOSS_HEIGHT / 2)] != HOLDS_SNARE)
                lay_snare(world, cell + cell_at(x, BOSS_HEIGHT / 2), FLAME_STEPS);
    }
    if (boss->clock >= boss_turn(boss).steps)
        weakness_drop_ember(boss, boss_middle(boss->target));
}

/* Returns whether it has come under the snake. It comes up where it has got to. */
static bool tunnel(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    if (boss->clock % (TUNNEL_STEPS - (boss_wounds(boss) + 1) / 2) == 0)
        boss->cell = cell_towards(boss->cell, place_by_snake(world, 0));
    boss->target = boss->cell;
    return segment_owner(world, boss_middle(boss->cell)) >= 0;
}

static void begin_turn(SnakeWorld *world, int act)
{
    SnakeBoss *boss = &world->boss;
    boss->act = lairs[boss->kind].script[act].steps ? act : 1;
    boss->clock = 0;
    boss->hurt = false;
    if (!boss_is_solid(boss))
        lift(world);
    else if (boss_turn(boss).act == ACT_CROUCH)
        boss->target = place_by_snake(world, POUNCE_LEAD);
    else if (boss_turn(boss).act == ACT_AIM)
        boss->target =
            lairs[boss->kind].weakness == WEAK_ICE ? place_by_snake(world, 0) : end_of_lane(world);
}

/* Returns whether the turn is over. Each wound shortens a rest, and a gentle boss that is hurt
 * keeps its aim on the head. */
static bool perform(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    BossTurn turn = boss_turn(boss);
    int wounds = boss_wounds(boss);
    bool gentle = lairs[boss->kind].gentle;
    int haste = wounds * (gentle ? GENTLE_HASTE : WOUND_HASTE);
    switch (turn.act) {
    case ACT_REST: return 100 * boss->clock >= turn.steps * (100 - haste);
    case ACT_CROUCH:
        if (gentle && wounds && boss->clock <= turn.steps - AIMED_STEPS)
            boss->target = place_by_snake(world, POUNCE_LEAD);
        break;
    case ACT_LEAP:
    case ACT_DIG: return boss->clock >= turn.steps && move_to(world, boss->target);
    case ACT_CHARGE:
        move_to(world, cell_towards(boss->cell, boss->target));
        return boss->cell == boss->target || boss->clock >= turn.steps;
    case ACT_TUNNEL: return tunnel(world) || boss->clock >= turn.steps;
    case ACT_BURN: burn(world); break;
    case ACT_WALK:
    case ACT_SPIN:
        if (boss->clock % WALK_STEPS == 0)
            walk(world, turn.act == ACT_SPIN);
        break;
    default: break;
    }
    return boss->clock >= turn.steps;
}

void boss_enter(SnakeWorld *world, BossKind kind, int health)
{
    int middle = stand_at(&world->board, world->board.width / 2, world->board.height / 2 - 2);
    world->boss = (SnakeBoss){kind, health, middle, middle};
    move_to(world, middle);
    begin_turn(world, 1);
    weakness_step(world);
}

void boss_step(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    for (int i = world->snare_count - 1; i >= 0; i--)
        if (--world->snares[i].steps <= 0 || !boss->health)
            snare_remove(world, world->snares[i].cell);
    boss->clock = min_int(boss->clock + (boss->kind != BOSS_NONE), BOSS_CLOCK_MAX);
    if (boss->health && perform(world))
        begin_turn(world, boss->act + 1);
    if (boss->health)
        seethe(world);
    weakness_step(world);
    if (weakness_is_underfoot(boss)) {
        int score = world->score;
        boss_hurt(world);
        world->snakes[0].flash = (CoilFlash){boss->hole, FLASH_STEPS, world->score - score};
        boss->hole = (CellSet){0};
    }
}

void boss_hurt(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    boss->health--;
    boss->temper = 0;
    food_score(world, BOSS_POINTS * (int)boss->kind);
    boss->target = far_place(world);
    begin_turn(world, 0);
    boss->hurt = true;
    world->guard_caught = !boss->health;
}
