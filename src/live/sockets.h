/* Unix sockets in the folder of rooms. None of them ever blocks. */
#ifndef LIVE_SOCKETS_H
#define LIVE_SOCKETS_H

#include "ttyarcade/text.h"

#define READ_SIZE 4096 /* at a time, so that no one peer has the floor for long */

/* Each returns a descriptor, or -1 with errno set. */
int socket_listen(const char *folder, const char *name);
int socket_connect(const char *folder, const char *name);
int socket_accept(int listener);
/* Whose process is at the other end, by the system's word. */
bool socket_account(int socket, uint64_t *account);

/* The bytes read, 0 if there are none yet, or -1 once it has closed. */
int socket_read(int socket, char bytes[READ_SIZE]);
/* Sends as much of the queue as there is room for. */
void socket_flush(int socket, Buffer *queue);

#endif
