MEMORY {
  CODE (rx) : ORIGIN = 0x00000000, LENGTH = 512K
  RAM (rw) : ORIGIN = 0x21000010, LENGTH = 4M - 16
  CONSTANTS (r) : ORIGIN = 0x60000000, LENGTH = 256M
}
ENTRY(on_reset)
survivor = 0x21000000;
uart = 0x59303000;
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) } > CODE
  .ARM.exidx : { *(.ARM.exidx*) } > CODE
  .rodata : { *(.rodata*) } > CONSTANTS
  .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > CODE
  data_image = LOADADDR(.data);
  .bss (NOLOAD) : { zeros_start = .; *(.bss*) *(COMMON) zeros_end = .; } > RAM AT > RAM
}
