#include "ui/screens/geoscape/base_placer.hpp"

#include "core/text.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

/// The best radar that the next base comes with, or nothing.
Ref<rules::FacilityType> radarOfNextBase(const Session& session) {
    const rules::CampaignRules& rules = session.rules().geo.campaign;
    Ref<rules::FacilityType> best;
    for (const rules::PlacedFacility& facility :
         (session.view().bases.empty() ? rules.firstBase : rules.laterBase)->facilities) {
        best = facility.type->radarRange > (best ? best->radarRange : Km{}) ? facility.type : best;
    }
    return best;
}

/// The radar that a new base is likeliest to be given first, or nothing.
Ref<rules::FacilityType> cheapestKnownRadar(const Session& session) {
    const campaign::Science science = session.console().science();
    Ref<rules::FacilityType> cheapest;
    for (const rules::FacilityType& type : session.rules().geo.facilities) {
        if (type.radarRange > Km{} && science.knows(type.needs) && (!cheapest || type.price < cheapest->price)) {
            cheapest = type;
        }
    }
    return cheapest;
}

/// A name that no base has, for checking a place before the player has named it.
std::string unusedName(const campaign::PlayerView& view) {
    std::string name = "Base";
    while (std::ranges::count(view.bases, name, &campaign::BaseView::name) > 0) {
        name += '+';
    }
    return name;
}

} // namespace

Text refusalOfAnotherBase(const Session& session) {
    // The check needs a place. If every one of the largest cities is refused, the place is not the reason.
    campaign::Verdict check;
    for (const earth::City& city :
         session.atlas().cities().first(std::min<std::size_t>(40, session.atlas().cities().size()))) {
        check = session.console().check(campaign::PlaceBase{city.position, unusedName(session.view())});
        if (check) {
            break;
        }
    }
    return refusalOf(check);
}

BasePlacer::BasePlacer(Session& session)
    : session_(session), radar_(radarOfNextBase(session)), name_("", campaign::longestName) {
    radar_ = radar_ ? radar_ : cheapestKnownRadar(session);
}

campaign::Verdict BasePlacer::checkPlace(earth::Position place) const {
    return session_.console().check(campaign::PlaceBase{place, unusedName(session_.view())});
}

void BasePlacer::addTo(GlobeScene& scene) const {
    const Km radar = radar_ ? radar_->radarRange : Km{};
    if (chosen_) {
        scene.markers.push_back({.place = *chosen_,
                                 .icon = symbols::base,
                                 .colour = palette::accent,
                                 .label = verbatim(name_.text()),
                                 .selected = true});
        if (radar > Km{}) {
            scene.radarCover.push_back({*chosen_, radar});
        }
    } else if (pointed_) {
        const bool fit = static_cast<bool>(checkPlace(*pointed_));
        scene.markers.push_back(
            {*pointed_, fit ? symbols::base : icons::close, fit ? palette::accent : palette::muted});
        if (fit && radar > Km{}) {
            scene.rings.push_back({{*pointed_, radar}, palette::accent.faded(0.8F)});
        }
    }
}

void BasePlacer::follow(const GlobeTouch& touch) {
    pointed_ = touch.place;
    if (touch.rightClicked) {
        chosen_.reset();
    }
    if (!touch.clicked || !touch.place) {
        return;
    }
    chosen_ = checkPlace(*touch.place) ? touch.place : std::nullopt;
    if (chosen_ && (name_.text() == suggestion_ || name_.text().empty())) {
        name_ = TextField(placeName(session_.atlas().nearestCity(*chosen_).name).shown(), campaign::longestName);
        suggestion_ = name_.text();
    }
}

Text BasePlacer::advice() const {
    std::vector<Text> sentences{tr("Click on land to place it.")};
    if (!session_.view().bases.empty()) {
        sentences.push_back(tr("It starts with little more than its entrance, and you build the rest."));
    }
    if (radarOfNextBase(session_)) {
        sentences.push_back(tr("Its radar will watch the ring around it, so cover as much land as you can."));
    } else if (radar_) {
        sentences.push_back(
            tr("The ring is what it will watch once you have built its {radar}.", {{"radar", shownName(*radar_)}}));
    }
    return joined(sentences, " ");
}

PlanState BasePlacer::show(Ui& ui, Rect column, const GlobeTouch& touch) {
    follow(touch);
    if (chosen_ && ui.takeKey(SDLK_ESCAPE)) {
        chosen_.reset();
    }
    const bool first = session_.view().bases.empty();
    const Text hint = chosen_ ? tr("To choose again, click somewhere else or press Escape.") : advice();
    Text verdict = tr("Drag to turn and scroll to zoom, or aim with the arrows and press Return.");
    const float width = column.w - 2 * space::medium;
    // These keep their heights when the text gets shorter, so that the panel stays still as the pointer moves.
    const float hintHeight = std::max(paragraphHeight(ui, width, advice()), paragraphHeight(ui, width, hint));
    float verdictHeight = heightForParagraph(ui, width, verdict, Type::Body, 2);
    Colour verdictColour = palette::text;
    if (const auto place = chosen_ ? chosen_ : pointed_) {
        const campaign::Verdict allowed = checkPlace(*place);
        verdict = allowed ? placeLabel(session_.atlas(), *place) : refusalOf(allowed);
        verdictColour = allowed ? palette::text : palette::warning;
        verdictHeight = std::max(verdictHeight, paragraphHeight(ui, width, verdict));
    }

    const float gaps = 3 * space::small + 12;
    const float height =
        2 * space::medium + cardHeadHeight + hintHeight + verdictHeight + gaps + (chosen_ ? 112.0F : 0);
    Rect body = panel(ui, column.takeTop(height));
    const Money price = session_.view().nextBasePrice;
    if (takeCardHead(ui, body,
                     {symbols::base, palette::accent, first ? tr("Your first base") : tr("A new base"),
                      first && price == Money{} ? tr("Free, and fully equipped")
                                                : tr("It costs {price}", {{"price", showMoney(price)}}),
                      first ? Text() : tr("Cancel")})) {
        return PlanState::Cancelled;
    }
    paragraph(ui, body.takeTop(hintHeight, space::small), hint, {Type::Body, palette::muted});
    divider(ui, body.takeTop(space::small, space::small));
    paragraph(ui, body.takeTop(verdictHeight, 12), verdict, {Type::Body, verdictColour});
    return chosen_ && takeNaming(ui, body) ? PlanState::BasePlaced : PlanState::Ongoing;
}

bool BasePlacer::takeNaming(Ui& ui, Rect& body) {
    takeCaption(ui, body, tr("Name"));
    name_.show(ui, body.takeTop(space::control, 12), tr("Name the base"));
    const campaign::PlaceBase command{*chosen_, std::string(trim(name_.text()))};
    const Button establish{.label = tr("Establish base"),
                           .emphasis = Emphasis::Primary,
                           .key = SDLK_RETURN,
                           .refusal = refusalOf(session_.console().check(command)),
                           .id = guided::establishBase};
    return button(ui, body.takeTop(40), establish) && session_.submit(command);
}

} // namespace lw::ui
