/* What FluidSynth 2.4 takes from GLib, in plain C. FluidSynth 2.5 builds without GLib, and this goes then.
 *
 * Kagari calls FluidSynth under one mutex of its own and never has it start a thread, so the locks here are
 * empty and a thread cannot be made. */
#pragma once

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#include <winsock2.h>
#endif

#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 80
#define GLIB_MICRO_VERSION 0
#define GLIB_CHECK_VERSION(major, minor, micro) 1
#define G_BYTE_ORDER 1234
#define G_BIG_ENDIAN 4321
#define GINT16_FROM_LE(x) ((int16_t)(x))
#define GINT32_FROM_LE(x) ((int32_t)(x))
#define G_LIKELY(x) (x)
#define G_UNLIKELY(x) (x)
#ifndef FALSE
#define FALSE 0
#define TRUE 1
#endif

typedef void *gpointer, GThread, *(*GThreadFunc)(void*);
typedef int gboolean, gint, GMutex, GRecMutex, GCond;
typedef struct {
  char* message;
} GError;

#define g_assert assert
#define g_return_val_if_fail(condition, value) \
  if (!(condition)) return value
#define g_new(type, count) ((type*)malloc(sizeof(type) * (count)))
#define g_newa(type, count) ((type*)__builtin_alloca(sizeof(type) * (count)))
#define g_free free
#define g_snprintf snprintf
#define g_vsnprintf vsnprintf
#define g_strerror strerror
#define g_usleep usleep
#define g_get_monotonic_time() ((int64_t)clock() * 1000000 / CLOCKS_PER_SEC)
#define g_setenv(name, value, overwrite) ((void)0)
#define g_clear_error(error) ((void)0)
#define g_shell_parse_argv(line, count, words, error) FALSE
#define g_strfreev(words) ((void)0)

/* Paths are UTF-8 on every system. */
#ifdef _WIN32
typedef struct _stat64 GStatBuf;
static inline int g_stat(const char* path, GStatBuf* status) {
  wchar_t wide[4096];
  return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4096) == 0 ? -1 : _wstat64(wide, status);
}
#else
typedef struct stat GStatBuf;
#define g_stat stat
#endif
enum { G_FILE_TEST_EXISTS, G_FILE_TEST_IS_REGULAR };
static inline int g_file_test(const char* path, int test) {
  GStatBuf status;
  return g_stat(path, &status) == 0 && (test == G_FILE_TEST_EXISTS || S_ISREG(status.st_mode));
}

#define g_atomic_int_get(place) __atomic_load_n(place, __ATOMIC_SEQ_CST)
#define g_atomic_int_set(place, value) __atomic_store_n(place, value, __ATOMIC_SEQ_CST)
#define g_atomic_int_add __sync_fetch_and_add
#define g_atomic_int_inc(place) __sync_fetch_and_add(place, 1)
#define g_atomic_int_dec_and_test(place) (__sync_sub_and_fetch(place, 1) == 0)
#define g_atomic_int_compare_and_exchange __sync_bool_compare_and_swap

typedef struct {
  void* value;
} GPrivate;
#define g_private_get(slot) ((slot)->value)
#define g_private_set(slot, pointer) ((slot)->value = (pointer))

#define g_mutex_init(mutex) ((void)0)
#define g_mutex_clear(mutex) ((void)0)
#define g_mutex_lock(mutex) ((void)0)
#define g_mutex_unlock(mutex) ((void)0)
#define g_rec_mutex_init(mutex) ((void)0)
#define g_rec_mutex_clear(mutex) ((void)0)
#define g_rec_mutex_lock(mutex) ((void)0)
#define g_rec_mutex_unlock(mutex) ((void)0)
#define g_cond_init(condition) ((void)0)
#define g_cond_clear(condition) ((void)0)
#define g_cond_signal(condition) ((void)0)
#define g_cond_broadcast(condition) ((void)0)
#define g_cond_wait(condition, mutex) abort()
#define g_thread_self() ((GThread*)1)
#define g_thread_try_new(name, function, data, error) NULL
#define g_thread_join(thread) ((void)0)
#define g_thread_unref(thread) ((void)0)
