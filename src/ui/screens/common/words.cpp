#include "ui/screens/common/words.hpp"

#include "core/text.hpp"
#include "ui/art/pictures.hpp"
#include "ui/globe/symbols.hpp"

#include <fmt/format.h>

#include <array>

namespace lw::ui {
namespace {

std::string_view serviceInWords(geoscape::Service service) {
    switch (service) {
    case geoscape::Service::Refuelling: return "Refuelling";
    case geoscape::Service::Rearming: return "Rearming";
    case geoscape::Service::Repairing: return "Under repair";
    case geoscape::Service::None: break;
    }
    return "Ready";
}

template <class Item, class IdType>
std::string nameOr(const std::vector<Item>& items, std::optional<IdType> id, std::string_view otherwise) {
    const Item* item = id ? findById(items, *id) : nullptr;
    return item ? item->name : std::string(otherwise);
}

} // namespace

int dayNumber(GameTime now, Duration elapsed) {
    using std::chrono::days;
    using std::chrono::floor;
    return static_cast<int>((floor<days>(now) - floor<days>(now - elapsed)).count()) + 1;
}

std::string formatKm(Km distance) {
    return groupDigits(std::llround(distance.value)) + " km";
}

std::string formatSpeed(Kmh speed) {
    return groupDigits(std::llround(speed.value / 10) * 10) + " km/h";
}

std::string formatShare(double share) {
    return fmt::format("{:.0f}%", share * 100);
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string formatSigned(Money amount) {
    return (amount > Money{} ? "+" : "") + formatMoney(amount);
}

std::string formatDay(GameTime time) {
    const std::string date = formatDate(time);
    return date.substr(0, date.rfind(' '));
}

std::string formatMonth(GameTime time) {
    const std::string date = formatDate(time);
    return date.substr(date.find(' ') + 1);
}

std::string formatOutOf(int count, int most) {
    return fmt::format("{} of {}", count, most);
}

std::string formatWork(Duration work, std::string_view worker) {
    return fmt::format("{:g} {}-days", std::round(10 * inDays(work)) / 10, worker);
}

std::string formatDays(Duration span) {
    return counted(static_cast<int>(std::ceil(inDays(span))), "day");
}

std::string formatRoughly(Money amount) {
    const double size = std::abs(static_cast<double>(amount.dollars));
    const char* sign = amount < Money{} ? "-" : "";
    if (size >= 999'500) {
        return fmt::format("{}${:g}M", sign, std::round(size / 1e5) / 10);
    }
    return size >= 1000 ? fmt::format("{}${:.0f}k", sign, size / 1000) : formatMoney(amount);
}

void appendName(std::string& list, std::string_view name) {
    list += list.empty() ? "" : ", ";
    list += name;
}

std::string kindOf(const rules::ItemRule& item) {
    constexpr PerEnum<rules::ItemKind, const char*> kinds{{"Gear", "Air weapon", "Material", "Body", "Captive"}};
    return item.gear ? capitalised(nameOf(item.gear->slot)) : kinds[item.kind];
}

std::string rankName(const rules::GeoRules& rules, int experience) {
    const Ref<rules::RankRule> rank = rules.rankAt(experience);
    return rank ? rank->name : "Soldier";
}

std::string_view compassPoint(Degrees course) {
    constexpr auto points =
        names("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
    return points.at(static_cast<std::size_t>(std::lround(course.value / 45)) % points.size());
}

std::string whereabouts(const earth::Atlas& atlas, earth::Position place) {
    const earth::City& city = atlas.nearestCity(place);
    const earth::Country* country = atlas.countryAt(place);
    const Km gap = distance(city.position, place);
    const std::string way = gap < Km{60} ? "near " + city.name
                                         : fmt::format("{} {} of {}", formatKm({std::round(gap.value / 10) * 10}),
                                                       compassPoint(bearing(city.position, place)), city.name);
    if (!country) {
        return "at sea, " + way;
    }
    return country->code == city.countryCode ? way + ", " + country->name : "in " + country->name + ", " + way;
}

bool isBusy(const campaign::AircraftView& aircraft) {
    return !isAtHome(aircraft) && aircraft.state != geoscape::StateKind::ReturningToBase;
}

bool isFree(const campaign::AircraftView& aircraft) {
    using enum geoscape::StateKind;
    return !isBusy(aircraft) || aircraft.state == Patrolling || aircraft.state == Searching;
}

std::string activityOf(const campaign::PlayerView& view, const campaign::AircraftView& aircraft) {
    using enum geoscape::StateKind;
    const std::string prey = nameOr(view.contacts, aircraft.prey, "a UFO");
    switch (aircraft.state) {
    case InBase: return std::string(serviceInWords(aircraft.service));
    case Intercepting: return "Intercepting " + prey;
    case Shadowing: return "Shadowing " + prey;
    case Dogfighting: return "Fighting " + prey;
    case Searching: return "Searching for " + prey;
    case Escorting: return "On escort";
    case Patrolling: return "On patrol";
    case Fleeing: return "Breaking away";
    case Landed: return "On the ground";
    case ReturningToBase: return "Returning to " + nameOr(view.bases, std::optional(aircraft.base), "base");
    default: break;
    }
    return aircraft.site ? "Bound for " + nameOr(view.sites, aircraft.site, "a site") : "On its way";
}

bool isAtHome(const campaign::AircraftView& aircraft) {
    return aircraft.state == geoscape::StateKind::InBase;
}

Colour colourOf(const campaign::AircraftView& aircraft) {
    if (!isAtHome(aircraft)) {
        return palette::accent;
    }
    return aircraft.service == geoscape::Service::None ? palette::good : palette::warning;
}

std::string edgeOf(const rules::GradeRule& grade) {
    std::string edges;
    const auto add = [&](double amount, std::string_view what) {
        if (amount > 0) {
            appendName(edges, fmt::format("{:.0f}{}", amount, what));
        }
    };
    add(grade.gear.health, " more health");
    add(grade.gear.frontArmour, " more armour");
    add(100 * (grade.gear.damage - 1), "% more damage");
    return edges.empty() ? edges : fmt::format("They now come as {}: {}.", grade.name, edges);
}

Icon symbolOf(const rules::CraftType& type) {
    return pictureOf(type);
}

Icon symbolOf(const campaign::ContactView& contact) {
    if (!contact.tracked) {
        return symbols::lostContact;
    }
    return contact.landed ? symbols::landedUfo : pictureOf(*contact.type);
}

Icon symbolOf(rules::SiteKind site) {
    switch (site) {
    case rules::SiteKind::Crash: return symbols::wreck;
    case rules::SiteKind::Landing: return symbols::landedUfo;
    case rules::SiteKind::Terror: return symbols::raidedCity;
    case rules::SiteKind::Base: return symbols::base;
    case rules::SiteKind::Outpost:
    case rules::SiteKind::Finale: break;
    }
    return symbols::outpost;
}

} // namespace lw::ui
