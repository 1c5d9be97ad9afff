#include "ui/screens/intelligence/signals.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

std::string_view reasonInWords(geoscape::Reason reason) {
    using enum geoscape::Reason;
    switch (reason) {
    case Scripted: return "It was drawn by lot.";
    case Unexplored: return "It knew little of the region.";
    case SafeGround: return "It had lost no UFO there lately.";
    case AvoidingDanger: return "It moved the work here from a more dangerous place.";
    case WorthTheRisk: return "The gain outweighed the losses that it expected.";
    case RipeForTaking: return "The bloc was frightened enough to turn.";
    case NeedsSupply: return "An outpost was running out of stores.";
    case Revenge: return "It had lost too many UFOs.";
    case CoveringAnother: return "Another task was flying into danger.";
    case Danger: return "It had lost UFOs near the objective.";
    case HeavyLosses: return "Too few of its UFOs came back.";
    case BaseNotFound: return "Its scouts found no base.";
    case ObjectiveGone: return "The objective was gone.";
    case Starved: return "Its supplies had been cut off.";
    case Raided: return "Your soldiers took it.";
    case None: break;
    }
    return {};
}

std::string accountOf(const campaign::DecodedSignal& signal, const earth::Atlas& atlas) {
    std::string account = signal.bloc ? signal.bloc->name + "." : "Over the open sea.";
    if (signal.place) {
        account = capitalised(whereabouts(atlas, *signal.place)) + ".";
    }
    if (signal.reason != geoscape::Reason::None) {
        account += fmt::format(" {}", reasonInWords(signal.reason));
    }
    if (signal.risk.value_or(0) >= 0.05) {
        account += fmt::format(" It put the risk to each UFO at {}.", formatShare(*signal.risk));
    }
    return account;
}

bool takeSignal(Ui& ui, Rect& rest, const campaign::DecodedSignal& signal, const earth::Atlas& atlas) {
    const std::string account = accountOf(signal, atlas);
    const Rect area = rest.takeTop(paragraphHeight(ui, rest.w - 2 * space::small, account, Type::Small) + 34);
    const bool clicked = row(ui, area, {.label = headlineOf(signal)});
    Rect inside = area.inset(space::small, 6);
    Rect head = inside.takeTop(lineHeight(Type::Strong), 2);
    const std::string date = formatDate(signal.time);
    label(ui, head.takeRight(textWidth(ui, date, Type::Small), space::small), date, {Type::Small, palette::muted});
    label(ui, head, headlineOf(signal), {Type::Strong, colourOf(signal)});
    paragraph(ui, inside, account, {Type::Small, palette::muted});
    return clicked;
}

} // namespace

std::string headlineOf(const campaign::DecodedSignal& signal) {
    using enum geoscape::AlienEventKind;
    const std::string task = signal.task ? signal.task->name : "Task";
    switch (signal.kind) {
    case TaskStarted: return task + " begun";
    case TaskSucceeded: return task + " succeeded";
    case TaskFailed: return task + " failed";
    case TaskCalledOff: return task + " called off";
    case EscortsAdded: return task + " given escorts";
    case UfoLaunched: return "UFO launched";
    case UfoLost: return "UFO lost";
    case BaseFound: return "Your base found";
    case OutpostLost: break;
    }
    return "Outpost lost";
}

Colour colourOf(const campaign::DecodedSignal& signal) {
    using enum geoscape::AlienEventKind;
    if (signal.kind == TaskSucceeded || signal.kind == BaseFound) {
        return palette::danger;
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
