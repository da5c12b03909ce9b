/* Calls the kernel as `--backend lib:` does, twice a case between poisoned guards, and prints the verdicts. */
#include "opgold_runner.h"

#include "opgold_cases.h"

enum { GUARD = 64, FIRST_POISON = 0x5A, SECOND_POISON = 0xFF, LINE_ROOM = 220 };

/* ---- Lines: "@opgold1 STAMP WORDS *CRC" ---- */

static const char mark[] = "@opgold1 ";
static char line[LINE_ROOM + sizeof " *12345678\n"];
static size_t line_length;

/* A kernel's message must not be able to end a line, or begin one. */
static void put(const char *text) {
  for (; text && *text && line_length < LINE_ROOM; text++)
    line[line_length++] = *text < ' ' || *text > '~' || *text == '@' || *text == '*' ? '?' : *text;
}

static void put_number(unsigned long number) {
  char digits[24] = {0}, *first = digits + sizeof digits - 1;
  do *--first = (char)('0' + number % 10);
  while (number /= 10);
  put(first);
}

static void begin_line(const char *word) {
  line_length = sizeof mark - 1;
  memcpy(line, mark, line_length);
  put(opgold_stamp);
  put(" ");
  put(word);
}

/* The CRC-32 is of the text in lower case. */
static const char *finished_line(void) {
  uint32_t crc = UINT32_MAX;
  for (size_t i = sizeof mark - 1; i < line_length; i++) {
    crc ^= (uint32_t)(line[i] >= 'A' && line[i] <= 'Z' ? line[i] - 'A' + 'a' : line[i]);
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
  }
  memcpy(line + line_length, " *--------\n", sizeof " *--------\n");
  for (size_t digit = 0; digit < 8; digit++)
    line[line_length + 2 + digit] = "0123456789abcdef"[~crc >> (28 - 4 * digit) & 15];
  return line;
}

static void put_finding(opgold_finding found) {
  put(found.tensor);
  if (found.element >= 0) {
    put(", element ");
    put_number((unsigned long)found.element);
    put(",");
  }
  put(" ");
  put(found.what);
}

/* ---- Buffers ---- */

typedef struct {
  opgold_tensor *inputs, *outputs;
  opgold_tensor *kept; /* the outputs of the first run */
  unsigned char *buffers;
} layout;

static unsigned char *aligned(unsigned char *at, size_t alignment) {
  return at + (alignment - (uintptr_t)at % alignment) % alignment;
}

static layout layout_of(const opgold_case *test) {
  layout places;
  places.inputs = (opgold_tensor *)(void *)aligned(opgold_arena, 16);
  places.outputs = places.inputs + test->input_count;
  places.kept = places.outputs + test->output_count;
  places.buffers = (unsigned char *)(places.kept + test->output_count);
  for (int32_t i = 0; i < test->output_count; i++) {
    places.kept[i].data = places.buffers;
    places.buffers += test->outputs[i].declared.bytes;
  }
  return places;
}

/* The inputs, then the outputs. */
static const opgold_stored *stored_at(const opgold_case *test, int32_t position) {
  return position < test->input_count ? &test->inputs[position] : &test->outputs[position - test->input_count].declared;
}

/* One element past a multiple of 64. Moves `end` behind the buffer's guard. */
static unsigned char *next_buffer(unsigned char **end, const opgold_stored *stored) {
  unsigned char *start = aligned(*end, 64) + GUARD + (stored->type == OPGOLD_STRING ? 4 : opgold_width(stored->type));
  *end = start + stored->bytes + GUARD;
  return start;
}

static void lay_out(const opgold_case *test, layout places, int poison) {
  for (int32_t i = 0; i < test->input_count + test->output_count; i++) {
    const opgold_stored *stored = stored_at(test, i);
    unsigned char *start = next_buffer(&places.buffers, stored);
    opgold_tensor tensor = {stored->name,  stored->type, stored->constant, stored->rank, {0},
                            stored->quant, stored->type == OPGOLD_OMITTED ? NULL : start, stored->bytes};
    for (int32_t d = 0; d < stored->rank; d++) tensor.shape[d] = stored->shape[d];
    places.inputs[i] = tensor;
    memset(start - GUARD, poison, stored->bytes + 2 * GUARD);
    if (stored->data) memcpy(start, stored->data, stored->bytes);
  }
}

static int intact(const unsigned char *guard, int poison) {
  for (int i = 0; i < GUARD; i++)
    if (guard[i] != poison) return 0;
  return 1;
}

