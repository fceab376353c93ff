/* What stands over a Doom sector: its floor, its ceiling and its 3D floors. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/level/fittings.h"
#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"

/* Above any Doom height, so that a ceiling hides all that is behind it from any eye. */
enum { SLAB_TOP = 40000 };
enum { MAX_SLABS = 64, MAX_ALL_SLABS = 500000, LIFT_THICKNESS = 8 };

/* The arguments of a 3D floor, and what they hold. */
enum { TAG, TYPE, FLAGS, ALPHA, HIGH_TAG };
enum { UPSIDE_DOWN = 0, SOLID = 1, KINDS = 3, HIGH_TAG_IS_AN_ID = 8 };
enum { LEAVES_LIGHT = 1 | 2, ADDS = 64 };

static const char NO_FLAT[] = "#484848";

static int tag_of(const struct doom_map *map, const struct doom_line *line) {
    if (!map->has_hexen_specials) {
        return line->tag;
    }
    bool has_high_byte = !map->is_text && fitting_of(map, line) == FITTING_3D_FLOOR &&
                         !(line->arguments[TYPE] & HIGH_TAG_IS_AN_ID);
    return line->arguments[TAG] + (has_high_byte ? line->arguments[HIGH_TAG] << 8 : 0);
}

void doom_spaces_find_slabs(struct conversion *conversion) {
    const struct doom_map *map = &conversion->map;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(conversion->slab_lines, NULL);
    }
    int tried = 0;
    for (int i = 0; conversion->slab_lines && !map->for_format_1 && i < arrlen(map->lines); i++) {
        enum fitting fitting = fitting_of(map, &map->lines[i]);
        const int *sectors = fitting == FITTING_3D_FLOOR || fitting == FITTING_WATER
                                 ? doom_sectors_tagged(map, tag_of(map, &map->lines[i]))
                                 : NULL;
        for (int j = 0; j < arrlen(sectors) && tried < MAX_ALL_SLABS; j++, tried++) {
            if (arrlen(conversion->slab_lines[sectors[j]]) < MAX_SLABS) {
                arrput(conversion->slab_lines[sectors[j]], i);
            }
        }
    }
}

static const char *flat_of(struct conversion *conversion, const struct doom_sector *sector,
                           int flat, double opacity) {
    if (wad_name_is(sector->flats[flat].name, DOOM_SKY_FLAT)) {
        return "sky";
    }
    const char *name = looks_flat(conversion, sector, flat, opacity);
    return name ? name : NO_FLAT;
}

static tc_maybe light_of(const struct conversion *conversion, const struct doom_sector *sector) {
    return tc_given(lighting_of_sector(conversion->dimming, sector->light));
}

/* ---- 3D floors. Each is the room of a control sector, made solid ---- */

static const struct doom_sector *control_of(const struct doom_map *map, int line) {
    return &map->sectors[doom_line_sector(map, &map->lines[line], FRONT)];
}

static int top_flat_of(const struct doom_line *line) {
    return (line->arguments[TYPE] & KINDS) == UPSIDE_DOWN ? FLOOR : CEILING;
}

static bool is_solid(const struct doom_map *map, const struct doom_line *line) {
    return fitting_of(map, line) == FITTING_3D_FLOOR && (line->arguments[TYPE] & KINDS) <= SOLID;
}

static double top_of(const struct doom_map *map, int line, tc_vec2 place) {
    return doom_plane_z(&control_of(map, line)->planes[top_flat_of(&map->lines[line])], place);
}

double doom_space_ground(const struct conversion *conversion, const struct doom_sector *sector,
                         tc_vec2 place, double height) {
    const struct doom_map *map = &conversion->map;
    const int *lines = conversion->slab_lines[sector - map->sectors];
    double ground = doom_plane_z(&sector->planes[FLOOR], place);
    double feet = ground + fmax(height, 0);
    for (int i = 0; i < arrlen(lines); i++) {
        const struct doom_line *line = &map->lines[lines[i]];
        double top = top_of(map, lines[i], place);
        double bottom = doom_plane_z(&control_of(map, lines[i])->planes[!top_flat_of(line)], place);
        if (is_solid(map, line) && top > ground && (top <= feet || bottom <= feet)) {
            ground = top;
        }
    }
    return ground;
}

