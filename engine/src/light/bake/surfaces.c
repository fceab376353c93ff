#include "light/bake/surfaces.h"

#include "base/numbers.h"
#include "world/land/terrain.h"
#include "world/state.h"

enum {
    BOX_CORNERS = 4,
    LEAST_CURVE_CELLS = 3,
    MOST_CURVE_CELLS = 12,
    FINEST_BLOCKS = 7,  /* cells to a unit, up to which a painted map's cells are meant as blocks */
    HIGHEST_Z = 1 << 30 /* above any sloping plane */
};

static const double CURVE_REACH = 0.3; /* units over which a painted curve's direction is taken */
static const double LEAST_AREA = 1e-9;

struct gathering {
    const tc_world *world;
    struct box box;
    double bottom_z;
    struct arena *arena;
    surface_list *list;
    enum surface_kind kind; /* of the upright faces that do not move */
};

double surfaces_base_z(const tc_world *world) {
    return tc_min(world->info.low.z, world->landscape ? world->landscape->sea_z : INFINITY);
}

static void add_surface(const struct gathering *gathering, struct surface *surface) {
    double area = polygon_area(&surface->polygon);
    if (area < LEAST_AREA) {
        return;
    }
    enum substance substance = surface->material == TC_NONE
                                   ? SUBSTANCE_SOLID
                                   : gathering->world->substances[surface->material];
    tc_vec3 normal = surface->normal;
    surface->is_sky = substance == SUBSTANCE_SKY;
    surface->is_opaque = !substance_is_clear(substance);
    surface->offset = tc_vec3_dot(normal, surface->polygon.points[0]);
    surface->bounds = polygon_bounds(&surface->polygon);
    surface->facing =
        surface->kind == SURFACE_LAND
            ? LAND_FACING
            : light_facing((const float[]){(float)normal.x, (float)normal.y, (float)normal.z});
    double sizes[AXES];
    for (int i = 0; i < AXES; i++) {
        int axis = facing_axis(surface->facing, i);
        sizes[i] = surface->bounds.high[axis] - surface->bounds.low[axis];
    }
    surface->fills_bounds = sizes[2] == 0 && area > sizes[0] * sizes[1] - LEAST_AREA;
    LIST_ADD(gathering->arena, gathering->list, *surface);
}

/* Keeps what is under a plane that is raised by `rise`, or with `sign` -1 what is over it. */
static void keep_under(struct polygon *polygon, const struct plane *plane, double rise,
                       double sign) {
    polygon_cut(polygon, (tc_vec3){-sign * plane->slope[0], -sign * plane->slope[1], sign},
                sign * (plane->z + rise));
}

/* Whether a solid of a space hides what is in it for good. */
static bool is_cover(const tc_world *world, const struct space *space, int number) {
    const struct solid *solid = &space->solids[number];
    return solid_exists(solid) && solid->carriage == SOLID_STAYS && !space->see_through &&
           !(number >= USUAL_SOLIDS && substance_is_clear(slab_substance(world, solid)));
}

/* Adds the parts of a surface that a space's fixed solids, from `first` on, leave bare. The
 * surface is cut up. */
static void add_bare_parts(const struct gathering *gathering, struct surface *surface,
                           const struct space *cover, int first) {
    double rise = -surface->normal.z * HEIGHT_SLACK;
    for (int i = first; i < cover->solid_count && surface->polygon.count > 0; i++) {
        const struct solid *solid = &cover->solids[i];
        if (!is_cover(gathering->world, cover, i)) {
            continue;
        }
        if (solid->bottom.z > -INFINITY) {
            struct surface lower = *surface;
            keep_under(&lower.polygon, &solid->bottom, rise, 1);
            keep_under(&lower.polygon, &solid->top, rise, 1);
            add_bare_parts(gathering, &lower, cover, i + 1);
        }
        if (!solid_is_level(solid)) { /* where its planes have crossed, there is no solid */
            struct surface between = *surface;
            keep_under(&between.polygon, &solid->bottom, rise, 1);
            keep_under(&between.polygon, &solid->top, rise, -1);
            add_bare_parts(gathering, &between, cover, i + 1);
            keep_under(&surface->polygon, &solid->bottom, rise, -1);
        }
        keep_under(&surface->polygon, &solid->top, rise, -1);
    }
    if (surface->polygon.count > 0) {
        add_surface(gathering, surface);
    }
}

