#include "ui/screens/management/articles.hpp"

#include "rules/battle/force_rules.hpp"
#include "ui/art/pictures.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/promise.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// Figures for what a thing has. Those that it lacks are left out.
class FigureList {
public:
    void add(std::string name, std::string value, std::string tip) {
        if (!value.empty()) {
            figures_.push_back({std::move(name), std::move(value), std::move(tip)});
        }
    }

    /// `format` takes the amount, which is left out if it is zero.
    void amount(std::string name, double value, std::string_view format, std::string tip) {
        add(std::move(name), value == 0 ? "" : fmt::format(fmt::runtime(format), value), std::move(tip));
    }
    void share(std::string name, double value, std::string tip) {
        amount(std::move(name), 100 * value, "{:.0f}%", std::move(tip));
    }
    void change(std::string name, double value, std::string tip) {
        amount(std::move(name), 100 * value, "{:+.0f}%", std::move(tip));
    }
    void money(std::string name, Money value, std::string tip) {
        add(std::move(name), value == Money{} ? "" : formatMoney(value), std::move(tip));
    }
    void distance(std::string name, Km value, std::string tip) {
        add(std::move(name), value > Km{} ? formatKm(value) : "", std::move(tip));
    }
    void span(std::string name, Duration value, std::string tip) {
        add(std::move(name), value > Duration{} ? formatSpan(value) : "", std::move(tip));
    }

    std::vector<Statistic> take() { return std::move(figures_); }

private:
    std::vector<Statistic> figures_;
};

void addFigures(FigureList& list, const rules::WeaponRule& weapon) {
    list.amount("Damage", weapon.damage, "{:g}", "Of one hit, before armour.");
    list.amount("Pellets", weapon.pellets > 1 ? weapon.pellets : 0, "{:g}", "In one shot. Each does the damage.");
    list.share("Pierces", weapon.pierce, "The share of armour that it ignores.");
    list.amount("Range", weapon.rangeM, "{:g} m", "It is not used beyond this.");
    list.amount("Spread", weapon.spreadMrad, "{:g} mrad", "How far a shot strays. Less is better.");
    list.amount("Blast", weapon.blastM, "{:g} m", "The radius in which it does harm.");
    list.amount("Smoke", weapon.smokeM, "{:g} m", "The radius of its cloud.");
    if (weapon.magazine > 1) {
        list.amount("Between shots", inSeconds(weapon.interval), "{:g} s", "While it has rounds.");
        list.amount("Magazine", weapon.magazine, "{:g} rounds", "It then has to be reloaded.");
    }
}

void addFigures(FigureList& list, const rules::Gear& gear) {
    if (gear.weapon) {
        addFigures(list, *gear.weapon);
    }
    list.amount("Front armour", gear.frontArmour, "{:+g}", "Taken off each hit from ahead.");
    list.amount("Rear armour", gear.rearArmour, "{:+g}", "Taken off each hit from behind.");
    list.amount("Health", gear.health, "{:+g}", "Added to the bearer's.");
    list.amount("Night sight", gear.nightSightM, "{:+g} m", "Added to how far the bearer sees in the dark.");
    list.amount("Aim", 100 * gear.aim, "{:+.0f}", "Added to the bearer's, out of 100.");
    list.amount("Nerve", 100 * gear.nerve, "{:+.0f}", "Added to the bearer's, out of 100.");
    list.amount("Heals", gear.healsPerSecond, "{:g} a second", "Health that comes back during a battle.");
    list.amount("Stun", gear.stunDamage, "{:g}", "An alien is taken alive once the blows add up to its health.");
    list.change("Pace", gear.pace - 1, "How fast the bearer moves.");
    list.change("Visibility", gear.visibility - 1, "How fast the bearer is noticed.");
    list.change("Alertness", gear.sharpness - 1, "How fast the bearer notices others.");
    list.change("Damage dealt", gear.damage - 1, "By the bearer's gun.");
    list.change("First aid", gear.aid - 1, "The health that the bearer's first aid restores.");
}

void addFigures(FigureList& list, const rules::AirWeapon& weapon) {
    list.amount("Damage", weapon.damage, "{:g}", "Taken off the hull by one hit.");
    list.distance("Range", weapon.range, "Outranging a UFO keeps an aircraft out of harm.");
    list.share("Accuracy", weapon.accuracy, "At full range, on a target that does not evade.");
    list.span("Between shots", weapon.reload, "While it has rounds.");
    list.amount("Rounds", weapon.rounds, "{:g}", "For one sortie.");
}

/// The names of those rules of a catalog that pass a test.
std::string namesWhere(const auto& catalog, const auto& passes) {
    std::string list;
    for (const auto& rule : catalog) {
        if (passes(rule)) {
            appendName(list, rule.name);
        }
    }
    return list;
}

} // namespace

