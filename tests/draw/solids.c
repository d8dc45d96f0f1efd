#include "ttyarcade/solids.h"

#include "support/test.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/sketch.h"

#define GROUND RGB(0, 2, 0)
#define WARM RGB(5, 2, 1)
#define COOL RGB(1, 3, 5)

enum { WIDTH = 60, HEIGHT = 24 };

static Cell cells[WIDTH * HEIGHT];
static Canvas canvas;
static Stage stage;

static void begin(Vec3 eye)
{
    canvas = canvas_over(cells, WIDTH, HEIGHT);
    canvas_wash(&canvas, 0, 0, WIDTH, HEIGHT, GROUND);
    Camera camera = camera_look(eye, vec3(0, 0, 0), vec_length(eye), 30, 12);
    stage_begin(&stage, &canvas, &camera);
}

static Mesh cube(double half)
{
    Mesh mesh = mesh_lathe(4, (LathePoint[]){{-half, half * sqrt(2)}, {half, half * sqrt(2)}}, 2);
    for (int i = 0; i < mesh.face_count; i++)
        mesh.faces[i].soft = 0;
    return mesh;
}

static Colour paper_at(int x, int y)
{
    return style_paper(canvas_at(&canvas, x, y).style);
}

static int count_paper(Colour paper)
{
    int count = 0;
    for (int i = 0; i < COUNT(cells); i++)
        count += style_paper(cells[i].style) == paper;
    return count;
}

static int count_glyphs(void)
{
    int count = 0;
    for (int i = 0; i < COUNT(cells); i++)
        count += cells[i].glyph != ' ';
    return count;
}

static void expect_row(int x, int y, const char *text)
{
    for (int i = 0; text[i]; i++)
        ck_assert_msg(canvas_at(&canvas, x + i, y).glyph == text[i], "row %d, column %d", y, x + i);
}

TEST(a_line_takes_its_glyphs_from_its_slope_and_height)
{
    begin(vec3(0, 0, 100));
    sketch_line(&canvas, (Point){0, 0}, (Point){0.2, 3}, PLAIN);
    sketch_line(&canvas, (Point){2, 0}, (Point){5, 3}, PLAIN);
    sketch_line(&canvas, (Point){10, 1.45}, (Point){18, 0.55}, PLAIN);
    expect_row(0, 1, "|  \\      _..----\"\"");
}

TEST(a_polygon_takes_the_cells_whose_centres_are_inside)
{
    begin(vec3(0, 0, 100));
    const Point square[] = {{1.5, 0.5}, {7.5, 0.5}, {7.5, 3.5}, {1.5, 3.5}};
    CellRange rows = sketch_rows(&canvas, square, COUNT(square));
    CellRange columns = sketch_columns(&canvas, square, COUNT(square), 2);
    ck_assert(rows.first == 1 && rows.last == 3 && columns.first == 2 && columns.last == 7);
    const Point vast[] = {{-1e12, -1e12}, {1e12, -1e12}, {0, 1e12}};
    columns = sketch_columns(&canvas, vast, COUNT(vast), 2);
    ck_assert(columns.first == 0 && columns.last == WIDTH - 1);
}

TEST(a_ruled_cube_is_a_clean_box_with_no_hidden_line)
{
    begin(vec3(0, 60, 80));
    Mesh mesh = cube(2);
    CellCorner corners[8];
    for (int i = 0; i < COUNT(corners); i++) {
        Vec3 at = mesh.vertices[i];
        corners[i] = (CellCorner){28 + 6 * (at.x > 0) - 2 * (at.z > 0),
                                  10 + 2 * (at.z > 0) + 2 * (at.y < 0)};
    }
    Style styles[6];
    for (int i = 0; i < COUNT(styles); i++)
        styles[i] = PAPER(i == mesh.face_count - 1 ? WARM : COOL);
    mesh_rule(&canvas, &mesh, corners, styles);
    static const char *const rows[] = {"   ______ ", "  /     /|", " /_____/ |", "|     | / ",
                                       "|_____|/  "};
    for (int i = 0; i < COUNT(rows); i++)
        expect_row(25, 9 + i, rows[i]);
    ck_assert(paper_at(30, 10) == WARM && paper_at(28, 12) == COOL);
}

