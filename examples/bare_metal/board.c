/* Start-up code and a serial port for two of Arm's boards that QEMU emulates: the MPS2 AN386 (Cortex-M4) with
 * board.ld, and the MPS3 AN547 (Cortex-M55) with cortex_m55.ld. docs/devices.md builds it. */
#include <stdint.h>
#include <string.h>

#include "opgold_runner.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_DATA uart[0]
#define UART_STATE uart[1]
#define UART_CONTROL uart[2]
#define UART_DIVIDER uart[4]
#define COPROCESSOR_ACCESS REGISTER(0xE000ED88)
#define RESET_CONTROL REGISTER(0xE000ED0C)

enum { UART_FULL = 1, UART_TRANSMIT = 1, RESET_REQUEST = 0x05FA0004, WARM = 0x600DB007 };
enum { FLOATS_AND_VECTORS = 0xF << 20 };

/* From the linker script. Nothing initializes `survivor`, so it outlives a reset. */
extern char data_image[], data_start[], data_end[], zeros_start[], zeros_end[], stack_top[];
extern volatile uint32_t uart[];
extern volatile struct {
  uint32_t warm, next_case;
} survivor;

static void print(const char *text) {
  for (; *text; text++) {
    while (UART_STATE & UART_FULL) continue;
    UART_DATA = (uint32_t)*text;
  }
}

/* By semihosting. A real board would wait here. */
static void leave_emulator(void) {
  register uint32_t operation __asm__("r0") = 0x18, reason __asm__("r1") = 0x20026;
  __asm__ volatile("bkpt 0xAB" : : "r"(operation), "r"(reason));
}

void on_reset(void) {
  COPROCESSOR_ACCESS |= FLOATS_AND_VECTORS;
  __asm__ volatile("dsb\n\tisb" : : : "memory");
  memcpy(data_start, data_image, (size_t)(data_end - data_start));
  memset(zeros_start, 0, (size_t)(zeros_end - zeros_start));
  UART_DIVIDER = 16;
  UART_CONTROL = UART_TRANSMIT;
  if (survivor.warm != WARM) {
    survivor.warm = WARM;
    survivor.next_case = 0;
  }
  opgold_run_cases(print, &survivor.next_case);
  survivor.warm = 0;
  for (;;) leave_emulator();
}

static void on_fault(void) {
  print("hard fault\n");
  RESET_CONTROL = RESET_REQUEST;
  for (;;) continue;
}

__attribute__((section(".vectors"), used)) static const struct {
  void *stack;
  void (*handlers[3])(void);
} vectors = {stack_top, {on_reset, on_fault, on_fault}};
