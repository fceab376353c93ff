#include "import/tiled/files/layers.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import/tiled/files/gid.h"
#include "import/tiled/files/layer_data.h"
#include "import/tiled/tiles/images.h"

enum { MAX_LAYERS = 4096, MAX_CELLS = 64 << 20 };

struct reading {
    struct conversion *conversion;
    struct layers *layers;
};

void layer_visit_tiles(const struct layer *layer, tile_visitor *visit, void *context) {
    for (ptrdiff_t i = 0; i < arrlen(layer->chunks); i++) {
        const struct chunk *chunk = &layer->chunks[i];
        const uint32_t *gid = chunk->gids;
        for (int y = chunk->y; y < chunk->y + chunk->height; y++) {
            for (int x = chunk->x; x < chunk->x + chunk->width; x++, gid++) {
                if (gid_tile(*gid)) {
                    visit(context, x, y, gid_turns(*gid) | gid_tile(*gid));
                }
            }
        }
    }
}

static bool reserve_cells(struct conversion *conversion, const tc_json *json,
                          const struct chunk *chunk) {
    if (chunk->width > MAX_MAP_SIDE || chunk->height > MAX_MAP_SIDE) {
        tc_json_error(json, "too large: it is %d by %d cells, and the limit is %d each way",
                      chunk->width, chunk->height, MAX_MAP_SIDE);
        return false;
    }
    conversion->cell_count += (int64_t)chunk->width * chunk->height;
    if (conversion->cell_count > MAX_CELLS) {
        tc_json_error(json, "the layers come to more than %d cells, which is the limit", MAX_CELLS);
    }
    return !conversion_has_failed(conversion);
}

static void read_chunk(struct conversion *conversion, const tc_json *json, struct layer *layer) {
    const double *cell = conversion->cell_size;
    struct chunk chunk = {.x = (int)lround(pixels_in(json, "x", 0) + layer->offset[0] / cell[0]),
                          .y = (int)lround(pixels_in(json, "y", 0) + layer->offset[1] / cell[1]),
                          .width = integer_in(json, "width", 0, 0),
                          .height = integer_in(json, "height", 0, 0)};
    if (!reserve_cells(conversion, json, &chunk)) {
        return;
    }
    size_t count = (size_t)chunk.width * (size_t)chunk.height;
    uint32_t *gids = conversion_keep(conversion, calloc(count + 1, sizeof *gids));
    tc_json data = tc_json_member(json, "data");
    if (gids && layer_data_decode(layer->json, &data, gids, count)) {
        chunk.gids = gids;
        arrput(layer->chunks, chunk);
    }
}

static bool is_infinite(const struct conversion *conversion) {
    return flag_in(&conversion->map, "infinite", false);
}

static void read_cells(struct conversion *conversion, struct layer *layer) {
    tc_json chunks = tc_json_member(layer->json, "chunks");
    for (tc_json chunk = tc_json_first(&chunks); chunk.value; tc_json_next(&chunk)) {
        read_chunk(conversion, &chunk, layer);
    }
    tc_json data = tc_json_member(layer->json, "data");
    bool has_list = tc_json_type_of(&data) == TC_JSON_LIST;
    if (!chunks.value && (has_list || !is_infinite(conversion))) {
        read_chunk(conversion, layer->json, layer);
    }
}

void cell_box_extend(struct cell_box *box, int x, int y) {
    const int cell[2] = {x, y};
    for (int axis = 0; axis < 2; axis++) {
        box->low[axis] = cell[axis] < box->low[axis] ? cell[axis] : box->low[axis];
        box->high[axis] = cell[axis] >= box->high[axis] ? cell[axis] + 1 : box->high[axis];
    }
}

static void note_tile(void *context, int x, int y, uint32_t gid) {
    (void)gid;
    struct layers *layers = context;
    cell_box_extend(&layers->used, x, y);
    arrlast(layers->items).tile_count++;
}

/* From a name that starts as "Storey 2" does. */
static void read_named_storey(struct layer *layer) {
    static const char word[] = "storey";
    if (strncasecmp(layer->name, word, strlen(word)) != 0) {
        return;
    }
    const char *digits = layer->name + strlen(word) + strspn(layer->name + strlen(word), " _");
    char *end = NULL;
    long number = strtol(digits, &end, 10);
    if (end != digits) {
        layer->properties.values[PROPERTY_STOREY] = property_of_number((double)number);
    }
}

