#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {
namespace {

constexpr float buttonIconSize = 18;

struct ButtonColours {
    Colour face;
    Colour edge;
    Colour ink;
};

ButtonColours coloursOf(const Button& spec, bool hovered) {
    using namespace palette;
    constexpr Colour none{0, 0};
    if (!spec.refusal.empty()) {
        const bool quiet = spec.emphasis == Emphasis::Quiet;
        const Colour edge = quiet ? none : line;
        return {quiet ? none : palette::panel, spec.selected ? muted : edge, muted.faded(0.8F)};
    }
    if (spec.selected) {
        return {raised.mixed(accent, hovered ? 0.24F : 0.16F), accent.faded(0.8F), accent};
    }
    switch (spec.emphasis) {
    case Emphasis::Primary: return {accent.mixed(text, hovered ? 0.4F : 0), none, night};
    case Emphasis::Quiet: return {hovered ? hover : none, none, hovered ? text : muted};
    case Emphasis::Danger: return {raised.mixed(danger, hovered ? 0.2F : 0.08F), danger.faded(0.5F), danger};
    case Emphasis::Normal: break;
    }
    return {hovered ? hover : raised, line, text};
}

float contentWidth(Ui& ui, const Button& spec) {
    if (spec.iconOnly) {
        return buttonIconSize;
    }
    return textWidth(ui, spec.label, Type::Strong) + (spec.icon ? buttonIconSize + space::small : 0);
}

} // namespace

bool button(Ui& ui, Rect area, const Button& spec) {
    const Touch touch = ui.touch(area, {spec.label, spec.iconOnly && spec.tip.empty() ? spec.label : spec.tip,
                                        spec.refusal, spec.key, false, spec.id});
    const ButtonColours colours = coloursOf(spec, touch.hovered);
    ui.canvas().fill(area, colours.face.faded(touch.held ? 0.75F : 1), space::corner);
    ui.canvas().outline(area, colours.edge, space::corner);

    Rect content = Rect::around(area.centre(), std::min(contentWidth(ui, spec), area.w - space::small), area.h);
    if (spec.icon) {
        icon(ui, spec.icon, content.takeLeft(buttonIconSize, space::small).centre(), buttonIconSize, colours.ink);
    }
    if (spec.iconOnly) {
        ui.noteText(spec.label, area);
    } else {
        label(ui, content, spec.label, {Type::Strong, colours.ink});
    }
    return touch.clicked;
}

float buttonWidth(Ui& ui, const Button& spec) {
    return spec.iconOnly ? space::control : contentWidth(ui, spec) + 2 * space::medium;
}

bool row(Ui& ui, Rect area, Control control, bool selected) {
    const bool enabled = control.refusal.empty();
    const Touch touch = ui.touch(area, std::move(control));
    if (selected) {
        ui.canvas().fill(area, palette::raised.mixed(palette::accent, 0.12F), space::corner);
        ui.canvas().outline(area, palette::accent.faded(0.6F), space::corner);
    } else if (touch.hovered && enabled) {
        ui.canvas().fill(area, palette::hover, space::corner);
    }
    return touch.clicked;
}

bool entry(Ui& ui, Rect area, const ListEntry& spec) {
    const bool clicked = row(ui, area, spec.control, spec.selected);
    const bool enabled = spec.control.refusal.empty();
    Rect inside = Rect::around(area.centre(), area.w - 2 * space::small, entryHeight(ui, area.w, spec) - 10);
    if (spec.icon) {
        icon(ui, spec.icon, inside.takeLeft(28, space::small).centre(), 24, spec.colour.faded(enabled ? 1 : 0.6F));
    }
    Rect top = spec.detail.empty() ? inside : inside.takeTop(19);
    const TextLook small{Type::Small, palette::muted};
    label(ui, top.takeRight(textWidth(ui, spec.note, Type::Small), space::tiny), spec.note, small);
    const bool fits = textWidth(ui, spec.control.label, Type::Strong) <= top.w;
    label(ui, top, spec.control.label,
          {fits ? Type::Strong : Type::SmallStrong, enabled ? palette::text : palette::muted});
    (spec.wraps ? paragraph : label)(ui, inside, spec.detail, small);
    return clicked;
}

float entryHeight(Ui& ui, float width, const ListEntry& spec) {
    const float room = width - 2 * space::small - (spec.icon ? 28 + space::small : 0);
    const float detail = spec.wraps ? paragraphHeight(ui, room, spec.detail, Type::Small) : 0;
    return ListEntry::height + std::max(0.0F, detail - lineHeight(Type::Small));
}

Rect panel(Ui& ui, Rect area, float margin) {
    ui.touch(area);
    ui.proofreader().coverWithPanel(area);
    ui.canvas().fill(area, palette::panel, space::corner + 2);
    ui.canvas().outline(area, palette::line, space::corner + 2);
    return area.inset(margin);
}

bool takeCardHead(Ui& ui, Rect& area, const CardHead& head) {
    Rect line = area.takeTop(cardHeadHeight - 12, 12);
    icon(ui, head.icon, line.takeLeft(36, 12).centre(), 34, head.colour);
    const Button cross{.label = head.closeLabel,
                       .icon = icons::close,
                       .emphasis = Emphasis::Quiet,
                       .iconOnly = true,
                       .key = SDLK_ESCAPE,
                       .id = head.closeId};
    const bool closed = !cross.label.empty() && button(ui, line.takeRight(28).takeTop(28), cross);
    label(ui, line.takeTop(24), head.title, {Type::Heading});
    label(ui, line, head.subtitle, {Type::Small, palette::muted});
    return closed;
}

void takeCaption(Ui& ui, Rect& area, const Text& text) {
    label(ui, area.takeTop(lineHeight(Type::Caption), space::small), text, {Type::Caption, palette::muted});
}

void meter(Ui& ui, Rect area, double fraction, Colour colour) {
    ui.canvas().fill(area, palette::line, area.h / 2);
    area.w *= static_cast<float>(std::clamp(fraction, 0.0, 1.0));
    ui.canvas().fill(area, colour, area.h / 2);
}

void gauge(Ui& ui, Rect area, const Text& name, const Text& value, double fraction, Colour colour) {
    Rect line = area.takeTop(lineHeight(Type::Small), 3);
    label(ui, line.takeRight(textWidth(ui, value, Type::Small), space::tiny), value, {Type::Small});
    label(ui, line, name, {Type::Small, palette::muted});
    meter(ui, area.takeTop(4), fraction, colour);
}

void divider(Ui& ui, Rect area) {
    ui.canvas().fill({area.x, area.centre().y, area.w, 1 / ui.canvas().scale()}, palette::line);
}

void takeKeyCap(Ui& ui, Rect& line, const Text& name, Colour colour) {
    const Rect strip = line.takeRight(std::max(24.0F, textWidth(ui, name, Type::SmallStrong) + 14), space::small);
    const Rect plate = Rect::around(strip.centre(), strip.w, 20);
    ui.canvas().fill(plate, palette::raised, 4);
    ui.canvas().outline(plate, palette::muted.faded(0.45F), 4);
    ui.proofreader().setWords(true);
    label(ui, plate, name, {Type::SmallStrong, colour, Align::Centre});
    ui.proofreader().setWords(false);
}

} // namespace lw::ui
