#include "briefing.h"

#include "../rules/course.h"
#include "../rules/raid.h"
#include "forces.h"
#include "routes.h"
#include "sprites.h"
#include "ttyarcade/widgets.h"

#define TAUGHT_WAVES 2
#define CALL_WIDTH 11
#define ALARM_STYLE (RGB(5, 5, 5) | PAPER(RGB(3, 0, 0)))
#define TITLE_TICKS (2 * TICK_RATE)
#define INTRODUCTION_TICKS (9 * TICK_RATE)

static void draw_boss(Canvas *strip, const Raider *boss)
{
    int x = canvas_print(strip, 1, 0, breed_style(boss->breed), "%s ", raider_breed(boss)->name);
    meter(strip, x, 0, strip->width - x - 1, RED | BOLD, (double)boss->health / boss->full_health);
}

static void draw_call(Canvas *strip, int x, const View *view, const Defend *defend)
{
    Canvas end = canvas_view(strip, x, 0, strip->width - x, 1);
    canvas_fill(&end, 0, 0, end.width, 1, PAPER(GREY(6)), ' ');
    if (defend->crews[view->seat].ready)
        x = canvas_text(&end, 1, 0, PLAIN, "ready");
    else
        x = canvas_hint(&end, 1, 0, YELLOW, "{act}");
    if (defend->phase == DEFEND_RAID)
        canvas_print(&end, x, 0, YELLOW | BOLD, " +%d",
                     defend_share(defend, course_call_bonus(defend)));
    else if (course_counts_down(defend))
        canvas_print(&end, x, 0, PLAIN, " %ds", (LULL_TICKS - defend->clock) / TICK_RATE + 1);
    else
        canvas_text(&end, x, 0, PLAIN, " go");
}

enum { LIST_BADGES = 1, LIST_NAMES = 2 };

/* Each breed of a wave once, with its number. Returns the column after them. */
static int list_breeds(Canvas *strip, const Wave *wave, int detail)
{
    int counts[BREED_COUNT] = {0}, flights = wave_flights(wave);
    for (int i = 0; i < flights; i++)
        counts[wave->flights[i].breed] += wave->flights[i].count;
    int x = canvas_text(strip, 1, 0, DIM, "Next");
    for (int i = 0; i < flights; i++) {
        BreedId breed = wave->flights[i].breed;
        if (!counts[breed])
            continue;
        x = detail & LIST_BADGES ? routes_draw_height(strip, x + 1, 0, breed) : x + 1;
        x = canvas_print(strip, x, 0, PLAIN, "%d", counts[breed]);
        if (detail & LIST_BADGES)
            x = canvas_text(strip, x + 1, 0, breed_body(breed), breed_badge(breed));
        if (detail & LIST_NAMES)
            x = canvas_print(strip, x + 1, 0, detail & LIST_BADGES ? PLAIN : breed_body(breed),
                             "%s%s", turret_breeds[breed].name, counts[breed] > 1 ? "s" : "");
        x += detail == (LIST_BADGES | LIST_NAMES);
        counts[breed] = 0;
    }
    return x;
}

void briefing_draw_strip(Canvas *strip, const View *view, const Defend *defend)
{
    canvas_fill(strip, 0, 0, strip->width, 1, PAPER(SLATE), ' ');
    const Wave *wave = defend_next_wave(defend);
    for (int i = 0; i < defend->raider_count; i++)
        if (raider_breed(&defend->raiders[i])->boss && (!wave || !course_may_call(defend))) {
            draw_boss(strip, &defend->raiders[i]);
            return;
        }
    if (!wave) {
        canvas_text(strip, 1, 0, DIM, defend->phase == DEFEND_RAID ? "The last wave here" : "");
        return;
    }
    /* The fullest list that fits; the canvas of no size only measures. */
    Canvas nowhere = canvas_view(strip, 0, 0, 0, 0);
    int detail = LIST_BADGES | LIST_NAMES;
    while (detail > LIST_BADGES && list_breeds(&nowhere, wave, detail) > strip->width - CALL_WIDTH)
        detail--;
    list_breeds(strip, wave, detail);
    if (course_may_call(defend))
        draw_call(strip, strip->width - CALL_WIDTH, view, defend);
}

/* The breed that this wave is the first to bring, or BREED_COUNT. */
static BreedId newcomer(int site, int wave)
{
    int met = 0; /* a bit for each */
    for (int number = 0;; number++) {
        const Wave *past = &turret_sites[number / WAVE_COUNT].waves[number % WAVE_COUNT];
        bool now = number == site * WAVE_COUNT + wave;
        for (int i = 0; i < wave_flights(past); i++) {
            if (now && !(met >> past->flights[i].breed & 1))
                return past->flights[i].breed;
            met |= 1 << past->flights[i].breed;
        }
        if (now)
            return BREED_COUNT;
    }
}

