#include "battle/generation/layout.hpp"

#include "battle/generation/dressing.hpp"

namespace lw::battle {
namespace {

using rules::PlotSide;
using Step = rules::LayoutStep;

// Work is counted in cells. A city takes about a tenth of the most.
constexpr int mostLayoutWork = 3'000'000;
constexpr int workOfAStep = 50;
constexpr int workOfALot = 500;
constexpr int deepestSteps = 40;

/// A stretch of a plot's width or depth.
struct Stretch {
    int from = 0;
    int length = 0;
};

/// Blocks of about the size asked for, with gaps between them, that fill `totalM` exactly.
std::vector<Stretch> divide(int totalM, rules::Range<int> sizeM, int gapM, Random& random) {
    const int pitchM = (sizeM.least + sizeM.most) / 2 + gapM;
    const int count = sizeM.most == 0 ? 1 : std::max(1, (totalM + gapM + pitchM / 2) / pitchM);
    std::vector<int> sums{0};
    for (int i = 0; i < count; ++i) {
        sums.push_back(sums.back() + std::max(1, draw(sizeM, random)));
    }
    const int blocksM = totalM - gapM * (count - 1);
    std::vector<Stretch> blocks;
    for (std::size_t i = 0; i + 1 < sums.size(); ++i) {
        const int from = blocksM * sums[i] / sums.back();
        blocks.push_back({from + gapM * static_cast<int>(i), blocksM * sums[i + 1] / sums.back() - from});
    }
    return blocks;
}

class Planner {
public:
    Planner(Field& field, const SiteSpec& spec, std::vector<Lot>& lots, Random& random)
        : field_(field), spec_(spec), lots_(lots), random_(random), picker_(*spec.rules->maps, *spec.style),
          mirrored_(random.chance(0.5)) {}

    /// A step may change the plot for those after it.
    void carryOut(std::span<const Step> steps, Frontage& plot) {
        ++depth_;
        for (const Step& step : steps) {
            if (applies(step, plot)) {
                perform(step, plot);
            }
        }
        --depth_;
    }

private:
    bool applies(const Step& step, const Frontage& plot) {
        workLeft_ -= workLeft_ > 0 ? workOfAStep : 0;
        const Step::Conditions& when = step.when;
        const bool snow = spec_.terrain.ground == Ground::Snow;
        return workLeft_ > 0 && depth_ <= deepestSteps && plot.width() >= std::max(1, when.leastWidthM) &&
               plot.depth() >= std::max(1, when.leastDepthM) && rules::allows(when.styles, spec_.style) &&
               rules::allows(when.biomes, spec_.biome) && when.snow.value_or(snow) == snow &&
               (when.chance >= 1 || random_.chance(when.chance));
    }

    void perform(const Step& step, Frontage& plot) {
        std::visit([&](const auto& action) { this->perform(action, step, plot); }, step.action);
    }

    void fill(Ref<rules::LayoutRule> layout, Frontage plot) {
        if (layout) {
            carryOut(layout->steps, plot);
        }
    }

    void fill(const Step& step, Frontage plot) { perform(Step::Group{}, step, plot); }

    /// Half of all maps have left and right exchanged.
    PlotSide seen(PlotSide side) const {
        const bool sideways = side == PlotSide::Left || side == PlotSide::Right;
        return mirrored_ && sideways ? static_cast<PlotSide>(4 - static_cast<int>(side)) : side;
    }

    Dresser dresserOf(const Frontage& plot) {
        workLeft_ -= plot.plot.area() + field_.side();
        return {field_, spec_, random_};
    }

    void perform(const Step::Pave& pave, const Step& /*step*/, Frontage& plot) {
        dresserOf(plot).pave(pave, plot.plot);
    }
    void perform(const Step::Scatter& scatter, const Step& /*step*/, Frontage& plot) {
        dresserOf(plot).scatter(scatter, plot.plot);
    }
    void perform(const Step::Row& row, const Step& /*step*/, Frontage& plot) { dresserOf(plot).lineUp(row, plot); }
    void perform(const Step::Turn& turn, const Step& /*step*/, Frontage& plot) {
        plot = plot.turnedTo(seen(turn.to.pick(random_.fraction())));
    }

    void perform(const Step::Group& /*group*/, const Step& step, Frontage& plot) {
        workLeft_ -= workLeft_ > 0 ? workOfAStep : 0;
        if (step.layout) {
            carryOut(step.layout->steps, plot);
        }
        carryOut(step.steps, plot);
    }

    void perform(const Step::OneOf& /*oneOf*/, const Step& step, Frontage& plot) {
        std::vector<double> weights;
        weights.reserve(step.steps.size());
        for (const Step& option : step.steps) {
            weights.push_back(applies(option, plot) ? option.weight : 0);
        }
        if (std::ranges::any_of(weights, [](double weight) { return weight > 0; })) {
            perform(step.steps[random_.weightedIndex(weights)], plot);
        }
    }

