/* The lumps of several Doom files, of which the later replace the earlier's.
 * Lists here and in the rest of this importer are stb_ds arrays and tables. */
#ifndef IMPORT_DOOM_FILES_WAD_H
#define IMPORT_DOOM_FILES_WAD_H

#include <stddef.h>
#include <stdint.h>

#include <tiltcast/report.h>

enum { WAD_NAME_SIZE = 8, WAD_LONG_NAME_SIZE = 63, WAD_NONE = -1 };

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* In capitals and padded with zeros. Any byte that is not printable ASCII becomes '?'. */
struct wad_name {
    char text[WAD_LONG_NAME_SIZE + 1];
};

/* Lumps between markers, or in one of an archive's folders, may share a name with any other. */
enum wad_section { WAD_GENERAL, WAD_FLATS, WAD_SPRITES, WAD_TEXTURES, WAD_SECTION_COUNT };

struct lump {
    struct wad_name name;
    enum wad_section section;
    int file; /* counted from the first that was added */
    const uint8_t *bytes;
    size_t size;
};

struct name_index {
    struct wad_name key;
    int value;
};

/* Start from {0}. */
struct wad {
    struct lump *lumps;
    struct name_index *indexes[WAD_SECTION_COUNT];
    int file_count;
    void **owned;  /* what the lumps lie in, unless the caller keeps it */
    bool has_game; /* one of the files is an IWAD */
};

bool wad_has_signature(const char *bytes, size_t size);
/* The lumps stay within `bytes`. Returns false after adding an error. */
bool wad_add_file(struct wad *wad, const char *bytes, size_t size, const char *path,
                  tc_report *report);
void wad_add_lump(struct wad *wad, struct lump lump);
/* Adds the lumps of another, which must outlast this one. */
void wad_add_all(struct wad *wad, const struct wad *other);
void wad_free(struct wad *wad);

/* The last lump of that name, or null. */
const struct lump *wad_find(const struct wad *wad, enum wad_section section, struct wad_name name);
/* Whether a lump is the marker of a level. */
bool wad_starts_level(const struct wad *wad, int lump);

/* From up to 8 bytes, which need not end in a zero. */
struct wad_name wad_name_of(const void *bytes);
/* Of a longer text, such as a path in an archive, it keeps the end. */
struct wad_name wad_long_name(const char *text, size_t length);
bool wad_name_is(struct wad_name name, const char *text);
/* The value under a name, or WAD_NONE. */
int name_index_find(struct name_index *index, struct wad_name name);

/* Little-endian fields. */
int wad_int16(const uint8_t *bytes);
int wad_uint16(const uint8_t *bytes);
uint32_t wad_uint32(const uint8_t *bytes);

#endif
