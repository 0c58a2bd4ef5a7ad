#include "Context.h"

#include <emscripten/stack.h>
#include <stdint.h>

#include "wasm/stack_floor.h"

#define IMPORT(name) __attribute__((import_module("env"), import_name(#name))) name

void IMPORT(kagari_switch_fiber)(void* from, void* to, void* new_stack, int finished);
void IMPORT(kagari_forget_fiber)(void* context);
void _emscripten_stack_restore(void* pointer);

void coroutine_initialize_main(struct coroutine_context* context) { *context = (struct coroutine_context){0}; }

void coroutine_initialize(struct coroutine_context* context, coroutine_start start, void* stack, size_t size) {
  *context = (struct coroutine_context){.start = start,
                                        .stack_pointer = (void*)(((uintptr_t)stack + size) & ~(uintptr_t)15),
                                        .stack_floor = (char*)stack + RUBY_STACK_SPARE};
}

/* The page calls this, with the stack pointer already moved. */
__attribute__((export_name("coroutine_enter"))) void coroutine_enter(struct coroutine_context* context) {
  const coroutine_start start = context->start;
  context->start = NULL;
  start(context->from, context);
}

struct coroutine_context* coroutine_transfer(struct coroutine_context* current,
                                             struct coroutine_context* target) {
  void* const stack_pointer = (void*)emscripten_stack_get_current();
  current->stack_floor = ruby_stack_floor;
  ruby_stack_floor = target->stack_floor;
  target->from = current;
  kagari_switch_fiber(current, target, target->start ? target->stack_pointer : NULL, current->finished);
  _emscripten_stack_restore(stack_pointer);
  return target;
}

void coroutine_destroy(struct coroutine_context* context) { kagari_forget_fiber(context); }
