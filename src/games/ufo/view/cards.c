#include "cards.h"

#include <stdio.h>

#include "../levels/rounds.h"
#include "bursts.h"
#include "props.h"
#include "saucer.h"
#include "ttyarcade/widgets.h"

#define CARD_WIDTH 64
#define CARD_ROWS 11
#define TALLY_DELAY 28 /* ticks for the last burst to be seen */
#define TALLY_LINE_TICKS 4
#define NEWS_MAX 3
#define LOGO_ROWS 5
#define LOGO_COLUMNS 48
#define TAB_WIDTH 7
#define PROMPT (GREY(0) | PAPER(RGB(5, 4, 1)))
#define GOLD (RGB(5, 4, 0) | BOLD)

static int logo_scale(const Pane *pane)
{
    return 1 + pane->large;
}

/* The first row under the lettering. */
static int title_row(const Pane *pane)
{
    return pane->canvas.height / 16 + LOGO_ROWS * logo_scale(pane) + 1;
}

static void draw_logo(Pane *pane)
{
    static const char rows[LOGO_ROWS][LOGO_COLUMNS + 1] = {
        "##  ##  ##  ######     ##  ##  ######   ####### ",
        "##  ##  ##    ##       ##  ##  ##      ##  |  ##",
        "######  ##    ##       ##  ##  ####    ##--+--##",
        "##  ##  ##    ##       ##  ##  ##      ##  |  ##",
        "##  ##  ##    ##        ####   ##       ####### "};
    static const Colour sunset[LOGO_ROWS] = {RGB(5, 5, 3), RGB(5, 5, 1), RGB(5, 4, 0), RGB(5, 3, 0),
                                             RGB(5, 2, 0)};
    int scale = logo_scale(pane), left = (pane->canvas.width - LOGO_COLUMNS * scale) / 2;
    int top = title_row(pane) - 1 - LOGO_ROWS * scale;
    for (int y = 0; y < LOGO_ROWS; y++)
        for (int x = 0; x < LOGO_COLUMNS; x++) {
            char glyph = rows[y][x];
            Style style =
                glyph == '#' ? sunset[min_int(y + 1, LOGO_ROWS - 1)] | PAPER(sunset[y]) : BOLD;
            if (glyph != ' ')
                canvas_fill(&pane->canvas, left + x * scale, top + y * scale, scale, scale, style,
                            glyph);
        }
}

/* A strip of dark paper across the middle, for text to stand on. */
static Canvas strip(Pane *pane, int y, int rows)
{
    Canvas view = canvas_view(&pane->canvas, max_int(pane->canvas.width - 72, 0) / 2, y, 72, rows);
    canvas_fill(&view, 0, 0, view.width, rows, PAPER(NIGHT), ' ');
    return view;
}

void ufo_draw_title(Pane *pane, const char *goal)
{
    ufo_draw_fleet(pane, false);
    draw_logo(pane);
    Canvas text = strip(pane, title_row(pane), 3);
    canvas_centre(&text, 0, GOLD, "%s", goal);
    canvas_centre(&text, 1, PLAIN, "Click a saucer to shoot it. Or pick it with {move},");
    canvas_centre(&text, 2, PLAIN, "and press {act} just as the sight crosses it.");
}

static void stars_text(char *text, int stars)
{
    for (int i = 0; i < STARS_MAX; i++)
        text[i] = i < stars ? '*' : '.';
    text[STARS_MAX] = '\0';
}

static int first_tab(const Pane *pane, const Trials *trials)
{
    return (pane->canvas.width - TAB_WIDTH * trials->rounds) / 2;
}

void ufo_draw_rounds(Pane *pane, const Trials *trials, int chosen)
{
    int y = title_row(pane) + 3;
    Canvas text = strip(pane, y, 4);
    for (int round = 1; round <= trials->rounds; round++) {
        char stars[STARS_MAX + 1];
        stars_text(stars, trials->progress.marks[round - 1]);
        bool open = round <= ufo_round_unlocked(trials), here = round == chosen;
        Style style = here ? GOLD | REVERSE : open ? PLAIN : DIM;
        int x = first_tab(pane, trials) + (round - 1) * TAB_WIDTH + 1;
        canvas_print(&pane->canvas, x, y + 1, style, here ? "[%2d ]" : " %2d  ", round);
        canvas_text(&pane->canvas, x + 1, y + 2, GOLD, open ? stars : "");
    }
    canvas_centre(&text, 3, BOLD, "Start at round %d, %s. {left} and {right} choose.", chosen,
                  ufo_round_names[chosen - 1]);
}

