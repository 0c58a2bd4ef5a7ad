/* WebAssembly has no guard pages, so each function compares its frame with the floor (spill_values.cpp).
 * From its end, a stack holds: room in which to raise, the floor, room again, and Ruby's own limit. */
#pragma once

#define RUBY_STACK_SPARE (32 * 1024)

extern char* ruby_stack_floor;
void ruby_stack_exhausted(void);
