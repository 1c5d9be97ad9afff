#include "ui/battlefield/terrain/nature.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

constexpr Colour bark{0x6B5138};

Point fallTowards(float radians, float steepness) {
    return Point{std::cos(radians), std::sin(radians)} * steepness;
}

Colour foliageOf(const BiomeLook& biomeLook, CellRandom& random) {
    return biomeLook.leaf.mixed(biomeLook.dry, random.between(0, 0.38F)).mixed({0x5C6454}, 0.2F);
}

void paintBroadleaf(Brush& brush, Point3 foot, float size, Colour leaf, CellRandom& random) {
    const Point3 crown = foot + Point3{0, 0, 2.5F * size};
    brush.limb(foot, crown, 0.2F, bark);
    brush.leaves(crown, 1.15F * size, lit(leaf, 0.66F));
    const float start = random.between(0, fullTurn);
    for (int bough = 0; bough < 6; ++bough) {
        const float bearing = start + fullTurn * static_cast<float>(bough) / 6;
        const float radius = random.between(0.48F, 0.68F) * size;
        brush.leaves(crown + radial(bearing, 0.78F * size), radius, lit(leaf, sunOn(fallTowards(bearing, 0.45F))));
    }
    brush.leaves(crown + Point3{-0.1F, 0, 0.5F * size}, 0.68F * size, lit(leaf, 1.22F));
}

void paintConifer(Brush& brush, Point3 foot, float size, Colour leaf, CellRandom& random) {
    constexpr int sprays = 9;
    brush.limb(foot, foot + Point3{0, 0, 1.5F}, 0.17F, bark);
    for (const float tier : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const Point3 middle = foot + Point3{0, 0, (1.3F + 0.85F * tier) * size};
        const Point3 tip = middle + Point3{0, 0, 0.9F * size};
        const float radius = (1.3F - 0.29F * tier) * size;
        const float start = random.between(0, fullTurn);
        brush.ball(middle, radius * 0.72F, lit(leaf, 0.6F));
        for (int spray = 0; spray < sprays; ++spray) {
            const float bearing = start + fullTurn * static_cast<float>(spray) / sprays;
            brush.face({tip, middle + radial(bearing - 0.36F, radius * 0.66F), middle + radial(bearing, radius),
                        middle + radial(bearing + 0.36F, radius * 0.66F)},
                       lit(leaf, (0.86F + 0.11F * tier) * sunOn(fallTowards(bearing, 0.7F))));
        }
    }
}

void paintPalm(Brush& brush, Point3 foot, float size, Colour leaf, CellRandom& random) {
    constexpr int fronds = 9;
    const Point3 crown = foot + random.scatter(0.35F) + Point3{0, 0, 3 * size};
    brush.limb(foot, crown, 0.15F, lit(bark, 1.3F));
    const float start = random.between(0, fullTurn);
    for (int frond = 0; frond < fronds; ++frond) {
        // Every other one first, so that they overlap like a rosette rather than a fan.
        const float bearing = start + fullTurn * static_cast<float>(2 * frond) / fronds;
        const float reach = random.between(1.4F, 1.8F) * size;
        const Point3 tip = crown + radial(bearing + 0.12F, reach) - Point3{0, 0, 0.6F};
        for (const float side : {-0.3F, 0.3F}) {
            brush.face({crown, crown + radial(bearing + side, reach * 0.58F), tip},
                       lit(leaf, (1.05F + side * 0.45F) * sunOn(fallTowards(bearing, 0.45F))));
        }
    }
    brush.ball(crown, 0.16F, lit(leaf, 0.7F));
}

} // namespace

void paintGroundDetail(Brush& brush, Cell cell, Ground ground, const BiomeLook& biomeLook) {
    CellRandom random(cell, 1);
    const Point3 at = point3Of(cell) + random.scatter(0.45F);
    if (ground == Ground::Grass && random.chance(0.7F)) {
        const Colour blade = random.chance(0.5F) ? lit(biomeLook.lush, 0.62F) : lit(biomeLook.dry, 1.2F);
        for (const float splay : {-0.13F, 0.0F, 0.15F}) {
            brush.stroke(at + Point3{splay * 0.4F}, at + Point3{splay, 0, random.between(0.3F, 0.55F)}, 0.04F,
                         blade.faded(0.6F));
        }
    } else if (ground == Ground::Water && random.chance(0.1F)) {
        brush.stroke(at, at + Point3{random.between(0.4F, 0.9F), 0.06F}, 0.05F, {0xFFFFFF, 0.25F});
    } else if ((ground == Ground::Sand || ground == Ground::Snow) && random.chance(0.3F)) {
        brush.stroke(at, at + Point3{random.between(0.5F, 0.9F), -0.25F}, 0.07F, {0x302820, 0.08F});
    } else if ((ground == Ground::Dirt || ground == Ground::Rock || ground == Ground::Mud) && random.chance(0.3F)) {
        brush.ball(at, random.between(0.05F, 0.11F), biomeLook.stone);
    }
}

