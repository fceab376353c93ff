/* What must hold between the values of a map. */
#include "map/validator.h"

#include "map/defaults.h"
#include "json/places.h"

struct validation {
    const tc_map *map;
    double default_top_z;
    bool is_damaged;
};

static void check_materials(const tc_map_art *art, const tc_json *root) {
    tc_json list = place_of_key(root, "materials");
    for (int i = 0; i < art->materials.count; i++) {
        const tc_map_material *material = &art->materials.items[i];
        int looks = (material->picture != NULL) + (material->frame_pictures.count > 0) +
                    (material->colour != 0);
        if (looks > 1 || (looks == 0 && !material->glass) ||
            (material->frame_pictures.count > 0 && material->frames > 0)) {
            tc_json place = place_of_key(&list, material->name);
            tc_json_error(&place, "give one of \"picture\", \"colour\" or a list of \"frames\"");
        }
    }
}

/* ---- Spaces ---- */

static void check_heights(const tc_map_space *space, const struct heights *heights,
                          const tc_json *place) {
    if (map_space_is_wall(space)) {
        return;
    }
    bool has_floor = space->floor || space->wall;
    bool has_ceiling = map_space_has_ceiling(space);
    double ceiling_z = fmax(heights->ceiling_z, heights->open_z);
    bool is_level = !is_sloping(space->ceiling_slope) && !is_sloping(space->top_slope);
    if (has_ceiling && is_level && heights->top_z < ceiling_z) {
        tc_json_error(place, "top_z (%g) is below the ceiling (%g); raise it, or lower the ceiling",
                      heights->top_z, ceiling_z);
    }
    if (has_floor && has_ceiling && is_level && !is_sloping(space->floor_slope) &&
        heights->ceiling_z < heights->floor_z) {
        tc_json_warn(place, "ceiling_z (%g) is below floor_z (%g), so there is no room; raise it",
                     heights->ceiling_z, heights->floor_z);
    }
    if (!has_floor && space->floor_z != 0) {
        tc_json_warn(place, "floor_z does nothing with no floor; give \"floor\" a material");
    }
    if (!has_ceiling && space->ceiling_z.given) {
        tc_json_warn(place, "ceiling_z does nothing with no ceiling; give \"ceiling\" a material");
    }
}

static void check_door(const tc_map_space *space, const struct heights *heights,
                       const tc_json *place) {
    if (!space->ceiling && !space->wall && !space->side) {
        tc_json_error(place, "a door is a ceiling that rises; give \"ceiling\" a material");
    }
    if (heights->open_z < heights->floor_z || heights->ceiling_z < heights->floor_z) {
        tc_json_error(place, "it would go below floor_z (%g); raise to_z, ceiling_z or top_z",
                      heights->floor_z);
    }
}

static void check_lift(const tc_map_space *space, const struct heights *heights,
                       const tc_json *place) {
    double to_z = tc_maybe_or(space->room.lift->to_z, space->floor_z);
    if (!space->wall && !space->floor) {
        tc_json_error(place, "a lift is a floor that travels; give \"floor\" a material");
    }
    if (!space->wall && space->ceiling && to_z > heights->ceiling_z) {
        tc_json_error(place, "to_z (%g) is above the ceiling (%g); raise ceiling_z", to_z,
                      heights->ceiling_z);
    }
}

static void check_target(const char *target, tc_map_tags targets, double delay,
                         const tc_json *place) {
    if (target && targets.count > 0) {
        tc_json_error(place, "it has one target and a list of them; put all in the list");
    } else if (delay > 0 && !target && targets.count == 0) {
        tc_json_warn(place,
                     "\"delay\" does nothing with no \"target\"; give it to what sets this off");
    }
}

static void check_tag(const char *tag, tc_map_tags when_all, const tc_json *place) {
    if (tag && when_all.count > 0) {
        tc_json_error(place, "it has a \"tag\" and \"when_all\"; keep one of the two");
    }
}

static void check_mover(const tc_map_mover *mover, const tc_json *owner, const char *key) {
    tc_json place = place_of_key(owner, key);
    if (mover) {
        check_tag(mover->tag, mover->when_all, &place);
    }
}

