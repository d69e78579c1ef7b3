#include "pattern/program.hpp"

#include <cassert>
#include <utility>

namespace turncoat::pattern {

Program::Program(std::string file, std::vector<Instruction> code, std::vector<Address> tops)
    : file_(std::move(file)), code_(std::move(code)), tops_(std::move(tops)) {
    assert(code_.empty() || code_.back().op == Op::end_routine);

    // A pattern that loops by calling itself last would otherwise grow for as long as it ran.
    for (std::size_t i = 0; i + 1 < code_.size(); ++i) {
        if (code_[i].op == Op::call && code_[i + 1].op == Op::end_routine) code_[i].op = Op::tail_call;
    }

    Hasher hasher;
    hasher.add(code_, tops_);
    fingerprint_ = hasher.value();
}

}  // namespace turncoat::pattern
