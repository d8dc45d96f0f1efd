#include "kraken.h"

#include <string.h>

#include "../sea.h"
#include "show.h"
#include "ttyarcade/sketch.h"

#define NIGHT_SEA GREY(1)
#define HIDE (RGB(2, 0, 2) | PAPER(RGB(4, 1, 3)))
#define STRUCK_HIDE (RGB(2, 0, 0) | PAPER(RGB(5, 1, 1)))
#define DEAD_HIDE (RGB(1, 0, 1) | PAPER(RGB(2, 1, 2)))
#define SUCKER (RGB(5, 4, 5) | PAPER(RGB(3, 0, 3)) | BOLD)
#define WOUND (CHALK | PAPER(RGB(4, 0, 0)) | BOLD)
#define EYE (GREY(0) | PAPER(RGB(5, 5, 1)) | BOLD)
#define DEAD_EYE (GREY(0) | PAPER(GREY(19)) | BOLD)

#define STUMP 0.2 /* of an arm */

enum { WORDS_ROWS = 4, WORDS_COLUMNS = 34, LARGE_FACE_ROWS = 14, ARM_STEPS = 240 };
enum { DICE_ROWS = 14 };  /* that a large felt keeps under its head */
enum { BANNER_ROWS = 4 }; /* of the sky, which the result covers */

typedef enum {
    KRAKEN_GLARING,
    KRAKEN_AFRAID,
    KRAKEN_HURT,
    KRAKEN_GLOATING,
    KRAKEN_SLAIN
} KrakenMood;

typedef struct {
    const char *left_eye, *right_eye, *mouth;
} KrakenFace;

/* Small and large, for each mood. */
/* clang-format off */
static const KrakenFace faces[][2] = {
    [KRAKEN_GLARING] = {
        {"\\__\n( @ )", "  __/\n( @ )", "\\VVVVV/"},
        {"\\___\n|   \\___\n|   (@@) \\\n \\_______/", "      ___/\n  ___/   |\n/ (@@)   |\n\\_______/",
         " _______________\n/\\/\\/\\/\\/\\/\\/\\/\\/\\\n\\_/\\_/\\_/\\_/\\_/\\_/"}},
    [KRAKEN_AFRAID] = {
        {".---.\n( . )", ".---.\n( . )", "~~~~~"},
        {" .------.\n/        \\\n|   ()   |\n \\______/", " .------.\n/        \\\n|   ()   |\n \\______/",
         "\n/\\/\\/\\/\\/\\/\\"}},
    [KRAKEN_HURT] = {
        {".---.\n( > )", ".---.\n( < )", "( O )"},
        {" .------.\n/  '-._  \\\n|  _.-'  |\n \\______/", " .------.\n/  _.-'  \\\n|  '-._  |\n \\______/",
         " /VVVVV\\\n(       )\n \\AAAAA/"}},
    [KRAKEN_GLOATING] = {
        {"\\__\n( ^ )", "  __/\n( ^ )", "\\_VVVVV_/"},
        {"\\___\n|   \\___\n|  /^^\\  \\\n \\_______/", "      ___/\n  ___/   |\n/  /^^\\  |\n\\_______/",
         "\\____________________/\n \\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\n   \\______________/"}},
    [KRAKEN_SLAIN] = {
        {".---.\n( X )", ".---.\n( X )", "/\\/\\/"},
        {" .------.\n/  \\\\//  \\\n|  //\\\\  |\n \\______/", " .------.\n/  \\\\//  \\\n|  //\\\\  |\n \\______/",
         "\n/\\/\\/\\/\\/\\/\\\n      \\__/"}},
};
/* clang-format on */

/* Where the kraken may be drawn: anywhere but on what is in the `spared` part of the tray. */
typedef struct {
    Canvas *canvas;
    DiceArea spared;
} KrakenLayer;

static KrakenMood mood_of(const Voyage *voyage, const ShownHand *hand)
{
    if (hand->finale)
        return KRAKEN_HURT;
    if (voyage->leg.throws && !scene_rolling(&voyage->scene))
        return voyage_would_arrive(voyage, hand->sum.miles) ? KRAKEN_AFRAID : KRAKEN_GLOATING;
    if (voyage->leg.throws || !voyage->leg.used)
        return KRAKEN_GLARING;
    return voyage->news == VOYAGE_ARM_CUT ? KRAKEN_HURT : KRAKEN_GLOATING;
}

