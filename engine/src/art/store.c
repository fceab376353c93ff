#include "art/store.h"

#include <stdlib.h>

#include <tiltcast/files.h>

#include "art/masonry.h"
#include "base/colour.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "models/obj.h"
#include "pictures/deep.h"

enum {
    LEAST_OPAQUE_ALPHA = 250,
    MAX_SOURCE_BYTES = 512 << 20,
    MAX_MODEL_BYTES = 64 << 20,
    MAX_DECODED_PIXELS = 1600000000, /* a dozen of the largest photos */
    LEAST_SQUEEZED_PIXELS = 1 << 20, /* a smaller picture is no photo, and keeps every pixel */
};

static void empty_file(struct art_file *file) {
    tc_picture_free(&file->picture);
    tc_report_clear(&file->warnings);
    arena_destroy(file->arena);
    *file = (struct art_file){.path = file->path, .session = file->session};
}

/* Null only when memory runs out. */
static struct art_file *find_file(tc_art *art, struct name_table *table, const char *path) {
    struct art_file *file = name_table_find(table, path);
    if (!file) {
        file = ARENA_NEW(art->arena, struct art_file, 1);
        if (!file || !name_table_add(table, art->arena, path, file)) {
            return NULL;
        }
        file->path = table->names[table->count - 1];
    }
    return file;
}

tc_art *tc_art_create(void) {
    struct arena *arena = arena_create();
    tc_art *art = arena ? ARENA_NEW(arena, tc_art, 1) : NULL;
    if (art) {
        art->arena = arena;
    } else {
        arena_destroy(arena);
    }
    return art;
}

static void empty_files(const struct name_table *table) {
    for (int i = 0; i < table->count; i++) {
        empty_file(table->items[i]);
    }
}

void tc_art_destroy(tc_art *art) {
    if (!art) {
        return;
    }
    for (int use = 0; use < ART_USE_COUNT; use++) {
        empty_files(&art->files[use]);
    }
    empty_files(&art->given);
    for (int sort = 0; sort < DERIVED_SORT_COUNT; sort++) {
        derived_release(art->derived[sort]);
    }
    level_art_release(art->last);
    arena_destroy(art->arena);
}

static size_t picture_bytes(const tc_picture *picture) {
    return (size_t)picture->width * (size_t)picture->height * sizeof *picture->pixels;
}

static bool copy_picture(tc_picture *copy, const tc_picture *picture) {
    *copy = (tc_picture){picture->width, picture->height, malloc(picture_bytes(picture))};
    return copy->pixels && memcpy(copy->pixels, picture->pixels, picture_bytes(picture));
}

/* Never 0. */
static uint64_t version_of(const void *bytes, size_t size) {
    return hash_block(size, bytes, size) | 1;
}

bool tc_art_add_picture(tc_art *art, const char *name, const tc_picture *picture) {
    if (int_min(picture->width, picture->height) < 1 || !picture->pixels || !name ||
        int_max(picture->width, picture->height) > TC_MAX_PHOTO_SIDE ||
        picture->width * picture->height > TC_MAX_PHOTO_PIXELS) {
        return false;
    }
    struct art_file *file = find_file(art, &art->given, name);
    tc_picture copy;
    if (!file || !copy_picture(&copy, picture)) {
        return false;
    }
    empty_file(file);
    file->picture = copy;
    file->version = hash_word(version_of(copy.pixels, picture_bytes(&copy)), copy.width) | 1;
    return true;
}

const tc_picture *tc_art_find_picture(const tc_art *art, const char *name) {
    const struct art_file *file = name_table_find(&art->given, name);
    return file && file->version ? &file->picture : NULL;
}

void art_session_note(struct art_session *session, const char *path) {
    if (name_table_index(&session->disk_paths, path) < 0) {
        name_table_add(&session->disk_paths, session->arena, path, NULL);
    }
}

void art_session_open(struct art_session *session, tc_art *art, const char *map_path,
                      const tc_load_options *options, struct arena *arena) {
    *session = (struct art_session){.art = art, .map_path = map_path, .arena = arena};
    art->session++;
    for (int i = 0; i < options->file_count; i++) {
        const tc_memory_file *file = &options->files[i];
        if (!name_table_find(&session->memory_files, file->name)) {
            name_table_add(&session->memory_files, arena, file->name, (void *)file);
        }
    }
}

