#include "art/needs.h"

#include <tiltcast/files.h>

#include "art/masonry.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "map/defaults.h"
#include "map/fields.h"
#include "models/obj.h"
#include "json/places.h"

enum {
    DEFAULT_RATE = 8,
    MAX_LEVEL_FRAMES = 250000,
    MAX_SUGGESTIONS = 100, /* each compares every name, so they stop once a map is past saving */
};

static const double GLASS_OPACITY = 0.35;
static const char *const section_keys[SECTION_COUNT] = {"materials", "sprites", "models"};

/* A picture that is divided into equal cells: a column for each frame, a row for each direction. */
struct sheet {
    const struct art_file *file; /* null if it is bad */
    int columns, rows;
};

struct known_material {
    const char *name;
    tc_map_material definition;
    struct sheet *sheets;
    int sheet_count;
    bool is_sky, is_see_through;
    enum substance substance; /* where it is seen through */
    struct material_numbers *numbers;
};

struct known_sprite {
    const tc_map_sprite *definition;
    struct sheet sheet;
};

/* ---- Names ---- */

/* Each definition starts with its name. */
static void add_definitions(struct art_needs *needs, enum art_section section, struct any_list list,
                            size_t size) {
    struct name_table *table = &needs->catalogues[section].definitions;
    for (int i = 0; i < list.count; i++) {
        char *definition = list.items + (size_t)i * size;
        if (!name_table_find(table, pointer_load(definition))) {
            name_table_add(table, needs->scratch, pointer_load(definition), definition);
        }
    }
}

static void add_art(struct art_needs *needs, const tc_map_art *art) {
    add_definitions(needs, SECTION_MATERIALS, list_load(&art->materials), sizeof(tc_map_material));
    add_definitions(needs, SECTION_SPRITES, list_load(&art->sprites), sizeof(tc_map_sprite));
    add_definitions(needs, SECTION_MODELS, list_load(&art->models), sizeof(tc_map_model));
}

/* The place of the section that defines a name. */
static tc_json section_place(const struct art_needs *needs, enum art_section section,
                             const char *name) {
    const struct catalogue *catalogue = &needs->catalogues[section];
    bool is_the_games = name_table_index(&catalogue->definitions, name) >= catalogue->own_count;
    return place_of_key(&needs->roots[is_the_games], section_keys[section]);
}

/* The JSON reader leaves an empty text where it has refused a value. */
static bool was_refused(const tc_json *place, const char *text) {
    return !text || (!*text && place->report->error_count > 0);
}

static void refuse_name(const struct art_needs *needs, enum art_section section,
                        const tc_json *place, const char *name) {
    const struct name_table *definitions = &needs->catalogues[section].definitions;
    const char *key = section_keys[section];
    bool suggests = definitions->count && place->report->error_count < MAX_SUGGESTIONS;
    const char *meant = suggests ? tc_nearest_name(name, definitions->names) : NULL;
    if (meant) {
        tc_json_error(place, "\"%.60s\" is not among the %s; did you mean \"%s\"?", name, key,
                      meant);
    } else {
        tc_json_error(place, "\"%.60s\" is not among the %s; add it to \"%s\"", name, key, key);
    }
}

/* ---- Sheets ---- */

static bool sheet_divides(const struct sheet *sheet, const tc_json *place) {
    int width = sheet->file->picture.width;
    int height = sheet->file->picture.height;
    if (width % sheet->columns || height % sheet->rows) {
        tc_json_error(place,
                      "%d by %d pixels do not divide into %d frames across and %d down; make "
                      "the cells equal, or correct the counts",
                      width, height, sheet->columns, sheet->rows);
        return false;
    }
    if (width / sheet->columns > MAX_TEXTURE_SIDE || height / sheet->rows > MAX_TEXTURE_SIDE) {
        tc_json_error(place, "%s is too large: it is %d by %d pixels, and the limit is %d each way",
                      sheet->file->path, width, height, MAX_TEXTURE_SIDE);
        return false;
    }
    return true;
}

static struct sheet open_sheet(struct art_needs *needs, const tc_json *place, const char *name,
                               int columns, int rows) {
    struct sheet sheet = {NULL, int_max(columns, 1), int_max(rows, 1)};
    int cells = sheet.columns * sheet.rows;
    if (was_refused(place, name) || needs->frame_count > MAX_LEVEL_FRAMES) {
        return sheet;
    }
    needs->frame_count += cells;
    if (needs->frame_count > MAX_LEVEL_FRAMES) {
        tc_json_error(&needs->roots[0], "too many frames of materials and sprites: the limit is %d",
                      MAX_LEVEL_FRAMES);
        return sheet;
    }
    sheet.file = art_fetch(needs->session, cells == 1 ? ART_PHOTO : ART_SHEET, place, name);
    sheet.file = sheet.file && sheet_divides(&sheet, place) ? sheet.file : NULL;
    return sheet;
}

