/* Bit planes, as the Amiga shows them, and its ILBM picture files. */
#ifndef TILTCAST_PLANAR_H
#define TILTCAST_PLANAR_H

#include <tiltcast/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TC_MAX_ILBM_SIDE = 32767 };

/* The bytes that one plane of a row takes: whole 16-bit words. */
size_t tc_planar_row_size(int width);

/* Splits a row of byte pixels into rows of 1 to 8 planes, one after another. Plane n holds bit n of
 * each pixel, the leftmost in the top bit of its first byte. The padding is zero. */
void tc_chunky_to_planar(const uint8_t *chunky, int width, int plane_count, uint8_t *planes);

/* The bytes of an ILBM file, to free with free(). It has 4, 6 or 8 planes if the picture has at
 * most 16, 64 or 256 colours, and otherwise 24. Alpha is left out. Null if memory runs out, or if
 * the picture is empty or too large for the format. */
void *tc_picture_encode_ilbm(const tc_picture *picture, size_t *size);

/* Replaces a file whole or not at all. Returns false after adding the error "PATH: cause". */
bool tc_picture_save_ilbm(const tc_picture *picture, const char *path, tc_report *report);

#ifdef __cplusplus
}
#endif

#endif
