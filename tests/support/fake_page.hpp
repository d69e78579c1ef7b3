// A web page that only notes what it is asked.
#pragma once

#include <map>
#include <set>
#include <string>

#include "platform/web_page.hpp"

namespace turncoat {

struct FakePage final : WebPage {
    void announce(const Status& now) override { status = now; }
    bool prefers_thumbs() const override { return thumbs; }
    float art_arrived() const override { return art; }
    bool awaits_music(std::string_view path) const override { return music_to_come.contains(path); }
    void choose_file() override { ++choosers_opened; }
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    void share_link(const std::string& query) override { link = query; }
    void place_text_field(std::optional<Rect> place, const std::string& /*words*/) override { text_field = place; }

    Status status;
    bool thumbs = false;
    float art = 1;
    std::set<std::string, std::less<>> music_to_come;
    int choosers_opened = 0;
    std::map<std::string, std::string> downloads;
    std::string link;
    std::optional<Rect> text_field;
};

}  // namespace turncoat
