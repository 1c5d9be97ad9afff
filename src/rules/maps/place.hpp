/// Kinds of place, such as a farm or a port, and the steps by which each is laid out.
#pragma once

#include "earth/biome.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/maps/style.hpp"

#include <optional>
#include <variant>

namespace lw::rules {

/// A number that is drawn afresh each time, which an attribute writes as `4-8`.
template <class Number>
struct Range {
    Number least{};
    Number most{};
};

/// Of a plot, as on a plan whose front is at the bottom. They go clockwise.
enum class PlotSide : std::uint8_t { Front, Left, Back, Right };
constexpr auto namesOf(PlotSide /*tag*/) {
    return names("front", "left", "back", "right");
}

struct LayoutRule;

/// docs/places.md says what each kind of step does to its plot.
struct LayoutStep {
    struct Group {};
    struct OneOf {};
    struct Strip {
        std::vector<PlotSide> sides;
        Range<int> depthM;
        Range<double> share; ///< Of the plot, if there is no depth.
        bool facesIn = false;
        bool skipsMapEdge = false;
    };
    struct Grid {
        Range<int> widthM; ///< 0 for the whole plot's.
        Range<int> depthM;
        int gapM = 0;
        Ref<LayoutRule> street;
        Ref<LayoutRule> crossing;
    };
    struct Middle {
        Range<int> widthM; ///< 0 for the whole plot's.
        Range<int> depthM;
    };
    struct Turn {
        Choice<PlotSide> to;
    };
    struct Pave {
        Choice<Ground> ground; ///< Empty for the biome's own.
    };
    struct Scatter {
        Choice<Ground> ground;
        Choice<Feature> feature;
        double share = 0;
        double clumped = 0;
        bool round = false;
    };
    struct Row {
        Choice<Feature> feature;
        Choice<PlotSide> facing;
        std::optional<int> setbackM; ///< Nothing for a row down the middle.
        int marginM = 0;
        Range<int> run;
        Range<int> gapM;
        std::optional<int> rowGapM; ///< Nothing for one row only.
        double share = 1;
    };
    struct Lots {
        Choice<std::string> use;
        bool alone = false;
        Range<int> gapM;
        std::optional<Range<int>> setbackM; ///< Nothing for the middle of the plot.
        std::optional<Ground> path;
        bool objective = false;
    };

    /// A step is passed over unless all of these hold. An empty list holds always.
    struct Conditions {
        double chance = 1;
        std::vector<Ref<StyleRule>> styles;
        std::vector<earth::Biome> biomes;
        std::optional<bool> snow; ///< Whether it lies.
        int leastWidthM = 0;
        int leastDepthM = 0;
    };

    std::variant<Group, OneOf, Strip, Grid, Middle, Turn, Pave, Scatter, Row, Lots> action;
    Conditions when;
    double weight = 1;      ///< Among the steps of a `OneOf`.
    Ref<LayoutRule> layout; ///< Its steps come before these.
    std::vector<LayoutStep> steps;
};

/// Steps that several places share.
struct LayoutRule {
    std::string id;
    std::vector<LayoutStep> steps;
};

/// It is carried out on the land around an outpost.
inline constexpr std::string_view alienGrowthLayoutId = "alien-growth";

/// How far a site is from the nearest city.
enum class Surroundings : std::uint8_t { City, Country, Remote };
constexpr auto namesOf(Surroundings /*tag*/) {
    return names("city", "country", "remote");
}

struct PlaceRule {
    std::string id;
    std::string name;
    Range<int> sideM;                 ///< For the smallest fights and the largest.
    int approachM = 0;                ///< From where the squad lands to the edge of the objective.
    double relief = 1;                ///< A multiplier of the biome's hills and ponds.
    std::vector<SiteKind> sites;      ///< Empty for any.
    std::vector<earth::Biome> biomes; ///< Likewise.
    PerEnum<Surroundings, double> weights;
    double coast = 1;  ///< A multiplier of the weight by the sea.
    double inland = 1; ///< And away from it.
    std::vector<LayoutStep> steps;
};

/// For the lists that allow everything when they are empty.
template <class Value>
bool allows(const std::vector<Value>& list, const std::type_identity_t<Value>& value) {
    return list.empty() || std::ranges::find(list, value) != list.end();
}

} // namespace lw::rules
