#include "ui/screens/management/discovery_dialog.hpp"

#include "ui/screens/management/studies.hpp"

namespace lw::ui {

DiscoveryDialog::DiscoveryDialog(Management& management, const rules::TopicRule& topic)
    : management_(management), report_(articleOn(topic, management)) {}

void DiscoveryDialog::show(Ui& ui) {
    Rect body = frame(ui, "Research report", 900, 500);
    Rect foot = body.takeBottom(space::control, space::medium);
    Rect next = body.takeRight(320, space::large);
    text_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, report_); });

    const Ref<rules::TopicRule> inHand = management_.view().researching;
    ui.canvas().fill(next, palette::night.faded(0.5F), space::corner);
    next = next.inset(space::small);
    Rect caption = next.takeTop(30).inset(space::small);
    takeCaption(ui, caption, inHand ? "Add to the queue" : "Start next");
    topics_.show(ui, next, [&](Rect& rest) { takeOpenTopics(ui, rest); });

    if (takeButton(ui, foot, {.label = "Done", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
    if (takeButton(ui, foot, {.label = "Open research", .key = ui.keyOf(Action::GlobeResearch)})) {
        management_.goTo({Tab::Research});
        ui.screens().close();
    }
    label(ui, foot, inHand ? "Now researching: " + inHand->name : "The scientists have nothing to work on.",
          {Type::Body, inHand ? palette::muted : palette::warning});
}

void DiscoveryDialog::takeOpenTopics(Ui& ui, Rect& rest) {
    const campaign::Science& science = management_.science();
    const float top = rest.y;
    for (const campaign::TopicView& topic : topicsToChoose(science)) {
        if (topic.status != campaign::TopicStatus::Open) {
            continue;
        }
        const Promise promise = promiseOf(*topic.topic, management_.rules());
        const Entry spec{.control = {.label = topic.topic->name, .tip = topic.topic->question},
                         .icon = promise.picture,
                         .colour = palette::science,
                         .detail = topic.topic == science.objective ? "Your objective" : promise.words,
                         .note = timeToFinish(topic, science)};
        const bool idle = !management_.view().researching;
        if (entry(ui, rest.takeTop(Entry::height), spec) && management_.submit(campaign::QueueResearch{topic.topic}) &&
            idle) {
            ui.screens().close();
        }
    }
    if (rest.y == top) {
        paragraph(ui, rest.takeTop(60).inset(space::small, 0),
                  "No other topic is open. Salvage and captives will bring more.", {Type::Body, palette::muted});
    }
}

} // namespace lw::ui
