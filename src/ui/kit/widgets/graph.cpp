#include "ui/kit/widgets/graph.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

/// Where times and values fall in a plot.
struct GraphScales {
    Rect plot;
    GameTime first = GameTime::max();
    GameTime last = GameTime::min();
    double bottom = 0;
    double top = 0;
    double step = 1;

    float xOf(GameTime time) const {
        return plot.x + plot.w * static_cast<float>(inDays(time - first) / inDays(last - first));
    }
    float yOf(double value) const {
        return plot.bottom() - plot.h * static_cast<float>((value - bottom) / (top - bottom));
    }
    Point at(Series::Sample sample) const { return {xOf(sample.time), yOf(sample.value)}; }
};

GraphScales scalesOf(const Graph& graph, Rect plot) {
    GraphScales scales{.plot = plot, .top = graph.leastTop};
    const auto include = [&](Series::Sample sample) {
        scales.first = std::min(scales.first, sample.time);
        scales.last = std::max(scales.last, sample.time + oneDay / 24);
        scales.bottom = std::min(scales.bottom, sample.value);
        scales.top = std::max(scales.top, sample.value);
    };
    for (const Series& series : graph.series) {
        std::ranges::for_each(series.samples, include);
        if (series.forecast) {
            include(*series.forecast);
        }
    }
    scales.step = gridStepFor(scales.top - scales.bottom);
    scales.bottom = std::floor(scales.bottom / scales.step) * scales.step;
    scales.top = std::ceil(scales.top / scales.step) * scales.step;
    return scales;
}

void paintAxes(Ui& ui, const Graph& graph, const GraphScales& scales) {
    const Rect plot = scales.plot;
    ui.touch({plot.x - 56, plot.y - 8, 56, plot.h + 16}, {.tip = graph.tip});
    const long lines = std::lround((scales.top - scales.bottom) / scales.step);
    for (long i = 0; i <= lines; ++i) {
        const double value = scales.bottom + scales.step * static_cast<double>(i);
        const float y = scales.yOf(value);
        divider(ui, {plot.x, y, plot.w, 0});
        label(ui, {plot.x - 56, y - 8, 50, 16}, graph.format(value), {Type::Small, palette::muted, Align::Right});
    }
    const Rect foot{plot.x, plot.bottom() + 3, plot.w, lineHeight(Type::Small)};
    label(ui, foot.column(0, 2), showDate(scales.first), {Type::Small, palette::muted});
    label(ui, foot.column(1, 2), showDate(scales.last), {Type::Small, palette::muted, Align::Right});
    if (graph.limit) {
        const float y = scales.yOf(*graph.limit);
        ui.canvas().dashed(std::array{Point{plot.x, y}, Point{plot.right(), y}}, palette::danger.faded(0.8F), 1, 4);
    }
}

/// Of several series, the first has a thin line and a ring, so that colour is not all that tells them apart.
void paintDot(Canvas& canvas, Point centre, Colour colour, bool thin) {
    thin ? canvas.ring(centre, 3.2F, colour, 1.4F) : canvas.disc(centre, 3.8F, colour);
}

void paintSeries(Ui& ui, const Series& series, const GraphScales& scales, bool thin) {
    std::vector<Point> points(series.samples.size());
    std::ranges::transform(series.samples, points.begin(), [&](Series::Sample sample) { return scales.at(sample); });
    ui.canvas().polyline(points, series.colour, thin ? 1 : 2.2F);
    if (series.forecast) {
        ui.canvas().dashed(std::array{points.back(), scales.at(*series.forecast)}, series.colour, 1.4F, 3);
        ui.canvas().ring(scales.at(*series.forecast), 3, series.colour, 1.2F);
    }
}

} // namespace

double gridStepFor(double range) {
    const double power = std::pow(10.0, std::floor(std::log10(range / 5)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (5 * multiple * power >= range) {
            return multiple * power;
        }
    }
    return 10 * power;
}

void showGraph(Ui& ui, Rect area, const Graph& graph, int& keyedBack) {
    constexpr int keySteps = 50;
    Rect head = area.takeTop(lineHeight(Type::Body));
    Rect legend = area.takeTop(lineHeight(Type::Small), 14);
    area.takeLeft(52);
    area.takeBottom(20);
    const GraphScales scales = scalesOf(graph, area);
    label(ui, head.takeLeft(head.w / 2), graph.title, {Type::Strong});
    if (scales.first > scales.last) {
        return;
    }
    paintAxes(ui, graph, scales);

    const Touch touch = ui.touch(area, {.label = tr("{title} graph", {{"title", graph.title}}), .slides = true});
    keyedBack =
        touch.focused
            ? std::clamp(keyedBack + (ui.takeKey(SDLK_LEFT) ? 1 : 0) - (ui.takeKey(SDLK_RIGHT) ? 1 : 0), 0, keySteps)
            : 0;
    const float pointed = touch.hovered && !touch.focused
                              ? ui.pointer().x
                              : area.right() - area.w * static_cast<float>(keyedBack) / keySteps;
    GameTime read = scales.first;
    for (const Series& series : graph.series) {
        if (series.samples.empty()) {
            continue;
        }
        const bool thin = graph.series.size() > 1 && &series == graph.series.data();
        paintSeries(ui, series, scales, thin);
        const Series::Sample nearest = std::ranges::min(
            series.samples, {}, [&](Series::Sample sample) { return std::abs(scales.xOf(sample.time) - pointed); });
        read = nearest.time;
        paintDot(ui.canvas(), scales.at(nearest), series.colour, thin);
        const Text words = joined({series.name, graph.format(nearest.value)}, " ");
        paintDot(ui.canvas(), legend.takeLeft(8, 5).centre(), series.colour, thin);
        label(ui, legend.takeLeft(std::min(legend.w, textWidth(ui, words, Type::Small)), 12), words, {Type::Small});
    }
    label(ui, head, showDate(read), {Type::Small, palette::muted, Align::Right});
}

} // namespace lw::ui
