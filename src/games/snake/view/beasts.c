#include "beasts.h"

#include <string.h>

#include "../rules/boss.h"
#include "likeness.h"
#include "sparks.h"

#define DANGER (ALARM | PAPER(RGB(1, 0, 0)))
#define EARTH (RGB(1, 0, 0) | PAPER(RGB(4, 2, 1)) | BOLD)
#define SHADOW GREY(4)
#define LEAP_CELLS 3   /* at the top of its arc */
#define BREATH_STEPS 8 /* for each frame of a boss at rest, */
#define FLAP_STEPS 3   /* and of one that is not */
#define DYING_STEPS 12
#define HEALTH_COLUMNS 4 /* for each squeeze that it can take */

static CellBox box_of(const BoardPainter *painter, CellPatch patch)
{
    CellBox box = layout_cell(&painter->layout, patch.cell);
    return (CellBox){box.x, box.y, box.width * patch.width, box.height * patch.height};
}

void paint_lair_floor(const BoardPainter *painter)
{
    const SnakeWorld *world = painter->world;
    CellSet threat;
    boss_threat(&world->boss, &threat);
    for (int cell = NO_CELL; (cell = set_next(&threat, cell)) != NO_CELL;)
        paint_box(painter->canvas, layout_cell(&painter->layout, cell), DANGER, "! ");
    for (const Snare *snare = world->snares; snare < world->snares + world->snare_count; snare++) {
        CellBox box = layout_cell(&painter->layout, snare->cell);
        if (world->boss.kind == BOSS_SPIDER)
            paint_box(painter->canvas, box, CHALK | PAPER(GREY(9)) | BOLD, "><");
        else if (world->boss.kind != BOSS_DRAGON)
            paint_box(painter->canvas, box, CHALK | PAPER(RGB(4, 1, 0)) | BOLD, "XX");
        else
            paint_box(painter->canvas, box, GOLD | PAPER(RGB(5, 1, 0)) | BOLD,
                      (snare->cell + snare->steps / 3) % 2 ? "^W" : "W^");
    }
}

/* Wings and legs reach beyond the ground that a boss takes. They can be crossed, so they have no
 * paper, and pass behind whatever is there. */
static void paint_part(const BoardPainter *painter, CellBox box, int x, int y, Cell cell)
{
    Colour ink = cell.style & PAPER_MASK ? style_paper(cell.style) : style_ink(cell.style);
    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
        canvas_put(painter->canvas, x, y, cell.style, cell.glyph);
    else
        paint_spark(painter, x, y, ink, (char)cell.glyph);
}

/* From when it takes aim until the flames have left its jaws. */
static bool is_breathing(const SnakeBoss *boss)
{
    BossAct act = boss_turn(boss).act;
    return boss->kind == BOSS_DRAGON && boss->health &&
           (act == ACT_AIM || act == ACT_BURN || (act == ACT_REST && boss->clock < BREATH_STEPS));
}

static Direction way_of_fire(const SnakeBoss *boss)
{
    int dx = cell_x(boss->target) - cell_x(boss->cell);
    if (dx)
        return dx < 0 ? DIR_LEFT : DIR_RIGHT;
    return boss->target < boss->cell ? DIR_UP : DIR_DOWN;
}

/* At rest it blinks, and moves slowly. */
static void paint_portrait(const BoardPainter *painter, CellBox box, bool struck)
{
    const SnakeBoss *boss = &painter->world->boss;
    bool resting = boss_turn(boss).act == ACT_REST;
    int frame = boss->clock / (resting ? BREATH_STEPS : FLAP_STEPS) % PORTRAIT_FRAMES;
    BossMood mood = struck ? MOOD_STRUCK : resting && frame ? MOOD_ASLEEP : MOOD_AWAKE;
    bool large = painter->layout.cell_height > 1;
    frame = painter->slow ? 0 : frame;
    BossLikeness likeness = is_breathing(boss) ? likeness_breathing(large, frame, way_of_fire(boss))
                                               : likeness_of(boss->kind, large, frame, mood);
    int left = box.x + (box.width - likeness.width) / 2;
    int top = box.y + (box.height - likeness.height) / 2;
    if (boss_is_solid(boss)) /* its shadow shows just where it can be run into */
        paint_box(painter->canvas, box, PAPER(SHADOW), "  ");
    for (int y = 0; y < likeness.height; y++)
        for (int x = 0; x < likeness.width; x++) {
            Cell cell = likeness.cells[y][x];
            if (cell.glyph != ' ' && boss_is_solid(boss))
                paint_part(painter, box, left + x, top + y, cell);
            else if (cell.glyph != ' ')
                canvas_put(painter->canvas, left + x, top + y, cell.style, cell.glyph);
        }
}

