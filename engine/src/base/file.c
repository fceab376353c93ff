#include <tiltcast/files.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "system/system.h"

enum { MAX_DRAFT_NAMES = 100 };

static bool fail(tc_report *report, const char *path, const char *action) {
    tc_report_add(report, TC_ERROR, "%s: cannot %s: %s", path, action, strerror(errno));
    return false;
}

/* Asked before opening, since opening a pipe or a device can block or have effects. */
static bool measure(const char *path, size_t limit, size_t *size, tc_report *report) {
    tc_file_info file = tc_file_describe(path);
    if (!file.exists) {
        return fail(report, path, "read");
    }
    if (file.is_folder || file.is_stream) {
        tc_report_add(report, TC_ERROR, "%s: cannot read: it is %s", path,
                      file.is_folder ? "a folder, not a file" : "not a regular file");
        return false;
    }
    if (file.size > limit || file.size >= SIZE_MAX) {
        tc_report_add(report, TC_ERROR, "%s: too large: it has %llu bytes, and the limit is %zu",
                      path, (unsigned long long)file.size, limit);
        return false;
    }
    *size = (size_t)file.size;
    return true;
}

static bool read_bytes(const char *path, char *bytes, size_t *size) {
    FILE *file = tc_file_open(path);
    if (!file) {
        return false;
    }
    *size = fread(bytes, 1, *size, file);
    bool complete = !ferror(file);
    return fclose(file) == 0 && complete;
}

char *tc_file_read(const char *path, size_t limit, size_t *size, tc_report *report) {
    size_t length = 0;
    if (!measure(path, limit, &length, report)) {
        return NULL;
    }
    char *bytes = malloc(length + 1);
    if (!bytes || !read_bytes(path, bytes, &length)) {
        fail(report, path, "read");
        free(bytes);
        return NULL;
    }
    bytes[length] = '\0';
    if (size) {
        *size = length;
    }
    return bytes;
}

static bool write_stream(const char *path, const void *bytes, size_t size) {
    FILE *file = system_open_stream(path);
    if (!file) {
        return false;
    }
    bool written = size == 0 || fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

/* A draft holds a file's new bytes until they are whole. It is TARGET.PROCESS-ATTEMPT.tmp. */
static bool name_draft(const char *target, char draft[TC_PATH_SIZE]) {
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        if (snprintf(draft, TC_PATH_SIZE, "%s.%d-%d.tmp", target, system_process(), attempt) >=
            TC_PATH_SIZE) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (!tc_file_exists(draft) && !tc_file_is_link(draft)) {
            return true;
        }
    }
    errno = EEXIST;
    return false;
}

static bool write_by_renaming(const char *target, const void *bytes, size_t size) {
    char draft[TC_PATH_SIZE];
    if (!name_draft(target, draft) || !system_write_new(draft, target, bytes, size)) {
        return false;
    }
    if (system_move(draft, target)) {
        return true;
    }
    int cause = errno;
    (void)tc_file_remove(draft);
    errno = cause;
    return false;
}

static bool may_replace(const char *path, const tc_file_info *old) {
    if (old->is_folder) {
        errno = EISDIR;
        return false;
    }
    return system_may_write(path);
}

static bool write_file(const char *path, const void *bytes, size_t size) {
    tc_file_info old = tc_file_describe(path);
    if (!old.exists) {
        return write_by_renaming(path, bytes, size);
    }
    if (old.is_stream) { /* such as /dev/stdout, which must not be replaced */
        return write_stream(path, bytes, size);
    }
    char *target = may_replace(path, &old) ? tc_path_real(path) : NULL;
    bool written = target && write_by_renaming(target, bytes, size);
    free(target);
    return written;
}

bool tc_file_write(const char *path, const void *bytes, size_t size, tc_report *report) {
    return write_file(path, bytes, size) || fail(report, path, "write");
}

bool tc_file_move(const char *from, const char *to, tc_report *report) {
    return system_move(from, to) || fail(report, from, "move");
}

