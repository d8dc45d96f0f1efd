#include "wedge.h"

#include "emplacement.h"
#include "livery.h"

/* Heights are in bands, one for each altitude, up from the ground. */
#define BANDS 3
#define HUB_HEIGHT 0.5
#define BAND_ANGLE (15 * DEGREE)
#define APEX 3     /* the column from which the wedge opens */
#define STANDOFF 4 /* from the right edge to the middle of a raider */
#define BEAM_STYLE (RGB(5, 5, 2) | PAPER(GREY(11)))

/* The heights of its edges, where the raiders are. */
typedef struct {
    double bottom, top;
} Wedge;

static int band_of(int breed)
{
    double altitude = turret_breeds[breed].altitude;
    return (altitude > ALTITUDE_LOW) + (altitude > ALTITUDE_MIDDLE);
}

/* The breed at that height that the gun does best against, but for the Baron; or -1. */
static int breed_in(const Coverage *coverage, int band)
{
    int best = -1;
    for (int breed = 0; breed < BREED_COUNT; breed++)
        if (band_of(breed) == band && coverage->breeds[breed] && breed != BREED_BARON &&
            (best < 0 || coverage->breeds[breed] >= coverage->breeds[best]))
            best = breed;
    return best;
}

/* Slopes and distances vary along a route, so the gun's own angles are bent to agree with what it
 * does reach. */
static Wedge wedge_of(const Defend *defend, const Tower *tower, const Coverage *coverage)
{
    Drive drive = tower_rating(tower, &defend->land).drive;
    double shift = JACK_TILT * ((tower->jack == JACK_BACK) - (tower->jack == JACK_FORWARD));
    Wedge wedge = {(drive.lowest + shift) / BAND_ANGLE, (drive.highest + shift) / BAND_ANGLE};
    for (int band = 0; band < BANDS; band++) {
        int breed = breed_in(coverage, band);
        Cover cover = breed < 0 ? COVER_ABSENT : coverage->breeds[breed];
        if (cover == COVER_HIGH)
            wedge = (Wedge){fmin(wedge.bottom, band - 1), fmin(wedge.top, band)};
        else if (cover == COVER_LOW)
            wedge = (Wedge){fmax(wedge.bottom, band + 1), fmax(wedge.top, band + 2)};
        else if (cover >= COVER_BRIEF)
            wedge = (Wedge){fmin(wedge.bottom, band), fmax(wedge.top, band + 1)};
    }
    return wedge;
}

static void draw_beam(Canvas *canvas, Wedge wedge, int rows)
{
    int ground = canvas->height - 1;
    for (int x = APEX + 1; x < canvas->width; x++) {
        double along = fmin((double)(x - APEX) / (canvas->width - STANDOFF - APEX), 1);
        for (int y = 0; y < ground; y++) {
            double height = (ground - y - 0.5) / rows, slack = 0.3 / rows;
            if (height + slack >= lerp(HUB_HEIGHT, wedge.bottom, along) &&
                height - slack <= lerp(HUB_HEIGHT, wedge.top, along))
                canvas_put(canvas, x, y, BEAM_STYLE, '.');
        }
    }
}

/* As much of it as its band has room for. */
static void draw_raider(Canvas *band, const Site *site, BreedId breed, bool reached)
{
    Sprite sprite = livery_sprite(site, breed, false);
    int x = band->width - max_int(STANDOFF, sprite.width / 2 + 1), y = band->height - 1;
    int hit = y;
    if (band->height == 1 && band_of((int)breed) == 0) /* its body, and not its wheels */
        y += sprite.height - 1;
    if (!reached)
        sprite.body = 0;
    sprite_make_room(band, &sprite, x, y, true);
    sprite_draw(band, &sprite, x, y, reached ? RAIDER_LINES : GREY(15), true);
    if (reached)
        canvas_put(band, x - sprite.width / 2 - 1, hit, RAIDER_LINES, WEDGE_HIT);
}

void wedge_draw(Canvas *canvas, const Defend *defend, const Tower *tower, Coverage coverage)
{
    int ground = canvas->height - 1, rows = ground / BANDS;
    canvas_fill(canvas, 0, 0, canvas->width, ground, PAPER(GREY(5)), ' ');
    canvas_fill(canvas, 0, ground, canvas->width, 1, PAPER(SLATE), ' ');
    draw_beam(canvas, wedge_of(defend, tower, &coverage), rows);
    for (int band = 0; band < BANDS; band++) {
        int breed = breed_in(&coverage, band);
        Canvas strip = canvas_view(canvas, 0, ground - (band + 1) * rows, canvas->width, rows);
        if (breed >= 0)
            draw_raider(&strip, defend_site(defend), (BreedId)breed,
                        coverage.breeds[breed] >= COVER_BRIEF);
    }
    emplacement_draw_badge(canvas, APEX - 2, ground - 1, tower->weapon, tower_knack(tower));
    emplacement_draw_stand(canvas, APEX - 1, ground, tower);
    if (tower->jack)
        canvas_print(canvas, APEX + 3, ground, JACK_INK, "leans %s", jack_names[tower->jack]);
}
