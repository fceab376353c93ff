/* Windows, through its wide functions, which take any alphabet and paths of any length. */
#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LARGEST_WRITE = 1 << 24,
    MOVE_ATTEMPTS = 20,
    MOVE_PAUSE_MS = 25,
    NANOSECONDS_PER_TICK = 100,
};
static const uint64_t TICKS_BEFORE_1970 = 116444736000000000;

/* These lift the limit of 260 characters. The second stands for the \\ before a computer's name. */
static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
static const wchar_t LONG_NETWORK_PREFIX[] = L"\\\\?\\UNC\\";
/* Windows puts this before a name such as NUL or CON. */
static const wchar_t DEVICE_PREFIX[] = L"\\\\.\\";

const char SYSTEM_SEPARATORS[] = "/\\";

static int cause_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Turns a failure of Windows into one of C. */
static bool check(bool succeeded) {
    if (!succeeded) {
        errno = cause_of(GetLastError());
    }
    return succeeded;
}

struct wide_path {
    wchar_t text[TC_PATH_SIZE];
};

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

/* A path that cannot be given to Windows comes back empty, and so leads nowhere. */
static struct wide_path widen(const char *path) {
    enum { ROOM = TC_PATH_SIZE - sizeof LONG_NETWORK_PREFIX };
    struct wide_path wide = {0};
    wchar_t given[ROOM];
    wchar_t full[ROOM];
    DWORD length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, ROOM)
                       ? GetFullPathNameW(given, ROOM, full, NULL)
                       : 0;
    if (length == 0 || length >= ROOM) {
        return wide;
    }
    if (starts_with(full, DEVICE_PREFIX) || starts_with(full, LONG_PREFIX)) {
        wcscpy(wide.text, full);
    } else if (starts_with(full, L"\\\\")) {
        wcscat(wcscpy(wide.text, LONG_NETWORK_PREFIX), full + wcslen(L"\\\\"));
    } else {
        wcscat(wcscpy(wide.text, LONG_PREFIX), full);
    }
    return wide;
}

static bool narrow(const wchar_t *wide, char path[TC_PATH_SIZE]) {
    return check(WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, TC_PATH_SIZE, NULL, NULL));
}

