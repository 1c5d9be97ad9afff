#include "ui/screens/intelligence/signals.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/war/war_words.hpp"

namespace lw::ui {
namespace {

Text reasonInWords(geoscape::Reason reason) {
    using enum geoscape::Reason;
    switch (reason) {
    // TRANSLATORS: In the reasons for its decisions, "it" is the Overmind, which leads the aliens.
    case Scripted: return tr("It was drawn by lot.");
    case Unexplored: return tr("It knew little of the region.");
    case SafeGround: return tr("It had lost no UFO there lately.");
    case AvoidingDanger: return tr("It moved the work here from a more dangerous place.");
    case WorthTheRisk: return tr("The gain outweighed the losses that it expected.");
    case RipeForTaking: return tr("The bloc was frightened enough to turn.");
    case NeedsSupply: return tr("An outpost was running out of stores.");
    case Revenge: return tr("It had lost too many UFOs.");
    case CoveringAnother: return tr("Another task was flying into danger.");
    case Danger: return tr("It had lost UFOs near the objective.");
    case HeavyLosses: return tr("Too few of its UFOs came back.");
    case BaseNotFound: return tr("Its scouts found no base.");
    case ObjectiveGone: return tr("The objective was gone.");
    case Starved: return tr("Its supplies had been cut off.");
    case Raided: return tr("Your soldiers took it.");
    case Contesting: return tr("It meant to contest what you held.");
    case Stage: return tr("An operation called for it.");
    case None: break;
    }
    return {};
}

Text wordsOfSignal(const campaign::DecodedSignal& signal, const earth::Atlas& atlas) {
    if (const auto measure = signal.countermeasure) {
        return signal.kind == geoscape::AlienEventKind::CountermeasureAdopted ? textOf(*measure, measure->description)
                                                                              : tr("You had changed your ways.");
    }
    Text where = signal.bloc ? asSentence(shownName(*signal.bloc)) : tr("Over the open sea.");
    if (signal.place) {
        where = asSentence(placeLabel(atlas, *signal.place));
    }
    const double risk = signal.risk.value_or(0);
    return joined(
        {where, reasonInWords(signal.reason), signal.outcome ? whyItEnded(*signal.outcome) : Text(),
         signal.operation && signal.warden ? tr("{warden} ran it.", {{"warden", shownName(*signal.warden)}}) : Text(),
         risk >= 0.05 ? tr("It put the risk to each UFO at {risk}.", {{"risk", formatShare(risk)}}) : Text()},
        " ");
}

bool takeSignal(Ui& ui, Rect& rest, const campaign::DecodedSignal& signal, const earth::Atlas& atlas) {
    const Text headline = headlineOf(signal);
    const Text date = showDate(signal.time);
    const Text account = wordsOfSignal(signal, atlas);
    const float width = rest.w - 2 * space::small;
    const float dateWidth = textWidth(ui, date, Type::Small);
    const bool dateFitsBeside = textWidth(ui, headline, Type::Strong) + space::small + dateWidth <= width;
    const float dateHeight = dateFitsBeside ? 0 : lineHeight(Type::Small);

    const Rect area = rest.takeTop(paragraphHeight(ui, width, account, Type::Small) + dateHeight + 34);
    const bool clicked = row(ui, area, {.label = headline});
    Rect inside = area.inset(space::small, 6);
    Rect head = inside.takeTop(lineHeight(Type::Strong), 2);
    label(ui, dateFitsBeside ? head.takeRight(dateWidth, space::small) : inside.takeTop(dateHeight), date,
          {Type::Small, palette::muted});
    label(ui, head, headline, {Type::Strong, colourOf(signal)});
    paragraph(ui, inside, account, {Type::Small, palette::muted});
    return clicked;
}

} // namespace

Text headlineOf(const campaign::DecodedSignal& signal) {
    using enum geoscape::AlienEventKind;
    const auto ofTask = [&](Phrase named, Phrase unnamed) {
        return signal.task ? translate(named, {{"task", shownName(*signal.task)}}) : translate(unnamed);
    };
    const auto ofPlan = [](Phrase message, const auto& rule) {
        return translate(message, {{"name", rule ? shownName(*rule) : Text()}});
    };
    switch (signal.kind) {
    case TaskStarted: return ofTask(phrase("{task} begun"), phrase("Task begun"));
    case TaskSucceeded: return ofTask(phrase("{task} succeeded"), phrase("Task succeeded"));
    case TaskFailed: return ofTask(phrase("{task} failed"), phrase("Task failed"));
    case TaskCalledOff: return ofTask(phrase("{task} called off"), phrase("Task called off"));
    case EscortsAdded: return ofTask(phrase("{task} given escorts"), phrase("Task given escorts"));
    case UfoLaunched: return tr("UFO launched");
    case UfoLost: return tr("UFO lost");
    case BaseFound: return tr("Your base found");
    case OperationBegun: return ofPlan(phrase("{name} begun"), signal.operation);
    case OperationReplanned: return ofPlan(phrase("{name} replanned"), signal.operation);
    case OperationSucceeded: return ofPlan(phrase("{name} succeeded"), signal.operation);
    case OperationFoiled: return ofPlan(phrase("{name} foiled"), signal.operation);
    case CountermeasureAdopted: return ofPlan(phrase("{name} adopted"), signal.countermeasure);
    case CountermeasureDropped: return ofPlan(phrase("{name} given up"), signal.countermeasure);
    case WardenFell: return ofPlan(phrase("{name} fell"), signal.warden);
    case OutpostLost: break;
    }
    return tr("Outpost lost");
}

Colour colourOf(const campaign::DecodedSignal& signal) {
    using enum geoscape::AlienEventKind;
    if (signal.kind == TaskSucceeded || signal.kind == OperationSucceeded || signal.kind == BaseFound) {
        return palette::danger;
    }
    if (signal.kind == OperationBegun || signal.kind == OperationReplanned || signal.kind == CountermeasureAdopted) {
        return palette::ember;
    }
    return signal.kind == TaskStarted || signal.kind == EscortsAdded ? palette::warning : palette::good;
}

const campaign::DecodedSignal* takeSignals(Ui& ui, Rect& rest, std::span<const campaign::DecodedSignal> signals,
                                           const earth::Atlas& atlas) {
    constexpr std::size_t mostListed = 50;
    const campaign::DecodedSignal* clicked = nullptr;
    for (std::size_t age = 0; age < std::min(signals.size(), mostListed); ++age) {
        const campaign::DecodedSignal& signal = signals[signals.size() - 1 - age];
        clicked = takeSignal(ui, rest, signal, atlas) ? &signal : clicked;
    }
    return clicked;
}

} // namespace lw::ui