const struct art_file *needs_plan_picture(struct art_needs *needs, const tc_json *place,
                                          const char *name, enum art_use use) {
    struct sheet sheet = {
        was_refused(place, name) ? NULL : art_fetch(needs->session, use, place, name), 1, 1};
    return sheet.file && sheet_divides(&sheet, place) ? sheet.file : NULL;
}

/* Into cells[column * rows + row]. Returns how many. */
static int cut_sheet(const struct sheet *sheet, struct art_picture *cells) {
    const tc_picture *picture = &sheet->file->picture;
    int width = picture->width / sheet->columns;
    int height = picture->height / sheet->rows;
    for (int column = 0; column < sheet->columns; column++) {
        for (int row = 0; row < sheet->rows; row++) {
            int corner = row * height * picture->width + column * width;
            *cells++ =
                (struct art_picture){picture->pixels + corner, width, height, picture->width};
        }
    }
    return sheet->columns * sheet->rows;
}

/* ---- Materials ---- */

static bool names_a_picture(const struct art_needs *needs, const char *text) {
    static const char *const suffixes[] = {".png", ".jpg", ".jpeg", ".gif", ".tga",
                                           ".bmp", ".tif", ".tiff", ".webp"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        if (tc_path_has_suffix(text, suffixes[i])) {
            return true;
        }
    }
    return strcmp(text, "sky") == 0 || masonry_find(text) ||
           name_table_find(&needs->session->art->given, text) ||
           (*text == '#' && strchr(text, '.'));
}

static enum substance substance_of(const tc_map_material *definition, bool has_holes,
                                   bool is_translucent) {
    if (has_holes && !definition->glass) {
        return SUBSTANCE_GRATE;
    }
    bool is_veil = definition->opacity.given && (definition->opacity.value < 1 || is_translucent);
    return definition->glass || definition->adds || is_veil ? SUBSTANCE_GLASS : SUBSTANCE_SOLID;
}

static void open_pictures(struct art_needs *needs, struct known_material *material,
                          const tc_json *place) {
    const tc_map_material *definition = &material->definition;
    material->is_sky = definition->picture && strcmp(definition->picture, "sky") == 0;
    bool is_one = definition->picture && !material->is_sky;
    int count = is_one ? 1 : definition->frame_pictures.count;
    material->sheets = ARENA_NEW(needs->scratch, struct sheet, count);
    bool has_holes = false;
    bool is_translucent = false;
    for (int i = 0; material->sheets && i < count; i++) {
        const char *name = is_one ? definition->picture : definition->frame_pictures.items[i];
        struct sheet sheet = open_sheet(needs, place, name, is_one ? definition->frames : 1, 1);
        material->sheets[material->sheet_count++] = sheet;
        has_holes |= sheet.file && sheet.file->has_holes;
        is_translucent |= sheet.file && sheet.file->is_translucent;
    }
    material->substance =
        material->is_sky ? SUBSTANCE_SKY : substance_of(definition, has_holes, is_translucent);
    material->is_see_through = is_translucent || substance_is_clear(material->substance);
}

static struct known_material *learn_material(struct art_needs *needs, const char *name,
                                             const tc_map_material *definition,
                                             const tc_json *place) {
    if (needs->known_materials.count == MAX_NAMES) {
        tc_json_error(place, "too many materials: the limit is %d", MAX_NAMES);
        return NULL;
    }
    struct known_material *material = ARENA_NEW(needs->scratch, struct known_material, 1);
    struct material_numbers *numbers = ARENA_NEW(needs->kept, struct material_numbers, 1);
    if (!material || !numbers ||
        !name_table_add(&needs->material_names, needs->kept, name, numbers) ||
        !name_table_add(&needs->known_materials, needs->scratch, name, material)) {
        return NULL;
    }
    *numbers = (struct material_numbers){TC_NONE, TC_NONE};
    *material =
        (struct known_material){needs->material_names.names[needs->material_names.count - 1],
                                *definition, .numbers = numbers};
    open_pictures(needs, material, place);
    return material;
}

/* A name that is not defined may itself be a colour or a picture's path. */
static struct known_material *find_material(struct art_needs *needs, const tc_json *place,
                                            const char *name) {
    struct known_material *material = name ? name_table_find(&needs->known_materials, name) : NULL;
    if (material || !name) {
        return material;
    }
    const tc_map_material *defined =
        name_table_find(&needs->catalogues[SECTION_MATERIALS].definitions, name);
    if (defined) {
        tc_json section = section_place(needs, SECTION_MATERIALS, name);
        tc_json definition = place_of_key(&section, name);
        return learn_material(needs, name, defined, &definition);
    }
    if (names_a_picture(needs, name)) {
        return learn_material(needs, name, &(tc_map_material){.picture = name}, place);
    }
    if (*name == '#') {
        tc_map_material plain = {.colour = place_read_colour(place, name)};
        return learn_material(needs, name, &plain, place);
    }
    if (!was_refused(place, name)) {
        refuse_name(needs, SECTION_MATERIALS, place, name);
    }
    return NULL;
}

