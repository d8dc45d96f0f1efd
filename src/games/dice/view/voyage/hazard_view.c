#include "hazard_view.h"

#include <stdio.h>
#include <string.h>

#include "../layout.h"
#include "../sea.h"
#include "seascape.h"

enum { WAYS = 2, WAY_COLUMNS = 44, NOTICE_ROWS = WAYS + 3, MOTIF_COLUMNS = 22, MOTIF_ROWS = 5 };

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
    [HAZARD_PIRATES] = {RGB(1, 0, 0), GREY(1), GREY(16) | PAPER(GREY(2)),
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

/* Over the blank cells whose paper is `bare`. */
static void scatter_motif(Canvas *canvas, const HazardCloth *cloth, Colour bare)
{
    int spread = canvas->height > FIELD_HEIGHT ? 3 : 2; /* in halves */
    int across = MOTIF_COLUMNS * spread / 2, down = MOTIF_ROWS * spread / 2;
    for (int y = 1; y < canvas->height; y += down)
        for (int x = 1 + y / down % 2 * across / 2; x < canvas->width; x += across)
            stamp_motif(canvas, x, y, cloth, bare);
}

void hazard_dress_felt(Canvas *felt, SeaHazard hazard)
{
    const HazardCloth *cloth = &cloths[hazard];
    scatter_motif(felt, cloth, FELT);
    for (int y = 0; y < felt->height; y++)
        for (int x = 0; x < felt->width; x++) {
            Colour paper = style_paper(canvas_at(felt, x, y).style);
            if (paper == FELT || paper == SHADOW)
                canvas_wash(felt, x, y, 1, 1, paper == FELT ? cloth->cloth : cloth->shadow);
        }
}

static int water_rows(int height)
{
    return max_int(NOTICE_ROWS + 2, height * 2 / 5);
}

/* In the middle of the water. */
static int notice_row(int height)
{
    return height - (water_rows(height) + NOTICE_ROWS) / 2;
}

int hazard_way_at(int height, int y)
{
    int way = y - (notice_row(height) + NOTICE_ROWS - WAYS);
    return way >= 0 && way < WAYS ? way : -1;
}

static void draw_way(Canvas *notice, const Voyage *voyage, bool detour, const char *words)
{
    int y = NOTICE_ROWS - WAYS + detour;
    bool picked = voyage->detour == detour;
    Style style = picked ? BUTTON | BOLD : CHALK | PAPER(CABIN);
    canvas_fill(notice, 0, y, notice->width, 1, style, ' ');
    canvas_print(notice, 0, y, style, "%c %s", picked ? '>' : ' ', words);
}

void hazard_draw_ahead(Canvas *felt, const Voyage *voyage)
{
    const HazardRule *rule = &hazard_rules[voyage_hazard(voyage)];
    Canvas notice = canvas_view(felt, max_int(felt->width - WAY_COLUMNS, 0) / 2,
                                notice_row(felt->height), WAY_COLUMNS, NOTICE_ROWS);
    char words[VOYAGE_WORDS];
    seascape_draw(felt, water_rows(felt->height),
                  sea_picture(voyage_hazard(voyage), voyage->leg_number), 0.3);
    if (felt->width > 2 * WAY_COLUMNS) {
        int rows = water_rows(felt->height) - 1;
        Canvas water = canvas_view(felt, 0, felt->height - rows, felt->width, rows);
        canvas_fill(&water, 0, 0, water.width, rows, PLAIN, ' ');
        scatter_motif(&water, &cloths[voyage_hazard(voyage)], SEA_WATER);
    }
    canvas_fill(&notice, 0, 0, notice.width, notice.height, PAPER(CABIN), ' ');
    canvas_fill(&notice, 0, 0, notice.width, 2, PERIL, ' ');
    canvas_centre(&notice, 0, PERIL | BOLD, "%s ahead!", rule->name);
    canvas_centre(&notice, 1, PERIL, "%s", rule->does);
    snprintf(words, sizeof words, "Brave the %s: %d miles, +%d gold", rule->name,
             voyage_way(voyage, false), PAY_HAZARD);
    draw_way(&notice, voyage, false, words);
    snprintf(words, sizeof words, "Go the long way round: %d miles", voyage_way(voyage, true));
    draw_way(&notice, voyage, true, words);
}
