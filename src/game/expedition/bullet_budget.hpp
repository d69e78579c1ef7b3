// Keeps waves fair. They are put together by chance, so nobody has seen how their fire adds up.
#pragma once

namespace turncoat {

class World;

/// Of the most that the difficulty allows. It is 0 while enough fire is already closing on a flagship.
float share_of_bullets_for_waves(const World& world);

}  // namespace turncoat
