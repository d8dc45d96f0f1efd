#include "briefing.h"

#include "../rules/course.h"
#include "../rules/cover.h"
#include "../rules/raid.h"
#include "emplacement.h"
#include "livery.h"
#include "triumph.h"

#define TAUGHT_WAVES 2
#define ALARM_STYLE (RGB(5, 5, 5) | PAPER(RGB(2, 0, 0)))
#define BANNER_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define TITLE_TICKS (2 * TICK_RATE)
#define INTRODUCTION_TICKS (9 * TICK_RATE)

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
    if (defend->phase > DEFEND_RAID)
        return NULL;
    if (defend->fresh && defend->challenge)
        return "Hold the last four waves. For gold, call some early.";
    if (!defend->site && course_site_is_open(defend, 1))
        return "Begin here, or {tab} skips to a site that you reached.";
    if (defend->site || wave >= TAUGHT_WAVES)
        return NULL;
    bool can_buy = crew->scrap >= turret_weapons[desk->weapon].price;
    if (defend->phase == DEFEND_LULL && can_buy && desk_tower(desk, defend))
        return wave ? "Bombers fly high. {move} pick an empty plot, for Flak."
                    : "Guard the fort! {move} pick a plot for another gun.";
    if (defend->phase == DEFEND_LULL && !wave)
        return can_buy ? "Guard the fort! {enter} builds a gun that hits each #."
                       : "Guns aim and fire by themselves. {act} sends the wave.";
    if (defend->phase == DEFEND_LULL && can_buy && desk->weapon == WEAPON_FLAK)
        return "Flak reaches the bombers at each ^. {enter} builds it.";
    if (defend->phase == DEFEND_LULL)
        return can_buy ? "Bombers fly high: choose {2} Flak, which reaches them."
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

/* What is new in this wave, while there is time to act on it; or else what the lock is; or
 * else a balloon, which would otherwise drift by. */
static void draw_intelligence(Canvas *battle, const Defend *defend, int seat)
{
    int wave = defend_wave_in_hand(defend), row = 0;
    int locked = defend_raider(defend, defend->crews[seat].lock);
    bool lull = defend->phase == DEFEND_LULL, early = lull || defend->clock < INTRODUCTION_TICKS;
    BreedId breed = early ? newcomer(defend->site, wave) : BREED_COUNT;
    if (breed == BREED_COUNT && locked >= 0)
        breed = defend->raiders[locked].breed;
    for (int i = 0; breed == BREED_COUNT && i < defend->raider_count; i++)
        if (defend->raiders[i].breed == BREED_BALLOON)
            breed = BREED_BALLOON;
    if (breed != BREED_COUNT)
        describe(battle, row++, livery_text(breed), site_breed_name(defend_site(defend), breed),
                 turret_breeds[breed].habit);
    const Forecast *forecast = &turret_forecasts[defend_weather(defend)];
    if (defend_weather(defend) != SKY_CLEAR && (lull || (early && !row)))
        describe(battle, row, CYAN | BOLD, forecast->name, forecast->does);
    else if (lull && !wave && !row)
        describe(battle, row, BOLD, defend_site(defend)->name, defend_site(defend)->about);
}

/* A raid shows none of the next wave's routes, so an early call would otherwise be made blind. */
static void draw_call_warning(Canvas *battle, const Defend *defend)
{
    const Flight *missed = cover_first_gap(defend, defend->wave);
    if (!missed)
        return;
    Canvas line = news_line(battle, 0);
    canvas_print(&line, 1, 0, YELLOW, "No gun guards against the next wave's %s%s yet.",
                 site_breed_name(defend_site(defend), missed->breed), missed->count > 1 ? "s" : "");
}

