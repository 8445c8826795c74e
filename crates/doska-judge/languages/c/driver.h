// The judge's side of a function in C or C++. `src/solution/protocol.rs` describes the exchange.
// It includes nothing, so that no name of a library can clash with one of the solution's.
#ifdef __cplusplus
extern "C" {
#endif

// A number, or a list. Text is a list of code points.
typedef struct doska_value {
    long long whole;
    double real;
    int length;  // -1 for a number
    struct doska_value *items;
} doska_value;

// Contest code redefines `int`.
typedef int doska_int;

// The arguments of the next call. There are none if the file is being run as a program.
doska_value *doska_request(void);
void doska_reply(void);

// These end the process if the value is of another kind.
const doska_value *doska_number(const doska_value *value);
const doska_value *doska_list(const doska_value *value);
int doska_character(const doska_value *value);
// In UTF-8, from `malloc`.
char *doska_string(const doska_value *value);

void doska_put(const char *words);
void doska_put_whole(long long number);
void doska_put_real(double number);
void doska_put_text(const char *text, long long length);

// C's arrays, as LeetCode passes them. `kind` is the first letter of a scalar type's name.
void *doska_array(const doska_value *value, char kind, int depth);
int *doska_row_lengths(const doska_value *grid);
void doska_put_array(const void *items, char kind, int depth, int length, const int *row_lengths);

#ifdef __cplusplus
}
#endif
