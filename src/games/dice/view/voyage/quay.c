#include "quay.h"

#include "../layout.h"
#include "clerk.h"
#include "gear.h"
#include "muster.h"
#include "seascape.h"
#include "wares.h"

#define PLANKS (RGB(1, 0, 0) | PAPER(RGB(2, 1, 0)))

enum { CREW_COLUMNS = 50, LIST_COLUMNS = 35, WIDE_HOLD = 133, LEAST_VIEW = 5, BUTTON_COLUMNS = 26 };
/* Besides the cards and the hold: the name, the clerk's words, the next leg and the buttons. */
enum { OTHER_ROWS = 4, SHORT_HOLD = SHIP_BERTHS + 2, TALL_HOLD = 3 * SHIP_BERTHS + 2 };
enum { AWNING_ROWS = 2, STRIPE_COLUMNS = 4 };

typedef struct {
    DiceArea view, crew, gear, restock, sail;
    DiceArea patterns; /* with no width, unless the hold is tall and wide */
    Counter counter;
    int clerk, next; /* rows */
} QuayLayout;

static QuayLayout quay_layout(const View *view)
{
    int spare = view->height - OTHER_ROWS - OFFER_HEIGHT, least = LEAST_VIEW + AWNING_ROWS;
    int hold = spare >= TALL_HOLD + least ? TALL_HOLD : SHORT_HOLD;
    int sky = spare - hold >= least ? spare - hold : 0;
    int list = hold == TALL_HOLD && view->width >= WIDE_HOLD ? LIST_COLUMNS : 0, gap = list ? 3 : 1;
    int gear = min_int(view->width - CREW_COLUMNS - list - gap, GEAR_COLUMNS_MOST);
    int x = (view->width - CREW_COLUMNS - list - gap - gear) / 2;
    int clerk = sky + 1 + OFFER_HEIGHT, last = view->height - 1;
    return (QuayLayout){.view = {0, 0, view->width, max_int(sky - AWNING_ROWS, 0)},
                        .counter = {0, sky + 1, view->width, OFFER_HEIGHT, PORT_WARES},
                        .clerk = clerk,
                        .crew = {x, clerk + 2, CREW_COLUMNS, hold - 2},
                        .gear = {x + CREW_COLUMNS + 1, clerk + 2, gear, hold - 2},
                        .patterns = {x + CREW_COLUMNS + gear + gap, clerk + 1, list, hold - 1},
                        .next = last - 1,
                        .restock = {view->width / 2 - BUTTON_COLUMNS - 1, last, BUTTON_COLUMNS, 1},
                        .sail = {view->width / 2 + 1, last, BUTTON_COLUMNS, 1}};
}

/* The leg that ended here. */
static int port_of(const Voyage *voyage)
{
    return max_int(voyage->leg_number - 1, 0);
}

/* It hangs down to the row `hem`. */
static void draw_awning(Canvas *canvas, int hem)
{
    for (int x = 0; x < canvas->width; x += STRIPE_COLUMNS) {
        Style stripe = RGB(2, 0, 0) | PAPER(x / STRIPE_COLUMNS % 2 ? PARCHMENT : RGB(4, 1, 1));
        canvas_fill(canvas, x, hem - AWNING_ROWS, STRIPE_COLUMNS, AWNING_ROWS, stripe, ' ');
        canvas_text(canvas, x, hem - AWNING_ROWS, stripe, "\"\"\"\"");
        canvas_text(canvas, x, hem - 1, stripe, "\\__/");
    }
}

static void draw_wares(Canvas *canvas, Counter counter, const VoyageUi *ui, const Voyage *voyage)
{
    OfferCard cards[PORT_WARES];
    char words[PORT_WARES][VOYAGE_WORDS], sentence[VOYAGE_WORDS];
    for (int i = 0; i < PORT_WARES; i++)
        cards[i] = ware_card(voyage->port.wares[i], &voyage->ship, words[i]);
    canvas_fill(canvas, 0, counter.y - 1, canvas->width, counter.height + 2, PLANKS, ' ');
    draw_awning(canvas, counter.y - 1);
    ware_sentence(sentence, clerk_picked_ware(ui, voyage));
    if (*sentence)
        canvas_centre(canvas, counter.y - 1, CHART_INK | PAPER(PARCHMENT) | BOLD, " %s ", sentence);
    else
        canvas_centre(canvas, counter.y - 1, CHALK | BOLD, "The market at %s: you have %d gold",
                      port_names[port_of(voyage)], voyage->ship.gold);
    offers_draw(canvas, counter, cards, ui->ware);
}