void paintTree(Brush& brush, Cell cell, const BiomeLook& biomeLook) {
    CellRandom random(cell);
    const Point3 foot = point3Of(cell) + random.scatter(0.2F);
    const float size = random.between(0.9F, 1.25F);
    const Colour leaf = foliageOf(biomeLook, random);
    switch (biomeLook.trees) {
    case TreeKind::Broadleaf: paintBroadleaf(brush, foot, size, leaf, random); break;
    case TreeKind::Conifer: paintConifer(brush, foot, size, leaf, random); break;
    case TreeKind::Palm: paintPalm(brush, foot, size, leaf, random); break;
    }
}

void paintBush(Brush& brush, Cell cell, const BiomeLook& biomeLook) {
    CellRandom random(cell);
    const Colour leaf = foliageOf(biomeLook, random);
    for (const float height : {0.3F, 0.45F, 0.7F}) {
        const Point3 at = point3Of(cell, height) + random.scatter(0.3F);
        brush.leaves(at, random.between(0.34F, 0.5F), lit(leaf, 0.62F + 0.65F * height));
    }
}

void paintCliff(Brush& brush, const Field& field, Cell cell, const BiomeLook& biomeLook) {
    const auto isWithin = [&](int cells) {
        return std::ranges::all_of(
            std::array<Cell, 4>{{{cells, 0}, {-cells, 0}, {0, cells}, {0, -cells}}},
            [&](Cell step) { return field[clampedToField(cell + step)].feature == Feature::Cliff; });
    };
    // Crags line the edge and thin out inwards, where the ground map shows the mass of the rock.
    CellRandom random(cell, 4);
    const float size = random.between(0, 1);
    if (!isWithin(1)) {
        paintRock(brush, cell, 0.85F + 0.35F * size, 1 + 1.2F * size, lit(biomeLook.stone, 0.9F));
    } else if (!isWithin(4) ? random.chance(0.3F) : random.chance(0.025F)) {
        paintRock(brush, cell, 0.8F + (isWithin(2) ? 1.3F : 0.7F) * size, 0.8F + 1.6F * size, biomeLook.stone);
    }
}

void paintCrop(Brush& brush, Cell cell) {
    CellRandom random(cell);
    brush.haze(point3Of(cell, 0.5F), 1.1F, {0xB8A450, 0.75F});
    for (const float across : {-0.33F, 0.0F, 0.33F}) {
        for (const float down : {-0.25F, 0.25F}) {
            const Point3 root = point3Of(cell) + Point3{across, down} + random.scatter(0.22F);
            const Point3 ear = root + Point3{random.between(0, 0.16F), 0, 0.8F};
            brush.stroke(root, ear, 0.07F, {0x7E7434, 0.8F});
            brush.stroke(ear, ear + Point3{0.06F, 0, 0.45F}, 0.11F, lit({0xDCC46C}, random.between(0.9F, 1.1F)));
        }
    }
}

void paintLog(Brush& brush, Cell cell) {
    CellRandom random(cell);
    const Point3 middle = point3Of(cell, 0.35F);
    const Point3 half = radial(random.between(0.1F, 3), 0.55F);
    brush.limb(middle - half, middle + half, 0.28F, bark);
    brush.limb(middle, middle + Point3{half.y * 0.7F, -half.x * 0.7F, 0.3F}, 0.07F, bark);
    brush.disc(middle + half * 1.1F, 0.2F, {0xC4A274});
    brush.ring(middle + half * 1.1F, 0.1F, 0.03F, bark);
}

void paintRubble(Brush& brush, Cell cell, Colour colour) {
    CellRandom random(cell);
    brush.haze(point3Of(cell), 0.9F, {0x1C1A18, 0.35F});
    for (int piece = 0; piece < 5; ++piece) {
        const Point3 at = point3Of(cell, 0.15F) + random.scatter(0.42F);
        brush.face({at + Point3{-0.2F, 0} + random.scatter(0.08F), at + Point3{0, -0.17F} + random.scatter(0.08F),
                    at + Point3{0.2F, 0} + random.scatter(0.08F), at + Point3{0, 0.15F} + random.scatter(0.08F)},
                   lit(colour, random.between(0.65F, 1.15F)));
    }
}

void paintRock(Brush& brush, Cell cell, float radiusM, float heightM, Colour colour) {
    constexpr std::size_t facets = 7;
    CellRandom random(cell);
    const Colour stone = lit(colour, random.between(0.9F, 1.1F));
    const float start = random.between(0, fullTurn);
    const auto bearingOf = [&](std::size_t corner) { return start + fullTurn * static_cast<float>(corner) / facets; };
    std::array<Point3, facets> base{};
    std::array<Point3, facets> top{};
    for (std::size_t i = 0; i < facets; ++i) {
        const Point3 out = radial(bearingOf(i), radiusM * random.between(0.8F, 1.15F));
        base[i] = point3Of(cell) + out;
        top[i] = point3Of(cell, heightM * random.between(0.8F, 1.1F)) + out * 0.62F;
    }
    brush.face(base, lit(stone, 0.55F));
    for (std::size_t i = 0; i < facets; ++i) {
        const std::size_t next = (i + 1) % facets;
        brush.face({base[i], base[next], top[next], top[i]},
                   lit(stone, 0.85F * sunOn(fallTowards(bearingOf(i) + 0.45F, 0.85F))));
    }
    brush.face(top, lit(stone, 1.08F));
    brush.face({top[0], top[1], top[2], top[4]}, lit(stone, 1.18F));
}

} // namespace lw::ui::battlefield
