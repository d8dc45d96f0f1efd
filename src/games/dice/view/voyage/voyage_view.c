#include "voyage_view.h"

#include <stdio.h>

#include "fork.h"
#include "hazard_view.h"
#include "helm.h"
#include "kraken.h"
#include "logbook.h"
#include "quay.h"
#include "sea_chart.h"
#include "seascape.h"
#include "show.h"
#include "voyage_dice.h"

enum { BUTTON_COLUMNS = 22 };

DiceArea voyage_button(const View *view, VoyageButton button)
{
    DiceArea tray = yacht_layout(view).tray;
    return (DiceArea){tray.width / 2 + ((int)button - 1) * BUTTON_COLUMNS, tray.height - 1,
                      BUTTON_COLUMNS, 1};
}

/* The second is green if it would reach the port, and red if it would sink the ship. */
static void draw_choices(Canvas *canvas, const View *view, const Voyage *voyage, int miles)
{
    Canvas left = area_view(canvas, voyage_button(view, VOYAGE_THROW_BUTTON));
    Canvas right = area_view(canvas, voyage_button(view, VOYAGE_SAIL_BUTTON));
    bool arrives = voyage_would_arrive(voyage, miles), sinks = voyage_would_fail(voyage, miles);
    const VoyageUi *ui = view->ui;
    bool kraken = voyage->leg.hazard == HAZARD_KRAKEN;
    const char *arrival = kraken ? "cut the arm!" : "make port!";
    if (voyage_may_throw(voyage))
        canvas_centre(&left, 0, BUTTON,
                      voyage->held ? " [{act}: rethrow %d] " : " [{act}: rethrow all] ",
                      voyage_loose_dice(voyage).count);
    else
        canvas_centre(&left, 0, NOTICE,
                      voyage->leg.rethrows ? " All are held " : " No rethrows left ");
    canvas_centre(&right, 0,
                  arrives ? ARRIVAL
                  : sinks ? PERIL
                          : BUTTON,
                  " [{enter}: %s] ",
                  arrives  ? arrival
                  : sinks  ? (ui->asked ? "really sink" : "sink")
                  : kraken ? "strike"
                           : "sail on");
}

static void draw_plaques(Canvas *canvas, const View *view, const Voyage *voyage,
                         const ShownHand *hand)
{
    Canvas tray = area_view(canvas, yacht_layout(view).tray);
    char words[VOYAGE_WORDS];
    if (voyage_choosing(voyage)) {
        snprintf(words, sizeof words, "%s: %d %s", hand_name(&hand->sum), hand->sum.miles,
                 miles_unit(voyage, hand->sum.miles));
        plaque_draw(&tray, 0, FANFARE, "", words);
    }
    if (view->watching)
        return;
    if (voyage_choosing(voyage))
        draw_choices(canvas, view, voyage, hand->sum.miles);
    else if (voyage_may_throw(voyage) || voyage->phase == VOYAGE_ARRIVED)
        plaque_draw(&tray, tray.height - 1, BUTTON, "",
                    voyage->phase == VOYAGE_ARRIVED ? "Press {act} to go ashore"
                                                    : "Press {act} to throw");
}

/* Why the dice sail as they do, where that is not plain; or "". */
static void remark_words(char words[VOYAGE_WORDS], const Voyage *voyage, const Reckoning *sum)
{
    int arms = KRAKEN_ARMS - voyage->leg.arms_cut;
    *words = '\0';
    if (!voyage_choosing(voyage))
        return;
    if (voyage->leg.hazard == HAZARD_KRAKEN && arms > 1 && voyage_would_fail(voyage, 0))
        snprintf(words, VOYAGE_WORDS, "%d arms left: every hand must cut one", arms);
    else if (sum->grandest != sum->pattern)
        snprintf(words, VOYAGE_WORDS, "%s outsails your %s", hand_name(sum),
                 pattern_rules[sum->grandest].name);
    else if (sum->pattern == PATTERN_HIGH_DIE && voyage->ship.crew_count)
        text_copy(words, VOYAGE_WORDS, "With no pattern, the crew add nothing");
    else if (voyage->held == SHIP_ALL_DICE && voyage->leg.rethrows)
        snprintf(words, VOYAGE_WORDS, "%s, or let a die go to rethrow it",
                 voyage->leg.hazard == HAZARD_KRAKEN ? "Strike" : "Sail on");
}

