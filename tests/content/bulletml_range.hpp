// A firing range for BulletML tests: pieces of XML to build patterns from, and what happens written as text.
// A shot or a move reads `DIRECTION@SPEED`, and ticks count from 0. The target's bearing is always 135.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <vector>

#include "content/bulletml/bulletml.hpp"
#include "core/angle.hpp"
#include "pattern/bullet_vm.hpp"
#include "support/printers.hpp"

namespace turncoat::range {

using Xml = std::string;

inline Xml element(std::string_view name, std::string_view inside = "", std::string_view attributes = "") {
    return fmt::format("<{0} {1}>{2}</{0}>", name, attributes, inside);
}

inline Xml labelled(std::string_view name, std::string_view label, std::string_view inside = "") {
    return element(name, inside, fmt::format("label='{}'", label));
}

inline Xml typed(std::string_view name, std::string_view type, std::string_view value) {
    return element(name, value, type.empty() ? "" : fmt::format("type='{}'", type));
}

inline Xml direction(std::string_view type, std::string_view value) {
    return typed("direction", type, value);
}
inline Xml speed(std::string_view type, std::string_view value) {
    return typed("speed", type, value);
}
inline Xml top(std::string_view commands) {
    return labelled("action", "top", commands);
}
inline Xml action(std::string_view commands) {
    return element("action", commands);
}
inline Xml delay(std::string_view ticks) {
    return element("wait", ticks);
}
inline Xml param(std::string_view value) {
    return element("param", value);
}

inline Xml fire(const Xml& values = "", const Xml& bullet = "") {
    return element("fire", values + element("bullet", bullet));
}

/// A shot straight up, whose speed shows a value.
inline Xml show(std::string_view value) {
    return fire(direction("absolute", "0") + speed("", value));
}

inline Xml repeat(std::string_view times, const Xml& commands) {
    return element("repeat", element("times", times) + action(commands));
}

inline Xml change_speed(std::string_view type, std::string_view value, std::string_view term) {
    return element("changeSpeed", speed(type, value) + element("term", term));
}

inline Xml change_direction(std::string_view type, std::string_view value, std::string_view term) {
    return element("changeDirection", direction(type, value) + element("term", term));
}

inline Xml accel(const Xml& axes, std::string_view term) {
    return element("accel", axes + element("term", term));
}

inline pattern::Program compile(const Xml& definitions, std::string_view type = "") {
    return read_bulletml(typed("bulletml", type, definitions), "test.xml");
}

inline std::string describe(Vec2 velocity) {
    const auto rounded = [](float value) { return std::round(static_cast<double>(value) * 100) / 100; };
    return fmt::format("{:g}@{:g}", rounded(bearing(velocity)), rounded(length(velocity)));
}

/// What one script did.
struct Log {
    std::string shots;  ///< `TICK:DIRECTION@SPEED` for each.
    std::string moves;  ///< One for each tick.
    std::vector<pattern::Shot> fired;
    pattern::ScriptResult last;
};

inline Log follow(pattern::BulletVm& machine, pattern::ScriptId script, int ticks, Random& random) {
    Log log;
    const auto append = [](std::string& text, const std::string& word) { text += (text.empty() ? "" : " ") + word; };
    for (int tick = 0; tick < ticks; ++tick) {
        const std::size_t before = log.fired.size();
        log.last = machine.step(script, {.to_target = {10, 10}, .rank = 0.25, .random = &random}, log.fired);
        append(log.moves, describe(log.last.velocity));
        for (std::size_t i = before; i < log.fired.size(); ++i) {
            append(log.shots, fmt::format("{}:{}", tick, describe(log.fired[i].velocity)));
        }
    }
    return log;
}

/// Follows the emitter.
inline Log run(const Xml& definitions, int ticks = 10, std::string_view type = "") {
    const pattern::Program program = compile(definitions, type);
    pattern::BulletVm machine;
    Random random;
    return follow(machine, machine.start(program), ticks, random);
}

/// Follows the emitter's first shot.
inline Log run_shot(const Xml& definitions, int ticks = 10, std::string_view type = "") {
    const pattern::Program program = compile(definitions, type);
    pattern::BulletVm machine;
    Random random;
    const pattern::ScriptId script = follow(machine, machine.start(program), 1, random).fired.at(0).script;
    REQUIRE(script != pattern::ScriptId::none);
    return follow(machine, script, ticks, random);
}

/// Follows a bullet that leaves to the right at speed 2 with these commands.
inline Log fly(const Xml& commands, int ticks) {
    return run_shot(top(fire(direction("absolute", "90") + speed("", "2"), action(commands))), ticks);
}

}  // namespace turncoat::range
