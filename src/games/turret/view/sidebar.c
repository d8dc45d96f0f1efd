#include "sidebar.h"

#include "cameo.h"
#include "climate.h"
#include "emplacement.h"
#include "livery.h"
#include "shares.h"
#include "ttyarcade/widgets.h"
#include "wager.h"
#include "wedge.h"

#define INSET_WIDTH 25
#define INSET_ROWS 6 /* three heights, the ground and a frame */

/* Each breed of the wave in hand, and what it does. */
static void draw_roster(Canvas *text, int y, const Defend *defend)
{
    const Wave *wave = defend_current_wave(defend);
    int listed = 0;
    Canvas nowhere = canvas_view(text, 0, 0, text->width, 0); /* only measures */
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        if (listed >> breed & 1 ||
            canvas_wrap(&nowhere, 0, y + 1, DIM, turret_breeds[breed].habit) > text->height)
            continue;
        listed |= 1 << breed;
        canvas_text(text, 0, y, livery_text(breed), site_breed_name(defend_site(defend), breed));
        y = canvas_wrap(text, 0, y + 1, DIM, turret_breeds[breed].habit) + 1;
    }
}

/* The gun close up. Returns the row after it. */
static int draw_picture(Canvas *text, int y, const Defend *defend, const Tower *tower, bool firing)
{
    bool large =
        text->height - y >= LARGE_CAMEO_ROWS + SHARES_ROWS && text->width >= LARGE_CAMEO_COLUMNS;
    Canvas picture = canvas_view(text, 0, y, text->width, large ? LARGE_CAMEO_ROWS : CAMEO_ROWS);
    Climate climate = climate_of(defend);
    Tower steady = *tower; /* the roll of a deck is no slope */
    steady.ground = defend->land.plots[tower->plot].lean;
    cameo_draw(&picture, &steady, &climate, firing);
    return y + picture.height + 1;
}

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(5), '|');
    Canvas text = canvas_view(side, 2, 0, side->width - 3, side->height);
    if (outlook->forecast && !defend->raises) /* any gun that fires moves this, if not the harm */
        canvas_print(&text, 0, 0, PLAIN, "Raiders get %d%% of the way", outlook->standing.advance);
    else if (defend->phase == DEFEND_RAID && defend->crews[view->seat].bonus)
        canvas_print(&text, 0, 0, GREEN, "Bonus %d points", defend->crews[view->seat].bonus);
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    bool gun = desk_prospect(desk, defend, &prospect) && !defend_is_held(defend);
    int y = 1;
    if (gun)
        y = draw_picture(&text, y, defend, standing && !desk->armed ? standing : &prospect,
                         !sparing && standing && tower_just_fired(standing));
    if (gun && defend->phase == DEFEND_LULL) {
        Canvas picture = canvas_view(&text, 0, y, text.width, WEDGE_ROWS);
        wedge_draw(&picture, defend, &prospect, outlook->coverage);
        y += WEDGE_ROWS + 1;
    }
    if (shares_has_news(defend))
        y = shares_draw(&text, y, defend, view->seat, desk->cursor) + 1;
    if (!defend_is_held(defend))
        draw_roster(&text, y, defend);
}

void sidebar_draw_inset(Canvas *sky, const Chart *chart, const Desk *desk, const Defend *defend,
                        const WaveOutlook *outlook)
{
    Tower prospect;
    desk_prospect(desk, defend, &prospect);
    int room = sky->width - WAGER_WIDTH - 1;
    ChartCell gun = chart_ground(chart, defend->land.plots[desk->cursor].place);
    bool under = 2 * gun.x >= room && gun.y <= INSET_ROWS; /* else the west is left to the road */
    Canvas inset = panel_at(sky, under ? 0 : room - INSET_WIDTH, chart->top, INSET_WIDTH,
                            INSET_ROWS, JACK_INK, "Side view");
    wedge_draw(&inset, defend, &prospect, outlook->coverage);
}
