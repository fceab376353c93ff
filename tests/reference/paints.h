/* The tracer's own art: the map's picture files in true colour, with mip levels made here. */
#ifndef REFERENCE_PAINTS_H
#define REFERENCE_PAINTS_H

#include <tiltcast/map.h>

enum { MOST_LEVELS = 13 };

struct texel {
    double colour[3]; /* 0 to 255 */
    double alpha;     /* 0 to 1 */
    int level;        /* that it is from */
};

/* Level n measures max(1, size >> n) each way. */
struct image {
    struct image_level {
        int size[2];
        struct texel *texels;
    } levels[MOST_LEVELS];
    int level_count;
    bool is_cut_out; /* every pixel of its file is wholly there or wholly not */
};

/* A material or a sprite. */
struct paint {
    struct image *images; /* frame * directions + direction */
    int frames, directions;
    double fps, opacity;
    double size[2]; /* units */
    bool glows, adds, is_sky;
};

struct survey;

/* These last as long as the survey. A material that is not `see_through` has its holes filled. */
const struct paint *paint_of_material(const struct survey *survey, const char *name,
                                      bool see_through);
const struct paint *paint_of_sprite(const struct survey *survey, int number);

struct texel texel_of_colour(uint32_t colour);

static inline struct texel image_texel(const struct image_level *level, int u, int v) {
    return level->texels[v * level->size[0] + u];
}

#endif
