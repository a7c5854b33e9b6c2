// What both DLLs share: a record of their calls, and requests to the test's process, which assembles and emulates.
// All of it goes through files in $AMD_STANDIN_FOLDER.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static char dll[MAX_PATH];

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
  if (reason == DLL_PROCESS_ATTACH) GetModuleFileNameA(self, dll, sizeof dll);
  return TRUE;
}

// By its wide name, since the folder's need not be ASCII.
static const wchar_t *in_folder(wchar_t *path, unsigned long number, const wchar_t *ending) {
  _snwprintf(path, MAX_PATH, L"%ls\\%lu.%ls", _wgetenv(L"AMD_STANDIN_FOLDER"), number, ending);
  return path;
}

static void record(const char *format, ...) {
  wchar_t path[MAX_PATH];
  FILE *log = _wfopen(in_folder(path, 0, L"calls"), L"ab");
  va_list values;
  va_start(values, format);
  fprintf(log, "%s ", strrchr(dll, '\\') + 1);
  vfprintf(log, format, values);
  fputc('\n', log);
  va_end(values);
  fclose(log);
}

typedef struct { const void *bytes; size_t size; } Part;

// A request is parts, each after its 32-bit size. The reply is a status byte, then bytes that the caller frees.
static int ask(const Part *parts, int count, char **bytes, size_t *size) {
  wchar_t draft[MAX_PATH], path[MAX_PATH];
  DWORD self = GetCurrentProcessId();
  FILE *file = _wfopen(in_folder(draft, self, L"draft"), L"wb");
  for (int at = 0; at < count; at++) {
    fwrite(&parts[at].size, 4, 1, file);
    fwrite(parts[at].bytes, 1, parts[at].size, file);
  }
  fclose(file);
  MoveFileW(draft, in_folder(path, self, L"request"));

  while (!(file = _wfopen(in_folder(path, self, L"reply"), L"rb"))) Sleep(5);
  fseek(file, 0, SEEK_END);
  *size = ftell(file) - 1;
  rewind(file);
  int status = fgetc(file);
  fread(*bytes = malloc(*size + 1), 1, *size, file);
  fclose(file);
  DeleteFileW(path);
  return status;
}

static Part text(const char *string) { return (Part){string, strlen(string)}; }
