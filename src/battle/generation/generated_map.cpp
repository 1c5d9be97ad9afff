#include "battle/generation/generated_map.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/roofing.hpp"
#include "battle/field/sight.hpp"
#include "battle/generation/landscape.hpp"
#include "battle/generation/layouts.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::SiteKind;

constexpr int gunnersPerEmplacement = 3;
constexpr int civiliansPerGroup = 4;

/// The centres of the rooms of the structure that the objective is in, if it is in one.
std::vector<Spot> roomsAtObjective(const Field& field) {
    std::vector<Spot> centres;
    for (const Landmark& structure : field.landmarks) {
        const auto holds = [&](Spot point) {
            return std::abs(point.x - structure.centre.x) < structure.halfSize.x &&
                   std::abs(point.y - structure.centre.y) < structure.halfSize.y;
        };
        for (const Room& room : field.rooms) {
            if (holds(field.objective) && holds(room.centre)) {
                centres.push_back(room.centre);
            }
        }
    }
    return centres;
}

/// Puts aliens and civilians on a finished field, each on a cell of its own.
class Populator {
public:
    Populator(GeneratedMap& site, const SiteSpec& spec, Random& random) : site_(site), spec_(spec), random_(random) {}

    void placeDrawn(const rules::ScenarioMap& map) {
        for (std::size_t i = 0; i < map.emplacements.size(); ++i) {
            manEmplacement(i, map.emplacements[i].gunners);
        }
        for (const auto& alien : map.aliens) {
            for (int i = 0; i < alien.count && hasRoomForAlien(); ++i) {
                add(site_.aliens, alien.unit, alien.character, pointOf(alien.at)).after = alien.after;
            }
        }
    }

    void placeCrew() {
        placeOfficers();
        for (std::size_t i = 0; i < site_.emplacements.size(); ++i) {
            manEmplacement(i, std::min(gunnersPerEmplacement, spec_.crew - static_cast<int>(site_.aliens.size())));
        }
        const int rest = std::max(0, spec_.crew - static_cast<int>(site_.aliens.size()));
        const std::vector<Ref<rules::UnitRule>> units = chooseUnits(rest);
        const rules::GarrisonRule& garrison = *spec_.garrison;
        for (int i = 0; i < rest; ++i) {
            const Ref<rules::UnitRule> unit = units[static_cast<std::size_t>(i)];
            const bool indoors = i >= rest * (1 - garrison.indoors) && !site_.field.rooms.empty();
            const Spot at = indoors ? nearby(random_.pick(site_.field.rooms).centre, 0, 4) : outdoorPost();
            const bool keeps = indoors && unit == spec_.race->trooper;
            Occupant& alien = add(site_.aliens, unit, keeps ? garrison.keeper : unit->character, at);
            alien.after = i >= rest * (1 - garrison.lateWave) ? garrison.lateWaveAfter : Duration{};
        }
    }

    void placeCivilians() {
        const rules::GarrisonRule& garrison = *spec_.garrison;
        Spot gathering;
        for (int i = 0; i < garrison.civilians; ++i) {
            const bool leads = i % civiliansPerGroup == 0;
            if (leads) {
                const Vec2 back = direction(site_.field.objective, site_.start);
                gathering =
                    nearestFreeSpot(site_.field, site_.field.objective + turned(back, random_.between(-100, 100)) * 36);
            }
            add(site_.civilians, garrison.civilian, leads ? garrison.civilianLeader : garrison.civilian->character,
                nearby(gathering, 0, 3))
                .group = i / civiliansPerGroup;
        }
    }

private:
    bool hasRoomForAlien() const { return site_.aliens.size() < rules::mostAliens; }

    /// The others stand around the first.
    void placeOfficers() {
        for (const auto& officer : spec_.garrison->officers) {
            for (int i = 0; i < officer.count && hasRoomForAlien(); ++i) {
                add(site_.aliens, officer.unit, {},
                    site_.aliens.empty() ? postOfFirstOfficer(*officer.unit) : nearby(site_.aliens.front().at, 3, 5));
            }
        }
    }

    /// Somewhere in any room of the structure at the objective, or for a seat in its middle room.
    Spot postOfFirstOfficer(const rules::UnitRule& unit) {
        const std::vector<Spot> rooms = roomsAtObjective(site_.field);
        if (rooms.empty()) {
            return outdoorPost();
        }
        const auto fromMiddle = [&](Spot room) { return distance(room, site_.field.objective); };
        return nearby(unit.seat ? std::ranges::min(rooms, {}, fromMiddle) : random_.pick(rooms), 1, 3);
    }

