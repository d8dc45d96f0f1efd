/* Any three lines from a point are the edges of some view of a cube. So each of the three is bent
 * to the nearest slope that ASCII draws cleanly, and the die is a tidy drawing however it turns. */
#include "cube.h"

#include <stdlib.h>
#include <string.h>

#define PIP_OFFSET 0.27 /* from the middle of a face to its outer pips, as a share of an edge */
#define SOLID_PIPS 8.0  /* rows to an edge; on a smaller die, solid pips would run together */

enum { AXES = 3, PIP_PLACES = 9, SPECKS_WIDTH = 5 };

/* A picture of a pip, for edges of at least so many rows. */
typedef struct {
    double edge;
    int width, height;
    const char *rows;
} PipArt;

static const PipArt bold_pips[] = {{21, 8, 4, " @@@@@@\n@@@@@@@@\n@@@@@@@@\n @@@@@@"},
                                   {13, 4, 2, "@@@@\n@@@@"},
                                   {SOLID_PIPS, 2, 1, "@@"},
                                   {CUBE_LARGE, 2, 1, "@@"},
                                   {0, 1, 1, "@"}};
static const PipArt small_pips[] = {{13, 2, 1, "()"}, {0, 1, 1, "o"}};

/* Steps that repeat cleanly, each list ended by none. A small cube with two gentle slopes would be
 * all dots, so after its first it has only strokes. */
static const CellCorner large_steps[] = {{2, 0}, {4, 1}, {2, 1}, {1, 1}, {0, 1}, {0, 0}};
static const CellCorner small_steps[] = {{2, 0}, {3, 1}, {1, 1}, {0, 1}, {0, 0}};
static const CellCorner strokes[] = {{2, 0}, {1, 1}, {0, 1}, {0, 0}};

/* `across` and `down` are in rows, of which a column is half. */
static CellCorner clean_edge(double across, double down, const CellCorner *steps)
{
    CellCorner best = {0, 0};
    double longest = 0;
    for (const CellCorner *step = steps; step->x || step->y; step++) {
        double length = vec_length(vec3(step->x / 2.0, step->y, 0));
        double along = (fabs(across) * step->x / 2 + fabs(down) * step->y) / length;
        int times = along < 1.2 ? 0 : nearest_int(along / length); /* a sliver is all lines */
        if (along > longest) {
            longest = along;
            best = (CellCorner){times * step->x, times * step->y};
        }
    }
    return (CellCorner){across < 0 ? -best.x : best.x, down < 0 ? -best.y : best.y};
}

void cube_corners(const Camera *camera, Pose pose, double edge, CellCorner *corners)
{
    const Solid *cube = solid_of(SOLID_D6);
    const Vec3 axes[AXES] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    CellCorner edges[AXES];
    Point origin = sketch_point(camera, pose.place);
    const CellCorner *steps = edge < CUBE_LARGE ? small_steps : large_steps;
    for (int k = 0; k < AXES; k++) {
        Vec3 axis = vec_scale(quat_rotate(pose.turn, axes[k]), edge);
        edges[k] = clean_edge(vec_dot(axis, camera->right), -vec_dot(axis, camera->up), steps);
        if (steps == small_steps && edges[k].y && abs(edges[k].x) > abs(edges[k].y))
            steps = strokes;
        origin = (Point){origin.x - edges[k].x / 2.0, origin.y - edges[k].y / 2.0};
    }
    for (int i = 0; i < cube->vertex_count; i++) {
        corners[i] = (CellCorner){nearest_int(origin.x + 0.25), nearest_int(origin.y + 0.25)};
        for (int k = 0; k < AXES; k++)
            if (vec_dot(cube->vertices[i], axes[k]) > 0)
                corners[i] = (CellCorner){corners[i].x + edges[k].x, corners[i].y + edges[k].y};
    }
}

/* At a place of three by three, in reading order. */
static bool has_pip(int number, int place)
{
    static const int patterns[] = {0, 0020, 0104, 0124, 0505, 0525, 0555}; /* a digit a row */
    return patterns[number] >> place & 1;
}

