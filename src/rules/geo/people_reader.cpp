#include "rules/battle/readers.hpp"
#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

GivenName givenNameFrom(const Element& element, const std::string& entry) {
    const std::size_t colon = entry.find(':');
    if (colon == std::string::npos) {
        return {entry, std::nullopt};
    }
    if (colon == 0 || (entry.substr(colon) != ":f" && entry.substr(colon) != ":m")) {
        element.reject("given", "has '" + entry + "', where only :f or :m may follow a name");
    }
    return {entry.substr(0, colon), entry.ends_with('f') ? Sex::Woman : Sex::Man};
}

void readNamePool(const Element& element, NamePool& pool) {
    for (const std::string& entry : element.list("given")) {
        pool.given.push_back(givenNameFrom(element, entry));
    }
    for (const std::string& entry : element.list("family")) {
        const std::size_t slash = entry.find('/');
        pool.family.push_back({{entry.substr(slash == std::string::npos ? 0 : slash + 1), entry.substr(0, slash)}});
    }
    pool.homeland = element.text("homeland", "");
    pool.weight = element.number("weight", {0.001, 1000}, 1);
    pool.scarfShare = element.number("scarf-share", zeroToOne, 0);
    for (const std::string& name :
         element.has("ancestries") ? element.list("ancestries") : std::vector<std::string>()) {
        if (const auto ancestry = parseName<Ancestry>(name)) {
            pool.ancestries.push_back(*ancestry);
        } else {
            element.rejectItem("ancestries", name, allNames<Ancestry>, "ancestry");
        }
    }
    if (pool.ancestries.empty()) {
        std::ranges::copy(allOf<Ancestry>(), std::back_inserter(pool.ancestries));
    }
}

/// Those that the campaign fills in for a deed.
std::vector<std::string_view> placeholdersOf(Deed deed) {
    using enum Deed;
    const auto isAmong = [deed](std::initializer_list<Deed> deeds) { return std::ranges::count(deeds, deed) > 0; };
    std::vector<std::string_view> known{"name", "place"};
    if (isAmong({CarriedOut, SavedMate, WasSaved, Bereaved, TookCommand, Bonded, EpitaphFriend})) {
        known.emplace_back("other");
    }
    if (isAmong({Fell, GreatKill, TookAlive, WentDown, CloseKill, LongShot, FirstKill})) {
        known.emplace_back("enemy");
    }
    if (isAmong({Rescued, NotRescued, SoleSurvivor, ManyKills, LongShot, MostKills, UnderFire, EpitaphSaver,
                 EpitaphKiller, EpitaphVeteran, EpitaphPlain})) {
        known.emplace_back("count");
    }
    return known;
}

void checkPlaceholders(const Element& element, const DiaryLine& line) {
    const std::vector<std::string_view> known = placeholdersOf(line.of);
    for (std::size_t open = line.text.find('{'); open != std::string::npos; open = line.text.find('{', open + 1)) {
        const std::size_t close = line.text.find('}', open);
        if (close == std::string::npos) {
            element.reject("text", "has a { with no }");
        } else if (const std::string word = line.text.substr(open + 1, close - open - 1);
                   std::ranges::count(known, word) == 0) {
            element.rejectItem("text", word, known, "placeholder");
        }
    }
}

void readDiaryLine(const Element& element, const BattleRules& battle, DiaryLine& line) {
    line.of = element.choice<Deed>("of");
    line.text = element.text("text");
    checkPlaceholders(element, line);
    if (line.of == Deed::Habit || line.of == Deed::Changed) {
        line.trait = element.ref("trait", battle.traits);
    } else if (line.of > Deed::WasSaved && line.of < Deed::EpitaphRecruit) {
        element.reject("of", "is never told by a line");
    }
}

SoldieringRules::Range readSkillRange(const Element& element, const std::string& name) {
    const SoldieringRules::Range range{element.number(name + "-least", zeroToOne),
                                       element.number(name + "-most", zeroToOne)};
    if (range.most < range.least) {
        element.reject(name + "-most", "is less than " + name + "-least");
    }
    return range;
}

void readSoldiering(const Element& element, SoldieringRules& rules) {
    rules.gifted = readSkillRange(element, "gifted");
    rules.middling = readSkillRange(element, "middling");
    rules.weak = readSkillRange(element, "weak");
    rules.start = readSkillRange(element, "start");
    rules.bornTraits = element.whole("born-traits", {0, 8});
    rules.candidates = element.whole("candidates", {1, 12});
    rules.fatigue = element.duration("fatigue-days", dayBounds);
    rules.mostFatigue = element.duration("most-fatigue-days", {1, dayBounds.most});
    rules.fatigueAim = element.number("fatigue-aim", zeroToOne);
    rules.fatigueNerve = element.number("fatigue-nerve", zeroToOne);
    rules.tiredAt = element.number("tired-at", {0.01, 1});
    rules.bondAt = element.number("bond-at", {0.1, 10'000});
    rules.saveCloseness = element.number("save-closeness", {0, 10'000});
    rules.mostBonds = element.whole("most-bonds", {0, 8});
    rules.grief = element.duration("grief-days", dayBounds);
    rules.griefNerve = element.number("grief-nerve", zeroToOne);
    rules.takenChance = element.number("taken-chance", zeroToOne);
    rules.movedAfter = element.duration("moved-after-days", {2, dayBounds.most});
    rules.aboardChance = element.number("aboard-chance", zeroToOne);
    rules.heldFor = element.duration("held-days", {1, 1000});
}

} // namespace

void readPeople(const Element& root, const BattleRules& battle, GeoRules& rules) {
    PeopleRules& people = rules.people;
    people.traits = battle.traits;
    people.perks = battle.perks;
    readCatalog(root, rules.namePools, readNamePool);
    readCatalog(root, people.pasts, [](const Element& element, PastRule& past) {
        past.text = element.text("text");
        past.gift = optionalChoice<Skill>(element, "gift");
        past.fromAge = element.whole("from-age", {0, oldestSoldier}, 0);
    });
    readCatalog(root, people.medals, [&](const Element& element, MedalRule& medal) {
        medal.name = element.text("name");
        medal.description = element.text("description");
        medal.earned = readRequirement(element, battle);
    });
    readCatalog(root, people.diaryLines,
                [&](const Element& element, DiaryLine& line) { readDiaryLine(element, battle, line); });
    if (const auto soldiering = root.child("soldiering")) {
        readSoldiering(*soldiering, people.soldiering);
    }
}

} // namespace lw::rules
