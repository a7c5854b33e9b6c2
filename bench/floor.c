// The least that any program could do for a job: read its input, make its dispatches, and write as many bytes.
// It assembles, parses, checks and formats nothing. Built once for HSA, and once with -DUSE_HIP.
//
//   floor read FILE...
//   floor run OBJECT INPUT FOLDER CASES WORKGROUPS LANES STRIDE INPUT_OFFSET STAMP_OFFSET REPORT_BYTES
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) if (call) fprintf(stderr, "%s failed\n", #call), exit(1)

enum { MOST_WORKGROUPS = 64, LDS_BYTES = 4096, CHUNK = 1 << 20 };

struct arguments { uint8_t *input; uint32_t stride, output, stamps, stamp, lds_bytes, lanes; };

#ifdef USE_HIP
#include <hip/hip_runtime_api.h>

static hipFunction_t kernel;

static void *start(void *object, size_t object_bytes, size_t bytes) {
  hipModule_t module;
  void *memory;
  CHECK(hipModuleLoadData(&module, object));
  CHECK(hipModuleGetFunction(&kernel, module, "hw_oracle_0"));
  CHECK(hipHostMalloc(&memory, bytes, hipHostMallocMapped | hipHostMallocCoherent));
  return memory;
}

static void dispatch(struct arguments *arguments, uint32_t workgroups) {
  CHECK(hipModuleLaunchKernel(kernel, workgroups, 1, 1, arguments->lanes, 1, 1, 0, NULL, (void *[]){arguments}, NULL));
  CHECK(hipDeviceSynchronize());
}
#else
#include <hsa/hsa.h>

static hsa_agent_t gpu;
static hsa_region_t region;
static hsa_queue_t *queue;
static hsa_signal_t done;
static uint64_t kernel, sent;
static void *kernargs;

static hsa_status_t find_gpu(hsa_agent_t agent, void *unused) {
  hsa_device_type_t type;
  hsa_agent_get_info(agent, HSA_AGENT_INFO_DEVICE, &type);
  if (type == HSA_DEVICE_TYPE_GPU) gpu = agent;
  return HSA_STATUS_SUCCESS;
}

static hsa_status_t find_region(hsa_region_t candidate, void *unused) {
  uint32_t flags = 0;
  hsa_region_get_info(candidate, HSA_REGION_INFO_GLOBAL_FLAGS, &flags);
  if (flags & HSA_REGION_GLOBAL_FLAG_KERNARG) region = candidate;
  return HSA_STATUS_SUCCESS;
}

static void *start(void *object, size_t object_bytes, size_t bytes) {
  hsa_code_object_reader_t reader;
  hsa_executable_t executable;
  hsa_executable_symbol_t symbol;
  void *memory;
  CHECK(hsa_init() || hsa_iterate_agents(find_gpu, NULL) || hsa_agent_iterate_regions(gpu, find_region, NULL));
  CHECK(hsa_queue_create(gpu, 64, HSA_QUEUE_TYPE_SINGLE, NULL, NULL, UINT32_MAX, UINT32_MAX, &queue));
  CHECK(hsa_signal_create(1, 0, NULL, &done));
  CHECK(hsa_code_object_reader_create_from_memory(object, object_bytes, &reader));
  CHECK(hsa_executable_create_alt(HSA_PROFILE_FULL, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL, &executable));
  CHECK(hsa_executable_load_agent_code_object(executable, gpu, reader, NULL, NULL) || hsa_executable_freeze(executable, NULL));
  CHECK(hsa_executable_get_symbol_by_name(executable, "hw_oracle_0.kd", &gpu, &symbol));
  CHECK(hsa_executable_symbol_get_info(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &kernel));
  CHECK(hsa_memory_allocate(region, sizeof(struct arguments), &kernargs) || hsa_memory_allocate(region, bytes, &memory));
  return memory;
}

static void dispatch(struct arguments *arguments, uint32_t workgroups) {
  hsa_kernel_dispatch_packet_t *packet = (hsa_kernel_dispatch_packet_t *)queue->base_address + sent % queue->size;
  *packet = (hsa_kernel_dispatch_packet_t){
    .header = HSA_PACKET_TYPE_INVALID, .setup = 1, .workgroup_size_x = arguments->lanes, .workgroup_size_y = 1, .workgroup_size_z = 1,
    .grid_size_x = workgroups * arguments->lanes, .grid_size_y = 1, .grid_size_z = 1, .group_segment_size = LDS_BYTES,
    .kernel_object = kernel, .kernarg_address = memcpy(kernargs, arguments, sizeof *arguments), .completion_signal = done};
  hsa_signal_store_screlease(done, 1);
  __atomic_store_n(&packet->header, HSA_PACKET_TYPE_KERNEL_DISPATCH, __ATOMIC_RELEASE);
  hsa_queue_store_write_index_screlease(queue, sent + 1);
  hsa_signal_store_screlease(queue->doorbell_signal, sent++);
  while (hsa_signal_wait_scacquire(done, HSA_SIGNAL_CONDITION_LT, 1, UINT64_MAX, HSA_WAIT_STATE_BLOCKED) > 0);
}
#endif

static char chunk[CHUNK];

// Leaves the file's last chunk in `chunk`, and gives that chunk's size.
static size_t read_all(const char *path) {
  FILE *file = fopen(path, "rb");
  CHECK(!file);
  size_t last = 0;
  for (size_t got; (got = fread(chunk, 1, CHUNK, file)) > 0;) last = got;
  fclose(file);
  return last;
}

static void write_report(const char *folder, long index, long bytes) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%ld", folder, index);
  FILE *file = fopen(path, "wb");
  CHECK(!file);
  for (; bytes > 0; bytes -= CHUNK) fwrite(chunk, 1, bytes < CHUNK ? bytes : CHUNK, file);
  CHECK(fclose(file));
}

int main(int count, char **values) {
  if (!strcmp(values[1], "read")) {
    for (int at = 2; at < count; at++) read_all(values[at]);
    return 0;
  }
  long cases = atol(values[5]), workgroups = atol(values[6]), lanes = atol(values[7]), stride = atol(values[8]);
  long input = atol(values[9]), stamps = atol(values[10]), report_bytes = atol(values[11]);
  read_all(values[3]);
  size_t object_bytes = read_all(values[2]);
  uint8_t *memory = start(memcpy(malloc(object_bytes), chunk, object_bytes), object_bytes, MOST_WORKGROUPS * stride);
  struct arguments arguments = {memory + input, stride, 0, stamps - input, 1, LDS_BYTES, lanes};
  for (long index = 0; index < cases; index++) {
    for (long left = workgroups; left > 0; left -= MOST_WORKGROUPS) {
      long now = left < MOST_WORKGROUPS ? left : MOST_WORKGROUPS;
      memset(memory, 0, now * stride);
      dispatch(&arguments, now);
    }
    write_report(values[4], index, report_bytes);
  }
  _Exit(0);
}
