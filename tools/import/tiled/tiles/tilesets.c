#include "import/tiled/tiles/tilesets.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "import/tiled/files/gid.h"
#include "import/tiled/files/parts.h"

enum {
    MAX_TILESETS = 1024,
    MAX_TILES = 50000,    /* in use */
    SPARE_GIDS = 1 << 17, /* for each tileset that only a template has */
    FIRST_SPARE_GID = 1 << 27,
    FIRST_VARIANT_GID = 100000000,
};

struct tile_note {
    int key; /* the tile's id */
    tc_json value;
};

struct tileset {
    uint32_t first_gid;
    const char *real_path; /* "" if it is embedded */
    tc_json json;          /* absent if its file is missing */
    tc_json tile_list, old_property_list;
    struct tile_note *notes, *old_properties; /* tables */
    struct properties properties;
};

/* Early versions keep an object by id where later ones keep a list. */
static struct tile_note *index_by_id(const tc_json *list) {
    struct tile_note *notes = NULL;
    for (tc_json item = tc_json_first(list); item.value; tc_json_next(&item)) {
        int id = item.key ? (int)strtol(item.key, NULL, 10) : integer_in(&item, "id", 0, 0);
        hmput(notes, id, item);
    }
    return notes;
}

static const char *real_path_of(struct conversion *conversion, const char *path) {
    char *real = tc_path_real(path);
    return real ? conversion_keep(conversion, real) : path;
}

static void add_tileset(struct tilesets *tilesets, const tc_json *reference, uint32_t first_gid) {
    struct conversion *conversion = tilesets->conversion;
    struct tileset *tileset = conversion_keep(conversion, calloc(1, sizeof *tileset));
    if (!tileset) {
        return;
    }
    *tileset = (struct tileset){.first_gid = first_gid, .real_path = "", .json = *reference};
    const char *source = text_in(reference, "source");
    if (source[0]) {
        const char *path = parts_locate(conversion, reference, source);
        tileset->real_path = real_path_of(conversion, path);
        tileset->json = parts_open(conversion, reference, path, "its tiles show a placeholder");
    }
    tileset->tile_list = tc_json_member(&tileset->json, "tiles");
    tileset->old_property_list = tc_json_member(&tileset->json, "tileproperties");
    tileset->notes = index_by_id(&tileset->tile_list);
    tileset->old_properties = index_by_id(&tileset->old_property_list);
    properties_read_class(conversion, text_in(&tileset->json, "class"), &tileset->properties);
    properties_read_from(conversion, &tileset->json, &tileset->properties);
    arrput(tilesets->items, tileset);
}

void tilesets_read(struct tilesets *tilesets) {
    tilesets->missing = (struct tile){.picture = cutting_placeholder(),
                                      .variation = variation_of_tint(NO_TINT),
                                      .class = "",
                                      .anchor = {0, 1}};
    tilesets->list = tc_json_member(&tilesets->conversion->map, "tilesets");
    int count = tc_json_list(&tilesets->list, MAX_TILESETS);
    for (tc_json item = tc_json_first(&tilesets->list); count && item.value; tc_json_next(&item)) {
        add_tileset(tilesets, &item, (uint32_t)integer_in(&item, "firstgid", 1, 1));
    }
}

void tilesets_release(struct tilesets *tilesets) {
    for (ptrdiff_t i = 0; i < arrlen(tilesets->items); i++) {
        hmfree(tilesets->items[i]->notes);
        hmfree(tilesets->items[i]->old_properties);
    }
    arrfree(tilesets->items);
    hmfree(tilesets->variants);
    hmfree(tilesets->tiles);
    shfree(tilesets->images);
}

static struct tileset *find_owner(const struct tilesets *tilesets, uint32_t number) {
    struct tileset *owner = NULL;
    for (ptrdiff_t i = 0; i < arrlen(tilesets->items); i++) {
        struct tileset *tileset = tilesets->items[i];
        if (tileset->first_gid <= number && (!owner || tileset->first_gid > owner->first_gid)) {
            owner = tileset;
        }
    }
    return owner;
}

static struct cutting open_image(struct tilesets *tilesets, const tc_json *owner) {
    const char *path = parts_locate(tilesets->conversion, owner, text_in(owner, "image"));
    struct cutting image = images_open(tilesets->conversion, &tilesets->images, owner, path);
    const char *key = text_in(owner, "transparentcolor");
    if (key[0]) {
        image.key = strtol(key + (key[0] == '#'), NULL, 16) & 0xFFFFFF;
    }
    return image;
}

