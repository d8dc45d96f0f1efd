/* Each segment is linked to one or two of the cells beside it, and its glyph follows from which.
 * In small cells the line is one glyph thick. In larger ones it is a tube, with floor on both
 * sides:
 *
 *     ~===.          ~~======\
 *         |                 ||
 *     <@=='           <@ ====/
 */
#include "body.h"

#include "things.h"

#define SMELL_CELLS 4

enum {
    LINK_UP = 1 << DIR_UP,
    LINK_DOWN = 1 << DIR_DOWN,
    LINK_LEFT = 1 << DIR_LEFT,
    LINK_RIGHT = 1 << DIR_RIGHT
};
enum { LINKS_UPRIGHT = LINK_UP | LINK_DOWN, LINKS_LEVEL = LINK_LEFT | LINK_RIGHT };

typedef struct {
    int cell, links;
    Style style;
    char spine;
    char mark; /* in place of the line, or 0 */
} Segment;

SnakePose snake_pose(const Snake *snake, SnakeSkin skin)
{
    return (SnakePose){.skin = skin, .aim = snake_aim(snake)};
}

static void paint_thin(const BoardPainter *painter, const Segment *segment)
{
    int links = segment->links, glyph = links & LINK_DOWN ? '.' : '\'';
    if (segment->mark)
        glyph = (unsigned char)segment->mark;
    else if (!(links & LINKS_LEVEL))
        glyph = '|';
    else if (!(links & LINKS_UPRIGHT))
        glyph = (unsigned char)segment->spine;
    /* Among rivals the viewer's line is double upright too, to be told apart without colour. */
    bool doubled =
        glyph == '|' && segment->spine == own_skin.spine && painter->world->snake_count > 1;
    const char pair[] = {(char)glyph, (char)(links & LINK_RIGHT ? segment->spine
                                             : doubled          ? '|'
                                                                : ' ')};
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell), segment->style, pair);
}

/* The glyph at a place in a tube's core. A corner is mitred, so that its lines nest. */
static char core_glyph(const Segment *segment, CellBox core, int x, int y)
{
    int links = segment->links;
    if (segment->mark)
        return segment->mark;
    if (!(links & LINKS_LEVEL) || !(links & LINKS_UPRIGHT))
        return (char)(links & LINKS_LEVEL ? segment->spine : '|');
    /* Both count from the outside of the bend. */
    int across = links & LINK_RIGHT ? x : core.width - 1 - x;
    int down = links & LINK_DOWN ? y : core.height - 1 - y;
    if (across == 2 * down)
        return !(links & LINK_RIGHT) == !(links & LINK_DOWN) ? '/' : '\\';
    return (char)(across > 2 * down ? segment->spine : '|');
}

static void paint_tube(const BoardPainter *painter, const Segment *segment)
{
    Canvas *canvas = painter->canvas;
    CellBox box = layout_cell(&painter->layout, segment->cell);
    CellBox core = layout_core(&painter->layout, segment->cell);
    int left = segment->links & LINK_LEFT ? box.x : core.x;
    int right = segment->links & LINK_RIGHT ? box.x + box.width : core.x + core.width;
    int top = segment->links & LINK_UP ? box.y : core.y;
    int bottom = segment->links & LINK_DOWN ? box.y + box.height : core.y + core.height;
    canvas_fill(canvas, left, core.y, right - left, core.height, segment->style, segment->spine);
    canvas_fill(canvas, core.x, top, core.width, bottom - top, segment->style, '|');
    for (int y = 0; y < core.height; y++)
        for (int x = 0; x < core.width; x++)
            canvas_put(canvas, core.x + x, core.y + y, segment->style,
                       core_glyph(segment, core, x, y));
}

/* The tail's tip is marked, and so is the bulge where the viewer's last meal was swallowed. */
static char mark_of(const Snake *snake, const SnakePose *pose, int links, int index)
{
    if (index == pose->gone && !pose->blunt)
        return links & LINKS_LEVEL ? '~' : ':';
    bool bulges = snake->meal.points && snake->meal.age == snake->length - 1 - index;
    return pose->skin.own && bulges ? 'O' : '\0';
}

