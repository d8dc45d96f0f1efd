#include "crew.h"

#include <string.h>

#define FEATURES GREY(1)

enum { SAYINGS = 3, GOOD_POINTS = 25, GOOD_DICE = 4 };

typedef struct {
    const char
        *parts; /* a letter for each row: h for hat, s for skin, or - for the hat's top line */
    const char *rows; /* each ends in a newline; the last but one is left blank for the mouth */
} CrewFace;

typedef struct {
    Colour hat, skin;
    CrewFace faces[2]; /* small and large */
    const char *greeting, *beaten, *victorious;
    const char *sayings[CREW_MOODS][SAYINGS];
} CrewMember;

/* clang-format off */
static const CrewMember crew[] = {
    [RIVAL_COOK] = {
        RGB(5, 5, 5), RGB(5, 3, 2),
        {{"hhsss",
          " (`~^~')\n"
          "  |___|\n"
          " ( o o )\n"
          " (     )\n"
          "  `---'\n"},
         {"-hhhsssss",
          "   _.-----._\n"
          " (`         ')\n"
          "  `| | | | |'\n"
          "   |_______|\n"
          "  (| o   o |)\n"
          "   |   U   |\n"
          "   |`~~^~~'|\n"
          "   \\       /\n"
          "    `-----'\n"}},
        "Loser peels the potatoes.", "Hand me the peeler, then.", "The potatoes are that way.",
        {{"Burnt to a crisp.", "That one goes to the gulls.", "Who salted these dice?"},
         {"It all goes in the pot.", "Plain fare, but it fills.", "Let that simmer."},
         {"Done to a turn!", "Just like mother made!", "Second helpings, please!"}}},
    [RIVAL_MATE] = {
        RGB(2, 3, 5), RGB(4, 3, 2),
        {{"-hsss",
          "  _____\n"
          " (__+__)\n"
          " | o-#-|\n"
          " |     |\n"
          "  \\WWW/\n"},
         {"-hhhsssss",
          "    _______\n"
          "  .'       `.\n"
          " (____-+-____)\n"
          "   |=======|\n"
          "  (| o --#-|)\n"
          "   |   L   |\n"
          "   |W\"\"\"\"\"W|\n"
          "   \\W     W/\n"
          "    `WWWWW'\n"}},
        "Think you can outsail me?", "Outsailed! Take the helm.", "Back to the deck, sailor.",
        {{"Run aground!", "Not a word of this to the cook.", "Becalmed, blast it."},
         {"Steady as she goes.", "One for the log.", "Holding my course."},
         {"Full sail!", "Enjoy the view of my stern!", "A fair wind at last!"}}},
    [RIVAL_PERFECT] = {
        RGB(5, 2, 2), RGB(5, 4, 3),
        {{"-hsss",
          "  .---.\n"
          " /_____\\_\n"
          " |(o-o)|\n"
          " |     |\n"
          "  `---'\n"},
         {"-hhssssss",
          "    .-----.\n"
          "  .'   |   `.\n"
          "  |____|____|__\n"
          "   | __ __ |\n"
          "  (|(o)-(o)|)\n"
          "   |   >   |\n"
          "   |       |\n"
          "   \\       /\n"
          "    `-----'\n"}},
        "Bring luck. You will need it.", "I have taught you too well.", "The odds always tell.",
        {{"Right choice. Wrong dice.", "I can spare that box.", "It was the cheapest loss."},
         {"Small points add up.", "Within expectations.", "Are you taking notes?"},
         {"As calculated.", "Luck favours the prepared.", "That is how it is done."}}},
};
/* clang-format on */

CrewMood crew_mood(const Yacht *game)
{
    int box = game->entry.box;
    if (box == YACHT_NO_BOX)
        return CREW_GLAD;
    if (yacht_is_over(game))
        return card_total(&game->seats[1].card) > card_total(&game->seats[0].card) ? CREW_GLAD
                                                                                   : CREW_GLUM;
    int points = game->seats[game->entry.seat].card.points[box];
    bool good = points >= (box <= BOX_SIXES ? GOOD_DICE * (box - BOX_ONES + 1) : GOOD_POINTS);
    if (game->entry.seat == 0)
        return good ? CREW_GLUM : points ? CREW_CALM : CREW_GLAD;
    return good ? CREW_GLAD : points ? CREW_CALM : CREW_GLUM;
}

void crew_draw_face(Canvas *canvas, YachtRivalKind rival, CrewMood mood)
{
    static const char *const mouths[CREW_MOODS] = {".-.", "---", "\\_/"};
    const CrewMember *member = &crew[rival];
    bool large = canvas->height >= CREW_LARGE_HEIGHT;
    const char *row = member->faces[large].rows, *parts = member->faces[large].parts;
    int left = (canvas->width - (large ? CREW_LARGE_WIDTH : CREW_WIDTH)) / 2;
    int height = (int)strlen(parts), top = canvas->height - height;
    for (int y = 0; y < height; y++, row = strchr(row, '\n') + 1) {
        Style style = parts[y] == '-'
                          ? member->hat
                          : FEATURES | PAPER(parts[y] == 'h' ? member->hat : member->skin);
        for (int x = (int)strspn(row, " "); row[x] != '\n'; x++)
            canvas_put(canvas, left + x, top + y, style | BOLD, row[x]);
    }
    canvas_sprite(canvas, (canvas->width - (int)strlen(mouths[mood])) / 2, canvas->height - 2,
                  FEATURES | BOLD, mouths[mood]);
}

const char *crew_saying(const Yacht *game)
{
    const CrewMember *member = &crew[game->rival];
    if (game->entry.box == YACHT_NO_BOX)
        return member->greeting;
    return member->sayings[crew_mood(game)][card_turns(&game->seats[1].card) % SAYINGS];
}

const char *crew_farewell(const Yacht *game)
{
    const CrewMember *member = &crew[game->rival];
    return crew_mood(game) == CREW_GLAD ? member->victorious : member->beaten;
}
