#include "ui/screens/management/briefing.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "ui/screens/management/campaign_objective.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

constexpr float emblemWidth = 28;

/// Takes a row with an icon, and returns the room beside the icon for text of this height.
Rect takeBriefingRow(Ui& ui, Rect& area, float height, Icon emblem, Colour colour) {
    Rect inside = area.takeTop(height + 12).inset(space::small, 6);
    icon(ui, emblem, inside.takeLeft(20, emblemWidth - 20).takeTop(18).centre(), 18, colour);
    return inside;
}

float briefingWidth(Rect area) {
    return area.w - 2 * space::small - emblemWidth;
}

Text tipToOpen(Tab tab) {
    constexpr PerEnum<Tab, Phrase> tips{{phrase("Opens Overview"), phrase("Opens Facilities"), phrase("Opens Hangars"),
                                         phrase("Opens Staff"), phrase("Opens Soldiers"), phrase("Opens Loadouts"),
                                         phrase("Opens Supplies"), phrase("Opens Manufacture"),
                                         phrase("Opens Research"), phrase("Opens Funding"), phrase("Opens Accounts"),
                                         phrase("Opens Encyclopedia"), phrase("Opens Memorial")}};
    return translate(tips[tab]);
}

} // namespace

void takeObjective(Ui& ui, Rect& area, Management& management) {
    const CampaignObjective objective = objectiveOf(management);
    const float height = paragraphHeight(ui, briefingWidth(area), objective.goal, Type::Strong) +
                         paragraphHeight(ui, briefingWidth(area), objective.how, Type::Small);
    const Control control{
        .label = tr("Objective"), .tip = tr("The next step towards the final assault."), .id = guided::objective};
    if (objective.topic && row(ui, Rect(area).takeTop(height + 12), control)) {
        management.goTo({.tab = Tab::Research, .topic = objective.topic});
    }
    Rect words = takeBriefingRow(ui, area, height, emblems::flag, palette::accent);
    takeParagraph(ui, words, objective.goal, {Type::Strong}, 0);
    paragraph(ui, words, objective.how, {Type::Small, palette::muted});
}

void showObjectiveInLine(Ui& ui, Rect line, const Management& management) {
    const CampaignObjective objective = objectiveOf(management);
    const float width = emblemWidth + textWidth(ui, objective.goal, Type::Body);
    if (width <= line.w) {
        line = line.takeRight(width);
        ui.touch(line, {.tip = joined({tr("Your objective."), objective.how}, " ")});
        icon(ui, emblems::flag, line.takeLeft(20, emblemWidth - 20).centre(), 18, palette::accent);
        label(ui, line, objective.goal);
    }
}

void takeCurrentResearch(Ui& ui, Rect& area, Management& management) {
    const Ref<rules::TopicRule> topic = management.view().researching;
    const campaign::Science& science = management.science();
    const auto queued = std::ranges::find(science.queue, topic, &campaign::QueuedTopic::topic);
    if (queued == science.queue.end()) {
        return;
    }
    if (row(ui, Rect(area).takeTop(gaugeHeight + 14),
            {.label = tr("Research in hand"), .tip = textOf(*topic, topic->question)})) {
        management.goTo({.tab = Tab::Research, .topic = topic});
    }
    gauge(ui, takeBriefingRow(ui, area, gaugeHeight + 2, emblems::flask, palette::science), shownName(*topic),
          queued->finishes ? showSpan(*queued->finishes - management.view().now) : trc("research", "Stalled"),
          std::ranges::find(science.topics, topic, &campaign::TopicView::topic)->done, palette::science);
}

void takeReminder(Ui& ui, Rect& area, Management& management, const Reminder& reminder) {
    const float height = paragraphHeight(ui, briefingWidth(area), reminder.text, Type::Small);
    const Text tip = tipToOpen(reminder.destination.tab);
    if (row(ui, Rect(area).takeTop(height + 12), {.label = reminder.text, .tip = tip})) {
        management.goTo(reminder.destination);
    }
    const Icon emblem = reminder.critical ? icons::warning : icons::info;
    paragraph(ui, takeBriefingRow(ui, area, height, emblem, reminder.colour()), reminder.text,
              {Type::Small, reminder.colour()});
}

} // namespace lw::ui
