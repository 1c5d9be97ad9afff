#include "geoscape/human/bonds.hpp"
#include "geoscape/human/career.hpp"
#include "geoscape/theatre/prisoners.hpp"
#include "support/geoscape/staged_battle.hpp"

#include <set>

namespace lw::geoscape::careers {

using namespace staged_battle;
using rules::Deed;
using rules::Skill;

Soldier& soldierOf(StagedGlobe& globe, SoldierId id) {
    return *std::ranges::find(globe.home().soldiers(), id, &Soldier::id);
}

std::vector<Deed> diaryOf(StagedGlobe& globe, SoldierId id) {
    std::vector<Deed> deeds;
    std::ranges::transform(globe.theatre().humans.findSoldier(id)->diary, std::back_inserter(deeds), &DiaryEntry::deed);
    return deeds;
}

/// The second of the squad goes down, and the first saves them.
void stageRescue(Aftermath& result) {
    result.squad[1].exploits.wentDown = true;
    result.squad[1].health = 0.1;
    result.squad[0].exploits.saved = {result.squad[1].soldier.number};
}

TEST(Recruits, HaveANameThatFitsATemperamentAndRoomToGrowAndDifferInEverySkill) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        StagedGlobe globe("", {seed});
        PerEnum<Skill, std::set<double>> ceilings;
        std::set<std::string> pasts;
        for (const Soldier& soldier : globe.home().soldiers()) {
            const rules::NamePool& pool = *globe.rules().namePools.find(soldier.persona.homeland);
            const auto given =
                std::ranges::find(pool.given, soldier.name.substr(0, soldier.name.find(' ')), &rules::GivenName::name);
            ASSERT_NE(given, pool.given.end());
            EXPECT_EQ(given->sex.value_or(soldier.persona.looks.sex), soldier.persona.looks.sex);
            EXPECT_EQ(std::ranges::count(soldier.qualities.traits, rules::temperamentGroup,
                                         [](auto trait) { return std::string_view(trait->group); }),
                      1);
            EXPECT_TRUE(pasts.insert(soldier.persona.past).second);
            for (const Skill skill : allOf<Skill>()) {
                EXPECT_LT(soldier.skill(skill), soldier.ceilings[skill]);
                ceilings[skill].insert(soldier.ceilings[skill]);
            }
        }
        for (const std::set<double>& each : ceilings.values) {
            EXPECT_GT(*each.rbegin() - *each.begin(), 0.1);
        }
    }
}

TEST(Growth, GoesToTheSkillThatWasUsedAndStopsAtItsCeiling) {
    Soldier shooter{.ceilings = {{0.8, 0.8, 0.8}}};
    learnFrom(shooter, {}, 12, 0.1);
    EXPECT_GT(shooter.aim, 5 * shooter.nerve);
    Soldier stalker{.ceilings = {{0.8, 0.8, 0.6}}};
    for (int i = 0; i < 200; ++i) {
        learnFrom(stalker, {.secondsUnseen = 60}, 0, 0.1);
    }
    EXPECT_NEAR(stalker.stealth, 0.6, 1e-6);
}

TEST(Growth, IsSmallInAnEasyFight) {
    StagedGlobe globe;
    Aftermath easy = arriveAt(globe);
    easy.aliens = 4;
    easy.squad[0].hits = 6;
    Aftermath hard = easy;
    hard.aliens = 10;
    hard.squad[2].health = hard.squad[3].health = 0.2;
    const auto learnt = [&](const Aftermath& fight) {
        return spoilsOf(globe.theatre(), fight).survivors[0].learnt[Skill::Aim];
    };
    EXPECT_GT(learnt(hard), 4 * learnt(easy));
    EXPECT_GT(learnt(easy), 0);
}

TEST(Perks, EveryRoleHasTwoAtEveryPromotion) {
    const rules::GeoRules& rules = test::shippedRules().geo;
    for (const rules::Role role : allOf<rules::Role>()) {
        for (int promotion = 1; promotion <= rules.promotionsAt(1'000'000); ++promotion) {
            EXPECT_EQ(rules.people.perksOffered(role, promotion).size(), 2U);
        }
    }
}

