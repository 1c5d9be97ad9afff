/// Aircraft, UFOs and the weapons that they carry.
#pragma once

#include "core/money.hpp"
#include "core/names.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"
#include "rules/geo/stock.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace lw::rules {

struct TopicRule;

inline constexpr Km longestWeaponRange{80};

struct AirWeapon {
    std::string id;
    std::string name;
    Km range;
    double damage = 0;
    double accuracy = 0; ///< The chance of a hit at full range on a target that does not evade.
    Duration reload{};
    int rounds = 0;
    Duration rearming{}; ///< From empty to full.
    bool guided = false;
};

/// What sets one craft apart from its type: a pilot's skill, or a countermeasure. Each is a multiplier.
struct Handling {
    double aim = 1;         ///< Of its chance to hit.
    double damage = 1;      ///< Of what it deals.
    double nearDamage = 1;  ///< The same again, within `closeRange`.
    double hitByGuided = 1; ///< Of the chance that it is hit.
    double hitByGuns = 1;
    double harm = 1; ///< Of what it is dealt.
    double pace = 1;
    double signature = 1;
    double salvage = 1; ///< Of what its wreck holds.

    static constexpr Km closeRange{25};
    static constexpr std::array factors{&Handling::aim,         &Handling::damage,    &Handling::nearDamage,
                                        &Handling::hitByGuided, &Handling::hitByGuns, &Handling::harm,
                                        &Handling::pace,        &Handling::signature, &Handling::salvage};

    void combine(const Handling& other) {
        for (const auto factor : factors) {
            this->*factor = std::clamp(this->*factor * other.*factor, 0.01, 100.0);
        }
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, aim, damage, nearDamage, hitByGuided, hitByGuns, harm, pace, signature, salvage);
        checkLoaded(pace > 0, "a craft cannot move");
    }
};

enum class CraftRole : std::uint8_t { Interceptor, Transport, Ufo };
constexpr auto namesOf(CraftRole /*tag*/) {
    return names("interceptor", "transport", "ufo");
}

struct CraftType {
    std::string id;
    std::string name;
    std::string description;
    CraftRole role = CraftRole::Interceptor;
    Kmh speed;
    Kmh cruise; ///< A UFO's speed while it works. Aircraft always fly flat out.
    double hull = 0;
    double evasion = 0; ///< The share of shots that it dodges.
    Km sensors;
    std::vector<Ref<AirWeapon>> weapons;
    int seats = 0; ///< Soldiers, or a UFO's crew.
    Money price;   ///< What an aircraft costs, or what a whole UFO is worth to local forces.

    // Aircraft only.
    bool forSale = true;  ///< If not, it has to be manufactured.
    Ref<TopicRule> needs; ///< Before it can be bought. May be nothing.
    Km range;             ///< On full tanks.
    Money upkeep;
    Duration refuelling{}; ///< From empty to full.
    Duration repairing{};  ///< From a wreck to whole.

    // UFOs only.
    double signature = 1; ///< Multiplies a radar's chance of finding it.
    double nerve = 0;     ///< The share of its hull that it will lose before it runs.
    int radiusM = 0;
    int cost = 0;               ///< In the Overmind's resources.
    double technology = 0;      ///< What the Overmind needs before this can succeed another type.
    Ref<CraftType> successor;   ///< Flies in its place once the Overmind can build it. May be nothing.
    Ref<CraftType> posesAs;     ///< What radar takes it for. May be nothing.
    std::vector<Stock> salvage; ///< From a whole one.
};

} // namespace lw::rules
