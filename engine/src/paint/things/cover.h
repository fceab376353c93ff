/* What the strips hide, so that it need not be drawn at all. */
#ifndef PAINT_THINGS_COVER_H
#define PAINT_THINGS_COVER_H

#include "paint/things/layer.h"

enum { CHUNK_ROWS = 32 }; /* that share a bound */

void covers_allocate(struct thing_layers *layers, struct arena *arena, int rows)
    KERNEL(covers_allocate);

/* For a band that has found its strips. */
void covers_begin(struct thing_layers *layers, const struct band *band) KERNEL(covers_begin);

void cover_measure(struct thing_layers *layers, const struct band *band, int beam)
    KERNEL(cover_measure);

/* For each chunk of a beam: whatever is less near than this is hidden all over it. */
LANES_INLINE const float *cover_of_chunks(struct thing_layers *layers, const struct band *band,
                                          int beam) {
    if (!layers->covers[beam].is_measured) {
        cover_measure(layers, band, beam);
    }
    return layers->covers[beam].chunks;
}

/* Whatever is less near than this is hidden all across a span. */
LANES_INLINE float cover_across(const struct thing_layers *layers, const struct band *band,
                                struct span span) {
    float least = NEAREST;
    for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
        least = layers->covers[index].beyond < least ? layers->covers[index].beyond : least;
    }
    return least;
}

/* Whether all of an extent is hidden in a band. */
bool cover_hides(struct thing_layers *layers, const struct band *band, const struct extent *extent)
    KERNEL(cover_hides);

#endif
