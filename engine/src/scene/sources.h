/* The sources of surfaces. Each adds what it finds in a band to the strip z-buffer. */
#ifndef SCENE_SOURCES_H
#define SCENE_SOURCES_H

#include "base/stage_clock.h"
#include "scene/beam.h"

/* The grid, or a painted map. */
void scan_cells(struct band *band, const struct cell_map *map) KERNEL(scan_cells);
void scan_blocks(struct band *band) KERNEL(scan_blocks);
void scan_polygons(struct band *band) KERNEL(scan_polygons);
void scan_landscape(struct band *band) KERNEL(scan_landscape);

/* All of them, for a band that has been aimed. */
void scan_sources(struct band *band, struct stage_clock *clock) KERNEL(scan_sources);

#endif
