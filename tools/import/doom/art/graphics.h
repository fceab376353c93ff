/* Doom's pictures as pixels: flats, patches, PNGs, and the textures that are built from them. */
#ifndef IMPORT_DOOM_ART_GRAPHICS_H
#define IMPORT_DOOM_ART_GRAPHICS_H

#include <tiltcast/picture.h>

#include "import/doom/art/textures.h"

struct graphics {
    const struct wad *wad;
    const struct lump *palette; /* or null, and then only PNGs and the like can be read */
    struct textures textures;
    struct wad_name *missing; /* each picture that was asked for, and is not there or not whole */
    int64_t work_left;        /* in pixels; a small file can ask for endless drawing */
};

void graphics_open(struct graphics *graphics, const struct wad *wad);
void graphics_close(struct graphics *graphics);

/* Each gives a picture whose pixels are to be freed with free(), and are 0 where nothing was drawn.
 * They are null if the picture is missing or damaged, or if work_left has gone below 0. */
tc_picture graphics_blank(struct graphics *graphics, int width, int height);
tc_picture graphics_texture(struct graphics *graphics, bool is_flat, struct wad_name name);
/* A sheet with a cell for each frame letter. The sprite's origin is midway across each cell. */
tc_picture graphics_sprite(struct graphics *graphics, const char *name, const char *frames);

/* Flips a picture, and then turns it clockwise. It takes over the pixels. */
tc_picture graphics_turn(struct graphics *graphics, tc_picture picture, bool flips_x, bool flips_y,
                         int quarter_turns);

#endif
