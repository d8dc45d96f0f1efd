/* A snake fills its cells. Its scales and bands keep their places on the board, so that no cell is
 * sent twice. Runs in neighbouring rows or columns differ in tone, so that a coil can be followed.
 *
 *     ~-<><><>\
 *       /<><></
 *       \><><>@>-<
 */
#include "body.h"

#include <string.h>

#include "anatomy.h"
#include "fixtures.h"

#define GAPE_CELLS 2
#define BAND_PITCH 3
#define SEAM_LIGHT 0.38
#define CLENCH_STEPS 1 /* for which a snake that has caught something is white */
#define TONGUE (RGB(5, 1, 2) | BOLD)
#define MEAL (CHALK | PAPER(RGB(5, 1, 1)) | BOLD)
#define BONE (RGB(5, 5, 4) | BOLD)

/* For a run that is one row thick; and for even rows and odd ones of any other. */
static const char scales[SCALE_KINDS][3][3] = {
    [SCALES_DIAMONDS] = {"<>", "/\\", "\\/"},
    [SCALES_ZIGZAG] = {"^v", "^v", "v^"},
    [SCALES_SPOTS] = {"+:", "+:", ":+"},
    [SCALES_STRIPES] = {"==", "%%", "%%"},
};

typedef struct {
    int cell;
    Direction in, out; /* the ways that the snake went into it, and on from it */
    const SnakePose *pose;
    bool bare; /* only its bones are left */
    bool bulges;
} Segment;

SnakePose snake_pose(const SnakeWorld *world, int who, SnakeSkin skin)
{
    const Snake *snake = &world->snakes[who];
    SnakePose pose = {.skin = skin, .aim = snake_aim(snake), .tongue = skin_is_own(&skin)};
    if (skin_is_own(&skin) && snake->flash.points &&
        snake->flash.steps > FLASH_STEPS - CLENCH_STEPS)
        memset(pose.skin.tones, CHALK, sizeof pose.skin.tones);
    int cell = snake->head;
    for (int i = 0; i < GAPE_CELLS && snake->length && board_is_open(&world->board, cell); i++) {
        cell = board_beside(&world->board, cell, pose.aim);
        pose.gapes |= world->holds[cell] == HOLDS_FRUIT || world->holds[cell] == HOLDS_BONUS;
    }
    return pose;
}

static bool is_joined(const Segment *segment, Direction side)
{
    return segment->out == side || segment->in == direction_reverse(side);
}

static bool is_level(const Segment *segment)
{
    return is_joined(segment, DIR_LEFT) || is_joined(segment, DIR_RIGHT);
}

static Style hide_of(const SnakeSkin *skin, int tone)
{
    return skin->ink | PAPER(skin->tones[tone]) | BOLD;
}

static int tone_of(const Segment *segment)
{
    int x = cell_x(segment->cell), y = cell_y(segment->cell);
    return (x + y) % BAND_PITCH == 0 ? TONE_DEEP : (is_level(segment) ? y : x) % 2;
}

/* For what tapers: it has no paper of its own, unless its ink would be lost on the floor. */
static Style outline_of(const Segment *segment)
{
    const SnakePose *pose = segment->pose;
    if (segment->bare)
        return BONE;
    if (!pose->one_ink)
        return skin_colour(&pose->skin) | BOLD;
    return pose->skin.ink != SOOT ? pose->skin.ink | BOLD : hide_of(&pose->skin, TONE_LIGHT);
}

static void put_rib(const BoardPainter *painter, const Segment *segment, CellBox box, int x, int y)
{
    static const char ribs[DIRECTIONS][CELL_HEIGHT_MAX][3] = {
        {"/\\"}, {"\\/"}, {"((", "//", "\\\\"}, {"))", "\\\\", "//"}};
    int row = !direction_dx(segment->out) || box.height == 1 ? 0
              : !y                                           ? 1
              : y == box.height - 1                          ? 2
                                                             : 0;
    canvas_put(painter->canvas, box.x + x, box.y + y, BONE,
               ribs[segment->out][row][2 * x >= box.width]);
}

static bool lies_against(const SnakeWorld *world, const Segment *segment, Direction side)
{
    return !is_joined(segment, side) &&
           segment_owner(world, board_beside(&world->board, segment->cell, side)) >= 0;
}

/* A large run is in shadow along the edge where another lies below it or to its right. Returns the
 * glyph of that seam, or 0. */
static char seam_at(const BoardPainter *painter, const Segment *segment, CellBox box, int x, int y)
{
    if (box.height == 1 || segment->pose->seamless)
        return 0;
    if (y == box.height - 1 && lies_against(painter->world, segment, DIR_DOWN))
        return '_';
    return x == box.width - 1 && lies_against(painter->world, segment, DIR_RIGHT) ? '|' : 0;
}

