#include "ui/screens/common/words.hpp"

#include "ui/art/pictures.hpp"
#include "ui/globe/symbols.hpp"

#include <array>

namespace lw::ui {
namespace {

Text serviceInWords(geoscape::Service service) {
    switch (service) {
    case geoscape::Service::Refuelling: return tr("Refuelling");
    case geoscape::Service::Rearming: return tr("Rearming");
    case geoscape::Service::Repairing: return tr("Under repair");
    case geoscape::Service::None: break;
    }
    return trc("aircraft", "Ready");
}

/// Null if there is no id, or nothing has it.
template <class Item, class IdType>
const Item* findIfAny(const std::vector<Item>& items, std::optional<IdType> id) {
    return id ? findById(items, *id) : nullptr;
}

/// From 0 for north to 7 for north-west.
std::size_t octantOf(Degrees course) {
    return static_cast<std::size_t>(std::lround(course.value / 45)) % 8;
}

bool isNear(const earth::City& city, earth::Position place) {
    return distance(city.position, place) < Km{60};
}

Text wayFrom(const earth::City& city, earth::Position place) {
    static constexpr std::array ways{phrase("{distance} north of {city}"), phrase("{distance} north-east of {city}"),
                                     phrase("{distance} east of {city}"),  phrase("{distance} south-east of {city}"),
                                     phrase("{distance} south of {city}"), phrase("{distance} south-west of {city}"),
                                     phrase("{distance} west of {city}"),  phrase("{distance} north-west of {city}")};
    const Km rounded{std::round(distance(city.position, place).value / 10) * 10};
    return translate(isNear(city, place) ? phrase("near {city}") : ways.at(octantOf(bearing(city.position, place))),
                     {{"distance", formatKm(rounded)}, {"city", placeName(city.name)}});
}

/// The messages for a place, by how it lies to the nearest city.
struct PlacePhrases {
    Phrase atSea;
    Phrase nearCity;
    Phrase inCountryOfCity;
    Phrase inOtherCountry;
};

Text wordPlace(const earth::Atlas& atlas, earth::Position place, const PlacePhrases& phrases) {
    const earth::City& city = atlas.nearestCity(place);
    const earth::Country* country = atlas.countryAt(place);
    Phrase chosen = country ? phrases.inOtherCountry : phrases.atSea;
    if (country && country->code == city.countryCode) {
        chosen = isNear(city, place) ? phrases.nearCity : phrases.inCountryOfCity;
    }
    return translate(chosen, {{"way", wayFrom(city, place)},
                              {"city", placeName(city.name)},
                              {"country", country ? placeName(country->name) : Text()}});
}

} // namespace

int dayNumber(GameTime now, Duration elapsed) {
    using std::chrono::days;
    using std::chrono::floor;
    return static_cast<int>((floor<days>(now) - floor<days>(now - elapsed)).count()) + 1;
}

Text formatKm(Km distance) {
    return tr("{distance} km", {{"distance", showNumber(std::llround(distance.value))}});
}

Text formatSpeed(Kmh speed) {
    return tr("{speed} km/h", {{"speed", showNumber(std::llround(speed.value / 10) * 10)}});
}

Text formatShare(double share) {
    return tr("{percent}%", {{"percent", showDecimal(share * 100, 0)}});
}

Text formatSigned(Money amount) {
    return amount > Money{} ? trc("money", "+{amount}", {{"amount", showMoney(amount)}}) : showMoney(amount);
}

Text formatMoment(GameTime time) {
    return tr("{date}, {time}", {{"date", showDate(time)}, {"time", showClock(time)}});
}

Text formatOutOf(int count, int most) {
    return tr("{count} of {most}", {{"count", count}, {"most", most}});
}

Text formatTenths(double number) {
    const std::int64_t tenths = std::llround(10 * number);
    return showDecimal(static_cast<double>(tenths) / 10, tenths % 10 == 0 ? 0 : 1);
}

Text formatDays(Duration span) {
    return trn("{count} day", "{count} days", static_cast<int>(std::ceil(inDays(span))));
}

Text formatRoughly(Money amount) {
    const double size = std::abs(static_cast<double>(amount.dollars));
    const bool negative = amount < Money{};
    if (size >= 999'500) {
        return translate(negative ? phraseIn("money", "-${millions}M") : phraseIn("money", "${millions}M"),
                         {{"millions", formatTenths(std::round(size / 1e5) / 10)}});
    }
    if (size >= 1000) {
        return translate(negative ? phraseIn("money", "-${thousands}k") : phraseIn("money", "${thousands}k"),
                         {{"thousands", showDecimal(size / 1000, 0)}});
    }
    return showMoney(amount);
}

Text kindOf(const rules::ItemRule& item) {
    static constexpr PerEnum<rules::ItemKind, Phrase> kinds{
        {phraseIn("kind of item", "Gear"), phraseIn("kind of item", "Air weapon"), phraseIn("kind of item", "Material"),
         phraseIn("kind of item", "Body"), phraseIn("kind of item", "Captive")}};
    static constexpr PerEnum<rules::Slot, Phrase> slots{
        {phraseIn("kind of item", "Weapon"), phraseIn("kind of item", "Armour"), phraseIn("kind of item", "Grenade"),
         phraseIn("kind of item", "Smoke"), phraseIn("kind of item", "Rocket"), phraseIn("kind of item", "Medkit"),
         phraseIn("kind of item", "Baton"), phraseIn("kind of item", "Gadget")}};
    return translate(item.gear ? slots[item.gear->slot] : kinds[item.kind]);
}

Text rankName(const rules::GeoRules& rules, int experience) {
    const Ref<rules::RankRule> rank = rules.rankAt(experience);
    return rank ? shownName(*rank) : trc("rank", "Soldier");
}

Text asSentence(const Text& words) {
    // TRANSLATORS: A name or a list that stands as a sentence.
    return tr("{words}.", {{"words", words}});
}

Text compassPoint(Degrees course) {
    static constexpr std::array points{phraseIn("heading", "North"), phraseIn("heading", "North-east"),
                                       phraseIn("heading", "East"),  phraseIn("heading", "South-east"),
                                       phraseIn("heading", "South"), phraseIn("heading", "South-west"),
                                       phraseIn("heading", "West"),  phraseIn("heading", "North-west")};
    return translate(points.at(octantOf(course)));
}

Text whereabouts(const earth::Atlas& atlas, earth::Position place) {
    return wordPlace(atlas, place,
                     // TRANSLATORS: {way} is "near Lisbon" or "900 km west of Lisbon".
                     {.atSea = phraseIn("place in a sentence", "at sea, {way}"),
                      .nearCity = phraseIn("place in a sentence", "near {city}, {country}"),
                      .inCountryOfCity = phraseIn("place in a sentence", "{way}, {country}"),
                      .inOtherCountry = phraseIn("place in a sentence", "in {country}, {way}")});
}

Text placeLabel(const earth::Atlas& atlas, earth::Position place) {
    return wordPlace(atlas, place,
                     // TRANSLATORS: {way} is "near Lisbon" or "900 km west of Lisbon".
                     {.atSea = phraseIn("place alone", "At sea, {way}"),
                      .nearCity = phraseIn("place alone", "Near {city}, {country}"),
                      .inCountryOfCity = phraseIn("place alone", "{way}, {country}"),
                      .inOtherCountry = phraseIn("place alone", "In {country}, {way}")});
}

bool isBusy(const campaign::AircraftView& aircraft) {
    return !isAtHome(aircraft) && aircraft.state != geoscape::StateKind::ReturningToBase;
}

bool isFree(const campaign::AircraftView& aircraft) {
    using enum geoscape::StateKind;
    return !isBusy(aircraft) || aircraft.state == Patrolling || aircraft.state == Searching;
}

Text activityOf(const campaign::PlayerView& view, const campaign::AircraftView& aircraft) {
    using enum geoscape::StateKind;
    const auto withPrey = [prey = findIfAny(view.contacts, aircraft.prey)](Phrase named, Phrase unnamed) {
        return prey ? translate(named, {{"ufo", shownName(*prey)}}) : translate(unnamed);
    };
    switch (aircraft.state) {
    case InBase: return serviceInWords(aircraft.service);
    case Intercepting: return withPrey(phrase("Intercepting {ufo}"), phrase("Intercepting a UFO"));
    case Shadowing: return withPrey(phrase("Shadowing {ufo}"), phrase("Shadowing a UFO"));
    case Dogfighting: return withPrey(phrase("Fighting {ufo}"), phrase("Fighting a UFO"));
    case Searching: return withPrey(phrase("Searching for {ufo}"), phrase("Searching for a UFO"));
    case Escorting: return tr("On escort");
    case Patrolling: return tr("On patrol");
    case Fleeing: return tr("Breaking away");
    case Landed: return tr("On the ground");
    case ReturningToBase: {
        const campaign::BaseView* base = findById(view.bases, aircraft.base);
        return base ? tr("Returning to {base}", {{"base", verbatim(base->name)}}) : tr("Returning to base");
    }
    default: break;
    }
    if (const campaign::SiteView* site = findIfAny(view.sites, aircraft.site)) {
        return tr("Bound for {site}", {{"site", shownName(*site)}});
    }
    return aircraft.site ? tr("Bound for a site") : tr("On its way");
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

Text describeGrade(const rules::GradeRule& grade) {
    const auto bonus = [](double amount, Phrase message) {
        return amount > 0 ? translate(message, {{"amount", showDecimal(amount, 0)}}) : Text();
    };
    const Text bonuses = joined({bonus(grade.gear.health, phrase("{amount} more health")),
                                 bonus(grade.gear.frontArmour, phrase("{amount} more armour")),
                                 bonus(100 * (grade.gear.damage - 1), phrase("{amount}% more damage"))},
                                ", ");
    // TRANSLATORS: {grade} is a class of aliens, such as "Guards". {bonuses} is a list: "25 more health, 5 more
    // armour".
    return bonuses.empty()
               ? bonuses
               : tr("They now come as {grade}: {bonuses}.", {{"grade", shownName(grade)}, {"bonuses", bonuses}});
}

Icon symbolOf(const rules::CraftType& type) {
    return pictureOf(type);
}

Text nameOfUfoType(const rules::CraftType& type, const campaign::PlayerView& view) {
    return view.met.knows(type) ? shownName(type) : trc("of a UFO", "Unknown type");
}

Icon symbolOf(const campaign::ContactView& contact, const campaign::PlayerView& view) {
    if (!contact.tracked) {
        return symbols::lostContact;
    }
    const Icon flying = view.met.knows(*contact.type) ? pictureOf(*contact.type) : symbols::ufo;
    return contact.landed ? symbols::landedUfo : flying;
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

Text describePilot(const geoscape::Pilot& pilot) {
    return pilot.kills == 0
               ? verbatim(pilot.name)
               : trn("{pilot}, {count} kill", "{pilot}, {count} kills", pilot.kills, {{"pilot", verbatim(pilot.name)}});
}

} // namespace lw::ui
