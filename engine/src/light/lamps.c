#include "light/lamps.h"

#include "base/colour.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "world/land/terrain.h"
#include "world/places/places.h"

enum { FARTHEST_LIGHT = 10000000, WIDEST_LIGHT = 1024, BRIGHTEST_LIGHT = 16, FULL_TURN = 360 };

static const double FLICKERS_A_SECOND[2] = {4.3, 11.7};
static const double LONGEST_TIME = 1e7; /* seconds, after which flicker starts again */
static const float FULL_BEAM = 0.5F;    /* the share of a cone's angle that has all its light */
static const float NARROWEST_CONE = 1;  /* degrees */
static const double FOOT_SLACK = 0.05;  /* units that feet may be below their floor */
/* Under the open sky a thing leaves the ground's light for the sun's, between these heights. */
static const float LEAVING_HEIGHT = 1.5F, LEFT_HEIGHT = 6;

/* ---- Switches and flicker ---- */

static int switch_of(const tc_level *level, const char *tag) {
    return tag ? name_table_index(&level->world->lamps.tags, tag) : TC_NONE;
}

double tc_level_lamps(const tc_level *level, const char *tag) {
    int number = switch_of(level, tag);
    return number == TC_NONE ? 0 : level->switches[number];
}

bool tc_level_set_lamps(tc_level *level, const char *tag, double brightness) {
    int number = switch_of(level, tag);
    if (number != TC_NONE) {
        level->switches[number] = tc_clamp(brightness, 0, 1);
    }
    return number != TC_NONE;
}

static float random_share(int rhythm, int step) {
    return (float)(hash_word(hash_word(0, (uint64_t)rhythm), (uint64_t)step) & UINT16_MAX) /
           UINT16_MAX;
}

/* Glides from one random share to the next, once in each beat. */
static float wavering(int rhythm, double beats) {
    int step = whole_part(beats);
    float from = random_share(rhythm, step);
    return from + (random_share(rhythm, step + 1) - from) * LIGHT_EASED((float)(beats - step));
}

static float group_level(const tc_level *level, int number, double time) {
    const struct lamp_group *group = &level->world->lamps.groups[number];
    float brightness = group->tag == TC_NONE ? 1 : (float)level->switches[group->tag];
    if (group->mover != TC_NONE) {
        brightness *= (float)level->positions[group->mover];
    }
    if (group->flicker > 0 && isfinite(time)) {
        time = fabs(time) < LONGEST_TIME ? time : fmod(time, LONGEST_TIME);
        float dip = wavering(2 * group->rhythm, time * FLICKERS_A_SECOND[0]) +
                    wavering(2 * group->rhythm + 1, time * FLICKERS_A_SECOND[1]);
        brightness *= 1 - group->flicker * dip / 2;
    }
    return brightness;
}

void lamp_levels_fill(const tc_level *level, double time, float levels[MAX_LAMP_GROUPS]) {
    levels[STEADY_GROUP] = 1;
    for (int i = STEADY_GROUP + 1; i < level->world->lightmaps.group_count; i++) {
        levels[i] = group_level(level, i, time);
    }
}

/* ---- Moving lights ---- */

tc_vec3 light_direction(double yaw, double pitch) {
    const double radians = M_PI / 180;
    double level = (float)cos(pitch * radians);
    return (tc_vec3){(float)cos(yaw * radians) * level, (float)sin(yaw * radians) * level,
                     (float)sin(pitch * radians)};
}

static bool is_in_the_world(tc_vec3 point) {
    return fabs(point.x) + fabs(point.y) + fabs(point.z) < FARTHEST_LIGHT;
}

static void aim_cone(const tc_light *given, struct moving_light *light) {
    float half_angle = light_clamp(given->cone, NARROWEST_CONE, FULL_TURN) / 2;
    tc_vec3 beam = light_direction(given->yaw, given->pitch);
    light->beam[0] = (float)beam.x;
    light->beam[1] = (float)beam.y;
    light->beam[2] = (float)beam.z;
    light->rim = (float)light_direction(half_angle, 0).x;
    light->per_cosine = 1 / ((float)light_direction(half_angle * FULL_BEAM, 0).x - light->rim);
}

