#include "prop.h"

#include <string.h>

static const PaintBox paint_box = {
    ['a'] = RGB(1, 0, 0) | PAPER(RGB(5, 4, 2)), /* camel */
    ['b'] = RGB(5, 4, 2) | PAPER(RGB(2, 1, 0)), /* brown */
    ['c'] = DAY_INK | PAPER(RGB(5, 5, 3)),      /* cream */
    ['d'] = GREY(16) | PAPER(GREY(7)),          /* dark stone */
    ['e'] = RGB(0, 2, 0) | PAPER(RGB(1, 4, 1)), /* land, from space */
    ['f'] = RGB(4, 3, 3) | PAPER(RGB(3, 1, 1)), /* a far barn */
    ['g'] = RGB(2, 4, 1) | PAPER(RGB(0, 1, 0)), /* evergreen */
    ['h'] = RGB(0, 1, 2) | PAPER(RGB(4, 5, 5)), /* bone */
    ['i'] = RGB(2, 2, 3) | PAPER(RGB(3, 3, 4)), /* its silo */
    ['j'] = RGB(4, 3, 5) | PAPER(RGB(1, 0, 2)), /* dusk */
    ['k'] = GREY(14) | PAPER(GREY(2)),          /* black */
    ['l'] = GREY(2) | PAPER(GREY(21)),          /* hide */
    ['m'] = NIGHT_INK | PAPER(RGB(4, 0, 4)),    /* magenta */
    ['n'] = RGB(5, 4, 1) | PAPER(RGB(0, 0, 1)), /* navy */
    ['o'] = DAY_INK | PAPER(RGB(5, 3, 0)),      /* flame */
    ['p'] = DAY_INK | PAPER(RGB(5, 3, 3)),      /* pink */
    ['q'] = GREY(2) | PAPER(RGB(4, 3, 3)),      /* muzzle */
    ['r'] = NIGHT_INK | PAPER(RGB(3, 0, 0)),    /* red */
    ['s'] = GREY(6) | PAPER(GREY(19)),          /* steel */
    ['t'] = RGB(0, 2, 4) | PAPER(GREY(19)),     /* windows in steel */
    ['u'] = RGB(3, 5, 5) | PAPER(RGB(0, 1, 4)), /* blue */
    ['v'] = RGB(3, 5, 3) | PAPER(RGB(0, 2, 1)), /* sea green */
    ['w'] = DAY_INK | PAPER(NIGHT_INK),         /* white */
    ['x'] = DAY_INK | PAPER(RGB(1, 5, 5)),      /* a weak point */
    ['y'] = DAY_INK | PAPER(PLAYER_GOLD),       /* yellow */
    ['z'] = DAY_INK | PAPER(RGB(3, 2, 0)),      /* ochre */
    ['G'] = RGB(2, 5, 1) | PAPER(RGB(0, 1, 4)), /* green, under blue glass */
    /* Inks with no paper. */
    ['A'] = RGB(4, 3, 0),
    ['B'] = RGB(1, 0, 0),
    ['F'] = RGB(2, 1, 1),
    ['K'] = GREY(4),
    ['P'] = RGB(5, 3, 3),
    ['U'] = RGB(1, 3, 5),
    ['W'] = NIGHT_INK,
    ['Y'] = RGB(5, 5, 2),
};

static const PropRow *rows_for(const Pane *pane, const Prop *prop)
{
    return pane->large ? prop->large : prop->small;
}

int ufo_prop_height(const Pane *pane, const Prop *prop)
{
    int height = 0;
    while (rows_for(pane, prop)[height].glyphs)
        height++;
    return height;
}

void ufo_paint_prop(Pane *pane, Point foot, const Prop *prop)
{
    const PropRow *rows = rows_for(pane, prop);
    int width = 0, height = ufo_prop_height(pane, prop);
    for (int i = 0; i < height; i++)
        width = max_int(width, (int)strlen(rows[i].glyphs));
    for (int i = 0; i < height; i++)
        canvas_painted(&pane->canvas, nearest_int(foot.x - (width - 1) / 2.0),
                       nearest_int(foot.y) - height + 1 + i, rows[i].glyphs, rows[i].paints,
                       paint_box, pane->ink);
}

void ufo_paint_mirrored(Pane *pane, int middle, int top, const Prop *prop, int parting, Style all)
{
    for (const PropRow *row = rows_for(pane, prop); row->glyphs; row++, top++) {
        int width = (int)strlen(row->glyphs), painted = (int)strlen(row->paints);
        for (int i = 0; i < width; i++) {
            Style paint = i < painted ? paint_box[(int)row->paints[i]] : 0;
            if (!paint && row->glyphs[i] == ' ')
                continue;
            Style style = all ? all : paint ? paint : pane->ink;
            int aside = parting + width - i;
            canvas_put(&pane->canvas, middle - aside, top, style, row->glyphs[i]);
            canvas_put(&pane->canvas, middle + aside - 1, top, style,
                       glyph_mirrored(row->glyphs[i]));
        }
    }
}
