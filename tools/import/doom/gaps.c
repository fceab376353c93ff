#include "import/doom/gaps.h"

#include <math.h>

#include <stb_ds.h>

enum { MAX_GAPS = 1000 };

struct junction {
    tc_vec2 key;
    int line_count;
    int surplus; /* one-sided lines that end here, less those that start */
    int line;    /* one of the one-sided lines */
};

static struct junction *find_junctions(const struct doom_map *map) {
    struct junction *junctions = NULL;
    for (int i = 0; i < arrlen(map->lines); i++) {
        for (int end = 0; end < 2; end++) {
            tc_vec2 point = map->lines[i].ends[end];
            if (hmgeti(junctions, point) < 0) {
                hmputs(junctions, (struct junction){.key = point});
            }
            struct junction *junction = hmgetp(junctions, point);
            junction->line_count++;
            if (doom_line_is_one_sided(&map->lines[i])) {
                junction->surplus += end ? 1 : -1;
                junction->line = i;
            }
        }
    }
    return junctions;
}

static struct junction *nearest_opposite(struct junction *junctions, const struct junction *loose) {
    struct junction *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < hmlen(junctions); i++) {
        double distance = doom_distance(junctions[i].key, loose->key);
        if (junctions[i].surplus * loose->surplus < 0 && distance < least) {
            nearest = &junctions[i];
            least = distance;
        }
    }
    return nearest;
}

static void join(struct doom_map *map, struct junction *loose, struct junction *other) {
    struct doom_line line = map->lines[loose->line];
    bool leads_on = loose->surplus > 0;
    line.special = 0;
    line.ends[0] = leads_on ? loose->key : other->key;
    line.ends[1] = leads_on ? other->key : loose->key;
    arrput(map->lines, line);
    other->surplus += loose->surplus;
    loose->surplus = 0;
}

int gaps_close(struct doom_map *map) {
    struct junction *junctions = find_junctions(map);
    int count = 0;
    for (int i = 0; i < hmlen(junctions) && count < MAX_GAPS; i++) {
        bool is_loose = junctions[i].line_count == 1 && junctions[i].surplus != 0;
        struct junction *other = is_loose ? nearest_opposite(junctions, &junctions[i]) : NULL;
        if (other) {
            join(map, &junctions[i], other);
            count++;
        }
    }
    hmfree(junctions);
    return count;
}
