#include "content/bulletml/bulletml.hpp"

#include <map>
#include <utility>
#include <vector>

#include "content/bulletml/bulletml_source.hpp"

namespace turncoat {
namespace {

using bulletml::find_child;
using bulletml::label_of;
using bulletml::name_of;
using pattern::Address;
using pattern::Instruction;
using pattern::Op;
using XmlNode = pugi::xml_node;

pattern::Mode mode_of(XmlNode element) {
    const std::string_view type = bulletml::type_of(element);
    if (type == "relative") return pattern::Mode::relative;
    if (type == "sequence") return pattern::Mode::sequence;
    if (type == "absolute" || name_of(element) != "direction") return pattern::Mode::absolute;
    return pattern::Mode::aim;
}

bool can_be_referred_to(XmlNode element) {
    const std::string_view name = name_of(element);
    return !label_of(element).empty() && (name == "action" || name == "fire" || name == "bullet");
}

// Each labelled element is compiled once, as a routine, and so are each bullet's actions. The rest is inlined.
class Compiler {
public:
    Compiler(const BulletmlSource& source, const TagResolver& tag_of, Diagnostics* diagnostics)
        : source_(&source), tag_of_(&tag_of), diagnostics_(diagnostics) {}

    pattern::Program compile(const std::string& file) {
        std::vector<Address> tops;
        for (const XmlNode top : source_->tops()) tops.push_back(routine_for({top}));
        for (const XmlNode definition : source_->xml().root().children()) routine_for({definition});

        // Compiling one routine can ask for more, which join the end of the queue.
        std::vector<Address> starts;
        while (starts.size() < queue_.size()) {
            starts.push_back(here());
            routine(queue_[starts.size() - 1]);
        }

        for (Address& top : tops) top = starts[top];
        for (Instruction& instruction : code_) {
            const bool names_routine = instruction.op == Op::call || instruction.op == Op::fire;
            if (names_routine && instruction.target != pattern::nowhere)
                instruction.target = starts[instruction.target];
        }
        return {file, std::move(code_), std::move(tops)};
    }

private:
    struct Routine {
        XmlNode element;
        bool is_script = false;  ///< What a <bullet> does in flight, rather than the firing of it.

        bool operator<(const Routine& other) const {
            return element == other.element ? !is_script && other.is_script : element < other.element;
        }
    };

    /// Its place in the queue, which stands in for its address until all have one.
    Address routine_for(Routine wanted) {
        const auto [entry, added] = queued_.try_emplace(wanted, static_cast<Address>(queue_.size()));
        if (added) queue_.push_back(wanted);
        return entry->second;
    }

    void routine(Routine compiled) {
        if (compiled.is_script) {
            script(compiled.element);
        } else {
            contents(compiled.element);
        }
        emit(Op::end_routine, compiled.element);
    }

    void command(XmlNode element) {
        if (can_be_referred_to(element)) {
            emit(Op::share_params, element);
            emit(Op::call, element).target = routine_for({element});
        } else {
            contents(element);
        }
    }

    void contents(XmlNode element) {
        const std::string_view name = name_of(element);
        if (name == "action") action(element);
        if (name == "repeat") repeat(element);
        if (name == "fire") fire(element);
        if (name == "bullet") bullet(element);
        if (name == "changeDirection") change(Op::change_direction, element, "direction");
        if (name == "changeSpeed") change(Op::change_speed, element, "speed");
        if (name == "accel") accel(element);
        if (name == "wait") emit_value(Op::wait, element);
        if (name == "vanish") emit(Op::vanish, element);
        if (name.ends_with("Ref")) reference(element);
    }

    void action(XmlNode element) {
        // Even an empty action waits for the clock, as a command does.
        if (element.first_child().empty()) emit(Op::wait, element);
        for (const XmlNode child : element.children()) command(child);
    }

    void repeat(XmlNode element) {
        const XmlNode times = find_child(element, "times");
        emit_value(Op::repeat, times);
        const Address body = here();
        for (const XmlNode child : element.children()) {
            if (child != times) command(child);
        }
        emit(Op::end_repeat, element).target = body;
    }

