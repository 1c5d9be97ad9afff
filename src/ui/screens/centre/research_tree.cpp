#include "ui/screens/centre/research_tree.hpp"

#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/management/research_topics.hpp"
#include "words/figures.hpp"

#include <numeric>

namespace lw::ui {
namespace {

using TopicRef = Ref<rules::TopicRule>;

constexpr float nodeHeight = 28;
constexpr float rowStep = 34;
constexpr float columnGap = 24;
constexpr float largestZoom = 1.4F;
constexpr float readableZoom = 0.85F;
constexpr float smallestLetteredZoom = 0.42F;

int depthOf(TopicRef topic) {
    int depth = 0;
    for (const TopicRef need : topic->needs) {
        depth = std::max(depth, depthOf(need) + 1);
    }
    return depth;
}

/// The deepest of the topics that this one needs. It lies in the column before this one's.
TopicRef parentOf(TopicRef topic) {
    return topic->needs.empty() ? TopicRef() : std::ranges::max(topic->needs, {}, depthOf);
}

struct TreeBuilder {
    std::vector<std::pair<campaign::TopicView, TopicRef>> topics; ///< Each with its parent.
    std::vector<TreeNode> nodes;
    std::vector<int> freeRows;

    /// Going depth first keeps the branches from crossing.
    void placeChildrenOf(TopicRef wanted, std::size_t column, int row) {
        freeRows.resize(std::max(freeRows.size(), column + 1));
        for (const auto& [topic, parent] : topics) {
            if (parent == wanted) {
                const int place = std::max(row, freeRows[column]);
                freeRows[column] = place + 1;
                nodes.push_back({topic, static_cast<int>(column), place});
                placeChildrenOf(topic.topic, column + 1, place);
            }
        }
    }
};

/// Where the nodes lie. Each column is as wide as its longest name.
class TreeGeometry {
public:
    TreeGeometry(Ui& ui, std::span<const TreeNode> nodes) {
        constexpr float badgeAndMargins = 35;
        for (const TreeNode& node : nodes) {
            const auto column = static_cast<std::size_t>(node.column);
            widths_.resize(std::max(widths_.size(), column + 1));
            widths_[column] = std::max(
                widths_[column], textWidth(ui, shownName(*node.topic.topic), Type::Small) * 1.04F + badgeAndMargins);
            rows_ = std::max(rows_, node.row + 1);
        }
    }

    /// The zoom at which all of it is in view.
    float zoomToFit(Rect view) const {
        return std::min({view.w / (leftOf(std::ssize(widths_)) - columnGap + 1),
                         view.h / (rowStep * static_cast<float>(rows_)), largestZoom});
    }

    void place(Point origin, float zoom) {
        origin_ = origin;
        zoom_ = zoom;
    }

    Rect areaOf(const TreeNode& node) const {
        const Point corner = origin_ + Point{leftOf(node.column), rowStep * static_cast<float>(node.row)} * zoom_;
        return {corner.x, corner.y, widths_[static_cast<std::size_t>(node.column)] * zoom_, nodeHeight * zoom_};
    }

private:
    float leftOf(std::ptrdiff_t column) const {
        return std::accumulate(widths_.begin(), widths_.begin() + column, columnGap * static_cast<float>(column));
    }

    std::vector<float> widths_{0};
    int rows_ = 1;
    Point origin_;
    float zoom_ = 1;
};

void paintBranch(Ui& ui, Rect need, Rect topic, Colour colour, float width) {
    const Point from{need.right(), need.centre().y};
    const Point to{topic.x, topic.centre().y};
    std::array<Point, 17> curve;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const float t = static_cast<float>(i) / (curve.size() - 1);
        curve[i] = {from.x + (to.x - from.x) * t * (1.5F - 1.5F * t + t * t),
                    from.y + (to.y - from.y) * t * t * (3 - 2 * t)};
    }
    ui.canvas().polyline(curve, colour, width);
}

/// Joins each topic to its parent. Lines to all that it needs would be unreadable, so only the selected one has them.
void paintBranches(Ui& ui, std::span<const TreeNode> nodes, const TreeGeometry& geometry, TopicRef selected) {
    for (const TreeNode& node : nodes) {
        const TopicRef topic = node.topic.topic;
        for (const TopicRef need : topic->needs) {
            const auto from = std::ranges::find(nodes, need, [](const TreeNode& each) { return each.topic.topic; });
            const bool lit = topic == selected || need == selected;
            if (from != nodes.end() && (lit || need == parentOf(topic))) {
                paintBranch(ui, geometry.areaOf(*from), geometry.areaOf(node),
                            lit ? palette::accent : palette::muted.faded(0.4F), lit ? 1.8F : 1.2F);
            }
        }
    }
}

void paintNode(Ui& ui, Rect area, const campaign::TopicView& topic, const campaign::Science& science, bool marked) {
    using enum campaign::TopicStatus;
    const bool waits = topic.status == Locked || topic.status == Lacking || topic.status == Forgone;
    Colour colour = topic.status == Known ? palette::good : palette::science;
    colour = waits ? palette::muted : colour;
    ui.canvas().fill(area, palette::panel.mixed(colour, topic.status == Open ? 0.22F : 0.07F), space::corner);
    ui.canvas().outline(area, marked ? palette::text : colour.faded(0.5F), space::corner, marked ? 2 : 1);
    const float zoom = area.h / nodeHeight;
    const int percent = static_cast<int>(100 * zoom);
    Rect inside = area.inset(6 * zoom, 0);
    const Rect badge = inside.takeLeft(16 * zoom, 5 * zoom);
    if (const auto place = placeInQueue(science, *topic.topic)) {
        ui.canvas().disc(badge.centre(), 9 * zoom, palette::science);
        ui.explain(badge, tr("Its place in the queue."));
        zoomedLabel(ui, badge, showDigits(static_cast<int>(*place) + 1),
                    {Type::SmallStrong, palette::night, Align::Centre}, percent);
    } else if (topic.topic == science.objective) {
        icon(ui, emblems::flag, badge.centre(), 15 * zoom, palette::accent);
    } else {
        const Icon unknown = waits ? emblems::lock : emblems::flask;
        icon(ui, topic.status == Known ? icons::tick : unknown, badge.centre(), 15 * zoom, colour);
    }
    if (zoom >= smallestLetteredZoom) {
        zoomedLabel(ui, inside.inset(-2, 0), shownName(*topic.topic),
                    {Type::Small, waits ? palette::muted : palette::text}, percent);
    }
}

/// `reach` is how far the view can scroll each way.
void paintScrollbars(Ui& ui, Rect view, Point scrolled, Point reach) {
    const Colour colour = palette::muted.faded(0.4F);
    if (const float share = view.w / (view.w + reach.x); reach.x > 0) {
        ui.canvas().fill({view.x + scrolled.x * share, view.bottom() - 4, view.w * share, 4}, colour, 2);
    }
    if (const float share = view.h / (view.h + reach.y); reach.y > 0) {
        ui.canvas().fill({view.right() - 4, view.y + scrolled.y * share, 4, view.h * share}, colour, 2);
    }
}

/// The smallest scroll that brings `wanted` into view.
Point stepToShow(Rect view, Rect wanted) {
    return {std::min(wanted.x - view.x, std::max(0.0F, wanted.right() - view.right())),
            std::min(wanted.y - view.y, std::max(0.0F, wanted.bottom() - view.bottom()))};
}

} // namespace

