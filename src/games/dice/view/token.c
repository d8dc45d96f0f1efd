#include "token.h"

#include <assert.h>
#include <string.h>

#include "cube.h"
#include "layout.h"
#include "lettering.h"
#include "token_art.h"

/* A d20 has so many edges that it needs a picture until a cube's edge spans this many rows. */
#define GIANT_MOST 9.0
#define LEANING 0.45 /* the tangent of the tilt from which a cube's face is drawn aslant */
#define LEVEL 0.15   /* the sine of the tip within which neither its top nor its bottom shows */

typedef struct {
    const TokenArt *art;
    bool mirrored, inverted;
} TokenPose;

static bool is_giant(const ShownDie *die)
{
    return die->kind == SOLID_D20 && die->result && die->edge >= CUBE_LARGE &&
           die->edge <= GIANT_MOST;
}

bool token_stands_for(const ShownDie *die)
{
    return is_giant(die) || die->edge < CUBE_LARGE;
}

/* A face that looks left and up shows the sides to its right and below it, as the pictures do. */
static TokenPose tumbling_cube(const ShownDie *die, const SolidFace *face)
{
    const Vec3 *vertices = solid_of(SOLID_D6)->vertices;
    Vec3 normal = die_seen(die, face->normal);
    Vec3 side = die_seen(die, vec_sub(vertices[face->corners[1]], vertices[face->corners[0]]));
    double tilt = fabs(side.x) > fabs(side.y) ? side.y / side.x : -side.x / side.y;
    if (fabs(tilt) > LEANING)
        return (TokenPose){&token_leaning_cube, (tilt > 0) == (normal.y > 0), normal.y < 0};
    return (TokenPose){fabs(normal.y) < LEVEL ? &token_turned_cube : &token_small_cube,
                       normal.x > 0, normal.y < 0};
}

static TokenPose pose_of(const ShownDie *die, const SolidFace *face)
{
    if (die->kind == SOLID_D6 && die->result)
        return (TokenPose){.art = die->edge >= TOKEN_ROOMY ? &token_cube : &token_small_cube};
    if (die->kind == SOLID_D6)
        return tumbling_cube(die, face);
    if (die->crowded && die->kind > SOLID_D8)
        return (TokenPose){.art = &token_crowded[die->kind]};
    if (die->result)
        return (TokenPose){.art = is_giant(die)          ? &token_giant_d20
                                  : die->kind > SOLID_D8 ? &token_resting[die->kind]
                                                         : &token_numbered[die->kind]};
    Vec3 normal = die_seen(die, face->normal);
    return (TokenPose){&token_numbered[die->kind], normal.x > 0, normal.y < 0};
}

static char exchanged(char glyph, const char *these, const char *those)
{
    const char *found = strchr(these, glyph);
    if (found)
        return those[found - these];
    return glyph;
}

static char glyph_in(TokenPose pose, char glyph)
{
    if (pose.mirrored)
        glyph = exchanged(glyph, "/\\", "\\/");
    if (pose.inverted)
        glyph = exchanged(glyph, "/\\.'_", "\\/'.-");
    return glyph;
}

static void draw_marks(Canvas *canvas, const ShownDie *die, int number, const CellCorner *places)
{
    if (die_has_pips(die)) {
        for (int place = 0; place < PIP_PLACES; place++)
            if (cube_has_pip(number, place))
                canvas_sprite(canvas, places[place].x, places[place].y, gem_pip(die->gem), "()");
        return;
    }
    CellCorner middle = places[die->kind == SOLID_D6 ? PIP_PLACES / 2 : 0];
    Numeral numeral = die_numeral(die->marking, number);
    Lettering size = !is_giant(die)    ? LETTERING_TEXT
                     : numeral.text[1] ? LETTERING_NARROW
                                       : LETTERING_STOUT;
    int width = lettering_width(size, numeral.text), x = middle.x - width / 2;
    if (size == LETTERING_TEXT && die->result && die->kind != SOLID_D6) {
        /* One row cannot be large, so it is inlaid: light on dark. */
        canvas_print(canvas, middle.x - 2, middle.y, CHALK | BOLD | PAPER(die->gem->mark), " %2s ",
                     numeral.text);
        return;
    }
    lettering_draw(canvas, x, middle.y - lettering_height(size) / 2, size, die->gem->mark,
                   numeral.text);
}

int token_draw(Canvas *canvas, const ShownDie *die)
{
    const SolidFace *face = die_chief_face(die);
    TokenPose pose = pose_of(die, face);
    const char *const *rows = pose.art->rows;
    int width = (int)strlen(rows[0]) / 2, height = 0, count = 0;
    for (; height < TOKEN_ROWS && rows[height]; height++)
        assert((int)strlen(rows[height]) == 2 * width + 1);
    int left = nearest_int(die->middle.x) - width / 2,
        top = nearest_int(die->middle.y) - height / 2;
    if (!die->result) /* in steps as wide as a row is tall, so that it is sent less often */
        left += left & 1;
    CellCorner places[PIP_PLACES] = {{0, 0}};
    for (int i = 0; i < width * height; i++) {
        const char *glyph = rows[i / width] + i % width, shade = glyph[width + 1];
        int x = left + (pose.mirrored ? width - 1 - i % width : i % width);
        int y = top + (pose.inverted ? height - 1 - i / width : i / width);
        if (shade != ' ')
            canvas_put(canvas, x, y, die_style(die, shade == '#' ? 0 : shade - '0'),
                       glyph_in(pose, *glyph));
        if (shade == '#')
            places[count++] = (CellCorner){x - (pose.mirrored && die_has_pips(die)), y};
    }
    if (die->marked)
        draw_marks(canvas, die, die->result ? die->result : face->number, places);
    return top + height;
}