Article articleOn(const rules::ItemRule& item) {
    FigureList list;
    if (item.gear) {
        addFigures(list, *item.gear);
    }
    if (item.airWeapon) {
        addFigures(list, *item.airWeapon);
    }
    list.money("Price", item.price.value_or(Money{}), "What the market asks for one.");
    list.money("Sells for", item.value, "What the market pays for one.");
    list.amount("Bulk", item.bulk, "{:g}", "The room that one takes in the stores.");
    const std::string tier = item.tier > 0 ? fmt::format(" · tier {}", item.tier) : "";
    return {pictureOf(item), colourOf(item), item.name, kindOf(item) + tier, {item.description}, list.take()};
}

Article articleOn(const rules::FacilityType& facility, const Management& management) {
    FigureList list;
    list.amount("Berths", facility.berths, "{:g}", "Each aircraft needs one.");
    list.amount("Beds", facility.beds, "{:g}", "Everyone who lives at the base needs one.");
    list.amount("Cells", facility.cells, "{:g}", "Each captive needs one.");
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        list.amount(capitalised(nameOf(staff)) + "s", facility.benches[staff], "{:g} benches",
                    "Those without a bench stand idle.");
    }
    list.change("Pace of work", facility.pace - 1, "Of those at its benches.");
    list.amount("Storage", facility.storage, "{:g}", "Bulk that does not fit in the stores costs rent.");
    list.distance("Radar", facility.radarRange, "How far it can find a UFO.");
    list.share("Chance each sweep", facility.radarChance, "Of finding a UFO that is in range.");
    list.distance("Hears outposts within", facility.listeningRange, "It finds the alien outposts that are this near.");
    list.change("Healing", facility.healing, "How much faster the wounded recover.");
    list.share("Training a month", facility.training, "Of the gap between a soldier's skills and perfection.");
    list.amount("Panic a day", -facility.calm, "{:+g}", "In the bloc where the base stands.");
    list.share("Concealment", facility.concealment, "Of a scout's chance of finding the base.");
    if (facility.gun) {
        addFigures(list, *facility.gun);
    }
    for (const auto& [neighbour, boost] : facility.adjacency) {
        list.change("Beside " + neighbour->name, management.science().knows(neighbour->needs) ? boost : 0,
                    "For each working one that shares a wall with it.");
    }
    const auto isHelped = [&](const rules::FacilityType& other) {
        return management.science().knows(other.needs) &&
               std::ranges::count(other.adjacency, Ref(facility), &rules::FacilityType::Adjacency::neighbour) > 0;
    };
    list.add("Helps", namesWhere(management.rules().facilities, isHelped),
             "These work better if they share a wall with it.");
    list.money("Price", facility.price, "Paid when the work begins.");
    list.money("Upkeep a month", facility.upkeep, "Paid on the first of the month.");
    list.add("Takes", formatDays(facility.buildTime), "To build.");
    const std::string kind = fmt::format("Facility · {0} × {0}", facility.side);
    return {pictureOf(facility), colourOf(facility), facility.name, kind, {facility.description}, list.take()};
}

Article articleOn(const rules::CraftType& craft) {
    const bool alien = craft.role == rules::CraftRole::Ufo;
    std::string weapons;
    for (const auto& weapon : craft.weapons) {
        const auto mounts = std::ranges::count(craft.weapons, weapon);
        if (&weapon == &*std::ranges::find(craft.weapons, weapon)) {
            appendName(weapons, mounts > 1 ? fmt::format("{} ×{}", weapon->name, mounts) : weapon->name);
        }
    }
    FigureList list;
    list.add("Top speed", formatSpeed(craft.speed), "A slower craft can only catch one that is at work.");
    list.distance("Range", craft.range, "On full tanks, there and back.");
    list.amount("Hull", craft.hull, "{:g}", "The damage that brings it down.");
    list.share("Evasion", craft.evasion, "The share of shots that it dodges.");
    list.distance("Sensors", craft.sensors, "How far it sees for itself.");
    list.amount(alien ? "Crew" : "Seats", craft.seats, "{:g}", "How many it carries.");
    list.add(alien ? "Weapons" : "Comes with", weapons, "One for each mount.");
    if (alien) {
        list.add("Cruises at", formatSpeed(craft.cruise), "Its speed while it works.");
    } else {
        list.money("Price", craft.forSale ? craft.price : Money{}, "With its weapons.");
        list.money("Upkeep a month", craft.upkeep, "Paid on the first of the month.");
    }
    return {pictureOf(craft),    alien ? palette::danger : palette::accent,
            craft.name,          alien ? "UFO" : capitalised(nameOf(craft.role)),
            {craft.description}, list.take()};
}

