/* The guests of version 1.0. */
#ifndef STORE_OLD_GUESTS_H
#define STORE_OLD_GUESTS_H

#include "ttyarcade/guests.h"

#define OLD_GUESTS "old-guests"

/* Moves any that are still in guests/, and sets has_old_guests. */
bool old_guests_hide(Host *host, Error *error);

#endif
