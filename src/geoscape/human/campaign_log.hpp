/// The campaign's own history: the fallen, the first of each find, the months and the points of the graphs.
#pragma once

#include "geoscape/common/acquaintance.hpp"
#include "geoscape/common/records.hpp"
#include "geoscape/human/diarist.hpp"

#include <algorithm>
#include <map>

namespace lw::geoscape {

struct BattleTally {
    PerEnum<rules::SiteKind, int> fought;
    PerEnum<rules::SiteKind, int> won;
    MaybeRef<rules::GradeRule> lastGrade; ///< Of the aliens.

    std::map<std::string, int> engagements; ///< How many of each have been fought, by id.
    std::optional<int> leastAliens;         ///< In any one battle.

    void add(rules::SiteKind site, bool wasWon, Ref<rules::GradeRule> grade);
    void describe(const std::string& engagementId, int aliens) {
        ++engagements[engagementId];
        leastAliens = std::min(aliens, leastAliens.value_or(aliens));
    }
    int allFought() const;
    int allWon() const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, fought, won, lastGrade, engagements, leastAliens);
        for (const auto& [id, count] : engagements) {
            checkLoaded(count >= 0 && count <= 100'000'000, "its battles are miscounted");
        }
        for (const rules::SiteKind site : allOf<rules::SiteKind>()) {
            checkLoaded(won[site] >= 0 && won[site] <= fought[site] && fought[site] <= 100'000'000,
                        "its battles are miscounted");
        }
    }
};

struct AirTally {
    int dogfights = 0;
    int aircraftLost = 0;              ///< Shot down.
    std::map<std::string, int> downed; ///< By the id of the UFO's type.

    GameTime lastJoinedAt;
    earth::Position lastJoinedNear;

    /// Returns whether two craft that join battle begin a dogfight, rather than go on with the last.
    bool join(GameTime time, earth::Position place) {
        const bool begins = time - lastJoinedAt > 10min || !earth::isWithin(place, lastJoinedNear, Km{500});
        dogfights += begins ? 1 : 0;
        lastJoinedAt = time;
        lastJoinedNear = place;
        return begins;
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, dogfights, aircraftLost, downed, lastJoinedAt, lastJoinedNear);
    }
};

/// Format 1 listed the battles, where there is now a tally.
struct BattleOfFormat1 {
    rules::SiteKind site{};
    bool won = false;
    MaybeRef<rules::GradeRule> grade;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, site, won, grade); }
};

/// Where an item was first won, and who did most in that battle.
struct FirstRecovery {
    Ref<rules::ItemRule> item;
    std::string place;
    std::string finder; ///< Empty if nobody stood out.

    void serialize(auto& archive, unsigned version) {
        fields(archive, item, place, finder);
        if (version == 1 && finder == squadInFormat1) {
            finder.clear();
        }
    }
};

struct CampaignLog {
    static constexpr std::size_t mostOnMemorial = 500;
    static constexpr std::size_t mostReadings = 220; ///< Three years' worth.
    static constexpr std::size_t mostMonths = 60;
    static constexpr std::size_t mostRumours = 200;

    BattleTally battles;
    int soldiersLost = 0;
    Score reviewed; ///< What the reviews so far have counted.
    std::vector<Fallen> memorial;
    std::vector<FirstRecovery> finds;
    std::vector<Reading> readings;
    std::vector<MonthlyReport> months;
    std::vector<Rumour> rumours; ///< Those that are still talked of.
    Diarist diarist;
    AirTally air;
    int baseAttacks = 0;
    Acquaintance met;

    /// A full memorial first loses the name of the least experienced.
    void remember(Fallen fallen);

    /// Null if none has been won.
    const FirstRecovery* findOf(Ref<rules::ItemRule> item) const {
        const auto find = std::ranges::find(finds, item, &FirstRecovery::item);
        return find == finds.end() ? nullptr : &*find;
    }

    void serialize(auto& archive, unsigned version) {
        if (version >= 2) {
            fields(archive, battles, soldiersLost, reviewed, memorial, finds, readings, months, rumours, diarist, air,
                   baseAttacks, met);
        } else {
            std::vector<BattleOfFormat1> listed;
            fields(archive, listed, memorial, finds, readings, months, rumours);
            countFromFormat1(listed);
        }
    }

private:
    void countFromFormat1(const std::vector<BattleOfFormat1>& listed);
};

} // namespace lw::geoscape
