/* Any three lines from a point are the edges of some view of a cube. So each of the three is bent
 * to the nearest slope that ASCII draws cleanly, and the die is a tidy drawing however it turns. */
#include "cube.h"

#include <stdlib.h>
#include <string.h>

#include "layout.h"
#include "lettering.h"

#define PIP_OFFSET 0.27   /* from the middle of a face to its outer pips, as a share of an edge */
#define SLANTED_PIPS 0.65 /* they need more room on a face that is not upright */

enum { AXES = 3 };

/* A picture of a pip, for edges of at least so many rows. */
typedef struct {
    double edge;
    int width, height;
    const char *rows;
} PipArt;

static const PipArt pip_arts[] = {{15, 8, 4, " .----.\n/@@@@@@\\\n\\@@@@@@/\n '----'"},
                                  {CUBE_LARGE, 4, 2, "/@@\\\n\\@@/"},
                                  {0, 2, 1, "()"}};

static const PipArt *pip_for(double edge)
{
    const PipArt *art = pip_arts;
    while (edge < art->edge)
        art++;
    return art;
}

/* Steps that repeat cleanly, ended by none. */
static const CellCorner clean_steps[] = {{2, 0}, {4, 1}, {2, 1}, {1, 1}, {0, 1}, {0, 0}};

/* `across` and `down` are in rows, of which a column is half. */
static CellCorner clean_edge(double across, double down)
{
    CellCorner best = {0, 0};
    double longest = 0;
    for (const CellCorner *step = clean_steps; step->x || step->y; step++) {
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

void cube_corners(const ShownDie *die, CellCorner *corners)
{
    const Solid *cube = solid_of(SOLID_D6);
    const Vec3 axes[AXES] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    CellCorner edges[AXES];
    Point origin = die->middle;
    for (int k = 0; k < AXES; k++) {
        Vec3 axis = vec_scale(die_seen(die, axes[k]), die->edge);
        edges[k] = clean_edge(axis.x, -axis.y);
        origin = (Point){origin.x - edges[k].x / 2.0, origin.y - edges[k].y / 2.0};
    }
    for (int i = 0; i < cube->vertex_count; i++) {
        corners[i] = (CellCorner){nearest_int(origin.x + 0.25), nearest_int(origin.y + 0.25)};
        for (int k = 0; k < AXES; k++)
            if (vec_dot(cube->vertices[i], axes[k]) > 0)
                corners[i] = (CellCorner){corners[i].x + edges[k].x, corners[i].y + edges[k].y};
    }
}

/* A six lies on its side, since cells are tall and its pips would otherwise touch. */
bool cube_has_pip(int number, int place)
{
    static const int patterns[] = {0, 0020, 0104, 0124, 0505, 0525, 0707}; /* a digit a row */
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

void cube_draw_pips(Canvas *canvas, const ShownDie *die, const SolidFace *face,
                    const CellCorner *corners)
{
    const PipArt *art = pip_for(SLANTED_PIPS * die->edge * die_seen(die, face->normal).z);
    CellCorner pips[PIP_PLACES];
    place_pips(face, corners, art, pips);
    for (int place = 0; place < PIP_PLACES; place++)
        if (cube_has_pip(face->number, place) && is_clear(canvas, pips[place], art, die->gem))
            canvas_sprite(canvas, pips[place].x, pips[place].y, gem_pip(die->gem), art->rows);
}

/* The face's right side and its near one, so many cells deep. */
static void draw_sides(Canvas *canvas, const ShownDie *die, int width, int height, int depth)
{
    Style near = die_style(die, 1), right = die_style(die, 2);
    for (int y = 1; y < height + depth; y++) {
        int end = width + min_int(y - 1, depth), below = y - height;
        canvas_fill(canvas, width, y, end - width, 1, right, ' ');
        canvas_put(canvas, end, y, right, y > depth ? '|' : '\\');
        if (below < 0)
            continue;
        canvas_fill(canvas, below + 1, y, width, 1, near, '\\');
        canvas_fill(canvas, below + 2, y, width - 2, 1, near, below + 1 < depth ? ' ' : '_');
    }
}

int cube_draw_upright(Canvas *canvas, const ShownDie *die)
{
    /* An even number of rows, as a pip has, so that one can be in the middle. */
    int height = ((int)die->edge + 1) / 2 * 2, width = 2 * height + 2;
    int depth = (height + 2) / 4, left = nearest_int(die->middle.x) - (width + depth + 1) / 2;
    int top = nearest_int(die->middle.y) - (height + depth) / 2;
    left = max_int(left, 0);
    top = max_int(top, 0);
    Canvas cube = canvas_view(canvas, left, top, width + depth + 1, height + depth);
    draw_sides(&cube, die, width, height, depth);
    canvas_box(&cube, 0, 0, width, height, die_style(die, 0));
    const PipArt *art = pip_for(die->edge);
    int across = nearest_int(width * PIP_OFFSET), down = nearest_int(height * PIP_OFFSET);
    for (int place = 0; die->marked && die_has_pips(die) && place < PIP_PLACES; place++)
        if (cube_has_pip(die->result, place))
            canvas_sprite(&cube, (width - art->width) / 2 + (place % 3 - 1) * across,
                          (height - art->height) / 2 + (place / 3 - 1) * down, gem_pip(die->gem),
                          art->rows);
    if (die->marked && !die_has_pips(die)) {
        Numeral numeral = die_numeral(die->marking, die->result);
        lettering_draw(&cube, (width - lettering_width(LETTERING_BLOCKS, numeral.text)) / 2,
                       (height - lettering_height(LETTERING_BLOCKS)) / 2, LETTERING_BLOCKS,
                       die->gem->mark, numeral.text);
    }
    return top + height + depth;
}

/* It is too narrow for three pips in a row, so a six stands on end. */
void cube_draw_flat(Canvas *canvas, int x, int y, const Gem *gem, int number)
{
    solid_sprite_draw(canvas, x, y, gem->papers[2] | PAPER(gem->papers[0]),
                      ".------.\n|      |\n|      |\n|      |\n'------'");
    for (int place = 0; place < PIP_PLACES; place++)
        if (cube_has_pip(number, place))
            canvas_text(canvas, x + 1 + place / 3 * 2, y + 1 + place % 3, gem_pip(gem), "()");
}
