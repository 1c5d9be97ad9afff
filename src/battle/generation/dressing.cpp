#include "battle/generation/dressing.hpp"

#include "battle/generation/landscape.hpp"
#include "battle/generation/noise.hpp"

namespace lw::battle {
namespace {

bool isInRaggedDisc(const Plot& plot, Cell cell, double noise) {
    const Vec2 offset = centreOf(cell) - plot.centre();
    return within({offset.x / plot.width(), offset.y / plot.depth()}, {}, 0.22 + 0.28 * noise);
}

} // namespace

void Dresser::stand(Feature feature, Facing facing, Cell corner, const Plot& within) {
    const Plot footprint = Plot::from(corner, field_.footprintOf(feature, facing));
    bool free = within.holds(footprint);
    forCellsOf(field_, footprint, [&](Cell cell) { free = free && field_.traitsAt(cell).walkable; });
    if (free) {
        forCellsOf(field_, footprint, [&](Cell cell) { clearFeature(field_, cell); });
        field_.place(corner, feature, facing);
    }
}

void Dresser::pave(const rules::LayoutStep::Pave& step, const Plot& plot) {
    const Ground ground = step.ground.empty() ? spec_.terrain.ground : pick(step.ground);
    forCellsOf(field_, plot, [&](Cell cell) {
        clearFeature(field_, cell);
        field_.reshape(cell).ground = ground;
    });
}

void Dresser::scatter(const rules::LayoutStep::Scatter& step, const Plot& plot) {
    constexpr int clumpM = 7;
    const Noise clumps(field_.side(), clumpM, random_);
    forCellsOf(field_, plot, [&](Cell cell) {
        if (!clumps.picks(cell, step.share, step.clumped, random_) || field_[cell].ground == Ground::Water ||
            (step.round && !isInRaggedDisc(plot, cell, clumps(cell)))) {
            return;
        }
        if (!step.ground.empty()) {
            field_.reshape(cell).ground = pick(step.ground);
        }
        if (!step.feature.empty() && field_[cell].feature == Feature::None) {
            const Feature feature = pick(step.feature);
            stand(feature, static_cast<Facing>(random_.index(4)), cell, plot);
        }
    });
}

void Dresser::lineUp(const rules::LayoutStep::Row& step, const Frontage& frontage) {
    if (!step.rowGapM) {
        lineUpOnce(step, frontage, step.setbackM);
        return;
    }
    for (int backM = step.setbackM.value_or(0); backM < frontage.depth();) {
        backM += lineUpOnce(step, frontage, backM) + *step.rowGapM;
    }
}

int Dresser::lineUpOnce(const rules::LayoutStep::Row& step, const Frontage& frontage, std::optional<int> backM) {
    const int end = frontage.width() - step.marginM;
    int deepest = 1;
    int leftInRun = draw(step.run, random_);
    for (int along = step.marginM; along < end;) {
        const Feature feature = pick(step.feature);
        const Facing facing = facingOf(step.facing.pick(random_.fraction()), frontage.front);
        const Frontage size{Plot::from({}, field_.footprintOf(feature, facing)), frontage.front};
        const Frontage spot =
            frontage.part(along, backM.value_or((frontage.depth() - size.depth()) / 2), size.width(), size.depth());
        along += size.width();
        if (along <= end && feature != Feature::None && random_.chance(step.share)) {
            stand(feature, facing, spot.plot.first, frontage.plot);
        }
        deepest = std::max(deepest, size.depth());
        if (--leftInRun == 0) {
            along += draw(step.gapM, random_);
            leftInRun = draw(step.run, random_);
        }
    }
    return deepest;
}

} // namespace lw::battle
