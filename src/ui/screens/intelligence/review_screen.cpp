#include "ui/screens/intelligence/review_screen.hpp"

#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/intelligence/belief_layer.hpp"
#include "ui/screens/intelligence/signals.hpp"

namespace lw::ui {
namespace {

Text suspicionInWords(const campaign::BeliefView& belief) {
    if (!belief.base) {
        return trc("your base", "No idea");
    }
    return belief.base->spread > Km{} ? trc("your base", "Suspected") : trc("your base", "Found");
}

} // namespace

ReviewScreen::ReviewScreen(Session& session)
    : session_(session), known_(session.console().intelligence()), start_(session.view().now - session.view().elapsed),
      end_(std::max(session.view().now, start_ + 1s)), shown_(end_) {
    if (!known_.signals.empty()) {
        goTo(known_.signals.back());
    }
}

std::optional<Point> ReviewScreen::turnGlobeTo(earth::Position place) {
    return session_.globe().turnTo(place);
}

campaign::BeliefView ReviewScreen::belief() const {
    const auto after = std::ranges::upper_bound(known_.beliefs, shown_, {}, &campaign::BeliefView::time);
    return after == known_.beliefs.begin() ? campaign::BeliefView{} : *std::prev(after);
}

std::span<const campaign::DecodedSignal> ReviewScreen::signalsSoFar() const {
    return {known_.signals.begin(),
            std::ranges::upper_bound(known_.signals, shown_, {}, &campaign::DecodedSignal::time)};
}

void ReviewScreen::goTo(const campaign::DecodedSignal& signal) {
    shown_ = signal.time;
    playing_ = false;
    if (signal.place) {
        session_.globe().camera().glideTo(*signal.place);
    }
}

void ReviewScreen::show(Ui& ui) {
    if (playing_) {
        constexpr double secondsForAll = 40;
        shown_ = std::min(end_, shown_ + scaled(end_ - start_, inSeconds(ui.elapsed()) / secondsForAll));
        playing_ = shown_ < end_;
        ui.keepAnimating();
    }
    constexpr float gap = 12;
    Rect middle = ui.area().inset(gap);
    const Rect timeline = middle.takeBottom(64, gap);
    constexpr float besideTitle = 2 * space::medium + 48 + 28 + 1; // The margins, the icon and the cross.
    const Rect left =
        middle.takeLeft(std::max(270.0F, textWidth(ui, tr("The Overmind"), Type::Heading) + besideTitle), gap);
    const Rect right = middle.takeRight(360, gap);
    session_.globe().show(ui, middle, scene());
    showBeliefs(ui, left);
    showDecisions(ui, right);
    showTimeline(ui, timeline);
}

GlobeScene ReviewScreen::scene() const {
    GlobeScene scene{.time = noonOver(session_.globe().camera().facing().longitude)};
    const auto signals = signalsSoFar();
    for (std::size_t age = 0; age < std::min<std::size_t>(signals.size(), 5); ++age) {
        if (const campaign::DecodedSignal& signal = signals[signals.size() - 1 - age]; signal.place) {
            scene.markers.push_back({*signal.place, symbols::ufo, colourOf(signal), headlineOf(signal), {}, age == 0});
        }
    }
    addBeliefs(scene, belief());
    return scene;
}

void ReviewScreen::showBeliefs(Ui& ui, Rect column) {
    const campaign::BeliefView believed = belief();
    const std::array<Statistic, 5> figures{
        {{tr("The ring"), formatShare(believed.design / rules::finishedDesign), tr("How much of it is built.")},
         {tr("Resources"), showDigits(believed.resources), tr("What it had to spend on ships.")},
         {tr("Technology"), showDecimal(believed.technology, 0), tr("It brings better ships and harder troops.")},
         {tr("Outposts"), showDigits(std::ssize(believed.outposts)), tr("The strongholds that it had on Earth.")},
         {tr("Your base"), suspicionInWords(believed), tr("How near it was to finding you."), palette::accent}}};
    const Text legend =
        tr("It knew only what its UFOs saw.\nRed rings are the losses that it remembered, and they shrink as it "
           "forgot. The dashed ring is where it thought that your base must lie.");
    const float width = column.w - 2 * space::medium;
    const float needed = 3 * space::medium + space::tiny + cardHeadHeight + figuresHeight(ui, width, figures) +
                         paragraphHeight(ui, width, legend, Type::Small);
    Rect body = panel(ui, column.takeTop(std::max(308.0F, needed)));
    if (takeCardHead(ui, body, {symbols::outpost, palette::danger, tr("The Overmind"), showDate(shown_), tr("Back")})) {
        ui.screens().close();
    }
    takeFigures(ui, body, figures);
    divider(ui, body.takeTop(space::medium, space::tiny));
    paragraph(ui, body, legend, {Type::Small, palette::muted});
}

void ReviewScreen::showDecisions(Ui& ui, Rect area) {
    Rect body = panel(ui, area, space::small);
    Rect heading = body.takeTop(30).inset(space::small);
    takeCaption(ui, heading, tr("What it did, and why"));
    Rect tabs = body.takeTop(32, space::small).inset(space::small, 0);
    if (const bool chosen = takeTabs(ui, tabs, std::array{tr("Everything"), tr("Operations")}, onlyPlans_ ? 1 : 0) == 1;
        std::exchange(onlyPlans_, chosen) != chosen) {
        known_ = session_.console().intelligence();
        std::erase_if(known_.signals, [&](const campaign::DecodedSignal& signal) {
            return onlyPlans_ && !signal.operation && !signal.countermeasure && !signal.warden;
        });
    }
    decisions_.show(ui, body, [&](Rect& rest) {
        if (const auto* clicked = takeSignals(ui, rest, signalsSoFar(), session_.atlas())) {
            goTo(*clicked);
        }
    });
}

void ReviewScreen::showTimeline(Ui& ui, Rect area) {
    Rect body = panel(ui, area, 14);
    const auto take = [&](const Button& spec) {
        return button(ui, body.takeLeft(buttonWidth(ui, spec), space::small), spec);
    };
    if (take({.label = playing_ ? trc("verb", "Pause") : trc("a recording", "Play"),
              .icon = playing_ ? icons::pause : icons::play,
              .iconOnly = true,
              .key = ui.keyOf(Action::Pause)})) {
        playing_ = !playing_;
        shown_ = playing_ && signalsSoFar().size() == known_.signals.size() ? start_ : shown_;
        ui.keepAnimating();
    }
    const auto earlier = std::ranges::lower_bound(known_.signals, shown_, {}, &campaign::DecodedSignal::time);
    const std::size_t later = signalsSoFar().size();
    if (take({.label = tr("Earlier"),
              .key = ui.keyOf(Action::Earlier),
              .tip = tr("The decision before"),
              .refusal = earlier == known_.signals.begin() ? tr("It had done nothing before this.") : Text()})) {
        goTo(*std::prev(earlier));
    }
    if (take({.label = tr("Later"),
              .key = ui.keyOf(Action::Later),
              .tip = tr("The decision after"),
              .refusal = later == known_.signals.size() ? tr("This was the last thing that it did.") : Text()})) {
        goTo(known_.signals[later]);
    }
    const auto dayAt = [&](GameTime time) { return tr("Day {day}", {{"day", dayNumber(time, time - start_)}}); };
    label(ui, body.takeRight(std::max(70.0F, textWidth(ui, dayAt(end_), Type::Strong) + space::tiny)), dayAt(shown_),
          {Type::Strong, palette::text, Align::Right});

    const Rect track = body.inset(space::medium, 0);
    const Touch touch =
        ui.touch(body, {.label = tr("Timeline"), .tip = tr("Each mark is a decision."), .slides = true});
    if (touch.focused) {
        const int step = (ui.takeKey(SDLK_RIGHT) ? 1 : 0) - (ui.takeKey(SDLK_LEFT) ? 1 : 0);
        shown_ = std::clamp(shown_ + (end_ - start_) / 100 * step, start_, end_);
    }
    if (touch.held) {
        shown_ = start_ + scaled(end_ - start_,
                                 static_cast<double>(std::clamp((ui.pointer().x - track.x) / track.w, 0.0F, 1.0F)));
        playing_ = false;
        ui.keepAnimating();
    }
    const auto shareOf = [&](GameTime time) { return inSeconds(time - start_) / inSeconds(end_ - start_); };
    const auto xOf = [&](GameTime time) { return track.x + track.w * static_cast<float>(shareOf(time)); };
    for (const campaign::DecodedSignal& signal : known_.signals) {
        ui.canvas().fill({xOf(signal.time) - 1, track.y + 2, 2, 12},
                         colourOf(signal).faded(signal.time <= shown_ ? 1 : 0.35F));
    }
    meter(ui, {track.x, track.y + 23, track.w, 4}, shareOf(shown_), palette::accent);
    ui.canvas().disc({xOf(shown_), track.y + 25}, 7, palette::text);
}

} // namespace lw::ui