int32_t needs_material(struct art_needs *needs, const tc_json *place, const char *name,
                       enum material_use use) {
    struct known_material *material = find_material(needs, place, name);
    if (!material || !LIST_RESERVE(needs->scratch, &needs->materials, 1) ||
        !LIST_RESERVE(needs->scratch, &needs->material_sources, 1)) {
        return TC_NONE;
    }
    bool is_level = use == USE_LEVEL || use == USE_PANE;
    bool solid = use == USE_LEVEL || use == USE_SIDE || !material->is_see_through ||
                 (use == USE_FENCE && !substance_is_clear(material->substance));
    int32_t *number = solid ? &material->numbers->solid : &material->numbers->see_through;
    if (*number == TC_NONE) {
        *number = needs->materials.count;
        LIST_ADD(needs->scratch, &needs->materials, (struct art_material){.solid = solid});
        LIST_ADD(needs->scratch, &needs->material_sources, material);
    }
    needs->materials.items[*number].level |= is_level;
    return *number;
}

enum substance needs_sheet_substance(const struct art_needs *needs, int32_t number) {
    return number == TC_NONE ? SUBSTANCE_SOLID : needs->material_sources.items[number]->substance;
}

enum substance needs_substance(const struct art_needs *needs, int32_t number) {
    enum substance substance = needs_sheet_substance(needs, number);
    bool is_filled = substance_is_clear(substance) && needs->materials.items[number].solid;
    return is_filled ? SUBSTANCE_SOLID : substance;
}

bool needs_material_is_see_through(const struct art_needs *needs, int32_t number) {
    return number != TC_NONE && !needs->materials.items[number].solid;
}

const char *needs_material_name(const struct art_needs *needs, int32_t number) {
    return needs->material_sources.items[number]->name;
}

const tc_map_material *needs_material_definition(const struct art_needs *needs, int32_t number) {
    return &needs->material_sources.items[number]->definition;
}

void needs_add_spares(struct art_needs *needs) {
    const struct name_table *definitions = &needs->catalogues[SECTION_MATERIALS].definitions;
    for (int i = 0; i < definitions->count; i++) {
        const tc_map_material *material = definitions->items[i];
        for (int use = USE_LEVEL; material->spare && use <= USE_PANE; use++) {
            needs_material(needs, &needs->roots[0], material->name, (enum material_use)use);
        }
    }
}

static void describe_material(struct art_needs *needs, const struct known_material *material,
                              struct art_material *art) {
    const tc_map_material *given = &material->definition;
    art->sky = material->is_sky;
    art->glass = given->glass != 0;
    art->tint = given->glass & RGB_MASK;
    art->colour = (given->colour ? given->colour : given->glass) & RGB_MASK;
    art->opacity = (float)tc_maybe_or(given->opacity, art->glass ? GLASS_OPACITY : 1);
    art->adds = given->adds;
    art->frames_per_second = (float)tc_maybe_or(given->fps, DEFAULT_RATE);
    art->repeats_u = (float)(1 / number_or(given->size.x, 1));
    art->repeats_v = (float)(1 / number_or(given->size.y, 1));
    art->glows = given->glow;
    art->version = HASH_NUMBERS(hash_text(0, material->name), art->sky, given->glass, art->colour,
                                art->opacity, art->frames_per_second, art->repeats_u,
                                art->repeats_v, art->glows, art->adds, given->frames);
    struct art_picture *frames =
        ARENA_NEW(needs->scratch, struct art_picture, material->sheet_count + given->frames);
    art->frames = frames;
    for (int i = 0; frames && i < material->sheet_count; i++) {
        art->frame_count += cut_sheet(&material->sheets[i], frames + art->frame_count);
        art->version = hash_word(art->version, art_picture_version(material->sheets[i].file));
    }
}

/* ---- Sprites and models ---- */

static void read_sprite(struct art_needs *needs, const tc_map_sprite *sprite,
                        const tc_json *place) {
    struct sheet sheet =
        open_sheet(needs, place, sprite->picture, sprite->frames, sprite->directions);
    LIST_ADD(needs->scratch, &needs->sprites, (struct known_sprite){sprite, sheet});
}

