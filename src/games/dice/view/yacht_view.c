#include "yacht_view.h"

#include <stdio.h>
#include <string.h>

#include "../rules/coach.h"
#include "../rules/honours.h"
#include "card_view.h"
#include "cheer.h"
#include "harbour.h"
#include "review.h"
#include "tally.h"
#include "tray_view.h"
#include "yacht_dice.h"

#define GROAN (RGB(5, 2, 2) | BOLD | PAPER(NIGHT))

#define NOTABLE_LUCK 4.0 /* points */

enum { BUTTON_WIDTH = 38, CLOCK_SHOWS = 20 * TICK_RATE, WORDS_SIZE = 96 };

bool yacht_button_at(const View *view, int x, int y)
{
    DiceArea tray = yacht_layout(view).tray;
    return area_holds(
        (DiceArea){(tray.width - BUTTON_WIDTH) / 2, tray.y + tray.height - 1, BUTTON_WIDTH, 1}, x,
        y);
}

/* The best thing that the dice can be called, or NULL. */
static const char *call_of(const Yacht *game)
{
    static const Box calls[] = {BOX_LARGE_STRAIGHT, BOX_FULL_HOUSE, BOX_FOUR_OF_A_KIND,
                                BOX_SMALL_STRAIGHT, BOX_THREE_OF_A_KIND};
    const Card *card = yacht_card(game);
    if (dice_all_alike(game->dice))
        return card_extra(card, game->dice)      ? "100 extra points, and a joker!"
               : card_is_joker(card, game->dice) ? "A joker: the card shows where"
                                                 : "Five alike: a YACHT!";
    for (int i = 0; i < COUNT(calls); i++)
        if (card_is_open(card, calls[i]) && card_points(card, game->dice, calls[i]))
            return card_box_names[calls[i]];
    return NULL;
}

/* Names the dice that have landed, and says if they were far better or worse than was due. */
static void draw_call(Canvas *tray, const Yacht *game)
{
    char words[WORDS_SIZE];
    const char *call = call_of(game);
    double luck = coach_forecasts(game) ? coach_luck(game) : 0;
    if (game->throws == 1) /* no choice has been let down yet */
        luck = fmax(luck, 0);
    int length = snprintf(words, sizeof words, "%s", call ? call : "");
    if (fabs(luck) >= NOTABLE_LUCK && !dice_all_alike(game->dice))
        snprintf(words + length, sizeof words - (size_t)length, "%s%s", call ? ". " : "",
                 luck > 0 ? "A lucky throw!" : "An unlucky throw");
    if (*words)
        plaque_draw(tray, 0, luck > -NOTABLE_LUCK ? FANFARE : GROAN, "", words);
}

/* On the tray's far wall: what has just happened. */
static void draw_news(Canvas *tray, const View *view, const Yacht *game)
{
    char words[WORDS_SIZE];
    bool named = game->entry.seat != YACHT_NO_SEAT && game->seat_count > 1;
    snprintf(words, sizeof words, named ? ": %s" : "%s", game->entry.text);
    if (game->round && !game->throws)
        snprintf(words, sizeof words, "Round %d earns %d of %d", game->round,
                 drill_mark(drill_of(game->day), game->costs[game->round - 1]), DRILL_FULL_MARK);
    if (yacht_choosing(game))
        draw_call(tray, game);
    else if (!game->throws && *words)
        plaque_draw(tray, 0, FANFARE, named ? yacht_seat_name(view, game, game->entry.seat) : "",
                    words);
}

static void say_what_to_do(char words[WORDS_SIZE], const Yacht *game, int cursor)
{
    bool position = game->day && drill_of(game->day)->position;
    int loose = yacht_loose_dice(game).count;
    if (!game->throws)
        text_copy(words, WORDS_SIZE,
                  position && game->round ? "Press {act} for the next" : "Press {act} to throw");
    else if (cursor != YACHT_NO_BOX && (!yacht_may_throw(game) || dice_all_alike(game->dice)))
        snprintf(words, WORDS_SIZE, "{enter} scores %d in %s",
                 card_points(yacht_card(game), game->dice, (Box)cursor), card_box_names[cursor]);
    else if (dice_all_alike(game->dice))
        text_copy(words, WORDS_SIZE, "Score it: pick a box with {up} and {down}");
    else if (!yacht_may_throw(game))
        snprintf(words, WORDS_SIZE, "%s: pick a box with {up} and {down}",
                 loose ? "No throws left" : "All held");
    else
        snprintf(words, WORDS_SIZE, "[{act}: throw %d %s]  %s", loose, loose == 1 ? "die" : "dice",
                 game->throws == 1 ? "2 throws left" : "last throw");
}

/* On the near wall: whose move it is, and what they can do. */
static void draw_cue(Canvas *tray, const View *view, const Yacht *game)
{
    char words[WORDS_SIZE], cue[WORDS_SIZE + 32], clock[16] = "";
    bool mine = yacht_is_mine(view, game), party = !yacht_is_one_players(game);
    bool named = !mine || (party && !game->shared && !game->throws);
    if (yacht_is_over(game) || (game->seat_count == 1 && !mine) ||
        (mine && scene_rolling(&game->scene)))
        return;
    if (game->shared && game->thinking <= CLOCK_SHOWS)
        snprintf(clock, sizeof clock, " %ds", seconds_in(game->thinking));
    say_what_to_do(words, game, yacht_cursor(view));
    const char *lead = !mine                           ? " is playing"
                       : named                         ? ": "
                       : game->shared && !game->throws ? "Your turn! "
                                                       : "";
    snprintf(cue, sizeof cue, "%s%s%s", lead, mine ? words : "", clock);
    plaque_draw(tray, tray->height - 1, mine && yacht_may_throw(game) ? BUTTON : NOTICE,
                named ? yacht_seat_name(view, game, game->turn) : "", cue);
}

