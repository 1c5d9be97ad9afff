/// The forecast of a sortie, as figures and as warnings of what its squad would lack.
#pragma once

#include "campaign/console.hpp"
#include "ui/kit/widgets/forms.hpp"

namespace lw::ui {

class Outlook {
public:
    Outlook() = default;
    Outlook(const campaign::Forecast& forecast, const campaign::AircraftView& leader, const campaign::Console& console,
            GameTime now, bool isPatrol);

    float height(Ui& ui, float width) const;
    void take(Ui& ui, Rect& area) const;

private:
    void addSquad(const campaign::Forecast& forecast, const campaign::AircraftView& transport,
                  const campaign::Inventory& inventory);

    std::vector<Statistic> figures_;
    std::vector<std::string> wants_;
};

} // namespace lw::ui
