#include "ui/screens/management/articles.hpp"

#include "rules/battle/force_rules.hpp"
#include "ui/art/pictures.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/main_gain.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"
#include "words/names.hpp"

namespace lw::ui {
namespace {

constexpr Phrase inMetres = phrase("{amount} m");
// TRANSLATORS: Health that comes back each second.
constexpr Phrase healingRate = phrase("{amount} a second");

/// Collects the figures of an article, and leaves out those that are empty or zero.
class FigureList {
public:
    void add(Text name, Text value, Text tip) {
        if (!value.empty()) {
            figures_.push_back({std::move(name), std::move(value), std::move(tip)});
        }
    }

    void amount(Text name, double value, Text tip) {
        add(std::move(name), value == 0 ? Text() : showShortest(value), std::move(tip));
    }

    /// `unit` has the placeholder `{amount}`.
    void measured(Text name, double value, Phrase unit, Text tip) {
        add(std::move(name), value == 0 ? Text() : translate(unit, {{"amount", showShortest(value)}}), std::move(tip));
    }
    void modifier(Text name, double value, Text tip) {
        add(std::move(name), value == 0 ? Text() : withSign(value, showShortest(value)), std::move(tip));
    }

    /// A change to a skill that runs from 0 to 1, shown out of 100.
    void skillModifier(Text name, double value, Text tip) {
        add(std::move(name), value == 0 ? Text() : withSign(value, showDecimal(100 * value, 0)), std::move(tip));
    }
    void share(Text name, double value, Text tip) {
        add(std::move(name), value == 0 ? Text() : formatShare(value), std::move(tip));
    }
    void change(Text name, double value, Text tip) {
        add(std::move(name), value == 0 ? Text() : withSign(value, formatShare(value)), std::move(tip));
    }
    void money(Text name, Money value, Text tip) {
        add(std::move(name), value == Money{} ? Text() : showMoney(value), std::move(tip));
    }
    void distance(Text name, Km value, Text tip) {
        add(std::move(name), value > Km{} ? formatKm(value) : Text(), std::move(tip));
    }
    void span(Text name, Duration value, Text tip) {
        add(std::move(name), value > Duration{} ? showSpan(value) : Text(), std::move(tip));
    }

