// Both Classic modes, seen as a player sees them: through what the World draws.
#include "support/arena.hpp"

namespace turncoat {
namespace {

class Board : public Arena {
public:
    explicit Board(const std::string& name) : Arena({.mode = name}) {}

    Board& play(std::string_view keys) {
        const std::map<char, Vec2> moves{{'w', {0, -1}}, {'a', {-1, 0}}, {'s', {0, 1}}, {'d', {1, 0}}};
        for (const char key : keys) {
            if (key == 'f') hold(Button::fire);
            if (moves.contains(key)) steer(moves.at(key));
            run(6).let_go();
        }
        return *this;
    }

    std::string row(int number) const {
        const std::map<Name, char> letters{
            {"sprites/classic/player.svg", 'p'}, {"sprites/classic/enemy.svg", 'E'}, {"sprites/classic/shot.svg", 'b'}};
        const Rect area = world.mode().area;
        std::string cells(20, '.');
        DrawList list;
        world.draw(list);
        for (const DrawList::Item& item : list.in_order()) {
            const Vec2 cell = (item.sprite.position - area.min) / (area.size().x / 20);
            if (std::floor(cell.y) != static_cast<float>(number)) continue;
            cells.at(static_cast<std::size_t>(cell.x)) = letters.at(item.sprite.look.image);
        }
        return cells;
    }
};

}  // namespace

TEST_CASE("Classic starts with the player at row 5, column 8, and ten still enemies on row 1") {
    Board board("classic");
    for (int pass = 0; pass < 2; ++pass) {
        CHECK(board.row(1) == "EEEEEEEEEE..........");
        CHECK(board.row(5) == "........p...........");
        CHECK(board.world.objects.count() == 11);
        board.play("..........");
    }
}

TEST_CASE("a Classic step takes a tenth of a second") {
    Board board("classic");
    board.steer({1, 0}).run(5);
    CHECK(board.row(5) == "........p...........");
    board.run(55);
    CHECK(board.row(5) == "..................p.");
}

TEST_CASE("a Classic player stops at each edge") {
    Board board("classic");
    CHECK(board.play(std::string(10, 'a').append(7, 'w')).row(0) == "p...................");
    CHECK(board.play(std::string(22, 'd') + std::string(22, 's')).row(19) == "...................p");
}

TEST_CASE("a Classic bullet appears a row above its shooter, survives its hit, and ends above row 0") {
    Board board("classic");
    CHECK(board.play("f").row(4) == "........b...........");
    CHECK(board.play("..").row(1) == "EEEEEEEEEE..........");
    CHECK(board.play(".").row(1) == "EEEEEEEEbE..........");
    CHECK(board.play(".").row(0) == "........b...........");
    CHECK(board.row(1) == "EEEEEEEE.E..........");
    CHECK(board.play(".").world.objects.count<Bullet>() == 0);
}

TEST_CASE("a Classic player fires in every step") {
    CHECK(Board("classic").play("fff").world.objects.count<Bullet>() == 3);
}

TEST_CASE("a Classic shot from point-blank range misses, and draws over the ship") {
    Board board("classic");
    CHECK(board.play("wwwf").row(1) == "EEEEEEEEbE..........");
    CHECK(board.play("..").row(1) == "EEEEEEEEEE..........");
    CHECK(board.play("sf..").row(1) == "EEEEEEEE.E..........");
}

TEST_CASE("a Classic shot from row 0 is never seen") {
    Board board("classic");
    CHECK(board.play("wwwwwf").row(-1) == std::string(20, '.'));
    CHECK(board.play(".").world.objects.count<Bullet>() == 0);
}

TEST_CASE("Classic enemies are harmless, and draw over the player, who was created first") {
    Board board("classic");
    CHECK(board.play("wwww....").row(1) == "EEEEEEEEEE..........");
    CHECK(board.play("dd").row(1) == "EEEEEEEEEEp.........");
}

TEST_CASE("in classic-convert a hit makes a player, which obeys the keys from the next step") {
    Board board("classic-convert");
    CHECK(board.play("f..s").row(2) == std::string(20, '.'));
    CHECK(board.play(".").row(1) == "EEEEEEEEpE..........");
    CHECK(board.play("ss").row(3) == "........p...........");
    CHECK(board.play("f").row(2) == "........b...........");
    CHECK(board.row(7) == "........b...........");
}

TEST_CASE("a turned Classic ship keeps its place in the draw order") {
    Board board("classic-convert");
    CHECK(board.play("f....d").row(1) == "EEEEEEEE.E..........");
    CHECK(board.play("aa").row(1) == "EEEEEEEp.E..........");
}

TEST_CASE("Classic is won when no enemy remains") {
    for (const std::string mode : {"classic", "classic-convert"}) {
        CAPTURE(mode);
        Board board(mode);
        board.play("dfafafafafafafafafaf..");
        CHECK(board.world.objects.count<Enemy>() == 1);
        CHECK(board.world.result == Result::running);
        CHECK(board.play(".").world.result == Result::cleared);
        CHECK(board.world.objects.count<Player>() == (mode == "classic" ? 1 : 11));
    }
}

}  // namespace turncoat
