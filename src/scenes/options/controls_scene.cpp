// The keys and buttons of each action, a page for each player. Choosing a cell waits for what is to go in it.
#include <fmt/format.h>

#include "platform/input/rebinding.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/file_errors.hpp"
#include "ui/tabbed_rows.hpp"

namespace turncoat {
namespace {

constexpr std::size_t key_columns = most_on(DeviceType::keyboard);
constexpr std::size_t columns = key_columns + most_on(DeviceType::pad);

// It gives up by itself, for a player whose only button is the one that they would bind.
constexpr int ticks_of_listening = 6 * ticks_per_second;

/// A place for one key or button.
struct BindingCell {
    PlayerAction duty;
    std::size_t column = 0;

    DeviceType device_type() const { return column < key_columns ? DeviceType::keyboard : DeviceType::pad; }
    std::size_t place() const { return column < key_columns ? column : column - key_columns; }

    std::optional<KeyOrButton> in(const Bindings& bindings) const {
        const std::vector<int>& codes = bindings[duty.hands][duty.action].on(device_type());
        if (place() >= codes.size()) return std::nullopt;
        return KeyOrButton{device_type(), codes[place()]};
    }
};

class ControlsScene final : public ScreenScene {
public:
    ControlsScene() : ScreenScene("controls") {}

    bool overlay() const override { return true; }
    void interrupt(SceneStack& /*stack*/) override { listening_ = 0; }

private:
    void set_up() override {
        std::vector<TabbedRows::Page> pages;
        pages.reserve(all_hands.size());
        // The last row of each resets it.
        for (const BindingProfile hands : all_hands)
            pages.push_back({words(name_of(hands)), actions_of(hands).size() + 1});
        list_ = std::make_unique<TabbedRows>(screen(), std::move(pages), TabbedRows::Place{});
        if (devices().in_use() == InputSystem::Kind::pad) column_ = key_columns;
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.any || input.pointer.moved) refusal_.clear();
        const std::optional<BindingCell> cell = cell_in_hand();
        if (listening_ > 0 && cell) {
            listen(*cell, input);
        } else {
            browse(input, stack);
        }
        screen()["patience"].stretch(static_cast<float>(listening_) / ticks_of_listening);
        screen()["listening"].show(listening_ > 0);
        screen()["prompts"].show(listening_ == 0);
        // There are too many cells to fill them all in every tick.
        if (input != MenuInput{} || services().options().controls != shown_) refresh();
    }

    void browse(const MenuInput& input, SceneStack& stack) {
        const bool chosen = list_->update(input);
        const bool clicked_cell = move_along_row(input);
        const std::optional<BindingCell> cell = cell_in_hand();
        if (input.back || input.pause) {
            go_back(stack);
        } else if (!cell) {
            if (chosen) ask_to_reset(stack);
        } else if (input.extra) {
            remove(*cell);
        } else if (chosen && (input.confirm || clicked_cell) && may_change(*cell)) {
            screen()["menu-confirm"].play();
            listening_ = ticks_of_listening;
            ask_for(*cell, input.pointer.released);
        }
    }

    /// Returns whether a cell was clicked.
    bool move_along_row(const MenuInput& input) {
        const std::optional<std::size_t> row = list_->place().row;
        if (!row || !cell_in_hand()) return false;
        const std::size_t before = column_;
        column_ = cycle(column_, columns, input.left, input.right);
        const std::vector<WidgetRef> cells = cells_of(list_->row(*row));
        for (std::size_t column = 0; column < columns; ++column) {
            if (cells[column].under(input.pointer)) column_ = column;
        }
        if (column_ != before) screen()["menu-move"].play();
        return cells[column_].clicked(input.pointer);
    }

    // Whatever is not what it waits for cancels: Esc, Start, another device, or a click.
    void listen(const BindingCell& cell, const MenuInput& input) {
        const std::optional<KeyOrButton> pressed = devices().pressed();
        if (pressed && pressed->device_type == cell.device_type() && *pressed != fixed_pause(cell.device_type())) {
            put(cell, *pressed);
        } else if (screen()["remove"].clicked(input.pointer)) {
            remove(cell);
        } else if (input.any || input.back || listening_ == 1) {
            screen()["menu-back"].play();
        } else {
            --listening_;
            return;
        }
        listening_ = 0;
        // Or a direction that has just been bound would start to repeat.
        devices().suppress_held();
    }

    void put(const BindingCell& cell, KeyOrButton control) {
        if (!may_bind(cell.duty.action, control)) {
            refuse("reserved", control);
            return;
        }
        change([&](Rebindings& controls) { put_binding(controls, cell.duty, cell.place(), control); });
        // It may have gone into an earlier cell that was empty.
        const std::size_t filled = bindings_[hands()][cell.duty.action].on(cell.device_type()).size();
        if (filled > 0 && cell.place() >= filled) column_ -= cell.place() + 1 - filled;
    }

    void remove(const BindingCell& cell) {
        const std::optional<KeyOrButton> control = cell.in(bindings_);
        if (control && may_change(cell))
            change([&](Rebindings& controls) { remove_binding(controls, cell.duty, *control); });
    }

    void change(const std::function<void(Rebindings&)>& edit) {
        Options options = services().options();
        edit(options.controls);
        services().set_options(options);
        bindings_ = bindings_of(services().options().controls);
        screen()["menu-confirm"].play();
    }

    bool may_change(const BindingCell& cell) {
        const bool fixed = cell.in(bindings_) == fixed_pause(cell.device_type());
        if (fixed) refuse("fixed", fixed_pause(cell.device_type()));
        return !fixed;
    }

