#include "hazard_view.h"

#include <string.h>

#include "../layout.h"

enum { MOTIF_COLUMNS = 22, MOTIF_ROWS = 5 };

typedef struct {
    Colour cloth, shadow;
    Style style; /* of the motif, which is repeated all over the cloth */
    const char *motif;
} HazardCloth;

/* clang-format off */
static const HazardCloth cloths[HAZARDS] = {
    [HAZARD_NONE] = {FELT, SHADOW, PLAIN, ""},
    [HAZARD_FOG] = {GREY(7), GREY(4), GREY(16) | PAPER(GREY(10)),
        "   .-~~~-.\n"
        "(~~  ~ ~  ~~ ~)\n"
        "     (~ ~~  ~  ~)"},
    [HAZARD_DOLDRUMS] = {RGB(2, 2, 1), RGB(1, 1, 0), RGB(4, 4, 2),
        "       Z\n"
        "    z\n"
        "_ z ______"},
    [HAZARD_WHIRLPOOL] = {RGB(0, 1, 3), RGB(0, 0, 2), RGB(2, 4, 5) | PAPER(RGB(0, 2, 4)),
        "  .-~~~~-.\n"
        "( ( (@@) ) )\n"
        "  '-~~~~-'"},
    [HAZARD_REEF] = {RGB(0, 2, 2), RGB(0, 1, 2), RGB(4, 2, 2) | PAPER(RGB(2, 1, 1)),
        "    /\\\n"
        " /\\/: \\/\\\n"
        "/_/_.__\\_\\"},
    [HAZARD_SIRENS] = {RGB(1, 1, 3), RGB(1, 0, 2), RGB(4, 3, 5),
        "  |~~|    |\\\n"
        "  |  |   O|\n"
        " O| O|"},
    [HAZARD_PIRATES] = {RGB(1, 0, 1), GREY(1), GREY(16) | PAPER(GREY(2)),
        "| (o.o) \n"
        "|  |=|  \n"
        "| >-X-< "},
    [HAZARD_SERPENT] = {RGB(0, 1, 0), GREY(2), RGB(2, 5, 1) | PAPER(RGB(0, 2, 0)),
        ">-(o \\\n"
        "    \\ \\/^^^\\\n"
        "     \\__/\\__\\"},
    [HAZARD_KRAKEN] = {GREY(3), GREY(1), PLAIN, ""},
};
/* clang-format on */

static void stamp_motif(Canvas *canvas, int x, int y, const HazardCloth *cloth, Colour bare)
{
    for (const char *row = cloth->motif; *row; y++, row += *row == '\n') {
        int length = (int)strcspn(row, "\n");
        for (int i = (int)strspn(row, " "); i < length; i++) {
            Cell cell = canvas_at(canvas, x + i, y);
            if (cell.glyph == ' ' && style_paper(cell.style) == bare)
                canvas_put(canvas, x + i, y, cloth->style, row[i]);
        }
        row += length;
    }
}

/* Whether a motif there would touch nothing, with a column to spare on each side. */
static bool motif_is_clear(const Canvas *canvas, int x, int y, const char *motif, Colour bare)
{
    for (const char *row = motif; *row && y < canvas->height; y++, row += *row == '\n') {
        int length = (int)strcspn(row, "\n");
        for (int i = (int)strspn(row, " ") - 1; i <= length && x + i < canvas->width; i++) {
            Cell cell = canvas_at(canvas, x + i, y);
            if (cell.glyph != ' ' || style_paper(cell.style) != bare)
                return false;
        }
        row += length;
    }
    return true;
}

/* Over the blank cells whose paper is `bare`. */
static void scatter_motif(Canvas *canvas, const HazardCloth *cloth, Colour bare, bool whole)
{
    int spread = canvas->height > FIELD_HEIGHT ? 3 : 2; /* in halves */
    int across = MOTIF_COLUMNS * spread / 2, down = MOTIF_ROWS * spread / 2;
    for (int y = 1; y < canvas->height; y += down)
        for (int x = 1 + y / down % 2 * across / 2; x < canvas->width; x += across)
            if (!whole || motif_is_clear(canvas, x, y, cloth->motif, bare))
                stamp_motif(canvas, x, y, cloth, bare);
}

void hazard_dress_felt(Canvas *felt, SeaHazard hazard, bool still)
{
    const HazardCloth *cloth = &cloths[hazard];
    scatter_motif(felt, cloth, FELT, still);
    for (int y = 0; y < felt->height; y++)
        for (int x = 0; x < felt->width; x++) {
            Colour paper = style_paper(canvas_at(felt, x, y).style);
            if (paper == FELT || paper == SHADOW)
                canvas_wash(felt, x, y, 1, 1, paper == FELT ? cloth->cloth : cloth->shadow);
        }
}

void hazard_dress_water(Canvas *water, Colour paper, SeaHazard hazard)
{
    canvas_fill(water, 0, 0, water->width, water->height, PLAIN, ' ');
    scatter_motif(water, &cloths[hazard], paper, false);
}
