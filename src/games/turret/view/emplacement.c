#include "emplacement.h"

#include "sprites.h"
#include "ttyarcade/solids.h"

#define STEEL (RGB(5, 5, 5) | BOLD)
#define JACK_STYLE (RGB(2, 4, 5) | PAPER(GREY(4)) | BOLD)
#define STAR_STYLE (RGB(5, 5, 0) | PAPER(GREY(3)) | BOLD)

typedef enum { BARREL_UP, BARREL_RAISED, BARREL_LEVEL, BARREL_LOWERED, BARREL_POSES } BarrelPose;

/* For a gun that points east: its bottom left corner, from the hub. */
typedef struct {
    int x, y;
    const char *rows;
} BarrelArt;

typedef struct {
    const char *hood, *stand;
    BarrelArt barrels[BARREL_POSES];
} GunArt;

/* A drum on a tripod, a bunker with twin barrels, a long lance, and a dish on a mast. */
// clang-format off
static const GunArt guns[WEAPON_COUNT][2] = {
    [WEAPON_GATLING] = {
        {"(G)", "/^\\",
         {{-1, -1, "|||"}, {1, -1, "//"}, {2, 0, "=="}, {2, 1, "\\\\"}}},
        {" .---.\n(( G ))", "_/ ^ \\_",
         {{-1, -2, "|||"}, {3, -1, " ///\n///"}, {4, 0, "___\n===:"}, {4, 2, "\\\\\\\n \\\\\\"}}}},
    [WEAPON_FLAK] = {
        {"/F\\", "/___\\",
         {{-1, -1, "! !"}, {0, -1, "/ /"}, {0, -1, "/ /"}, {-1, -1, "! !"}}},
        {" /\"\"\"\\\n/  F  \\", "/_______\\",
         {{-1, -2, "n n\n| |"}, {0, -2, " / /\n/ /"}, {3, -1, " _.-'\n_.-'"},
          {-1, -2, "n n\n| |"}}}},
    [WEAPON_RAIL] = {
        {"[R]", "|_|",
         {{0, -1, "^\n|"}, {1, -1, " /\n/"}, {2, 0, "--->"}, {2, 2, "\\\n \\"}}},
        {" _____\n[[ R ]]", "|___|",
         {{0, -2, "^\n|\n|"}, {3, -1, "   /\n  /\n /\n/"}, {4, 0, "=|=|--->"},
          {4, 3, "\\\n \\\n  \\"}}}},
    [WEAPON_BEAM] = {
        {"<B>", "_|_",
         {{-1, -1, "\\_/"}, {-1, -1, "\\_/"}, {2, 0, "-("}, {2, 0, "-("}}},
        {"  /^\\\n<  B  >", "__|_|__",
         {{-2, -2, "\\_!_/"}, {-2, -2, "\\_!_/"}, {4, 1, " /\n(-o\n \\"},
          {4, 1, " /\n(-o\n \\"}}}},
};
// clang-format on

Colour weapon_colour(WeaponId weapon)
{
    static const Colour colours[WEAPON_COUNT] = {RGB(2, 4, 5), RGB(3, 5, 2), RGB(4, 3, 5),
                                                 RGB(1, 5, 4)};
    return colours[weapon];
}

Colour seat_colour(int seat)
{
    static const Colour colours[CREW_MAX] = {RGB(5, 4, 1), RGB(1, 4, 5), RGB(5, 2, 4),
                                             RGB(2, 5, 2)};
    return colours[seat % CREW_MAX];
}

static void draw_hood(Canvas *canvas, ChartCell hub, const GunArt *art, Colour paint)
{
    Sprite hood = sprite_of(art->hood);
    hood.body = RGB(0, 0, 0) | PAPER(paint) | BOLD;
    sprite_draw(canvas, &hood, hub.x, hub.y, paint | BOLD, false);
}

void emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon)
{
    draw_hood(canvas, (ChartCell){x + 1, y}, guns[weapon], weapon_colour(weapon));
}

static ChartCell foot_of(const Chart *chart, const Tower *tower)
{
    return chart_ground(chart, chart->land->plots[tower->plot].place);
}

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    ChartCell foot = foot_of(chart, tower);
    const GunArt *art = &guns[tower->weapon][chart->large];
    Sprite stand = sprite_of(art->stand), hood = sprite_of(art->hood);
    sprite_make_room(canvas, &stand, foot.x, foot.y, false);
    sprite_make_room(canvas, &hood, foot.x, foot.y - 1, false);
}

void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower)
{
    Vec3 along = gun_direction(&tower->gun);
    double rise =
        arctan2(2 * (along.y * chart->up - along.z * chart->down), fabs(along.x) * chart->across);
    int pose = clamp_int(BARREL_LEVEL - nearest_int(rise / (PI / 4)), BARREL_UP, BARREL_LOWERED);
    const BarrelArt *art = &guns[tower->weapon][chart->large].barrels[pose];
    ChartCell foot = foot_of(chart, tower);
    Sprite barrel = sprite_of(art->rows);
    bool west = along.x < 0;
    int left = west ? foot.x - art->x - barrel.width + 1 : foot.x + art->x;
    sprite_draw(canvas, &barrel, left + barrel.width / 2, foot.y - 1 + art->y, STEEL, west);
}

static Colour hood_paint(const Tower *tower)
{
    if (tower->jammed || tower->overdrive)
        return tower->jammed ? GREY(12) : RGB(5, 5, 0);
    return colour_shade(weapon_colour(tower->weapon), tower->heat > HEAT_MAX / 10);
}

void emplacement_draw_body(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared)
{
    ChartCell foot = foot_of(chart, tower);
    const GunArt *art = &guns[tower->weapon][chart->large];
    Sprite stand = sprite_of(art->stand);
    stand.body = shared ? RGB(0, 0, 0) | PAPER(seat_colour(tower->seat)) : STEEL | PAPER(GREY(4));
    sprite_draw(canvas, &stand, foot.x, foot.y, STEEL, false);
    for (int star = 0; star < tower->tier; star++)
        canvas_put(canvas, foot.x + 1 - tower->tier + 2 * star, foot.y, STAR_STYLE, '*');
    draw_hood(canvas, (ChartCell){foot.x, foot.y - 1}, art, hood_paint(tower));
    if (tower->jack >= JACK_FORWARD)
        canvas_put(canvas, foot.x + stand.width / 2, foot.y, JACK_STYLE,
                   tower->jack == JACK_BACK ? '^' : 'v');
    if (tower->jammed)
        canvas_text(canvas, foot.x - 1, foot.y, RGB(5, 5, 5) | BOLD, "jam");
}
