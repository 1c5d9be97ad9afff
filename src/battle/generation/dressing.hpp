/// The steps of a layout that change the field: paving, scattering and rows.
#pragma once

#include "battle/generation/generated_map.hpp"
#include "battle/generation/palette.hpp"
#include "battle/generation/plot.hpp"

namespace lw::battle {

inline int draw(rules::Range<int> range, Random& random) {
    return random.wholeBetween(range.least, range.most);
}

/// Serves one step, within which the style's stand-in for a thing stays the same.
class Dresser {
public:
    Dresser(Field& field, const SiteSpec& spec, Random& random)
        : field_(field), spec_(spec), random_(random), palette_(*spec.style, random.seed()) {}

    void pave(const rules::LayoutStep::Pave& step, const Plot& plot);
    void scatter(const rules::LayoutStep::Scatter& step, const Plot& plot);
    void lineUp(const rules::LayoutStep::Row& step, const Frontage& frontage);

private:
    template <class Number>
    Number pick(const rules::Choice<Number>& choice) {
        return palette_(choice.pick(random_.fraction()));
    }

    /// Returns how deep the row is.
    int lineUpOnce(const rules::LayoutStep::Row& step, const Frontage& frontage, std::optional<int> backM);

    /// Does nothing unless all of it is within the plot, and nothing solid is there.
    void stand(Feature feature, Facing facing, Cell corner, const Plot& within);

    Field& field_;
    const SiteSpec& spec_;
    Random& random_;
    Palette palette_;
};

} // namespace lw::battle
