// Linked into C and C++ with `--wrap`. A refused allocation is told on standard error,
// so that the crash which follows is reported as a lack of memory.
#include <stddef.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

static void *told_if_refused(void *block, int is_wanted) {
    static const char words[] = "memory allocation of that size failed\n";
    if (!block && is_wanted) write(STDERR_FILENO, words, sizeof words - 1);
    return block;
}

void *__wrap_malloc(size_t size) {
    return told_if_refused(__real_malloc(size), size > 0);
}

void *__wrap_calloc(size_t count, size_t size) {
    return told_if_refused(__real_calloc(count, size), count > 0 && size > 0);
}

void *__wrap_realloc(void *block, size_t size) {
    return told_if_refused(__real_realloc(block, size), size > 0);
}

#ifdef __cplusplus
}
#endif
