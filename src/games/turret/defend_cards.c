/* The cards that take the radar's place while the game waits: the briefing and the refit. */
#include "defend_view.h"
#include "portrait.h"

#define CARD_WIDTH (PORTRAIT_X + 1)
#define OFFER_ROW 5
#define OFFER_ROWS 3

static void draw_choice(const Defend *defend, Canvas *card, int y)
{
    int mark = defend->progress.marks[defend->site];
    if (!defend->fresh && defend->score)
        canvas_text(card, 0, y, GREEN, "Site held! Here is a new gun.");
    else if (mark > WAVE_COUNT)
        canvas_text(card, 0, y, GREEN, "You have held this site.");
    else if (mark)
        canvas_print(card, 0, y, PLAIN, "Your best here: wave %d", mark);
    if (defend->fresh && (defend->progress.marks[1] || defend->progress.marks[2]))
        canvas_hint(card, 0, y + 1, PLAIN, "{left} {right} choose a site");
}

static void draw_briefing(const Defend *defend, Canvas *card)
{
    canvas_print(card, 0, 0, BOLD, " Site %d: %s ", defend->site + 1, defend_site(defend)->name);
    canvas_wrap(card, 0, 1, PLAIN, defend_site(defend)->about);
    for (int i = 0; i < BREED_COUNT; i++) {
        const Breed *breed = &raider_breeds[i];
        int y = 5 + 3 * i;
        canvas_text(card, 0, y, MAGENTA, breed->sprite);
        canvas_text(card, 0, y + 1, BOLD, breed->name);
        canvas_wrap(card, 9, y, PLAIN, breed->habit);
    }
    draw_choice(defend, card, 17);
    canvas_centre(card, 20, GREEN | REVERSE, " {act} begins ");
}

static void draw_offer(const Defend *defend, Canvas *card, int offer)
{
    UpgradeId id = defend->refit.offers[offer];
    const Upgrade *upgrade = &refit_upgrades[id];
    int y = OFFER_ROW + offer * OFFER_ROWS;
    canvas_print(card, 0, y, offer == defend->cursor ? CYAN | REVERSE : CYAN, " %d %-13s",
                 offer + 1, upgrade->name);
    for (int rank = 0; rank < upgrade->ranks; rank++)
        canvas_text(card, 18 + 3 * rank, y, PLAIN, rank < defend->refit.ranks[id] ? "[#]" : "[ ]");
    canvas_text(card, 3, y + 1, PLAIN, upgrade->does);
}

static void draw_refit(const Defend *defend, Canvas *card)
{
    const Battle *battle = &defend->battle;
    canvas_print(card, 0, 0, BOLD, " Wave %d held ", defend->wave);
    int x = canvas_print(card, 0, 1, PLAIN, "%d down", battle->kills);
    if (battle->strikes)
        canvas_print(card, x, 1, RED, ", %d got through", battle->strikes);
    else
        canvas_print(card, x, 1, GREEN, ", untouched: +%d", CLEAN_BONUS);
    canvas_hint(card, 0, 3, PLAIN, "Take one upgrade: {1}, {2} or {3}");
    for (int offer = 0; offer < OFFER_COUNT; offer++)
        draw_offer(defend, card, offer);

    int y = OFFER_ROW + OFFER_COUNT * OFFER_ROWS + 1;
    canvas_print(card, 0, y++, BOLD, "Next: %s", defend_wave(defend)->name);
    for (BreedId id = 0; id < BREED_COUNT; id++) {
        int count = wave_census(defend_wave(defend), id);
        if (!count)
            continue;
        canvas_text(card, 1, y, MAGENTA, raider_breeds[id].sprite);
        canvas_print(card, 9, y++, PLAIN, "%2d %s%s", count, raider_breeds[id].name,
                     count > 1 ? "s" : "");
    }
    if (defend_wave(defend)->tip)
        canvas_text(card, 0, card->height - 1, CYAN, defend_wave(defend)->tip);
}

int defend_offer_at(int x, int y)
{
    bool inside =
        x >= 0 && x < CARD_WIDTH && y >= OFFER_ROW && y < OFFER_ROW + OFFER_COUNT * OFFER_ROWS;
    return inside ? (y - OFFER_ROW) / OFFER_ROWS : -1;
}

void defend_draw_card(const Defend *defend, Canvas *canvas)
{
    canvas_box(canvas, 0, 0, CARD_WIDTH, FIELD_HEIGHT, RED);
    Canvas card = canvas_view(canvas, 2, 0, CARD_WIDTH - 4, FIELD_HEIGHT - 1);
    if (defend->phase == PHASE_BRIEFING)
        draw_briefing(defend, &card);
    else
        draw_refit(defend, &card);
}
