#include "prompts.h"

#include "../rules/orders.h"
#include "livery.h"
#include "ttyarcade/widgets.h"

#define METER_WIDTH 9

static void draw_lock(Canvas *text, const Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    if (locked < 0) {
        canvas_hint(text, 0, 0, DIM, "{tab} locks a target");
        return;
    }
    const Raider *raider = &defend->raiders[locked];
    Style style = livery_text(raider->breed);
    canvas_text(text, 0, 0, style, site_breed_name(defend_site(defend), raider->breed));
    if (defend->crews[seat].biting) {
        canvas_text(text, text->width - METER_WIDTH, 0, PLAIN, "locking..");
        return;
    }
    meter(text, text->width - METER_WIDTH, 0, METER_WIDTH, style,
          (double)raider->health / raider->full_health);
}

static void draw_overdrive(Canvas *text, const Defend *defend, int seat)
{
    int heat = 0;
    bool running = false;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        heat = max_int(heat, tower->seat == seat ? tower->heat : 0);
        running |= tower->seat == seat && tower->overdrive;
    }
    if (running)
        canvas_text(text, 0, 0, YELLOW | BOLD, "Overdrive: 3x fire");
    else if (heat)
        canvas_print(text, 0, 0, RED | BOLD, "Guns hot for %d s", (heat - 1) / TICK_RATE + 1);
    else if (order_refusal(defend, seat, &(Move){.kind = ORDER_OVERDRIVE}))
        canvas_hint(text, 0, 0, DIM, "No gun is firing");
    else
        canvas_hint(text, 0, 0, PLAIN, "{o} overdrive: ready");
}

static void draw_rockets(Canvas *text, const Defend *defend)
{
    if (!defend->reloading) {
        canvas_hint(text, 0, 0, PLAIN, "{b} rockets: ready");
        return;
    }
    int x = canvas_text(text, 0, 0, DIM, "Rockets ");
    meter(text, x, 0, text->width - x, RGB(2, 4, 5),
          1 - (double)defend->reloading / BARRAGE_RELOAD);
}

void prompts_draw(Canvas *line, const Defend *defend, int seat)
{
    Canvas parts[3];
    for (int i = 0; i < COUNT(parts); i++)
        parts[i] = canvas_view(line, i * PROMPT_WIDTH, 0, PROMPT_WIDTH - 2, 1);
    draw_rockets(&parts[0], defend);
    draw_overdrive(&parts[1], defend, seat);
    draw_lock(&parts[2], defend, seat);
}
