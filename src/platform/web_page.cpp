#include "platform/web_page.hpp"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>
#include <emscripten/val.h>

#include "platform/sdl.hpp"

namespace turncoat {
namespace {

using emscripten::val;

class BrowserPage final : public WebPage {
public:
    void announce(const Status& status) override {
        page_.call<void>("announce", status.scene, status.can_go_back, status.binds_control);
    }

    bool prefers_thumbs() const override { return page_["prefersThumbs"].as<bool>(); }
    float art_arrived() const override { return page_["artArrived"].as<float>(); }

    bool awaits_music(std::string_view path) const override {
        return !page_["musicArrived"].as<bool>() && page_.call<bool>("awaitsMusic", std::string(path));
    }

    void choose_file() override { page_.call<void>("chooseFile"); }

    void download(const std::string& name, std::string_view bytes) override {
        const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
        page_.call<void>("download", name, val(emscripten::typed_memory_view(bytes.size(), start)));
    }

    void share_link(const std::string& query) override { page_.call<void>("shareLink", query); }

    void place_text_field(std::optional<Rect> place, const std::string& words) override {
        if (place) {
            page_.call<void>("placeTextField", place->min.x, place->min.y, place->size().x, place->size().y, words);
        } else {
            page_.call<void>("removeTextField");
        }
    }

private:
    val page_ = val::module_property("page");
};

}  // namespace

WebPage* web_page() {
    static BrowserPage page;
    return &page;
}

// The page calls these.
extern "C" {

EMSCRIPTEN_KEEPALIVE void drop_file(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}

/// One letter, or a backspace.
EMSCRIPTEN_KEEPALIVE void type_letter(const char* letter) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void go_back() {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_AC_BACK}}};
    SDL_PushEvent(&event);
}
}

}  // namespace turncoat

#else

turncoat::WebPage* turncoat::web_page() {
    return nullptr;
}

#endif
