#include <exception>
#include <iostream>
#include <sstream>

#include "app/commands/run_command.hpp"
#include "platform/console.hpp"
#include "platform/system_info.hpp"

namespace {

int run(int argc, char** argv, std::ostream& err) {
    try {
        return turncoat::run_command(turncoat::arguments_of(argc, argv), turncoat::executable_folder(), std::cout, err);
    } catch (const std::exception& error) {
        err << "turncoat: " << error.what() << '\n';
        return 1;
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (turncoat::connect_to_console()) return run(argc, argv, std::cerr);

    std::ostringstream unread;
    const int status = run(argc, argv, unread);
    if (status != 0) turncoat::show_error_box(unread.str());
    return status;
}
