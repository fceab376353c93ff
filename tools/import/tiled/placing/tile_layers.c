#include "import/tiled/placing/tile_layers.h"

#include <math.h>

#include "import/tiled/draft/slopes.h"
#include "import/tiled/draft/storeys.h"
#include "import/tiled/meaning/guess.h"
#include "import/tiled/placing/large_tiles.h"
#include "import/tiled/placing/object.h"
#include "import/tiled/placing/object_layers.h"

#define NO_SURFACE PROPERTY_COUNT

/* What a tile, or a part of a large one, does to a cell. */
struct mark {
    uint32_t gid;                   /* as it is shown */
    const struct properties *stamp; /* or null */
    enum property surface;          /* the key of a material to blend over, or NO_SURFACE */
};

struct tile_use {
    uint32_t key; /* a GID */
    int64_t count;
    enum role role;
    struct cell_box footprint;
    struct mark *marks;             /* a list, by the rows of the footprint */
    const struct properties *thing; /* the keys of one that stands off the middle of its cell */
    bool has_started;
};

struct shifted_thing {
    int index, storey;
    tc_vec2 shift;
};

struct survey {
    struct draft *draft;
    const struct layers *layers;
    struct layer *layer;
    struct tile_use *uses; /* a table */
    struct blend {
        uint64_t key;                   /* a GID, and the mosaic's entry under it */
        const struct properties *value; /* a stamp */
    } * blends;                         /* a table */
    struct shifted_thing *shifted;      /* a list */
    struct guess guess;
    const struct properties *usual_floor; /* a stamp, or null */
    bool has_guessed, has_door_set;
    bool has_textures; /* so that every tile keeps to its cell */
    bool has_start;
    int start[2];                    /* Tiled's cell */
    int64_t most_walls, most_floors; /* of any one tile in any layer so far */
};

/* ---- What each tile is ---- */

static void count_tile(void *context, int x, int y, uint32_t gid) {
    (void)x, (void)y;
    struct survey *survey = context;
    struct tile_use *use = hmgetp_null(survey->uses, gid);
    if (!use && !conversion_has_failed(survey->draft->conversion)) {
        tilesets_find(&survey->draft->tilesets, gid); /* which limits how many there are */
        hmputs(survey->uses, ((struct tile_use){.key = gid}));
        use = hmgetp(survey->uses, gid);
    }
    if (use) {
        use->count++;
    }
}

static bool has_layer_named(const struct layers *layers, enum role role) {
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        const struct layer *layer = &layers->items[i];
        if (layer->tile_count && layer->properties.role == role && !layer->is_weighed) {
            return true;
        }
    }
    return false;
}

static struct guess choose_guess(struct survey *survey) {
    const struct layer *layer = survey->layer;
    if (layer->properties.role != ROLE_UNKNOWN || !layer_is_ground(survey->layers, layer) ||
        survey->draft->has_floor_cells || has_layer_named(survey->layers, ROLE_FLOOR)) {
        return guess_standing();
    }
    return guess_ground(&survey->draft->tilesets, survey->layers, layer,
                        survey->has_start ? survey->start : NULL);
}

static bool is_in_door_set(struct survey *survey, const struct piece *piece,
                           const struct tile *tile) {
    bool is_door = tile->role == ROLE_UNKNOWN && tile->set_role == ROLE_DOOR &&
                   !piece->properties.values[PROPERTY_DOOR].is_set;
    survey->has_door_set |= is_door;
    return is_door;
}

static enum role guess_for(struct survey *survey, const struct piece *piece,
                           const struct tile *tile) {
    enum role role = guess_role(&survey->draft->tilesets, &survey->guess, piece->gid);
    survey->has_guessed = true;
    if (role != ROLE_FLOOR && is_in_door_set(survey, piece, tile)) {
        return ROLE_DOOR;
    }
    return role == ROLE_WALL && piece->properties.denied == ROLE_WALL ? ROLE_FLOOR : role;
}

/* The layer decides, but for a tile that says it stands in a wall or on a floor. */
static enum role choose_role(struct survey *survey, const struct piece *piece,
                             const struct tile *tile) {
    const struct property_value *values = piece->properties.values;
    enum role layer_role = properties_role_under(&survey->layer->properties, &tile->properties);
    if (draft_kind(survey->draft, piece) || values[PROPERTY_THING_MODEL].is_set) {
        return ROLE_THING;
    }
    if (values[PROPERTY_WATER_Z].is_set && !values[PROPERTY_WATER_MATERIAL].is_set) {
        return ROLE_WATER;
    }
    if (layer_role == ROLE_WALL && is_in_door_set(survey, piece, tile)) {
        return ROLE_DOOR;
    }
    bool overrules = (layer_role == ROLE_WALL && tile->role == ROLE_DOOR) ||
                     (layer_role == ROLE_THING && tile->role == ROLE_START);
    enum role role = role_either(tile->properties.role, overrules ? tile->role : layer_role);
    bool is_telling = tile->role != ROLE_IGNORE; /* a tile called "path" or "light" still shows */
    role = role_either(role, is_telling ? tile->role : ROLE_UNKNOWN);
    return role != ROLE_UNKNOWN ? role : guess_for(survey, piece, tile);
}

