#include "video/list_model.h"

#include <string.h>

enum { WIDEST_LINE = 4096 };

/* Counts off stored pixels, as the chip does, until they cover the offset. -1 if they never do. */
static int stored_pixel_at(int64_t offset, int count, uint32_t scale) {
    for (int64_t i = 0; offset >= 0 && i < count; i++) {
        if ((i + 1) * (scale ? scale : TC_SCALE_ONE) / TC_SCALE_ONE > offset) {
            return (int)i;
        }
    }
    return -1;
}

static uint32_t stored_value(const tc_bitmap *bitmap, int column, int row) {
    const uint8_t *bytes = (const uint8_t *)bitmap->pixels + row * bitmap->stride;
    uint32_t value = 0;
    if (bitmap->depth > 8) {
        memcpy(&value, bytes + column * bitmap->depth / 8, bitmap->depth / 8);
        return value;
    }
    for (int bit = column * bitmap->depth; bit < (column + 1) * bitmap->depth; bit++) {
        value = value << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
    }
    return value;
}

static uint32_t colour_of(const tc_object_list *list, const tc_bitmap *bitmap, uint32_t value) {
    if (bitmap->depth == 32) {
        return value;
    }
    if (bitmap->depth == 16) {
        return (value / 2048 * 8) << 16 | (value % 64 * 4) << 8 | (value / 64 % 32 * 8);
    }
    const uint32_t *palette = bitmap->palette ? bitmap->palette : list->palette;
    return palette[bitmap->palette_offset - bitmap->palette_offset % (1 << bitmap->depth) + value];
}

static uint32_t saturating_sum(uint32_t below, uint32_t offsets) {
    uint32_t sum = below & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        int channel = (int)(below >> shift & 0xFF) + (int8_t)(offsets >> shift);
        sum |= (uint32_t)(channel < 0 ? 0 : channel > 255 ? 255 : channel) << shift;
    }
    return sum;
}

static uint32_t paint(const tc_object_list *list, const tc_object *object, int x, int y,
                      uint32_t below) {
    const tc_bitmap *bitmap = &object->bitmap;
    bool scaled = object->type == TC_OBJECT_SCALED_BITMAP;
    int64_t across = ((int64_t)x - bitmap->x) * (bitmap->flags & TC_BITMAP_REFLECT ? -1 : 1);
    int row = stored_pixel_at((int64_t)y - bitmap->y, bitmap->height, scaled ? bitmap->scale_y : 0);
    int column =
        row < 0 ? -1 : stored_pixel_at(across, bitmap->width, scaled ? bitmap->scale_x : 0);
    if (column < 0) {
        return below;
    }
    uint32_t value = stored_value(bitmap, column, row);
    if (value == 0 && bitmap->flags & TC_BITMAP_TRANS) {
        return below;
    }
    uint32_t colour = colour_of(list, bitmap, value);
    return bitmap->flags & TC_BITMAP_RMW ? saturating_sum(below, colour) : colour | 0xFF000000;
}

static bool holds(const tc_object_list *list, tc_branch branch, const tc_scanline *scanline) {
    const bool conditions[] = {
        [TC_BRANCH_ALWAYS] = true,
        [TC_BRANCH_ON_LINE] = scanline->line == branch.line,
        [TC_BRANCH_ABOVE_LINE] = (scanline->line < branch.line),
        [TC_BRANCH_BELOW_LINE] = (scanline->line > branch.line),
        [TC_BRANCH_FLAG] = scanline->flag,
        [TC_BRANCH_SECOND_HALF] = list->second_half > 0 && scanline->left >= list->second_half,
    };
    return conditions[branch.condition];
}

static tc_object object_at(const tc_object_list *list, int index) {
    bool inside = index >= 0 && index < list->count;
    return inside ? list->objects[index] : (tc_object){.type = TC_OBJECT_STOP};
}

uint32_t model_pixel(const tc_object_list *list, int x, int y, uint32_t below) {
    uint32_t line[WIDEST_LINE];
    line[x] = below;
    tc_object next = object_at(list, 0);
    tc_scanline scanline = {.line = y, .pixels = line, .left = x, .right = x + 1, .next = &next};
    int index = 0;
    for (int step = 0; step < list->count + TC_SPARE_STEPS && next.type != TC_OBJECT_STOP; step++) {
        tc_object object = next;
        bool linked = object.type != TC_OBJECT_BRANCH || holds(list, object.branch, &scanline);
        index += 1 + (linked ? object.link : 0);
        next = object_at(list, index);
        if (object.type == TC_OBJECT_INTERRUPT) {
            object.interrupt.handler(&scanline, object.interrupt.data);
        } else if (object.type != TC_OBJECT_BRANCH) {
            line[x] = paint(list, &object, x, y, line[x]);
        }
    }
    return line[x];
}