    void perform(const Step::Strip& strip, const Step& step, Frontage& plot) {
        for (const PlotSide side : strip.sides) {
            const Frontage edge = plot.turnedTo(seen(side));
            if (strip.skipsMapEdge && !Plot::of(field_).holds(edge.part(0, -1, 1, 1).plot)) {
                continue;
            }
            const double share = random_.between(strip.share.least, strip.share.most);
            const int depthM = std::min(edge.depth(), strip.depthM.most > 0 ? draw(strip.depthM, random_)
                                                                            : static_cast<int>(share * edge.depth()));
            fill(step,
                 edge.part(0, 0, edge.width(), depthM).turnedTo(strip.facesIn ? PlotSide::Back : PlotSide::Front));
            plot.plot = edge.part(0, depthM, edge.width(), edge.depth() - depthM).plot;
        }
    }

    void perform(const Step::Middle& middle, const Step& step, Frontage& plot) {
        const auto fitted = [&](rules::Range<int> sizeM, int mostM) {
            return sizeM.most == 0 ? mostM : std::min(mostM, draw(sizeM, random_));
        };
        const int width = fitted(middle.widthM, plot.width());
        const int depth = fitted(middle.depthM, plot.depth());
        fill(step, plot.part((plot.width() - width) / 2, (plot.depth() - depth) / 2, width, depth));
    }

    /// Each block has the street on its left and the one before it, and their crossing, unless it is the first.
    void perform(const Step::Grid& grid, const Step& step, Frontage& plot) {
        const std::vector<Stretch> columns = divide(plot.width(), grid.widthM, grid.gapM, random_);
        const std::vector<Stretch> rows = divide(plot.depth(), grid.depthM, grid.gapM, random_);
        const int gap = grid.gapM;
        for (const auto& [back, depth] : rows) {
            for (const auto& [along, width] : columns) {
                if (along > 0) {
                    fill(grid.street, plot.part(along - gap, back, gap, depth).turnedTo(PlotSide::Left));
                }
                if (back > 0) {
                    fill(grid.street, plot.part(along, back - gap, width, gap));
                }
                if (along > 0 && back > 0) {
                    fill(grid.crossing, plot.part(along - gap, back - gap, gap, gap));
                }
                fill(step, plot.part(along, back, width, depth));
            }
        }
    }

    /// A prefab, and the width of its lot.
    struct Tenant {
        Ref<rules::PrefabRule> prefab;
        int widthM = 0;
    };

    /// Tries the other uses if the one that is drawn has nothing that fits.
    Ref<rules::PrefabRule> pickPrefab(const Step::Lots& lots, int widthM, int depthM) {
        workLeft_ -= workOfALot * static_cast<int>(lots.use.options.size());
        Ref<rules::PrefabRule> prefab = picker_.pick(lots.use.pick(random_.fraction()), widthM, depthM, random_);
        for (const auto& use : lots.use.options) {
            prefab = prefab ? prefab : picker_.pick(use.value, widthM, depthM, random_);
        }
        return prefab;
    }

    /// Their widths add up to the plot's, or there are none. In a terrace, what is left over is an alley.
    std::vector<Tenant> pickTenants(const Step::Lots& lots, const Frontage& plot) {
        std::vector<Tenant> tenants;
        const int depthM = plot.depth() - (lots.setbackM ? lots.setbackM->least : 0);
        int leftM = plot.width();
        while (!lots.alone || tenants.empty()) {
            const Ref<rules::PrefabRule> prefab = pickPrefab(lots, leftM - lots.gapM.least, depthM);
            if (!prefab) {
                break;
            }
            tenants.push_back({prefab, std::min(leftM, prefab->width + draw(lots.gapM, random_))});
            leftM -= tenants.back().widthM;
        }
        if (!lots.alone && lots.gapM.most == 0) {
            tenants.insert(tenants.begin() + random_.wholeBetween(0, static_cast<int>(tenants.size())), {{}, leftM});
            return tenants;
        }
        for (std::size_t i = 0; !tenants.empty() && leftM > 0; ++i, --leftM) {
            ++tenants[i % tenants.size()].widthM;
        }
        return tenants;
    }

    void perform(const Step::Lots& lots, const Step& step, Frontage& plot) {
        int along = 0;
        for (const auto& [prefab, widthM] : pickTenants(lots, plot)) {
            const Frontage yard = plot.part(along, 0, widthM, plot.depth());
            along += widthM;
            if (prefab) {
                addLot(lots, *prefab, yard);
                fill(step, yard);
            }
        }
    }

    void addLot(const Step::Lots& lots, const rules::PrefabRule& prefab, const Frontage& yard) {
        const int spareM = yard.depth() - prefab.depth;
        const int setbackM = lots.setbackM ? std::min(spareM, draw(*lots.setbackM, random_)) : spareM / 2;
        const Frontage footprint = yard.part((yard.width() - prefab.width) / 2, setbackM, prefab.width, prefab.depth);
        vacate(lots_, footprint.plot);
        lots_.push_back({prefab, footprint, random_.chance(0.5), lots.path, setbackM, lots.objective});
    }

    Field& field_;
    const SiteSpec& spec_;
    std::vector<Lot>& lots_;
    Random& random_;
    PrefabPicker picker_;
    bool mirrored_;
    int workLeft_ = mostLayoutWork;
    int depth_ = 0;
};

} // namespace

void layOut(Field& field, const SiteSpec& spec, std::span<const rules::LayoutStep> steps, const Plot& plot,
            std::vector<Lot>& lots, Random& random) {
    Frontage whole{plot.sharedWith(Plot::of(field)), static_cast<Facing>(random.index(4))};
    Planner(field, spec, lots, random).carryOut(steps, whole);
}

} // namespace lw::battle