static bool is_own(Colour paper)
{
    return paper == style_paper(HIDE) || paper == style_paper(WOUND) ||
           paper == style_paper(SUCKER);
}

/* Whether a die's caption is in that cell or next to it. */
static bool touches_caption(const Canvas *canvas, int x, int y)
{
    for (int dx = -1; dx <= 1; dx++) {
        Colour paper = style_paper(canvas_at(canvas, x + dx, y).style);
        if (paper == style_paper(NOTICE) || paper == PIPS_PAPER || paper == style_paper(ARRIVAL))
            return true;
    }
    return false;
}

static void put(const KrakenLayer *layer, int x, int y, Style style, int glyph)
{
    Cell cell = canvas_at(layer->canvas, x, y);
    Colour paper = style_paper(cell.style);
    if (layer->spared.width && touches_caption(layer->canvas, x, y))
        return;
    if (!area_holds(layer->spared, x, y) || is_own(paper) ||
        (cell.glyph == ' ' && (paper == FELT || paper == SHADOW)))
        canvas_put(layer->canvas, x, y, style, glyph);
}

/* Centred on a column. */
static void put_feature(const KrakenLayer *layer, int middle, int y, Style style, const char *rows)
{
    int width = sprite_width(rows);
    for (; *rows; y++, rows += strcspn(rows, "\n"), rows += *rows == '\n')
        for (int i = (int)strspn(rows, " "); i < (int)strcspn(rows, "\n"); i++)
            put(layer, middle - width / 2 + i, y, style, rows[i]);
}

/* A dome, standing on the foot of the area. */
static void draw_head(const KrakenLayer *layer, DiceArea head, Style hide, KrakenMood mood)
{
    int middle = head.x + head.width / 2, foot = head.y + head.height;
    for (int y = 0; y < head.height; y++) {
        double up = fmax(1 - (y + 0.6) / (0.7 * head.height), 0);
        int half = nearest_int(head.width / 2.0 * sqrt(1 - up * up));
        for (int x = -half; x <= half; x++)
            put(layer, middle + x, head.y + y, hide,
                x == -half                       ? (up > 0.3 ? '/' : '(')
                : x == half                      ? (up > 0.3 ? '\\' : ')')
                : !y                             ? '"'
                : up > 0.4 && !((x + 4 * y) % 7) ? 'o'
                                                 : ' ');
    }
    bool large = head.height >= LARGE_FACE_ROWS;
    const KrakenFace *face = &faces[mood][large];
    int mouth = foot - (large ? 4 : 1) - (head.height > 7 && !large);
    int eyes = mouth - (large ? 5 : 2 + (head.height > 6)), apart = large ? 9 : 5;
    Style eye = mood == KRAKEN_SLAIN ? DEAD_EYE : EYE;
    put_feature(layer, middle - apart, eyes, eye, face->left_eye);
    put_feature(layer, middle + apart, eyes, eye, face->right_eye);
    put_feature(layer, middle, mouth, CHALK | PAPER(GREY(0)) | BOLD, face->mouth);
}

/* Short feelers, which hang from the head in that many rows. */
static void draw_feelers(const KrakenLayer *layer, DiceArea head, int rows, Style hide)
{
    int middle = head.x + head.width / 2, thick = 1 + rows / 3, pitch = 2 * thick + 2;
    for (int y = 0; y < rows; y++)
        for (int i = -head.width / 2 / pitch; i <= head.width / 2 / pitch; i++)
            for (int x = 0; x <= thick - (y == rows - 1 && y); x++)
                put(layer, middle + i * pitch + x - thick / 2 + i * y / 3, head.y + head.height + y,
                    hide, x ? ')' : '(');
}

/* The first two climb in from the near corners. The last lies along the near rail. */
static Point arm_point(DiceArea felt, int arm, double along)
{
    double wave = sine(along * 10), foot = felt.y + felt.height;
    if (arm == KRAKEN_ARMS - 1)
        return (Point){felt.x + felt.width * (0.2 + 0.62 * along),
                       foot - felt.height * (0.03 + 0.035 * wave) - 0.7 + (along < 0.1)};
    double inward = felt.width * (0.02 + 0.09 * along + 0.05 * wave * along) - 1;
    return (Point){arm ? felt.x + felt.width - 1 - inward : felt.x + inward,
                   foot + 1 - felt.height * along};
}

