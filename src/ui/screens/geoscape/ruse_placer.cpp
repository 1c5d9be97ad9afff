#include "ui/screens/geoscape/ruse_placer.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/war/war_words.hpp"
#include "words/refusals.hpp"

namespace lw::ui {

RusePlacer::RusePlacer(Session& session, const rules::RuseRule& ruse) : session_(session), ruse_(ruse) {
    if (ruse.silencesBase) {
        choose(session.view().bases.front().position);
    }
}

void RusePlacer::choose(earth::Position place) {
    const auto gap = [&](const campaign::BaseView& base) { return earth::distance(base.position, place); };
    chosen_ = ruse_.silencesBase ? std::ranges::min_element(session_.view().bases, {}, gap)->position : place;
}

void RusePlacer::addTo(GlobeScene& scene) const {
    if (chosen_) {
        scene.markers.push_back({.place = *chosen_,
                                 .icon = symbols::ruse,
                                 .colour = palette::science,
                                 .label = shownName(ruse_),
                                 .selected = true});
    }
}

PlanState RusePlacer::show(Ui& ui, Rect column, const GlobeTouch& touch) {
    if (touch.clicked && touch.place) {
        choose(*touch.place);
    }
    const float width = column.w - 2 * space::medium;
    const Text description = textOf(ruse_, ruse_.description);
    const campaign::PlayRuse command{ruse_, chosen_.value_or(earth::Position())};
    const Text refusal =
        chosen_ ? refusalOf(session_.console().check(command)) : tr("Click the globe to choose its place.");
    const auto base = std::ranges::find(session_.view().bases, command.place, &campaign::BaseView::position);
    const Text where = ruse_.silencesBase && session_.view().bases.size() > 1
                           ? tr("At {base}. Click another base to choose it.", {{"base", verbatim(base->name)}})
                           : placeLabel(session_.atlas(), command.place);
    const Text verdict = refusal.empty() ? where : refusal;
    const float height = 4 * space::medium + cardHeadHeight + paragraphHeight(ui, width, description, Type::Small) +
                         paragraphHeight(ui, width, verdict) + space::control;
    Rect body = panel(ui, column.takeTop(height));
    const Text price =
        ruse_.price > Money{} ? tr("It costs {price}", {{"price", showMoney(ruse_.price)}}) : trc("heading", "A ruse");
    if (takeCardHead(ui, body, {symbols::ruse, palette::science, shownName(ruse_), price, tr("Cancel")})) {
        return PlanState::Cancelled;
    }
    takeParagraph(ui, body, description, {Type::Small, palette::muted}, space::medium);
    takeParagraph(ui, body, verdict);
    const Button play{
        .label = tr("Play the ruse"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal};
    return button(ui, body.takeBottom(space::control), play) && session_.submit(command) ? PlanState::RusePlayed
                                                                                         : PlanState::Ongoing;
}

} // namespace lw::ui
