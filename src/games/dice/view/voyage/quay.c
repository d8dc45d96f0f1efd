#include "quay.h"

#include <stdio.h>

#include "../layout.h"
#include "../sea.h"
#include "muster.h"
#include "seascape.h"
#include "wares.h"

#define PLANKS (RGB(1, 0, 0) | PAPER(FAR_WALL))

enum { CREW_COLUMNS = 50, HOLD_COLUMNS = 130, LEAST_VIEW = 5, BUTTON_COLUMNS = 26 };
/* Besides the cards and the hold: the name, the clerk's words, the next leg and the buttons. */
enum { OTHER_ROWS = 4, SHORT_HOLD = SHIP_BERTHS + 2, TALL_HOLD = 3 * SHIP_BERTHS + 2 };

typedef struct {
    DiceArea view, crew, gear, restock, sail;
    Counter counter;
    int clerk, next; /* rows */
} QuayLayout;

static QuayLayout quay_layout(const View *view)
{
    int spare = view->height - OTHER_ROWS - OFFER_HEIGHT;
    int hold = spare >= TALL_HOLD + LEAST_VIEW ? TALL_HOLD : SHORT_HOLD;
    int sky = spare - hold >= LEAST_VIEW ? spare - hold : 0;
    int width = min_int(view->width, HOLD_COLUMNS), x = (view->width - width) / 2;
    int clerk = sky + 1 + OFFER_HEIGHT, last = view->height - 1;
    return (QuayLayout){
        .view = {0, 0, view->width, sky},
        .counter = {0, sky + 1, view->width, OFFER_HEIGHT, PORT_WARES},
        .clerk = clerk,
        .crew = {x, clerk + 2, CREW_COLUMNS, hold - 2},
        .gear = {x + CREW_COLUMNS + 1, clerk + 2, width - CREW_COLUMNS - 1, hold - 2},
        .next = last - 1,
        .restock = {view->width / 2 - BUTTON_COLUMNS - 1, last, BUTTON_COLUMNS, 1},
        .sail = {view->width / 2 + 1, last, BUTTON_COLUMNS, 1}};
}

/* The leg that ended here. */
static int port_of(const Voyage *voyage)
{
    return max_int(voyage->leg_number - 1, 0);
}

static bool can_buy_something(const Voyage *voyage)
{
    for (int i = 0; i < PORT_WARES; i++)
        if (ware_can_be_bought(voyage->port.wares[i], &voyage->ship))
            return true;
    return false;
}

/* What Enter would do, or why it would not. */
static void clerk_words(char words[VOYAGE_WORDS], const VoyageUi *ui, const Voyage *voyage)
{
    const Ship *ship = &voyage->ship;
    Ware ware = ui->ware < 0 ? (Ware){WARE_SOLD, 0} : voyage->port.wares[ui->ware];
    if (ui->leaving)
        snprintf(words, VOYAGE_WORDS, "You still have %d gold. {act} again sets sail.", ship->gold);
    else if (ui->berth >= 0)
        snprintf(words, VOYAGE_WORDS, "{enter} sells the %s for %d gold",
                 role_rules[ship->crew[ui->berth].role].name,
                 sailor_refund(&ship->crew[ui->berth]));
    else if (ware.kind == WARE_SOLD)
        text_copy(words, VOYAGE_WORDS,
                  can_buy_something(voyage)
                      ? "Pick a ware with {left} and {right}. What you buy lasts all voyage."
                      : "Gold that you keep is good in the next port.");
    else if (ware_can_be_bought(ware, ship))
        snprintf(words, VOYAGE_WORDS, "{enter} buys it for %d of your %d gold", ware_price(ware),
                 ship->gold);
    else if (ware.kind == WARE_SAILOR && ship->crew_count == SHIP_BERTHS)
        text_copy(words, VOYAGE_WORDS, "No berth is free: pick a sailor to sell with {down}");
    else
        snprintf(words, VOYAGE_WORDS, "You are %d gold short", ware_price(ware) - ship->gold);
}

static void draw_wares(Canvas *canvas, Counter counter, const VoyageUi *ui, const Voyage *voyage)
{
    OfferCard cards[PORT_WARES];
    char words[PORT_WARES][VOYAGE_WORDS];
    for (int i = 0; i < PORT_WARES; i++)
        cards[i] = ware_card(voyage->port.wares[i], &voyage->ship, words[i]);
    canvas_fill(canvas, 0, counter.y - 1, canvas->width, counter.height + 2, PLANKS, ' ');
    canvas_centre(canvas, counter.y - 1, CHALK | BOLD, "The market at %s: you have %d gold",
                  port_names[port_of(voyage)], voyage->ship.gold);
    offers_draw(canvas, counter, cards, ui->ware);
}