/* Along the bottom, in the colours of their guns' bases. */
static void draw_crew(Canvas *battle, const View *view, const Defend *defend)
{
    int room = battle->width / defend->crew_count, y = battle->height - 1;
    canvas_fill(battle, 0, y, battle->width, 1, PAPER(SLATE), ' ');
    for (int seat = 0; seat < defend->crew_count; seat++) {
        Style style = seat_colour(seat) | (seat == view->seat ? BOLD : 0U);
        int x = canvas_name(battle, seat * room + 1, y, room - 7, style,
                            *view->names[seat] ? view->names[seat] : "bot");
        if (defend->crews[seat].ready)
            canvas_text(battle, x, y, style, " ready");
        else
            canvas_print(battle, x, y, style, " %d", defend->crews[seat].scrap);
    }
}

/* How a wave went, while its pay is in the air. */
static void draw_verdict(Canvas *battle, const Defend *defend)
{
    Style style = defend->strikes ? ALARM_STYLE : BANNER_STYLE;
    int y = battle->height - 1;
    canvas_fill(battle, 0, y, battle->width, 1, style, ' ');
    if (defend->strikes)
        canvas_centre(battle, y, style, "%d got through", defend->strikes);
    else
        canvas_centre(battle, y, style, "A clean wave: %d points%s", CLEAN_POINTS,
                      defend->hull < HULL_MAX ? ", and a repair" : "");
}

/* Low down, so as not to hide the boss. */
static void draw_boss_news(Canvas *battle, const Breed *boss, const char *news)
{
    int y = battle->height - 2;
    canvas_fill(battle, 0, y - 1, battle->width, 3, RGB(5, 3, 0) | PAPER(RGB(1, 0, 0)), '/');
    canvas_fill(battle, 0, y, battle->width, 1, ALARM_STYLE, ' ');
    canvas_centre(battle, y, ALARM_STYLE | BOLD, "The %s %s", boss->name, news);
}

static void draw_news(Canvas *battle, const View *view, const Desk *desk, const Defend *defend)
{
    if (defend->crews[view->seat].hurry && defend->phase == DEFEND_RAID)
        canvas_hint(battle, battle->width - 12, 0,
                    (course_pace(defend) > 1 ? CYAN : DIM) | PAPER(NIGHT), " {f} >>> fast ");
    if (defend->phase == DEFEND_RAID && defend->clock < TITLE_TICKS)
        canvas_centre(battle, 1, BANNER_STYLE, "  Wave %d: %s  ", defend->wave,
                      defend_current_wave(defend)->name);
    const Breed *leader = &turret_breeds[defend_current_wave(defend)->flights->breed];
    const Raider *boss = raid_boss(defend);
    const char *words = view->watching ? NULL : advice(defend, desk, view->seat);
    if (defend->phase == DEFEND_HELD) {
        const Site *next = &turret_sites[defend->site + 1];
        triumph_draw(battle, defend);
        describe(battle, 0, BOLD, next->name, next->about);
    } else if (defend->phase == DEFEND_RAID && leader->boss && defend->clock < 2 * TITLE_TICKS) {
        draw_boss_news(battle, leader, "is coming. One strike is the end!");
    } else if (boss && defend_find_blast(defend, BLAST_FURY)) {
        draw_boss_news(battle, raider_breed(boss), raider_breed(boss)->fury);
    } else if (!view->watching && !defend->reloading && raid_threatens(defend)) {
        canvas_fill(battle, 0, battle->height - 1, battle->width, 1, ALARM_STYLE, ' ');
        canvas_centre(battle, battle->height - 1, ALARM_STYLE,
                      "They are breaking through! {b} fires the rockets.");
    } else if (defend->phase == DEFEND_LULL && defend_find_blast(defend, BLAST_PAY) &&
               !*desk->note) {
        draw_verdict(battle, defend);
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

void briefing_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend)
{
    bool room = defend->crew_count > 1;
    Canvas above = canvas_view(battle, 0, 0, battle->width, battle->height - room);
    if (room)
        draw_crew(battle, view, defend);
    draw_news(&above, view, desk, defend);
}