static const char *advice(const Defend *defend, const Desk *desk, int seat)
{
    int wave = defend_wave_in_hand(defend);
    const Crew *crew = &defend->crews[seat];
    if (defend->site || wave >= TAUGHT_WAVES)
        return NULL;
    bool can_buy = crew->scrap >= turret_weapons[desk->weapon].price;
    if (defend->phase == DEFEND_LULL && !wave)
        return can_buy ? "Guard the fort! {move} pick a plot, {enter} builds."
                       : "Guns aim and fire by themselves. {act} sends the wave.";
    if (defend->phase == DEFEND_LULL)
        return can_buy ? "Bombers fly high: pick {2} Flak, and find a plot with ^."
                       : "On a gun, {t} tilts it to reach lower on one side.";
    if (!wave)
        return defend->clock < INTRODUCTION_TICKS
                   ? "{tab} or a click locks a raider, which takes more harm."
                   : "All in hand? {f} runs the battle at triple speed.";
    return raid_all_sent(defend) ? "{act} calls the next wave early, for extra scrap."
                                 : "When a gun is firing, {o} doubles its rate for a while.";
}

static Canvas news_line(Canvas *battle, int row)
{
    Canvas line = canvas_view(battle, 0, battle->height - 1 - row, battle->width, 1);
    canvas_fill(&line, 0, 0, line.width, 1, PAPER(SLATE), ' ');
    return line;
}

static void describe(Canvas *battle, int row, Style style, const char *name, const char *does)
{
    Canvas line = news_line(battle, row);
    canvas_print(&line, canvas_text(&line, 1, 0, style, name), 0, PLAIN, ": %s", does);
}

/* What is new in this wave, while there is time to act on it; or else what the lock is. */
static void draw_intelligence(Canvas *battle, const Defend *defend, int seat)
{
    int wave = defend_wave_in_hand(defend), row = 0;
    int locked = defend_raider(defend, defend->crews[seat].lock);
    bool lull = defend->phase == DEFEND_LULL, early = lull || defend->clock < INTRODUCTION_TICKS;
    BreedId breed = early ? newcomer(defend->site, wave) : BREED_COUNT;
    if (breed == BREED_COUNT && locked >= 0)
        breed = defend->raiders[locked].breed;
    if (breed != BREED_COUNT)
        describe(battle, row++, breed_style(breed), turret_breeds[breed].name,
                 turret_breeds[breed].habit);
    const Forecast *forecast = &turret_forecasts[defend_weather(defend)];
    if (defend_weather(defend) != SKY_CLEAR && (lull || (early && !row)))
        describe(battle, row, CYAN | BOLD, forecast->name, forecast->does);
    else if (lull && !wave && !row)
        describe(battle, row, BOLD, defend_site(defend)->name, defend_site(defend)->about);
}

/* Of a wave, from 0; NULL if the guns reach all its flights. */
static const Flight *first_unguarded(const Defend *defend, int number)
{
    const Wave *wave = &defend_site(defend)->waves[number];
    for (int i = 0; i < wave_flights(wave); i++)
        if (routes_unguarded(defend, number, i, NULL))
            return &wave->flights[i];
    return NULL;
}

/* A raid shows none of the next wave's routes, so an early call would otherwise be made blind. */
static void draw_call_warning(Canvas *battle, const Defend *defend)
{
    const Flight *missed = first_unguarded(defend, defend->wave);
    if (!missed)
        return;
    Canvas line = news_line(battle, 0);
    canvas_print(&line, 1, 0, YELLOW, "No gun reaches the next wave's %s%s yet.",
                 turret_breeds[missed->breed].name, missed->count > 1 ? "s" : "");
}

/* After a loss, the likeliest cause. */
static void draw_lesson(Canvas *battle, const Defend *defend, int seat)
{
    int scrap = defend->crews[seat].scrap;
    const Flight *missed = first_unguarded(defend, defend_wave_in_hand(defend));
    Canvas line = news_line(battle, 0);
    if (missed)
        canvas_print(&line, 1, 0, YELLOW, "The %s%s came by a way that no gun reached.",
                     turret_breeds[missed->breed].name, missed->count > 1 ? "s" : "");
    else if (scrap >= turret_weapons[WEAPON_RAIL].price)
        canvas_print(&line, 1, 0, YELLOW, "%d scrap lay unspent. You can build during a wave.",
                     scrap);
    else
        canvas_hint(&line, 1, 0, YELLOW, "In a pinch, {tab} locks a raider and {o} doubles fire.");
}

static void draw_crew(Canvas *battle, const View *view, const Defend *defend)
{
    int room = battle->width / defend->crew_count;
    for (int seat = 0; seat < defend->crew_count; seat++) {
        Style style = seat_colour(seat) | PAPER(NIGHT) | (seat == view->seat ? BOLD : 0U);
        int x = canvas_name(battle, seat * room, 0, room - 6, style,
                            *view->names[seat] ? view->names[seat] : "bot");
        if (defend->crews[seat].ready)
            canvas_text(battle, x, 0, style, " ok");
        else
            canvas_print(battle, x, 0, style, " %d", defend->crews[seat].scrap);
    }
}

