#include "quick_palette.h"

#include <string.h>

#include "art/palette/demand.h"
#include "art/palette/shading.h"
#include "rules/maths.h"

enum { INPUTS_TO_A_WHOLE_PALETTE = 251, ANY_COLOUR = 1 };

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming): ld's names */
__typeof__(demand_estimate) __real_demand_estimate, __wrap_demand_estimate;
__typeof__(shading_fill_tables) __real_shading_fill_tables, __wrap_shading_fill_tables;

static bool is_whole;

void quick_palette_begin(const uint8_t *input, size_t size) {
    is_whole = hash_bytes(HASH_START, input, size) % INPUTS_TO_A_WHOLE_PALETTE == 0;
}

const struct histogram *__wrap_demand_estimate(const struct art_source *source,
                                               struct arena *scratch) {
    static struct histogram no_demand;
    return is_whole ? __real_demand_estimate(source, scratch) : &no_demand;
}

void __wrap_shading_fill_tables(struct palette *palette, const struct atmosphere *atmosphere,
                                struct matcher *matcher) {
    if (is_whole) {
        __real_shading_fill_tables(palette, atmosphere, matcher);
        return;
    }
    memset(palette->shades, ANY_COLOUR, sizeof palette->shades);
    memset(palette->land, ANY_COLOUR, sizeof palette->land);
    memset(palette->inverse, ANY_COLOUR, sizeof palette->inverse);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
