#include <tiltcast/files.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_separator(char character) {
    return character == '/' || character == '\\';
}

static char *join(const char *folder, size_t folder_length, const char *name) {
    size_t length = is_separator(name[0]) ? 0 : folder_length;
    char *path = malloc(length + strlen(name) + sizeof "/");
    if (!path) {
        return NULL;
    }
    memcpy(path, folder, length);
    if (length > 0 && path[length - 1] != '/') {
        path[length++] = '/';
    }
    for (; *name; name++) {
        path[length++] = (char)(is_separator(*name) ? '/' : *name);
    }
    path[length] = '\0';
    return path;
}

char *tc_path_join(const char *folder, const char *name) {
    return join(folder, strlen(folder), name);
}

char *tc_path_beside(const char *file, const char *name) {
    const char *slash = strrchr(file, '/');
    return join(file, slash ? (size_t)(slash + 1 - file) : 0, name);
}

const char *tc_path_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

bool tc_path_has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(path + length - suffix_length, suffix) == 0;
}
