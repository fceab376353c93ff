#include <tiltcast/files.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ALL_PERMISSIONS = 0777,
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

static bool write_and_close(FILE *file, const void *bytes, size_t size, bool to_disk) {
    if (!file) {
        return false;
    }
    bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

/* Creates a file beside `path` under a name that nothing else has. */
static FILE *open_draft(const char *path, char draft[PATH_MAX]) {
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        if (snprintf(draft, PATH_MAX, "%s.%d-%d.tmp", path, (int)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        FILE *file = fopen(draft, "wbx");
        if (file || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

/* `old` describes the file that is there now, if any. */
static bool write_by_renaming(const char *path, const void *bytes, size_t size,
                              const struct stat *old) {
    char draft[PATH_MAX];
    FILE *file = open_draft(path, draft);
    if (!file) {
        return false;
    }
    if (old) {
        (void)fchmod(fileno(file), old->st_mode & ALL_PERMISSIONS);
    }
    if (write_and_close(file, bytes, size, old != NULL) && rename(draft, path) == 0) {
        return true;
    }
    int cause = errno;
    (void)unlink(draft);
    errno = cause;
    return false;
}

static bool write_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_by_renaming(path, bytes, size, NULL);
    }
    if (!S_ISREG(old.st_mode)) { /* such as /dev/stdout, which must not be replaced */
        return write_and_close(fopen(path, "wb"), bytes, size, false);
    }
    char target[PATH_MAX];
    return access(path, W_OK) == 0 && realpath(path, target) &&
           write_by_renaming(target, bytes, size, &old);
}

bool tc_file_write(const char *path, const void *bytes, size_t size, tc_report *report) {
    return write_file(path, bytes, size) || fail(report, path, "write");
}

static bool make_folder(const char *path) {
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           mkdir(path, ALL_PERMISSIONS) == 0;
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
