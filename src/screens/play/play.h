/* The play screen: one loop, for a game played alone (../solo) and for one in a room
 * (../room). The loop has the frame, the help and the keys that are the same everywhere. Where
 * the game comes from, and what stands around it, is its source's affair. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "ttyarcade/arcade.h"
#include "ttyarcade/match.h"

#define READING (300 * MILLISECOND) /* a key that comes sooner was not an answer to the screen */
#define RESULT_WIDTH 58             /* of the panel at the end of a game */

/* When a key was last pressed, and the time before that. */
typedef struct {
    Micros last, before;
} Rhythm;

typedef struct {
    Micros deadline;
    bool typing;
} PlayWait;

typedef struct Play Play;

/* In the order of one turn of the loop. */
typedef struct {
    /* The game on the screen. */
    Match *(*match)(Play *play);
    /* The whole stage but the help. It also sets the mouse and the frame's stamp. */
    void (*draw)(Play *play, Canvas *stage);
    /* What can wait until the frame has gone, such as the disk. */
    void (*settle)(Play *play);
    PlayWait (*plan)(Play *play);
    /* For every event, before its input. */
    void (*advance)(Play *play, const Event *event, Micros now);
    /* `key` is 0 for the mouse. K_QUIT comes on the way out, and K_HELP when the help closes. */
    void (*input)(Play *play, const Input *input, int key, Micros now);
} PlaySource;

struct Play {
    Arcade *arcade;
    const PlaySource *source;
    bool in_room;
    const Game *game; /* these two as of the last frame */
    Chrome chrome;
    bool help;
    char brief[160]; /* what a challenge asks, for the top of the help; or "" */
    Rhythm any_key, act_key, enter_key;
    int bells;
    Micros ended_at; /* when the result comes up, for its flourish; or 0 */
    bool stale;      /* the screen needs drawing */
    bool leaving;
};

void play_loop(Play *play);
bool play_fits(const Play *play);
/* The game has just ended. Its last picture stands alone for a moment, before the result. */
void play_mark_end(Play *play);
/* How long the result has been up, which is negative in that moment. It stops at CONFETTI_TIME, and
 * is that from the first if nothing is to move. */
Micros play_result_age(const Play *play);
/* Whether a key pressed now is part of a run, and so no answer to what has just appeared. */
bool rhythm_is_drumming(Rhythm rhythm, Micros now);

/* The pieces of the stage, from view.c. */
void play_draw_game(Play *play, Canvas *stage);
/* The plate, the label, the score and the game's own line. Returns the column after them. */
int play_draw_status(const Play *play, const Match *match, Canvas *stage, const char *label);
/* The round trip if it is long, or "". */
void play_link_warning(char *out, size_t size);
/* A panel, beside the action if there is room, or else above or below it. */
Canvas play_panel(const Play *play, Canvas *stage, int width, int height, Style style,
                  const char *title);
/* Each line is a hint. */
void play_draw_message(const Play *play, Canvas *stage, const char *title, const char *first,
                       const char *second, const char *keys);
void play_draw_count(const Play *play, Canvas *stage, int count);
/* Centred in a result's panel, on one row or two. Returns the row after it. */
int play_draw_sentence(Canvas *inside, int y, Style style, const char *sentence);
int play_sentence_rows(const char *sentence);

#endif
