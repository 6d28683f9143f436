// The program is built for the GUI subsystem, so that a double-click opens no console. Its manifest
// makes UTF-8 the code page of arguments, the environment and every narrow path.
#include "platform/process.h"

#include "platform/files.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char *const PROCESS_SYSTEM = "windows";

enum { SHOWN_BYTES = 1500, SECONDS_TO_SAVE = 5 };

static bool errors_are_unseen;
static UINT earlier_code_page;

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0 &&
           GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

static bool reopen(const char *path, const char *mode, FILE *stream) {
#ifndef _UCRT
    // Wine will not reopen a stream that the program was started without.
    if (stream->_file < 0) stream->_file = stream == stdin ? 0 : stream == stdout ? 1 : 2;
#endif
    return freopen(path, mode, stream);
}

static void use_bytes(void) {
    _fmode = _O_BINARY;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

// The mode "D" has Windows delete the file however the process ends.
static bool keep_errors_in_file(void) {
    char folder[MAX_PATH * 3], path[sizeof folder + 32];
    if (!GetTempPathA(sizeof folder, folder)) return false;
    snprintf(path, sizeof path, "%salula-%lu.log", folder, GetCurrentProcessId());
    return reopen(path, "w+bTD", stderr);
}

void process_start(void) {
    bool has_input = is_connected(stdin), has_output = is_connected(stdout),
         has_errors = is_connected(stderr);
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_input) reopen(has_console ? "CONIN$" : "NUL", "r", stdin);
    if (!has_output) reopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors && has_console) reopen("CONOUT$", "w", stderr);
    if (!has_errors && !has_console) errors_are_unseen = keep_errors_in_file();
    if (has_console) {
        earlier_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    // SDL unloads this as it closes, which under Wine crashes a thread that is still running in it.
    LoadLibraryExA("xinput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    use_bytes();
    // Windows has no buffering by line.
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
}

static void show_errors(void) {
    char text[SHOWN_BYTES + 1] = "", title[PATH_CAPACITY] = "";
    bool is_cut = fseek(stderr, -SHOWN_BYTES, SEEK_END) == 0;
    if (!is_cut) rewind(stderr);
    fread(text, 1, SHOWN_BYTES, stderr);
    const char *shown = is_cut && strchr(text, '\n') ? strchr(text, '\n') + 1 : text;
    GetModuleFileNameA(NULL, title, sizeof title - 1);
    const char *name = strrchr(title, '\\');
    MessageBoxA(NULL, shown, name ? name + 1 : title, MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST);
}

int process_finish(int status) {
    if (status && errors_are_unseen) show_errors();
    if (earlier_code_page) SetConsoleOutputCP(earlier_code_page);
    return status;
}

void process_prepare_worker(void) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    use_bytes();
}

// Runs in a thread of its own. If the console is closing, Windows ends the process on its return.
static BOOL WINAPI ask_to_quit(DWORD event) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(SECONDS_TO_SAVE * 1000);
    return TRUE;
}

void process_catch_quit_requests(void) {
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

// A DLL looks at standard input as it loads, and would wait for ever on a pipe that is being read.
void process_take_streams(int *input, int *output) {
    *input = _dup(_fileno(stdin));
    *output = _dup(_fileno(stdout));
    reopen("NUL", "r", stdin);
    _dup2(_fileno(stderr), _fileno(stdout));
    SetStdHandle(STD_INPUT_HANDLE, (HANDLE)_get_osfhandle(_fileno(stdin)));
    SetStdHandle(STD_OUTPUT_HANDLE, (HANDLE)_get_osfhandle(_fileno(stdout)));
}
