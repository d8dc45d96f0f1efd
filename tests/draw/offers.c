#include "ttyarcade/offers.h"

#include "support/test.h"

static const Counter counter = {0, 2, 80, OFFER_HEIGHT, 3};

static bool press(int key, int *chosen)
{
    Input input = input_key(key);
    return offers_pick(counter, &input, chosen);
}

TEST(an_offer_is_chosen_before_it_is_taken)
{
    int chosen = 0;
    ck_assert(!press(K_RIGHT, &chosen) && chosen == 1);
    ck_assert(!press('3', &chosen) && chosen == 2);
    ck_assert(!press(K_RIGHT, &chosen) && !press('4', &chosen) && !press(K_ACT, &chosen));
    ck_assert(press('3', &chosen) && press(K_ENTER, &chosen) && chosen == 2);
}

TEST(nothing_is_taken_while_nothing_is_chosen)
{
    int chosen = -1;
    ck_assert(!press(K_ENTER, &chosen) && !press('x', &chosen) && chosen == -1);
    ck_assert(!press(K_LEFT, &chosen) && chosen == 0);
}

TEST_EACH(a_click_lands_on_the_card_that_is_drawn_there, 3)
{
    Cell cells[80 * 16];
    Canvas canvas = canvas_over(cells, 80, 16);
    OfferCard offer = {"Twin", "Two shots.", "||\n||", RGB(5, 4, 0), "5 gold", false};
    offers_draw(&canvas, counter, (OfferCard[]){offer, offer, offer}, _i);
    int edges = 0;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Input click = input_click(x, y);
            int chosen = _i;
            bool edge = canvas_at(&canvas, x, y).glyph == '#';
            bool taken = offers_pick(counter, &click, &chosen);
            ck_assert(edge ? taken
                           : !taken || style_paper(canvas_at(&canvas, x, y).style) != NIGHT);
            edges += edge;
        }
    }
    ck_assert_int_gt(edges, 2 * OFFER_HEIGHT);
}
