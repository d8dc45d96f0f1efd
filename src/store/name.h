/* What the rest of the store knows of names, beyond name_check. */
#ifndef STORE_NAME_H
#define STORE_NAME_H

#include "ttyarcade/store.h"

/* Whether it can be stored and printed. A name that is already on a board need be no more. */
bool name_is_safe(const char *name, Error *error);
/* Without letter case, accents or spaces. Names that fold alike have one owner. */
void name_fold(char out[NAME_SIZE], const char *name);

#endif
