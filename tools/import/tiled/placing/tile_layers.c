#include "import/tiled/placing/tile_layers.h"

#include "import/tiled/draft/slopes.h"

static const double ground_coverage = 0.75; /* of the map, above which a layer is not all walls */
static const double room_coverage = 0.1;    /* below which one tile cannot be all of the floor */

#define NO_SURFACE PROPERTY_COUNT

struct tile_use {
    uint32_t key; /* a GID */
    int64_t count, rim_count;
    const struct properties *stamp; /* or null */
    bool is_start;
    bool has_holes;
    enum property surface; /* the key of its material, or NO_SURFACE */
};

/* What tiles are taken for when nothing says. */
enum guess { GUESS_FLOOR, GUESS_ROOMS, GUESS_STANDING };

static const char *const guess_notes[] = {
    [GUESS_FLOOR] = "floor",
    [GUESS_ROOMS] = "walls, but for the commonest, which is floor",
    [GUESS_STANDING] = "walls, or sprites where they have transparent parts",
};

struct survey {
    struct draft *draft;
    const struct layers *layers;
    const struct layer *layer;
    struct tile_use *uses; /* a table */
    struct blend {
        uint64_t key;                   /* a GID, and the mosaic's entry under it */
        const struct properties *value; /* a stamp */
    } * blends;                         /* a table */
    enum guess guess;
    uint32_t floor_gid; /* with GUESS_ROOMS */
    bool has_guessed;
    int64_t most_walls, most_floors; /* of any one tile in any layer so far */
};

static void count_tile(void *context, int x, int y, uint32_t gid) {
    struct survey *survey = context;
    const struct cell_box *used = &survey->layers->used;
    struct tile_use *use = hmgetp_null(survey->uses, gid);
    if (!use && !conversion_has_failed(survey->draft->conversion)) {
        tilesets_find(&survey->draft->tilesets, gid); /* which limits how many there are */
        hmputs(survey->uses, ((struct tile_use){.key = gid}));
        use = hmgetp(survey->uses, gid);
    }
    if (use) {
        use->count++;
        use->rim_count += x == used->low[0] || y == used->low[1] || x == used->high[0] - 1 ||
                          y == used->high[1] - 1;
    }
}

/* A tile that is mostly round the rim is an outer wall, however common. */
static uint32_t find_floor_tile(const struct survey *survey) {
    const struct cell_box *used = &survey->layers->used;
    int rim = 2 * (used->high[0] - used->low[0] + used->high[1] - used->low[1] - 2);
    const struct tile_use *best = &survey->uses[0];
    int64_t most = 0;
    for (ptrdiff_t i = 0; i < hmlen(survey->uses); i++) {
        const struct tile_use *use = &survey->uses[i];
        if (use->rim_count < ground_coverage * rim && use->count > most) {
            most = use->count;
            best = use;
        }
    }
    return best->key;
}

static bool names_a_floor(const struct layers *layers) {
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        if (layers->items[i].tile_count && layers->items[i].properties.role == ROLE_FLOOR) {
            return true;
        }
    }
    return false;
}

static void choose_guess(struct survey *survey) {
    const struct cell_box *used = &survey->layers->used;
    double area = (double)(used->high[0] - used->low[0]) * (used->high[1] - used->low[1]);
    bool is_ground = (double)survey->layer->tile_count >= ground_coverage * area &&
                     !survey->draft->has_floor_cells && !names_a_floor(survey->layers);
    survey->guess = GUESS_STANDING;
    if (is_ground) {
        survey->floor_gid = find_floor_tile(survey);
        double open_area = (double)hmgets(survey->uses, survey->floor_gid).count;
        bool has_rooms = survey->layers->with_tiles == 1 && open_area >= room_coverage * area;
        survey->guess = has_rooms ? GUESS_ROOMS : GUESS_FLOOR;
    }
}

static enum role guess_role(struct survey *survey, uint32_t gid, const struct tile *tile) {
    survey->has_guessed = true;
    if (survey->guess == GUESS_FLOOR ||
        (survey->guess == GUESS_ROOMS && gid == survey->floor_gid)) {
        return ROLE_FLOOR;
    }
    return survey->guess == GUESS_STANDING && tile->has_holes ? ROLE_THING : ROLE_WALL;
}

/* The layer decides, but for a tile that says it stands in a wall or on a floor. */
static enum role choose_role(struct survey *survey, const struct piece *piece,
                             const struct tile *tile) {
    enum role layer_role = survey->layer->properties.role;
    if (draft_kind(survey->draft, piece)) {
        return ROLE_THING;
    }
    bool overrules = (layer_role == ROLE_WALL && tile->role == ROLE_DOOR) ||
                     (layer_role == ROLE_THING && tile->role == ROLE_START);
    enum role role = role_either(tile->properties.role, overrules ? tile->role : layer_role);
    bool is_telling = tile->role != ROLE_IGNORE; /* a tile called "path" or "light" still shows */
    role = role_either(role, is_telling ? tile->role : ROLE_UNKNOWN);
    return role != ROLE_UNKNOWN ? role : guess_role(survey, piece->gid, tile);
}

