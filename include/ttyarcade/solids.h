/* The renderer of solids: lit faces as papers, under a line drawing with its hidden lines removed.
 *
 *     Stage stage;
 *     stage_begin(&stage, canvas, &camera);      over scenery that is already there
 *     Figure gun = {.mesh = &mesh, .pose = pose, .colour = RGB(1, 3, 5)};
 *     stage_solid(&stage, &gun);
 *     stage_mark(&stage, muzzle, YELLOW, "*");
 *
 * Solids may come in any order, and may pass through each other. A thing of several
 * colours or moving parts is several figures. Under about two rows tall, a sprite reads better. */
#ifndef TTYARCADE_SOLIDS_H
#define TTYARCADE_SOLIDS_H

#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

/* Meshes. Building one takes some microseconds, so keep those that are drawn often. */

enum { MESH_VERTICES = 128, MESH_FACES = 128, FACET_CORNERS = 16 };

/* A flat, convex face. */
typedef struct {
    uint8_t count;
    uint8_t corners[FACET_CORNERS]; /* anticlockwise from outside */
    uint16_t soft; /* bit i: the side from corner i to the next is drawn only as an outline */
} Facet;

typedef struct {
    int vertex_count, face_count;
    bool hollowed; /* it is not convex, so it may hide parts of itself */
    Vec3 vertices[MESH_VERTICES];
    Facet faces[MESH_FACES];
} Mesh;

/* A point on the outline of a turned shape. */
typedef struct {
    double y, radius;
} LathePoint;

/* Turned about y, from the bottom point up; a radius of 0 closes an end. It looks round: only its
 * outline and the sharp bends of its profile are drawn. Up to 16 sides, and 128 sides times
 * points. */
Mesh mesh_lathe(int sides, const LathePoint *profile, int count);

/* A mesh, placed and painted. Fields left at zero give a plain solid. */
typedef struct {
    const Mesh *mesh;
    Pose pose;
    double scale;  /* 0 is 1 */
    Colour colour; /* of a face in full light; middling and bright colours shade best */
    Style ink;     /* of its lines; 0 picks one to suit */
} Figure;

/* Drawing. */

enum { STAGE_CELLS = 320 * 100, SOLID_SHADES = 3 };

/* Put it on the stack, with no initialiser: only as much of it is touched as the canvas needs. */
typedef struct {
    Canvas canvas;
    Camera camera;
    Vec3 sun; /* unit, towards the light; high on the camera's left unless you change it */

    /* The rest is the stage's own. */
    uint8_t figure;
    uint8_t owner[STAGE_CELLS];
    float nearness[STAGE_CELLS];
} Stage;

void stage_begin(Stage *stage, const Canvas *canvas, const Camera *camera);
/* A figure that is partly behind the camera is left out. */
void stage_solid(Stage *stage, const Figure *figure);

/* The top left corner of a cell. */
typedef struct {
    int x, y;
} CellCorner;

/* A convex mesh as a draughtsman would rule it, over whatever is there. It needs no stage: each
 * vertex is on the corner that is given for it, and each face has an ink and a paper. */
void mesh_rule(Canvas *canvas, const Mesh *mesh, const CellCorner *corners, const Style *styles);

/* Marks, which come after the solids, and show only where none is in front. */

bool stage_shows(const Stage *stage, Vec3 point);
/* One row of text, centred on the point. Spaces are transparent. */
void stage_mark(Stage *stage, Vec3 point, Style style, const char *text);

/* So many steps darker, or lighter if negative, keeping its hue as colour_lit cannot. */
Colour colour_shade(Colour colour, int steps);

#endif
