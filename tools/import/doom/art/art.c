#include "import/doom/art/art.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/level/units.h"

enum { ART_NAME_SIZE = 256, MAX_RETOUCHED_PIXELS = 20000000, MAX_LOOKS = 20000 };

static const double SPRITE_FPS = TICS_A_SECOND / 8.0;
static const double MOST_FPS = 120;
static const double LEAST_SCALE = 1.0 / 32, MOST_SCALE = 32;
static const double SKY_FADE =
    0.15; /* of its height, over which its top gives way to the gradient */
static const uint32_t OPAQUE = 0xFF000000U;

static const char *const folders[] = {[ART_FLAT] = "flats",
                                      [ART_WALL] = "walls",
                                      [ART_GRATE] = "grates",
                                      [ART_SKY] = "skies",
                                      [ART_SPRITE] = "sprites"};

void doom_art_open(struct art *art, const struct wad *wad, struct import *import) {
    *art = (struct art){.import = import, .retouching_left = MAX_RETOUCHED_PIXELS};
    graphics_open(&art->graphics, wad);
    art->animations = animations_read(&art->graphics);
}

void doom_art_close(struct art *art) {
    graphics_close(&art->graphics);
    arrfree(art->animations);
    hmfree(art->sheets);
    hmfree(art->materials);
}

