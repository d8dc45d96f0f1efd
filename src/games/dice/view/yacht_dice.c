#include "yacht_dice.h"

#include "cheer.h"
#include "harbour.h"
#include "review.h"
#include "tally.h"

_Static_assert((int)RACK_DICE == (int)YACHT_DICE, "each die has a place");

const char *yacht_word_on_felt(const Yacht *game)
{
    if (!cheer_word_is_due(game->scene.cheering))
        return NULL;
    if (yacht_choosing(game))
        return dice_all_alike(game->dice) ? "YACHT" : NULL;
    return game->scene.cheering && !yacht_is_over(game) ? "BONUS" : NULL;
}

Rack yacht_rack(const View *view, const Yacht *game)
{
    bool scored = tally_is_due(game), word = yacht_word_on_felt(game);
    bool all = scored || harbour_is_due(view, game) || (word && game->throws);
    bool holding =
        yacht_is_mine(view, game) && yacht_choosing(game) && game->throws < YACHT_THROWS && !word;
    bool open = !all && yacht_choosing(game) && game->throws < YACHT_THROWS;
    int released = open ? game->aside & ~game->held : 0;
    Rack rack = {.scene = &game->scene,
                 .faces = game->dice,
                 .aside = game->aside,
                 .racked = all            ? SOLVER_HOLD_ALL
                           : game->throws ? (game->held | game->aside) & ~released
                                          : 0,
                 .released = released,
                 .cleared = word || review_is_due(game)};
    for (int die = 0; die < YACHT_DICE; die++) {
        rack.kinds[die] = SOLID_D6;
        rack.looks[die] = (DieLook){
            !scored || tally_counts_die(game, die) ? gem_of(die) : &gem_discarded, "", CHALK};
        if (holding)
            rack_offer_hold(&rack.looks[die], die, yacht_is_held(game, die));
    }
    return rack;
}
