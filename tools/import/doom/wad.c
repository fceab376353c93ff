#include "import/doom/wad.h"

#include <ctype.h>
#include <string.h>

#include <stb_ds.h>

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, MAX_LUMPS = 1000000 };

int wad_uint16(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

int wad_int16(const uint8_t *bytes) {
    return (int16_t)wad_uint16(bytes);
}

uint32_t wad_uint32(const uint8_t *bytes) {
    return wad_uint16(bytes) | (uint32_t)wad_uint16(bytes + 2) << 16;
}

struct wad_name wad_name_of(const void *bytes) {
    const uint8_t *letters = bytes;
    struct wad_name name = {{0}};
    for (int i = 0; i < WAD_NAME_SIZE && letters[i]; i++) {
        name.text[i] = (char)(letters[i] >= ' ' && letters[i] <= '~' ? toupper(letters[i]) : '?');
    }
    return name;
}

bool wad_name_is(struct wad_name name, const char *text) {
    return strcmp(name.text, text) == 0;
}

int name_index_find(struct name_index *index, struct wad_name name) {
    ptrdiff_t at = index ? hmgeti(index, name) : -1;
    return at < 0 ? WAD_NONE : index[at].value;
}

bool wad_has_signature(const char *bytes, size_t size) {
    return size >= 4 && (memcmp(bytes, "IWAD", 4) == 0 || memcmp(bytes, "PWAD", 4) == 0);
}

static enum wad_section section_after(struct wad_name name, enum wad_section section) {
    static const struct {
        const char *name;
        enum wad_section section;
    } markers[] = {
        {"F_START", WAD_FLATS},    {"FF_START", WAD_FLATS}, {"S_START", WAD_SPRITES},
        {"SS_START", WAD_SPRITES}, {"F_END", WAD_GENERAL},  {"FF_END", WAD_GENERAL},
        {"S_END", WAD_GENERAL},    {"SS_END", WAD_GENERAL},
    };
    for (size_t i = 0; i < sizeof markers / sizeof *markers; i++) {
        if (wad_name_is(name, markers[i].name)) {
            return markers[i].section;
        }
    }
    return section;
}

static bool add_lumps(struct wad *wad, const uint8_t *file, size_t file_size,
                      const uint8_t *directory, size_t count) {
    enum wad_section section = WAD_GENERAL;
    for (const uint8_t *entry = directory; entry < directory + count * ENTRY_SIZE;
         entry += ENTRY_SIZE) {
        size_t size = wad_uint32(entry + 4);
        size_t start = size ? wad_uint32(entry) : 0; /* a marker's may be anything */
        if (start > file_size || size > file_size - start) {
            return false;
        }
        struct wad_name name = wad_name_of(entry + 8);
        section = section_after(name, section);
        hmput(wad->indexes[section], name, (int)arrlen(wad->lumps));
        arrput(wad->lumps, ((struct lump){name, section, file + start, size}));
    }
    return true;
}

bool wad_add_file(struct wad *wad, const char *bytes, size_t size, const char *path,
                  tc_report *report) {
    if (size < HEADER_SIZE || !wad_has_signature(bytes, size)) {
        tc_report_add(report, TC_ERROR, "%s: not a Doom WAD", path);
        return false;
    }
    const uint8_t *file = (const uint8_t *)bytes;
    size_t count = wad_uint32(file + 4);
    size_t start = wad_uint32(file + 8);
    if (count > MAX_LUMPS || start > size || count * ENTRY_SIZE > size - start ||
        !add_lumps(wad, file, size, file + start, count)) {
        tc_report_add(report, TC_ERROR,
                      "%s: the WAD's directory points outside the file; it is cut short or damaged",
                      path);
        return false;
    }
    return true;
}

void wad_free(struct wad *wad) {
    arrfree(wad->lumps);
    for (int section = 0; section < WAD_SECTION_COUNT; section++) {
        hmfree(wad->indexes[section]);
    }
}

const struct lump *wad_find(const struct wad *wad, enum wad_section section, struct wad_name name) {
    int at = name_index_find(wad->indexes[section], name);
    return at == WAD_NONE ? NULL : &wad->lumps[at];
}
