/* Choosing a palette takes a hundred times as long as reading a small file. So the fuzz targets
 * are linked with --wrap, and most inputs get a palette of their exact colours. */
#ifndef FUZZ_QUICK_PALETTE_H
#define FUZZ_QUICK_PALETTE_H

#include <stddef.h>
#include <stdint.h>

/* Lets a few inputs, picked by their bytes, have the whole palette. */
void quick_palette_begin(const uint8_t *input, size_t size);

#endif