void art_session_tidy(const struct art_session *session) {
    for (int use = 0; use < ART_USE_COUNT; use++) {
        const struct name_table *table = &session->art->files[use];
        for (int i = 0; i < table->count; i++) {
            struct art_file *file = table->items[i];
            if (file->session != session->art->session) {
                empty_file(file);
            }
        }
    }
}

/* ---- Bytes ---- */

static char *copy_memory_file(const tc_memory_file *file, size_t *size, tc_report *report) {
    char *bytes = calloc(file->size + 1, 1);
    if (!bytes) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", file->name);
        return NULL;
    }
    *size = file->size;
    return file->size ? memcpy(bytes, file->bytes, file->size) : bytes;
}

/* To free with free(). Null after adding an error. */
static char *read_bytes(struct art_session *session, const char *path, size_t limit, size_t *size,
                        tc_report *report) {
    if (session->bytes_read > MAX_SOURCE_BYTES) {
        tc_report_add(report, TC_ERROR, "%s: the level's files come to more than %d MiB; use fewer",
                      path, MAX_SOURCE_BYTES >> 20);
        return NULL;
    }
    const tc_memory_file *in_memory = name_table_find(&session->memory_files, path);
    char *bytes = in_memory ? copy_memory_file(in_memory, size, report)
                            : tc_file_read(path, limit, size, report);
    if (bytes && !in_memory) {
        art_session_note(session, path);
    }
    session->bytes_read += bytes ? *size : 0;
    return bytes;
}

/* Puts the messages about a file at the place that names it. */
static void blame(const tc_json *place, const tc_report *report) {
    for (int i = 0; i < report->problem_count; i++) {
        const tc_problem *problem = &report->problems[i];
        (problem->severity == TC_ERROR ? tc_json_error : tc_json_warn)(place, "%s", problem->text);
    }
}

/* ---- Models ---- */

static char *read_model_text(struct art_session *session, const char *path, size_t *size,
                             tc_report *report) {
    if (session->model_bytes > MAX_MODEL_BYTES) {
        tc_report_add(report, TC_ERROR, "the level's models come to more than %d MiB; use fewer",
                      MAX_MODEL_BYTES >> 20);
        return NULL;
    }
    char *text = read_bytes(session, path, MAX_MODEL_FILE, size, report);
    session->model_bytes += text ? *size : 0;
    return text;
}

/* Gives the version of a library as well, which is 0 if there is no such file. */
static char *read_library_text(struct art_session *session, const char *path, size_t *size,
                               uint64_t *version) {
    char *found = tc_path_find(path);
    char *text = found ? read_model_text(session, found, size, NULL) : NULL;
    *version = text ? version_of(text, *size) : 0;
    free(found);
    return text;
}

struct model_reading {
    struct art_session *session;
    struct art_file *file;
};

static char *read_library(void *context, const char *name, size_t *size) {
    const struct model_reading *reading = context;
    struct art_file *file = reading->file;
    char *path = tc_path_beside(file->path, name);
    struct art_library library = {.path = arena_copy_text(file->arena, path),
                                  .name = arena_copy_text(file->arena, name)};
    char *text =
        library.path ? read_library_text(reading->session, path, size, &library.version) : NULL;
    if (library.path) {
        LIST_ADD(file->arena, &file->libraries, library);
    }
    free(path);
    return text;
}

static uint64_t model_version(const struct art_file *file, uint64_t own_version) {
    for (int i = 0; i < file->libraries.count; i++) {
        own_version = hash_word(own_version, file->libraries.items[i].version);
    }
    return own_version | 1;
}

static void refresh_model(struct art_session *session, struct art_file *file,
                          const tc_json *place) {
    tc_report report = {0};
    struct obj_source source = {.name = file->path,
                                .read_library = read_library,
                                .context = &(struct model_reading){session, file}};
    char *text = read_model_text(session, file->path, &source.size, &report);
    uint64_t own_version = text ? version_of(text, source.size) : 0;
    for (int i = 0; text && i < file->libraries.count; i++) {
        struct art_library *library = &file->libraries.items[i];
        free(read_library_text(session, library->path, &(size_t){0}, &library->version));
    }
    if (!text || file->version != model_version(file, own_version)) {
        empty_file(file);
        file->arena = arena_create();
        file->warnings = report;
        source.text = text;
        if (text && file->arena && obj_read(&source, file->arena, &file->model, &file->warnings)) {
            file->version = model_version(file, own_version);
        }
    }
    blame(place, &file->warnings);
    free(text);
}

