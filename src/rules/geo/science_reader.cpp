#include "core/text.hpp"
#include "rules/battle/battle_rules.hpp"
#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::rules {
namespace {

constexpr Bounds workBounds{0.01, 100'000};

std::optional<Circumstance> readCircumstance(const Element& element, std::string_view name) {
    return element.has(name) ? std::optional(element.choice<Circumstance>(name)) : std::nullopt;
}

/// What the passage lacks before it may quote the fact, or nothing if it may.
std::optional<std::string_view> whatItTakes(Fact fact, const Passage& passage, const TopicRule& topic) {
    if ((fact == Fact::Place || fact == Fact::Finder) && !topic.specimen) {
        return "a topic with a specimen";
    }
    if (fact == Fact::LastFallen && passage.onlyIf != Circumstance::SoldierFell) {
        return R"(if="soldier-fell")";
    }
    if (fact == Fact::LostBloc && passage.onlyIf != Circumstance::BlocLeft) {
        return R"(if="bloc-left")";
    }
    return std::nullopt;
}

Passage readPassage(const Element& element, const TopicRule& topic) {
    Passage passage{.onlyIf = readCircumstance(element, "if"), .unless = readCircumstance(element, "unless")};
    passage.text = fmt::to_string(fmt::join(wordsIn(element.body()), " "));
    const std::string_view text = passage.text;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        const std::string_view name = text.substr(open + 1, close - open - 1);
        const std::optional<Fact> fact = parseName<Fact>(name);
        if (close == std::string_view::npos) {
            element.reject("a brace is not closed");
        } else if (!fact) {
            element.reject(fmt::format("there is no fact '{:.40}'{}", name, didYouMean(name, allNames<Fact>)));
        } else if (const auto takes = whatItTakes(*fact, passage, topic)) {
            element.reject(fmt::format("the fact '{}' needs {}", name, *takes));
        }
    }
    return passage;
}

void readNeeds(const Element& element, TopicRule& topic, const GeoRules& rules) {
    if (element.text("needs", "").empty()) {
        return;
    }
    for (const std::string& id : element.list("needs")) {
        if (const Ref<TopicRule> needed = rules.topics.find(id)) {
            topic.needs.push_back(needed);
        } else {
            element.reject("needs",
                           fmt::format("has '{}', which is no topic{}", id, didYouMean(id, rules.topics.ids())));
        }
    }
}

void readTopic(const Element& element, TopicRule& topic, const BattleRules& battle, const GeoRules& rules) {
    topic.name = element.text("name");
    topic.question = element.text("question", "");
    topic.work = element.duration("work-days", workBounds);
    readNeeds(element, topic, rules);
    const int specimens = element.whole("specimens", {1, mostInOneOrder}, 1);
    if (element.has("specimen")) {
        topic.specimen = {element.ref("specimen", rules.items), specimens};
    }
    for (const Bonus bonus : allOf<Bonus>()) {
        topic.bonus[bonus] = element.number(fmt::format("{}-bonus", nameOf(bonus)), boostBounds, 0);
    }
    topic.decryption = element.choice<Decryption>("decryption", Decryption::None);
    topic.weakness = readMaybeRef(element, "weakness", battle.units);
    topic.calm = element.number("calm", panicBounds, 0);
    topic.grant = element.money("grant", Money{});
    topic.opensFinale = element.flag("opens-finale", false);
    topic.unmasks = element.flag("unmasks", false);
    topic.design = element.number("design-setback", {0, finishedDesign}, 0);
    topic.guardsAgainst = readMaybeRef(element, "guards-against", rules.operations);
    topic.overcomes = readMaybeRef(element, "overcomes", rules.countermeasures);
    topic.branch = element.text("branch", "");
    for (const Element& passage : element.children("passage")) {
        topic.report.push_back(readPassage(passage, topic));
    }
}

void readProject(const Element& element, ProjectRule& project, const GeoRules& rules) {
    project.item = readMaybeRef(element, "item", rules.items);
    if (element.has("aircraft")) {
        project.aircraft = readCraftRef(element, "aircraft", rules, false);
    }
    if (element.has("item") == element.has("aircraft")) {
        element.reject("a project makes either an item or an aircraft");
    } else if (project.item && project.item->kind == ItemKind::Captive) {
        element.reject("item", "is a captive, which cannot be made");
    }
    const std::string product = project.aircraft ? project.aircraft->name : std::string();
    project.name = element.text("name", project.item ? project.item->name : product);
    project.needs = readMaybeRef(element, "needs", rules.topics);
    project.cost = element.money("cost");
    project.work = element.duration("work-days", workBounds);
    project.parts = readStocks(element, "part", rules);
}

void findRivals(Catalog<TopicRule>& topics) {
    for (std::size_t i = 0; i < topics.size(); ++i) {
        std::ranges::copy_if(topics, std::back_inserter(topics[i].rivals), [&](const TopicRule& other) {
            return !other.branch.empty() && other.branch == topics[i].branch && other.id != topics[i].id;
        });
    }
}

} // namespace

void readScience(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readCatalog(root, rules.topics,
                [&](const Element& element, TopicRule& topic) { readTopic(element, topic, battle, rules); });
    findRivals(rules.topics);
    readEach(root, rules.projects, rules, readProject);
}

} // namespace lw::rules