static void draw_way_on(Canvas *canvas, const QuayLayout *layout, const Voyage *voyage)
{
    char words[VOYAGE_WORDS];
    int price = port_restock_price(&voyage->port);
    Canvas restock = area_view(canvas, layout->restock), sail = area_view(canvas, layout->sail);
    hazard_words(words, sizeof words, voyage_hazard(voyage));
    canvas_wash(canvas, 0, layout->next, canvas->width, 2, sea_palettes[voyage->sea].water);
    if (voyage_hazard(voyage) == HAZARD_KRAKEN)
        canvas_centre(canvas, layout->next, WARNING_INK | BOLD,
                      "Next: the Kraken. Miles are damage: %d cuts an arm, one arm a hand",
                      voyage_goal(voyage) / KRAKEN_ARMS);
    else
        canvas_centre(canvas, layout->next, (*words ? WARNING_INK : CHALK) | BOLD,
                      "Next: %d miles to %s. %s", voyage_goal(voyage),
                      port_names[voyage->leg_number], words);
    canvas_centre(&restock, 0, price <= voyage->ship.gold ? BUTTON : NOTICE | DIM,
                  " [{r}: new wares, %d gold] ", price);
    canvas_centre(&sail, 0, BUTTON, " [{act}: set sail] ");
}

/* As many as fit. */
static void draw_hazards_ahead(Canvas *list, int x, int y, const Voyage *voyage)
{
    canvas_text(list, x, y++, QUIET_INK | BOLD, "Hazards ahead");
    for (int leg = voyage->leg_number; leg < LEGS; leg++) {
        const HazardRule *rule = &hazard_rules[voyage->hazards[leg]];
        if (!voyage->hazards[leg])
            continue;
        int end = canvas_print(list, x, y, WARNING_INK, "Leg %d %s: ", leg + 1, rule->name);
        canvas_text(list, end, y++, GREY(19), rule->gist);
    }
}

static void draw_what_is_ahead(Canvas *list, int x, int y, const Voyage *voyage)
{
    if (voyage_hazard(voyage) != HAZARD_KRAKEN) {
        draw_hazards_ahead(list, x, y, voyage);
        return;
    }
    canvas_text(list, x, y, WARNING_INK, "Cut 1 arm: top sailor seized");
    canvas_text(list, x, y + 1, WARNING_INK, "Cut 2: highest die lost too");
    canvas_print(list, x, y + 2, GOLD, "%d gold kept = 1 rethrow: +%d", GOLD_PER_RETHROW,
                 kraken_rethrows(&voyage->ship));
}

/* A short hold has room for the patterns only in place of the rest, when asked or for a chart. */
static void draw_hold(Canvas *canvas, const QuayLayout *layout, const VoyageUi *ui,
                      const Voyage *voyage)
{
    Canvas crew = area_view(canvas, layout->crew), gear = area_view(canvas, layout->gear);
    Canvas patterns = area_view(canvas, layout->patterns);
    Ware ware = clerk_picked_ware(ui, voyage);
    int charted = ware.kind == WARE_CHART ? ware.which : -1;
    if (gear.height < PATTERN_LIST_ROWS && (charted >= 0 || ui->patterns)) {
        Canvas table = canvas_view(canvas, 0, layout->crew.y, canvas->width, crew.height);
        muster_draw_charted(&table, voyage, charted);
        return;
    }
    bool for_berth = ui->target >= 0 && ware_is_for_berth(ware, &voyage->ship);
    int changing = for_berth ? 0 : ware_targets(ware, &voyage->ship, ui->target);
    Canvas heading = canvas_view(canvas, layout->crew.x, layout->crew.y - 1, crew.width, 1);
    muster_draw_heading(&heading, voyage);
    canvas_text(canvas, layout->gear.x, layout->gear.y - 1, QUIET_INK | BOLD,
                patterns.width ? "Your dice" : "Your dice and tricks");
    muster_draw_crew(&crew, voyage, NULL, for_berth ? ui->target : ui->berth);
    if (patterns.width) {
        gear_draw_pictured(&gear, &voyage->ship, changing);
        muster_draw_patterns(&patterns, voyage, charted);
        draw_what_is_ahead(&patterns, 1, PATTERN_LIST_ROWS, voyage);
    } else {
        gear_draw_listed(&gear, voyage, changing, charted);
        draw_what_is_ahead(&gear, 0, gear_listed_rows(gear.height), voyage);
    }
}

void quay_draw(Canvas *canvas, const View *view, const Voyage *voyage)
{
    const VoyageUi *ui = view->ui;
    QuayLayout layout = quay_layout(view);
    Canvas sky = area_view(canvas, layout.view);
    char words[VOYAGE_WORDS];
    canvas_wash(canvas, 0, 0, canvas->width, canvas->height, CABIN);
    if (sky.height)
        seascape_draw_port(&sky, voyage->sea, 1 + sky.height / 10, port_of(voyage));
    draw_wares(canvas, layout.counter, ui, voyage);
    clerk_words(words, ui, voyage);
    canvas_centre(canvas, layout.clerk, ui->asked || ui->target >= 0 ? BUTTON : CHALK, "%s", words);
    draw_hold(canvas, &layout, ui, voyage);
    draw_way_on(canvas, &layout, voyage);
}

