#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/queue_panel.hpp"
#include "ui/screens/centre/research_tree.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/studies.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

Queue queueOfTopics(const Management& management) {
    const campaign::Science& science = management.science();
    Queue queue{fmt::format("At the pace of {:.1f} scientists", science.pace),
                "The scientists have nothing to work on. Start a topic from the list.", palette::science};
    for (const auto& [topic, finishes] : science.queue) {
        queue.entries.push_back({promiseOf(*topic, management.rules()).picture, topic->name,
                                 std::ranges::find(science.topics, topic, &campaign::TopicView::topic)->done, finishes,
                                 science.pace > 0 ? "Waits for a specimen" : "No scientists",
                                 campaign::QueueResearch{topic, true}, campaign::DropResearch{topic}});
    }
    return queue;
}

TableRow rowOfTopic(const campaign::TopicView& topic, const Management& management) {
    const campaign::Science& science = management.science();
    const bool open = topic.status == campaign::TopicStatus::Open;
    const Promise promise = promiseOf(*topic.topic, management.rules());
    const bool leads = topic.topic == science.objective;
    const bool starts = open && !management.view().researching;
    const char* obstacle = topic.status == campaign::TopicStatus::Lacking ? "Lacks a specimen" : "Waits for a topic";
    const TableCell ready = leads ? TableCell{.text = "Your objective", .colour = palette::accent} : TableCell{"Open"};
    return {.cells = {{.text = topic.topic->name,
                       .colour = open ? palette::text : palette::muted,
                       .icon = open ? promise.picture : emblems::lock,
                       .tint = open ? palette::science : palette::muted},
                      {.text = promise.words, .colour = palette::muted},
                      open ? ready : TableCell{.text = obstacle, .colour = palette::muted},
                      {timeToFinish(topic, science), inDays(topic.topic->work) * (1 - topic.done)}},
            .action = Button{.label = starts ? "Start" : "Queue",
                             .emphasis = starts && leads ? Emphasis::Primary : Emphasis::Normal,
                             .refusal = management.refusal(campaign::QueueResearch{topic.topic})}};
}

class ResearchPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        for (const auto topic : {management().view().researching, management().science().objective}) {
            const bool inSight = management().science().statusOf(topic) != campaign::TopicStatus::Hidden;
            selected_ = !selected_ && inSight ? topic : selected_;
        }
        const Rect aside = area.takeRight(asideWidth, panelGap);
        Rect line = area.takeTop(32, space::small);
        drawn_ = takeTabs(ui, line, names("Topics", "Tree"), drawn_ ? 1 : 0) == 1;
        if (drawn_) {
            label(ui, line, "Drag to move. Select a topic to see all that it needs.",
                  {Type::Small, palette::muted, Align::Right});
            const auto clicked = tree_.show(ui, panel(ui, area, 12), management().science(), selected_);
            selected_ = clicked ? clicked : selected_;
        } else {
            takeQueue(ui, area, management(), queueOfTopics(management()), queue_);
            showTopics(ui, panel(ui, area));
        }
        showAside(ui, panel(ui, aside));
    }

    void turnTo(const Destination& destination) override {
        selected_ = destination.topic ? destination.topic : selected_;
    }

private:
    void showTopics(Ui& ui, Rect body) {
        static constexpr std::array<Column, 5> columns{
            {{"Topic"},
             {"Brings", 150, Align::Left, "The chief gain. Select a topic for all of them."},
             {"State", 124, Align::Left, "One that waits can be queued all the same."},
             {"Takes", 66, Align::Right, "By itself, at the present pace."},
             {"", 72}}};
        const std::vector<campaign::TopicView> topics = topicsToChoose(management().science());
        std::vector<TableRow> rows;
        for (const campaign::TopicView& topic : topics) {
            selected_ = selected_ ? selected_ : topic.topic;
            rows.push_back(rowOfTopic(topic, management()));
            rows.back().selected = topic.topic == selected_;
        }
        if (!rows.empty() && std::ranges::none_of(rows, &TableRow::selected) && ui.takeKey(SDLK_DOWN)) {
            selected_ = topics.front().topic;
        }
        const auto answer =
            table_.show(ui, body, columns, rows, "No other topic is in sight. Salvage and captives will bring more.");
        if (const auto index = answer.acted ? answer.acted : answer.chosen) {
            selected_ = topics[*index].topic;
        }
        if (answer.acted) {
            management().submit(campaign::QueueResearch{selected_});
        }
    }

    void showAside(Ui& ui, Rect body) {
        if (!selected_) {
            return;
        }
        if (!management().science().knows(selected_)) {
            const Rect foot = body.takeBottom(space::control, panelGap);
            management().order(ui, foot.column(0, 2, 6),
                               {.label = "Do first", .tip = "Ahead of the rest of the queue."},
                               campaign::QueueResearch{selected_, true});
            management().order(ui, foot.column(1, 2, 6),
                               {.label = "Add to queue", .emphasis = Emphasis::Primary, .key = SDLK_RETURN},
                               campaign::QueueResearch{selected_});
        }
        article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, articleOn(*selected_, management())); });
    }

    bool drawn_ = false;
    Ref<rules::TopicRule> selected_;
    ResearchTree tree_;
    Table table_;
    Scroller queue_;
    Scroller article_;
};

} // namespace

std::unique_ptr<Page> makeResearchPage(Management& management) {
    return std::make_unique<ResearchPage>(management);
}

} // namespace lw::ui
