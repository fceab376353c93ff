#include "art/skins.h"

#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/files.h>

#include "base/colour.h"
#include "base/hash.h"

enum { MOST_FOLDERS_KEPT = 3, KEY_SIZE = 64 };

struct skin {
    const struct art_file *colours, *mask; /* either may be null */
    uint32_t plain_pixel;                  /* for want of `colours` */
    struct art_picture picture;            /* once it is described */
};

/* ---- Finding ---- */

/* Null, or to free with free(). */
static char *try_beside(const struct skins *skins, const char *file, const char *name) {
    char *path = tc_path_find_beside(file, name);
    if (path && !art_session_has(skins->session, path)) {
        free(path);
        return NULL;
    }
    return path;
}

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

/* The same. A path from its maker's machine is looked for by its end: "a.png", then "art/a.png". */
static char *find_beside(const struct skins *skins, const char *file, const char *name) {
    char *path = is_slash(*name) ? NULL : try_beside(skins, file, name);
    int folders = 0;
    for (const char *at = name + strlen(name); !path && at > name && folders <= MOST_FOLDERS_KEPT;
         at--) {
        if (is_slash(at[-1]) && !is_slash(*at)) {
            path = try_beside(skins, file, at);
            folders++;
        }
    }
    return path || !is_slash(*name) ? path : try_beside(skins, file, name);
}

/* The same: beside the MTL file, or else beside the model. */
static char *find_picture(const struct skins *skins, const char *model_path, const char *library,
                          const char *name) {
    char *library_path = tc_path_find_beside(model_path, library);
    char *path = library_path ? find_beside(skins, library_path, name) : NULL;
    free(library_path);
    return path ? path : find_beside(skins, model_path, name);
}

/* ---- Reading ---- */

/* A model is of use without its picture, so only a level that is past its limits is refused. */
static const struct art_file *read_picture(const struct skins *skins, const char *path,
                                           const tc_json *place) {
    tc_report report = {0};
    tc_json quiet = *place;
    quiet.report = &report;
    const struct art_file *file = art_fetch_path(skins->session, ART_PHOTO, &quiet, path);
    bool is_past_limit = skins->session->pixels > MAX_ART_PIXELS;
    for (int i = 0; i < report.problem_count; i++) {
        tc_report_add(place->report, is_past_limit ? TC_ERROR : TC_WARNING, "%s",
                      report.problems[i].text);
    }
    tc_report_clear(&report);
    return file;
}

static void list_picture(struct art_session *session, tc_model_picture picture) {
    struct arena *arena = session->arena;
    LIST_ADD(arena, &session->model_pictures,
             (tc_model_picture){
                 arena_copy_text(arena, picture.model), arena_copy_text(arena, picture.library),
                 arena_copy_text(arena, picture.name), arena_copy_text(arena, picture.path)});
}

/* Each file is read, and counted, once. */
static const struct art_file *fetch_picture(struct skins *skins, const struct art_file *model,
                                            const char *library, const char *name,
                                            const tc_json *place) {
    char *path = name ? find_picture(skins, model->path, library, name) : NULL;
    const char *key = path ? path : name;
    if (key && name_table_index(&skins->files, key) < 0) {
        const struct art_file *file = path ? read_picture(skins, path, place) : NULL;
        name_table_add(&skins->files, skins->scratch, key, (void *)file);
        if (!path) {
            tc_json_warn(place,
                         "%.200s: the picture \"%.200s\" is missing; keep it beside that file",
                         library, name);
        }
    }
    const struct art_file *file = path ? name_table_find(&skins->files, path) : NULL;
    if (file) {
        list_picture(skins->session, (tc_model_picture){model->path, library, name, path});
    }
    free(path);
    return file;
}

static struct skin *share_skin(struct skins *skins, struct skin wanted, const tc_json *place) {
    char key[KEY_SIZE];
    (void)snprintf(key, sizeof key, "%p %p %x", (const void *)wanted.colours,
                   (const void *)wanted.mask, wanted.plain_pixel);
    struct skin *skin = name_table_find(&skins->shared, key);
    if (!skin) {
        skin = arena_copy(skins->scratch, &wanted, 1, sizeof wanted);
        name_table_add(&skins->shared, skins->scratch, key, skin);
        if (wanted.mask) { /* the two make a third picture, which counts as well */
            read_picture(skins, (wanted.colours ? wanted.colours : wanted.mask)->path, place);
        }
    }
    return skin;
}

