/// What the campaign writes down as it goes. The player may read all of it.
#pragma once

#include "geoscape/common/ids.hpp"
#include "geoscape/common/life.hpp"
#include "geoscape/common/report_facts.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/campaign_rules.hpp"

#include <algorithm>

namespace lw::geoscape {

enum class Account : std::uint8_t {
    Funding,
    Salvage,
    Construction,
    Aircraft,
    Hiring,
    Upkeep,
    Market,
    Manufacture,
    Grants
};
constexpr auto namesOf(Account /*tag*/) {
    return names("funding", "salvage", "construction", "aircraft", "hiring", "upkeep", "market", "manufacture",
                 "grants");
}

/// The reserve boards a transport only when the first team cannot fill it, and the garrison never does.
enum class Posting : std::uint8_t { FirstTeam, Reserve, Garrison };
constexpr auto namesOf(Posting /*tag*/) {
    return names("first-team", "reserve", "garrison");
}

/// One battle of one soldier.
struct ServiceEntry {
    GameTime time;
    rules::SiteKind site{};
    std::string place; ///< The nearest city.
    bool won = false;
    bool wounded = false;
    int kills = 0;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, time, site, place, won, wounded, kills);
        checkLoaded(kills >= 0 && kills <= 1000, "a soldier has an impossible number of kills");
    }
};

enum class Death : std::uint8_t { InBattle, WithAircraft, WithBase, AsPrisoner };
constexpr auto namesOf(Death /*tag*/) {
    return names("in-battle", "with-aircraft", "with-base", "as-prisoner");
}

/// A name on the memorial.
struct Fallen {
    std::string name;
    rules::Role role{};
    int experience = 0;
    int battles = 0;
    int kills = 0;
    GameTime time;
    Death death{};
    std::string place; ///< The nearest city.
    std::string rank;  ///< The id of the one that the soldier held, if any. A mod may have removed it since.

    Persona persona;
    std::vector<rules::Scar> scars;
    rules::ArmourLook armour;
    std::vector<std::string> medals;
    DiaryEntry epitaph;
    std::vector<DiaryEntry> diary; ///< Its last few entries.

    void serialize(auto& archive, unsigned version) {
        fields(archive, name, role, experience, battles, kills, time, death, place);
        if (version >= 2) {
            fields(archive, rank, persona, scars, armour, medals, epitaph, diary);
        }
    }
};

/// A topic that is known, with the campaign as it stood on that day, which is what its report tells of.
struct Discovery {
    Ref<rules::TopicRule> topic;
    GameTime time;
    ReportFacts facts;
    PerEnum<rules::Circumstance, bool> circumstances;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, topic, time, facts, circumstances); }
};

/// Counts that only rise, so that a month's are a difference.
struct Score {
    int ufosDetected = 0;
    int ufosDowned = 0;
    int battlesWon = 0;
    int battlesLost = 0;
    int soldiersLost = 0;
    int discoveries = 0;

    static constexpr std::array counts{&Score::ufosDetected, &Score::ufosDowned,   &Score::battlesWon,
                                       &Score::battlesLost,  &Score::soldiersLost, &Score::discoveries};

    void add(const Score& more) {
        for (const auto count : counts) {
            this->*count = std::min(this->*count + more.*count, 1'000'000'000);
        }
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, ufosDetected, ufosDowned, battlesWon, battlesLost, soldiersLost, discoveries);
        checkLoaded(std::ranges::all_of(counts, [this](auto count) { return this->*count >= 0; }),
                    "a score is less than nothing");
    }
};

struct BlocReading {
    Ref<rules::BlocRule> bloc;
    double panic = 0;
    double activity = 0;
    Money funding;
    bool wavering = false;
    bool left = false;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, bloc, panic, activity, funding, wavering, left);
    }
};

/// One point of the graphs.
struct Reading {
    GameTime time;
    Money funds;
    std::vector<BlocReading> blocs;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, funds, blocs); }
};

/// What falls due each month.
enum class Expense : std::uint8_t { Facilities, Aircraft, Soldiers, Scientists, Engineers, Rent };
constexpr auto namesOf(Expense /*tag*/) {
    return names("facilities", "aircraft", "soldiers", "scientists", "engineers", "rent");
}

struct MonthlyReport {
    Reading after;                 ///< The review, at midnight on the first of the next month.
    PerEnum<Account, Money> flows; ///< With the funding and the upkeep that the review settled.
    Score score;                   ///< The month's own.
    double calm = 0;               ///< What that score took off every bloc's panic.
    PerEnum<Expense, Money> upkeep;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, after, flows, score, calm, upkeep); }
};

/// Gear that a loadout asks for and the stores lack.
struct Shortage {
    Ref<rules::ItemRule> item;
    int count = 0;
    Ref<rules::ItemRule> instead; ///< What is issued in its place. May be nothing.
};

/// A report from the public of something that no radar has seen, somewhere near a place.
struct Rumour {
    GameTime time;
    earth::Position place;
    std::string city;
    bool outpost = false; ///< Of something that stays, and not of lights that passed.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, place, city, outpost); }
};

} // namespace lw::geoscape
