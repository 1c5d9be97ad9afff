#include "ui/screens/management/briefing.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {
namespace {

constexpr float emblemWidth = 28;

/// Takes a row for words of this height beside an icon, and returns the room for them.
Rect takeBriefingRow(Ui& ui, Rect& area, float height, Icon emblem, Colour colour) {
    Rect inside = area.takeTop(height + 12).inset(space::small, 6);
    icon(ui, emblem, inside.takeLeft(20, emblemWidth - 20).takeTop(18).centre(), 18, colour);
    return inside;
}

float briefingWidth(Rect area) {
    return area.w - 2 * space::small - emblemWidth;
}

} // namespace

void takeObjective(Ui& ui, Rect& area, Management& management) {
    const Objective objective = objectiveOf(management);
    const float height = paragraphHeight(ui, briefingWidth(area), objective.goal, Type::Strong) +
                         paragraphHeight(ui, briefingWidth(area), objective.how, Type::Small);
    const Control control{.label = "Objective", .tip = "The next step towards the final assault."};
    if (objective.topic && row(ui, Rect(area).takeTop(height + 12), control)) {
        management.goTo({.tab = Tab::Research, .topic = objective.topic});
    }
    Rect words = takeBriefingRow(ui, area, height, emblems::flag, palette::accent);
    takeParagraph(ui, words, objective.goal, {Type::Strong}, 0);
    paragraph(ui, words, objective.how, {Type::Small, palette::muted});
}

void showObjectiveInLine(Ui& ui, Rect line, const Management& management) {
    const Objective objective = objectiveOf(management);
    const float width = emblemWidth + textWidth(ui, objective.goal, Type::Body);
    if (width <= line.w) {
        line = line.takeRight(width);
        ui.touch(line, {.tip = "Your objective. " + objective.how});
        icon(ui, emblems::flag, line.takeLeft(20, emblemWidth - 20).centre(), 18, palette::accent);
        label(ui, line, objective.goal);
    }
}

void takeResearchInHand(Ui& ui, Rect& area, Management& management) {
    const Ref<rules::TopicRule> topic = management.view().researching;
    const campaign::Science& science = management.science();
    const auto queued = std::ranges::find(science.queue, topic, &campaign::QueuedTopic::topic);
    if (queued == science.queue.end()) {
        return;
    }
    if (row(ui, Rect(area).takeTop(gaugeHeight + 14), {.label = "Research in hand", .tip = topic->question})) {
        management.goTo({.tab = Tab::Research, .topic = topic});
    }
    gauge(ui, takeBriefingRow(ui, area, gaugeHeight + 2, emblems::flask, palette::science), topic->name,
          queued->finishes ? formatSpan(*queued->finishes - management.view().now) : "Stalled",
          std::ranges::find(science.topics, topic, &campaign::TopicView::topic)->done, palette::science);
}

void takeConcern(Ui& ui, Rect& area, Management& management, const Concern& concern) {
    const float height = paragraphHeight(ui, briefingWidth(area), concern.text, Type::Small);
    const std::string tip = "Opens " + std::string(nameOf(concern.remedy.tab));
    if (row(ui, Rect(area).takeTop(height + 12), {.label = concern.text, .tip = tip})) {
        management.goTo(concern.remedy);
    }
    const Icon emblem = concern.grave ? icons::warning : icons::info;
    paragraph(ui, takeBriefingRow(ui, area, height, emblem, concern.colour()), concern.text,
              {Type::Small, concern.colour()});
}

} // namespace lw::ui