TEST(faces_are_shaded_by_the_sun)
{
    Mesh mesh = cube(4);
    Figure figure = {.mesh = &mesh, .pose.turn = quat_about(vec3(0, 1, 0), PI / 4), .colour = WARM};
    begin(vec3(0, 60, 80));
    stage_solid(&stage, &figure);
    ck_assert_int_eq(paper_at(30, 8), WARM);
    ck_assert_int_eq(paper_at(25, 14), colour_shade(WARM, 1));
    ck_assert_int_eq(paper_at(35, 14), colour_shade(WARM, 2));
}

TEST_EACH(the_nearer_solid_hides_the_other_in_either_order, 2)
{
    begin(vec3(0, 0, 100));
    Mesh mesh = cube(4);
    const Figure figures[] = {{.mesh = &mesh, .pose.place.z = 10, .colour = WARM},
                              {.mesh = &mesh, .pose.place = {4, 0, -10}, .colour = COOL}};
    stage_solid(&stage, &figures[_i]);
    stage_solid(&stage, &figures[1 - _i]);
    expect_row(23, 12, "               ");
    ck_assert(paper_at(34, 12) == colour_shade(WARM, 1) &&
              paper_at(42, 12) == colour_shade(COOL, 1));
    ck_assert(stage_shows(&stage, vec3(0, 0, 14)) && !stage_shows(&stage, vec3(0, 0, 6)));
}

TEST(marks_show_only_in_front)
{
    begin(vec3(0, 0, 100));
    Mesh mesh = cube(4);
    stage_solid(&stage, &(Figure){.mesh = &mesh, .colour = WARM});
    stage_mark(&stage, vec3(0, 0, 4), PLAIN, "abc");
    stage_mark(&stage, vec3(2, 0, -4), PLAIN, "x");
    expect_row(19, 12, "   |      abc      |   ");
}

TEST(a_round_shape_has_an_outline_and_no_seams)
{
    begin(vec3(0, 0, 100));
    Mesh mesh = mesh_lathe(16, (LathePoint[]){{-5, 6}, {5, 6}}, 2);
    stage_solid(&stage, &(Figure){.mesh = &mesh, .colour = WARM});
    expect_row(18, 12, "|                       |");
}

static Mesh any_mesh(Rng *rng)
{
    static const LathePoint saucer[] = {{0, 0}, {1, 5}, {2, 2}, {3, 1.5}, {3.5, 0}};
    int sides = rng_int(rng, 3, FACET_CORNERS);
    return rng_chance(rng, 0.3) ? cube(3) : mesh_lathe(sides, saucer, COUNT(saucer));
}

/* A mesh whose faces all look outwards has a positive volume. */
TEST(the_lathe_winds_its_faces_outwards)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 100; i++) {
        Mesh mesh = any_mesh(&rng);
        double volume = 0;
        for (const Facet *face = mesh.faces; face < mesh.faces + mesh.face_count; face++)
            for (int j = 2; j < face->count; j++)
                volume += vec_dot(mesh.vertices[face->corners[0]],
                                  vec_cross(mesh.vertices[face->corners[j - 1]],
                                            mesh.vertices[face->corners[j]]));
        EXPECT(volume > 1);
    }
}

TEST(any_figure_anywhere_stays_within_its_canvas)
{
    Rng rng = rng_seeded(2);
    begin(vec3(0, 10, 20));
    Canvas window = canvas_view(&canvas, 10, 5, 30, 12);
    Camera camera = stage.camera;
    stage_begin(&stage, &window, &camera);
    bool drawn = false;
    for (int i = 0; i < 600; i++) {
        Mesh mesh = any_mesh(&rng);
        Figure figure = {.mesh = &mesh, .colour = (Colour)rng_int(&rng, 16, 255)};
        figure.pose.place = vec_scale(rng_direction(&rng), i % 40);
        figure.pose.turn = rng_orientation(&rng);
        figure.scale = rng_real(&rng, 0, 4);
        stage_solid(&stage, &figure);
        stage_mark(&stage, figure.pose.place, PLAIN, "mark");
        drawn = drawn || count_glyphs(); /* a later face may fill the window */
    }
    ck_assert(drawn);
    canvas_fill(&window, 0, 0, window.width, window.height, PAPER(GROUND), ' ');
    ck_assert(count_glyphs() == 0 && count_paper(GROUND) == COUNT(cells));
}
