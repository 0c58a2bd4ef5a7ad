#include "run_ruby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RUBY(name, result, ...) ((result(*)(__VA_ARGS__))ruby_function(name))

int run_ruby(const char* options_file, int argc, char** argv) {
  static char options[16384];
  FILE* file = fopen(options_file, "rb");
  if (file == NULL) return -1;
  const size_t length = fread(options, 1, sizeof options - 1, file);
  fclose(file);

  /* On Windows, this fills in the arguments, in UTF-8. */
  RUBY("ruby_sysinit", void, int*, char***)(&argc, &argv);
  char** words = calloc(length + argc + 1, sizeof *words);
  int count = 0;
  words[count++] = argv[0];
  for (char* line = strtok(options, "\r\n"); line != NULL; line = strtok(NULL, "\r\n")) words[count++] = line;
  for (int i = 1; i < argc; ++i) words[count++] = argv[i];

  void* stack_start = NULL;
  RUBY("ruby_init_stack", void, void*)(&stack_start);
  RUBY("ruby_init", void, void)();
  return RUBY("ruby_run_node", int, void*)(RUBY("ruby_options", void*, int, char**)(count, words));
}
