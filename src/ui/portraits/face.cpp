#include "ui/portraits/face.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::ui {

Sitter sitterOf(const rules::SoldierLooks& looks, rules::ArmourLook armour, std::span<const rules::Scar> scars,
                bool fallen) {
    Sitter sitter{.looks = looks, .armour = armour, .fallen = fallen};
    for (const rules::Scar scar : scars) {
        sitter.scars[scar] = true;
    }
    return sitter;
}

void face(Ui& ui, Rect area, const Sitter& sitter) {
    Canvas& canvas = ui.canvas();
    area.w = area.h = std::min(area.w, area.h);
    const auto pixels = static_cast<int>(std::lrint(area.w * canvas.scale()));
    if (!canvas.isPainting() || pixels <= 0 || !area.overlaps(canvas.clip())) {
        return;
    }
    const bool closeUp = area.w < 2 * smallFace;
    const rules::SoldierLooks& looks = sitter.looks;
    const std::string key =
        fmt::format("face {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", pixels, closeUp, looks.face.value,
                    nameOf(looks.sex), nameOf(looks.ancestry), looks.age, looks.skin, nameOf(looks.build),
                    nameOf(looks.hair), nameOf(looks.hairColour), nameOf(looks.beard), nameOf(sitter.armour.shape),
                    nameOf(sitter.armour.finish), sitter.scars.values, sitter.fallen);
    canvas.copy(ui.pictures().find(key, [&] { return paintPortrait(sitter, pixels, closeUp); }), area.corner());
    canvas.outline(area, palette::line.faded(0.7F));
}

} // namespace lw::ui