int ufo_round_at(const Pane *pane, const Trials *trials, int x, int y)
{
    int row = y - title_row(pane) - 4, column = x - first_tab(pane, trials);
    int round = column / TAB_WIDTH + 1;
    return row >= 0 && row < 2 && column >= 0 && round <= ufo_round_unlocked(trials) ? round : 0;
}

static bool comes_first_in(const Trials *trials, RulerItem rule, int round)
{
    int first = 1;
    while (first <= round && !ufo_round_ruler(trials, first)->spans[rule].high)
        first++;
    return first == round;
}

/* What the round has that the one before did not. Returns how many lines. */
static int gather_news(const Trials *trials, int round, const char **news)
{
    static const char *const scenes[SCENE_COUNT] = {
        "THE FARM has open sky.", "THE CANYON's spires stop your shots.",
        "THE COAST's clouds hide them, but shots go through.",
        "THE CITY is dark. Watch for lights; a hit shows them all.",
        "ON THE MOON one burst sets off the saucers near it."};
    static const char *const twists[RULE_COUNT] = {
        [RULE_WIND] = "WIND bends their flight. Watch the flag.",
        [RULE_SPLITTERS] = "SPLITTERS %%% break in two. Hit both halves.",
        [RULE_ARMOUR] = "ARMOUR ### takes two hits.",
        [RULE_FRIENDS] = "BALLOONS are friends. Shoot round them.",
        [RULE_MOTHERSHIP] = "A MOTHERSHIP comes last. Hit the ports that it opens.",
        [RULE_RAIDERS] = "RAIDERS VVV turn and dive at you. Shoot them first.",
        [RULE_DODGERS] = "DODGERS ~~~ weave from side to side.",
        [RULE_GUNNERS] = "GUNNERS TTT fire bolts (*). Shoot those down too.",
        [RULE_ABDUCTORS] = "ABDUCTORS HHH lift what you guard.",
        [RULE_PICKUPS] = "CRATES hold a shield [+], a bomb [B] or wide shots [W]."};
    const Ruler *ruler = ufo_round_ruler(trials, round),
                *before = ufo_round_ruler(trials, round - 1);
    int count = 0;
    if (ruler->scene != before->scene)
        news[count++] = scenes[ruler->scene];
    for (int rule = RULE_COUNT - 1; rule >= 0 && count < NEWS_MAX; rule--) {
        bool ship = rule == RULE_MOTHERSHIP && ruler->spans[rule].low;
        if (twists[rule] && (ship || comes_first_in(trials, (RulerItem)rule, round)))
            news[count++] = twists[rule];
    }
    return count;
}

const char *ufo_round_headline(const Trials *trials, int round)
{
    const char *news[NEWS_MAX];
    return round > 1 && gather_news(trials, round, news)
               ? news[0]
               : "Shoot the saucers down. Shells are few: make each one count.";
}

static void draw_next_round(Canvas *card, const Trials *trials)
{
    int round = trials->round + 1, quota = ufo_round_quota(trials, round);
    const char *news[NEWS_MAX];
    char name[40] = "", need[24] = "";
    if (ufo_round_earns_stars(trials))
        snprintf(name, sizeof name, ", %s", ufo_round_names[round - 1]);
    if (quota)
        snprintf(need, sizeof need, ". Hit %d%%.", quota);
    canvas_centre(card, 7, BOLD, "Next: round %d%s%s", round, name, need);
    for (int i = gather_news(trials, round, news) - 1; i >= 0; i--)
        canvas_centre(card, 8 + i, CYAN, "%s", news[i]);
}

static void draw_verdict(Canvas *card, const Trials *trials)
{
    static const char *const verdicts[] = {"FAILED", "CLEARED", "CLEARED", "PERFECT!"};
    int stars = ufo_round_stars(trials), x = card->width / 2 - (stars ? 14 : 7);
    x = canvas_print(card, x, 0, (stars ? GREEN : RED) | BOLD, "ROUND %d %s", trials->round,
                     verdicts[stars]);
    for (int i = 0; stars && i < STARS_MAX; i++)
        canvas_text(card, x + 2 + 4 * i, 0, i < stars ? GOLD | REVERSE : DIM,
                    i < stars ? " * " : " . ");
}

