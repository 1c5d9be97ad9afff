#include "generate/sheet/page.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/terrain/terrain.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <fmt/format.h>

namespace lw::sheet {
namespace {

using namespace ui::battlefield;

constexpr int pageWidth = 1920;
constexpr int pageHeight = 1400;
constexpr int captionHeight = 20;
constexpr int gap = 4;

/// As if the squad could see everything.
LevelLights evenLights(const battle::Field& field) {
    constexpr ui::Pixel moonlight = 0x3C4658;
    constexpr ui::Pixel lamplight = 0x907C58;
    LevelLights lights;
    lights.fill({field.side(), field.side(), field.night ? moonlight : plainLight});
    for (const battle::Cell lamp : field.night ? field.lamps() : std::vector<battle::Cell>()) {
        const double reachM = field.traitsAt(lamp).lightM;
        forCellsWithin(field, centreOf(lamp), reachM, [&](battle::Cell cell) {
            ui::Pixel& light = lights[static_cast<std::size_t>(cell.level)].row(cell.y)[cell.x];
            const auto away = static_cast<float>(distance(centreOf(lamp), centreOf(cell)) / reachM);
            light = ui::blend(light, lamplight, ui::weightOf(ui::ramp(away, 1, 0)));
        });
    }
    return lights;
}

ui::Image pictureOf(const battle::BattleView& view, const Shot& shot) {
    const auto pixels = [&](float metres) { return std::round(metres * shot.pixelsPerMetre); };
    ui::Image picture(std::clamp(static_cast<int>(pixels(shot.areaM.w)), 1, pageWidth),
                      std::clamp(static_cast<int>(pixels(shot.areaM.h)), 1, pageHeight - captionHeight));
    Cutaway cutaway;
    cutaway.cap(shot.cutAt);
    Terrain().paint(picture, {0, 0, picture.width(), picture.height()},
                    {{-pixels(shot.areaM.x), -pixels(shot.areaM.y)}, shot.pixelsPerMetre}, shot.pixelsPerMetre, view,
                    cutaway, evenLights(*view.field));
    return picture;
}

ui::Point pixelAt(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

Pages::Pages(std::filesystem::path first, ui::MaskCache masks)
    : first_(std::move(first)), masks_(std::move(masks)), page_(pageWidth, pageHeight, ui::palette::night.rgb) {}

void Pages::add(battle::BattleView view, const Shot& shot) {
    view.roomsSeen.assign(view.field->rooms.size(), true);
    const ui::Image picture = pictureOf(view, shot);
    masks_.beginFrame(1);
    const ui::Mask& caption = masks_.text(shot.caption, ui::Type::Small);
    const int width = std::min(std::max(picture.width(), caption.width()), pageWidth);
    if (left_ + width > pageWidth) {
        left_ = 0;
        top_ = bottom_;
    }
    if (top_ + picture.height() + captionHeight > pageHeight) {
        savePage();
    }
    ui::Canvas canvas(page_, 1);
    canvas.copy(picture, pixelAt(left_, top_));
    canvas.stamp(caption, pixelAt(left_, top_ + picture.height()), {0xFFFFFF});
    right_ = std::max(right_, left_ + width);
    bottom_ = std::max(bottom_, top_ + picture.height() + captionHeight);
    left_ += width + gap;
}

void Pages::savePage() {
    std::filesystem::path path = first_;
    if (++saved_ > 1) {
        path.replace_filename(fmt::format("{}-{}.png", first_.stem().string(), saved_));
    }
    ui::Image trimmed(right_, bottom_);
    ui::Canvas(trimmed, 1).copy(page_, {});
    outcome_ = outcome_.and_then([&] { return savePng(trimmed, path); });
    if (outcome_) {
        fmt::print("{}\n", path.string());
    }
    page_ = ui::Image(pageWidth, pageHeight, ui::palette::night.rgb);
    left_ = top_ = right_ = bottom_ = 0;
}

Result<> Pages::finish() {
    if (bottom_ == 0) {
        return fail("nothing matches");
    }
    savePage();
    return outcome_;
}

} // namespace lw::sheet
