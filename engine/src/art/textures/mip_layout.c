#include "art/textures/mip_layout.h"

#include <string.h>

#include "base/numbers.h"

static int line_count(const struct texture *texture, const struct mip *mip, enum layout layout) {
    return mip->size[!layout] + (texture->has_rows ? SPARE_LINES : 0);
}

size_t mip_layout_plan(struct texture *texture, int width, int height) {
    int before = texture->repeats ? 0 : LINE_MARGIN;
    int32_t used = 0;
    texture->mip_count = 0;
    for (int level = 0; (width | height) >> level > 0; level++) {
        struct mip *mip = &texture->mips[texture->mip_count++];
        *mip = (struct mip){.size = {int_max(width >> level, 1), int_max(height >> level, 1)}};
        for (enum layout layout = texture->has_rows ? BY_ROWS : BY_COLUMNS; layout < LAYOUTS;
             layout++) {
            mip->starts[layout] = used + before;
            mip->strides[layout] = before + mip->size[layout] + LINE_MARGIN;
            used += mip->strides[layout] * line_count(texture, mip, layout);
        }
    }
    return (size_t)used + LINE_MARGIN;
}

/* Turns the picture a few rows at a time, so that a large one stays in the cache. */
static void fill_columns(const struct mip *mip, const uint16_t *values, uint16_t *to) {
    enum { BAND = 32 };
    for (int top = 0; top < mip->size[1]; top += BAND) {
        int bottom = int_min(top + BAND, mip->size[1]);
        for (int u = 0; u < mip->size[0]; u++) {
            uint16_t *column = to + mip_place(mip, u, 0);
            for (int v = top; v < bottom; v++) {
                column[v] = values[v * mip->size[0] + u];
            }
        }
    }
}

static void fill_margins(const struct texture *texture, const struct mip *mip, enum layout layout,
                         uint16_t *to) {
    int length = mip->size[layout];
    ptrdiff_t stride = mip->strides[layout];
    uint16_t *line = to + mip->starts[layout];
    for (int number = 0; number < mip->size[!layout]; number++, line += stride) {
        for (int i = 0; i < LINE_MARGIN; i++) {
            line[length + i] = line[texture->repeats ? i : length - 1];
        }
        for (int i = 1; !texture->repeats && i <= LINE_MARGIN; i++) {
            line[-i] = line[0];
        }
    }
    for (int number = mip->size[!layout]; number < line_count(texture, mip, layout); number++) {
        memcpy(line, line - mip->size[!layout] * stride, (size_t)stride * sizeof *line);
        line += stride;
    }
}

void mip_layout_fill(const struct texture *texture, const struct mip *mip, const uint16_t *values,
                     uint16_t *to) {
    fill_columns(mip, values, to);
    fill_margins(texture, mip, BY_COLUMNS, to);
    if (texture->has_rows) {
        for (ptrdiff_t v = 0; v < mip->size[1]; v++) {
            memcpy(to + mip->starts[BY_ROWS] + v * mip->strides[BY_ROWS], values + v * mip->size[0],
                   (size_t)mip->size[0] * sizeof *to);
        }
        fill_margins(texture, mip, BY_ROWS, to);
    }
}
