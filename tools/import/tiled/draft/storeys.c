#include "import/tiled/draft/storeys.h"

#include <math.h>
#include <stdlib.h>

/* A storey's heights in the level. */
struct span {
    double z;
    double bottom_z; /* to which its floors and walls reach down */
    double top_z;    /* of its walls, unless they say */
};

/* ---- Numbers ---- */

static int compare_numbers(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Tiles that name no storey make storey 0. Objects that name none are on it if it exists. */
static double *list_numbers(const struct layers *layers) {
    double *numbers = NULL;
    for (int number = 0; number < arrlen(layers->items); number++) {
        const struct layer *layer = &layers->items[number];
        const struct property_value *storey = &layer->properties.values[PROPERTY_STOREY];
        bool is_used = layer->tile_count > 0 || (layer->has_objects && storey->is_set);
        if (is_used && layer->properties.role != ROLE_IGNORE) {
            arrput(numbers, storey->number);
        }
    }
    if (numbers) {
        qsort(numbers, arrlenu(numbers), sizeof *numbers, compare_numbers);
    }
    return numbers;
}

int storeys_number(struct layers *layers) {
    double *numbers = list_numbers(layers);
    int count = 1;
    for (ptrdiff_t i = 1; i < arrlen(numbers); i++) {
        if (numbers[i] == numbers[i - 1]) {
            continue;
        }
        count++;
        for (ptrdiff_t j = 0; j < arrlen(layers->items); j++) {
            struct layer *layer = &layers->items[j];
            layer->storey += layer->properties.values[PROPERTY_STOREY].number >= numbers[i];
        }
    }
    arrfree(numbers);
    return count;
}

void storeys_note(struct draft *draft, enum raised_type type, int index) {
    if (draft->mosaic.storey > 0 && index >= 0) {
        arrput(draft->raised, ((struct raised){type, index, draft->mosaic.storey}));
    }
}

/* ---- Raising ---- */

static void raise_wall(tc_map_face *face, const struct span *span) {
    face->bottom_z =
        tc_given(face->bottom_z.given ? span->z + face->bottom_z.value : span->bottom_z);
    face->top_z = tc_given(face->top_z.given ? span->z + face->top_z.value : span->top_z);
}

static void raise_slab(tc_map_slab *slab, double rise) {
    slab->bottom_z += rise;
    slab->top_z += rise;
    if (slab->room.lift) {
        slab->room.lift->to_z.value += rise;
    }
}

/* Only slabs leave the storeys below them open, so each of a space's solids becomes one. */
static void raise_space(tc_map *map, tc_map_space *space, const struct span *span) {
    tc_map_space raised = {.slabs = space->slabs, .water = space->water};
    if (raised.water) {
        raised.water->z += span->z;
    }
    double depth = tc_min(span->bottom_z - span->z, space->floor_z);
    double top_z = tc_maybe_or(space->top_z, span->top_z - span->z);
    tc_map_mover *door = space->room.door;
    bool is_wall = space->wall && !door;
    tc_map_slab ground = {.material = space->floor,
                          .side = space->side,
                          .bottom_z = depth,
                          .top_z = space->floor_z,
                          .top_slope = space->floor_slope,
                          .room = space->room};
    tc_map_slab upper = {.material = space->wall ? space->wall : space->ceiling,
                         .top = space->top,
                         .side = space->side,
                         .top_z = top_z,
                         .top_slope = space->top_slope,
                         .room.door = door};
    ground.room.door = NULL;
    upper.bottom_z = is_wall ? depth : tc_maybe_or(space->ceiling_z, door ? space->floor_z : 1);
    upper.bottom_slope = is_wall ? (tc_vec2){0, 0} : space->ceiling_slope;
    if (!space->top_z.given) {
        upper.top_z = tc_max(upper.top_z, upper.bottom_z);
    }
    if (ground.material && !is_wall) {
        TC_MAP_ADD(map, raised.slabs, ground);
    }
    if (upper.material) {
        TC_MAP_ADD(map, raised.slabs, upper);
    }
    for (int i = 0; i < raised.slabs.count; i++) {
        raise_slab(&raised.slabs.items[i], span->z);
    }
    *space = raised;
}

/* Where feet that say no height stand: on the floor of their cell. */
static tc_maybe feet_z(const struct mosaic *mosaic, int storey, tc_vec2 place, tc_maybe given,
                       const struct span *span) {
    tc_vec2 corner = {floor(tc_clamp(place.x, -1, MAX_MAP_SIDE)),
                      floor(tc_clamp(place.y, -1, MAX_MAP_SIDE))};
    const struct properties *keys =
        mosaic_on_storey(mosaic, storey, (int)corner.x, (int)corner.y)->keys;
    double floor_z = keys->values[PROPERTY_FLOOR_Z].number +
                     tc_vec2_dot(properties_pair(keys, PROPERTY_FLOOR_SLOPE_EAST),
                                 tc_vec2_between(corner, place));
    return tc_given(span->z + tc_maybe_or(given, floor_z));
}

static void raise_item(struct draft *draft, const struct raised *item, const struct span *span) {
    tc_map *map = draft->conversion->native;
    if (item->type == RAISED_WALL) {
        raise_wall(&map->walls.items[item->index].face, span);
    } else if (item->type == RAISED_SECTOR) {
        raise_space(map, &map->sectors.items[item->index].space, span);
    } else if (item->type == RAISED_LAMP) {
        const double usual_z = 0.75;
        tc_map_light *lamp = &map->lights.items[item->index];
        lamp->z = tc_given(span->z + tc_maybe_or(lamp->z, usual_z));
    } else {
        tc_map_thing *thing = &map->things.items[item->index];
        thing->z =
            feet_z(&draft->mosaic, item->storey, (tc_vec2){thing->x, thing->y}, thing->z, span);
    }
}

/* The sectors upstairs are about to be slabs, so their ceilings must not set the storeys' heights.
 */
static tc_map without_upper_sectors(const struct draft *draft) {
    tc_map map = *draft->conversion->native;
    for (ptrdiff_t i = 0; i < arrlen(draft->raised); i++) {
        if (draft->raised[i].type == RAISED_SECTOR && draft->raised[i].index < map.sectors.count) {
            map.sectors.count = draft->raised[i].index;
        }
    }
    return map;
}

/* A list. */
static struct span *find_spans(const struct draft *draft) {
    tc_map map = without_upper_sectors(draft);
    double height = tc_map_default_top(&map);
    struct span *spans = NULL;
    for (int storey = 0; storey < map.storeys.count; storey++) {
        double z = tc_map_storey_z(&map, storey);
        double bottom_z = storey > 0 ? tc_min(arrlast(spans).top_z, z) : z;
        arrput(spans, ((struct span){z, bottom_z, z + height}));
    }
    return spans;
}

void storeys_raise(struct draft *draft, const struct layers *layers) {
    tc_map *map = draft->conversion->native;
    if (map->storeys.count == 0 || map->out_of_memory) {
        return;
    }
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        const struct layer *layer = &layers->items[i];
        const struct property_value *z = &layer->properties.values[PROPERTY_STOREY_Z];
        if (z->is_set && layer->storey > 0) {
            map->storeys.items[layer->storey].z = tc_given(z->number);
        }
    }
    struct span *spans = find_spans(draft);
    for (ptrdiff_t i = 0; spans && i < arrlen(draft->raised); i++) {
        raise_item(draft, &draft->raised[i], &spans[draft->raised[i].storey]);
    }
    if (spans && map->start && draft->start_storey > 0) {
        map->start->z =
            feet_z(&draft->mosaic, draft->start_storey, (tc_vec2){map->start->x, map->start->y},
                   map->start->z, &spans[draft->start_storey]);
    }
    arrfree(spans);
}
