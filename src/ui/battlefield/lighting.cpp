#include "ui/battlefield/lighting.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/kit/paint/vectorised.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

using battle::Spot;

struct AmbientLight {
    Colour unseen;
    Colour seen;
};

/// Fog and dust hide the distance behind a veil instead, so they dim it less.
constexpr PerEnum<rules::Weather, AmbientLight> daylight{{{
    {{0x565B65}, {0x848280}},
    {{0x464E5C}, {0x686F78}},
    {{0x585E6C}, {0x787C84}},
    {{0x60646A}, {0x76787A}},
    {{0x66584A}, {0x887862}},
}}};
constexpr AmbientLight moonlight{{0x222A3C}, {0x404C62}};

constexpr Colour lampColour{0x74582A};

template <class Combine>
constexpr Pixel byChannel(Pixel a, Pixel b, Combine combine) {
    const auto channel = [&](Pixel mask) { return std::min(combine(a & mask, b & mask), mask); };
    return channel(0xFF0000) | channel(0xFF00) | channel(0xFF);
}

Pixel& lightOn(LevelLights& lights, Cell cell) {
    return lights[static_cast<std::size_t>(cell.level)].row(cell.y)[cell.x];
}

/// Adds lights to a part of the field. Where two meet the brighter counts, or a huddle of torches would glare.
class Glows {
public:
    Glows(LevelLights& lights, const battle::Field& field, CellBox box) : lights_(lights), field_(field), box_(box) {}

    /// `shareAt` may hold some of the light back from a cell of the source's level.
    template <class ShareAt>
    void add(Spot source, double reachM, Colour colour, const ShareAt& shareAt) {
        const Point centre = pointOf(source);
        const auto reach = static_cast<float>(reachM);
        if (colour.opacity <= 0) {
            return;
        }
        CellBox::under(Rect::around(centre, 2 * reach, 2 * reach), field_)
            .within(box_)
            .forEach(source.level, [&](Cell cell) {
                const Point offset = pointOf(centreOf(cell)) - centre;
                const float awayM = length(offset);
                if (awayM < reach) {
                    raise(cell, colour.faded(ramp(awayM / reach, 1, -0.3F) * shareAt(cell, offset, awayM)));
                }
            });
    }

    void add(Spot source, double reachM, Colour colour) {
        add(source, reachM, colour, [](Cell, Point, float) { return 1.0F; });
    }

private:
    /// It falls through the air to the floor below, and reaches the tops of what stands there.
    void raise(Cell cell, Colour colour) {
        if (colour.opacity < 0.02F) {
            return;
        }
        const Pixel glow = blend(0, colour.rgb, weightOf(colour.opacity));
        const Cell above = cell + battle::oneLevel;
        const int highest = field_.contains(above) && !field_.hasFloor(above) ? above.level : cell.level;
        for (Cell lit = field_.floorUnder(cell); lit.level <= highest; ++lit.level) {
            Pixel& light = lightOn(lights_, lit);
            light = byChannel(light, glow, [](Pixel a, Pixel b) { return std::max(a, b); });
        }
    }

    LevelLights& lights_;
    const battle::Field& field_;
    CellBox box_;
};

/// A beam goes only where the squad can see, so that walls stop it.
void addTorches(Glows& glows, const FieldScene& scene, const SightMap& sight) {
    constexpr double beamM = 20;
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        if (!isActive(soldier.figure)) {
            continue;
        }
        const Spot place = scene.placeOf(soldier.figure);
        const Point way = pointOf(soldier.figure.facing);
        glows.add(place, 5, {0x2C2A20});
        glows.add(place, beamM, {0x585234}, [&](Cell cell, Point offset, float awayM) {
            const float ahead = (offset.x * way.x + offset.y * way.y) / std::max(awayM, 0.1F);
            return ahead < 0.82F ? 0 : ramp(ahead, 0.82F, 0.96F) * static_cast<float>(sight[cell]) / 255;
        });
    }
}

