/* Joins the device, the decoder, the screen and the link into one stream of events. */
#include "ttyarcade/term.h"

#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "decoder.h"
#include "link.h"
#include "screen.h"
#include "tty.h"

#define PASTE_START "\033[?2004h" /* has pasted text come in brackets */
#define PASTE_STOP "\033[?2004l"
#define PASTE_LETTERS 10
#define READ_MAX 64
#define REDRAW_GAP (250 * MILLISECOND) /* a whole screen costs too much to do at every request */
/* On the way out, how long to wait for a terminal that has not yet answered at all. */
#define LAST_CHANCE SECOND

static struct {
    int signals, width, height;
    int watched;
    bool hung_up, colour, relaxed;
    Micros redrawn_at, redraw_at;
    enum { KEEP_GOING, STOP_PROCESS, STOP_JOB } stop;
    Buffer farewell, out;
    Link link;
    Decoder decoder;
    Token tokens[2 * READ_MAX];
    int token_count, next_token;

    Canvas frame;
    int64_t stamp, stamp_sent;
    bool unsent, bell;
    Mouse mouse, mouse_sent;
} term = {.watched = -1, .redraw_at = NEVER};

Micros term_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static void add(const char *bytes)
{
    buffer_add(&term.out, bytes, strlen(bytes));
}

static void send_out(void)
{
    tty_write(term.out.data, term.out.size);
    term.out.size = 0;
}

static void add_mouse_mode(Mouse mouse)
{
    if (mouse == term.mouse_sent)
        return;
    if (term.mouse_sent != MOUSE_OFF)
        add(MOUSE_STOP);
    if (mouse != MOUSE_OFF)
        add(mouse == MOUSE_DRAGS ? "\033[?1000h\033[?1002h\033[?1006h" : "\033[?1000h\033[?1006h");
    term.mouse_sent = mouse;
    tty_mouse_is(mouse != MOUSE_OFF);
}

static void send_frame(Micros now)
{
    if (!term.unsent || link_free_at(&term.link, now) > now)
        return;
    screen_depth(!term.colour ? DEPTH_NONE : link_is_narrow(&term.link) ? DEPTH_8 : DEPTH_256);
    term.unsent = !screen_paint(&term.frame, link_budget(&term.link, now), &term.out);
    add_mouse_mode(term.mouse);
    add(term.bell ? "\a" : "");
    term.bell = false;
    /* A game that moved on unseen still asks, so that `seen` keeps up with it. */
    if (!term.out.size && term.stamp == term.stamp_sent)
        return;
    term.stamp_sent = term.stamp;
    if (!term.relaxed || !link_spare(&term.link, now, term.stamp, term.out.size))
        link_send(&term.link, now, term.stamp, &term.out);
    send_out();
}

static Event reset_screen(bool afresh)
{
    tty_size(&term.width, &term.height);
    screen_reset(term.width, term.height, afresh);
    term.unsent = false;
    term.redraw_at = NEVER;
    return (Event){.kind = afresh ? EVENT_SUSPENDED : EVENT_RESIZE};
}

static Event redraw_soon(void)
{
    term.redraw_at = term.redrawn_at + REDRAW_GAP;
    return (Event){.kind = EVENT_NONE};
}

static Event enter(void)
{
    tty_enter(&term.farewell);
    /* On its own, so that a slow link cannot hold it up behind the first frame. */
    term.link = link_new(term_now(), term.stamp);
    add(PASTE_START);
    link_time(&term.link, term.link.opened, &term.out);
    send_out();
    term.mouse_sent = MOUSE_OFF;
    return reset_screen(true);
}

bool term_open(Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fail(error, "%s is not a terminal: play in one, and connect with ssh -t",
                    isatty(STDIN_FILENO) ? "output" : "input");
    setlocale(LC_CTYPE, "");
    term.signals = tty_catch_signals();
    if (term.signals < 0)
        return fail(error, "cannot open a pipe: %s", strerror(errno));
    if (!screen_open(error))
        return false;
    buffer_print(&term.farewell, PASTE_STOP);
    screen_farewell(&term.farewell);
    enter();
    return true;
}

/* Where the terminal does not bracket a paste, it still shows: nobody types so many different
 * letters in one breath. */
static void mark_unbracketed_paste(void)
{
    uint32_t letters = 0;
    for (int i = 0; i < term.token_count; i++)
        if (term.tokens[i].kind == TOKEN_INPUT && islower(term.tokens[i].input.typed & 0x7f))
            letters |= 1U << (term.tokens[i].input.typed & 0x1f);
    for (int i = 0; i < term.token_count && __builtin_popcount(letters) >= PASTE_LETTERS; i++)
        term.tokens[i].input.pasted |= term.tokens[i].input.typed != 0;
}

static void read_tokens(size_t most)
{
    unsigned char bytes[READ_MAX];
    ssize_t count = read(STDIN_FILENO, bytes, most);
    term.hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    term.token_count = term.next_token = 0;
    Micros now = term_now();
    for (ssize_t i = 0; i < count; i++)
        term.token_count +=
            decoder_feed(&term.decoder, bytes[i], now, term.tokens + term.token_count);
    mark_unbracketed_paste();
}

static Micros last_answer_due(void)
{
    if (term.hung_up || !term.link.count || term.link.state == LINK_SILENT)
        return 0;
    if (link_has_answered(&term.link))
        return link_patience(&term.link);
    return tty_ending() == SIGHUP ? 0 : term.link.opened + LAST_CHANCE;
}