bool moving_light_from(const tc_light *given, struct moving_light *light) {
    const float least_radius = 0.001F;
    float radius = light_clamp(given->radius, 0, WIDEST_LIGHT);
    float brightness =
        given->brightness == 0 ? 1 : light_clamp(given->brightness, 0, BRIGHTEST_LIGHT);
    bool has_cone = given->cone > 0 && given->cone < FULL_TURN;
    if (!is_in_the_world(given->position) || radius < least_radius || brightness == 0 ||
        (given->colour & RGB_MASK) == 0 ||
        (has_cone && !(isfinite(given->yaw) && isfinite(given->pitch)))) {
        return false;
    }
    *light = (struct moving_light){.position = given->position,
                                   .radius = radius,
                                   .per_radius_squared = 1 / (radius * radius),
                                   .has_cone = has_cone,
                                   .beam = {1, 0, 0},
                                   .rim = -2,
                                   .per_cosine = 1};
    for (int c = 0; c < CHANNELS; c++) {
        light->colour[c] = (float)colour_channel(given->colour, c) * brightness / CHANNEL_MAX;
    }
    if (has_cone) {
        aim_cone(given, light);
    }
    return true;
}

static void add_moving_light(const tc_level *level, const tc_light *given, tc_vec3 place,
                             float added[3]) {
    tc_vec3 way = tc_vec3_minus(place, given->position);
    double distance_squared = tc_vec3_dot(way, way);
    struct moving_light light;
    if (!(distance_squared < (double)given->radius * given->radius) ||
        !moving_light_from(given, &light)) {
        return;
    }
    tc_vec3 beam = {light.beam[0], light.beam[1], light.beam[2]};
    float cosine = (float)tc_vec3_dot(tc_vec3_unit(way), beam);
    float share = LIGHT_FALLOFF(light_clamp, (float)distance_squared, light.per_radius_squared) *
                  LIGHT_IN_CONE(light_clamp, cosine, light.rim, light.per_cosine);
    if (share == 0 ||
        tc_trace(level, light.position, tc_vec3_raised(place, FOOT_SLACK), TC_TRACE_SIGHT).hit) {
        return;
    }
    for (int c = 0; c < CHANNELS; c++) {
        added[c] += light.colour[c] * share;
    }
}

/* ---- The baked light under a thing ---- */

/* Adds the blend of the four lumels from `first`, in rows that are `pitch` apart. */
static void add_blend(const uint32_t *first, int pitch, const float shares[2], float scale,
                      float colour[3]) {
    const uint32_t lumels[4] = {first[0], first[1], first[pitch], first[pitch + 1]};
    const float weights[4] = {(1 - shares[0]) * (1 - shares[1]), shares[0] * (1 - shares[1]),
                              (1 - shares[0]) * shares[1], shares[0] * shares[1]};
    for (int c = 0; c < CHANNELS; c++) {
        float sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += (float)colour_channel(lumels[i], c) * weights[i];
        }
        colour[c] += sum * scale;
    }
}

void land_light_at(const tc_world *world, tc_vec2 point, float colour[3]) {
    const struct landscape *land = world->landscape;
    int i = whole_part(point.x);
    int j = whole_part(point.y);
    int pitch = land->size[0] + 1;
    size_t first = (size_t)land_index(land, 1, j) * (size_t)pitch + (size_t)land_index(land, 0, i);
    colour[0] = colour[1] = colour[2] = 0;
    add_blend(world->lightmaps.land.lumels + first, pitch,
              (const float[]){(float)(point.x - i), (float)(point.y - j)}, 1, colour);
}

/* What is under a place. */
struct footing {
    double z, rest_z; /* now, and where its light is kept */
    tc_vec2 slope;
    bool is_land, is_roofed;
};

static void stand_on_space(const struct space *space, tc_vec3 place, struct footing *footing) {
    for (const struct solid *solid = space->solids; solid < space->solids + space->solid_count;
         solid++) {
        double z = plane_height(&solid->top, tc_vec2_under(place));
        if (!solid_exists(solid) ||
            plane_height(&solid->bottom, tc_vec2_under(place)) > z + HEIGHT_SLACK) {
            continue;
        }
        if (z > place.z + FOOT_SLACK) {
            footing->is_roofed = true;
        } else if (z > footing->z) {
            footing->z = z;
            footing->rest_z = z - (solid->carriage == SOLID_TRAVELS ? solid->rise : 0);
            footing->slope = plane_slope(&solid->top);
        }
    }
}

