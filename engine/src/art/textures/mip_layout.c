#include "art/textures/mip_layout.h"

#include <string.h>

enum { BLOCK_ALIGNMENT = 64 };

static int column_period(int height) {
    return (COLUMN_WINDOW + height - 1) / height * height;
}

static int ribbon_count(int width) {
    return (width + PATCH_STEP - 1) / PATCH_STEP;
}

static size_t columns_bytes(int width, int height) {
    return (size_t)width * (size_t)(column_period(height) + COLUMN_WINDOW);
}

static size_t ribbons_bytes(int width, int height) {
    return (size_t)ribbon_count(width) * (size_t)(height + PATCH_SIDE) * PATCH_SIDE;
}

static size_t rows_bytes(int width, int height) {
    return (size_t)width * (size_t)height + ROW_WINDOW;
}

size_t mip_layout_bytes(int width, int height, struct layouts layouts) {
    return layouts.columns * (columns_bytes(width, height) + BLOCK_ALIGNMENT) +
           layouts.ribbons * (ribbons_bytes(width, height) + BLOCK_ALIGNMENT) +
           layouts.rows * (rows_bytes(width, height) + BLOCK_ALIGNMENT);
}

/* Repeats the first `period` bytes up to `length`. */
static void repeat(uint8_t *bytes, size_t period, size_t length) {
    for (size_t done = period; done < length; done *= 2) {
        memcpy(bytes + done, bytes, done < length - done ? done : length - done);
    }
}

/* Turns the picture a few rows at a time, so that a large one stays in the cache. */
static const uint8_t *make_columns(const struct mip *mip, const uint8_t *texels,
                                   struct arena *arena) {
    enum { BAND = 16 };
    uint8_t *columns = ARENA_NEW(arena, uint8_t, columns_bytes(mip->width, mip->height));
    if (!columns) {
        return NULL;
    }
    size_t width = (size_t)mip->width;
    size_t height = (size_t)mip->height;
    size_t length = (size_t)mip->period + COLUMN_WINDOW;
    for (size_t top = 0; top < height; top += BAND) {
        size_t bottom = top + BAND < height ? top + BAND : height;
        for (size_t u = 0; u < width; u++) {
            for (size_t v = top; v < bottom; v++) {
                columns[u * length + v] = texels[v * width + u];
            }
        }
    }
    for (size_t u = 0; u < width; u++) {
        repeat(columns + u * length, height, length);
    }
    return columns;
}

static const uint8_t *make_ribbons(const struct mip *mip, const uint8_t *texels, uint8_t filler,
                                   struct arena *arena) {
    uint8_t *ribbons = ARENA_NEW(arena, uint8_t, ribbons_bytes(mip->width, mip->height));
    size_t width = (size_t)mip->width;
    size_t length = (size_t)mip->height + PATCH_SIDE;
    uint8_t row[(1 << (MAX_MIPS - 1)) + PATCH_SIDE];
    for (size_t j = 0; j < length && ribbons; j++) {
        const uint8_t *source = texels + j % (size_t)mip->height * width;
        for (size_t u = 0; u < width; u++) {
            row[u] = source[u] ? source[u] : filler;
        }
        repeat(row, width, width + PATCH_SIDE);
        for (size_t r = 0; r * PATCH_STEP < width; r++) {
            memcpy(ribbons + (r * length + j) * PATCH_SIDE, row + r * PATCH_STEP, PATCH_SIDE);
        }
    }
    return ribbons;
}

static const uint8_t *make_rows(const struct mip *mip, const uint8_t *texels, struct arena *arena) {
    size_t bytes = rows_bytes(mip->width, mip->height);
    uint8_t *rows = ARENA_NEW(arena, uint8_t, bytes);
    return rows ? memcpy(rows, texels, bytes - ROW_WINDOW) : NULL;
}

bool mip_lay_out(struct mip *mip, const uint8_t *texels, struct layouts layouts, uint8_t filler,
                 struct arena *arena) {
    mip->period = column_period(mip->height);
    mip->columns = layouts.columns ? make_columns(mip, texels, arena) : NULL;
    mip->ribbons = layouts.ribbons ? make_ribbons(mip, texels, filler, arena) : NULL;
    mip->rows = layouts.rows ? make_rows(mip, texels, arena) : NULL;
    return (mip->columns || !layouts.columns) && (mip->ribbons || !layouts.ribbons) &&
           (mip->rows || !layouts.rows);
}
