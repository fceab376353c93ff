/* The pictures and models that one compilation reads, and that a tc_art keeps for the next. */
#ifndef ART_STORE_H
#define ART_STORE_H

#include <tiltcast/art.h>
#include <tiltcast/json.h>

#include "art/derived.h"
#include "art/level_art.h"
#include "base/list.h"
#include "base/name_table.h"

enum art_use {
    ART_PHOTO,   /* one picture, which may be scaled down to fit */
    ART_SHEET,   /* one whose every pixel counts */
    ART_HEIGHTS, /* the same, keeping 16 bits of grey */
    ART_MODEL,
    ART_USE_COUNT,
};

/* A file that a model was also made from. */
struct art_library {
    const char *path, *name; /* the second is as the model has it */
    uint64_t version;
};

struct art_file {
    const char *path;
    uint64_t version; /* a hash of what it was made from; 0 while it holds nothing */
    int session;      /* the last that asked for it */
    int uses;         /* in that session */

    tc_picture picture;
    bool has_holes;      /* some alpha is under a half */
    bool is_translucent; /* some is under what rounding leaves of opaque */
    /* A photo is halved each way to make room for the rest of a level. */
    int whole_width, whole_height;
    int halvings, wanted_halvings; /* that its pixels have had, and that the session asks for */

    struct model model;
    struct arena *arena; /* of the model and its libraries */
    LIST(struct art_library) libraries;
    tc_report warnings;
};

struct tc_art {
    struct arena *arena;
    struct name_table files[ART_USE_COUNT]; /* by path */
    struct name_table given;                /* the program's own pictures */
    int session;
    struct level_art *last;                      /* what the last level was given, or null */
    struct derived *derived[DERIVED_SORT_COUNT]; /* likewise */
};

struct art_session {
    tc_art *art;
    const char *map_path;
    struct name_table memory_files; /* to tc_memory_file */
    struct name_table disk_paths;   /* every file that was read */
    struct arena *arena;            /* which those tables and these lists are in */
    LIST(struct art_file *) photos;
    LIST(tc_model_library) model_libraries;
    LIST(tc_model_picture) model_pictures;
    size_t bytes_read, model_bytes;
    int64_t pixels, decoded_pixels;
};

/* `arena` must last as long as the list of paths is wanted. */
void art_session_open(struct art_session *session, tc_art *art, const char *map_path,
                      const tc_load_options *options, struct arena *arena);
/* Reads again the photos that an earlier level had less room for. False after adding an error. */
bool art_session_settle(struct art_session *session, const tc_json *place);
/* Lets go of all that the session did not ask for. */
void art_session_tidy(const struct art_session *session);

/* Lists a file among those to watch for changes. */
void art_session_note(struct art_session *session, const char *path);

/* What `name` means in the file of `place`, which is where any error is put. Null if it is bad. A
 * photo's pixels may change with each later call. */
const struct art_file *art_fetch(struct art_session *session, enum art_use use,
                                 const tc_json *place, const char *name);

/* Whether there is a file at a path, on the disk or in memory. */
bool art_session_has(const struct art_session *session, const char *path);
/* As art_fetch, for a path that has been found. */
const struct art_file *art_fetch_path(struct art_session *session, enum art_use use,
                                      const tc_json *place, const char *path);

/* Differs whenever its pixels do. */
uint64_t art_picture_version(const struct art_file *file);

#endif