/* Pips are whole steps from the middle one, so that the pattern keeps its symmetry. */
static void place_pips(const SolidFace *face, const CellCorner *corners, const PipArt *art,
                       CellCorner *pips)
{
    CellCorner first = corners[face->corners[0]], sides[2], steps[2];
    for (int i = 0; i < 2; i++) {
        CellCorner end = corners[face->corners[1 + 2 * i]];
        sides[i] = (CellCorner){end.x - first.x, end.y - first.y};
        steps[i] =
            (CellCorner){(int)round(sides[i].x * PIP_OFFSET), (int)round(sides[i].y * PIP_OFFSET)};
    }
    int tall = abs(sides[1].y) > abs(sides[0].y);
    double x = first.x + (sides[0].x + sides[1].x - art->width) / 2.0;
    double y = first.y + (sides[0].y + sides[1].y - art->height) / 2.0;
    if (sides[tall].y) /* up to a whole row, along the face's own slant */
        x += (floor(y) - y) * sides[tall].x / sides[tall].y;
    for (int place = 0; place < PIP_PLACES; place++) {
        int down = place / 3 - 1, across = place % 3 - 1;
        pips[place] = (CellCorner){nearest_int(x) + down * steps[tall].x + across * steps[!tall].x,
                                   (int)floor(y) + down * steps[tall].y + across * steps[!tall].y};
    }
}

/* Whether a pip is on the die, and on no line but a level one. */
static bool is_clear(const Canvas *canvas, CellCorner pip, const PipArt *art, const Gem *gem)
{
    for (int i = 0; i < art->width * art->height; i++) {
        Cell cell = canvas_at(canvas, pip.x + i % art->width, pip.y + i / art->width);
        if (!strchr(" _", cell.glyph) ||
            !memchr(gem->papers, style_paper(cell.style), sizeof gem->papers))
            return false;
    }
    return true;
}

void cube_draw_pips(Canvas *canvas, const SolidFace *face, const CellCorner *corners, double edge,
                    const Gem *gem, PipWeight weight)
{
    const PipArt *art = weight == PIPS_FAINT ? small_pips : bold_pips;
    Colour ink = weight == PIPS_FAINT ? gem->line : gem->mark;
    while (edge < art->edge)
        art++;
    Style style = art->edge >= SOLID_PIPS ? colour_shade(ink, -1) | PAPER(ink) : ink;
    style |= weight == PIPS_FAINT ? 0 : BOLD;
    CellCorner pips[PIP_PLACES];
    place_pips(face, corners, art, pips);
    for (int place = 0; place < PIP_PLACES; place++)
        if (has_pip(face->number, place) &&
            (weight == PIPS_RESULT || is_clear(canvas, pips[place], art, gem)))
            canvas_sprite(canvas, pips[place].x, pips[place].y, style, art->rows);
}

void cube_draw_specks(Canvas *canvas, const SolidFace *face, const CellCorner *corners,
                      const Gem *gem)
{
    static const char *const specks[] = {"", "  .", "'   .", "' - .", ":   :", ": - :", ": : :"};
    const PipArt *cell = &small_pips[COUNT(small_pips) - 1];
    CellCorner pips[PIP_PLACES];
    place_pips(face, corners, cell, pips);
    CellCorner left = pips[PIP_PLACES / 2], right = left;
    while (is_clear(canvas, left, cell, gem))
        left.x--;
    while (is_clear(canvas, right, cell, gem))
        right.x++;
    int spare = right.x - left.x - 1 - SPECKS_WIDTH;
    if (spare >= 0)
        canvas_sprite(canvas, left.x + 1 + spare / 2, left.y, gem->line | BOLD,
                      specks[face->number]);
}

void cube_draw_flat(Canvas *canvas, int x, int y, bool large, const Gem *gem, int number)
{
    int width = large ? LARGE_FLAT_WIDTH : FLAT_WIDTH;
    int rows = (large ? LARGE_FLAT_HEIGHT : FLAT_HEIGHT) - 1;
    Style style = gem->line | BOLD, paper = PAPER(gem->papers[0]);
    canvas_fill(canvas, x, y, width, 1, gem->hue | BOLD, '_');
    canvas_fill(canvas, x, y + 1, width, rows, style | paper, '|');
    canvas_fill(canvas, x + 1, y + 1, width - 2, rows - 1, style, ' ');
    canvas_fill(canvas, x + 1, y + rows, width - 2, 1, style, '_');
    for (int place = 0; place < PIP_PLACES; place++)
        if (has_pip(number, place))
            canvas_sprite(canvas, x + 1 + large + place % 3 * (2 + large),
                          y + 1 + large + place / 3, gem->mark | BOLD, large ? "(@)" : "@");
}
