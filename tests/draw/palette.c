#include "ttyarcade/palette.h"
#include "support/test.h"
#include "ttyarcade/canvas.h"

TEST(text_is_legible_on_every_paper)
{
    for (Style paper = 16; paper < 256; paper++)
        for (Style ink = 0; ink < 256; ink += ink == CYAN ? 10 : 1) {
            Cell cell;
            Canvas canvas = canvas_over(&cell, 1, 1);
            canvas_wash(&canvas, 0, 0, 1, 1, (Colour)paper);
            canvas_text(&canvas, 0, 0, ink | (ink % 2 ? DIM : 0), "a");
            EXPECT(style_paper(cell.style) == paper);
            EXPECT(colour_contrast(style_ink(cell.style), (Colour)paper) >= 4.5);
        }
}

TEST(contrast_is_by_the_published_measure)
{
    ck_assert_double_eq_tol(colour_contrast(RGB(0, 0, 0), RGB(5, 5, 5)), 21, 0.01);
    ck_assert_double_eq_tol(colour_contrast(GREY(11), RGB(5, 5, 5)), 4.54, 0.03); /* #767676 */
}

TEST(every_colour_is_its_own_nearest)
{
    for (int colour = 16; colour < 256; colour++)
        EXPECT(colour_of(colour_tint((Colour)colour)) == colour);
}

TEST(fewer_colours_keep_the_hue_and_the_attributes)
{
    ck_assert(style_for(RGB(5, 1, 1) | PAPER(GREY(2)) | BOLD, DEPTH_8) == (RED | BOLD));
    ck_assert(style_for(GREY(0) | PAPER(RGB(1, 2, 5)), DEPTH_8) == BLUE);
    ck_assert(style_for(RGB(5, 4, 0) | REVERSE, DEPTH_NONE) == REVERSE);
}
