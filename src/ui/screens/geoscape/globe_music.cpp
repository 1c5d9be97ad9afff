#include "ui/screens/geoscape/globe_music.hpp"

#include "rules/geo/geo_rules.hpp"

#include <algorithm>

namespace lw::ui {
namespace {

bool isThreatened(const campaign::PlayerView& view) {
    constexpr double ominousShareOfRing = 0.8;
    return view.design >= ominousShareOfRing * rules::finishedDesign ||
           std::ranges::any_of(view.contacts,
                               [](const campaign::ContactView& contact) { return contact.boundFor.has_value(); }) ||
           std::ranges::count(view.sites, rules::SiteKind::Terror, &campaign::SiteView::kind) > 0 ||
           std::ranges::any_of(view.blocs, [](const campaign::BlocView& bloc) { return bloc.wavering && !bloc.left; });
}

} // namespace

Music GlobeMusic::musicFor(const campaign::PlayerView& view, bool watchingFight, Duration elapsed) {
    uneasyFor_ = watchingFight || isThreatened(view) ? 25s : std::max(uneasyFor_ - elapsed, Duration{});
    return uneasyFor_ > Duration{} ? Music::Threat : Music::Calm;
}

} // namespace lw::ui
