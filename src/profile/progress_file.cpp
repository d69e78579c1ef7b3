#include "profile/progress_file.hpp"

namespace turncoat {

ProgressFile::ProgressFile(const std::filesystem::path& data_folder)
    : file_(data_folder / "progress.toml", SaveFile::strict(progress_version, read_progress)),
      all_(read_progress(file_.text(), {})) {}

const Progress& ProgressFile::of(const std::string& mod) const {
    const auto found = all_.find(mod);
    return found == all_.end() ? none_ : found->second;
}

void ProgressFile::update(const std::string& mod, Change change) {
    Progress changed = of(mod);
    change(changed);
    if (changed == of(mod)) return;

    unsaved_.emplace_back([mod, change = std::move(change)](ProgressByMod& all) { change(all[mod]); });
    save();
}

void ProgressFile::move(const std::string& from, const std::string& to) {
    const auto change = [from, to](ProgressByMod& all) {
        auto moving = all.extract(from);
        if (!moving) return;
        // There is room for one checkpoint, so the other waits where it is.
        if (all[to].checkpoint && moving.mapped().checkpoint)
            all[from].checkpoint = std::exchange(moving.mapped().checkpoint, std::nullopt);
        all[to].add(moving.mapped());
    };
    ProgressByMod changed = all_;
    change(changed);
    if (changed == all_) return;
    unsaved_.emplace_back(change);
    save();
}

void ProgressFile::save() {
    if (unsaved_.empty()) return;
    const bool saved = file_.update([this](std::string_view stored) {
        all_ = read_progress(stored, {});
        for (const auto& apply : unsaved_) apply(all_);
        return write_progress(all_);
    });
    if (saved) unsaved_.clear();
}

}  // namespace turncoat
