#include "world/land/tables.h"

#include <cglm/util.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "lander/look.h"

/* A picture's tiles are shaded as Lander's are: brighter where they rise to the east. */
static const double LEVEL_LIGHT = 0.85, LIGHT_PER_RISE = 0.4, LEAST_LIGHT = 0.45;

struct corner {
    double z;
    int32_t altitude; /* Lander's */
};

struct surveyor {
    const struct land_settings *settings;
    const struct texture *texture; /* or null */
    const struct mip *picture;
    int32_t landers[LOOK_COUNT];
};

/* A grey of 8 bits has the same red and blue; one of 16 has its low byte in the blue. */
static double grey_of(uint32_t pixel) {
    return (double)((pixel >> 8 & 0xFF00) | (pixel & 0xFF)) / UINT16_MAX;
}

static bool is_offshore(const struct land_settings *settings, int i, int j) {
    return settings->is_island &&
           (i < 0 || j < 0 || i >= settings->size[0] || j >= settings->size[1]);
}

static struct corner corner_at(const struct land_settings *settings, int i, int j) {
    if (is_offshore(settings, i, j)) {
        return (struct corner){settings->sea_z, TC_LANDER_SEA_LEVEL};
    }
    if (!settings->heightmap) {
        int32_t altitude =
            tc_lander_altitude(word_from_tiles(settings->origin[0] + LANDER_CORNER_SHIFT + i),
                               word_from_tiles((double)settings->origin[1] - j));
        return (struct corner){height_from_altitude(settings->sea_z, altitude), altitude};
    }
    i = i < settings->size[0] ? i : 0;
    j = j < settings->size[1] ? j : 0;
    double height =
        settings->height * grey_of(settings->heightmap->pixels[j * settings->size[0] + i]);
    return (struct corner){
        settings->sea_z + height,
        (int32_t)(uint32_t)(TC_LANDER_SEA_LEVEL - (int64_t)(height * TC_LANDER_TILE))};
}

static int32_t pair_looks(uint32_t lit, uint32_t unlit) {
    return (int32_t)((uint32_t)chunky_colour(unlit) << LAND_UNLIT_SHIFT | chunky_colour(lit));
}

static int32_t landers_look(uint8_t look) {
    return pair_looks(tc_lander_colour_to_rgb(look_colour(look, 1)),
                      tc_lander_colour_to_rgb(look_colour(look, TC_LANDER_NEAREST_ROW)));
}

/* The picture lies over one period, and the open sea has the colour of its first pixel. */
static int32_t painted_look(const struct surveyor *surveyor, int i, int j, double rise) {
    const struct mip *mip = surveyor->picture;
    const int *size = surveyor->settings->size;
    bool is_sea = is_offshore(surveyor->settings, i, j);
    int u = is_sea ? 0 : (2 * i + 1) * mip->size[0] / (2 * size[0]);
    int v = is_sea ? 0 : (2 * j + 1) * mip->size[1] / (2 * size[1]);
    double light = tc_clamp(LEVEL_LIGHT + LIGHT_PER_RISE * rise, LEAST_LIGHT, 1);
    uint32_t colour = chunky_to_rgb(surveyor->texture->texels[mip_place(mip, u, v)]);
    return pair_looks(colour_mix(0, colour, (float)light), colour);
}

/* Fills in corner (i, j + 1) and tile (i, j) for every i: they come from the same altitudes. */
static void fill_row(struct landscape *land, const struct surveyor *surveyor, int row) {
    int first = land->is_island ? -LAND_MARGIN : 0;
    int j = first + row;
    float *heights = land->heights[1] + land_line(land, 1, (row + 1) % land->size[1]);
    int32_t *looks = land->looks[1] + land_line(land, 1, row);
    struct corner left = corner_at(surveyor->settings, first, j + 1);
    for (int column = 0; column < land->size[0]; column++) {
        struct corner right = corner_at(surveyor->settings, first + column + 1, j + 1);
        heights[column] = (float)left.z;
        looks[column] = surveyor->picture
                            ? painted_look(surveyor, first + column, j, right.z - left.z)
                            : surveyor->landers[look_of_tile(left.altitude, right.altitude)];
        left = right;
    }
}

/* Fills table 0 from table 1, a few lines at a time so that both stay in the cache. */
static void copy_turned(struct landscape *land) {
    enum { LINES_AT_ONCE = 16 };
    for (int first = 0; first < land->size[0]; first += LINES_AT_ONCE) {
        for (int j = 0; j < land->size[1]; j++) {
            for (int i = first; i < int_min(first + LINES_AT_ONCE, land->size[0]); i++) {
                size_t to = land_line(land, 0, i) + (size_t)j;
                size_t from = land_line(land, 1, j) + (size_t)i;
                land->heights[0][to] = land->heights[1][from];
                land->looks[0][to] = land->looks[1][from];
            }
        }
    }
}

