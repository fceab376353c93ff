#include "import/tiled/meaning/guess.h"

#include <stdlib.h>

#include "import/tiled/files/gid.h"

static const double MOST = 0.75;
static const double ROOM_COVERAGE = 0.1; /* of the map, from which one tile may be its floor */

enum { LARGEST_PAD = 4 }; /* cells */

/* How a tile lies in the layer. Empty cells count as the tile 0. */
struct spread {
    uint32_t key;
    int64_t count, rim_count;
    int64_t joined_count; /* beside another of the same */
    struct cell_box bounds;
};

struct census {
    struct tilesets *tilesets;
    const struct cell_box *box;
    uint32_t *cells;
    struct spread *spreads; /* a table */
    double area, rim;       /* cells */
};

static uint32_t key_of(const struct tilesets *tilesets, uint32_t gid) {
    return tilesets->conversion->for_format_1 ? gid : gid_tile(gid);
}

static void lay_tile(void *context, int x, int y, uint32_t gid) {
    struct census *census = context;
    census->cells[cell_box_index(census->box, x, y)] = key_of(census->tilesets, gid);
}

static void count_cell(struct census *census, int x, int y) {
    static const int sides[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    uint32_t key = census->cells[cell_box_index(census->box, x, y)];
    if (hmgeti(census->spreads, key) < 0) {
        hmputs(census->spreads, ((struct spread){.key = key, .bounds = {{x, y}, {x, y}}}));
    }
    bool is_on_rim = false;
    bool is_joined = false;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        int beside[2] = {x + sides[i][0], y + sides[i][1]};
        bool is_inside = cell_box_holds(census->box, beside[0], beside[1]);
        is_on_rim |= !is_inside;
        is_joined |=
            is_inside && census->cells[cell_box_index(census->box, beside[0], beside[1])] == key;
    }
    struct spread *spread = hmgetp(census->spreads, key);
    spread->count++;
    spread->rim_count += is_on_rim;
    spread->joined_count += is_joined;
    cell_box_extend(&spread->bounds, x, y);
}

/* Such a tile is an outer wall, however common. */
static bool is_rim(const struct census *census, const struct spread *spread) {
    return (double)spread->rim_count >= MOST * census->rim;
}

/* As passages do, and scattered flowers or a pad do not. */
static bool runs_on(const struct spread *spread) {
    return spread->count > LARGEST_PAD &&
           (double)spread->joined_count >= MOST * (double)spread->count;
}

static bool is_most(const struct census *census, const struct spread *spread) {
    return 2 * (double)spread->count > census->area;
}

static bool is_wide(const struct census *census, const struct spread *spread) {
    return (double)spread->count >= ROOM_COVERAGE * census->area;
}

/* The commonest tile that is no outer wall, or else the first. */
static const struct spread *find_usual(const struct census *census) {
    const struct spread *first = NULL;
    const struct spread *best = NULL;
    for (ptrdiff_t i = 0; i < hmlen(census->spreads); i++) {
        const struct spread *spread = &census->spreads[i];
        first = first || !spread->key ? first : spread;
        if (spread->key && !is_rim(census, spread) && (!best || spread->count > best->count)) {
            best = spread;
        }
    }
    return best ? best : first;
}

/* Whether one tile is most of the map and of its rim. */
static bool has_rock(const struct census *census) {
    bool has = false;
    for (ptrdiff_t i = 0; i < hmlen(census->spreads); i++) {
        has |= is_rim(census, &census->spreads[i]) && is_most(census, &census->spreads[i]);
    }
    return has;
}

static bool uses_set(const struct census *census, enum role role) {
    bool uses = false;
    for (ptrdiff_t i = 0; i < hmlen(census->spreads); i++) {
        uint32_t key = census->spreads[i].key;
        uses |= key && tilesets_find(census->tilesets, key)->set_role == role;
    }
    return uses;
}

static struct guess all_floor(void) {
    return (struct guess){.type = GUESS_FLOOR, .note = "floor"};
}

struct guess guess_standing(void) {
    return (struct guess){.note = "walls, or sprites where they have transparent parts"};
}

static struct guess rooms_of_usual(const struct spread *usual) {
    return (struct guess){
        .type = GUESS_ROOMS,
        .floors = {usual->key},
        .note = "walls and sprites, but for the commonest inside the rim, which is floor"};
}

/* The start's own tile is floor. The usual one is too, unless passages of the start's run through
 * it. */
