/* How each wall texture and flat is made up, from every list and folder that defines one. */
#ifndef IMPORT_DOOM_ART_TEXTURES_H
#define IMPORT_DOOM_ART_TEXTURES_H

#include <tiltcast/vectors.h>

#include "import/doom/files/wad.h"

struct placement {
    const struct lump *lump; /* or null, and then `name` may be another texture's */
    struct wad_name name;
    int x, y, quarter_turns;
    bool flips_x, flips_y;
};

struct texture {
    struct wad_name name;
    int width, height;  /* 0 for a picture that stands alone, and has its own size */
    tc_vec2 scale;      /* texels to a map unit; 0 for 1 */
    bool pans_in_world; /* offsets are in map units, not texels */
    struct placement *patches;
};

/* A later definition takes the place of an earlier, so that animations keep their runs. */
struct texture_table {
    struct texture *list;
    struct name_index *index;
};

struct textures {
    struct texture_table walls, flats;
    int patches_left;
};

void textures_read(struct textures *textures, const struct wad *wad);
void textures_free(struct textures *textures);

/* Either kind serves where the other is missing. Null if there is none. */
const struct texture *textures_find(const struct textures *textures, bool is_flat,
                                    struct wad_name name);
/* A picture of that name in any section, or null. */
const struct lump *textures_find_patch(const struct wad *wad, struct wad_name name);

#endif