static void note_usual_material(struct survey *survey, const struct piece *piece, int64_t count) {
    struct draft *draft = survey->draft;
    const struct property_value *map_values = draft->properties.values;
    draft->has_wall_cells |= piece->role == ROLE_WALL && survey->layer->storey == 0;
    /* Between walls, a path is not all of the floor. */
    draft->has_floor_cells |=
        piece->role == ROLE_FLOOR && survey->layer->storey == 0 &&
        !(survey->layer->is_weighed && has_layer_named(survey->layers, ROLE_WALL));
    if (piece->role == ROLE_WALL && count > survey->most_walls &&
        !map_values[PROPERTY_WALL].is_set) {
        survey->most_walls = count;
        draft->wall_material = draft_wall_material(draft, piece);
    }
    if (piece->role == ROLE_FLOOR && count > survey->most_floors &&
        !map_values[PROPERTY_FLOOR].is_set) {
        survey->most_floors = count;
        draft->floor_material = tile_art_material(&draft->art, piece->gid);
    }
}

static struct piece piece_of(struct survey *survey, uint32_t gid) {
    const struct tile *tile = tilesets_find(&survey->draft->tilesets, gid);
    struct piece piece = {.properties = survey->layer->properties,
                          .gid = gid,
                          .class = tile->class,
                          .name = "",
                          .layer_name = survey->layer->name};
    properties_overlay(&piece.properties, &tile->properties);
    piece.role = choose_role(survey, &piece, tile);
    slopes_complete(&piece);
    slopes_flip(&piece.properties, gid);
    return piece;
}

static enum property surface_of(enum role role) {
    return role == ROLE_FLOOR     ? PROPERTY_FLOOR
           : role == ROLE_WALL    ? PROPERTY_WALL
           : role == ROLE_CEILING ? PROPERTY_CEILING
                                  : NO_SURFACE;
}

/* ---- What it does to a cell ---- */

static bool keeps_to_cell(const struct survey *survey) {
    return survey->has_textures || survey->guess.type == GUESS_ROOMS;
}

static void add_mark(struct survey *survey, struct tile_use *use, const struct piece *piece,
                     struct properties keys) {
    const struct tile *tile = tilesets_find(&survey->draft->tilesets, piece->gid);
    bool is_clear = tile->shows_through || (tile->variation.tint & ALPHA_BITS) != ALPHA_BITS;
    properties_copy(&piece->properties, PROPERTY_LAMP_Z, PROPERTY_LAMP_OFF, &keys);
    bool has_keys = properties_any(&keys, 0, PROPERTY_COUNT - 1);
    struct mark mark = {piece->gid, has_keys ? keys_share(survey->draft->conversion, &keys) : NULL,
                        is_clear ? surface_of(piece->role) : NO_SURFACE};
    arrput(use->marks, mark);
}

static void prepare_thing(struct survey *survey, struct tile_use *use, struct piece *piece) {
    struct draft *draft = survey->draft;
    const struct tile *tile = tilesets_find(&draft->tilesets, use->key);
    piece->gid = tilesets_vary(&draft->tilesets, use->key, variation_of_tint(survey->layer->tint));
    struct properties thing = draft_thing(draft, piece);
    struct properties keys = {0};
    bool shows_tile = thing.values[PROPERTY_SPRITE].is_set && !draft->conversion->for_format_1;
    double fit = draft->conversion->cell_size[1] / tile->picture.height;
    if (shows_tile && !thing.values[PROPERTY_THING_SCALE].is_set &&
        (tile->fits_cell || (survey->guess.type == GUESS_ROOMS && fit < 1))) {
        thing.values[PROPERTY_THING_SCALE] =
            property_of_number(tc_clamp(fit, 1.0 / MAX_SCALE, MAX_SCALE));
    }
    tc_vec2 shift = large_tiles_shift(&draft->tilesets, use->key);
    if (shows_tile && !keeps_to_cell(survey) && (shift.x != 0 || shift.y != 0)) {
        use->thing = keys_share(draft->conversion, &thing);
    } else {
        keys.values[PROPERTY_THING] = keys_as_part(draft->conversion, &thing);
    }
    add_mark(survey, use, piece, keys);
}

