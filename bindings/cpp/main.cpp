#include <iostream>

#include "check.hpp"

int main() {
    size_t failed = 0;
    for (const auto &[name, test] : tests) {
        try {
            test();
        } catch (const std::exception &error) {
            std::cout << "FAILED: " << name << ": " << error.what() << '\n';
            ++failed;
        }
    }
    std::cout << tests.size() - failed << " passed, " << failed << " failed\n";
    return failed > 0 || tests.empty();
}
