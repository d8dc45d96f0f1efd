/* Colour: an ink for each glyph and a paper under it, from the 256-colour palette.
 *
 * Draw once, for 256 colours. style_for derives what eight colours and none get, and they get no
 * paper, so the glyphs alone must tell the story. */
#ifndef TTYARCADE_PALETTE_H
#define TTYARCADE_PALETTE_H

#include "ttyarcade/base.h"

/* A place in the palette, from 16 to 255: the first 16 differ from terminal to terminal. */
typedef uint8_t Colour;
/* Each from 0 to 5, which stand for 0, 95, 135, 175, 215 and 255. */
#define RGB(red, green, blue) (16 + 36 * (red) + 6 * (green) + (blue))
/* From 0 to 23, which stand for 8 to 238. */
#define GREY(level) (232 + (level))

#define NIGHT GREY(1) /* the paper of a blank canvas */
#define SLATE GREY(3) /* of bars and panels */

/* An ink, a PAPER() and attributes, or'ed together: `RGB(5, 4, 0) | PAPER(GREY(4)) | BOLD`.
 * The ink is a Colour or one of the names here. With no paper, a glyph keeps the one under it. */
typedef uint32_t Style;
enum { PLAIN, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
#define PAPER(colour) ((Style)(colour) << 8)
/* BOLD and REVERSE show on every terminal, so use them for what must stand out without colour. */
enum { INK_MASK = 0xff, PAPER_MASK = 0xff00, BOLD = 1 << 16, DIM = 1 << 17, REVERSE = 1 << 18 };

/* Light, from 0 to 1 as the eye sees it. */
typedef struct {
    double red, green, blue;
} Tint;

Tint colour_tint(Colour colour);
/* The nearest in the palette. It is coarse, above all in the darks, so look at what it gives. */
Colour colour_of(Tint tint);
/* Darker below 1, down to black at 0; lighter above, up to white at 2. */
Colour colour_lit(Colour colour, double light);
/* By WCAG's measure: from 1 to 21. */
double colour_contrast(Colour a, Colour b);

/* What a style shows as on 256 colours, before any REVERSE. */
Colour style_ink(Style style);
Colour style_paper(Style style);
/* With its ink made lighter or darker, if need be, to 4.5:1 against its paper. */
Style style_legible(Style style);

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256 } Depth;
/* As a terminal is to show it. DEPTH_256 gives two Colours and BOLD at most; DEPTH_8, a named ink
 * and attributes; DEPTH_NONE, attributes alone. */
Style style_for(Style style, Depth depth);

#endif
