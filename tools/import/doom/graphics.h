/* Doom's pictures: flats, patches, and the wall textures that are built from patches. */
#ifndef IMPORT_DOOM_GRAPHICS_H
#define IMPORT_DOOM_GRAPHICS_H

#include <tiltcast/picture.h>

#include "import/doom/wad.h"

struct wall_texture {
    struct wad_name name;
    int width, height;
    const uint8_t *patches;
    int patch_count;
};

struct graphics {
    const struct wad *wad;
    const struct lump *palette; /* or null, and then there are no pictures */
    struct wall_texture *textures;
    struct name_index *texture_index;
    int64_t work_left; /* in pixels; a small file can ask for endless drawing */
};

void graphics_open(struct graphics *graphics, const struct wad *wad);
void graphics_close(struct graphics *graphics);

/* Each gives a picture whose pixels are to be freed with free(), and are 0 where nothing was drawn.
 * They are null if the picture is missing or damaged, or if work_left has gone below 0. */
typedef tc_picture picture_reader(struct graphics *graphics, struct wad_name name);
picture_reader graphics_flat, graphics_texture;
/* Pictures side by side, in cells of the first one's size. */
tc_picture graphics_sheet(struct graphics *graphics, picture_reader *read,
                          const struct wad_name *names, int count);
/* A sheet with a cell for each frame letter. The sprite's origin is midway across each cell. */
tc_picture graphics_sprite(struct graphics *graphics, const char *name, const char *frames);

#endif
