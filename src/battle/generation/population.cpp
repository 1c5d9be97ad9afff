#include "battle/generation/population.hpp"

#include "battle/field/queries.hpp"
#include "battle/generation/plot.hpp"
#include "battle/generation/sites.hpp"
#include "battle/generation/siting.hpp"
#include "battle/generation/strongholds.hpp"

namespace lw::battle {
namespace {

constexpr int gunnersPerEmplacement = 3;
constexpr int civiliansPerGroup = 4;

/// Even behind a wall, nobody starts nearer than this to the squad.
constexpr double nearestToStartM = 30;

/// Somewhere to stand, and the way to look if it has one.
struct Station {
    Spot at;
    std::optional<Vec2> facing;
};

/// At the windows of the suspected rooms, and on the roofs and balconies of their structures.
std::vector<Station> lookoutsOf(const Field& field) {
    std::vector<bool> held(field.landmarks.size() + 1);
    for (const Room& room : field.rooms) {
        held[field.at(room.centre).structure] = held[field.at(room.centre).structure] || room.suspected;
    }
    std::vector<Station> lookouts;
    const auto consider = [&](Cell cell) {
        const RoomNumber room = field[cell].room;
        const bool onTop = room == 0 && cell.level > 0 && !field.traitsAt(cell).dividesRooms();
        if (!field.walkable(cell) || field.isOpenBelow(cell) ||
            (!onTop && (room == 0 || !field.rooms[room - 1].suspected))) {
            return;
        }
        for (const Facing out : allOf<Facing>()) {
            const Cell next = cell + stepTowards(out);
            const Cell beyond = next + stepTowards(out);
            if (field.contains(beyond) && field[beyond].room == 0 &&
                (onTop ? !field.hasFloor(beyond) : field.traitsAt(next).kind == FeatureKind::Window)) {
                lookouts.push_back({centreOf(cell), headingOf(out)});
            }
        }
    };
    for (std::size_t i = 0; i < field.landmarks.size(); ++i) {
        for (int level = 0; held[i + 1] && level < mostLevels; ++level) {
            forCellsOf(field, plotOf(field.landmarks[i]), [&](Cell cell) { consider({cell.x, cell.y, level}); });
        }
    }
    return lookouts;
}

class Populator {
public:
    Populator(GeneratedMap& site, const SiteSpec& spec, Random& random)
        : site_(site), field_(site.field), spec_(spec), random_(random) {
        for (const Room& room : field_.rooms) {
            if (room.suspected) {
                heldRooms_.push_back(room.centre);
            }
        }
    }

    void placeDrawn(const rules::ScenarioMap& map) {
        for (std::size_t i = 0; i < map.emplacements.size(); ++i) {
            manEmplacement(i, map.emplacements[i].gunners);
        }
        for (const auto& alien : map.aliens) {
            for (int i = 0; i < alien.count && hasRoomForAlien(); ++i) {
                const Spot at = field_.settled(onLevel(pointOf(alien.at), alien.level));
                add(site_.aliens, alien.unit, alien.character, {at}).after = alien.after;
            }
        }
    }

    void placeCrew() {
        placeOfficers();
        for (std::size_t i = 0; i < site_.emplacements.size(); ++i) {
            manEmplacement(i, std::min(gunnersPerEmplacement, spec_.crew - static_cast<int>(site_.aliens.size())));
        }
        lookouts_ = lookoutsOf(field_);
        const int rest = std::max(0, spec_.crew - static_cast<int>(site_.aliens.size()));
        const std::vector<Ref<rules::UnitRule>> units = chooseUnits(rest);
        const rules::GarrisonRule& garrison = *spec_.garrison;
        for (int i = 0; i < rest; ++i) {
            const Ref<rules::UnitRule> unit = units[static_cast<std::size_t>(i)];
            const bool indoors = i >= rest * (1 - garrison.indoors) && !heldRooms_.empty();
            // Troopers come last, and every other one of those indoors keeps watch.
            const bool watches = (rest - i) % 2 == 1;
            const Station station = outOfSight(
                [&](bool anywhere) { return indoors ? indoorStation(watches && !anywhere) : outdoorStation(); });
            const bool keeps = indoors && unit == spec_.race->trooper;
            Occupant& alien = add(site_.aliens, unit, keeps ? garrison.keeper : unit->character, station);
            alien.after = i >= rest * (1 - garrison.lateWave) ? garrison.lateWaveAfter : Duration{};
        }
    }

