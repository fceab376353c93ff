/* A Doom level's sectors, as outlines with holes. */
#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"
#include "import/doom/rules/thing_types.h"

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

static int *sectors_of_things(const struct conversion *conversion, int type) {
    const struct doom_map *map = &conversion->map;
    int *sectors = NULL;
    for (int i = 0; i < arrlen(map->things); i++) {
        const struct doom_sector *sector =
            map->things[i].type == type ? doom_sector_at(conversion, map->things[i].place) : NULL;
        if (sector) {
            arrput(sectors, (int)(sector - map->sectors));
        }
    }
    return sectors;
}

/* Marks all that a walk and teleporters lead to from the things of one type. */
static void spread(struct conversion *conversion, int type, bool is_sealed) {
    const struct doom_map *map = &conversion->map;
    const struct travel *travels = conversion->movers.travels;
    int *waiting = sectors_of_things(conversion, type);
    struct {
        int key;
        bool value;
    } *teleported = NULL;
    while (arrlen(waiting) > 0) {
        int sector = arrpop(waiting);
        const int *lines = conversion->movers.lines_of[sector];
        for (int i = 0; conversion->is_sealed[sector] != is_sealed && i < arrlen(lines); i++) {
            const struct doom_line *line = &map->lines[lines[i]];
            int other = doom_sector_beyond(map, lines[i], sector);
            if (doom_can_cross(line, &travels[sector], &travels[other])) {
                arrput(waiting, other);
            } else if (doom_opening(&travels[other], &travels[other]) < DOOM_BODY_HEIGHT) {
                conversion->is_sealed[other] = is_sealed; /* the niche of a switch */
            }
            struct action action = conversion->movers.actions[lines[i]];
            if (action.effect == EFFECT_TELEPORT && hmgeti(teleported, action.tag) < 0) {
                const int *ends = doom_sectors_tagged(map, action.tag);
                for (int j = 0; j < arrlen(ends); j++) {
                    arrput(waiting, ends[j]);
                }
                hmput(teleported, action.tag, true);
            }
        }
        conversion->is_sealed[sector] = is_sealed;
    }
    hmfree(teleported);
    arrfree(waiting);
}

/* Unless the player has another exit, the marks are taken off: the way may need a leap. */
void doom_sectors_find_sealed(struct conversion *conversion) {
    const struct doom_map *map = &conversion->map;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(conversion->is_sealed, false);
    }
    spread(conversion, DEATHMATCH_START, true);
    spread(conversion, PLAYER_START, false);
    bool has_exit = false;
    for (int i = 0; i < arrlen(map->lines); i++) {
        has_exit |= conversion->movers.actions[i].effect == EFFECT_EXIT &&
                    !conversion->is_sealed[doom_line_sector(map, &map->lines[i], FRONT)];
    }
    for (int i = 0; i < arrlen(map->sectors); i++) {
        has_exit |= sector_effect_of(&map->sectors[i]).exit;
    }
    for (int i = 0; i < arrlen(map->sectors) && !has_exit; i++) {
        conversion->is_sealed[i] = false;
    }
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
