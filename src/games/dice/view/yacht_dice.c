#include "yacht_dice.h"

#include <stdio.h>
#include <string.h>

#include "cheer.h"
#include "cube.h"
#include "framing.h"
#include "harbour.h"
#include "review.h"
#include "tally.h"
#include "tray_view.h"

#define RECESS (RGB(3, 1, 0) | PAPER(RGB(1, 0, 0)))

_Static_assert((int)FRAMING_LANES == (int)YACHT_DICE, "each die has a lane");

/* A die's place on the far wall. */
static DiceArea slot_of(DiceArea wall, int die)
{
    bool large = wall.height >= LARGE_FLAT_HEIGHT && wall.width > YACHT_DICE * LARGE_FLAT_WIDTH + 4;
    int width = large ? LARGE_FLAT_WIDTH : FLAT_WIDTH,
        height = large ? LARGE_FLAT_HEIGHT : FLAT_HEIGHT;
    int pitch = min_int((wall.width - width - 2) / (YACHT_DICE - 1),
                        max_int(width + 2, wall.width / YACHT_DICE));
    int left = wall.x + (wall.width - (YACHT_DICE - 1) * pitch - width) / 2;
    return (DiceArea){left + die * pitch, wall.y + wall.height - height, width, height};
}

/* Which die each solid in the tray is: the throw left some aside. */
static void list_lanes(const Yacht *game, int lanes[TRAY_MAX_DICE])
{
    memset(lanes, 0, TRAY_MAX_DICE * sizeof *lanes);
    for (int die = 0, solid = 0; die < YACHT_DICE; die++)
        if (!(game->aside >> die & 1))
            lanes[solid++] = die;
}

const char *yacht_word_on_felt(const Yacht *game)
{
    if (!cheer_word_is_due(game->scene.cheering))
        return NULL;
    if (yacht_choosing(game))
        return dice_all_alike(game->dice) ? "YACHT" : NULL;
    return game->scene.cheering && !yacht_is_over(game) ? "BONUS" : NULL;
}

/* One that is let go again has no solid in the tray to go back to. */
static bool is_on_the_wall(const Yacht *game, int die)
{
    return game->throws && ((game->held | game->aside) >> die & 1 || yacht_word_on_felt(game));
}

int yacht_die_at(const View *view, const Yacht *game, int x, int y)
{
    DiceLayout layout = yacht_layout(view);
    for (int die = 0; die < YACHT_DICE; die++) {
        DiceArea slot = slot_of(layout.wall, die);
        slot.height++; /* its caption */
        if (is_on_the_wall(game, die) && area_holds(slot, x, y))
            return die;
    }
    int lanes[TRAY_MAX_DICE];
    list_lanes(game, lanes);
    Framing framing = framing_of(&game->scene, layout.felt, lanes);
    int solid = framing_die_at(&framing, game->scene.tray.count, x, y);
    return solid < 0 || !area_holds(layout.tray, x, y) ? -1 : lanes[solid];
}

static bool offers_holds(const View *view, const Yacht *game)
{
    return yacht_is_mine(view, game) && yacht_choosing(game) && game->throws < YACHT_THROWS;
}

/* The rack has a place for each die, which it takes when it is held or has just been scored. */
static void draw_rack(Canvas *canvas, const View *view, const Yacht *game)
{
    bool scored = tally_is_due(game);
    for (int die = 0; die < YACHT_DICE; die++) {
        DiceArea slot = slot_of(yacht_layout(view).wall, die);
        if (!scored && !harbour_is_due(view, game) && !is_on_the_wall(game, die)) {
            canvas_fill(canvas, slot.x, slot.y + 1, slot.width, slot.height - 2, RECESS, ' ');
            canvas_fill(canvas, slot.x, slot.y + slot.height - 1, slot.width, 1, RECESS, '_');
            continue;
        }
        cube_draw_flat(canvas, slot.x, slot.y, slot.width > FLAT_WIDTH,
                       !scored || tally_counts_die(game, die) ? gem_of(die) : &gem_discarded,
                       game->dice[die]);
        Canvas caption = canvas_view(canvas, slot.x - 1, slot.y + slot.height, slot.width + 2, 1);
        if (offers_holds(view, game) && !yacht_word_on_felt(game))
            canvas_centre(&caption, 0, CHALK, yacht_is_held(game, die) ? "[{%d}]HELD" : "[{%d}]",
                          die + 1);
    }
}

/* Under each is the key that holds it. */
static void draw_loose_dice(Canvas *canvas, const View *view, const Yacht *game)
{
    DiceLayout layout = yacht_layout(view);
    DieLook looks[TRAY_MAX_DICE] = {{0}};
    int lanes[TRAY_MAX_DICE];
    list_lanes(game, lanes);
    bool cleared = yacht_word_on_felt(game) || tally_is_due(game) || review_is_due(game) ||
                   harbour_is_due(view, game);
    for (int solid = 0; solid < game->scene.tray.count && !cleared; solid++) {
        DieLook *look = &looks[solid];
        *look =
            (DieLook){yacht_is_held(game, lanes[solid]) ? NULL : gem_of(lanes[solid]), "", CHALK};
        if (offers_holds(view, game))
            snprintf(look->caption, sizeof look->caption, "hold [{%c}]", '1' + lanes[solid]);
    }
    tray_draw_dice(canvas, &layout, &game->scene, looks, lanes, view->slow);
}

void yacht_draw_dice(Canvas *canvas, const View *view, const Yacht *game)
{
    draw_rack(canvas, view, game);
    draw_loose_dice(canvas, view, game);
}
