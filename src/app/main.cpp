#include <exception>
#include <iostream>

#include "app/program.hpp"
#include "platform/paths.hpp"

int main(int argc, char** argv) {
    try {
        return turncoat::run_program({argv + 1, argv + argc}, turncoat::executable_folder(), std::cout, std::cerr);
    } catch (const std::exception& error) {
        std::cerr << "turncoat: " << error.what() << '\n';
        return 1;
    }
}
