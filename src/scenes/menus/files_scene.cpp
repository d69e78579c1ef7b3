// What can be done with a replay, a mod or all of the player's files, which in a browser nothing else can reach.
#include "content/files/vfs.hpp"
#include "core/file.hpp"
#include "platform/web_page.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/menu.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

class FilesScene final : public ScreenScene {
public:
    /// With no `subject`, it is about all of the player's files.
    explicit FilesScene(std::optional<FileInHand> subject) : ScreenScene("files"), subject_(std::move(subject)) {}

    bool overlay() const override { return true; }

private:
    void set_up() override {
        std::error_code ignored;
        const bool in_browser = services().page != nullptr;
        // On a desktop, a folder may be someone's work in progress.
        const bool own_file = subject_ && std::filesystem::is_regular_file(subject_->path, ignored);
        const bool may_delete = subject_ && (own_file || (in_browser && !subject_->path.empty()));
        show_items({{"open", subject_ && in_browser},
                    {"download", own_file && in_browser},
                    {"delete", may_delete},
                    {"export", !subject_},
                    {"import", !subject_ && in_browser},
                    {"back", true}});
        menu_ = std::make_unique<Menu>(screen());
        const std::string_view about = in_browser ? "files.about" : "files.about-dropping";
        screen()["about"].fill(subject_ ? file_name() : content().strings[about]);
    }

    // Those that show close ranks.
    void show_items(std::initializer_list<std::pair<std::string_view, bool>> items) const {
        const std::vector<WidgetRef> places = screen()["menu"].children();
        std::size_t next = 0;
        for (const auto& [name, shown] : items) {
            const WidgetRef item = screen()["menu"][name];
            item.show(shown);
            if (shown) item.widget().offset = places.at(next++).widget().design().offset;
        }
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.back || input.pause) {
            go_back(stack);
            return;
        }
        const std::string_view chosen = menu_->update(input);
        if (chosen.empty()) return;
        stack.pop();
        if (chosen == "open" || chosen == "import") services().page->choose_file();
        if (chosen == "export" && services().host) services().host->export_files();
        if (!subject_) return;
        if (chosen == "download") download(subject_->path);
        if (chosen == "delete") stack.push(delete_scene(*subject_));
    }

    void download(const std::filesystem::path& path) const {
        try {
            services().page->download(file_name(), read_plain_file(path, content_limits::mod_bytes));
        } catch (const Error& error) {
            if (services().host) services().host->warn(error.what());
        }
    }

    std::string file_name() const { return subject_ ? to_utf8(subject_->path.filename()) : ""; }

    std::optional<FileInHand> subject_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> file_scene(FileInHand file) {
    return std::make_unique<FilesScene>(std::move(file));
}

std::unique_ptr<Scene> player_files_scene() {
    return std::make_unique<FilesScene>(std::nullopt);
}

}  // namespace turncoat