/* At that column and row of its cell. */
static void put_scale(const BoardPainter *painter, const Segment *segment, CellBox box, int x,
                      int y)
{
    const SnakeSkin *skin = &segment->pose->skin;
    bool level = is_level(segment);
    int row = level && box.height == 1 ? 0 : 1 + (cell_y(segment->cell) * box.height + y) % 2;
    char glyph = scales[skin->scales][row]
                       [(x + (level ? cell_x(segment->cell) * box.width : box.height > 1)) % 2];
    if (!level && box.height > 1 && x % (box.width - 1) == 0)
        glyph = x ? ')' : '(';
    int tone = tone_of(segment);
    if (level && box.height > 1 && tone != TONE_DEEP)
        tone = y == box.height - 1 ? TONE_MIDDLE : TONE_LIGHT;
    char seam = seam_at(painter, segment, box, x, y);
    if (segment->bare)
        put_rib(painter, segment, box, x, y);
    else if (seam)
        canvas_put(painter->canvas, box.x + x, box.y + y,
                   skin->tones[TONE_DEEP] | PAPER(colour_lit(skin->tones[TONE_DEEP], SEAM_LIGHT)),
                   seam);
    else
        canvas_put(painter->canvas, box.x + x, box.y + y, hide_of(skin, tone), glyph);
}

static void paint_meal_inside(const BoardPainter *painter, const Segment *segment, CellBox box)
{
    paint_box(painter->canvas, box, MEAL, "OO");
    if (segment->in == segment->out && !segment->pose->one_ink)
        paint_art(painter, segment->cell, is_level(segment) ? &level_swelling : &upright_swelling,
                  outline_of(segment), outline_of(segment));
}

/* The outside of a bend is cut off, if the cell is large enough to stay joined. */
static void paint_segment(const BoardPainter *painter, const Segment *segment)
{
    CellBox box = layout_cell(&painter->layout, segment->cell);
    bool bends = segment->in != segment->out && box.width > 1 && !segment->bulges;
    bool top = is_joined(segment, DIR_DOWN), left = is_joined(segment, DIR_RIGHT);
    Style corner = box.height > 1 || segment->bare
                       ? outline_of(segment)
                       : hide_of(&segment->pose->skin, tone_of(segment));
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (bends && x == (left ? 0 : box.width - 1) && y == (top ? 0 : box.height - 1))
                canvas_put(painter->canvas, box.x + x, box.y + y, corner, top == left ? '/' : '\\');
            else
                put_scale(painter, segment, box, x, y);
    if (segment->bulges && !segment->bare)
        paint_meal_inside(painter, segment, box);
}

/* Of a drawing that fills a cell. One that is a column narrower loses a column from the middle. */
static char glyph_of(const CellArt *art, CellBox box, bool leftwards, int x, int y)
{
    if (box.width == 1)
        return *art->sizes[0];
    int width = 2 * box.height, lost = box.height - leftwards;
    return art->sizes[box.height][y * (width + 1) + x + (box.width < width && x >= lost)];
}

/* A name goes along a straight run wherever it fits whole, short of the ends. It keeps its places
 * on the board, so that it is not sent at every step. */
static void paint_lettering(const BoardPainter *painter, const SnakeSkin *skin, int from, int to)
{
    char name[SKIN_LETTERS + 1];
    int length = skin_lettering(skin, name), pitch = length + 2;
    CellBox first = layout_cell(&painter->layout, min_int(from, to));
    CellBox last = layout_cell(&painter->layout, max_int(from, to));
    bool level = first.y == last.y;
    int start = level ? first.x + 1 : first.y;
    int end = level ? last.x + last.width - 1 : last.y + last.height;
    for (int at = (start + pitch - 1) / pitch * pitch; at + length <= end; at += pitch)
        for (int i = 0; i < length; i++) {
            Cell *cell = canvas_cell(painter->canvas, level ? at + i : box_middle(first).x,
                                     level ? first.y : at + i);
            if (cell)
                cell->glyph = (unsigned char)name[i];
        }
}

static void paint_tail(const BoardPainter *painter, const Segment *segment)
{
    CellBox box = layout_cell(&painter->layout, segment->cell);
    Style style = outline_of(segment);
    if (segment->pose->one_ink && !painter->scraps) /* that ink is faint on a light stripe */
        style |= PAPER(painter->dressing->floor);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            char glyph = glyph_of(&snake_tails[segment->out], box, false, x, y);
            if (glyph == '#')
                put_scale(painter, segment, box, x, y);
            else
                canvas_put(painter->canvas, box.x + x, box.y + y, style, glyph);
        }
}

