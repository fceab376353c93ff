/* Smooth lines, discs and numbers on a picture. Places are in pixels and colours 0xRRGGBB. */
#ifndef CHECK_PEN_H
#define CHECK_PEN_H

#include <tiltcast/picture.h>

#define PEN_OPAQUE 0xFF000000U

struct spot {
    double x, y;
};

uint32_t pen_mix(uint32_t colour, uint32_t other, double share);

/* All within `radius` of a segment; with both ends alike, a disc. */
void pen_stroke(tc_picture *picture, struct spot from, struct spot to, double radius,
                uint32_t colour);
void pen_ring(tc_picture *picture, struct spot middle, double radius, double half_width,
              uint32_t colour);
/* Centred on a spot. */
void pen_number(tc_picture *picture, struct spot middle, int number, double height,
                uint32_t colour);

#endif
