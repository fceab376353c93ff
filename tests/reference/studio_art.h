/* The art that studio.h lists. */
#ifndef REFERENCE_STUDIO_ART_H
#define REFERENCE_STUDIO_ART_H

/* The members of a map that name it, with ' for ", but for those that the map has of its own. */
const char *studio_art_keys(const char *own_keys);

/* Writes its files into a folder. */
void studio_art_write(const char *folder);

#endif
