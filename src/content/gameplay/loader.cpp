#include "content/gameplay/loader.hpp"

#include <fmt/format.h>

#include "content/bulletml/bulletml.hpp"
#include "content/parse/sprite_style.hpp"
#include "content/parse/xml.hpp"
#include "core/encoding.hpp"

namespace turncoat {

MergedToml Loader::merged_toml(const std::string& path) {
    MergedToml merged = read_merged(files, path, diagnostics);
    keep(path, merged.source);
    return merged;
}

const std::string& Loader::keep(const std::string& path, std::string bytes) {
    using namespace content_limits;
    if (const auto kept = sources.find(path); kept != sources.end()) return kept->second;
    if (source_bytes_ + bytes.size() > gameplay_bytes || sources.size() == gameplay_files) {
        throw Error({files.describe(path)},
                    fmt::format("is too large: ships, patterns and spawns may take {} MiB and {} files between them",
                                gameplay_bytes >> 20U, gameplay_files));
    }
    source_bytes_ += bytes.size();
    return sources[path] = std::move(bytes);
}

SpriteDef Loader::look(const ConfigValue& value) {
    const auto image = [this](const ConfigValue& path) {
        images.push_back({Vfs::locate("", path.as_text(), path.where), path.where});
        return SpriteDef{.image = Name(images.back().path)};
    };
    if (value.type != ConfigValue::Type::table) return image(value);
    return read_table(value, [&](TableReader& fields) {
        SpriteDef styled = fields.need("image", image);
        read_style(fields, styled);
        styled.scale = fields.number("scale", {0.01, 16}, 1);
        if (fields.sound()) images.back().scale = styled.scale;
        styled.frame_ticks = static_cast<std::uint16_t>(fields.integer("frame_ticks", {1, 3600}, 0));
        if (styled.frame_ticks > 0 && styled.sheet.frames() == 1 && fields.sound())
            warn(value.where, "'frame_ticks' does nothing without 'columns' or 'rows'");
        return styled;
    });
}

const pattern::Program* Loader::pattern(const ConfigValue& path) {
    const std::string file = Vfs::locate("", path.as_text(), path.where);
    files.require(file, path.where);
    return pattern_at(file);
}

const pattern::Program* Loader::pattern_at(const std::string& file) {
    if (const auto known = patterns_.find(file); known != patterns_.end()) return known->second;

    // A label such as "lance:left" chooses the kind before its colon. Tag 0 means that none was chosen.
    const auto tag_of = [this](std::string_view label, const Location& where) -> pattern::Tag {
        const std::size_t colon = label.find(':');
        // Some published patterns put the path of another file there, and mean nothing by it.
        if (colon == std::string_view::npos || label.find_first_of("/.") < colon) return 0;
        const ConfigValue name{ConfigValue::Type::text, where, "label", 0, normal_name(label.substr(0, colon))};
        return static_cast<pattern::Tag>(bullet(name)->index + 1);
    };
    const std::string& bytes = keep(file, files.read(file));
    definitions.patterns.push_back(read_bulletml(bytes, files.describe(file), tag_of, diagnostics));
    // Comments and indents would be a tenth of a replay.
    std::string minified = XmlDocument(bytes, file).minified();
    if (minified.size() < bytes.size()) sources[file] = std::move(minified);
    return patterns_[file] = &definitions.patterns.back();
}

void Loader::claim_name(const std::string& name, const Location& where, std::size_t of_its_sort) const {
    if (definitions.find_kind(name)) throw Error(where, "there is already a kind called '" + name + "'");
    if (of_its_sort == content_limits::kinds) {
        throw Error(
            where, fmt::format("there may be at most {} kinds each of hull, bullet and pickup", content_limits::kinds));
    }
}

void Loader::warn(const Location& where, std::string_view problem) const {
    if (diagnostics == nullptr) return;
    if (!files.modded() || !where.file.starts_with(files.layers().front().describe("")))
        diagnostics->warn(where, problem);
}

}  // namespace turncoat
