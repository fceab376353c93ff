#include "import/doom/graphics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

enum { PALETTE_SIZE = 256 * 3, FLAT_SIDE = 64, MAX_SIDE = 4096, MAX_WORK = 100000000 };
enum { TEXTURE_HEADER = 22, PLACEMENT_SIZE = 10, MAX_TEXTURES = 65536 };
enum { PATCH_HEADER = 8, POST_HEADER = 3, POST_PADDING = 1, LAST_POST = 255 };

/* A picture stored as columns, each a list of posts: runs of opaque pixels. */
struct patch {
    const struct lump *lump; /* null if it is missing or damaged */
    int width, height;
    int left, top; /* of its origin */
};

static int larger(int a, int b) {
    return a > b ? a : b;
}

static void add_texture(struct graphics *graphics, const struct lump *list, size_t start) {
    if (start > list->size || list->size - start < TEXTURE_HEADER) {
        return;
    }
    const uint8_t *bytes = list->bytes + start;
    struct wall_texture texture = {wad_name_of(bytes), wad_int16(bytes + 12), wad_int16(bytes + 14),
                                   bytes + TEXTURE_HEADER, wad_uint16(bytes + 20)};
    bool fits = (size_t)texture.patch_count * PLACEMENT_SIZE <= list->size - start - TEXTURE_HEADER;
    if (fits && name_index_find(graphics->texture_index, texture.name) == WAD_NONE) {
        hmput(graphics->texture_index, texture.name, (int)arrlen(graphics->textures));
        arrput(graphics->textures, texture);
    }
}

/* How many items follow a lump's leading count, and really fit in it. */
static size_t counted_items(const struct lump *lump, size_t item_size) {
    if (!lump || lump->size < 4) {
        return 0;
    }
    size_t room = (lump->size - 4) / item_size;
    return wad_uint32(lump->bytes) < room ? wad_uint32(lump->bytes) : room;
}

static void add_textures(struct graphics *graphics, const char *list_name) {
    const struct lump *list = wad_find(graphics->wad, WAD_GENERAL, wad_name_of(list_name));
    for (size_t i = 0; i < counted_items(list, 4) && i < MAX_TEXTURES; i++) {
        add_texture(graphics, list, wad_uint32(list->bytes + 4 + 4 * i));
    }
}

void graphics_open(struct graphics *graphics, const struct wad *wad) {
    const struct lump *palette = wad_find(wad, WAD_GENERAL, wad_name_of("PLAYPAL"));
    *graphics = (struct graphics){.wad = wad, .work_left = MAX_WORK};
    graphics->palette = palette && palette->size >= PALETTE_SIZE ? palette : NULL;
    add_textures(graphics, "TEXTURE1");
    add_textures(graphics, "TEXTURE2");
}

void graphics_close(struct graphics *graphics) {
    arrfree(graphics->textures);
    hmfree(graphics->texture_index);
}

static bool spend(struct graphics *graphics, int pixels) {
    graphics->work_left -= pixels;
    return graphics->work_left >= 0;
}

static tc_picture blank_picture(struct graphics *graphics, int width, int height) {
    enum { COST_OF_ENCODING = 4 };
    if (!graphics->palette || width < 1 || width > MAX_SIDE || height < 1 || height > MAX_SIDE ||
        !spend(graphics, width * height * COST_OF_ENCODING)) {
        return (tc_picture){0};
    }
    return (tc_picture){width, height, calloc((size_t)width * height, sizeof(uint32_t))};
}

