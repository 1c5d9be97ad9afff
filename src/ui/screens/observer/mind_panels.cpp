#include "ui/screens/observer/mind_panels.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/observer/mission_diagram.hpp"

namespace lw::ui {
namespace {

Text nameOfHabit(rules::Habit habit) {
    static constexpr PerEnum<rules::Habit, Phrase> habits{
        {phraseIn("way of fighting", "Flanking"), phraseIn("way of fighting", "Explosives"),
         phraseIn("way of fighting", "Long shots"), phraseIn("way of fighting", "Close quarters"),
         phraseIn("way of fighting", "Ambushes"), phraseIn("way of fighting", "Night raids"),
         phraseIn("way of fighting", "Vehicles"), phraseIn("way of fighting", "Missiles"),
         phraseIn("way of fighting", "Air guns"), phraseIn("way of fighting", "Wings"),
         phraseIn("way of fighting", "Closing in"), phraseIn("way of fighting", "Crippling"),
         phraseIn("way of fighting", "Interception")}};
    return translate(habits[habit]);
}

void takeBar(Ui& ui, Rect& rest, const Statistic& figure, double share) {
    const Rect line = rest.takeTop(gaugeHeight, space::tiny);
    ui.touch(line, {.tip = figure.tip});
    gauge(ui, line, figure.name, figure.value, share, figure.colour);
}

void takeScores(Ui& ui, Rect& rest, const Text& caption, std::span<const geoscape::Weighing> scores,
                const earth::Atlas& atlas) {
    constexpr std::size_t mostShown = 4;
    if (scores.empty()) {
        return;
    }
    rest.takeTop(space::small);
    takeCaption(ui, rest, caption);
    for (const geoscape::Weighing& each : scores.first(std::min(scores.size(), mostShown))) {
        takeBar(ui, rest,
                {each.task ? shownName(*each.task) : shownName(*each.operation), showDecimal(each.score, 1),
                 tr("Its score, at {place}. The best was chosen.",
                    {{"place", placeName(atlas.nearestCity(each.place).name)}}),
                 &each == scores.data() ? palette::ember : palette::muted},
                scores.front().score > 0 ? each.score / scores.front().score : 0);
    }
}

void takeHabits(Ui& ui, Rect& rest, const campaign::MindView& mind) {
    constexpr int mostShown = 3;
    auto habits = allOf<rules::Habit>();
    std::ranges::sort(habits, {}, [&](rules::Habit habit) { return std::pair(-mind.habits[habit], habit); });
    const double heaviest = mind.habits[habits.front()];
    if (heaviest > 0) {
        rest.takeTop(space::small);
        takeCaption(ui, rest, tr("How it thinks we fight"));
    }
    for (const rules::Habit habit : std::span(habits).first(mostShown)) {
        if (mind.habits[habit] > 0) {
            takeBar(ui, rest,
                    {nameOfHabit(habit), showDecimal(mind.habits[habit], 1),
                     tr("The weight of the reports that have got home."), palette::warning},
                    mind.habits[habit] / heaviest);
        }
    }
    std::vector<Text> names;
    std::ranges::transform(mind.countermeasures, std::back_inserter(names),
                           [](auto measure) { return shownName(*measure); });
    if (!names.empty()) {
        takeParagraph(ui, rest, tr("Adopted: {countermeasures}.", {{"countermeasures", joined(names, ", ")}}),
                      {Type::Small, palette::warning}, 0);
    }
}

/// A row of pips: those before `at` are done, and that one is lit.
void takePips(Ui& ui, Rect& line, std::size_t count, std::size_t at, Colour colour) {
    for (std::size_t i = count; i-- > 0;) {
        const Point centre = line.takeRight(12).centre();
        i <= at ? ui.canvas().disc(centre, 4, i == at ? colour : palette::muted)
                : ui.canvas().ring(centre, 3.5F, palette::muted);
    }
}

struct TaskList {
    Ui& ui;
    Rect& rest;
    const earth::Atlas& atlas;
    GameTime now;
    std::optional<geoscape::CraftId> selected;
    std::optional<geoscape::CraftId> clicked;

    void takeCraft(const campaign::MachineView& craft) {
        const Rect line = rest.takeTop(24);
        clicked = row(ui, line, {.label = nameOfMachine(craft)}, craft.id == selected) ? craft.id : clicked;
        const Rect inside = line.inset(space::medium, 0);
        label(ui, inside.column(0, 2), nameOfMachine(craft), {Type::Small});
        label(ui, inside.column(1, 2), nameOfState(craft.state), {Type::SmallStrong, palette::accent, Align::Right});
    }

