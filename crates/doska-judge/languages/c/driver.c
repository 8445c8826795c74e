// Built once for C, and once for C++.
#include "driver.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <iostream>
#endif

// The solution may have a `main` of its own, perhaps behind an `#ifdef`.
__attribute__((weak)) int main(void) {
    return 0;
}

static char *answer;
static size_t answer_length, answer_room;

static void *resized(void *block, size_t size) {
    return realloc(block, size + 1);
}

static doska_value parse(char **at) {
    doska_value value = {0, 0, -1, NULL};
    if (**at != '[') {
        char *start = *at;
        value.real = (double)(value.whole = strtoll(start, at, 10));
        if (**at == '.' || **at == 'e') value.real = strtod(start, at);
        return value;
    }
    for (++*at, value.length = 0; **at != ']'; *at += **at == ',') {
        bool is_full = (value.length & (value.length - 1)) == 0;
        if (is_full) value.items = (doska_value *)resized(value.items, (2 * value.length + 1) * sizeof value);
        value.items[value.length++] = parse(at);
    }
    ++*at;
    return value;
}

static void release(doska_value value) {
    for (int i = 0; i < value.length; i++) release(value.items[i]);
    free(value.items);
}

doska_value *doska_request(void) {
    static FILE *requests;
    static doska_value arguments;
    if (!getenv("DOSKA_CALL")) return NULL;
    if (!requests) requests = fdopen(3, "r");
    size_t length;
    if (fscanf(requests, "%*s %zu%*c", &length) != 1) _Exit(0);
    char *body = (char *)resized(NULL, length), *at = body;
    body[fread(body, 1, length, requests)] = '\0';
    release(arguments);
    arguments = parse(&at);
    free(body);
    return arguments.items;
}

void doska_reply(void) {
    static FILE *replies;
    if (!replies) replies = fdopen(4, "w");
#ifdef __cplusplus
    // This runs among the globals' constructors, perhaps before that of the streams.
    static std::ios_base::Init streams;
    std::cout.flush();
    std::clog.flush();
#endif
    fflush(stdout);
    fprintf(replies, "answer %zu\n", answer_length);
    fwrite(answer, 1, answer_length, replies);
    fflush(replies);
    answer_length = 0;
}

static const doska_value *fitting(const doska_value *value, bool fits) {
    if (fits) return value;
    fputs("the type of a parameter does not fit the input; compare it with the starter code\n", stderr);
    _Exit(1);
}

const doska_value *doska_number(const doska_value *value) {
    return fitting(value, value->length < 0);
}

const doska_value *doska_list(const doska_value *value) {
    return fitting(value, value->length >= 0);
}

int doska_character(const doska_value *value) {
    return value->length < 0 ? (int)value->whole : doska_character(fitting(value, value->length == 1)->items);
}

char *doska_string(const doska_value *value) {
    int length = value->length < 0 ? 1 : value->length;
    char *text = (char *)resized(NULL, 4 * (size_t)length), *end = text;
    for (int i = 0; i < length; i++) {
        int code = doska_character(value->length < 0 ? value : &value->items[i]);
        int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *end++ = (char)(more ? 0xff80 >> more | code >> 6 * more : code);
        while (more--) *end++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    *end = '\0';
    return (char *)resized(text, end - text);
}

static void put_byte(char byte) {
    if (answer_length == answer_room) answer = (char *)resized(answer, answer_room = 2 * answer_room + 64);
    answer[answer_length++] = byte;
}

void doska_put(const char *words) {
    while (*words) put_byte(*words++);
}

void doska_put_whole(long long number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%lld", number);
    doska_put(digits);
}

void doska_put_real(double number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.17g", number);
    doska_put(digits);
}

void doska_put_text(const char *text, long long length) {
    put_byte('"');
    for (long long i = 0; length < 0 ? text[i] : i < length; i++) {
        if (text[i] == '"' || text[i] == '\\') put_byte('\\');
        put_byte(text[i]);
    }
    put_byte('"');
}

static size_t item_size(char kind, int depth) {
    if (depth > 1 || kind == 's') return sizeof(void *);
    return kind == 'i' ? sizeof(int) : kind == 'l' ? sizeof(long long) : kind == 'd' ? sizeof(double) : 1;
}

void *doska_array(const doska_value *value, char kind, int depth) {
    // A row of characters ends in a zero, as solutions may take it for a string.
    size_t size = doska_list(value)->length * item_size(kind, depth) + (kind == 'c' && depth == 1);
    void *items = calloc(size ? size : 1, 1);
    for (int i = 0; i < value->length; i++) {
        const doska_value *item = &value->items[i];
        if (depth > 1) ((void **)items)[i] = doska_array(item, kind, depth - 1);
        else if (kind == 's') ((char **)items)[i] = doska_string(item);
        else if (kind == 'i') ((int *)items)[i] = (int)item->whole;
        else if (kind == 'l') ((long long *)items)[i] = item->whole;
        else if (kind == 'd') ((double *)items)[i] = item->real;
        else ((char *)items)[i] = (char)doska_character(item);
    }
    return items;
}

int *doska_row_lengths(const doska_value *grid) {
    int *lengths = (int *)resized(NULL, grid->length * sizeof(int));
    for (int i = 0; i < grid->length; i++) lengths[i] = grid->items[i].length;
    return lengths;
}

void doska_put_array(const void *items, char kind, int depth, int length, const int *row_lengths) {
    if (length > 0 && (!items || (depth > 1 && !row_lengths))) {
        doska_put("null");
        return;
    }
    put_byte('[');
    for (int i = 0; i < length; i++) {
        if (i > 0) doska_put(", ");
        if (depth > 1) doska_put_array(((void *const *)items)[i], kind, 1, row_lengths[i], NULL);
        else if (kind == 's') doska_put_text(((char *const *)items)[i], -1);
        else if (kind == 'i') doska_put_whole(((const int *)items)[i]);
        else if (kind == 'l') doska_put_whole(((const long long *)items)[i]);
        else if (kind == 'd') doska_put_real(((const double *)items)[i]);
        else if (kind == 'c') doska_put_text((const char *)items + i, 1);
        else doska_put(((const char *)items)[i] ? "True" : "False");
    }
    put_byte(']');
}
