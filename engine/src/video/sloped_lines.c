#include "video/sloped_lines.h"

#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

/* Columns are read in turn, each far from the last, which with small pages misses the TLB. */
static uint8_t *allocate_on_huge_pages(struct arena *arena, size_t size) {
#ifdef MADV_HUGEPAGE
    if (size >= HUGE_PAGE) {
        uint8_t *block = ARENA_NEW(arena, uint8_t, size + HUGE_PAGE);
        if (block) {
            block += -(uintptr_t)block % HUGE_PAGE;
            (void)madvise(block, size, MADV_HUGEPAGE);
        }
        return block;
    }
#endif
    return ARENA_NEW(arena, uint8_t, size);
}

/* A block of lines takes in pixels that are off the screen, which may lie outside the picture. */
static uint8_t *allocate_picture(const struct tilt *tilt, struct arena *arena) {
    size_t margin = whole_blocks(tilt->longest_side + 2 * TRANSPOSE_LINES, CACHE_LINE);
    uint8_t *block = allocate_on_huge_pages(arena, tilt->largest_size + 2 * margin);
    return block ? block + margin : NULL;
}

/* An odd number of cache lines, so that the lines of a band fall in different sets of the cache. */
static ptrdiff_t line_step_for(int width) {
    return whole_blocks(width + KERNEL_REACH, CACHE_LINE) | CACHE_LINE;
}

bool sloped_lines_create(struct sloped_lines *lines, struct tilt *tilt,
                         const tc_renderer_options *options, struct arena *arena) {
    lines->tilt = tilt;
    lines->kernels = KERNEL_PICK(view_kernels, options->isa);
    lines->thread_count = options->threads;
    size_t band_size = TRANSPOSE_LINES * (size_t)line_step_for(tilt->longest_side);
    for (int thread = 0; thread < options->threads; thread++) {
        lines->bands[thread].indices = ARENA_NEW(arena, uint8_t, band_size);
        if (!lines->bands[thread].indices) {
            return false;
        }
    }
    tilt->flat.pixels = allocate_picture(tilt, arena);
    lines->turned = allocate_picture(tilt, arena);
    return tilt->flat.pixels && lines->turned;
}

/* Transposes what is on the screen of a cache line's worth of upright columns. */
static void turn_columns(void *context, int job, int worker) {
    (void)worker;
    const struct sloped_lines *lines = context;
    const struct chunky *flat = &lines->tilt->flat;
    int left = job * CACHE_LINE;
    int32_t starts[CACHE_LINE];
    int first_row = flat->height;
    int end_row = 0;
    for (int i = 0; i < CACHE_LINE; i++) {
        int column = int_min(left + i, flat->width - 1);
        starts[i] = column * (int)flat->stride;
        first_row = int_min(first_row, flat->first_row[column]);
        end_row = int_max(end_row, flat->end_row[column]);
    }
    ptrdiff_t step = (ptrdiff_t)lines->tilt->turned_stride;
    for (int row = first_row - first_row % TRANSPOSE_LINES; row < end_row; row += TRANSPOSE_LINES) {
        lines->kernels->transpose(&(struct transposition){flat->pixels + row, starts, CACHE_LINE,
                                                          lines->turned + row * step + left, step});
    }
}

void sloped_lines_prepare(struct sloped_lines *lines, struct thread_pool *pool) {
    const struct tilt *tilt = lines->tilt;
    lines->line_step = line_step_for(tilt->turned_width);
    for (int thread = 0; thread < lines->thread_count; thread++) {
        lines->bands[thread].top = -1;
    }
    if (tilt->sideways) {
        thread_pool_run(pool, turn_columns, lines, blocks_in(tilt->flat.width, CACHE_LINE));
    }
}

/* The shear is only where each column starts. Columns that run backwards are read from the band's
 * last line, and stored upwards. */
static void fetch_band(const struct sloped_lines *lines, const struct line_band *band) {
    const struct tilt *tilt = lines->tilt;
    int bottom = int_min(band->top + TRANSPOSE_LINES, tilt->view_height);
    int left = int_min(tilt->shift[band->top], tilt->shift[bottom - 1]);
    int right = int_max(tilt->shift[band->top], tilt->shift[bottom - 1]) + tilt->view_width;
    left -= left % TRANSPOSE_COLUMNS;
    ptrdiff_t first_line = tilt->direction > 0 ? 0 : TRANSPOSE_LINES - 1;
    const uint8_t *picture = tilt->sideways ? lines->turned : tilt->flat.pixels;
    lines->kernels->transpose(&(struct transposition){
        .source = picture + tilt->direction * (band->top + first_line),
        .starts = tilt->start + left,
        .columns = right - left,
        .lines = band->indices + first_line * lines->line_step + left,
        .line_step = tilt->direction * lines->line_step,
    });
}

void sloped_lines_fetch(tc_scanline *scanline, void *data) {
    struct sloped_lines *lines = data;
    struct line_band *band = &lines->bands[scanline->thread];
    int line_in_band = scanline->line % TRANSPOSE_LINES;
    if (band->top != scanline->line - line_in_band) {
        band->top = scanline->line - line_in_band;
        fetch_band(lines, band);
    }
    scanline->next->bitmap.pixels = band->indices + line_in_band * lines->line_step;
    scanline->next->bitmap.x = -lines->tilt->shift[scanline->line];
}
