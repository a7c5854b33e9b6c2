// What the runtimes sleep on.
#include "driver.h"
#include <time.h>

enum { MAX_EVENTS = 4096 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static char signalled[MAX_EVENTS];
static uint32_t created, memory_event, faulted_gpu;

void create_event(struct kfd_ioctl_create_event_args *a) {
  a->event_id = a->event_slot_index = a->event_trigger_data = 1 + __atomic_fetch_add(&created, 1, __ATOMIC_RELAXED) % (MAX_EVENTS - 1);
  a->event_page_offset = 1 << 20;
  if (a->event_type == KFD_IOC_EVENT_MEMORY) memory_event = a->event_id;
}

void set_event(uint32_t id) {
  pthread_mutex_lock(&lock);
  signalled[id % MAX_EVENTS] = 1;
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}

void raise_memory_fault(uint32_t gpu_id) {
  faulted_gpu = gpu_id;
  set_event(memory_event);
}

void wait_events(struct kfd_ioctl_wait_events_args *a) {
  struct kfd_event_data *events = (void *)a->events_ptr;
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  uint64_t ns = until.tv_nsec + a->timeout * 1000000ull;
  until.tv_sec += ns / 1000000000;
  until.tv_nsec = ns % 1000000000;
  pthread_mutex_lock(&lock);
  for (a->wait_result = KFD_IOC_WAIT_RESULT_TIMEOUT; a->wait_result;) {
    for (uint32_t i = 0; i < a->num_events; i++) {
      uint32_t id = events[i].event_id % MAX_EVENTS;
      if (!signalled[id]) continue;
      a->wait_result = KFD_IOC_WAIT_RESULT_COMPLETE;
      // The memory event does not reset itself.
      if (id != memory_event) signalled[id] = 0;
      else events[i].memory_exception_data = (struct kfd_hsa_memory_exception_data){.failure.NotPresent = 1, .gpu_id = faulted_gpu};
    }
    if (a->wait_result && pthread_cond_timedwait(&changed, &lock, &until)) break;
  }
  pthread_mutex_unlock(&lock);
}