/* ---- Tops and undersides ---- */

static struct polygon polygon_of_box(struct box box) {
    struct polygon polygon = {.count = BOX_CORNERS};
    for (int i = 0; i < BOX_CORNERS; i++) {
        polygon.points[i] = tc_vec3_over(box_corner(box, i), 0);
    }
    return polygon;
}

/* `sign` is 1 for the top and -1 for the underside. */
static void add_end(const struct gathering *gathering, const struct polygon *plan,
                    const struct space *space, const struct solid *solid, double sign) {
    const struct plane *plane = sign > 0 ? &solid->top : &solid->bottom;
    if (!isfinite(plane->z)) {
        return;
    }
    bool moves = solid->carriage != SOLID_STAYS;
    struct surface surface = {
        .normal = tc_vec3_unit((tc_vec3){-sign * plane->slope[0], -sign * plane->slope[1], sign}),
        .kind = moves ? SURFACE_MOVING : SURFACE_PLAIN,
        .material = sign > 0 ? solid->top_material : solid->bottom_material,
        .door = sign < 0 && solid->carriage == SOLID_OPENS ? solid->mover : TC_NONE,
        .polygon = *plan};
    for (int i = 0; i < plan->count; i++) {
        surface.polygon.points[i].z = plane_height(plane, tc_vec2_under(plan->points[i]));
    }
    keep_under(&surface.polygon, sign > 0 ? &solid->bottom : &solid->top, -sign * HEIGHT_SLACK,
               -sign);
    add_bare_parts(gathering, &surface, space, moves ? space->solid_count : 0);
}

static void add_ends(const struct gathering *gathering, const struct polygon *plan,
                     int32_t number) {
    const struct space *space = gathering->world->spaces[number];
    for (int i = 0; i < space->drawn_count && !space->see_through; i++) {
        if (solid_exists(&space->solids[i])) {
            add_end(gathering, plan, space, &space->solids[i], 1);
            add_end(gathering, plan, space, &space->solids[i], -1);
        }
    }
}

/* ---- Upright faces, as seen with `from` on the left ---- */

static struct surface upright(const struct gathering *gathering, tc_vec2 from, tc_vec2 to,
                              const struct plane *bottom, const struct plane *top) {
    double low_z = gathering->bottom_z;
    struct surface surface = {
        .normal = tc_vec3_over(line_through(from, to).normal, 0),
        .kind = gathering->kind,
        .material = TC_NONE,
        .door = TC_NONE,
        .polygon = {BOX_CORNERS,
                    {tc_vec3_over(from, low_z), tc_vec3_over(to, low_z),
                     tc_vec3_over(to, tc_clamp(plane_height(top, to) + 1, low_z, HIGHEST_Z)),
                     tc_vec3_over(from, tc_clamp(plane_height(top, from) + 1, low_z, HIGHEST_Z))}}};
    keep_under(&surface.polygon, top, 0, 1);
    keep_under(&surface.polygon, bottom, 0, -1);
    polygon_trim(&surface.polygon, 0, gathering->box.low.x - 1, gathering->box.high.x + 1);
    polygon_trim(&surface.polygon, 1, gathering->box.low.y - 1, gathering->box.high.y + 1);
    return surface;
}

/* All that it ever fills. */
static struct solid swept(const tc_world *world, struct solid solid) {
    if (solid.carriage != SOLID_STAYS) {
        struct solid moved = solid_moved(solid, &world->info.movers[solid.mover], 1);
        solid.bottom.z = tc_min(solid.bottom.z, moved.bottom.z);
        solid.top.z = tc_max(solid.top.z, moved.top.z);
    }
    return solid;
}

/* As most are, on one side or the other of an edge. */
static bool is_plainly_hidden(const tc_world *world, const struct solid *solid,
                              const struct space *cover) {
    for (int i = 0; i < cover->solid_count && solid_is_level(solid); i++) {
        const struct solid *other = &cover->solids[i];
        if (other->bottom.z <= solid->bottom.z && other->top.z >= solid->top.z &&
            solid_is_level(other) && is_cover(world, cover, i)) {
            return true;
        }
    }
    return false;
}