static void read_model(struct art_needs *needs, const tc_map_model *model, const tc_json *place) {
    const struct art_file *file = was_refused(place, model->path)
                                      ? NULL
                                      : art_fetch(needs->session, ART_MODEL, place, model->path);
    struct model shape = file ? file->model : (struct model){0};
    if (file && model->height > 0 && !obj_fit(&shape, model->height, needs->scratch)) {
        tc_json_error(
            place,
            "the model is flat, so it cannot have a \"height\"; give its things a \"scale\"");
    }
    LIST_ADD(needs->scratch, &needs->models, shape);
    needs->model_version = hash_word(needs->model_version, file ? file->version : 0);
    needs->model_version = HASH_NUMBERS(needs->model_version, model->height);
    if (file) {
        skins_fetch(&needs->skins, file, place);
    }
}

static int need_figure(struct art_needs *needs, enum art_section section, const tc_json *place,
                       const char *name) {
    struct name_table *read =
        section == SECTION_SPRITES ? &needs->sprite_names : &needs->model_names;
    int number = name ? name_table_index(read, name) : TC_NONE;
    if (number != TC_NONE || !name) {
        return number;
    }
    const void *definition = name_table_find(&needs->catalogues[section].definitions, name);
    if (!definition && !was_refused(place, name)) {
        refuse_name(needs, section, place, name);
    }
    if (!definition || !name_table_add(read, needs->kept, name, NULL)) {
        return TC_NONE;
    }
    tc_json list = section_place(needs, section, name);
    tc_json own_place = place_of_key(&list, name);
    if (section == SECTION_SPRITES) {
        read_sprite(needs, definition, &own_place);
    } else {
        read_model(needs, definition, &own_place);
    }
    return read->count - 1;
}

int needs_sprite(struct art_needs *needs, const tc_json *place, const char *name) {
    return need_figure(needs, SECTION_SPRITES, place, name);
}

int needs_model(struct art_needs *needs, const tc_json *place, const char *name) {
    return need_figure(needs, SECTION_MODELS, place, name);
}

/* Returns the version with this sprite in it. */
static uint64_t describe_sprite(struct art_needs *needs, const struct known_sprite *sprite,
                                struct art_sprite *art, uint64_t version) {
    const tc_map_sprite *given = sprite->definition;
    const struct sheet *sheet = &sprite->sheet;
    struct art_picture *cells =
        ARENA_NEW(needs->scratch, struct art_picture, sheet->columns * sheet->rows);
    if (!cells) {
        return version;
    }
    cut_sheet(sheet, cells);
    double height = number_or(given->size.y, 1);
    double width = number_or(given->size.x, height * ((double)cells->width / cells->height));
    *art = (struct art_sprite){cells,
                               {.frame_count = sheet->columns,
                                .direction_count = sheet->rows,
                                .frames_per_second = (float)tc_maybe_or(given->fps, DEFAULT_RATE),
                                .width = (float)width,
                                .height = (float)height,
                                .opacity = (float)tc_maybe_or(given->opacity, 1),
                                .glows = given->glow,
                                .adds = given->adds}};
    return HASH_NUMBERS(hash_word(version, art_picture_version(sheet->file)), sheet->columns,
                        sheet->rows, art->settings.frames_per_second, width, height,
                        art->settings.opacity, given->glow, given->adds);
}

void needs_open(struct art_needs *needs, const tc_map_art *own, const tc_map_art *game, bool all) {
    needs->skins = (struct skins){needs->session, .scratch = needs->scratch};
    add_art(needs, own);
    for (int section = 0; section < SECTION_COUNT; section++) {
        needs->catalogues[section].own_count = needs->catalogues[section].definitions.count;
    }
    if (game) {
        add_art(needs, game);
    }
    for (enum art_section section = SECTION_SPRITES; section <= SECTION_MODELS; section++) {
        const struct catalogue *catalogue = &needs->catalogues[section];
        for (int i = 0; i < (all ? catalogue->definitions.count : catalogue->own_count); i++) {
            need_figure(needs, section, &needs->roots[0], catalogue->definitions.names[i]);
        }
    }
}

void needs_describe(struct art_needs *needs, struct art_source *source) {
    for (int i = 0; i < needs->materials.count; i++) {
        describe_material(needs, needs->material_sources.items[i], &needs->materials.items[i]);
    }
    struct art_sprite *sprites = ARENA_NEW(needs->scratch, struct art_sprite, needs->sprites.count);
    uint64_t version = hash_block(needs->model_version + source->has_landscape, &source->atmosphere,
                                  sizeof source->atmosphere);
    for (int i = 0; sprites && i < needs->sprites.count; i++) {
        version = describe_sprite(needs, &needs->sprites.items[i], &sprites[i], version);
    }
    version =
        hash_word(version, skins_describe(&needs->skins, needs->models.items, needs->models.count));
    source->materials = needs->materials.items;
    source->material_count = needs->materials.count;
    source->sprites = sprites;
    source->sprite_count = needs->sprites.count;
    source->models = needs->models.items;
    source->model_count = needs->models.count;
    source->version = version;
}
