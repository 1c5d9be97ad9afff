/// The topics that are not hidden, drawn from left to right with a line from each to what it leads to.
#pragma once

#include "campaign/views/science.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

struct TreeNode {
    campaign::TopicView topic;
    int column = 0; ///< Further right than every topic that it needs.
    int row = 0;
};

/// No two share a place. Hidden topics are left out.
std::vector<TreeNode> layOutTree(const campaign::Science& science);

class ResearchTree {
public:
    /// Takes its buttons from the right of a line.
    void takeZoomButtons(Ui& ui, Rect& line);

    /// It opens as small as it can be read, or larger if it then fits. It moves by dragging and by the wheel.
    /// Returns the topic that was clicked, if any.
    Ref<rules::TopicRule> show(Ui& ui, Rect area, const campaign::Science& science, Ref<rules::TopicRule> selected);

private:
    Point scrolled_;
    std::optional<float> zoom_; ///< As the player asked for it.
    float shownZoom_ = 1;
    bool fitting_ = false; ///< It follows the size of its window.
    Ref<rules::TopicRule> broughtIntoView_;
};

} // namespace lw::ui
