#include "import/tiled/placing/areas.h"

#include <math.h>
#include <stdlib.h>

#include "import/tiled/draft/slopes.h"
#include "import/tiled/draft/storeys.h"

struct area {
    struct piece piece; /* with its heights at `anchor`, and its slopes turned */
    tc_vec2 anchor;
    struct shape_point *points; /* a list */
    struct cell_box box;        /* inside the mosaic */
    int storey;
};

static tc_vec2 point_of(const struct shape_point *point) {
    return (tc_vec2){point->at[0], point->at[1]};
}

static struct properties keys_at(struct areas *areas, const struct area *area, tc_vec2 point) {
    struct piece piece = area->piece;
    slopes_move(&piece.properties, tc_vec2_between(area->anchor, point));
    return draft_space(areas->draft, &piece);
}

static void add_sector(struct areas *areas, const struct area *area) {
    struct draft *draft = areas->draft;
    tc_map *map = draft->conversion->native;
    struct properties keys = keys_at(areas, area, point_of(area->points));
    tc_map_sector sector = {.space = keys_space(draft->conversion, &keys)};
    for (ptrdiff_t i = 0; areas->point_count <= MAX_POINTS && i < arrlen(area->points); i++) {
        TC_MAP_ADD(map, sector.ring.outline, point_of(&area->points[i]));
    }
    TC_MAP_ADD(map, map->sectors, sector);
    storeys_note(draft, RAISED_SECTOR, map->sectors.count - 1);
    draft->has_sectors |= sector.space.floor && area->storey == 0;
}

/* ---- Cells ---- */

static bool holds_cell(const struct area *area, int x, int y) {
    tc_vec2 middle = {x + 0.5, y + 0.5};
    bool is_inside = false;
    for (ptrdiff_t i = 0; i < arrlen(area->points); i++) {
        tc_vec2 a = point_of(&area->points[i]);
        tc_vec2 b = point_of(&area->points[(i + 1) % arrlen(area->points)]);
        is_inside ^= (a.y > middle.y) != (b.y > middle.y) &&
                     middle.x < a.x + (b.x - a.x) * (middle.y - a.y) / (b.y - a.y);
    }
    return is_inside;
}

static void stamp_strip(struct areas *areas, const struct area *area, struct cell_box strip,
                        bool fills) {
    struct mosaic *mosaic = &areas->draft->mosaic;
    struct properties keys = keys_at(areas, area, (tc_vec2){strip.low[0], strip.low[1]});
    const struct properties *stamp = keys_share(areas->draft->conversion, &keys);
    if (fills) {
        mosaic_stamp_box(mosaic, stamp, strip);
        return;
    }
    for (int y = strip.low[1]; y < strip.high[1]; y++) {
        for (int x = strip.low[0]; x < strip.high[0] && mosaic_spend(mosaic, arrlen(area->points));
             x++) {
            if (holds_cell(area, x, y)) {
                mosaic_stamp(mosaic, stamp, x, y);
            }
        }
    }
}

/* A cell's heights are those of its own corner, so one slope over many is stamped in strips. */
static void stamp_area(struct areas *areas, const struct area *area, bool fills) {
    const struct cell_box *box = &area->box;
    int steps[2];
    for (int axis = 0; axis < 2; axis++) {
        steps[axis] =
            slopes_run_along(&area->piece.properties, axis) ? 1 : box->high[axis] - box->low[axis];
    }
    for (int y = box->low[1]; y < box->high[1]; y += steps[1]) {
        for (int x = box->low[0]; x < box->high[0]; x += steps[0]) {
            areas->point_count += x > box->low[0] || y > box->low[1];
            if (areas->point_count > MAX_POINTS ||
                conversion_has_failed(areas->draft->conversion)) {
                return;
            }
            stamp_strip(areas, area, (struct cell_box){{x, y}, {x + steps[0], y + steps[1]}},
                        fills);
        }
    }
}

static struct cell_box clipped(const struct mosaic *mosaic, struct cell_box box) {
    const int size[2] = {mosaic->width, mosaic->height};
    for (int axis = 0; axis < 2; axis++) {
        box.low[axis] = (int)tc_clamp(box.low[axis], 0, size[axis]);
        box.high[axis] = (int)tc_clamp(box.high[axis], 0, size[axis]);
    }
    return box;
}

