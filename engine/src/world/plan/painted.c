/* The painted map: a picture whose pixels are small cells. */
#include "base/hash.h"
#include "world/cells/cells.h"
#include "world/cells/contours.h"
#include "world/plan/cell_entries.h"

enum { DEFAULT_PIXELS_PER_UNIT = 16, REMEMBERED_PIXELS = 4096 };

struct paint {
    int32_t space;
    int16_t column;
};

struct paint_box {
    uint32_t colours[MAX_PAINTED_COLOURS];
    struct paint paints[MAX_PAINTED_COLOURS];
    tc_map_entry entries[MAX_PAINTED_COLOURS + 1];
    int count;
    int32_t strips; /* the space of every other colour, or TC_NONE */
    /* Pixels that have been matched, by their hash. Zeros are right: transparent is empty. */
    uint32_t matched[REMEMBERED_PIXELS];
    struct paint matches[REMEMBERED_PIXELS];
};

static struct paint match(const struct paint_box *box, uint32_t pixel) {
    if (pixel_is_hole(pixel)) {
        return (struct paint){.space = EMPTY_SPACE, .column = CELL_OWN_COLUMN};
    }
    int nearest = colour_nearest(box->colours, box->count, pixel);
    bool is_listed = box->count > 0 && colour_difference(box->colours[nearest], pixel) == 0;
    if (!is_listed && box->strips != TC_NONE) {
        return (struct paint){.space = box->strips, .column = (int16_t)colour_channel(pixel, 0)};
    }
    return box->paints[nearest];
}

static void fill(struct paint_box *box, const uint32_t *pixels, struct cell_map *map) {
    for (int i = 0; i < map->width * map->height; i++) {
        uint64_t slot = hash_word(0, pixels[i]) % REMEMBERED_PIXELS;
        if (box->matched[slot] != pixels[i]) {
            box->matched[slot] = pixels[i];
            box->matches[slot] = match(box, pixels[i]);
        }
        map->cells[i] = box->matches[slot].space;
        map->columns[i] = box->matches[slot].column;
    }
}

static void mix_paints(struct planner *planner, const tc_json *owner, cell_entries *entries,
                       struct paint_box *box) {
    const tc_map_painted *given = planner->map->painted;
    tc_json colours = place_of_key(owner, "colours");
    tc_json unheard = tc_json_root(NULL, "", NULL); /* the validator has spoken of bad colours */
    for (box->count = 0; box->count < given->colours.count; box->count++) {
        const tc_map_paint *paint = &given->colours.items[box->count];
        tc_json place = place_of_key(&colours, paint->colour);
        box->colours[box->count] = place_read_colour(&unheard, paint->colour) & RGB_MASK;
        box->entries[box->count].space = paint->space;
        box->paints[box->count] =
            (struct paint){cell_entries_add(planner, entries, &box->entries[box->count],
                                            setting_at(given->origin), &place),
                           (int16_t)tc_maybe_or(paint->column, CELL_OWN_COLUMN)};
    }
    box->strips = TC_NONE;
    if (given->strips) {
        tc_json place = place_of_key(owner, "strips");
        box->entries[box->count].space = given->strips->space;
        box->strips = cell_entries_add(planner, entries, &box->entries[box->count],
                                       setting_at(given->origin), &place);
    }
}

static uint64_t key_of(const struct paint_box *box, const struct art_file *file,
                       const struct cell_map *map) {
    uint64_t key = HASH_NUMBERS(file->version, box->strips, map->origin[0], map->origin[1],
                                map->cells_per_unit);
    for (int i = 0; i < box->count; i++) {
        key = HASH_NUMBERS(key, box->colours[i], box->paints[i].space, box->paints[i].column);
    }
    return key;
}

/* Null after failing the job. */
static struct cell_map *allocate_cells(struct job *job, const struct derived *derived,
                                       struct cell_map map) {
    size_t count = (size_t)map.width * (size_t)map.height;
    map.cells = JOB_DERIVED(job, derived, int32_t, count);
    map.columns = JOB_DERIVED(job, derived, int16_t, count);
    map.arcs = JOB_DERIVED(job, derived, uint16_t, count * CELL_FACES);
    struct cell_map *kept = JOB_DERIVED(job, derived, struct cell_map, 1);
    return job->failure ? NULL : memcpy(kept, &map, sizeof map);
}

/* Millions of cells take long to make, so they are shared with the last world where it can be. */
static void paint_cells(struct planner *planner, struct paint_box *box, const cell_entries *entries,
                        const struct art_file *file, struct cell_map shape) {
    uint64_t key = cell_entries_are_plain(entries) ? key_of(box, file, &shape) : 0;
    struct derived *derived = job_derive(planner->job, DERIVED_PAINTED_CELLS, key);
    struct cell_map *fresh =
        derived && !derived->contents ? allocate_cells(planner->job, derived, shape) : NULL;
    if (fresh) {
        fill(box, file->picture.pixels, fresh);
        cell_entries_apply(planner, entries, fresh);
    }
    if (fresh && cells_measure(planner->job, derived->arena, fresh)) {
        contours_measure(fresh);
        derived->contents = fresh;
    }
    if (derived && derived->contents) {
        planner->job->world->painted = *(const struct cell_map *)derived->contents;
    }
}

void plan_painted(struct planner *planner) {
    const tc_map_painted *given = planner->map->painted;
    struct paint_box *box = given ? JOB_BORROW(planner->job, struct paint_box, 1) : NULL;
    if (!box) {
        return;
    }
    tc_json owner = place_of_key(&planner->root, "painted");
    tc_json path = place_of_key(&owner, "picture");
    cell_entries entries = {0};
    mix_paints(planner, &owner, &entries, box);
    const struct art_file *file =
        needs_plan_picture(planner->needs, &path, given->picture, ART_SHEET);
    if (!file) {
        return;
    }
    struct cell_map shape = {
        .width = file->picture.width,
        .height = file->picture.height,
        .origin = {given->origin.x, given->origin.y},
        .cells_per_unit = number_or(given->pixels_per_unit, DEFAULT_PIXELS_PER_UNIT),
    };
    paint_cells(planner, box, &entries, file, shape);
}
