// A user-space stand-in for the amdgpu kernel driver (KFD), loaded with LD_PRELOAD. AMD's own HSA and HIP runtimes
// start on it, load code objects and run their queues, with no GPU present.
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/kfd_ioctl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define LOAD(p) __atomic_load_n(p, __ATOMIC_ACQUIRE)
#define STORE(p, v) __atomic_store_n(p, v, __ATOMIC_RELEASE)
#define HIDDEN __attribute__((visibility("hidden")))

enum { FIRST_GPU_ID = 4242 };

struct signal { int64_t kind, value; uint64_t mailbox; uint32_t event_id; };

struct packet {
  uint16_t header, setup, group[3], reserved;
  uint32_t grid[3], scratch_bytes, lds_bytes;
  uint8_t *descriptor;
  void *kernargs;
  uint64_t reserved2;
  struct signal *done;
};

// How a kernel ended. The executor answers with one of these.
enum verdict { FINISHED, MEMORY_FAULT, ILLEGAL_INSTRUCTION, HANG, NOT_MODELLED };

extern HIDDEN int kfd;

HIDDEN void create_event(struct kfd_ioctl_create_event_args *);
HIDDEN void set_event(uint32_t id);
HIDDEN void wait_events(struct kfd_ioctl_wait_events_args *);
HIDDEN void raise_memory_fault(uint32_t gpu_id);

HIDDEN void create_queue(struct kfd_ioctl_create_queue_args *);
HIDDEN void destroy_queue(uint32_t id);

HIDDEN void start_executor(void);
HIDDEN enum verdict execute(struct packet *);
