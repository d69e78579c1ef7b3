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

/// How badly a scaled texture suits a size. Shrinking looks better than stretching, down to a half.
float mismatch(float have, float want) {
    return have >= want ? have / want - 1 : 3 * (want / have - 1);
}

float share_ready(const auto& scaled_textures) {
    const auto done = std::ranges::count_if(scaled_textures, [](const auto& each) { return each->ready(); });
    return scaled_textures.empty() ? 1 : static_cast<float>(done) / static_cast<float>(scaled_textures.size());
}

}  // namespace

ImageId TexturePool::Scope::load(std::string_view path, float magnification) {
    return load(path, std::nullopt, magnification);
}

ImageId TexturePool::Scope::load(std::string_view path, const std::optional<SheetSlicing>& slicing,
                                 float magnification) {
    hold(pool_->request(path, Kind::image, magnification, slicing));
    return image_id(path, slicing);
}

ImageId TexturePool::Scope::load(std::string_view path, Recolour recolour, float magnification) {
    hold(pool_->request(path, Kind::image, magnification, std::nullopt, recolour));
    return recoloured(Name(path), recolour);
}

void TexturePool::Scope::load_in_place_of(ImageId missing, std::string_view path, float magnification) {
    pool_->stand_ins_[missing] = load(path, magnification);
}

void TexturePool::Scope::load(const TextStyle& style, float magnification) {
    hold(pool_->request(font_path(style.bold), Kind::font, style.size * magnification));
}

bool TexturePool::Scope::ready() const {
    return std::ranges::all_of(held_, &ScaledTexture::ready);
}

float TexturePool::Scope::progress() const {
    return share_ready(held_);
}

void TexturePool::Scope::hold(std::shared_ptr<ScaledTexture> scaled) {
    if (std::ranges::find(held_, scaled) == held_.end()) held_.push_back(std::move(scaled));
}

TexturePool::TexturePool(Display& display, ReadAsset read) : backend_(&display.backend()), read_(std::move(read)) {}

void TexturePool::set_scale(float pixels_per_layout_unit) {
    // A minimised window may measure nothing, and what is loaded will do again when it returns.
    if (pixels_per_layout_unit == scale_ || !std::isnormal(pixels_per_layout_unit)) return;
    scale_ = std::abs(pixels_per_layout_unit);
    steady_since_.reset();
    backlog_ = true;
}

void TexturePool::invalidate() {
    for (const auto& scaled : scaled_textures()) {
        scaled->texture.reset();
        scaled->font.reset();
        scaled->draft.reset();
        scaled->scale = 0;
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
        changed.emplace_back(file, File{file->path, file->kind, *bytes, file->slicing, file->recolour,
                                        file->slicing ? file->units : measured, file->scaled_textures});
    }
    refresh_fonts();
    for (auto& [file, edited] : changed) {
        *file = std::move(edited);
        for (const auto& watched : file->scaled_textures) {
            const auto scaled = watched.lock();
            if (!scaled) continue;
            scaled->draft.reset();
            // A scale that the pool never has: still ready to draw, but to be made again.
            if (scaled->ready()) scaled->scale = -1;
        }
        backlog_ = true;
    }
}

void TexturePool::refresh_fonts() {
    if (!fonts_) return;
    auto latest = std::make_shared<const FallbackFonts>(read_);
    if (*latest == *fallbacks()) latest = fallbacks();
    *fonts_ = FontMetrics(read_, latest);
    fallbacks_ = latest;
    for (const bool bold : {false, true}) {
        const std::shared_ptr<File> file = files_[Name(font_path(bold))].lock();
        std::string bytes = read_(font_path(bold));
        if (!file || (bytes == file->bytes && latest == file->fallbacks)) continue;
        for (const auto& scaled : scaled_textures()) {
            if (scaled->file == file) *scaled = {file, scaled->magnification};
        }
        file->bytes = std::move(bytes);
        file->fallbacks = latest;
        backlog_ = true;
    }
}

const std::shared_ptr<const FallbackFonts>& TexturePool::fallbacks() {
    if (!fallbacks_) fallbacks_ = std::make_shared<const FallbackFonts>(read_);
    return fallbacks_;
}

void TexturePool::trim_fonts() {
    for (const bool bold : {false, true}) {
        const auto found = files_.find(Name(font_path(bold)));
        const std::shared_ptr<File> file = found == files_.end() ? nullptr : found->second.lock();
        if (!file) continue;
        for (const auto& watched : file->scaled_textures) {
            if (const auto scaled = watched.lock(); scaled && scaled->font) scaled->font->trim();
        }
    }
}

