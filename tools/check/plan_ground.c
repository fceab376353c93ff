#include "check/plan_ground.h"

#include "check/pen.h"
#include "rules/places/storeys.h"
#include "rules/player/walking.h"

static const double REGION_TINT = 0.45;
static const double SHADE_PER_UNIT = 0.09; /* of height */
static const double MOST_SHADE = 0.4;
static const double UNREACHED_SHARE = 0.7;
static const double FAR_BELOW_SHARE = 0.82; /* of darkness, where an upper storey has no floor */
static const double RELIEF = 0.22;          /* the shade of a slope of 1 that faces the light */
static const double BUILT_CONTOURS = 0.125; /* units of height between them */
static const double LANDSCAPE_CONTOURS = 0.5;
static const double CLOSEST_CONTOURS = 4; /* pixels */
static const double CONTOUR_SHADE = 0.3;

static uint32_t surface_colour(const tc_level *level, tc_vec3 point) {
    if (tc_landscape_height(level, point.x, point.y) < point.z) {
        return FLOOR_COLOUR;
    }
    if (tc_landscape_is_sea(level, point.x, point.y)) {
        return SEA_COLOUR;
    }
    return tc_landscape_is_pad(level, point.x, point.y) ? PAD_COLOUR : LAND_COLOUR;
}

static uint32_t with_region(uint32_t colour, tc_region region) {
    colour = pen_mix(colour, MOVER_COLOUR, region.mover != TC_NONE ? REGION_TINT : 0);
    colour = pen_mix(colour, HARM_COLOUR, region.damage > 0 ? REGION_TINT : 0);
    colour = pen_mix(colour, SECRET_COLOUR, region.secret ? REGION_TINT : 0);
    return pen_mix(colour, EXIT_COLOUR, region.exit);
}

static uint32_t lightened(uint32_t colour, double amount) {
    return pen_mix(colour, amount > 0 ? WHITE : BLACK, fmin(fabs(amount), MOST_SHADE));
}

/* It is lit from the north-west. A contour is a pixel wide, and the height changes by
 * steepness / scale across a pixel. */
static uint32_t with_slope(uint32_t colour, tc_vec2 slope, double z, double contours,
                           double scale) {
    double steepness = tc_vec2_length(slope);
    if (steepness == 0) {
        return colour;
    }
    colour = pen_mix(colour, STEEP_COLOUR, steepness > STEEPEST_WALK ? REGION_TINT : 0);
    colour = lightened(colour, RELIEF * (slope.x + slope.y) / sqrt(1 + steepness * steepness));
    double pixels_off = fabs(remainder(z, contours)) * scale / steepness;
    bool has_room = contours * scale / steepness >= CLOSEST_CONTOURS;
    return pen_mix(colour, BLACK, has_room ? CONTOUR_SHADE * fmax(0, 1 - pixels_off) : 0);
}

static uint32_t floor_colour(const struct playthrough *play, tc_vec3 ground, double base_z,
                             double scale) {
    const tc_level *level = play->game->level;
    tc_room room = tc_point_room(level, ground);
    if (isinf(room.ground_z)) {
        return VOID_COLOUR;
    }
    tc_region region = tc_region_of(level, ground);
    region.mover = room.ceiling_mover != TC_NONE ? room.ceiling_mover : region.mover;
    uint32_t surface = surface_colour(level, ground);
    uint32_t colour = lightened(with_region(surface, region), (ground.z - base_z) * SHADE_PER_UNIT);
    colour = with_slope(colour, ground_slope_of(level, &room, tc_vec2_under(ground)), ground.z,
                        surface == FLOOR_COLOUR ? BUILT_CONTOURS : LANDSCAPE_CONTOURS, scale);
    bool reached = play->gave_up || region.mover != TC_NONE || playthrough_reaches(play, ground);
    return pen_mix(colour, UNREACHED_COLOUR, reached ? 0 : UNREACHED_SHARE);
}

/* A shut door hides its floor from the list of storeys, and a low slab is hidden by it. */
static uint32_t lowest_colour(const struct playthrough *play, tc_vec3 place, double scale) {
    const tc_level *level = play->game->level;
    bool moves = tc_region_at(level, place.x, place.y).mover != TC_NONE;
    if (tc_wall_at(level, place.x, place.y) && !moves) {
        return WALL_COLOUR;
    }
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(place), &storeys);
    place.z = tc_ground_at(level, place.x, place.y, 0);
    if (storeys.count > 0 && storeys.floors[0] < place.z + play->game->info->body.height) {
        place.z = storeys.floors[0];
    }
    return floor_colour(play, place, play->game->info->start.z, scale);
}

static uint32_t upper_colour(const struct playthrough *play, tc_vec3 place, double scale) {
    const tc_level *level = play->game->level;
    double within = play->game->info->body.height;
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(place), &storeys);
    double land_z = tc_landscape_height(level, place.x, place.y);
    for (int i = storeys.count - 1; i >= 0 && storeys.floors[i] > land_z; i--) {
        if (fabs(storeys.floors[i] - place.z) < within) {
            return floor_colour(play, (tc_vec3){place.x, place.y, storeys.floors[i]}, place.z,
                                scale);
        }
    }
    tc_vec3 eye = tc_vec3_raised(place, play->game->info->body.eye);
    tc_room room = tc_point_room(level, eye);
    if (room.ceiling_z <= eye.z) {
        return pen_mix(WALL_COLOUR, MOVER_COLOUR, room.ceiling_mover != TC_NONE ? REGION_TINT : 0);
    }
    return pen_mix(lowest_colour(play, place, scale), VOID_COLOUR, FAR_BELOW_SHARE);
}

uint32_t plan_ground_colour(const struct playthrough *play, tc_vec3 place, double scale) {
    return isinf(place.z) ? lowest_colour(play, place, scale) : upper_colour(play, place, scale);
}
