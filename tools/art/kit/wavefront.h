/* Meshes as Wavefront files, with y up and the front towards +z, as Blender exports them. They go
 * under textures/models, and their pictures into its folder `skins`. */
#ifndef ART_KIT_WAVEFRONT_H
#define ART_KIT_WAVEFRONT_H

#include "kit/mesh.h"

struct frame {
    const char *name;
    struct mesh *mesh;
};

/* Writes NAME.obj and NAME.mtl, and frees the mesh. */
void wavefront_save(struct mesh *mesh, const char *name);

/* Writes NAME/FRAME.obj for each frame and NAME/NAME.mtl for them all, and frees the meshes. */
void wavefront_save_frames(const struct frame *frames, int count, const char *name);

#endif
