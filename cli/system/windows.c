/* utf8.manifest makes the arguments, and the paths that these calls take, UTF-8. */
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

static UINT console_code_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

void cli_system_begin(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static cli_file describe(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &facts))
        return (cli_file){.exists = true};
    return (cli_file){true, !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY),
                      facts.dwVolumeSerialNumber,
                      (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
}

cli_file cli_file_at(const char *path) {
    if (!path)
        return describe(GetStdHandle(STD_INPUT_HANDLE));
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE)
        return (cli_file){0};
    cli_file file = describe(handle);
    CloseHandle(handle);
    return file;
}

bool cli_resolve_writable(const char *path, char resolved[CLI_PATH_BYTES]) {
    enum { WRITABLE = 2 };
    if (_access(path, WRITABLE) != 0)
        return false;
    HANDLE handle = open_to_ask(path);
    DWORD length = GetFinalPathNameByHandleA(handle, resolved, CLI_PATH_BYTES, 0);
    CloseHandle(handle);
    if (length == 0 || length >= CLI_PATH_BYTES) /* some network and RAM disks cannot say */
        snprintf(resolved, CLI_PATH_BYTES, "%s", path);
    return true;
}

FILE *cli_create(const char *path, const char *like) {
    (void)like; /* a file takes its folder's permissions */
    int file = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

bool cli_replace(const char *from, const char *to) {
    errno = EACCES; /* most often, another program has it open */
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

/* An open file cannot be deleted, and this is called only as the program ends. */
void cli_remove(const char *path) {
    _fcloseall();
    DeleteFileA(path);
}

long cli_process_id(void) {
    return (long)GetCurrentProcessId();
}
