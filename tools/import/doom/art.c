#include "import/doom/art.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/animation.h"
#include "import/doom/units.h"

static const double FRAMES_A_SECOND = 35.0 / 8;
static const uint32_t OPAQUE = 0xFF000000U;

static const char *const folders[] = {
    [ART_FLAT] = "flats", [ART_WALL] = "walls", [ART_GRATE] = "grates", [ART_SPRITE] = "sprites"};

void doom_art_open(struct art *art, const struct wad *wad, struct import *import) {
    *art = (struct art){.import = import,
                        .materials = cJSON_AddObjectToObject(import->document, "materials"),
                        .sprites = cJSON_AddObjectToObject(import->document, "sprites")};
    graphics_open(&art->graphics, wad);
}

void doom_art_close(struct art *art) {
    graphics_close(&art->graphics);
    hmfree(art->made);
    arrfree(art->missing);
}

/* The name is also a path, so all but letters, digits and dashes are spelt in hexadecimal. */
static struct art_item item_named(const struct art_key *key, int height) {
    struct art_item item = {.height = height};
    int length = snprintf(item.name, sizeof item.name, "%s/", folders[key->use]);
    for (const char *letter = key->name; *letter; letter++) {
        bool is_plain = isalnum((unsigned char)*letter) || *letter == '-' || *letter == '_';
        length += snprintf(item.name + length, sizeof item.name - length,
                           is_plain ? "%c" : "%%%02X", *letter);
    }
    return item;
}

/* Takes over the sheet. */
static struct art_item add_item(struct art *art, const struct art_key *key, tc_picture sheet,
                                int frames, bool glows) {
    struct art_item item = item_named(key, sheet.height);
    char path[ART_NAME_SIZE + sizeof ".png"];
    snprintf(path, sizeof path, "%s.png", item.name);
    art->out_of_memory |= !import_add_picture(art->import, path, &sheet);
    cJSON *group = key->use == ART_SPRITE ? art->sprites : art->materials;
    cJSON *entry = cJSON_AddObjectToObject(group, item.name);
    cJSON_AddStringToObject(entry, "picture", path);
    add_size(entry, sheet.width / frames, sheet.height);
    if (frames > 1) {
        cJSON_AddNumberToObject(entry, "frames", frames);
        cJSON_AddNumberToObject(entry, "fps", FRAMES_A_SECOND);
    }
    if (glows) {
        cJSON_AddTrueToObject(entry, "glow");
    }
    free(sheet.pixels);
    return item;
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
