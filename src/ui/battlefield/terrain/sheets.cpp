#include "ui/battlefield/terrain/sheets.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

constexpr int sheetSide = 128;
constexpr PixelBox wholeSheet{0, 0, sheetSide, sheetSide};

PixelBox boxAroundBoth(PixelBox a, PixelBox b) {
    if (isEmpty(a) || isEmpty(b)) {
        return isEmpty(a) ? b : a;
    }
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

int sheetAt(int pixel) {
    return (pixel < 0 ? pixel - sheetSide + 1 : pixel) / sheetSide;
}

PixelBox sheetsUnder(PixelBox pixels) {
    return {sheetAt(pixels.left), sheetAt(pixels.top), sheetAt(pixels.right - 1) + 1, sheetAt(pixels.bottom - 1) + 1};
}

PixelBox movedBy(PixelBox box, int across, int down) {
    return {box.left + across, box.top + down, box.right + across, box.bottom + down};
}

} // namespace

Sheets::Sheets(const battle::BattleView& view, const Cutaway& cutaway) : painter_(view, cutaway) {}

void Sheets::follow(const battle::BattleView& view, const Cutaway& cutaway) {
    for (const Rect areaM : painter_.follow(view, cutaway)) {
        const Point corner = areaM.corner() * pixelsPerMetre_;
        const PixelBox pixels = pixelsUnder({corner.x, corner.y, areaM.w * pixelsPerMetre_, areaM.h * pixelsPerMetre_});
        for (auto& [place, sheet] : sheets_) {
            const PixelBox own =
                movedBy(pixels, -place.first * sheetSide, -place.second * sheetSide).within(wholeSheet);
            sheet.stale = boxAroundBoth(sheet.stale, own);
        }
    }
}

void Sheets::zoomTo(float pixelsPerMetre) {
    pixelsPerMetre_ = pixelsPerMetre;
    sheets_.clear();
}

FieldProjection Sheets::projectionOf(Place place) const {
    return {Point{static_cast<float>(place.first), static_cast<float>(place.second)} * -sheetSide, pixelsPerMetre_};
}

void Sheets::addJob(Place place, std::vector<SheetPainter::Job>& jobs) {
    if (!sheets_.contains(place)) {
        sheets_.emplace(place, Sheet{Image(sheetSide, sheetSide), Relief(sheetSide, sheetSide), wholeSheet});
    }
    if (Sheet& sheet = sheets_.at(place); !isEmpty(sheet.stale)) {
        jobs.push_back({sheet.image, sheet.relief, std::exchange(sheet.stale, {}), projectionOf(place)});
    }
}

/// A frame with nothing else to paint does two sheets just out of view, so that panning seldom waits for a whole row.
void Sheets::refresh(PixelBox shown) {
    constexpr int kept = 2;
    std::erase_if(sheets_, [&](const auto& entry) {
        const auto [column, row] = entry.first;
        return column < shown.left - kept || column >= shown.right + kept || row < shown.top - kept ||
               row >= shown.bottom + kept;
    });
    std::vector<SheetPainter::Job> jobs;
    for (const int margin : {0, 1}) {
        for (int row = shown.top - margin; row < shown.bottom + margin; ++row) {
            for (int column = shown.left - margin; column < shown.right + margin && (margin == 0 || jobs.size() < 2);
                 ++column) {
                addJob({column, row}, jobs);
            }
        }
    }
    painter_.paint(jobs);
}

void Sheets::prepare(PixelBox box, Point origin) {
    refresh(sheetsUnder(movedBy(box, -static_cast<int>(origin.x), -static_cast<int>(origin.y))));
}

void Sheets::copy(Image& target, Relief& relief, PixelBox box, Point origin,
                  const std::function<void(int)>& copied) const {
    const int x = static_cast<int>(origin.x);
    const int y = static_cast<int>(origin.y);
    const PixelBox shown = sheetsUnder(movedBy(box, -x, -y));
    std::vector<const Sheet*> abreast;
    for (int row = shown.top; row < shown.bottom; ++row) {
        abreast.clear();
        for (int column = shown.left; column < shown.right; ++column) {
            abreast.push_back(&sheets_.at({column, row}));
        }
        // Line by line across the sheets, since memory is much quicker to write in order.
        const int top = y + row * sheetSide;
        for (int line = std::max(top, box.top); line < std::min(top + sheetSide, box.bottom); ++line) {
            int left = x + shown.left * sheetSide;
            for (const Sheet* sheet : abreast) {
                const int first = std::max(left, box.left);
                const int count = std::min(left + sheetSide, box.right) - first;
                std::copy_n(sheet->image.row(line - top) + (first - left), count, target.row(line) + first);
                std::copy_n(sheet->relief.row(line - top) + (first - left), count, relief.row(line) + first);
                left += sheetSide;
            }
            copied(line);
        }
    }
}

} // namespace lw::ui::battlefield
