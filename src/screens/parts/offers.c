#include "offers.h"

#include <stdio.h>

#include "ttyarcade/arcade.h"

#define WIDE_ROW 30

typedef enum { OFFER_AT_ONCE, OFFER_SHARED, OFFER_RACE, OFFER_NONE } OfferRank;

static OfferRank rank_of(const Mode *mode)
{
    if (!mode->seats)
        return mode->sandbox ? OFFER_NONE : OFFER_RACE;
    return mode->rules->sit && mode->scored ? OFFER_AT_ONCE : OFFER_SHARED;
}

void offers_list(Offers *offers)
{
    offers->count = 0;
    for (OfferRank rank = 0; rank < OFFER_NONE; rank++)
        for (const Game *const *game = games; *game; game++)
            for (int i = 0; i < game_mode_count(*game) && offers->count < OFFER_MAX; i++)
                if (rank_of(&(*game)->modes[i]) == rank)
                    offers->of[offers->count++] =
                        (Request){.game = *game, .setup = setup_usual(*game, i, 0)};
}

int offers_find(const Offers *offers, const Game *game, int mode)
{
    int found = -1;
    for (int i = 0; i < offers->count; i++)
        if (offers->of[i].game == game && (found < 0 || offers->of[i].setup.mode == mode))
            found = i;
    return max_int(found, 0);
}

void offers_draw_item(const void *offers, int item, Canvas *row)
{
    const Request *offer = &((const Offers *)offers)->of[item];
    const Mode *mode = request_mode(offer);
    int x = canvas_text(row, 0, 0, offer->game->colour | BOLD, offer->game->title);
    canvas_text(row, x + 1, 0, PLAIN, mode->name);
    char text[32] = "race";
    if (mode->seats && row->width >= WIDE_ROW)
        snprintf(text, sizeof text, mode->seats > 2 ? "up to %d" : "for %d", mode->seats);
    else if (mode->seats)
        snprintf(text, sizeof text, mode->seats > 2 ? "2-%d" : "%d", mode->seats);
    draw_right(row, 0, DIM, text);
}
