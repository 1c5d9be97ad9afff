/// The funding blocs on the globe, each tinted by its panic.
#pragma once

#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"
#include "ui/globe/scene.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

class PanicLayer {
public:
    PanicLayer(const earth::Atlas& atlas, const rules::GeoRules& rules);

    /// Those that may leave or have left are striped too, and each is labelled with its name and panic.
    void addTo(GlobeScene& scene, const campaign::PlayerView& view) const;

    /// From the bottom of `column`.
    void takeLegend(Ui& ui, Rect& column) const;

private:
    struct Territory {
        Ref<rules::BlocRule> bloc;
        std::vector<std::size_t> countries;
        std::optional<earth::Position> labelPlace;
    };

    const rules::CouncilRules& council_;
    std::size_t countries_;
    std::vector<Territory> territories_;
};

} // namespace lw::ui
