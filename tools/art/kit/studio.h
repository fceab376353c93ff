/* Pictures of meshes, for the art that is flat but should look solid. */
#ifndef ART_KIT_STUDIO_H
#define ART_KIT_STUDIO_H

#include "kit/image.h"
#include "kit/mesh.h"

/* The camera is at the origin and looks along +x. The whole mesh must be in front of it. */
struct lens {
    int width, height;
    float focal_length; /* pixels */
    float horizon;      /* the row that is level with the camera; it may lie outside the picture */
};

/* Frees the mesh. */
struct image studio_shoot(struct mesh *mesh, struct lens lens);

#endif
