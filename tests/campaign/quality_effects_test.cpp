#include "battle/true_state/conversation.hpp"
#include "battle/true_state/shooting.hpp"
#include "geoscape/human/career.hpp"
#include "support/battle/drill.hpp"
#include "support/battle/houses.hpp"

#include <gmock/gmock.h>

#include <functional>

/// Each trait and perk is tried in a situation that calls for it, against a soldier who lacks it.
namespace lw::battle::quality_effects {

using rules::FireMode;
using rules::Qualities;
using test::build;
using test::Drill;

double lossesBeforeWithdrawing(Drill& d) {
    for (int i = 0; i < 7; ++i) {
        d.mate({30, 30 + i});
        d.report(d.dummy({120, 30 + i}));
    }
    d.leadership.repertoire.mayWithdraw = true;
    int losses = 0;
    for (; losses < 7 && d.leadership.plan.manoeuvre != Manoeuvre::Withdrawal; ++losses) {
        takeOutOfFight(d, d.agents.at(1 + 2 * static_cast<std::size_t>(losses)), Status::Dead);
        SquadControl leader = d.control();
        lead(leader);
    }
    return losses;
}

/// The enemy knows where the soldier is, and no Leader gives an order.
double tendsAMate(Drill& d, double harm) {
    Agent& mate = d.mate({32, 40});
    injure(d, mate, harm);
    mate.body.bleeding = true;
    d.self().body.firedOnAt = d.now;
    d.run(14s);
    return mate.body.bleeding || mate.body.status == Status::Dead ? 0 : 1;
}

double callsOfCover(Drill& d) {
    Agent& mate = d.mate();
    for (int i = 0; i < 20; ++i) {
        say(d, mate, Signal::Moving);
        d.run(1s);
    }
    return d.calls(Signal::Covering);
}

double ticksOfOneCover(Drill& d) {
    Agent& alien = d.enemy();
    // Out of range, so that no chance to fire breaks in.
    d.self().profile.weapon = d.rules->weapons.find("shotgun");
    alien.body.position.x += d.self().profile.weapon->rangeM - 15;
    d.run(20s);
    say(d, d.mate(), Signal::Moving);
    return d.ticksFiring(FireMode::Suppress, 8s);
}

double goesIn(Drill& d) {
    test::buildRoom(d.field, {42, 37}, {50, 43});
    d.field.reshape({41, 40}).feature = Feature::None;
    d.self().mind.tasking = {.post = centreOf({49, 40}), .wayIn = centreOf({41, 40}), .duty = DoorDuty::GoIn};
    d.tell(Signal::Clear);
    return d.metresEast(1400ms);
}

double throwsAtASound(Drill& d) {
    const Agent& alien = d.enemy(-16);
    learn(d.self(), {alien.id, alien.body.position, d.now});
    d.self().profile.sharpness = 0;
    d.tell(Signal::Clear);
    return d.thrown(Ordnance::Grenade);
}

double inAssault(const Qualities& qualities, Role role, Signal signal) {
    Drill d(qualities, {}, role);
    d.self().mind.tasking = {centreOf({80, 40}), centreOf({110, 40})};
    d.tell(signal);
    return d.metresEast(6s);
}

double rateOfSeeing(Drill& d) {
    Obstacle none;
    return detectionRate(d.field, d.self(), d.enemy(), d.now, none);
}

double metresRun(Drill& d) {
    test::sendTo(d, d.self(), {100, 40}, Pace::Run);
    return d.metresEast(8s);
}

double paceUnder(const Qualities& qualities, double kg) {
    Drill d(qualities, Kit{{{.kg = kg}}});
    return metresRun(d);
}

/// The farthest at which an alien with its back turned hears the soldier run by.
double metresHeard(const Qualities& qualities) {
    int metres = 20;
    for (; metres > 4; --metres) {
        Drill d(qualities);
        Agent& alien = d.enemy(metres);
        alien.profile.sharpness = 0;
        test::sendTo(d, d.self(), {40, 60}, Pace::Run);
        takeOver(d, d.self()).fire = FireMode::Hold;
        d.run(1s);
        if (alien.senses.known(d.self().id)) {
            break;
        }
    }
    return metres;
}

double daysOfRest(const Qualities& qualities) {
    geoscape::Soldier soldier{.qualities = qualities};
    tire(soldier, {}, test::shippedRules().geo.people.soldiering);
    return inDays(soldier.restedAt.time_since_epoch());
}

double hitsSurvived(Drill& d) {
    Agent& alien = d.enemy();
    int hits = 0;
    for (; d.self().active(); ++hits) {
        wound(d, d.self(), 10, alien.body.position, alien, 0);
    }
    return hits;
}

double damageOfAHit(Drill& d) {
    Agent& alien = d.enemy();
    wound(d, alien, 30, d.self().body.position, d.self(), 0);
    return alien.profile.health - alien.body.health;
}

using Measure = std::function<double(const Qualities&)>;

Measure staged(double (*measure)(Drill&)) {
    return [measure](const Qualities& qualities) {
        Drill d(qualities);
        return measure(d);
    };
}

constexpr int more = 1;
constexpr int less = -1;

struct Effect {
    std::string id;
    int direction = more;
    Measure measure;
};

const std::vector<Effect> effects{
    {"bold", less, staged([](Drill& d) { return d.control().doctrine.coverRangeM; })},
    {"bold", less, staged([](Drill& d) { return inSeconds(d.control().doctrine.moveUpMost); })},
    {"patient", more, staged([](Drill& d) { return inSeconds(d.control().doctrine.moveUpMost); })},
    {"stubborn", more, staged(lossesBeforeWithdrawing)},
    {"wary", less, staged(lossesBeforeWithdrawing)},
    {"leaves-nobody", more, staged([](Drill& d) { return tendsAMate(d, 120); })},
    {"protective", more, staged([](Drill& d) {
         d.hiddenEnemy();
         return callsOfCover(d);
     })},
    {"loner", less, staged([](Drill& d) {
         d.enemy();
         return callsOfCover(d);
     })},
    {"will-not-wait", more, staged([](Drill& d) {
         d.enemy();
         d.tell(Signal::Ambush);
         return d.shots(15s);
     })},
    {"dreads-burrs", more, staged([](Drill& d) {
         d.enemy(20, "burr");
         return d.ticksFiring(FireMode::Hold, 10s);
     })},
    {"hothead", less, staged([](Drill& d) {
         d.raise(Cause::Hit);
         return d.ticksProne();
     })},
    {"jumpy", more, staged([](Drill& d) {
         d.raise(Cause::Fire);
         return d.ticksProne();
     })},
    {"phlegmatic", less, staged([](Drill& d) {
         d.raise(Cause::Explosion);
         return d.ticksProne();
     })},
    {"sees-red", more, staged([](Drill& d) {
         d.hiddenEnemy(30);
         loseMorale(d, d.self(), 1);
         return d.metresMoved(2s) * (d.self().intent().fire == FireMode::Suppress ? 1 : 0);
     })},
    {"hates-doorways", less, staged(goesIn)},
    {"trigger-happy", more, staged([](Drill& d) {
         d.hiddenEnemy();
         d.raise(Cause::EnemyDetected);
         return d.ticksFiring(FireMode::Suppress);
     })},
    {"keen-eyed", more, staged(rateOfSeeing)},
    {"night-owl", more, staged([](Drill& d) {
         d.field.night = true;
         return sightRangeM(d.field, d.self());
     })},
    {"strong-back", more, [](const Qualities& q) { return paceUnder(q, 36); }},
    {"travels-light", more, staged(metresRun)},
    {"travels-light", less, [](const Qualities& q) { return paceUnder(q, 36) / paceUnder(q, 0); }},
    {"heavy-footed", more, [](const Qualities& q) { return metresHeard(q); }},
    {"quick-study", more,
     [](const Qualities& q) {
         geoscape::Soldier soldier{.qualities = q};
         soldier.learn(0.1);
         return soldier.aim;
     }},
    {"tireless", less, [](const Qualities& q) { return daysOfRest(q); }},
    {"sleeps-badly", more, [](const Qualities& q) { return daysOfRest(q); }},
    {"old-hand", more, staged([](Drill& d) {
         d.buildCover();
         d.enemy();
         return d.metresMoved(6s);
     })},
    {"bonesetter", more, staged([](Drill& d) { return tendsAMate(d, 30); })},
    {"shell-shocked", more, staged([](Drill& d) {
         d.raise(Cause::Explosion);
         return d.ticksProne();
     })},
    {"unforgiving", more, staged([](Drill& d) {
         d.hiddenEnemy(30);
         d.raise(Cause::DeadBodyGroup);
         return d.metresMoved();
     })},
    {"seen-worse", less, staged([](Drill& d) {
         loseMorale(d, d.self(), 1);
         return d.ticksOf([&] { return d.self().mind.steering == Layer::Panic; });
     })},
    {"scarred", more, staged([](Drill& d) {
         loseMorale(d, d.self(), 0.3);
         return d.self().body.morale;
     })},
    {"headaches", more, [](const Qualities& q) { return daysOfRest(q); }},
    {"burned", more, staged([](Drill& d) {
         d.raise(Cause::Explosion);
         return d.metresMoved();
     })},
    {"one-eye", less, staged(rateOfSeeing)},
    {"pinned-together", less, staged(metresRun)},
    {"pinned-together", more, staged(hitsSurvived)},
    {"steady-voice", more, staged([](Drill& d) {
         Agent& mate = d.mate();
         mate.body.morale = 0.3;
         d.run(3s);
         return mate.body.morale;
     })},
    {"from-the-front", more, [](const Qualities& q) { return inAssault(q, Role::Leader, Signal::Execute); }},
    {"smoke-screen", more, staged([](Drill& d) {
         d.enemy();
         d.run(3s);
         d.self().mind.tasks[Layer::Danger].active = false;
         suppress(d, d.self(), 1, centreOf({60, 40}), {});
         return d.thrown(Ordnance::Smoke);
     })},
    {"fire-control", more, staged([](Drill& d) {
         d.enemy();
         d.run(12s);
         return d.calls(Signal::Target);
     })},
    {"everyone-comes-home", more, staged([](Drill& d) { return 1.0 * d.control().doctrine.rescueMostGuns; })},
    {"pincer", less, staged([](Drill& d) { return 1.0 * d.control().doctrine.raidFlankersOneIn; })},
    {"eye-for-ground", more, staged(rateOfSeeing)},
    {"hard-to-replace", more, staged(hitsSurvived)},
    {"soft-step", less, [](const Qualities& q) { return metresHeard(q); }},
    {"fleet", more, staged(metresRun)},
    {"go-to-ground", more, staged([](Drill& d) {
         d.buildCover();
         d.raise(Cause::Fire);
         return d.ticksProne(1s);
     })},
    {"shoot-and-move", more, staged([](Drill& d) {
         d.buildCover();
         d.enemy();
         return d.metresMoved(20s);
     })},
    {"first-shot", more, staged(damageOfAHit)},
    {"close-look", more,
     [](const Qualities& q) {
         Drill scout(q, {}, Role::Scout);
         scout.self().mind.tasking.mark = centreOf({100, 40});
         scout.tell(Signal::Rally);
         scout.tell(Signal::Scout);
         return scout.metresEast(16s);
     }},
    {"overwatch", more, [](const Qualities& q) { return inAssault(q, Role::Scout, Signal::Execute); }},
    {"catcher", more, staged([](Drill& d) { return d.self().profile.stunDamage; })},
    {"steady-rest", more, staged([](Drill& d) {
         d.self().mind.tasking.mark = centreOf({60, 40});
         d.raise(Cause::EnemyDetected);
         return d.ticksProne();
     })},
    {"quick-hands", more, staged([](Drill& d) {
         d.enemy();
         d.self().arms.rounds = 0;
         d.run(100ms);
         return -inSeconds(d.self().arms.readyAt);
     })},
    {"medic", more, staged([](Drill& d) { return tendsAMate(d, 120); })},
    {"grenadier", more, staged([](Drill& d) {
         d.enemy(16);
         d.self().arms.ordnance[Ordnance::Grenade] = d.self().profile.carried[Ordnance::Grenade] = 9;
         return d.thrown(Ordnance::Grenade, 60s);
     })},
    {"curtain-of-fire", more, staged(ticksOfOneCover)},
    {"picks-shots", less, staged([](Drill& d) {
         d.hiddenEnemy();
         d.self().senses.heardFireAt = d.now;
         d.tell(Signal::Recall);
         return d.ticksFiring(FireMode::Suppress);
     })},
    {"unshakeable", less, staged([](Drill& d) {
         d.raise(Cause::Fire);
         return d.ticksProne();
     })},
    {"digs-in", more, staged([](Drill& d) {
         d.buildCover();
         d.enemy();
         return d.metresMoved(12s);
     })},
    {"porter", more, [](const Qualities& q) { return paceUnder(q, 36); }},
    {"on-the-move", more, staged([](Drill& d) {
         const Agent& alien = d.enemy();
         d.self().body.previous = d.self().body.position - Vec2{0.3, 0};
         return chanceToHit(d, d.self(), alien);
     })},
    {"grenade-first", more, staged(throwsAtASound)},
    {"point-blank", more, staged([](Drill& d) {
         const Agent& alien = d.hiddenEnemy();
         d.raise(Cause::Fire);
         d.alarm(d.self(), Cause::EnemyNear, alien.body.position, alien.id);
         return d.ticksDoing("fighting at close quarters", 1s);
     })},
    {"bull", less, staged([](Drill& d) {
         d.raise(Cause::Hit);
         return d.ticksProne();
     })},
    {"smoke-and-go", more, staged([](Drill& d) {
         d.hiddenEnemy(30);
         d.tell(Signal::Breach);
         return d.thrown(Ordnance::Smoke);
     })},
    {"demolisher", more, staged([](Drill& d) {
         d.enemy(24);
         return d.thrown(Ordnance::Rocket, 12s);
     })},
    {"hard-to-kill", more, staged([](Drill& d) {
         injure(d, d.self(), 105);
         return inSeconds(d.timeUntil([&] { return d.self().body.status == Status::Dead; }, 400s));
     })},
    {"dead-eye", more, staged([](Drill& d) { return chanceToHit(d, d.self(), d.enemy()); })},
    {"second-wind", more, staged([](Drill& d) {
         d.self().body.health = 50;
         d.run(10s);
         return d.self().body.health;
     })},
};

Qualities only(const std::string& id) {
    const auto trait = test::battleRules().traits.find(id);
    return trait ? Qualities{.traits = {trait}} : Qualities{.perks = {test::battleRules().perks.find(id)}};
}

TEST(TraitsAndPerks, EachHasItsEffect) {
    for (const auto& [id, direction, measure] : effects) {
        const double with = measure(only(id));
        const double without = measure({});
        EXPECT_GT(direction * (with - without), 0) << id << ": " << with << " with it, and " << without << " without";
    }
}

TEST(TraitsAndPerks, NoneLacksATrial) {
    const auto check = [](const auto& catalog) {
        for (const rules::Quality& quality : catalog) {
            EXPECT_GT(std::ranges::count(effects, quality.id, &Effect::id), 0) << quality.id;
        }
    };
    check(test::battleRules().traits);
    check(test::battleRules().perks);
}

TEST(TraitsAndPerks, AreAnnouncedOnceABattle) {
    Drill d(only("hothead"));
    for (int i = 0; i < 3; ++i) {
        d.raise(Cause::Hit);
        d.run(8s);
    }
    EXPECT_EQ(d.happened<DangerHeeded>().size(), 3U);
    ASSERT_EQ(d.happened<QualityShown>().size(), 1U);
    EXPECT_EQ(d.self().exploits.shown, std::vector<std::string>{"hothead"});
}

TEST(TraitsAndPerks, ThatMeetDoNotCancelEachOther) {
    Qualities both = only("grenadier");
    both.perks.push_back(only("digs-in").perks.front());
    Drill thrower(both);
    thrower.buildCover();
    thrower.enemy(16);
    thrower.run(20s);
    EXPECT_THAT(thrower.self().exploits.shown, testing::UnorderedElementsAre("grenadier", "digs-in"));

    both = {only("leaves-nobody").traits, only("medic").perks};
    Drill medic(both);
    medic.enemy(30);
    medic.run(10s);
    injure(medic, medic.mate(), 110);
    medic.run(30s);
    EXPECT_THAT(medic.self().exploits.shown, testing::Contains("leaves-nobody"));
}

TEST(Load, SixRocketsAndFiveGrenadesSlowASoldierAndAreHeard) {
    const auto& items = test::shippedRules().geo.items;
    const Kit light{{*items.find("carbine")->gear}, {*items.find("heavy-vest")->gear}};
    Kit heavy = light;
    heavy.insert(heavy.end(), {{*items.find("rocket")->gear, 6}, {*items.find("grenade")->gear, 5}});
    Drill laden({}, heavy);
    Drill free({}, light);
    EXPECT_GT(laden.self().profile.noise, 1.5 * free.self().profile.noise);
    EXPECT_LT(metresRun(laden), 0.8 * metresRun(free));
}

TEST(Friends, SteadyEachOtherAndAreShakenByAFall) {
    const auto moraleOf = [](bool friends, bool falls) {
        Drill d({});
        Agent& mate = d.mate();
        d.self().friends.assign(friends ? 1 : 0, mate.tag);
        d.self().body.morale = falls ? 1 : 0.3;
        falls ? injure(d, mate, 110) : d.run(3s);
        return d.self().body.morale;
    };
    EXPECT_GT(moraleOf(true, false), moraleOf(false, false));
    EXPECT_LT(moraleOf(true, true), moraleOf(false, true));
}

TEST(Exploits, NoteWhoKilledSavedAndStruckDownWhom) {
    Drill d({});
    Agent& mate = d.mate();
    Agent& alien = d.dummy({70, 40});
    wound(d, mate, 112, alien.body.position, alien, 0);
    bindWounds(d, d.self(), mate);
    wound(d, alien, 500, d.self().body.position, d.self(), 0);
    EXPECT_TRUE(mate.exploits.wentDown);
    EXPECT_EQ(mate.exploits.lastHitBy, alien.unit);
    EXPECT_EQ(d.self().exploits.saved, std::vector{mate.tag});
    ASSERT_EQ(d.self().exploits.kills.size(), 1U);
    EXPECT_DOUBLE_EQ(d.self().exploits.kills.front().metres, 30);
}

} // namespace lw::battle::quality_effects