    /// The specialists first, and then troopers.
    std::vector<Ref<rules::UnitRule>> chooseUnits(int count) {
        std::vector<Ref<rules::UnitRule>> units;
        for (const auto& member : spec_.specialists) {
            units.insert(units.end(), static_cast<std::size_t>(member.share * count + random_.fraction()), member.unit);
        }
        units.resize(static_cast<std::size_t>(count), spec_.race->trooper);
        return units;
    }

    void manEmplacement(std::size_t index, int gunners) {
        const Emplacement& emplacement = site_.emplacements[index];
        for (int i = 0; i < gunners && hasRoomForAlien(); ++i) {
            const int pair = (i + 1) / 2;
            const Vec2 along = rightOf(emplacement.facing) * (i % 2 == 0 ? 1.6 : -1.6);
            const Spot at = emplacement.gun + (i == 0 ? Vec2{} : along - emplacement.facing * (1.2 * pair - 0.4));
            Occupant& gunner = add(site_.aliens, spec_.race->trooper, spec_.garrison->gunner, at);
            gunner.emplacement = index;
            gunner.facing = emplacement.facing;
        }
    }

    Spot nearby(Spot centre, double innerM, double outerM) {
        return randomPoint(site_.field, {centre, outerM, innerM, taken_}, random_).value_or(centre);
    }

    Spot outdoorPost() {
        if (!site_.entrances.empty()) {
            return nearby(random_.pick(site_.entrances), 0, 4);
        }
        Spot post;
        for (int tries = 0; tries < 30; ++tries) {
            const Vec2 outwards = turned({1, 0}, random_.between(0, 360));
            post = nearestFreeSpot(site_.field, site_.field.objective + outwards * random_.between(10, 24));
            if (site_.field.at(post).room == 0 && !within(post, site_.start, daySightM + 15)) {
                break;
            }
        }
        return post;
    }

    Occupant& add(std::vector<Occupant>& list, Ref<rules::UnitRule> unit, Ref<rules::CharacterRule> character,
                   Spot near) {
        const Spot at = nearestFreeSpot(site_.field, near, taken_);
        taken_.push_back(at);
        list.push_back({unit, character ? character : unit->character, at, turned({1, 0}, random_.between(0, 360))});
        return list.back();
    }

    GeneratedMap& site_;
    const SiteSpec& spec_;
    Random& random_;
    std::vector<Spot> taken_;
};

void layOut(GeneratedMap& site, const SiteSpec& spec, Random& random) {
    if (spec.kind == SiteKind::Base && !spec.map) {
        layOutBase(site, spec.base, random);
        return;
    }
    site.field.night = spec.night;
    growLandscape(site.field, *spec.terrain, random);
    if (spec.map) {
        layOutDrawnMap(site, *spec.map, random);
    } else if (spec.kind == SiteKind::Terror) {
        layOutTown(site, random);
    } else if (spec.kind == SiteKind::Outpost || spec.kind == SiteKind::Finale) {
        layOutCompound(site, spec, random);
    } else {
        layOutUfo(site, spec, random);
    }
}

} // namespace

GeneratedMap generateSite(const SiteSpec& spec, Random& random) {
    GeneratedMap site{.field = Field(*spec.types)};
    layOut(site, spec, random);
    Field& field = site.field;
    std::vector<Spot> places{field.rally, field.exit};
    // The middle of a UFO or an alien building may be inside a wall, and nobody needs to stand exactly there.
    if (spec.map || field.at(field.objective).ground != Ground::Deck) {
        places.insert(places.begin() + 1, field.objective);
    }
    places.insert(places.end(), site.entrances.begin(), site.entrances.end());
    std::ranges::transform(site.emplacements, std::back_inserter(places), &Emplacement::gun);
    connect(field, site.start, places);

    for (std::size_t i = 0; i < field.landmarks.size(); ++i) {
        roofOver(field, i);
    }

    Populator populator(site, spec, random);
    if (spec.map) {
        populator.placeDrawn(*spec.map);
    } else {
        populator.placeCrew();
        populator.placeCivilians();
    }
    return site;
}

} // namespace lw::battle
