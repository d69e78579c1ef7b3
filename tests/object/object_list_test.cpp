#include "object/toys.hpp"

using namespace turncoat;
using namespace turncoat::toys;

TEST_CASE("objects of one type lie side by side, and all can be walked as GameObject") {
    Room room;
    const Id a = room.put<Ball>('a');
    room.put<Block>('b');
    const Id c = room.put<Ball>('c');
    CHECK(room.list.find<Ball>(c) == room.list.find<Ball>(a) + 1);

    room.list.for_each([&](GameObject<Room, NoInput>& object) { object.update(room, {}); });
    CHECK(room.log == "acb");
}

TEST_CASE("the list knows an object's type, and its bases") {
    Room room;
    const Id ball = room.put<Ball>('a');
    room.put<Block>('b');
    CHECK(room.list.is<Ball>(ball));
    CHECK(room.list.is<Toy>(ball));
    CHECK_FALSE(room.list.is<Block>(ball));
    CHECK(room.list.count<Block>() == 1);
    CHECK(room.list.count<Toy>() == 2);
}

TEST_CASE("a dead object's id finds nothing, and is never given out again") {
    Room room;
    const Id first = room.put('a');
    room.list.release(first);
    CHECK(room.list.find(first) == nullptr);
    room.list.commit();

    CHECK(room.put('b') > first);
    CHECK(room.list.find(first) == nullptr);
}

TEST_CASE("an object born in mid-update waits for the commit") {
    Room room;
    Id born = Id::none;
    room[room.put('a')].on_update = [&] {
        if (born != Id::none) return;
        Ball ball;
        ball.letter = 'n';
        for (int i = 0; i < 3; ++i) born = room.list.add(ball);
        CHECK(room.list.find(born) == nullptr);
    };
    CHECK(room.tick() == "a");
    CHECK(room.tick() == "annn");
}

TEST_CASE("an object can kill itself in mid-update, and the rest still get their turn") {
    Room room;
    room.put('a');
    const Id b = room.put('b');
    room.put('c');
    room[b].on_update = [&] { room.list.release(b); };
    CHECK(room.tick() == "abc");
    CHECK(room.tick() == "ac");
}

TEST_CASE("an object killed by an earlier one in mid-update does not get its turn") {
    Room room;
    const Id a = room.put('a');
    const Id b = room.put('b');
    room.put('c');
    const Id d = room.put<Block>('d');
    room[a].on_update = [&] {
        room.list.release(b);
        room.list.release(d);
    };
    CHECK(room.tick() == "ac");
    CHECK(room.list.all<Ball>().size() == 2);
}

TEST_CASE("each dead object gets one farewell, even if it was released twice or never born") {
    Room room;
    const Id a = room.put('a');
    room.put('b');
    Ball unborn;
    unborn.letter = 'u';
    room.list.release(a);
    room.list.release(a);
    room.list.release(room.list.add(unborn));

    std::string farewells;
    room.list.commit([&](const auto& dead) { farewells += dead.letter; });
    CHECK(farewells == "au");
    CHECK(room.tick() == "b");
}

TEST_CASE("removing an anonymous object swaps in the last one") {
    Room room;
    for (const char letter : std::string("abcdef")) CHECK(room.list.add(Dust(letter)) == Id::none);
    room.list.commit();

    room.list.for_each<Dust>([&](Dust& dust) {
        if (dust.letter != 'b' && dust.letter != 'f') return;
        room.list.release(dust);
        room.list.release(dust);
    });
    room.list.commit();
    CHECK(room.tick() == "aecd");
}

TEST_CASE("a re-homed object keeps its id, place, children and age") {
    Room room;
    room.put<Ball>('a');
    const Id b = room.put<Block>('b');
    room.put<Ball>('c');
    const Id child = room.put<Block>('k', b);
    room[b].position = {3, 4};

    room.list.change_type<Block, Ball>(b);
    CHECK(room.list.is<Block>(b));
    room.list.commit();

    CHECK(room.list.is<Ball>(b));
    CHECK(room[b].position == Vec2{3, 4});
    CHECK(room.list.hierarchy().parent_of(child) == b);
    CHECK(room.tick() == "abck");
}

TEST_CASE("an object that dies while waiting to be re-homed stays dead") {
    Room room;
    const Id a = room.put<Block>('a');
    room.list.change_type<Block, Ball>(a);
    room.list.release(a);
    room.list.commit();
    CHECK(room.list.count() == 0);
}

TEST_CASE("a copy of the list shares nothing with it") {
    Room room;
    const Id a = room.put('a');
    Room copy = room;
    room[a].position.x = 9;
    room.list.release(a);
    CHECK(copy[a].position.x == 0);
}
