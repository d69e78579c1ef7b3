// Object types that have nothing to do with the game, to test the object layer by itself.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "object/tree.hpp"
#include "support/printers.hpp"

namespace turncoat::toys {

struct Room;
struct NoInput {};

/// Notes each update in the room's log, and then does whatever the test gave it to do.
struct Toy : Node<Room, NoInput> {
    void update(Room& room, const NoInput& input) override;

    char letter = '?';
    std::function<void()> on_update;
};

struct Ball final : Toy {
    Ball() = default;
    explicit Ball(const Toy& toy) : Toy(toy) {}
};

struct Block final : Toy {
    Block() = default;
    explicit Block(const Toy& toy) : Toy(toy) {}
};

struct Dust final : GameObject<Room, NoInput> {
    static constexpr bool anonymous = true;
    explicit Dust(char mark) : letter(mark) {}
    void update(Room& room, const NoInput& input) override;
    void draw(DrawList& /*list*/, const Room& /*room*/) const override {}

    char letter;
};

struct Room {
    template <class T = Ball>
    Id put(char letter, Id parent = Id::none) {
        T toy;
        toy.letter = letter;
        toy.name = toy.look.image = Name(std::string_view(&letter, 1));
        const Id id = list.add(toy, parent);
        list.commit();
        return id;
    }

    Toy& operator[](Id id) {
        Toy* toy = list.find<Toy>(id);
        if (!toy) throw std::out_of_range("no such toy");
        return *toy;
    }

    /// One tick. Returns the letters of the objects that were updated, in order.
    std::string tick() {
        log.clear();
        list.begin_tick();
        list.update(*this, {});
        list.commit();
        place_children(list);
        return log;
    }

    /// The letters of the toys, back to front.
    std::string drawn() const {
        DrawList out;
        draw_all(list, out, *this);
        std::string letters;
        for (const DrawList::Item& item : out.in_order()) {
            list.for_each<Toy>([&](const Toy& toy) {
                if (toy.look.image == item.sprite.look.image) letters += toy.letter;
            });
        }
        return letters;
    }

    ObjectList<Room, NoInput, Ball, Block, Dust> list;
    std::string log;
};

inline void Toy::update(Room& room, const NoInput& /*input*/) {
    room.log += letter;
    if (on_update) on_update();
}

inline void Dust::update(Room& room, const NoInput& /*input*/) {
    room.log += letter;
}

}  // namespace turncoat::toys
