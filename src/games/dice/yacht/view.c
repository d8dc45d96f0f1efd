#include "view.h"

#include <string.h>

#define BUTTON "[Throw]"

enum {
    BUTTON_X = SCENE_WIDTH - (sizeof BUTTON - 1),
    FOOTER_Y = SCENE_HEIGHT - 1,
    DIE_PITCH = ART_WIDTH + 1,
    DICE_X = (SCENE_WIDTH - YACHT_DICE * DIE_PITCH + 1) / 2,
    /* The card's rows. */
    UPPER_Y = 2,
    SUM_Y = UPPER_Y + CARD_UPPER_BOXES,
    BONUS_Y,
    LOWER_Y = BONUS_Y + 2,
    EXTRAS_Y = LOWER_Y + CARD_BOXES - CARD_UPPER_BOXES,
    TOTAL_Y = EXTRAS_Y + 2,
    LOST_Y,
    /* Up to this many seats leave room for long labels and wide columns. */
    ROOMY_SEATS = 2,
    WIDE_COLUMN = 5,
    NARROW_COLUMN = 4,
};

static const char *const short_names[CARD_BOXES] = {
    "Ones",    "Twos",       "Threes",    "Fours",     "Fives", "Sixes", "3 alike",
    "4 alike", "Full house", "Small str", "Large str", "Yacht", "Chance"};

static int row_of(Box box)
{
    return (int)box + ((int)box < CARD_UPPER_BOXES ? UPPER_Y : LOWER_Y - CARD_UPPER_BOXES);
}

int yacht_die_at(const Yacht *game, int x, int y)
{
    if (x < 0 || x >= SCENE_WIDTH || y < 0)
        return -1;
    if (y < BANNER_HEIGHT)
        return clamp_int((x - DICE_X) / DIE_PITCH, 0, YACHT_DICE - 1);
    int solid = scene_die_at(&game->scene, x, y);
    for (int die = 0; die < YACHT_DICE; die++)
        if (!(game->aside >> die & 1) && solid-- == 0)
            return die;
    return -1;
}

bool yacht_button_at(int x, int y)
{
    return y == FOOTER_Y && x >= BUTTON_X && x < SCENE_WIDTH;
}

int yacht_box_at(int x, int y)
{
    for (Box box = 0; box <= BOX_CHANCE; box++)
        if (x >= SIDE_X && x < FIELD_WIDTH && y == row_of(box))
            return (int)box;
    return -1;
}

static bool roomy(const Yacht *game)
{
    return game->seat_count <= ROOMY_SEATS;
}

/* An open box shows what the dice would make there, to the player who threw them. */
static void draw_box(const Yacht *game, Canvas *column, int seat, Box box)
{
    const Card *card = &game->seats[seat].card;
    int y = row_of(box), width = column->width;
    if (!card_is_open(card, box)) {
        canvas_print(column, 0, y, PLAIN, "%*d", width, card->points[box]);
    } else if (seat == game->turn && yacht_choosing(game) && card_allows(card, game->dice, box)) {
        int points = card_points(card, game->dice, box);
        canvas_print(column, 0, y, points ? GREEN | BOLD : PLAIN, "%+*d", width, points);
    } else {
        canvas_put(column, width - 1, y, PLAIN, '.');
    }
}

static void draw_column(const Yacht *game, Canvas *side, int seat)
{
    int width = roomy(game) ? WIDE_COLUMN : NARROW_COLUMN;
    Canvas column =
        canvas_view(side, side->width - (game->seat_count - seat) * width, 0, width, side->height);
    const Card *card = &game->seats[seat].card;
    const char *name = yacht_seat_name(game, seat);
    canvas_text(&column, width - (int)strlen(name), 0, seat == game->turn ? REVERSE : PLAIN, name);
    for (Box box = 0; box <= BOX_CHANCE; box++)
        draw_box(game, &column, seat, box);
    canvas_print(&column, 0, SUM_Y, PLAIN, "%*d", width, card_upper(card));
    canvas_print(&column, 0, BONUS_Y, PLAIN, "%*d", width, card_bonus(card));
    canvas_print(&column, 0, EXTRAS_Y, PLAIN, "%*d", width, card->extras * CARD_EXTRA_POINTS);
    canvas_print(&column, 0, TOTAL_Y, BOLD, "%*d", width, card_total(card));
    double lost = game->seats[seat].lost;
    if (game->reviews)
        canvas_print(&column, 0, LOST_Y, CYAN, "%*.*f", width, lost < 9.95, lost);
}

static void highlight_row(Canvas *side, int y)
{
    for (int x = 0; x < side->width; x++)
        canvas_put(side, x, y, REVERSE, canvas_at(side, x, y).glyph);
}

