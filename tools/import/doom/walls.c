#include "import/doom/walls.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/units.h"

static const char NO_TEXTURE[] = "#606060";
static const tc_map_face NO_FACE = {0};

/* A line as it is seen from one sector. */
struct view {
    struct art *art;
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
    return (struct view){.art = &conversion->art,
                         .line = &map->lines[line],
                         .side = side == WAD_NONE ? &blank_side : &map->sides[side],
                         .near = &map->sectors[near],
                         .near_travel = &conversion->travels[near],
                         .far = &map->sectors[beyond],
                         .far_travel = &conversion->travels[beyond],
                         .is_solid =
                             far == WAD_NONE ||
                             (side != WAD_NONE && doom_line_is_one_sided(&map->lines[line]))};
}

/* `peg` is the height of the texture's top edge, before the side's own offset. */
static tc_map_face facing(const struct view *view, const struct art_item *texture, int peg) {
    return (tc_map_face){.material = texture->name ? texture->name : NO_TEXTURE,
                         .u_offset = units_length(view->side->x_offset + view->distance),
                         .v_offset = units_height(peg + view->side->y_offset)};
}

static tc_map_face solid_wall(const struct view *view) {
    const struct doom_side *side = view->side;
    struct wad_name name = side->middle.text[0]  ? side->middle
                           : side->lower.text[0] ? side->lower
                                                 : side->upper;
    struct art_item texture = doom_art_material(view->art, ART_WALL, name);
    bool stands = view->line->flags & LINE_LOWER_UNPEGGED;
    return facing(view, &texture,
                  stands ? view->near->floor_z + texture.height : view->near->ceiling_z);
}

/* A middle texture between two sectors shows once, within the opening. */
static tc_map_face grate(const struct view *view) {
    struct art_item texture = doom_art_material(view->art, ART_GRATE, view->side->middle);
    int peg = view->line->flags & LINE_LOWER_UNPEGGED
                  ? (int)fmax(view->near->floor_z, view->far->floor_z) + texture.height
                  : (int)fmin(view->near->ceiling_z, view->far->ceiling_z);
    double top = fmin(peg + view->side->y_offset,
                      fmin(view->near_travel->highest_ceiling, view->far_travel->highest_ceiling));
    double bottom = fmax(peg + view->side->y_offset - texture.height,
                         fmax(view->near_travel->lowest_floor, view->far_travel->lowest_floor));
    if (bottom >= top) {
        return NO_FACE;
    }
    tc_map_face face = facing(view, &texture, peg);
    face.bottom_z = tc_given(units_height(bottom));
    face.top_z = tc_given(units_height(top));
    face.passable = !(view->line->flags & LINE_BLOCKS);
    return face;
}

static tc_map_face lower_wall(const struct view *view) {
    if (view->far_travel->highest_floor <= view->near_travel->lowest_floor) {
        return NO_FACE;
    }
    struct art_item texture = doom_art_material(view->art, ART_WALL, view->side->lower);
    bool hangs = view->line->flags & LINE_LOWER_UNPEGGED;
    int peg = hangs ? view->near->ceiling_z : view->far->floor_z;
    return texture.name ? facing(view, &texture, peg) : NO_FACE;
}

static tc_map_face upper_wall(const struct view *view) {
    bool is_all_sky = doom_sector_has_sky(view->near) && doom_sector_has_sky(view->far);
    if (view->far->ceiling_z >= view->near_travel->highest_ceiling || is_all_sky) {
        return NO_FACE; /* the side of a sky ceiling is sky already */
    }
    struct art_item texture = doom_art_material(view->art, ART_WALL, view->side->upper);
    bool hangs = view->line->flags & LINE_UPPER_UNPEGGED;
    int peg = hangs ? view->near->ceiling_z : view->far->ceiling_z + texture.height;
    return texture.name ? facing(view, &texture, peg) : NO_FACE;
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
    int side = is_solid || conversion->map.sides[line->sides[FRONT]].middle.text[0] ? FRONT : BACK;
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

void doom_walls_add_loose(struct conversion *conversion) {
    const struct faces *faces = &conversion->faces;
    int line_count = (int)arrlen(conversion->map.lines);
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
    }
    arrfree(is_border);
}
