// Prints, as lines of JSON, the descriptor that AMD's runtime builds for every linear image and sampler that it offers.
#include <hsa/hsa.h>
#include <hsa/hsa_ext_image.h>
#include <stdio.h>
#include <stdlib.h>

static hsa_agent_t gpu;
static void *memory;

static hsa_status_t find_gpu(hsa_agent_t agent, void *unused) {
  hsa_device_type_t type;
  hsa_agent_get_info(agent, HSA_AGENT_INFO_DEVICE, &type);
  if (type == HSA_DEVICE_TYPE_GPU) gpu = agent;
  return HSA_STATUS_SUCCESS;
}

// A handle points at its descriptor's words.
static void print_words(uint64_t handle, int count) {
  printf("\"words\":[");
  for (int word = 0; word < count; word++) printf("%s%u", word ? "," : "", ((uint32_t *)handle)[word]);
  puts("]}");
}

static void image(int geometry, int order, int type, size_t width, size_t height, size_t slices) {
  int flat = geometry == HSA_EXT_IMAGE_GEOMETRY_1D || geometry == HSA_EXT_IMAGE_GEOMETRY_1DA || geometry == HSA_EXT_IMAGE_GEOMETRY_1DB;
  int layered = geometry == HSA_EXT_IMAGE_GEOMETRY_1DA || geometry == HSA_EXT_IMAGE_GEOMETRY_2DA || geometry == HSA_EXT_IMAGE_GEOMETRY_2DADEPTH;
  hsa_ext_image_descriptor_t wanted = {
    geometry, width, flat ? 0 : height, geometry == HSA_EXT_IMAGE_GEOMETRY_3D ? slices : 0, layered ? slices : 0, {type, order}};
  const hsa_ext_image_data_layout_t linear = HSA_EXT_IMAGE_DATA_LAYOUT_LINEAR;
  uint32_t abilities = 0;
  hsa_ext_image_get_capability_with_layout(gpu, geometry, &wanted.format, linear, &abilities);
  if (!abilities) return;

  // The smallest pitch that it takes, in steps of 256 bytes.
  hsa_ext_image_t made;
  size_t pitch = 256;
  while (pitch <= 16 * width + 256 && hsa_ext_image_create_with_layout(gpu, &wanted, memory, HSA_ACCESS_PERMISSION_RO, linear, pitch, 0, &made))
    pitch += 256;
  printf("{\"geometry\":%d,\"order\":%d,\"type\":%d,\"width\":%zu,\"height\":%zu,\"slices\":%zu,", geometry, order, type, width, height, slices);
  hsa_ext_image_data_info_t data;
  if (pitch > 16 * width + 256 || hsa_ext_image_data_get_info_with_layout(gpu, &wanted, HSA_ACCESS_PERMISSION_RO, linear, pitch, 0, &data)) {
    puts("\"refused\":true}");
    return;
  }
  printf("\"bytes\":%zu,", data.size);
  print_words(made.handle, geometry == HSA_EXT_IMAGE_GEOMETRY_1DB ? 4 : 8);
  hsa_ext_image_destroy(gpu, made);
}

int main(void) {
  if (hsa_init() || hsa_iterate_agents(find_gpu, NULL)) return 1;
  memory = aligned_alloc(65536, 65536);
  for (int geometry = 0; geometry <= HSA_EXT_IMAGE_GEOMETRY_2DADEPTH; geometry++)
    for (int order = 0; order <= HSA_EXT_IMAGE_CHANNEL_ORDER_DEPTH_STENCIL; order++)
      for (int type = 0; type <= HSA_EXT_IMAGE_CHANNEL_TYPE_FLOAT; type++) {
        image(geometry, order, type, 5, 3, 4);
        image(geometry, order, type, 256, 7, 2);
        if (order == HSA_EXT_IMAGE_CHANNEL_ORDER_R) image(geometry, order, type, 8301, 2, 3);
      }

  for (int normalised = 0; normalised < 2; normalised++)
    for (int filter = 0; filter < 2; filter++)
      for (int addressing = 0; addressing <= HSA_EXT_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT; addressing++) {
        hsa_ext_sampler_t made;
        if (hsa_ext_sampler_create(gpu, &(hsa_ext_sampler_descriptor_t){normalised, filter, addressing}, &made)) return 1;
        printf("{\"normalised\":%d,\"filter\":%d,\"addressing\":%d,", normalised, filter, addressing);
        print_words(made.handle, 4);
      }
  return 0;
}