/* The count of columns is worked out, since the one in the file may be out of date. */
static struct cutting cut_from_sheet(struct cutting sheet, const tc_json *tileset, int id) {
    int width = integer_in(tileset, "tilewidth", 1, 1);
    int height = integer_in(tileset, "tileheight", 1, 1);
    int64_t margin = integer_in(tileset, "margin", 0, 0);
    int64_t spacing = integer_in(tileset, "spacing", 0, 0);
    int64_t columns = (sheet.width - margin + spacing) / (width + spacing);
    if (columns < 1) {
        return (struct cutting){0};
    }
    return cutting_part(sheet, margin + id % columns * (width + spacing),
                        margin + id / columns * (height + spacing), width, height);
}

static struct cutting cut_from_own_image(struct cutting image, const tc_json *tile) {
    return cutting_part(image, integer_in(tile, "x", 0, 0), integer_in(tile, "y", 0, 0),
                        integer_in(tile, "width", 0, image.width),
                        integer_in(tile, "height", 0, image.height));
}

static struct cutting find_picture(struct tilesets *tilesets, const struct tileset *tileset,
                                   const tc_json *tile, int id) {
    const tc_json *owner = text_in(tile, "image")[0] ? tile : &tileset->json;
    bool has_image = text_in(owner, "image")[0] != '\0';
    struct cutting image = has_image ? open_image(tilesets, owner) : (struct cutting){0};
    struct cutting picture =
        owner == tile ? cut_from_own_image(image, tile) : cut_from_sheet(image, owner, id);
    if (!picture.pixels && tileset->json.value && (image.pixels || !has_image)) {
        tc_json_warn(&tileset->json,
                     "the map uses tile %d, which has no picture here, so it shows a placeholder; "
                     "paint over it in Tiled",
                     id);
    }
    return picture.pixels ? picture : cutting_placeholder();
}

static void read_anchor(const tc_json *tileset, double anchor[2]) {
    const char *alignment = text_in(tileset, "objectalignment");
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        alignment = "bottomleft";
    }
    anchor[0] = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
    anchor[1] = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
}

static void look_over(struct tilesets *tilesets, struct tile *tile) {
    enum { HALF_OPAQUE = 128, OPAQUE = 255 };
    uint32_t least_alpha = tilesets->conversion->for_format_1 ? HALF_OPAQUE : OPAQUE;
    tile->shows_through =
        images_reserve(tilesets->conversion, (int64_t)tile->picture.width * tile->picture.height) &&
        cutting_has_alpha_below(&tile->picture, least_alpha);
    tile->has_holes = tile->shows_through && cutting_has_alpha_below(&tile->picture, HALF_OPAQUE);
    tile->stands_free = tile->has_holes && cutting_stands_free(&tile->picture);
}

static void read_drawing(const struct tilesets *tilesets, const tc_json *tileset,
                         struct tile *tile) {
    const struct conversion *conversion = tilesets->conversion;
    tc_json offset = tc_json_member(tileset, "tileoffset");
    tile->offset[0] = pixels_in(&offset, "x", 0);
    tile->offset[1] = pixels_in(&offset, "y", 0);
    tile->fits_cell = strcmp(text_in(tileset, "tilerendersize"), "grid") == 0;
    if (arrlen(tilesets->items) > 1) {
        const char *picture = tc_path_file_name(text_in(tileset, "image"));
        const char *name = text_in(tileset, "name");
        tile->set_role =
            role_of_plain_name(conversion, role_of_name(conversion, name) ? name : picture);
    }
}

static struct properties properties_of(struct conversion *conversion, const struct tileset *tileset,
                                       const tc_json *tile, const char *class) {
    struct properties properties = tileset ? tileset->properties : (struct properties){0};
    properties_read_class(conversion, class, &properties);
    properties_read_from(conversion, tile, &properties);
    return properties;
}

struct properties tile_properties_as(struct conversion *conversion, const struct tile *tile,
                                     const char *class) {
    if (!conversion->classes || !class[0] || strcmp(class, tile->class) == 0) {
        return tile->properties;
    }
    tc_json unheard = tile->json; /* its faults have been told */
    unheard.report = NULL;
    return properties_of(conversion, tile->tileset, &unheard, class);
}

static void describe(struct tilesets *tilesets, struct tileset *tileset, int id,
                     struct tile *tile) {
    struct conversion *conversion = tilesets->conversion;
    tile->tileset = tileset;
    tile->first_gid = tileset->first_gid;
    tile->json = hmget(tileset->notes, id);
    tile->picture = find_picture(tilesets, tileset, &tile->json, id);
    tile->variation = variation_of_tint(NO_TINT);
    look_over(tilesets, tile);
    tile->class = class_of(&tile->json);
    tile->properties = properties_of(conversion, tileset, &tile->json, tile->class);
    tc_json old_properties = hmget(tileset->old_properties, id);
    properties_read(conversion, &old_properties, &tile->properties);
    enum role pictured = role_of_name(conversion, tc_path_file_name(text_in(&tile->json, "image")));
    tile->role = role_either(tile->properties.role,
                             role_either(role_of_name(conversion, tile->class), pictured));
    read_anchor(&tileset->json, tile->anchor);
    if (!conversion->for_format_1) {
        read_drawing(tilesets, &tileset->json, tile);
    }
}

