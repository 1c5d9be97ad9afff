#include "ui/screens/common/fitting.hpp"

namespace lw::ui {

float fittedWidth(Ui& ui, const Button& spec, float usual) {
    // A button gives up all of its margins but `space::small` before it shortens its label.
    return std::max(usual, std::ceil(buttonWidth(ui, spec) - 2 * space::medium + space::small));
}

float fittedHeight(Ui& ui, float width, const Text& text, Type type, int usualLines) {
    return std::max(static_cast<float>(usualLines) * lineHeight(type), paragraphHeight(ui, width, text, type));
}

} // namespace lw::ui
