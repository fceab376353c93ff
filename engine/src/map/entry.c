#include "map/entry.h"

#include <math.h>

#include "map/heights.h"
#include "map/materials.h"
#include "map/mover.h"

enum { MAX_DAMAGE = 100000 };

/* An entry's materials, each with its default applied. */
struct entry_materials {
    tc_json wall, floor, ceiling;
    tc_json wall_side, floor_side, ceiling_side;
};

struct space entry_empty_space(const struct loader *loader) {
    return (struct space){.floor_z = -INFINITY,
                          .ceiling_z = INFINITY,
                          .top_z = INFINITY,
                          .light = loader->level->atmosphere.light,
                          .floor = TC_NONE,
                          .floor_side = TC_NONE,
                          .ceiling = TC_NONE,
                          .ceiling_side = TC_NONE,
                          .region = {.mover = TC_NONE}};
}

int32_t entry_add_space(struct loader *loader, struct space space) {
    tc_level *level = loader->level;
    if (level->space_count == loader->space_capacity) {
        loader_run_out_of_memory(loader);
        return EMPTY_SPACE;
    }
    level->spaces[level->space_count] = space;
    return level->space_count++;
}

static tc_json either(tc_json first, tc_json second) {
    return first.value ? first : second;
}

static struct entry_materials find_materials(const tc_json *json) {
    struct entry_materials found = {.wall = tc_json_member(json, "wall"),
                                    .floor = tc_json_member(json, "floor"),
                                    .ceiling = tc_json_member(json, "ceiling")};
    tc_json side = tc_json_member(json, "side");
    tc_json floor_side = either(tc_json_member(json, "floor_side"), side);
    tc_json ceiling_side = either(tc_json_member(json, "ceiling_side"), side);
    if (heights_mover(json, "door").value) { /* its `wall` is the slab that rises */
        ceiling_side = either(ceiling_side, found.wall);
        found.floor = either(found.floor, found.wall);
        found.ceiling = either(either(found.ceiling, found.wall), ceiling_side);
        found.wall.value = NULL;
    }
    found.wall_side = either(floor_side, found.wall);
    found.floor_side = either(floor_side, found.floor);
    found.ceiling_side = either(ceiling_side, found.ceiling);
    return found;
}

/* Takes care not to name one bad material twice. */
static int32_t use_side(struct loader *loader, const tc_json *side, const tc_json *own,
                        int32_t own_number, enum material_use use) {
    bool known_bad = side->value == own->value && own_number == TC_NONE;
    return known_bad ? TC_NONE : materials_use(loader, side, use);
}

static void add_ground(struct loader *loader, const struct entry_materials *materials,
                       const struct heights *heights, struct space *space) {
    space->floor_z = (float)heights->floor_z;
    space->floor = materials_use(loader, &materials->floor, USE_LEVEL);
    space->floor_side =
        use_side(loader, &materials->floor_side, &materials->floor, space->floor, USE_SIDE);
}

static void add_slab(struct loader *loader, const struct entry_materials *materials,
                     const struct heights *heights, struct space *space) {
    if (heights->top_z < space->floor_z) {
        return; /* it is buried */
    }
    space->ceiling_z = fmaxf((float)heights->ceiling_z, space->floor_z);
    space->top_z = (float)heights->top_z;
    space->ceiling = materials_use(loader, &materials->ceiling, USE_LEVEL);
    space->ceiling_side =
        use_side(loader, &materials->ceiling_side, &materials->ceiling, space->ceiling, USE_SIDE);
}

static bool has_floor_or_ceiling(const struct entry_materials *materials) {
    return materials->floor.value || materials->ceiling.value;
}

