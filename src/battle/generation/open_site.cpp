#include "battle/field/queries.hpp"
#include "battle/generation/connection.hpp"
#include "battle/generation/crash.hpp"
#include "battle/generation/landscape.hpp"
#include "battle/generation/layout.hpp"
#include "battle/generation/sites.hpp"
#include "battle/generation/siting.hpp"
#include "battle/generation/strongholds.hpp"

namespace lw::battle {
namespace {

using rules::SiteKind;

constexpr int mostEmplacements = 3;

/// Of a building that is raided, for want of knowing which it will be.
constexpr int raidedRadiusM = 8;

// For bare land.
constexpr rules::Range<int> wildSideM{88, 128};
constexpr int wildApproachM = 70;

/// Room for landing zones on several sides.
constexpr int sideForZonesM = 128;
constexpr int insetForZonesM = 46;
/// From the edge of the objective. No zone but the first is offered if it is nearer.
constexpr double nearestZoneM = 40;
constexpr double outlyingBuildingM = 44;

int approachOf(const SiteSpec& spec) {
    return spec.place ? spec.place->approachM : wildApproachM;
}

int sideFor(const SiteSpec& spec, int radiusM) {
    constexpr int smallFight = 12;
    constexpr int largeFight = 32;
    constexpr int stepM = 8;
    const auto [least, most] = spec.place ? spec.place->sideM : wildSideM;
    const int fighters = std::clamp(spec.soldiers + spec.crew, smallFight, largeFight);
    const int wished = least + (most - least) * (fighters - smallFight) / (largeFight - smallFight);
    const int side = std::max({wished, sideToHold(radiusM, approachOf(spec)), zonesFor(spec) > 1 ? sideForZonesM : 0});
    return std::clamp((side + stepM / 2) / stepM * stepM, smallestField, largestField);
}

/// The UFO or the heart of the outpost. Nothing for a raid, or if the rules have none.
Ref<rules::PrefabRule> pickAlienStructure(const SiteSpec& spec, PrefabPicker& picker, Random& random) {
    if (spec.kind == SiteKind::Crash || spec.kind == SiteKind::Landing) {
        return picker.pickHull(spec.ufoId, spec.ufoRadiusM, random);
    }
    if (spec.kind == SiteKind::Terror) {
        return {};
    }
    return picker.pick(spec.kind == SiteKind::Finale ? "sanctum" : "hive", random);
}

class OpenSiteMaker {
public:
    OpenSiteMaker(const SiteSpec& spec, Random& random)
        : spec_(spec), random_(random), picker_(*spec.rules->maps, *spec.style),
          prefab_(pickAlienStructure(spec, picker_, random)), radiusM_(radiusOfObjective()),
          site_{.field = Field(spec.rules->terrainTypes, sideFor(spec, radiusM_))} {}

    GeneratedMap make() && {
        Field& field = site_.field;
        growLandscape(field, spec_.terrain, random_);
        if (spec_.place) {
            layOut(field, spec_, spec_.place->steps, Plot::of(field), lots_, random_);
        }
        const int approachM = approachOf(spec_);
        field.objective = spec_.kind == SiteKind::Terror ? siteForRaid(field, lots_, approachM, random_)
                                                         : siteForAliens(field, lots_, radiusM_, approachM, random_,
                                                                         zonesFor(spec_) > 1 ? insetForZonesM : 0);
        siteZones(approachM + radiusM_);
        addObjectiveBuildings();
        buildAll();
        for (const Landing& landing : std::span(landings_).subspan(1)) {
            clearGround(field, landing.zone());
        }
        landTransport(field, landings_.front());
        digIn();
        finish();
        return std::move(site_);
    }

private:
    int radiusOfObjective() const {
        if (prefab_) {
            return std::max(prefab_->width, prefab_->depth) / 2;
        }
        return spec_.kind == SiteKind::Terror ? raidedRadiusM : spec_.ufoRadiusM;
    }

    void siteZones(double distanceM) {
        Field& field = site_.field;
        const auto bearing = [&](const Landing& landing) { return bearingOf(landing.ramp - field.objective); };
        for (std::size_t i = 0; i < zonesFor(spec_); ++i) {
            const Landing landing = siteForSquad(field, lots_, field.objective, distanceM, random_, landings_);
            if (i == 0 || (std::ranges::count(landings_, bearing(landing), bearing) == 0 &&
                           !within(landing.ramp, field.objective, radiusM_ + nearestZoneM))) {
                landings_.push_back(landing);
            }
        }
        std::ranges::sort(landings_, {}, [&](const Landing& each) {
            return std::pair(distance(each.ramp, field.objective), bearing(each));
        });
        for (const Landing& landing : landings_) {
            site_.zones.push_back({bearing(landing), landing.ramp, landing.ramp, landing.nose});
            vacate(lots_, landing.zone());
        }
        site_.start = field.exit = landings_.front().ramp;
    }

