#include "import/doom/art.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/animation.h"
#include "import/doom/units.h"

enum { ART_NAME_SIZE = 48 };

static const double FRAMES_A_SECOND = 35.0 / 8;
static const uint32_t OPAQUE = 0xFF000000U;

static const char *const folders[] = {
    [ART_FLAT] = "flats", [ART_WALL] = "walls", [ART_GRATE] = "grates", [ART_SPRITE] = "sprites"};

void doom_art_open(struct art *art, const struct wad *wad, struct import *import) {
    *art = (struct art){.import = import};
    graphics_open(&art->graphics, wad);
}

void doom_art_close(struct art *art) {
    graphics_close(&art->graphics);
    hmfree(art->made);
    arrfree(art->missing);
}

/* The name is also a path, so all but letters, digits and dashes are spelt in hexadecimal. */
static const char *name_of(tc_map *map, const struct art_key *key) {
    char name[ART_NAME_SIZE];
    int length = snprintf(name, sizeof name, "%s/", folders[key->use]);
    for (const char *letter = key->name; *letter; letter++) {
        bool is_plain = isalnum((unsigned char)*letter) || *letter == '-' || *letter == '_';
        length += snprintf(name + length, sizeof name - length, is_plain ? "%c" : "%%%02X",
                           (unsigned char)*letter);
    }
    return tc_map_text(map, name);
}

/* Takes over the sheet. */
static struct art_item add_item(struct art *art, const struct art_key *key, tc_picture sheet,
                                int frames, bool glows) {
    tc_map *map = &art->import->map;
    const char *name = name_of(map, key);
    char path[ART_NAME_SIZE + sizeof ".png"];
    snprintf(path, sizeof path, "%s.png", name ? name : "");
    tc_map_sprite look = {.name = name,
                          .picture = import_add_picture(art->import, path, &sheet),
                          .frames = frames > 1 ? frames : 0,
                          .fps = {frames > 1, FRAMES_A_SECOND},
                          .size = units_size(sheet.width / frames, sheet.height),
                          .glow = glows};
    if (key->use == ART_SPRITE) {
        TC_MAP_ADD(map, map->art.sprites, look);
    } else {
        TC_MAP_ADD(map, map->art.materials, import_material_like(look));
    }
    free(sheet.pixels);
    return (struct art_item){name, sheet.height};
}

static struct art_item remember(struct art *art, struct art_key key, tc_picture sheet, int frames,
                                bool glows) {
    struct art_item item = {0};
    if (sheet.pixels) {
        item = add_item(art, &key, sheet, frames, glows);
    } else {
        arrput(art->missing, wad_name_of(key.name));
    }
    hmput(art->made, key, item);
    return item;
}

struct art_item doom_art_material(struct art *art, enum art_use use, struct wad_name name) {
    struct art_key key = {.use = use};
    memcpy(key.name, name.text, sizeof name.text);
    if (name.text[0] == '\0' || hmgeti(art->made, key) >= 0) {
        return hmget(art->made, key);
    }
    picture_reader *read = use == ART_FLAT ? graphics_flat : graphics_texture;
    struct animation animation = animation_of(&art->graphics, use == ART_FLAT, name);
    tc_picture sheet = graphics_sheet(&art->graphics, read, animation.frames, animation.count);
    for (int i = 0; use == ART_WALL && sheet.pixels && i < sheet.width * sheet.height; i++) {
        sheet.pixels[i] |= OPAQUE;
    }
    return remember(art, key, sheet, animation.count, false);
}

struct art_item doom_art_sprite(struct art *art, const char *name, const char *frames, bool glows) {
    struct art_key key = {.use = ART_SPRITE};
    snprintf(key.name, sizeof key.name, "%.4s%c", name, frames[0]);
    if (hmgeti(art->made, key) >= 0) {
        return hmget(art->made, key);
    }
    tc_picture sheet = graphics_sprite(&art->graphics, name, frames);
    return remember(art, key, sheet, (int)strlen(frames), glows);
}
