// measure-layout LIBRARY: prints, as compiler flags, the size of HIP 6's device properties and where the target is.
// It runs on Linux, over the stand-in driver.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { UNTOUCHED = 0xa5 };

int main(int count, char **arguments) {
  void *library = dlopen(arguments[1], RTLD_NOW);
  if (!library) return fprintf(stderr, "%s\n", dlerror());
  int (*get_properties)(void *, int) = dlsym(library, "hipGetDevicePropertiesR0600");
  unsigned char properties[4096];
  memset(properties, UNTOUCHED, sizeof properties);
  if (get_properties(properties, 0)) return fprintf(stderr, "HIP 6 sees no device\n");
  size_t size = sizeof properties;
  while (properties[size - 1] == UNTOUCHED) size--;
  printf("-DR0600_SIZE=%zu -DR0600_ARCH_NAME=%td", size, (unsigned char *)memmem(properties, size, "gfx", 3) - properties);
  fflush(stdout);
  _exit(0);
}