static void list_libraries(struct art_session *session, const struct art_file *model) {
    for (int i = 0; i < model->libraries.count; i++) {
        const struct art_library *library = &model->libraries.items[i];
        if (library->version) {
            LIST_ADD(session->arena, &session->model_libraries,
                     (tc_model_library){arena_copy_text(session->arena, model->path),
                                        arena_copy_text(session->arena, library->name)});
        }
    }
}

void skins_fetch(struct skins *skins, const struct art_file *model, const tc_json *place) {
    list_libraries(skins->session, model);
    for (int i = 0; i < model->model.picture_count; i++) {
        const struct model_skin *names = &model->model.skins[i];
        struct skin skin = {.colours =
                                fetch_picture(skins, model, names->library, names->colours, place)};
        skin.mask = fetch_picture(skins, model, names->library, names->mask, place);
        skin.mask = skin.mask == skin.colours ? NULL : skin.mask;
        skin.plain_pixel = skin.colours ? 0 : names->plain_colour | OPAQUE_ALPHA;
        LIST_ADD(skins->scratch, &skins->uses, share_skin(skins, skin, place));
    }
}

/* ---- Describing ---- */

/* A mask speaks through its alpha if it has any, and otherwise through its brightness. */
static uint32_t alpha_of(const struct art_file *mask, int x, int y) {
    uint32_t pixel = mask->picture.pixels[y * mask->picture.width + x];
    return mask->is_translucent ? pixel >> ALPHA_SHIFT : (uint32_t)colour_channel(pixel, 1);
}

static struct art_picture masked_picture(const struct skin *skin, struct arena *scratch) {
    const tc_picture *mask = &skin->mask->picture;
    const tc_picture *base = skin->colours ? &skin->colours->picture : mask;
    uint32_t *pixels = ARENA_NEW(scratch, uint32_t, base->width * base->height);
    for (int y = 0; pixels && y < base->height; y++) {
        for (int x = 0; x < base->width; x++) {
            int at = y * base->width + x;
            uint32_t colour = skin->colours ? base->pixels[at] : skin->plain_pixel;
            uint32_t alpha = alpha_of(skin->mask, (2 * x + 1) * mask->width / (2 * base->width),
                                      (2 * y + 1) * mask->height / (2 * base->height));
            pixels[at] = (colour & RGB_MASK) | alpha << ALPHA_SHIFT;
        }
    }
    return (struct art_picture){pixels, base->width, base->height, base->width};
}

static struct art_picture picture_of(const struct skin *skin, struct arena *scratch) {
    if (skin->mask) {
        return masked_picture(skin, scratch);
    }
    if (!skin->colours) {
        return (struct art_picture){&skin->plain_pixel, 1, 1, 1};
    }
    const tc_picture *whole = &skin->colours->picture;
    return (struct art_picture){whole->pixels, whole->width, whole->height, whole->width};
}

uint64_t skins_describe(struct skins *skins, struct model *models, int model_count) {
    struct art_picture *pictures = ARENA_NEW(skins->scratch, struct art_picture, skins->uses.count);
    uint64_t version = 0;
    if (arena_ran_out(skins->scratch)) {
        return version;
    }
    for (int i = 0; i < skins->uses.count; i++) {
        struct skin *skin = skins->uses.items[i];
        skin->picture = skin->picture.width ? skin->picture : picture_of(skin, skins->scratch);
        pictures[i] = skin->picture;
        version = hash_word(version, skin->colours ? art_picture_version(skin->colours) : 0);
        version = hash_word(version, skin->mask ? art_picture_version(skin->mask) : 0);
    }
    for (int i = 0, first = 0; i < model_count; first += models[i++].picture_count) {
        models[i].pictures = models[i].picture_count ? pictures + first : NULL;
        models[i].skins = NULL; /* their file may not last as long as the level's art */
    }
    return version;
}
