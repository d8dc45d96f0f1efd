/* The battle: the radar over the contact list, and the gun over its gauges and a line of advice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "defend.h"
#include "dials.h"
#include "portrait.h"

#define LIST_ROW RADAR_HEIGHT
#define METER_ROW (READOUT_ROW + 1)
#define URGENT_SECONDS 5
#define CLICK_REACH 4 /* columns from a blip */
#define FIRE_TICKS 8

static const char *const arrows[] = {
    [K_UP] = "{up}", [K_DOWN] = "{down}", [K_LEFT] = "{left}", [K_RIGHT] = "{right}"};

static char label_of(int contact)
{
    return (char)('1' + contact);
}

static int seconds_left(const Raider *raider)
{
    return (raider_ticks_left(raider) + TICK_RATE - 1) / TICK_RATE;
}

static Style style_of(const Raider *raider)
{
    if (!raider_threatens(raider))
        return GREEN;
    return seconds_left(raider) <= URGENT_SECONDS ? RED : MAGENTA;
}

/* A blip is two cells wide, and steps aside rather than hide one with a lower label. */
static void place_blips(const Battle *battle, Spot spots[CONTACT_MAX])
{
    for (int i = 0; i < CONTACT_MAX; i++) {
        spots[i] = (Spot){-FIELD_WIDTH, 0};
        if (battle->contacts[i].state != RAIDER_FLYING)
            continue;
        spots[i] = radar_spot(raider_place(&battle->contacts[i], 0));
        for (int other = 0; other < i; other++)
            if (spots[other].y == spots[i].y && abs(spots[other].x - spots[i].x) < 2) {
                spots[i].x = spots[other].x + 2;
                other = -1;
            }
    }
}

int defend_contact_at(const Defend *defend, int x, int y)
{
    if (y >= LIST_ROW)
        return y < LIST_ROW + CONTACT_MAX ? y - LIST_ROW : NO_CONTACT;
    Spot spots[CONTACT_MAX];
    place_blips(&defend->battle, spots);
    int found = NO_CONTACT;
    double least = CLICK_REACH;
    for (int i = 0; i < CONTACT_MAX; i++) {
        double gap = fabs(x - (spots[i].x + 0.5)) + 2 * fabs((double)y - spots[i].y);
        if (gap < least && raider_threatens(&defend->battle.contacts[i])) {
            least = gap;
            found = i;
        }
    }
    return found;
}

static char altitude_mark(const Raider *raider)
{
    Vec3 direction = vec_unit(raider_place(raider, 0));
    return (char)(direction.y > 0.6 ? '^' : direction.y < 0 ? '_' : '-');
}

static void draw_blips(const Battle *battle, Canvas *canvas)
{
    Spot spots[CONTACT_MAX];
    place_blips(battle, spots);
    for (int i = 0; i < CONTACT_MAX; i++) {
        const Raider *raider = &battle->contacts[i];
        if (raider->state == RAIDER_FLYING)
            canvas_print(canvas, spots[i].x, spots[i].y,
                         style_of(raider) | (i == gunnery_lock(battle) ? REVERSE : 0), "%c%c",
                         label_of(i), altitude_mark(raider));
    }
}

/* The key that would help, unless the jacks have been sent that way already; then NULL. */
static const char *tilt_hint(const Defend *defend, const Raider *raider, Sight sight)
{
    if (sight != SIGHT_HIGH && sight != SIGHT_LOW)
        return NULL;
    int key = gunnery_tilt_key(gunnery_lead(raider, 0), sight == SIGHT_HIGH);
    return lean_equal(defend_tilt_of(key), defend->tilt_goal) ? NULL : arrows[key];
}

static void draw_threat(const Defend *defend, Canvas *canvas, int contact)
{
    static const char *const sights[] = {[SIGHT_TURNING] = "",
                                         [SIGHT_READY] = "",
                                         [SIGHT_HIGH] = "HIGH",
                                         [SIGHT_LOW] = "LOW",
                                         [SIGHT_FAST] = "FAST"};
    const Raider *raider = &defend->battle.contacts[contact];
    Sight sight = gunnery_sight(defend, raider);
    const char *hint = tilt_hint(defend, raider, sight);
    int y = LIST_ROW + contact, turn = gunnery_turn(&defend->battle, contact);
    int x = canvas_print(canvas, 12, y, style_of(raider) == RED ? RED : PLAIN, "%2ds %-5s",
                         seconds_left(raider), sights[sight]);
    if (hint)
        canvas_hint(canvas, x, y, PLAIN, hint);
    if (turn == 0)
        canvas_text(canvas, x + 6, y, RED | REVERSE, "LOCK");
    else if (turn == 1)
        canvas_text(canvas, x + 6, y, PLAIN, "next");
    else if (turn > 1)
        canvas_print(canvas, x + 6, y, PLAIN, "+%d", turn);
}

