#include "world/land/terrain.h"

#include "world/land/tables.h"

/* In Lander's tiles. The level top of the pad reaches from x = 0.5 to 7.5 and from z = 0 to 7. */
#define PAD_MIDDLE_X 4.0
#define PAD_MIDDLE_Z 3.5

struct terrain_face terrain_tile_face(const struct landscape *land, int i, int j, bool north_east) {
    double first = land_corner_height(land, i, j);
    double last = land_corner_height(land, i + 1, j + 1);
    double between =
        north_east ? land_corner_height(land, i + 1, j) : land_corner_height(land, i, j + 1);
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
    if (!land || !land->is_landers) {
        return (tc_vec3){x, y, -INFINITY};
    }
    tc_vec2 pad = {PAD_MIDDLE_X - LANDER_CORNER_SHIFT - land->origin[0],
                   land->origin[1] - PAD_MIDDLE_Z};
    pad = terrain_nearest_repeat(land, pad, (tc_vec2){x, y});
    return tc_vec3_over(pad, terrain_height(land, pad));
}

bool tc_landscape_is_pad(const tc_level *level, double x, double y) {
    tc_vec3 pad = tc_landscape_nearest_pad(level, x, y);
    return pad.z > -INFINITY && fabs(x - pad.x) <= PAD_REACH && fabs(y - pad.y) <= PAD_REACH &&
           tc_landscape_height(level, x, y) > -INFINITY;
}

double tc_landscape_from_altitude(const tc_level *level, int32_t altitude) {
    return height_from_altitude(level->world->landscape ? level->world->landscape->sea_z : 0,
                                altitude);
}

void tc_landscape_to_lander(const tc_level *level, tc_vec3 point, int32_t words[3]) {
    const struct landscape *land = level->world->landscape;
    words[0] = word_from_tiles((land ? land->origin[0] : 0) + LANDER_CORNER_SHIFT + point.x);
    words[1] = word_from_tiles(tc_landscape_from_altitude(level, 0) - point.z);
    words[2] = word_from_tiles((land ? land->origin[1] : 0) - point.y);
}
