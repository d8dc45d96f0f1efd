#include "cards.h"

#include <stdio.h>
#include <string.h>

#define HEAD_ROWS 3
#define FOOT_ROWS 4

// clang-format off
static const struct {
    const char *name, *badge;
    Colour colour;
    const char *does[UPGRADE_LEVELS];
    const char *picture;
} looks[UPGRADE_COUNT] = {
    [UPGRADE_LIGHTNING] = {"Lightning", "ZAP", RGB(5, 5, 1),
        {"Each kill arcs to one more saucer nearby. Aim into a crowd.",
         "Each kill arcs on to two more saucers nearby."},
        " _n_    /\\   _n_\n"
        "(===)/\\/  \\/(===)\n"
        " `-'         `-'"},
    [UPGRADE_WRECKAGE] = {"Wreckage", "FIRE", RGB(5, 3, 0),
        {"Kills fall in flames and burn all below. Shoot the top one first.",
         "The falling fire is a third wider."},
        "  ) ( )\n"
        " (#%#%#)\n"
        "  (===)"},
    [UPGRADE_RAIL] = {"Railgun", "RAIL", RGB(2, 5, 5),
        {"A hit pierces all in line with your gun. Line them up.",
         "The beam is half as wide again."},
        "       _n_   _n_\n"
        "[]====(===)=(===)==\n"
        "       `-'   `-'"},
    [UPGRADE_FLAK] = {"Flak", "FLAK", RGB(5, 2, 2),
        {"A bullseye bursts, and downs all around it. Aim true.",
         "The burst is half as wide again."},
        " * .  |  . *\n"
        "* -- (+) -- *\n"
        " * '  |  ' *"},
    [UPGRADE_NOVA] = {"Nova", "NOVA", RGB(5, 3, 5),
        {"20 kills charge a blast that clears a crowded sky.",
         "The blast that clears the sky takes 10 kills, not 20."},
        "  .-\"\"\"\"\"-.\n"
        "(( (( * )) ))\n"
        "  `-.....-'"},
    [UPGRADE_DRONE] = {"Wingman", "WING", RGB(3, 4, 5),
        {"It shoots down one attacker a wave, just before it hits you.",
         "It shoots down two attackers a wave, not one."},
        "  --+--\n"
        "=-[o_o]-= - - *\n"
        "   ' '"},
    [UPGRADE_DOG] = {"Guard dog", "DOG", RGB(5, 4, 3),
        {"It brings down two thieves a round, just before they get away.",
         "It brings down four thieves a round, not two."},
        "     n__  WOOF!\n"
        " \\__/ o_)\n"
        "  /\\ /\\"},
    [UPGRADE_PRISM] = {"Prism", "PRISM", RGB(3, 5, 2),
        {"Shoot three of one colour in a row, and all of that colour fall."},
        "     /\\  .-(ooo)\n"
        "----/  \\---(ooo)\n"
        "   /____\\`-(ooo)"},
    [UPGRADE_TWIN] = {"Twin barrels", "TWIN", RGB(5, 4, 0),
        {"Shots are wider, and break armour in one hit."},
        "  \\*/ \\*/\n"
        "   || ||\n"
        " (O=O=O=O)"},
    [UPGRADE_SLOW] = {"Time warp", "WARP", RGB(4, 3, 5),
        {"A bullseye slows the sky to half speed for two seconds."},
        "\\:::/\n"
        " ):(\n"
        "/_._\\"},
    [UPGRADE_REPAIR] = {"Dome", "DOME", RGB(1, 5, 4),
        {"Every 12 hits in a row add a shield, up to five."},
        "  .-\"\"\"\"-.\n"
        " /   ||   \\\n"
        "| (O=OO=O) |"},
    [UPGRADE_GAMBLE] = {"High stakes", "$$$", RGB(5, 5, 4),
        {"Kills score 50% more, but you get no spare shell."},
        ".---. .---.\n"
        "|$ $| |50%|\n"
        "'---' '---'"}};
// clang-format on

Colour ufo_upgrade_colour(UfoUpgrade upgrade)
{
    return looks[upgrade].colour;
}

Counter ufo_cards_counter(const Pane *pane, const Armoury *armoury)
{
    int spare = max_int(pane->canvas.height - HEAD_ROWS - OFFER_HEIGHT - FOOT_ROWS, 0);
    return (Counter){1, HEAD_ROWS + spare / 3, pane->canvas.width - 2, OFFER_HEIGHT,
                     armoury->offered};
}

void ufo_draw_badges(Canvas *row, const Armoury *armoury)
{
    int x = row->width;
    for (int i = UPGRADE_COUNT - 1; i >= 0; i--) {
        char text[24];
        if (!armoury->levels[i])
            continue;
        snprintf(text, sizeof text, "%s%s", looks[i].badge, armoury->levels[i] > 1 ? "+" : "");
        x -= (int)strlen(text) + 1;
        canvas_text(row, x, 0, DAY_INK | PAPER(looks[i].colour), text);
    }
}

void ufo_draw_cards(Pane *pane, const Trials *trials, int chosen)
{
    const Armoury *armoury = &trials->gallery.armoury;
    Counter counter = ufo_cards_counter(pane, armoury);
    OfferCard cards[OFFER_COUNT];
    for (int i = 0; i < armoury->offered; i++) {
        int upgrade = armoury->offers[i];
        bool owned = armoury->levels[upgrade] && looks[upgrade].does[1];
        cards[i] = (OfferCard){.name = looks[upgrade].name,
                               .does = looks[upgrade].does[owned],
                               .picture = looks[upgrade].picture,
                               .colour = looks[upgrade].colour};
        text_copy(cards[i].foot, sizeof cards[i].foot, owned ? "Level 2" : "");
    }
    offers_draw(&pane->canvas, counter, cards, chosen);
    int due = ufo_round_upgrades_due(trials);
    char more[32] = "";
    if (due > 1)
        snprintf(more, sizeof more, " (%d due)", due);
    canvas_centre(&pane->canvas, counter.y - 2, PROMPT_STYLE,
                  "  Upgrade for round %d%s: click twice, or use {left}/{right} and {enter}  ",
                  trials->round, more);
    ufo_draw_badges(&pane->canvas, armoury);
}
