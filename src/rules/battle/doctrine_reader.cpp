#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

/// Reads an attribute into a member. A doctrine that extends another keeps the value of any that it leaves out.
class DoctrineAttributes {
public:
    explicit DoctrineAttributes(const Element& element) : element_(element), inherits_(element.has("extends")) {}

    void operator()(std::string_view name, Bounds bounds, double& member) const {
        member = element_.number(name, bounds, inherited(member));
    }
    void operator()(std::string_view name, Bounds bounds, int& member) const {
        member = element_.whole(name, bounds, inherited(member));
    }
    void operator()(std::string_view name, Bounds bounds, Duration& member) const {
        member = element_.duration(name, bounds, inherited(member));
    }

private:
    template <class Value>
    std::optional<Value> inherited(Value value) const {
        return inherits_ ? std::optional(value) : std::nullopt;
    }

    const Element& element_;
    bool inherits_;
};

void readChoiceDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("closing-m", {0, 55}, doctrine.closingM);
    read("withdraw-at", {0, 1}, doctrine.withdrawAt);
    read("break-at", {0, 1}, doctrine.breakAt);
    read("weary-after-s", {0, 1200}, doctrine.wearyAfter);
    read("weary-break-at", {0, 1}, doctrine.wearyBreakAt);
    read("room-near-m", {5, 60}, doctrine.roomNearM);
    read("search-rooms-after-s", {0, 900}, doctrine.searchRoomsAfter);
    read("firing-line-spacing-m", {1.5, 8}, doctrine.firingLineSpacingM);
}

void readAssaultDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("assault-fewest", {3, 16}, doctrine.assaultFewest);
    read("rally-most-s", {2, 120}, doctrine.rallyMost);
    read("scout-most-s", {5, 300}, doctrine.scoutMost);
    read("planning-s", {1, 30}, doctrine.planning);
    read("cover-range-m", {10, 50}, doctrine.coverRangeM);
    read("move-up-most-s", {10, 400}, doctrine.moveUpMost);
    read("strike-least-s", {1, 60}, doctrine.strikeLeast);
    read("strike-most-s", {1, 120}, doctrine.strikeMost);
    read("follow-up-s", {0, 30}, doctrine.followUp);
    read("breach-most-s", {5, 180}, doctrine.breachMost);
}

void readManoeuvreDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("patrol-leg-most-s", {5, 300}, doctrine.patrolLegMost);
    read("ambush-most-s", {5, 300}, doctrine.ambushMost);
    read("hasty-ambush-most-s", {5, 300}, doctrine.hastyAmbushMost);
    read("killing-ground-m", {5, 55}, doctrine.killingGroundM);
    read("firefight-most-s", {5, 300}, doctrine.firefightMost);
    read("lull-s", {1, 30}, doctrine.lull);
    read("raid-range-m", {10, 50}, doctrine.raidRangeM);
    read("raid-flankers-one-in", {2, 64}, doctrine.raidFlankersOneIn);
    read("raid-approach-most-s", {5, 300}, doctrine.raidApproachMost);
    read("overrun-most-s", {5, 120}, doctrine.overrunMost);
}

void readRoomDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("clearing-most-s", {5, 600}, doctrine.clearingMost);
    read("party-fewest", {2, 16}, doctrine.partyFewest);
    read("party-most", {2, 16}, doctrine.partyMost);
    read("stack-wait-s", {0, 60}, doctrine.stackWait);
    read("stack-most-s", {10, 300}, doctrine.stackMost);
    read("entry-turn-s", {0, 2}, doctrine.entryTurn);
    read("room-most-s", {5, 300}, doctrine.roomMost);
    read("second-entry-m", {0, 40}, doctrine.secondEntryM);
    read("calls-after-s", {5, 1200}, doctrine.callsAfter);
    read("cut-off-after-s", {5, 1200}, doctrine.cutOffAfter);
}

void readSitingDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    constexpr Bounds worth{0, 500};
    read("position-radius-m", {2, 20}, doctrine.positionRadiusM);
    read("sight-share", {0.3, 1}, doctrine.sightShare);
    read("night-range-share", {0.3, 1}, doctrine.nightRangeShare);
    read("line-fire-worth-m", worth, doctrine.lineFireWorthM);
    read("line-cover-worth-m", worth, doctrine.lineCoverWorthM);
    read("line-threat-cost-m", worth, doctrine.lineThreatCostM);
    read("line-range-cost-m", worth, doctrine.lineRangeCostM);
    read("breach-range-m", {10, 50}, doctrine.breachRangeM);
    read("breach-fire-worth-m", worth, doctrine.breachFireWorthM);
    read("breach-cover-worth-m", worth, doctrine.breachCoverWorthM);
    read("breach-flank-worth-m", worth, doctrine.breachFlankWorthM);
    read("breach-threat-cost-m", worth, doctrine.breachThreatCostM);
    read("storey-worth-m", worth, doctrine.storeyWorthM);
    read("overlook-walk-m", {0, 60}, doctrine.overlookWalkM);
    read("overlook-share", {0, 1}, doctrine.overlookShare);
}

void readDefenceDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("hold-quiet-s", {5, 900}, doctrine.holdQuiet);
    read("ambush-range-m", {6, 25}, doctrine.ambushRangeM);
    read("ambush-forward-m", {5, 60}, doctrine.ambushForwardM);
}

void readRescueDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("rescue-range-m", {0, 200}, doctrine.rescueRangeM);
    read("rescue-clear-m", {0, 55}, doctrine.rescueClearM);
    read("rescue-most-guns", {0, 64}, doctrine.rescueMostGuns);
    read("rescue-spare-s", {0, 90}, doctrine.rescueSpare);
}

void readCaptureDoctrine(const DoctrineAttributes& read, DoctrineRule& doctrine) {
    read("captors", {1, 8}, doctrine.captors);
    read("capture-range-m", {5, 80}, doctrine.captureRangeM);
    read("capture-most-s", {5, 180}, doctrine.captureMost);
    read("capture-after-kills", {0, 64}, doctrine.captureAfterKills);
    read("capture-odds", {1, 16}, doctrine.captureOdds);
    read("capture-strength", {0, 1}, doctrine.captureStrength);
}

} // namespace

void readDoctrines(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.doctrines, [&](const Element& element, DoctrineRule& doctrine) {
        inherit(element, rules.doctrines, doctrine);
        const DoctrineAttributes read(element);
        readChoiceDoctrine(read, doctrine);
        readAssaultDoctrine(read, doctrine);
        readManoeuvreDoctrine(read, doctrine);
        readSitingDoctrine(read, doctrine);
        readDefenceDoctrine(read, doctrine);
        readRescueDoctrine(read, doctrine);
        readCaptureDoctrine(read, doctrine);
        readRoomDoctrine(read, doctrine);
        if (element.has("charge") || !element.has("extends")) {
            doctrine.charge = element.ref("charge", rules.weapons);
        }
    });
    for (const std::string_view side : {squadDoctrineId, alienDoctrineId}) {
        if (!rules.doctrines.find(side)) {
            root.reject("needs a <doctrine> with the id '" + std::string(side) + "'");
        }
    }
}

} // namespace lw::rules