/* ---- Pictures ---- */

static void finish_picture(struct art_file *file, enum art_use use, uint64_t version) {
    tc_picture *picture = &file->picture;
    int longest = int_max(picture->width, picture->height);
    if (use == ART_PHOTO && longest > MAX_TEXTURE_SIDE &&
        !tc_picture_shrink(picture, int_max(picture->width * MAX_TEXTURE_SIDE / longest, 1),
                           int_max(picture->height * MAX_TEXTURE_SIDE / longest, 1))) {
        return;
    }
    file->version = version;
    file->whole_width = picture->width;
    file->whole_height = picture->height;
    uint32_t clearest = UINT32_MAX;
    for (int i = 0; i < picture->width * picture->height; i++) {
        clearest = picture->pixels[i] < clearest ? picture->pixels[i] : clearest;
    }
    file->has_holes = pixel_is_hole(clearest);
    file->is_translucent = clearest >> ALPHA_SHIFT < LEAST_OPAQUE_ALPHA;
}

static bool may_decode(struct art_session *session, const tc_picture *size, enum art_use use,
                       const char *path, tc_report *report) {
    session->decoded_pixels += (int64_t)size->width * size->height;
    if (session->decoded_pixels > MAX_DECODED_PIXELS) {
        tc_report_add(report, TC_ERROR, "the level's photos come to more than %d pixels; use fewer",
                      MAX_DECODED_PIXELS);
        return false;
    }
    if (use != ART_PHOTO && size->width * size->height > TC_MAX_PICTURE_PIXELS) {
        tc_report_add(report, TC_ERROR,
                      "%s is too large: it is %d by %d pixels, and the limit is %d in all", path,
                      size->width, size->height, TC_MAX_PICTURE_PIXELS);
        return false;
    }
    return true;
}

static void refresh_from_file(struct art_session *session, struct art_file *file, enum art_use use,
                              const tc_json *place) {
    tc_report report = {0};
    size_t size = 0;
    char *bytes = read_bytes(session, file->path, TC_MAX_PICTURE_FILE, &size, &report);
    uint64_t version = bytes ? version_of(bytes, size) : 0;
    if (!bytes) {
        empty_file(file);
        tc_json_error(place, "%s; %s", tc_report_first_error(&report),
                      strpbrk(file->path, "\b\f\n\r\t")
                          ? "a backslash starts an escape, so write / in a path"
                          : "give the path of a picture, relative to this file");
    } else if (version != file->version) {
        tc_picture measured;
        empty_file(file);
        if (tc_picture_measure(bytes, size, file->path, &measured, &report) &&
            may_decode(session, &measured, use, file->path, &report) &&
            (use == ART_HEIGHTS ? picture_decode_deep : tc_picture_decode)(
                bytes, size, file->path, &file->picture, &report)) {
            finish_picture(file, use, version);
        }
        blame(place, &report);
    }
    tc_report_clear(&report);
    free(bytes);
}

static void refresh_picture(struct art_session *session, struct art_file *file, enum art_use use,
                            const tc_json *place) {
    const struct art_file *given = name_table_find(&session->art->given, file->path);
    const struct masonry *style = masonry_find(file->path);
    if (given && given->version != file->version) {
        empty_file(file);
    }
    if (given && !file->version && copy_picture(&file->picture, &given->picture)) {
        finish_picture(file, use, given->version);
    } else if (!given && !style) {
        refresh_from_file(session, file, use, place);
    } else if (!given && !file->version) {
        uint32_t pixels[MASONRY_SIDE * MASONRY_SIDE];
        masonry_paint(style, pixels);
        if (copy_picture(&file->picture, &(tc_picture){MASONRY_SIDE, MASONRY_SIDE, pixels})) {
            finish_picture(file, use, hash_text(0, file->path) | 1);
        }
    }
}

uint64_t art_picture_version(const struct art_file *file) {
    return hash_word(file->version, (uint64_t)file->halvings);
}