void addFlames(Glows& glows, const FieldScene& scene, CellBox inView) {
    const battle::Field& field = *scene.view.field;
    const float contrast = field.night ? 1 : 0.3F;
    for (int level = 0; level < battle::mostLevels; ++level) {
        inView.forEach(level, [&](Cell cell) {
            if (field[cell].fire > 0) {
                const float flicker = 0.7F + 0.3F * noiseAt({scene.seconds() * 5, static_cast<float>(cell.x + cell.y)});
                glows.add(centreOf(cell), 6, {0xC05410, flicker * contrast});
            }
        });
    }
    for (const battle::Blast& blast : scene.view.effects.blasts) {
        glows.add(blast.centre, 4 * blast.radiusM, {0xFFA050, ramp(scene.ageOf(blast.at), 0.7F, 0) * contrast});
    }
    for (const battle::ShotTrail& tracer : scene.view.effects.tracers) {
        const float flash = field.night ? ramp(scene.ageOf(tracer.at), 0.2F, 0) : 0;
        glows.add(tracer.from, 5, {tracer.side == battle::Faction::Squad ? 0x886028U : 0x882840U, flash});
    }
}

/// To a row of cells, of which `seen` has those from `west` on.
LW_VECTORISED void addSkylight(Pixel* __restrict row, std::span<const std::uint32_t> seen, int west, int y, int side,
                               AmbientLight ambient) {
    for (int x = west; const std::uint32_t share : seen) {
        // The field fades into the dark at its edge.
        const int toWestOrNorth = std::min(x, y);
        const int toEdge = std::min(toWestOrNorth, side - 1 - std::max(x, y));
        const Pixel sky = blend(ambient.unseen.rgb, ambient.seen.rgb, share);
        const Pixel faded = blend(0, sky, static_cast<std::uint32_t>(std::min(90 + 64 * toEdge, 256)));
        row[x] = byChannel(row[x], faded, std::plus<>());
        ++x;
    }
}

void addAmbientLight(LevelLights& lights, const battle::Field& field, const SightMap& sight, CellBox inView) {
    const AmbientLight ambient = field.night ? moonlight : daylight[field.sky.weather];

    std::vector<std::uint32_t> seen(static_cast<std::size_t>(std::max(inView.east - inView.west, 0)));
    for (int level = 0; level < battle::mostLevels; ++level) {
        for (int y = inView.north; y < inView.south; ++y) {
            std::ranges::generate(seen, [&, x = inView.west]() mutable { return sight[{x++, y, level}]; });
            addSkylight(&lightOn(lights, {0, y, level}), seen, inView.west, y, field.side(), ambient);
        }
    }
}

} // namespace

const LevelLights& Lighting::lightsFor(const FieldScene& scene, const SightMap& sight, CellBox inView) {
    const battle::Field& field = *scene.view.field;
    followLamps(field);
    for (std::size_t level = 0; level < lights_.size(); ++level) {
        for (int y = inView.north; y < inView.south; ++y) {
            const Pixel* lamps = lamplight_[level].row(y);
            std::copy(lamps + inView.west, lamps + inView.east, lights_[level].row(y) + inView.west);
        }
    }
    Glows glows(lights_, field, inView);
    if (field.night) {
        addTorches(glows, scene, sight);
    }
    addFlames(glows, scene, inView);
    addAmbientLight(lights_, field, sight, inView);
    return lights_;
}

void Lighting::followLamps(const battle::Field& field) {
    const auto alight =
        std::ranges::count_if(field.lamps(), [&](Cell lamp) { return field.traitsAt(lamp).lightM > 0; });
    if (std::exchange(lampsAlight_, alight) == alight) {
        return;
    }
    lamplight_.fill(Image(field.side(), field.side()));
    lights_ = lamplight_;
    if (!field.night) {
        return;
    }
    Glows glows(lamplight_, field, CellBox::of(field));
    for (const Cell lamp : field.lamps()) {
        // The pool fades out a little beyond where the lamp gives anyone away.
        glows.add(centreOf(lamp), field.traitsAt(lamp).lightM * 1.3, lampColour,
                  [&](Cell cell, Point, float) { return field[cell].room == field[lamp].room ? 1.25F : 0.0F; });
    }
    using Kind = battle::Landmark::Kind;
    for (const battle::Landmark& landmark : field.landmarks) {
        const Colour colour = landmark.kind == Kind::Transport ? Colour{0x6A5430} : Colour{0x38846C};
        glows.add(onLevel(landmark.centre, 0), std::max(landmark.halfSize.x, landmark.halfSize.y) * 1.4 + 7,
                  colour.faded(landmark.kind == Kind::Building ? 0 : 1));
    }
    for (const battle::Room& room : field.rooms) {
        glows.add(room.centre, 15, {0x60543A, room.isInBase() ? 1.0F : 0.0F});
    }
}

} // namespace lw::ui::battlefield
