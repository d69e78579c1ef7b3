// The mods in the player's folder: each is switched on or off, and those that are on lie over the game in an order.
#include <algorithm>

#include "content/mods/clashes.hpp"
#include "content/mods/mod_stack.hpp"
#include "core/file.hpp"
#include "platform/web_page.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

struct ModEntry {
    std::filesystem::path path;  ///< Empty for the base game.
    std::string title{};         ///< These three are empty until its row is first shown.
    std::string author{};
    std::string description{};
};

class ModsScene final : public ScreenScene {
public:
    explicit ModsScene(std::optional<std::size_t> in_hand) : ScreenScene("mods"), first_row_(in_hand) {}

private:
    void set_up() override {
        const Strings& strings = content().strings;
        entries_.push_back({{}, strings["mods.base"], "", strings["mods.base-note"]});
        if (const PlayerFiles* player = services().player) {
            for (const std::filesystem::path& path : find_mods(player->mods_folder)) entries_.push_back({path});
            for (const char* lines : {"folder", "tall-folder"})
                fill_lines(screen()[lines], services().page ? "" : to_utf8(player->mods_folder));
        }
        if (const std::optional<WidgetRef> ways = screen().find("ways-in"))
            ways->show_only(services().page ? "open" : "where");
        if (const ModStack* stack = services().mods) {
            on_ = stack->paths();
            clashes_ = find_clashes(stack->mods);
        }
        for (const std::filesystem::path& path : on_) {
            if (std::ranges::count(entries_, path, &ModEntry::path) == 0) entries_.push_back({path});
        }

        list_ = std::make_unique<RowList>(screen()["rows"]);
        list_->set_count(entries_.size());
        const auto top =
            std::ranges::find(entries_, on_.empty() ? std::filesystem::path() : on_.back(), &ModEntry::path);
        list_->select(first_row_.value_or(static_cast<std::size_t>(top - entries_.begin())));
        if (first_row_) {
            screen().update();
            screen().settle();
        }
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        list_->turn_page(input);
        const bool switched = list_->update(input);
        if (input.back) {
            go_back(stack);
        } else if (const auto open = screen().find("open"); open && services().page && open->clicked(input.pointer)) {
            services().page->choose_file();
        } else if (input.restart && services().player != nullptr) {
            offer_file(stack);
        } else if ((switched || (input.extra && can_be_raised())) && services().host != nullptr) {
            screen()["menu-confirm"].play();
            std::vector<std::filesystem::path> wanted = in_hand().path.empty() ? decltype(on_)() : on_;
            const bool was_on = std::erase(wanted, in_hand().path) > 0;
            if (!in_hand().path.empty() && !(switched && was_on)) wanted.push_back(in_hand().path);
            services().host->choose_mods(wanted, list_->index());
        }
        refresh();
    }

    // One from outside the player's folder is not the game's to delete.
    void offer_file(SceneStack& stack) const {
        const std::filesystem::path& path = in_hand().path;
        std::vector<std::filesystem::path> others = on_;
        std::erase(others, path);
        const auto deleted = [host = services().host, others, row = list_->index()] {
            if (host) host->choose_mods(others, row);
        };
        stack.push(file_scene({path.parent_path() == services().player->mods_folder ? path : "", deleted}));
    }

    const ModEntry& in_hand() const { return entries_[list_->index()]; }

    /// From 1, or 0 if it is off.
    std::ptrdiff_t place_in_stack(const ModEntry& entry) const {
        const auto found = std::ranges::find(on_, entry.path);
        return found == on_.end() ? 0 : found - on_.begin() + 1;
    }

    bool can_be_raised() const { return place_in_stack(in_hand()) > 0 && place_in_stack(in_hand()) < std::ssize(on_); }

    void refresh() {
        show_list(*list_, [this](const WidgetRef& row, std::size_t index) { fill_row(row, entries_[index]); });
        if (const std::optional<WidgetRef> prompt = screen().find("raise")) prompt->show(can_be_raised());
        for (const char* name : {"about", "tall-about"}) {
            if (const std::optional<WidgetRef> about = screen().find(name)) describe(*about, in_hand());
        }
    }

    void fill_row(const WidgetRef& row, ModEntry& entry) const {
        if (entry.title.empty()) {
            const std::optional<Mod> mod = peek_at_mod(entry.path);
            entry = mod ? ModEntry{entry.path, mod->title, mod->author, mod->description}
                        : ModEntry{entry.path, mod_name(entry.path)};
        }
        const std::optional<WidgetRef> order = row.find("order");
        const bool numbered = order && on_.size() > 1 && place_in_stack(entry) > 0;
        row["in-use"].show(entry.path.empty() ? on_.empty() : place_in_stack(entry) > 0 && !numbered);
        if (order) order->show(numbered);
        if (order) order->fill(std::to_string(place_in_stack(entry)));
        fill_to_fit(row["title"], entry.title);
        const std::string file = to_utf8(entry.path.filename());
        fill_to_fit(row["file"], file == entry.title ? std::string() : file);
    }

    void describe(const WidgetRef& about, const ModEntry& entry) const {
        about["author"].show(!entry.author.empty());
        fill_to_fit(about["author"], entry.author);
        fill_lines(about["description"], entry.description);
        fill_lines(about["clashes"], clashes_of(entry));
    }

    // The first that it loses, or else the first that it wins, and how many more there are.
    std::string clashes_of(const ModEntry& entry) const {
        const auto loses = [&](const Clash& clash) { return clash.loser->path == entry.path; };
        const auto is_in = [&](const Clash& clash) { return loses(clash) || clash.winner->path == entry.path; };
        const auto first = std::ranges::any_of(clashes_, loses) ? std::ranges::find_if(clashes_, loses)
                                                                : std::ranges::find_if(clashes_, is_in);
        if (first == clashes_.end()) return {};
        const Strings& strings = content().strings;
        std::string line = fill_placeholders(
            strings[loses(*first) ? "mods.loses" : "mods.wins"],
            {{"other", (loses(*first) ? first->winner : first->loser)->title}, {"what", first->what}});
        const std::ptrdiff_t more = std::ranges::count_if(clashes_, is_in) - 1;
        if (more == 0) return line;
        return fill_placeholders(strings["mods.more-clashes"], {{"clash", line}, {"count", std::to_string(more)}});
    }

    std::optional<std::size_t> first_row_;
    std::vector<ModEntry> entries_;
    std::vector<std::filesystem::path> on_;
    std::vector<Clash> clashes_;
    std::unique_ptr<RowList> list_;
};

}  // namespace

std::unique_ptr<Scene> mods_scene() {
    return std::make_unique<ModsScene>(std::nullopt);
}

std::unique_ptr<Scene> back_to_mods(std::size_t row) {
    return std::make_unique<ModsScene>(row);
}

}  // namespace turncoat