static void note_usual_material(struct survey *survey, const struct piece *piece, int64_t count) {
    struct draft *draft = survey->draft;
    const struct property_value *map_values = draft->properties.values;
    draft->has_wall_cells |= piece->role == ROLE_WALL && survey->layer->storey == 0;
    draft->has_floor_cells |= piece->role == ROLE_FLOOR && survey->layer->storey == 0;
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

static void prepare_stamp(struct survey *survey, struct tile_use *use) {
    struct draft *draft = survey->draft;
    struct piece piece = piece_of(survey, use->key);
    struct properties keys = {0};
    use->is_start = piece.role == ROLE_START;
    if (piece.role == ROLE_THING) {
        struct properties thing = draft_thing(draft, &piece);
        keys.values[PROPERTY_THING] = keys_as_part(draft->conversion, &thing);
        use->stamp = keys_share(draft->conversion, &keys);
    } else if (piece.role != ROLE_START && piece.role != ROLE_IGNORE) {
        keys = draft_space(draft, &piece);
        use->stamp = keys_share(draft->conversion, &keys);
        note_usual_material(survey, &piece, use->count);
    }
    use->has_holes = tilesets_find(&draft->tilesets, use->key)->has_holes;
    use->surface = surface_of(piece.role);
}

/* The stamp that shows a tile over the one that is in a cell already, if both are needed. */
static const struct properties *blended_stamp(struct survey *survey, const struct tile_use *use,
                                              int x, int y) {
    struct mosaic *mosaic = &survey->draft->mosaic;
    const struct mosaic_entry *entry = mosaic_at(mosaic, x, y);
    bool overlays = use->has_holes && use->surface != NO_SURFACE;
    const char *under = overlays ? entry->keys->values[use->surface].text : NULL;
    if (!under) {
        return use->stamp;
    }
    uint64_t key = (uint64_t)use->key << 32 | (uint64_t)(entry - mosaic->entries);
    if (hmgeti(survey->blends, key) < 0) {
        struct properties keys = *use->stamp;
        keys.values[use->surface] =
            property_of_text(tile_art_blend(&survey->draft->art, under, use->key));
        const struct properties *stamp = keys_share(survey->draft->conversion, &keys);
        hmput(survey->blends, key, stamp);
    }
    return hmget(survey->blends, key);
}

static void stamp_tile(void *context, int x, int y, uint32_t gid) {
    struct survey *survey = context;
    struct mosaic *mosaic = &survey->draft->mosaic;
    struct tile_use *use = hmgetp(survey->uses, gid);
    x -= mosaic->origin[0];
    y -= mosaic->origin[1];
    if (use->is_start) {
        struct piece piece = piece_of(survey, gid);
        draft_offer_start(survey->draft, &piece, (double[]){x + 0.5, y + 0.5},
                          piece.properties.values[PROPERTY_YAW].number);
        use->is_start = false;
    } else if (use->stamp && !conversion_has_failed(survey->draft->conversion)) {
        mosaic_stamp(mosaic, blended_stamp(survey, use, x, y), x, y);
    }
}

static void convert_layer(struct survey *survey) {
    layer_visit_tiles(survey->layer, count_tile, survey);
    if (conversion_has_failed(survey->draft->conversion)) {
        return;
    }
    choose_guess(survey);
    survey->has_guessed = false;
    for (ptrdiff_t i = 0; i < hmlen(survey->uses); i++) {
        prepare_stamp(survey, &survey->uses[i]);
    }
    layer_visit_tiles(survey->layer, stamp_tile, survey);
    if (survey->has_guessed) {
        tc_json_warn(survey->layer->json,
                     "guessed that the tiles of \"%.60s\" are %s; to choose, give the layer or its "
                     "tiles the property role = wall, floor, ceiling, door, thing or ignore",
                     survey->layer->name, guess_notes[survey->guess]);
    }
}

void tile_layers_convert(struct draft *draft, const struct layers *layers) {
    struct survey survey = {.draft = draft, .layers = layers};
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        survey.layer = &layers->items[i];
        if (survey.layer->tile_count > 0 && survey.layer->properties.role != ROLE_IGNORE) {
            draft->mosaic.storey = survey.layer->storey;
            convert_layer(&survey);
            hmfree(survey.uses);
            hmfree(survey.blends);
        }
    }
}
