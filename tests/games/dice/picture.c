#include <string.h>

#include "games/dice/picture.h"
#include "games/dice/scene.h"
#include "support/test.h"

static Cell cells[FIELD_WIDTH * FIELD_HEIGHT];

static Canvas blank(void)
{
    return canvas_over(cells, FIELD_WIDTH, FIELD_HEIGHT);
}

static Canvas drawn(const Scene *scene)
{
    Canvas canvas = blank();
    scene_draw(scene, &canvas);
    return canvas;
}

static int count_cells(const Canvas *canvas, Style style, const char *glyphs)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].style == style && strchr(glyphs, canvas->cells[i].glyph);
    return count;
}

static Scene thrown(SolidKind kind, int count, Marking marking, uint64_t seed)
{
    Handful handful = {.count = count};
    for (int i = 0; i < count; i++) {
        handful.kinds[i] = kind;
        handful.markings[i] = marking;
    }
    Scene scene = {0};
    Rng rng = rng_seeded(seed);
    scene_throw(&scene, &handful, &rng);
    return scene;
}

/* The top face's number is the only bold thing in the picture. */
static const char *bold_text(const Canvas *canvas)
{
    static char text[8];
    size_t length = 0;
    for (int i = 0; i < canvas->width * canvas->height && length + 1 < sizeof text; i++)
        if (canvas->cells[i].style & BOLD)
            text[length++] = canvas->cells[i].glyph;
    text[length] = '\0';
    return text;
}

TEST(a_line_takes_its_glyphs_from_its_slope_and_height)
{
    Canvas canvas = blank();
    sketch_line(&canvas, (Point){0, 0}, (Point){0.2, 3}, PLAIN);
    sketch_line(&canvas, (Point){2, 0}, (Point){5, 3}, PLAIN);
    sketch_line(&canvas, (Point){10, 1.45}, (Point){18, 0.55}, PLAIN);
    ck_assert_int_eq(canvas_at(&canvas, 0, 2).glyph, '|');
    ck_assert_int_eq(canvas_at(&canvas, 4, 2).glyph, '\\');
    ck_assert_int_eq(canvas_at(&canvas, 10, 1).glyph, '_');
    ck_assert_int_eq(canvas_at(&canvas, 14, 1).glyph, '-');
    ck_assert_int_eq(canvas_at(&canvas, 18, 1).glyph, '"');
}

TEST(a_fill_takes_the_cells_whose_centres_are_inside)
{
    Canvas canvas = blank();
    Polygon square = {4, {{1.5, 0.5}, {7.5, 0.5}, {7.5, 3.5}, {1.5, 3.5}}};
    sketch_fill(&canvas, &square, PLAIN, '#');
    ck_assert_int_eq(count_cells(&canvas, PLAIN, "#"), 18);
    ck_assert(sketch_area(&square) == 18);

    Polygon vast = {3, {{-1e12, -1e12}, {1e12, -1e12}, {0, 1e12}}};
    sketch_fill(&canvas, &vast, PLAIN, '#');
    ck_assert_int_eq(count_cells(&canvas, PLAIN, "#"), FIELD_WIDTH * FIELD_HEIGHT);
}

TEST(a_cube_seen_from_above_has_as_many_pips_as_its_number)
{
    Camera camera = camera_look(vec3(0, 20, 0.1), vec3(0, 0, 0), 110, 40, 11);
    for (uint64_t seed = 0; seed < 30; seed++) {
        Scene scene = thrown(SOLID_D6, 1, MARKING_USUAL, seed);
        scene_skip(&scene);
        DieFigure figure = {
            .pose.turn = tray_pose(&scene.tray, 0).turn, .kind = SOLID_D6, .read = true};
        Canvas canvas = blank();
        dice_draw_figure(&canvas, &camera, &figure);
        EXPECT(count_cells(&canvas, PLAIN, "(") == tray_face(&scene.tray, 0));
    }
}

