/* Each of these adds to a ray all that it meets of one kind. */
#ifndef REFERENCE_SOURCES_H
#define REFERENCE_SOURCES_H

#include "reference/ray.h"
#include "reference/survey.h"

void trace_cells(struct ray *ray, const struct cell_map *map, enum rank rank);
void trace_blocks(struct ray *ray);
void trace_sectors(struct ray *ray);
void trace_walls(struct ray *ray);
void trace_landscape(struct ray *ray, bool is_lit);
void trace_things(struct ray *ray, const tc_frame *frame);

const struct space *space_of_cell(const tc_level *level, const struct cell_map *map,
                                  const int square[2]);

/* Whether an object that casts a shadow is straight above a point. */
bool point_is_shadowed(const tc_frame *frame, const double point[3]);

#endif
