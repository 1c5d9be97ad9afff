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
    /// It moves by dragging and by the wheel. Returns the topic that was clicked, if any.
    Ref<rules::TopicRule> show(Ui& ui, Rect area, const campaign::Science& science, Ref<rules::TopicRule> selected);

private:
    Point scrolled_;
    Ref<rules::TopicRule> broughtIntoView_;
};

} // namespace lw::ui
