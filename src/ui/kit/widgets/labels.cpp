#include "ui/kit/widgets/labels.hpp"

#include "core/utf8.hpp"

namespace lw::ui {
namespace {

std::string shortenedToFit(Ui& ui, std::string_view text, Type type, float width) {
    std::string shown(text);
    while (!text.empty() && ui.masks().width(shown, type) > width + 1) {
        text = text.substr(0, characterBefore(text, text.size()));
        shown = std::string(text) + "…";
    }
    return shown;
}

/// The bytes of `text` that make its first line. A word that is longer than the line, such as a path, is broken.
std::size_t firstLineOf(Ui& ui, std::string_view text, Type type, float width) {
    text = text.substr(0, text.find('\n'));
    const auto fits = [&](std::size_t end) { return ui.masks().width(text.substr(0, end), type) <= width + 1; };
    if (fits(text.size())) {
        return text.size();
    }
    std::size_t end = 0;
    for (auto gap = text.find(' '); gap != std::string_view::npos && fits(gap); gap = text.find(' ', gap + 1)) {
        end = gap;
    }
    if (end == 0) {
        end = characterAfter(text, 0);
        while (end < text.size() && fits(characterAfter(text, end))) {
            end = characterAfter(text, end);
        }
    }
    return end;
}

std::vector<std::string_view> wrapped(Ui& ui, std::string_view text, Type type, float width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, firstLineOf(ui, text, type, width)));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return lines;
}

void paintLine(Ui& ui, Rect area, const Text& whole, std::string_view text, TextLook look, bool clipped) {
    Canvas& canvas = ui.canvas();
    if (!canvas.isPainting() || !area.overlaps(canvas.clip())) {
        return;
    }
    const Mask& mask = ui.masks().text(text, look.type);
    const float spare = area.w - ui.masks().width(text, look.type);
    const Point corner{area.x + spare * static_cast<float>(look.align) / 2,
                       area.centre().y - ui.masks().middle(text, look.type)};
    const Rect ink = Rect{corner.x, area.centre().y, area.w - spare, 0}.inset(1, -metricsOf(look.type).size / 2);
    ui.proofreader().note(whole, text, ink.within(canvas.clip()), clipped, look.colour, canvas);
    canvas.stamp(mask, corner, look.colour);
}

} // namespace

std::string capitalised(std::string_view text) {
    std::string shown(text);
    if (!shown.empty() && shown.front() >= 'a' && shown.front() <= 'z') {
        shown.front() = static_cast<char>(shown.front() - 'a' + 'A');
    }
    return shown;
}

float textWidth(Ui& ui, const Text& text, Type type) {
    return ui.masks().width(text.shown(), type);
}

void label(Ui& ui, Rect area, const Text& text, TextLook look) {
    ui.noteText(text, area);
    if (ui.canvas().isPainting()) {
        const std::string shown = shortenedToFit(ui, text.shown(), look.type, area.w);
        paintLine(ui, area, text, shown, look, shown != text.shown());
    }
}

void paragraph(Ui& ui, Rect area, const Text& text, TextLook look) {
    ui.noteText(text, area);
    ui.proofreader().setWords(true);
    for (const std::string_view line : wrapped(ui, text.shown(), look.type, area.w)) {
        const bool overflows = area.h < lineHeight(look.type) - 1;
        paintLine(ui, area.takeTop(lineHeight(look.type)), text, line, look, overflows);
    }
    ui.proofreader().setWords(false);
}

float paragraphHeight(Ui& ui, float width, const Text& text, Type type) {
    return static_cast<float>(wrapped(ui, text.shown(), type, width).size()) * lineHeight(type);
}

void takeParagraph(Ui& ui, Rect& area, const Text& text, TextLook look, float gap) {
    paragraph(ui, area.takeTop(paragraphHeight(ui, area.w, text, look.type), gap), text, look);
}

void icon(Ui& ui, Icon shape, Point centre, float size, Colour colour, Degrees turn) {
    if (ui.canvas().isPainting()) {
        ui.canvas().stamp(ui.masks().icon(shape, size, turn), Rect::around(centre, size, size).corner(), colour);
    }
}

} // namespace lw::ui
