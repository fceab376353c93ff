#include "world/land/terrain.h"

#include <tiltcast/lander.h>

#include "lander/look.h"

enum { LAND_MASK = LAND_SIZE - 1 };

/* In Lander's tiles. Corners lie at half-integer x and whole z, so the level top of the pad
 * reaches from x = 0.5 to 7.5 and from z = 0 to 7. */
#define CORNER_SHIFT 0.5
#define PAD_MIDDLE_X 4.0
#define PAD_MIDDLE_Z 3.5

static int32_t word_from_tiles(double tiles) {
    double wrapped = tiles - floor(tiles / LAND_SIZE) * LAND_SIZE;
    return (int32_t)(uint32_t)(int64_t)(wrapped * TC_LANDER_TILE);
}

static double height_from_altitude(double sea_z, int32_t altitude) {
    return sea_z + ((double)TC_LANDER_SEA_LEVEL - altitude) / TC_LANDER_TILE;
}

static int32_t corner_altitude(const struct landscape *land, int i, int j) {
    return tc_lander_altitude(word_from_tiles(land->origin[0] + CORNER_SHIFT + i),
                              word_from_tiles((double)land->origin[1] - j));
}

/* Fills in corner (i, j + 1) and tile (i, j) for every i: they come from the same altitudes. */
static void fill_row(struct landscape *land, double sea_z, int j) {
    int32_t left = corner_altitude(land, 0, j + 1);
    for (int i = 0; i < LAND_SIZE; i++) {
        int32_t right = corner_altitude(land, i + 1, j + 1);
        land->heights[1][(j + 1) & LAND_MASK][i] = (float)height_from_altitude(sea_z, left);
        land->looks[1][j][i] = look_of_tile(left, right);
        left = right;
    }
}

static void copy_turned_and_round(struct landscape *land) {
    for (int line = 0; line < LAND_SIZE; line++) {
        for (int along = 0; along < LAND_LINE; along++) {
            land->heights[0][line][along] = land->heights[1][along & LAND_MASK][line];
            land->heights[1][line][along] = land->heights[1][line][along & LAND_MASK];
            land->looks[0][line][along] = land->looks[1][along & LAND_MASK][line];
            land->looks[1][line][along] = land->looks[1][line][along & LAND_MASK];
        }
    }
}

static float corner_height(const struct landscape *land, int i, int j) {
    return land->heights[0][i & LAND_MASK][j & LAND_MASK];
}

static float block_top(const struct landscape *land, int block_i, int block_j) {
    double top = -INFINITY;
    for (int i = 0; i <= LAND_BLOCK; i++) {
        for (int j = 0; j <= LAND_BLOCK; j++) {
            top = tc_max(top,
                         corner_height(land, block_i * LAND_BLOCK + i, block_j * LAND_BLOCK + j));
        }
    }
    return (float)top;
}

static void find_tops(struct landscape *land) {
    land->top_z = land->sea_z;
    for (int i = 0; i < LAND_BLOCKS; i++) {
        for (int j = 0; j < LAND_BLOCKS; j++) {
            float top = block_top(land, i, j);
            land->block_tops[0][i][j] = top;
            land->block_tops[1][j][i] = top;
            land->top_z = (float)tc_max(land->top_z, top);
        }
    }
}

bool terrain_build(struct job *job, const struct land_settings *settings) {
    struct landscape *land = JOB_KEEP(job, struct landscape, 1);
    if (!land) {
        return false;
    }
    land->origin[0] = settings->origin[0];
    land->origin[1] = settings->origin[1];
    land->sea_z = (float)settings->sea_z;
    for (int j = 0; j < LAND_SIZE; j++) {
        fill_row(land, settings->sea_z, j);
    }
    copy_turned_and_round(land);
    find_tops(land);
    job->world->landscape = land;
    return true;
}

struct terrain_face terrain_tile_face(const struct landscape *land, int i, int j, bool north_east) {
    double first = corner_height(land, i, j);
    double last = corner_height(land, i + 1, j + 1);
    double between = north_east ? corner_height(land, i + 1, j) : corner_height(land, i, j + 1);
    tc_vec2 gradient = north_east ? (tc_vec2){between - first, last - between}
                                  : (tc_vec2){last - between, between - first};
    return (struct terrain_face){{i, j}, first, gradient};
}

struct terrain_face terrain_face_at(const struct landscape *land, tc_vec2 point) {
    int i = whole_part(point.x);
    int j = whole_part(point.y);
    return terrain_tile_face(land, i, j, point.x - i >= point.y - j);
}

double tc_landscape_height(const tc_level *level, double x, double y) {
    if (!level->world->landscape || terrain_is_cut(level, whole_part(x), whole_part(y))) {
        return -INFINITY;
    }
    return terrain_height(level->world->landscape, (tc_vec2){x, y});
}

bool tc_landscape_is_sea(const tc_level *level, double x, double y) {
    return level->world->landscape &&
           tc_landscape_height(level, x, y) == level->world->landscape->sea_z;
}

tc_vec3 tc_landscape_nearest_pad(const tc_level *level, double x, double y) {
    const struct landscape *land = level->world->landscape;
    if (!land) {
        return (tc_vec3){x, y, -INFINITY};
    }
    tc_vec2 pad = {PAD_MIDDLE_X - CORNER_SHIFT - land->origin[0], land->origin[1] - PAD_MIDDLE_Z};
    pad = terrain_nearest_repeat(pad, (tc_vec2){x, y});
    return tc_vec3_over(pad, terrain_height(land, pad));
}

bool tc_landscape_is_pad(const tc_level *level, double x, double y) {
    tc_vec3 pad = tc_landscape_nearest_pad(level, x, y);
    return fabs(x - pad.x) <= PAD_REACH && fabs(y - pad.y) <= PAD_REACH &&
           tc_landscape_height(level, x, y) > -INFINITY;
}

double tc_landscape_from_altitude(const tc_level *level, int32_t altitude) {
    return height_from_altitude(level->world->landscape ? level->world->landscape->sea_z : 0,
                                altitude);
}

void tc_landscape_to_lander(const tc_level *level, tc_vec3 point, int32_t words[3]) {
    const struct landscape *land = level->world->landscape;
    words[0] = word_from_tiles((land ? land->origin[0] : 0) + CORNER_SHIFT + point.x);
    words[1] = word_from_tiles(tc_landscape_from_altitude(level, 0) - point.z);
    words[2] = word_from_tiles((land ? land->origin[1] : 0) - point.y);
}
