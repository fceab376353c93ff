#include "import/doom/art/textures.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/files/scanner.h"

enum { TEXTURE_HEADER = 22, PLACEMENT_SIZE = 10, MAX_PATCHES = 1000000 };
enum { PANS_IN_WORLD = 0x8000, WHOLE_SCALE = 8 };

const struct lump *textures_find_patch(const struct wad *wad, struct wad_name name) {
    static const enum wad_section order[] = {WAD_GENERAL, WAD_TEXTURES, WAD_SPRITES, WAD_FLATS};
    const struct lump *lump = NULL;
    for (int i = 0; i < LENGTH_OF(order) && !lump; i++) {
        lump = wad_find(wad, order[i], name);
    }
    return lump;
}

/* Takes over the patches. */
static void define(struct texture_table *table, struct texture texture) {
    int place = name_index_find(table->index, texture.name);
    if (place == WAD_NONE) {
        hmput(table->index, texture.name, (int)arrlen(table->list));
        arrput(table->list, texture);
    } else {
        arrfree(table->list[place].patches);
        table->list[place] = texture;
    }
}

static void place_patch(struct textures *textures, struct texture *texture,
                        struct placement placement) {
    if (textures->patches_left > 0) {
        textures->patches_left--;
        arrput(texture->patches, placement);
    }
}

/* ---- TEXTURE1 and TEXTURE2 ---- */

/* How many items follow a lump's leading count, and really fit in it. */
static size_t counted_items(const struct lump *lump, size_t item_size) {
    if (!lump || lump->size < 4) {
        return 0;
    }
    size_t room = (lump->size - 4) / item_size;
    return wad_uint32(lump->bytes) < room ? wad_uint32(lump->bytes) : room;
}

static struct placement read_placement(const struct wad *wad, const struct lump *names,
                                       const uint8_t *bytes) {
    struct placement placement = {.x = wad_int16(bytes), .y = wad_int16(bytes + 2)};
    size_t number = wad_uint16(bytes + 4);
    if (names && number < counted_items(names, WAD_NAME_SIZE)) {
        placement.name = wad_name_of(names->bytes + 4 + number * WAD_NAME_SIZE);
        placement.lump = textures_find_patch(wad, placement.name);
    }
    return placement;
}

static struct texture read_texture(struct textures *textures, const struct wad *wad,
                                   const struct lump *names, const uint8_t *bytes) {
    struct texture texture = {
        .name = wad_name_of(bytes),
        .pans_in_world = wad_uint16(bytes + 8) & PANS_IN_WORLD,
        .scale = {(double)bytes[10] / WHOLE_SCALE, (double)bytes[11] / WHOLE_SCALE},
        .width = wad_int16(bytes + 12),
        .height = wad_int16(bytes + 14)};
    for (int i = 0; i < wad_uint16(bytes + 20) && textures->patches_left > 0; i++) {
        place_patch(textures, &texture,
                    read_placement(wad, names, bytes + TEXTURE_HEADER + i * PLACEMENT_SIZE));
    }
    if (arrlen(texture.patches) == 1) {
        texture.patches[0].y = 0; /* Doom draws a lone patch's columns as they are */
    }
    return texture;
}

/* Within one list, the first of a name counts. */
static void read_list(struct textures *textures, const struct wad *wad, const struct lump *list,
                      const struct lump *names) {
    struct name_index *seen = NULL;
    for (size_t i = 0; i < counted_items(list, 4) && textures->patches_left-- > 0; i++) {
        size_t start = wad_uint32(list->bytes + 4 + 4 * i);
        if (start > list->size || list->size - start < TEXTURE_HEADER) {
            continue;
        }
        const uint8_t *bytes = list->bytes + start;
        bool fits =
            (size_t)wad_uint16(bytes + 20) * PLACEMENT_SIZE <= list->size - start - TEXTURE_HEADER;
        if (fits && name_index_find(seen, wad_name_of(bytes)) == WAD_NONE) {
            hmput(seen, wad_name_of(bytes), 0);
            define(&textures->walls, read_texture(textures, wad, names, bytes));
        }
    }
    hmfree(seen);
}

/* ---- TEXTURES, and the lists of DeuTex that unbuilt projects keep under that name ---- */

static int take_coordinate(struct scanner *scanner) {
    return (int)tc_clamp(scanner_take_number(scanner), INT16_MIN, INT16_MAX);
}

