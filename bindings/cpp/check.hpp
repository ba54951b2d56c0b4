// A minimal test harness. main.cpp runs every TEST of this folder.
#pragma once

#include <boardray.hpp>
#include <map>

inline std::multimap<std::string, void (*)()> tests;

#define TEST(name)                                                                                 \
    static void name();                                                                            \
    [[maybe_unused]] static const auto name##_entry = tests.emplace(#name, name);                  \
    static void name()

#define CHECK(...)                                                                                 \
    ((__VA_ARGS__) ? void()                                                                        \
                   : throw std::logic_error("line " + std::to_string(__LINE__) + ": " #__VA_ARGS__))

#define CHECK_THROWS(code, ...) CHECK(thrown([&] { return __VA_ARGS__; }).status == (code))

template <class Error = boardray::Error, class Call> Error thrown(Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error;
    }
    throw std::logic_error("nothing was thrown");
}
