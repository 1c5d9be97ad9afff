#include "ui/screens/common/fitting.hpp"

namespace lw::ui {

float fittedWidth(Ui& ui, const Button& spec, float usual) {
    // A button gives up all of its margins but `space::small` before it shortens its label.
    return std::max(usual, std::ceil(buttonWidth(ui, spec) - 2 * space::medium + space::small));
}

float fittedHeight(Ui& ui, float width, const Text& text, Type type, int usualLines) {
    return std::max(static_cast<float>(usualLines) * lineHeight(type), paragraphHeight(ui, width, text, type));
}

std::vector<Rect> fittedColumns(Ui& ui, Rect line, std::span<const Button> buttons, float gap) {
    const auto count = static_cast<float>(buttons.size());
    const float room = line.w - gap * (count - 1);
    float total = 0;
    float widest = 0;
    for (const Button& spec : buttons) {
        total += fittedWidth(ui, spec, 0);
        widest = std::max(widest, fittedWidth(ui, spec, 0));
    }
    std::vector<Rect> columns;
    for (const Button& spec : buttons) {
        const float share = widest * count <= room ? 1 / count : fittedWidth(ui, spec, 0) / total;
        columns.push_back(line.takeLeft(room * share, gap));
    }
    return columns;
}

} // namespace lw::ui
