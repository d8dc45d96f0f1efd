#include "sidebar.h"

#include <stdio.h>
#include <string.h>

#include "../rules/gunnery.h"
#include "cameo.h"
#include "forces.h"
#include "portrait.h"
#include "scenery.h"
#include "sprites.h"

#define ROWS_BELOW 14 /* the close-up: gauges, reach, rockets, scrap, menu and description */
#define SOLID_ROWS 15 /* with fewer, solids would be a heap of glyphs */
#define SOLID_BARREL_ROWS 22
#define GAUGE_STEP (5 * DEGREE)

static int close_up_height(int width, int height)
{
    return min_int(height - ROWS_BELOW, width * 2 / 5 + 1);
}

/* A tall panel has a blank row between its parts. */
static int spacing(int width, int height)
{
    return height - close_up_height(width, height) >= ROWS_BELOW + 6;
}

int sidebar_menu_row(int width, int height)
{
    return close_up_height(width, height) + 7 + 3 * spacing(width, height);
}

static void draw_close_up(Canvas *canvas, CloseUp *kept, const Tower *tower, Surroundings around,
                          bool slow)
{
    double step = (slow ? 45 : canvas->height < SOLID_ROWS ? 22.5 : 11.25) * DEGREE;
    Portrait portrait = {portrait_stepped(&tower->gun, step),
                         tower->weapon,
                         tower->tier,
                         weapon_colour(tower->weapon),
                         !slow && tower_just_fired(tower),
                         canvas->height < SOLID_BARREL_ROWS};
    if (canvas->height < SOLID_ROWS) {
        cameo_draw(canvas, &portrait, around);
        return;
    }
    Lean lean = lean_of(portrait.gun.base);
    int key[COUNT(kept->key)] = {canvas->width,
                                 canvas->height,
                                 (int)tower->weapon,
                                 tower->tier,
                                 portrait.firing,
                                 nearest_int(portrait.gun.aim.yaw / DEGREE),
                                 nearest_int(portrait.gun.aim.pitch / DEGREE),
                                 nearest_int(lean.east / DEGREE),
                                 nearest_int(lean.north / DEGREE),
                                 around.haze,
                                 around.ground};
    Canvas picture = {kept->cells,   canvas->width,  canvas->height,
                      canvas->width, canvas->keymap, false};
    if (memcmp(key, kept->key, sizeof key) != 0) {
        memcpy(kept->key, key, sizeof key);
        picture = canvas_over(kept->cells, canvas->width, canvas->height);
        double rows =
            fmin(picture.height / 10.5, picture.width / 26.0); /* to a unit of the model */
        Camera camera = camera_look(vec3(0, 26, 60), vec3(0, 0, 0), 65 * rows,
                                    (picture.width - 1) / 2.0, picture.height - 1 - 2.6 * rows);
        portrait_backdrop(&picture, nearest_int(camera.row), around);
        Stage stage;
        stage_begin(&stage, &picture, &camera);
        portrait_draw(&stage, &portrait);
    }
    canvas_paste(canvas, 0, 0, &picture);
}

static void draw_title(Canvas *text, const View *view, const Land *land, const Tower *tower,
                       bool standing)
{
    Style style = weapon_colour(tower->weapon) | BOLD;
    int refits = 0;
    for (int i = 0; i < REFIT_COUNT; i++)
        refits += tower->refits[i];
    int x = canvas_print(text, 0, 0, style, "%s%s%s", standing ? "" : "New ", tower_name(tower),
                         tower->tier == TIER_MAX ? " II" : "");
    if (refits)
        x = canvas_print(text, x, 0, style, " +%d", refits);
    if (standing && tower->seat != view->seat)
        canvas_name(text, x + 1, 0, text->width - x - 1, seat_colour(tower->seat),
                    view->names[tower->seat]);
    else if (x < text->width - 10)
        canvas_print(text, text->width - 10, 0, PLAIN, "%3d harm/s",
                     tower_rating(tower, land).damage * TICK_RATE /
                         turret_weapons[tower->weapon].reload);
}

static void draw_readings(Canvas *text, int y, int gap, const Tower *tower, const Defend *defend,
                          Coverage coverage)
{
    GunRating rating = gunnery_rating(defend, tower);
    Gun shown = portrait_stepped(&tower->gun, GAUGE_STEP);
    portrait_gauges(text, y, &rating.drive, shown.aim, NULL);
    char lean[32];
    portrait_lean_text(lean, sizeof lean, lean_of(shown.base));
    canvas_print(text, 0, y + 2, PLAIN, "tilt  %s", lean);
    canvas_print(text, text->width - 8, y + 2, PLAIN, "range %2d", nearest_int(rating.range));
    canvas_print(text, 0, y + 3 + gap, LOW_STYLE, "v low %d%%", coverage.low);
    canvas_print(text, text->width - 11, y + 3 + gap, HIGH_STYLE, "^ high %3d%%", coverage.high);
}

