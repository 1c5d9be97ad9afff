#include "ui/screens/geoscape/base_placer.hpp"

#include "core/text.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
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

/// The one that a new base is likeliest to be given first, or nothing.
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

/// A name that no base has, to stand in while only the place is in question.
std::string unusedName(const campaign::PlayerView& view) {
    std::string name = "Base";
    while (std::ranges::count(view.bases, name, &campaign::BaseView::name) > 0) {
        name += '+';
    }
    return name;
}

} // namespace

std::string refusalOfAnotherBase(const Session& session) {
    // The check needs a place. If every one of the greatest cities is refused, the place is not the reason.
    Result<> check;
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

Result<> BasePlacer::checkPlace(earth::Position place) const {
    return session_.console().check(campaign::PlaceBase{place, unusedName(session_.view())});
}

void BasePlacer::addTo(GlobeScene& scene) const {
    const Km radar = radar_ ? radar_->radarRange : Km{};
    if (chosen_) {
        scene.markers.push_back({.place = *chosen_,
                                 .icon = symbols::base,
                                 .colour = palette::accent,
                                 .label = name_.text(),
                                 .selected = true});
        if (radar > Km{}) {
            scene.radarCover.push_back({*chosen_, radar});
        }
    } else if (pointed_) {
        const bool fit = checkPlace(*pointed_).has_value();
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
        name_ = TextField(session_.atlas().nearestCity(*chosen_).name, campaign::longestName);
        suggestion_ = name_.text();
    }
}

std::string BasePlacer::advice() const {
    std::string text = "Click on land to place it.";
    if (!session_.view().bases.empty()) {
        text += " It starts with little more than its entrance, and you build the rest.";
    }
    if (radarOfNextBase(session_)) {
        text += " Its radar will watch the ring around it, so cover as much land as you can.";
    } else if (radar_) {
        text += " The ring is what it will watch once you have built its " + radar_->name + ".";
    }
    return text;
}

Errand::Progress BasePlacer::show(Ui& ui, Rect column, const GlobeTouch& touch) {
    follow(touch);
    if (chosen_ && ui.takeKey(SDLK_ESCAPE)) {
        chosen_.reset();
    }
    const bool first = session_.view().bases.empty();
    const std::string hint = advice();
    const float height = 2 * space::medium + cardHeadHeight + paragraphHeight(ui, column.w - 2 * space::medium, hint) +
                         76 + (chosen_ ? 112.0F : 0);
    Rect body = panel(ui, column.takeTop(height));
    if (takeCardHead(ui, body,
                     {symbols::base, palette::accent, first ? "Your first base" : "A new base",
                      first ? "Free, and fully equipped" : "It costs " + formatMoney(session_.view().nextBasePrice),
                      first ? "" : "Cancel"})) {
        return Progress::Cancelled;
    }
    paragraph(ui, body.takeTop(paragraphHeight(ui, body.w, hint), space::small),
              chosen_ ? "To choose again, click somewhere else or press Escape." : hint, {Type::Body, palette::muted});
    divider(ui, body.takeTop(space::small, space::small));

    const Rect verdict = body.takeTop(2 * lineHeight(Type::Body), 12);
    if (const auto place = chosen_ ? chosen_ : pointed_) {
        const std::string refusal = refusalOf(checkPlace(*place));
        paragraph(ui, verdict, refusal.empty() ? capitalised(whereabouts(session_.atlas(), *place)) : refusal,
                  {Type::Body, refusal.empty() ? palette::text : palette::warning});
    } else {
        paragraph(ui, verdict, "Drag to turn and scroll to zoom, or aim with the arrows and press Return.");
    }
    return chosen_ && takeNaming(ui, body) ? Progress::BasePlaced : Progress::Ongoing;
}

bool BasePlacer::takeNaming(Ui& ui, Rect& body) {
    takeCaption(ui, body, "Name");
    name_.show(ui, body.takeTop(space::control, 12), "Name the base");
    const campaign::PlaceBase command{*chosen_, std::string(trim(name_.text()))};
    const Button establish{.label = "Establish base",
                           .emphasis = Emphasis::Primary,
                           .key = SDLK_RETURN,
                           .refusal = refusalOf(session_.console().check(command))};
    return button(ui, body.takeTop(40), establish) && session_.submit(command);
}

} // namespace lw::ui