/* As this session wants it, whatever an earlier one left. */
static int pixels_of(const struct art_file *file) {
    return (file->whole_width >> file->wanted_halvings) *
           (file->whole_height >> file->wanted_halvings);
}

/* False when memory runs out. */
static bool halve_as_wanted(struct art_file *photo) {
    tc_picture *picture = &photo->picture;
    while (photo->halvings < photo->wanted_halvings &&
           tc_picture_shrink(picture, picture->width / 2, picture->height / 2)) {
        photo->halvings++;
    }
    return photo->halvings >= photo->wanted_halvings;
}

/* Halves the largest photo each way. False if none is large enough. */
static bool squeeze_a_photo(struct art_session *session) {
    struct art_file *largest = NULL;
    for (int i = 0; i < session->photos.count; i++) {
        struct art_file *photo = session->photos.items[i];
        largest = !largest || pixels_of(photo) > pixels_of(largest) ? photo : largest;
    }
    int before = largest ? pixels_of(largest) : 0;
    if (before <= LEAST_SQUEEZED_PIXELS) {
        return false;
    }
    largest->wanted_halvings++;
    if (!halve_as_wanted(largest)) {
        return false;
    }
    session->pixels -= (int64_t)(before - pixels_of(largest)) * largest->uses;
    return true;
}

bool art_session_settle(struct art_session *session, const tc_json *place) {
    for (int i = 0; i < session->photos.count; i++) {
        struct art_file *photo = session->photos.items[i];
        int wanted = photo->wanted_halvings;
        if (photo->halvings > wanted) {
            empty_file(photo);
            refresh_picture(session, photo, ART_PHOTO, place);
            photo->wanted_halvings = wanted;
        }
        if (!photo->version || !halve_as_wanted(photo)) {
            tc_json_error(place, "%s could not be read again", photo->path);
            return false;
        }
    }
    return true;
}

/* Each use of a picture becomes a texture of its own. False after adding an error. */
static bool count_pixels(struct art_session *session, struct art_file *file, enum art_use use,
                         const tc_json *place) {
    if (file->uses++ == 0 && use == ART_PHOTO && pixels_of(file) > LEAST_SQUEEZED_PIXELS) {
        LIST_ADD(session->arena, &session->photos, file);
    }
    session->pixels += pixels_of(file);
    while (session->pixels > MAX_ART_PIXELS) {
        if (!squeeze_a_photo(session)) {
            tc_json_error(place,
                          "the level's pictures come to more than %d pixels; use smaller ones",
                          MAX_ART_PIXELS);
            return false;
        }
    }
    return true;
}

/* To free with free(). */
static char *locate(const struct art_session *session, const tc_json *place, const char *name) {
    bool is_given = name_table_find(&session->art->given, name) ||
                    name_table_find(&session->memory_files, name);
    bool is_in_memory = masonry_find(name) || (is_given && place->file == session->map_path);
    return is_in_memory ? strdup(name) : tc_path_find_beside(place->file, name);
}

bool art_session_has(const struct art_session *session, const char *path) {
    return name_table_find(&session->art->given, path) ||
           name_table_find(&session->memory_files, path) || tc_file_is_same(path, path);
}

const struct art_file *art_fetch(struct art_session *session, enum art_use use,
                                 const tc_json *place, const char *name) {
    char *path = locate(session, place, name);
    const struct art_file *file = art_fetch_path(session, use, place, path);
    free(path);
    return file;
}

const struct art_file *art_fetch_path(struct art_session *session, enum art_use use,
                                      const tc_json *place, const char *path) {
    if (use != ART_MODEL && session->pixels > MAX_ART_PIXELS) {
        return NULL;
    }
    int earlier_errors = place->report->error_count;
    struct art_file *file = path ? find_file(session->art, &session->art->files[use], path) : NULL;
    bool is_new = !file || file->session != session->art->session;
    if (file && is_new) {
        file->session = session->art->session;
        file->uses = 0;
        file->wanted_halvings = 0;
        if (use == ART_MODEL) {
            refresh_model(session, file, place);
        } else {
            refresh_picture(session, file, use, place);
        }
    }
    if (!file || !file->version) {
        if (is_new && place->report->error_count == earlier_errors) {
            tc_json_error(place, "out of memory");
        }
        return NULL;
    }
    return use == ART_MODEL || count_pixels(session, file, use, place) ? file : NULL;
}