static opgold_finding damage(const opgold_case *test, layout places, int poison) {
  opgold_finding found = {NULL, NULL, -1};
  for (int32_t i = 0; i < test->input_count + test->output_count && !found.what; i++) {
    const opgold_stored *stored = stored_at(test, i);
    const unsigned char *start = next_buffer(&places.buffers, stored);
    found.tensor = stored->name;
    if (!intact(start + stored->bytes, poison)) found.what = "was written past its end";
    else if (!intact(start - GUARD, poison)) found.what = "was written before its start";
    else if (stored->data && memcmp(start, stored->data, stored->bytes)) found.what = "is an input, and was modified";
  }
  return found;
}

/* ---- The two runs ---- */

static void keep_outputs(const opgold_case *test, layout places) {
  for (int32_t i = 0; i < test->output_count; i++) {
    void *copy = memcpy(places.kept[i].data, places.outputs[i].data, test->outputs[i].declared.bytes);
    places.kept[i] = places.outputs[i];
    places.kept[i].data = copy;
  }
}

/* The bytes that the reported shape takes, or more than `room` if it is none that fits. */
static size_t used_bytes(const opgold_tensor *output, size_t room) {
  double count = 1, bytes;
  uint32_t end;
  if (output->rank < 0 || output->rank > OPGOLD_MAX_RANK) return room + 1;
  for (int32_t d = 0; d < output->rank; d++) {
    if (output->shape[d] < 0) return room + 1;
    count *= output->shape[d];
  }
  bytes = output->type == OPGOLD_STRING ? 4 * (count + 2) : count * (double)opgold_width(output->type);
  if (bytes > (double)room) return room + 1;
  if (output->type != OPGOLD_STRING) return (size_t)bytes;
  memcpy(&end, (const char *)output->data + (size_t)bytes - 4, 4);
  return end >= bytes && end <= room ? end : (size_t)bytes;
}

static opgold_finding unsteadiness(const opgold_case *test, layout places) {
  opgold_finding found = {NULL, NULL, -1};
  for (int32_t i = 0; i < test->output_count && !found.what; i++) {
    const opgold_tensor *first = &places.kept[i], *second = &places.outputs[i];
    const unsigned char *a = first->data, *b = second->data;
    size_t room = test->outputs[i].declared.bytes, used = used_bytes(first, room), width = opgold_width(first->type);
    found.tensor = test->outputs[i].declared.name;
    if (used > room) {
      found.what = "has another shape";
    } else if (first->rank != second->rank || memcmp(first->shape, second->shape, (size_t)first->rank * 4) ||
               memcmp(a, b, used)) {
      size_t at = 0;
      while (at < used && (a[at] != FIRST_POISON || b[at] != SECOND_POISON)) at++;
      found.what = at < used ? "was never written" : "differs between two runs";
      if (at < used && width) found.element = (long)(at / width);
    }
  }
  return found;
}

static void put_verdict(const opgold_case *test) {
  layout places = layout_of(test);
  opgold_finding found = {NULL, NULL, -1};
  for (int run = 0; run < 2; run++) {
    int poison = run ? SECOND_POISON : FIRST_POISON;
    opgold_call call = {test->id, test->op, test->attr_count, test->input_count, test->output_count,
                        test->attrs, places.inputs, places.outputs, test->model, test->model_bytes, NULL};
    int32_t status;
    lay_out(test, places, poison);
    status = opgold_run(&call);
    found = damage(test, places, poison);
    if (found.what) break;
    if (status != OPGOLD_OK) {
      put(status != OPGOLD_REFUSED ? " error" : test->rule ? " pass" : " unsupported");
      if (call.message) put(" ");
      put(call.message);
      return;
    }
    if (!run) keep_outputs(test, places);
  }
  if (test->rule) {
    put(" accepted it breaks the rule ");
    put(test->rule);
    return;
  }
  if (!found.what) found = unsteadiness(test, places);
  if (!found.what) found = opgold_judge(test, places.kept, places.outputs);
  put(found.what ? " wrong " : " pass");
  if (found.what) put_finding(found);
}

void opgold_run_cases(void (*print)(const char *line), volatile uint32_t *next) {
  uint32_t position = next ? *next : 0;
  begin_line("start ");
  put_number(position);
  print(finished_line());
  for (; position < opgold_case_count; position++) {
    if (next) *next = position + 1;
    begin_line(opgold_cases[position]->id);
    if (opgold_abi_version() == OPGOLD_ABI_VERSION) put_verdict(opgold_cases[position]);
    else put(" error the kernel has another ABI version");
    print(finished_line());
  }
  begin_line("end");
  print(finished_line());
}