static void draw_tally_lines(Canvas *card, const Trials *trials)
{
    static const char *const advice[] = {"", "Hit 90% for a second star.",
                                         "Lose nothing and take no hit for a third.", ""};
    const RoundTally *tally = &trials->tally;
    int stars = ufo_round_stars(trials);
    draw_verdict(card, trials);
    canvas_centre(card, 1, DIM, "%s", advice[stars]);
    canvas_print(card, 1, 3, PLAIN, "Saucers hit  %d of %d, %d%%", ufo_tally_hit(tally),
                 ufo_tally_discs(tally), ufo_tally_percent(tally));
    canvas_print(card, 1, 4, PLAIN, "Shots hit    %d of %d", tally->shots - tally->misses,
                 tally->shots);
    canvas_print(card, 1, 5, PLAIN, "Safe         %d of %d %s", ufo_round_herd(trials), HERD_SIZE,
                 ufo_herd_looks[trials->gallery.sky.scene].name);
    canvas_print(card, 37, 3, PLAIN, "Longest streak  %d", tally->best_streak);
    canvas_print(card, 37, 4, PLAIN, "Bullseyes       %d", tally->bullseyes);
    canvas_print(card, 37, 5, tally->bonus ? GOLD : PLAIN, "Bonus           %d", tally->bonus);
    draw_next_round(card, trials);
}

/* It keeps to the bottom, clear of the panel that ends the game. */
static void draw_last_tally(Pane *pane, const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    bool again = !ufo_round_stars(trials) && ufo_round_earns_stars(trials) && trials->round > 1;
    Canvas text = strip(pane, pane->canvas.height - pane->large - 2 - again, 2 + again);
    draw_verdict(&text, trials);
    canvas_centre(&text, 1, PLAIN, "Saucers hit %d of %d   Longest streak %d   Bonus %d",
                  ufo_tally_hit(tally), ufo_tally_discs(tally), tally->best_streak, tally->bonus);
    canvas_centre(&text, 2, CYAN, "Play again to start at round %d.", trials->round);
}

/* The card unrolls a line at a time. */
void ufo_draw_tally(Pane *pane, const Trials *trials)
{
    if (trials->tally.age && ufo_round_stars(trials) && trials->round == trials->rounds)
        ufo_draw_fireworks(pane, trials->tally.age);
    if (trials->tally.age < TALLY_DELAY)
        return;
    if (!ufo_round_stars(trials) || trials->round == trials->rounds) {
        draw_last_tally(pane, trials);
        return;
    }
    int rows = min_int(1 + (trials->tally.age - TALLY_DELAY) / TALLY_LINE_TICKS, CARD_ROWS);
    Canvas card = panel(&pane->canvas, (pane->horizon - CARD_ROWS - 1) / 2, CARD_WIDTH, rows + 2,
                        MAGENTA, NULL);
    draw_tally_lines(&card, trials);
}

void ufo_draw_prompt(Pane *pane, const char *hint)
{
    canvas_centre(&pane->canvas, pane->canvas.height - 1 - pane->large, PROMPT, "  %s  ", hint);
}

void ufo_draw_start(Pane *pane)
{
    const int width = 48;
    Canvas sign = canvas_view(&pane->canvas, max_int(pane->canvas.width - width, 0) / 2,
                              pane->canvas.height - 1 - pane->large, width, 1);
    canvas_fill(&sign, 0, 0, width, 1, PROMPT, ' ');
    canvas_centre(&sign, 0, PROMPT | BOLD, "* * *  Press {act} or click to start  * * *");
}

void ufo_draw_next_trial(Pane *pane, const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    int hit = tally->hit[tally->trials - 1], lost = tally->lost[tally->trials - 1];
    char verdict[32] = "", hint[FIELD_WIDTH];
    if (lost)
        snprintf(verdict, sizeof verdict, "%d lost.  ", lost);
    else if (hit > 1)
        snprintf(verdict, sizeof verdict, "All %d down!  ", hit);
    if (tally->trials == TRIALS_A_ROUND - 1 && ufo_round_ship_strength(trials))
        snprintf(hint, sizeof hint, "%s{act}: face the MOTHERSHIP", verdict);
    else
        snprintf(hint, sizeof hint, "%s{act}: launch trial %d of %d", verdict, tally->trials + 1,
                 TRIALS_A_ROUND);
    ufo_draw_prompt(pane, hint);
}
