/* The cabinet around the gallery: each mode's panel, its title and the tally. */
#include "classic.h"
#include "control.h"
#include "trials.h"
#include "view.h"

#define TITLE_LEFT 14
#define TITLE_WIDTH 52
#define CARD_WIDTH 56
#define TALLY_DELAY 24 /* ticks for the last burst to be seen */
#define TALLY_LINE_TICKS 6
#define SHELLS_SHOWN 9

static void draw_button(Canvas *canvas)
{
    Canvas button = canvas_view(canvas, BUTTON_LEFT, BUTTON_ROW, BUTTON_WIDTH, 1);
    canvas_fill(&button, 0, 0, BUTTON_WIDTH, 1, REVERSE, ' ');
    canvas_centre(&button, 0, REVERSE, "{act}: launch");
}

/* Each # is a block of reverse video. The O is left for draw_title, which makes it a gun sight. */
static void draw_lettering(Canvas *canvas, int left)
{
    static const char *const rows[] = {"##  ##  ##  ######      ##  ##  ######", //
                                       "##  ##        ##        ##  ##  ##    ", //
                                       "######  ##    ##        ##  ##  ####  ", //
                                       "##  ##  ##    ##        ##  ##  ##    ", //
                                       "##  ##  ##    ##         ####   ##    "};
    for (int y = 0; y < COUNT(rows); y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#')
                canvas_put(canvas, left + x, 1 + y, MAGENTA | REVERSE, '#');
}

static void draw_title(Canvas *canvas, const char *goal)
{
    canvas_fill(canvas, TITLE_LEFT, 0, TITLE_WIDTH, 10, PLAIN, ' ');
    draw_lettering(canvas, TITLE_LEFT);
    canvas_sprite(canvas, TITLE_LEFT + TITLE_WIDTH - 13, 1, MAGENTA | BOLD,
                  "  .-\"\"|\"\"-.\n"
                  " /         \\\n"
                  "|--       --|\n"
                  " \\         /\n"
                  "  '-..|..-'");
    canvas_text(canvas, TITLE_LEFT + TITLE_WIDTH - 9, 3, GREEN | BOLD, "_/^\\_");
    canvas_centre(canvas, 7, BOLD, "%s", goal);
    canvas_centre(canvas, 8, PLAIN, "Click a disc to shoot it.");
    canvas_centre(canvas, 9, PLAIN, "Or jump to it with {move}, and fire with {act}.");
}

/* A label on the panel. Returns the column for its value. */
static int label(Canvas *canvas, int x, const char *text)
{
    return canvas_print(canvas, x, PANEL_ROW, MAGENTA | REVERSE, " %s ", text) + 1;
}

void ufo_draw_classic(const void *state, Canvas *canvas)
{
    const Classic *classic = state;
    const Gallery *gallery = &classic->gallery;
    ufo_draw_scenery(canvas, 0);
    if (!classic->begun)
        draw_title(canvas, "A hit is +10. A landing is -10. Below 0 you are out.");
    if (!ufo_pool_in_use(&gallery->pool))
        draw_button(canvas);
    canvas_print(canvas, label(canvas, 0, "DISCS"), PANEL_ROW, BOLD, "%d", classic->round);
    canvas_print(canvas, label(canvas, 29, "NEXT ROUND AT"), PANEL_ROW, BOLD, "%d",
                 CLASSIC_ROUND_POINTS * classic->round);
    canvas_print(canvas, label(canvas, 67, "PEAK"), PANEL_ROW, BOLD, "%d", classic->peak);
    ufo_draw_gallery(canvas, gallery);
}

static Cell lamp(const Tally *tally, int trial, bool flying)
{
    if (trial >= tally->trials)
        return (Cell){'.', PLAIN};
    if (flying && trial == tally->trials - 1)
        return (Cell){'?', PLAIN};
    if (!tally->lost[trial])
        return (Cell){'*', GREEN};
    return tally->hit[trial] ? (Cell){'/', PLAIN} : (Cell){'x', RED};
}

static void draw_trials_panel(Canvas *canvas, const Trials *trials)
{
    const Tally *tally = &trials->tally;
    bool flying = ufo_pool_in_use(&trials->gallery.pool);
    int x = label(canvas, 0, "SHELLS");
    if (flying && !trials->shells)
        canvas_text(canvas, x, PANEL_ROW, RED | BOLD, "EMPTY");
    else if (flying)
        canvas_fill(canvas, x, PANEL_ROW, min_int(trials->shells, SHELLS_SHOWN), 1, BOLD, '!');

    x = label(canvas, 19, "TRIALS");
    for (int i = 0; i < TRIALS_A_ROUND; i++) {
        Cell cell = lamp(tally, i, flying);
        canvas_put(canvas, x + i, PANEL_ROW, cell.style, cell.glyph);
    }

    int percent = ufo_tally_percent(tally), quota = ufo_trials_quota(trials, trials->round);
    x = label(canvas, 40, "HIT");
    if (ufo_tally_discs(tally))
        x = canvas_print(canvas, x, PANEL_ROW, (percent < quota ? RED : GREEN) | BOLD, "%d%% ",
                         percent);
    canvas_print(canvas, x, PANEL_ROW, PLAIN, "need %d%%", quota);

    x = canvas_print(canvas, label(canvas, 62, "STREAK"), PANEL_ROW, PLAIN, "%d ", trials->streak);
    if (ufo_trials_multiplier(trials) > 1)
        canvas_print(canvas, x, PANEL_ROW, GREEN | BOLD, "x%d", ufo_trials_multiplier(trials));
}

/* The twist that the round has and no earlier one had. */
static const char *news(const Trials *trials, int round)
{
    static const char *const twists[RULE_COUNT] = {
        [RULE_WIND] = "WIND bends their flight. Watch the flag.",
        [RULE_SPLITTERS] = "SPLITTERS %%% break in two. Hit both halves.",
        [RULE_ARMOUR] = "ARMOUR ### takes two hits.",
        [RULE_FRIENDS] = "FRIENDS +++ must get home. Hold your fire!",
        [RULE_MOTHERSHIP] = "The MOTHERSHIP @@@ comes last. Bring it down!"};
    for (int rule = RULE_COUNT - 1; rule >= 0; rule--) {
        int first = 1;
        while (first <= round && !ufo_trials_ruler(trials, first)->spans[rule].high)
            first++;
        if (twists[rule] && first == round)
            return twists[rule];
    }
    return "Nothing new, but no easier.";
}

static void draw_tally_lines(Canvas *card, const Trials *trials)
{
    const Tally *tally = &trials->tally;
    bool passed = ufo_trials_passed(trials);
    canvas_centre(card, 0, (passed ? GREEN : RED) | BOLD, "ROUND %d %s", trials->round,
                  !passed        ? "FAILED"
                  : tally->bonus ? "PERFECT!"
                                 : "CLEARED");
    canvas_print(card, 11, 2, PLAIN, "Discs hit ...... %d of %d, %d%%", ufo_tally_hit(tally),
                 ufo_tally_discs(tally), ufo_tally_percent(tally));
    canvas_print(card, 11, 3, PLAIN, "Shots on target  %d of %d", tally->shots - tally->misses,
                 tally->shots);
    canvas_print(card, 11, 4, PLAIN, "Longest streak . %d", tally->best_streak);
    canvas_print(card, 11, 5, tally->bonus ? GREEN | BOLD : PLAIN, "Perfect bonus .. %d",
                 tally->bonus);
    if (!passed || trials->round == trials->rounds)
        return;
    canvas_centre(card, 7, BOLD, "Round %d: hit %d%%", trials->round + 1,
                  ufo_trials_quota(trials, trials->round + 1));
    canvas_centre(card, 8, MAGENTA, "%s", news(trials, trials->round + 1));
}

/* The card unrolls a line at a time. */
static void draw_tally(Canvas *canvas, const Trials *trials)
{
    if (trials->tally.age < TALLY_DELAY)
        return;
    int left = (FIELD_WIDTH - CARD_WIDTH) / 2;
    int lines = 1 + (trials->tally.age - TALLY_DELAY) / TALLY_LINE_TICKS;
    canvas_box(canvas, left, 1, CARD_WIDTH, lines + 2, MAGENTA);
    Canvas card = canvas_view(canvas, left + 1, 2, CARD_WIDTH - 2, lines);
    draw_tally_lines(&card, trials);
}

static void draw_ship_strength(Canvas *canvas, const Pool *pool)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (disc->role != ROLE_MOTHERSHIP)
            continue;
        int x = canvas_text(canvas, 0, 0, MAGENTA | REVERSE, " MOTHERSHIP ");
        canvas_fill(canvas, x + 1, 0, disc->armour + 1, 1, BOLD, '|');
    }
}

void ufo_draw_trials(const void *state, Canvas *canvas)
{
    const Trials *trials = state;
    const Pool *pool = &trials->gallery.pool;
    bool round_over = ufo_trials_round_over(trials);
    ufo_draw_scenery(canvas, trials->wind);
    if (!trials->tally.trials)
        draw_title(canvas, "Hit enough discs in ten launches to clear a round.");
    if (round_over ? trials->tally.age == TALLY_TICKS : !ufo_pool_in_use(pool))
        draw_button(canvas);
    draw_trials_panel(canvas, trials);
    draw_ship_strength(canvas, pool);
    ufo_draw_gallery(canvas, &trials->gallery);
    if (round_over)
        draw_tally(canvas, trials);
}
