#include "quick_palette.h"

#include "art/palette/demand.h"
#include "rules/maths.h"

enum { INPUTS_TO_A_WHOLE_PALETTE = 251 };

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming): ld's names */
__typeof__(demand_estimate) __real_demand_estimate, __wrap_demand_estimate;

static bool is_whole;

void quick_palette_begin(const uint8_t *input, size_t size) {
    is_whole = hash_bytes(HASH_START, input, size) % INPUTS_TO_A_WHOLE_PALETTE == 0;
}

const struct histogram *__wrap_demand_estimate(const struct art_source *source,
                                               struct arena *scratch) {
    static struct histogram no_demand;
    return is_whole ? __real_demand_estimate(source, scratch) : &no_demand;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
