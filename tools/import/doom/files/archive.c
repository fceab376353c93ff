#include "import/doom/files/archive.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <zip.h>

enum { MAX_UNPACKED = 512 << 20, MAX_ENTRIES = 100000, MAX_DEPTH = 12 };

enum folder_role { HOLDS_PICTURES, HOLDS_MORE, HOLDS_LEVELS };

static const struct known_folder {
    const char *name;
    enum folder_role role;
    enum wad_section section;
} known_folders[] = {
    {"flats", HOLDS_PICTURES, WAD_FLATS},       {"sprites", HOLDS_PICTURES, WAD_SPRITES},
    {"textures", HOLDS_PICTURES, WAD_TEXTURES}, {"patches", HOLDS_PICTURES, WAD_GENERAL},
    {"graphics", HOLDS_PICTURES, WAD_GENERAL},  {"lumps", HOLDS_MORE, WAD_GENERAL},
    {"wads", HOLDS_MORE, WAD_GENERAL},          {"assets", HOLDS_MORE, WAD_GENERAL},
    {"maps", HOLDS_LEVELS, WAD_GENERAL},        {"levels", HOLDS_LEVELS, WAD_GENERAL},
};

/* The lumps that are of use wherever they lie. */
static const char *const known_lumps[] = {
    "PLAYPAL",  "PNAMES",  "TEXTURE1", "TEXTURE2", "TEXTURES", "ANIMATED",
    "ANIMDEFS", "MAPINFO", "ZMAPINFO", "UMAPINFO", "DECORATE", "ZSCRIPT",
};

struct entry {
    char *name; /* its path within the archive */
    size_t size;
    zip_uint64_t number;
};

struct archive {
    const char *path;
    zip_t *zip; /* null for a folder */
    struct import *import;
    struct entry *entries;
    size_t unpacked;
    int seen, depth;
    bool art_only;
};

bool archive_has_signature(const char *bytes, size_t size) {
    return size >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "PK\5\6", 4) == 0);
}

/* ---- What a name means ---- */

static const struct known_folder *folder_named(const char *name, size_t length) {
    for (int i = 0; i < LENGTH_OF(known_folders); i++) {
        if (strlen(known_folders[i].name) == length &&
            strncasecmp(known_folders[i].name, name, length) == 0) {
            return &known_folders[i];
        }
    }
    return NULL;
}

/* The first folder of a role on a path, to which the path is then moved on. So an archive may wrap
 * its project in more folders. */
static const struct known_folder *enter_folder(const char **path, enum folder_role role) {
    const char *name = *path;
    for (size_t length = strcspn(name, "/\\"); name[length]; length = strcspn(name, "/\\")) {
        const struct known_folder *folder = folder_named(name, length);
        if (folder && folder->role == role) {
            *path = name;
            return folder;
        }
        name += length + 1;
    }
    return NULL;
}

static struct wad_name lump_name_of(const char *path) {
    const char *name = tc_path_file_name(path);
    size_t length = strcspn(name, ".");
    return wad_long_name(name, length < WAD_NAME_SIZE ? length : WAD_NAME_SIZE);
}

static bool is_known_lump(const char *path) {
    struct wad_name name = lump_name_of(path);
    bool is_known = false;
    for (int i = 0; i < LENGTH_OF(known_lumps); i++) {
        is_known |= wad_name_is(name, known_lumps[i]);
    }
    return is_known;
}

static bool is_wad(const char *path) {
    return tc_path_has_suffix(path, ".wad");
}

static bool is_wanted(const char *path) {
    const char *name = tc_path_file_name(path);
    return name[0] != '\0' && name[0] != '.' &&
           (is_wad(path) || is_known_lump(path) || enter_folder(&path, HOLDS_PICTURES));
}

/* ---- Reading ---- */

static void list_entry(struct archive *archive, const char *name, uint64_t size, uint64_t number) {
    char *kept = is_wanted(name) ? strdup(name) : NULL;
    if (kept) {
        archive->unpacked += size > MAX_UNPACKED ? MAX_UNPACKED + 1 : size;
        arrput(archive->entries, ((struct entry){kept, size, number}));
    }
}