    std::vector<Plot> zonePlots() const {
        std::vector<Plot> plots;
        std::ranges::transform(landings_, std::back_inserter(plots), &Landing::zone);
        return plots;
    }

    void addObjectiveBuildings() {
        if (!spec_.engagement) {
            return;
        }
        for (const rules::ObjectiveRule& objective : spec_.engagement->objectives) {
            const std::string& use = objective.buildingUse;
            if (use.empty() || site_.buildings.contains(use)) {
                continue;
            }
            const auto found = std::ranges::find_if(lots_, [&](const Lot& lot) { return lot.prefab->serves(use); });
            if (found != lots_.end()) {
                site_.buildings[use] = found->footprint.plot.centre();
            } else {
                addOutlyingBuilding(use);
            }
        }
    }

    /// It takes the place of any others that stand there, but for those that the fight is about.
    void addOutlyingBuilding(const std::string& use) {
        const Field& field = site_.field;
        const Ref<rules::PrefabRule> prefab = picker_.pick(use, random_);
        std::vector<Plot> taken = zonePlots();
        taken.push_back(footprintFacing(Facing::South).grown(4));
        for (const Lot& lot : lots_) {
            if (std::ranges::any_of(site_.buildings,
                                    [&](const auto& wanted) { return wanted.second == lot.footprint.plot.centre(); })) {
                taken.push_back(lot.footprint.plot);
            }
        }
        for (int tries = 0; prefab && tries < 100; ++tries) {
            const Vec2 outwards = turned({1, 0}, random_.between(0, 360));
            const Lot lot =
                lotAround(field.clamped(field.objective + outwards * (outlyingBuildingM + random_.between(0, 14))),
                          *prefab, facingNearest(outwards * -1));
            const Plot ground = lot.footprint.plot.grown(2);
            const auto isNearZone = [&](const Landing& landing) {
                return within(landing.ramp, ground.centre(), outlyingBuildingM * (1 - tries / 150.0));
            };
            if (Plot::of(field).holds(ground) && std::ranges::none_of(landings_, isNearZone) &&
                std::ranges::none_of(taken, [&](const Plot& plot) { return plot.sharedWith(ground).area() > 0; })) {
                vacate(lots_, ground);
                lots_.push_back(lot);
                site_.buildings[use] = lot.footprint.plot.centre();
                return;
            }
        }
    }

    Vec2 towardsSquad() const { return direction(site_.field.objective, site_.start); }

    Plot footprintFacing(Facing front) const {
        const Cell size = prefab_ ? footprintOf(*prefab_, front) : Cell{2 * radiusM_ + 1, 2 * radiusM_ + 1};
        return Plot::around(site_.field.objective, size);
    }

    void buildAll() {
        if (spec_.kind == SiteKind::Terror) {
            buildLots();
        } else if (spec_.kind == SiteKind::Crash) {
            crashUfo();
        } else {
            const Facing front = facingNearest(turned(towardsSquad(), random_.between(-90, 90)));
            vacate(lots_, footprintFacing(front).grown(1));
            if (spec_.kind != SiteKind::Landing) {
                spreadOutpost(footprintFacing(front));
            }
            buildLots();
            buildAlienStructure(front);
        }
    }

    void buildLots() {
        for (const Lot& lot : lots_) {
            build(site_, lot, *spec_.style, random_);
        }
    }

    /// A plain hall stands in for a prefab that the rules lack.
    void buildAlienStructure(Facing front) {
        Field& field = site_.field;
        const Plot plot = footprintFacing(front);
        const std::size_t landmark = field.landmarks.size();
        clearGround(field, plot.grown(1));
        if (prefab_) {
            build(site_, lotAround(field.objective, *prefab_, front), *spec_.style, random_);
        } else {
            raiseBuilding(field, plot, Feature::Hull, random_);
        }
        if (landmark < field.landmarks.size()) {
            field.objective = onLevel(field.landmarks[landmark].centre, 0);
        }
    }

    /// The furrow runs well clear of the squad. Of a building that the hull mostly covers, nothing is left.
    void crashUfo() {
        const Vec2 trail = turned(towardsSquad(), random_.between(35, 325));
        const Facing front = facingNearest(trail * -1);
        const Crash crash{footprintFacing(front), trail, spec_.ufoDamage};
        std::erase_if(lots_, [&](const Lot& lot) {
            return 2 * lot.footprint.plot.sharedWith(crash.hull.grown(1)).area() > lot.footprint.plot.area();
        });
        buildLots();
        plough(site_.field, crash, random_);
        buildAlienStructure(front);
        wreck(site_.field, crash, random_);
    }

