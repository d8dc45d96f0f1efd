#include "tray_view.h"

#include <string.h>

#include "cube.h"
#include "framing.h"
#include "ruled_die.h"
#include "spacing.h"
#include "token.h"

#define WOOD (RGB(1, 0, 0) | PAPER(RGB(3, 1, 0)))
#define BRASS (RGB(2, 1, 0) | PAPER(GOLD))

#define SHADOW_SLANT 0.3 /* how far a shadow falls to the right, for each unit of height */
#define DIE_REACH 0.85   /* from the middle of a die to its outline, in edges */
#define TOKEN_REACH 3.0  /* and in rows, for a picture */
#define LOUD 0.5         /* the strength of an impact */

enum { KNOCK_TICKS = 10, KNOCK_REACH = 3 /* rows */ };

/* Wooden rails with brass corners. All is brass during a cheer. */
void tray_draw(Canvas *canvas, const DiceLayout *layout, const Scene *scene)
{
    Canvas tray = area_view(canvas, layout->tray);
    DiceArea wall = layout->wall, felt = layout->felt;
    Style rail = scene->cheering ? BRASS : WOOD;
    int right = tray.width - 1, bottom = tray.height - 1;
    canvas_fill(&tray, 0, 0, tray.width, tray.height, rail, '|');
    canvas_fill(&tray, 1, 0, right - 1, tray.height, rail, ' ');
    canvas_fill(&tray, 0, 0, tray.width, 1, rail, '=');
    canvas_fill(&tray, 0, bottom, tray.width, 1, rail, '=');
    for (int corner = 0; corner < 4; corner++)
        canvas_fill(&tray, corner % 2 * (tray.width - felt.x), corner / 2 * bottom, felt.x, 1,
                    BRASS, '#');
    canvas_fill(&tray, wall.x, wall.y, wall.width, wall.height, PAPER(FAR_WALL), ' ');
    canvas_fill(&tray, felt.x, felt.y, felt.width, felt.height, PAPER(FELT), ' ');
}

static int draw_die(Canvas *canvas, const ShownDie *die)
{
    if (token_stands_for(die))
        return token_draw(canvas, die);
    return (die->kind == SOLID_D6 && die->result ? cube_draw_upright : ruled_die_draw)(canvas, die);
}

/* A die's shadow is the die again, all of one colour, on the felt below it. */
static void draw_shadow(Canvas *felt, DiceArea area, ShownDie die, Vec3 place)
{
    static const Gem shadow = {SHADOW, SHADOW, {SHADOW, SHADOW, SHADOW, SHADOW}, false};
    Point ground = sketch_point(die.camera, vec3(place.x + SHADOW_SLANT * place.y, 0, place.z));
    if (die.result)
        ground = (Point){die.middle.x + 1, die.middle.y + 1};
    die.middle = (Point){ground.x - area.x, ground.y - area.y};
    if (token_stands_for(&die)) /* a shadow that keeps its shape costs fewer bytes */
        die.turn = QUAT_IDENTITY;
    die.gem = &shadow;
    die.marked = false;
    draw_die(felt, &die);
}

/* However high it flies, a die covers neither the rails nor the dice on the far wall. */
static Point over_the_felt(Point middle, double edge, DiceArea felt)
{
    double reach = fmax(edge * DIE_REACH, TOKEN_REACH);
    return (Point){clamp(middle.x, felt.x + 2 * reach, felt.x + felt.width - 2 * reach),
                   fmax(middle.y, felt.y + reach)};
}

static void rub_out_lines(Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (style_ink(canvas_at(canvas, x, y).style) == SHADOW)
                canvas_put(canvas, x, y, PLAIN, ' ');
}

static bool is_bare_felt(const Canvas *tray, int x, int y, int width)
{
    for (int column = x; column < x + width; column++) {
        Cell cell = canvas_at(tray, column, y);
        Colour paper = style_paper(cell.style);
        if (cell.glyph != ' ' || (paper != FELT && paper != SHADOW))
            return false;
    }
    return true;
}