/* `changing` has a bit for each die that the ware under the cursor would change. */
static void draw_gear(Canvas *gear, const Voyage *voyage, int changing)
{
    const Ship *ship = &voyage->ship;
    int pitch = min_int(gear->width / SHIP_DICE, 7), y = 2;
    for (int die = 0; die < SHIP_DICE; die++) {
        const Gem *gem = ship_gem(ship, die);
        canvas_print(gear, die * pitch, 0, gem->mark | PAPER(gem->papers[0]) | BOLD, "%c%-3s",
                     ship->gilded >> die & 1 ? '*' : ' ', solid_names[ship->kinds[die]]);
        canvas_text(gear, die * pitch, 1, GOLD | BOLD, changing >> die & 1 ? "^^^^" : "");
    }
    if (gear->height >= PATTERN_LIST_ROWS + y) {
        Canvas list = canvas_view(gear, 0, y, SHIP_DICE * pitch, PATTERN_LIST_ROWS);
        muster_draw_patterns(&list, voyage, NULL);
        return;
    }
    for (DicePattern pattern = PATTERN_HIGH_DIE; pattern < PATTERNS; pattern++) {
        Rig rig = pattern_rig(pattern, ship->charts[pattern]);
        if (ship->charts[pattern])
            canvas_print(gear, 0, y++, GOLD, "%-14s%d x %d", pattern_rules[pattern].name, rig.pips,
                         rig.wind);
    }
}

static void draw_way_on(Canvas *canvas, const QuayLayout *layout, const Voyage *voyage)
{
    char words[VOYAGE_WORDS];
    int price = port_restock_price(&voyage->port);
    Canvas restock = area_view(canvas, layout->restock), sail = area_view(canvas, layout->sail);
    hazard_words(words, sizeof words, voyage_hazard(voyage));
    canvas_wash(canvas, 0, layout->next, canvas->width, 2, SEA_WATER);
    canvas_centre(canvas, layout->next, (*words ? WARNING_INK : CHALK) | BOLD,
                  "Next: %d miles to %s. %s", voyage_goal(voyage), port_names[voyage->leg_number],
                  words);
    canvas_centre(&restock, 0, price <= voyage->ship.gold ? BUTTON : NOTICE | DIM,
                  " [{r}: new wares, %d gold] ", price);
    canvas_centre(&sail, 0, BUTTON, " [{act}: set sail] ");
}

void quay_draw(Canvas *canvas, const View *view, const Voyage *voyage)
{
    const VoyageUi *ui = view->ui;
    QuayLayout layout = quay_layout(view);
    Canvas sky = area_view(canvas, layout.view), crew = area_view(canvas, layout.crew),
           gear = area_view(canvas, layout.gear);
    char words[VOYAGE_WORDS];
    canvas_wash(canvas, 0, 0, canvas->width, canvas->height, CABIN);
    if (sky.height)
        seascape_draw(&sky, 1 + sky.height / 8, &port_pictures[port_of(voyage)], 1);
    draw_wares(canvas, layout.counter, ui, voyage);
    clerk_words(words, ui, voyage);
    canvas_centre(canvas, layout.clerk, CHALK, "%s", words);
    canvas_text(canvas, layout.crew.x + 1, layout.crew.y - 1, QUIET_INK | BOLD, "Your crew");
    canvas_text(canvas, layout.gear.x, layout.gear.y - 1, QUIET_INK | BOLD, "Your dice and charts");
    muster_draw_crew(&crew, voyage, NULL, ui->berth);
    draw_gear(&gear, voyage,
              ui->ware < 0 ? 0 : ware_dice(voyage->port.wares[ui->ware], &voyage->ship));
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

bool quay_interpret(View *view, const Voyage *voyage, const Input *input, Move *move)
{
    VoyageUi *ui = view->ui;
    QuayLayout layout = quay_layout(view);
    bool asked = ui->leaving, sails = is_pressed(input, K_ACT, layout.sail);
    ui->leaving = sails && !asked && can_buy_something(voyage);
    if (sails)
        return !ui->leaving && make_move(move, VOYAGE_GO_ON, 0);
    if (is_pressed(input, 'r', layout.restock))
        return make_move(move, VOYAGE_RESTOCK, 0);
    if (pick_sailor(ui, layout.crew, voyage->ship.crew_count, input)) {
        make_move(move, VOYAGE_SELL, ui->berth);
        ui->berth = -1;
        return true;
    }
    bool buys = offers_pick(layout.counter, input, &ui->ware);
    if (ui->ware >= 0)
        ui->berth = -1;
    return buys && make_move(move, VOYAGE_BUY, ui->ware);
}
