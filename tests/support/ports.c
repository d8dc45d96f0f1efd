#include "support/ports.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(probe, (struct sockaddr *)&address, sizeof address) ||
        getsockname(probe, (struct sockaddr *)&address, &(socklen_t){sizeof address}))
        abort();
    close(probe);
    return ntohs(address.sin_port);
}
