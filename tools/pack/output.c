/* Writing a pack as a folder or a ZIP, whole or not at all. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>
#include <zip.h>

#include "pack/parcel.h"
#include "platform/files.h"

/* As stat gives them for a regular file, and where a ZIP keeps them. */
enum { MODE_OF_FILE = 0100644, MODE_OF_PROGRAM = 0100755, MODE_SHIFT = 16 };

static bool is_zip(const struct parcel *parcel) {
    return tc_path_has_suffix(parcel->request->output, ".zip");
}

static bool starts_zip(const unsigned char *start) {
    return memcmp(start, "PK", 2) == 0;
}

static void note_entry(const char *path, void *is_empty) {
    (void)path;
    *(bool *)is_empty = false;
}

bool output_is_free(const struct parcel *parcel) {
    const char *path = parcel->request->output;
    tc_file_info old = tc_file_describe(path);
    bool is_empty = old.is_folder || !old.exists;
    if (old.is_folder) {
        tc_folder_visit(path, note_entry, &is_empty);
    }
    const char *fault = NULL;
    if (!old.exists && tc_file_is_link(path)) {
        fault = "this is a link that leads nowhere; remove it, or choose another name";
    } else if (old.exists && old.is_folder == is_zip(parcel)) {
        fault = old.is_folder ? "this is a folder; choose another name for the ZIP"
                              : "this is a file; name a folder, or a file that ends in .zip";
    } else if (!is_empty && !parcel->request->may_replace) {
        fault = "this is there already; choose another name, or give --force to replace it";
    }
    if (fault) {
        tc_report_add(parcel->report, TC_ERROR, "%s: %s", path, fault);
        return false;
    }
    return !old.exists || old.is_folder ||
           tc_file_prepare(path, &(tc_file_kind){"ZIP", starts_zip}, parcel->report);
}

/* ---- The draft ---- */

/* The output's path with no slashes at its end. */
static char *bare_output(const struct parcel *parcel) {
    const char *path = parcel->request->output;
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    return text_format("%.*s", length, path);
}

char *output_begin(const struct parcel *parcel) {
    char *output = bare_output(parcel);
    char *name = text_format("tiltcast-pack-%" PRIx64 ".tmp", (uint64_t)platform_file_time());
    char *draft = tc_file_describe(output).is_folder ? tc_path_join(output, name)
                                                     : tc_path_beside(output, name);
    free(name);
    free(output);
    if (!tc_folder_create(draft, parcel->report)) {
        free(draft);
        return NULL;
    }
    return draft;
}

bool output_write_file(const char *folder, const char *name, const struct parcel_file *file,
                       tc_report *report) {
    char *path = text_format("%s/%s", folder, name);
    char *parent = tc_path_beside(path, ".");
    bool is_written =
        tc_folder_create(parent, report) && tc_file_write(path, file->bytes, file->size, report);
    if (is_written && file->is_program && !platform_make_runnable(path)) {
        tc_report_add(report, TC_WARNING,
                      "%s: this disk cannot mark it as a program; pack to a .zip instead", name);
    }
    free(parent);
    free(path);
    return is_written;
}

/* It follows no link. */
// NOLINTNEXTLINE(misc-no-recursion)
void output_discard(const char *path) {
    char **names = tc_file_is_link(path) ? NULL : folder_names(path);
    for (int i = 0; i < arrlen(names); i++) {
        char *inner = text_format("%s/%s", path, names[i]);
        output_discard(inner);
        free(inner);
    }
    texts_free(names);
    tc_file_remove(path);
}

/* ---- A ZIP ---- */

static bool add_to_zip(zip_t *zip, const struct parcel_file *file) {
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t index =
        source ? zip_file_add(zip, parcel_file_place(file), source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint32_t mode = file->is_program ? MODE_OF_PROGRAM : MODE_OF_FILE;
    return zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            mode << MODE_SHIFT) == 0;
}

static bool fill_zip(const struct parcel *parcel, zip_source_t *memory) {
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) {
        return false;
    }
    zip_source_keep(memory);
    bool is_filled = true;
    for (int i = 0; i < arrlen(parcel->files) && is_filled; i++) {
        is_filled = add_to_zip(zip, &parcel->files[i]);
    }
    if (!is_filled || zip_close(zip) != 0) {
        zip_discard(zip);
        return false;
    }
    return true;
}

