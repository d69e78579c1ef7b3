// Reads a BulletML file into a program for the pattern machine.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "content/diagnostics.hpp"
#include "core/error.hpp"
#include "pattern/program.hpp"

namespace turncoat {

/// Gives a <bullet>'s label the tag that its shots will carry. It may throw an Error to refuse the label.
using TagResolver = std::function<pattern::Tag(std::string_view label, const Location&)>;

/// Asks `tag_of` once for each labelled <bullet>. Every other bullet has tag 0.
/// Throws an Error for any mistake that can be found without running the pattern, after adding each to
/// `diagnostics` if there are any.
pattern::Program read_bulletml(std::string_view bytes, const std::string& file, const TagResolver& tag_of = {},
                               Diagnostics* diagnostics = nullptr);

}  // namespace turncoat
