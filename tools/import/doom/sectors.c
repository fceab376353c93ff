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
    bool traced = doom_face_batches_build(&conversion->faces, &conversion->map, lines);
    arrfree(lines);
    return traced;
}

const struct doom_sector *doom_sector_at(const struct conversion *conversion,
                                         struct doom_point place) {
    int sector = doom_faces_sector(&conversion->faces, doom_faces_find(&conversion->faces, place));
    return sector == WAD_NONE ? NULL : &conversion->map.sectors[sector];
}

static void add_flat(struct art *art, cJSON *json, const char *key, struct wad_name name) {
    if (wad_name_is(name, DOOM_SKY_FLAT)) {
        cJSON_AddStringToObject(json, key, "sky");
        return;
    }
    struct art_item flat = doom_art_material(art, ART_FLAT, name);
    cJSON_AddStringToObject(json, key, flat.name[0] ? flat.name : NO_FLAT);
}

static void add_effect(cJSON *json, const struct sector_effect *effect) {
    if (effect) {
        cJSON *value = effect->amount ? cJSON_CreateNumber(effect->amount) : cJSON_CreateTrue();
        cJSON_AddItemToObject(json, effect->key, value);
    }
}

static void add_space(struct conversion *conversion, cJSON *json, int index) {
    const struct doom_sector *sector = &conversion->map.sectors[index];
    add_flat(&conversion->art, json, "floor", sector->floor);
    add_height(json, "floor_z", sector->floor_z);
    add_flat(&conversion->art, json, "ceiling", sector->ceiling);
    add_height(json, "ceiling_z", sector->ceiling_z);
    add_height(json, "top_z", SLAB_TOP);
    cJSON_AddNumberToObject(json, "light", lighting_of_sector(conversion->dimming, sector->light));
    add_effect(json, sector_effect_of(sector->special));
    doom_mover_add(json, &conversion->travels[index]);
}

static void add_loop(struct conversion *conversion, cJSON *json, const struct loop *loop) {
    cJSON *outline = cJSON_AddArrayToObject(json, "outline");
    cJSON *edges = cJSON_AddArrayToObject(json, "edges");
    for (int i = 0; i < arrlen(loop->halves); i++) {
        int half = loop->halves[i];
        cJSON_AddItemToArray(outline, point_json(graph_start(&conversion->faces.graph, half)));
        cJSON_AddItemToArray(edges, doom_walls_edge(conversion, half));
    }
}

static void add_face(struct conversion *conversion, cJSON *json, const struct face *face) {
    add_space(conversion, json, face->sector);
    add_loop(conversion, json, &face->loops[0]);
    cJSON *holes = arrlen(face->loops) > 1 ? cJSON_AddArrayToObject(json, "holes") : NULL;
    for (int i = 1; i < arrlen(face->loops); i++) {
        add_loop(conversion, append_object(holes), &face->loops[i]);
    }
}

void doom_sectors_add(struct conversion *conversion) {
    cJSON *sectors = cJSON_AddArrayToObject(conversion->document, "sectors");
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        if (conversion->faces.list[i].sector != WAD_NONE) {
            add_face(conversion, append_object(sectors), &conversion->faces.list[i]);
        }
    }
}
