#include "ttyarcade/offers.h"

#include "ttyarcade/maths.h"

enum { CARD_WIDTH_MAX = 32, GAP = 2, PICTURE_ROWS = 3 };

static int card_width(Counter counter)
{
    return min_int((counter.width + GAP) / counter.count - GAP, CARD_WIDTH_MAX);
}

static int card_left(Counter counter, int card)
{
    int pitch = card_width(counter) + GAP;
    return counter.x + (counter.width - counter.count * pitch + GAP) / 2 + card * pitch;
}

static void draw_card(Canvas *card, const OfferCard *offer, int number, bool chosen)
{
    Colour colour = offer->barred ? GREY(14) : offer->colour;
    Style words = (offer->barred ? GREY(14) : GREY(23)) | PAPER(chosen ? GREY(5) : GREY(2));
    canvas_box(card, 0, 0, card->width, card->height, (words & PAPER_MASK) | GREY(12));
    if (chosen) {
        Style edge = colour | BOLD;
        canvas_fill(card, 0, 0, 1, card->height, edge, '#');
        canvas_fill(card, card->width - 1, 0, 1, card->height, edge, '#');
        canvas_fill(card, 0, 0, card->width, 1, edge, '#');
        canvas_fill(card, 0, card->height - 1, card->width, 1, edge, '#');
    }
    Style head = GREY(0) | PAPER(colour) | BOLD;
    canvas_fill(card, 1, 1, card->width - 2, 1, head, ' ');
    canvas_centre(card, 1, head, "%d %s", number, offer->name);

    Canvas inside = canvas_view(card, 2, 2, card->width - 4, card->height - 3);
    int y = 0;
    if (offer->picture) {
        int x = (inside.width - sprite_width(offer->picture)) / 2;
        canvas_sprite(&inside, x, 0, colour | BOLD, offer->picture);
        y = PICTURE_ROWS + (card->height >= OFFER_HEIGHT);
    }
    canvas_wrap(&inside, 0, y, words, offer->does);
    if (*offer->foot)
        canvas_centre(card, card->height - 1, head, " %s ", offer->foot);
}

void offers_draw(Canvas *canvas, Counter counter, const OfferCard *offers, int chosen)
{
    for (int i = 0; i < counter.count; i++) {
        Canvas card = canvas_view(canvas, max_int(card_left(counter, i), 0), max_int(counter.y, 0),
                                  card_width(counter), counter.height);
        draw_card(&card, &offers[i], i + 1, i == chosen);
    }
}

/* The card that a click or a digit points at, or -1. */
static int card_meant(Counter counter, const Input *input)
{
    bool in_row = input->y >= counter.y && input->y < counter.y + counter.height;
    for (int i = 0; i < counter.count; i++) {
        int x = input->x - card_left(counter, i);
        if (input->kind == INPUT_CLICK ? in_row && x >= 0 && x < card_width(counter)
                                       : input->key == '1' + i)
            return i;
    }
    return -1;
}

bool offers_pick(Counter counter, const Input *input, int *chosen)
{
    if (counter.count == 0)
        return false;
    int was = clamp_int(*chosen, -1, counter.count - 1), meant = card_meant(counter, input);
    int step = key_rightward(input->key);
    *chosen = meant >= 0 ? meant : step ? clamp_int(was + step, 0, counter.count - 1) : was;
    return was >= 0 && (meant == was || input->key == K_ENTER);
}
