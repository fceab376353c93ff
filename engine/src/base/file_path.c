#include <tiltcast/files.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "system/system.h"

static bool is_separator(char character) {
    return character == '/' || character == '\\';
}

static bool starts_with_drive(const char *path) {
    bool is_letter = (path[0] >= 'A' && path[0] <= 'Z') || (path[0] >= 'a' && path[0] <= 'z');
    return is_letter && path[1] == ':' && is_separator(path[2]);
}

bool tc_path_is_absolute(const char *path) {
    return is_separator(path[0]) || starts_with_drive(path);
}

static char *join(const char *folder, size_t folder_length, const char *name) {
    size_t length = tc_path_is_absolute(name) ? 0 : folder_length;
    char *path = malloc(length + strlen(name) + sizeof "/");
    if (!path) {
        return NULL;
    }
    memcpy(path, folder, length);
    if (length > 0 && !strchr(SYSTEM_SEPARATORS, path[length - 1])) {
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

/* The length of NAME in a path that starts //NAME, or else 0. */
static size_t computer_length(const char *path) {
    return is_separator(path[0]) && is_separator(path[1]) ? strcspn(path + 2, "/\\") : 0;
}

/* Windows logs in to any computer that a path names, which a stranger's map must not bring about.
 * Elsewhere two slashes mean the same as one. */
static const char *without_other_computer(const char *file, const char *name) {
    size_t length = computer_length(name);
    if (length > 0 && length == computer_length(file) &&
        strncasecmp(file + 2, name + 2, length) == 0) {
        return name;
    }
    while (is_separator(name[0]) && is_separator(name[1])) {
        name++;
    }
    return name;
}

static size_t folder_length_of(const char *file) {
    size_t length = strlen(file);
    while (length > 0 && !strchr(SYSTEM_SEPARATORS, file[length - 1])) {
        length--;
    }
    return length;
}

char *tc_path_beside(const char *file, const char *name) {
    return join(file, folder_length_of(file), without_other_computer(file, name));
}

const char *tc_path_within(const char *folder, const char *path) {
    if (!folder || !path) {
        return NULL;
    }
    size_t length = strlen(folder) - tc_path_has_suffix(folder, "/");
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

struct spelling {
    char *name;
    int matches;
};

static void respell_if_alike(const char *name, void *context) {
    struct spelling *wanted = context;
    if (strcasecmp(name, wanted->name) == 0) {
        memcpy(wanted->name, name, strlen(name) + 1);
        wanted->matches++;
    }
}

/* Respells the last name of `path`, which starts at `name`, as its folder has it. */
static bool respell_name(const char *path, char *name) {
    if (tc_file_exists(path)) {
        return true;
    }
    struct spelling wanted = {0};
    wanted.name = name;
    char *folder = tc_path_beside(path, ".");
    if (folder) {
        system_list(folder, respell_if_alike, &wanted);
    }
    free(folder);
    return wanted.matches == 1;
}

static bool respell_path(char *path) {
    char *name = path + (starts_with_drive(path) ? strlen("C:/") : path[0] == '/');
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
    if (found && !tc_file_exists(path) && !respell_path(found)) {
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
