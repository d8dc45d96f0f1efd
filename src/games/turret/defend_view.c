/* The battle: the radar over the contact list, and the gun over its gauges and a line of advice. */
#include <stdio.h>
#include <string.h>

#include "defend_view.h"
#include "dials.h"
#include "portrait.h"

#define METER_ROW (READOUT_ROW + 1)
#define FIRE_TICKS 8

/* The picture shows only what the gun is busy with. The sprite's # stands for its label. */
static void draw_quarry(const Battle *battle, Canvas *view)
{
    for (int i = 0; i < CONTACT_MAX; i++) {
        const Raider *raider = &battle->contacts[i];
        if (raider->state != RAIDER_FLYING ||
            (raider_threatens(raider) && i != gunnery_lock(battle)))
            continue;
        char sprite[16];
        text_copy(sprite, sizeof sprite, raider_breeds[raider->breed].sprite);
        sprite[strcspn(sprite, "#")] = contact_label(i);
        portrait_mark(view, raider_place(raider, 0), MAGENTA, sprite);
    }
}

static void draw_fire(const Defend *defend, Canvas *view)
{
    static const char *const flames[] = {
        "      \\  |  /\n    `.\\*#*/.'\n  --=*#@@@@@#*=--\n    .'/*#*\\'.\n      /  |  \\",
        "  *   . ' .   *\n    (  %#%  )\n + (( #%@%# )) +\n    (  %#%  )\n  *   ' . '   *",
    };
    for (int i = 0; i < CONTACT_MAX; i++) {
        const Raider *raider = &defend->battle.contacts[i];
        int frame = raider->age / FIRE_TICKS;
        if (raider->state == RAIDER_STRUCK && frame < 2 * COUNT(flames))
            canvas_sprite(view, PORTRAIT_WIDTH / 2 - 9, 9, frame % 2 ? RED : YELLOW,
                          flames[frame / 2]);
    }
}

static int draw_meter(Canvas *canvas, int x, const char *name, Style style, int tenths)
{
    x = canvas_print(canvas, x, METER_ROW, PLAIN, "%s [..........]   ", name);
    canvas_fill(canvas, x - 14, METER_ROW, tenths, 1, style, '#');
    return x;
}

static void draw_meters(const Defend *defend, Canvas *canvas)
{
    const Battle *battle = &defend->battle;
    int x = draw_meter(canvas, GAUGES_X, "heat", gunnery_would_jam(battle) ? RED : PLAIN,
                       nearest_int(10 * battle->heat / HEAT_MAX));
    draw_meter(canvas, x, "hull", defend->hull > 3 ? GREEN : RED, 10 * defend->hull / HULL_MAX);
}

static int most_urgent(const Battle *battle)
{
    int found = NO_CONTACT;
    for (int i = 0; i < CONTACT_MAX; i++)
        if (raider_threatens(&battle->contacts[i]) &&
            (found == NO_CONTACT ||
             raider_ticks_left(&battle->contacts[i]) < raider_ticks_left(&battle->contacts[found])))
            found = i;
    return found;
}

static int first_unqueued(const Battle *battle)
{
    for (int i = 0; i < CONTACT_MAX; i++)
        if (raider_threatens(&battle->contacts[i]) && gunnery_turn(battle, i) == NO_CONTACT)
            return i;
    return NO_CONTACT;
}

/* The lock cannot be hit as things stand. */
static void advise_switch(const Battle *battle, const char *why, char *text, size_t size)
{
    int other = first_unqueued(battle);
    if (battle->queued > 1)
        snprintf(text, size, " %s: {tab} takes the next", why);
    else if (other != NO_CONTACT)
        snprintf(text, size, " %s: {%c} twice takes another", why, contact_label(other));
    else
        snprintf(text, size, " %s for now", why);
}

static void advise_while_aiming(const Defend *defend, Sight sight, char *text, size_t size)
{
    const Battle *battle = &defend->battle;
    const char *hint = defend_tilt_hint(defend, &battle->contacts[gunnery_lock(battle)], sight);
    int other = first_unqueued(battle);
    if (hint)
        snprintf(text, size, " Too %s: press %s to tilt the base",
                 sight == SIGHT_LOW ? "LOW" : "HIGH", hint);
    else if (sight == SIGHT_FAST)
        advise_switch(battle, "Too FAST to track", text, size);
    else if (sight != SIGHT_TURNING && lean_equal(defend->tilt, defend->tilt_goal))
        advise_switch(battle, "Out of reach", text, size);
    else if (other != NO_CONTACT)
        snprintf(text, size, " Turning... {%c} queues the next", contact_label(other));
    else
        text_copy(text, size, " Turning... hold your fire");
}

static Style advise_on_lock(const Defend *defend, const Raider *raider, char *text, size_t size)
{
    Sight sight = gunnery_sight(defend, raider);
    if (sight != SIGHT_READY) {
        advise_while_aiming(defend, sight, text, size);
        return PLAIN;
    }
    if (gunnery_would_jam(&defend->battle)) {
        text_copy(text, size, " HOT: another burst may jam the gun");
        return RED;
    }
    snprintf(text, size, " ON TARGET: {act} fires%s ", raider->promised ? " again" : "");
    return GREEN | REVERSE;
}

/* The next thing to do, in words: this is all the manual that a new player needs. */
static void draw_advice(const Defend *defend, Canvas *canvas)
{
    const Battle *battle = &defend->battle;
    int lock = gunnery_lock(battle), urgent = most_urgent(battle);
    char text[80] = "";
    Style style = PLAIN;
    if (battle->jam) {
        text_copy(text, sizeof text, " JAMMED: let it cool ");
        style = RED | REVERSE;
    } else if (battle->rounds) {
        text_copy(text, sizeof text, " Firing");
    } else if (lock != NO_CONTACT) {
        style = advise_on_lock(defend, &battle->contacts[lock], text, sizeof text);
    } else if (urgent != NO_CONTACT) {
        snprintf(text, sizeof text, " Press {%c} to lock on to the %s", contact_label(urgent),
                 raider_breeds[battle->contacts[urgent].breed].name);
    }
    dials_hint(canvas, GAUGES_X - 1, ADVICE_ROW, style, text);
}

void defend_draw(const void *state, Canvas *canvas)
{
    const Defend *defend = state;
    const Battle *battle = &defend->battle;
    const Site *site = defend_site(defend);
    Drive drive = refit_kit(&defend->refit).drive;
    Canvas view = portrait_view(canvas);
    portrait_draw(&view, &defend->gun, sky_has_flash(&battle->sky), &site->scenery,
                  site_ground(site, defend->swell).east);
    draw_quarry(battle, &view);
    portrait_flak(&view, &battle->sky);
    draw_fire(defend, &view);
    gauges_draw(canvas, &defend->gun, &drive);
    draw_meters(defend, canvas);
    if (defend->phase == PHASE_BRIEFING || defend->phase == PHASE_REFIT) {
        defend_draw_card(defend, canvas);
        return;
    }
    if (battle->queued) {
        Vec3 lead = gunnery_lead(&battle->contacts[gunnery_lock(battle)], 0);
        gauges_mark(canvas, gun_aim_at(&defend->gun, lead), MAGENTA,
                    contact_label(gunnery_lock(battle)));
    }
    radar_draw(canvas, &defend->gun, &battle->sky);
    radar_mark_tilt(canvas, defend->tilt_goal);
    defend_draw_contacts(defend, canvas);
    if (defend->phase == PHASE_BATTLE)
        draw_advice(defend, canvas);
}