TEST(Perks, ComeWithAPromotionAndCanBeChangedUntilTheNextBattle) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    result.squad[0].kills = 3;
    const Spoils shown = spoilsOf(globe.theatre(), result);
    settleEncounter(globe.theatre(), result);
    const Soldier promoted = soldierOf(globe, result.squad[0].soldier);
    ASSERT_EQ(promoted.qualities.perks.size(), 1U);
    EXPECT_EQ(promoted.qualities.perks, shown.survivors[0].gained.perks);
    EXPECT_EQ(placeForPerk(promoted, *promoted.qualities.perks[0]), 0U);
    Soldier moved = promoted;
    changeRole(moved, rules::Role::Breach, globe.rules());
    EXPECT_EQ(moved.qualities.perks.at(0)->role, rules::Role::Breach);
    flyHome(globe);
    settleEncounter(globe.theatre(), arriveAt(globe));
    EXPECT_FALSE(placeForPerk(soldierOf(globe, promoted.id), *promoted.qualities.perks[0]));
}

TEST(Fatigue, CostsAimAndNerveAndSendsTheRestedInstead) {
    StagedGlobe globe;
    const Aftermath result = arriveAt(globe);
    settleEncounter(globe.theatre(), result);
    flyHome(globe);
    const GameTime now = globe.geo().now();
    const Soldier tired = soldierOf(globe, result.squad.back().soldier);
    EXPECT_LT(tired.form(now, globe.rules())[Skill::Aim], tired.aim - 0.03);
    EXPECT_EQ(tired.form(tired.restedAt, globe.rules())[Skill::Aim], tired.aim);
    const auto squad = globe.home().squadOf(globe.aircraft(transport), now, {}, manifestOf({}, now, globe.rules()));
    for (const Soldier& soldier : globe.home().soldiers()) {
        EXPECT_TRUE(soldier.battles() > 0 || std::ranges::count(squad, &soldier) == 1) << soldier.name;
    }
}

TEST(ARescue, IsInBothDiariesLeavesAMarkAndIsAMomentOfTheDebriefing) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    stageRescue(result);
    const Spoils shown = spoilsOf(globe.theatre(), result);
    settleEncounter(globe.theatre(), result);
    const Soldier& saved = soldierOf(globe, result.squad[1].soldier);
    EXPECT_THAT(diaryOf(globe, saved.id), testing::IsSupersetOf({Deed::FirstBattle, Deed::WasSaved, Deed::Changed}));
    EXPECT_EQ(saved.qualities.scars().size(), 1U);
    ASSERT_THAT(shown.moments, testing::SizeIs(testing::AllOf(testing::Ge(2U), testing::Le(3U))));
    const BattleMoment& first = shown.moments.front();
    EXPECT_EQ(first.entry.deed, Deed::SavedMate);
    EXPECT_EQ(first.entry.other, saved.name);
    EXPECT_EQ(std::ranges::count(soldierOf(globe, first.soldier).diary, first.entry.line, &DiaryEntry::line), 1);
}

TEST(ARescue, IsNotToldIfTheMateDiesAllTheSame) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    stageRescue(result);
    result.squad[1].dead = true;
    settleEncounter(globe.theatre(), result);
    EXPECT_THAT(diaryOf(globe, result.squad[0].soldier), testing::Not(testing::Contains(Deed::SavedMate)));
}

TEST(ABond, FormsByASaveAndBringsGriefAndAnEpitaph) {
    StagedGlobe globe("<soldiering save-closeness='1000'/><campaign healing-days='0'/>");
    Aftermath result = arriveAt(globe);
    stageRescue(result);
    const SoldierId saver = result.squad[0].soldier;
    const SoldierId saved = result.squad[1].soldier;
    settleEncounter(globe.theatre(), result);
    EXPECT_THAT(friendsOf(soldierOf(globe, saver)), testing::Contains(saved));
    flyHome(globe);
    result = arriveAt(globe);
    std::ranges::find(result.squad, saved, &Aftermath::Veteran::soldier)->dead = true;
    settleEncounter(globe.theatre(), result);
    EXPECT_GT(soldierOf(globe, saver).grievesUntil, globe.geo().now());
    EXPECT_EQ(std::ranges::count(diaryOf(globe, saver), Deed::Bereaved), 1);
    EXPECT_THAT(friendsOf(soldierOf(globe, saver)), testing::Not(testing::Contains(saved)));
    EXPECT_EQ(globe.theatre().humans.log.memorial.at(0).epitaph.other, soldierOf(globe, saver).name);
}

