#include "tube.h"

#include "ttyarcade/maths.h"

#define RUN_MAX 6 /* columns to a row; anything flatter is drawn level */

/* A tube is drawn as if it pointed east and up, and this turns it to where it does point. */
typedef struct {
    Canvas *canvas;
    int x, y;         /* of the breech */
    int east, upward; /* 1 or -1 */
    int least;        /* across, so that a shallow tube does not stick out behind */
} Frame;

static void put(const Frame *frame, int across, int up, Style style, char glyph)
{
    if (across < frame->least)
        return;
    if (frame->east != frame->upward && glyph == '/')
        glyph = '\\';
    canvas_put(frame->canvas, frame->x + frame->east * across, frame->y - frame->upward * up, style,
               glyph);
}

static Style inside(const Tube *tube)
{
    return tube->ink | PAPER(tube->steel);
}

static void draw_level(const Frame *frame, const Tube *tube, int length)
{
    int rows = (tube->bore + 1) / 2, top = (rows - 1) / 2;
    for (int across = 0; across <= length; across++) {
        put(frame, across, top + 1, tube->walls, '_');
        for (int row = 0; row < rows; row++) {
            char side = *tube->ribs ? tube->ribs[2] : " _"[row == rows - 1];
            put(frame, across, top - row, inside(tube),
                across < length ? side : "[]"[frame->east > 0]);
        }
    }
}

/* The glyph of a wall in one of the columns that it takes to rise a row. */
static char wall_glyph(const Frame *frame, int run, int column)
{
    static const char *const walls[RUN_MAX + 1] = {"|",    "/",     ".'",    ".-'",
                                                   "_.-'", "_.--'", "__.--'"};
    return walls[run][frame->upward > 0 || !run ? column : run - 1 - column];
}

/* The slope is in columns to a row. Where it is shallow, the steel goes half way under each wall.
 */
static void draw_slanted(const Frame *frame, const Tube *tube, double slope, int rows)
{
    int run = slope < 1 ? slope > 0.3 : (int)slope, wall = max_int(run, 1);
    int gap = run < 2 ? tube->bore : tube->bore * run / 2 - run / 2;
    char rib = *tube->ribs ? tube->ribs[min_int(run, 2)] : ' ';
    for (int row = 0; row <= rows; row++) {
        int left = nearest_int(row * slope) - wall - gap / 2;
        for (int i = 0; i < wall; i++) {
            put(frame, left + i, row, run > 1 && 2 * i >= wall ? inside(tube) : tube->walls,
                wall_glyph(frame, run, i));
            put(frame, left + wall + gap + i, row,
                run > 1 && 2 * i < wall ? inside(tube) : tube->walls, wall_glyph(frame, run, i));
        }
        for (int i = 0; i < gap; i++)
            put(frame, left + wall + i, row, inside(tube),
                row == rows && frame->upward < 0 ? '_' : rib);
    }
    int mouth = nearest_int(rows * slope) - gap / 2 + (run > 0);
    for (int i = 0; frame->upward > 0 && i < gap + wall - 1; i++)
        put(frame, mouth + i, rows + 1, tube->walls, '_');
}

Point tube_draw(Canvas *canvas, const Tube *tube, Point breech, Point mouth)
{
    double across = fabs(mouth.x - breech.x), up = fabs(mouth.y - breech.y);
    bool level = across >= (RUN_MAX + 0.5) * up || up < 0.5;
    Frame frame = {canvas,
                   nearest_int(breech.x),
                   nearest_int(breech.y),
                   mouth.x < breech.x ? -1 : 1,
                   level || mouth.y < breech.y ? 1 : -1,
                   across < 1.5 * up ? -tube->bore - 1 : 0};
    if (level) {
        draw_level(&frame, tube, nearest_int(across));
        return (Point){frame.x + frame.east * (nearest_int(across) + 2), frame.y};
    }
    double slope = across < 0.75 * up ? across / up : round(across / up);
    int rows = nearest_int(slope > 1 ? across / slope : up);
    draw_slanted(&frame, tube, slope, rows);
    return (Point){frame.x + frame.east * slope * (rows + 1), frame.y - frame.upward * (rows + 1)};
}