void paint_body(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    bool thin = painter->layout.cell_height == 1;
    bool folds = pose->skin.own || !pose->blunt;
    Colour band = colour_lit(pose->skin.body, 0.8);
    int cell = snake->tail, behind = 0;
    for (int i = 0; i < snake->length; i++, cell = segment_next(world, cell)) {
        int to_head = snake->length - 1 - i;
        Direction onward = segment_direction(world, cell);
        Segment segment = {
            cell, (i > pose->gone || pose->blunt ? behind : 0) | (to_head ? 1 << onward : 0),
            .spine = pose->skin.spine};
        behind = 1 << direction_reverse(onward);
        if (i < pose->gone ||
            (pose->lamp_reach && cell_distance(cell, pose->lamp) > pose->lamp_reach))
            continue;
        /* Bands stay with their cells, so that they need not be sent again. Thin runs touch, so
         * they are shaded by the way they go, which tells the folds of a coil apart. */
        bool shaded =
            thin ? folds && (onward == DIR_LEFT || onward == DIR_DOWN) : cell_is_odd(cell);
        Colour paper = shaded ? band : pose->skin.body;
        segment.style = SOOT | PAPER(to_head < pose->withered ? GREY(11) : paper);
        segment.mark = mark_of(snake, pose, segment.links, i);
        (thin ? paint_thin : paint_tube)(painter, &segment);
        if (to_head &&
            cell + cell_at(direction_dx(onward), direction_dy(onward)) != segment_next(world, cell))
            paint_passage(painter, board_beside(&world->board, cell, onward), pose->skin.body);
    }
}

/* It flicks out when there is food straight ahead. */
static void paint_tongue(const BoardPainter *painter, const Snake *snake, CellBox face)
{
    static const char forks[] = "Y^><";
    const SnakeWorld *world = painter->world;
    int dx = direction_dx(snake->heading), dy = direction_dy(snake->heading), cell = snake->head;
    bool smells = false;
    for (int i = 0; i < SMELL_CELLS && board_is_open(&world->board, cell); i++) {
        cell = board_beside(&world->board, cell, snake->heading);
        smells |= world->holds[cell] == HOLDS_FRUIT || world->holds[cell] == HOLDS_BONUS;
    }
    int x = dx < 0 ? face.x - 1 : face.x + (dx ? face.width : (face.width - 1) / 2);
    int y = dy < 0 ? face.y - 1 : face.y + (dy ? face.height : (face.height - 1) / 2);
    if (smells)
        paint_spark(painter, x, y, ALARM | BOLD, forks[snake->heading]);
}

void paint_head(const BoardPainter *painter, int who, const SnakePose *pose)
{
    static const char arrows[] = "^v<>";
    const Snake *snake = &painter->world->snakes[who];
    if (pose->gone >= snake->length)
        return;
    Canvas *canvas = painter->canvas;
    CellBox box = layout_cell(&painter->layout, snake->head);
    CellBox core = layout_core(&painter->layout, snake->head);
    bool eating = pose->skin.own && snake->meal.points && !snake->meal.age;
    Style style = (pose->withered ? ALARM
                   : eating       ? GOLD
                                  : pose->skin.face) |
                  PAPER(SOOT) | REVERSE;
    char arrow = arrows[pose->aim];
    int x = core.x + (core.width - 1) / 2, y = core.y + (core.height - 1) / 2;
    if (box.width == 1) {
        paint_spark(painter, x + direction_dx(pose->aim), y + direction_dy(pose->aim),
                    pose->skin.face, arrow);
        canvas_put(canvas, x, y, style, pose->skin.head);
        return;
    }
    if (box.height > 1) {
        CellBox face = paint_bead(canvas, core, style, "()");
        if (!pose->withered && !painter->slow)
            paint_tongue(painter, snake, face);
    }
    bool leftward = pose->aim == DIR_LEFT;
    canvas_put(canvas, x + leftward, y, style, pose->skin.head);
    canvas_put(canvas, x + !leftward, y, style, arrow);
}
