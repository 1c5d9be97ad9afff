/// Typed ids. One kind cannot be passed for another, and a counter never hands out the same one twice.
#pragma once

#include "core/fields.hpp"

#include <compare>
#include <cstdint>

namespace lw {

/// Declared as `using BaseId = Id<struct BaseTag>;`. A counter starts at 1, so the default id names nothing.
template <class Tag>
struct Id {
    std::uint32_t number = 0;

    friend constexpr auto operator<=>(Id, Id) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, number); }
};

template <class IdType>
class IdCounter {
public:
    IdType next() { return IdType{++issued_}; }
    std::uint32_t issued() const { return issued_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, issued_); }

private:
    std::uint32_t issued_ = 0;
};

} // namespace lw
