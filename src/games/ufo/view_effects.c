/* Bursts, sparks, dust and floating points. */
#include <stdio.h>
#include <string.h>

#include "view.h"

#define DRAWN_TICKS 6
#define RISE_TICKS 24 /* floating text climbs a row in this time */
#define SPRITE_WIDTH 15
#define SPRITE_HEIGHT 5

/* Each animation is a list of frames, centred on the effect, that ends with NULL. */
static const char *const burst[] = {"\n"
                                    "     \\ | /\n"
                                    "    --***--\n"
                                    "     / | \\",

                                    "   \\   |   /\n"
                                    "     * ' *\n"
                                    " -- *     * --\n"
                                    "     * . *\n"
                                    "   /   |   \\",

                                    "  .    '    .\n"
                                    "\n"
                                    "-  *       *  -\n"
                                    "    '     '\n"
                                    "  '    :    '",

                                    "\n"
                                    " .           .\n"
                                    "\n"
                                    "  .         .\n"
                                    "    .  .  .",
                                    NULL};
static const char *const spark[] = {"\n"
                                    "      \\ /\n"
                                    "\n"
                                    "      / \\",

                                    "\n"
                                    "    `     '\n"
                                    "\n"
                                    "    ,     .",
                                    NULL};
static const char *const flash[] = {"\n"
                                    "       |\n"
                                    "     -- --\n"
                                    "       |",
                                    NULL};
static const char *const dust[] = {"\n"
                                   "\n"
                                   "     .:::.",

                                   "\n"
                                   "     . : .\n"
                                   "   .:     :.",

                                   "\n"
                                   "   .       .\n"
                                   "  .         .",
                                   NULL};

static void animate(Canvas *canvas, const Effect *effect, Style style, const char *const *frames)
{
    for (int frame = effect->age / DRAWN_TICKS; frame > 0 && *frames; frame--)
        frames++;
    if (*frames)
        canvas_sprite(canvas, effect->x - SPRITE_WIDTH / 2, effect->y - SPRITE_HEIGHT / 2, style,
                      *frames);
}

static void float_text(Canvas *canvas, const Effect *effect, Style style, const char *text)
{
    int length = (int)strlen(text), y = max_int(effect->y - effect->age / RISE_TICKS, 0);
    canvas_text(canvas, clamp_int(effect->x - length / 2, 0, FIELD_WIDTH - length), y, style, text);
}

static void float_points(Canvas *canvas, const Effect *effect, Style style, const char *word)
{
    char text[32];
    snprintf(text, sizeof text, "%s%+d", word, effect->number);
    float_text(canvas, effect, style, text);
}

static void draw_effect(Canvas *canvas, const Effect *effect)
{
    switch (effect->kind) {
    case EFFECT_BURST:
        animate(canvas, effect, ufo_colour_style(effect->colour), burst);
        if (effect->age >= DRAWN_TICKS)
            float_points(canvas, effect, PLAIN, "");
        break;
    case EFFECT_FRIEND:
        animate(canvas, effect, CYAN, burst);
        float_points(canvas, effect, RED | BOLD, "FRIEND! ");
        break;
    case EFFECT_LOST:
        animate(canvas, effect, PLAIN, dust);
        if (effect->number)
            float_points(canvas, effect, RED, "");
        else
            float_text(canvas, effect, RED, "lost");
        break;
    case EFFECT_SPARK: animate(canvas, effect, PLAIN, spark); break;
    case EFFECT_FLASH: animate(canvas, effect, PLAIN, flash); break;
    case EFFECT_EMPTY: float_text(canvas, effect, RED, "no shells"); break;
    case EFFECT_ROUND:
        canvas_centre(canvas, effect->y, MAGENTA | REVERSE, "  ROUND %d  ", effect->number);
        break;
    }
}

void ufo_draw_effects(Canvas *canvas, const Effects *effects)
{
    for (int i = 0; i < effects->hole_count; i++)
        canvas_put(canvas, effects->holes[i].x, effects->holes[i].y, PLAIN, 'x');
    for (int i = 0; i < effects->count; i++)
        draw_effect(canvas, &effects->list[i]);
}
