#include "ui/battlefield/terrain/solids/patterns.hpp"

#include "ui/battlefield/art/noise.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::Pattern;

class PatternMaker {
public:
    PatternMaker(Point at, float pixelM) : at_(at), pixelM_(pixelM) {}

    /// Patches about `sizeM` wide, from -0.5 to 0.5.
    float blotches(Point sizeM) const {
        return (noiseAt({at_.x / sizeM.x, at_.y / sizeM.y}) - 0.5F) * clarity(2 * std::min(sizeM.x, sizeM.y));
    }
    float blotches(float sizeM) const { return blotches({sizeM, sizeM}); }

    Texel mottled(float broad, float fine) const { return {1 + broad * blotches(1.7F) + fine * blotches(0.13F)}; }

    /// Rows of blocks, each shifted by `bond` of a block from the one below.
    Texel courses(Point blockM, float bond, float jointM, float variety) const {
        const int row = wholeBelow(at_.y / blockM.y);
        const float along = at_.x + bond * blockM.x * static_cast<float>(row);
        const float shade = hashNoiseAt(wholeBelow(along / blockM.x), row) - 0.5F;
        return {1 + variety * shade, std::max(lines(along, blockM.x, jointM), lines(at_.y, blockM.y, jointM))};
    }

    /// Courses that overlap, as on a roof: each is dark under the one above.
    Texel lapped(Point blockM, float bond, float variety) const {
        Texel texel = courses(blockM, bond, 0.03F, variety);
        texel.light += 0.22F * (0.5F - fractionalPart(at_.y / blockM.y)) * clarity(blockM.y) + 0.14F * blotches(1.9F);
        return texel;
    }

    /// From -0.5 in the troughs to 0.5 on the crests.
    float waves(float along, float periodM) const {
        return (ramp(offMultiple(along, periodM), 0, periodM / 2) - 0.5F) * clarity(periodM);
    }

    float lines(float along, float periodM, float widthM) const {
        const float sharp = clarity(periodM);
        return lineCover(offMultiple(along, periodM), widthM, pixelM_) * sharp + widthM / periodM * (1 - sharp);
    }

    float bands(float along, float widthM) const { return lineCover(offMultiple(along, 2 * widthM), widthM, pixelM_); }

    /// Rounded stones: the cells round points that are scattered over a staggered grid.
    Texel stones(Point sizeM, float scatter, float jointM, float variety) const {
        const Point place{at_.x / sizeM.x, at_.y / sizeM.y};
        float nearest = 9;
        float second = 9;
        float shade = 0;
        const int firstRow = wholeBelow(place.y - 0.5F);
        for (const int row : {firstRow, firstRow + 1}) {
            const float stagger = row % 2 == 0 ? 0 : 0.5F;
            const int firstColumn = wholeBelow(place.x - stagger - 0.5F);
            for (const int column : {firstColumn, firstColumn + 1}) {
                const float own = hashNoiseAt(column, row);
                const Point stray = Point{own - 0.5F, fractionalPart(own * 37) - 0.5F} * scatter;
                const Point middle{static_cast<float>(column) + stagger + 0.5F, static_cast<float>(row) + 0.5F};
                const float away = length(middle + stray - place);
                second = std::min(second, std::max(away, nearest));
                shade = away < nearest ? fractionalPart(own * 91) : shade;
                nearest = std::min(nearest, away);
            }
        }
        const float sharp = clarity(sizeM.y);
        return {1 + (variety * (shade - 0.5F) + 0.2F * (0.35F - nearest)) * sharp,
                lineCover((second - nearest) * sizeM.y / 2, jointM, pixelM_) * sharp, shade};
    }

    Texel paving(Pattern pattern) const;
    Texel walling(Pattern pattern) const;
    Texel covering(Pattern pattern) const;

private:
    /// Falls to 0 for what repeats too finely to be told apart.
    float clarity(float periodM) const { return std::clamp(periodM / pixelM_ * 0.6F - 0.8F, 0.0F, 1.0F); }

    PatternMaker across() const { return {{at_.y, at_.x}, pixelM_}; }

    static Texel weathered(Texel texel, float by) { return {texel.light + by, texel.joint}; }
    Texel asphalt() const;
    Texel parquet() const;
    Texel timbering() const;
    Texel flesh() const;

    Point at_;
    float pixelM_;
};

Texel PatternMaker::asphalt() const {
    const float broad = blotches(2.9F);
    return {1 + 0.11F * broad + 0.05F * blotches(0.6F) + 0.09F * blotches(0.07F) - 0.04F * ramp(broad, 0.26F, 0.29F)};
}

Texel PatternMaker::parquet() const {
    constexpr float squareM = 0.66F;
    const bool turned = (wholeBelow(at_.x / squareM) + wholeBelow(at_.y / squareM)) % 2 == 0;
    Texel texel = (turned ? across() : *this).courses({squareM, squareM / 3}, 0, 0.015F, 0.12F);
    texel.light += turned ? 0.05F : -0.05F;
    return texel;
}

Texel PatternMaker::timbering() const {
    const bool braced = wholeBelow(at_.x) % 3 == 0;
    const float brace = braced ? lines(at_.x + at_.y / 1.5F, 1, 0.15F) : 0;
    return {1 + 0.08F * blotches(0.7F), 0, std::max({lines(at_.x, 1, 0.15F), lines(at_.y, 1.5F, 0.2F), brace})};
}

Texel PatternMaker::flesh() const {
    const float swelling = blotches(1.5F) + 0.35F * blotches(0.5F);
    const float vein = lineCover(std::abs(swelling), 0.045F, pixelM_);
    return {0.8F + 0.9F * std::abs(swelling) + 0.12F * blotches(0.16F), 0, 0.55F * vein};
}

