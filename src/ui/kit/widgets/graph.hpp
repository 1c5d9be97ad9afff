/// Lines over time. Under the pointer, the legend reads off their values.
#pragma once

#include "ui/kit/widgets/labels.hpp"

#include <functional>

namespace lw::ui {

struct Series {
    struct Sample {
        GameTime time;
        double value = 0;
    };

    Text name;
    Colour colour;
    std::vector<Sample> samples; ///< Oldest first.
    std::optional<Sample> forecast;
};

struct Graph {
    Text title;
    Text tip; ///< What the scale measures.
    std::vector<Series> series;
    std::function<Text(double)> format;
    double leastTop = 1;         ///< The scale reaches at least this.
    std::optional<double> limit; ///< A level that is marked as dangerous, by a dashed line.
};

/// While it has the focus, Left and Right read it instead, and `keyedBack` counts their steps from the present.
void showGraph(Ui& ui, Rect area, const Graph& graph, int& keyedBack);

/// The least of 1, 2 or 5 times a power of ten of which five steps cover `range`.
double gridStepFor(double range);

} // namespace lw::ui
