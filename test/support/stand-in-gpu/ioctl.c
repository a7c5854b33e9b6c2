// The driver's calls. One that is not listed succeeds and does nothing.
#include "driver.h"
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <time.h>

static void describe_apertures(struct kfd_ioctl_get_process_apertures_new_args *a) {
  struct kfd_process_device_apertures *apertures = (void *)a->kfd_process_device_apertures_ptr;
  a->num_of_nodes = atoi(getenv("HSA_STANDIN_GPUS"));
  for (uint32_t i = 0; i < a->num_of_nodes; i++)
    apertures[i] = (struct kfd_process_device_apertures){
      1ull << 48, (1ull << 48) + 0xffffffff, 2ull << 48, (2ull << 48) + 0xffffffff, 1 << 24, (1ull << 47) - 1, FIRST_GPU_ID + i, 0};
}

static void read_clocks(struct kfd_ioctl_get_clock_counters_args *a) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  a->gpu_clock_counter = a->cpu_clock_counter = a->system_clock_counter = t.tv_sec * 1000000000ull + t.tv_nsec;
  a->system_clock_freq = 1000000000;
}

static void allocate(struct kfd_ioctl_alloc_memory_of_gpu_args *a) {
  static uint64_t next_offset = 1 << 24, handles;
  a->handle = __atomic_add_fetch(&handles, 1, __ATOMIC_RELAXED);
  a->mmap_offset = __atomic_fetch_add(&next_offset, (a->size + 0xffff) & ~0xffffull, __ATOMIC_RELAXED);
  // The runtimes map device-only memory without access; the queue threads must reach it.
  if (a->flags & KFD_IOC_ALLOC_MEM_FLAGS_VRAM) mprotect((void *)a->va_addr, a->size, PROT_READ | PROT_WRITE);
}

int ioctl(int fd, unsigned long request, ...) {
  va_list args; va_start(args, request); void *p = va_arg(args, void *); va_end(args);
  if (fd != kfd || _IOC_TYPE(request) != AMDKFD_IOCTL_BASE) return REAL(ioctl)(fd, request, p);
#define ARGS(name) struct kfd_ioctl_##name##_args *a = p
#define ON(name) case _IOC_NR(AMDKFD_IOC_##name)
  switch (_IOC_NR(request)) {
    ON(GET_VERSION): { ARGS(get_version); a->major_version = 1; a->minor_version = 11; break; }
    ON(GET_PROCESS_APERTURES_NEW): describe_apertures(p); break;
    ON(GET_CLOCK_COUNTERS): read_clocks(p); break;
    ON(ALLOC_MEMORY_OF_GPU): allocate(p); break;
    ON(MAP_MEMORY_TO_GPU): ON(UNMAP_MEMORY_FROM_GPU): { ARGS(map_memory_to_gpu); a->n_success = a->n_devices; break; }
    ON(CREATE_EVENT): create_event(p); break;
    ON(SET_EVENT): { ARGS(set_event); set_event(a->event_id); break; }
    ON(WAIT_EVENTS): wait_events(p); break;
    ON(CREATE_QUEUE): create_queue(p); break;
    ON(DESTROY_QUEUE): { ARGS(destroy_queue); destroy_queue(a->queue_id); break; }
    ON(GET_TILE_CONFIG): { ARGS(get_tile_config); a->num_tile_configs = a->num_macro_tile_configs = 0; a->gb_addr_config = 0x444; break; }
    ON(SET_XNACK_MODE): { ARGS(set_xnack_mode); a->xnack_enabled = 0; break; }
    ON(AVAILABLE_MEMORY): *(uint64_t *)p = 4ull << 30; break;
  }
  return 0;
}
