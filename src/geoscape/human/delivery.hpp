/// Something on its way to a base, which has kept room for it.
#pragma once

#include "geoscape/common/labels.hpp"
#include "geoscape/human/soldier.hpp"

#include <variant>

namespace lw::geoscape {

struct Hires {
    rules::Staff staff{};
    int count = 1;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, staff, count);
        checkLoaded(count > 0 && count <= rules::mostInOneOrder, "a party of staff is empty or beyond counting");
    }
};

using Cargo = std::variant<rules::Stock, Hires, Soldier, Ref<rules::CraftType>>;

/// The room that something takes in a base, or that a base has free.
struct Footprint {
    int berths = 0;
    int beds = 0;
    int cells = 0;
};

Footprint footprintOf(const Cargo& cargo);

Subject subjectOfCargo(const Cargo& cargo);
int countOfCargo(const Cargo& cargo);

struct Delivery {
    Cargo cargo;
    GameTime arrives;
    Money refund;         ///< If it has nowhere left to go.
    bool routine = false; ///< Restocking, whose arrival is not news.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, cargo, arrives, refund, routine); }
};

} // namespace lw::geoscape
