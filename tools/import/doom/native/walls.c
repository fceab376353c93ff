/* The upright faces of a Doom level, with each texture pegged where Doom hangs it. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"
#include "import/doom/rules/thing_types.h"

enum { REACH_ACROSS = 48 }; /* map units */
enum { MAX_AIMS = 2000 };

static const char NO_TEXTURE[] = "#606060";
static const tc_map_face NO_FACE = {0};

/* A line as it is seen from one sector. */
struct view {
    struct conversion *conversion;
    const struct doom_line *line;
    const struct doom_side *side;
    double distance;                      /* along the side, to the left end of what is in view */
    const struct doom_sector *near, *far; /* the same, where the void is beyond */
    const struct travel *near_travel, *far_travel;
    bool is_solid;
};

static struct view view_of(struct conversion *conversion, int line, int side, int near, int far) {
    static const struct doom_side blank_side = {0};
    const struct doom_map *map = &conversion->map;
    int beyond = far == WAD_NONE ? near : far;
    return (struct view){.conversion = conversion,
                         .line = &map->lines[line],
                         .side = side == WAD_NONE ? &blank_side : &map->sides[side],
                         .near = &map->sectors[near],
                         .near_travel = &conversion->movers.travels[near],
                         .far = &map->sectors[beyond],
                         .far_travel = &conversion->movers.travels[beyond],
                         .is_solid =
                             far == WAD_NONE ||
                             (side != WAD_NONE && doom_line_is_one_sided(&map->lines[line]))};
}

static struct art_item texture_of(const struct view *view, int part) {
    return looks_wall(view->conversion, view->near, view->side, part, NULL);
}

static tc_vec2 offset_of(const struct view *view, int part, const struct art_item *texture) {
    tc_vec2 own = view->side->parts[part].offset;
    tc_vec2 unit = texture->name ? texture->offset_unit : (tc_vec2){1, 1};
    return (tc_vec2){(view->side->offset.x + own.x) * unit.x,
                     (view->side->offset.y + own.y) * unit.y};
}

/* `peg` is the height of the texture's top edge, before the side's own offset. */
static tc_map_face facing(const struct view *view, int part, const struct art_item *texture,
                          double peg) {
    tc_vec2 offset = offset_of(view, part, texture);
    return (tc_map_face){.material = texture->name ? texture->name : NO_TEXTURE,
                         .u_offset = units_length(offset.x + view->distance),
                         .v_offset = units_height(peg + offset.y)};
}

static tc_map_face solid_wall(const struct view *view) {
    const struct doom_paint *parts = view->side->parts;
    int part = parts[MIDDLE].name.text[0] ? MIDDLE : parts[LOWER].name.text[0] ? LOWER : UPPER;
    struct art_item texture = texture_of(view, part);
    bool stands = view->line->flags & LINE_LOWER_UNPEGGED;
    return facing(view, part, &texture,
                  stands ? view->near->floor_z + texture.height : view->near->ceiling_z);
}

static double opening_bottom(const struct view *view) {
    return fmax(view->near_travel->lowest_floor, view->far_travel->lowest_floor);
}

static double opening_top(const struct view *view) {
    return fmin(view->near_travel->highest_ceiling, view->far_travel->highest_ceiling);
}

/* A middle texture between two sectors shows once, within the opening. */
static tc_map_face grate(const struct view *view) {
    struct art_item texture =
        looks_wall(view->conversion, view->near, view->side, MIDDLE, view->line);
    double peg = view->line->flags & LINE_LOWER_UNPEGGED
                     ? fmax(view->near->floor_z, view->far->floor_z) + texture.height
                     : fmin(view->near->ceiling_z, view->far->ceiling_z);
    double edge = peg + offset_of(view, MIDDLE, &texture).y;
    bool wraps = texture.name && view->line->flags & LINE_WRAPS;
    double top = fmin(wraps ? INFINITY : edge, opening_top(view));
    double bottom = fmax(wraps ? -INFINITY : edge - texture.height, opening_bottom(view));
    if (bottom >= top) {
        return NO_FACE;
    }
    tc_map_face face = facing(view, MIDDLE, &texture, peg);
    face.bottom_z = tc_given(units_height(bottom));
    face.top_z = tc_given(units_height(top));
    face.passable = !(view->line->flags & LINE_BLOCKS);
    return face;
}

static tc_map_face lower_wall(const struct view *view) {
    if (view->far_travel->highest_floor <= view->near_travel->lowest_floor) {
        return NO_FACE;
    }
    struct art_item texture = texture_of(view, LOWER);
    bool hangs = view->line->flags & LINE_LOWER_UNPEGGED;
    int peg = hangs ? view->near->ceiling_z : view->far->floor_z;
    return texture.name ? facing(view, LOWER, &texture, peg) : NO_FACE;
}

static tc_map_face upper_wall(const struct view *view) {
    bool is_all_sky = doom_sector_has_sky(view->near) && doom_sector_has_sky(view->far);
    if (view->far_travel->lowest_ceiling >= view->near_travel->highest_ceiling || is_all_sky) {
        return NO_FACE; /* the side of a sky ceiling is sky already */
    }
    struct art_item texture = texture_of(view, UPPER);
    bool hangs = view->line->flags & LINE_UPPER_UNPEGGED;
    double peg = hangs ? view->near->ceiling_z : view->far->ceiling_z + texture.height;
    return texture.name ? facing(view, UPPER, &texture, peg) : NO_FACE;
}

static tc_map_edge edge_of(const struct view *view) {
    tc_map_edge edge = {0};
    if (view->near_travel->lowest_floor >= view->near_travel->highest_ceiling) {
        return edge; /* no eye is ever in it */
    }
    if (!view->is_solid) {
        edge.lower = lower_wall(view);
        edge.upper = upper_wall(view);
    }
    edge.middle = view->is_solid ? solid_wall(view) : grate(view);
    return edge;
}

