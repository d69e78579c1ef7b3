#include "scenes/replays/open_replay.hpp"

#include "core/file.hpp"
#include "replay/replay_file.hpp"
#include "scenes/screen_scene.hpp"

namespace turncoat {
namespace {

class VerifyingScene final : public ScreenScene {
public:
    VerifyingScene(Verifier verifier, ReplayCallbacks callbacks)
        : ScreenScene("verifying"), verifier_(std::move(verifier)), callbacks_(std::move(callbacks)) {}

    bool overlay() const override { return true; }

private:
    void set_up() override { screen()["progress"].stretch(verifier_.progress()); }

    void respond(const MenuInput& input, SceneStack& stack) override {
        set_up();
        if (input.back) {
            go_back(stack);
            return;
        }
        try {
            if (!verifier_.advance()) return;
            callbacks_.opened(std::move(verifier_).finish(), stack);
        } catch (const Error& error) {
            callbacks_.refused(error);
        }
        stack.pop();
    }

    Verifier verifier_;
    ReplayCallbacks callbacks_;
};

}  // namespace

void open_replay(const std::filesystem::path& path, SceneStack& stack, const ReplayCallbacks& callbacks) {
    try {
        Verifier verifier(read_replay(path), to_utf8(path));
        if (verifier.advance()) {
            callbacks.opened(std::move(verifier).finish(), stack);
            return;
        }
        stack.push(verifying_scene(std::move(verifier), callbacks));
    } catch (const Error& error) {
        callbacks.refused(error);
    }
}

std::unique_ptr<Scene> verifying_scene(Verifier verifier, ReplayCallbacks callbacks) {
    return std::make_unique<VerifyingScene>(std::move(verifier), std::move(callbacks));
}

}  // namespace turncoat
