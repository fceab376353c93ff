#include "import/tiled/draft/enclosure.h"

#include <string.h>

enum { MAX_IMPLIED_WALLS = 500000 };

static void add_floor(struct draft *draft) {
    struct mosaic *mosaic = &draft->mosaic;
    struct properties keys = {0};
    keys.values[PROPERTY_FLOOR] =
        property_of_text(draft->floor_material ? draft->floor_material : "builtin:floor");
    const struct properties *stamp = keys_share(draft->conversion, &keys);
    for (int y = 0; y < mosaic->height; y++) {
        for (int x = 0; x < mosaic->width; x++) {
            if (!mosaic_at(mosaic, x, y)->floor) {
                mosaic_stamp(mosaic, stamp, x, y);
            }
        }
    }
    if (!draft->floor_material) {
        tc_json_warn(
            &draft->conversion->map,
            "there are no floor tiles, so a built-in floor is laid; to choose, add a layer "
            "named \"floor\", or give the map the property floor = a picture");
    }
}

/* Whether a body would fall out of the level there. */
static bool is_void(const struct mosaic *mosaic, int x, int y) {
    int storey = mosaic->storey;
    while (storey >= 0 && mosaic_on_storey(mosaic, storey, x, y)->is_bare) {
        storey--;
    }
    return storey < 0;
}

/* The material of the wall that is needed on the north (axis 0) or west (axis 1) side of a cell, or
 * null. With no wall tiles to go by, a wall looks like the floor beside it. */
static const char *needed_wall(const struct draft *draft, int axis, int along, int across) {
    const struct mosaic *mosaic = &draft->mosaic;
    int x = axis ? across : along;
    int y = axis ? along : across;
    const struct mosaic_entry *before = mosaic_at(mosaic, x - axis, y - !axis);
    const struct mosaic_entry *after = mosaic_at(mosaic, x, y);
    if (before->is_bare == after->is_bare || before->is_wall || after->is_wall ||
        !(is_void(mosaic, x, y) || is_void(mosaic, x - axis, y - !axis))) {
        return NULL;
    }
    const char *floor = before->is_bare ? after->floor : before->floor;
    if (draft->wall_material) {
        return draft->wall_material;
    }
    return floor ? floor : "builtin:2";
}

/* Adds the walls along one line between cells, joining those that are alike. */
static int add_walls_along(struct draft *draft, int axis, int across) {
    int length = axis ? draft->mosaic.height : draft->mosaic.width;
    int count = 0;
    double from[2] = {across, across};
    double to[2] = {across, across};
    const char *material = NULL;
    for (int along = 0; along <= length; along++) {
        const char *next = needed_wall(draft, axis, along, across);
        if (next == material || (next && material && strcmp(next, material) == 0)) {
            continue;
        }
        to[axis] = along;
        if (material) {
            draft_add_wall(draft, from, to, material, &(struct properties){0});
            count++;
        }
        from[axis] = along;
        material = next;
    }
    return count;
}

static int add_walls_of_storey(struct draft *draft, int count) {
    for (int axis = 0; axis < 2; axis++) {
        int lines = axis ? draft->mosaic.width : draft->mosaic.height;
        for (int across = 0; across <= lines && count <= MAX_IMPLIED_WALLS; across++) {
            count += add_walls_along(draft, axis, across);
        }
    }
    return count;
}

static void add_walls(struct draft *draft) {
    int count = 0;
    for (int storey = 0; storey < draft->mosaic.storey_count; storey++) {
        draft->mosaic.storey = storey;
        count = add_walls_of_storey(draft, count);
    }
    if (count > MAX_IMPLIED_WALLS) {
        tc_json_error(&draft->conversion->map,
                      "the floor has more than %d open edges; give the map the property enclose = "
                      "false",
                      MAX_IMPLIED_WALLS);
    } else if (count > 0 && !draft->properties.values[PROPERTY_ENCLOSE].is_set) {
        tc_json_warn(&draft->conversion->map,
                     "added %d walls where the floor ends; to choose, give the map the property "
                     "enclose = true or false, and wall = a picture",
                     count);
    }
}

void enclosure_add(struct draft *draft) {
    const struct property_value *values = draft->properties.values;
    bool has_landscape = draft->conversion->native->landscape != NULL;
    draft->mosaic.storey = 0;
    if (!has_landscape && !draft->has_floor_cells &&
        (draft->has_wall_cells || !draft->has_sectors)) {
        add_floor(draft);
    }
    if (values[PROPERTY_ENCLOSE].is_set ? values[PROPERTY_ENCLOSE].number != 0 : !has_landscape) {
        add_walls(draft);
    }
}