    void placeCivilians() {
        // Any site may have civilians in an engagement, and they are then those of a town.
        const rules::GarrisonRule& garrison =
            spec_.garrison->civilian ? *spec_.garrison : spec_.rules->garrisonOf(rules::SiteKind::Terror);
        Spot gathering;
        for (int i = 0; i < spec_.civilians && garrison.civilian; ++i) {
            const bool leads = i % civiliansPerGroup == 0;
            const int group = i / civiliansPerGroup;
            gathering = leads ? gatheringPlace(group % 2 == 1) : gathering;
            add(site_.civilians, garrison.civilian, leads ? garrison.civilianLeader : garrison.civilian->character,
                {beside(gathering, 0, 3)})
                .group = group;
        }
    }

private:
    bool hasRoomForAlien() const { return site_.aliens.size() < rules::mostAliens; }
    bool isNearStart(Spot at) const {
        return std::ranges::any_of(site_.zones,
                                   [&](const LandingZone& zone) { return within(at, zone.ramp, nearestToStartM); });
    }

    bool isFree(Spot at) const { return field_.walkable(cellAt(at)) && std::ranges::count(taken_, at) == 0; }

    /// The first that is, and is not too near, or else the last of many. `propose` is told when to be less choosy.
    Station outOfSight(auto propose) {
        constexpr int mostTries = 40;
        const auto exposed = [&](Spot at) {
            return isInSightOfStart(site_, at) || (site_.entrances.empty() && isNearStart(at));
        };
        Station station = propose(false);
        for (int tries = 0; tries < mostTries && exposed(station.at); ++tries) {
            station = propose(tries >= mostTries / 2);
        }
        return station;
    }

    /// The others stand around the first, unless the map has posts for its shield.
    void placeOfficers() {
        for (const auto& officer : spec_.garrison->officers) {
            for (int i = 0; i < officer.count && hasRoomForAlien(); ++i) {
                add(site_.aliens, officer.unit, {}, outOfSight([&](bool /*anywhere*/) {
                        return site_.aliens.empty() ? stationOfFirstOfficer(*officer.unit) : stationOfLaterOfficer();
                    }));
            }
        }
    }

    /// In any room of the structure at the objective, or for a seat in its middle room.
    Station stationOfFirstOfficer(const rules::UnitRule& unit) {
        const std::vector<Spot> rooms = unit.seat ? groundFloorRoomsAtObjective(field_) : roomsAtObjective(field_);
        if (rooms.empty()) {
            return outdoorStation();
        }
        return stationIn(unit.seat ? rooms.front() : random_.pick(rooms), "officer");
    }

    Station stationOfLaterOfficer() {
        std::vector<Spot> posts;
        for (const Post& post : site_.posts) {
            if (post.id == "shield" && isFree(centreOf(post.cell))) {
                posts.push_back(centreOf(post.cell));
            }
        }
        return {posts.empty() ? beside(site_.aliens.front().at, 2, 5) : random_.pick(posts)};
    }
    /// At a post of that kind if the room has one free.
    Station stationIn(Spot roomCentre, std::string_view postId) {
        for (const Post& post : site_.posts) {
            if (post.id == postId && field_[post.cell].room == field_.at(roomCentre).room &&
                isFree(centreOf(post.cell))) {
                return {centreOf(post.cell), headingOf(post.facing)};
            }
        }
        return {beside(roomCentre, 0, 4)};
    }

