#include "tray_view.h"

#include "cheer.h"
#include "cube.h"
#include "die_view.h"
#include "framing.h"
#include "spacing.h"
#include "token.h"
#include "ttyarcade/sketch.h"

#define FELT RGB(0, 1, 0)
#define WOOD RGB(1, 0, 0)
#define GRAIN RGB(3, 1, 0)
#define SPARK (RGB(5, 5, 3) | BOLD)

#define SUN vec3(-0.3, 1, 0.05)

#define SPARK_TICKS 8
/* How far the two rays of a tap fly, and the eight of the hardest landing. */
#define SPARK_REACH_MIN 1.2
#define SPARK_REACH_MAX 2.2
#define SPARK_EARLY_SHARE 0.75

/* Seen from the front, so the far wall shows its face, with a mitre at each end. */
static void draw_walls(Canvas *tray, DiceArea felt)
{
    const Style wall = GRAIN | PAPER(WOOD);
    int right = tray->width - 1, bottom = tray->height - 1, near = felt.y + felt.height;
    canvas_fill(tray, 0, 0, tray->width, felt.y, wall, ' ');
    canvas_fill(tray, 0, near, tray->width, tray->height - near, wall, '=');
    canvas_fill(tray, 1, 0, right - 1, 1, wall, '=');
    canvas_wash(tray, felt.x, 1, felt.width, felt.y - 1, FAR_WALL);
    canvas_fill(tray, felt.x, felt.y - 1, felt.width, 1, GRAIN, '_');
    for (int side = 0; side < 2; side++) {
        int outer = side * right, inward = side ? -1 : 1;
        canvas_fill(tray, side ? felt.x + felt.width : 0, 1, felt.x, bottom - 1, wall, ' ');
        canvas_fill(tray, outer, 1, 1, bottom - 1, wall, '|');
        canvas_put(tray, outer, 0, wall, '.');
        canvas_put(tray, outer, bottom, wall, '\'');
        for (int y = 1; y < near; y++)
            canvas_put(tray, outer + inward * min_int(y, felt.x - 1), y, wall,
                       y >= felt.x ? '|'
                       : side      ? '/'
                                   : '\\');
    }
}

/* Stars, and then rays further out. Each stage keeps still, so it is sent only once. */
static void draw_spark(Stage *stage, const Impact *impact)
{
    static const Point rays[] = {{2, 0},      {-2, 0},    {1.4, -0.7}, {-1.4, -0.7},
                                 {-1.4, 0.7}, {1.4, 0.7}, {0, 1},      {0, -1}};
    static const char glyphs[] = "--/\\/\\||";
    Projected seen;
    camera_project(&stage->camera, impact->place, &seen);
    bool early = impact->age < SPARK_TICKS / 2;
    double reach = seen.scale * lerp(SPARK_REACH_MIN, SPARK_REACH_MAX, impact->strength);
    reach *= early ? SPARK_EARLY_SHARE : 1;
    int most =
        seen.scale * CUBE_EDGE < CUBE_LARGE ? 2 : COUNT(rays) / 2; /* or they hide the dice */
    int pairs = 1 + nearest_int(impact->strength * (most - 1));
    for (int i = 0; i < 2 * pairs; i++)
        canvas_put(&stage->canvas, nearest_int(seen.column + rays[i].x * reach),
                   nearest_int(seen.row + rays[i].y * reach), SPARK, early ? '*' : glyphs[i]);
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

static void draw_caption(Stage *stage, const ShownDie *die, int y, const DieLook *look)
{
    int middle = nearest_int(sketch_point(&stage->camera, die->pose.place).x);
    canvas_hint(&stage->canvas, middle - canvas_hint_width(&stage->canvas, look->caption) / 2, y,
                look->caption_style, look->caption);
}

void tray_draw(Canvas *canvas, const DiceLayout *layout)
{
    Canvas tray = area_view(canvas, layout->tray);
    canvas_wash(&tray, 0, 0, tray.width, tray.height, FELT);
    draw_walls(&tray, layout->felt);
}

void tray_draw_dice(Canvas *canvas, const DiceLayout *layout, const Scene *scene,
                    const DieLook *looks, const int *lanes, bool slow)
{
    Scene shown = *scene;
    shown.settling *= !slow;
    bool rolling = scene_rolling(scene), spare = slow && rolling;
    bool still = !rolling && !shown.settling;
    Framing framing = framing_of(&shown, layout->felt, lanes);
    ShownDie dice[TRAY_MAX_DICE];
    int order[TRAY_MAX_DICE], below[TRAY_MAX_DICE];
    int count = list_solids(order, &framing, scene->tray.count, looks);
    for (int i = 0; i < count; i++)
        dice[i] = (ShownDie){.kind = scene->tray.kinds[order[i]],
                             .marking = scene->markings[order[i]],
                             .pose = framing.poses[order[i]],
                             .scale = framing.scale,
                             .edge = framing.edge,
                             .gem = looks[order[i]].gem,
                             .result = rolling ? 0 : tray_face(&scene->tray, order[i])};
    Canvas tray = area_view(canvas, layout->tray);
    Canvas felt = area_view(canvas, layout->felt);
    Stage stage;
    stage_begin(&stage, &felt, &framing.camera);
    stage.sun = vec_unit(SUN);
    stage.camera.column -= layout->felt.x;
    stage.camera.row -= layout->felt.y;
    for (int i = 0; i < count && !spare; i++) /* at rest, only a large cube lies as it is drawn */
        if (!still || (dice[i].kind == SOLID_D6 && framing.edge >= CUBE_LARGE))
            die_draw_shadow(&stage, &dice[i]);
    if (!slow)
        cheer_draw_confetti(&felt, scene->cheering);
    stage_begin(&stage, &tray, &framing.camera); /* dice fly over the walls too */
    stage.sun = vec_unit(SUN);
    for (int i = 0; rolling && !spare && tray_impact(&scene->tray, i); i++)
        if (tray_impact(&scene->tray, i)->age < SPARK_TICKS)
            draw_spark(&stage, tray_impact(&scene->tray, i));
    for (int i = 0; i < count; i++)
        below[i] = still && token_stands_for(&dice[i]) ? token_draw(&stage, &dice[i])
                                                       : die_draw(&stage, &dice[i], !spare);
    for (int i = 0; still && i < count; i++)
        draw_caption(&stage, &dice[i], below[i], &looks[order[i]]);
}