static void check_room(const tc_map_room *room, const tc_json *place) {
    check_target(room->target, room->targets, room->delay, place);
    check_mover(room->door, place, "door");
    check_mover(room->lift, place, "lift");
    if (room->door && room->lift) {
        tc_json lift = place_of_key(place, "lift");
        tc_json_error(&lift, "this is a door already; keep one of the two");
    }
}

static void check_slope(tc_vec2 slope, bool has_solid, const char *key, const char *solid,
                        const tc_json *place) {
    if (is_sloping(slope) && !has_solid) {
        tc_json_warn(place, "%s does nothing with no %s; give one a material", key, solid);
    }
}

static void check_slab(const tc_map_slab *slab, const tc_json *place) {
    bool is_parallel = !is_sloping(tc_vec2_between(slab->bottom_slope, slab->top_slope));
    if (is_parallel && slab->bottom_z > slab->top_z) {
        tc_json_warn(place, "bottom_z (%g) is above top_z (%g), so there is no slab; swap them",
                     slab->bottom_z, slab->top_z);
    }
    const tc_map_room *room = &slab->room;
    if (slab->passable &&
        (room->light.given || room->door || room->lift || room->exit || room->secret ||
         room->damage != 0 || room->target || room->targets.count > 0)) {
        tc_json_warn(place, "a slab that does not block makes no storey and cannot move; give "
                            "such keys as \"damage\" and \"light\" to its space");
    }
    check_room(room, place);
}

static void check_slopes_and_slabs(const tc_map_space *space, const tc_json *place) {
    bool has_ceiling = map_space_has_ceiling(space);
    check_slope(space->floor_slope, space->floor || (space->wall && space->room.door),
                "floor_slope", "floor", place);
    check_slope(space->ceiling_slope, has_ceiling, "ceiling_slope", "ceiling", place);
    check_slope(space->top_slope, has_ceiling || space->wall, "top_slope", "wall or ceiling",
                place);
    tc_json list = place_of_key(place, "slabs");
    for (int i = 0; i < space->slabs.count; i++) {
        tc_json item = place_of_item(&list, i);
        check_slab(&space->slabs.items[i], &item);
    }
}

/* A ceiling that slopes up through a top which was left to its default is seldom meant. The points
 * are the corners of its space, from the one where its heights are given. */
static void check_ceiling_stays(const struct validation *validation, const tc_map_space *space,
                                const tc_vec2 *corners, int count, const tc_json *place) {
    const double slack = 1e-6;
    if (!space->ceiling || space->wall || space->top_z.given || is_sloping(space->top_slope)) {
        return;
    }
    struct heights heights = map_heights_of(space, validation->default_top_z);
    for (int i = 1; i < count; i++) {
        double rise = tc_vec2_dot(space->ceiling_slope, tc_vec2_between(corners[0], corners[i]));
        if (rise > 0 && heights.ceiling_z + rise > heights.top_z + slack) {
            tc_json_warn(place,
                         "the ceiling slopes up past top_z (%g), and is missing there; give a "
                         "higher top_z, or the same top_slope",
                         heights.top_z);
            return;
        }
    }
}

static void check_space(const struct validation *validation, const tc_map_space *space,
                        const tc_json *place) {
    struct heights heights = map_heights_of(space, validation->default_top_z);
    check_heights(space, &heights, place);
    check_slopes_and_slabs(space, place);
    check_room(&space->room, place);
    tc_json mover = place_of_key(place, space->room.door ? "door" : "lift");
    if (space->room.door) {
        check_door(space, &heights, &mover);
    } else if (space->room.lift) {
        check_lift(space, &heights, &mover);
    }
}

static void check_push(const tc_map_entry *entry, const tc_json *owner) {
    const tc_map_room *room = &entry->space.room;
    tc_json place = place_of_key(owner, "push");
    if (room->door || room->lift) {
        tc_json_error(&place, "this is a %s already; keep one of the two",
                      room->door ? "door" : "lift");
    }
    if (tc_vec2_length(map_push_step(entry->push)) == 0) {
        tc_json_error(&place, "give a direction: \"east\", \"south\", \"west\" or \"north\"");
    }
    if (is_sloping(entry->space.top_slope) && !entry->space.ceiling) {
        tc_json_warn(&place, "a push-wall's top is level, so top_slope does nothing; remove it");
    }
    if (!entry->space.wall) {
        tc_json_error(&place, "there is no wall to push; give \"wall\" a material");
    }
}

