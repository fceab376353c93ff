/* The art that studio.h lists. */
#ifndef REFERENCE_STUDIO_ART_H
#define REFERENCE_STUDIO_ART_H

/* The members of a map that name it, with ' for ". */
extern const char studio_art_keys[];

/* Writes its files into a folder. */
void studio_art_write(const char *folder);

#endif
