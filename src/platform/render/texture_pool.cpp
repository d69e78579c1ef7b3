#include "platform/render/texture_pool.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "platform/image/image_file.hpp"
#include "platform/render/render_backend.hpp"
#include "platform/render/scaled_texture.hpp"
#include "platform/window/display.hpp"

namespace turncoat {
namespace {

/// How badly a rendition suits a size. Shrinking looks better than stretching, down to a half.
float mismatch(float have, float want) {
    return have >= want ? have / want - 1 : 3 * (want / have - 1);
}

float share_ready(const auto& renditions) {
    const auto done = std::ranges::count_if(renditions, [](const auto& each) { return each->ready(); });
    return renditions.empty() ? 1 : static_cast<float>(done) / static_cast<float>(renditions.size());
}

}  // namespace

ImageId TexturePool::Scope::load(std::string_view path, float magnification) {
    return load(path, std::nullopt, magnification);
}

ImageId TexturePool::Scope::load(std::string_view path, const std::optional<Cutting>& cutting, float magnification) {
    hold(pool_->request(path, Kind::image, magnification, cutting));
    return image_id(path, cutting);
}

ImageId TexturePool::Scope::load(std::string_view path, Repaint repaint, float magnification) {
    hold(pool_->request(path, Kind::image, magnification, std::nullopt, repaint));
    return repainted(Name(path), repaint);
}

void TexturePool::Scope::load_in_place_of(ImageId missing, std::string_view path, float magnification) {
    pool_->stand_ins_[missing] = load(path, magnification);
}

void TexturePool::Scope::load(const Lettering& lettering, float magnification) {
    hold(pool_->request(font_path(lettering.bold), Kind::font, lettering.size * magnification));
}

bool TexturePool::Scope::ready() const {
    return std::ranges::all_of(held_, &Rendition::ready);
}

float TexturePool::Scope::progress() const {
    return share_ready(held_);
}

void TexturePool::Scope::hold(std::shared_ptr<Rendition> rendition) {
    if (std::ranges::find(held_, rendition) == held_.end()) held_.push_back(std::move(rendition));
}

TexturePool::TexturePool(Display& display, ReadAsset read) : canvas_(&display.canvas()), read_(std::move(read)) {}

void TexturePool::set_scale(float pixels_per_layout_unit) {
    // A minimised window may measure nothing, and what is loaded will do again when it returns.
    if (pixels_per_layout_unit == scale_ || !std::isnormal(pixels_per_layout_unit)) return;
    scale_ = std::abs(pixels_per_layout_unit);
    steady_since_.reset();
    backlog_ = true;
}

void TexturePool::invalidate() {
    for (const auto& rendition : renditions()) {
        rendition->texture.reset();
        rendition->typeface.reset();
        rendition->draft.reset();
        rendition->scale = 0;
    }
    backlog_ = true;
}

void TexturePool::refresh() {
    std::vector<std::pair<std::shared_ptr<File>, File>> changed;
    for (const auto& entry : files_) {
        const auto file = entry.second.lock();
        if (!file || file->kind != Kind::image) continue;
        const std::optional<std::string> bytes = try_to_read(read_, file->path);
        if (!bytes || *bytes == file->bytes) continue;
        const Vec2 measured = measure_image(file->path, *bytes);
        changed.emplace_back(file, File{file->path, file->kind, *bytes, file->cutting, file->repaint,
                                        file->cutting ? file->units : measured, file->renditions});
    }
    refresh_fonts();
    for (auto& [file, edited] : changed) {
        *file = std::move(edited);
        for (const auto& watched : file->renditions) {
            const auto rendition = watched.lock();
            if (!rendition) continue;
            rendition->draft.reset();
            // A scale that the pool never has: still ready to draw, but to be made again.
            if (rendition->ready()) rendition->scale = -1;
        }
        backlog_ = true;
    }
}

void TexturePool::refresh_fonts() {
    if (!fonts_) return;
    *fonts_ = FontMetrics(read_);
    const std::string fallback = try_to_read(read_, fallback_font_path).value_or("");
    for (const bool bold : {false, true}) {
        const std::shared_ptr<File> file = files_[Name(font_path(bold))].lock();
        std::string bytes = read_(font_path(bold));
        if (!file || (bytes == file->bytes && fallback == file->fallback_bytes)) continue;
        for (const auto& rendition : renditions()) {
            if (rendition->file == file) *rendition = {file, rendition->magnification};
        }
        file->bytes = std::move(bytes);
        file->fallback_bytes = fallback;
        backlog_ = true;
    }
}

void TexturePool::work(Clock& clock, std::chrono::nanoseconds budget) {
    if (!backlog_) return;
    const std::chrono::nanoseconds start = clock.now();
    if (!steady_since_) steady_since_ = start;
    const bool settled = start - *steady_since_ >= settling_time;

    std::erase_if(files_, [](const auto& entry) { return entry.second.expired(); });
    auto queue = renditions();
    std::erase_if(queue, [this](const auto& rendition) { return rendition->scale == scale_; });
    backlog_ = !queue.empty();
    // What cannot be drawn at all comes before what is only at the wrong scale.
    std::ranges::partition(queue, [](const auto& rendition) { return !rendition->ready(); });
    std::chrono::nanoseconds spent{};
    for (const auto& rendition : queue) {
        while (rendition->scale != scale_) {
            if (rendition->ready() && !settled) return;
            rendition->step(*canvas_, scale_, Rendition::Portion::slice);
            const std::chrono::nanoseconds before = std::exchange(spent, clock.now() - start);
            rendition->pace(spent - before, budget);
            if (spent >= budget) return;
        }
    }
}

void TexturePool::finish() {
    if (!backlog_) return;
    for (const auto& rendition : renditions()) {
        while (rendition->scale != scale_) rendition->step(*canvas_, scale_, Rendition::Portion::all);
    }
    backlog_ = false;
}

Vec2 TexturePool::size_of(ImageId image) const {
    const auto found = files_.find(image);
    const auto file = found == files_.end() ? nullptr : found->second.lock();
    return file ? file->units : Vec2{};
}

const FontMetrics& TexturePool::fonts() {
    return fonts_ ? *fonts_ : fonts_.emplace(read_);
}

int TexturePool::texture_count() const {
    return static_cast<int>(std::ranges::count_if(renditions(), &Rendition::drawable));
}

float TexturePool::progress() const {
    return share_ready(renditions());
}

const Texture* TexturePool::texture(ImageId image, float pixels_per_unit) const {
    auto rendition = best(image, pixels_per_unit);
    if (!rendition && stand_ins_.contains(image)) rendition = best(stand_ins_.at(image), pixels_per_unit);
    return rendition ? rendition->texture.get() : nullptr;
}

Typeface* TexturePool::typeface(bool bold, float pixels_per_em) {
    const auto rendition = best(Name(font_path(bold)), pixels_per_em);
    return rendition ? rendition->typeface.get() : nullptr;
}

std::shared_ptr<TexturePool::Rendition> TexturePool::request(std::string_view path, Kind kind, float magnification,
                                                             const std::optional<Cutting>& cutting, Repaint repaint) {
    if (!std::isnormal(magnification)) {
        throw Error({std::string(path)}, "cannot be loaded at a size of zero or of no finite number");
    }
    magnification = std::abs(magnification);

    std::weak_ptr<File>& known = files_[repainted(image_id(path, cutting), repaint)];
    std::shared_ptr<File> file = known.lock();
    if (!file) {
        file = std::make_shared<File>(File{std::string(path), kind, read_(path), cutting, repaint});
        if (kind == Kind::image) file->units = measure_image(file->path, file->bytes);
        if (kind == Kind::font) file->fallback_bytes = try_to_read(read_, fallback_font_path).value_or("");
        if (cutting) file->units = cutting->size();
        known = file;
    }
    if (file->kind != kind) throw Error({file->path}, "cannot be both a font and an image");

    std::erase_if(file->renditions, [](const auto& rendition) { return rendition.expired(); });
    for (const auto& watched : file->renditions) {
        if (auto rendition = watched.lock(); rendition->magnification == magnification) return rendition;
    }
    auto rendition = std::make_shared<Rendition>(Rendition{file, magnification});
    file->renditions.push_back(rendition);
    backlog_ = true;
    return rendition;
}

std::vector<std::shared_ptr<TexturePool::Rendition>> TexturePool::renditions() const {
    std::vector<std::shared_ptr<Rendition>> all;
    for (const auto& entry : files_) {
        const auto file = entry.second.lock();
        if (!file) continue;
        for (const auto& watched : file->renditions) {
            if (auto rendition = watched.lock()) all.push_back(std::move(rendition));
        }
    }
    return all;
}

std::shared_ptr<TexturePool::Rendition> TexturePool::best(Name file, float density) const {
    const auto found = files_.find(file);
    const auto held = found == files_.end() ? nullptr : found->second.lock();
    if (!held) return nullptr;

    std::shared_ptr<Rendition> choice;
    float least = std::numeric_limits<float>::infinity();
    for (const auto& watched : held->renditions) {
        auto rendition = watched.lock();
        if (!rendition || !rendition->drawable()) continue;
        if (const float fault = mismatch(rendition->density(), density); fault < least) {
            least = fault;
            choice = std::move(rendition);
        }
    }
    return choice;
}

}  // namespace turncoat