/* A file or a folder, which others may go on using. Null on failure. */
static HANDLE open_shared(const char *path, DWORD access) {
    HANDLE file = CreateFileW(widen(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return check(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (ULARGE_INTEGER){.HighPart = high, .LowPart = low}.QuadPart;
}

static uint64_t ticks_of(FILETIME time) {
    return joined(time.dwHighDateTime, time.dwLowDateTime);
}

static int64_t date_of(FILETIME time) {
    return (int64_t)((ticks_of(time) - TICKS_BEFORE_1970) * NANOSECONDS_PER_TICK);
}

/* A copy keeps the date of its original, but is created anew. */
static tc_file_info info_of(WIN32_FILE_ATTRIBUTE_DATA facts) {
    int64_t written = date_of(facts.ftLastWriteTime);
    return (tc_file_info){.exists = true,
                          .is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                          .written = written,
                          .touched = max(written, date_of(facts.ftCreationTime)),
                          .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
                          .number = ticks_of(facts.ftCreationTime)};
}

static bool inspect(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES);
    if (!file) {
        return false;
    }
    bool is_known = check(GetFileInformationByHandle(file, facts));
    CloseHandle(file);
    return is_known;
}

static tc_file_info describe_through_link(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (!inspect(path, &facts)) {
        return (tc_file_info){0};
    }
    return info_of((WIN32_FILE_ATTRIBUTE_DATA){.dwFileAttributes = facts.dwFileAttributes,
                                               .ftCreationTime = facts.ftCreationTime,
                                               .ftLastWriteTime = facts.ftLastWriteTime,
                                               .nFileSizeHigh = facts.nFileSizeHigh,
                                               .nFileSizeLow = facts.nFileSizeLow});
}

/* Opening a file is slow here, and a running game looks at all of its own many times a second. */
tc_file_info tc_file_describe(const char *path) {
    struct wide_path wide = widen(path ? path : "");
    if (starts_with(wide.text, DEVICE_PREFIX)) {
        return (tc_file_info){.exists = true, .is_stream = true};
    }
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!check(GetFileAttributesExW(wide.text, GetFileExInfoStandard, &facts))) {
        return (tc_file_info){0};
    }
    bool may_be_link = facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT;
    return may_be_link ? describe_through_link(path) : info_of(facts);
}

bool system_is_same(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return inspect(first, &a) && inspect(second, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

/* Files that are kept in a cloud are reparse points too, but stand for no other name. */
bool tc_file_is_link(const char *path) {
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(widen(path).text, &entry);
    return listing != INVALID_HANDLE_VALUE && FindClose(listing) &&
           (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

static FILE *open_as_file(const char *path, DWORD access, const char *mode) {
    HANDLE handle = open_shared(path, access);
    if (!handle) {
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, mode);
    if (!file) {
        _close(descriptor);
    }
    return file;
}

FILE *tc_file_open(const char *path) {
    return open_as_file(path, GENERIC_READ, "rb");
}

FILE *system_open_stream(const char *path) {
    return open_as_file(path, GENERIC_WRITE, "wb");
}

bool tc_file_remove(const char *path) {
    struct wide_path wide = widen(path);
    return check(DeleteFileW(wide.text) || RemoveDirectoryW(wide.text));
}

/* Some drivers, such as those of RAM disks, do not give a file's final name. */
char *tc_path_real(const char *path) {
    HANDLE file = path ? open_shared(path, FILE_READ_ATTRIBUTES) : NULL;
    if (!file) {
        return NULL;
    }
    struct wide_path wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, TC_PATH_SIZE, 0);
    CloseHandle(file);
    if (length == 0 || length >= TC_PATH_SIZE) {
        wide = widen(path);
    }
    wchar_t *start = wide.text;
    if (starts_with(start, LONG_NETWORK_PREFIX)) {
        start += wcslen(LONG_NETWORK_PREFIX) - wcslen(L"\\\\");
        *start = L'\\';
    } else if (starts_with(start, LONG_PREFIX)) {
        start += wcslen(LONG_PREFIX);
    }
    for (wchar_t *slash = wcschr(start, L'\\'); slash; slash = wcschr(slash, L'\\')) {
        *slash = L'/';
    }
    char real[TC_PATH_SIZE];
    return narrow(start, real) ? strdup(real) : NULL;
}

static bool fill(HANDLE file, const char *bytes, size_t size) {
    for (DWORD written = 0; size > 0; bytes += written, size -= written) {
        if (!WriteFile(file, bytes, (DWORD)min(size, LARGEST_WRITE), &written, NULL)) {
            return false;
        }
    }
    return FlushFileBuffers(file);
}

/* Those that were set on the file itself, which its folder would not give to a new one. Returns a
 * block to free(), or null. */
static SECURITY_DESCRIPTOR *permissions_of(const char *path) {
    struct wide_path wide = widen(path);
    DWORD size = 0;
    GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    SECURITY_DESCRIPTOR *found = size > 0 ? malloc(size) : NULL;
    if (found && !GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, found, size, &size)) {
        free(found);
        return NULL;
    }
    return found;
}

bool system_write_new(const char *path, const char *like, const void *bytes, size_t size) {
    struct wide_path wide = widen(path);
    SECURITY_ATTRIBUTES security = {sizeof security, permissions_of(like), FALSE};
    HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, &security, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    bool is_open = check(file != INVALID_HANDLE_VALUE);
    free(security.lpSecurityDescriptor);
    if (!is_open) {
        return false;
    }
    bool filled = check(fill(file, bytes, size));
    CloseHandle(file);
    if (!filled) {
        DeleteFileW(wide.text);
    }
    return filled;
}

/* To a folder, the right to write data is the right to add a file. A file that another program
 * holds may be free by the time that it is replaced. */
bool system_may_write(const char *path) {
    HANDLE file = open_shared(path, FILE_WRITE_DATA);
    return file ? CloseHandle(file) : errno == EBUSY;
}

/* Virus scanners and indexers hold a new file for a moment, and it cannot be moved meanwhile. */
bool system_move(const char *from, const char *to) {
    for (int attempt = 1;; attempt++) {
        if (check(MoveFileExW(widen(from).text, widen(to).text,
                              MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) {
            return true;
        }
        if (attempt == MOVE_ATTEMPTS || (errno != EACCES && errno != EBUSY)) {
            return false;
        }
        Sleep(MOVE_PAUSE_MS);
    }
}

bool system_make_folder(const char *path) {
    return check(CreateDirectoryW(widen(path).text, NULL));
}

void system_list(const char *folder, tc_folder_visitor *visit, void *context) {
    char name[TC_PATH_SIZE];
    WIN32_FIND_DATAW entry;
    HANDLE listing = *folder && snprintf(name, sizeof name, "%s/*", folder) < TC_PATH_SIZE
                         ? FindFirstFileW(widen(name).text, &entry)
                         : INVALID_HANDLE_VALUE;
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        if (narrow(entry.cFileName, name)) {
            visit(name, context);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

int system_process(void) {
    return (int)GetCurrentProcessId();
}

bool system_process_has_ended(int process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (!handle) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    bool has_ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
    CloseHandle(handle);
    return has_ended;
}

double system_milliseconds(void) {
    const double ms_per_second = 1e3;
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart * ms_per_second / (double)frequency.QuadPart;
}

/* The C library's clock() gives the time of day here. */
double tc_processor_seconds(void) {
    FILETIME created;
    FILETIME ended;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    uint64_t ticks = ticks_of(kernel) + ticks_of(user);
    return (double)ticks * NANOSECONDS_PER_TICK / TC_NANOSECONDS_PER_SECOND;
}

void *system_take_pages(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void system_return_pages(void *pages, size_t size) {
    (void)size;
    VirtualFree(pages, 0, MEM_RELEASE);
}

/* Windows grants them only to programs with a special privilege. */
void system_prefer_large_pages(void *start, size_t size) {
    (void)start;
    (void)size;
}

/* There is no mask for a process that spans groups of 64 processors. */
int system_processor_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? __builtin_popcountll(allowed) : MAXIMUM_PROC_PER_GROUP;
}

struct system_thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static DWORD WINAPI enter_thread(void *argument) {
    const struct system_thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

struct system_thread *system_thread_start(void (*run)(void *context), void *context) {
    struct system_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (struct system_thread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, 0, enter_thread, thread, 0, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void system_thread_join(struct system_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void system_thread_yield(void) {
    SwitchToThread();
}

struct system_bell {
    SRWLOCK lock;
    CONDITION_VARIABLE rung;
};

struct system_bell *system_bell_create(void) {
    struct system_bell *bell = malloc(sizeof *bell);
    if (bell) {
        InitializeSRWLock(&bell->lock);
        InitializeConditionVariable(&bell->rung);
    }
    return bell;
}

void system_bell_destroy(struct system_bell *bell) {
    free(bell);
}

void system_bell_wait(struct system_bell *bell, bool (*is_due)(void *context), void *context) {
    AcquireSRWLockExclusive(&bell->lock);
    if (!is_due(context)) {
        SleepConditionVariableSRW(&bell->rung, &bell->lock, INFINITE, 0);
    }
    ReleaseSRWLockExclusive(&bell->lock);
}

void system_bell_ring(struct system_bell *bell) {
    AcquireSRWLockExclusive(&bell->lock);
    WakeAllConditionVariable(&bell->rung);
    ReleaseSRWLockExclusive(&bell->lock);
}
