/* Art that lasts from one level or reload to the next: what was read from files, and pictures from
 * memory. Give it to a load as `art` in tc_load_options. A file is decoded again only if its bytes
 * have changed, and what the last level did not use is let go. It also keeps the cells of a painted
 * map, the tables of a landscape and the baked light, for as long as they stay the same.
 *
 * One thread at a time may use it. Levels do not need it once they are made. */
#ifndef TILTCAST_ART_H
#define TILTCAST_ART_H

#include <tiltcast/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tc_art tc_art;

/* Null when memory runs out. */
tc_art *tc_art_create(void);
void tc_art_destroy(tc_art *art);

/* Copies pixels, which a map may then name wherever it gives a picture's path. They replace any of
 * the same name. False if a side is under 1 or too long, or when memory runs out. */
bool tc_art_add_picture(tc_art *art, const char *name, const tc_picture *picture);
/* The pixels that were added under a name, until they are replaced; or null. */
const tc_picture *tc_art_find_picture(const tc_art *art, const char *name);

#ifdef __cplusplus
}
#endif

#endif