static char *unpack(const struct archive *archive, const struct entry *entry, tc_report *report) {
    zip_file_t *file = zip_fopen_index(archive->zip, entry->number, 0);
    char *bytes = file ? malloc(entry->size + 1) : NULL;
    /* Asking for one more byte finds a false size, and has the checksum compared. */
    if (!bytes || zip_fread(file, bytes, entry->size + 1) != (zip_int64_t)entry->size) {
        tc_report_add(report, TC_ERROR, "%s: cannot unpack %s: %s", archive->path, entry->name,
                      file ? "it is damaged" : zip_strerror(archive->zip));
        free(bytes);
        bytes = NULL;
    }
    if (file) {
        zip_fclose(file);
    }
    return bytes;
}

static char *read_from_folder(const struct archive *archive, struct entry *entry,
                              tc_report *report) {
    char *path = tc_path_join(archive->path, entry->name);
    char *bytes = path ? tc_file_read(path, MAX_UNPACKED, &entry->size, report) : NULL;
    if (bytes && (is_wad(path) || is_known_lump(path))) {
        import_add_source(archive->import, path);
    }
    free(path);
    return bytes;
}

/* The one level of a WAD in the folder of levels is named after the file. */
static void add_inner_wad(struct wad *wad, const struct entry *entry, const char *bytes,
                          const char *archive_path, tc_report *report) {
    int first = (int)arrlen(wad->lumps);
    if (!wad_add_file(wad, bytes, entry->size, entry->name, NULL)) {
        tc_report_add(report, TC_WARNING, "%s: left out %s, which is damaged or not a WAD",
                      archive_path, entry->name);
        return;
    }
    int level_count = 0;
    for (int i = first; i < arrlen(wad->lumps); i++) {
        level_count += wad_starts_level(wad, i);
    }
    const char *path = entry->name;
    if (level_count == 1 && wad_starts_level(wad, first) && enter_folder(&path, HOLDS_LEVELS)) {
        wad->lumps[first].name = lump_name_of(path);
    }
}

/* A picture is known by its short name, and by its whole path. */
static void add_loose_lump(struct wad *wad, const struct entry *entry, const char *bytes) {
    const char *path = entry->name;
    const struct known_folder *folder = enter_folder(&path, HOLDS_PICTURES);
    struct lump lump = {lump_name_of(path), WAD_GENERAL, wad->file_count, (const uint8_t *)bytes,
                        entry->size};
    if (folder && !is_known_lump(path)) {
        hmput(wad->indexes[WAD_GENERAL], wad_long_name(path, strlen(path)),
              (int)arrlen(wad->lumps));
        lump.section = folder->section;
    }
    wad_add_lump(wad, lump);
}