TEST_EACH(the_number_that_stands_out_is_the_result, SOLID_KINDS)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        bool cube = _i == SOLID_D6;
        Scene scene = thrown((SolidKind)_i, 1, cube ? MARKING_FUDGE : MARKING_USUAL, seed);
        scene_skip(&scene);
        Canvas canvas = drawn(&scene);
        int face = tray_face(&scene.tray, 0), shown = 0;
        const char *text = bold_text(&canvas);
        if (cube)
            EXPECT((*text == '+') - (*text == '-') == marking_value(MARKING_FUDGE, face));
        else if (_i == SOLID_D4) /* it is on each face that shows */
            EXPECT(*text && strspn(text, (char[]){(char)('0' + face), 0}) == strlen(text));
        else
            EXPECT(text_int(text, 1, 20, &shown) && shown == face);
    }
}

TEST_EACH(every_die_stays_in_the_pane_and_is_solid_without_colour, 3)
{
    static const int counts[] = {1, 5, 10}, least_cells[] = {30, 40, 60};
    Scene scene = thrown(SOLID_D6, counts[_i], MARKING_USUAL, 1);
    while (scene_rolling(&scene)) {
        scene_tick(&scene);
        Canvas canvas = drawn(&scene);
        int solid = 0;
        for (int i = 0; i < COUNT(cells); i++) {
            solid += (canvas.cells[i].style & REVERSE) != 0;
            EXPECT(i % FIELD_WIDTH < SCENE_WIDTH || canvas.cells[i].glyph == ' ');
        }
        EXPECT(solid >= least_cells[_i]);
        Camera unit = dice_camera(1, 0, 0);
        for (int die = 0; die < scene.tray.count; die++) {
            Point spot = sketch_point(&unit, tray_pose(&scene.tray, die).place);
            EXPECT(fabs(spot.x - scene.shot.x) < scene.shot.cell * SCENE_WIDTH / 2);
            EXPECT(fabs(spot.y - scene.shot.y) < scene.shot.cell * SCENE_HEIGHT / 2);
        }
    }
}

TEST(a_die_in_the_air_casts_a_shadow)
{
    Scene scene = thrown(SOLID_D6, 1, MARKING_USUAL, 1);
    for (int i = 0; i < 20; i++)
        scene_tick(&scene);
    Canvas canvas = drawn(&scene);
    ck_assert_int_gt(count_cells(&canvas, BLUE, "%"), 20);
}

TEST(impacts_show_but_none_before_the_first_or_after_the_last)
{
    Scene scene = thrown(SOLID_D6, 1, MARKING_USUAL, 2);
    int frames_with_sparks = 0;
    while (scene_rolling(&scene)) {
        scene_tick(&scene);
        Canvas canvas = drawn(&scene);
        bool sparks = count_cells(&canvas, RED, "*-|/\\") > 0;
        EXPECT(!sparks || (scene.impacts > 0 && scene_rolling(&scene)));
        frames_with_sparks += sparks;
    }
    ck_assert_int_ge(frames_with_sparks, 8);
}

TEST(the_camera_seldom_moves_while_dice_roll)
{
    int ticks = 0, moves = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Scene scene = thrown(SOLID_D6, 1 + (int)seed % 5, MARKING_USUAL, seed);
        for (; scene_rolling(&scene); ticks++) {
            double cell = scene.shot.cell;
            scene_tick(&scene);
            moves += scene.shot.cell > cell * 1.0001;
        }
    }
    ck_assert_int_lt(moves, ticks / 40);
}

TEST(a_moving_die_is_drawn_in_one_style)
{
    Scene scene = thrown(SOLID_D6, 1, MARKING_USUAL, 3);
    while (!scene_tick(&scene)) {
        Canvas canvas = drawn(&scene);
        for (int i = 0; i < COUNT(cells); i++)
            EXPECT(!(canvas.cells[i].style & REVERSE) ||
                   canvas.cells[i].style == (REVERSE | YELLOW));
    }
}

TEST(dice_at_rest_are_clear_of_the_banner)
{
    for (int count = 1; count <= TRAY_MAX_DICE; count++) {
        Scene scene = thrown(SOLID_D20, count, MARKING_USUAL, (uint64_t)count);
        scene_skip(&scene);
        Canvas canvas = drawn(&scene);
        for (int i = 0; i < BANNER_HEIGHT * FIELD_WIDTH; i++)
            EXPECT(!(canvas.cells[i].style & REVERSE));
    }
}
