// The topology comes from $HSA_STANDIN_STATE, and the devices are sparse memory files.
#include "driver.h"
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <sys/mman.h>

int kfd = -1;

static const char *redirect(const char *path, char *buffer) {
  static const char sysfs[] = "/sys/devices/virtual/kfd/kfd/topology";
  if (strncmp(path, sysfs, sizeof sysfs - 1)) return path;
  snprintf(buffer, PATH_MAX, "%s/topology%s", getenv("HSA_STANDIN_STATE"), path + sizeof sysfs - 1);
  return buffer;
}

static int is_device(const char *path) { return !strcmp(path, "/dev/kfd") || !strncmp(path, "/dev/dri/renderD", 16); }

static int sparse_file(void) {
  int fd = memfd_create("kfd", MFD_CLOEXEC);
  return ftruncate(fd, 1ll << 44) ? -1 : fd;
}

FILE *fopen(const char *path, const char *mode) { char b[PATH_MAX]; return REAL(fopen)(redirect(path, b), mode); }
DIR *opendir(const char *path) { char b[PATH_MAX]; return REAL(opendir)(redirect(path, b)); }
int access(const char *path, int mode) { char b[PATH_MAX]; return is_device(path) ? 0 : REAL(access)(redirect(path, b), mode); }

int open(const char *path, int flags, ...) {
  if (!strcmp(path, "/dev/kfd")) return kfd = sparse_file();
  if (is_device(path)) return sparse_file();
  va_list args; va_start(args, flags); int mode = va_arg(args, int); va_end(args);
  char b[PATH_MAX];
  return REAL(open)(redirect(path, b), flags, mode);
}
int open64(const char *, int, ...) __attribute__((alias("open")));

// libdrm: the device's name, and a family (143 is Navi) for the image library that HIP starts.
int drmOpenRender(int minor) { return sparse_file(); }
int amdgpu_device_initialize(int fd, uint32_t *major, uint32_t *minor, void **device) {
  *major = 3; *minor = 50; *device = (void *)(intptr_t)fd;
  return 0;
}
int amdgpu_device_deinitialize(void *device) { return 0; }
int amdgpu_device_get_fd(void *device) { return dup((int)(intptr_t)device); }
const char *amdgpu_get_marketing_name(void *device) { return "Stand-in GPU"; }
int amdgpu_query_gpu_info(void *device, void *info) { memset(info, 0, 64); ((uint32_t *)info)[3] = 143; return 0; }