static void add_wall(struct loader *loader, const struct entry_materials *materials,
                     const struct heights *heights, enum material_use use, struct space *space) {
    space->is_wall = true;
    space->floor_z = (float)heights->top_z;
    space->floor = materials_use(loader, &materials->wall, USE_LEVEL);
    /* Where a floor or a ceiling shows through the wall, the sides that are given are theirs. */
    bool keeps_own = use == USE_SHEET && has_floor_or_ceiling(materials) &&
                     space->floor != TC_NONE && materials_has_holes(loader, &materials->wall);
    const tc_json *side = keeps_own ? &materials->wall : &materials->wall_side;
    space->floor_side = use_side(loader, side, &materials->wall, space->floor, use);
    space->see_through = materials_is_see_through(loader, space->floor_side);
}

static void add_floor_and_ceiling(struct loader *loader, const struct entry_materials *materials,
                                  const struct heights *heights, struct space *space) {
    if (materials->floor.value) {
        add_ground(loader, materials, heights, space);
    }
    if (materials->ceiling.value) {
        add_slab(loader, materials, heights, space);
    }
}

static void add_solids(struct loader *loader, const struct entry_materials *materials,
                       const struct heights *heights, struct entry *entry) {
    struct space wall = entry->space;
    if (materials->wall.value) {
        add_wall(loader, materials, heights, entry->moves ? USE_SIDE : USE_SHEET, &wall);
    }
    bool is_block = entry->moves && entry->mover.type == TC_MOVER_BLOCK;
    bool is_fence = wall.see_through && has_floor_or_ceiling(materials);
    if (wall.is_wall && !is_block && !is_fence) {
        entry->space = wall;
        return;
    }
    add_floor_and_ceiling(loader, materials, heights, &entry->space);
    entry->block = wall;
    entry->block.floor_z = fminf(wall.floor_z, entry->space.ceiling_z);
    if (is_fence) {
        entry->fence = (struct plan_wall){.facing = {.material = wall.floor_side},
                                          .bottom_z = entry->space.floor_z,
                                          .top_z = entry->block.floor_z,
                                          .light = -1,
                                          .blocks = true};
    }
}

static void check_heights(const tc_json *json, const struct entry_materials *materials,
                          const struct heights *heights) {
    double ceiling_z = fmax(heights->ceiling_z, heights->open_z);
    if (materials->ceiling.value && !materials->wall.value && heights->top_z < ceiling_z) {
        tc_json_error(json, "top_z (%g) is below the ceiling (%g); raise it, or lower the ceiling",
                      heights->top_z, ceiling_z);
    }
    if (materials->floor.value && materials->ceiling.value && !materials->wall.value &&
        heights->ceiling_z < heights->floor_z) {
        tc_json_warn(json, "ceiling_z (%g) is below floor_z (%g), so there is no room; raise it",
                     heights->ceiling_z, heights->floor_z);
    }
    if (!materials->floor.value && !materials->wall.value && has_member(json, "floor_z")) {
        tc_json_warn(json, "floor_z does nothing with no floor; give \"floor\" a material");
    }
    if (!materials->ceiling.value && !materials->wall.value && has_member(json, "ceiling_z")) {
        tc_json_warn(json, "ceiling_z does nothing with no ceiling; give \"ceiling\" a material");
    }
}

static tc_region read_region(struct loader *loader, const tc_json *json) {
    tc_region region = {.mover = TC_NONE};
    region.exit = tc_json_get_bool(json, "exit", false);
    region.secret = tc_json_get_bool(json, "secret", false);
    region.damage = tc_json_get_number(json, "damage", 0, MAX_DAMAGE, 0);
    region.target = member_text(loader, json, "target");
    return region;
}

struct entry entry_read(struct loader *loader, const tc_json *json, enum key_set keys) {
    struct entry entry = {.space = entry_empty_space(loader), .fence.facing.material = TC_NONE};
    if (!is_object_of(json, keys)) {
        return entry;
    }
    struct entry_materials materials = find_materials(json);
    struct heights heights = heights_read(json, loader->default_top_z);
    check_heights(json, &materials, &heights);
    entry.space.light = (float)tc_json_get_number(json, "light", 0, 1, entry.space.light);
    entry.space.region = read_region(loader, json);
    entry.moves = mover_read(loader, json, keys, &heights, &entry.mover);
    add_solids(loader, &materials, &heights, &entry);
    return entry;
}
