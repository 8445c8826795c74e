// The judge's side of a C++ function. `src/solution/protocol.rs` describes the exchange.
// It is included before the solution, so that the solution's macros cannot reach it.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace doska_driver {

// A JSON value that becomes whatever type the solution's parameter has.
struct Value {
    long long number = 0;
    std::string text;
    std::vector<Value> items;
    std::shared_ptr<void> converted;

    template <class T> operator T &();
};

inline Value parse(const char *&at) {
    Value value;
    if (*at == '[') {
        for (++at; *at != ']'; at += *at == ',') value.items.push_back(parse(at));
        ++at;
    } else if (*at == '"') {
        for (++at; *at != '"'; ++at) value.text += *at;
        ++at;
    } else {
        char *end;
        value.number = std::strtoll(at, &end, 10);
        at = end;
    }
    return value;
}

template <class T> void fill(T &out, const Value &value) {
    if constexpr (std::is_same_v<T, char>) {
        out = value.text[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
        out = static_cast<T>(value.number);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out = value.text;
        for (const Value &letter : value.items) out += letter.text;
    } else {
        for (const Value &item : value.items) fill(out.emplace_back(), item);
        for (char letter : value.text) fill(out.emplace_back(), Value{0, {letter}, {}, {}});
    }
}

template <class T> Value::operator T &() {
    auto out = std::make_shared<std::remove_cv_t<T>>();
    fill(*out, *this);
    converted = out;
    return *out;
}

template <class T> std::string show(const T &result) {
    if constexpr (std::is_same_v<T, bool>) {
        return result ? "True" : "False";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(result);
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        return '"' + std::string(result) + '"';
    } else {
        std::string text;
        for (const auto &item : result) {
            if (!text.empty()) text += std::is_arithmetic_v<std::decay_t<decltype(item)>> ? ' ' : '\n';
            text += show(item);
        }
        return text;
    }
}

// Called while the globals are set up, last of them all, so that the solution may keep its own
// `main`. It returns only if the file is being run as a program.
template <class Call> bool serve(Call call) {
    if (!std::getenv("DOSKA_CALL")) return false;
    std::FILE *requests = fdopen(3, "r"), *replies = fdopen(4, "w");
    for (std::size_t length; std::fscanf(requests, "%*s %zu%*c", &length) == 1;) {
        std::string request(length, '\0');
        if (std::fread(&request[0], 1, length, requests) != length) break;
        const char *at = request.c_str();
        Value arguments = parse(at);
        std::string answer = show(call(arguments.items.data()));
        std::cout.flush();
        std::clog.flush();
        std::fflush(stdout);
        std::fprintf(replies, "answer %zu\n%s", answer.size(), answer.c_str());
        std::fflush(replies);
    }
    std::_Exit(0);
}

}  // namespace doska_driver