/* A new file is made in the folder even where it replaces an old one. */
static bool is_writable(const char *path, const tc_file_info *old) {
    if (old->exists ? !may_replace(path, old) : errno != ENOENT) {
        return false;
    }
    if (old->is_stream) {
        return true;
    }
    char *real = tc_path_real(path);
    char *folder = tc_path_beside(real ? real : path, ".");
    bool may = folder && system_may_write(folder);
    free(folder);
    free(real);
    return may;
}

bool tc_file_prepare(const char *path, const tc_file_kind *kind, tc_report *report) {
    tc_file_info old = tc_file_describe(path);
    if (!*path || !is_writable(path, &old)) {
        return fail(report, path, "write");
    }
    if (!old.is_stream && old.size > 0) {
        char start[TC_FILE_START_BYTES] = {0};
        if (!read_bytes(path, start, &(size_t){sizeof start})) {
            return fail(report, path, "read");
        }
        if (!kind->matches((const unsigned char *)start)) {
            tc_report_add(report, TC_ERROR,
                          "%s: this file is not a %s, so it is kept; choose another name", path,
                          kind->noun);
            return false;
        }
    }
    tc_file_remove_drafts(path);
    return true;
}

bool tc_file_exists(const char *path) {
    return tc_file_describe(path).exists;
}

bool tc_file_is_same(const char *first, const char *second) {
    tc_file_info a = tc_file_describe(first);
    tc_file_info b = tc_file_describe(second);
    return a.exists && b.exists && a.number == b.number && system_is_same(first, second);
}

struct folder_visit {
    const char *folder;
    tc_folder_visitor *visit;
    void *context;
};

static void visit_name(const char *name, void *context) {
    const struct folder_visit *tour = context;
    char path[TC_PATH_SIZE];
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
        snprintf(path, sizeof path, "%s/%s", tour->folder, name) < TC_PATH_SIZE) {
        tour->visit(path, tour->context);
    }
}

void tc_folder_visit(const char *folder, tc_folder_visitor *visit, void *context) {
    system_list(folder, visit_name, &(struct folder_visit){folder, visit, context});
}

/* Whether a text is the end of a draft's name, and that draft's process has gone. */
static bool marks_abandoned_draft(const char *mark) {
    char process[sizeof "123456789"];
    int end = 0;
    return sscanf(mark, ".%9[0-9]-%*2[0-9].tmp%n", process, &end) == 1 && end > 0 && !mark[end] &&
           system_process_has_ended((int)strtol(process, NULL, 10));
}

/* `context` is the name of the file whose drafts are wanted, or empty for any. */
static void remove_if_abandoned(const char *path, void *context) {
    const char *wanted = context;
    const char *name = tc_path_file_name(path);
    for (const char *mark = strchr(name, '.'); mark; mark = strchr(mark + 1, '.')) {
        size_t length = (size_t)(mark - name);
        bool is_wanted =
            !*wanted || (length == strlen(wanted) && strncmp(name, wanted, length) == 0);
        if (is_wanted && marks_abandoned_draft(mark)) {
            (void)tc_file_remove(path);
        }
    }
}

void tc_file_remove_drafts(const char *path) {
    char *folder = tc_path_beside(path, ".");
    if (folder) {
        tc_folder_visit(folder, remove_if_abandoned, (void *)tc_path_file_name(path));
    }
    free(folder);
}

/* From the inside out, so that roots and drives, which are there, are never asked for. */
static bool make_folders(char *path) {
    if (system_make_folder(path)) {
        return true;
    }
    size_t length = strlen(path);
    while (length > 0 && !strchr(SYSTEM_SEPARATORS, path[--length])) {
    }
    if (errno == ENOENT && length > 0) {
        path[length] = '\0';
        bool has_parent = make_folders(path);
        path[length] = '/';
        if (!has_parent || system_make_folder(path)) {
            return has_parent;
        }
    }
    int cause = errno;
    bool is_there = tc_file_describe(path).is_folder;
    errno = cause;
    return is_there;
}

bool tc_folder_create(const char *path, tc_report *report) {
    char *copy = strdup(path);
    bool made = (copy && make_folders(copy)) || fail(report, path, "make the folder");
    free(copy);
    return made;
}
