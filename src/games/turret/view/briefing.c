#include "briefing.h"

#include "../rules/course.h"
#include "../rules/cover.h"
#include "../rules/raid.h"
#include "emplacement.h"
#include "livery.h"
#include "triumph.h"

#define ALARM_STYLE (RGB(5, 5, 5) | PAPER(RGB(2, 0, 0)))
#define BANNER_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define TITLE_TICKS (2 * TICK_RATE)
#define INTRODUCTION_TICKS (9 * TICK_RATE)

/* The breed that the wave in hand is the first to bring, or BREED_COUNT. */
static BreedId newcomer(const Defend *defend)
{
    int met = 0; /* a bit for each */
    for (int number = 0; number < defend->site * WAVE_COUNT + defend_wave_in_hand(defend);
         number++) {
        int site = number / WAVE_COUNT;
        const Wave *waves =
            site == defend->site ? defend->invasion.waves : turret_sites[site].waves;
        const Wave *past = &waves[number % WAVE_COUNT];
        for (int i = 0; i < wave_flights(past); i++)
            met |= 1 << past->flights[i].breed;
    }
    const Wave *wave = defend_current_wave(defend);
    for (int i = 0; i < wave_flights(wave); i++)
        if (!(met >> wave->flights[i].breed & 1))
            return wave->flights[i].breed;
    return BREED_COUNT;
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
 * else a balloon, which would otherwise drift by. Returns the rows that it took. */
static int draw_intelligence(Canvas *battle, const Defend *defend, int seat)
{
    int wave = defend_wave_in_hand(defend), row = 0;
    int locked = defend_raider(defend, defend->crews[seat].lock);
    bool lull = defend->phase == DEFEND_LULL, early = lull || defend->clock < INTRODUCTION_TICKS;
    BreedId breed = early ? newcomer(defend) : BREED_COUNT;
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
        describe(battle, row++, CYAN | BOLD, forecast->name, forecast->does);
    else if (lull && !wave && !row)
        describe(battle, row++, BOLD, defend_site(defend)->name, defend_site(defend)->about);
    return row;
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

/* It keeps to the half of the picture that the boss is not in. */
static void draw_boss_news(Canvas *battle, const Breed *boss, Vec3 place, const char *news)
{
    int y = place.z > SITE_DEPTH / 2.0 ? 1 : battle->height - 2;
    canvas_fill(battle, 0, y - 1, battle->width, 3, RGB(5, 3, 0) | PAPER(RGB(1, 0, 0)), '/');
    canvas_fill(battle, 0, y, battle->width, 1, ALARM_STYLE, ' ');
    canvas_centre(battle, y, ALARM_STYLE | BOLD, "The %s %s", boss->name, news);
}

/* It stands clear of the base, so that the wreck can be seen. */
static void draw_retry(Canvas *battle, const Defend *defend)
{
    int y = battle->height - 4;
    canvas_fill(battle, 0, y, battle->width, 4, ALARM_STYLE, ' ');
    canvas_centre(battle, y, ALARM_STYLE | BOLD, "The %s has fallen!",
                  defend_site(defend)->base_name);
    canvas_centre(battle, y + 1, BANNER_STYLE, "  {r} tries wave %d again: %2d s  ", defend->wave,
                  (RETRY_TICKS - 1 - defend->clock) / TICK_RATE + 1);
    canvas_centre(battle, y + 2, ALARM_STYLE,
                  "You keep your guns, and can sell them at full price.");
    canvas_centre(battle, y + 3, ALARM_STYLE, "This score is kept, and a new one starts.");
}

/* Who is attacking, while there is time to build for it. */
static void draw_army(Canvas *battle, const Defend *defend)
{
    if (defend->invasion.army == NO_ARMY)
        return;
    const Army *army = &turret_armies[defend->invasion.army];
    Canvas line = news_line(battle, 1);
    int x = canvas_print(&line, 1, 0, livery_text(army->breed), "The %s attacks", army->name);
    canvas_print(&line, x, 0, PLAIN, ": %ss in every wave.",
                 site_breed_name(defend_site(defend), army->breed));
}

/* True if there was any. */
static bool draw_alarm(Canvas *battle, const View *view, const Defend *defend)
{
    const Breed *leader = &turret_breeds[defend_current_wave(defend)->flights->breed];
    const Raider *boss = raid_boss(defend);
    const Blast *wreck = defend_find_blast(defend, BLAST_WRECK);
    bool raid = defend->phase == DEFEND_RAID;
    if (course_may_retry(defend) && !view->watching) {
        draw_retry(battle, defend);
    } else if (boss && raider_is_entering(boss)) {
        draw_boss_news(battle, raider_breed(boss), boss->place,
                       "is coming. One strike is the end!");
    } else if (raid && leader->boss && wreck) {
        draw_boss_news(battle, leader, wreck->from, "is destroyed!");
    } else if (boss && defend_find_blast(defend, BLAST_FURY)) {
        draw_boss_news(battle, raider_breed(boss), boss->place, raider_breed(boss)->fury);
    } else if (!view->watching && !defend->reloading && raid_threatens(defend)) {
        canvas_fill(battle, 0, battle->height - 1, battle->width, 1, ALARM_STYLE, ' ');
        canvas_centre(battle, battle->height - 1, ALARM_STYLE,
                      "They are breaking through! {b} fires the rockets.");
    } else {
        return false;
    }
    return true;
}

static void say(Canvas *battle, int row, Style style, const char *hint)
{
    Canvas line = news_line(battle, row);
    canvas_hint(&line, 1, 0, style, hint);
}

static void draw_counsel(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                         TiltTip tip)
{
    char words[ADVICE_SIZE];
    bool lull = defend->phase == DEFEND_LULL, playing = !view->watching;
    if (lull && !defend->wave)
        draw_army(battle, defend);
    if (*desk->note) {
        say(battle, 0, desk->refused ? RED | BOLD : CYAN | BOLD, desk->note);
    } else if (lull && defend_find_blast(defend, BLAST_PAY)) {
        draw_verdict(battle, defend);
    } else if (playing && advice_lesson(words, defend, desk, view->seat)) {
        say(battle, 0, YELLOW, words);
    } else if (desk->armed && !desk_tower(desk, defend)) {
        const Weapon *weapon = &turret_weapons[desk->weapon];
        describe(battle, 0, weapon_colour((WeaponId)desk->weapon) | BOLD, weapon->name,
                 weapon->does);
    } else {
        if (playing && !lull && course_may_call(defend))
            draw_call_warning(battle, defend);
        int rows = draw_intelligence(battle, defend, view->seat);
        int row = rows && defend->wave; /* before the first wave, the army has the upper row */
        if (advice_on_tilt(words, defend, desk, tip))
            say(battle, row, YELLOW, words);
        else if (lull && playing && advice_on_slope(words, defend, desk))
            say(battle, row, PLAIN, words);
    }
}

void briefing_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                   TiltTip tip)
{
    bool room = defend->crew_count > 1, raid = defend->phase == DEFEND_RAID;
    Canvas above = canvas_view(battle, 0, 0, battle->width, battle->height - room);
    if (room)
        draw_crew(battle, view, defend);
    if (raid && defend->crews[view->seat].hurry)
        canvas_hint(battle, battle->width - 12, 0,
                    (course_pace(defend) > 1 ? CYAN : DIM) | PAPER(NIGHT), " {f} >>> fast ");
    if (raid && defend->clock < TITLE_TICKS && !raid_boss(defend))
        canvas_centre(battle, 1, BANNER_STYLE, "  Wave %d: %s  ", defend->wave,
                      defend_current_wave(defend)->name);
    if (defend->phase == DEFEND_HELD) {
        const Site *next = &turret_sites[defend->site + 1];
        triumph_draw(&above, defend);
        describe(&above, 0, BOLD, next->name, next->about);
    } else if (!draw_alarm(&above, view, defend) && defend->phase <= DEFEND_RAID) {
        draw_counsel(&above, view, desk, defend, tip);
    }
}
