/* Ruby's Fibers on JSPI. Each is a call of coroutine_enter, which the page suspends and resumes. */
#pragma once

#include <stddef.h>

#define COROUTINE __attribute__((noreturn)) void
#define COROUTINE_LIMITED_ADDRESS_SPACE

struct coroutine_context;
typedef COROUTINE (*coroutine_start)(struct coroutine_context* from, struct coroutine_context* self);

struct coroutine_context {
  coroutine_start start; /* Until it has started. */
  void* stack_pointer;
  char* stack_floor;
  struct coroutine_context* from;
  void* argument;
  int finished;
};

void coroutine_initialize_main(struct coroutine_context* context);
void coroutine_initialize(struct coroutine_context* context, coroutine_start start, void* stack, size_t size);
struct coroutine_context* coroutine_transfer(struct coroutine_context* current,
                                             struct coroutine_context* target);
void coroutine_destroy(struct coroutine_context* context);
