/* Runs the game that lies beside this program, on the Ruby that lies there too. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <glob.h>
#include <langinfo.h>
#include <libgen.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "run_ruby.h"

static void* ruby;

void* ruby_function(const char* name) { return dlsym(ruby, name); }

static int fail(const char* message) {
  fprintf(stderr, "%s\n", message);
  return 1;
}

int main(int argc, char** argv) {
  /* The names in a pack are UTF-8, whatever the player's locale is. */
  setlocale(LC_CTYPE, "");
  if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0) setlocale(LC_CTYPE, "C.UTF-8");

  const char* start = get_current_dir_name();
  setenv("KAGARI_START_FOLDER", start != NULL ? start : "/", 1);
  unsetenv("RUBYLIB");

  char* self = realpath("/proc/self/exe", NULL);
  if (self == NULL) self = realpath(argv[0], NULL);
  glob_t found;
  if (self == NULL || chdir(dirname(self)) != 0 || glob("runtime/lib/libruby.so*", 0, NULL, &found) != 0)
    return fail(NOT_UNZIPPED);

  /* Ruby finds its library from this path, which must outlast the change of folder. */
  ruby = dlopen(realpath(found.gl_pathv[0], NULL), RTLD_NOW | RTLD_GLOBAL);
  if (ruby == NULL) return fail(dlerror());

  const int status = chdir("game-files") == 0 ? run_ruby("../runtime/options.txt", argc, argv) : -1;
  return status == -1 ? fail(NOT_UNZIPPED) : status;
}
