#include <iostream>

#include "balance/program.hpp"
#include "core/file.hpp"

int main(int count, char** words) {
    using namespace turncoat;
    const balance::Folders folders{from_utf8(TURNCOAT_BALANCE_ASSETS), from_utf8(TURNCOAT_BALANCE_OUT)};
    return balance::run({words + 1, words + count}, folders, std::cout, std::cerr);
}
