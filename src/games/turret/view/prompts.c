#include "prompts.h"

#include "livery.h"
#include "ttyarcade/widgets.h"

#define URGE_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define METER_WIDTH 9

static void urge(Canvas *text, int y, const char *hint)
{
    canvas_fill(text, 0, y, text->width, 1, URGE_STYLE, ' ');
    canvas_hint(text, 1, y, URGE_STYLE, hint);
}

static void draw_lock(Canvas *text, int y, const Defend *defend, int seat)
{
    int locked = defend_raider(defend, defend->crews[seat].lock);
    if (locked < 0) {
        if (defend->raider_count)
            urge(text, y, "{tab} locks a raider");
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

/* It urges only a gun that is firing and cannot jam. */
static void draw_overdrive(Canvas *text, int y, const Defend *defend, int seat)
{
    bool ready = false, running = false;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        ready |= tower->seat == seat && tower->target && !tower->heat && !tower->overdrive;
        running |= tower->seat == seat && tower->overdrive;
    }
    if (running)
        canvas_text(text, 0, y, YELLOW | BOLD, "Overdrive: 2x fire");
    else if (ready)
        urge(text, y, "{o} overdrives a gun");
}

void prompts_draw(Canvas *text, int y, const Defend *defend, int seat)
{
    draw_lock(text, y, defend, seat);
    draw_overdrive(text, y + 1, defend, seat);
    if (defend->crews[seat].bonus && !defend->raises)
        canvas_print(text, 0, y + 2, GREEN | BOLD, "Bonus %d points", defend->crews[seat].bonus);
}
