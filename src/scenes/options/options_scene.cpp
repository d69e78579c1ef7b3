// The options, in pages. A row that is named after one changes it, and the change is applied and saved at once.
#include <fmt/format.h>

#include "scenes/options/option_values.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/file_errors.hpp"
#include "ui/tabbed_rows.hpp"

namespace turncoat {
namespace {

struct OptionPage {
    std::string_view name;
    std::vector<std::string_view> rows;
};

// "reset", "files" and "bindings" are not options, but lead to other screens.
std::vector<OptionPage> option_pages() {
    return {{"game", {"rewind", "radio", "language", "files", "reset"}},
            {"display", {"fullscreen", "vsync", "rotation", "screens"}},
            {"sound", {"volume", "music_volume", "effects_volume"}},
            {"controls", {"bindings", "auto_fire", "toggle_fire", "toggle_focus", "dead_zone", "rumble"}},
            {"accessibility", {"game_speed", "palette", "dimming", "shake", "flashes", "particles"}}};
}

class OptionsScene final : public ScreenScene {
public:
    explicit OptionsScene(TabbedRows::Place start) : ScreenScene("options"), start_(start) {}

    bool overlay() const override { return true; }

    std::unique_ptr<Scene> after_reload(const Content& /*content*/) const override {
        return std::make_unique<OptionsScene>(list_->place());
    }

private:
    void set_up() override {
        std::vector<TabbedRows::Page> tabs;
        tabs.reserve(pages_.size());
        for (const OptionPage& page : pages_) tabs.push_back({words("option-pages", page.name), page.rows.size()});
        list_ = std::make_unique<TabbedRows>(screen(), std::move(tabs), start_);
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        // A tick after the change, by when the devices have been told of it.
        if (std::exchange(sample_rumble_, false)) services().devices.rumble(0, 1, ticks_per_second / 4);

        const bool chosen = list_->update(input);
        if (input.back || input.pause) {
            go_back(stack);
        } else if (input.extra) {
            list_->turn_page();
        } else if (const std::optional<std::size_t> row = list_->place().row) {
            if (chosen) follow_link(name_at(*row), stack);
            adjust(*row, input, chosen);
        }
        refresh();
    }

    void follow_link(std::string_view name, SceneStack& stack) const {
        if (name == "bindings") {
            stack.push(controls_scene());
        } else if (name == "reset") {
            stack.push(reset_scene(words("options", "reset-loss"),
                                   [](Options& options) { options = with_defaults(options); }));
        } else if (name == "files") {
            stack.push(player_files_scene());
        } else {
            return;
        }
        screen()["menu-confirm"].play();
    }

    void adjust(std::size_t row, const MenuInput& input, bool chosen) {
        const std::string_view name = name_at(row);
        Options options = services().options();
        const std::optional<OptionValue> value = value_of_option(options, name, content());
        if (!value) return;

        if (input.left != input.right) {
            step_option(options, name, input.right, content());
        } else if (const std::optional<Vec2> grip = list_->row(row)["track"].dragged(input.pointer)) {
            slide_option(options, name, grip->x);
        } else if (chosen && !value->share) {
            step_option(options, name, true, content());
        }
        if (options == services().options()) return;
        services().set_options(options);
        screen()["menu-move"].play();
        sample_rumble_ = name == "rumble";
    }

    void refresh() const {
        list_->show([this](const WidgetRef& row, std::size_t index) { show_row(row, name_at(index)); });
        show_blurb();
        show_save_error(services().player ? services().player->settings.save_error() : SaveError::none, screen());
    }

    void show_row(const WidgetRef& row, std::string_view name) const {
        constexpr float faint = 0.62f;
        const std::optional<OptionValue> value = value_of_option(services().options(), name, content());
        for (const WidgetRef& title : row["titles"].children()) title.fill(words("option-titles", name));
        row["link"].show(!value);
        row["value"].show(value.has_value());
        if (const std::optional<WidgetRef> arrows = row.find("arrows")) arrows->show(value.has_value());
        row["slider"].show(value && value->share);
        if (!value) return;

        row["value"].fill(fill_placeholders(words("options", "choice"), {{"value", value->words}}));
        row["value"].widget().pose.alpha = value->off ? faint : 1;
        row["level"].stretch(value->share.value_or(0));
        row["knob"].shift({row["track"].widget().design().size.x * value->share.value_or(0), 0});
    }

    void show_blurb() const {
        const auto& [page, row] = list_->place();
        const std::string_view name = row ? name_at(*row) : pages_[page].name;
        const std::string blurb = fill_placeholders(words(row ? "option-blurbs" : "option-page-blurbs", name),
                                                    {{"key", services().devices.label(Action::rewind)}});
        screen()["blurb"].fill(blurb);
        fill_lines(screen()["blurb-lines"], blurb);

        const std::string note = fmt::format("option-notes.{}", name);
        screen()["note"].fill(content().strings.has(note) ? content().strings[note] : "");
    }

    std::string_view name_at(std::size_t row) const { return pages_[list_->place().page].rows[row]; }

    const std::string& words(std::string_view table, std::string_view key) const {
        return content().strings[fmt::format("{}.{}", table, key)];
    }

    std::vector<OptionPage> pages_ = option_pages();
    TabbedRows::Place start_;
    std::unique_ptr<TabbedRows> list_;
    bool sample_rumble_ = false;
};

}  // namespace

std::unique_ptr<Scene> options_scene() {
    return std::make_unique<OptionsScene>(TabbedRows::Place{});
}

}  // namespace turncoat
