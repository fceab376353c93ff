/* Meshes as Wavefront files, with y up and the front towards +z, as Blender exports them. */
#ifndef ART_KIT_WAVEFRONT_H
#define ART_KIT_WAVEFRONT_H

#include "kit/mesh.h"

/* Writes FOLDER/NAME.obj and FOLDER/NAME.mtl, and frees the mesh. */
void wavefront_save(struct mesh *mesh, const char *folder, const char *name);

#endif
