#include "sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "message.h"
#include "ttyarcade/posting.h"

typedef struct {
    int socket;
    struct sockaddr_un address;
} Endpoint;

static int without_waiting(int socket)
{
    if (socket >= 0)
        fcntl(socket, F_SETFL, O_NONBLOCK);
    return socket;
}

/* Whoever can reach the folder may come in. */
static bool bind_here(void *context)
{
    Endpoint *end = context;
    mode_t mask = umask(0111);
    bool bound = !bind(end->socket, (struct sockaddr *)&end->address, sizeof end->address);
    umask(mask);
    return bound && !listen(end->socket, MEMBER_MAX);
}

/* Not through a link, which another account could point at any socket of ours. */
static bool connect_here(void *context)
{
    Endpoint *end = context;
    struct stat about;
    errno = ENOTSOCK;
    return !lstat(end->address.sun_path, &about) && S_ISSOCK(about.st_mode) &&
           !connect(end->socket, (struct sockaddr *)&end->address, sizeof end->address);
}

static int open_with(bool (*use)(void *), const char *folder, const char *name)
{
    Endpoint end = {without_waiting(socket(AF_UNIX, SOCK_STREAM, 0)), {.sun_family = AF_UNIX}};
    text_copy(end.address.sun_path, sizeof end.address.sun_path, name);
    if (end.socket < 0 || postings_enter(folder, use, &end))
        return end.socket;
    int cause = errno;
    close(end.socket);
    errno = cause;
    return -1;
}

int socket_listen(const char *folder, const char *name)
{
    return open_with(bind_here, folder, name);
}

int socket_connect(const char *folder, const char *name)
{
    return open_with(connect_here, folder, name);
}

int socket_accept(int listener)
{
    return without_waiting(accept(listener, NULL, NULL));
}

bool socket_account(int socket, uint64_t *account)
{
#ifdef __linux__
    struct ucred peer = {0};
    bool known = !getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
    *account = peer.uid;
#else
    uid_t user = 0;
    bool known = !getpeereid(socket, &user, &(gid_t){0});
    *account = user;
#endif
    return known;
}

int socket_read(int socket, char bytes[READ_SIZE])
{
    ssize_t count = read(socket, bytes, READ_SIZE);
    return count > 0 ? (int)count : count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

/* A failure shows in the next read. */
void socket_flush(int socket, Buffer *queue)
{
    ssize_t count = queue->size ? send(socket, queue->data, queue->size, MSG_NOSIGNAL) : 0;
    if (count > 0)
        queue_drop(queue, (size_t)count);
}