/* `side` may be null, or else give the materials. */
static void add_sides(const struct gathering *gathering, tc_vec2 from, tc_vec2 to, int32_t near,
                      int32_t far, const struct segment_side *side) {
    const struct space *space = gathering->world->spaces[far];
    for (int i = 0; i < space->drawn_count && !space->see_through; i++) {
        if (!solid_exists(&space->solids[i])) {
            continue;
        }
        struct solid solid = swept(gathering->world, space->solids[i]);
        if (is_plainly_hidden(gathering->world, &solid, gathering->world->spaces[near])) {
            continue;
        }
        struct surface surface = upright(gathering, from, to, &solid.bottom, &solid.top);
        surface.kind = solid.carriage == SOLID_STAYS ? surface.kind : SURFACE_MOVING;
        surface.spaces[0] = near;
        surface.spaces[1] = far;
        surface.material = !side || i >= USUAL_SOLIDS ? solid.side
                           : i == GROUND              ? side->lower.material
                                                      : side->upper.material;
        add_bare_parts(gathering, &surface, gathering->world->spaces[near], 0);
    }
}

/* ---- Cells and blocks ---- */

static void add_cell_edge(void *context, const struct cell_edge *edge) {
    add_sides(context, edge->from, edge->to, edge->spaces[0], edge->spaces[1], NULL);
    add_sides(context, edge->to, edge->from, edge->spaces[1], edge->spaces[0], NULL);
}

static bool row_repeats(const struct cell_map *map, int first, int end, int j) {
    while (first < end && cells_space_in(map, first, j) == cells_space_in(map, first, j - 1)) {
        first++;
    }
    return first == end;
}

static void add_runs(const struct gathering *gathering, const struct cell_map *map, int first,
                     int end, const int rows[2]) {
    for (int i = first + 1; i <= end; i++) {
        int32_t space = cells_space_in(map, first, rows[0]);
        if (i == end || cells_space_in(map, i, rows[0]) != space) {
            struct polygon plan = polygon_of_box(
                (struct box){cells_corner(map, first, rows[0]), cells_corner(map, i, rows[1])});
            add_ends(gathering, &plan, space);
            first = i;
        }
    }
}

static void add_cells(struct gathering gathering, const struct cell_map *map) {
    if (!map->cells) {
        return;
    }
    tc_vec2 low = cells_from_level(map, gathering.box.low);
    tc_vec2 high = cells_from_level(map, gathering.box.high);
    int first = int_max(whole_part(low.x), 0);
    int end = int_min(whole_part(high.x) + 1, map->width);
    int top = int_max(whole_part(low.y), 0);
    int end_row = int_min(whole_part(high.y) + 1, map->height);
    for (int j = top + 1; j <= end_row && first < end; j++) {
        if (j == end_row || !row_repeats(map, first, end, j)) {
            add_runs(&gathering, map, first, end, (const int[]){top, j});
            top = j;
        }
    }
    gathering.kind = map->cells_per_unit > FINEST_BLOCKS ? SURFACE_STEPPED : SURFACE_PLAIN;
    cells_visit_edges(map, gathering.box, add_cell_edge, &gathering);
}

static void add_blocks(const struct gathering *gathering) {
    const tc_world *world = gathering->world;
    struct box_search search = {.box = gathering->box};
    for (int n; world->block_count && (n = box_tree_next(&world->barrier_tree, &search)) >= 0;) {
        if (world->barriers[n].type != BARRIER_BLOCK) {
            continue;
        }
        const struct block *block = &world->blocks[world->barriers[n].block];
        struct polygon plan = polygon_of_box(block_box(block));
        add_ends(gathering, &plan, block->space);
        for (int i = 0; i < BOX_CORNERS; i++) {
            add_sides(gathering, box_corner(block_box(block), i + 1),
                      box_corner(block_box(block), i), EMPTY_SPACE, block->space, NULL);
        }
    }
}

/* ---- Sectors and thin walls ---- */

