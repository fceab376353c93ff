/* What an object list means, worked out for one pixel at a time, and random lists to try. */
#ifndef VIDEO_LIST_MODEL_H
#define VIDEO_LIST_MODEL_H

#include <tiltcast/object_processor.h>

#include "support/random.h"

/* The pixel at (x, y) after the list has been painted over `below`. Handlers get a line of which
 * only that pixel is theirs. */
uint32_t model_pixel(const tc_object_list *list, int x, int y, uint32_t below);

enum { MOST_RANDOM_OBJECTS = 14, RANDOM_BYTES = 1 << 16 };

struct random_list {
    tc_object_list list;
    tc_object objects[MOST_RANDOM_OBJECTS];
    uint32_t palettes[2][256];
    uint8_t bytes[RANDOM_BYTES];
};

/* Objects of every kind, in and around a frame of the given size, with links that go forwards. */
void random_list_fill(struct random_list *random, struct rng *rng, int width, int height);

#endif
