#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define SIZE_MAX_CELLS 2000
#define LAST_WRITE_MS 300

static int signal_pipe[2];
static volatile sig_atomic_t ending, entered, mouse_on;
static struct termios shell_modes;
static const Buffer *goodbye;

static void on_signal(int number)
{
    int saved = errno;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT)
        ending = number;
    (void)!write(signal_pipe[1], &(char){(char)number}, 1);
    errno = saved;
}

static void handle(int number, void (*handler)(int))
{
    /* No SA_RESTART: a signal must be able to end a write that is stuck. */
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void tty_default_signal(int number)
{
    handle(number, SIG_DFL);
    raise(number);
}

static void on_crash(int number)
{
    tty_leave();
    tty_default_signal(number);
}

int tty_catch_signals(void)
{
    static const int events[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGHUP,  SIGINT, SIGTERM,
                                 SIGQUIT,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    if (pipe(signal_pipe))
        return -1;
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < COUNT(events); i++)
        handle(events[i], on_signal);
    for (int i = 0; i < COUNT(crashes); i++)
        handle(crashes[i], on_crash);
    handle(SIGXFSZ, SIG_IGN); /* a limit on file size is then just a save that fails */
    return signal_pipe[0];
}

int tty_ending(void)
{
    return ending;
}

void tty_enter(const Buffer *farewell)
{
    /* In the background this stops the job, so the modes read below are not the shell's own. */
    while (tcdrain(STDIN_FILENO) && errno == EINTR && !ending)
        continue;
    if (!entered)
        tcgetattr(STDIN_FILENO, &shell_modes);
    struct termios raw = shell_modes;
    cfmakeraw(&raw);
    /* Ctrl-C works even when stuck, and drops no answers. Ctrl-Z comes as a byte, so that the
     * screen is put back before a parent such as make stops and the shell prompts. */
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    goodbye = farewell;
    entered = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

/* Safe in a signal handler. */
void tty_leave(void)
{
    if (!entered)
        return;
    entered = false;
    if (mouse_on)
        tty_write(MOUSE_STOP, sizeof MOUSE_STOP - 1);
    tty_write(goodbye->data, goodbye->size);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

void tty_mouse_is(bool on)
{
    mouse_on = on;
}

void tty_stop(bool whole_job)
{
    handle(SIGTSTP, SIG_DFL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, on_signal);
}

void tty_write(const char *bytes, size_t size)
{
    while (size) {
        struct pollfd out = {STDOUT_FILENO, POLLOUT, 0};
        if (ending && poll(&out, 1, LAST_WRITE_MS) <= 0)
            return;
        ssize_t written = write(STDOUT_FILENO, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&out, 1, LAST_WRITE_MS);
        } else if (errno != EINTR) {
            return; /* a hang-up, which the next read reports */
        }
    }
}

void tty_size(int *width, int *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    /* A serial line has no size. */
    *width = size.ws_col ? min_int(size.ws_col, SIZE_MAX_CELLS) : 80;
    *height = size.ws_row ? min_int(size.ws_row, SIZE_MAX_CELLS) : 24;
}