/* It tapers, with a sucker here and there down its middle. A share of it is raw, from the tip; and
 * when that is the whole, it is cut off. */
static void draw_arm(const KrakenLayer *layer, DiceArea felt, int arm, double harm)
{
    bool lying = arm == KRAKEN_ARMS - 1, cut = harm >= 1;
    for (int pass = 0; pass < 2; pass++)
        for (int step = 0; step <= ARM_STEPS * (cut ? STUMP : 1); step++) {
            double along = (double)step / ARM_STEPS;
            Point at = arm_point(felt, arm, along);
            int x = nearest_int(at.x), y = nearest_int(at.y);
            int half = nearest_int(felt.width / 18.0 * (1.1 - along)), rows = lying * half / 4;
            bool raw = along > (cut ? STUMP - 0.02 : 1 - harm * (1 - STUMP));
            for (int dy = -rows; dy <= rows && (!pass || raw); dy++)
                for (int dx = -half; dx <= half; dx++)
                    put(layer, x + dx, y + dy, pass ? WOUND : SUCKER,
                        pass          ? 'x'
                        : lying       ? ' '
                        : dx == -half ? '('
                        : dx == half  ? ')'
                                      : ' ');
            if (pass && !raw && (!lying || x % 3 == 0))
                put(layer, x, y, SUCKER, 'o');
        }
}

static void draw_news(Canvas *words, const Voyage *voyage)
{
    const SeaLeg *leg = &voyage->leg;
    if (!leg->used) {
        canvas_centre(words, 0, GOLD | BOLD, "THE KRAKEN has the ship!");
        canvas_centre(words, 1, CHALK, "Your miles now strike as damage");
    } else if (voyage->news == VOYAGE_ARM_CUT) {
        canvas_centre(words, 0, GOLD | BOLD, "An arm is off! It strikes back,");
        if (leg->arms_cut >= KRAKEN_TAKES_DIE)
            canvas_centre(words, 1, WARNING_INK | BOLD, "and grips your highest die");
        else
            canvas_centre(words, 1, WARNING_INK | BOLD, "and seizes the %s",
                          voyage->ship.crew_count ? role_rules[voyage->ship.crew[0].role].name
                                                  : "empty deck");
    } else {
        canvas_centre(words, 0, GOLD | BOLD, "The arm holds on");
        canvas_centre(words, 1, CHALK,
                      voyage->news == VOYAGE_BUOYED ? "The buoy gives you one more hand"
                                                    : "The kraken laughs");
    }
    canvas_centre(words, 2, CHALK | BOLD, "Deal %d to cut arm %d of %d",
                  voyage_mark(voyage) - leg->miles, leg->arms_cut + 1, KRAKEN_ARMS);
}

int kraken_headroom(DiceArea felt)
{
    return felt.height >= 2 * DICE_ROWS ? felt.height - max_int(DICE_ROWS, felt.height * 2 / 5) : 0;
}

void kraken_draw(Canvas *canvas, const DiceLayout *layout, const Voyage *voyage,
                 const ShownHand *hand)
{
    bool show = voyage->phase == VOYAGE_SHOWING, thrown = voyage->leg.throws > 0;
    DiceArea felt = thrown ? layout->felt : tray_inside(layout);
    Canvas tray = area_view(canvas, layout->tray);
    KrakenLayer layer = {&tray, thrown && !show ? felt : (DiceArea){0}};
    int room = thrown ? kraken_headroom(felt) : 0, top = felt.y + (thrown ? 1 : felt.height / 20);
    int rows = room ? room * 4 / 5 : (felt.height - WORDS_ROWS) * 2 / 3;
    int feelers = room ? room - rows - 1 : thrown ? 1 : rows / 4 + (rows < LARGE_FACE_ROWS);
    int width = min_int(felt.width * 5 / 9, 7 * rows / 2), foot = top + rows + feelers;
    Style hide = hand->finale ? STRUCK_HIDE : HIDE;
    DiceArea head = {felt.x + (felt.width - width) / 2, top, width, rows};
    if (!thrown)
        canvas_fill(&tray, felt.x, felt.y, felt.width, felt.height, PAPER(NIGHT_SEA), ' ');
    if (!thrown || show || room) {
        draw_head(&layer, head, hide, mood_of(voyage, hand));
        draw_feelers(&layer, head, feelers, hide);
    }
    for (int arm = 0; arm < KRAKEN_ARMS; arm++)
        draw_arm(&layer, felt, arm, (double)hand->miles * KRAKEN_ARMS / voyage_goal(voyage) - arm);
    Canvas words = canvas_view(&tray, felt.x + max_int(felt.width - WORDS_COLUMNS, 0) / 2,
                               foot + felt.height / 20, WORDS_COLUMNS, WORDS_ROWS);
    Canvas figure = canvas_view(&tray, felt.x + felt.width / 8, foot, felt.width * 3 / 4,
                                felt.y + felt.height * 9 / 10 - foot);
    if (show)
        show_draw_figure(&figure, hand->rig.pips * hand->rig.wind, CHALK, "damage");
    else if (!thrown)
        draw_news(&words, voyage);
}