/* A remark, or the leg's hazard; or on the first leg, a lesson with each hand. */
static void draw_footer(Canvas *footer, const VoyageUi *ui, const Voyage *voyage,
                        const Reckoning *sum)
{
    static const char *const lessons[LEG_HANDS] = {"Hold some dice and rethrow, or sail on as is.",
                                                   "A pattern's dice score: they add their pips.",
                                                   "The rethrows have to last the whole leg.",
                                                   "A hand sails its pips times its wind."};
    char words[VOYAGE_WORDS], remark[VOYAGE_WORDS];
    remark_words(remark, voyage, sum);
    hazard_words(words, sizeof words, voyage->leg.hazard);
    if (voyage->phase > VOYAGE_SHOWING)
        return;
    if (voyage_may_steer(voyage) && ui->asked)
        canvas_centre(footer, 0, PERIL | BOLD, " Brave the %s? {act} again throws ",
                      hazard_rules[voyage_hazard(voyage)].name);
    else if (voyage_may_steer(voyage))
        canvas_centre(footer, 0, CHALK | BOLD, "Which way to %s? {up} and {down} pick",
                      port_names[voyage->leg_number]);
    else if (ui->asked && voyage_would_arrive(voyage, sum->miles))
        canvas_centre(footer, 0, ARRIVAL, " This hand is enough! {act} again rethrows it ");
    else if (ui->asked)
        canvas_centre(footer, 0, PERIL | BOLD,
                      voyage->leg.rethrows ? " That sinks you, with rethrows left! "
                                           : " That sinks you. Try a trick, with {t}? ");
    else if (ui->trick >= 0)
        canvas_centre(footer, 0, ARRIVAL, " %s which die? {t} for another, or none ",
                      trick_rules[ui->trick].name);
    else if (*remark)
        canvas_centre(footer, 0, voyage->leg.hazard ? PERIL | BOLD : QUIET_INK, " %s ", remark);
    else if (voyage->leg.arms_cut)
        canvas_centre(footer, 0, PERIL | BOLD,
                      voyage->leg.arms_cut < KRAKEN_TAKES_DIE
                          ? " It has your first sailor "
                          : " It has your first sailor and highest die ");
    else if (*words)
        canvas_centre(footer, 0, PERIL | BOLD, " %s ", words);
    else if (!voyage->leg_number && voyage_choosing(voyage))
        canvas_centre(footer, 0, QUIET_INK, "%s",
                      lessons[max_int(LEG_HANDS - voyage->leg.hands, 0)]);
}

/* Whatever has the felt while no dice do. Only the adding up needs the rack. */
static void cover_felt(Canvas *felt, Canvas *inside, const Voyage *voyage, const ShownHand *hand)
{
    if (voyage->phase == VOYAGE_SHOWING)
        hand_show_draw(felt, voyage, hand);
    else if (voyage_may_steer(voyage))
        fork_draw(inside, voyage);
    else if (voyage_leg_is_new(voyage))
        sea_chart_draw(inside, voyage);
    else if (!voyage->leg.throws)
        seascape_draw_news(inside, voyage);
}

