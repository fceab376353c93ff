/* The directory of a Doom WAD, or of several of which the later replace the earlier's lumps.
 * Lists here and in the rest of this folder are stb_ds arrays and tables. */
#ifndef IMPORT_DOOM_WAD_H
#define IMPORT_DOOM_WAD_H

#include <stddef.h>
#include <stdint.h>

#include <tiltcast/report.h>

enum { WAD_NAME_SIZE = 8, WAD_NONE = -1 };

/* In capitals and padded with zeros. Any byte that is not printable ASCII becomes '?'. */
struct wad_name {
    char text[WAD_NAME_SIZE + 1];
};

/* Flats and sprites lie between marker lumps, and may share a name with any other lump. */
enum wad_section { WAD_GENERAL, WAD_FLATS, WAD_SPRITES, WAD_SECTION_COUNT };

struct lump {
    struct wad_name name;
    enum wad_section section;
    const uint8_t *bytes; /* within the file's, which the caller keeps */
    size_t size;
};

struct name_index {
    struct wad_name key;
    int value;
};

struct wad {
    struct lump *lumps;
    struct name_index *indexes[WAD_SECTION_COUNT];
};

bool wad_has_signature(const char *bytes, size_t size);
/* Returns false after adding an error. Start from {0}. */
bool wad_add_file(struct wad *wad, const char *bytes, size_t size, const char *path,
                  tc_report *report);
void wad_free(struct wad *wad);

/* The last lump of that name, or null. */
const struct lump *wad_find(const struct wad *wad, enum wad_section section, struct wad_name name);

/* From up to 8 bytes, which need not end in a zero. */
struct wad_name wad_name_of(const void *bytes);
bool wad_name_is(struct wad_name name, const char *text);
/* The value under a name, or WAD_NONE. */
int name_index_find(struct name_index *index, struct wad_name name);

/* Little-endian fields. */
int wad_int16(const uint8_t *bytes);
int wad_uint16(const uint8_t *bytes);
uint32_t wad_uint32(const uint8_t *bytes);

#endif