static struct guess guess_from_start(const struct census *census, const struct spread *usual,
                                     const struct spread *own) {
    bool is_passage = runs_on(own) && !is_rim(census, own);
    bool is_rug = own->count == cell_box_area(&own->bounds);
    bool is_usual_rock = is_passage && ((double)usual->rim_count >= (1 - MOST) * census->rim ||
                                        (is_most(census, usual) && !is_rug));
    if (is_rim(census, own) || (!is_wide(census, usual) && !(is_passage && has_rock(census)))) {
        return all_floor();
    }
    if (is_usual_rock || !is_wide(census, usual)) {
        return (struct guess){
            .type = GUESS_ROOMS,
            .floors = {own->key},
            .note = "walls and sprites, but for the one under the start, which is floor"};
    }
    return (struct guess){.type = GUESS_ROOMS,
                          .floors = {own->key, usual->key},
                          .note = "walls and sprites, but for the commonest and the one under the "
                                  "start, which are floor"};
}

/* `own` is what lies under the start, or null. */
static struct guess guess_sole_layer(struct census *census, const struct spread *usual,
                                     const struct spread *own) {
    if (uses_set(census, ROLE_FLOOR) && uses_set(census, ROLE_WALL)) {
        return (struct guess){.type = GUESS_ROOMS,
                              .goes_by_tilesets = true,
                              .note = "floor or walls, by the names of their tilesets"};
    }
    if (own && own != usual && !tilesets_find(census->tilesets, own->key)->stands_free) {
        return guess_from_start(census, usual, own);
    }
    bool is_cave = has_rock(census) && runs_on(usual) && (own == usual || usual->rim_count == 0);
    return is_wide(census, usual) || is_cave ? rooms_of_usual(usual) : all_floor();
}

static struct guess choose(struct census *census, bool is_sole, const int *start) {
    const struct spread *usual = find_usual(census);
    if (census->tilesets->conversion->for_format_1) {
        return is_sole && is_wide(census, usual) ? rooms_of_usual(usual) : all_floor();
    }
    const struct spread *own = NULL;
    if (start && cell_box_holds(census->box, start[0], start[1])) {
        uint32_t key = census->cells[cell_box_index(census->box, start[0], start[1])];
        own = hmgetp(census->spreads, key);
    }
    const struct spread *empty = hmgetp_null(census->spreads, (uint32_t){0});
    bool lacks_floor = is_sole && (is_rim(census, usual) || (empty && empty->count > usual->count));
    if (empty && (own ? own == empty && (is_sole || runs_on(empty))
                      : lacks_floor && runs_on(empty) && empty->rim_count == 0)) {
        return guess_standing();
    }
    return is_sole ? guess_sole_layer(census, usual, own) : all_floor();
}

struct guess guess_ground(struct tilesets *tilesets, const struct layers *layers,
                          const struct layer *layer, const int *start) {
    const struct cell_box *box = &layers->used;
    struct census census = {.tilesets = tilesets,
                            .box = box,
                            .cells = calloc((size_t)cell_box_area(box), sizeof *census.cells),
                            .area = (double)cell_box_area(box),
                            .rim =
                                2 * (box->high[0] - box->low[0] + box->high[1] - box->low[1] - 2)};
    if (!census.cells) {
        conversion_keep(tilesets->conversion, NULL);
        return all_floor();
    }
    layer_visit_tiles(layer, lay_tile, &census);
    for (int y = box->low[1]; y < box->high[1]; y++) {
        for (int x = box->low[0]; x < box->high[0]; x++) {
            count_cell(&census, x, y);
        }
    }
    struct guess guess =
        find_usual(&census) ? choose(&census, layers->with_tiles == 1, start) : all_floor();
    hmfree(census.spreads);
    free(census.cells);
    return guess;
}

enum role guess_role(struct tilesets *tilesets, const struct guess *guess, uint32_t gid) {
    const struct tile *tile = tilesets_find(tilesets, gid);
    uint32_t key = key_of(tilesets, gid);
    if (guess->type == GUESS_FLOOR || key == guess->floors[0] || key == guess->floors[1] ||
        (guess->goes_by_tilesets && tile->set_role == ROLE_FLOOR)) {
        return ROLE_FLOOR;
    }
    bool is_sprite = guess->type == GUESS_STANDING
                         ? tile->has_holes
                         : tile->stands_free && !tilesets->conversion->for_format_1;
    return is_sprite ? ROLE_THING : ROLE_WALL;
}
