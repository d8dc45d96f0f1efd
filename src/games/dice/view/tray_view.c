#include "tray_view.h"

#include "cheer.h"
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

/* A large felt is stitched in diamonds, and lies in the shadow of its far and left walls. */
static void draw_felt(Canvas *canvas, DiceArea area)
{
    Canvas felt = area_view(canvas, area);
    canvas_fill(&felt, 0, 0, felt.width, felt.height, STITCH | PAPER(FELT), ' ');
    if (area.y == 1)
        return;
    for (int y = 2 + (felt.height - 4) % 3 / 2, odd = 0; y < felt.height - 1; y += 3, odd = !odd)
        for (int x = 3 + (felt.width - 7) % 6 / 2 + 6 * odd; x < felt.width - 3; x += 12)
            canvas_put(&felt, x, y, STITCH, '.');
    canvas_wash(&felt, 0, 0, felt.width, 1, colour_shade(FELT, 1));
    canvas_wash(&felt, 0, 0, 1, felt.height, colour_shade(FELT, 1));
}

/* Mahogany, with a line of brass or two. */
static void draw_walls(Canvas *canvas, DiceArea felt)
{
    const Style wall = BRASS | PAPER(WOOD);
    canvas_fill(canvas, 0, 0, canvas->width, felt.y, wall, ' ');
    canvas_fill(canvas, 0, felt.y + felt.height, canvas->width, felt.y, wall, ' ');
    canvas_fill(canvas, 0, 0, felt.x, canvas->height, wall, ' ');
    canvas_fill(canvas, felt.x + felt.width, 0, felt.x, canvas->height, wall, ' ');
    border_draw(canvas, (DiceArea){0, 0, canvas->width, canvas->height}, wall, '=', '|');
    if (felt.y > 1)
        border_draw(canvas, (DiceArea){felt.x - 1, felt.y - 1, felt.width + 2, felt.height + 2},
                    wall, '-', '|');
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

/* The dice that are on the felt. Returns how many. */
static int list_dice(ShownDie *dice, const Scene *scene, const Framing *framing,
                     const Colour *colours)
{
    int count = 0;
    for (int i = 0; i < scene->tray.count; i++)
        if (colours[i])
            dice[count++] =
                (ShownDie){.kind = scene->tray.kinds[i],
                           .marking = scene->markings[i],
                           .pose = framing->poses[i],
                           .scale = framing->scale,
                           .colour = colours[i],
                           .result = scene_rolling(scene) ? 0 : tray_face(&scene->tray, i),
                           .crisp = framing->squared[i]};
    return count;
}

static void draw_tokens(Canvas *tray, const Framing *framing, const ShownDie *dice, int count)
{
    for (int i = 0; i < count; i++)
        token_draw_shadow(tray, sketch_point(&framing->camera, dice[i].pose.place), framing->token,
                          dice[i].kind, FELT);
    draw_walls(tray, framing->felt);
    for (int i = 0; i < count; i++)
        token_draw(tray, sketch_point(&framing->camera, dice[i].pose.place), framing->token,
                   &dice[i]);
}

void tray_draw(Canvas *canvas, DiceArea area, const Scene *scene, const Colour *colours, bool slow)
{
    Scene shown = *scene;
    shown.settling *= !slow;
    bool rolling = scene_rolling(scene), spare = slow && rolling;
    Framing framing = framing_of(&shown, area.width, area.height);
    ShownDie dice[TRAY_MAX_DICE];
    int count = list_dice(dice, scene, &framing, colours);
    Canvas tray = area_view(canvas, area);
    draw_felt(&tray, framing.felt);
    if (!slow)
        cheer_draw_confetti(&tray, scene->cheering);
    if (framing.token) {
        draw_tokens(&tray, &framing, dice, count);
        return;
    }
    Canvas with_air = canvas_view(canvas, area.x, 0, area.width, area.y + area.height);
    framing.camera.row += area.y;
    Stage stage;
    stage_begin(&stage, &with_air, &framing.camera);
    stage.sun = vec_unit(vec3(-0.3, 1, -0.15));
    for (int i = 0; i < count && !spare; i++)
        die_draw_shadow(&stage, &dice[i]);
    draw_walls(&tray, framing.felt);
    for (int i = 0; rolling && !spare && tray_impact(&scene->tray, i); i++)
        if (tray_impact(&scene->tray, i)->age < SPARK_TICKS)
            draw_spark(&stage, tray_impact(&scene->tray, i));
    for (int i = 0; i < count; i++)
        die_draw_solid(&stage, &dice[i]);
    for (int i = 0; i < count && !spare; i++)
        die_draw_marks(&stage, &dice[i]);
}
