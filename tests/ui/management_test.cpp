#include "support/rules/shipped_rules.hpp"
#include "support/ui/bench.hpp"
#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/graph.hpp"
#include "ui/kit/widgets/number_field.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/research_tree.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/management/item_needs.hpp"
#include "ui/screens/management/squad_needs.hpp"
#include "ui/screens/management/wording.hpp"

#include <set>

namespace lw::ui {
namespace {

using rules::Role;

std::string misfitsOf(const std::function<void(Ui&)>& show) {
    const Result<> fit = test::UiBench(show).play("expect-fit");
    return fit ? "" : fit.error().cause;
}

std::optional<int> quantityAfter(std::string_view script) {
    NumberField field(5, 20);
    test::must(test::UiBench([&](Ui& ui) { field.show(ui, {100, 100, 200, 36}); }).play(script));
    return field.value();
}

std::vector<Role> vacanciesAmong(const std::vector<campaign::SoldierView>& soldiers,
                                 const std::vector<campaign::DeliveryView>& deliveries = {}) {
    const rules::CraftType transport{.seats = 5};
    return vacanciesAt({.soldiers = soldiers, .deliveries = deliveries}, {.aircraft = {{.type = transport}}});
}

TEST(Proofreader, FindsTextThatIsCutShortOrOverflows) {
    EXPECT_THAT(misfitsOf([](Ui& ui) { label(ui, {10, 10, 60, 20}, verbatim("Far too long for this")); }),
                testing::HasSubstr("is clipped"));
    EXPECT_THAT(misfitsOf([](Ui& ui) { paragraph(ui, {10, 10, 60, 20}, verbatim("Far too long for this")); }),
                testing::HasSubstr("is clipped"));
    EXPECT_EQ(misfitsOf([](Ui& ui) { paragraph(ui, {10, 10, 60, 200}, verbatim("Far too long for this")); }), "");
}

TEST(Proofreader, FindsTextOverOtherTextUnlessAPanelHidesAMapsLabel) {
    const auto twoLabels = [](bool parted) {
        return [parted](Ui& ui) {
            ui.proofreader().setOnMap(true);
            label(ui, {10, 10, 200, 20}, verbatim("Under"));
            ui.proofreader().setOnMap(false);
            if (parted) {
                panel(ui, {0, 0, 300, 100});
            }
            label(ui, {20, 14, 200, 20}, verbatim("Over"));
        };
    };
    EXPECT_THAT(misfitsOf(twoLabels(false)), testing::HasSubstr(R"("Over" overlaps "Under")"));
    EXPECT_EQ(misfitsOf(twoLabels(true)), "");
}

TEST(NumberField, TakesOnlyWholeNumbersInItsRange) {
    EXPECT_EQ(quantityAfter("type 12"), 12);
    EXPECT_EQ(quantityAfter("type 20\nkey Up"), 20);
    EXPECT_EQ(quantityAfter("key Down\nclick Fewer"), 3);
    for (const std::string text : {"0", "21", "2.5", "-1", "3x"}) {
        EXPECT_EQ(quantityAfter("type " + text), std::nullopt) << text;
    }
}

TEST(Table, SortsFiguresByValueAndWalksThemInThatOrder) {
    const std::array<Column, 2> columns{{{verbatim("Name")}, {verbatim("Count"), 80}}};
    std::vector<TableRow> rows{{{{verbatim("nine")}, {verbatim("9"), 9}}},
                               {{{verbatim("hundred")}, {verbatim("100"), 100}}},
                               {{{verbatim("twenty")}, {verbatim("20"), 20}}}};
    Table table;
    std::size_t selected = 1;
    test::UiBench bench([&](Ui& ui) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].selected = i == selected;
        }
        selected = table.show(ui, {0, 0, 400, 300}, columns, rows).chosen.value_or(selected);
    });
    test::must(bench.play("click \"Sort by Count\"\nkey Down\nkey Down"));
    EXPECT_EQ(selected, 0U);
    test::must(bench.play("click \"Sort by Count\"\nkey Down"));
    EXPECT_EQ(selected, 2U);
}

TEST(Table, ExplainsACellByItsColumnAndStillTakesTheClick) {
    const std::array<Column, 2> columns{
        {{verbatim("Item"), 100}, {verbatim("Held"), 0, Align::Left, verbatim("In the stores.")}}};
    const std::array<TableRow, 1> rows{{{.cells = {{verbatim("Rifle")}, {verbatim("7")}}}}};
    Table table;
    bool chosen = false;
    test::UiBench bench(
        [&](Ui& ui) { chosen |= table.show(ui, {100, 100, 400, 200}, columns, rows).chosen.has_value(); });
    EXPECT_TRUE(test::succeeds(bench.play("expect-tips\nhover Rifle\nexpect \"Held. In the stores.\"\nclick Rifle")));
    EXPECT_TRUE(chosen);
}

TEST(Fitting, WidensAColumnThatIsTooNarrowAndTrimsOneThatIsTooWide) {
    const std::array<Column, 3> columns{
        {{verbatim("Item")}, {verbatim("A long heading"), 20}, {verbatim("Held"), 300}}};
    const std::array<TableRow, 1> rows{
        {{.cells = {{verbatim("A rifle with a long name")}, {verbatim("7")}, {verbatim("8")}}}}};
    constexpr Rect area{0, 0, 460, 200};
    Table table;
    EXPECT_THAT(misfitsOf([&](Ui& ui) { table.show(ui, area, columns, rows); }), testing::HasSubstr("is clipped"));
    EXPECT_EQ(misfitsOf([&](Ui& ui) { table.show(ui, area, fitColumns(ui, area.w, columns, rows), rows); }), "");
}

