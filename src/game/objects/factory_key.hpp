// Every game object's constructor asks for one of these, and only the factory can make one.
#pragma once

namespace turncoat {

class FactoryKey {
    friend struct Factory;
    explicit FactoryKey() = default;
};

}  // namespace turncoat