static uint32_t colour_of(const struct graphics *graphics, uint8_t index) {
    const uint8_t *rgb = graphics->palette->bytes + 3 * index;
    return 0xFF000000U | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

tc_picture graphics_flat(struct graphics *graphics, struct wad_name name) {
    const struct lump *lump = wad_find(graphics->wad, WAD_FLATS, name);
    if (!lump || lump->size < (size_t)FLAT_SIDE * FLAT_SIDE) {
        return (tc_picture){0};
    }
    tc_picture picture = blank_picture(graphics, FLAT_SIDE, FLAT_SIDE);
    for (int i = 0; picture.pixels && i < FLAT_SIDE * FLAT_SIDE; i++) {
        picture.pixels[i] = colour_of(graphics, lump->bytes[i]);
    }
    return picture;
}

static struct patch patch_of(const struct lump *lump) {
    if (!lump || lump->size < PATCH_HEADER) {
        return (struct patch){0};
    }
    const uint8_t *bytes = lump->bytes;
    struct patch patch = {lump, wad_uint16(bytes), wad_uint16(bytes + 2), wad_int16(bytes + 4),
                          wad_int16(bytes + 6)};
    bool is_sound = patch.width <= MAX_SIDE && patch.height <= MAX_SIDE &&
                    PATCH_HEADER + 4 * (size_t)patch.width <= lump->size;
    return is_sound ? patch : (struct patch){0};
}

static void draw_column(struct graphics *graphics, const struct lump *lump, size_t at,
                        const tc_picture *picture, int x, int y) {
    int top = -1;
    while (at + POST_HEADER <= lump->size && lump->bytes[at] != LAST_POST) {
        const uint8_t *post = lump->bytes + at;
        int length = post[1];
        /* In a patch over 254 high, a start that is not below the last one counts from it. */
        top = post[0] <= top ? top + post[0] : post[0];
        if (at + POST_HEADER + length > lump->size || top > MAX_SIDE ||
            !spend(graphics, POST_HEADER + length)) {
            return;
        }
        for (int i = larger(0, -y - top); i < length && y + top + i < picture->height; i++) {
            picture->pixels[(y + top + i) * picture->width + x] =
                colour_of(graphics, post[POST_HEADER + i]);
        }
        at += POST_HEADER + length + POST_PADDING;
    }
}

static void draw_patch(struct graphics *graphics, const struct patch *patch,
                       const tc_picture *picture, int x, int y) {
    if (!spend(graphics, 1 + patch->width)) {
        return;
    }
    for (int i = larger(0, -x); i < patch->width && x + i < picture->width; i++) {
        size_t start = wad_uint32(patch->lump->bytes + PATCH_HEADER + 4 * i);
        draw_column(graphics, patch->lump, start, picture, x + i, y);
    }
}

static struct patch numbered_patch(const struct wad *wad, size_t number) {
    const struct lump *names = wad_find(wad, WAD_GENERAL, wad_name_of("PNAMES"));
    if (number >= counted_items(names, WAD_NAME_SIZE)) {
        return (struct patch){0};
    }
    struct wad_name name = wad_name_of(names->bytes + 4 + number * WAD_NAME_SIZE);
    const struct lump *lump = wad_find(wad, WAD_GENERAL, name);
    return patch_of(lump ? lump : wad_find(wad, WAD_SPRITES, name));
}

tc_picture graphics_texture(struct graphics *graphics, struct wad_name name) {
    int index = name_index_find(graphics->texture_index, name);
    if (index == WAD_NONE) {
        return (tc_picture){0};
    }
    const struct wall_texture *texture = &graphics->textures[index];
    tc_picture picture = blank_picture(graphics, texture->width, texture->height);
    for (int i = 0; picture.pixels && i < texture->patch_count; i++) {
        const uint8_t *placement = texture->patches + i * PLACEMENT_SIZE;
        struct patch patch = numbered_patch(graphics->wad, wad_uint16(placement + 4));
        draw_patch(graphics, &patch, &picture, wad_int16(placement), wad_int16(placement + 2));
        if (!patch.lump || graphics->work_left < 0) {
            free(picture.pixels);
            return (tc_picture){0};
        }
    }
    return picture;
}

tc_picture graphics_sheet(struct graphics *graphics, picture_reader *read,
                          const struct wad_name *names, int count) {
    tc_picture first = read(graphics, names[0]);
    if (count == 1 || !first.pixels) {
        return first;
    }
    tc_picture sheet = blank_picture(graphics, first.width * count, first.height);
    for (int i = 0; sheet.pixels && i < count; i++) {
        tc_picture frame = read(graphics, names[i]);
        bool fits = frame.pixels && frame.width == first.width && frame.height == first.height;
        for (int y = 0; y < first.height; y++) {
            memcpy(sheet.pixels + y * sheet.width + i * first.width,
                   (fits ? frame : first).pixels + y * first.width, first.width * sizeof(uint32_t));
        }
        free(frame.pixels);
    }
    free(first.pixels);
    return sheet;
}

static struct patch sprite_frame(const struct wad *wad, const char *name, char frame) {
    char text[WAD_NAME_SIZE + 1];
    snprintf(text, sizeof text, "%.4s%c0", name, frame);
    return patch_of(wad_find(wad, WAD_SPRITES, wad_name_of(text)));
}

tc_picture graphics_sprite(struct graphics *graphics, const char *name, const char *frames) {
    int reach = 0; /* from the origin, to the further side */
    int above = INT16_MIN;
    int below = INT16_MIN;
    for (const char *frame = frames; *frame; frame++) {
        struct patch patch = sprite_frame(graphics->wad, name, *frame);
        if (!patch.lump) {
            return (tc_picture){0};
        }
        reach = larger(reach, larger(patch.left, patch.width - patch.left));
        above = larger(above, patch.top);
        below = larger(below, patch.height - patch.top);
    }
    tc_picture sheet = blank_picture(graphics, 2 * reach * (int)strlen(frames), above + below);
    for (int i = 0; sheet.pixels && frames[i]; i++) {
        struct patch patch = sprite_frame(graphics->wad, name, frames[i]);
        draw_patch(graphics, &patch, &sheet, (2 * i + 1) * reach - patch.left, above - patch.top);
    }
    return sheet;
}