TEST(Fitting, DividesALineEquallyUnlessALabelNeedsMore) {
    const std::array labels{verbatim("Go"), verbatim("A much longer label")};
    std::vector<Rect> wide;
    std::vector<Rect> narrow;
    test::must(test::UiBench([&](Ui& ui) {
                   wide = divideAmong(ui, {0, 0, 604, 30}, labels, 4);
                   narrow = divideAmong(ui, {0, 0, 220, 30}, labels, 4);
               }).play("expect-fit"));
    EXPECT_FLOAT_EQ(wide.at(0).w, 300);
    EXPECT_FLOAT_EQ(wide.at(1).w, 300);
    EXPECT_LT(narrow.at(0).w, narrow.at(1).w);
    EXPECT_NEAR(narrow.at(1).right(), 220, 0.01);
}

TEST(Wording, ShowsOnlyTheDecimalPlacesThatANumberNeeds) {
    EXPECT_EQ(showShortest(12).english(), "12");
    EXPECT_EQ(showShortest(0.1 + 0.2).english(), "0.3");
    EXPECT_EQ(withSign(0.25, showShortest(0.25)).english(), "+0.25");
    EXPECT_EQ(withSign(-3, showShortest(-3)).english(), "-3");
}

TEST(Graph, RulesItsGridInRoundSteps) {
    EXPECT_DOUBLE_EQ(gridStepFor(100), 20);
    EXPECT_DOUBLE_EQ(gridStepFor(101), 50);
    EXPECT_DOUBLE_EQ(gridStepFor(4'300'000), 1'000'000);
}

TEST(ResearchTree, GivesEachTopicItsOwnPlaceRightOfWhatItNeeds) {
    campaign::Science science;
    for (const rules::TopicRule& topic : test::shippedRules().geo.topics) {
        science.topics.push_back({topic, campaign::TopicStatus::Locked});
    }
    const std::vector<TreeNode> nodes = layOutTree(science);
    std::set<std::pair<int, int>> places;
    for (const TreeNode& node : nodes) {
        places.emplace(node.column, node.row);
        for (const TreeNode& other : nodes) {
            if (std::ranges::count(node.topic.topic->needs, other.topic.topic) > 0) {
                EXPECT_LT(other.column, node.column) << node.topic.topic->id;
            }
        }
    }
    EXPECT_EQ(places.size(), science.topics.size());
}

TEST(Pictures, DifferForEveryFacilityCraftAndItem) {
    const rules::GeoRules& geo = test::shippedRules().geo;
    std::set<std::string_view> seen;
    const auto expectNew = [&](const auto& rule) { EXPECT_TRUE(seen.insert(pictureOf(rule).svg).second) << rule.id; };
    std::ranges::for_each(geo.facilities, expectNew);
    std::ranges::for_each(geo.craft, expectNew);
    for (const rules::ItemRule& item : geo.items) {
        // A captive looks like a body of its kind.
        if (item.kind != rules::ItemKind::Captive) {
            expectNew(item);
        }
    }
}

TEST(Vacancies, AreForMissingRolesThenTheWoundedThenCover) {
    const campaign::SoldierView woundedBreach{.role = Role::Breach, .fitAt = GameTime()};
    const std::vector<campaign::SoldierView> fit{{.role = Role::Scout}, {.role = Role::Cover}, {.role = Role::Breach}};
    EXPECT_THAT(vacanciesAmong(fit), testing::ElementsAre(Role::Leader, Role::Cover));
    EXPECT_THAT(vacanciesAmong({fit[0], fit[1], fit[2], woundedBreach}),
                testing::ElementsAre(Role::Leader, Role::Breach));
    EXPECT_THAT(vacanciesAmong(fit, {{.soldier = Role::Leader}, {.soldier = Role::Cover}}), testing::IsEmpty());
}

TEST(EmptySeats, AreThoseThatNobodyWouldTakeNow) {
    const rules::CraftType transport{.seats = 8};
    const campaign::PlayerView view{.aircraft = {{.type = transport}}};
    geoscape::CraftId another;
    another.serial.number = 7;
    const campaign::BaseInventory base{
        .soldiers = {{}, {}, {.fitAt = GameTime()}, {.posting = geoscape::Posting::Garrison}, {.aboard = another}},
        .deliveries = std::vector<campaign::DeliveryView>(4, {.soldier = Role::Cover})};
    EXPECT_EQ(emptySeatsAt(base, view), 6);
}

TEST(ItemNeeds, CountOwnLoadoutsRecruitsAndStandInsButNotThoseAboard) {
    const rules::ItemRule rifle;
    const rules::ItemRule better;
    campaign::Inventory inventory;
    inventory.loadouts[Role::Cover] = {{rifle}};
    const campaign::BaseInventory base{.soldiers = {{.role = Role::Cover},
                                                    {.role = Role::Cover, .aboard = geoscape::CraftId()},
                                                    {.role = Role::Cover, .ownLoadout = rules::Loadout{{better}}},
                                                    {.role = Role::Scout, .ownLoadout = rules::Loadout{{rifle}}}},
                                       .shortages = {{better, 1, rifle}},
                                       .deliveries = {{.soldier = Role::Cover}}};
    EXPECT_EQ(wantedForLoadouts(inventory, base, rifle), 4);
}

} // namespace
} // namespace lw::ui
