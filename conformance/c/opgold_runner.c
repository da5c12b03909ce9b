/* Calls the kernel as `--backend lib:` does, twice a case between poisoned guards, and prints the verdicts. */
#include "opgold_runner.h"

#include "opgold_cases.h"

enum { GUARD = 64, FIRST_POISON = 0x5A, SECOND_POISON = 0xFF, LINE_ROOM = 220, MAX_BLOCKS = 16 };

/* ---- Lines: "@opgold1 STAMP WORDS *CRC" ---- */

static const char mark[] = "@opgold1 ";
static char line[LINE_ROOM + sizeof " *12345678\n"];
static size_t line_length;

/* A kernel's message must not be able to end a line, or begin one. */
static void put(const char *text) {
  for (; text && *text && line_length < LINE_ROOM; text++)
    line[line_length++] = *text < ' ' || *text > '~' || *text == '@' || *text == '*' ? '?' : *text;
}

static void put_number(uint64_t number) {
  char digits[24] = {0}, *first = digits + sizeof digits - 1;
  do *--first = (char)('0' + number % 10);
  while (number /= 10);
  put(first);
}

/* Nine digits, which tell any two float32s apart. A board's printf often has no floats. */
static void put_real(double real) {
  char digits[] = "0.00000000";
  int exponent = 0, last = sizeof digits - 2;
  uint32_t scaled;
  if (real != real) {
    put("nan");
    return;
  }
  if (real < 0 || (real == 0 && 1 / real < 0)) put("-");
  if (real == 0 || real - real != 0) {
    put(real == 0 ? "0" : "inf");
    return;
  }
  if (real < 0) real = -real;
  for (; real >= 10; exponent++) real /= 10;
  for (; real < 1; exponent--) real *= 10;
  if ((scaled = (uint32_t)(real * 1e8 + 0.5)) == 1000000000) {
    scaled /= 10;
    exponent++;
  }
  for (int at = last; at >= 0; at -= at == 2 ? 2 : 1, scaled /= 10) digits[at] = (char)('0' + scaled % 10);
  while (digits[last] == '0') last--;
  digits[last == 1 ? 1 : last + 1] = 0;
  put(digits);
  if (!exponent) return;
  put(exponent < 0 ? "e-" : "e");
  put_number((uint64_t)(exponent < 0 ? -exponent : exponent));
}

