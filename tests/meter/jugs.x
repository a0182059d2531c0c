SECTIONS
{
  .jugs : ALIGN(4)
  {
    *(.rodata.*water_jugs* .text.*water_jugs*)
    . = ALIGN(4);
  } > RAM AT > FLASH
} INSERT AFTER .data;
