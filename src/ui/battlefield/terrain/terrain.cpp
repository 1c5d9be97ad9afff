#include "ui/battlefield/terrain/terrain.hpp"

#include "ui/battlefield/art/resample.hpp"
#include "ui/battlefield/terrain/sheets.hpp"
#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/compositing.hpp"

#include <numeric>

namespace lw::ui::battlefield {
namespace {

std::span<Pixel> rowWithin(Image& image, PixelBox box, int y) {
    return {image.row(y) + box.left, image.row(y) + box.right};
}

} // namespace

Terrain::Terrain() = default;
Terrain::~Terrain() = default;

void Terrain::paint(Image& target, PixelBox box, FieldProjection projection, float restingPerMetre,
                    const battle::BattleView& view, const Cutaway& cutaway, const LevelLights& lights) {
    if (isEmpty(box)) {
        return;
    }
    if (!sheets_) {
        sheets_ = std::make_unique<Sheets>(view, cutaway);
    }
    const float cached = sheets_->pixelsPerMetre();
    if (projection.perMetre == restingPerMetre ? cached != projection.perMetre
                                               : cached == 0 || cached > projection.perMetre) {
        sheets_->zoomTo(std::min(restingPerMetre, projection.perMetre));
    }
    sheets_->follow(view, cutaway);
    relief_.resize(target.width(), target.height());
    if (sheets_->pixelsPerMetre() == projection.perMetre) {
        paintAsCached(target, box, projection, lights);
    } else {
        paintStretched(target, box, projection, lights);
    }
}

void Terrain::inHalves(PixelBox box, FieldProjection projection, const LevelLights& lights,
                       const std::function<void(PixelBox, LightCaster&)>& paint) {
    const std::array edges{box.top, std::midpoint(box.top, box.bottom), box.bottom};
    inParallel(casters_.size(), [&](std::size_t i) {
        const PixelBox half{box.left, edges.at(i), box.right, edges.at(i + 1)};
        if (!isEmpty(half)) {
            casters_.at(i).start(lights, half, projection);
            paint(half, casters_.at(i));
        }
    });
}

void Terrain::paintAsCached(Image& target, PixelBox box, FieldProjection projection, const LevelLights& lights) {
    sheets_->prepare(box, projection.origin);
    inHalves(box, projection, lights, [&](PixelBox half, LightCaster& caster) {
        sheets_->copy(target, relief_, half, projection.origin,
                      [&](int y) { caster.light(rowWithin(target, box, y), relief_.row(y) + box.left, y); });
    });
}

void Terrain::paintStretched(Image& target, PixelBox box, FieldProjection projection, const LevelLights& lights) {
    constexpr int spare = 3;
    unstretched_.resize(target.width() + spare, target.height() + spare);
    unstretchedRelief_.resize(unstretched_.width(), unstretched_.height());
    const float step = sheets_->pixelsPerMetre() / projection.perMetre;
    const Rect area = areaOf(box);
    const Point first = (area.corner() - projection.origin) * step;
    const FieldProjection coarse{Point{std::floor(first.x), std::floor(first.y)} * -1, sheets_->pixelsPerMetre()};
    const PixelBox needed{0, 0, static_cast<int>(area.w * step) + spare, static_cast<int>(area.h * step) + spare};
    sheets_->prepare(needed, coarse.origin);
    inBands(0, needed.bottom, [&](int top, int bottom) {
        sheets_->copy(unstretched_, unstretchedRelief_, {0, top, needed.right, bottom}, coarse.origin,
                      [](int /*y*/) {});
    });
    const Point start = first + coarse.origin;
    std::vector<int> columns(static_cast<std::size_t>(box.right - box.left));
    std::ranges::generate(columns, [&, x = 0.0F]() mutable { return static_cast<int>(start.x + x++ * step); });
    inHalves(box, projection, lights, [&](PixelBox half, LightCaster& caster) {
        resample(unstretched_, coarse, target, half, projection,
                 [&](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int y) {
                     blendRow(row, upper, lower, weight);
                     const ReliefPixel* from =
                         unstretchedRelief_.row(static_cast<int>(start.y + static_cast<float>(y - box.top) * step));
                     ReliefPixel* relief = relief_.row(y) + box.left;
                     std::ranges::transform(columns, relief, [from](int column) { return from[column]; });
                     caster.light(row, relief, y);
                 });
    });
}

} // namespace lw::ui::battlefield
