/* Ruby's own main, with Kagari's extensions built in. */
#include <emscripten.h>
#include <locale.h>
#include <ruby.h>
#include <time.h>

/* The page gives these their bodies: see lib/kagari/web/fibers.js. */
EM_JS(int, kagari_suspend_fiber, (void* from, void* to, void* new_stack, int finished), {});
EM_JS(void, kagari_forget_fiber, (void* context), {});

/* A browser keeps a suspended stack until it ends. That of a Fiber which Ruby has collected ends with a trap,
   since an exception would run destructors on memory that is already free. */
void kagari_switch_fiber(void* from, void* to, void* new_stack, int finished) {
  const int collected = kagari_suspend_fiber(from, to, new_stack, finished);
  if (collected) __builtin_trap();
}

void ruby_init_ext(const char* name, void (*init)(void));
void Init_kagari_native(void);
void Init_kagari_chipmunk(void);

/* A `sleep` with no end gives no length. Ruby goes back to sleep when it wakes early. */
int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec* length, struct timespec* rest) {
  return nanosleep(length ? length : &(struct timespec){.tv_sec = 1}, rest);
}

int main(int argc, char** argv) {
  setlocale(LC_CTYPE, "");
  ruby_sysinit(&argc, &argv);
  ruby_init();
  ruby_init_ext("kagari_native.so", Init_kagari_native);
  ruby_init_ext("kagari_chipmunk.so", Init_kagari_chipmunk);
  return ruby_run_node(ruby_options(argc, argv));
}