    void fire(XmlNode element) {
        shot_values(element);
        const XmlNode inline_bullet = find_child(element, "bullet");
        command(inline_bullet.empty() ? find_child(element, "bulletRef") : inline_bullet);
    }

    void bullet(XmlNode element) {
        shot_values(element);
        Instruction& shot = emit(Op::fire, element);
        if (*tag_of_ && !label_of(element).empty()) {
            try_collect(diagnostics_, [&] { shot.tag = (*tag_of_)(label_of(element), locate(element)); });
        }
        if (!find_child(element, "action").empty() || !find_child(element, "actionRef").empty()) {
            shot.target = routine_for({element, true});
        }
    }

    void shot_values(XmlNode element) {
        if (const XmlNode speed = find_child(element, "speed")) emit_value(Op::shot_speed, speed);
        if (const XmlNode direction = find_child(element, "direction")) emit_value(Op::shot_direction, direction);
    }

    // As in libbulletml, a bullet's actions run in turn and inline ones first, no two in the same tick.
    void script(XmlNode element) {
        const Address start = here();
        for (const std::string_view name : {"action", "actionRef"}) {
            for (const XmlNode child : element.children()) {
                if (name_of(child) != name) continue;
                if (here() != start) emit(Op::yield, child);
                command(child);
            }
        }
    }

    void change(Op op, XmlNode element, std::string_view quantity) {
        emit_value(Op::term, find_child(element, "term"));
        emit_value(op, find_child(element, quantity));
    }

    void accel(XmlNode element) {
        const bool turned = source_->horizontal();
        emit_value(Op::term, find_child(element, "term"));
        if (const XmlNode x = find_child(element, turned ? "vertical" : "horizontal")) emit_value(Op::accel_x, x);
        if (const XmlNode y = find_child(element, turned ? "horizontal" : "vertical")) emit_value(Op::accel_y, y);
    }

    void reference(XmlNode element) {
        for (const XmlNode param : element.children()) emit_value(Op::param, param);
        // A reference with no target is in code that never runs.
        const XmlNode target = source_->target_of(element);
        emit(Op::call, element).target = target.empty() ? pattern::nowhere : routine_for({target});
    }

    void emit_value(Op op, XmlNode element) {
        // A comment splits the text into several nodes.
        std::string text;
        for (const XmlNode piece : element.children()) text += piece.value();

        Instruction& instruction = emit(op, element);
        instruction.mode = mode_of(element);
        try_collect(diagnostics_, [&] { instruction.value = pattern::Expression::parse(text, locate(element)); });

        // A horizontal pattern is turned into the vertical frame here, so the machine knows only one.
        if (!source_->horizontal()) return;
        if (name_of(element) == "direction" && instruction.mode == pattern::Mode::absolute) {
            instruction.value = instruction.value.plus(-90);
        }
        if (op == Op::accel_y) instruction.value = instruction.value.negated();
    }

    Instruction& emit(Op op, XmlNode element) {
        return code_.emplace_back(Instruction{.op = op, .line = locate(element).line});
    }
    Address here() const { return static_cast<Address>(code_.size()); }
    Location locate(XmlNode element) const { return source_->xml().locate(element); }

    const BulletmlSource* source_;
    const TagResolver* tag_of_;
    Diagnostics* diagnostics_;
    std::vector<Instruction> code_;
    std::vector<Routine> queue_;
    std::map<Routine, Address> queued_;
};

}  // namespace

pattern::Program read_bulletml(std::string_view bytes, const std::string& file, const TagResolver& tag_of,
                               Diagnostics* diagnostics) {
    pattern::Program program;
    const bool sound = try_collect(diagnostics, [&] {
        const BulletmlSource source(bytes, file, diagnostics);
        program = Compiler(source, tag_of, diagnostics).compile(file);
    });
    if (!sound) throw CascadedError();
    return program;
}

}  // namespace turncoat
