/* Which names of files work everywhere. */
#ifndef PACK_NAMES_H
#define PACK_NAMES_H

/* A name of a file made from a game's title, to free(): its words, with `gap` between them. It is
 * empty if that would not do on Windows. */
char *name_from_title(const char *title, char gap);

#endif
