MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4M
  RAM (rw) : ORIGIN = 0x20000010, LENGTH = 4M - 16
}
ENTRY(on_reset)
survivor = 0x20000000;
uart = 0x40004000;
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
  data_image = LOADADDR(.data);
  .bss (NOLOAD) : { zeros_start = .; *(.bss*) *(COMMON) zeros_end = .; } > RAM AT > RAM
}
