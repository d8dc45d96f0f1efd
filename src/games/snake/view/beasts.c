#include "beasts.h"

#include <string.h>

#include "../rules/boss.h"
#include "portraits.h"
#include "sparks.h"

#define DANGER (ALARM | PAPER(RGB(1, 0, 0)))
#define EARTH (RGB(4, 3, 1) | PAPER(RGB(1, 1, 0)) | BOLD)
#define LEAP_CELLS 3    /* at the top of its arc */
#define REELING_STEPS 3 /* for which a squeezed boss is white */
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
    CellPatch threat;
    if (boss_threat(&world->boss, &threat))
        paint_box(painter->canvas, box_of(painter, threat), DANGER, "! ");
    for (const Snare *snare = world->snares; snare < world->snares + world->snare_count; snare++) {
        CellBox box = layout_cell(&painter->layout, snare->cell);
        if (world->boss.kind == BOSS_SPIDER)
            paint_box(painter->canvas, box, CHALK | PAPER(GREY(9)) | BOLD, "><");
        else
            paint_box(painter->canvas, box, GOLD | PAPER(RGB(5, 1, 0)) | BOLD,
                      (snare->cell + snare->steps / 3) % 2 ? "^W" : "W^");
    }
}

/* A boss that is resting has its eyes shut. */
static void paint_row(Canvas *canvas, int x, int y, const char *row, Style style, bool asleep)
{
    int end = (int)strcspn(row, "\n");
    while (end > 0 && row[end - 1] == ' ')
        end--;
    for (int i = (int)strspn(row, " "); i < end; i++)
        if (row[i] == 'O')
            canvas_put(canvas, x + i, y, SOOT | PAPER(CHALK) | BOLD, asleep ? '-' : 'O');
        else
            canvas_put(canvas, x + i, y, style, row[i]);
}

static void paint_rows(Canvas *canvas, CellBox box, const char *row, Style style, bool asleep)
{
    int x = box.x + (box.width - (int)strcspn(row, "\n")) / 2;
    int y = box.y + (box.height - art_height(row) + 1) / 2;
    for (; *row; row = strchr(row, '\n') + 1)
        paint_row(canvas, x, y++, row, style, asleep);
}

/* The drawing may not fill the ground that the boss takes, so a shade shows all of it. */
static void paint_portrait(const BoardPainter *painter, CellBox box, bool white)
{
    const SnakeBoss *boss = &painter->world->boss;
    const BossPortrait *portrait = &boss_portraits[boss->kind];
    Style style = (white ? ALARM | PAPER(CHALK) : portrait->ink | PAPER(portrait->hide)) | BOLD;
    if (boss_is_solid(boss))
        paint_box(painter->canvas, box, PAPER(colour_lit(portrait->hide, 0.35)), "  ");
    paint_rows(painter->canvas, box,
               painter->layout.cell_height > 1 ? portrait->large : portrait->small, style,
               boss_turn(boss).act == ACT_REST);
}

int paint_boss_poster(Canvas *canvas, int y, BossKind kind, bool met)
{
    const BossPortrait *portrait = &boss_portraits[kind];
    CellBox box = {0, y, (int)strcspn(portrait->large, "\n"), art_height(portrait->large) - 1};
    Style style = met ? portrait->ink | PAPER(portrait->hide) | BOLD : GREY(8) | PAPER(GREY(4));
    paint_rows(canvas, box, portrait->large, style, false);
    return y + box.height;
}

/* So far along the way from where it left to where it will come down or up. */
static CellBox box_on_the_way(const BoardPainter *painter, double share)
{
    const SnakeBoss *boss = &painter->world->boss;
    CellBox box = box_of(painter, boss_patch(boss->cell)),
            to = box_of(painter, boss_patch(boss->target));
    box.x = nearest_int(lerp(box.x, to.x, share));
    box.y = nearest_int(lerp(box.y, to.y, share));
    return box;
}

static void paint_traveller(const BoardPainter *painter)
{
    const SnakeBoss *boss = &painter->world->boss;
    int reeling = boss->hurt ? REELING_STEPS : 0;
    double share = clamp((double)(boss->clock - reeling) / (boss_turn(boss).steps - reeling), 0, 1);
    CellBox box = box_on_the_way(painter, share);
    if (boss->clock < reeling) {
        paint_portrait(painter, box, true);
    } else if (boss_turn(boss).act == ACT_DIG) {
        canvas_sprite(painter->canvas, box.x + box.width / 2 - 3, box.y + box.height / 2 - 1, EARTH,
                      boss->clock % 4 < 2 ? " .:'.\n.:::::" : " .':.\n:::::.");
    } else {
        box.y -= nearest_int(4 * share * (1 - share) * LEAP_CELLS * painter->layout.cell_height);
        paint_portrait(painter, box, false);
    }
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
    int end = paint_caption(painter, true, BOLD, "%s [%*s]", lair->maze.name, columns, "");
    canvas_fill(painter->canvas, end - 1 - columns, caption_row(painter, true),
                boss->health * HEALTH_COLUMNS, 1, SOOT | PAPER(ALARM) | BOLD, '#');
}
