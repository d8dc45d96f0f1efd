#include "rack.h"

#include <stdio.h>

#include "cube.h"
#include "token.h"

#define RECESS (GREY(9) | PAPER(GREY(3)))

/* A die's place on the far wall. */
static DiceArea slot_of(DiceArea wall, int die)
{
    bool large = wall.height >= LARGE_FLAT_HEIGHT && wall.width > RACK_DICE * LARGE_FLAT_WIDTH + 4;
    int width = large ? LARGE_FLAT_WIDTH : FLAT_WIDTH,
        height = large ? LARGE_FLAT_HEIGHT : FLAT_HEIGHT;
    int pitch = max_int(width + 1, wall.width / RACK_DICE);
    int left = wall.x + (wall.width - (RACK_DICE - 1) * pitch - width) / 2;
    return (DiceArea){left + die * pitch, wall.y + max_int(wall.height - height, 0), width, height};
}

/* Dice on a small felt leave no row to spare, so a caption is then set into the lower edge. */
static int caption_row(const Rack *rack, DiceArea slot)
{
    return slot.y + slot.height - (slot.width == FLAT_WIDTH && !rack->cleared);
}

/* A place with no die, whose corners mark it where there is no colour. */
static void draw_recess(Canvas *canvas, DiceArea slot)
{
    static const char *const marks[] = {".-", "-.", "'-", "-'"};
    canvas_fill(canvas, slot.x, slot.y, slot.width, slot.height, RECESS, ' ');
    for (int corner = 0; corner < COUNT(marks); corner++)
        canvas_text(canvas, slot.x + corner % 2 * (slot.width - 2),
                    slot.y + corner / 2 * (slot.height - 1), RECESS, marks[corner]);
}

/* The solids on the felt, and which die each is. One that is let go has none in the tray, so then
 * all five are laid out afresh. */
static Scene list_solids(const Rack *rack, int lanes[TRAY_MAX_DICE])
{
    Scene scene = *rack->scene;
    Handful all = {.count = RACK_DICE};
    for (int die = 0, solid = 0; die < RACK_DICE; die++) {
        all.kinds[die] = rack->kinds[die];
        if (rack->released || !(rack->aside >> die & 1))
            lanes[solid++] = die;
    }
    if (!rack->released)
        return scene;
    scene_lay(&scene, &all);
    for (int die = 0; die < RACK_DICE; die++)
        scene_turn_up(&scene, die, rack->faces[die]);
    return scene;
}

static DiceLayout layout_for(const View *view, const Rack *rack)
{
    DiceLayout layout = yacht_layout(view);
    layout.felt.y += rack->headroom;
    layout.felt.height -= rack->headroom;
    return layout;
}

void rack_draw_die(Canvas *canvas, DiceArea slot, SolidKind kind, const Gem *gem, int number)
{
    static const char *const outlines[SOLID_KINDS] = {
        [SOLID_D4] = "   /\\\n  /  \\\n /    \\\n/      \\\n'------'",
        [SOLID_D8] = "   /\\\n .'  '.\n<      >\n '.  .'\n   \\/",
        [SOLID_D10] = "   /\\\n /    \\\n/      \\\n\\._  _./\n  '\\/'",
        [SOLID_D12] = "  .''.\n.'    '.\n\\      /\n \\    /\n '----'",
        [SOLID_D20] = " .-''-.\n|/    \\|\n|      |\n|\\____/|\n '-..-'"};
    if (slot.width > FLAT_WIDTH) {
        Point middle = {slot.x + slot.width / 2.0, slot.y + slot.height / 2.0};
        token_draw(canvas, &(ShownDie){.kind = kind,
                                       .camera = &(Camera){0},
                                       .turn = QUAT_IDENTITY,
                                       .middle = middle,
                                       .gem = gem,
                                       .marked = true,
                                       .result = number});
    } else if (kind == SOLID_D6) {
        cube_draw_flat(canvas, slot.x, slot.y, gem, number);
    } else {
        solid_sprite_draw(canvas, slot.x, slot.y, gem->papers[3] | PAPER(gem->papers[0]) | BOLD,
                          outlines[kind]);
        canvas_print(canvas, slot.x + 3, slot.y + 2, gem_pip(gem), "%2d", number);
    }
    if (gem->gilt)
        canvas_fill(canvas, slot.x, slot.y, slot.width, 1, BUTTON, '*');
}

void rack_draw(Canvas *canvas, const View *view, const Rack *rack)
{
    DiceLayout layout = layout_for(view, rack);
    DieLook looks[TRAY_MAX_DICE] = {{0}};
    int lanes[TRAY_MAX_DICE] = {0};
    Scene scene = list_solids(rack, lanes);
    for (int solid = 0; solid < scene.tray.count && !rack->cleared; solid++)
        if (!(rack->racked >> lanes[solid] & 1))
            looks[solid] = rack->looks[lanes[solid]];
    tray_draw_dice(canvas, &layout, &scene, looks, lanes, view->slow);
    for (int die = 0; die < RACK_DICE; die++) {
        DiceArea slot = slot_of(layout.wall, die);
        const DieLook *look = &rack->looks[die];
        if (!(rack->racked >> die & 1)) {
            draw_recess(canvas, slot);
            continue;
        }
        rack_draw_die(canvas, slot, rack->kinds[die], look->gem, rack->faces[die]);
        Canvas caption =
            canvas_view(canvas, slot.x - 1, caption_row(rack, slot), slot.width + 2, 1);
        canvas_centre(&caption, 0, look->caption_style, "%s", look->caption);
    }
}

int rack_die_at(const View *view, const Rack *rack, int x, int y)
{
    DiceLayout layout = layout_for(view, rack);
    for (int die = 0; die < RACK_DICE; die++) {
        DiceArea slot = slot_of(layout.wall, die);
        slot.height = caption_row(rack, slot) + 1 - slot.y;
        if (rack->racked >> die & 1 && area_holds(slot, x, y))
            return die;
    }
    int lanes[TRAY_MAX_DICE] = {0};
    Scene scene = list_solids(rack, lanes);
    Framing framing = framing_of(&scene, layout.felt, lanes);
    int solid = framing_die_at(&framing, scene.tray.count, x, y);
    return solid < 0 || !area_holds(layout.tray, x, y) ? -1 : lanes[solid];
}

void rack_offer_hold(DieLook *look, int die, bool held)
{
    snprintf(look->caption, sizeof look->caption, held ? "[{%c}]" : "hold [{%c}]", '1' + die);
}
