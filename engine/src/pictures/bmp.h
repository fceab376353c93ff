/* What stb_image does not do for BMP files: run lengths, and noticing a file that is cut short. */
#ifndef PICTURES_BMP_H
#define PICTURES_BMP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool bmp_is_cut(const uint8_t *bytes, size_t size);

/* False unless the file is a run-length BMP. The height is negative if it starts from the top. */
bool bmp_measure_runs(const uint8_t *bytes, size_t size, int *width, int *height);

/* Fills in the RGBA bytes of a file that was measured, from the top. False if it ends too soon. */
bool bmp_decode_runs(const uint8_t *bytes, size_t size, uint8_t *rgba);

#endif
