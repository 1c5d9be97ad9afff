#include "ui/screens/intelligence/belief_layer.hpp"

#include "ui/globe/symbols.hpp"
#include "ui/kit/paint/theme.hpp"

#include <cmath>

namespace lw::ui {

void addBeliefs(GlobeScene& scene, const campaign::BeliefView& believed) {
    if (believed.base) {
        scene.markers.push_back({believed.base->place, symbols::base, palette::accent,
                                 believed.base->spread > Km{} ? tr("Suspected base") : tr("Found base")});
        scene.rings.push_back({{believed.base->place, believed.base->spread}, palette::accent, true});
    }
    for (const earth::Position outpost : believed.outposts) {
        scene.markers.push_back({outpost, symbols::outpost, palette::danger, tr("Outpost")});
    }
    for (const auto& [place, weight] : believed.dangers) {
        scene.rings.push_back(
            {{place, Km{450} * std::sqrt(weight)}, palette::danger.faded(0.4F + 0.6F * static_cast<float>(weight))});
    }
}

GameTime noonOver(Degrees longitude) {
    using namespace std::chrono;
    return sys_days(2030y / March / 20) + 12h - scaled(oneDay, longitude.value / 360);
}

} // namespace lw::ui
