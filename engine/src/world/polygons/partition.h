/* Building the BSP from a level's faces. */
#ifndef WORLD_POLYGONS_PARTITION_H
#define WORLD_POLYGONS_PARTITION_H

#include "world/polygons/splitter.h"

/* Sets the level's nodes, but for their top_z, and the world's places. Returns the piece for each
 * segment, turned to agree with its node, or null if there are none or it failed. */
const struct piece *partition_faces(struct job *job, const struct faces *faces);

/* Lights the faces, makes the level's segments from their pieces, and sets the nodes' top_z. */
bool partition_make_segments(struct job *job, struct faces *faces, const struct piece *pieces);

#endif
