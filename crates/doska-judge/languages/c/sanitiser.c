// Linked into a build with checks. The sanitiser would look for its options in /proc.
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:print_legend=0"
           ":malloc_context_size=0";
}
