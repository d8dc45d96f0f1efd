#include "voyage_view.h"

#include <stdio.h>
#include <string.h>

#include "helm.h"
#include "quay.h"
#include "sea_chart.h"
#include "seascape.h"
#include "show.h"

#define ARRIVAL (GREY(0) | PAPER(RGB(2, 5, 2)))
#define PERIL (CHALK | PAPER(WIND_PAPER))

enum { BUTTON_COLUMNS = 22 };

_Static_assert((int)RACK_DICE == (int)SHIP_DICE, "each die has a place");

DiceArea voyage_button(const View *view, VoyageButton button)
{
    DiceArea tray = yacht_layout(view).tray;
    return (DiceArea){tray.width / 2 + ((int)button - 1) * BUTTON_COLUMNS, tray.height - 1,
                      BUTTON_COLUMNS, 1};
}

/* In the show, each die has under it what it has given. */
static void caption_gifts(DieLook *look, const ShownHand *hand, int die)
{
    for (const ReckoningStep *step = hand->sum.steps; step < hand->sum.steps + hand->steps; step++)
        if (step->die == die) {
            snprintf(look->caption, sizeof look->caption,
                     step->gift == GIFT_PIPS ? " +%d " : "+%d wind", step->amount);
            look->caption_style =
                CHALK | BOLD | PAPER(step->gift == GIFT_PIPS ? PIPS_PAPER : WIND_PAPER);
        }
}

static int pips_given(const Reckoning *sum, int die)
{
    for (int i = 0; i < sum->step_count; i++)
        if (sum->steps[i].die == die)
            return sum->steps[i].amount;
    return 0;
}

static void caption_choice(DieLook *look, const Voyage *voyage, const Reckoning *sum, int die)
{
    bool racked = (voyage->held | voyage->aside) >> die & 1;
    if (voyage->leg.rethrows)
        rack_offer_hold(look, die, voyage->held >> die & 1, racked);
    size_t length = strlen(look->caption);
    if (sum->counted >> die & 1 && !(racked && length))
        snprintf(look->caption + length, sizeof look->caption - length, "%s+%d", length ? " " : "",
                 pips_given(sum, die));
    if (sum->counted >> die & 1)
        look->caption_style = CHALK | PAPER(PIPS_PAPER);
}

Rack voyage_rack(const Voyage *voyage, const ShownHand *hand)
{
    bool show = voyage->phase == VOYAGE_SHOWING, cleared = show || !voyage->leg.throws;
    Rack rack = {.scene = &voyage->scene,
                 .faces = voyage->dice,
                 .aside = voyage->aside,
                 .racked = cleared ? SHIP_ALL_DICE : voyage->held | voyage->aside,
                 .cleared = cleared};
    for (int die = 0; die < SHIP_DICE; die++) {
        bool grey = show ? !(hand->sum.counted >> die & 1) : hand->known && !hand->sum.faces[die];
        rack.kinds[die] = voyage->ship.kinds[die];
        rack.looks[die] =
            (DieLook){grey ? &gem_discarded : ship_gem(&voyage->ship, die), "", CHALK};
        if (show)
            caption_gifts(&rack.looks[die], hand, die);
        else if (hand->known)
            caption_choice(&rack.looks[die], voyage, &hand->sum, die);
    }
    return rack;
}

/* The second is green if it would reach the port, and red if it would sink the ship. */
static void draw_choices(Canvas *canvas, const View *view, const Voyage *voyage, int miles)
{
    Canvas left = area_view(canvas, voyage_button(view, VOYAGE_THROW_BUTTON));
    Canvas right = area_view(canvas, voyage_button(view, VOYAGE_SAIL_BUTTON));
    bool arrives = voyage->leg.miles + miles >= voyage_goal(voyage),
         sinks = !arrives && voyage->leg.hands == 1;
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
                  arrives ? "make port!"
                  : sinks ? "sink"
                          : "sail on");
}

