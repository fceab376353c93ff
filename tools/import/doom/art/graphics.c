#include "import/doom/art/graphics.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

enum { PALETTE_SIZE = 256 * 3, FLAT_SIDE = 64, MAX_SIDE = 8192, MAX_WORK = 400000000 };
enum { PATCH_HEADER = 8, POST_HEADER = 3, POST_PADDING = 1, LAST_POST = 255 };
enum { MAX_NESTING = 3, COST_OF_A_PATCH = 256 };

/* A decoded lump. */
struct patch {
    tc_picture picture;
    int left, top; /* of its origin */
};

static int larger(int a, int b) {
    return a > b ? a : b;
}

void graphics_open(struct graphics *graphics, const struct wad *wad) {
    const struct lump *palette = wad_find(wad, WAD_GENERAL, wad_name_of("PLAYPAL"));
    *graphics = (struct graphics){.wad = wad, .work_left = MAX_WORK};
    graphics->palette = palette && palette->size >= PALETTE_SIZE ? palette : NULL;
    textures_read(&graphics->textures, wad);
}

void graphics_close(struct graphics *graphics) {
    textures_free(&graphics->textures);
    arrfree(graphics->missing);
}

static bool spend(struct graphics *graphics, int64_t pixels) {
    graphics->work_left -= pixels;
    return graphics->work_left >= 0;
}

static bool can_afford(struct graphics *graphics, int width, int height) {
    return width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE &&
           width * height <= TC_MAX_PICTURE_PIXELS && spend(graphics, (int64_t)width * height);
}

tc_picture graphics_blank(struct graphics *graphics, int width, int height) {
    if (!can_afford(graphics, width, height)) {
        return (tc_picture){0};
    }
    return (tc_picture){width, height, calloc((size_t)width * height, sizeof(uint32_t))};
}

/* ---- Lumps ---- */