static void draw_stores(Canvas *text, int y, const Defend *defend, int seat)
{
    if (defend->reloading)
        canvas_print(text, 0, y, DIM, "Rockets in %d wave%s", defend->reloading,
                     defend->reloading > 1 ? "s" : "");
    else
        canvas_hint(text, 0, y, RGB(5, 3, 1), " {b} Rockets ready ^^^^^^");
    Style gold = RGB(0, 0, 0) | PAPER(RGB(5, 4, 1));
    canvas_fill(text, 0, y + 1, text->width, 1, gold, ' ');
    canvas_print(text, 1, y + 1, gold, "Scrap %d", defend->crews[seat].scrap);
    canvas_print(text, text->width - 9, y + 1, gold, "Guns %d/%d", defend_guns_of(defend, seat),
                 defend_gun_limit(defend));
}

static void draw_menu(Canvas *text, int y, const Desk *desk, const Defend *defend, int seat)
{
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, seat, offers), chosen = desk_chosen(desk, offers, count);
    for (int i = 0; i < count; i++) {
        const Offer *offer = &offers[i];
        Style style = offer->price > defend->crews[seat].scrap ? DIM : PLAIN;
        if (i == chosen) {
            canvas_wash(text, 0, y + i, text->width, 1, GREY(7));
            canvas_put(text, 0, y + i, YELLOW | BOLD, '>');
        }
        canvas_put(text, 1, y + i, YELLOW | BOLD, offer->key);
        canvas_text(text, 3, y + i, style, offer->label);
        if (offer->price)
            canvas_print(text, text->width - 4, y + i, style, offer->price > 0 ? "%4d" : "%+4d",
                         offer->price > 0 ? offer->price : -offer->price);
    }
    const Tower *tower = desk_tower(desk, defend);
    const char *does = chosen != NO_OFFER ? offers[chosen].does : NULL;
    y += OFFER_MAX;
    if (tower && !tower->tier && (!does || offers[chosen].move.kind == ORDER_UPGRADE)) {
        /* Both ways to rebuild it, side by side. */
        for (int i = 0; i < BRANCH_COUNT; i++)
            canvas_print(text, 0, y + i, i == chosen ? PLAIN : DIM, "%d %s", i + 1,
                         turret_weapons[tower->weapon].branches[i].does);
    } else if (does) {
        canvas_wrap(text, 0, y, DIM, does);
    } else if (tower) {
        canvas_wrap(text, 0, y, DIM, turret_weapons[tower->weapon].branches[tower->branch].does);
    }
}

/* Where there is room: each flight of the wave in hand, and what it does. */
static void draw_roster(Canvas *text, int y, const Defend *defend)
{
    const Wave *wave = defend_current_wave(defend);
    if (y + 4 > text->height)
        return;
    canvas_text(text, 0, y++, BOLD, wave->name);
    int listed = 0;
    for (int i = 0; i < wave_flights(wave) && y + 3 <= text->height; i++) {
        BreedId breed = wave->flights[i].breed;
        if (listed >> breed & 1)
            continue;
        listed |= 1 << breed;
        canvas_print(text, 0, y++, breed_style(breed), "%-5s %s", breed_badge(breed),
                     turret_breeds[breed].name);
        y = canvas_wrap(text, 6, y, DIM, turret_breeds[breed].habit);
    }
}

void sidebar_draw(Canvas *side, CloseUp *kept, const View *view, const Desk *desk,
                  const Defend *defend, Coverage coverage)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(8), '|');
    Canvas text = canvas_view(side, 1, 0, side->width - 1, side->height);
    int rows = close_up_height(side->width, side->height), gap = spacing(side->width, side->height);
    Canvas picture = canvas_view(&text, 0, 1, text.width, rows);
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    if (desk_prospect(desk, defend, &prospect)) {
        const Tower *tower = standing ? standing : &prospect;
        draw_title(&text, view, &defend->land, &prospect, standing);
        draw_close_up(&picture, kept, tower, scenery_around(defend, tower->plot), view->slow);
        if (tower->kills)
            canvas_print(&picture, 0, 0, PLAIN, "%d kill%s", tower->kills,
                         tower->kills > 1 ? "s" : "");
        draw_readings(&text, 1 + rows + gap, gap, tower, defend, coverage);
    } else {
        canvas_centre(&picture, rows / 2, DIM, "No gun can stand here.");
    }
    int y = sidebar_menu_row(side->width, side->height);
    draw_stores(&text, y - SIDEBAR_STORES_ROWS, defend, view->seat);
    draw_menu(&text, y, desk, defend, view->seat);
    draw_roster(&text, y + OFFER_MAX + 3, defend);
}