void paint_body(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    Segment segment = {.cell = snake->tail, .pose = pose};
    int run = NO_CELL; /* where the straight run that is being drawn began */
    for (int i = 0; i < snake->length - 1; i++, segment.cell = segment_next(world, segment.cell)) {
        int cell = segment.cell, to_head = snake->length - 1 - i;
        segment.in = i ? segment.out : segment_direction(world, cell);
        segment.out = segment_direction(world, cell);
        if (i < pose->gone ||
            (pose->lamp_reach && cell_distance(cell, pose->lamp) > pose->lamp_reach)) {
            run = NO_CELL;
            continue;
        }
        segment.bare = to_head < pose->withered;
        segment.bulges = skin_is_own(&pose->skin) && snake_bulges_at(snake, to_head);
        if (i == pose->gone && !pose->blunt)
            paint_tail(painter, &segment);
        else
            paint_segment(painter, &segment);
        if (i == pose->gone || segment.in != segment.out)
            run = NO_CELL;
        else if (run == NO_CELL)
            run = cell;
        if (run != NO_CELL && pose->skin.name && !segment.bare)
            paint_lettering(painter, &pose->skin, run, cell);
        if (cell_distance(cell, segment_next(world, cell)) > 1)
            run = NO_CELL;
        paint_passage(painter, board_beside(&world->board, cell, segment.out),
                      skin_colour(&pose->skin));
    }
}

/* One glyph of a head, as anatomy.h describes them. */
static void paint_feature(Canvas *canvas, CellBox box, int x, int y, const SnakePose *pose)
{
    const SnakeSkin *skin = &pose->skin;
    const CellArt *art = pose->gapes && !pose->withered ? snake_gapes : snake_heads;
    char glyph = glyph_of(&art[pose->aim], box, pose->aim == DIR_LEFT, x, y);
    bool eye = glyph == '@' || glyph == 'o';
    bool white = box.height == 1 || skin_is_own(skin);
    Colour hide = pose->withered ? ALARM : white ? CHALK : skin->tones[TONE_DEEP];
    /* REVERSE makes it stand out where there are no papers. */
    Style style = hide | PAPER(pose->one_ink ? skin->ink : SOOT) | REVERSE | BOLD;
    if (strchr("/\\", glyph))
        style = hide | BOLD;
    else if (eye && !white)
        style = CHALK | PAPER(SOOT) | REVERSE | BOLD;
    else if (strchr("VA_^", glyph))
        style = CHALK | PAPER(RGB(3, 0, 0)) | BOLD;
    if (glyph == '@' && skin->eye)
        glyph = skin->eye;
    else if (eye)
        glyph = (char)(pose->withered                               ? 'x'
                       : box.height == 1 && direction_dx(pose->aim) ? ':'
                                                                    : 'o');
    canvas_put(canvas, box.x + x, box.y + y, style, glyph);
}

/* A snake that is about to start is only a head, which nobody would know for a snake. */
static void paint_unborn_body(const BoardPainter *painter, int head, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    Segment segment = {head, pose->aim, pose->aim, pose};
    for (int i = 0; i < 2; i++) {
        segment.cell = board_beside(&world->board, segment.cell, direction_reverse(pose->aim));
        if (!board_is_open(&world->board, segment.cell) || world->holds[segment.cell])
            return;
        if (i)
            paint_tail(painter, &segment);
        else
            paint_segment(painter, &segment);
    }
}

void paint_head(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const Snake *snake = &painter->world->snakes[who];
    if (pose->gone >= snake->length)
        return;
    CellBox box = layout_cell(&painter->layout, snake->head);
    if (snake->length == 1)
        paint_unborn_body(painter, snake->head, pose);
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            paint_feature(painter->canvas, box, x, y, pose);
    Style tongue = pose->one_ink && pose->skin.ink != SOOT ? pose->skin.ink | BOLD : TONGUE;
    if (((pose->tongue && !pose->gapes) || box.width == 1) && !pose->withered)
        paint_art(painter, snake->head, &snake_tongues[pose->aim], tongue, tongue);
}

int paint_swatch(Canvas *canvas, int x, int y, int width, const SnakeSkin *skin)
{
    canvas_put(canvas, x, y, skin_colour(skin) | BOLD, '~');
    for (int i = 0; i < width - SWATCH_MIN; i++)
        canvas_put(canvas, x + 1 + i, y,
                   hide_of(skin, i / 2 % BAND_PITCH ? TONE_MIDDLE : TONE_DEEP),
                   scales[skin->scales][0][i % 2]);
    return canvas_print(canvas, x + width - 2, y,
                        skin->tones[TONE_LIGHT] | PAPER(SOOT) | REVERSE | BOLD, "%c>",
                        skin->eye && !skin_is_own(skin) ? skin->eye : ':');
}