static void draw_plaques(Canvas *canvas, const View *view, const Voyage *voyage,
                         const ShownHand *hand)
{
    Canvas tray = area_view(canvas, yacht_layout(view).tray);
    char words[VOYAGE_WORDS];
    if (voyage_choosing(voyage)) {
        snprintf(words, sizeof words, "%s: %d mile%s", hand_name(&hand->sum), hand->sum.miles,
                 plural(hand->sum.miles));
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

/* The leg's hazard; or on the first leg, a lesson with each hand. */
static void draw_footer(Canvas *footer, const Voyage *voyage)
{
    static const char *const lessons[LEG_HANDS] = {"Hold some dice and rethrow, or sail on as is.",
                                                   "A pattern's own dice add their pips to it.",
                                                   "The rethrows have to last the whole leg.",
                                                   "A hand sails its pips times its wind."};
    char words[VOYAGE_WORDS];
    hazard_words(words, sizeof words,
                 voyage_leg_is_new(voyage) ? voyage_hazard(voyage) : voyage->leg.hazard);
    if (voyage->phase > VOYAGE_SHOWING)
        return;
    if (*words)
        canvas_centre(footer, 0, WARNING_INK | BOLD, "%s", words);
    else if (!voyage->leg_number && voyage_choosing(voyage))
        canvas_centre(footer, 0, QUIET_INK, "%s", lessons[LEG_HANDS - voyage->leg.hands]);
}

/* Each hazard has a cloth of its own, so that it is not forgotten. */
static void dye_felt(Canvas *felt, SeaHazard hazard)
{
    static const struct {
        Colour cloth, shadow;
    } dyes[HAZARDS] = {
        [HAZARD_NONE] = {FELT, SHADOW},
        [HAZARD_FOG] = {GREY(7), GREY(4)},
        [HAZARD_DOLDRUMS] = {RGB(2, 2, 1), RGB(1, 1, 0)},
        [HAZARD_WHIRLPOOL] = {RGB(0, 1, 3), RGB(0, 0, 2)},
        [HAZARD_REEF] = {RGB(0, 2, 2), RGB(0, 1, 2)},
        [HAZARD_SIRENS] = {RGB(1, 1, 3), RGB(1, 0, 2)},
        [HAZARD_PIRATES] = {RGB(1, 0, 0), GREY(1)},
        [HAZARD_SERPENT] = {RGB(0, 1, 0), GREY(2)},
        [HAZARD_KRAKEN] = {RGB(1, 0, 1), GREY(1)},
    };
    for (int y = 0; y < felt->height; y++)
        for (int x = 0; x < felt->width; x++) {
            Colour paper = style_paper(canvas_at(felt, x, y).style);
            if (paper == FELT || paper == SHADOW)
                canvas_wash(felt, x, y, 1, 1,
                            paper == FELT ? dyes[hazard].cloth : dyes[hazard].shadow);
        }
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
    Rack rack = voyage_rack(voyage, &hand);
    tray_draw(canvas, &layout, &voyage->scene);
    rack_draw(canvas, view, &rack);
    dye_felt(&felt, voyage->leg.hazard);
    if (voyage->phase == VOYAGE_SHOWING)
        hand_show_draw(&felt, voyage, &hand);
    else if (voyage_leg_is_new(voyage))
        sea_chart_draw(&felt, voyage);
    else if (!voyage->leg.throws)
        seascape_draw_news(&felt, voyage);
    draw_plaques(canvas, view, voyage, &hand);
    draw_footer(&footer, voyage);
    if (!view->preview)
        helm_draw(&side, view->ui, voyage, &hand);
}

static const char *keys_now(const Voyage *voyage)
{
    if (voyage->phase == VOYAGE_IN_PORT)
        return "{move} pick  {enter} buy or sell  {act} set sail";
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
    return voyage->ship.crew_count ? "{1}-{5} hold  {act} rethrow  {enter} sail  {c} patterns"
                                   : "{1}-{5} hold  {act} rethrow  {enter} sail";
}

void voyage_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Voyage *voyage = state;
    DiceArea side = yacht_layout(view).side;
    bool over = voyage->phase >= VOYAGE_WON;
    chrome->focus_x = over ? side.x / 2 : side.x + side.width / 2;
    chrome->shows_ending = over;
    chrome->mouse = MOUSE_CLICKS;
    chrome->keys = keys_now(voyage);
    chrome->offer = voyage_is_new(voyage) && !view->watching ? "yacht" : NULL;
    snprintf(chrome->line, sizeof chrome->line, "Leg %d of %d  Gold %d", voyage->leg_number + 1,
             LEGS, voyage->ship.gold);
}