static struct placement take_placement(struct scanner *scanner, const struct wad *wad) {
    struct placement placement = {.name = scanner_take_name(scanner)};
    placement.lump = textures_find_patch(wad, placement.name);
    placement.x = take_coordinate(scanner);
    placement.y = take_coordinate(scanner);
    bool has_block = scanner_take(scanner, "{");
    while (has_block && !scanner->is_over && !scanner_take(scanner, "}")) {
        placement.flips_x |= scanner_is(scanner, "flipx");
        placement.flips_y |= scanner_is(scanner, "flipy");
        if (scanner_take(scanner, "rotate")) {
            placement.quarter_turns = take_coordinate(scanner) / 90 & 3;
        } else {
            scanner_next(scanner);
        }
    }
    return placement;
}

static void take_body(struct textures *textures, struct scanner *scanner, const struct wad *wad,
                      struct texture *texture) {
    while (!scanner->is_over && !scanner_take(scanner, "}")) {
        texture->pans_in_world |= scanner_is(scanner, "worldpanning");
        if (scanner_take(scanner, "xscale")) {
            texture->scale.x = scanner_take_number(scanner);
        } else if (scanner_take(scanner, "yscale")) {
            texture->scale.y = scanner_take_number(scanner);
        } else if (scanner_take(scanner, "patch") || scanner_take(scanner, "graphic") ||
                   scanner_take(scanner, "sprite")) {
            place_patch(textures, texture, take_placement(scanner, wad));
        } else {
            scanner_next(scanner);
        }
    }
}

static void take_definition(struct textures *textures, struct scanner *scanner,
                            const struct wad *wad) {
    bool is_flat = scanner_take(scanner, "flat");
    bool is_other = scanner_take(scanner, "sprite") || scanner_take(scanner, "graphic");
    if (!scanner_take(scanner, "texture")) {
        scanner_take(scanner, "walltexture");
    }
    scanner_take(scanner, "optional");
    struct texture texture = {.name = scanner_take_name(scanner)};
    texture.width = take_coordinate(scanner);
    texture.height = take_coordinate(scanner);
    if (scanner_take(scanner, "{")) {
        take_body(textures, scanner, wad, &texture);
    }
    while (scanner_take(scanner, "*")) {
        place_patch(textures, &texture, take_placement(scanner, wad));
    }
    if (texture.patches && texture.width > 0 && !is_other) {
        define(is_flat ? &textures->flats : &textures->walls, texture);
    } else {
        arrfree(texture.patches);
    }
}

/* ---- All of them ---- */

static void read_lump(struct textures *textures, const struct wad *wad, const struct lump *lump,
                      const struct lump *names) {
    if (lump->section == WAD_FLATS || lump->section == WAD_TEXTURES) {
        struct texture texture = {.name = lump->name};
        if (lump->size > 0) {
            place_patch(textures, &texture, (struct placement){.lump = lump});
            define(lump->section == WAD_FLATS ? &textures->flats : &textures->walls, texture);
        }
    } else if (wad_name_is(lump->name, "TEXTURE1") || wad_name_is(lump->name, "TEXTURE2")) {
        read_list(textures, wad, lump, names);
    } else if (wad_name_is(lump->name, "TEXTURES")) {
        for (struct scanner scanner = scanner_open(lump, true); !scanner.is_over;) {
            take_definition(textures, &scanner, wad);
        }
    }
}

/* A list counts its patches by the PNAMES of its own file, or else by the last before. A file's
 * definitions win over its pictures, which they often scale. */
void textures_read(struct textures *textures, const struct wad *wad) {
    *textures = (struct textures){.patches_left = MAX_PATCHES};
    const struct lump *names = NULL;
    for (int first = 0, end = 0; first < arrlen(wad->lumps); first = end) {
        for (; end < arrlen(wad->lumps) && wad->lumps[end].file == wad->lumps[first].file; end++) {
            names = wad_name_is(wad->lumps[end].name, "PNAMES") ? &wad->lumps[end] : names;
        }
        for (int last_pass = false; last_pass <= true; last_pass++) {
            for (int i = first; i < end; i++) {
                if (wad_name_is(wad->lumps[i].name, "TEXTURES") == last_pass) {
                    read_lump(textures, wad, &wad->lumps[i], names);
                }
            }
        }
    }
}

static void free_table(struct texture_table *table) {
    for (int i = 0; i < arrlen(table->list); i++) {
        arrfree(table->list[i].patches);
    }
    arrfree(table->list);
    hmfree(table->index);
}

void textures_free(struct textures *textures) {
    free_table(&textures->walls);
    free_table(&textures->flats);
}

const struct texture *textures_find(const struct textures *textures, bool is_flat,
                                    struct wad_name name) {
    for (int other = false; other <= true; other++) {
        const struct texture_table *table = is_flat != other ? &textures->flats : &textures->walls;
        int place = name_index_find(table->index, name);
        if (place != WAD_NONE) {
            return &table->list[place];
        }
    }
    return NULL;
}
