#include "portrait.h"

#include "barrel.h"
#include "sprites.h"
#include "ttyarcade/solids.h"

#define RECOIL 1.2
#define FACING 0.55 /* how far a barrel points south before it hides the rotator */
#define KEEL (-1.4) /* where the rotator meets the base */
#define PLATE 0.95  /* the base's thickness */

/* A box that may taper, from the bottom up: its half width, and its front and back. */
typedef struct {
    double y, half, front, back;
} Deck;

static double stepped(double angle, double step)
{
    return step * round(angle / step);
}

Gun portrait_stepped(const Gun *gun, double step)
{
    Lean lean = lean_of(gun->base);
    return (Gun){
        lean_rotation((Lean){stepped(lean.east, 5 * DEGREE), stepped(lean.north, 5 * DEGREE)}),
        {stepped(gun->aim.yaw, step), stepped(gun->aim.pitch, step)}};
}

/* The styles are of its front, right, back, left, top and bottom. */
static void draw_block(Canvas *canvas, const Camera *camera, const Deck *decks, Quat turn,
                       const Style *styles)
{
    static const Mesh box = {.vertex_count = 8,
                             .face_count = 6,
                             .faces = {{4, {0, 4, 5, 1}, 0},
                                       {4, {1, 5, 6, 2}, 0},
                                       {4, {2, 6, 7, 3}, 0},
                                       {4, {3, 7, 4, 0}, 0},
                                       {4, {4, 7, 6, 5}, 0},
                                       {4, {0, 1, 2, 3}, 0}}};
    CellCorner corners[8];
    for (int i = 0; i < 8; i++) {
        const Deck *deck = &decks[i / 4];
        Vec3 corner = vec3((i + 1) & 2 ? deck->half : -deck->half, deck->y,
                           i & 2 ? deck->back : -deck->front);
        Point at = sketch_point(camera, quat_rotate(turn, corner));
        corners[i] = (CellCorner){nearest_int(at.x + 0.5), nearest_int(at.y + 0.5)};
    }
    mesh_rule(canvas, &box, corners, styles);
}

/* The middle of the drawing's bottom row goes on the point. */
static void mark(Canvas *canvas, const Camera *camera, Vec3 point, Style style, const char *rows)
{
    Point at = sketch_point(camera, point);
    Sprite sprite = sprite_of(rows);
    sprite_draw_solid(canvas, &sprite, nearest_int(at.x), nearest_int(at.y), style, false);
}

static void draw_base(Canvas *canvas, const Camera *camera, Quat base, int size)
{
    enum { EDGE = RGB(2, 1, 0) | PAPER(RGB(4, 3, 0)), TOP = GREY(3) | PAPER(GREY(9)) };
    static const Deck decks[] = {{KEEL - PLATE, 3.3, 2.4, 2.4}, {KEEL, 3.3, 2.4, 2.4}};
    for (int side = -1; side <= 1; side += 2) {
        Vec3 head = quat_rotate(base, vec3(side * 2.2, KEEL - PLATE / 2, 2));
        Point top = sketch_point(camera, head);
        int x = nearest_int(top.x) - size, y = nearest_int(top.y);
        int rows = nearest_int(sketch_point(camera, vec3(0, PORTRAIT_FLOOR, 2)).y) - y;
        canvas_fill(canvas, x, y, 2 * size + 1, rows, GREY(21) | PAPER(GREY(5)), '|');
        canvas_fill(canvas, x + 1, y, 2 * size - 1, rows, GREY(9) | PAPER(GREY(21)), '=');
    }
    draw_block(canvas, camera, decks, base, (Style[]){EDGE, EDGE, EDGE, EDGE, TOP, TOP});
    for (int i = -2; i <= 2; i++) /* bolts */
        mark(canvas, camera, quat_rotate(base, vec3(1.25 * i, KEEL - PLATE / 2, 2.4)), EDGE, "o");
}

static void draw_rotator(Canvas *canvas, const Camera *camera, Quat turn, int size)
{
    enum {
        FRONT = RGB(3, 4, 5) | PAPER(RGB(0, 1, 2)) | BOLD,
        SIDE = RGB(4, 5, 5) | PAPER(RGB(0, 2, 4)) | BOLD,
        TOP = RGB(5, 5, 5) | PAPER(RGB(1, 3, 5)) | BOLD
    };
    static const Deck decks[] = {{KEEL, 2.2, 2.6, 3}, {1.4, 1.6, 1, 2.6}};
    draw_block(canvas, camera, decks, turn, (Style[]){FRONT, SIDE, FRONT, SIDE, TOP, FRONT});
    mark(canvas, camera, quat_rotate(turn, vec3(0, 1.6, 2)), RGB(5, 2, 2) | BOLD,
         size > 1 ? "  |==-\n  |=- \n  |\n  |" : " |>\n | ");
    if (quat_rotate(turn, vec3(0, 0, 1)).z > 0.5)
        mark(canvas, camera, quat_rotate(turn, vec3(0, -0.3, 2.8)), FRONT,
             size > 1 ? "[===]\n[===]" : "[=]");
    for (int side = -1; side <= 1; side += 2) /* the ends of the barrel's axle */
        if (quat_rotate(turn, vec3(side, 0, 0)).z > 0.5)
            mark(canvas, camera, quat_rotate(turn, vec3(side * 1.9, size > 1 ? -0.5 : 0, 0.5)),
                 RGB(5, 5, 5) | BOLD, size > 1 ? " .---.\n( (O) )\n `---'" : "(O)");
}

static void draw_barrel(Canvas *canvas, const Camera *camera, const Portrait *portrait, int size)
{
    Vec3 along = gun_direction(&portrait->gun);
    Point breech = sketch_point(camera, vec_scale(along, along.z < FACING ? 0 : 1.5));
    Vec3 tip = vec_scale(along, portrait->length - portrait->firing * RECOIL);
    Point beyond = sketch_point(camera, vec_scale(along, portrait->length));
    int x = nearest_int(beyond.x), y = nearest_int(beyond.y);
    barrel_draw(canvas, breech, sketch_point(camera, tip), 2 * size - 1 + portrait->bore);
    if (along.z > 0.85)
        mark(canvas, camera, tip, RGB(5, 4, 0) | PAPER(RGB(0, 0, 0)) | BOLD, "(O)");
    if (!portrait->firing)
        return;
    canvas_sprite(canvas, x - 3, y - 1, RGB(5, 5, 1) | BOLD, " \\ | /\n--   --\n / | \\");
    canvas_sprite(canvas, x - 1, y, RGB(5, 2, 0) | PAPER(RGB(5, 5, 3)) | BOLD, ">*<");
}

void portrait_draw(Canvas *canvas, const Camera *camera, const Portrait *portrait)
{
    const Gun *gun = &portrait->gun;
    int size = camera->focal > 1.7 * vec_length(camera->eye) ? 2 : 1;
    bool behind = gun_direction(gun).z < FACING;
    draw_base(canvas, camera, gun->base, size);
    if (behind)
        draw_barrel(canvas, camera, portrait, size);
    Gun coarse = portrait_stepped(gun, 45 * DEGREE / size);
    draw_rotator(canvas, camera, gun_rotator(&coarse), size);
    if (!behind)
        draw_barrel(canvas, camera, portrait, size);
}
