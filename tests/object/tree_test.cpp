#include "object/toys.hpp"

using namespace turncoat;
using namespace turncoat::toys;

TEST_CASE("a child inherits position, rotation, scale, alpha and visibility through every level") {
    Room room;
    const Id root = room.put('r');
    const Id arm = room.put<Block>('a', root);
    const Id hand = room.put('h', arm);
    room[root].position = {100, 100};
    room[root].pose = {.rotation = 90, .scale = {2, 2}, .alpha = 0.5f};
    room[arm].offset = {0, -10};
    room[arm].pose = {.rotation = 90, .alpha = 0.5f};
    room[hand].offset = {0, -5};
    room.tick();

    CHECK(room[arm].position == Vec2{120, 100});
    CHECK(room[hand].position == Vec2{120, 110});
    CHECK(room[hand].full_pose().rotation == 180);
    CHECK(room[hand].full_pose().scale == Vec2{2, 2});
    CHECK(room[hand].full_pose().alpha == 0.25f);

    room[arm].pose.visible = false;
    room.tick();
    CHECK(room.drawn() == "r");
}

TEST_CASE("a cycle is refused") {
    Room room;
    const Id a = room.put('a');
    const Id b = room.put('b', a);
    const Id c = room.put('c', b);
    CHECK_FALSE(attach(room.list, a, c));
    CHECK_FALSE(attach(room.list, a, a));
    CHECK(room.list.hierarchy().parent_of(a) == Id::none);

    CHECK(attach(room.list, c, a, {7, 0}));
    CHECK(room.list.hierarchy().next_child(b) == Id::none);
    CHECK(room[c].position == Vec2{7, 0});
}

TEST_CASE("a detached node stays where it was, keeps its children, and outlives its parent") {
    Room room;
    const Id root = room.put('r');
    const Id arm = room.put('a', root);
    const Id hand = room.put('h', arm);
    room[root].pose.rotation = 90;
    room[arm].offset = {0, -10};
    room.tick();

    detach(room.list, arm);
    room.list.release(root);
    CHECK(room.tick() == "ah");
    CHECK(room[arm].position == Vec2{10, 0});
    CHECK(room[hand].full_pose().rotation == 90);
}

TEST_CASE("releasing a node releases all its descendants, born or not") {
    Room room;
    const Id root = room.put('r');
    const Id arm = room.put<Block>('a', root);
    room.put('x');
    room.list.add(Ball(), arm);
    room.list.release(root);
    room.list.add(Ball(), arm);
    room.tick();

    CHECK(room.tick() == "x");
    CHECK(room.list.hierarchy().next_parent() == Id::none);
}

TEST_CASE("the tree can change while a parent's children are walked") {
    Room room;
    const Id parent = room.put('p');
    const Id a = room.put('a', parent);
    const Id b = room.put('b', parent);
    room.put('c', parent);
    std::string seen;
    const auto walk = [&](const std::function<void()>& at_first_child) {
        for_each_child(room.list, parent, [&](const auto& child) {
            seen += room[child.id()].letter;
            if (child.id() == a) at_first_child();
        });
    };

    SUBCASE("the parent is released") {
        walk([&] { room.list.release(parent); });
        CHECK(seen == "a");
        CHECK(room.tick().empty());
    }
    SUBCASE("the child in hand and the next one are detached") {
        walk([&] {
            detach(room.list, a);
            detach(room.list, b);
        });
        CHECK(seen == "ac");
    }
}

TEST_CASE("finding by name gives the shallowest match under the root") {
    Room room;
    const Id root = room.put('r');
    const Id arm = room.put('a', root);
    const Id deep = room.put('g', arm);
    const Id shallow = room.put<Block>('g', root);
    const Id other = room.put('o');

    CHECK(find_by_name(room.list, "g", root) == shallow);
    CHECK(find_by_name(room.list, "g") == shallow);
    CHECK(find_by_name(room.list, "g", arm) == deep);
    CHECK(find_by_name(room.list, "g", other) == Id::none);
    CHECK(find_by_id(room.list, deep, root) == &room[deep]);
    CHECK(find_by_id(room.list, deep, other) == nullptr);
}

TEST_CASE("nodes draw oldest first whatever their type, and children just after their parent") {
    Room room;
    const Id early = room.put<Ball>('e');
    const Id a = room.put<Block>('a');
    room.put<Ball>('b');
    room.put<Ball>('k', a);
    CHECK(room.drawn() == "eakb");

    attach(room.list, early, a);
    CHECK(room.drawn() == "aekb");
}

TEST_CASE("a layer puts an object anywhere in the draw order, and its children go with it") {
    Room room;
    const Id a = room.put('a');
    const Id child = room.put('k', a);
    room.put('b');
    room[a].layer = 2;
    room.tick();
    CHECK(room.drawn() == "bak");

    room[child].layer = -1;
    CHECK(room.drawn() == "bka");
}