static bool write_zip(const struct parcel *parcel) {
    const char *path = parcel->request->output;
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_stat_t made = {0};
    bool is_open = memory && fill_zip(parcel, memory) && zip_source_stat(memory, &made) == 0 &&
                   zip_source_open(memory) == 0;
    char *bytes = is_open ? malloc((size_t)made.size) : NULL;
    bool is_read = bytes && zip_source_read(memory, bytes, made.size) == (zip_int64_t)made.size;
    zip_source_free(memory);
    if (!is_read) {
        tc_report_add(parcel->report, TC_ERROR, "%s: out of memory", path);
    }
    bool is_written = is_read && tc_file_write(path, bytes, (size_t)made.size, parcel->report);
    free(bytes);
    return is_written;
}

/* ---- A folder ---- */

static bool is_plain_name(const char *name) {
    return *name && !strpbrk(name, "/\\:") && strspn(name, ". ") < strlen(name);
}

/* What an earlier pack put there. */
static char **earlier_entries(const char *folder) {
    char *path = tc_path_join(folder, PACK_LABEL);
    tc_json_value *label = tc_json_load(path, NULL);
    tc_json root = tc_json_root(label, path, NULL);
    tc_json list = tc_json_member(&root, "entries");
    char **names = NULL;
    for (tc_json item = tc_json_first(&list); item.value; tc_json_next(&item)) {
        const char *name = tc_json_text(&item, "");
        if (is_plain_name(name)) {
            texts_add(&names, name, strlen(name));
        }
    }
    tc_json_free(label);
    free(path);
    return names;
}

static bool move_entry(const char *name, const char *from, const char *to, tc_report *report) {
    char *source = text_format("%s/%s", from, name);
    char *target = text_format("%s/%s", to, name);
    bool is_there = tc_file_exists(source) || tc_file_is_link(source);
    bool is_moved = !is_there || tc_file_move(source, target, report);
    free(target);
    free(source);
    return is_moved;
}

static void move_back(char *const *names, int count, const char *from, const char *to) {
    for (int i = 0; i < count; i++) {
        move_entry(names[i], to, from, NULL);
    }
}

/* All or none. */
static bool move_entries(char *const *names, const char *from, const char *to, tc_report *report) {
    for (int i = 0; i < arrlen(names); i++) {
        if (!move_entry(names[i], from, to, report)) {
            move_back(names, i, from, to);
            return false;
        }
    }
    return true;
}

/* Adds what the new entries replace to `old`. A folder that no pack made is never replaced. */
static bool make_way(const struct parcel *parcel, char *const *entries, char ***old) {
    for (int i = 0; i < arrlen(entries); i++) {
        char *path = text_format("%s/%s", parcel->request->output, entries[i]);
        if (texts_add(old, entries[i], strlen(entries[i])) && tc_file_describe(path).is_folder) {
            tc_report_add(parcel->report, TC_ERROR,
                          "%s: this folder is in the way, and no pack made it; move it, or choose "
                          "another place",
                          path);
        }
        free(path);
    }
    return parcel_has_no_error(parcel);
}

/* Whatever else is in the folder stays, such as a repository or a page of the maker's. */
static bool swap_into(const struct parcel *parcel, const char *draft, const char *made) {
    const char *output = parcel->request->output;
    char *aside = text_format("%s/old", draft);
    char **entries = parcel_entries(parcel);
    char **old = earlier_entries(output);
    bool is_clear = make_way(parcel, entries, &old) && tc_folder_create(aside, parcel->report) &&
                    move_entries(old, output, aside, parcel->report);
    bool is_swapped = is_clear && move_entries(entries, made, output, parcel->report);
    if (is_clear && !is_swapped) {
        move_back(old, (int)arrlen(old), output, aside);
    }
    texts_free(old);
    texts_free(entries);
    free(aside);
    return is_swapped;
}

static bool write_folder(const struct parcel *parcel, const char *draft) {
    char *made = text_format("%s/new", draft);
    char *output = bare_output(parcel);
    bool is_written = true;
    for (int i = 0; i < arrlen(parcel->files) && is_written; i++) {
        const struct parcel_file *file = &parcel->files[i];
        is_written = output_write_file(made, parcel_file_place(file), file, parcel->report);
    }
    if (is_written) {
        is_written = tc_file_exists(output) ? swap_into(parcel, draft, made)
                                            : tc_file_move(made, output, parcel->report);
    }
    free(output);
    free(made);
    return is_written;
}

bool output_finish(const struct parcel *parcel, const char *draft) {
    return is_zip(parcel) ? write_zip(parcel) : write_folder(parcel, draft);
}
