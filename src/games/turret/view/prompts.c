#include "prompts.h"

#include "livery.h"
#include "ttyarcade/widgets.h"

#define METER_WIDTH 9

static void draw_lock(Canvas *text, int y, const Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    if (locked < 0) {
        canvas_hint(text, 0, y, DIM, "{tab} lock: none");
        return;
    }
    const Raider *raider = &defend->raiders[locked];
    Style style = livery_text(raider->breed);
    canvas_text(text, 0, y, style, site_breed_name(defend_site(defend), raider->breed));
    if (defend->crews[seat].biting) {
        canvas_text(text, text->width - METER_WIDTH, y, PLAIN, "locking..");
        return;
    }
    meter(text, text->width - METER_WIDTH, y, METER_WIDTH, style,
          (double)raider->health / raider->full_health);
}

static void draw_overdrive(Canvas *text, int y, const Defend *defend, int seat)
{
    int heat = 0;
    bool running = false;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        heat = max_int(heat, tower->seat == seat ? tower->heat : 0);
        running |= tower->seat == seat && tower->overdrive;
    }
    if (running)
        canvas_text(text, 0, y, YELLOW | BOLD, "Overdrive: 3x fire");
    else if (heat)
        canvas_print(text, 0, y, RED | BOLD, "Guns hot for %d s", (heat - 1) / TICK_RATE + 1);
    else
        canvas_hint(text, 0, y, PLAIN, "{o} overdrive: ready");
}

void prompts_draw(Canvas *text, int y, const Defend *defend, int seat)
{
    draw_lock(text, y, defend, seat);
    draw_overdrive(text, y + 1, defend, seat);
    if (defend->crews[seat].bonus && !defend->raises)
        canvas_print(text, 0, y + 2, GREEN | BOLD, "Bonus %d points", defend->crews[seat].bonus);
}