/* A control sector's light falls from its top down to the next 3D floor. */
static const struct doom_sector *lighter_of(const struct conversion *conversion, int sector,
                                            tc_vec2 place, double z) {
    const struct doom_map *map = &conversion->map;
    const int *lines = conversion->slab_lines[sector];
    const struct doom_sector *lighter = &map->sectors[sector];
    double lowest = INFINITY;
    for (int i = 0; i < arrlen(lines); i++) {
        double top = top_of(map, lines[i], place);
        if (is_solid(map, &map->lines[lines[i]]) && top > z && top < lowest &&
            !(map->lines[lines[i]].arguments[FLAGS] & LEAVES_LIGHT)) {
            lighter = control_of(map, lines[i]);
            lowest = top;
        }
    }
    return lighter;
}

static void paint_slab(struct conversion *conversion, tc_map_slab *slab, int index) {
    const struct doom_line *line = &conversion->map.lines[index];
    const struct doom_sector *control = control_of(&conversion->map, index);
    double opacity = (double)line->arguments[ALPHA] / UINT8_MAX;
    if (opacity <= 0) {
        slab->material = doom_art_unseen(&conversion->art);
        return;
    }
    struct doom_line side = {.opacity = opacity,
                             .flags = line->arguments[FLAGS] & ADDS ? LINE_ADDS : 0};
    slab->material = flat_of(conversion, control, top_flat_of(line), opacity);
    slab->bottom = flat_of(conversion, control, !top_flat_of(line), opacity);
    slab->side = looks_wall(conversion, control, &conversion->map.sides[line->sides[FRONT]], MIDDLE,
                            opacity < 1 ? &side : NULL)
                     .name;
}

/* A control sector that moves carries the whole slab as far. */
static void move_slab(struct conversion *conversion, tc_map_slab *slab, int line, double top) {
    const struct doom_sector *control = control_of(&conversion->map, line);
    const struct travel *travel = &conversion->movers.travels[control - conversion->map.sectors];
    struct action action = travel->action;
    if (action.effect != EFFECT_NONE) {
        int from_z = action_moves_ceiling(action.effect) ? control->ceiling_z : control->floor_z;
        action.returns |= action.effect == EFFECT_DOOR;
        action.effect = action.effect == EFFECT_LIFT ? EFFECT_LIFT : EFFECT_FLOOR_RISE;
        doom_mover_add(conversion->native, &slab->room, action, top + travel->to_z - from_z,
                       doom_tag_text(conversion->native, "tag", action.tag));
    }
}

static void add_3d_floor(struct conversion *conversion, tc_map_space *space, int sector, int line,
                         tc_vec2 corner) {
    const struct doom_map *map = &conversion->map;
    const struct doom_sector *control = control_of(map, line);
    const struct doom_plane *top = &control->planes[top_flat_of(&map->lines[line])];
    const struct doom_plane *bottom = &control->planes[!top_flat_of(&map->lines[line])];
    double top_z = doom_plane_z(top, corner);
    tc_map_slab slab = {.bottom_z = units_height(doom_plane_z(bottom, corner)),
                        .top_z = units_height(top_z),
                        .bottom_slope = units_slope(bottom->slope),
                        .top_slope = units_slope(top->slope),
                        .passable = !is_solid(map, &map->lines[line])};
    bool is_level = !doom_plane_slopes(top) && !doom_plane_slopes(bottom);
    if ((slab.passable && map->lines[line].arguments[ALPHA] <= 0) ||
        (is_level && slab.bottom_z > slab.top_z)) {
        return;
    }
    paint_slab(conversion, &slab, line);
    if (slab.passable) {
        space->room.damage = fmax(space->room.damage, sector_effect_of(control).damage);
    } else {
        slab.room.light = light_of(conversion, lighter_of(conversion, sector, corner, top_z));
        slab.room.damage = sector_effect_of(control).damage;
        move_slab(conversion, &slab, line, top_z);
    }
    TC_MAP_ADD(conversion->native, space->slabs, slab);
}