/* WADs come first, so that the archive's own files win over theirs. */
static int compare_entries(const void *first, const void *second) {
    const struct entry *a = first;
    const struct entry *b = second;
    int order = is_wad(b->name) - is_wad(a->name);
    order = order ? order : strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

/* Empties the list. */
static bool add_entries(struct wad *wad, struct archive *archive, tc_report *report) {
    bool is_sound = archive->unpacked <= MAX_UNPACKED && archive->seen <= MAX_ENTRIES;
    if (!is_sound) {
        tc_report_add(report, TC_ERROR, "%s: it holds over %s", archive->path,
                      archive->seen > MAX_ENTRIES ? "100,000 files" : "512 MiB of levels and art");
    } else if (archive->entries) {
        qsort(archive->entries, arrlen(archive->entries), sizeof(struct entry), compare_entries);
    }
    for (int i = 0; i < arrlen(archive->entries); i++) {
        struct entry *entry = &archive->entries[i];
        char *bytes = !is_sound      ? NULL
                      : archive->zip ? unpack(archive, entry, report)
                                     : read_from_folder(archive, entry, report);
        is_sound = bytes != NULL;
        arrput(wad->owned, bytes);
        if (bytes && is_wad(entry->name)) {
            add_inner_wad(wad, entry, bytes, archive->path, report);
        } else if (bytes) {
            add_loose_lump(wad, entry, bytes);
        }
        free(entry->name);
    }
    arrfree(archive->entries);
    wad->file_count++;
    return is_sound;
}

bool archive_add_zip(struct wad *wad, const char *bytes, size_t size, const char *path,
                     tc_report *report) {
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, NULL);
    struct archive archive = {.path = path};
    archive.zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive.zip) {
        zip_source_free(source);
        tc_report_add(report, TC_ERROR, "%s: this ZIP or PK3 archive is cut short or damaged",
                      path);
        return false;
    }
    for (; archive.seen < zip_get_num_entries(archive.zip, 0) && archive.seen <= MAX_ENTRIES;
         archive.seen++) {
        zip_stat_t entry;
        if (zip_stat_index(archive.zip, archive.seen, 0, &entry) == 0 && entry.name) {
            list_entry(&archive, entry.name, entry.size, entry.index);
        }
    }
    bool added = add_entries(wad, &archive, report);
    zip_discard(archive.zip);
    return added;
}

/* ---- Folders ---- */

static const struct known_folder *folder_at(const char *path) {
    const char *name = tc_path_file_name(path);
    return folder_named(name, strlen(name));
}

static bool is_art_folder(const char *path) {
    return folder_at(path) && folder_at(path)->role != HOLDS_LEVELS;
}

static void list_path(const char *path, void *context) {
    struct archive *archive = context;
    tc_file_info file = tc_file_describe(path);
    if (++archive->seen > MAX_ENTRIES || tc_path_file_name(path)[0] == '.' || !file.exists ||
        file.is_stream) {
        return;
    }
    if (!file.is_folder) {
        const char *name = path + strlen(archive->path);
        list_entry(archive, name + strspn(name, "/"), file.size, 0);
    } else if (archive->depth < MAX_DEPTH &&
               (!archive->art_only || archive->depth > 0 || is_art_folder(path))) {
        archive->depth++;
        tc_folder_visit(path, list_path, archive);
        archive->depth--;
    }
}

bool archive_add_folder(struct wad *wad, const char *folder, bool art_only, struct import *import,
                        tc_report *report) {
    struct archive archive = {.path = folder, .import = import, .art_only = art_only};
    tc_folder_visit(folder, list_path, &archive);
    return add_entries(wad, &archive, report);
}

static void note_wad(const char *path, void *found) {
    *(bool *)found |= is_wad(path);
}

static void note_levels(const char *path, void *found) {
    note_wad(path, found);
    if (folder_at(path) && folder_at(path)->role == HOLDS_LEVELS) {
        tc_folder_visit(path, note_wad, found);
    }
}

bool archive_folder_has_levels(const char *folder) {
    bool found = false;
    tc_folder_visit(folder, note_levels, &found);
    return found;
}

static void note_art(const char *path, void *found) {
    *(bool *)found |= is_art_folder(path);
}

static void note_game(const char *path, void *found) {
    *(bool *)found |= strcasecmp(tc_path_file_name(path), "game.json") == 0;
}

/* One of our own games has folders of the same names, which are not for Doom's levels. */
char *archive_project_of(const char *path) {
    char *beside = tc_path_beside(path, ".");
    char *folder = tc_path_real(beside);
    free(beside);
    bool has_art = false;
    bool is_game = false;
    if (folder && folder_at(folder) && folder_at(folder)->role == HOLDS_LEVELS) {
        tc_folder_visit(folder, note_game, &is_game);
        folder[tc_path_file_name(folder) - folder] = '\0';
        tc_folder_visit(folder, note_game, &is_game);
        tc_folder_visit(folder, note_art, &has_art);
    }
    if (has_art && !is_game) {
        return folder;
    }
    free(folder);
    return NULL;
}
