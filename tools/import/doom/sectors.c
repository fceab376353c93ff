#include "import/doom/sectors.h"

#include <stb_ds.h>

#include "import/doom/units.h"
#include "import/doom/walls.h"

/* Above any Doom height, so that a ceiling hides all that is behind it from any eye. */
enum { SLAB_TOP = 40000 };

static const char NO_FLAT[] = "#484848";

static bool are_alike(const struct conversion *conversion, int first, int second) {
    const struct doom_sector *a = &conversion->map.sectors[first];
    const struct doom_sector *b = &conversion->map.sectors[second];
    bool are_still = conversion->travels[first].action.effect == EFFECT_NONE &&
                     conversion->travels[second].action.effect == EFFECT_NONE;
    return are_still && a->floor_z == b->floor_z && a->ceiling_z == b->ceiling_z &&
           wad_name_is(a->floor, b->floor.text) && wad_name_is(a->ceiling, b->ceiling.text) &&
           a->light == b->light && a->special == b->special && a->tag == b->tag;
}

/* Whether a line marks any change. Many only carry a trigger or stop sound. */
static bool divides(const struct conversion *conversion, const struct doom_line *line) {
    int front = doom_line_sector(&conversion->map, line, FRONT);
    int back = doom_line_sector(&conversion->map, line, BACK);
    return back == WAD_NONE || (front != back && !are_alike(conversion, front, back));
}

bool doom_sectors_trace(struct conversion *conversion) {
    int *lines = NULL;
    for (int i = 0; i < arrlen(conversion->map.lines); i++) {
        if (divides(conversion, &conversion->map.lines[i])) {
            arrput(lines, i);
        }
    }
    bool traced = doom_faces_build(&conversion->faces, &conversion->map, lines);
    arrfree(lines);
    return traced;
}

const struct doom_sector *doom_sector_at(const struct conversion *conversion, tc_vec2 place) {
    int sector = doom_faces_sector(&conversion->faces, doom_faces_find(&conversion->faces, place));
    return sector == WAD_NONE ? NULL : &conversion->map.sectors[sector];
}

static const char *flat_of(struct art *art, struct wad_name name) {
    if (wad_name_is(name, DOOM_SKY_FLAT)) {
        return "sky";
    }
    struct art_item flat = doom_art_material(art, ART_FLAT, name);
    return flat.name ? flat.name : NO_FLAT;
}

static tc_map_space space_of(struct conversion *conversion, int index) {
    const struct doom_sector *sector = &conversion->map.sectors[index];
    const tc_map_room *effect = sector_effect_of(sector->special);
    tc_map_space space = {.floor_z = units_height(sector->floor_z),
                          .ceiling_z = tc_given(units_height(sector->ceiling_z)),
                          .top_z = tc_given(units_height(SLAB_TOP))};
    if (effect) {
        space.room = *effect;
    }
    space.floor = flat_of(&conversion->art, sector->floor);
    space.ceiling = flat_of(&conversion->art, sector->ceiling);
    space.room.light = tc_given(lighting_of_sector(conversion->dimming, sector->light));
    doom_mover_add(conversion->native, &space.room, &conversion->travels[index]);
    return space;
}

static tc_map_ring ring_of(struct conversion *conversion, const struct loop *loop) {
    tc_map_ring ring = {0};
    for (int i = 0; i < arrlen(loop->halves); i++) {
        int half = loop->halves[i];
        tc_vec2 corner = units_point(graph_start(conversion->faces.graph, half));
        tc_map_edge edge = doom_walls_edge(conversion, half);
        TC_MAP_ADD(conversion->native, ring.outline, corner);
        TC_MAP_ADD(conversion->native, ring.edges, edge);
    }
    return ring;
}

static void add_face(struct conversion *conversion, const struct face *face) {
    tc_map_sector sector = {.space = space_of(conversion, face->sector)};
    sector.ring = ring_of(conversion, &face->loops[0]);
    for (int i = 1; i < arrlen(face->loops); i++) {
        TC_MAP_ADD(conversion->native, sector.holes, ring_of(conversion, &face->loops[i]));
    }
    TC_MAP_ADD(conversion->native, conversion->native->sectors, sector);
}

void doom_sectors_add(struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        if (conversion->faces.list[i].sector != WAD_NONE) {
            add_face(conversion, &conversion->faces.list[i]);
        }
    }
}