static void add_segment(const struct gathering *gathering, const struct segment *segment) {
    const tc_vec2 ends[2] = {point_of(segment->from), point_of(segment->to)};
    for (int s = 0; s < 2; s++) {
        const struct segment_side *side = &segment->sides[s];
        int32_t near = segment->bounds_spaces ? side->space : EMPTY_SPACE;
        if (segment->bounds_spaces) {
            add_sides(gathering, ends[s], ends[!s], near, segment->sides[!s].space, side);
        }
        if (side->sheet.material != TC_NONE) {
            struct surface sheet =
                upright(gathering, ends[s], ends[!s], &(struct plane){.z = side->sheet_bottom},
                        &(struct plane){.z = side->sheet_top});
            sheet.material = side->sheet.material;
            add_bare_parts(gathering, &sheet, gathering->world->spaces[near], 0);
        }
    }
}

static bool boxes_meet(struct box a, struct box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static void add_segments(const struct gathering *gathering, int32_t number) {
    const struct bsp *bsp = &gathering->world->bsp;
    if (number == BSP_NO_NODE ||
        !boxes_meet(box_load(bsp->nodes[number].low, bsp->nodes[number].high), gathering->box)) {
        return;
    }
    const struct bsp_node *node = &bsp->nodes[number];
    for (int i = 0; i < node->segment_count; i++) {
        const struct segment *segment = &bsp->segments[node->first_segment + i];
        if (boxes_meet(box_around(point_of(segment->from), point_of(segment->to)),
                       gathering->box)) {
            add_segment(gathering, segment);
        }
    }
    add_segments(gathering, node->children[0]);
    add_segments(gathering, node->children[1]);
}

static void add_places(const struct gathering *gathering, const struct polygon *plan,
                       int32_t number) {
    const struct bsp_node *node = &gathering->world->bsp.nodes[number];
    for (int side = 0; side < 2; side++) {
        double sign = side ? 1 : -1;
        struct polygon part = *plan;
        polygon_cut(&part, (tc_vec3){sign * node->normal[0], sign * node->normal[1], 0},
                    sign * node->offset);
        int32_t space = gathering->world->places[number][side].shown;
        if (part.count > 0 && space == PLACE_UNDECIDED) {
            add_places(gathering, &part, node->children[side]);
        } else if (part.count > 0) {
            add_ends(gathering, &part, space);
        }
    }
}

/* ---- The landscape ---- */

static tc_vec3 land_corner(const struct landscape *land, tc_vec2 corner) {
    return tc_vec3_over(corner, land_corner_height(land, (int)corner.x, (int)corner.y));
}

static void add_triangles(const struct gathering *gathering, struct box tile) {
    const struct landscape *land = gathering->world->landscape;
    for (int north_east = 0; north_east < 2; north_east++) {
        tc_vec2 rise =
            terrain_tile_face(land, (int)tile.low.x, (int)tile.low.y, north_east).gradient;
        add_surface(gathering,
                    &(struct surface){
                        .normal = tc_vec3_unit((tc_vec3){-rise.x, -rise.y, 1}),
                        .kind = SURFACE_LAND,
                        .material = TC_NONE,
                        .door = TC_NONE,
                        .polygon = {3,
                                    {land_corner(land, tile.low), land_corner(land, tile.high),
                                     land_corner(land, box_corner(tile, north_east ? 1 : 3))}}});
    }
}

static const struct space *grid_space(const tc_world *world, tc_vec2 point) {
    return world->spaces[cells_space_at(&world->grid, point)];
}

/* The faces that a cell has cut into the land round it. */
static void add_cuts(const struct gathering *gathering, struct box tile) {
    const tc_world *world = gathering->world;
    tc_vec2 middle = tc_vec2_mixed(tile.low, tile.high, 0.5);
    for (int i = 0; i < BOX_CORNERS; i++) {
        tc_vec2 from = box_corner(tile, i);
        tc_vec2 to = box_corner(tile, i + 1);
        if (space_has_ground(
                grid_space(world, tc_vec2_moved(middle, line_through(from, to).normal, -1)))) {
            continue;
        }
        double from_z = land_corner(world->landscape, from).z;
        tc_vec2 slope =
            tc_vec2_scaled(tc_vec2_between(from, to), land_corner(world->landscape, to).z - from_z);
        struct plane top = {.slope = {(float)slope.x, (float)slope.y}};
        top.z = from_z - tc_vec2_dot(plane_slope(&top), from);
        struct surface face = upright(gathering, from, to, &(struct plane){.z = -INFINITY}, &top);
        add_bare_parts(gathering, &face, grid_space(world, middle), 0);
    }
}

static void add_land(const struct gathering *gathering) {
    struct box box = gathering->box;
    for (int j = whole_part(box.low.y); j <= whole_part(box.high.y); j++) {
        for (int i = whole_part(box.low.x); i <= whole_part(box.high.x); i++) {
            struct box tile = {{i, j}, {i + 1, j + 1}};
            if (space_has_ground(grid_space(gathering->world, tile.low))) {
                add_cuts(gathering, tile);
            } else {
                add_triangles(gathering, tile);
            }
        }
    }
}

void surfaces_gather(const tc_world *world, struct box box, bool with_land, struct arena *arena,
                     surface_list *list) {
    struct gathering gathering = {world, box,  surfaces_base_z(world) - FOOTING_DEPTH,
                                  arena, list, SURFACE_PLAIN};
    list->count = 0;
    if (world->bsp.node_count > 0) {
        add_segments(&gathering, 0);
    }
    if (world->places) {
        struct polygon plan = polygon_of_box(box);
        add_places(&gathering, &plan, 0);
    }
    add_cells(gathering, &world->painted);
    add_cells(gathering, &world->grid);
    add_blocks(&gathering);
    if (with_land && world->landscape) {
        add_land(&gathering);
    }
}

/* ---- Smooth normals ---- */

tc_vec3 land_corner_normal(const struct landscape *land, int i, int j) {
    return tc_vec3_unit(
        (tc_vec3){land_corner_height(land, i - 1, j) - land_corner_height(land, i + 1, j),
                  land_corner_height(land, i, j - 1) - land_corner_height(land, i, j + 1), 2});
}

tc_vec3 land_normal(const struct landscape *land, tc_vec3 point) {
    int i = whole_part(point.x);
    int j = whole_part(point.y);
    tc_vec3 rows[2];
    for (int row = 0; row < 2; row++) {
        rows[row] = tc_vec3_mixed(land_corner_normal(land, i, j + row),
                                  land_corner_normal(land, i + 1, j + row), point.x - i);
    }
    return tc_vec3_unit(tc_vec3_mixed(rows[0], rows[1], point.y - j));
}

/* The mean of the normals of the faces near a point that part the same two spaces, leaving out
 * those on the far side of a thin wall. Each face counts less with distance. */
tc_vec3 painted_curve_normal(const struct cell_map *map, const struct surface *step,
                             tc_vec2 place) {
    static const tc_vec2 ways[BOX_CORNERS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int reach =
        int_clamp((int)(map->cells_per_unit * CURVE_REACH), LEAST_CURVE_CELLS, MOST_CURVE_CELLS);
    int first[2] = {whole_part(place.x) - reach, whole_part(place.y) - reach};
    tc_vec2 sum = {0, 0};
    for (int j = first[1]; j <= first[1] + 2 * reach; j++) {
        for (int i = first[0]; i <= first[0] + 2 * reach; i++) {
            int32_t cell = cells_get(map, i, j);
            for (int n = 0; cell == step->spaces[1] && n < BOX_CORNERS; n++) { /* no clearance */
                tc_vec2 way = ways[n];
                if (cells_space_in(map, i + (int)way.x, j + (int)way.y) == step->spaces[0] &&
                    tc_vec2_dot(way, tc_vec2_under(step->normal)) >= 0) {
                    tc_vec2 gap = tc_vec2_between(
                        place, tc_vec2_moved((tc_vec2){i + 0.5, j + 0.5}, way, 0.5));
                    sum = tc_vec2_moved(
                        sum, way,
                        LIGHT_FALLOFF(tc_clamp, tc_vec2_dot(gap, gap), 1.0 / (reach * reach)));
                }
            }
            i += int_max((cell >> CELL_CLEARANCE_SHIFT) - 1, 0);
        }
    }
    return tc_vec2_length(sum) > 0 ? tc_vec3_over(tc_vec2_unit(sum), 0) : step->normal;
}
