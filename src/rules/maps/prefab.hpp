/// A building or a lot, with all worked out that does not depend on where it stands or on luck. Its front is south.
#pragma once

#include "rules/maps/legend.hpp"
#include "rules/maps/style.hpp"

namespace lw::rules {

inline constexpr int longestPrefabSide = 64;

/// A `Building` may be a lot with nothing built on it, and is the only kind that takes a style. A `Facility` is
/// underground, and so has no roof and is no landmark.
enum class PrefabKind : std::uint8_t { Building, Ufo, Transport, AlienBuilding, Facility };
constexpr auto namesOf(PrefabKind /*tag*/) {
    return names("building", "ufo", "transport", "alien-building", "facility");
}

/// Counted from the north-west corner of the plan as it is drawn.
struct PlanPoint {
    int x = 0;
    int y = 0;
    int level = 0;

    friend constexpr bool operator==(PlanPoint, PlanPoint) = default;
    friend constexpr PlanPoint operator+(PlanPoint a, PlanPoint b) { return {a.x + b.x, a.y + b.y, a.level + b.level}; }
};

struct PlanCell {
    std::uint8_t key = 0;       ///< A place in `Blueprint::keys`, for the feature.
    std::uint8_t groundKey = 0; ///< And for the ground.
    std::uint8_t room = 0;      ///< 0, or one more than a place in `Blueprint::rooms`.
    std::uint8_t structure = 0; ///< 0, or one more than a place in `Blueprint::structures`.
    Compass facing = Compass::South;
    std::uint8_t wallsBeside : 4 = 0; ///< A bit for each `Compass` side that has a wall or a window.
    bool startsFeature : 1 = false;   ///< It is the north-west corner of one.
    bool keptClear : 1 = false;       ///< No furniture may be added here.

    bool hasWallTo(Compass side) const { return (unsigned{wallsBeside} >> static_cast<unsigned>(side) & 1U) != 0; }
};

/// By its north-west and south-east cells.
struct PlanBox {
    PlanPoint first;
    PlanPoint last;

    void include(PlanPoint at) {
        first = {std::min(first.x, at.x), std::min(first.y, at.y), first.level};
        last = {std::max(last.x, at.x), std::max(last.y, at.y), last.level};
    }
};

/// Says what a room is for. With several, each furnishes the part that is nearest to it.
struct RoomMark {
    PlanPoint at;
    Choice<Ref<FurnishingRule>> furnishing;
};

struct PlanRoom {
    std::vector<RoomMark> marks;
    std::vector<PlanPoint> floor; ///< The cells that can be reached, of which one at least is kept clear.
};

/// One variant of a prefab, with its roofs and landings.
struct Blueprint {
    int width = 0;
    int depth = 0;
    int levels = 0;
    std::vector<std::shared_ptr<const Key>> keys;
    std::vector<PlanCell> cells; ///< Row by row, and level by level.
    std::vector<PlanRoom> rooms;
    std::vector<PlanBox> structures;
    std::vector<PlanPoint> posts;
    std::vector<PlanPoint> entrances; ///< The outer doors of the ground floor, which face out.

    bool contains(PlanPoint at) const {
        return at.x >= 0 && at.x < width && at.y >= 0 && at.y < depth && at.level >= 0 && at.level < levels;
    }
    std::size_t indexOf(PlanPoint at) const {
        const int index = (at.level * depth + at.y) * width + at.x;
        return static_cast<std::size_t>(index);
    }
    const PlanCell& operator[](PlanPoint at) const { return cells[indexOf(at)]; }
    PlanCell& operator[](PlanPoint at) { return cells[indexOf(at)]; }
};

struct PrefabRule {
    std::string id;
    PrefabKind kind = PrefabKind::Building;
    std::vector<std::string> uses;
    std::vector<Ref<StyleRule>> styles; ///< If there are none, it belongs anywhere.
    double weight = 1;                  ///< Against the others that would do.
    int width = 0;                      ///< Along its front.
    int depth = 0;
    Choice<Blueprint> blueprints;

    bool serves(std::string_view use) const { return std::ranges::find(uses, use) != uses.end(); }
    bool belongsIn(const StyleRule& style) const {
        return styles.empty() || std::ranges::any_of(styles, [&](Ref<StyleRule> own) { return &*own == &style; });
    }
};

} // namespace lw::rules
