#include "paint/things/cover.h"

#include "lanes/transposing.h"

/* Covers rounding, ties, and the coarse nearness of the landscape's sheet. */
static const float MARGIN = 0.99F;

/* What each column's strips have in a chunk. */
struct chunk_tally {
    vf32 least_nearness;
    vi32 rows;
};

void covers_allocate(struct thing_layers *layers, struct arena *arena, int rows) {
    size_t count = (size_t)whole_blocks(blocks_in(rows, CHUNK_ROWS), LANES);
    layers->tallies = ARENA_NEW(arena, struct chunk_tally, count);
    for (int beam = 0; beam < BAND_BEAMS; beam++) {
        layers->covers[beam].chunks = ARENA_NEW(arena, float, count);
    }
}

void covers_begin(struct thing_layers *layers, const struct band *band) {
    for (int beam = 0; beam < band->beam_count; beam++) {
        layers->covers[beam].beyond = vf_least(band->beams[beam].far_nearness);
        layers->covers[beam].is_measured = false;
    }
}

LANES_INLINE vi32 rows_in_chunk(vi32 top, vi32 bottom, int first_row) {
    return vi_max(vi_min(bottom, vi_all(first_row + CHUNK_ROWS)) - vi_max(top, vi_all(first_row)),
                  vi_all(0));
}

/* A strip is least near at one of its ends, or at one of the chunk's if that is within it. */
LANES_INLINE void tally_strips(struct chunk_tally *tallies, const struct view *view,
                               struct packet *packet) {
    packet_measure(packet);
    vi32 far_row = vi_select(vf_less(packet->slope, vf_all(0)), packet->bottom - 1, packet->top);
    vf32 far = packet->nearness + row_place_at(view, vf_from(far_row) + 0.5F).drop * packet->slope;
    for (int row = packet->first_row & -CHUNK_ROWS; row < packet->end_row; row += CHUNK_ROWS) {
        struct chunk_tally *tally = &tallies[(unsigned)row / CHUNK_ROWS];
        vi32 rows = rows_in_chunk(packet->top, packet->bottom, row);
        vf32 least = vf_max(vf_min(packet_nearness_at(packet, view, row),
                                   packet_nearness_at(packet, view, row + CHUNK_ROWS - 1)),
                            far);
        tally->rows += rows;
        tally->least_nearness = vf_select(
            vi_less(vi_all(0), rows), vf_min(tally->least_nearness, least), tally->least_nearness);
    }
}

static void add_ridges(float *chunks, int count, const struct beam *beam) {
    for (const struct ridge *ridge = beam->ridges; ridge < beam->ridges + beam->ridge_count;
         ridge++) {
        float nearness = ridge->nearness * MARGIN;
        for (; count > 0 && (count - 1) * CHUNK_ROWS >= ridge->row; count--) {
            chunks[count - 1] = nearness > chunks[count - 1] ? nearness : chunks[count - 1];
        }
    }
}

void cover_measure(struct thing_layers *layers, const struct band *band, int beam) {
    const struct chunky *picture = band->view->picture;
    struct chunk_tally *tallies = layers->tallies;
    int count = blocks_in(picture->height, CHUNK_ROWS);
    for (int i = 0; i < count; i++) {
        tallies[i] = (struct chunk_tally){vf_all(NEAREST), vi_all(0)};
    }
    for (struct packet *packet = band->beams[beam].strips; packet; packet = packet->next) {
        tally_strips(tallies, band->view, packet);
    }
    vi32 top = vi_load(picture->first_row + band->beams[beam].column);
    vi32 bottom = vi_load(picture->end_row + band->beams[beam].column);
    for (int first = 0; first < count; first += LANES) {
        vf32 least[LANES];
        for (int i = first; i < first + LANES; i++) {
            vmask has_sky = vi_less(tallies[i].rows, rows_in_chunk(top, bottom, i * CHUNK_ROWS));
            least[i - first] = vf_select(has_sky, vf_all(0), tallies[i].least_nearness);
        }
        vi_store(layers->covers[beam].chunks + first, (vi32)(vf_least_of_each(least) * MARGIN));
    }
    add_ridges(layers->covers[beam].chunks, count, &band->beams[beam]);
    layers->covers[beam].is_measured = true;
}

bool cover_hides(struct thing_layers *layers, const struct band *band,
                 const struct extent *extent) {
    struct span span = span_in_band(band, extent->first_column, extent->end_column);
    int rows[2];
    extent_rows(band->view, extent, span.first, span.end, rows);
    for (int beam = span_first_beam(band, span); beam < span_end_beam(band, span); beam++) {
        if (extent->most_nearness < layers->covers[beam].beyond) {
            continue;
        }
        const float *chunks = cover_of_chunks(layers, band, beam);
        for (int row = rows[0] & -CHUNK_ROWS; row < rows[1]; row += CHUNK_ROWS) {
            if (extent->most_nearness >= chunks[(unsigned)row / CHUNK_ROWS]) {
                return false;
            }
        }
    }
    return true;
}
