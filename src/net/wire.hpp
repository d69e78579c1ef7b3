// Reads and writes the fields of a datagram. One function describes a layout for both: see `fields` in packet.cpp.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

#include "replay/bytes.hpp"

namespace turncoat::net {

class WireWriter {
public:
    /// As a `Wire`, which must be able to hold it.
    template <std::unsigned_integral Wire, class Value>
    void number(const Value& value, Value /*most*/) {
        append(bytes, static_cast<Wire>(value));
    }

    void block(const std::string& value, std::size_t size) {
        bytes += std::string(value).append(size, 0).substr(0, size);
    }

    void text(const std::string& value, std::size_t longest) {
        const std::string_view kept = std::string_view(value).substr(0, longest);
        append(bytes, static_cast<std::uint8_t>(kept.size()));
        bytes += kept;
    }

    void list(const auto& items, std::size_t /*most*/, auto&& each) {
        append(bytes, static_cast<std::uint8_t>(items.size()));
        for (const auto& item : items) each(item);
    }

    void optional(const auto& value, auto&& each) {
        append(bytes, static_cast<std::uint8_t>(value.has_value()));
        if (value.has_value()) each(*value);
    }

    std::string bytes;
};

/// Past the end or past a limit it gives empty values, and `whole` is then false.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <std::unsigned_integral Wire, class Value>
    void number(Value& value, Value most) {
        const Wire read = check(rest_.size() >= sizeof(Wire)) ? take<Wire>(rest_) : Wire{};
        value = check(read <= static_cast<std::uint64_t>(most)) ? static_cast<Value>(read) : Value{};
    }

    void block(std::string& value, std::size_t size) {
        if (!check(rest_.size() >= size)) return;
        value = rest_.substr(0, size);
        rest_.remove_prefix(size);
    }

    void text(std::string& value, std::size_t longest) { block(value, count(longest)); }

    void list(auto& items, std::size_t most, auto&& each) {
        items.resize(count(most));
        for (auto& item : items) each(item);
    }

    void optional(auto& value, auto&& each) {
        if (count(1) > 0) each(value.emplace());
    }

    /// Whether all was in order, and nothing is left over.
    bool whole() const { return sound_ && rest_.empty(); }

private:
    bool check(bool holds) {
        sound_ = sound_ && holds;
        return sound_;
    }

    std::size_t count(std::size_t most) {
        std::size_t value = 0;
        number<std::uint8_t>(value, most);
        return value;
    }

    std::string_view rest_;
    bool sound_ = true;
};

}  // namespace turncoat::net
