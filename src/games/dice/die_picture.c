/* A die is a block of reverse video, so it is solid on any terminal and either background. Faces
 * turned from the light are hatched, and lines mark the edges. In motion it is all one colour,
 * which is cheap to send and easy to follow; at rest the face to read stands out. */
#include "die_picture.h"

#include <stdio.h>
#include <string.h>

/* The cosine of the angle to the light, above which a face is lit, or half lit. */
#define LIT 0.66
#define HALF_LIT 0.2
/* The cosine of the angle to the eye, below which a face is a sliver, or too oblique to mark. */
#define SLIVER 0.1
#define OBLIQUE 0.35
#define LEVEL 0.99 /* and to the vertical, above which it is the top */
/* The cells that a face needs for a number, for pips, and for pips that are holes in the reverse
 * video, which would eat a smaller face. Holes cost two changes of style, so wait for rest. */
#define NUMBER_AREA 7
#define PIP_AREA 14
#define HOLE_AREA 54
/* From the middle of a face to its outer pips, as a share of an edge. */
#define PIP_OFFSET 0.25
/* How many rows outside a die its silhouette runs. */
#define HALO 0.35

/* Towards the light, which is above, to the left and a little in front. */
static const Vec3 LIGHT = {-0.34, 0.92, 0.2};

typedef struct {
    Polygon outline;
    double facing; /* negative on the far side */
    Style style;
    char hatch;
    bool top;
} SeenFace;

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const DieFigure *figure;
    const Solid *solid;
    Point corners[SOLID_MAX_VERTICES];
    SeenFace facets[SOLID_MAX_FACES];
} Drawing;

static Polygon outline_of(const SolidFace *face, const Point *corners)
{
    Polygon outline = {.count = face->corner_count};
    for (int i = 0; i < face->corner_count; i++)
        outline.corners[i] = corners[face->corners[i]];
    return outline;
}

static Point spot_of(const Drawing *drawing, Vec3 point)
{
    return sketch_point(drawing->camera, pose_point(drawing->figure->pose, point));
}

static SeenFace facet_of(const Drawing *drawing, const SolidFace *face)
{
    const DieFigure *figure = drawing->figure;
    Vec3 normal = quat_rotate(figure->pose.turn, face->normal);
    Vec3 to_eye = vec_sub(drawing->camera->eye, pose_point(figure->pose, face->centre));
    double light = vec_dot(normal, LIGHT);
    const char *hatches = figure->read ? "  :" : " .:";
    SeenFace facet = {.outline = outline_of(face, drawing->corners),
                      .facing = vec_dot(normal, vec_unit(to_eye)),
                      .hatch = hatches[(light <= LIT) + (light <= HALF_LIT)],
                      .top = figure->read && normal.y > LEVEL};
    bool shines = figure->kind == SOLID_D4 ? figure->read && light > LIT : facet.top;
    facet.style = shines ? REVERSE : REVERSE | figure->colour;
    return facet;
}

static Point outside(const Drawing *drawing, int vertex)
{
    Point middle = sketch_point(drawing->camera, drawing->figure->pose.place);
    Point corner = drawing->corners[vertex];
    Vec3 away = vec_unit(vec3((corner.x - middle.x) / 2, corner.y - middle.y, 0));
    return (Point){corner.x + 2 * away.x * HALO, corner.y + away.y * HALO};
}

/* Drawn first, and so left only where it smooths the blocks or parts them from a die behind. In
 * motion the eye misses the smoothing, which would cost a sixth of the bytes. */
static void draw_silhouette(const Drawing *drawing)
{
    Ink ink = drawing->figure->read ? PLAIN : INK_PARTING;
    for (int i = 0; i < drawing->solid->edge_count; i++) {
        const SolidEdge *edge = &drawing->solid->edges[i];
        if ((drawing->facets[edge->left].facing > 0) != (drawing->facets[edge->right].facing > 0))
            sketch_line(drawing->canvas, outside(drawing, edge->from), outside(drawing, edge->to),
                        ink);
    }
}

static void draw_creases(const Drawing *drawing)
{
    for (int i = 0; i < drawing->solid->edge_count; i++) {
        const SolidEdge *edge = &drawing->solid->edges[i];
        if (fmin(drawing->facets[edge->left].facing, drawing->facets[edge->right].facing) > SLIVER)
            sketch_line(drawing->canvas, drawing->corners[edge->from], drawing->corners[edge->to],
                        INK_INLAID);
    }
}

static void print_at(const Drawing *drawing, Vec3 point, Style style, const char *text)
{
    Point spot = spot_of(drawing, point);
    double left = spot.x - (double)(strlen(text) - 1) / 2;
    canvas_text(drawing->canvas, nearest_int(left), nearest_int(spot.y), style, text);
}

