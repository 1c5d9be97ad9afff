/// The forecast of a sortie, as figures and as warnings of what its squad would lack.
#pragma once

#include "campaign/console.hpp"
#include "ui/kit/widgets/forms.hpp"

namespace lw::ui {

class SortieForecast {
public:
    SortieForecast() = default;
    SortieForecast(const campaign::Forecast& forecast, const campaign::AircraftView& leader,
                   const campaign::Console& console, GameTime now, bool isPatrol);

    float height(Ui& ui, float width) const;
    void take(Ui& ui, Rect& area) const;

private:
    void addSquad(const campaign::Forecast& forecast, const campaign::AircraftView& transport,
                  const campaign::Inventory& inventory);

    std::vector<Statistic> figures_;
    std::vector<Text> warnings_;
};

} // namespace lw::ui