static bool are_same(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static bool is_plain(const struct art_look *look) {
    return are_same(look, &(struct art_look){.name = look->name, .use = look->use}, sizeof *look);
}

/* The name is also a path, so all but letters, digits and dashes are spelt in hexadecimal. A look
 * that is not plain has a number too. */
static const char *name_of(tc_map *map, const struct art_look *look, ptrdiff_t number,
                           const char *suffix) {
    char name[ART_NAME_SIZE];
    int length = snprintf(name, sizeof name, "%s/", folders[look->use]);
    for (const char *letter = look->name.text; *letter; letter++) {
        bool is_safe = isalnum((unsigned char)*letter) || *letter == '-' || *letter == '_';
        length += snprintf(name + length, sizeof name - length, is_safe ? "%c" : "%%%02X",
                           (unsigned char)*letter);
    }
    if (!is_plain(look)) {
        length += snprintf(name + length, sizeof name - length, "+%td", number);
    }
    snprintf(name + length, sizeof name - length, "%s", suffix);
    const char *kept = tc_map_text(map, name);
    return kept ? kept : "";
}

/* Takes over the sheet. The item's size is in texels. */
static struct art_item keep_sheet(struct art *art, struct art_look look, struct sheet sheet) {
    struct art_item item = {0};
    if (sheet.picture.pixels) {
        const char *path = name_of(&art->import->map, &look, hmlen(art->sheets), ".png");
        item = (struct art_item){.picture = import_add_picture(art->import, path, &sheet.picture),
                                 .frames = sheet.frames,
                                 .fps = fmin(sheet.fps, MOST_FPS),
                                 .width = (double)sheet.picture.width / sheet.frames,
                                 .height = sheet.picture.height};
    } else {
        arrput(art->graphics.missing, look.name);
    }
    free(sheet.picture.pixels);
    hmput(art->sheets, look, item);
    return item;
}

static void set_alpha(const tc_picture *picture, enum art_use use) {
    for (int y = 0; use != ART_GRATE && y < picture->height; y++) {
        double share = use == ART_SKY ? fmin(y / (SKY_FADE * picture->height), 1) : 1;
        uint32_t alpha = (uint32_t)(share * UINT8_MAX) << 24;
        for (int i = y * picture->width; i < (y + 1) * picture->width; i++) {
            picture->pixels[i] = (picture->pixels[i] & ~OPAQUE) | alpha;
        }
    }
}

static struct art_item sheet_of(struct art *art, const struct art_look *wanted) {
    struct art_look look = {.name = wanted->name, .use = wanted->use, .retouch = wanted->retouch};
    if (hmgeti(art->sheets, look) < 0 && art->retouching_left < 0 && !is_plain(&look)) {
        look.retouch = (struct retouch){0};
        art->plain_count++;
    }
    if (hmgeti(art->sheets, look) >= 0) {
        return hmget(art->sheets, look);
    }
    struct animation animation = animation_of(art->animations, look.name);
    struct sheet sheet =
        retouch_sheet(&art->graphics, look.use == ART_FLAT, &animation, &look.retouch);
    if (sheet.picture.pixels) {
        set_alpha(&sheet.picture, look.use);
        art->retouching_left -= is_plain(&look) ? 0 : sheet.picture.width * sheet.picture.height;
    }
    return keep_sheet(art, look, sheet);
}

static tc_map_sprite sprite_of(const struct art_item *item) {
    return (tc_map_sprite){.name = item->name,
                           .picture = item->picture,
                           .frames = item->frames > 1 ? item->frames : 0,
                           .fps = {item->frames > 1, item->fps},
                           .size = units_size(item->width, item->height)};
}

static double scale_of(double own, double given) {
    return tc_clamp((own > 0 ? own : 1) * (given > 0 ? given : 1), LEAST_SCALE, MOST_SCALE);
}

static void apply_scale(const struct art *art, const struct art_look *look, struct art_item *item) {
    const struct texture *texture =
        textures_find(&art->graphics.textures, look->use == ART_FLAT, look->name);
    tc_vec2 own = texture ? texture->scale : (tc_vec2){0};
    tc_vec2 scale = {scale_of(own.x, look->scale_x), scale_of(own.y, look->scale_y)};
    bool is_turned = look->retouch.quarter_turns & 1;
    item->width /= is_turned ? scale.y : scale.x;
    item->height /= is_turned ? scale.x : scale.y;
    item->texel = (tc_vec2){1 / scale.x, 1 / scale.y};
    item->offset_unit = texture && texture->pans_in_world ? (tc_vec2){1, 1} : item->texel;
}

struct art_item doom_art_material(struct art *art, struct art_look look) {
    if (hmlen(art->materials) >= MAX_LOOKS && hmgeti(art->materials, look) < 0) {
        look = (struct art_look){.name = look.name, .use = look.use};
    }
    if (look.name.text[0] == '\0' || hmgeti(art->materials, look) >= 0) {
        return hmget(art->materials, look);
    }
    tc_map *map = &art->import->map;
    struct art_item item = sheet_of(art, &look);
    if (item.picture) {
        item.name = name_of(map, &look, hmlen(art->materials), "");
        apply_scale(art, &look, &item);
        tc_map_material material = import_material_like(sprite_of(&item));
        material.opacity =
            (tc_maybe){look.clearness > 0, round(100 - look.clearness * 100.0) / 100};
        material.adds = look.adds;
        TC_MAP_ADD(map, map->art.materials, material);
    }
    hmput(art->materials, look, item);
    return item;
}

struct art_item doom_art_sprite(struct art *art, const char *name, const char *frames, bool glows) {
    struct art_look look = {.use = ART_SPRITE};
    snprintf(look.name.text, sizeof look.name.text, "%.4s%c", name, frames[0]);
    if (hmgeti(art->materials, look) >= 0) {
        return hmget(art->materials, look);
    }
    tc_map *map = &art->import->map;
    struct sheet sheet = {graphics_sprite(&art->graphics, name, frames), (int)strlen(frames),
                          SPRITE_FPS};
    struct art_item item = keep_sheet(art, look, sheet);
    if (item.picture) {
        item.name = name_of(map, &look, 0, "");
        tc_map_sprite sprite = sprite_of(&item);
        sprite.glow = glows;
        TC_MAP_ADD(map, map->art.sprites, sprite);
    }
    hmput(art->materials, look, item);
    return item;
}

const char *doom_art_unseen(struct art *art) {
    static const char NAME[] = "unseen";
    if (!art->has_unseen) {
        tc_map *map = &art->import->map;
        tc_picture hole = {1, 1, &(uint32_t){0}};
        const char *picture = import_add_picture(art->import, "unseen.png", &hole);
        TC_MAP_ADD(map, map->art.materials, (tc_map_material){.name = NAME, .picture = picture});
        art->has_unseen = true;
    }
    return NAME;
}
