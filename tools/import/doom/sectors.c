#include "import/doom/sectors.h"

#include <stb_ds.h>

#include "import/doom/spaces.h"
#include "import/doom/thing_types.h"
#include "import/doom/units.h"
#include "import/doom/walls.h"

/* In the later formats two sectors may differ in many more ways, so they are never joined. */
static bool are_alike(const struct conversion *conversion, int first, int second) {
    const struct doom_sector *a = &conversion->map.sectors[first];
    const struct doom_sector *b = &conversion->map.sectors[second];
    bool are_still = conversion->movers.travels[first].action.effect == EFFECT_NONE &&
                     conversion->movers.travels[second].action.effect == EFFECT_NONE;
    bool is_plain = !conversion->map.is_text && !conversion->map.has_hexen_specials;
    return is_plain && are_still && a->floor_z == b->floor_z && a->ceiling_z == b->ceiling_z &&
           wad_name_is(a->flats[FLOOR].name, b->flats[FLOOR].name.text) &&
           wad_name_is(a->flats[CEILING].name, b->flats[CEILING].name.text) &&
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

static bool is_open(const struct travel *a, const struct travel *b) {
    return tc_min(a->highest_ceiling, b->highest_ceiling) >
           tc_max(a->lowest_floor, b->lowest_floor);
}

/* Marks all that can be walked to from the things of one type. */
static void spread(struct conversion *conversion, int type, bool is_sealed) {
    const struct doom_map *map = &conversion->map;
    const struct travel *travels = conversion->movers.travels;
    int *waiting = NULL;
    for (int i = 0; i < arrlen(map->things); i++) {
        const struct doom_sector *sector =
            map->things[i].type == type ? doom_sector_at(conversion, map->things[i].place) : NULL;
        if (sector) {
            arrput(waiting, (int)(sector - map->sectors));
        }
    }
    while (arrlen(waiting) > 0) {
        int sector = arrpop(waiting);
        const int *lines = conversion->movers.lines_of[sector];
        for (int i = 0; conversion->is_sealed[sector] != is_sealed && i < 2 * arrlen(lines); i++) {
            int other = doom_line_sector(map, &map->lines[lines[i / 2]], i % 2);
            if (other != sector && is_open(&travels[sector], &travels[other])) {
                arrput(waiting, other);
            }
        }
        conversion->is_sealed[sector] = is_sealed;
    }
    arrfree(waiting);
}

void doom_sectors_find_sealed(struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->map.sectors); i++) {
        arrput(conversion->is_sealed, false);
    }
    spread(conversion, DEATHMATCH_START, true);
    spread(conversion, PLAYER_START, false);
    spread(conversion, TELEPORT_DESTINATION, false);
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
    tc_vec2 corner = graph_start(conversion->faces.graph, face->loops[0].halves[0]);
    tc_map_sector sector = {.space = doom_space_of(conversion, face->sector, corner)};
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