Article articleOn(const rules::UnitRule& alien, bool studied) {
    Article article{pictureOf(alien), palette::danger, alien.name, studied ? "Alien" : "Alien · not yet studied"};
    if (!studied) {
        article.paragraphs = {
            "It has been met, but not studied. Research will tell what it can do, and how to beat it."};
        return article;
    }
    FigureList list;
    list.amount("Health", alien.health, "{:g}", "A soldier has about 100.");
    list.amount("Front armour", alien.frontArmour, "{:g}", "Taken off each hit from ahead.");
    list.amount("Rear armour", alien.rearArmour, "{:g}", "Taken off each hit from behind.");
    list.amount("Runs at", alien.runMps, "{:g} m/s", "On open ground.");
    list.amount("Night sight", alien.nightSightM, "{:g} m", "How far it sees in the dark.");
    list.amount("Nerve", 100 * alien.nerve, "{:.0f}", "At 100 it never breaks.");
    list.amount("Heals", alien.healsPerSecond, "{:g} a second", "Health that comes back during a battle.");
    if (alien.weapon) {
        list.add("Weapon", alien.weapon->name, "The figures below are this weapon's.");
        addFigures(list, *alien.weapon);
    }
    article.paragraphs = {alien.counter, alien.weakness.note};
    article.figures = list.take();
    return article;
}

Article articleOn(const geoscape::Discovery& discovery, const Management& management) {
    return {promiseOf(*discovery.topic, management.rules()).picture,
            palette::good,
            discovery.topic->name,
            "Report of " + formatDate(discovery.time),
            campaign::reportOf(discovery),
            gainsOf(*discovery.topic, management)};
}

Article articleOn(const rules::ProjectRule& project) {
    Article article = project.item ? articleOn(*project.item) : articleOn(*project.aircraft);
    FigureList list;
    list.money("Cost", project.cost, "Of making one.");
    list.add("Work", formatWork(project.work, "engineer"), "The engineers of a base share it.");
    list.add("Parts", listOf(project.parts), "Taken from this base's stores when the order is given.");
    const std::vector<Statistic> terms = list.take();
    article.figures.insert(article.figures.begin(), terms.begin(), terms.end());
    return article;
}

std::vector<Statistic> gainsOf(const rules::TopicRule& topic, const Management& management) {
    const rules::GeoRules& rules = management.rules();
    const auto needsIt = [&](const auto& rule) { return rule.needs == Ref(topic); };
    const auto isSold = [&](const rules::ItemRule& item) { return needsIt(item) && item.price; };
    const auto isForSale = [&](const rules::CraftType& craft) { return needsIt(craft) && craft.forSale; };
    const auto follows = [&](const rules::TopicRule& other) {
        return std::ranges::count(other.needs, Ref(topic)) > 0 &&
               management.science().statusOf(other) != campaign::TopicStatus::Hidden;
    };
    FigureList list;
    list.add("To make", namesWhere(rules.projects, needsIt), "In a workshop.");
    list.add("To build", namesWhere(rules.facilities, needsIt), "In any base.");
    list.add("To buy", namesWhere(rules.items, isSold), "On the market.");
    list.add("To fly", namesWhere(rules.craft, isForSale), "It can then be bought.");
    for (const rules::Bonus bonus : allOf<rules::Bonus>()) {
        list.change(capitalised(nameOf(bonus)), topic.bonus[bonus], "From then on, in every base.");
    }
    constexpr PerEnum<rules::Decryption, const char*> readable{{"", "Their tasks", "Their targets", "Their reasons"}};
    list.add("Decrypts", readable[topic.decryption], "What is overheard is listed under Intelligence.");
    list.add("Weakness of", topic.weakness ? topic.weakness->name : "", "The squad makes use of it by itself.");
    list.amount("Panic", -topic.calm, "{:+g}", "Once, in every bloc.");
    list.money("Grant", topic.grant, "Paid once.");
    list.add("Opens", topic.opensFinale ? "The final assault" : "", "Winning it ends the war.");
    list.add("Leads to", namesWhere(rules.topics, follows), "Further research.");
    return list.take();
}

std::string listOf(std::span<const rules::Stock> stocks) {
    std::string list;
    for (const rules::Stock& stock : stocks) {
        appendName(list, fmt::format("{} ×{}", stock.item->name, stock.count));
    }
    return list;
}

void takeArticle(Ui& ui, Rect& area, const Article& article, float pictureSize) {
    Rect head = area.takeTop(pictureSize, pictureSize / 5);
    const Rect plate = head.takeLeft(pictureSize, pictureSize / 5);
    ui.canvas().fill(plate, palette::panel.mixed(article.colour, 0.1F), space::corner);
    icon(ui, article.picture, plate.centre(), pictureSize * 0.78F, article.colour);
    const Type type = textWidth(ui, article.title, Type::Heading) > head.w ? Type::Strong : Type::Heading;
    head = Rect::around(head.centre(), head.w, paragraphHeight(ui, head.w, article.title, type) + 17);
    takeParagraph(ui, head, article.title, {type}, 0);
    label(ui, head, article.kind, {Type::Small, palette::muted});

    for (const std::string& text : article.paragraphs) {
        takeParagraph(ui, area, text, {}, text.empty() ? 0 : 12);
    }
    if (!article.figures.empty()) {
        divider(ui, area.takeTop(0, 12));
        takeFigures(ui, area, article.figures);
    }
}

} // namespace lw::ui