/* Answers and mouse reports that came after we had left would land in the player's shell. */
void term_close(void)
{
    if (tty_ending() != SIGHUP && tty_ending() != SIGTERM)
        link_key(&term.link, term_now()); /* the player typed this, so the link is up */
    if (term.mouse_sent != MOUSE_OFF) {
        add_mouse_mode(MOUSE_OFF);
        link_send(&term.link, term_now(), term.stamp, &term.out);
        send_out();
    }
    for (;;) {
        while (term_pending())
            if (term.tokens[term.next_token++].kind == TOKEN_ANSWER)
                link_answer(&term.link, term_now());
        Micros now = term_now(), until = last_answer_due();
        if (now >= until)
            break;
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, timeout_until(until, now)) > 0)
            read_tokens(1); /* no more than is ours: what follows is for the shell */
    }
    tty_leave();
}

void term_pass_signal(void)
{
    if (tty_ending())
        tty_default_signal(tty_ending());
}

bool term_unicode(void)
{
    return !strcmp(nl_langinfo(CODESET), "UTF-8");
}

void term_size(int *width, int *height)
{
    *width = term.width;
    *height = term.height;
}

LinkReport term_link(void)
{
    /* Until it answers, a terminal is taken to show what it was sent. */
    return (LinkReport){link_has_answered(&term.link) ? term.link.seen : term.stamp_sent,
                        term.link.round_trip, term.link.state == LINK_SILENT, term.link.slow};
}

void term_show(const Canvas *frame, int64_t stamp)
{
    term.frame = *frame;
    term.stamp = stamp;
    term.unsent = true;
    send_frame(term_now());
}

void term_mouse(Mouse mouse)
{
    term.mouse = mouse;
}

void term_colour(bool on)
{
    term.colour = on;
}

void term_bell(void)
{
    term.bell = true;
}

void term_relax(bool on)
{
    term.relaxed = on;
}

void term_watch(int descriptor)
{
    term.watched = descriptor;
}

bool term_pending(void)
{
    return term.next_token < term.token_count;
}

static Event take_answer(void)
{
    bool slow = term.link.slow;
    link_answer(&term.link, term_now());
    return slow == term.link.slow ? (Event){.kind = EVENT_NONE} : reset_screen(false);
}

static Event take_token(void)
{
    Token token = term.tokens[term.next_token++];
    int x, y;
    switch (token.kind) {
    case TOKEN_ANSWER: return take_answer();
    case TOKEN_SUSPEND: term.stop = STOP_JOB; return (Event){.kind = EVENT_SUSPENDED};
    case TOKEN_REDRAW: return redraw_soon();
    case TOKEN_INPUT: break;
    }
    link_key(&term.link, term_now());
    screen_origin(&x, &y);
    token.input.x -= x;
    token.input.y -= y;
    return (Event){EVENT_INPUT, token.input};
}

static Event take_signal(void)
{
    char number = 0;
    (void)!read(term.signals, &number, 1);
    if (number == SIGWINCH)
        return redraw_soon();
    if (number == SIGTSTP) {
        term.stop = STOP_PROCESS;
        return (Event){.kind = EVENT_SUSPENDED};
    }
    /* After SIGSTOP, which cannot be caught, the shell has had the terminal. */
    return number == SIGCONT ? enter() : (Event){.kind = EVENT_NONE};
}

static Event suspend(void)
{
    term_close();
    tty_stop(term.stop == STOP_JOB);
    term.stop = KEEP_GOING;
    term.link.count = 0;
    if (tty_ending())
        return (Event){.kind = EVENT_END}; /* killed while stopped: the terminal is the shell's */
    /* With no shell above us to continue the job, it never stopped and there is no SIGCONT. */
    struct pollfd continued = {term.signals, POLLIN, 0};
    if (poll(&continued, 1, 0) <= 0)
        return enter();
    return take_signal();
}

static Micros next_duty(Micros deadline, Micros now)
{
    Micros duties[] = {link_patience(&term.link), decoder_deadline(&term.decoder), term.redraw_at,
                       term.unsent ? link_free_at(&term.link, now) : NEVER};
    for (int i = 0; i < COUNT(duties); i++)
        deadline = earlier(deadline, duties[i]);
    return deadline;
}

Event term_wait(Micros deadline)
{
    for (;;) {
        if (term.hung_up || tty_ending())
            return (Event){.kind = EVENT_END};
        if (term.stop)
            return suspend();
        if (term_pending())
            return take_token();

        Micros now = term_now();
        if (now >= term.redraw_at) {
            term.redrawn_at = now;
            return reset_screen(false);
        }
        send_frame(now);
        struct pollfd watched[] = {
            {term.signals, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}, {term.watched, POLLIN, 0}};
        if (poll(watched, COUNT(watched), timeout_until(next_duty(deadline, now), now)) < 0)
            continue;
        now = term_now();
        if (watched[0].revents)
            return take_signal();
        if (watched[1].revents) {
            read_tokens(READ_MAX);
        } else if (decoder_expire(&term.decoder, now, term.tokens)) {
            term.next_token = 0;
            term.token_count = 1;
        } else if (now >= link_patience(&term.link)) {
            link_give_up(&term.link, now);
            term.unsent |= term.link.state == LINK_MUTE && term.frame.cells; /* in full colour */
            return (Event){.kind = term_link().silent ? EVENT_SILENCE : EVENT_NONE};
        } else if (watched[2].revents) {
            return (Event){.kind = EVENT_READY};
        } else if (now >= deadline) {
            return (Event){.kind = EVENT_NONE};
        }
    }
}