void voyage_draw(const View *view, const void *state, Canvas *canvas)
{
    const Voyage *voyage = state;
    if (voyage->phase == VOYAGE_IN_PORT) {
        if (view->preview) /* the market needs the whole width */
            sea_chart_draw(canvas, voyage);
        else
            quay_draw(canvas, view, voyage);
        return;
    }
    DiceLayout layout = yacht_layout(view);
    Canvas felt = area_view(canvas, layout.felt), side = area_view(canvas, layout.side),
           footer = area_view(canvas, layout.footer);
    ShownHand hand = shown_hand(voyage);
    Rack rack = voyage_rack(view, voyage, &hand);
    const VoyageUi *ui = view->ui;
    bool kraken = voyage->leg.hazard == HAZARD_KRAKEN && voyage->phase <= VOYAGE_SHOWING;
    if (ui->trick >= 0)
        voyage_rack_offer_trick(&rack, voyage, (ShipTrick)ui->trick);
    tray_draw(canvas, &layout, &voyage->scene);
    rack_draw(canvas, view, &rack);
    if (kraken)
        kraken_draw(canvas, &layout, voyage, &hand);
    if (voyage->leg.hazard)
        hazard_dress_felt(&felt, voyage->leg.hazard, !scene_rolling(&voyage->scene));
    Canvas inside = area_view(canvas, tray_inside(&layout));
    if (voyage->phase >= VOYAGE_WON)
        logbook_draw(&inside, voyage);
    else if (!kraken)
        cover_felt(&felt, &inside, voyage, &hand);
    draw_plaques(canvas, view, voyage, &hand);
    draw_footer(&footer, ui, voyage, &hand.sum);
    if (!view->preview)
        helm_draw(&side, view->ui, voyage, &hand);
}

static const char *keys_now(const VoyageUi *ui, const Voyage *voyage)
{
    if (ui->target >= 0 && voyage->phase == VOYAGE_IN_PORT && ui->ware >= 0 &&
        ware_is_for_berth(voyage->port.wares[ui->ware], &voyage->ship))
        return "{up} {down} pick a sailor  {enter} buy  {left} back";
    if (voyage->phase == VOYAGE_IN_PORT)
        return "{move} pick  {enter} buy or sell  {c} patterns";
    if (voyage->phase != VOYAGE_AT_SEA)
        return voyage->phase == VOYAGE_SHOWING ? "{enter} skip" : "{act} go ashore";
    if (voyage_is_new(voyage))
        return voyage_seas_open(&voyage->progress) > 1
                   ? "{act} throw  {left} {right} pick a sea  {tab} Yacht"
                   : "{act} throw  {tab} Yacht";
    if (voyage_may_steer(voyage))
        return "{up} {down} pick a way  {act} throw";
    if (!voyage->leg.throws)
        return voyage->ship.crew_count ? "{act} throw  {c} patterns" : "{act} throw";
    bool trick = trick_from(&voyage->ship, 0) >= 0, crew = voyage->ship.crew_count > 0;
    if (!voyage->leg.rethrows)
        return trick  ? "{enter} sail  {t} trick"
               : crew ? "{enter} sail  {c} patterns"
                      : "{enter} sail";
    if (voyage->held == SHIP_ALL_DICE)
        return trick ? "{1}-{5} let go  {enter} sail  {t} trick" : "{1}-{5} let go  {enter} sail";
    /* The tray's buttons name the keys that throw and sail. */
    return trick  ? "{1}-{5} hold  {e} hold scoring dice  {t} trick  {c} patterns"
           : crew ? "{1}-{5} hold  {e} hold scoring dice  {c} patterns"
                  : "{1}-{5} hold  {e} hold scoring dice  {act} rethrow";
}

void voyage_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Voyage *voyage = state;
    DiceArea side = yacht_layout(view).side;
    bool over = voyage->phase >= VOYAGE_WON;
    chrome->focus_x = over ? side.x / 2 : side.x + side.width / 2;
    chrome->shows_ending = over;
    chrome->mouse = MOUSE_CLICKS;
    chrome->keys = keys_now(view->ui, voyage);
    chrome->offer = !over && !view->watching ? "yacht" : NULL;
    snprintf(chrome->line, sizeof chrome->line, "Leg %d of %d  Gold %d", voyage->leg_number + 1,
             LEGS, voyage->ship.gold);
}
