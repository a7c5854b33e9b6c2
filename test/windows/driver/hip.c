// A stand-in for the HIP in AMD's Windows driver. The emulator, on Linux, runs its kernels.
//
//   -DMAJOR=5, 6 or 7  from 6 on it has the second property layout; 7 sees no device
//   HIP_STANDIN_GPUS   targets, with commas between them
#define __HIP_PLATFORM_AMD__
#include "mailbox.h"
#include <hip/hip_runtime_api.h>
#include <stdint.h>

enum { FINISHED, MEMORY_FAULT, ILLEGAL_INSTRUCTION, ENDLESS_LOOP };
enum { WATCHDOG_MS = 2000, PAGE = 4096, ARGUMENT_BYTES = 32 };

struct ihipModule_t { const char *image; };
struct ihipModuleSymbol_t { hipModule_t module; char name[64]; };

static struct { int bus; char target[32]; } gpus[8];
static int gpu_count, current;

// Once a kernel has failed, every later one does.
static hipError_t broken;
static ULONGLONG hung_since;

hipError_t hipInit(unsigned flags) {
  record("hipInit");
  if (MAJOR == 7) return hipErrorNoDevice;
  const char *visible = getenv("HIP_VISIBLE_DEVICES");
  char *targets = strdup(getenv("HIP_STANDIN_GPUS"));
  int index = 0;
  for (char *target = strtok(targets, ","); target; target = strtok(NULL, ","), index++) {
    if (visible && !strchr(visible, '0' + index)) continue;
    gpus[gpu_count].bus = 10 + index;
    strcpy(gpus[gpu_count++].target, target);
  }
  return hipSuccess;
}

const char *hipGetErrorName(hipError_t error) {
#define NAME(name) if (error == name) return #name
  NAME(hipErrorNoDevice);
  NAME(hipErrorIllegalAddress);
  NAME(hipErrorLaunchFailure);
  return "hipErrorUnknown";
}

hipError_t hipRuntimeGetVersion(int *version) { return *version = MAJOR * 10000000 + 241134, hipSuccess; }

hipError_t hipGetDeviceCount(int *count) { return *count = gpu_count, hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  record("hipGetDeviceProperties");
  memset(properties, 0, sizeof *properties);
  strcpy(properties->name, "Stand-in GPU");
  strcpy(properties->gcnArchName, gpus[device].target);
  return hipSuccess;
}

#if MAJOR >= 6
// No package has HIP 6's headers, so these two numbers are measured from its library: see measure-layout.c.
hipError_t hipGetDevicePropertiesR0600(char *properties, int device) {
  record("hipGetDevicePropertiesR0600");
  memset(properties, 0, R0600_SIZE);
  strcpy(properties, "Stand-in GPU");
  strcpy(properties + R0600_ARCH_NAME, gpus[device].target);
  return hipSuccess;
}
#endif

hipError_t hipDeviceGetPCIBusId(char *id, int length, int device) {
  return snprintf(id, length, "0000:%02X:00.0", gpus[device].bus), hipSuccess;
}

// The mutex lasts as long as a process that has made it, which shows whether an earlier worker is really gone.
hipError_t hipSetDevice(int device) {
  char name[32];
  sprintf(name, "stand-in-gpu-%d", gpus[current = device].bus);
  CreateMutexA(NULL, FALSE, name);
  const char *others = GetLastError() == ERROR_ALREADY_EXISTS ? "shared" : "alone";
  record("hipSetDevice %s %s", gpus[device].target, others);
  return hipSuccess;
}

static hipError_t allocate(void **address, size_t size) {
  *address = VirtualAlloc(NULL, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
  return *address ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipHostMalloc(void **address, size_t size, unsigned flags) {
  record("hipHostMalloc %s", flags & hipHostMallocCoherent ? "coherent" : "incoherent");
  return allocate(address, size);
}

hipError_t hipMalloc(void **address, size_t size) { return record("hipMalloc"), allocate(address, size); }
hipError_t hipFree(void *address) { return VirtualFree(address, 0, MEM_RELEASE) ? hipSuccess : hipErrorInvalidValue; }
hipError_t hipHostFree(void *address) { return hipFree(address); }
hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) { return memcpy(to, from, size), hipSuccess; }

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  *module = malloc(sizeof **module);
  (*module)->image = image;
  return hipSuccess;
}

hipError_t hipModuleUnload(hipModule_t module) { return free(module), hipSuccess; }

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  *function = malloc(sizeof **function);
  (*function)->module = module;
  strcpy((*function)->name, name);
  return hipSuccess;
}

// An ELF file ends with its section headers.
static size_t image_size(const char *elf) { return *(uint64_t *)(elf + 40) + *(uint16_t *)(elf + 58) * *(uint16_t *)(elf + 60); }

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned workgroups, unsigned grid_y, unsigned grid_z,
                                 unsigned lanes, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                                 hipStream_t stream, void **parameters, void **extra) {
  record("hipModuleLaunchKernel %ux%ux%u %ux%ux%u", workgroups, grid_y, grid_z, lanes, block_y, block_z);
  if (broken) return broken;
  // The arguments start with the first workgroup's input address, then the distance to the next one's.
  const char *arguments = parameters[0], *image = function->module->image;
  char *memory = (char *)(*(uint64_t *)arguments / PAGE * PAGE), *after;
  size_t size = workgroups * *(uint32_t *)(arguments + 8);
  Part parts[] = {text("launch"), text(gpus[current].target), {image, image_size(image)}, text(function->name),
                  {arguments, ARGUMENT_BYTES}, {&workgroups, 4}, {&lanes, 4}, {&memory, 8}, {memory, size}};
  switch (ask(parts, ARRAYSIZE(parts), &after, &size)) {
    case FINISHED: memcpy(memory, after, size); break;
    case MEMORY_FAULT: broken = hipErrorIllegalAddress; break;
    case ILLEGAL_INSTRUCTION: TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION); break;
    case ENDLESS_LOOP: hung_since = GetTickCount64(); break;
  }
  free(after);
  return hipSuccess;
}

hipError_t hipStreamQuery(hipStream_t stream) {
  if (!hung_since) return broken;
  return GetTickCount64() - hung_since < WATCHDOG_MS ? hipErrorNotReady : (broken = hipErrorLaunchFailure);
}

hipError_t hipDeviceSynchronize(void) { return broken; }