static void draw_card(const Yacht *game, Canvas *canvas)
{
    Canvas side = canvas_view(canvas, SIDE_X, 0, SIDE_WIDTH, FIELD_HEIGHT);
    const int rules[] = {UPPER_Y - 1, LOWER_Y - 1, TOTAL_Y - 1};
    for (int i = 0; i < COUNT(rules); i++)
        canvas_fill(&side, 0, rules[i], side.width, 1, YELLOW, '-');
    const char *const *names = roomy(game) ? card_box_names : short_names;
    for (Box box = 0; box <= BOX_CHANCE; box++)
        canvas_text(&side, 0, row_of(box), PLAIN, names[box]);
    canvas_text(&side, 0, 0, BOLD, "Scorecard");
    canvas_text(&side, 0, SUM_Y, CYAN, "Sum");
    canvas_print(&side, 0, BONUS_Y, CYAN, roomy(game) ? "Bonus at %d" : "Bonus (%d)",
                 CARD_BONUS_AT);
    canvas_text(&side, 0, EXTRAS_Y, CYAN, roomy(game) ? "Extra Yachts" : "Extras");
    canvas_text(&side, 0, TOTAL_Y, BOLD, "Total");
    if (game->reviews)
        canvas_text(&side, 0, LOST_Y, CYAN, roomy(game) ? "Choices cost" : "Cost");
    for (int seat = 0; seat < game->seat_count; seat++)
        draw_column(game, &side, seat);
    if (game->cursor != YACHT_NO_BOX)
        highlight_row(&side, row_of((Box)game->cursor));
}

static void draw_dice(const Yacht *game, Canvas *banner)
{
    bool may_hold = game->throws < YACHT_THROWS;
    for (int die = 0; die < YACHT_DICE; die++) {
        int x = DICE_X + die * DIE_PITCH;
        bool held = may_hold && yacht_is_held(game, die);
        art_pips(banner, x, 0, held ? CYAN | BOLD : PLAIN, game->dice[die]);
        char key[] = {'[', '{', (char)('1' + die), '}', ']', '\0'};
        if (held)
            canvas_print(banner, x, ART_HEIGHT, CYAN | REVERSE, "  HELD   ");
        else if (may_hold && !yacht_opponents_turn(game))
            canvas_hint(banner, x + ART_WIDTH / 2 - 1, ART_HEIGHT, PLAIN, key);
    }
    if (!may_hold && !yacht_opponents_turn(game))
        canvas_centre(banner, ART_HEIGHT, PLAIN, "No throws left: pick a box with {up} and {down}");
}

static void draw_fanfare(const Yacht *game, Canvas *pane)
{
    const Card *card = yacht_card(game);
    if (!card_points(&(Card){0}, game->dice, BOX_YACHT))
        return;
    const char *more = card_extra(card, game->dice)      ? "100 extra, and a joker: see the card  "
                       : card_is_joker(card, game->dice) ? "A joker: see the card  "
                                                         : "";
    canvas_centre(pane, BANNER_HEIGHT, GREEN | REVERSE, "  YACHT!  %s", more);
}

static void draw_between_turns(const Yacht *game, Canvas *banner)
{
    const char *usual = "Three throws a turn, then fill one box.";
    canvas_centre(banner, 1, PLAIN, "%s", *game->news ? game->news : usual);
    if (card_is_full(yacht_card(game)))
        return;
    if (yacht_opponents_turn(game))
        canvas_centre(banner, 3, PLAIN, "The perfect player's turn");
    else if (game->seat_count == 1 || game->versus)
        canvas_centre(banner, 3, PLAIN, "Press {act} to throw");
    else
        canvas_centre(banner, 3, PLAIN, "Player %d: press {act} to throw", game->turn + 1);
}

static void draw_held(const Yacht *game, Canvas *pane)
{
    int x = canvas_text(pane, 0, 0, CYAN | REVERSE, " HELD ");
    for (int die = 0; die < YACHT_DICE; die++)
        if (yacht_is_held(game, die))
            x = canvas_print(pane, x, 0, CYAN | REVERSE, "%d ", game->dice[die]);
}

static void draw_footer(const Yacht *game, Canvas *pane)
{
    bool button = yacht_choosing(game) && yacht_may_throw(game) && !yacht_opponents_turn(game);
    if (*game->coach || button)
        canvas_print(pane, 0, FOOTER_Y, PLAIN, " %-*s", SCENE_WIDTH, game->coach);
    if (button)
        canvas_text(pane, BUTTON_X, FOOTER_Y, BOLD, BUTTON);
}

void yacht_draw(const void *state, Canvas *canvas)
{
    const Yacht *game = state;
    Canvas pane = canvas_view(canvas, 0, 0, SCENE_WIDTH, SCENE_HEIGHT);
    scene_draw(&game->scene, canvas);
    if (!scene_rolling(&game->scene)) {
        Canvas banner = scene_banner(canvas);
        (game->throws ? draw_dice : draw_between_turns)(game, &banner);
    } else if (game->held) {
        draw_held(game, &pane);
    }
    if (yacht_choosing(game))
        draw_fanfare(game, &pane);
    draw_footer(game, &pane);
    draw_card(game, canvas);
}