std::vector<TreeNode> layOutTree(const campaign::Science& science) {
    TreeBuilder builder;
    for (const campaign::TopicView& topic : science.topics) {
        if (topic.status != campaign::TopicStatus::Hidden) {
            builder.topics.emplace_back(topic, parentOf(topic.topic));
        }
    }
    builder.placeChildrenOf({}, 0, 0);
    return std::move(builder.nodes);
}

void ResearchTree::takeZoomButtons(Ui& ui, Rect& line) {
    constexpr float step = 1.25F;
    const auto zoomButton = [&](const Text& name, Icon sign, Action action, float factor) {
        if (button(ui, line.takeRight(line.h, space::tiny),
                   {.label = name, .icon = sign, .iconOnly = true, .key = ui.keyOf(action)})) {
            zoom_ = shownZoom_ * factor;
            fitting_ = false;
        }
    };
    zoomButton(tr("Zoom in"), icons::plus, Action::ZoomIn, step);
    zoomButton(tr("Zoom out"), icons::minus, Action::ZoomOut, 1 / step);
    if (takeAction(ui, line,
                   {.label = trc("zoom until all is in view", "Fit"),
                    .selected = fitting_,
                    .tip = tr("Show the whole tree.")})) {
        fitting_ = true;
    }
}

TopicRef ResearchTree::show(Ui& ui, Rect area, const campaign::Science& science, TopicRef selected) {
    const std::vector<TreeNode> nodes = layOutTree(science);
    TreeGeometry geometry(ui, nodes);
    const float fit = geometry.zoomToFit(area);
    const float zoom = fitting_ ? fit : std::clamp(zoom_.value_or(readableZoom), fit, largestZoom);
    if (const float growth = zoom / std::exchange(shownZoom_, zoom); growth != 1) {
        const Point middle = area.centre() - area.corner();
        const Point kept = (scrolled_ + middle) * growth - middle;
        scrolled_ = zoom == fit ? Point{} : Point{std::max(0.0F, kept.x), std::max(0.0F, kept.y)};
        ui.keepAnimating();
    }
    const Point origin = area.corner() - scrolled_;
    const float wheel = ui.takeWheel(area) * 2 * rowStep;
    Point step = Point{} - ui.touch(area).moved;
    Point reach;
    TopicRef clicked;
    const ClipScope clip(ui.canvas(), area);
    geometry.place(origin, zoom);
    paintBranches(ui, nodes, geometry, selected);
    for (const TreeNode& node : nodes) {
        const TopicRef topic = node.topic.topic;
        const Rect box = geometry.areaOf(node);
        const Touch touch =
            ui.touch(box, {.label = shownName(*topic), .tip = zoom < readableZoom ? shownName(*topic) : Text()});
        paintNode(ui, box, node.topic, science, topic == selected || touch.hovered || touch.focused);
        step = step - touch.moved;
        clicked = touch.clicked && !touch.dragged ? topic : clicked;
        reach = {std::max(reach.x, box.right() - origin.x - area.w),
                 std::max(reach.y, box.bottom() - origin.y - area.h)};
        if (topic == selected && std::exchange(broughtIntoView_, selected) != selected) {
            ui.bringIntoView(box);
        }
    }
    paintScrollbars(ui, area, scrolled_, reach);
    step = step - (ui.shiftIsDown() || reach.y <= 0 ? Point{wheel, 0} : Point{0, wheel});
    if (const auto wanted = ui.takeWantedInView()) {
        step = stepToShow(area, wanted->inset(-rowStep));
        ui.keepAnimating();
    }
    scrolled_ = {std::clamp(scrolled_.x + step.x, 0.0F, reach.x), std::clamp(scrolled_.y + step.y, 0.0F, reach.y)};
    return clicked;
}

} // namespace lw::ui