/* ---- Which it is to be ---- */

static struct area area_of(const struct draft *draft, const struct object *object) {
    struct area area = {
        .piece = object->piece, .points = shape_of(draft, object), .storey = draft->mosaic.storey};
    struct shape_point corner;
    object_locate(draft, object, 0, 0, corner.at);
    area.anchor = point_of(object->shape == SHAPE_POLYGON && area.points ? area.points : &corner);
    slopes_turn(&area.piece.properties, object->rotation);
    return area;
}

/* What follows the cells, or has no solid of its own, is stamped on them. The rest are sectors. */
void areas_add(struct areas *areas, const struct object *object) {
    struct draft *draft = areas->draft;
    struct area area = area_of(draft, object);
    struct properties keys = draft_space(draft, &area.piece);
    bool is_slab = keys.values[PROPERTY_SLAB].is_set;
    bool has_solid = is_slab || properties_any(&keys, PROPERTY_WALL, PROPERTY_CEILING);
    bool follows_cells = shape_cells(draft, object, &area.box) && draft->mosaic.width > 0;
    bool needs_cells = !has_solid || !shape_has_area(object) || keys.values[PROPERTY_PUSH].is_set ||
                       (object->shape == SHAPE_TILE && object->piece.role == ROLE_DOOR);
    area.box = clipped(&draft->mosaic, area.box);
    if (follows_cells || needs_cells) {
        stamp_area(areas, &area, true);
    } else {
        areas->point_count += arrlen(area.points);
        if (is_slab || area.storey > 0) {
            arrput(areas->waiting, area);
            return;
        }
        add_sector(areas, &area);
    }
    arrfree(area.points);
}

struct bounds {
    tc_vec2 low, high;
};

static void extend(struct bounds *bounds, tc_vec2 point) {
    bounds->low = (tc_vec2){tc_min(bounds->low.x, point.x), tc_min(bounds->low.y, point.y)};
    bounds->high = (tc_vec2){tc_max(bounds->high.x, point.x), tc_max(bounds->high.y, point.y)};
}

/* Going by their bounds. */
static bool meets_a_sector(struct draft *draft, const struct area *area) {
    static const struct bounds none = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const tc_map *map = draft->conversion->native;
    struct bounds own = none;
    for (ptrdiff_t i = 0; i < arrlen(area->points); i++) {
        extend(&own, point_of(&area->points[i]));
    }
    for (int i = 0; i < map->sectors.count; i++) {
        const tc_map_ring *ring = &map->sectors.items[i].ring;
        struct bounds other = none;
        for (int j = 0; j < ring->outline.count; j++) {
            extend(&other, ring->outline.items[j]);
        }
        if (!mosaic_spend(&draft->mosaic, ring->outline.count) ||
            (own.low.x < other.high.x && other.low.x < own.high.x && own.low.y < other.high.y &&
             other.low.y < own.high.y)) {
            return true;
        }
    }
    return false;
}

/* Sectors go into the map storey by storey. Returns how many were fitted to the cells instead. */
static int place_storey(struct areas *areas, int storey) {
    int fitted = 0;
    areas->draft->mosaic.storey = storey;
    for (ptrdiff_t i = 0; i < arrlen(areas->waiting); i++) {
        const struct area *area = &areas->waiting[i];
        if (area->storey != storey) {
            continue;
        }
        if (meets_a_sector(areas->draft, area)) {
            stamp_area(areas, area, false);
            fitted++;
        } else {
            add_sector(areas, area);
        }
    }
    return fitted;
}

void areas_finish(struct areas *areas) {
    int fitted = 0;
    for (int storey = 0; storey < areas->draft->mosaic.storey_count; storey++) {
        fitted += place_storey(areas, storey);
    }
    if (fitted > 0) {
        tc_json_warn(&areas->draft->conversion->map,
                     "fitted %d slabs or shapes upstairs to the cells, as each is over another "
                     "shape that is off the grid; to choose, make one of the two follow the grid",
                     fitted);
    }
    for (ptrdiff_t i = 0; i < arrlen(areas->waiting); i++) {
        arrfree(areas->waiting[i].points);
    }
    arrfree(areas->waiting);
}