    /// A watcher likes height, and a view of the way that the squad will come.
    Station indoorStation(bool watches) {
        if (!watches || lookouts_.empty()) {
            return stationIn(random_.pick(heldRooms_), "guard");
        }
        const auto worthOf = [&](const Station& station) {
            const bool crowded = std::ranges::any_of(taken_, [&](Spot at) { return withinOnLevel(at, station.at, 3); });
            return std::min(station.at.level, 1) + dot(*station.facing, direction(station.at, site_.start)) -
                   (crowded ? 3 : 0);
        };
        Station best = random_.pick(lookouts_);
        for (int tries = 0; tries < 5; ++tries) {
            const Station other = random_.pick(lookouts_);
            best = worthOf(other) > worthOf(best) ? other : best;
        }
        return best;
    }

    Station outdoorStation() {
        if (!site_.entrances.empty()) {
            return {beside(random_.pick(site_.entrances), 0, 4)};
        }
        return {outdoors(field_.objective, direction(field_.objective, site_.start), 180, {10, 24})};
    }

    /// Open ground at a distance from `centre`, and within some degrees of a heading.
    Spot outdoors(Spot centre, Vec2 heading, double degrees, rules::Range<double> metres) {
        for (int tries = 0; tries < 60; ++tries) {
            const Vec2 outwards = turned(heading, random_.between(-degrees, degrees));
            const Spot at =
                centreOf(cellAt(centre + outwards * random_.between(metres.least, metres.most + tries / 4.0)));
            if (isFree(at) && field_.at(at).structure == 0 && !isNearStart(at)) {
                return at;
            }
        }
        return nearestFreeSpot(field_, centre, taken_);
    }

    /// In the street, or in the nearest house to it that the aliens do not hold.
    Spot gatheringPlace(bool indoors) {
        const Spot street = outdoors(field_.objective, direction(field_.objective, site_.start), 120, {26, 38});
        std::optional<Spot> home;
        for (const Room& room : field_.rooms) {
            if (indoors && !room.suspected && (!home || roughWalkM(room.centre, street) < roughWalkM(*home, street))) {
                home = room.centre;
            }
        }
        return home.value_or(street);
    }

    /// A free cell in the same room, or out of doors if `centre` is.
    Spot beside(Spot centre, double innerM, double outerM) {
        for (int tries = 0; tries < 20; ++tries) {
            const Vec2 outwards = turned({1, 0}, random_.between(0, 360));
            const Cell cell = cellAt(centre + outwards * random_.between(innerM, outerM));
            if (isFree(centreOf(cell)) && field_[cell].room == field_.at(centre).room &&
                field_.traitsAt(cell).kind == FeatureKind::Thing && !field_.isOpenBelow(cell)) {
                return centreOf(cell);
            }
        }
        return centre;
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
            // Digging in, or cutting a way, may have taken away what hid the place.
            if (spec_.map || !isInSightOfStart(site_, centreOf(cellAt(at)))) {
                Occupant& gunner =
                    add(site_.aliens, spec_.race->trooper, spec_.garrison->gunner, {at, emplacement.facing});
                gunner.emplacement = index;
            }
        }
    }

    Occupant& add(std::vector<Occupant>& list, Ref<rules::UnitRule> unit, Ref<rules::CharacterRule> character,
                  const Station& station) {
        const Spot wished = centreOf(cellAt(station.at));
        const Spot at = isFree(wished) ? wished : nearestFreeSpot(field_, station.at, taken_);
        taken_.push_back(at);
        const Vec2 anyWay = turned({1, 0}, random_.between(0, 360));
        list.push_back({unit, character ? character : unit->character, at, station.facing.value_or(anyWay)});
        return list.back();
    }

    GeneratedMap& site_;
    const Field& field_;
    const SiteSpec& spec_;
    Random& random_;
    std::vector<Spot> heldRooms_;
    std::vector<Station> lookouts_;
    std::vector<Spot> taken_;
};

} // namespace

void populate(GeneratedMap& site, const SiteSpec& spec, Random& random) {
    Populator populator(site, spec, random);
    if (spec.map) {
        populator.placeDrawn(*spec.map);
    } else {
        populator.placeCrew();
        populator.placeCivilians();
    }
    for (const Occupant& alien : site.aliens) {
        if (const RoomNumber room = site.field.at(alien.at).room; room != 0) {
            site.field.rooms[room - 1].suspected = true;
        }
    }
}

} // namespace lw::battle