/* Boom draws the sector's own flat at the control sector's height, and bodies sink through it. */
static void add_false_floor(struct conversion *conversion, tc_map_space *space, int line) {
    double z = units_height(control_of(&conversion->map, line)->floor_z);
    if (z > space->floor_z && z < space->ceiling_z.value) {
        tc_map_water water = {space->floor, z};
        space->water = tc_map_keep(conversion->native, &water, sizeof water);
    }
}

/* ---- Floors that move ---- */

/* The first lower texture that the sector shows to a neighbour. */
static const char *side_of(struct conversion *conversion, int sector) {
    const struct doom_map *map = &conversion->map;
    const int *lines = conversion->movers.lines_of[sector];
    const char *name = NULL;
    for (int i = 0; i < arrlen(lines) && !name; i++) {
        const struct doom_line *line = &map->lines[lines[i]];
        const struct doom_side *side =
            &map->sides[line->sides[doom_line_sector(map, line, FRONT) == sector]];
        name = looks_wall(conversion, &map->sectors[side->sector], side, LOWER, NULL).name;
    }
    return name;
}

/* A stage reaches far enough down that no gap opens under it. */
static void add_stages(struct conversion *conversion, tc_map_space *space, int sector) {
    const struct travel *travel = &conversion->movers.travels[sector];
    int depth = travel->highest_floor - travel->lowest_floor + LIFT_THICKNESS;
    for (const struct stage *stage = travel->stages; stage < travel->stages + travel->stage_count;
         stage++) {
        tc_map_slab slab = {.material = space->floor,
                            .side = side_of(conversion, sector),
                            .bottom_z = units_height(stage->from_z - depth),
                            .top_z = units_height(stage->from_z),
                            .room = {.light = space->room.light,
                                     .exit = space->room.exit,
                                     .damage = space->room.damage}};
        doom_mover_add(conversion->native, &slab.room, stage->action, stage->to_z,
                       doom_tag_text(conversion->native, "move", stage->line));
        TC_MAP_ADD(conversion->native, space->slabs, slab);
    }
}

tc_map_space doom_space_of(struct conversion *conversion, int index, tc_vec2 corner) {
    const struct doom_sector *sector = &conversion->map.sectors[index];
    const struct travel *travel = &conversion->movers.travels[index];
    /* How far the corner is above the sector's own heights. */
    const double rises[] = {doom_plane_z(&sector->planes[FLOOR], corner) - sector->floor_z,
                            doom_plane_z(&sector->planes[CEILING], corner) - sector->ceiling_z};
    tc_map_space space = {.floor_z = units_height(travel->floor_z + rises[FLOOR]),
                          .ceiling_z = tc_given(units_height(sector->ceiling_z + rises[CEILING])),
                          .top_z = tc_given(units_height(SLAB_TOP)),
                          .floor_slope = units_slope(sector->planes[FLOOR].slope),
                          .ceiling_slope = units_slope(sector->planes[CEILING].slope),
                          .room = sector_effect_of(sector)};
    if (conversion->map.for_format_1 && sector->special != sector_type_of(sector)) {
        space.room = (tc_map_room){0};
    }
    space.floor = flat_of(conversion, sector, FLOOR, 1);
    space.ceiling = flat_of(conversion, sector, CEILING, 1);
    space.room.light =
        light_of(conversion, lighter_of(conversion, index, corner, sector->floor_z + rises[FLOOR]));
    add_stages(conversion, &space, index);
    doom_mover_add(conversion->native, &space.room, travel->action,
                   travel->to_z + rises[action_moves_ceiling(travel->action.effect)],
                   doom_tag_text(conversion->native, "tag", travel->action.tag));
    const int *lines = conversion->slab_lines[index];
    for (int i = 0; i < arrlen(lines); i++) {
        if (fitting_of(&conversion->map, &conversion->map.lines[lines[i]]) == FITTING_WATER) {
            add_false_floor(conversion, &space, lines[i]);
        } else {
            add_3d_floor(conversion, &space, index, lines[i], corner);
        }
    }
    return space;
}