    std::vector<Statistic> take() { return std::move(figures_); }

private:
    std::vector<Statistic> figures_;
};

void addFigures(FigureList& list, const rules::WeaponRule& weapon) {
    list.amount(tr("Damage"), weapon.damage, tr("Of one hit, before armour."));
    list.amount(trc("figure", "Pellets"), weapon.pellets > 1 ? weapon.pellets : 0,
                tr("In one shot. Each does the damage."));
    list.share(trc("figure", "Pierces"), weapon.pierce, tr("The share of armour that it ignores."));
    list.measured(trc("figure", "Range"), weapon.rangeM, inMetres, tr("It is not used beyond this."));
    list.measured(trc("figure", "Spread"), weapon.spreadMrad, phrase("{amount} mrad"),
                  tr("How far a shot strays. Less is better."));
    list.measured(trc("figure", "Blast"), weapon.blastM, inMetres, tr("The radius in which it does harm."));
    list.measured(trc("figure", "Smoke"), weapon.smokeM, inMetres, tr("The radius of its cloud."));
    if (weapon.magazine > 1) {
        list.measured(tr("Between shots"), inSeconds(weapon.interval), phrase("{amount} s"),
                      tr("While it has rounds."));
        list.add(trc("figure", "Magazine"), trn("{count} round", "{count} rounds", weapon.magazine),
                 tr("It then has to be reloaded."));
    }
}

void addFigures(FigureList& list, const rules::Gear& gear) {
    if (gear.weapon) {
        addFigures(list, *gear.weapon);
    }
    list.modifier(tr("Front armour"), gear.frontArmour, tr("Taken off each hit from ahead."));
    list.modifier(tr("Rear armour"), gear.rearArmour, tr("Taken off each hit from behind."));
    list.modifier(tr("Health"), gear.health, tr("Added to the bearer's."));
    if (gear.nightSightM != 0) {
        list.add(tr("Night sight"),
                 withSign(gear.nightSightM, translate(inMetres, {{"amount", showShortest(gear.nightSightM)}})),
                 tr("Added to how far the bearer sees in the dark."));
    }
    list.skillModifier(trc("figure", "Aim"), gear.aim, tr("Added to the bearer's, out of 100."));
    list.skillModifier(trc("figure", "Nerve"), gear.nerve, tr("Added to the bearer's, out of 100."));
    list.measured(trc("figure", "Heals"), gear.healsPerSecond, healingRate,
                  tr("Health that comes back during a battle."));
    list.amount(trc("figure", "Stun"), gear.stunDamage,
                tr("An alien is taken alive once the blows add up to its health."));
    list.change(trc("figure", "Pace"), gear.pace - 1, tr("How fast the bearer moves."));
    list.change(tr("Visibility"), gear.visibility - 1, tr("How fast the bearer is noticed."));
    list.change(tr("Alertness"), gear.sharpness - 1, tr("How fast the bearer notices others."));
    list.change(tr("Damage dealt"), gear.damage - 1, tr("By the bearer's gun."));
    list.change(tr("First aid"), gear.aid - 1, tr("The health that the bearer's first aid restores."));
}

void addFigures(FigureList& list, const rules::AirWeapon& weapon) {
    list.amount(tr("Damage"), weapon.damage, tr("Taken off the hull by one hit."));
    list.distance(trc("figure", "Range"), weapon.range, tr("Outranging a UFO keeps an aircraft out of harm."));
    list.share(tr("Accuracy"), weapon.accuracy, tr("At full range, on a target that does not evade."));
    list.span(tr("Between shots"), weapon.reload, tr("While it has rounds."));
    list.amount(trc("figure", "Rounds"), weapon.rounds, tr("For one sortie."));
}

/// The names of the rules in a catalog that pass a test.
Text namesWhere(const auto& catalog, const auto& passes) {
    std::vector<Text> list;
    for (const auto& rule : catalog) {
        if (passes(rule)) {
            list.push_back(shownName(rule));
        }
    }
    return joined(list, ", ");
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
    if (item.kind == rules::ItemKind::Vehicle) {
        list.amount(tr("Seats taken"), item.seats, tr("In the transport that carries it."));
        list.amount(tr("Health"), item.unit->health, tr("The damage that wrecks it."));
        list.amount(tr("Armour in front"), item.unit->frontArmour, tr("Taken off each hit from ahead."));
        list.amount(tr("Armour at the sides"), item.unit->vehicle->sideArmour, tr("Taken off each hit from the side."));
    }
    list.money(tr("Price"), item.price.value_or(Money{}), tr("What the market asks for one."));
    list.money(tr("Sells for"), item.value, tr("What the market pays for one."));
    list.amount(tr("Bulk"), item.bulk, tr("The room that one takes in the stores."));
    const Text tier = item.tier > 0 ? tr("tier {tier}", {{"tier", item.tier}}) : Text();
    return {pictureOf(item),
            colourOf(item),
            shownName(item),
            joined({kindOf(item), tier}, " · "),
            {textOf(item, item.description)},
            list.take(),
            illustrationOf(item)};
}

Article articleOn(const rules::FacilityType& facility, const Management& management) {
    FigureList list;
    list.amount(tr("Berths"), facility.berths, tr("Each aircraft needs one."));
    list.amount(tr("Beds"), facility.beds, tr("Everyone who lives at the base needs one."));
    list.amount(trc("for captives", "Cells"), facility.cells, tr("Each captive needs one."));
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        if (const int benches = facility.benches[staff]; benches > 0) {
            list.add(staffName(staff), trn("{count} benches", "{count} benches", benches),
                     tr("Those without a bench stand idle."));
        }
    }
    list.change(tr("Pace of work"), facility.pace - 1, tr("Of those at its benches."));
    list.amount(tr("Storage"), facility.storage, tr("Bulk that does not fit in the stores costs rent."));
    list.distance(tr("Radar"), facility.radarRange, tr("How far it can find a UFO."));
    list.share(tr("Chance each sweep"), facility.radarChance, tr("Of finding a UFO that is in range."));
    list.distance(tr("Hears outposts within"), facility.listeningRange,
                  tr("It finds the alien outposts that are this near."));
    list.change(tr("Healing"), facility.healing, tr("How much faster the wounded recover."));
    list.share(tr("Training a month"), facility.training, tr("Of the gap between a soldier's skills and perfection."));
    list.modifier(tr("Panic a day"), -facility.calm, tr("In the bloc where the base stands."));
    list.share(tr("Concealment"), facility.concealment, tr("Of a scout's chance of finding the base."));
    if (facility.gun) {
        addFigures(list, *facility.gun);
    }
    for (const auto& [neighbour, boost] : facility.adjacency) {
        list.change(tr("Beside {facility}", {{"facility", shownName(*neighbour)}}),
                    management.science().knows(neighbour->needs) ? boost : 0,
                    tr("For each working one that shares a wall with it."));
    }
    const auto isHelped = [&](const rules::FacilityType& other) {
        return management.science().knows(other.needs) &&
               std::ranges::count(other.adjacency, Ref(facility), &rules::FacilityType::Adjacency::neighbour) > 0;
    };
    list.add(trc("figure", "Helps"), namesWhere(management.rules().facilities, isHelped),
             tr("These work better if they share a wall with it."));
    list.money(tr("Price"), facility.price, tr("Paid when the work begins."));
    list.money(tr("Upkeep a month"), facility.upkeep, tr("Paid on the first of the month."));
    list.add(trc("figure", "Takes"), formatDays(facility.buildTime), tr("To build."));
    const Text kind = tr("Facility · {side} × {side}", {{"side", facility.side}});
    return {pictureOf(facility),
            colourOf(facility),
            shownName(facility),
            kind,
            {textOf(facility, facility.description)},
            list.take(),
            illustrationOf(facility)};
}

Article articleOn(const rules::CraftType& craft) {
    const bool alien = craft.role == rules::CraftRole::Ufo;
    std::vector<Text> weapons;
    for (const auto& weapon : craft.weapons) {
        const auto mounts = static_cast<int>(std::ranges::count(craft.weapons, weapon));
        if (&weapon == &*std::ranges::find(craft.weapons, weapon)) {
            weapons.push_back(mounts > 1 ? withCount(shownName(*weapon), mounts) : shownName(*weapon));
        }
    }
    FigureList list;
    list.add(tr("Top speed"), formatSpeed(craft.speed), tr("A slower craft can only catch one that is at work."));
    list.distance(trc("figure", "Range"), craft.range, tr("On full tanks, there and back."));
    list.amount(tr("Hull"), craft.hull, tr("The damage that brings it down."));
    list.share(tr("Evasion"), craft.evasion, tr("The share of shots that it dodges."));
    list.distance(tr("Sensors"), craft.sensors, tr("How far it sees for itself."));
    list.amount(alien ? tr("Crew") : tr("Seats"), craft.seats, tr("How many it carries."));
    list.add(alien ? tr("Weapons") : tr("Comes with"), joined(weapons, ", "), tr("One for each mount."));
    if (alien) {
        list.add(tr("Cruises at"), formatSpeed(craft.cruise), tr("Its speed while it works."));
    } else {
        list.money(tr("Price"), craft.forSale ? craft.price : Money{}, tr("With its weapons."));
        list.money(tr("Upkeep a month"), craft.upkeep, tr("Paid on the first of the month."));
    }
    return {pictureOf(craft),          alien ? palette::danger : palette::accent, shownName(craft),
            craftRoleName(craft.role), {textOf(craft, craft.description)},        list.take(),
            illustrationOf(craft)};
}

Article articleOnUfo(const rules::CraftType& ufo, const Management& management) {
    Article article = articleOn(ufo);
    if (!management.view().met.knows(ufo)) {
        return {.picture = symbols::ufo,
                .colour = palette::muted,
                .title = nameOfUfoType(ufo, management.view()),
                .kind = tr("UFO · on radar only"),
                .paragraphs = {tr(
                    "An echo of a size and speed that match nothing else. Nobody has yet been near enough to see it.")},
                .illustration = {"unknown-ufo"}};
    }
    if (!management.science().ufosDowned.contains(ufo.id)) {
        article.kind = tr("UFO · seen, and not yet shot down");
        article.paragraphs.push_back(tr("Its hull and its weapons will be known once one has been brought down."));
        article.figures.clear();
    }
    return article;
}

Article articleOn(const rules::UnitRule& alien, bool studied) {
    Article article{pictureOf(alien), palette::danger, shownName(alien),
                    studied ? tr("Alien") : tr("Alien · not yet studied")};
    article.illustration = illustrationOf(alien);
    if (!studied) {
        article.paragraphs = {
            textOf(alien, alien.firstSight), textOf(alien, alien.counter),
            tr("It has been met, but not studied. Research will tell what it can do, and how to beat it.")};
        return article;
    }
    FigureList list;
    list.amount(tr("Health"), alien.health, tr("A soldier has about 100."));
    list.amount(tr("Front armour"), alien.frontArmour, tr("Taken off each hit from ahead."));
    list.amount(tr("Rear armour"), alien.rearArmour, tr("Taken off each hit from behind."));
    list.measured(tr("Runs at"), alien.runMps, phrase("{amount} m/s"), tr("On open ground."));
    list.measured(tr("Night sight"), alien.nightSightM, inMetres, tr("How far it sees in the dark."));
    list.add(trc("figure", "Nerve"), alien.nerve == 0 ? Text() : showDecimal(100 * alien.nerve, 0),
             tr("At 100 it never breaks."));
    list.measured(trc("figure", "Heals"), alien.healsPerSecond, healingRate,
                  tr("Health that comes back during a battle."));
    if (alien.weapon) {
        list.add(tr("Weapon"), shownName(*alien.weapon), tr("The figures below are this weapon's."));
        addFigures(list, *alien.weapon);
    }
    article.paragraphs = {textOf(alien, alien.firstSight), textOf(alien, alien.counter),
                          textOf(alien, alien.weakness.note)};
    article.figures = list.take();
    return article;
}

Article articleOn(const geoscape::Discovery& discovery, const Management& management) {
    return {mainGainOf(*discovery.topic, management.rules()).picture,
            palette::good,
            shownName(*discovery.topic),
            tr("Report of {date}", {{"date", showDate(discovery.time)}}),
            shownReport(discovery),
            gainsOf(*discovery.topic, management),
            illustrationOf(*discovery.topic, management.rules())};
}

Article articleOn(const rules::ProjectRule& project) {
    Article article = project.item ? articleOn(*project.item) : articleOn(*project.aircraft);
    FigureList list;
    list.money(trc("figure", "Cost"), project.cost, tr("Of making one."));
    const Text work = tr("{days} engineer-days", {{"days", formatTenths(inDays(project.work))}});
    list.add(trc("figure", "Work"), work, tr("The engineers of a base share it."));
    list.add(trc("figure", "Parts"), listOf(project.parts),
             tr("Taken from this base's stores when the order is given."));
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
    list.add(tr("To make"), namesWhere(rules.projects, needsIt), tr("In a workshop."));
    list.add(tr("To build"), namesWhere(rules.facilities, needsIt), tr("In any base."));
    list.add(tr("To buy"), namesWhere(rules.items, isSold), tr("On the market."));
    list.add(tr("To fly"), namesWhere(rules.craft, isForSale), tr("It can then be bought."));
    constexpr PerEnum<rules::Bonus, Phrase> bonuses{
        {phraseIn("bonus", "Research"), phraseIn("bonus", "Manufacture"), phraseIn("bonus", "Healing"),
         phraseIn("bonus", "Training"), phraseIn("bonus", "Salvage"), phraseIn("bonus", "Funding"),
         phraseIn("bonus", "Clues"), phraseIn("bonus", "Tracking Wardens"), phraseIn("bonus", "Pilots' learning"),
         phraseIn("bonus", "Gunnery"), phraseIn("bonus", "Evasion"), phraseIn("bonus", "Safe ejection"),
         phraseIn("bonus", "Persuasion"), phraseIn("bonus", "Secrecy")}};
    for (const rules::Bonus bonus : allOf<rules::Bonus>()) {
        list.change(translate(bonuses[bonus]), topic.bonus[bonus], tr("From then on, in every base."));
    }
    constexpr PerEnum<rules::Decryption, Phrase> readable{
        {Phrase{}, phrase("Their tasks"), phrase("Their targets"), phrase("Their reasons")}};
    list.add(trc("figure", "Decrypts"), translate(readable[topic.decryption]),
             tr("What is overheard is listed under Intelligence."));
    list.add(tr("Weakness of"), topic.weakness ? shownName(*topic.weakness) : Text(),
             tr("The squad makes use of it by itself."));
    list.modifier(tr("Panic"), -topic.calm, tr("Once, in every bloc."));
    list.money(trc("figure", "Grant"), topic.grant, tr("Paid once."));
    list.add(trc("figure", "Opens"), topic.opensFinale ? tr("The final assault") : Text(),
             tr("Winning it ends the war."));
    list.modifier(tr("The ring"), -topic.design, tr("Once, out of 100."));
    list.add(tr("Guards against"), topic.guardsAgainst ? shownName(*topic.guardsAgainst) : Text(),
             tr("That operation can no longer win its prize."));
    list.add(tr("Overcomes"), topic.overcomes ? shownName(*topic.overcomes) : Text(),
             tr("That countermeasure no longer does anything."));
    list.add(tr("Unmasks"), topic.unmasks ? tr("Beacons") : Text(),
             tr("Radar tells a beacon from the ship that it poses as."));
    list.add(tr("Ruse"), namesWhere(rules.ruses, needsIt), tr("It is played from the war room."));
    list.add(tr("Petition"),
             namesWhere(rules.requests,
                        [&](const rules::RequestRule& request) { return request.petition && needsIt(request); }),
             tr("It is brought from the war room."));
    list.add(
        tr("Rules out"),
        namesWhere(rules.topics,
                   [&](const rules::TopicRule& other) { return std::ranges::count(topic.rivals, Ref(other)) > 0; }),
        tr("For good, once this is known."));
    list.add(tr("Leads to"), namesWhere(rules.topics, follows), tr("Further research."));
    return list.take();
}

Text listOf(std::span<const rules::Stock> stocks) {
    std::vector<Text> list;
    for (const rules::Stock& stock : stocks) {
        list.push_back(withCount(shownName(*stock.item), stock.count));
    }
    return joined(list, ", ");
}

} // namespace lw::ui