tc_map_edge doom_walls_edge(struct conversion *conversion, int half) {
    const struct faces *faces = &conversion->faces;
    const struct half_side *seen = &faces->sides[half];
    struct view view = view_of(conversion, seen->line, seen->side,
                               doom_faces_sector(faces, faces->face_of_half[half]),
                               doom_faces_sector(faces, faces->face_of_half[half ^ 1]));
    view.distance = seen->distance;
    return edge_of(&view);
}

/* A thin wall shows one texture on both sides: the front's, if there is one. */
static void add_loose_wall(struct conversion *conversion, int index) {
    const struct doom_line *line = &conversion->map.lines[index];
    bool is_solid = doom_line_is_one_sided(line);
    int side = is_solid || conversion->map.sides[line->sides[FRONT]].parts[MIDDLE].name.text[0]
                   ? FRONT
                   : BACK;
    int near = doom_line_sector(&conversion->map, line, side);
    int far = doom_line_sector(&conversion->map, line, !side);
    struct view view = view_of(conversion, index, line->sides[side], near, far);
    tc_map_wall wall = {.from = units_point(line->ends[side]),
                        .to = units_point(line->ends[!side]),
                        .face = is_solid ? solid_wall(&view) : grate(&view)};
    if (is_solid) {
        wall.face.top_z = tc_given(units_height(view.near_travel->highest_ceiling + 1));
    }
    if (wall.face.material) {
        TC_MAP_ADD(conversion->native, conversion->native->walls, wall);
    }
}

/* Whether a body could get by a line that blocks: over its grate, under it, or because it has none.
 * A grate that hangs low is climbed like a step. */
static bool leaves_a_way(const struct view *view) {
    tc_map_face face = grate(view);
    double room = units_height(DOOM_BODY_HEIGHT);
    double bottom = units_height(opening_bottom(view));
    double top = units_height(opening_top(view));
    double highest = units_height(
        fmax(view->near_travel->highest_floor, view->far_travel->highest_floor) + DOOM_STEP);
    return face.material ? face.bottom_z.value - bottom >= room ||
                               (top - face.top_z.value >= room && face.top_z.value <= highest)
                         : top - bottom >= room;
}

/* In Doom a key is taken, and a switch pressed, across a line that blocks. Here a wall stops the
 * hand too, so such a line is left open. */
static bool is_reached_across(const tc_vec2 *aims, tc_vec2 from, tc_vec2 to) {
    tc_vec2 way = tc_vec2_between(from, to);
    for (int i = 0; i < arrlen(aims); i++) {
        tc_vec2 offset = tc_vec2_between(from, aims[i]);
        double along =
            tc_clamp((offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y), 0, 1);
        if (doom_distance(offset, (tc_vec2){way.x * along, way.y * along}) <= REACH_ACROSS) {
            return true;
        }
    }
    return false;
}

static tc_vec2 *find_aims(const struct conversion *conversion) {
    const struct doom_map *map = &conversion->map;
    tc_vec2 *aims = NULL;
    for (int i = 0; i < arrlen(map->things) && arrlen(aims) < MAX_AIMS; i++) {
        if (thing_type_key(map->things[i].type) != KEY_NONE) {
            arrput(aims, map->things[i].place);
        }
    }
    for (int i = 0; i < arrlen(map->lines) && arrlen(aims) < MAX_AIMS; i++) {
        struct action action = conversion->movers.actions[i];
        if (action.effect != EFFECT_NONE && action.cause == CAUSE_SWITCH) {
            arrput(aims, doom_point_beside(map->lines[i].ends[0], map->lines[i].ends[1], 0));
        }
    }
    return aims;
}

static void add_barrier(struct conversion *conversion, int index, const tc_vec2 *aims) {
    const struct doom_line *line = &conversion->map.lines[index];
    int front = doom_line_sector(&conversion->map, line, FRONT);
    int back = doom_line_sector(&conversion->map, line, BACK);
    if (back == WAD_NONE || conversion->map.for_format_1 || !(line->flags & LINE_BLOCKS)) {
        return;
    }
    struct view views[] = {view_of(conversion, index, line->sides[FRONT], front, back),
                           view_of(conversion, index, line->sides[BACK], back, front)};
    if (leaves_a_way(&views[FRONT]) && leaves_a_way(&views[BACK]) &&
        !is_reached_across(aims, line->ends[0], line->ends[1])) {
        tc_map_wall wall = {.from = units_point(line->ends[0]),
                            .to = units_point(line->ends[1]),
                            .face = {.material = doom_art_unseen(&conversion->art),
                                     .bottom_z = tc_given(units_height(opening_bottom(views))),
                                     .top_z = tc_given(units_height(opening_top(views)))}};
        TC_MAP_ADD(conversion->native, conversion->native->walls, wall);
    }
}

void doom_walls_add_loose(struct conversion *conversion) {
    const struct faces *faces = &conversion->faces;
    int line_count = (int)arrlen(conversion->map.lines);
    tc_vec2 *aims = find_aims(conversion);
    bool *is_border = NULL;
    for (int i = 0; i < line_count; i++) {
        arrput(is_border, false);
    }
    for (int half = 0; is_border && half < arrlen(faces->face_of_half); half++) {
        is_border[faces->sides[half].line] |= faces->face_of_half[half] != WAD_NONE;
    }
    for (int i = 0; i < line_count; i++) {
        if (!is_border[i]) {
            add_loose_wall(conversion, i);
        }
        add_barrier(conversion, i, aims);
    }
    arrfree(aims);
    arrfree(is_border);
}
