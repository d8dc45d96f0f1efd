/* In small cells a snake's scales point the way that it goes, which tells the folds of a coil
 * apart. In larger ones it has diamonds down its back, and is lit from above and from the left.
 *
 *     ~=))))\              __.-/\/\/\/\/\.
 *           \/               '-\/\/\/\/(\/)
 *     >-<@((/                          (/\)
 */
#include "body.h"

#include "anatomy.h"
#include "fixtures.h"

#define SMELL_CELLS 2
#define WITHERED_INK GREY(17)
#define WITHERED_BODY GREY(7)
#define TONGUE (RGB(5, 1, 2) | BOLD)

typedef struct {
    int cell;
    Direction in, out; /* the ways that the snake went into it, and on from it */
    Colour ink, paper;
} Segment;

SnakePose snake_pose(const SnakeWorld *world, int who, SnakeSkin skin)
{
    const Snake *snake = &world->snakes[who];
    SnakePose pose = {.skin = skin, .aim = snake_aim(snake)};
    int cell = snake->head;
    for (int i = 0; i < SMELL_CELLS && snake->length && board_is_open(&world->board, cell); i++) {
        cell = board_beside(&world->board, cell, pose.aim);
        pose.tongue |= world->holds[cell] == HOLDS_FRUIT || world->holds[cell] == HOLDS_BONUS;
    }
    return pose;
}

static bool is_joined(const Segment *segment, Direction side)
{
    return segment->out == side || segment->in == direction_reverse(side);
}

/* The stroke across the outside of a bend. */
static char mitre_of(const Segment *segment)
{
    return is_joined(segment, DIR_RIGHT) == is_joined(segment, DIR_DOWN) ? '/' : '\\';
}

static void paint_thin(const BoardPainter *painter, const Segment *segment, const char *scales)
{
    Direction way = direction_dx(segment->in) ? segment->in : segment->out;
    char pair[] = {scales[2 * (size_t)way], scales[2 * (size_t)way + 1]};
    if (painter->layout.cell_width == 1)
        pair[0] = direction_dx(way) ? '=' : '|';
    if (segment->in != segment->out)
        pair[is_joined(segment, DIR_LEFT) && painter->layout.cell_width > 1] = mitre_of(segment);
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell),
              segment->ink | PAPER(segment->paper) | BOLD, pair);
}

static void paint_thick(const BoardPainter *painter, const Segment *segment, const SnakeSkin *skin)
{
    CellBox box = layout_cell(&painter->layout, segment->cell);
    CellBox board = painter->layout.board;
    Colour shade = colour_lit(segment->paper, 0.72);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            bool left = x == 0 && !is_joined(segment, DIR_LEFT);
            bool right = x == box.width - 1 && !is_joined(segment, DIR_RIGHT);
            bool top = y == 0 && !is_joined(segment, DIR_UP);
            bool bottom = y == box.height - 1 && !is_joined(segment, DIR_DOWN);
            Style style = segment->ink | PAPER(bottom || right ? shade : segment->paper) | BOLD;
            int across = box.x - board.x + x, down = box.y - board.y + y;
            int glyph = skin_is_own(skin) ? "/\\"[(across + down) % 2]
                                          : skin->scales[2 * (int)segment->out + across % 2];
            if ((left || right) && (top || bottom)) {
                glyph = top ? '.' : '\'';
                style = segment->ink | BOLD;
            } else if (left || right) {
                glyph = left ? '(' : ')';
            }
            canvas_put(painter->canvas, box.x + x, box.y + y, style, glyph);
        }
}

static void paint_segment(const BoardPainter *painter, const Segment *segment,
                          const SnakeSkin *skin)
{
    if (painter->layout.cell_height == 1)
        paint_thin(painter, segment, skin->scales);
    else
        paint_thick(painter, segment, skin);
}

static void paint_tail(const BoardPainter *painter, int cell, Direction way, Colour ink)
{
    paint_box(painter->canvas, layout_cell(&painter->layout, cell), PLAIN, "  ");
    paint_art(painter, cell, &snake_tails[way], ink | BOLD, ink | BOLD);
}

