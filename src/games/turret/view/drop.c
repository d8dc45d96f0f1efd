#include "drop.h"

#include "../rules/orders.h"
#include "../rules/supply.h"
#include "alarm.h"
#include "toll.h"
#include "ttyarcade/offers.h"

#define TITLE_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))

/* By what it works on: the field, the guns, or the base and its purse. */
static Colour colour_of_card(CardId card)
{
    return card < CARD_HILLTOP ? RGB(5, 3, 2) : card < CARD_SILO ? RGB(2, 4, 5) : RGB(3, 5, 2);
}

/* Low down, so that the next wave can be seen on the horizon. */
static Counter counter_of(const View *view)
{
    return (Counter){1, view->height - OFFER_HEIGHT - 1, view->width - 2, OFFER_HEIGHT, DROP_CARDS};
}

bool drop_is_open(const Desk *desk, const Defend *defend, int seat)
{
    return defend->crews[seat].drops && defend->phase <= DEFEND_RAID &&
           (defend->phase == DEFEND_LULL) != desk->toggled;
}

void drop_draw(Canvas *canvas, const View *view, const Desk *desk, const Defend *defend)
{
    CardId cards[DROP_CARDS];
    OfferCard offers[DROP_CARDS];
    supply_deal(defend, view->seat, cards);
    for (int i = 0; i < DROP_CARDS; i++) {
        const SupplyCard *card = &turret_cards[cards[i]];
        offers[i] = (OfferCard){.name = card->name,
                                .does = card->does,
                                .picture = card->picture,
                                .colour = colour_of_card(cards[i])};
    }
    Counter counter = counter_of(view);
    canvas_fill(canvas, 0, counter.y - 1, canvas->width, canvas->height, PAPER(NIGHT), ' ');
    canvas_fill(canvas, 0, counter.y - 2, canvas->width, 1, TITLE_STYLE, ' ');
    canvas_centre(canvas, counter.y - 2, TITLE_STYLE,
                  "Supply drop! Take one, and keep it while you hold the %s.",
                  defend_site(defend)->base_name);
    offers_draw(canvas, counter, offers, desk->card);
    char words[TOLL_SIZE];
    if (toll_list(words, defend)) /* the drop covers the row that would tell of it */
        alarm_shout(canvas, ALARM_STYLE, words);
}

Move drop_interpret(Desk *desk, const View *view, const Input *input)
{
    if (input->kind == INPUT_KEY && (input->key == 'c' || input->key == K_ACT))
        desk->toggled = !desk->toggled;
    if (!offers_pick(counter_of(view), input, &desk->card))
        return (Move){0};
    Move move = order(ORDER_CARD, desk->card, 0);
    desk->card = 0;
    return move;
}

void drop_draw_list(Canvas *battle, const Defend *defend, int seat)
{
    int x = 1, y = battle->height - 1;
    canvas_fill(battle, 0, y, battle->width, 1, PAPER(SLATE), ' ');
    if (defend->crews[seat].cards)
        x = canvas_text(battle, x, y, DIM, "Your cards: ");
    for (int card = 0; card < CARD_COUNT; card++)
        if (defend_has_card(defend, seat, (CardId)card))
            x = canvas_print(battle, x, y, colour_of_card((CardId)card), "%s  ",
                             turret_cards[card].name);
}