Texel PatternMaker::paving(Pattern pattern) const {
    using enum Pattern;
    switch (pattern) {
    case Asphalt: return asphalt();
    case Concrete: return weathered(courses({4, 4}, 0, 0.03F, 0.05F), mottled(0.11F, 0.06F).light - 1);
    case Gravel: return {mottled(0.14F, 0.3F).light + 0.25F * blotches(0.07F)};
    case Furrows: return {mottled(0.18F, 0.16F).light + 0.32F * waves(at_.y + 0.1F * blotches(1.1F), 0.66F)};
    case Cobbles: return weathered(stones({0.36F, 0.3F}, 0.3F, 0.04F, 0.2F), 0.12F * blotches(2.1F));
    case Slabs: return weathered(courses({1, 1}, 0, 0.035F, 0.08F), 0.08F * blotches(1.3F));
    case Tiles: return courses({0.5F, 0.5F}, 0, 0.03F, 0.08F);
    case Chequer:
        return {1 + 0.05F * blotches(1), 0, std::abs(bands(at_.x + 0.25F, 0.5F) - bands(at_.y + 0.25F, 0.5F))};
    case Boards: return courses({3, 1.0F / 3}, 0.37F, 0.025F, 0.17F);
    case Parquet: return parquet();
    case Carpet: return mottled(0.06F, 0.09F);
    case Grating: return courses({0.25F, 0.25F}, 0, 0.09F, 0);
    case Hazard: return {1 + 0.1F * blotches(0.5F), 0, bands(at_.x + at_.y, 1.0F / 3)};
    case Stripes: return {1, 0, bands(at_.x, 0.25F)};
    case Pool: return {1 + 0.12F * blotches(1.2F) + 0.2F * ramp(std::abs(blotches(0.45F)), 0.08F, 0)};
    default: return {};
    }
}

Texel PatternMaker::walling(Pattern pattern) const {
    using enum Pattern;
    switch (pattern) {
    case Brick: return weathered(courses({0.5F, 0.25F}, 0.5F, 0.035F, 0.22F), 0.12F * blotches(1.4F));
    case Blocks: return weathered(courses({1, 0.5F}, 0.5F, 0.035F, 0.12F), 0.1F * blotches(1.4F));
    case Stone: return weathered(stones({0.6F, 0.42F}, 0.5F, 0.055F, 0.3F), 0);
    case Plaster: return {1 + 0.07F * blotches(1.3F) + 0.06F * blotches({0.25F, 1.6F})};
    case Adobe: return {1 + 0.14F * blotches({1.3F, 0.7F}) + 0.09F * blotches({0.35F, 0.16F})};
    case Planks: return across().courses({6, 0.25F}, 0.37F, 0.03F, 0.16F);
    case Logs: return {1 + 0.36F * waves(at_.y, 0.375F) + 0.15F * blotches({1.5F, 0.3F}), lines(at_.y, 0.375F, 0.04F)};
    case Timbered: return timbering();
    case Panels: return weathered(courses({2, 1.5F}, 0, 0.04F, 0.08F), 0.06F * blotches({0.4F, 2}));
    case Tin:
        return {courses({1, 2.4F}, 0, 0, 0.1F).light + 0.2F * waves(at_.x, 1.0F / 3) + 0.13F * blotches({0.8F, 2})};
    case Glass: return {1.05F + 0.3F * waves(at_.x + at_.y * 0.9F, 2.7F), courses({1, 1.5F}, 0, 0.07F, 0).joint};
    case Mesh: return {1 + 0.8F * std::max(lines(at_.x + at_.y, 0.3F, 0.06F), lines(at_.x - at_.y, 0.3F, 0.06F))};
    case Rust: return {mottled(0.15F, 0.12F).light, ramp(blotches(0.7F) + 0.5F * blotches(0.2F), 0, 0.3F)};
    default: return {};
    }
}

Texel PatternMaker::covering(Pattern pattern) const {
    using enum Pattern;
    switch (pattern) {
    case Pantiles: return {lapped({0.36F, 0.5F}, 0, 0.15F).light + 0.2F * waves(at_.x, 0.36F)};
    case Slates: return lapped({0.45F, 0.38F}, 0.5F, 0.18F);
    case Thatch:
        return {1 + 0.3F * blotches({0.08F, 0.7F}) + 0.14F * blotches(1.2F) -
                0.16F * (fractionalPart(at_.y / 0.9F + 0.3F * blotches(0.3F)) - 0.5F)};
    case Plates: {
        const Texel plate = stones({1.15F, 1}, 0, 0.06F, 0.14F);
        return {plate.light, plate.joint, plate.mark > 0.85F ? 0.7F * plate.joint : 0};
    }
    case Ribs: {
        const float along = at_.x + 0.25F * blotches(1.3F);
        return {1 + 0.42F * waves(along, 1) + 0.1F * blotches(0.3F), 0, 0.7F * lines(along, 3, 0.07F)};
    }
    case Flesh: return flesh();
    default: return {1 + 0.3F * blotches(0.12F)};
    }
}

} // namespace

Texel texelOf(rules::Pattern pattern, Point at, float pixelM) {
    const PatternMaker maker(at, pixelM);
    if (rules::isLand(pattern)) {
        return {1 + 0.2F * maker.blotches(0.5F) + 0.14F * maker.blotches(0.14F)};
    }
    if (pattern < rules::Pattern::Brick) {
        return maker.paving(pattern);
    }
    return pattern < rules::Pattern::Pantiles ? maker.walling(pattern) : maker.covering(pattern);
}

} // namespace lw::ui::battlefield