static void draw_list(const Defend *defend, Canvas *canvas)
{
    for (int i = 0; i < CONTACT_MAX; i++) {
        const Raider *raider = &defend->battle.contacts[i];
        const Breed *breed = &raider_breeds[raider->breed];
        int y = LIST_ROW + i;
        if (raider->state == RAIDER_NONE) {
            canvas_put(canvas, 1, y, DIM, '.');
            continue;
        }
        Style style = raider->state == RAIDER_STRUCK ? RED : style_of(raider);
        canvas_print(canvas, 1, y, style, "%c %s%s", label_of(i), breed->name,
                     raider->promised && raider_threatens(raider) ? "*" : "");
        if (raider_threatens(raider))
            draw_threat(defend, canvas, i);
        else if (raider->state == RAIDER_STRUCK)
            canvas_print(canvas, 12, y, RED | REVERSE, " STRUCK  hull -%d ", breed->harm);
        else if (raider->state == RAIDER_DOWN)
            canvas_text(canvas, 12, y, GREEN | REVERSE, " DESTROYED ");
        else
            canvas_text(canvas, 12, y, GREEN, "shells away");
    }
}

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
        sprite[strcspn(sprite, "#")] = label_of(i);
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

/* The next thing to do, in words: this is all the manual that a new player needs. */
static Style advise_on_lock(const Defend *defend, const Raider *raider, char *text, size_t size)
{
    const Battle *battle = &defend->battle;
    Sight sight = gunnery_sight(defend, raider);
    const char *hint = tilt_hint(defend, raider, sight);
    bool tilting = !lean_equal(defend->tilt, defend->tilt_goal);
    int other = first_unqueued(battle);
    if (sight == SIGHT_READY && gunnery_would_jam(battle)) {
        text_copy(text, size, " HOT: another burst will jam the gun ");
        return RED;
    }
    if (sight == SIGHT_READY) {
        snprintf(text, size, " ON TARGET: {act} fires%s ", raider->promised ? " again" : "");
        return GREEN | REVERSE;
    }
    if (hint)
        snprintf(text, size, " Too %s: press %s to tilt the base",
                 sight == SIGHT_LOW ? "LOW" : "HIGH", hint);
    else if (sight == SIGHT_FAST)
        text_copy(text, size, " Too FAST: take another until it dives");
    else if (sight != SIGHT_TURNING)
        text_copy(text, size, tilting ? " Tilting..." : " Out of reach for now: take another");
    else if (other != NO_CONTACT)
        snprintf(text, size, " Turning... {%c} queues, {%c} {%c} switches", label_of(other),
                 label_of(other), label_of(other));
    else
        text_copy(text, size, " Turning... hold your fire");
    return PLAIN;
}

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
        snprintf(text, sizeof text, " Press {%c} to lock on to the %s", label_of(urgent),
                 raider_breeds[battle->contacts[urgent].breed].name);
    }
    canvas_hint(canvas, GAUGES_X - 1, ADVICE_ROW, style, text);
}

void defend_draw(const void *state, Canvas *canvas)
{
    const Defend *defend = state;
    const Battle *battle = &defend->battle;
    const Site *site = defend_site(defend);
    Drive drive = refit_kit(&defend->refit).drive;
    Canvas view = portrait_view(canvas);
    portrait_draw(&view, &defend->gun, &battle->sky, site->colour, site->scenery);
    draw_quarry(battle, &view);
    portrait_flak(&view, &battle->sky);
    draw_fire(defend, &view);
    gauges_draw(canvas, &defend->gun, &drive, defend->tilt_goal);
    draw_meters(defend, canvas);
    if (defend->phase == PHASE_BRIEFING || defend->phase == PHASE_REFIT) {
        defend_draw_card(defend, canvas);
        return;
    }
    if (battle->queued) {
        Vec3 lead = gunnery_lead(&battle->contacts[gunnery_lock(battle)], 0);
        gauges_mark(canvas, gun_aim_at(&defend->gun, lead), MAGENTA,
                    label_of(gunnery_lock(battle)));
    }
    radar_draw(canvas, &defend->gun, &battle->sky);
    draw_blips(battle, canvas);
    draw_list(defend, canvas);
    if (defend->phase == PHASE_BATTLE)
        draw_advice(defend, canvas);
}
