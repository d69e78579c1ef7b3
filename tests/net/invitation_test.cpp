#include "net/invitation.hpp"

#include <doctest/doctest.h>

#include <set>

namespace turncoat::net {
namespace {

TEST_CASE("codes have sixteen letters of thirty-two, and do not repeat") {
    std::set<std::string> codes;
    std::set<char> letters;
    for (int i = 0; i < 200; ++i) {
        const std::string code = plain_code(new_code());
        CHECK(code.size() == code_letters);
        codes.insert(code);
        letters.insert(code.begin(), code.end());
    }
    CHECK(codes.size() == 200);
    CHECK(letters.size() == 32);
}

TEST_CASE("a code is the same however it is copied out") {
    for (const char* typed : {"7K2M-Q9XD-04TB-HW1F", "7k2m q9xd o4tb hwlf", " 7K2MQ9XDO4TBHWIF\r\n"})
        CHECK(room_of(typed) == room_of("7k2mq9xd04tbhw1f"));
    CHECK(room_of("7k2mq9xd04tbhw1g") != room_of("7k2mq9xd04tbhw1f"));
}

TEST_CASE("an invitation is found in the sentence that it was sent in") {
    const Invitation sent{"7k2mq9xd04tbhw1f", {"203.0.113.5:47470", "[2001:db8::7]:47470"}};
    for (const std::string& text :
         {to_text(sent), "Come and fly: <" + to_text(sent) + ">", "\"" + to_text(sent) + "\"\r\n",
          to_text(sent) + ", ok?", to_text(sent) + ".",
          std::string("Turncoat://7K2M-Q9XD-04TB-HW1F@203.0.113.5:47470,[2001:DB8::7]:47470/")})
        CHECK_MESSAGE(find_invitation(text) == sent, text);
    CHECK(find_invitation("https://games.example/index.html" + to_text({sent.code})) == Invitation{sent.code});
    for (const char* text :
         {"", "turncoat://", "turncoat://abc", "turncoat://abc@", "turncoat://@a:1", "#join=", "?mode=x"})
        CHECK_MESSAGE(!find_invitation(text), text);
}

}  // namespace
}  // namespace turncoat::net