static void prepare_surface(struct survey *survey, struct tile_use *use, struct piece *piece) {
    struct draft *draft = survey->draft;
    if (!keeps_to_cell(survey)) {
        use->footprint = large_tiles_footprint(&draft->tilesets, use->key);
    }
    int columns = use->footprint.high[0] - use->footprint.low[0];
    for (int i = 0; i < cell_box_area(&use->footprint) && !conversion_has_failed(draft->conversion);
         i++) {
        int column = i % columns;
        int row = i / columns;
        struct variation variation = large_tiles_part(&use->footprint, use->key, column, row);
        variation.tint = survey->layer->tint;
        struct piece part = *piece;
        part.gid = tilesets_vary(&draft->tilesets, use->key, variation);
        slopes_move(&part.properties, (tc_vec2){column, row});
        add_mark(survey, use, &part, draft_space(draft, &part));
        note_usual_material(survey, &part, use->count);
    }
}

static void prepare_use(struct survey *survey, struct tile_use *use) {
    struct piece piece = piece_of(survey, use->key);
    use->role = piece.role;
    use->footprint = (struct cell_box){.high = {1, 1}};
    survey->layer->outcomes[piece.role] += use->count;
    if (piece.role == ROLE_THING) {
        prepare_thing(survey, use, &piece);
    } else if (piece.role == ROLE_START || piece.role == ROLE_IGNORE) {
        add_mark(survey, use, &piece, (struct properties){0});
    } else {
        prepare_surface(survey, use, &piece);
    }
}

/* ---- Stamping ---- */

/* The stamp that shows a tile over the one that is in a cell already, if both are needed. */
static const struct properties *blended_stamp(struct survey *survey, const struct mark *mark, int x,
                                              int y) {
    struct mosaic *mosaic = &survey->draft->mosaic;
    const struct mosaic_entry *entry = mosaic_at(mosaic, x, y);
    const char *under =
        mark->surface != NO_SURFACE ? entry->keys->values[mark->surface].text : NULL;
    if (!under) {
        return mark->stamp;
    }
    uint64_t key = (uint64_t)mark->gid << 32 | (uint64_t)(entry - mosaic->entries);
    if (hmgeti(survey->blends, key) < 0) {
        struct properties keys = *mark->stamp;
        keys.values[mark->surface] =
            property_of_text(tile_art_blend(&survey->draft->art, under, mark->gid));
        const struct properties *stamp = keys_share(survey->draft->conversion, &keys);
        hmput(survey->blends, key, stamp);
    }
    return hmget(survey->blends, key);
}

/* Water needs a bed, and in a map of one layer nothing else can give a thing its floor. */
static bool needs_floor(const struct survey *survey, const struct tile_use *use) {
    bool stands = use->role == ROLE_THING || use->role == ROLE_START;
    return use->role == ROLE_WATER ||
           (stands && survey->layers->with_tiles == 1 && !survey->draft->conversion->for_format_1);
}

static void stamp_marks(struct survey *survey, const struct tile_use *use, int x, int y) {
    struct mosaic *mosaic = &survey->draft->mosaic;
    const struct cell_box *footprint = &use->footprint;
    const struct mark *mark = use->marks;
    if (!mosaic_spend(mosaic, arrlen(use->marks) - 1)) {
        return;
    }
    for (int row = y + footprint->low[1]; row < y + footprint->high[1]; row++) {
        for (int column = x + footprint->low[0]; column < x + footprint->high[0];
             column++, mark++) {
            if (survey->usual_floor && needs_floor(survey, use) &&
                !mosaic_at(mosaic, column, row)->floor) {
                mosaic_stamp(mosaic, survey->usual_floor, column, row);
            }
            if (mark->stamp) {
                mosaic_stamp(mosaic, blended_stamp(survey, mark, column, row), column, row);
            }
        }
    }
}

static void add_shifted_thing(struct survey *survey, const struct tile_use *use, tc_vec2 middle) {
    struct draft *draft = survey->draft;
    tc_map *map = draft->conversion->native;
    if (map->things.count > MAX_OBJECTS) { /* which is enough to have the map refused */
        return;
    }
    tc_map_thing thing = keys_thing(draft->conversion, use->thing);
    thing.x = middle.x;
    thing.y = middle.y;
    TC_MAP_ADD(map, map->things, thing);
    storeys_note(draft, RAISED_THING, map->things.count - 1);
    arrput(survey->shifted,
           ((struct shifted_thing){map->things.count - 1, draft->mosaic.storey,
                                   large_tiles_shift(&draft->tilesets, use->key)}));
}

