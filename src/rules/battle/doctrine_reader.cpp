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
    read("clearing-most-s", {5, 600}, doctrine.clearingMost);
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
        readCaptureDoctrine(read, doctrine);
    });
    for (const std::string_view side : {squadDoctrineId, alienDoctrineId}) {
        if (!rules.doctrines.find(side)) {
            root.reject("needs a <doctrine> with the id '" + std::string(side) + "'");
        }
    }
}

} // namespace lw::rules
