/* Start-up code and a serial port for Arm's MPS2 AN386 (Cortex-M4), which QEMU emulates. docs/devices.md builds it. */
#include <stdint.h>
#include <string.h>

#include "opgold_runner.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_DIVIDER REGISTER(0x40004010)
#define RESET_CONTROL REGISTER(0xE000ED0C)

enum { UART_FULL = 1, UART_TRANSMIT = 1, RESET_REQUEST = 0x05FA0004, WARM = 0x600DB007 };

/* From board.ld. Nothing initializes `survivor`, so it outlives a reset. */
extern char data_image[], data_start[], data_end[], zeros_start[], zeros_end[], stack_top[];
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
