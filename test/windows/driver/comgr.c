// A stand-in for the comgr in AMD's Windows driver. The real one, on Linux, does its assembling.
//
//   AMD_STANDIN_COMGR_MINOR   the version that it reports, 2.MINOR
//   AMD_STANDIN_COMGR_DROPPED how many actions it lacks below those of the header: 2 from version 2.9 on
#define AMD_COMGR_EXPORT
#include "mailbox.h"
#include <amd_comgr/amd_comgr.h>

#define OK AMD_COMGR_STATUS_SUCCESS

typedef struct { amd_comgr_data_kind_t kind; char *bytes; size_t size; } Data;
typedef struct { size_t count; Data items[2]; } Set;
typedef struct { char isa[64], options[256]; } Info;

// Nothing is freed: a worker's life is short.
#define NEW(type, out) ((out)->handle = (uint64_t)calloc(1, sizeof(type)), OK)
#define AS(type, value) ((type *)(value).handle)

static const char *const isas[] = {"amdgcn-amd-amdhsa--gfx1010", "amdgcn-amd-amdhsa--gfx1030", "amdgcn-amd-amdhsa--gfx1036"};

void amd_comgr_get_version(size_t *major, size_t *minor) {
  *major = 2;
  *minor = atoi(getenv("AMD_STANDIN_COMGR_MINOR"));
}

amd_comgr_status_t amd_comgr_status_string(amd_comgr_status_t status, const char **name) { return *name = "ERROR", OK; }
amd_comgr_status_t amd_comgr_get_isa_count(size_t *count) { return *count = ARRAYSIZE(isas), OK; }
amd_comgr_status_t amd_comgr_get_isa_name(size_t index, const char **name) { return *name = isas[index], OK; }

amd_comgr_status_t amd_comgr_create_data(amd_comgr_data_kind_t kind, amd_comgr_data_t *data) {
  (void)NEW(Data, data);
  AS(Data, *data)->kind = kind;
  return OK;
}

amd_comgr_status_t amd_comgr_set_data(amd_comgr_data_t data, size_t size, const char *bytes) {
  AS(Data, data)->bytes = memcpy(malloc(size), bytes, size);
  AS(Data, data)->size = size;
  return OK;
}

amd_comgr_status_t amd_comgr_get_data(amd_comgr_data_t data, size_t *size, char *bytes) {
  if (bytes) memcpy(bytes, AS(Data, data)->bytes, *size);
  else *size = AS(Data, data)->size;
  return OK;
}

amd_comgr_status_t amd_comgr_set_data_name(amd_comgr_data_t data, const char *name) { return OK; }
amd_comgr_status_t amd_comgr_release_data(amd_comgr_data_t data) { return OK; }
amd_comgr_status_t amd_comgr_create_data_set(amd_comgr_data_set_t *set) { return NEW(Set, set); }
amd_comgr_status_t amd_comgr_destroy_data_set(amd_comgr_data_set_t set) { return OK; }
amd_comgr_status_t amd_comgr_create_action_info(amd_comgr_action_info_t *info) { return NEW(Info, info); }
amd_comgr_status_t amd_comgr_destroy_action_info(amd_comgr_action_info_t info) { return OK; }
amd_comgr_status_t amd_comgr_action_info_set_logging(amd_comgr_action_info_t info, bool logging) { return OK; }

static void add(Set *set, Data data) { set->items[set->count++] = data; }

// A set holds one item of a kind at most.
static Data *find(Set *set, amd_comgr_data_kind_t kind) {
  for (size_t at = 0; at < set->count; at++)
    if (set->items[at].kind == kind) return &set->items[at];
  return NULL;
}

amd_comgr_status_t amd_comgr_data_set_add(amd_comgr_data_set_t set, amd_comgr_data_t data) {
  return add(AS(Set, set), *AS(Data, data)), OK;
}

amd_comgr_status_t amd_comgr_action_data_count(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind, size_t *count) {
  return *count = find(AS(Set, set), kind) != NULL, OK;
}

amd_comgr_status_t amd_comgr_action_data_get_data(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind, size_t index,
                                                  amd_comgr_data_t *data) {
  return data->handle = (uint64_t)find(AS(Set, set), kind), OK;
}

amd_comgr_status_t amd_comgr_action_info_set_isa_name(amd_comgr_action_info_t info, const char *isa) {
  return strcpy(AS(Info, info)->isa, isa), OK;
}

amd_comgr_status_t amd_comgr_action_info_set_option_list(amd_comgr_action_info_t info, const char *options[], size_t count) {
  for (size_t at = 0; at < count; at++) strcat(strcat(AS(Info, info)->options, " "), options[at]);
  return OK;
}

// The "relocatable" is already the linked code object, so linking only passes it on.
amd_comgr_status_t amd_comgr_do_action(amd_comgr_action_kind_t action, amd_comgr_action_info_t info,
                                       amd_comgr_data_set_t input, amd_comgr_data_set_t result) {
  record("amd_comgr_do_action 0x%x", action);
  action += atoi(getenv("AMD_STANDIN_COMGR_DROPPED"));
  Data *source = find(AS(Set, input), AMD_COMGR_DATA_KIND_SOURCE);
  Data *object = find(AS(Set, input), AMD_COMGR_DATA_KIND_RELOCATABLE);
  if (action == AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE && object)
    return add(AS(Set, result), (Data){AMD_COMGR_DATA_KIND_EXECUTABLE, object->bytes, object->size}), OK;
  if (action != AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE || !source) return AMD_COMGR_STATUS_ERROR;

  Part parts[] = {text("assemble"), text(AS(Info, info)->isa), text(AS(Info, info)->options), {source->bytes, source->size}};
  Data made;
  int failed = ask(parts, ARRAYSIZE(parts), &made.bytes, &made.size);
  made.kind = failed ? AMD_COMGR_DATA_KIND_LOG : AMD_COMGR_DATA_KIND_RELOCATABLE;
  add(AS(Set, result), made);
  return failed ? AMD_COMGR_STATUS_ERROR : OK;
}
