// The slips that people make in TOML, in plain words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace turncoat {

/// For the line at which a parser gave up, with the parser's `complaint`. Nothing if it is not a slip that is known.
std::optional<std::string> explain_toml_slip(std::string_view line, std::string_view complaint);

}  // namespace turncoat
