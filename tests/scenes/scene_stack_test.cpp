#include <functional>
#include <utility>

#include "scenes/scene_fixture.hpp"

using namespace turncoat;

namespace {

/// Logs each of its hooks as its letter and i, u, d or r.
struct Probe final : Scene {
    Probe(char mark, std::string& diary, std::string picture = "sprites/fx/ring.svg")
        : letter(mark), log(diary), image(std::move(picture)) {}

    void init(const Services& /*services*/, TexturePool::Scope& textures) override {
        textures.load(image);
        log += {letter, 'i', ' '};
    }
    void update(const TickInput& /*input*/, SceneStack& stack) override {
        if (then) then(stack);
        log += {letter, 'u', ' '};
    }
    void draw(const DrawContext& /*frame*/) const override { log += {letter, 'd', ' '}; }
    void release() override { log += {letter, 'r', ' '}; }
    bool overlay() const override { return see_through; }

    char letter;
    std::string& log;
    std::string image;
    bool see_through = false;
    std::function<void(SceneStack&)> then;
};

// The log comes first, so that it outlives the scenes that write to it.
struct Log {
    std::string log;
};

struct StackFixture : Log, SceneFixture {
    std::string frame() {
        log.clear();
        run(1);
        words();
        return log;
    }
};

}  // namespace

TEST_CASE_FIXTURE(StackFixture,
                  "however fast scenes change, they run at once and the window dims at most thrice a second") {
    stack.push(std::make_unique<Probe>('A', log));
    frame();
    int dimmings = 0;
    bool was_dim = false;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        if (tick % 2 == 0) stack.reset(std::make_unique<Probe>('A', log));
        CHECK(frame().starts_with("Au "));
        list.reset();
        stack.draw({renderer, list, view});
        const bool dim = !list.in_order().empty();
        if (dim && !was_dim) ++dimmings;
        was_dim = dim;
    }
    CHECK(dimmings == 3);
}

TEST_CASE_FIXTURE(StackFixture, "only the top scene is updated, and an overlay lets the one below show") {
    stack.push(std::make_unique<Probe>('A', log));
    CHECK(frame() == "Ai Ad ");

    auto menu = std::make_unique<Probe>('B', log);
    menu->see_through = true;
    stack.push(std::move(menu));
    frame();
    CHECK(frame() == "Bu Ad Bd ");

    stack.push(std::make_unique<Probe>('C', log));
    frame();
    CHECK(frame() == "Cu Cd ");

    stack.reset();
    CHECK(frame() == "Cu Cr Br Ar ");
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(StackFixture, "a scene that ends itself finishes its update first") {
    auto brief = std::make_unique<Probe>('B', log);
    brief->then = [](SceneStack& own) { own.pop(); };
    stack.push(std::make_unique<Probe>('A', log));
    stack.push(std::move(brief));
    frame();
    CHECK(frame() == "Bu Br Ad ");
}

TEST_CASE_FIXTURE(StackFixture, "a scene waits for its textures, and they are freed when it ends") {
    pool.finish();
    const int before = pool.texture_count();
    stack.push(std::make_unique<Probe>('A', log));
    stack.update({});
    stack.update({});
    words();
    CHECK(stack.loading());
    CHECK(log == "Ai ");

    pool.finish();
    CHECK(frame() == "Au Ad ");
    CHECK(pool.texture_count() == before + 1);

    stack.pop();
    frame();
    CHECK(pool.texture_count() == before);
}

TEST_CASE_FIXTURE(StackFixture, "a scene that replaces another finds their shared textures ready") {
    open(std::make_unique<Probe>('A', log));
    stack.reset(std::make_unique<Probe>('B', log));
    stack.update({});
    CHECK_FALSE(stack.loading());

    stack.reset(std::make_unique<Probe>('C', log, "sprites/fx/star.svg"));
    stack.update({});
    CHECK(stack.loading());
}
