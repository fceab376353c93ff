#include "import/doom/lamps.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/sectors.h"
#include "import/doom/units.h"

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
