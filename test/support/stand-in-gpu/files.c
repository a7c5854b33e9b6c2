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

// A render node remembers its number as its file's position.
static int render_node(int minor) {
  int fd = sparse_file();
  lseek(fd, minor, SEEK_SET);
  return fd;
}

FILE *fopen(const char *path, const char *mode) { char b[PATH_MAX]; return REAL(fopen)(redirect(path, b), mode); }
DIR *opendir(const char *path) { char b[PATH_MAX]; return REAL(opendir)(redirect(path, b)); }
int access(const char *path, int mode) { char b[PATH_MAX]; return is_device(path) ? 0 : REAL(access)(redirect(path, b), mode); }

int open(const char *path, int flags, ...) {
  if (!strcmp(path, "/dev/kfd")) return kfd = sparse_file();
  if (is_device(path)) return render_node(atoi(path + strlen("/dev/dri/renderD")));
  va_list args; va_start(args, flags); int mode = va_arg(args, int); va_end(args);
  char b[PATH_MAX];
  return REAL(open)(redirect(path, b), flags, mode);
}
int open64(const char *, int, ...) __attribute__((alias("open")));

// libdrm: the device's name, and its family, by which the runtime's image library lays out images.
struct device { int fd, minor; };
int drmOpenRender(int minor) { return render_node(minor); }
int amdgpu_device_initialize(int fd, uint32_t *major, uint32_t *minor, void **device) {
  *major = 3; *minor = 50;
  *device = memcpy(malloc(sizeof(struct device)), &(struct device){fd, lseek(fd, 0, SEEK_CUR)}, sizeof(struct device));
  return 0;
}
int amdgpu_device_deinitialize(void *device) { return 0; }
int amdgpu_device_get_fd(void *device) { return dup(((struct device *)device)->fd); }
const char *amdgpu_get_marketing_name(void *device) { return "Stand-in GPU"; }
int amdgpu_query_gpu_info(void *device, void *info) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/topology/families/%d", getenv("HSA_STANDIN_STATE"), ((struct device *)device)->minor);
  FILE *file = REAL(fopen)(path, "r");
  if (!file) return -1;
  memset(info, 0, 64);
  int found = fscanf(file, "%u", (uint32_t *)info + 3);
  fclose(file);
  return found == 1 ? 0 : -1;
}
