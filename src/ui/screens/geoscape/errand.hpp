/// Something that the player is in the middle of, on the globe and in the column beside it. It holds the clock.
#pragma once

#include "ui/globe/globe.hpp"

namespace lw::ui {

class Errand {
public:
    enum class Progress : std::uint8_t { Ongoing, Cancelled, BasePlaced, Launched };

    virtual ~Errand() = default;

    virtual void addTo(GlobeScene& scene) const = 0;
    virtual Progress show(Ui& ui, Rect column, const GlobeTouch& touch) = 0;
};

} // namespace lw::ui
