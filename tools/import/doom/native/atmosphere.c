/* Doom's sky, view and lamps, in our terms. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/level/fittings.h"
#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"

enum { MIN_VIEW = 1024, MAX_VIEW = 65536 }; /* map units */

/* Doom's sky has 1024 texels round, and 28 rows under the horizon; a row is about 0.38 degrees. */
enum { SKY_GIRTH = 1024, ROWS_UNDER_HORIZON = 28, TALLEST_SKY = 256 };
static const double DEGREES_A_ROW = 0.38;

static struct wad_name usual_sky(struct wad_name level) {
    enum { FIRST_CITY_MAP = 12, FIRST_HELL_MAP = 21 };
    struct wad_name name = wad_name_of("SKY1");
    if (level.text[0] == 'E' && level.text[1] >= '1' && level.text[1] <= '4') {
        name.text[3] = level.text[1];
    } else if (strncmp(level.text, "MAP", 3) == 0) {
        long number = strtol(level.text + 3, NULL, 10);
        name.text[3] = (char)('1' + (number >= FIRST_CITY_MAP) + (number >= FIRST_HELL_MAP));
    }
    return name;
}

/* A level has one sky here, so a line that gives some sectors another gives it to all. */
static struct wad_name named_sky(const struct conversion *conversion) {
    const struct doom_map *map = &conversion->map;
    for (int i = 0; i < arrlen(map->lines); i++) {
        if (fitting_of(map, &map->lines[i]) == FITTING_SKY) {
            return map->sides[map->lines[i].sides[FRONT]].parts[UPPER].name;
        }
    }
    return map->info.sky;
}

/* The mean colour of one quarter of the rows, counted from the top. */
static uint32_t band_colour(const tc_picture *picture, int quarter) {
    int count = picture->width * picture->height / 4;
    uint64_t sums[3] = {0};
    for (int i = quarter * count; i < (quarter + 1) * count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (picture->pixels[i] >> (16 - 8 * channel)) & UINT8_MAX;
        }
    }
    uint32_t colour = UINT8_MAX;
    for (int channel = 0; channel < 3; channel++) {
        colour = colour << 8 | (uint8_t)(sums[channel] / count);
    }
    return colour;
}

/* Doom shows its sky mirrored. */
static void add_sky_picture(struct conversion *conversion, struct wad_name name) {
    struct art_item item = doom_art_material(
        &conversion->art, (struct art_look){.name = name, .use = ART_SKY, .retouch.flips_x = true});
    tc_map_sky *sky = &conversion->native->sky;
    double shrink = item.height > TALLEST_SKY ? TALLEST_SKY / item.height : 1;
    double rows = fmax(item.height * shrink, 4 * ROWS_UNDER_HORIZON);
    if (item.name) {
        sky->picture = item.name;
        sky->repeats = tc_clamp(round(SKY_GIRTH / (item.width * shrink)), 1, 16);
        sky->top = tc_given(round((rows - ROWS_UNDER_HORIZON) * DEGREES_A_ROW));
        sky->bottom = tc_given(round(-ROWS_UNDER_HORIZON * DEGREES_A_ROW));
    }
}

static void add_sky(struct conversion *conversion) {
    struct wad_name name = named_sky(conversion);
    tc_picture picture = graphics_texture(&conversion->art.graphics, false, name);
    if (!picture.pixels) {
        name = usual_sky(conversion->map.name);
        picture = graphics_texture(&conversion->art.graphics, false, name);
    }
    if (picture.pixels && picture.height >= 4) {
        conversion->native->sky = (tc_map_sky){.zenith = band_colour(&picture, 0),
                                               .horizon = band_colour(&picture, 2),
                                               .ground = band_colour(&picture, 3)};
        add_sky_picture(conversion, name);
    }
    free(picture.pixels);
}

/* Doom has no fog, so the view reaches beyond the level's furthest corner. */
static double view_distance(const tc_graph *graph) {
    double furthest = 0;
    for (int i = 0; i < graph->vertex_count; i++) {
        furthest = fmax(furthest, doom_distance(graph->vertices[0], graph->vertices[i]));
    }
    return fmin(MAX_VIEW, MIN_VIEW * (1 + ceil(2 * furthest / MIN_VIEW)));
}

void doom_atmosphere_add(struct conversion *conversion) {
    add_sky(conversion);
    conversion->native->lighting =
        (tc_map_lighting){.dimming = tc_given(conversion->dimming.amount),
                          .dimming_distance = conversion->dimming.distance,
                          .fog_start = tc_given(1)};
    conversion->native->view_distance = units_length(view_distance(conversion->faces.graph));
}

/* ---- GZDoom's dynamic lights ---- */

/* The last digit of a type is how it varies, and the tens are how it is blended and aimed. */
enum { FIRST_TYPE = 9800, LAST_TYPE = 9884, STEADY = 0, BY_SECTOR = 3, LAST_WAY = 4 };
enum { SUBTRACTIVE = 2, SUBTRACTIVE_SPOT = 6 };
enum { RED, GREEN, BLUE, SIZE, OTHER_SIZE };                    /* its arguments */
enum { CLEARANCE = 8, LARGEST_SIZE = 1024, MAX_LAMPS = 20000 }; /* map units, and a count */

bool doom_lamps_use_thing(int type) {
    int tens = (type - FIRST_TYPE) / 10;
    return type >= FIRST_TYPE && type <= LAST_TYPE && type % 10 <= LAST_WAY &&
           tens != SUBTRACTIVE && tens != SUBTRACTIVE_SPOT;
}

static uint32_t colour_of(const struct doom_thing *thing) {
    uint32_t colour = UINT8_MAX;
    for (int channel = RED; channel <= BLUE; channel++) {
        colour = colour << 8 | (uint32_t)tc_clamp(thing->arguments[channel], 0, UINT8_MAX);
    }
    return colour;
}

/* It reaches twice its size. One that lies on the floor is raised, or it would not light that. */
static void add_lamp(struct conversion *conversion, const struct doom_thing *thing,
                     const struct doom_sector *sector) {
    int way = thing->type % 10;
    double size = way == BY_SECTOR ? sector->light : thing->arguments[SIZE];
    double other = way == STEADY || way == BY_SECTOR ? size : thing->arguments[OTHER_SIZE];
    double largest = fmin(fmax(size, other), LARGEST_SIZE);
    double floor_z = doom_plane_z(&sector->planes[FLOOR], thing->place);
    double ceiling_z = doom_plane_z(&sector->planes[CEILING], thing->place);
    double z = fmin(floor_z + fmax(thing->height, CLEARANCE), ceiling_z - CLEARANCE);
    tc_vec2 place = units_point(thing->place);
    if (largest >= CLEARANCE && z > floor_z) {
        tc_map_light lamp = {.x = place.x,
                             .y = place.y,
                             .z = tc_given(units_height(z)),
                             .colour = colour_of(thing),
                             .radius = units_length(2 * largest),
                             .flicker = tc_clamp(1 - fmin(size, other) / largest, 0, 1)};
        TC_MAP_ADD(conversion->native, conversion->native->lights, lamp);
    }
}

void doom_lamps_add(struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            doom_lamps_use_thing(thing->type) ? doom_sector_at(conversion, thing->place) : NULL;
        if (sector && conversion->native->lights.count < MAX_LAMPS) {
            add_lamp(conversion, thing, sector);
        }
    }
}
