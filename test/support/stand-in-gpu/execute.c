// Hands each kernel to the emulator, in a helper process that sees this one's memory through /proc/self/mem.
#include "driver.h"
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>

// As templates/kernel.s loads them.
struct arguments { uint8_t *input; uint32_t stride, output, stamps, stamp, lds_bytes, lanes; };

enum { CHANNEL_FD = 3, MEMORY_FD = 4, DESCRIPTOR_KERNARG_SIZE = 8 };

static int channel = -1;

static enum verdict receive(void) {
  uint8_t verdict;
  if (recv(channel, &verdict, 1, MSG_WAITALL) == 1) return verdict;
  fprintf(stderr, "stand-in GPU: the executor died\n");
  abort();
}

void start_executor(void) {
  char *node = getenv("HSA_STANDIN_NODE"), *script = getenv("HSA_STANDIN_EXECUTOR");
  int pair[2];
  if (channel >= 0 || !script || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair)) return;
  int memory = open("/proc/self/mem", O_RDWR | O_CLOEXEC);
  if (vfork() == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Ctrl-C does not stop a GPU.
    setsid();
    fcntl(STDERR_FILENO, F_SETFD, 0);
    dup2(pair[1], CHANNEL_FD);
    dup2(memory, MEMORY_FD);
    execl(node, node, script, NULL);
    _exit(1);
  }
  close(pair[1]);
  close(memory);
  channel = pair[0];
  receive();
}

// The HSA runtime's own fill and copy kernels, with which it loads code.
static void blit(uint64_t *k, uint32_t grid) {
  if (k[3] >> 32 == grid) for (uint32_t *at = (void *)k[0]; (uint64_t)at < k[2];) *at++ = k[3];
  else memcpy((void *)k[1], (void *)k[0], k[(k[0] ^ k[1]) & 3 ? 4 : 8] - k[0]);
}

static void mark_lanes_stored(struct packet *p) {
  struct arguments *a = p->kernargs;
  for (uint32_t group = 0; group < p->grid[0] / p->group[0]; group++) {
    uint32_t *stamps = (void *)(a->input + (size_t)group * a->stride + a->stamps);
    for (uint32_t lane = 0; lane < p->group[0]; lane++) stamps[lane] = a->stamp;
  }
}

// With --stay-bad, the first fault leaves a file that makes every later kernel fault too, in any process.
static enum verdict remember(enum verdict verdict) {
  const char *file = getenv("HSA_STANDIN_STAY_BAD");
  if (file && verdict != FINISHED) close(open(file, O_CREAT | O_WRONLY, 0600));
  return file && verdict == FINISHED && access(file, F_OK) == 0 ? MEMORY_FAULT : verdict;
}

enum verdict execute(struct packet *p) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  if (*(uint32_t *)(p->descriptor + DESCRIPTOR_KERNARG_SIZE) == 0) return blit(p->kernargs, p->grid[0]), FINISHED;
  if (channel < 0) return mark_lanes_stored(p), FINISHED;
  pthread_mutex_lock(&lock);
  send(channel, p, sizeof *p, MSG_NOSIGNAL);
  enum verdict verdict = receive();
  pthread_mutex_unlock(&lock);
  return remember(verdict);
}
