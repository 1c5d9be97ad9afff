#include "ui/battlefield/lighting.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/resample.hpp"

namespace lw::ui::battlefield {
namespace {

struct AmbientLight {
    Colour fogged;
    Colour seen;
};

constexpr AmbientLight byDay{{0x50555E}, {0x848280}};
constexpr AmbientLight byNight{{0x1C2232}, {0x3C4658}};

Pixel added(Pixel light, Pixel more) {
    const auto channel = [&](Pixel mask) { return std::min((light & mask) + (more & mask), mask); };
    return channel(0xFF0000) | channel(0xFF00) | channel(0xFF);
}

} // namespace

void Lighting::apply(Image& target, PixelBox box, FieldProjection projection, const FieldScene& scene) {
    followSight(scene);
    const bool night = scene.view.field->night;
    const AmbientLight ambient = night ? byNight : byDay;
    forCellsIn(wholeFieldM, [&](Cell cell) {
        const int toEdge = std::min({cell.x, cell.y, battle::usualField - 1 - cell.x, battle::usualField - 1 - cell.y});
        const Colour light = ambient.fogged.mixed(ambient.seen, easedSight_[cell]);
        light_.row(cell.y)[cell.x] = blend(0, light.rgb, weightOf(0.35F + 0.25F * static_cast<float>(toEdge)));
    });
    if (night) {
        addLamps(scene);
    }
    addFlames(scene);
    resample(light_, {}, target, box, projection,
             [](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int /*y*/) {
                 lightRow(row, upper, lower, weight);
             });
}

void Lighting::followSight(const FieldScene& scene) {
    const float easingSeconds = 0.3F * static_cast<float>(scene.speed);
    const float share = lookedAt_ ? std::clamp((scene.seconds() - shownAtSeconds_) / easingSeconds, 0.0F, 1.0F) : 1;
    shownAtSeconds_ = scene.seconds();
    if (!lookedAt_ || scene.view.elapsed - *lookedAt_ >= 2 * scene.speed * battle::tickLength) {
        lookedAt_ = scene.view.elapsed;
        const battle::CellSet seen = cellsInSight(scene.view);
        inSight_ = CellMap::of([&](Cell cell) { return seen.has(cell) ? 1.0F : 0.0F; }).blurred();
    }
    easedSight_ =
        CellMap::of([&](Cell cell) { return easedSight_[cell] + (inSight_[cell] - easedSight_[cell]) * share; });
}

/// With a `beam`, the light goes only that way, and only where the squad can see, so that walls stop it.
void Lighting::addLight(Vec2 source, double reachM, Colour colour, Vec2 beam) {
    forCellsIn(Rect::around(pointOf(source), 0, 0).inset(static_cast<float>(-reachM)), [&](Cell cell) {
        float strength = ramp(static_cast<float>(distance(source, centreOf(cell)) / reachM), 1, -0.3F);
        if (beam != Vec2{}) {
            const auto ahead = static_cast<float>(dot(beam, direction(source, centreOf(cell))));
            strength *= ramp(ahead, 0.84F, 0.97F) * easedSight_[cell];
        }
        Pixel& light = light_.row(cell.y)[cell.x];
        light = added(light, blend(0, colour.rgb, weightOf(strength * colour.opacity)));
    });
}

void Lighting::addLamps(const FieldScene& scene) {
    using Kind = battle::Landmark::Kind;
    for (const battle::Landmark& landmark : scene.view.field->landmarks) {
        const bool human = landmark.kind == Kind::Transport || landmark.kind == Kind::Building;
        addLight(landmark.centre, std::max(landmark.halfSize.x, landmark.halfSize.y) * 1.4 + 7,
                 human ? Colour{0x6A5430} : Colour{0x38846C});
    }
    for (const battle::Room& room : scene.view.field->rooms) {
        addLight(room.centre, 13, {0x54482C, room.isInBase() ? 1.0F : 0.0F});
    }
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        if (isActive(soldier.figure)) {
            addLight(scene.placeOf(soldier.figure), 5, {0x1C1A12});
            addLight(scene.placeOf(soldier.figure), 20, {0x3A3620}, soldier.figure.facing);
        }
    }
}

void Lighting::addFlames(const FieldScene& scene) {
    const Field& field = *scene.view.field;
    const float contrast = field.night ? 1 : 0.22F;
    forCellsIn(wholeFieldM, [&](Cell cell) {
        if (field[cell].fire > 0) {
            const float flicker = 0.6F + 0.4F * noiseAt({scene.seconds() * 5, static_cast<float>(cell.x + cell.y)});
            addLight(centreOf(cell), 6, {0x702E08, flicker * contrast});
        }
    });
    for (const battle::Blast& blast : scene.view.effects.blasts) {
        addLight(blast.centre, 4 * blast.radiusM, {0xFFA050, ramp(scene.ageOf(blast.at), 0.7F, 0) * contrast});
    }
    for (const battle::ShotTrail& tracer : scene.view.effects.tracers) {
        if (const float flash = ramp(scene.ageOf(tracer.at), 0.2F, 0); flash > 0 && field.night) {
            addLight(tracer.from, 5, {tracer.side == battle::Faction::Squad ? 0x705020U : 0x702038U, flash});
        }
    }
}

} // namespace lw::ui::battlefield
