#ifndef TESTS_PORTS_H
#define TESTS_PORTS_H

/* A TCP port on loopback that nobody has, for a server of the caller's own. */
int free_port(void);

#endif
