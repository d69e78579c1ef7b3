// Spelling a name: by typing it, or by picking letters from a grid.
#include <utility>

#include "core/encoding.hpp"
#include "platform/web_page.hpp"
#include "scenes/screen_scene.hpp"

namespace turncoat {
namespace {

constexpr std::size_t most_letters = 20;

class NameScene final : public ScreenScene {
public:
    enum class Alphabet : bool { of_language, latin };

    NameScene(std::string purpose, Alphabet alphabet, std::function<bool(const std::string&)> accept,
              const std::string& offered)
        : ScreenScene("name"), purpose_(std::move(purpose)), alphabet_(alphabet), accept_(std::move(accept)) {
        write(offered);
        untouched_ = !letters_.empty();
    }

    bool overlay() const override { return true; }
    void release() override {
        services().devices.set_typing(false);
        if (services().page) services().page->place_text_field(std::nullopt, {});
    }

    // Only a frame tells where the field is.
    void draw(const DrawContext& frame) const override {
        ScreenScene::draw(frame);
        const Rect box = screen()["name"].box(frame.viewport());
        const Vec2 per_pixel{1 / frame.view.clip.size().x, 1 / frame.view.clip.size().y};
        const Rect place{frame.view.to_pixels(box.min) * per_pixel, frame.view.to_pixels(box.max) * per_pixel};
        InputSystem::place_typing(place);
        if (services().page)
            services().page->place_text_field(on_pad() ? std::nullopt : std::optional(place), written());
    }

private:
    struct Key {
        WidgetRef piece;
        std::string_view letter;  ///< Empty for a command, which is known by its piece's name.
    };

    void set_up() override {
        services().devices.set_typing(true);
        screen()["purposes"].show_only(purpose_);

        constexpr std::string_view latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
        std::string_view alphabet = alphabet_ == Alphabet::latin ? latin : content().strings["name.alphabet"];
        for (const WidgetRef& piece : screen()["letters"].children()) {
            piece.show(!alphabet.empty());
            if (alphabet.empty()) continue;
            keys_.push_back({piece, first_letters(alphabet, 1)});
            piece["letter"].fill(keys_.back().letter);
            alphabet.remove_prefix(keys_.back().letter.size());
        }
        for (const WidgetRef& piece : screen()["commands"].children()) keys_.push_back({piece, {}});
        if (keys_.empty()) throw Error({screen().file()}, "its 'letters' and 'commands' layers need keys");
        if (!on_pad() || untouched_) go_to_done();
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.back) {
            go_back(stack);
            return;
        }
        write(input.typed);
        composing_ = input.composing;
        if (!input.typed.empty()) go_to_done();
        move(input);

        const Key& key = keys_[index_];
        const bool struck = input.confirm || key.piece.clicked(input.pointer);
        const std::string_view command = struck ? key.piece.name() : std::string_view();
        if (struck) screen()["menu-confirm"].play();
        if (struck) write(key.letter);
        if (command == "space") write(" ");
        if (command == "erase" || input.extra) write("\b");
        if (command == "done" || input.pause) finish(stack);
        refresh();
    }

    void write(std::string_view text) {
        while (!text.empty()) {
            const std::string_view letter = first_letters(text, 1);
            text.remove_prefix(letter.size());
            // The name on offer gives way to a new one, as selected text does.
            if (std::exchange(untouched_, false) && letter != "\b" && letter != " ") letters_.clear();
            if (letter == "\b") {
                if (!letters_.empty()) letters_.pop_back();
            } else if (letters_.size() < most_letters && (letter != " " || !letters_.empty())) {
                letters_.emplace_back(letter);
            }
        }
    }

    void finish(SceneStack& stack) {
        while (!letters_.empty() && letters_.back() == " ") letters_.pop_back();
        if (accept_(written())) {
            stack.pop();
        } else if (const std::optional<WidgetRef> purpose = screen()["purposes"].find(purpose_)) {
            (*purpose)["refused"].show();
        }
    }

    // So that someone who types a name has only to press Enter.
    void go_to_done() {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i].piece.name() == "done") index_ = i;
        }
    }

    void move(const MenuInput& input) {
        const std::size_t before = index_;
        index_ = cycle(index_, keys_.size(), input.left, input.right);
        if (input.up != input.down) index_ = key_in_next_row(input.down ? 1 : -1);
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i].piece.under(input.pointer)) index_ = i;
        }
        if (index_ != before) screen()["menu-move"].play();
    }

    // By where the keys lie, so the map can give the grid any shape. Past the last row comes the first.
    std::size_t key_in_next_row(float way) const {
        const Vec2 here = keys_[index_].piece.widget().position;
        const auto remoteness = [&](const Key& key) {
            const Vec2 step = key.piece.widget().position - here;
            const float ahead = step.y * way;
            return std::pair(ahead > 0 ? ahead : ahead + layout_size.y, std::abs(step.x));
        };
        return static_cast<std::size_t>(std::ranges::min_element(keys_, {}, remoteness) - keys_.begin());
    }

    void refresh() const {
        const std::string kept = untouched_ ? "" : written();
        screen()["name"].fill(composing_.empty() ? written() : kept + '[' + composing_ + ']');
        screen()["offered"].show(untouched_ && composing_.empty());
        for (std::size_t i = 0; i < keys_.size(); ++i) keys_[i].piece["lit"].show(i == index_);
        screen()["hints"].show_only(on_pad() ? "pad" : "keyboard");
        // The keyboard's hint speaks of a name.
        screen()["hints"].show(on_pad() || alphabet_ != Alphabet::latin);
    }

    bool on_pad() const { return services().devices.in_use() == InputSystem::Kind::pad; }

    std::string written() const {
        std::string whole;
        for (const std::string& letter : letters_) whole += letter;
        return whole;
    }

    std::string purpose_;
    Alphabet alphabet_;
    std::function<bool(const std::string&)> accept_;
    std::vector<Key> keys_;
    std::size_t index_ = 0;
    std::vector<std::string> letters_;
    std::string composing_;
    bool untouched_ = false;  ///< The letters are still those that were offered.
};

}  // namespace

std::unique_ptr<Scene> name_scene(std::string purpose, std::function<bool(const std::string& name)> accept,
                                  const std::string& offered) {
    return std::make_unique<NameScene>(std::move(purpose), NameScene::Alphabet::of_language, std::move(accept),
                                       offered);
}

std::unique_ptr<Scene> code_scene(std::string purpose, std::function<bool(const std::string& code)> accept,
                                  const std::string& offered) {
    return std::make_unique<NameScene>(std::move(purpose), NameScene::Alphabet::latin, std::move(accept), offered);
}

}  // namespace turncoat
