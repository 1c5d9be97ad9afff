/// The scientists' report on a topic that has just been finished, beside the topics that they could start next.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/articles.hpp"

namespace lw::ui {

class DiscoveryDialog final : public Dialog {
public:
    /// The topic must be known.
    DiscoveryDialog(Management& management, const rules::TopicRule& topic);
    void show(Ui& ui) override;

private:
    void takeOpenTopics(Ui& ui, Rect& rest, std::span<const campaign::TopicView> topics);

    Management& management_;
    Article report_;
    Scroller text_;
    Scroller topics_;
};

} // namespace lw::ui
