/* Surfaces that are seen through. They are painted after all else that is behind them. */
#ifndef PAINT_THINGS_VEILS_H
#define PAINT_THINGS_VEILS_H

#include "paint/slice.h"

/* Paints, and uses up, what a slice's veils have behind the plane of a patch, in that patch's
 * columns. With no patch it paints all that is left. */
void paint_veils(const struct paint_slice *slice, const struct patch *before) KERNEL(paint_veils);

#endif
