#include "weakness.h"

#include "boss.h"

#define PEG_INSET_X 7
#define PEG_INSET_Y 5
#define POLE_GAP 4   /* cells across, */
#define POLE_DRIFT 2 /* and more for each wound */
#define POLE_INSET 5
#define SINKING_STEPS 7 /* after the ring opens, so that circling on the spot is no trap */

/* One for each wound that is left to give, clockwise from the top left. */
static void lay_pegs(SnakeBoss *boss, const SnakeBoard *board)
{
    for (int i = 0; i < min_int(boss->health, MARK_MAX); i++)
        boss->marks[boss->mark_count++] =
            cell_at(i == 0 || i == 3 ? PEG_INSET_X : board->width - 1 - PEG_INSET_X,
                    i < 2 ? PEG_INSET_Y : board->height - 1 - PEG_INSET_Y);
}

/* They are in the half of the lair that the head is not in, and each pair takes a longer snake. */
static void lay_poles(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    int wounds = boss_wounds(boss), gap = POLE_GAP + POLE_DRIFT * wounds, drop = 2 * (wounds % 2);
    bool left = cell_x(world->snakes[0].head) >= world->board.width / 2;
    int x = left ? POLE_INSET : world->board.width - 1 - POLE_INSET - gap;
    int y = wounds % 2 ? POLE_INSET : world->board.height - 1 - POLE_INSET;
    boss->marks[0] = cell_at(x, y);
    boss->marks[1] = cell_at(x + gap, y + drop);
    boss->mark_count = 2;
}

void weakness_step(SnakeWorld *world)
{
    SnakeBoss *boss = &world->boss;
    BossWeakness weakness = lairs[boss->kind].weakness;
    if (boss->fuse && --boss->fuse == 0)
        boss->mark_count = 0;
    if (boss->mark_count || !boss->health || boss->hurt)
        return;
    if (weakness == WEAK_PEGS)
        lay_pegs(boss, &world->board);
    else if (weakness == WEAK_POLES)
        lay_poles(world);
}

void weakness_drop_ember(SnakeBoss *boss, int cell)
{
    if (boss->mark_count)
        return;
    boss->marks[boss->mark_count++] = cell;
    boss->fuse = EMBER_STEPS;
}

static bool meets_body(const SnakeBoss *boss, const CellSet *set)
{
    for (int i = 0; i < BOSS_WIDTH * BOSS_HEIGHT; i++)
        if (set_has(set, patch_cell(boss_patch(boss->cell), i)))
            return boss_is_solid(boss);
    return false;
}

bool weakness_is_underfoot(const SnakeBoss *boss)
{
    return !boss->fuse && meets_body(boss, &boss->hole);
}

bool weakness_is_within(const SnakeWorld *world, const CellSet *inside)
{
    const SnakeBoss *boss = &world->boss;
    int marks = 0;
    for (int i = 0; i < boss->mark_count; i++)
        marks += set_has(inside, boss->marks[i]);
    if (!boss->health)
        return false;
    switch (lairs[boss->kind].weakness) {
    case WEAK_BODY: return meets_body(boss, inside);
    case WEAK_MOUND:
        return boss_turn(boss).act == ACT_TUNNEL ? set_has(inside, boss_middle(boss->cell))
                                                 : meets_body(boss, inside);
    case WEAK_ICE: return set_count(inside) >= HOLE_CELLS && !meets_body(boss, inside);
    case WEAK_POLES: return marks == 2;
    default: return marks > 0;
    }
}

bool weakness_squeeze(SnakeWorld *world, const CellSet *inside)
{
    SnakeBoss *boss = &world->boss;
    if (!weakness_is_within(world, inside))
        return false;
    if (lairs[boss->kind].weakness == WEAK_ICE) {
        boss->hole = *inside;
        boss->fuse = SINKING_STEPS;
        return false;
    }
    for (int i = boss->mark_count - 1; i >= 0; i--)
        if (set_has(inside, boss->marks[i]))
            boss->marks[i] = boss->marks[--boss->mark_count];
    boss->fuse = 0;
    return true;
}
