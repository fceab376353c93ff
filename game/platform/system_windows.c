/* Windows. The program's manifest makes UTF-8 the code page of its arguments, its environment and
 * every function that takes a narrow path, in the libraries too. */
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <shlwapi.h>
#include <tiltcast/files.h>

#include "platform/files.h"
#include "platform/host.h"

enum {
    NANOSECONDS_PER_TICK = 100,
    TICKS_PER_SECOND = TC_NANOSECONDS_PER_SECOND / NANOSECONDS_PER_TICK,
    FINE_TIMER = 2,             /* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW 10 lacks */
    LONGEST_MESSAGES = 1 << 20, /* bytes */
    OUTPUT_BUFFER = 1 << 14,    /* bytes */
    LONGEST_BOX = 2000,         /* bytes */
};
static const int64_t TICKS_BEFORE_1970 = 116444736000000000;

static bool leads_somewhere(FILE *stream) {
    return _fileno(stream) >= 0 &&
           GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

/* Wine's freopen refuses a stream that never led anywhere. */
static void redirect(FILE *stream, const char *path) {
    stream->_file = _open(path, _O_WRONLY);
}

/* A program with a window is given no console, but may borrow that of whatever started it. What
 * already goes to a file or a pipe stays there. Returns the console's code page, or 0 for none. */
static UINT borrow_console(void) {
    bool has_output = leads_somewhere(stdout);
    bool has_errors = leads_somewhere(stderr);
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output) {
        redirect(stdout, has_console ? "CONOUT$" : "NUL");
    }
    if (!has_errors && has_console) {
        redirect(stderr, "CONOUT$");
    }
    UINT code_page = has_console ? GetConsoleOutputCP() : 0;
    SetConsoleOutputCP(CP_UTF8);
    return code_page;
}

static void show_messages(const char *path) {
    size_t size = 0;
    char *text = tc_file_read(path, LONGEST_MESSAGES, &size, NULL);
    if (text && size > 0) {
        const char *last = size > LONGEST_BOX ? text + size - LONGEST_BOX : text;
        MessageBoxA(NULL, last, "The game cannot run", MB_ICONERROR | MB_SETFOREGROUND);
    }
    free(text);
}

/* After a double click nobody would see the messages, so they are kept to be shown on failure. */
int platform_run(int (*program)(int argc, const char **argv), int argc, const char **argv) {
    UINT code_page = borrow_console();
    char *messages = leads_somewhere(stderr) ? NULL : platform_temporary_file();
    if (messages) {
        redirect(stderr, messages);
    }
    (void)_setmode(_fileno(stdout), _O_BINARY); /* the same bytes as on other systems */
    (void)_setmode(_fileno(stderr), _O_BINARY);
    /* With no buffer printf writes a byte at a time, and a console garbles what is not ASCII. */
    (void)setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER);
    (void)setvbuf(stderr, NULL, _IOFBF, OUTPUT_BUFFER);
    SDL_SetMainReady();
    int status = program(argc, argv);
    (void)fflush(NULL);
    if (messages) {
        (void)fclose(stderr);
        if (status != EXIT_SUCCESS) {
            show_messages(messages);
        }
        tc_file_remove(messages);
        free(messages);
    }
    if (code_page) {
        SetConsoleOutputCP(code_page);
    }
    return status;
}

/* SDL_Delay counts whole milliseconds, too coarse to pace 240 frames a second. */
void platform_sleep(double seconds) {
    if (seconds <= 0) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, FINE_TIMER, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(int64_t)(seconds * TICKS_PER_SECOND)};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}

int64_t platform_file_time(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    ULARGE_INTEGER ticks = {.HighPart = now.dwHighDateTime, .LowPart = now.dwLowDateTime};
    return ((int64_t)ticks.QuadPart - TICKS_BEFORE_1970) * NANOSECONDS_PER_TICK;
}

char *platform_temporary_file(void) {
    char folder[MAX_PATH];
    char path[MAX_PATH];
    DWORD length = GetTempPathA(sizeof folder, folder);
    bool is_made = length > 0 && length < sizeof folder && GetTempFileNameA(folder, "tc", 0, path);
    return is_made ? strdup(path) : NULL;
}

/* No file here has such a mark. */
bool platform_make_runnable(const char *path) {
    (void)path;
    return false;
}

bool platform_name_matches(const char *pattern, const char *name) {
    return PathMatchSpecA(name, pattern);
}

/* A folder cannot be locked, so a mutex is named after it. */
intptr_t platform_lock(const char *folder) {
    char *real = tc_path_real(folder);
    char name[MAX_PATH];
    snprintf(name, sizeof name, "tiltcast-%s", real ? real : "");
    free(real);
    HANDLE lock = CreateMutexA(NULL, FALSE, name);
    if (lock) {
        WaitForSingleObject(lock, INFINITE);
    }
    return (intptr_t)lock;
}

void platform_unlock(intptr_t lock) {
    if (lock) {
        ReleaseMutex((HANDLE)lock);
        CloseHandle((HANDLE)lock);
    }
}

char *system_user_folder(const char *name) {
    return SDL_GetPrefPath("", name);
}

/* Windows ends the process as soon as this returns, so it waits for the game to end by itself. */
static BOOL WINAPI ask_to_quit(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) {
        return FALSE;
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    Sleep(INFINITE);
    return TRUE;
}

void system_outlive_terminal(void) {
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

void system_start_sound(void (*start)(void *context), void *context) {
    start(context);
}
