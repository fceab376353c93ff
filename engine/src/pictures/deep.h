/* Pictures of 16 bits a channel. */
#ifndef PICTURES_DEEP_H
#define PICTURES_DEEP_H

#include <tiltcast/picture.h>

/* As tc_picture_decode, but a picture of 16 bits is read as grey, with its high byte in red and
 * green and its low byte in blue. */
bool picture_decode_deep(const void *bytes, size_t size, const char *name, tc_picture *picture,
                         tc_report *report);

#endif
