#include "tray_view.h"

#include "die_view.h"
#include "framing.h"
#include "ttyarcade/sketch.h"

#define FELT RGB(0, 1, 0)
#define STITCH RGB(0, 2, 1)
#define WOOD RGB(1, 0, 0)
#define BRASS RGB(3, 2, 0)
#define SPARK (RGB(5, 5, 3) | BOLD)

#define SPARK_TICKS 8
/* How far the two rays of a tap fly, and the eight of the hardest landing. */
#define SPARK_REACH_MIN 1.2
#define SPARK_REACH_MAX 2.2
#define SPARK_EARLY_SHARE 0.75

/* Mahogany with a line of brass, round the felt. A large one is stitched in diamonds. */
static void draw_tray(Canvas *canvas, DiceArea felt)
{
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, BRASS | PAPER(WOOD), ' ');
    canvas_fill(canvas, felt.x, felt.y, felt.width, felt.height, STITCH | PAPER(FELT), ' ');
    border_draw(canvas, (DiceArea){0, 0, canvas->width, canvas->height}, BRASS, '=', '|');
    if (felt.y == 1)
        return;
    border_draw(canvas, (DiceArea){felt.x - 1, felt.y - 1, felt.width + 2, felt.height + 2}, BRASS,
                '-', '|');
    for (int y = 1 + (felt.height - 3) % 3 / 2, odd = 0; y < felt.height - 1; y += 3, odd = !odd)
        for (int x = 3 + (felt.width - 7) % 6 / 2 + 6 * odd; x < felt.width - 3; x += 12)
            canvas_put(canvas, felt.x + x, felt.y + y, STITCH, '.');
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
    int pairs = 1 + nearest_int(impact->strength * (COUNT(rays) / 2.0 - 1));
    for (int i = 0; i < 2 * pairs; i++)
        canvas_put(&stage->canvas, nearest_int(seen.column + rays[i].x * reach),
                   nearest_int(seen.row + rays[i].y * reach), SPARK, early ? '*' : glyphs[i]);
}

void tray_draw(Canvas *canvas, const Scene *scene, const Colour *colours, bool slow)
{
    const Tray *tray = &scene->tray;
    bool rolling = scene_rolling(scene), spare = slow && rolling;
    Framing framing = framing_of(scene, canvas->width, canvas->height);
    ShownDie dice[TRAY_MAX_DICE];
    int count = 0;
    for (int i = 0; i < tray->count; i++)
        if (colours[i])
            dice[count++] =
                (ShownDie){tray->kinds[i],    scene->markings[i], framing.poses[i],
                           framing.scale,     colours[i],         rolling ? 0 : tray_face(tray, i),
                           framing.squared[i]};
    Stage stage;
    draw_tray(canvas, framing.felt);
    stage_begin(&stage, canvas, &framing.camera);
    stage.sun = vec_unit(vec3(-0.3, 1, -0.15));
    for (int i = 0; i < count && !spare; i++)
        die_draw_shadow(&stage, &dice[i]);
    for (int i = 0; rolling && !spare && tray_impact(tray, i); i++)
        if (tray_impact(tray, i)->age < SPARK_TICKS)
            draw_spark(&stage, tray_impact(tray, i));
    for (int i = 0; i < count; i++)
        die_draw_solid(&stage, &dice[i]);
    for (int i = 0; i < count && !spare; i++)
        die_draw_marks(&stage, &dice[i]);
}