static void fill_margins(struct landscape *land, int axis) {
    size_t length = (size_t)land->size[1 - axis];
    for (int index = 0; index < land->size[axis]; index++) {
        size_t line = land_line(land, axis, index);
        for (size_t at = line; at < line + LAND_MARGIN; at++) {
            land->heights[axis][at + length] = land->heights[axis][at];
            land->looks[axis][at + length] = land->looks[axis][at];
        }
    }
}

static void measure_block(struct landscape *land, int first_i, int first_j) {
    const int *size = land->size;
    float top = -INFINITY;
    float twist = 0;
    for (int i = first_i > 0 ? first_i : -(size[0] % LAND_BLOCK); i < first_i + LAND_BLOCK; i++) {
        const float *near = land->heights[0] + land_line(land, 0, wrapped(i, size[0]));
        const float *far = land->heights[0] + land_line(land, 0, wrapped(i + 1, size[0]));
        for (int j = first_j > 0 ? first_j : -(size[1] % LAND_BLOCK); j < first_j + LAND_BLOCK;
             j++) {
            int at = j < 0 ? j + size[1] : j;
            top = glm_max(glm_max(glm_max(near[at], near[at + 1]), glm_max(far[at], far[at + 1])),
                          top);
            twist = glm_max(fabsf((far[at + 1] - far[at]) - (near[at + 1] - near[at])), twist);
        }
    }
    const size_t places[2] = {land_block(land, 0, first_i, first_j),
                              land_block(land, 1, first_j, first_i)};
    for (int axis = 0; axis < 2; axis++) {
        land->block_tops[axis][places[axis]] = top;
        land->block_twists[axis][places[axis]] = twist;
    }
    land->top_z = glm_max(land->top_z, top);
}

static void measure_blocks(struct landscape *land) {
    land->top_z = land->sea_z;
    for (int i = 0; i < land->size[0]; i += LAND_BLOCK) {
        for (int j = 0; j < land->size[1]; j += LAND_BLOCK) {
            measure_block(land, i, j);
        }
    }
}

/* The coarsest mip level that still has a texel for each tile. */
static const struct mip *picture_for(const struct texture *texture,
                                     const struct land_settings *settings) {
    const struct mip *mip = texture->mips;
    while (mip + 1 < texture->mips + texture->mip_count && mip[1].size[0] >= settings->size[0] &&
           mip[1].size[1] >= settings->size[1]) {
        mip++;
    }
    return mip;
}

static struct landscape *allocate_tables(struct job *job, const struct derived *derived,
                                         const struct land_settings *settings) {
    int margins = settings->is_island ? 2 * LAND_MARGIN : 0;
    struct landscape land = {.size = {settings->size[0] + margins, settings->size[1] + margins},
                             .period = {settings->size[0], settings->size[1]},
                             .is_island = settings->is_island,
                             .is_landers = !settings->heightmap,
                             .has_picture = settings->picture != TC_NONE,
                             .sea_z = (float)settings->sea_z,
                             .origin = {settings->origin[0], settings->origin[1]}};
    for (int axis = 0; axis < 2; axis++) {
        size_t count = land_line(&land, axis, land.size[axis]);
        land.heights[axis] = JOB_DERIVED(job, derived, float, count);
        land.looks[axis] = JOB_DERIVED(job, derived, int32_t, count);
        int blocks = land_blocks(&land, 0) * land_blocks(&land, 1);
        land.block_tops[axis] = JOB_DERIVED(job, derived, float, blocks);
        land.block_twists[axis] = JOB_DERIVED(job, derived, float, blocks);
    }
    struct landscape *kept = JOB_DERIVED(job, derived, struct landscape, 1);
    return job->failure ? NULL : memcpy(kept, &land, sizeof land);
}

static struct landscape *make_tables(struct job *job, const struct derived *derived,
                                     const struct land_settings *settings) {
    struct landscape *land = allocate_tables(job, derived, settings);
    if (!land) {
        return NULL;
    }
    struct surveyor surveyor = {.settings = settings};
    if (settings->picture != TC_NONE) {
        surveyor.texture = job->world->materials[settings->picture].frames;
        surveyor.picture = picture_for(surveyor.texture, settings);
    }
    for (int look = 0; look < LOOK_COUNT; look++) {
        surveyor.landers[look] = landers_look((uint8_t)look);
    }
    for (int row = 0; row < land->size[1]; row++) {
        fill_row(land, &surveyor, row);
    }
    copy_turned(land);
    fill_margins(land, 0);
    fill_margins(land, 1);
    measure_blocks(land);
    return land;
}

/* Tables that have a picture's colours are not shared. */
static uint64_t key_of(const struct land_settings *settings) {
    if (settings->picture != TC_NONE) {
        return 0;
    }
    return HASH_NUMBERS(settings->heightmap_version, settings->origin[0], settings->origin[1],
                        settings->sea_z, settings->height, settings->is_island);
}

bool land_tables_build(struct job *job, const struct land_settings *settings) {
    struct derived *derived = job_derive(job, DERIVED_LANDSCAPE, key_of(settings));
    if (derived && !derived->contents) {
        derived->contents = make_tables(job, derived, settings);
    }
    job->world->landscape = derived ? derived->contents : NULL;
    return job->world->landscape != NULL;
}
