#include "ui/kit/widgets/forms.hpp"

namespace lw::ui {

namespace {

bool fitsOnOneLine(Ui& ui, float width, const Statistic& figure) {
    return textWidth(ui, figure.name, Type::Body) + space::small + textWidth(ui, figure.value, Type::Body) <= width;
}

} // namespace

void takeFigure(Ui& ui, Rect& area, const Statistic& figure) {
    const Rect line = area;
    if (fitsOnOneLine(ui, area.w, figure)) {
        Rect rest = area.takeTop(lineHeight(Type::Body), space::tiny);
        label(ui, rest.takeLeft(textWidth(ui, figure.name, Type::Body), space::small), figure.name,
              {Type::Body, palette::muted});
        label(ui, rest, figure.value, {Type::Body, figure.colour, Align::Right});
    } else {
        label(ui, area.takeTop(lineHeight(Type::Body)), figure.name, {Type::Body, palette::muted});
        takeParagraph(ui, area, figure.value, {Type::Body, figure.colour}, space::tiny);
    }
    ui.touch({line.x, line.y, line.w, area.y - line.y}, {.tip = figure.tip});
}

void takeFigures(Ui& ui, Rect& area, std::span<const Statistic> figures) {
    for (const Statistic& figure : figures) {
        takeFigure(ui, area, figure);
    }
}

float figuresHeight(Ui& ui, float width, std::span<const Statistic> figures) {
    float height = 0;
    for (const Statistic& figure : figures) {
        height += factHeight + (fitsOnOneLine(ui, width, figure) ? 0 : paragraphHeight(ui, width, figure.value));
    }
    return height;
}

void stat(Ui& ui, Rect area, const Statistic& figure) {
    ui.touch(area, {.tip = figure.tip});
    label(ui, area.takeTop(lineHeight(Type::Caption), 2), figure.name, {Type::Caption, palette::muted});
    label(ui, area.takeTop(lineHeight(Type::Heading)), figure.value, {Type::Heading, figure.colour});
}

Rect takeHeading(Ui& ui, Rect& area, const Text& title, const Text& note, Text tip) {
    Rect line = area.takeTop(32, space::small);
    label(ui, line.takeLeft(std::min(line.w, textWidth(ui, title, Type::Heading)), 12), title, {Type::Heading});
    const Rect aside = line.takeLeft(std::min(line.w, textWidth(ui, note, Type::Small)), 12);
    if (!tip.empty()) {
        ui.touch(aside, {.tip = std::move(tip)});
    }
    label(ui, aside, note, {Type::Small, palette::muted});
    return line;
}

bool takeAction(Ui& ui, Rect& line, const Button& spec) {
    return button(ui, line.takeRight(spec.iconOnly ? line.h : buttonWidth(ui, spec), 6), spec);
}

std::size_t takeTabs(Ui& ui, Rect& line, std::span<const Text> names, std::size_t chosen) {
    std::size_t next = chosen;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Button tab{.label = names[i], .emphasis = Emphasis::Quiet, .selected = i == chosen};
        next = button(ui, line.takeLeft(buttonWidth(ui, tab) - space::small, 2), tab) ? i : next;
    }
    if (chosen > 0 && ui.takeKey(SDLK_LEFT)) {
        return chosen - 1;
    }
    return chosen + 1 < names.size() && ui.takeKey(SDLK_RIGHT) ? chosen + 1 : next;
}

bool toggle(Ui& ui, Rect area, const Switch& spec) {
    const bool flipped = row(ui, area, spec.control);
    Rect inside = area.inset(space::small, 0);
    const Rect track = Rect::around(inside.takeRight(36, space::small).centre(), 36, 20);
    ui.canvas().fill(track, spec.on ? palette::accent : palette::line, track.h / 2);
    const Point knob{spec.on ? track.right() - 10 : track.x + 10, track.centre().y};
    ui.canvas().disc(knob, 7.5F, spec.on ? palette::night : palette::muted);
    if (spec.on) {
        icon(ui, icons::tick, knob, 12, palette::accent);
    }
    const float detailHeight = paragraphHeight(ui, inside.w, spec.detail, Type::Small);
    inside = Rect::around(inside.centre(), inside.w, lineHeight(Type::Strong) + detailHeight);
    label(ui, inside.takeTop(lineHeight(Type::Strong)), spec.control.label, {Type::Strong});
    paragraph(ui, inside, spec.detail, {Type::Small, palette::muted});
    return flipped;
}

int slider(Ui& ui, Rect area, Control control, int percent) {
    constexpr int step = 5;
    control.slides = true;
    const Text name = control.label;
    Rect inside = area.inset(space::small, 0);
    const Rect nameArea = inside.takeLeft(140, space::medium);
    const Rect figure = inside.takeRight(44, space::medium);
    ui.touch(figure, {.tip = control.tip});
    const Touch touch = ui.touch(inside.inset(-space::small, 0), std::move(control));
    if (touch.held || touch.released) {
        percent = step * static_cast<int>(std::lround((ui.pointer().x - inside.x) / inside.w * 100 / step));
    } else if (touch.focused) {
        percent += (ui.takeKey(SDLK_RIGHT) ? step : 0) - (ui.takeKey(SDLK_LEFT) ? step : 0);
    }
    percent = std::clamp(percent, 0, 100);
    label(ui, nameArea, name, {Type::Strong});
    label(ui, figure, tr("{percent}%", {{"percent", percent}}), {Type::Body, palette::muted, Align::Right});
    meter(ui, Rect::around(inside.centre(), inside.w, 4), percent / 100.0, palette::accent);
    ui.canvas().disc({inside.x + inside.w * static_cast<float>(percent) / 100, inside.centre().y},
                     touch.hovered ? 9 : 7, palette::text);
    return percent;
}

float bannerHeight(Ui& ui, float width, const Text& text) {
    constexpr float trim = 2 * space::small + 28;
    return paragraphHeight(ui, width - trim, text, Type::Small) + 14 + space::small;
}

void takeBanner(Ui& ui, Rect& area, const Text& text, Colour colour) {
    Rect strip = area.takeTop(bannerHeight(ui, area.w, text) - space::small, space::small);
    ui.canvas().fill(strip, palette::panel.mixed(colour, 0.14F), space::corner);
    strip = strip.inset(space::small, 7);
    icon(ui, icons::warning, strip.takeLeft(20, space::small).centre(), 17, colour);
    paragraph(ui, strip, text, {Type::Small, colour});
}

} // namespace lw::ui
