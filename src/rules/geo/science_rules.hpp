/// What can be researched, and what can be manufactured.
#pragma once

#include "rules/geo/item_rules.hpp"

namespace lw::rules {

struct CountermeasureRule;
struct OperationRule;

/// How much of the Overmind's signals can be read: nothing, what it sets out to do and in which bloc, exactly where as
/// well, or its reasons too.
enum class Decryption : std::uint8_t { None, Tasks, Places, Reasons };
constexpr auto namesOf(Decryption /*tag*/) {
    return names("none", "tasks", "places", "reasons");
}

/// What a discovery can make faster or larger in every base.
enum class Bonus : std::uint8_t {
    Research,
    Manufacture,
    Healing,
    Training,
    Salvage,
    Funding,
    Analysis,
    Tracking,
    Piloting,
    Gunnery,
    Evasion,
    Rescue,
    Diplomacy,
    Secrecy
};
constexpr auto namesOf(Bonus /*tag*/) {
    return names("research", "manufacture", "healing", "training", "salvage", "funding", "analysis", "tracking",
                 "piloting", "gunnery", "evasion", "rescue", "diplomacy", "secrecy");
}

/// Something that may have happened in a campaign by the day of a discovery.
enum class Circumstance : std::uint8_t { SoldierFell, BlocLeft, BaseAttacked, BaseLost, CityDefended, OutpostRaided };
constexpr auto namesOf(Circumstance /*tag*/) {
    return names("soldier-fell", "bloc-left", "base-attacked", "base-lost", "city-defended", "outpost-raided");
}

/// What a report can quote from its campaign, written in braces. `Place` and `Finder` tell of the first specimen.
enum class Fact : std::uint8_t { Base, Place, Finder, Days, UfosDowned, Battles, Fallen, LastFallen, LostBloc, Seat };
constexpr auto namesOf(Fact /*tag*/) {
    return names("base", "place", "finder", "days", "ufos-downed", "battles", "fallen", "last-fallen", "lost-bloc",
                 "seat");
}

/// One paragraph of a report.
struct Passage {
    std::string text;
    std::optional<Circumstance> onlyIf;
    std::optional<Circumstance> unless;
};

struct TopicRule {
    std::string id;
    std::string name;
    std::string question; ///< What the scientists hope for, shown before they start.
    Duration work{};      ///< For one scientist.
    std::vector<Ref<TopicRule>> needs;
    std::string branch;                 ///< Those that name the same one are its rivals.
    std::vector<Ref<TopicRule>> rivals; ///< Knowing one of them rules this one out for good.
    std::optional<Stock> specimen;      ///< Used up when the work begins.
    std::vector<Passage> report;

    // What it brings, besides the items, facilities, aircraft, projects and topics that need it.
    PerEnum<Bonus, double> bonus; ///< Shares that are added.
    Decryption decryption = Decryption::None;
    Ref<UnitRule> weakness; ///< The squad learns this unit's. May be nothing.
    double calm = 0;        ///< Taken once off the panic of every bloc.
    Money grant;
    bool opensFinale = false;
    bool unmasks = false;              ///< Radar sees through a UFO's disguise.
    double design = 0;                 ///< Taken once off the Overmind's.
    Ref<OperationRule> guardsAgainst;  ///< It can no longer win its prize. May be nothing.
    Ref<CountermeasureRule> overcomes; ///< It no longer does anything. May be nothing.
};

/// It makes an item or an aircraft. The cost, the work and the parts are those of one.
struct ProjectRule {
    std::string id;
    std::string name;
    Ref<TopicRule> needs; ///< May be nothing.
    Ref<ItemRule> item;
    Ref<CraftType> aircraft;
    Money cost;
    Duration work{}; ///< For one engineer.
    std::vector<Stock> parts;
};

} // namespace lw::rules