/* A layer that cannot be seen is loaded as if it could, since that is how authors put one aside. */
static void read_looks(const tc_json *json, struct layer *layer) {
    enum { RGB_DIGITS = 6, FULL = 255 };
    tc_json colour = tc_json_member(json, "tintcolor");
    const char *text = tc_json_type_of(&colour) == TC_JSON_TEXT ? tc_json_text(&colour, "") : "";
    if (text[0] == '#') {
        uint32_t tint = (uint32_t)strtoul(text + 1, NULL, 16);
        layer->tint =
            pixel_tinted(layer->tint, strlen(text + 1) > RGB_DIGITS ? tint : tint | ALPHA_BITS);
    }
    tc_json opacity = tc_json_member(json, "opacity");
    if (tc_json_type_of(&opacity) == TC_JSON_NUMBER) {
        double share = tc_clamp(tc_json_number(&opacity, -INFINITY, INFINITY, 1), 0, 1);
        layer->tint =
            pixel_tinted(layer->tint, (uint32_t)lround(share * FULL) << ALPHA_SHIFT | ~ALPHA_BITS);
    }
    layer->is_hidden |= !flag_in(json, "visible", true) || !(layer->tint & ALPHA_BITS);
    layer->tint |= layer->is_hidden ? ALPHA_BITS : 0;
}

static void read_role(struct conversion *conversion, const tc_json *json, struct layer *layer) {
    const char *class = text_in(json, "class");
    bool is_group = strcmp(text_in(json, "type"), "group") == 0;
    const char *whose = is_group ? "its group's" : "its";
    bool has_class = role_of_name(conversion, class) != ROLE_UNKNOWN;
    struct naming naming = role_read_name(conversion, has_class ? class : layer->name);
    if (naming.word) {
        layer->naming = naming;
        layer->properties.role = naming.role;
        layer->properties.role_words = 0;
        layer->reason = conversion_format(conversion, "%s %s has \"%s\"", whose,
                                          has_class ? "class" : "name", naming.word);
    }
    struct properties own = {0};
    properties_read_class(conversion, class, &own);
    properties_read_from(conversion, json, &own);
    if (own.role != ROLE_UNKNOWN ||
        properties_role_under(&layer->properties, &own) != layer->properties.role) {
        layer->naming = (struct naming){0};
        layer->reason = conversion_format(conversion, "%s properties say so", whose);
    }
    properties_overlay(&layer->properties, &own);
}

/* Layers are read later too, so their places must outlive this walk. */
static struct layer describe(struct conversion *conversion, const tc_json *json,
                             const struct layer *group) {
    struct layer layer = *group;
    tc_json *kept = conversion_keep(conversion, malloc(sizeof *kept));
    layer.json = kept ? memcpy(kept, json, sizeof *kept) : group->json;
    layer.name = text_in(json, "name");
    layer.offset[0] += pixels_in(json, "offsetx", 0);
    layer.offset[1] += pixels_in(json, "offsety", 0);
    conversion->import->had_exit |= role_names_exit(layer.name);
    if (!conversion->for_format_1) {
        read_looks(json, &layer);
    }
    read_named_storey(&layer);
    read_role(conversion, json, &layer);
    return layer;
}

static void add_layer(const struct reading *reading, struct layer layer) {
    const char *type = text_in(layer.json, "type");
    layer.has_objects = strcmp(type, "objectgroup") == 0;
    if (strcmp(type, "tilelayer") == 0) {
        read_cells(reading->conversion, &layer);
    }
    struct layers *layers = reading->layers;
    arrput(layers->items, layer);
    layer_visit_tiles(&layer, note_tile, layers);
    layers->with_tiles += arrlast(layers->items).tile_count > 0;
    if (arrlen(layers->items) > MAX_LAYERS) {
        tc_json_error(layer.json, "too many layers: the limit is %d", MAX_LAYERS);
    }
}

/* Parsing has limited how deep groups nest. */
// NOLINTNEXTLINE(misc-no-recursion)
static void read_group(const struct reading *reading, const struct layer *group) {
    struct conversion *conversion = reading->conversion;
    tc_json member = tc_json_member(group->json, "layers");
    tc_json *list = member.value ? conversion_keep(conversion, malloc(sizeof *list)) : NULL;
    if (!list || tc_json_list(&member, MAX_LAYERS) == 0) {
        return;
    }
    *list = member;
    for (tc_json item = tc_json_first(list); item.value && !conversion_has_failed(conversion);
         tc_json_next(&item)) {
        struct layer layer = describe(conversion, &item, group);
        add_layer(reading, layer);
        read_group(reading, &layer);
    }
}

void layers_read(struct conversion *conversion, struct layers *layers) {
    *layers = (struct layers){.used = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}}};
    read_group(&(struct reading){conversion, layers},
               &(struct layer){.json = &conversion->map, .tint = NO_TINT});
    if (layers->with_tiles == 0) {
        layers->used = (struct cell_box){0};
    }
    layers->is_infinite = is_infinite(conversion);
}

void layer_add_reason(struct conversion *conversion, struct layer *layer, const char *reason) {
    layer->reason =
        layer->reason ? conversion_format(conversion, "%s; %s", layer->reason, reason) : reason;
}

bool layer_is_ground(const struct layers *layers, const struct layer *layer) {
    const double ground_coverage = 0.75;
    return (double)layer->tile_count >= ground_coverage * (double)cell_box_area(&layers->used);
}

void layers_release(struct layers *layers) {
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        arrfree(layers->items[i].chunks);
    }
    arrfree(layers->items);
}
