/* Starts the data on the same boundary in flash as in RAM, since one copy moves it all. */
SECTIONS { .jugs_pad : ALIGN(8) { LONG(0) LONG(0) } > FLASH } INSERT AFTER .rodata;
SECTIONS {
  .jugs : ALIGN(8) {
    __sjugs = .;
    *(.rodata.*water_jugs* .text.*water_jugs* .text.OUTLINED_FUNCTION*)
    *(.text.*memcpy* .text.*memclr* .text.*memset*)
    . = ALIGN(4);
    __ejugs = .;
  } > RAM AT > FLASH
} INSERT AFTER .data;
ASSERT(__ejugs > __sjugs, "jugs.x moved nothing: pass it before link.x");
ASSERT(__ejugs <= __edata, "jugs.x needs cortex-m-rt 0.7, which copies it to RAM");
ASSERT(LOADADDR(.jugs) - __sidata == ADDR(.jugs) - __sdata, "jugs.x would be copied askew");
/* This holds only for a stack at the end of RAM. flip-link passes it, and then moves the stack below the code. */
ASSERT(_stack_start >= __sheap + 1K || _stack_start <= __sdata, "jugs.x leaves the stack under 1K of RAM");