    void takeTask(const campaign::TaskView& task) {
        Rect head = rest.takeTop(lineHeight(Type::Strong));
        takePips(ui, head, task.rule->waves.size(), task.wave, palette::warning);
        label(ui, head, shownName(*task.rule), {Type::Strong});
        const Placeholders values{{"wave", task.wave + 1},
                                  {"waves", task.rule->waves.size()},
                                  {"place", placeName(atlas.nearestCity(task.place).name)},
                                  {"span", showSpan(task.dueAt.value_or(now) - now)}};
        const Phrase waiting = task.dueAt > now ? phrase("{place}: wave {wave} of {waves} in {span}")
                                                : phrase("{place}: wave {wave} of {waves} is waiting");
        takeParagraph(ui, rest,
                      translate(task.dueAt ? waiting : phrase("{place}: wave {wave} of {waves} is out"), values),
                      {Type::Small, palette::muted}, 2);
        std::ranges::for_each(task.ufos, [&](const campaign::MachineView& ufo) { takeCraft(ufo); });
        rest.takeTop(space::small);
    }

    void takeOperation(const campaign::OperationView& operation) {
        Rect head = rest.takeTop(lineHeight(Type::Heading));
        takePips(ui, head, operation.rule->stages.size(), operation.stage, palette::ember);
        label(ui, head, shownName(*operation.rule), {Type::Heading, palette::ember});
        const Text setbacks =
            operation.setbacks > 0 ? trn("{count} setback", "{count} setbacks", operation.setbacks) : Text();
        takeParagraph(ui, rest,
                      joined({operation.warden ? shownName(*operation.warden) : tr("No Warden"), setbacks}, " · "),
                      {Type::Small, palette::muted}, space::tiny);
    }
};

} // namespace

Text nameOfMachine(const campaign::MachineView& machine) {
    return shownName(geoscape::AircraftLabel{machine.id, machine.type});
}

void takeBeliefsAndScores(Ui& ui, Rect& rest, const campaign::MindView& mind, const earth::Atlas& atlas) {
    const campaign::BeliefView& beliefs = mind.beliefs;
    const Text base =
        beliefs.base ? placeName(atlas.nearestCity(beliefs.base->place).name) : trc("your base", "No idea");
    takeCaption(ui, rest, tr("The Overmind"));
    takeFigures(
        ui, rest,
        std::array<Statistic, 5>{
            {{tr("Resources"), showDigits(beliefs.resources), tr("What it has to spend on ships.")},
             {tr("Technology"), showDecimal(beliefs.technology, 0), tr("It brings better ships and harder troops.")},
             {tr("The ring"), formatShare(beliefs.design / rules::finishedDesign), tr("How much of it is built.")},
             {tr("Losses remembered"), showDigits(std::ssize(beliefs.dangers)), tr("The red rings on the globe.")},
             {beliefs.base && beliefs.base->spread == Km{} ? tr("Found base") : tr("Suspected base"), base,
              tr("The dashed ring on the globe."), palette::accent}}});
    takeHabits(ui, rest, mind);
    takeScores(ui, rest, tr("Its last choice of operation"), mind.operationScores, atlas);
    takeScores(ui, rest, tr("Its last choice of task"), mind.taskScores, atlas);
}

std::optional<geoscape::CraftId> takeTasks(Ui& ui, Rect& rest, const campaign::MindView& mind,
                                           const earth::Atlas& atlas, std::optional<geoscape::CraftId> selected) {
    TaskList list{ui, rest, atlas, mind.beliefs.time, selected};
    const auto takeThoseOf = [&](std::optional<geoscape::OperationId> operation) {
        for (const campaign::TaskView& task : mind.tasks) {
            if (task.operation == operation) {
                list.takeTask(task);
            }
        }
    };
    if (!mind.operations.empty()) {
        takeCaption(ui, rest, tr("Operations"));
    }
    for (const campaign::OperationView& operation : mind.operations) {
        list.takeOperation(operation);
        takeThoseOf(operation.id);
    }
    takeCaption(ui, rest, tr("Other tasks"));
    takeThoseOf(std::nullopt);
    if (!mind.aircraft.empty()) {
        takeCaption(ui, rest, tr("Aircraft that are out"));
    }
    std::ranges::for_each(mind.aircraft, [&](const campaign::MachineView& aircraft) { list.takeCraft(aircraft); });
    return list.clicked;
}

} // namespace lw::ui
