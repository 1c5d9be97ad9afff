#include "ui/kit/text/other_scripts.hpp"

#include "core/text.hpp"

#include <emscripten/val.h>
#include <fmt/format.h>

#include <cmath>

namespace lw::ui {

using emscripten::val;

std::string inCapitals(std::string_view text) {
    return val::u8string(printable(text).c_str()).call<std::string>("toUpperCase");
}

struct OtherScripts::Typesetter {
    void choose(const Face& face) { pen.set("font", fmt::format("{} {}px sans-serif", face.weight, face.pixels)); }

    val canvas = val::global("OffscreenCanvas").new_(1, 1);
    val pen = canvas.call<val>("getContext", val("2d"));
};

OtherScripts::OtherScripts(const std::filesystem::path& /*ownFonts*/) : typesetter_(std::make_shared<Typesetter>()) {}

int OtherScripts::width(std::string_view text, const Face& face) const {
    typesetter_->choose(face);
    return static_cast<int>(
        std::ceil(typesetter_->pen.call<val>("measureText", printable(text))["width"].as<double>()));
}

Mask OtherScripts::mask(std::string_view text, const Face& face) const {
    Mask mask(std::max(1, width(text, face)), face.height + 2 * headroomPixels);
    // A change of size clears the canvas, and its font.
    typesetter_->canvas.set("width", mask.width());
    typesetter_->canvas.set("height", mask.height());
    typesetter_->choose(face);
    typesetter_->pen.call<void>("fillText", printable(text), 0, headroomPixels + face.ascent);
    const auto rgba = emscripten::convertJSArrayToNumberVector<std::uint8_t>(
        typesetter_->pen.call<val>("getImageData", 0, 0, mask.width(), mask.height())["data"]);
    for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
        mask.row(0)[pixel] = rgba[4 * pixel + 3];
    }
    return mask;
}

} // namespace lw::ui