    void spreadOutpost(const Plot& heart) {
        std::vector<Plot> taken = zonePlots();
        taken.push_back(heart);
        sprout("pod", random_.wholeBetween(2, 3), taken);
        sprout("spire", random_.wholeBetween(3, 5), taken);
        if (const auto growth = spec_.rules->maps->layouts.find(rules::alienGrowthLayoutId)) {
            constexpr int spreadM = 24;
            layOut(site_.field, spec_, growth->steps, heart.grown(spreadM), lots_, random_);
        }
    }

    /// Adds lots around the objective, in the place of any that are there.
    void sprout(std::string_view use, int count, std::vector<Plot>& taken) {
        const Field& field = site_.field;
        for (int tries = 0; count > 0 && tries < 30; ++tries) {
            const Ref<rules::PrefabRule> prefab = picker_.pick(use, random_);
            if (!prefab) {
                return;
            }
            // The side from which the squad comes is left to the guns.
            const Vec2 outwards = turned(towardsSquad(), random_.between(50, 310));
            const Spot centre = field.objective + outwards * (radiusM_ + prefab->width * 0.5 + random_.between(4, 12));
            const Lot lot = lotAround(centre, *prefab, facingNearest(outwards * -1));
            const Plot ground = lot.footprint.plot.grown(1);
            if (Plot::of(field).holds(ground) && field.at(centre).ground != Ground::Water &&
                std::ranges::none_of(taken, [&](const Plot& plot) { return plot.sharedWith(ground).area() > 0; })) {
                vacate(lots_, ground);
                lots_.push_back(lot);
                taken.push_back(ground);
                --count;
            }
        }
    }

    bool suitsAGun(Spot centre) const {
        const Field& field = site_.field;
        bool open = Plot::of(field).grown(-5).holds(cellAt(centre));
        forCellsWithin(field, centre, emplacementRadiusM + 0.5, [&](Cell cell) {
            open = open && field[cell].structure == 0 && field[cell].ground != Ground::Water;
        });
        const auto crowds = [&](const Emplacement& other) { return within(other.gun, centre, 3 * emplacementRadiusM); };
        const auto seen = [&](Cell step) {
            return isInSightOfStart(site_, centre + (centreOf(step) - centreOf({})) * 2);
        };
        return open && std::ranges::none_of(site_.emplacements, crowds) && std::ranges::none_of(neighbours, seen);
    }

    /// Fans the garrison's emplacements out on the side from which the squad will come, as far as there is room.
    void digIn() {
        const int perGun =
            (spec_.engagement ? spec_.engagement->crewPerGun : std::nullopt).value_or(spec_.garrison->crewPerGun);
        const int count = perGun == 0 ? 0 : std::min(spec_.crew / perGun, mostEmplacements);
        for (int i = 0; i < count; ++i) {
            for (int tries = 0; tries < 24; ++tries) {
                const double leeway = 15 + 5 * tries;
                const double bearing = 80 * (i - (count - 1) / 2.0) + random_.between(-leeway, leeway);
                const double outM = radiusM_ + 6 + random_.between(0, tries * 0.5);
                const Spot centre = centreOf(cellAt(site_.field.objective + turned(towardsSquad(), bearing) * outM));
                if (suitsAGun(centre)) {
                    site_.emplacements.push_back(
                        digEmplacement(site_.field, centre, turned(towardsSquad(), bearing * 0.7)));
                    break;
                }
            }
        }
    }

    /// A few steps from the ramp, and out of doors.
    Spot rallyPoint(Spot ramp) const {
        for (int metres = 9; metres > 0; --metres) {
            const Cell cell = cellAt(ramp - direction(site_.field.objective, ramp) * metres);
            if (site_.field.walkable(cell) && site_.field[cell].structure == 0) {
                return centreOf(cell);
            }
        }
        return ramp;
    }

    void finish() {
        Field& field = site_.field;
        std::vector<Spot> places = groundFloorRoomsAtObjective(field);
        std::ranges::transform(site_.emplacements, std::back_inserter(places), &Emplacement::gun);
        std::ranges::transform(std::span(landings_).subspan(1), std::back_inserter(places), &Landing::ramp);
        connect(field, site_.start, places);
        for (LandingZone& zone : site_.zones) {
            zone.rally = rallyPoint(zone.ramp);
        }
        field.rally = site_.zones.front().rally;
        suspectRoomsNearObjective(field, radiusM_, spec_.kind == SiteKind::Terror);
        if (spec_.kind == SiteKind::Terror) {
            field.objective = nearestFreeSpot(field, field.objective);
        }
    }

    const SiteSpec& spec_;
    Random& random_;
    PrefabPicker picker_;
    Ref<rules::PrefabRule> prefab_;
    int radiusM_;
    GeneratedMap site_;
    std::vector<Lot> lots_;
    std::vector<Landing> landings_; ///< The nearest first.
};

} // namespace

GeneratedMap makeOpenSite(const SiteSpec& spec, Random& random) {
    return OpenSiteMaker(spec, random).make();
}

} // namespace lw::battle