/* Does all that a handler may: sets the flag, moves the next bitmap and changes the line. */
static void meddle(tc_scanline *scanline, void *data) {
    int period = 2 + *(const uint8_t *)data % 5;
    scanline->flag ^= scanline->line % period == 0;
    if (scanline->next->type == TC_OBJECT_BITMAP) {
        scanline->next->bitmap.x += scanline->line / period;
    }
    for (int x = scanline->left; scanline->line % period == 1 && x < scanline->right; x++) {
        scanline->pixels[x] ^= (uint32_t)x;
    }
}

static uint32_t random_scale(struct rng *rng) {
    switch (rng_int(rng, 0, 4)) {
    case 0:
        return 0;
    case 1:
        return rng_int(rng, 1, TC_SCALE_ONE);
    case 2:
        return rng_int(rng, 1, 40) * TC_SCALE_ONE;
    default:
        return rng_int(rng, TC_SCALE_ONE, 5 * TC_SCALE_ONE);
    }
}

static tc_bitmap random_bitmap(struct random_list *random, struct rng *rng, int width, int height) {
    tc_bitmap bitmap = {.pixels = random->bytes + RANDOM_BYTES / 2 + rng_int(rng, 0, 7)};
    bitmap.stride = rng_chance(rng, 0.1) ? 0 : rng_int(rng, -200, 200);
    bitmap.x = rng_int(rng, -30, width + 10);
    bitmap.y = rng_int(rng, -20, height);
    bitmap.width = rng_int(rng, 0, width + 20);
    bitmap.height = rng_int(rng, 0, 60);
    bitmap.depth = 1 << rng_int(rng, 0, 5);
    bitmap.flags = rng_int(rng, 0, TC_BITMAP_TRANS | TC_BITMAP_REFLECT | TC_BITMAP_RMW);
    bitmap.palette = rng_chance(rng, 0.5) ? random->palettes[1] : NULL;
    bitmap.palette_offset = (uint8_t)rng_next(rng);
    bitmap.scale_x = random_scale(rng);
    bitmap.scale_y = random_scale(rng);
    return bitmap;
}

static tc_object random_object(struct random_list *random, struct rng *rng, int width, int height) {
    int kind = rng_int(rng, 0, 39);
    tc_object object = {.type = TC_OBJECT_STOP, .link = rng_chance(rng, 0.1)};
    if (kind < 26) {
        object.type = kind % 2 ? TC_OBJECT_BITMAP : TC_OBJECT_SCALED_BITMAP;
        object.bitmap = random_bitmap(random, rng, width, height);
    } else if (kind < 35) {
        object.type = TC_OBJECT_BRANCH;
        object.link = rng_int(rng, 0, 3);
        object.branch.condition = rng_int(rng, TC_BRANCH_ALWAYS, TC_BRANCH_SECOND_HALF);
        object.branch.line = rng_int(rng, -1, height);
    } else if (kind < 39) {
        object.type = TC_OBJECT_INTERRUPT;
        object.interrupt = (tc_interrupt){meddle, random->bytes + rng_int(rng, 0, 99)};
    }
    return object;
}

void random_list_fill(struct random_list *random, struct rng *rng, int width, int height) {
    rng_fill(rng, random->palettes, sizeof random->palettes);
    rng_fill(rng, random->bytes, sizeof random->bytes);
    for (int hole = 0; hole < RANDOM_BYTES / 32; hole++) {
        memset(random->bytes + rng_int(rng, 0, RANDOM_BYTES - 12), 0, 12);
    }
    random->list = (tc_object_list){.objects = random->objects, .palette = random->palettes[0]};
    random->list.count = rng_int(rng, 1, MOST_RANDOM_OBJECTS);
    random->list.second_half = rng_chance(rng, 0.3) ? rng_int(rng, 1, width + 1) : 0;
    for (int i = 0; i < random->list.count; i++) {
        random->objects[i] = random_object(random, rng, width, height);
    }
}
