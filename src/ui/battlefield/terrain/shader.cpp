#include "ui/battlefield/terrain/shader.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/terrain/scenery/rounded_roof.hpp"

namespace lw::ui::battlefield {
namespace {

/// Not of unit length: level ground gets 1.
constexpr Point3 towardsSun{-shadowFall.x, -shadowFall.y, 1};
constexpr Colour lyingSnow{0xDCE3EA};
constexpr Colour sootStain{0x1A1715};
constexpr float unseenLight = 0.3F;

float sunshineOver(const Survey& survey) {
    constexpr PerEnum<rules::Weather, float> byWeather{{0.44F, 0.2F, 0.24F, 0.16F, 0.28F}};
    const Field& field = survey.field();
    return std::min(byWeather[field.sky.weather], field.night || survey.isUnderground() ? 0.3F : 1);
}

/// Where a point is in its solid's pattern: along the surface, and up it.
Point placeInPattern(const DepthBuffer::Face& face, Point3 point, Point3 normal) {
    const Solid& solid = face.solid;
    if (solid.material.use == Material::Use::Wall) {
        return {std::abs(normal.x) > std::abs(normal.y) ? point.y : point.x, point.z};
    }
    if (face.number == Solid::curvedFace) {
        const Point3 own = solid.toOwnFrame(point);
        const auto metresIn = [&](Point3 axis) {
            const Point3 perMetre = solid.toOwnFrame.normal(axis);
            return 1 / std::sqrt(dot(perMetre, perMetre));
        };
        return {std::atan2(own.y, own.x) * metresIn({1, 0, 0}), own.z * metresIn({0, 0, 1})};
    }
    const float steepness = length({normal.x, normal.y});
    if (steepness < 0.02F) {
        const Point grain = solid.material.grain;
        return {point.x * grain.x + point.y * grain.y, point.y * grain.x - point.x * grain.y};
    }
    const Point3 along{normal.y / steepness, -normal.x / steepness, 0};
    return {dot(point, along), dot(point, cross(along, normal))};
}

} // namespace

Shader::Shader(const Scenery& scenery, const OverheadMap& sun, const OverheadMap& sky, float pixelM)
    : scenery_(scenery), sun_(sun), sky_(sky), pixelM_(pixelM), sunshine_(sunshineOver(scenery.survey())),
      snowy_(scenery.survey().isSnowy()), dark_(scenery.survey().field().night || scenery.survey().isUnderground()) {}

Pixel Shader::land(Pixel colour, Point metres) const {
    Surface surface{
        .point = point3Of(metres), .normal = {0, 0, 1}, .mood = scenery_.moodAt(metres, 0), .colour = {colour}};
    return inLight(surface);
}

namespace {

/// A share of the joints above 1 makes them darker still.
void applyTexel(Colour& colour, float& light, const Texel& texel, const Material& material) {
    colour = colour.mixed({material.joints}, texel.joint).mixed({material.trim}, texel.mark);
    light *= (texel.light - 0.6F * std::max(texel.joint - 1, 0.0F)) * (1 - texel.mark) + texel.mark;
}

} // namespace

void Shader::paintPattern(Surface& surface, const DepthBuffer::Face& face) const {
    const Material& material = face.solid.material;
    if (material.pattern == Pattern::Plain) {
        return;
    }
    // Upright surfaces are foreshortened.
    const float pixelM = pixelM_ * (surface.normal.z < 0.5F ? 1.3F : 1) / material.scale;
    const Texel texel =
        texelOf(material.pattern, placeInPattern(face, surface.point, surface.normal) * (1 / material.scale), pixelM);
    applyTexel(surface.colour, surface.light, texel, material);
    surface.glow = std::max(surface.glow, texel.mark * material.trimGlow);
}

void Shader::paintWall(Surface& surface, const DepthBuffer::Face& face) const {
    const Material& material = face.solid.material;
    if (surface.normal.z > 0.9F) {
        surface.colour = {material.top};
        surface.mood.unseen = false;
        return;
    }
    const auto shareAbove = [&](float heightM) {
        return std::clamp((surface.point.z - heightM) * northPerHeight / pixelM_ + 0.5F, 0.0F, 1.0F);
    };
    if (surface.mood.indoors && material.inside) {
        surface.colour = {*material.inside};
    } else {
        paintPattern(surface, face);
        const float band = shareAbove(material.bandFromM);
        surface.colour = surface.colour.mixed({material.trim}, band);
        surface.glow = std::max(surface.glow, band * material.trimGlow);
        surface.light *= 0.72F + 0.28F * shareAbove(material.plinthUpToM);
    }
    surface.light *= 0.86F + 0.14F * ramp(surface.point.z, 0, 2.5F);
}

void Shader::paintRounded(Surface& surface, const Material& material) const {
    const RoundedRoof::Skin skin = material.rounded->skinAt({surface.point.x, surface.point.y}, pixelM_);
    surface.normal = skin.normal;
    applyTexel(surface.colour, surface.light, skin.texel, material);
    surface.colour = surface.colour.mixed(lit({material.trim}, 0.5F), skin.glass);
    surface.light += (1 - surface.light) * skin.glass;
    surface.glow = std::max(skin.texel.mark, 0.6F * skin.glass) * material.trimGlow;
    surface.gloss = material.pattern >= Pattern::Plates ? 0.3F + 0.6F * skin.glass : 0.08F;
}

void Shader::paintFoliage(Surface& surface, const Solid& solid) {
    const float dapple = solid.raggednessAt(FieldProjection{}(surface.point)) - 0.5F;
    surface.light *= 0.86F + 0.5F * dapple + 0.24F * surface.normal.z;
    surface.colour = surface.colour.mixed({0x5C6454}, 0.12F);
}

/// Ridges and the upper edges of things catch the light.
void Shader::paintEdges(Surface& surface, const DepthBuffer::Face& face) const {
    const bool roof = face.solid.material.use == Material::Use::Roof;
    if (surface.normal.z < 0.3F) {
        surface.light *= roof ? 0.7F : 1;
        return;
    }
    float nearestM = Extent::far;
    for (const Plane& plane : face.solid.planes()) {
        const bool counts = roof ? plane.normal.z > 0.2F && plane.normal.z < 1 : plane.normal.z > -0.5F;
        if (counts && plane.normal != surface.normal) {
            nearestM = std::min(nearestM, plane.offset - dot(plane.normal, surface.point));
        }
    }
    surface.light *= 1 + (roof ? 0.24F : 0.13F) * lineCover(nearestM, roof ? 0.22F : 0.07F, pixelM_);
}

Shaded Shader::face(const DepthBuffer::Face& face, Point3 point) const {
    const Solid& solid = face.solid;
    const Material& material = solid.material;
    const Point3 normal = solid.normalAt(point, face.number);
    const int level = std::clamp(static_cast<int>((point.z + (normal.z > 0.5F ? 0.05F : 0)) / floorHeightM(1)), 0,
                                 battle::mostLevels - 1);
    const Point facing = Point{point.x, point.y} + Point{normal.x, normal.y} * 0.3F;
    Surface surface{point, normal, level, scenery_.moodAt(facing, level), {material.colour}, 1, material.glow};
    if (material.use == Material::Use::Roof) {
        surface.mood.indoors = surface.mood.unseen = false;
    }
    if (material.rounded) {
        paintRounded(surface, material);
    } else if (solid.ragged) {
        paintFoliage(surface, solid);
    } else if (material.use == Material::Use::Wall) {
        paintWall(surface, face);
    } else {
        paintPattern(surface, face);
        if (material.use != Material::Use::Floor && face.number != Solid::curvedFace) {
            paintEdges(surface, face);
        }
        surface.gloss = face.number == Solid::curvedFace ? 0.14F : 0;
    }
    if (snowy_ && !surface.mood.indoors && surface.glow == 0 &&
        (material.use != Material::Use::Wall || point.z >= 1.2F)) {
        const float drifts = noiseAt({point.x * 0.7F, point.y * 0.7F}) + 0.4F * noiseAt({point.x * 4, point.y * 4});
        const float cover =
            point.z < 0.12F ? 0.5F * ramp(drifts, 0.55F, 1.15F) : ramp(surface.normal.z + 0.4F * drifts, 0.85F, 1.25F);
        surface.colour = surface.colour.mixed(lyingSnow, cover * (material.rounded ? 0.3F : 0.8F));
        surface.light += (1 - surface.light) * 0.6F * cover;
    }
    const Pixel colour = inLight(surface);
    return {colour, dark_ && !surface.mood.unseen ? surface.glow : 0};
}

float Shader::sootAt(const Surface& surface) const {
    const Point at{surface.point.x, surface.point.y};
    const Point corner = at - Point{0.5F, 0.5F};
    const Cell first{wholeBelow(corner.x), wholeBelow(corner.y), surface.level};
    const Point share = corner - pointOf(first);
    const auto along = [&](int south) {
        const auto sooty = [&](int east) { return scenery_.survey()[first + Cell{east, south}].sooty ? 1.0F : 0.0F; };
        return sooty(0) + (sooty(1) - sooty(0)) * share.x;
    };
    const Point streaked = at + Point{0, surface.point.z * 0.4F};
    const float rough = 0.6F * noiseAt(streaked * 1.1F) + 0.4F * noiseAt(streaked * 4);
    return 0.72F * ramp((along(0) + (along(1) - along(0)) * share.y) * (0.35F + rough), 0.1F, 1.05F);
}

Pixel Shader::inLight(Surface& surface) const {
    const Point3 normal = surface.normal;
    if (surface.mood.nearSoot) {
        surface.colour = surface.colour.mixed(sootStain, sootAt(surface));
    }
    // Looking from a little off the surface keeps it from shading itself.
    const Point3 off = surface.point + Point3{normal.x * 0.22F, normal.y * 0.22F, 0.1F + 0.15F * (1 - normal.z)};
    const float facing = std::max(dot(normal, towardsSun), 0.0F);
    const float sunlit = facing > 0 ? 1 - sun_.coverOver(off, 8) : 0;
    const float open = normal.z > 0.97F ? 1 - 0.42F * sky_.coverOver(off, 1.1F) : 1;
    float skylight = (1 - sunshine_) * open * (0.9F + 0.1F * normal.z + 0.12F * normal.y) * surface.light;
    float sunlight = sunshine_ * facing * sunlit * (0.5F + 0.5F * open) * surface.light;
    if (surface.gloss > 0) {
        constexpr Point3 halfway{-0.29F, 0.47F, 0.834F};
        const float glint = ramp(dot(normal, halfway), 0.86F, 1.02F);
        sunlight += surface.gloss * glint * glint * (0.3F + 0.7F * sunlit);
    }
    const float glow = dark_ ? surface.glow : 0.6F * surface.glow;
    const float dimmed = surface.mood.unseen ? unseenLight : 1;
    skylight *= 1 - glow;
    sunlight *= 1 - glow;
    // Shade is a little blue, and the sun a little yellow.
    const auto channel = [&](std::uint32_t shift, float warmth) {
        const float light = skylight * (1 - warmth) + sunlight * (1 + warmth * (1 - sunshine_) / sunshine_) + glow;
        const auto value = static_cast<int>(static_cast<float>((surface.colour.rgb >> shift) & 0xFFU) * light * dimmed);
        return static_cast<Pixel>(std::clamp(value, 0, 255)) << shift;
    };
    return channel(16, 0.08F) | channel(8, 0.02F) | channel(0, -0.12F);
}

} // namespace lw::ui::battlefield
