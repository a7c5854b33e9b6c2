// One thread a queue, reading AQL or SDMA packets.
#include "driver.h"
#include <hsa/amd_hsa_queue.h>
#include <stddef.h>
#include <sys/prctl.h>

enum { MAX_QUEUES = 256, PACKET_INVALID = 1, PACKET_DISPATCH = 2, PACKET_BARRIER = 3 };

// What the GPU's trap handler puts in a queue's signal.
enum { TRAP_ILLEGAL_INSTRUCTION = 0x40000000 };

static struct queue { struct kfd_ioctl_create_queue_args a; pthread_t thread; int stop, stuck; } queues[MAX_QUEUES];

static void trap(struct queue *q, int64_t code) {
  amd_queue_t *amd = (void *)(q->a.read_pointer_address - offsetof(amd_queue_t, read_dispatch_id));
  struct signal *inactive = (void *)amd->queue_inactive_signal.handle;
  STORE(&inactive->value, code);
  set_event(inactive->event_id);
}

// Whether the kernel finished. Otherwise the runtime is told as the real driver tells it, and the packet never completes.
static int dispatch(struct queue *q, struct packet *p) {
  switch (execute(p)) {
    case FINISHED: return 1;
    case MEMORY_FAULT: raise_memory_fault(q->a.gpu_id); break;
    case ILLEGAL_INSTRUCTION: trap(q, TRAP_ILLEGAL_INSTRUCTION); break;
    case HANG: break;
    case NOT_MODELLED: abort();
  }
  q->stuck = 1;
  return 0;
}

static int step_aql(struct queue *q) {
  uint64_t *read = (void *)q->a.read_pointer_address;
  struct packet *p = (struct packet *)q->a.ring_base_address + *read % (q->a.ring_size / 64);
  int type = LOAD(&p->header) & 0xff;
  if (q->stuck || *read >= LOAD((uint64_t *)q->a.write_pointer_address) || type == PACKET_INVALID) return 0;
  if (type == PACKET_BARRIER)
    for (int i = 1; i <= 5; i++) { struct signal *s = ((struct signal **)p)[i]; if (s && LOAD(&s->value)) return 0; }
  if (type == PACKET_DISPATCH && !dispatch(q, p)) return 0;
  struct signal *done = p->done;
  STORE(&p->header, PACKET_INVALID);
  STORE(read, *read + 1);
  if (done) {
    uint32_t event = done->mailbox ? done->event_id : 0;
    __atomic_sub_fetch(&done->value, 1, __ATOMIC_RELEASE);
    if (event) set_event(event);
  }
  return 1;
}

static int step_sdma(struct queue *q) {
  uint64_t *read = (void *)q->a.read_pointer_address;
  if (*read >= LOAD((uint64_t *)q->a.write_pointer_address)) return 0;
  uint32_t *w = (void *)(q->a.ring_base_address + *read % q->a.ring_size), words;
#define AT(i) ((void *)(w[i] | (uint64_t)w[i + 1] << 32))
  switch (w[0] & 0xff) {
    case 0: words = 1 + (w[0] >> 16 & 0x3fff); break;                                                     // nop
    case 1: memcpy(AT(5), AT(3), (w[1] & 0x3fffffff) + 1); words = 7; break;                              // copy
    case 5: STORE((uint32_t *)AT(1), w[3]); words = 4; break;                                             // fence
    case 6: set_event(w[1] & 0xfffffff); words = 2; break;                                                // trap
    case 8: if (w[0] >> 31 && (LOAD((uint32_t *)AT(1)) & w[4]) != w[3]) return 0; words = 6; break;       // poll
    case 10: __atomic_add_fetch((int64_t *)AT(1), (int64_t)AT(3), __ATOMIC_RELEASE); words = 8; break;    // atomic add
    case 13: words = 3; break;                                                                            // timestamp
    case 17: words = 5; break;                                                                            // cache flush
    default: fprintf(stderr, "stand-in GPU: unknown SDMA packet %#x\n", w[0]); abort();
  }
  STORE(read, *read + words * 4);
  return 1;
}

// A real GPU wakes at its doorbell. This one polls: quickly while work keeps coming, and then more slowly.
static void *serve(void *argument) {
  struct queue *q = argument;
  prctl(PR_SET_TIMERSLACK, 1000);
  for (int idle = 0; !LOAD(&q->stop);) {
    if (q->a.queue_type == KFD_IOC_QUEUE_TYPE_COMPUTE_AQL ? step_aql(q) : step_sdma(q)) idle = 0;
    else usleep(idle++ < 100 ? 50 : 500);
  }
  return NULL;
}

void create_queue(struct kfd_ioctl_create_queue_args *a) {
  static uint32_t count;
  start_executor();
  a->queue_id = count++ % MAX_QUEUES;
  a->doorbell_offset = a->queue_id * 8;
  struct queue *q = &queues[a->queue_id];
  *q = (struct queue){.a = *a};
  pthread_create(&q->thread, NULL, serve, q);
}

void destroy_queue(uint32_t id) {
  STORE(&queues[id].stop, 1);
  pthread_join(queues[id].thread, NULL);
}
