#include "ui/battlefield/terrain/sheet_painter.hpp"

#include "ui/battlefield/terrain/shader.hpp"
#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/theme.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float shadowTexelsPerMetre = 7;
constexpr float skyTexelsPerMetre = 2.5F;
constexpr FieldProjection inMetres;

Extent grown(const Extent& extent, float byM) {
    return {extent.least - Point3{byM, byM, 0}, extent.most + Point3{byM, byM, 0}};
}

/// Grows an extent to take in all that its shadow can fall on.
Extent withShadow(Extent extent) {
    const Point3 fall = point3Of(shadowFall * extent.most.z);
    extent.least.z = 0;
    extent.add({extent.least + fall, extent.most + fall});
    return grown(extent, 1);
}

Rect groundUnder(const SheetPainter::Job& job) {
    const Rect area = areaOf(job.box);
    const Point corner = job.projection.metresAt(area.corner());
    return {corner.x, corner.y, area.w / job.projection.perMetre, area.h / job.projection.perMetre};
}

/// Shades each face once, however many of a pixel's samples it covers.
class PixelResolver {
public:
    PixelResolver(const DepthBuffer& depths, const Shader& shader, FieldProjection projection, float sideM)
        : depths_(depths), shader_(shader), projection_(projection), fieldM_{0, 0, sideM, sideM} {}

    /// `pixel` holds the colour of the land.
    ReliefPixel resolve(Pixel& pixel, int x, int y) const {
        const auto [heights, faces] = depths_.at(x, y);
        Pixel redAndBlue = 0;
        Pixel green = 0;
        float glow = 0;
        SampleIds left = SampleIds{} - 1;
        for (int sample = 0; sample < samplesInPixel; ++sample) {
            if (left[sample] != 0) {
                const SampleIds alike = faces == faces[sample];
                const auto count = static_cast<Pixel>(-(alike[0] + alike[1] + alike[2] + alike[3]));
                const Point place = pointOf(Cell{x, y}) + Point{sampleX[sample], sampleY[sample]};
                const Shaded shaded = shade(faces[sample], projection_.metresAt(place), heights[sample], pixel);
                redAndBlue += (shaded.colour & 0xFF00FFU) * count;
                green += (shaded.colour & 0xFF00U) * count;
                glow += shaded.glow * static_cast<float>(count);
                left &= ~alike;
            }
        }
        pixel = (redAndBlue / samplesInPixel & 0xFF00FFU) | (green / samplesInPixel & 0xFF00U);
        return {static_cast<std::uint8_t>(std::min(heights[0] * ReliefPixel::stepsPerMetre + 0.5F, 255.0F)),
                static_cast<std::uint8_t>(glow * 255 / samplesInPixel)};
    }

private:
    Shaded shade(std::int32_t face, Point seenAt, float heightM, Pixel land) const {
        if (face != 0) {
            return shader_.face(depths_.faceOf(face), point3Of(seenAt - projection_.rise * heightM, heightM));
        }
        return {fieldM_.contains(seenAt) ? shader_.land(land, seenAt) : palette::night.rgb};
    }

    const DepthBuffer& depths_;
    const Shader& shader_;
    FieldProjection projection_;
    Rect fieldM_;
};

} // namespace

SheetPainter::SheetPainter(const battle::BattleView& view, const Cutaway& cutaway)
    : scenery_(view, cutaway), ground_(scenery_.survey()), sun_(view.field->side(), shadowFall, shadowTexelsPerMetre),
      sky_(view.field->side(), {}, skyTexelsPerMetre) {}

std::vector<Rect> SheetPainter::follow(const battle::BattleView& view, const Cutaway& cutaway) {
    const Scenery::Changes changes = scenery_.follow(view, cutaway);
    std::vector<Rect> stale;
    for (const Extent& place : changes.places) {
        sun_.invalidate(place);
        sky_.invalidate(place);
        stale.push_back(withShadow(place).seenBy(inMetres));
    }
    for (const Cell cell : changes.land) {
        ground_.invalidate(scenery_.survey(), cell);
        stale.push_back(squareOf(cell).inset(-GroundMap::frayM - 1.5F));
    }
    return stale;
}

void SheetPainter::prepare(std::span<const Job> jobs) {
    std::vector<Cell> cells;
    std::vector<std::size_t> sunSquares;
    std::vector<std::size_t> skySquares;
    for (const Job& job : jobs) {
        const Rect areaM = groundUnder(job);
        Extent shown{point3Of(areaM.corner()), {areaM.right(), areaM.bottom(), 0}};
        float topM = 0;
        scenery_.forSolidsIn(areaM, inMetres, [&](const Solid& solid) { topM = std::max(topM, solid.extent.most.z); });
        const Point3 behind = point3Of(job.projection.rise * -topM, topM + 0.3F);
        shown.add({shown.least + behind, shown.most + behind});
        ground_.listStale(areaM, scenery_.survey().field(), cells);
        sun_.listStale(grown(shown, 0.5F), sunSquares);
        sky_.listStale(grown(shown, 0.5F), skySquares);
    }
    constexpr std::size_t cellsInTask = 64;
    inParallel((cells.size() + cellsInTask - 1) / cellsInTask, [&](std::size_t task) {
        for (std::size_t i = task * cellsInTask; i < std::min((task + 1) * cellsInTask, cells.size()); ++i) {
            ground_.workOut(cells[i]);
        }
    });
    inParallel(sunSquares.size(), [&](std::size_t i) { sun_.workOut(sunSquares[i], scenery_); });
    inParallel(skySquares.size(), [&](std::size_t i) { sky_.workOut(skySquares[i], scenery_); });
}

void SheetPainter::paint(std::span<const Job> jobs) {
    prepare(jobs);
    inParallel(jobs.size(), [&](std::size_t i) { paintOne(jobs[i]); });
}

void SheetPainter::paintOne(const Job& job) const {
    ground_.paint(job.image, job.box, job.projection);
    DepthBuffer depths(job.box, job.projection);
    scenery_.forSolidsIn(areaOf(job.box), job.projection, [&](const Solid& solid) { depths.draw(solid); });
    const Shader shader(scenery_, sun_, sky_, 1 / job.projection.perMetre);
    const PixelResolver resolver(depths, shader, job.projection, static_cast<float>(scenery_.survey().field().side()));
    for (int y = job.box.top; y < job.box.bottom; ++y) {
        for (int x = job.box.left; x < job.box.right; ++x) {
            job.relief.row(y)[x] = resolver.resolve(job.image.row(y)[x], x, y);
        }
    }
}

} // namespace lw::ui::battlefield
