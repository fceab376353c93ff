#define _GNU_SOURCE
#include <tiltcast/files.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ALL_PERMISSIONS = 0777,
    FILE_PERMISSIONS = 0666,
    MAX_DRAFT_NAMES = 100,
};

static bool fail(tc_report *report, const char *path, const char *action) {
    tc_report_add(report, TC_ERROR, "%s: cannot %s: %s", path, action, strerror(errno));
    return false;
}

/* Asked before opening, since opening a pipe or a device can block or have effects. */
static bool measure(const char *path, size_t limit, size_t *size, tc_report *report) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return fail(report, path, "read");
    }
    if (!S_ISREG(status.st_mode)) {
        tc_report_add(report, TC_ERROR, "%s: cannot read: it is %s", path,
                      S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
        return false;
    }
    *size = (size_t)status.st_size;
    if (*size > limit) {
        tc_report_add(report, TC_ERROR, "%s: too large: it has %zu bytes, and the limit is %zu",
                      path, *size, limit);
        return false;
    }
    return true;
}

static bool read_bytes(const char *path, char *bytes, size_t *size) {
    FILE *file = fopen(path, "rb");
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

static bool write_bytes(FILE *file, const void *bytes, size_t size) {
    return (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0;
}

static bool write_in_place(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = write_bytes(file, bytes, size);
    return fclose(file) == 0 && written;
}

static const char *folder_of(const char *path, char folder[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    snprintf(folder, PATH_MAX, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    return folder;
}

/* A file's new bytes, until they are whole and on the disk. */
struct draft {
    const char *target;
    const void *bytes;
    size_t size;
    const struct stat *old; /* the file that is there now, if any */
    char name[PATH_MAX];    /* TARGET.PROCESS-ATTEMPT.tmp */
};

static bool choose_name(struct draft *draft) {
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        if (snprintf(draft->name, PATH_MAX, "%s.%d-%d.tmp", draft->target, (int)getpid(),
                     attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (lstat(draft->name, &(struct stat){0}) != 0) {
            return true;
        }
    }
    errno = EEXIST;
    return false;
}

static bool fill(const struct draft *draft, FILE *file) {
    if (draft->old) {
        (void)fchmod(fileno(file), draft->old->st_mode & ALL_PERMISSIONS);
    }
    return write_bytes(file, draft->bytes, draft->size) && fsync(fileno(file)) == 0;
}

static bool discard(const struct draft *draft) {
    int cause = errno;
    (void)unlink(draft->name);
    errno = cause;
    return false;
}

/* The file gets its name last, so a process that is killed while it writes leaves nothing. */
static bool write_unnamed(struct draft *draft) {
    char path[PATH_MAX];
    int descriptor = open(folder_of(draft->target, path), O_TMPFILE | O_WRONLY, FILE_PERMISSIONS);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file) {
        (void)close(descriptor);
        return false;
    }
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    bool named = fill(draft, file) && choose_name(draft) &&
                 linkat(AT_FDCWD, path, AT_FDCWD, draft->name, AT_SYMLINK_FOLLOW) == 0;
    (void)fclose(file);
    return named;
}

/* For file systems that have no unnamed files, such as FAT and NFS. */
static bool write_named(struct draft *draft) {
    FILE *file = choose_name(draft) ? fopen(draft->name, "wbx") : NULL;
    if (!file) {
        return false;
    }
    bool filled = fill(draft, file);
    return (fclose(file) == 0 && filled) || discard(draft);
}

/* Makes a new name outlast a power cut. Not every file system can, so a refusal is no failure. */
static void sync_folder_of(const char *path) {
    int folder = open(folder_of(path, (char[PATH_MAX]){0}), O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
}

static bool move(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    sync_folder_of(to);
    return true;
}

static bool write_by_renaming(struct draft *draft) {
    return (write_unnamed(draft) || write_named(draft)) &&
           (move(draft->name, draft->target) || discard(draft));
}

static bool write_file(const char *path, const void *bytes, size_t size) {
    struct draft draft = {.target = path, .bytes = bytes, .size = size};
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_by_renaming(&draft);
    }
    if (!S_ISREG(old.st_mode)) { /* such as /dev/stdout, which must not be replaced */
        return write_in_place(path, bytes, size);
    }
    char target[PATH_MAX];
    draft.target = target;
    draft.old = &old;
    return access(path, W_OK) == 0 && realpath(path, target) && write_by_renaming(&draft);
}

bool tc_file_write(const char *path, const void *bytes, size_t size, tc_report *report) {
    return write_file(path, bytes, size) || fail(report, path, "write");
}

bool tc_file_move(const char *from, const char *to, tc_report *report) {
    return move(from, to) || fail(report, from, "move");
}

/* A new file is made in the folder even where it replaces an old one. */
static bool is_writable(const char *path, const struct stat *old) {
    char target[PATH_MAX];
    if (old && S_ISDIR(old->st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (old && access(path, W_OK) != 0) {
        return false;
    }
    if (old && !S_ISREG(old->st_mode)) {
        return true;
    }
    const char *file = old ? realpath(path, target) : path;
    return file && access(folder_of(file, (char[PATH_MAX]){0}), W_OK | X_OK) == 0;
}

bool tc_file_prepare(const char *path, const tc_file_kind *kind, tc_report *report) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!*path || (!exists && errno != ENOENT) || !is_writable(path, exists ? &old : NULL)) {
        return fail(report, path, "write");
    }
    if (exists && S_ISREG(old.st_mode) && old.st_size > 0) {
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

bool tc_file_is_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

void tc_folder_visit(const char *folder, tc_folder_visitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_MAX];
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) < PATH_MAX) {
            visit(path, context);
        }
    }
    (void)closedir(listing);
}

/* Whether a text is the end of a draft's name, and that draft's process has gone. */
static bool marks_abandoned_draft(const char *mark) {
    char process[sizeof "123456789"];
    int end = 0;
    return sscanf(mark, ".%9[0-9]-%*2[0-9].tmp%n", process, &end) == 1 && end > 0 && !mark[end] &&
           kill((pid_t)strtol(process, NULL, 10), 0) != 0 && errno == ESRCH;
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
            (void)unlink(path);
        }
    }
}

void tc_file_remove_drafts(const char *path) {
    tc_folder_visit(folder_of(path, (char[PATH_MAX]){0}), remove_if_abandoned,
                    (void *)tc_path_file_name(path));
}

static bool make_folder(const char *path) {
    struct stat status;
    if (mkdir(path, ALL_PERMISSIONS) == 0) {
        sync_folder_of(path);
        return true;
    }
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool tc_folder_create(const char *path, tc_report *report) {
    char *above = strdup(path);
    bool made = above != NULL;
    for (size_t i = 0; made && path[i]; i++) {
        if (i > 0 && path[i] == '/') {
            above[i] = '\0';
            made = make_folder(above);
            above[i] = '/';
        }
    }
    made = (made && make_folder(path)) || fail(report, path, "make the folder");
    free(above);
    return made;
}