static void stamp_tile(void *context, int x, int y, uint32_t gid) {
    struct survey *survey = context;
    struct tile_use *use = hmgetp(survey->uses, gid);
    x -= survey->draft->mosaic.origin[0];
    y -= survey->draft->mosaic.origin[1];
    if (use->role == ROLE_START && !use->has_started) {
        struct piece piece = piece_of(survey, gid);
        draft_offer_start(survey->draft, &piece, (double[]){x + 0.5, y + 0.5},
                          piece.properties.values[PROPERTY_YAW].number);
        use->has_started = true;
    } else if (use->thing) {
        add_shifted_thing(survey, use, (tc_vec2){x + 0.5, y + 0.5});
    }
    stamp_marks(survey, use, x, y);
}

/* A thing stays in its own cell if it would stand in a wall, or off the map. */
static void shift_thing(struct draft *draft, const struct shifted_thing *shifted) {
    const double margin = 0.01;
    const struct mosaic *mosaic = &draft->mosaic;
    const struct cell_box inside = {.high = {mosaic->width, mosaic->height}};
    tc_map_thing *thing = &draft->conversion->native->things.items[shifted->index];
    tc_vec2 place = {thing->x + shifted->shift.x, thing->y + shifted->shift.y};
    for (int corner = 0; corner < 4; corner++) {
        int x = (int)floor(place.x + (corner & 1 ? margin : -margin));
        int y = (int)floor(place.y + (corner & 2 ? margin : -margin));
        if (!cell_box_holds(&inside, x, y) ||
            mosaic_on_storey(mosaic, shifted->storey, x, y)->is_wall) {
            return;
        }
    }
    thing->x = place.x;
    thing->y = place.y;
}

/* ---- A layer ---- */

static void explain(struct survey *survey) {
    struct conversion *conversion = survey->draft->conversion;
    struct layer *layer = survey->layer;
    enum role role = layer->properties.role;
    if (survey->has_guessed) {
        layer_add_reason(conversion, layer,
                         conversion_format(conversion,
                                           "tiles that nothing describes are guessed to be %s",
                                           survey->guess.note));
        tc_json_warn(layer->json,
                     "guessed that the tiles of \"%.60s\" are %s; to choose, give the layer or its "
                     "tiles the property role = wall, floor, ceiling, door, thing or ignore",
                     layer->name, survey->guess.note);
    }
    if (survey->has_door_set) {
        layer_add_reason(conversion, layer, "a tileset is named for doors");
    } else if (role != ROLE_UNKNOWN && layer->outcomes[role] < layer->tile_count) {
        layer_add_reason(conversion, layer, "some tiles say what they are");
    }
}

static void convert_layer(struct survey *survey) {
    struct draft *draft = survey->draft;
    layer_visit_tiles(survey->layer, count_tile, survey);
    if (conversion_has_failed(draft->conversion)) {
        return;
    }
    survey->guess = choose_guess(survey);
    survey->has_guessed = false;
    survey->has_door_set = false;
    for (ptrdiff_t i = 0; i < hmlen(survey->uses); i++) {
        prepare_use(survey, &survey->uses[i]);
    }
    if (draft->has_floor_cells) {
        struct properties keys = {.values[PROPERTY_FLOOR] =
                                      property_of_text(draft->floor_material)};
        survey->usual_floor = keys_share(draft->conversion, &keys);
    }
    layer_visit_tiles(survey->layer, stamp_tile, survey);
    explain(survey);
}

static void forget_layer(struct survey *survey) {
    for (ptrdiff_t i = 0; i < hmlen(survey->uses); i++) {
        arrfree(survey->uses[i].marks);
    }
    hmfree(survey->uses);
    hmfree(survey->blends);
}

void tile_layers_convert(struct draft *draft, struct layers *layers) {
    struct survey survey = {.draft = draft, .layers = layers};
    survey.has_textures =
        draft->conversion->for_format_1 || large_tiles_are_textures(draft, layers);
    survey.has_start = !has_layer_named(layers, ROLE_FLOOR) &&
                       object_layers_find_start(draft, layers, survey.start);
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        survey.layer = &layers->items[i];
        if (survey.layer->properties.role == ROLE_IGNORE) {
            survey.layer->outcomes[ROLE_IGNORE] = survey.layer->tile_count;
        } else if (survey.layer->tile_count > 0) {
            draft->mosaic.storey = survey.layer->storey;
            convert_layer(&survey);
            forget_layer(&survey);
        }
    }
    for (ptrdiff_t i = 0; !draft->conversion->native->out_of_memory && i < arrlen(survey.shifted);
         i++) {
        shift_thing(draft, &survey.shifted[i]);
    }
    arrfree(survey.shifted);
}
