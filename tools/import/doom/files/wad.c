#include "import/doom/files/wad.h"

#include <ctype.h>
#include <stdlib.h>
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

struct wad_name wad_long_name(const char *text, size_t length) {
    size_t first = length > WAD_LONG_NAME_SIZE ? length - WAD_LONG_NAME_SIZE : 0;
    struct wad_name name = {{0}};
    for (size_t i = first; i < length; i++) {
        name.text[i - first] = (char)(text[i] >= ' ' && text[i] <= '~' ? toupper(text[i]) : '?');
    }
    return name;
}

struct wad_name wad_name_of(const void *bytes) {
    const char *text = bytes;
    size_t length = 0;
    while (length < WAD_NAME_SIZE && text[length]) {
        length++;
    }
    return wad_long_name(text, length);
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
        {"S_END", WAD_GENERAL},    {"SS_END", WAD_GENERAL}, {"TX_START", WAD_TEXTURES},
        {"TX_END", WAD_GENERAL},
    };
    for (size_t i = 0; i < sizeof markers / sizeof *markers; i++) {
        if (wad_name_is(name, markers[i].name)) {
            return markers[i].section;
        }
    }
    return section;
}

void wad_add_lump(struct wad *wad, struct lump lump) {
    hmput(wad->indexes[lump.section], lump.name, (int)arrlen(wad->lumps));
    arrput(wad->lumps, lump);
}

void wad_add_all(struct wad *wad, const struct wad *other) {
    int first = (int)arrlen(wad->lumps);
    for (int i = 0; i < arrlen(other->lumps); i++) {
        arrput(wad->lumps, other->lumps[i]);
        arrlast(wad->lumps).file += wad->file_count;
    }
    for (int section = 0; section < WAD_SECTION_COUNT; section++) {
        const struct name_index *index = other->indexes[section];
        for (int i = 0; i < hmlen(index); i++) {
            hmput(wad->indexes[section], index[i].key, first + index[i].value);
        }
    }
    wad->file_count += other->file_count;
}

bool wad_starts_level(const struct wad *wad, int lump) {
    return lump + 1 < arrlen(wad->lumps) && (wad_name_is(wad->lumps[lump + 1].name, "THINGS") ||
                                             wad_name_is(wad->lumps[lump + 1].name, "TEXTMAP"));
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
        wad_add_lump(wad, (struct lump){name, section, wad->file_count, file + start, size});
    }
    return true;
}

bool wad_add_file(struct wad *wad, const char *bytes, size_t size, const char *path,
                  tc_report *report) {
    if (size < HEADER_SIZE || !wad_has_signature(bytes, size)) {
        tc_report_add(report, TC_ERROR, "%s: not a Doom WAD, PK3 or ZIP", path);
        return false;
    }
    const uint8_t *file = (const uint8_t *)bytes;
    size_t count = wad_uint32(file + 4);
    size_t start = wad_uint32(file + 8);
    if (count + arrlen(wad->lumps) > MAX_LUMPS || start > size ||
        count * ENTRY_SIZE > size - start || !add_lumps(wad, file, size, file + start, count)) {
        tc_report_add(report, TC_ERROR,
                      "%s: the WAD's directory points outside the file; it is cut short or damaged",
                      path);
        return false;
    }
    wad->file_count++;
    wad->has_game |= bytes[0] == 'I';
    return true;
}

void wad_free(struct wad *wad) {
    for (int i = 0; i < arrlen(wad->owned); i++) {
        free(wad->owned[i]);
    }
    arrfree(wad->owned);
    arrfree(wad->lumps);
    for (int section = 0; section < WAD_SECTION_COUNT; section++) {
        hmfree(wad->indexes[section]);
    }
}

const struct lump *wad_find(const struct wad *wad, enum wad_section section, struct wad_name name) {
    int at = name_index_find(wad->indexes[section], name);
    return at == WAD_NONE ? NULL : &wad->lumps[at];
}