void TexturePool::work(Clock& clock, std::chrono::nanoseconds budget) {
    trim_fonts();
    if (!backlog_) return;
    const std::chrono::nanoseconds start = clock.now();
    if (!steady_since_) steady_since_ = start;
    const bool settled = start - *steady_since_ >= settling_time;

    std::erase_if(files_, [](const auto& entry) { return entry.second.expired(); });
    auto queue = scaled_textures();
    std::erase_if(queue, [this](const auto& scaled) { return scaled->scale == scale_; });
    backlog_ = !queue.empty();
    // What cannot be drawn at all comes before what is only at the wrong scale.
    std::ranges::partition(queue, [](const auto& scaled) { return !scaled->ready(); });
    std::chrono::nanoseconds spent{};
    for (const auto& scaled : queue) {
        while (scaled->scale != scale_) {
            if (scaled->ready() && !settled) return;
            scaled->step(*backend_, scale_, ScaledTexture::Portion::slice);
            const std::chrono::nanoseconds before = std::exchange(spent, clock.now() - start);
            scaled->pace(spent - before, budget);
            if (spent >= budget) return;
        }
    }
}

void TexturePool::finish() {
    if (!backlog_) return;
    for (const auto& scaled : scaled_textures()) {
        while (scaled->scale != scale_) scaled->step(*backend_, scale_, ScaledTexture::Portion::all);
    }
    backlog_ = false;
}

Vec2 TexturePool::size_of(ImageId image) const {
    const auto found = files_.find(image);
    const auto file = found == files_.end() ? nullptr : found->second.lock();
    return file ? file->units : Vec2{};
}

const FontMetrics& TexturePool::fonts() {
    return fonts_ ? *fonts_ : fonts_.emplace(read_, fallbacks());
}

int TexturePool::texture_count() const {
    return static_cast<int>(std::ranges::count_if(scaled_textures(), &ScaledTexture::drawable));
}

float TexturePool::progress() const {
    return share_ready(scaled_textures());
}

const Texture* TexturePool::texture(ImageId image, float pixels_per_unit) const {
    auto scaled = best(image, pixels_per_unit);
    if (!scaled && stand_ins_.contains(image)) scaled = best(stand_ins_.at(image), pixels_per_unit);
    return scaled ? scaled->texture.get() : nullptr;
}

Font* TexturePool::font(bool bold, float pixels_per_em) {
    const auto scaled = best(Name(font_path(bold)), pixels_per_em);
    return scaled ? scaled->font.get() : nullptr;
}

std::shared_ptr<TexturePool::ScaledTexture> TexturePool::request(std::string_view path, Kind kind, float magnification,
                                                                 const std::optional<SheetSlicing>& slicing,
                                                                 Recolour recolour) {
    if (!std::isnormal(magnification)) {
        throw Error({std::string(path)}, "cannot be loaded at a size of zero or of no finite number");
    }
    magnification = std::abs(magnification);

    std::weak_ptr<File>& known = files_[recoloured(image_id(path, slicing), recolour)];
    std::shared_ptr<File> file = known.lock();
    if (!file) {
        file = std::make_shared<File>(File{std::string(path), kind, read_(path), slicing, recolour});
        if (kind == Kind::image) file->units = measure_image(file->path, file->bytes);
        if (kind == Kind::font) file->fallbacks = fallbacks();
        if (slicing) file->units = slicing->size();
        known = file;
    }
    if (file->kind != kind) throw Error({file->path}, "cannot be both a font and an image");

    std::erase_if(file->scaled_textures, [](const auto& scaled) { return scaled.expired(); });
    for (const auto& watched : file->scaled_textures) {
        if (auto scaled = watched.lock(); scaled->magnification == magnification) return scaled;
    }
    auto scaled = std::make_shared<ScaledTexture>(ScaledTexture{file, magnification});
    file->scaled_textures.push_back(scaled);
    backlog_ = true;
    return scaled;
}

std::vector<std::shared_ptr<TexturePool::ScaledTexture>> TexturePool::scaled_textures() const {
    std::vector<std::shared_ptr<ScaledTexture>> all;
    for (const auto& entry : files_) {
        const auto file = entry.second.lock();
        if (!file) continue;
        for (const auto& watched : file->scaled_textures) {
            if (auto scaled = watched.lock()) all.push_back(std::move(scaled));
        }
    }
    return all;
}

std::shared_ptr<TexturePool::ScaledTexture> TexturePool::best(Name file, float density) const {
    const auto found = files_.find(file);
    const auto held = found == files_.end() ? nullptr : found->second.lock();
    if (!held) return nullptr;

    std::shared_ptr<ScaledTexture> choice;
    float least = std::numeric_limits<float>::infinity();
    for (const auto& watched : held->scaled_textures) {
        auto scaled = watched.lock();
        if (!scaled || !scaled->drawable()) continue;
        if (const float fault = mismatch(scaled->density(), density); fault < least) {
            least = fault;
            choice = std::move(scaled);
        }
    }
    return choice;
}

}  // namespace turncoat
