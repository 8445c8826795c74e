// Turns a request into whatever types a C++ function has, and its result into a literal.
// It comes before the solution, out of reach of its macros, and includes nothing of the library.
#include "driver.h"

namespace doska_driver {

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;
template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T> { using Type = T; };

template <class T> constexpr bool is_string = requires(T text) { text.c_str(); };
template <class T> constexpr bool is_list = requires(T list) { list.begin(); };

template <class T> void fill(T &out, const doska_value *value) {
    if constexpr (is_string<T>) {
        char *text = doska_string(value);
        out = text;
        __builtin_free(text);
    } else if constexpr (is_list<T>) {
        // `resize` itself would add a fifth to the time of a build.
        if constexpr (requires { out.resize(0); }) T(doska_list(value)->length).swap(out);
        int index = 0;
        for (auto &&place : out) {
            if (index == value->length) break;
            typename T::value_type item{};
            fill(item, &doska_list(value)->items[index++]);
            place = static_cast<decltype(item) &&>(item);
        }
    } else if constexpr (is_same<T, char>) {
        out = static_cast<char>(doska_character(value));
    } else if constexpr (T(0.5) != T(0) && !is_same<T, bool>) {
        out = static_cast<T>(doska_number(value)->real);
    } else {
        out = static_cast<T>(doska_number(value)->whole);
    }
}

template <class T> void put(const T &value) {
    if constexpr (is_string<T>) {
        doska_put_text(value.c_str(), value.size());
    } else if constexpr (is_same<T, const char *> || is_same<T, char *>) {
        doska_put_text(value, -1);
    } else if constexpr (is_list<T>) {
        const char *comma = "";
        doska_put("[");
        for (const typename T::value_type &item : value) doska_put(comma), put(item), comma = ", ";
        doska_put("]");
    } else if constexpr (requires { value.first; }) {
        doska_put("["), put(value.first), doska_put(", "), put(value.second), doska_put("]");
    } else if constexpr (is_same<T, bool>) {
        doska_put(value ? "True" : "False");
    } else if constexpr (is_same<T, char>) {
        doska_put_text(&value, 1);
    } else if constexpr (T(0.5) != T(0)) {
        doska_put_real(value);
    } else {
        doska_put_whole(value);
    }
}

// Becomes whatever type the solution's parameter has.
struct Argument {
    const doska_value *value;
    void *made = nullptr;
    void (*put_made)(void *) = nullptr;
    void (*delete_made)(void *) = nullptr;

    template <class T> operator T &() {
        using Made = typename Plain<T>::Type;
        Made *out = new Made();
        fill(*out, value);
        made = out;
        put_made = [](void *it) { put(*static_cast<Made *>(it)); };
        delete_made = [](void *it) { delete static_cast<Made *>(it); };
        return *out;
    }

    ~Argument() {
        if (made) delete_made(made);
    }
};

}  // namespace doska_driver