TEST(AHabit, IsToldOnlyIfItHasALine) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    const auto& traits = *globe.rules().people.traits;
    Soldier& soldier = soldierOf(globe, result.squad[0].soldier);
    soldier.qualities.traits = {traits.find("phlegmatic"), traits.find("hothead")};
    result.squad[0].exploits.shown = {"phlegmatic", "hothead"};
    settleEncounter(globe.theatre(), result);
    EXPECT_EQ(std::ranges::count(diaryOf(globe, result.squad[0].soldier), Deed::Habit), 1);
    EXPECT_EQ(std::ranges::count(soldierOf(globe, result.squad[0].soldier).diary, "", &DiaryEntry::line), 0);
}

TEST(AMedal, IsGivenOnceAndForWhatWasDone) {
    StagedGlobe globe;
    SoldierId bearer;
    for (int i = 0; i < 3; ++i) {
        Aftermath result = arriveAt(globe);
        bearer = result.squad[0].soldier;
        result.squad[0].exploits.carriedOut = {result.squad[1].soldier.number};
        settleEncounter(globe.theatre(), result);
        flyHome(globe);
    }
    for (const Soldier& soldier : globe.home().soldiers()) {
        EXPECT_EQ(std::ranges::count(soldier.medals, "bearers-knot"), soldier.id == bearer ? 1 : 0);
    }
}

TEST(TheDiarist, UsesEveryLineOfAKindBeforeItRepeatsOne) {
    const rules::PeopleRules& rules = test::shippedRules().geo.people;
    Diarist diarist({7});
    std::set<std::string> lines;
    for (auto left = std::ranges::count(rules.diaryLines, Deed::FirstBattle, &rules::DiaryLine::of); left > 0; --left) {
        Soldier soldier;
        EXPECT_TRUE(
            lines.insert(diarist.write({.deed = Deed::FirstBattle, .place = "Lyon"}, soldier, rules).line).second);
    }
    EXPECT_GE(lines.size(), 10U);
}

SoldierId leaveOneBehind(StagedGlobe& globe) {
    Aftermath result = arriveAt(globe);
    result.won = false;
    result.squad[0].dead = result.squad[0].leftAlive = true;
    settleEncounter(globe.theatre(), result);
    flyHome(globe);
    return result.squad[0].soldier;
}

TEST(APrisoner, TurnsUpAboardAUfoAndComesHomeIfThatObjectiveIsMetAndElseDies) {
    for (const bool met : {true, false}) {
        StagedGlobe globe("<soldiering taken-chance='1' aboard-chance='1'/>");
        const SoldierId taken = leaveOneBehind(globe);
        Humans& humans = globe.theatre().humans;
        ASSERT_EQ(humans.prisoners.size(), 1U);
        EXPECT_EQ(humans.log.soldiersLost, 0);
        humans.prisoners[0].takenAt -= 30 * oneDay;
        Aftermath result = arriveAt(globe);
        EXPECT_EQ(globe.theatre().sites.back().prisoner, taken);
        result.objectivesMet = {met ? "prisoner" : "notes"};
        settleEncounter(globe.theatre(), result);
        EXPECT_EQ(humans.bases.ownerOf(taken) != nullptr, met);
        EXPECT_THAT(humans.prisoners, testing::IsEmpty());
        EXPECT_EQ(humans.log.soldiersLost, met ? 0 : 1);
        const auto& diary = met ? humans.findSoldier(taken)->diary : humans.log.memorial.at(0).diary;
        EXPECT_EQ(std::ranges::count(diary, met ? Deed::Rescued : Deed::NotRescued, &DiaryEntry::deed), 1);
        EXPECT_TRUE(checkInvariants(globe.theatre()));
    }
}

TEST(APrisoner, DiesIfNobodyComes) {
    StagedGlobe globe("<soldiering taken-chance='1' held-days='2'/>");
    leaveOneBehind(globe);
    globe.runUntil([&] { return globe.theatre().humans.prisoners.empty(); }, 4 * oneDay);
    EXPECT_EQ(globe.theatre().humans.log.memorial.at(0).death, Death::AsPrisoner);
}

TEST(APrisoner, IsNotTakenWhereTheRulesHaveNoRescue) {
    StagedGlobe globe("<soldiering taken-chance='1'/><engagement id='free-our-own' remove='true'/>");
    leaveOneBehind(globe);
    EXPECT_THAT(globe.theatre().humans.prisoners, testing::IsEmpty());
    EXPECT_EQ(globe.theatre().humans.log.soldiersLost, 1);
}

} // namespace lw::geoscape::careers
