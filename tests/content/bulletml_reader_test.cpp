// What the BulletML reader accepts and refuses, and what a trace prints.
#include <sstream>

#include "content/bulletml_range.hpp"
#include "pattern/trace.hpp"

using namespace turncoat;
using namespace turncoat::range;

namespace {

std::string refusal(const Xml& file) {
    try {
        read_bulletml(file, "test.xml");
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

// The commands start on line 2.
std::string refusal_of(const Xml& commands) {
    return refusal(element("bulletml", top("\n" + commands)));
}

std::string traced(const Xml& definitions, const pattern::TraceOptions& options) {
    std::ostringstream out;
    pattern::trace(compile(definitions), options, out);
    return out.str();
}

// Takes only ASCII and Latin-1.
std::string widened(std::string_view text, bool big_endian) {
    std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : text) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

}  // namespace

TEST_CASE("a pattern's layout, prefixes, spare labels and DOCTYPE do not change its program") {
    const std::uint64_t plain = compile(top(fire(direction("aim", "5") + speed("", "2 + $rank")))).fingerprint();
    const Xml fussy =
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE bulletml SYSTEM 'absent.dtd'>\r\n"
        "<b:bulletml xmlns:b='urn:bulletml' type='none'><b:action label='top'><b:fire colour='red'><b:bullet/>"
        "<b:speed label='quick'>2 <!-- more --> + <![CDATA[$rank]]></b:speed><b:direction>5</b:direction>"
        "</b:fire></b:action></b:bulletml>";
    CHECK(read_bulletml(fussy, "other.xml").fingerprint() == plain);
    CHECK(compile(top(fire(direction("aim", "6") + speed("", "2 + $rank")))).fingerprint() != plain);
}

TEST_CASE("a mistake in a pattern is found on the same line in every encoding") {
    const std::string accents(40, '\xe9');
    const auto file = [](const std::string& comment, const std::string& eol) {
        return "<bulletml><!-- " + comment + " -->" + eol + "<fire/>" + eol + eol + eol + "</bulletml>";
    };
    const std::string expected = "test.xml:2: <fire> needs <bullet> or <bulletRef>";
    CHECK(refusal(file("", "\r\n")) == expected);
    CHECK(refusal(file("", "\r")) == expected);
    CHECK(refusal("\xef\xbb\xbf" + file("\xe5\xbc\xbe", "\n")) == expected);
    CHECK(refusal("<?xml version='1.0' encoding='Shift_JIS'?>" + file("\x92\x65\x96\x8b\x83\x5c", "\n")) == expected);
    CHECK(refusal("<?xml version='1.0' encoding='ISO-8859-1'?>" + file(accents, "\n")) == expected);
    CHECK(refusal(widened(file(accents, "\r\n"), false)) == expected);
    CHECK(refusal(widened(file(accents, "\n"), true)) == expected);
}

TEST_CASE("a pattern that is not well-formed XML is refused") {
    CHECK(refusal("") == "test.xml:1: the file is empty or is not XML: it has no element");
    CHECK(refusal("<bulletml>\n<action>\n</bulletml>").starts_with("test.xml:3: malformed XML"));
    CHECK(refusal("<bulletml/>\n<bulletml/>").starts_with("test.xml:2: malformed XML"));
    CHECK(refusal("<map/>") == "test.xml:1: the root element is <map>; expected <bulletml>");

    Xml deep;
    for (int i = 0; i < 50'000; ++i) deep += "<action>";
    for (int i = 0; i < 50'000; ++i) deep += "</action>";
    CHECK(refusal_of(deep) == "test.xml:2: elements are nested more than 128 deep");
}

TEST_CASE("an element that is unknown, misplaced, missing or doubled is refused at its line") {
    CHECK(refusal_of("<wiat/>") == "test.xml:2: unknown element 'wiat'; did you mean 'wait'?");
    CHECK(refusal_of("<bullet/>").starts_with("test.xml:2: <bullet> cannot go inside <action>; expected"));
    CHECK(refusal_of(delay("<vanish/>")) == "test.xml:2: <vanish> cannot go inside <wait>");
    CHECK(refusal_of(fire("3")) == "test.xml:2: <fire> cannot hold text");
    CHECK(refusal_of(element("changeSpeed", "<speed/>")) == "test.xml:2: <changeSpeed> needs <term>");
    CHECK(refusal_of(element("repeat", "<times/>" + fire())) == "test.xml:2: <repeat> needs <action> or <actionRef>");
    CHECK(refusal_of(fire("<speed/>\n<speed/>")) == "test.xml:3: <fire> takes only one <speed>");
    CHECK(refusal_of("<fireRef/>") == "test.xml:2: <fireRef> needs a label");
    CHECK(refusal_of(fire(speed("aim", "1"))) ==
          "test.xml:2: unknown <speed> type 'aim'; expected one of: absolute, relative, sequence");
}

TEST_CASE("a bad expression is refused even in an action that nothing uses") {
    CHECK(refusal(element("bulletml", action("\n" + delay("3 +")))).starts_with("test.xml:2: in the expression"));
}

TEST_CASE("a dangling reference is refused if it could ever run, and only then") {
    const Xml stale =
        labelled("action", "late", "\n" + labelled("fireRef", "gum")) + labelled("fire", "gun", "<bullet/>");
    CHECK(refusal(element("bulletml", top(fire("", labelled("actionRef", "late"))) + stale)) ==
          "test.xml:2: unknown fire label 'gum'; did you mean 'gun'?");
    CHECK(run(top(fire()) + stale).shots == "0:135@1");
}

TEST_CASE("a pattern with too many params or top actions is refused") {
    Xml params;
    for (std::size_t i = 0; i < pattern::limits::params; ++i) params += param("1");
    CHECK(refusal_of(labelled("actionRef", "top", params)) == "accepted");
    CHECK(refusal_of(labelled("actionRef", "top", params + param("1"))) ==
          "test.xml:2: <actionRef> takes at most 16 params");

    Xml tops;
    for (std::size_t i = 0; i < pattern::limits::top_actions; ++i) tops += top("");
    CHECK(refusal_of(tops) == "test.xml:2: more than 256 top actions");
}

TEST_CASE("each labelled bullet is resolved once, and its shots carry the tag") {
    const Xml lance = element("fire", labelled("bulletRef", "lance:left"));
    const Xml file = element("bulletml", top(lance + fire() + element("fire", labelled("bullet", "orb")) + lance) +
                                             "\n" + labelled("bullet", "lance:left", action("")));
    int asked = 0;
    const pattern::Program program =
        read_bulletml(file, "test.xml", [&](std::string_view label, const Location& where) {
            ++asked;
            CHECK(where.line == (label == "orb" ? 1 : 2));
            return static_cast<pattern::Tag>(label.size());
        });
    CHECK(asked == 2);

    pattern::BulletVm machine;
    Random random;
    std::vector<int> tags;
    for (const pattern::Shot& shot : follow(machine, machine.start(program), 1, random).fired) tags.push_back(shot.tag);
    CHECK(tags == std::vector{10, 0, 3, 10});
}

TEST_CASE("a trace prints sorted positions, and a bullet moves once before its script starts") {
    const Xml right =
        fire(direction("absolute", "90") + speed("", "$rank * 10"), action(show("$rand") + delay("1") + "<vanish/>"));
    const Xml left = fire(direction("absolute", "270"));
    CHECK(traced(top(right + left), {.ticks = 3, .rank = 0.3, .rand = 0.75, .every = 1}) ==
          "1 -1.000 0.000\n1 3.000 0.000\n"
          "2 -2.000 0.000\n2 3.000 -0.750\n2 6.000 0.000\n"
          "3 -3.000 0.000\n3 3.000 -1.500\n");
}

TEST_CASE("in a trace the emitter moves unseen, and aims at (40, 300)") {
    const Xml sidestep = accel(typed("horizontal", "", "20"), "1") + delay("3") + fire() + "<vanish/>";
    CHECK(traced(top(sidestep), {.ticks = 11, .every = 5}) == "5 40.000 2.000\n10 40.000 7.000\n");
}

TEST_CASE("a trace names the line and the cause of a runaway") {
    CHECK_THROWS_WITH_AS(traced(top("\n" + labelled("actionRef", "top")), {}),
                         doctest::Contains("test.xml:2: runaway pattern: more than 500000 steps"), Error);
}