static void draw_remark(Canvas *footer, const YachtUi *ui, const Yacht *game)
{
    static const Style styles[] = {[REMARK_ADVICE] = CYAN | BOLD,
                                   [REMARK_PRAISE] = GREEN,
                                   [REMARK_SLIP] = YELLOW,
                                   [REMARK_BLUNDER] = RED | BOLD};
    bool new_game = !game->round && (game->day || !card_turns(&game->seats[0].card));
    bool stale = game->versus && !game->turn && !game->throws;
    /* Under the rival's dice or points, it would seem to judge them. */
    if (game->versus && !yacht_is_over(game) &&
        (game->turn ? game->throws > 0 : stale && game->remark.kind == REMARK_PRAISE))
        return;
    if (ui->warned)
        canvas_centre(footer, 0, PERIL | BOLD, " A game with hints is not ranked. {c} gets one ");
    else if (yacht_is_over(game) && game->honour) /* the result may cover the card's note */
        canvas_centre(footer, 0, GOLD | BOLD, "New honour: %s", honour_title(game->honour));
    else if (*game->remark.text && stale)
        canvas_print(footer, max_int(footer->width - (int)strlen(game->remark.text) - 5, 0) / 2, 0,
                     DIM, "You: %s", game->remark.text);
    else if (*game->remark.text)
        canvas_text(footer, max_int(footer->width - (int)strlen(game->remark.text), 0) / 2, 0,
                    styles[game->remark.kind], game->remark.text);
    else if (game->day && new_game)
        canvas_centre(footer, 0, DIM, "Best choices earn 100 a round, luck nothing.");
    else if (new_game)
        canvas_centre(footer, 0, DIM, "Three throws a turn, then fill one box.");
}

void yacht_draw(const View *view, const void *state, Canvas *canvas)
{
    const Yacht *game = state;
    DiceLayout layout = yacht_layout(view);
    Canvas tray = area_view(canvas, layout.tray), footer = area_view(canvas, layout.footer);
    Canvas felt = area_view(canvas, layout.felt);
    Canvas inside = area_view(canvas, tray_inside(&layout));
    tray_draw(canvas, &layout, &game->scene);
    Rack rack = yacht_rack(view, game);
    const char *word = yacht_word_on_felt(game);
    bool review = !word && review_is_due(game);
    if (word)
        cheer_draw_word(&felt, game->scene.cheering, word, view->slow);
    else if (review && !game->day)
        review_draw(&inside, game);
    else if (tally_is_due(game))
        tally_draw(&felt, view, game);
    else if (harbour_is_due(view, game))
        harbour_draw(&felt, game);
    if (!review)
        rack_draw(canvas, view, &rack);
    draw_news(&tray, view, game);
    draw_cue(&tray, view, game);
    draw_remark(&footer, view->ui, game);
    if (review && game->day) { /* a challenge's tall result leaves only the last few rows */
        Canvas column = canvas_view(canvas, 0, 0, layout.tray.width, canvas->height);
        review_draw(&column, game);
    }
    if (!view->preview)
        card_draw(view, game, canvas);
}

static const char *keys_now(const View *view, const Yacht *game)
{
    bool coach = yacht_may_ask(game);
    if (game->shared && game->turn != view->seat)
        return "";
    if (yacht_opponents_turn(game))
        return "{act} skip to your turn";
    if (scene_rolling(&game->scene))
        return "{enter} skip";
    if (!game->throws)
        return yacht_may_invite(game) ? "{act} throw  {left} {right} pick a rival  {tab} table"
                                      : "{act} throw";
    if (game->throws == YACHT_THROWS)
        return coach ? "{up} {down} pick a box  {enter} score it  {c} hint"
                     : "{up} {down} pick a box  {enter} score it";
    if (yacht_cursor(view) != YACHT_NO_BOX)
        return coach ? "{enter} score  {1}-{5} hold  {act} throw  {c} hint"
                     : "{enter} score  {1}-{5} hold  {act} throw";
    return coach ? "{1}-{5} hold  {act} throw  {up} {down} pick a box  {c} hint"
                 : "{1}-{5} hold  {act} throw  {up} {down} pick a box";
}

void yacht_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Yacht *game = state;
    DiceArea side = yacht_layout(view).side;
    chrome->focus_x = side.x + side.width / 2;
    chrome->mouse = MOUSE_CLICKS;
    chrome->keys = keys_now(view, game);
    chrome->offer = harbour_is_due(view, game) ? "table" : NULL;
    if (yacht_is_over(game)) {
        chrome->shows_ending = true;
        chrome->focus_x = side.x / 2;
        if (game->day) /* the review begins no higher */
            chrome->focus_y = view->height * 3 / 5;
        return;
    }
    if (game->day)
        snprintf(chrome->line, sizeof chrome->line, "%s  %d of %d", drill_of(game->day)->title,
                 game->round + 1, drill_of(game->day)->rounds);
    else
        snprintf(chrome->line, sizeof chrome->line, "Turn %d of %d  Throws left %d%s",
                 card_turns(yacht_card(game)) + 1, CARD_BOXES, YACHT_THROWS - game->throws,
                 game->hinted ? "  Unranked" : "");
}

Colour yacht_colour(const View *view, const void *state, int seat)
{
    (void)view;
    (void)state;
    return yacht_seat_colour(seat);
}