static uint32_t colour_of(const struct graphics *graphics, uint8_t index) {
    const uint8_t *rgb = graphics->palette->bytes + 3 * index;
    return 0xFF000000U | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

/* Bare indices: a square, or 64 by 64 and some rows to spare. */
static tc_picture read_flat(struct graphics *graphics, const struct lump *lump) {
    size_t side = (size_t)sqrt((double)lump->size);
    side = side * side == lump->size ? side : FLAT_SIDE;
    if (lump->size < side * side) {
        return (tc_picture){0};
    }
    tc_picture picture = graphics_blank(graphics, (int)side, (int)side);
    for (size_t i = 0; picture.pixels && i < side * side; i++) {
        picture.pixels[i] = colour_of(graphics, lump->bytes[i]);
    }
    return picture;
}

/* A column is a list of posts: runs of opaque pixels. */
static void read_column(struct graphics *graphics, const struct lump *lump,
                        const tc_picture *picture, int x) {
    int top = -1;
    size_t at = wad_uint32(lump->bytes + PATCH_HEADER + 4 * x);
    while (at + POST_HEADER <= lump->size && lump->bytes[at] != LAST_POST) {
        const uint8_t *post = lump->bytes + at;
        int length = post[1];
        /* In a patch over 254 high, a start that is not below the last one counts from it. */
        top = post[0] <= top ? top + post[0] : post[0];
        if (at + POST_HEADER + length > lump->size || top > MAX_SIDE ||
            !spend(graphics, POST_HEADER + length)) {
            return;
        }
        for (int i = 0; i < length && top + i < picture->height; i++) {
            picture->pixels[(top + i) * picture->width + x] =
                colour_of(graphics, post[POST_HEADER + i]);
        }
        at += POST_HEADER + length + POST_PADDING;
    }
}

static bool is_in_columns(const struct lump *lump) {
    size_t width = lump->size > PATCH_HEADER ? wad_uint16(lump->bytes) : 0;
    size_t table_end = PATCH_HEADER + 4 * width;
    return width > 0 && table_end <= lump->size &&
           wad_uint32(lump->bytes + PATCH_HEADER) >= table_end &&
           wad_uint32(lump->bytes + PATCH_HEADER) < lump->size;
}

static struct patch read_columns(struct graphics *graphics, const struct lump *lump) {
    const uint8_t *bytes = lump->bytes;
    struct patch patch = {graphics_blank(graphics, wad_uint16(bytes), wad_uint16(bytes + 2)),
                          wad_int16(bytes + 4), wad_int16(bytes + 6)};
    for (int x = 0; patch.picture.pixels && x < patch.picture.width; x++) {
        read_column(graphics, lump, &patch.picture, x);
    }
    return patch;
}

/* Doom's own forms have no signature, so they are known by their section and their shape. */
static struct patch read_patch(struct graphics *graphics, const struct lump *lump) {
    if (!lump || !spend(graphics, COST_OF_A_PATCH)) {
        return (struct patch){0};
    }
    bool is_png = lump->size > 4 && memcmp(lump->bytes, "\x89PNG", 4) == 0;
    bool is_plain_flat = lump->section == WAD_FLATS && lump->size == (size_t)FLAT_SIDE * FLAT_SIDE;
    bool has_columns = !is_plain_flat && is_in_columns(lump);
    tc_picture picture = {0};
    if (is_png || (!is_plain_flat && !has_columns &&
                   tc_picture_measure(lump->bytes, lump->size, "", &picture, NULL))) {
        bool is_read = tc_picture_measure(lump->bytes, lump->size, "", &picture, NULL) &&
                       can_afford(graphics, picture.width, picture.height) &&
                       tc_picture_decode(lump->bytes, lump->size, "", &picture, NULL);
        return is_read ? (struct patch){picture, picture.width / 2, picture.height}
                       : (struct patch){0};
    }
    if (!graphics->palette || (!has_columns && lump->section == WAD_GENERAL)) {
        return (struct patch){0};
    }
    return has_columns ? read_columns(graphics, lump)
                       : (struct patch){.picture = read_flat(graphics, lump)};
}

/* ---- Putting them together ---- */

tc_picture graphics_turn(struct graphics *graphics, tc_picture picture, bool flips_x, bool flips_y,
                         int quarter_turns) {
    if (!picture.pixels || (!flips_x && !flips_y && quarter_turns == 0)) {
        return picture;
    }
    bool swaps = quarter_turns & 1;
    flips_x ^= quarter_turns >= 2;
    flips_y ^= quarter_turns == 1 || quarter_turns == 2;
    tc_picture turned = graphics_blank(graphics, swaps ? picture.height : picture.width,
                                       swaps ? picture.width : picture.height);
    for (int i = 0; turned.pixels && i < picture.width * picture.height; i++) {
        int x = flips_x ? picture.width - 1 - i % picture.width : i % picture.width;
        int y = flips_y ? picture.height - 1 - i / picture.width : i / picture.width;
        turned.pixels[swaps ? x * turned.width + y : y * turned.width + x] = picture.pixels[i];
    }
    free(picture.pixels);
    return turned;
}

static void draw(const tc_picture *patch, const tc_picture *onto, int left, int top) {
    for (int y = larger(0, -top); y < patch->height && top + y < onto->height; y++) {
        for (int x = larger(0, -left); x < patch->width && left + x < onto->width; x++) {
            uint32_t pixel = patch->pixels[y * patch->width + x];
            uint32_t *under = &onto->pixels[(top + y) * onto->width + left + x];
            bool covers = pixel >> 24 > UINT8_MAX / 2 || pixel >> 24 > *under >> 24;
            *under = covers ? pixel : *under;
        }
    }
}

/* A texture that lacks only some of its patches is drawn without them. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_NESTING
static tc_picture compose(struct graphics *graphics, const struct texture *texture, int depth) {
    if (!texture || !texture->patches || depth > MAX_NESTING) {
        return (tc_picture){0};
    }
    if (texture->width == 0) {
        return read_patch(graphics, texture->patches[0].lump).picture;
    }
    tc_picture picture = graphics_blank(graphics, texture->width, texture->height);
    int drawn = 0;
    for (int i = 0; picture.pixels && i < arrlen(texture->patches); i++) {
        const struct placement *place = &texture->patches[i];
        tc_picture patch = read_patch(graphics, place->lump).picture;
        if (!place->lump && spend(graphics, COST_OF_A_PATCH)) {
            patch = compose(graphics, textures_find(&graphics->textures, false, place->name),
                            depth + 1);
        }
        patch =
            graphics_turn(graphics, patch, place->flips_x, place->flips_y, place->quarter_turns);
        if (patch.pixels) {
            draw(&patch, &picture, place->x, place->y);
            drawn++;
        }
        free(patch.pixels);
    }
    if (drawn == 0) {
        free(picture.pixels);
        return (tc_picture){0};
    }
    if (drawn < arrlen(texture->patches) && depth == 0) {
        arrput(graphics->missing, texture->name);
    }
    return picture;
}

tc_picture graphics_texture(struct graphics *graphics, bool is_flat, struct wad_name name) {
    const struct texture *texture = textures_find(&graphics->textures, is_flat, name);
    return texture ? compose(graphics, texture, 0)
                   : read_patch(graphics, textures_find_patch(graphics->wad, name)).picture;
}

tc_picture graphics_sprite(struct graphics *graphics, const char *name, const char *frames) {
    struct patch *patches = NULL;
    int reach = 0; /* from the origin, to the further side */
    int above = INT16_MIN;
    int below = INT16_MIN;
    bool is_whole = true;
    for (const char *frame = frames; *frame; frame++) {
        char text[WAD_NAME_SIZE + 1];
        snprintf(text, sizeof text, "%.4s%c0", name, *frame);
        struct patch patch =
            read_patch(graphics, wad_find(graphics->wad, WAD_SPRITES, wad_name_of(text)));
        is_whole &= patch.picture.pixels != NULL;
        reach = larger(reach, larger(patch.left, patch.picture.width - patch.left));
        above = larger(above, patch.top);
        below = larger(below, patch.picture.height - patch.top);
        arrput(patches, patch);
    }
    int count = (int)arrlen(patches);
    tc_picture sheet = graphics_blank(graphics, is_whole ? 2 * reach * count : 0, above + below);
    for (int i = 0; i < count; i++) {
        if (sheet.pixels) {
            draw(&patches[i].picture, &sheet, (2 * i + 1) * reach - patches[i].left,
                 above - patches[i].top);
        }
        free(patches[i].picture.pixels);
    }
    arrfree(patches);
    return sheet;
}
