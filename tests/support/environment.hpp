// Sets one of the variables that SDL reads, for the length of a test.
#pragma once

#include <SDL.h>

#include <string>

namespace turncoat {

class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = SDL_getenv(name)) before_ = before;
        SDL_setenv(name, value.c_str(), 1);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    // SDL cannot unset a variable, but takes an empty one as unset.
    ~Variable() { SDL_setenv(name_, before_.c_str(), 1); }

private:
    const char* name_;
    std::string before_;
};

}  // namespace turncoat