static void draw_corners(Canvas *battle, const Defend *defend, int seat)
{
    int y = defend->crew_count > 1;
    if (defend->phase == DEFEND_RAID)
        canvas_print(battle, 0, y, PLAIN | PAPER(NIGHT), " %d left ", raid_remaining(defend));
    if (defend->crews[seat].hurry)
        canvas_hint(battle, battle->width - 12, y,
                    (course_pace(defend) > 1 ? CYAN : DIM) | PAPER(NIGHT), " {f} >>> fast ");
}

/* In the sky: a wave's name as it begins, and how it went once it is over. */
static void draw_headline(Canvas *battle, const Defend *defend)
{
    Style style = RGB(0, 0, 0) | PAPER(RGB(5, 4, 1));
    int y = battle->height / 20;
    const Wave *wave = defend_current_wave(defend);
    if (defend->phase == DEFEND_RAID && defend->clock < TITLE_TICKS)
        canvas_centre(battle, y, style, "  Wave %d: %s  ", defend->wave, wave->name);
    else if (defend->phase == DEFEND_LULL && !defend->fresh && defend->wave && !defend->strikes)
        canvas_centre(battle, y, style, " A clean wave: %d points%s ", CLEAN_POINTS,
                      defend->hull < HULL_MAX ? ", and a repair" : "");
    else if (defend->phase == DEFEND_LULL && !defend->fresh && defend->wave)
        canvas_centre(battle, y, ALARM_STYLE, " %d got through ", defend->strikes);
    else if (defend->fresh && defend->challenge)
        canvas_centre(battle, y, style, " Spend your scrap, then hold the last %d waves ",
                      WAVE_COUNT - defend->wave);
    else if (course_site_is_open(defend, 1))
        canvas_centre(battle, y, PLAIN | PAPER(SLATE), " Site %d of %d: %s. {tab} picks another. ",
                      defend->site + 1, SITE_COUNT, defend_site(defend)->name);
}

/* Low down, so as not to hide its entrance. */
static void draw_boss_warning(Canvas *battle, const Breed *boss)
{
    int y = battle->height - 2;
    canvas_fill(battle, 0, y - 1, battle->width, 3, ALARM_STYLE, '/');
    canvas_fill(battle, 0, y, battle->width, 1, ALARM_STYLE, ' ');
    canvas_centre(battle, y, ALARM_STYLE | BOLD, "The %s is coming. One strike is the end!",
                  boss->name);
}

static void draw_held(Canvas *battle, const Defend *defend)
{
    Canvas card = panel(battle, battle->height / 2 - 1, 44, 7, YELLOW, NULL);
    canvas_centre(&card, 0, YELLOW | BOLD, "* * *  %s held  * * *", defend_site(defend)->name);
    canvas_centre(&card, 2, PLAIN, "Hull %d of %d earns %d points.", defend->hull, HULL_MAX,
                  defend->hull * HULL_POINTS);
    canvas_centre(&card, 4, PLAIN, "{act} goes on to the %s.", turret_sites[defend->site + 1].name);
}

void briefing_draw_news(Canvas *battle, const View *view, const Desk *desk, const Defend *defend)
{
    if (defend->crew_count > 1)
        draw_crew(battle, view, defend);
    draw_corners(battle, defend, view->seat);
    draw_headline(battle, defend);
    const Wave *wave = defend_current_wave(defend);
    const Breed *leader = &turret_breeds[wave->flights->breed];
    const char *words = view->watching ? NULL : advice(defend, desk, view->seat);
    if (defend->phase == DEFEND_HELD) {
        draw_held(battle, defend);
    } else if (defend->phase == DEFEND_LOST) {
        draw_lesson(battle, defend, view->seat);
    } else if (defend->phase == DEFEND_RAID && leader->boss && defend->clock < 2 * TITLE_TICKS) {
        draw_boss_warning(battle, leader);
    } else if (!view->watching && !defend->reloading && raid_threatens(defend)) {
        canvas_fill(battle, 0, battle->height - 1, battle->width, 1, ALARM_STYLE, ' ');
        canvas_centre(battle, battle->height - 1, ALARM_STYLE,
                      "They are breaking through! {b} fires the rockets.");
    } else if (*desk->note || words) {
        Canvas line = news_line(battle, 0);
        if (*desk->note)
            canvas_text(&line, 1, 0, RED | BOLD, desk->note);
        else
            canvas_hint(&line, 1, 0, YELLOW, words);
    } else if (defend->phase <= DEFEND_RAID) {
        if (!view->watching && defend->phase == DEFEND_RAID && course_may_call(defend))
            draw_call_warning(battle, defend);
        draw_intelligence(battle, defend, view->seat);
    }
}
