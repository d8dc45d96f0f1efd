/* The contacts, as blips on the radar and as rows of the list. */
#include <stdlib.h>

#include "defend_view.h"
#include "dials.h"

#define LIST_ROW RADAR_HEIGHT
#define DETAIL_X 12
#define URGENT_SECONDS 5
#define CLICK_REACH 4 /* columns from a blip */

static const char *const arrows[] = {
    [K_UP] = "{up}", [K_DOWN] = "{down}", [K_LEFT] = "{left}", [K_RIGHT] = "{right}"};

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
                         contact_label(i), altitude_mark(raider));
    }
}

const char *defend_tilt_hint(const Defend *defend, const Raider *raider, Sight sight)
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
    const char *hint = defend_tilt_hint(defend, raider, sight);
    int y = LIST_ROW + contact, turn = gunnery_turn(&defend->battle, contact);
    int x = canvas_print(canvas, DETAIL_X, y, style_of(raider) == RED ? RED : PLAIN, "%2ds %-5s",
                         seconds_left(raider), sights[sight]);
    if (hint)
        dials_hint(canvas, x, y, PLAIN, hint);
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
            canvas_put(canvas, 1, y, GREEN, '.');
            continue;
        }
        Style style = raider->state == RAIDER_STRUCK ? RED : style_of(raider);
        canvas_print(canvas, 1, y, style, "%c %s%s", contact_label(i), breed->name,
                     raider->promised && raider_threatens(raider) ? "*" : "");
        if (raider_threatens(raider))
            draw_threat(defend, canvas, i);
        else if (raider->state == RAIDER_STRUCK)
            canvas_print(canvas, DETAIL_X, y, RED | REVERSE, " STRUCK  hull -%d ", breed->harm);
        else if (raider->state == RAIDER_DOWN)
            canvas_text(canvas, DETAIL_X, y, GREEN | REVERSE, " DESTROYED ");
        else
            canvas_text(canvas, DETAIL_X, y, GREEN, "shells away");
    }
}

void defend_draw_contacts(const Defend *defend, Canvas *canvas)
{
    draw_blips(&defend->battle, canvas);
    draw_list(defend, canvas);
}
