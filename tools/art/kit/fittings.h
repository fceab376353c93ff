/* Details that many reliefs share. */
#ifndef ART_KIT_FITTINGS_H
#define ART_KIT_FITTINGS_H

#include "kit/relief.h"

/* Shapes this long run right round a relief, and so have no ends. */
#define ENDLESS 1000.0F

/* A strip across the whole width, and one down the whole height. */
struct shape band(float top, float height);
struct shape post(float left, float width);

void fit_rivet(struct relief relief, float x, float y);

/* A raised plate with a rivet in each corner. */
void fit_plate(struct relief relief, struct shape shape, uint32_t colour);

/* A recess with sloping slats. */
void fit_vent(struct relief relief, struct shape shape);

/* A lens in a dark housing, white hot in the middle. */
void fit_lamp(struct relief relief, struct shape shape, uint32_t colour);

/* Diagonal warning stripes. */
void fit_stripes(struct relief relief, struct shape shape);

/* Courses of blocks that fill a box, each a slightly different shade, in alternating bond. */
void fit_blocks(struct relief relief, struct shape area, int across, int down, uint32_t colour);

/* Text centred on x, with each dot of the font `size` pixels square. */
void fit_text(struct relief relief, const char *text, float x, float top, float size,
              struct brush brush);

#endif