/* Moves the cursor among the crew. True if the player sells the sailor under it. */
static bool pick_sailor(VoyageUi *ui, DiceArea crew, int count, const Input *input)
{
    int was = ui->berth;
    bool clicked = input->kind == INPUT_CLICK && area_holds(crew, input->x, input->y);
    int berth =
        clicked ? muster_berth_at(crew.height, input->y - crew.y) : was + key_downward(input->key);
    if (berth < count)
        ui->berth = max_int(berth, -1);
    if (ui->berth >= 0)
        ui->ware = -1;
    return was >= 0 && (input->key == K_ENTER || (clicked && berth == was));
}

static bool is_pressed(const Input *input, int key, DiceArea button)
{
    return input->kind == INPUT_CLICK ? area_holds(button, input->x, input->y) : input->key == key;
}

/* The die or the berth that a click or a digit points at; or -1. */
static int target_meant(const QuayLayout *layout, bool for_berth, const Input *input)
{
    DiceArea area = for_berth ? layout->crew : layout->gear;
    if (input->kind != INPUT_CLICK)
        return input->key >= '1' && input->key < '1' + SHIP_DICE ? input->key - '1' : -1;
    if (!area_holds(area, input->x, input->y))
        return -1;
    return for_berth ? muster_berth_at(area.height, input->y - area.y)
                     : gear_die_at(area.width, layout->patterns.width, input->x - area.x);
}

/* Moves the cursor among those that the ware would change. True if the player buys it. */
static bool pick_target(VoyageUi *ui, const QuayLayout *layout, const Voyage *voyage,
                        const Input *input)
{
    Ware ware = voyage->port.wares[ui->ware];
    bool for_berth = ware_is_for_berth(ware, &voyage->ship);
    int meant = target_meant(layout, for_berth, input);
    int step = for_berth ? key_downward(input->key) : key_rightward(input->key);
    if (input->key == K_ENTER || meant == ui->target)
        return true;
    for (int i = SHIP_DICE; step && i > 0; i--) {
        int next = (ui->target + step * i + SHIP_DICE) % SHIP_DICE;
        meant = ware_targets(ware, &voyage->ship, next) ? next : meant;
    }
    if (meant < 0 || ware_targets(ware, &voyage->ship, meant))
        ui->target = meant;
    return false;
}

static bool buy(VoyageUi *ui, Move *move)
{
    *move = (Move){.kind = VOYAGE_BUY, .args = {ui->ware, ui->target}};
    ui->target = -1;
    return true;
}

/* The key that comes ashore never leaves unasked. */
bool quay_interpret(View *view, const Voyage *voyage, const Input *input, Move *move)
{
    VoyageUi *ui = view->ui;
    QuayLayout layout = quay_layout(view);
    if (ui->target >= 0)
        return pick_target(ui, &layout, voyage, input) && buy(ui, move);
    bool sails = is_pressed(input, K_ACT, layout.sail);
    bool sure = ui->asked && (sails || input->key == K_ENTER);
    ui->asked = sails && !sure &&
                (!ui->browsed || clerk_minds_unspent_gold(voyage) || voyage->port.wares[0].prize);
    ui->browsed |= !sails;
    if (sails || sure) {
        ui->browsed &= ui->asked; /* the fork ahead has not been looked at */
        return !ui->asked && make_move(move, VOYAGE_GO_ON, 0);
    }
    if (is_pressed(input, 'r', layout.restock))
        return make_move(move, VOYAGE_RESTOCK, 0);
    ui->patterns = input->key == 'c' && !ui->patterns;
    if (input->key == 'm' && ui->berth > 0) {
        make_move(move, VOYAGE_PROMOTE, ui->berth);
        ui->berth = -1;
        return true;
    }
    if (pick_sailor(ui, layout.crew, voyage->ship.crew_count, input)) {
        make_move(move, VOYAGE_SELL, ui->berth);
        ui->berth = -1;
        return true;
    }
    bool buys = offers_pick(layout.counter, input, &ui->ware);
    if (ui->ware >= 0)
        ui->berth = -1;
    if (!buys || !ware_can_be_bought(voyage->port.wares[ui->ware], &voyage->ship))
        return false;
    ui->target = ware_usual_target(voyage->port.wares[ui->ware], &voyage->ship);
    return ui->target < 0 && buy(ui, move);
}
