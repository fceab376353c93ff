#include <tiltcast/files.h>

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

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

/* Respells the last name of `path`, which starts at `name`, as its folder has it. */
static bool respell_name(const char *path, char *name) {
    if (access(path, F_OK) == 0) {
        return true;
    }
    char *folder_path = name == path ? strdup(".") : strndup(path, (size_t)(name - path));
    DIR *folder = folder_path ? opendir(folder_path) : NULL;
    free(folder_path);
    if (!folder) {
        return false;
    }
    int matches = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcasecmp(entry->d_name, name) == 0) {
            memcpy(name, entry->d_name, strlen(name));
            matches++;
        }
    }
    closedir(folder);
    return matches == 1;
}

static bool respell_path(char *path) {
    char *name = path + (path[0] == '/');
    for (char *slash = strchr(name, '/'); slash; slash = strchr(name, '/')) {
        *slash = '\0';
        bool found = respell_name(path, name);
        *slash = '/';
        if (!found) {
            return false;
        }
        name = slash + 1;
    }
    return respell_name(path, name);
}

char *tc_path_find(const char *path) {
    char *found = strdup(path);
    if (found && access(path, F_OK) != 0 && !respell_path(found)) {
        memcpy(found, path, strlen(path) + 1);
    }
    return found;
}

char *tc_path_find_beside(const char *file, const char *name) {
    char *path = tc_path_beside(file, name);
    char *found = path ? tc_path_find(path) : NULL;
    free(path);
    return found;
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
