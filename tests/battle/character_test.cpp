#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The states that a character goes through from its start.
std::vector<std::string> wayOf(std::string_view id, std::initializer_list<Signal> signals) {
    const rules::CharacterRule& character = *test::battleRules().characters.find(id);
    std::vector<std::string> way{character.start};
    for (const Signal signal : signals) {
        const rules::Handler* handler = character.handler(way.back(), signal);
        way.push_back(handler ? handler->to : "(ignored)");
    }
    return way;
}

std::string problemsWith(const std::string& mod) {
    return test::problemsOf(test::loadWithMod(mod));
}

TEST(Characters, EachRoleGoesItsWayThroughTheAssault) {
    using enum Signal;
    EXPECT_THAT(wayOf("scout", {Rally, Scout, Done, Done, Breach, Done}),
                ElementsAre("idle", "rallied", "scouting", "returning", "rallied", "breaching", "at-objective"));
    EXPECT_THAT(wayOf("cover", {Rally, YourTurn, Done, YourTurn, InPosition, Breach, Done}),
                ElementsAre("idle", "rallied", "moving-up", "engaging", "moving-up", "in-position", "breaching",
                            "at-objective"));
    EXPECT_THAT(wayOf("breach", {Rally, MoveUp, InPosition, Go, Breach, Done}),
                ElementsAre("idle", "rallied", "moving-up", "in-position", "engaging", "breaching", "at-objective"));
    EXPECT_THAT(wayOf("leader", {Rally, Execute, Breach, Done}),
                ElementsAre("idle", "rallied", "executing", "breaching", "at-objective"));
    EXPECT_THAT(wayOf("gunner", {EnemyFound}), ElementsAre("idle", "engaging"));
}

TEST(Characters, AnAbortTakesEveryRoleFromAnyStateToWithdrawing) {
    for (const Role role : allOf<Role>()) {
        const rules::CharacterRule& character = *test::battleRules().unitOf(role).character;
        for (const rules::StateRule& state : character.states) {
            EXPECT_EQ(character.handler(state.id, Signal::Abort)->to, "withdrawing") << character.id << " " << state.id;
        }
    }
}

TEST(Characters, AStatesOwnHandlerOverridesItsParents) {
    using enum Signal;
    EXPECT_THAT(wayOf("cover", {Recall, Recall}), ElementsAre("idle", "in-position", ""));
    EXPECT_THAT(wayOf("cover", {Scout}), ElementsAre("idle", "(ignored)"));
}

TEST(Characters, ListTheirTransitionsWithTheInheritedOnes) {
    const auto arrow = [](const char* from, Signal signal, const char* to) {
        return testing::FieldsAre(from, signal, to);
    };
    EXPECT_THAT(transitionsOf(*test::battleRules().characters.find("gunner")),
                testing::UnorderedElementsAre(arrow("idle", Signal::EnemyFound, "engaging"),
                                              arrow("idle", Signal::Abort, "fleeing"),
                                              arrow("engaging", Signal::Abort, "fleeing")));
}

TEST(AiMods, ChangeACharacterAPipeAndADangerPriority) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <character id="cover">
          <state id="resting" pipe="stand-by"/>
          <state id="idle"><on id="rally" to="resting"/></state>
        </character>
        <pipe id="stand-by" list="replace"><stance to="prone"/><wait least-s="60"/></pipe>
        <danger id="soldier"><cause id="scream" priority="9"/></danger>)"));
    test::StagedField arena(1, modded->battle);
    Agent& soldier = arena.soldier({20, 20});
    soldier.mind.inbox.push_back(Signal::Rally);
    arena.run(1s);
    EXPECT_EQ(soldier.mind.state, "resting");
    EXPECT_EQ(soldier.body.stance, BodyPosture::Prone);

    arena.alarm(soldier, Cause::Hit, {30, 20}, {});
    arena.alarm(soldier, Cause::Scream, {30, 20}, {});
    arena.run(tickLength);
    EXPECT_EQ(soldier.mind.dangers.heeded()->cause, Cause::Scream);
}

TEST(AiMods, AreToldOfTheirMistakes) {
    EXPECT_THAT(problemsWith(R"(<pipe id="a"><run pipe="b"/></pipe><pipe id="b"><run pipe="a"/></pipe>)"),
                HasSubstr(R"(mod.xml:1: <pipe id="a">: contains itself)"));
    EXPECT_THAT(problemsWith(R"(<pipe id="a"><wait least-s="1" if="in-covr"/></pipe>)"),
                HasSubstr("unknown condition 'in-covr'; did you mean 'in-cover'?"));
    EXPECT_THAT(problemsWith(R"(<pipe id="a"><wait least-s="2" most-s="1"/></pipe>)"),
                HasSubstr("is less than least-s"));
    EXPECT_THAT(problemsWith(R"(<pipe id="a"><dance/></pipe>)"), HasSubstr("dance"));
    EXPECT_THAT(problemsWith(R"(<character id="cover"><state id="lost" pipe="stand-by"/></character>)"),
                HasSubstr("cannot be reached"));
    EXPECT_THAT(problemsWith(R"(<character id="x" start="idel"><state id="idle"/></character>)"),
                HasSubstr("has no state 'idel'"));
    EXPECT_THAT(problemsWith(R"(<character id="fighter"><state id="on-duty" in="idle"/></character>)"),
                HasSubstr("inside itself"));
    EXPECT_THAT(problemsWith(R"(<character id="fighter" extends="cover"/>)"), HasSubstr("defined earlier"));
    EXPECT_THAT(problemsWith(R"(<terrain id="desert" remove="true"/>)"),
                HasSubstr("needs a <terrain> with the id 'desert'"));
}

} // namespace
} // namespace lw::battle
