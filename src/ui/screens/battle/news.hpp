/// The last few things that the squad has reported, and the answers to orders, in the corner of the field.
#pragma once

#include "battle/comms/events.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

class News {
public:
    /// Most events are not news.
    void report(const battle::Event& event, const Scene& scene);
    void say(std::string text, Colour colour, const Scene& scene);

    /// From the bottom of `area` up, and returns the part that it covers. Lines age with the battle's time, so they
    /// wait while it is paused.
    Rect show(Ui& ui, Rect area, const Scene& scene) const;

private:
    struct Line {
        Duration at;
        std::string text;
        Colour colour;
    };

    std::vector<Line> lines_;
};

} // namespace lw::ui::battlefield