    void refuse(std::string_view reason, KeyOrButton control) {
        refusal_ = fill_placeholders(words(reason), {{"key", devices().label(control)}});
        screen()["menu-back"].play();
    }

    void ask_to_reset(SceneStack& stack) const {
        screen()["menu-confirm"].play();
        stack.push(reset_scene(fill_placeholders(words("reset-loss"), {{"player", words(name_of(hands()))}}),
                               [whose = hands()](Options& options) { reset_bindings(options.controls, whose); }));
    }

    void refresh() {
        shown_ = services().options().controls;
        bindings_ = bindings_of(shown_);
        list_->show([this](const WidgetRef& row, std::size_t index) { show_row(row, index); });

        const std::string warning = refusal_.empty() ? most_pressing_warning() : refusal_;
        const std::string hint =
            words(fmt::format("{}-blurb", devices().pad_is_unmapped() ? "unmapped" : name_of(hands())));
        screen()["warning"].fill(warning);
        screen()["blurb"].fill(warning.empty() ? hint : "");

        show_save_error(services().player ? services().player->settings.save_error() : SaveError::none, screen());
    }

    void show_row(const WidgetRef& row, std::size_t index) const {
        const std::span<const Action> actions = actions_of(hands());
        row["reset"].show(index == actions.size());
        row["binding"].show(index < actions.size());
        if (index == actions.size()) return;

        for (const WidgetRef& title : row["titles"].children()) title.fill(title_of({hands(), actions[index]}));
        const std::vector<WidgetRef> cells = cells_of(row);
        for (std::size_t column = 0; column < columns; ++column) {
            const BindingCell cell{{hands(), actions[index]}, column};
            const std::optional<KeyOrButton> control = cell.in(bindings_);
            const WidgetRef& shown = cells[column];
            shown["in-hand"].show(list_->place().row == index && column == column_);
            shown["clash"].show(!clash_in(cell).empty());
            shown["cap"].show(control && *control != fixed_pause(cell.device_type()));
            shown["label"].fill(control ? devices().label(*control) : "");
        }
    }

    void ask_for(const BindingCell& cell, bool pointing) const {
        const WidgetRef panel = screen()["listening"];
        const DeviceType in_use = devices().in_use() == InputSystem::Kind::pad ? DeviceType::pad : DeviceType::keyboard;
        const std::string way_out =
            fill_placeholders(words("way-out"), {{"key", devices().label(fixed_pause(in_use))}});
        const std::string_view on_pad = devices().pad_is_unmapped() ? "press-or-push" : "press-button";
        panel["request"].fill(words(cell.device_type() == DeviceType::pad ? on_pad : "press-key"));
        panel["action"].fill(title_of(cell.duty));
        panel["way-out"].fill(pointing ? "" : way_out);
        panel["choices"].show(pointing);
    }

    /// That of the cell in hand, or else the first on the page.
    std::string most_pressing_warning() const {
        const std::optional<BindingCell> in_hand = cell_in_hand();
        std::string warning = in_hand ? clash_in(*in_hand) : "";
        for (const Action action : actions_of(hands())) {
            const PlayerAction duty{hands(), action};
            for (std::size_t column = 0; column < columns && warning.empty(); ++column)
                warning = clash_in({duty, column});
            const Binding& binding = bindings_[hands()][action];
            if (warning.empty() && binding.keys.empty() && binding.buttons.empty()) {
                warning = fill_placeholders(words("unbound"), {{"action", title_of(duty)}});
            }
        }
        return warning;
    }

    std::string clash_in(const BindingCell& cell) const {
        const std::optional<KeyOrButton> control = cell.in(bindings_);
        const std::optional<PlayerAction> other = control ? clash_with(bindings_, cell.duty, *control) : std::nullopt;
        if (!control || !other) return "";
        return fill_placeholders(
            words("clash"),
            {{"key", devices().label(*control)}, {"action", title_of(cell.duty)}, {"other", title_of(*other)}});
    }

    /// It says whose it is, if that is another page's.
    std::string title_of(PlayerAction duty) const {
        const std::string& action = content().strings[fmt::format("actions.{}", name_of(duty.action))];
        if (duty.hands == hands() || is_shared(duty.action)) return action;
        return fill_placeholders(words("others-action"), {{"player", words(name_of(duty.hands))}, {"action", action}});
    }

    std::vector<WidgetRef> cells_of(const WidgetRef& row) const {
        std::vector<WidgetRef> cells = row["keys"].children();
        for (const WidgetRef& cell : row["buttons"].children()) cells.push_back(cell);
        if (cells.size() == columns) return cells;
        throw Error({screen().file()},
                    fmt::format("a row needs {} 'keys' and {} 'buttons'", key_columns, most_on(DeviceType::pad)));
    }

    std::optional<BindingCell> cell_in_hand() const {
        const std::optional<std::size_t> row = list_->place().row;
        if (!row || *row == actions_of(hands()).size()) return std::nullopt;
        return BindingCell{{hands(), actions_of(hands())[*row]}, column_};
    }

    BindingProfile hands() const { return all_hands.at(list_->place().page); }
    InputSystem& devices() const { return services().devices; }
    const std::string& words(std::string_view key) const { return content().strings[fmt::format("controls.{}", key)]; }

    std::unique_ptr<TabbedRows> list_;
    Rebindings shown_;
    Bindings bindings_;
    std::size_t column_ = 0;
    int listening_ = 0;  ///< The ticks for which it will still wait for a key or a button.
    std::string refusal_;
};

}  // namespace

std::unique_ptr<Scene> controls_scene() {
    return std::make_unique<ControlsScene>();
}

}  // namespace turncoat