static const struct tile *make_tile(struct tilesets *tilesets, uint32_t number) {
    struct conversion *conversion = tilesets->conversion;
    struct tileset *tileset = find_owner(tilesets, number);
    if (!tileset) {
        tc_json_warn(&conversion->map,
                     "tile %u is in no tileset, so it shows a placeholder; add its tileset",
                     number);
    }
    struct tile *tile = tileset ? conversion_keep(conversion, calloc(1, sizeof *tile)) : NULL;
    if (!tile) {
        return &tilesets->missing;
    }
    describe(tilesets, tileset, (int)(number - tileset->first_gid), tile);
    return tile;
}

static void check_room(const struct tilesets *tilesets) {
    if (hmlen(tilesets->tiles) == MAX_TILES) {
        tc_json_error(&tilesets->conversion->map, "too many different tiles: the limit is %d",
                      MAX_TILES);
    }
}

const struct tile *tilesets_find(struct tilesets *tilesets, uint32_t gid) {
    uint32_t number = gid_tile(gid);
    const struct tile *tile = hmget(tilesets->tiles, number);
    if (tile || conversion_has_failed(tilesets->conversion)) {
        return tile ? tile : &tilesets->missing;
    }
    check_room(tilesets);
    tile = make_tile(tilesets, number);
    hmput(tilesets->tiles, number, tile);
    return tile;
}

struct cutting variation_apply(const struct variation *variation, struct cutting picture) {
    int width = picture.width / variation->parts[0];
    int height = picture.height / variation->parts[1];
    struct cutting part = cutting_part(picture, (int64_t)variation->part[0] * width,
                                       (int64_t)variation->part[1] * height, width, height);
    part = part.pixels ? part : picture;
    part.shade = ~variation->tint & ~ALPHA_BITS;
    return part;
}

static uint32_t add_variant(struct tilesets *tilesets, const struct variant *variant) {
    const struct tile *plain = tilesets_find(tilesets, variant->number);
    check_room(tilesets);
    struct tile *tile = conversion_keep(tilesets->conversion, malloc(sizeof *tile));
    if (!tile) {
        return variant->number;
    }
    *tile = *plain;
    tile->variation = variant->variation;
    tile->picture = variation_apply(&variant->variation, plain->picture);
    look_over(tilesets, tile);
    uint32_t number = FIRST_VARIANT_GID + (uint32_t)hmlen(tilesets->variants);
    hmput(tilesets->tiles, number, tile);
    return number;
}

uint32_t tilesets_vary(struct tilesets *tilesets, uint32_t gid, struct variation variation) {
    bool is_plain = variation.tint == NO_TINT && variation.parts[0] * variation.parts[1] == 1;
    if (is_plain || conversion_has_failed(tilesets->conversion)) {
        return gid;
    }
    struct variant variant = {gid_tile(gid), variation};
    if (hmgeti(tilesets->variants, variant) < 0) {
        uint32_t number = add_variant(tilesets, &variant);
        hmput(tilesets->variants, variant, number);
    }
    return gid_turns(gid) | hmget(tilesets->variants, variant);
}

uint32_t tilesets_renumber(struct tilesets *tilesets, const tc_json *reference, uint32_t gid) {
    struct conversion *conversion = tilesets->conversion;
    const char *path = parts_locate(conversion, reference, text_in(reference, "source"));
    const char *real_path = real_path_of(conversion, path);
    uint32_t id = gid_tile(gid) - (uint32_t)integer_in(reference, "firstgid", 1, 1);
    for (ptrdiff_t i = 0; i < arrlen(tilesets->items); i++) {
        if (strcmp(tilesets->items[i]->real_path, real_path) == 0) {
            return gid_turns(gid) | gid_tile(tilesets->items[i]->first_gid + id);
        }
    }
    if (!text_in(reference, "source")[0] || arrlen(tilesets->items) >= MAX_TILESETS) {
        return gid;
    }
    uint32_t first_gid = FIRST_SPARE_GID + (uint32_t)arrlen(tilesets->items) * SPARE_GIDS;
    add_tileset(tilesets, reference, first_gid);
    return gid_turns(gid) | gid_tile(first_gid + id);
}
