#include "cards.h"

// clang-format off
const SupplyCard turret_cards[CARD_COUNT] = {
    [CARD_GUNPOWDER] = {"Gunpowder",
        "Kills explode, and can set off a chain.",
        "  \\|/   \\|/\n"
        " -{#}- -{#}- }{\n"
        "  /|\\   /|\\"},
    [CARD_MINES] = {"Mines",
        "Two mines on each road, laid again for every wave.",
        "  \\ | /\n"
        "  o[=]o\n"
        "..><*>..>.<*>."},
    [CARD_TAR] = {"Tar pits",
        "Tar on each road slows all that drive through it.",
        "\n"
        "     o[=]o\n"
        ".>.%%%%%%%%%.>"},
    [CARD_PLANE] = {"Fighter",
        "A plane circles your base, and shoots at any height.",
        " -=^=- - - *\n"
        "   nnn|nnn\n"
        "   |_|.|_|"},
    [CARD_LIGHTNING] = {"Lightning",
        "Strikes the raider that you lock with {tab}, and two more.",
        "(______)\n"
        "   /_\n"
        "    /(+)"},
    [CARD_HILLTOP] = {"Hill forts",
        "Guns on hills fire 50% faster.",
        "   (o)== * * *\n"
        "  _/^\\_\n"
        "_/     \\_"},
    [CARD_CABLES] = {"Cables",
        "A gun hits 25% harder for each gun next to it.",
        "\n"
        "(o)   /o\\   [o]\n"
        "/^\\~~~/_\\~~~|_|"},
    [CARD_STILTS] = {"Stilts",
        "A gun that you tilt with {t} reaches 20% further.",
        "(o)== - - - - *\n"
        "/ |\n"
        "/_|"},
    [CARD_SHATTER] = {"Shatter",
        "A slowed raider takes double damage from Rails and Flak.",
        "<o>~~~~~ \\ /\n"
        "        o[X]o\n"
        "[o]----> / \\"},
    [CARD_HOT_LEAD] = {"Hot lead",
        "Gatlings set raiders on fire. Fire ignores armour.",
        "          )()(\n"
        "(o)== - - _[_]=\n"
        "/^\\      (oooo)"},
    [CARD_SURGE] = {"Surge",
        "After overdrive with {o}, your guns cool in half the time.",
        " !     !     !\n"
        "(o)-/\\(o)/\\-/o\\\n"
        "/^\\   /^\\   /_\\"},
    [CARD_VETERANS] = {"Veterans",
        "A gun gets a free upgrade at its 25th kill.",
        "(o)     (o)\n"
        "/^\\ --> /*\\"},
    [CARD_SILO] = {"Silo",
        "The rockets on {b} are ready for every wave.",
        " ^   ^   ^\n"
        "|=| |=| |=|\n"
        "/^\\ /^\\ /^\\"},
    [CARD_BANK] = {"Bank",
        "Get 40 scrap now. Saved scrap grows by a third each wave, up to 60.",
        "          [$]\n"
        "     [$]  [$]\n"
        "[$]  [$]  [$]"},
    [CARD_BOUNTY] = {"Bounty",
        "Kills pay 50% more, but raiders are 20% tougher.",
        "    _[_]==\n"
        "$$ (ooooo) $$"},
};
// clang-format on