static void put_element(int32_t type, const unsigned char *at) {
  opgold_number number = opgold_number_at(type, at);
  if (number.kind == OPGOLD_REAL) {
    put_real(number.real);
  } else if (number.kind == OPGOLD_SIGNED && number.real < 0) {
    put("-");
    put_number(0 - number.bits);
  } else {
    put_number(number.bits);
  }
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
  if (!found.got) return;
  put(": it is ");
  put_element(found.type, found.got);
  put(", expected ");
  put_element(found.type, found.expected);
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

/* Returns the end of the last guard. */
static unsigned char *lay_out(const opgold_case *test, layout places, int poison) {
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
  return places.buffers;
}

static int intact(const unsigned char *guard, int poison) {
  for (int i = 0; i < GUARD; i++)
    if (guard[i] != poison) return 0;
  return 1;
}

static opgold_finding damage(const opgold_case *test, layout places, int poison) {
  opgold_finding found = {NULL, NULL, -1, 0, NULL, NULL};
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

/* ---- Scratch: what the call's buffers leave of the arena ---- */

static struct {
  unsigned char *free, *starts[MAX_BLOCKS];
  size_t sizes[MAX_BLOCKS];
  int count, poison, ran_out;
} scratch;

static void *allocate(opgold_call *call, size_t bytes) {
  size_t room = opgold_arena_bytes - (size_t)(scratch.free - opgold_arena);
  unsigned char *start;
  (void)call;
  if (scratch.count == MAX_BLOCKS || bytes > room || room - bytes < 2 * GUARD + 16) {
    scratch.ran_out = 1;
    return NULL;
  }
  start = aligned(scratch.free, 16) + GUARD;
  memset(start - GUARD, scratch.poison, bytes + 2 * GUARD);
  scratch.starts[scratch.count] = start;
  scratch.sizes[scratch.count++] = bytes;
  scratch.free = start + bytes + GUARD;
  return start;
}

static opgold_finding scratch_damage(void) {
  opgold_finding found = {"the scratch", NULL, -1, 0, NULL, NULL};
  for (int i = 0; i < scratch.count && !found.what; i++) {
    if (!intact(scratch.starts[i] + scratch.sizes[i], scratch.poison)) found.what = "was written past its end";
    else if (!intact(scratch.starts[i] - GUARD, scratch.poison)) found.what = "was written before its start";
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
  opgold_finding found = {NULL, NULL, -1, 0, NULL, NULL};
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

static void put_word(const char *verdict, const opgold_call *call) {
  put(verdict);
  if (call->call_count == 1) return;
  put(" call ");
  put_number((unsigned long)call->call_index + 1);
  put(" of ");
  put_number((unsigned long)call->call_count);
  put(":");
}

/* Makes one call of the first or second run. Returns 1 once it has put a verdict. */
static int ends_case(const opgold_case *test, opgold_call *call, int run) {
  layout places = layout_of(test);
  int poison = run ? SECOND_POISON : FIRST_POISON, alone = call->call_count == 1;
  opgold_finding found;
  int32_t status;
  call->inputs = places.inputs;
  call->outputs = places.outputs;
  scratch.free = lay_out(test, places, poison);
  scratch.poison = poison;
  scratch.count = scratch.ran_out = 0;
  status = opgold_run(call);
  if (scratch.ran_out) {
    put(" unsupported there is no room for its scratch: raise OPGOLD_SCRATCH_BYTES, or ask for 16 blocks at most");
    return 1;
  }
  found = scratch_damage();
  if (!found.what) found = damage(test, places, poison);
  if (!found.what && status != OPGOLD_OK) {
    put_word(status != OPGOLD_REFUSED ? " error" : test->rule ? " pass" : " unsupported", call);
    if (call->message) put(" ");
    put(call->message);
    return 1;
  }
  /* There is room to keep one call's outputs, so where there are several calls each run is judged by itself. */
  if (!found.what && (!run || !alone)) keep_outputs(test, places);
  if (!found.what && !run && alone) return 0;
  if (test->rule) {
    put(" accepted it breaks the rule ");
    put(test->rule);
    return 1;
  }
  if (!found.what) found = unsteadiness(test, places);
  if (!found.what) found = opgold_judge(test, places.kept, places.outputs);
  if (!found.what) return 0;
  put_word(" wrong", call);
  put(" ");
  put_finding(found);
  return 1;
}

static void put_verdict(const opgold_case *first) {
  int32_t declared = opgold_abi_version(), version = declared & ~OPGOLD_TAKES_CALLS, count = 0;
  if (version < 1 || version > OPGOLD_ABI_VERSION) {
    put(" error the kernel has another ABI version");
    return;
  }
  for (const opgold_case *test = first; test; test = test->next_call) count++;
  if (count > 1 && !(declared & OPGOLD_TAKES_CALLS)) {
    put(" unsupported it takes ");
    put_number((unsigned long)count);
    put(" calls, and the kernel does not say OPGOLD_TAKES_CALLS");
    return;
  }
  for (int run = 0; run < 2; run++) {
    void *state = NULL;
    int32_t index = 0;
    for (const opgold_case *test = first; test; test = test->next_call, index++) {
      opgold_call call = {test->id, test->op, test->attr_count, test->input_count, test->output_count, test->attrs,
                          NULL, NULL, first->model, first->model_bytes, NULL, allocate, index, count, state};
      if (ends_case(test, &call, run)) return;
      state = call.state;
    }
  }
  put(" pass");
}

void opgold_run_cases(void (*print)(const char *line), volatile uint32_t *next) {
  uint32_t position = next ? *next : 0;
  begin_line("start ");
  put_number(position);
  print(finished_line());
  for (; position < opgold_case_count; position++) {
    if (next) *next = position + 1;
    begin_line(opgold_cases[position]->id);
    put_verdict(opgold_cases[position]);
    print(finished_line());
  }
  begin_line("end");
  print(finished_line());
}
