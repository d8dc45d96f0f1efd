#include "playbill.h"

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

void playbill_list(Playbill *playbill)
{
    playbill->count = 0;
    for (OfferRank rank = 0; rank < OFFER_NONE; rank++)
        for (const Game *const *game = games; *game; game++)
            for (int i = 0; i < game_mode_count(*game) && playbill->count < PLAYBILL_MAX; i++)
                if (rank_of(&(*game)->modes[i]) == rank)
                    playbill->of[playbill->count++] =
                        (Request){.game = *game, .setup = setup_usual(*game, i, 0)};
}

int playbill_find(const Playbill *playbill, const Game *game, int mode)
{
    int found = -1;
    for (int i = 0; i < playbill->count; i++)
        if (playbill->of[i].game == game && (found < 0 || playbill->of[i].setup.mode == mode))
            found = i;
    return max_int(found, 0);
}

const char *playbill_about(const Mode *mode)
{
    return mode->seats ? mode->together : mode->about;
}

void playbill_draw_item(const void *playbill, int item, Canvas *row)
{
    const Request *offer = &((const Playbill *)playbill)->of[item];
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