static struct footing footing_of(const tc_level *level, tc_vec3 place) {
    struct footing footing = {.z = -INFINITY};
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    tc_vec2 point = tc_vec2_under(place);
    int count = places_spaces_at(level, point, spaces);
    for (int i = 0; i < count; i++) {
        stand_on_space(spaces[i], place, &footing);
    }
    const struct landscape *land = level->world->landscape;
    if (land && !terrain_is_cut(level, whole_part(point.x), whole_part(point.y))) {
        struct terrain_face face = terrain_face_at(land, point);
        double z = terrain_face_height(face, point);
        if (z > footing.z) {
            footing = (struct footing){z, z, face.gradient, true, footing.is_roofed};
        }
    }
    return footing;
}

/* False if there is no page there. */
static bool add_page_light(const tc_frame *frame, tc_vec2 point, const struct footing *footing,
                           float colour[3]) {
    const struct lightmaps *maps = &frame->level->world->lightmaps;
    if (!maps->pages || footing->z == -INFINITY) {
        return false;
    }
    const double scaled[3] = {point.x * maps->pages_per_unit, point.y * maps->pages_per_unit,
                              footing->rest_z * maps->pages_per_unit};
    int facing =
        footing->is_land
            ? LAND_FACING
            : light_facing((const float[]){(float)-footing->slope.x, (float)-footing->slope.y, 1});
    struct page_key key = {.facing = facing};
    key.place[2] = whole_part(scaled[facing / 2] * SLICES_PER_PAGE + SLICE_SHIFT);
    int cell[2];
    float shares[2];
    for (int i = 0; i < 2; i++) {
        double along = scaled[(facing / 2 + 1 + i) % 3];
        key.place[i] = whole_part(along);
        double cells = (along - key.place[i]) * PAGE_CELLS;
        cell[i] = int_min((int)cells, PAGE_CELLS - 1);
        shares[i] = (float)(cells - cell[i]);
    }
    const struct light_page *page = lightmaps_slot(maps, key);
    for (int i = 0; i < page->layer_count; i++) {
        const struct light_layer *layer = &page->layers[i];
        add_blend(&layer->lumels[cell[1] * PAGE_SIDE + cell[0]], PAGE_SIDE, shares,
                  i == 0 ? 1 : group_level(frame->level, layer->group, frame->time), colour);
    }
    return page->layer_count > 0;
}

static void find_baked_light(const tc_frame *frame, tc_vec3 place, float added[3]) {
    const tc_world *world = frame->level->world;
    struct footing footing = footing_of(frame->level, place);
    if (!add_page_light(frame, tc_vec2_under(place), &footing, added) && footing.is_land &&
        world->lightmaps.land.lumels) {
        land_light_at(world, tc_vec2_under(place), added);
    }
    float height = footing.is_roofed ? 0 : (float)(place.z - footing.z);
    float aloft = light_clamp((height - LEAVING_HEIGHT) / (LEFT_HEIGHT - LEAVING_HEIGHT), 0, 1);
    for (int c = 0; c < CHANNELS; c++) {
        added[c] = added[c] / LUMEL_ONE * (1 - aloft) + world->lamps.open_sun[c] * aloft;
    }
}

void light_of_place(const tc_frame *frame, tc_vec3 place, float added[3]) {
    added[0] = added[1] = added[2] = 0;
    if (!is_in_the_world(place)) {
        return;
    }
    if (frame->level->world->lightmaps.group_count > 0) {
        find_baked_light(frame, place, added);
    }
    for (int i = 0; frame->lights && i < int_min(frame->light_count, MAX_MOVING_LIGHTS); i++) {
        add_moving_light(frame->level, &frame->lights[i], place, added);
    }
}

void tc_frame_light_at(const tc_frame *frame, tc_vec3 point, float colour[3]) {
    light_of_place(frame, point, colour);
    float own = is_in_the_world(point) ? (float)tc_light_of(frame->level, point)
                                       : frame->level->world->atmosphere.light;
    for (int c = 0; c < CHANNELS; c++) {
        colour[c] += own;
    }
}