/* The sound of an impact, on the nearest felt that is clear: below it if there is any. */
static void draw_knock(Canvas *tray, const Framing *framing, DiceArea felt, const Impact *impact)
{
    const char *word = impact->strength > LOUD ? "clack!" : "tap";
    Point at = sketch_point(&framing->camera, impact->place);
    int width = (int)strlen(word), reach = KNOCK_REACH + (int)framing->edge;
    int x = clamp_int(nearest_int(at.x) - width / 2, felt.x + 1, felt.x + felt.width - width - 1);
    for (int i = 0; i < 2 * reach; i++) {
        int y = nearest_int(at.y) + (i < reach ? i + 1 : reach - i);
        if (is_bare_felt(tray, x - 1, y, width + 2)) {
            canvas_text(tray, x, y, CHALK | BOLD, word);
            return;
        }
    }
}

/* Dice knock many times a second, so only the hardest of the latest is written. */
static const Impact *loudest_impact(const Tray *tray)
{
    const Impact *loudest = NULL;
    for (int i = 0; tray_impact(tray, i) && tray_impact(tray, i)->age < KNOCK_TICKS; i++)
        if (!loudest || tray_impact(tray, i)->strength > loudest->strength)
            loudest = tray_impact(tray, i);
    return loudest;
}

/* The solids that are on the felt, from the furthest. Returns how many. */
static int list_solids(int *order, const Framing *framing, int solids, const DieLook *looks)
{
    double nearness[TRAY_MAX_DICE];
    int count = 0;
    for (int i = 0; i < solids; i++) {
        nearness[i] = -vec_dot(framing->poses[i].place, framing->camera.forward);
        if (looks[i].gem)
            order[count++] = i;
    }
    sort_dice(nearness, order, count);
    return count;
}

/* Under the die; or on its last row, where another die is below it. */
static void draw_caption(Canvas *tray, const ShownDie *die, int y, const DieLook *look)
{
    int width = canvas_hint_width(tray, look->caption), x = nearest_int(die->middle.x) - width / 2;
    canvas_hint(tray, x, y - !is_bare_felt(tray, x + width / 2, y, 1), look->caption_style,
                look->caption);
}

void tray_draw_dice(Canvas *canvas, const DiceLayout *layout, const Scene *scene,
                    const DieLook *looks, const int *lanes, bool slow)
{
    Scene shown = *scene;
    shown.settling *= !slow;
    bool rolling = scene_rolling(scene), spare = slow && rolling;
    Framing framing = framing_of(&shown, layout->felt, lanes);
    ShownDie dice[TRAY_MAX_DICE];
    int order[TRAY_MAX_DICE], below[TRAY_MAX_DICE];
    int count = list_solids(order, &framing, scene->tray.count, looks);
    for (int i = 0; i < count; i++)
        dice[i] = (ShownDie){.kind = scene->tray.kinds[order[i]],
                             .marking = scene->markings[order[i]],
                             .camera = &framing.camera,
                             .turn = framing.poses[order[i]].turn,
                             .middle = sketch_point(&framing.camera, framing.poses[order[i]].place),
                             .edge = framing.edge,
                             .gem = looks[order[i]].gem,
                             .marked = !spare,
                             .crowded = framing.crowded,
                             .result = rolling ? 0 : tray_face(&scene->tray, order[i])};
    for (int i = 0; i < count && (rolling || shown.settling); i++)
        dice[i].middle = over_the_felt(dice[i].middle, framing.edge, layout->felt);
    Canvas tray = area_view(canvas, layout->tray), felt = area_view(canvas, layout->felt);
    for (int i = 0; i < count && !spare; i++)
        draw_shadow(&felt, layout->felt, dice[i], framing.poses[order[i]].place);
    rub_out_lines(&felt);
    for (int i = 0; i < count; i++)
        below[i] = draw_die(&tray, &dice[i]);
    const Impact *impact = loudest_impact(&scene->tray);
    if (rolling && !spare && impact)
        draw_knock(&tray, &framing, layout->felt, impact);
    for (int i = 0; !rolling && !shown.settling && i < count; i++)
        draw_caption(&tray, &dice[i], below[i], &looks[order[i]]);
}