static void check_thing(const struct validation *validation, const tc_map_thing *thing,
                        const tc_json *place) {
    check_target(thing->target, thing->targets, thing->delay, place);
    check_tag(thing->tag, thing->when_all, place);
    if (!thing->kind && !thing->sprite && !thing->model && thing->radius == 0 &&
        !validation->is_damaged) {
        tc_json_warn(place, "this thing is nothing; give it a \"kind\", \"sprite\" or \"model\"");
    }
}

static void check_light(const tc_map_light *light, const tc_json *place) {
    if (light->off && !light->tag) {
        tc_json_warn(place, "it is off, and nothing can switch it on; give it a \"tag\"");
    }
}

static void check_legend(const struct validation *validation, const tc_json *root) {
    static const tc_vec2 cell[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const tc_map *map = validation->map;
    tc_json legend = place_of_key(root, "legend");
    for (int i = 0; i < map->legend.count; i++) {
        const tc_map_entry *entry = &map->legend.items[i];
        char number[ENTRY_NUMBER_SIZE];
        tc_json place = map_entry_place(&legend, map, i, number);
        tc_json thing = place_of_key(&place, "thing");
        check_space(validation, &entry->space, &place);
        check_ceiling_stays(validation, &entry->space, cell, sizeof cell / sizeof *cell, &place);
        if (entry->push) {
            check_push(entry, &place);
            check_mover(entry->push, &place, "push");
        }
        if (entry->thing) {
            check_thing(validation, entry->thing, &thing);
        }
        if (entry->lamp) {
            tc_json lamp = place_of_key(&place, "lamp");
            check_light(entry->lamp, &lamp);
        }
    }
}

static void check_painted(const struct validation *validation, const tc_json *root) {
    const tc_map_painted *painted = validation->map->painted;
    tc_json owner = place_of_key(root, "painted");
    tc_json colours = place_of_key(&owner, "colours");
    for (int i = 0; i < painted->colours.count; i++) {
        const tc_map_paint *paint = &painted->colours.items[i];
        tc_json place = place_of_key(&colours, paint->colour);
        place_read_colour(&place, paint->colour);
        check_space(validation, &paint->space, &place);
    }
    if (painted->strips) {
        tc_json place = place_of_key(&owner, "strips");
        check_space(validation, &painted->strips->space, &place);
    } else if (painted->colours.count == 0) {
        tc_json_require(&colours, "what each colour is, as in { \"#000000\": { \"wall\": ... } }");
    }
}

/* ---- Walls and sectors ---- */

static void check_span(const tc_map_face *face, double bottom_z, double top_z,
                       const tc_json *place) {
    float bottom = (float)tc_maybe_or(face->bottom_z, bottom_z);
    float top = (float)tc_maybe_or(face->top_z, top_z);
    if (bottom > top && (face->bottom_z.given || face->top_z.given)) {
        tc_json_error(place, "bottom_z (%g) is above top_z (%g); give a higher top_z", bottom, top);
    }
}

static void check_walls(const struct validation *validation, const tc_json *root) {
    tc_json list = place_of_key(root, "walls");
    for (int i = 0; i < validation->map->walls.count; i++) {
        const tc_map_wall *wall = &validation->map->walls.items[i];
        tc_json place = place_of_item(&list, i);
        check_span(&wall->face, -INFINITY, validation->default_top_z, &place);
        if (wall->from.x == wall->to.x && wall->from.y == wall->to.y && !validation->is_damaged) {
            tc_json_warn(&place,
                         "its ends are one point, so it is left out; move one, or remove it");
        }
    }
}

/* By default a middle wall spans the room, wherever its mover may take it. */
static void check_edges(const struct validation *validation, const tc_map_space *space,
                        const tc_map_ring *ring, const tc_json *list) {
    struct heights heights = map_heights_of(space, validation->default_top_z);
    double lift_z = space->room.lift ? space->room.lift->to_z.value : INFINITY;
    double bottom_z = space->floor ? fmin(space->floor_z, lift_z) : -INFINITY;
    double top_z = map_space_has_ceiling(space) && !map_space_is_wall(space)
                       ? fmax(heights.ceiling_z, heights.open_z)
                       : validation->default_top_z;
    bottom_z = is_sloping(space->floor_slope) ? -INFINITY : bottom_z;
    top_z = is_sloping(space->ceiling_slope) ? INFINITY : top_z;
    for (int i = 0; i < ring->edges.count; i++) {
        tc_json edge = place_of_item(list, i);
        tc_json middle = place_of_key(&edge, "middle");
        check_span(&ring->edges.items[i].middle, bottom_z, top_z, &middle);
    }
}

static void check_ring(const struct validation *validation, const tc_map_space *space,
                       const tc_map_ring *ring, const tc_json *place) {
    tc_json outline = place_of_key(place, "outline");
    tc_json edges = place_of_key(place, "edges");
    if (ring->outline.count < MIN_RING_POINTS) {
        tc_json_error(&outline, "an outline needs a list of three or more points");
    } else if (ring->edges.count > ring->outline.count) {
        tc_json_error(&edges, "%d edges for an outline of %d points; give one for each point",
                      ring->edges.count, ring->outline.count);
    } else if (map_ring_is_flat(ring) && !validation->is_damaged) {
        tc_json_warn(&outline, "its points lie on one line, so it is left out; move one of them");
    }
    check_edges(validation, space, ring, &edges);
}

/* Returns whether their edges are within the limit. */
static bool check_sectors(const struct validation *validation, const tc_json *root) {
    tc_json list = place_of_key(root, "sectors");
    int64_t edge_count = 0;
    for (int i = 0; i < validation->map->sectors.count; i++) {
        const tc_map_sector *sector = &validation->map->sectors.items[i];
        tc_json place = place_of_item(&list, i);
        tc_json holes = place_of_key(&place, "holes");
        check_space(validation, &sector->space, &place);
        check_ring(validation, &sector->space, &sector->ring, &place);
        check_ceiling_stays(validation, &sector->space, sector->ring.outline.items,
                            sector->ring.outline.count, &place);
        edge_count += sector->ring.outline.count;
        for (int n = 0; n < sector->holes.count; n++) {
            tc_json hole = place_of_item(&holes, n);
            check_ring(validation, &sector->space, &sector->holes.items[n], &hole);
            edge_count += sector->holes.items[n].outline.count;
        }
    }
    if (edge_count > MAX_SHAPES) {
        tc_json_error(root, "too many sector edges: the limit is %d", MAX_SHAPES);
    }
    return edge_count <= MAX_SHAPES;
}

/* ---- The whole ---- */

static void check_landscape(const tc_map_landscape *landscape, const tc_json *root) {
    tc_json owner = place_of_key(root, "landscape");
    tc_json origin = place_of_key(&owner, "origin");
    if (landscape->origin.x != floor(landscape->origin.x) ||
        landscape->origin.y != floor(landscape->origin.y)) {
        tc_json_error(&origin, "it has a fraction; give whole numbers");
    }
    if (!landscape->heightmap && landscape->height != 0) {
        tc_json_warn(&owner, "height does nothing with no heightmap; give a grey picture's path");
    }
    if (landscape->heightmap && is_sloping(landscape->origin)) {
        tc_json_warn(&origin, "it does nothing with a heightmap, whose corner is at (0, 0)");
    }
    tc_json scenery = place_of_key(&owner, "scenery");
    tc_json kinds = place_of_key(&scenery, "kinds");
    if (landscape->scenery && landscape->scenery->kinds.count == 0) {
        tc_json_warn(&kinds, "there is nothing to scatter; give a list such as [{ \"model\": "
                             "\"fir\" }]");
    }
    for (int i = 0; landscape->scenery && i < landscape->scenery->kinds.count; i++) {
        const tc_map_scenery_kind *kind = &landscape->scenery->kinds.items[i];
        if (!kind->model == !kind->sprite) {
            tc_json place = place_of_item(&kinds, i);
            tc_json_error(&place, "give either a \"model\" or a \"sprite\"");
        }
    }
}

static void check_storeys(const struct validation *validation, const tc_json *root) {
    const tc_map *map = validation->map;
    tc_json list = place_of_key(root, "storeys");
    if (map->storeys.count > 0 && map->grid.width > 0) {
        tc_json_error(&list, "the map has a grid as well; make that the first of the storeys");
    }
    double below_z = -INFINITY;
    for (int i = 0; i < map->storeys.count; i++) {
        double z = map_storey_z(map, i, below_z, validation->default_top_z);
        if (z <= below_z) {
            tc_json place = place_of_item(&list, i);
            tc_json_error(&place,
                          "z (%g) is not above the storey before (%g); list them from the "
                          "ground up",
                          z, below_z);
        }
        below_z = z;
    }
}

static void check_sky(const tc_map_sky *sky, const tc_json *root) {
    tc_json place = place_of_key(root, "sky");
    double top = tc_maybe_or(sky->top, ZENITH);
    double bottom = tc_maybe_or(sky->bottom, -ZENITH);
    if ((float)top <= (float)bottom) {
        tc_json_error(&place, "top (%g) is not above bottom (%g); raise it", top, bottom);
    }
    if (!sky->picture &&
        (sky->top.given || sky->bottom.given || sky->repeats != 0 || sky->yaw != 0)) {
        tc_json_warn(&place, "there is no picture to place; give \"picture\" a path");
    }
}

static void check_lights(const tc_map *map, const tc_json *root) {
    tc_json list = place_of_key(root, "lights");
    for (int i = 0; i < map->lights.count; i++) {
        tc_json place = place_of_item(&list, i);
        check_light(&map->lights.items[i], &place);
    }
    if (map->sun && tc_maybe_or(map->sun->elevation, 1) <= 0) {
        tc_json place = place_of_key(root, "sun");
        tc_json_warn(&place, "it has set, so it lights nothing; give an elevation above 0");
    }
}

static void check_contents(const struct validation *validation, const tc_json *root) {
    const tc_map *map = validation->map;
    tc_json things = place_of_key(root, "things");
    for (int i = 0; i < map->things.count; i++) {
        tc_json place = place_of_item(&things, i);
        check_thing(validation, &map->things.items[i], &place);
    }
    tc_body_size body = map_body_size(map);
    if (body.eye > body.height) {
        tc_json place = place_of_key(root, "body");
        tc_json_error(&place, "the eye (%g) is above the height (%g); lower it", body.eye,
                      body.height);
    }
    if (map->grid.width == 0 && !map->painted && !map->landscape && !validation->is_damaged &&
        map->storeys.count + map->walls.count + map->sectors.count + map->things.count == 0) {
        tc_json_warn(root, "the level is empty; give it a \"grid\", \"sectors\", \"walls\", "
                           "\"painted\" or \"landscape\"");
    }
}

bool map_validate_art(const tc_map *map, tc_report *report) {
    tc_json root = tc_json_root(NULL, map_file_name(map), report);
    bool is_safe = map_check_fields(map, &root);
    if (is_safe) {
        check_materials(&map->art, &root);
    }
    return is_safe;
}

bool map_validate(const tc_map *map, bool is_damaged, tc_report *report) {
    if (!map_validate_art(map, report)) {
        return false;
    }
    tc_json root = tc_json_root(NULL, map_file_name(map), report);
    struct validation validation = {map, tc_map_default_top(map), is_damaged};
    check_legend(&validation, &root);
    check_storeys(&validation, &root);
    check_walls(&validation, &root);
    if (map->painted) {
        check_painted(&validation, &root);
    }
    if (map->landscape) {
        check_landscape(map->landscape, &root);
    }
    check_sky(&map->sky, &root);
    check_lights(map, &root);
    check_contents(&validation, &root);
    return check_sectors(&validation, &root);
}

bool tc_map_check(const tc_map *map, tc_report *report) {
    tc_report unheard = {0};
    report = report ? report : &unheard;
    int earlier_errors = report->error_count;
    map_validate(map, false, report);
    bool is_valid = report->error_count == earlier_errors;
    tc_report_clear(&unheard);
    return is_valid;
}
