/// The last few things that the squad has reported, and the answers to orders, in the corner of the field.
#pragma once

#include "battle/comms/events.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

class MessageFeed {
public:
    /// Adds a message if the event is worth one. Most are not.
    void report(const battle::Event& event, const FieldScene& scene);

    /// For a sound.
    void caption(Text words, const FieldScene& scene);

    /// Why the last order was refused, or nothing if it was accepted. It goes after a few seconds, even in a pause.
    void setRefusal(Text refusal, const FieldScene& scene);
    bool showsRefusal() const { return refusalLeft_ > Duration{}; }

    /// From the bottom of `area` up, and returns the part that it covers. Messages age with the battle's time, so they
    /// wait while it is paused.
    Rect show(Ui& ui, Rect area, const FieldScene& scene);

private:
    struct FeedLine {
        Duration at;
        Text text;
        Colour colour;
        battle::AgentId about;
    };

    void add(Text text, Colour colour, const FieldScene& scene);

    std::vector<FeedLine> messages_;
    FeedLine refusal_{};
    Duration refusalLeft_{};
};

} // namespace lw::ui::battlefield
