/* Bytes from the terminal to keys, mouse reports and answers: a pure function of bytes and time.
 *
 * ncurses' own decoder delays clicks, reorders them, knows one form of each arrow and one mouse
 * format for each TERM, and turns a sequence that the network has split into stray letters. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "ttyarcade/term.h"

typedef enum { TOKEN_INPUT, TOKEN_ANSWER, TOKEN_SUSPEND, TOKEN_REDRAW } TokenKind;

typedef struct {
    TokenKind kind;
    Input input;
} Token;

/* Start from {0}. */
typedef struct {
    enum {
        IN_TEXT,
        AFTER_ESCAPE,
        AFTER_LONE_ESCAPE, /* which has been given as a key */
        IN_DOUBT,          /* a '[' or an 'O' came after that: a sequence's rest, or typing */
        IN_SEQUENCE,
        IN_OLD_MOUSE
    } state;
    Micros since; /* when that state began */
    char opener;  /* '[' or 'O' */
    char prefix;  /* '<' in a mouse report, '[' in a function key of the Linux console */
    int numbers[3], count;
    bool bare;        /* nothing has followed the opener */
    char partial[5];  /* the bytes so far of a UTF-8 character */
    bool with_alt;    /* which is to be dropped */
    Micros paste_end; /* text is pasted until then, unless the terminal says so sooner */
} Decoder;

/* Returns how many tokens the byte completed. */
int decoder_feed(Decoder *decoder, unsigned char byte, Micros now, Token out[2]);
/* When a waiting byte, such as Esc, turns out to be a key itself, or NEVER. */
Micros decoder_deadline(const Decoder *decoder);
/* True, with the key, once that time has come. */
bool decoder_expire(Decoder *decoder, Micros now, Token *out);

#endif
