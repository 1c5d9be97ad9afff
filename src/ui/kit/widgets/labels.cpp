#include "ui/kit/widgets/labels.hpp"

#include "ui/kit/text/fitting.hpp"

namespace lw::ui {
namespace {

void paintLine(Ui& ui, Rect area, const Text& whole, std::string_view text, SizedType type, TextLook look,
               bool clipped) {
    Canvas& canvas = ui.canvas();
    if (!area.overlaps(canvas.clip())) {
        return;
    }
    const Mask& mask = ui.masks().text(text, type);
    const float spare = area.w - ui.masks().width(text, type);
    const Point corner{area.x + spare * static_cast<float>(look.align) / 2,
                       area.centre().y - ui.masks().middle(text, type)};
    const Rect ink = Rect{corner.x, area.centre().y, area.w - spare, 0}.inset(1, -type.size() / 2);
    ui.proofreader().note(whole, text, ink.within(canvas.clip()), clipped, look.colour, canvas);
    canvas.stamp(mask, corner, look.colour);
}

} // namespace

float textWidth(Ui& ui, const Text& text, Type type) {
    return ui.masks().width(text.shown(), type);
}

void label(Ui& ui, Rect area, const Text& text, TextLook look) {
    ui.noteText(text, area);
    if (!ui.canvas().isPainting()) {
        return;
    }
    const FittedText fitted = fitLabel(ui.masks(), text, look.type, area);
    if (fitted.lines.size() > 1) {
        area = Rect::around(area.centre(), area.w, 2 * fitted.lineHeight);
    }
    for (const std::string& line : fitted.lines) {
        const Rect strip = fitted.lines.size() > 1 ? area.takeTop(fitted.lineHeight) : area;
        paintLine(ui, strip, text, line, fitted.type, look, fitted.clipped);
    }
}

void zoomedLabel(Ui& ui, Rect area, const Text& text, TextLook look, int percent) {
    ui.noteText(text, area);
    if (ui.canvas().isPainting()) {
        const SizedType type(look.type, percent);
        paintLine(ui, area, text, text.shown(), type, look, ui.masks().width(text.shown(), type) > area.w + 1);
    }
}

void paragraph(Ui& ui, Rect area, const Text& text, TextLook look) {
    ui.noteText(text, area);
    if (!ui.canvas().isPainting()) {
        return;
    }
    const FittedText fitted = fitParagraph(ui.masks(), text, look.type, area);
    ui.proofreader().setWords(true);
    for (const std::string& line : fitted.lines) {
        const bool overflows = area.h < fitted.lineHeight - 1;
        paintLine(ui, area.takeTop(fitted.lineHeight), text, line, fitted.type, look, overflows);
    }
    ui.proofreader().setWords(false);
}

float paragraphHeight(Ui& ui, float width, const Text& text, Type type) {
    return static_cast<float>(wrapped(ui.masks(), text.shown(), type, width).size()) * lineHeight(type);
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