int paint_boss_poster(Canvas *canvas, int top, BossKind kind, bool met)
{
    BossLikeness likeness = likeness_of(kind, false, 0, met ? MOOD_AWAKE : MOOD_UNKNOWN);
    for (int y = 0; y < likeness.height; y++)
        for (int x = 0; x < likeness.width; x++)
            canvas_put(canvas, x, top + y, likeness.cells[y][x].style, likeness.cells[y][x].glyph);
    return top + likeness.height;
}

static bool is_reeling(const SnakeBoss *boss)
{
    return boss->hurt && boss->clock < REELING_STEPS;
}

CellBox boss_box(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    CellBox box = box_of(painter, boss_patch(boss->cell)),
            to = box_of(painter, boss_patch(boss->target));
    if (boss_is_solid(boss))
        return box;
    int reeling = boss->hurt ? REELING_STEPS : 0;
    double share = clamp((double)(boss->clock - reeling) / (boss_turn(boss).steps - reeling), 0, 1);
    box.x = nearest_int(lerp(box.x, to.x, share));
    box.y = nearest_int(lerp(box.y, to.y, share));
    if (boss_turn(boss).act == ACT_LEAP)
        box.y -= nearest_int(4 * share * (1 - share) * LEAP_CELLS * painter->layout.cell_height);
    return box;
}

static void paint_mound(const BoardPainter *painter, CellBox box)
{
    static const char *const mounds[2][PORTRAIT_FRAMES] = {
        {" .:'.\n:(oo):", " .':.\n:(oo):"},
        {"    .:'.\n  .:(oo):.\n.::VV::VV::.", "    .':.\n  .:(oo):.\n.:VV::::VV:."}};
    bool large = painter->layout.cell_height > 1;
    const char *mound = mounds[large][painter->world->boss.clock / FLAP_STEPS % PORTRAIT_FRAMES];
    int width = (int)strlen(strrchr(mound, '\n') + 1);
    canvas_sprite(painter->canvas, box.x + (box.width - width) / 2, box.y + box.height / 2 - 1,
                  EARTH, mound);
}

static void paint_traveller(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    if (boss_turn(boss).act == ACT_TUNNEL)
        paint_mound(painter, layout_cell(&painter->layout, boss_middle(boss->cell)));
    else if (boss_turn(boss).act == ACT_DIG && !is_reeling(boss))
        paint_mound(painter, boss_box(painter));
    else
        paint_portrait(painter, boss_box(painter), is_reeling(boss));
}

void paint_boss(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    CellPatch patch = boss_patch(boss->cell);
    if (boss_is_solid(boss)) {
        paint_portrait(painter, box_of(painter, patch), false);
    } else if (boss->health) {
        paint_traveller(painter);
    } else if (boss->kind && boss->clock < DYING_STEPS) {
        if (boss->clock < DYING_STEPS / 2)
            paint_portrait(painter, box_of(painter, patch), boss->clock % 2);
        for (int i = 0; i < patch.width * patch.height && !painter->slow; i++)
            paint_blast(painter, patch_cell(patch, i), boss->clock - i, GOLD);
    }
}

void paint_boss_health(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    const Lair *lair = &lairs[boss->kind];
    if (!boss->health) {
        paint_caption(painter, true, GOLD | BOLD, "* * *  %s is beaten!  * * *", lair->maze.name);
        return;
    }
    int columns = lair->health * HEALTH_COLUMNS;
    int end = paint_caption(painter, true, BOLD, "%s%s [%*s]", lair->maze.name,
                            boss_fury(boss) ? ", furious" : "", columns, "");
    canvas_fill(painter->canvas, end - 1 - columns, caption_row(painter, true),
                boss->health * HEALTH_COLUMNS, 1, SOOT | PAPER(ALARM) | BOLD, '#');
}
