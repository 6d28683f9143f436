// alula.com, which a terminal prefers to alula.exe. A shell does not wait for a program that has no
// console of its own, so this one runs alula.exe, waits for it, and passes its status on.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

// Ctrl+C reaches both programs, and alula.exe decides when to end.
static BOOL WINAPI keep_waiting(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    static wchar_t program[32768];
    DWORD length = GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    if (length > 3) wmemcpy(program + length - 3, L"exe", 3);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &process)) {
        fputs("alula: cannot start alula.exe, which must be beside alula.com\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
