#include "crew.h"

typedef enum { CREW_GLUM, CREW_CALM, CREW_GLAD, CREW_MOODS } CrewMood;

enum { SAYINGS = 3, MOUTH_X = 3, MOUTH_Y = 3, GOOD_POINTS = 25, GOOD_DICE = 4 };

typedef struct {
    const char *face, *greeting;
    const char *sayings[CREW_MOODS][SAYINGS];
} CrewMember;

/* clang-format off */
static const CrewMember crew[] = {
    [RIVAL_COOK] = {
        " (`~^~')\n"
        "  |___|\n"
        " ( o o )\n"
        " (     )\n"
        "  `---'",
        "Loser peels the potatoes.",
        {{"Burnt to a crisp.", "That one goes to the gulls.", "Who salted these dice?"},
         {"It all goes in the pot.", "Plain fare, but it fills.", "Let that simmer."},
         {"Done to a turn!", "Just like mother made!", "Second helpings, please!"}}},
    [RIVAL_MATE] = {
        "  _____\n"
        " (__+__)\n"
        " | o-#-|\n"
        " |     |\n"
        "  \\WWW/",
        "Think you can outsail me?",
        {{"Run aground!", "Not a word of this to the cook.", "Becalmed, blast it."},
         {"Steady as she goes.", "One for the log.", "Holding my course."},
         {"Full sail!", "Enjoy the view of my stern!", "A fair wind at last!"}}},
    [RIVAL_PERFECT] = {
        "  .---.\n"
        " /_____\\_\n"
        " |(o-o)|\n"
        " |     |\n"
        "  `---'",
        "Bring luck. You will need it.",
        {{"Right choice. Wrong dice.", "I can spare that box.", "It was the cheapest loss."},
         {"Small points add up.", "Within expectations.", "Are you taking notes?"},
         {"As calculated.", "Luck favours the prepared.", "That is how it is done."}}},
};
/* clang-format on */

static CrewMood mood_of(const Yacht *game)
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

void crew_draw_face(Canvas *canvas, int x, int y, const Yacht *game, Style style)
{
    static const char *const mouths[CREW_MOODS] = {".-.", "---", "\\_/"};
    canvas_sprite(canvas, x, y, style, crew[game->rival].face);
    canvas_sprite(canvas, x + MOUTH_X, y + MOUTH_Y, style, mouths[mood_of(game)]);
}

const char *crew_saying(const Yacht *game)
{
    const CrewMember *member = &crew[game->rival];
    if (game->entry.box == YACHT_NO_BOX)
        return member->greeting;
    return member->sayings[mood_of(game)][card_turns(&game->seats[1].card) % SAYINGS];
}
