#include "support/campaign/quiet_game.hpp"

#include <set>

namespace lw::campaign::random_commands {

using geoscape::CraftId;
using namespace test;

auto anyOf(Random& random, const auto& choices) {
    return random.pick(choices);
}

/// The makings of a command. Its ids are often of nothing, and its counts often absurd.
struct Makings {
    CraftId craft;
    CraftId other;
    geoscape::BaseId base;
    geoscape::BaseId elsewhere;
    geoscape::SoldierId soldier;
    geoscape::JobId job;
    geoscape::ContactId contact;
    geoscape::SiteId site;
    earth::Position place;
    rules::GridCell cell;
    int count = 0;
    bool flag = false;
    Ref<rules::ItemRule> item;
};

Makings draw(Random& random, const game::Game& game) {
    const PlayerView view = game.view();
    const auto number = [&](std::size_t below) { return static_cast<std::uint32_t>(random.index(below)); };
    const auto mostlyHome = [&] { return geoscape::BaseId{random.chance(0.6) ? 1 : number(4)}; };
    const std::vector<rules::Stock> held = game.inventory().bases.at(0).stores;
    const double latitude = random.between(20, 70);
    return {.craft = {random.chance(0.9) ? geoscape::Side::Human : geoscape::Side::Alien, {number(5)}},
            .other = {geoscape::Side::Human, {number(5)}},
            .base = mostlyHome(),
            .elsewhere = {number(4)},
            .soldier = {number(13)},
            .job = {number(4)},
            .contact = view.contacts.empty() ? geoscape::ContactId{number(3)} : random.pick(view.contacts).id,
            .site = view.sites.empty() ? geoscape::SiteId{number(3)} : random.pick(view.sites).id,
            .place = earth::Position::at(latitude, random.between(-20, 50)),
            .cell = {random.wholeBetween(-1, 6), random.wholeBetween(-1, 6)},
            .count = anyOf(random, std::array{1, 1, 1, 2, 2, 3, 0, -1, 999, std::numeric_limits<int>::max()}),
            .flag = random.chance(0.5),
            .item = held.empty() || random.chance(0.3) ? random.pick(game.staticData().rules->geo.items)
                                                       : *random.pick(held).item};
}

/// One of each kind, in the order of the variant.
std::vector<Command> oneOfEach(Random& random, const game::Game& game) {
    const Makings any = draw(random, game);
    const rules::GeoRules& rules = game.staticData().rules->geo;
    const auto engagement = static_cast<geoscape::Engagement>(random.index(3));
    const rules::Role role = anyOf(random, allOf<rules::Role>());
    const rules::Staff staff = anyOf(random, allOf<rules::Staff>());
    const rules::Loadout loadout{{rules.items.find("carbine")}, {any.item, any.count}};
    const auto topic =
        rules.topics.find(anyOf(random, std::array{"first-contact", "coil-weapons", "ember", "nothing"}));
    return {PlaceBase{any.place, std::to_string(any.count)},
            BuildFacility{any.base, random.pick(rules.facilities), any.cell},
            BuyAircraft{any.base, random.pick(rules.craft)},
            HireSoldier{any.base, role},
            Intercept{any.flag ? std::vector{any.craft} : std::vector{any.craft, any.other}, any.contact, engagement},
            Deploy{any.craft, any.site},
            Patrol{any.craft, any.place, engagement},
            Escort{any.craft, any.other},
            Transfer{any.craft, any.elsewhere},
            Recall{any.craft},
            SetStance{any.craft, static_cast<geoscape::Stance>(random.index(4))},
            GiveOrder{},
            ConcludeBattle{},
            LeaveToLocals{any.site},
            Delegate{anyOf(random, allOf<geoscape::Department>()), false},
            Demolish{any.base, any.cell},
            SellAircraft{any.other},
            FitWeapon{any.craft, any.count, any.flag ? rules.items.find("rocket-pod") : any.item},
            HireStaff{any.base, staff, any.count},
            DismissStaff{any.base, staff, any.count},
            SendStaff{any.base, any.elsewhere, staff, any.count},
            DismissSoldier{any.soldier},
            SendSoldier{any.soldier, any.elsewhere},
            RenameSoldier{any.soldier, any.flag ? "Ada" : "\n"},
            AssignSoldier{any.soldier, role, anyOf(random, allOf<geoscape::Posting>())},
            SetRoleLoadout{role, loadout},
            SetOwnLoadout{any.soldier, any.flag ? std::optional(loadout) : std::nullopt},
            SetRestocking{any.flag},
            Buy{any.base, any.item, any.count},
            Sell{any.base, any.item, any.count},
            SendItems{any.base, any.elsewhere, any.item, any.count},
            QueueResearch{topic, any.flag},
            DropResearch{topic},
            QueueManufacture{any.base, rules.projects.find(any.flag ? "trinket" : "coil-rifle"), any.count},
            HurryJob{any.base, any.job},
            CancelJob{any.base, any.job},
            RestyleSoldier{any.soldier, any.flag ? "Ada" : "\n", {.skin = any.count}},
            ChoosePerk{any.soldier, random.pick(*rules.people.perks)},
            SetStandingOrders{any.base, {anyOf(random, allOf<geoscape::Scramble>()), any.flag}},
            FireToCripple{any.craft, any.flag},
            PlayRuse{random.pick(rules.ruses), any.flag ? game.view().bases.front().position : any.place},
            AnswerRequest{any.flag ? rules.requests.find("favour") : Ref(random.pick(rules.requests)), {}, "ask"}};
}

/// A second base, a wreck and a live contact give most commands something to act on.
game::Game aBusyGame(const rules::Ruleset& rules, Seed seed) {
    game::Game game = aGame(commander::CommanderKind::Person, seed, rules);
    must(game.submit(PlaceBase{earth::Position::at(40.4, -3.7), "Madrid"}));
    must(game.submit(Delegate{geoscape::Department::Interception}));
    playUntil(game, [](const game::Game& played) { return !played.view().sites.empty(); }, 6 * oneDay);
    must(game.submit(Delegate{geoscape::Department::Interception, false}));
    return game;
}

/// Returns whether it was accepted.
bool giveAndCheck(game::Game& game, const Command& command) {
    const game::StateHash before = game.hash();
    const Money fundsAfter = game.view().funds - game.price(command);
    const bool allowed = game.check(command).has_value();
    game.forecast(command);
    EXPECT_EQ(game.submit(command).has_value(), allowed);
    if (allowed) {
        EXPECT_EQ(game.view().funds, fundsAfter);
    } else {
        EXPECT_EQ(game.hash(), before);
    }
    return allowed;
}

TEST(RandomCommands, KeepTheCampaignSoundCostWhatWasShownAndChangeNothingIfRefused) {
    const auto rules = mustLoad(loadWithMod(withStock("lattice", 9) + withStock("rocket-pod", 2) + R"(
        <facility id="radar" radar-km="9000"/> <difficulty id="veteran" starting-funds="9000000"/>
        <request id="favour" name="Favour" text="A favour." petition="true" rest-days="1"><option id="ask" name="Ask" costs="5"/></request>
        <ruse id="false-convoy" needs=""/>
        <project id="trinket" item="ember-cell" cost="1000" work-days="3"><part id="lattice"/></project>
        <base-plan id="new-base" list="append">
            <built facility="hangar" column="0" row="1"/><built facility="quarters" column="2" row="3"/></base-plan>)"));
    std::set<std::size_t> kindsAccepted;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Random random({seed}, "commands");
        game::Game game = aBusyGame(*rules, {seed});
        for (int step = 0; step < 600; ++step) {
            const std::vector<Command> commands = oneOfEach(random, game);
            ASSERT_EQ(commands.size(), std::variant_size_v<Command>);
            const Command& command = random.pick(commands);
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step << ", kind " << command.index());
            if (giveAndCheck(game, command)) {
                kindsAccepted.insert(command.index());
            }
            game.update(scaled(inBattle(game) ? 1min : 20min, random.fraction()));
            ASSERT_TRUE(succeeds(checkInvariants(game.state().campaign.theatre())));
        }
    }
    // The others need a contact, a site or a battle at the right moment, and have tests of their own.
    const std::array needLuck{Command(Intercept{}), Command(Deploy{}),         Command(LeaveToLocals{}),
                              Command(GiveOrder{}), Command(ConcludeBattle{}), Command(ChoosePerk{})};
    for (std::size_t kind = 0; kind < std::variant_size_v<Command>; ++kind) {
        EXPECT_TRUE(kindsAccepted.contains(kind) || std::ranges::count(needLuck, kind, &Command::index) > 0) << kind;
    }
}

} // namespace lw::campaign::random_commands
