#include "tally.h"

#include <stdio.h>

#include "../levels/rounds.h"
#include "../rules/trials.h"
#include "briefing.h"
#include "bursts.h"
#include "herds.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 70
#define RETRY_WIDTH 50
#define VERDICT_WIDTH 19
#define TALLY_DELAY 24 /* ticks for the last burst to be seen */
#define STAR_TICKS 12  /* from one star to the next */
#define STAR_PITCH 21

// clang-format off
/* Each is in two sizes. */
static const char *const lit_star[] = {
    "___/\\___\n"
    "`.####.'\n"
    " /.''.\\",

    "      /\\\n"
    "_____/##\\_____\n"
    "`-.########.-'\n"
    "   /######\\\n"
    "  /#.-''-.#\\\n"
    "  '        `"};

static const char *const dark_star[] = {
    "___/\\___\n"
    "`.    .'\n"
    " /.''.\\",

    "      /\\\n"
    "_____/  \\_____\n"
    "`-.        .-'\n"
    "   /      \\\n"
    "  / .-''-. \\\n"
    "  '        `"};
// clang-format on

static void draw_verdict(Canvas *card, const Trials *trials)
{
    static const char *const verdicts[] = {"FAILED", "CLEARED", "CLEARED", "PERFECT!"};
    int stars = ufo_round_stars(trials);
    canvas_centre(card, 0, (stars ? GREEN : RED) | BOLD, "ROUND %d %s", trials->round,
                  verdicts[stars]);
}

static void draw_figures(Canvas *card, int y, const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    char bonus[24] = "";
    if (tally->bonus)
        snprintf(bonus, sizeof bonus, " Bonus +%d", tally->bonus);
    canvas_centre(card, y, PLAIN, "Hit %d of %d, %d%%. Saved %d of %d %s.%s", ufo_tally_hit(tally),
                  ufo_tally_discs(tally), ufo_tally_percent(tally), ufo_round_herd(trials),
                  HERD_SIZE, ufo_herd_looks[trials->gallery.sky.scene].name, bonus);
}

/* They light one after another, each with a flash, over what it takes to earn them. */
static void draw_stars(Pane *card, int foot, const Trials *trials)
{
    static const char *const feats[STARS_MAX] = {"clear the round", "hit 90%", "hit all, unharmed"};
    for (int i = 0; i < STARS_MAX; i++) {
        int age = trials->tally.age - TALLY_DELAY - (i + 1) * STAR_TICKS;
        bool lit = i < ufo_round_stars(trials) && age >= 0;
        Point at = {(card->canvas.width - 1) / 2.0 + (i - 1) * STAR_PITCH, foot};
        Style shine = (age < STAR_TICKS / 2 ? GREY(23) : PLAYER_GOLD) | BOLD;
        ufo_paint_sprite(card, at, lit ? shine : GREY(9),
                         (lit ? lit_star : dark_star)[card->large]);
        at.y++;
        ufo_paint_sprite(card, at, lit ? PLAYER_GOLD : DIM, feats[i]);
    }
}

static void draw_next_round(Canvas *card, int y, const Trials *trials)
{
    int round = trials->round + 1;
    const char *news[NEWS_MAX];
    char name[40] = "";
    if (ufo_round_earns_stars(trials))
        snprintf(name, sizeof name, ", %s", ufo_round_names[round - 1]);
    canvas_centre(card, y, BOLD, "Next: round %d%s", round, name);
    for (int i = ufo_round_news(trials, round, news) - 1; i >= 0; i--)
        canvas_centre(card, y + 1 + i, CYAN, "%s", news[i]);
}

/* It keeps to the top row, so that the panel that ends the game is the only box. */
static void draw_last_tally(Pane *pane, const Trials *trials)
{
    canvas_fill(&pane->canvas, 0, 0, pane->canvas.width, 1, PAPER(GREY(0)), ' ');
    int left = (pane->canvas.width - FIELD_WIDTH) / 2;
    Canvas verdict = canvas_view(&pane->canvas, left, 0, VERDICT_WIDTH, 1);
    Canvas figures =
        canvas_view(&pane->canvas, left + VERDICT_WIDTH, 0, FIELD_WIDTH - VERDICT_WIDTH, 1);
    draw_verdict(&verdict, trials);
    if (ufo_round_stars(trials)) {
        draw_figures(&figures, 0, trials);
        return;
    }
    char reason[FIELD_WIDTH];
    ufo_trials_explain_loss(trials, reason, sizeof reason);
    canvas_centre(&figures, 0, BOLD, "%s Hit %d of %d.", reason, ufo_tally_hit(&trials->tally),
                  ufo_tally_discs(&trials->tally));
}

static void draw_retry(Pane *pane, const Trials *trials)
{
    int left = RETRIES_MAX - trials->tally.retries;
    Canvas card = panel(&pane->canvas, pane->horizon / 3, RETRY_WIDTH, 10, DIM, NULL);
    canvas_centre(&card, 0, PLAYER_GOLD | BOLD, "%s AGAIN?  %d %s left",
                  ufo_round_at_boss(trials) ? "FIGHT THE BOSS" : "TRY THIS ROUND", left,
                  left > 1 ? "tries" : "try");
    canvas_centre(&card, 2, PLAIN,
                  "You keep your gun, and %d points:", ufo_round_retry_score(trials));
    canvas_centre(&card, 3, PLAIN, "%s of the %d you had before %s.",
                  trials->tally.retries ? "all" : "half", trials->banked,
                  ufo_round_at_boss(trials) ? "the boss" : "this round");
    canvas_centre(&card, 4, PLAIN, "Only the first retry of a round halves it.");
    canvas_centre(&card, 5, PLAIN, "Your best, %d, still counts.",
                  max_int(trials->peak, trials->gallery.score));
    canvas_centre(&card, 7, PROMPT_STYLE, "  Press {act} or click to fight  ");
}

void ufo_draw_tally(Pane *pane, const Trials *trials, bool waiting)
{
    int age = trials->tally.age, stars = ufo_round_stars(trials);
    if (age && stars && (trials->round == trials->rounds || (stars == STARS_MAX && pane->large)))
        ufo_draw_fireworks(pane, age);
    if (age < TALLY_DELAY && stars)
        return;
    if (!stars || trials->round == trials->rounds) {
        draw_last_tally(pane, trials);
        if (waiting && age == TALLY_TICKS && ufo_round_offers_retry(trials))
            draw_retry(pane, trials);
        return;
    }
    const char *news[NEWS_MAX];
    int foot = pane->large ? 7 : 3, next = foot + 5;
    int rows = next + 1 + ufo_round_news(trials, trials->round + 1, news) + 2 * waiting;
    Pane card = *pane;
    card.canvas = panel(&pane->canvas, max_int(pane->foreground - rows - 2, 0) / 2, CARD_WIDTH,
                        rows + 2, DIM, NULL);
    draw_verdict(&card.canvas, trials);
    draw_stars(&card, foot, trials);
    draw_figures(&card.canvas, foot + 3, trials);
    if (age < TALLY_TICKS)
        return;
    draw_next_round(&card.canvas, next, trials);
    if (waiting)
        canvas_centre(&card.canvas, rows - 1, PROMPT_STYLE, "  Press {act} or click to go on  ");
}