void kraken_draw_portrait(Canvas *canvas, const Voyage *voyage, const ShownHand *hand)
{
    int width = min_int(canvas->width - 2, 24);
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(NIGHT_SEA), ' ');
    draw_head(&(KrakenLayer){.canvas = canvas},
              (DiceArea){(canvas->width - width) / 2, 0, width, canvas->height}, HIDE,
              mood_of(voyage, hand));
}

/* In bands, from the top of the sky down to the horizon. */
static void draw_heavens(Canvas *sky, bool dawn)
{
    static const Colour bands[][6] = {
        {GREY(1), GREY(2), GREY(3), GREY(4), RGB(1, 0, 0), RGB(2, 0, 0)},
        {RGB(1, 1, 3), RGB(2, 2, 4), RGB(4, 2, 3), RGB(5, 2, 2), RGB(5, 3, 1), RGB(5, 4, 1)}};
    for (int y = 0; y < sky->height; y++)
        canvas_fill(sky, 0, y, sky->width, 1, PAPER(bands[dawn][y * COUNT(bands[0]) / sky->height]),
                    ' ');
}

void kraken_draw_ending(Canvas *canvas, bool slain)
{
    static const char cut_arm[] = "x o o o.-'";
    int horizon = canvas->height - 3, middle = canvas->width / 2;
    int rows = min_int(horizon - BANNER_ROWS, slain ? horizon * 3 / 4 : horizon),
        width = min_int(7 * rows / 2, slain ? middle - 2 : middle + 2);
    Canvas sky = canvas_view(canvas, 0, 0, canvas->width, horizon);
    Canvas swell = canvas_view(canvas, 0, horizon, canvas->width, 1);
    Canvas lane = canvas_view(canvas, 0, 0, middle, horizon + 1);
    Canvas shallows = canvas_view(canvas, 0, horizon - 1, middle, 4);
    KrakenLayer layer = {.canvas = &sky};
    draw_heavens(&sky, slain);
    int left = slain ? middle + (middle - width - 2) / 2 : middle - width / 2;
    draw_head(&layer, (DiceArea){left, horizon - rows, width, rows}, slain ? DEAD_HIDE : HIDE,
              slain ? KRAKEN_SLAIN : KRAKEN_GLOATING);
    for (int arm = 0; !slain && arm < KRAKEN_ARMS - 1; arm++)
        draw_arm(&layer, (DiceArea){1, 0, sky.width - 2, horizon}, arm, 0);
    canvas_fill(canvas, 0, horizon, canvas->width, canvas->height, PAPER(SEA_WATER), ' ');
    sea_draw_waves(&swell, 1, SEA_BRIGHT);
    if (slain)
        sea_draw_boat(&lane, 0.4, CHALK);
    else
        sea_draw_wreck(&shallows);
    for (int arm = 0; slain && arm < KRAKEN_ARMS; arm++) {
        int x = (2 * arm + 1) * canvas->width / (2 * KRAKEN_ARMS) - sprite_width(cut_arm) / 2;
        int y = horizon + 1 + (arm + 1) % 2;
        canvas_text(canvas, x, y, SUCKER, cut_arm);
        canvas_put(canvas, x, y, WOUND, 'x');
    }
}
