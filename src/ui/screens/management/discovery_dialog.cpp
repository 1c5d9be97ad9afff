#include "ui/screens/management/discovery_dialog.hpp"

#include "ui/screens/common/fitting.hpp"
#include "ui/screens/management/research_topics.hpp"

namespace lw::ui {
namespace {

std::vector<campaign::TopicView> openTopics(const campaign::Science& science) {
    std::vector<campaign::TopicView> topics = topicsToChoose(science);
    std::erase_if(topics, [](const auto& topic) { return topic.status != campaign::TopicStatus::Open; });
    return topics;
}

ListEntry entryForTopic(const campaign::TopicView& topic, const Management& management) {
    const rules::TopicRule& rule = *topic.topic;
    const MainGain gain = mainGainOf(rule, management.rules());
    return {.control = {.label = shownName(rule), .tip = textOf(rule, rule.question)},
            .icon = gain.picture,
            .colour = palette::science,
            .detail = topic.topic == management.science().objective ? tr("Your objective") : gain.name,
            .note = timeToFinish(topic, management.science())};
}

} // namespace

DiscoveryDialog::DiscoveryDialog(Management& management, const rules::TopicRule& topic)
    : management_(management), report_(articleOn(topic, management)) {}

void DiscoveryDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Research report"), 1100, 580);
    Rect foot = body.takeBottom(space::control, space::medium);
    const std::vector<campaign::TopicView> topics = openTopics(management_.science());
    std::vector<ListEntry> entries(topics.size());
    std::ranges::transform(topics, entries.begin(),
                           [&](const auto& topic) { return entryForTopic(topic, management_); });
    Rect next = body.takeRight(widthForEntries(ui, entries, 304) + 2 * space::small, space::large);
    text_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, report_); });

    const Ref<rules::TopicRule> current = management_.view().researching;
    ui.canvas().fill(next, palette::night.faded(0.5F), space::corner);
    next = next.inset(space::small);
    Rect caption = next.takeTop(30).inset(space::small);
    takeCaption(ui, caption, current ? tr("Add to the queue") : tr("Start next"));
    topics_.show(ui, next, [&](Rect& rest) { takeOpenTopics(ui, rest, topics); });

    if (takeButton(ui, foot, {.label = tr("Done"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
    if (takeButton(ui, foot, {.label = tr("Open research"), .key = ui.keyOf(Action::GlobeResearch)})) {
        management_.goTo({Tab::Research});
        ui.screens().close();
    }
    label(ui, foot,
          current ? tr("Now researching: {topic}", {{"topic", shownName(*current)}})
                  : tr("The scientists have nothing to work on."),
          {Type::Body, current ? palette::muted : palette::warning});
}

void DiscoveryDialog::takeOpenTopics(Ui& ui, Rect& rest, std::span<const campaign::TopicView> topics) {
    for (const campaign::TopicView& topic : topics) {
        const ListEntry spec = entryForTopic(topic, management_);
        const bool idle = !management_.view().researching;
        if (entry(ui, rest.takeTop(ListEntry::height), spec) &&
            management_.submit(campaign::QueueResearch{topic.topic}) && idle) {
            ui.screens().close();
        }
    }
    if (topics.empty()) {
        paragraph(ui, rest.takeTop(60).inset(space::small, 0),
                  tr("No other topic is open. Salvage and captives will bring more."), {Type::Body, palette::muted});
    }
}

} // namespace lw::ui
