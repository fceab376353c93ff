/* Unpacks a ZIP that was dropped on the page. Each step gives what is wrong, or null. */
#include <stdlib.h>
#include <string.h>

#include <emscripten.h>
#include <tiltcast/files.h>
#include <zip.h>

static const char DAMAGED[] = "the ZIP is damaged or locked, or is packed in an unusual way";
static const char TOO_LARGE[] = "the ZIP holds too much for a page";

/* Some programs on Windows part the folders with backslashes. */
static char *path_within(const char *folder, const char *name) {
    char *path = tc_path_join(folder, name + strspn(name, "/\\"));
    for (char *at = path; at && (at = strchr(at, '\\')); at++) {
        *at = '/';
    }
    return path;
}

static bool write_member(zip_t *zip, const zip_stat_t *member, const char *path) {
    char *folder = tc_path_beside(path, ".");
    char *bytes = malloc(member->size + 1);
    zip_file_t *file = zip_fopen_index(zip, member->index, 0);
    /* Asking for a byte more reaches the end, where the checksum is tested. */
    bool is_written = folder && bytes && file &&
                      zip_fread(file, bytes, member->size + 1) == (zip_int64_t)member->size &&
                      zip_fread(file, bytes, 1) == 0 && tc_folder_create(folder, NULL) &&
                      tc_file_write(path, bytes, member->size, NULL);
    if (file) {
        zip_fclose(file);
    }
    free(bytes);
    free(folder);
    return is_written;
}

static const char *unpack_member(zip_t *zip, int index, const char *folder, size_t *room) {
    zip_stat_t member;
    if (zip_stat_index(zip, index, 0, &member) != 0) {
        return DAMAGED;
    }
    if (member.size > *room) {
        return TOO_LARGE;
    }
    *room -= member.size;
    char *path = path_within(folder, member.name);
    const char *fault = NULL;
    if (path && strstr(path, "/../")) {
        fault = "the ZIP names a file outside itself";
    } else if (!path || !(tc_path_has_suffix(path, "/") || write_member(zip, &member, path))) {
        fault = DAMAGED;
    }
    free(path);
    return fault;
}

EMSCRIPTEN_KEEPALIVE const char *page_unzip(const char *path, const char *folder, size_t most_bytes,
                                            int most_files) {
    zip_t *zip = zip_open(path, ZIP_RDONLY, NULL);
    if (!zip) {
        return DAMAGED;
    }
    zip_int64_t count = zip_get_num_entries(zip, 0);
    const char *fault = count > most_files ? TOO_LARGE : count == 0 ? "the ZIP is empty" : NULL;
    for (int i = 0; i < count && !fault; i++) {
        fault = unpack_member(zip, i, folder, &most_bytes);
    }
    zip_discard(zip);
    return fault;
}