static void draw_pips(const Drawing *drawing, const SolidFace *face, const SeenFace *facet)
{
    /* An octal digit for each row of three. */
    static const int patterns[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
    const Vec3 *vertices = drawing->solid->vertices;
    Vec3 across = vec_sub(vertices[face->corners[1]], vertices[face->corners[0]]);
    Vec3 down = vec_sub(vertices[face->corners[3]], vertices[face->corners[0]]);
    bool holes = drawing->figure->read && sketch_area(&facet->outline) > HOLE_AREA;
    Style style = holes ? PLAIN : facet->style;
    const char *pip = holes ? "()" : "@";
    for (int i = 0; i < 9; i++) {
        int row = i / 3 - 1, column = i % 3 - 1;
        Vec3 place = vec_along(face->centre, across, column * PIP_OFFSET);
        if (patterns[face->number] >> i & 1)
            print_at(drawing, vec_along(place, down, row * PIP_OFFSET), style, pip);
    }
}

/* A d4 has no top face, so each face has a number in each corner. */
static void draw_corner_numbers(const Drawing *drawing, const SolidFace *face,
                                const SeenFace *facet)
{
    int shown = drawing->figure->read ? solid_read(drawing->solid, drawing->figure->pose) : 0;
    for (int i = 0; i < face->corner_count; i++) {
        int corner = face->corners[i];
        Vec3 outward = vec_sub(drawing->solid->vertices[corner], face->centre);
        print_at(drawing, vec_along(face->centre, outward, 0.45),
                 corner + 1 == shown ? BOLD : facet->style, (char[]){(char)('1' + corner), 0});
    }
}

static void draw_number(const Drawing *drawing, const SolidFace *face, const SeenFace *facet)
{
    Marking marking = drawing->figure->marking;
    int value = marking_value(marking, face->number);
    char text[16];
    if (marking == MARKING_FUDGE)
        text_copy(text, sizeof text, value > 0 ? "+" : value < 0 ? "-" : "");
    else
        snprintf(text, sizeof text, "%0*d", marking == MARKING_TENS ? 2 : 1, value);
    print_at(drawing, face->centre, facet->top ? REVERSE | BOLD : facet->style, text);
}

static void draw_marks(const Drawing *drawing, const SolidFace *face, const SeenFace *facet)
{
    const DieFigure *figure = drawing->figure;
    bool pips = figure->kind == SOLID_D6 && figure->marking == MARKING_USUAL;
    bool room = sketch_area(&facet->outline) > (pips ? PIP_AREA : NUMBER_AREA);
    if (!facet->top && (!room || facet->facing < OBLIQUE))
        return;
    if (pips)
        draw_pips(drawing, face, facet);
    else if (figure->kind == SOLID_D4)
        draw_corner_numbers(drawing, face, facet);
    else
        draw_number(drawing, face, facet);
}

void dice_draw_figure(Canvas *canvas, const Camera *camera, const DieFigure *figure)
{
    const Solid *solid = solid_of(figure->kind);
    Drawing drawing = {.canvas = canvas, .camera = camera, .figure = figure, .solid = solid};
    for (int i = 0; i < solid->vertex_count; i++)
        drawing.corners[i] = spot_of(&drawing, solid->vertices[i]);
    for (int i = 0; i < solid->face_count; i++)
        drawing.facets[i] = facet_of(&drawing, &solid->faces[i]);
    draw_silhouette(&drawing);
    for (const SeenFace *facet = drawing.facets; facet < drawing.facets + solid->face_count;
         facet++)
        if (facet->facing > 0)
            sketch_fill(canvas, &facet->outline, facet->style, facet->hatch);
    draw_creases(&drawing);
    for (int i = 0; i < solid->face_count; i++)
        draw_marks(&drawing, &solid->faces[i], &drawing.facets[i]);
}

void dice_draw_shadow(Canvas *canvas, const Camera *camera, const Tray *tray,
                      const DieFigure *figure)
{
    const Solid *solid = solid_of(figure->kind);
    Point corners[SOLID_MAX_VERTICES];
    for (int i = 0; i < solid->vertex_count; i++) {
        Vec3 corner = pose_point(figure->pose, solid->vertices[i]);
        Vec3 cast = vec_along(corner, LIGHT, -corner.y / LIGHT.y);
        cast.x = clamp(cast.x, -tray->half_width, tray->half_width);
        cast.z = clamp(cast.z, -tray->half_depth, tray->half_depth);
        corners[i] = sketch_point(camera, cast);
    }
    for (int i = 0; i < solid->face_count; i++) {
        if (vec_dot(quat_rotate(figure->pose.turn, solid->faces[i].normal), LIGHT) > 0) {
            Polygon outline = outline_of(&solid->faces[i], corners);
            sketch_fill(canvas, &outline, BLUE, '%');
        }
    }
}