void paint_body(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    Segment segment = {.cell = snake->tail};
    for (int i = 0; i < snake->length - 1; i++, segment.cell = segment_next(world, segment.cell)) {
        int cell = segment.cell, to_head = snake->length - 1 - i;
        segment.in = segment.out;
        segment.out = segment_direction(world, cell);
        if (i < pose->gone ||
            (pose->lamp_reach && cell_distance(cell, pose->lamp) > pose->lamp_reach))
            continue;
        segment.ink = to_head < pose->withered ? WITHERED_INK : pose->skin.ink;
        bool bulges = skin_is_own(&pose->skin) && i > pose->gone && snake_bulges_at(snake, to_head);
        segment.paper = to_head < pose->withered ? WITHERED_BODY
                        : bulges                 ? pose->skin.flush
                                                 : pose->skin.body;
        if (i == pose->gone)
            paint_tail(painter, cell, segment.out, segment.ink);
        else
            paint_segment(painter, &segment, &pose->skin);
        if (bulges)
            paint_art(painter, cell, &snake_bulges[!direction_dx(segment.out)], segment.ink | BOLD,
                      segment.ink | BOLD);
        paint_passage(painter, board_beside(&world->board, cell, segment.out), pose->skin.body);
    }
}

/* Finishes a head that has just been drawn. It gets the eyes of its skin, which a crash shuts, and
 * a large one is rounded off where its outline slants. */
static void paint_features(const BoardPainter *painter, CellBox box, const SnakePose *pose)
{
    bool sideways = box.height == 1 && direction_dx(pose->aim);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell *cell = canvas_cell(painter->canvas, x, y);
            if (cell && (cell->glyph == '/' || cell->glyph == '\\'))
                cell->style = pose->skin.face | PAPER(NIGHT) | BOLD;
            if (!cell || (cell->glyph != '@' && cell->glyph != 'o'))
                continue;
            if (cell->glyph == '@' && pose->skin.eye)
                cell->glyph = (unsigned char)pose->skin.eye;
            else
                cell->glyph = pose->withered ? 'x' : sideways ? ':' : 'o';
            if (box.height > 1)
                cell->style = SOOT | PAPER(CHALK) | BOLD;
        }
}

/* A snake that is about to start is only a head, which nobody would know for a snake. */
static void paint_unborn_body(const BoardPainter *painter, int cell, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    for (int i = 0; i < 2; i++) {
        cell = board_beside(&world->board, cell, direction_reverse(pose->aim));
        if (!board_is_open(&world->board, cell) || world->holds[cell])
            return;
        if (i)
            paint_tail(painter, cell, pose->aim, pose->skin.ink);
        else
            paint_segment(painter,
                          &(Segment){cell, pose->aim, pose->aim, pose->skin.ink, pose->skin.body},
                          &pose->skin);
    }
}

/* REVERSE makes a head stand out where there are no papers. */
static Style face_style(const SnakePose *pose)
{
    const SnakeSkin *skin = &pose->skin;
    if (pose->withered || pose->face == FACE_BRIGHT)
        return (pose->withered ? ALARM : skin->face) | PAPER(SOOT) | REVERSE | BOLD;
    if (pose->face == FACE_FLUSHED && skin_is_own(skin))
        return skin->flush | PAPER(skin->ink) | REVERSE | BOLD;
    return skin->ink | PAPER(pose->face == FACE_PLAIN ? skin->body : skin->flush) | BOLD;
}

void paint_head(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const Snake *snake = &painter->world->snakes[who];
    const SnakeSkin *skin = &pose->skin;
    if (pose->gone >= snake->length)
        return;
    CellBox box = layout_cell(&painter->layout, snake->head);
    Style face = face_style(pose);
    if (snake->length == 1)
        paint_unborn_body(painter, snake->head, pose);
    paint_box(painter->canvas, box, face, "  ");
    paint_art(painter, snake->head, &snake_heads[pose->aim], face, skin->ink | BOLD);
    paint_features(painter, box, pose);
    if ((pose->tongue || box.width == 1) && !pose->withered)
        paint_art(painter, snake->head, &snake_tongues[pose->aim], TONGUE, TONGUE);
}

int paint_markings(Canvas *canvas, int x, int y, const SnakeSkin *skin)
{
    paint_box(canvas, (CellBox){x, y, 2, 1}, skin->ink | PAPER(skin->body) | BOLD,
              &skin->scales[2 * (size_t)DIR_RIGHT]);
    return x + 2;
}

int paint_swatch(Canvas *canvas, int x, int y, const SnakeSkin *skin)
{
    canvas_put(canvas, x, y, skin->ink | BOLD, '~');
    x = paint_markings(canvas, x + 1, y, skin);
    return canvas_text(canvas, x, y, skin->face | PAPER(SOOT) | REVERSE | BOLD, ":>");
}
