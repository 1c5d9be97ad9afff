#include "ui/battlefield/weapon_effects.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/fire_and_smoke.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::AttackMode;

constexpr Colour whiteHeat{0xFFF6DC};

void paintPsionics(Brush& brush, Point3 from, Point3 to, float age, float size) {
    for (const float lag : {0.0F, 0.12F, 0.24F, 0.36F}) {
        const float along = std::clamp(age * 1.4F - lag, 0.0F, 1.0F);
        brush.ring(from + (to - from) * along, (0.3F + 0.6F * along) * size, 0.1F * size, {0xD090FF, 1 - age});
    }
}

/// How high the gun is of whoever is at a place, in a figure of life size.
float gunHeightM(Spot place, const FieldScene& scene) {
    constexpr PerEnum<battle::BodyPosture, float> heightsM{{1.45F, 0.92F, 0.24F}};
    battle::BodyPosture stance = battle::BodyPosture::Crouch;
    scene.forEachFigure([&](const AgentView& figure) {
        stance = isActive(figure) && withinOnLevel(figure.position, place, 0.7) ? figure.stance : stance;
    });
    return heightsM[stance] * figureStretch;
}

/// `age` runs from 0 to 1.
void paintTracer(Brush& brush, const battle::ShotTrail& tracer, const FieldScene& scene, float age, float size) {
    const Point3 ahead = point3Of(direction(tracer.from, tracer.to));
    const Point3 from = raised(tracer.from, gunHeightM(tracer.from, scene) * size) + ahead * (0.9F * size);
    const Point3 to = raised(tracer.to, tracer.hit ? 0.8F * gunHeightM(tracer.to, scene) * size : 0.6F);
    const bool beam = tracer.delivery == AttackMode::Beam;
    const Colour ours{beam ? 0x7CE4FFU : 0xFFDC82U};
    const Colour colour = tracer.side == battle::Faction::Squad ? ours : Colour{0xFF4C72};
    const float thin = 0.035F * size + 0.5F / brush.pixelsPerMetre();
    if (tracer.delivery == AttackMode::Psionic) {
        paintPsionics(brush, from, to, age, size);
        return;
    }
    if (tracer.delivery == AttackMode::Melee) {
        for (const float claw : {-0.25F, 0.0F, 0.25F}) {
            brush.stroke(to + Point3{claw - 0.3F, -0.4F} * size, to + Point3{claw + 0.3F, 0.4F} * size, thin,
                         colour.faded(1 - age));
        }
        return;
    }
    const Point3 head = from + (to - from) * std::min(0.15F + age * 1.5F, 1.0F);
    const Point3 tail = from + (to - from) * std::clamp(age * 1.5F - (beam ? 0.25F : 0.05F), 0.0F, 1.0F);
    brush.stroke(from, head, thin * 0.7F, colour.faded(0.3F * (1 - age)));
    brush.stroke(tail, head, thin * (beam ? 3.0F : 2.0F), colour.faded(beam ? 0.6F : 0.4F));
    brush.stroke(tail, head, thin, colour.mixed(whiteHeat, 0.6F));
    brush.haze(from, 0.55F * size, colour.faded(ramp(age, 0.5F, 0)));
    brush.haze(from, 0.26F * size, whiteHeat.faded(ramp(age, 0.5F, 0)));
    if (age > 0.55F) {
        brush.haze(to, (tracer.hit ? 0.9F : 0.6F) * age * size,
                   (tracer.hit ? whiteHeat : Colour{0xD8C8A8}).faded(ramp(age, 1.1F, 0.6F)));
    }
}

/// One that is fixed to a wall, and blinks faster as its time runs out.
void paintCharge(Brush& brush, const battle::Missile& charge, const FieldScene& scene, float size) {
    const float age = scene.ageOf(charge.launched);
    const Point3 at = raised(charge.to, 1.2F);
    brush.ball(at, 0.18F * size, {0xB8A878});
    brush.haze(at, 0.6F * size, Colour{0xFF3020}.faded(ramp(std::cos(fullTurn * age * (1 + 0.5F * age)), -0.3F, 0.3F)));
}

void paintMissile(Brush& brush, const battle::Missile& missile, const FieldScene& scene, float size) {
    const float flight = std::max(static_cast<float>(inSeconds(missile.lands - missile.launched)), 0.1F);
    const float share = std::clamp(scene.ageOf(missile.launched) / flight, 0.0F, 1.0F);
    const bool rocket = missile.weapon->delivery == AttackMode::Rocket;
    const Point3 from = raised(missile.from, 1.6F);
    const Point3 to = raised(missile.to, rocket ? 1 : 0.1F);
    const float arcM = rocket ? 0 : 0.2F * static_cast<float>(distance(missile.from, missile.to));
    const auto placeAt = [&](float along) {
        return from + (to - from) * along + Point3{0, 0, 4 * arcM * along * (1 - along)};
    };
    for (int puff = 1; puff <= 16; ++puff) {
        const float behind = static_cast<float>(puff) / 16;
        brush.haze(placeAt(share * (1 - behind * 0.7F)), (rocket ? 0.4F + 0.6F * behind : 0.16F) * size,
                   {0xE8E4DC, 0.7F * (1 - behind)});
    }
    const Point3 at = placeAt(share);
    const Spot over = onLevel(vectorOf({at.x, at.y}), std::max(missile.from.level, missile.to.level));
    brush.haze(raised(scene.view.field->settled(over)), 0.35F * size, {0, 0.5F});
    brush.haze(at, (rocket ? 0.9F : 0.4F) * size, rocket ? flameColour : whiteHeat);
    brush.ball(at, 0.15F * size, rocket ? whiteHeat : Colour{0x48542C});
}

/// `age` runs from 0 to 1.
void paintBlast(Brush& brush, const battle::Blast& blast, float age) {
    const auto radiusM = static_cast<float>(blast.radiusM);
    const Point3 centre = raised(blast.centre);
    const float spread = 1 - (1 - age) * (1 - age) * (1 - age) * (1 - age);
    brush.ring(centre, radiusM * (0.3F + 4 * age), 0.3F, whiteHeat.faded(0.6F * ramp(age, 0.35F, 0)));
    CellRandom random(cellAt(blast.centre), static_cast<int>(blast.at / battle::tickLength));
    for (int billow = 0; billow < 14; ++billow) {
        const float bearing = random.between(0, fullTurn);
        const float far = 0.8F - 0.05F * static_cast<float>(billow);
        const Point3 out = radial(bearing, radiusM * far * (0.3F + 0.7F * spread));
        const float cooled = age + 0.3F * far + random.between(-0.1F, 0);
        const Colour colour =
            Colour{0xFFE070}.mixed(flameColour, ramp(cooled, 0, 0.25F)).mixed(sootColour, ramp(cooled, 0.25F, 0.55F));
        brush.billow(centre + out + Point3{0, 0, 4 * age}, radiusM * (0.28F + 0.3F * spread),
                     colour.faded(ramp(age, 1, 0.4F)), bearing);
        brush.stroke(centre + out * 2.1F, centre + out * 2.5F, 0.08F, whiteHeat.faded(ramp(age, 0.5F, 0.1F)));
        const Point3 debris = radial(bearing + 0.3F, radiusM * (0.6F + far) * age) +
                              Point3{0, 0, radiusM * (5 - 4 * far) * age * (1 - age)};
        brush.ball(centre + debris, 0.08F + 0.1F * far, flameColour.mixed(lit(sootColour, 0.5F), 2.5F * age));
    }
    brush.haze(centre, radiusM * (0.6F + 0.4F * spread), Colour{0xFFD860}.faded(0.6F * ramp(age, 0.35F, 0)));
    brush.haze(centre, radiusM * 0.6F, whiteHeat.faded(ramp(age, 0.15F, 0)));
}

} // namespace

void paintShooting(Brush& brush, const FieldScene& scene, float figureSize) {
    // At speed a shot lasts longer in the battle's time, or it would fall between two frames.
    const auto longest = static_cast<float>(inSeconds(battle::afterglow));
    const float shotSeconds = std::min(0.2F + 0.12F * static_cast<float>(scene.speed), longest);
    for (const battle::ShotTrail& tracer : scene.view.effects.tracers) {
        const float life = tracer.delivery == AttackMode::Psionic ? longest : shotSeconds;
        if (const float age = scene.ageOf(tracer.at) / life; age >= 0 && age < 1) {
            paintTracer(brush, tracer, scene, age, figureSize);
        }
    }
    for (const battle::Missile& missile : scene.view.effects.missiles) {
        if (missile.from == missile.to) {
            paintCharge(brush, missile, scene, figureSize);
        } else {
            paintMissile(brush, missile, scene, figureSize);
        }
    }
    for (const battle::Blast& blast : scene.view.effects.blasts) {
        if (const float age = scene.ageOf(blast.at) / longest; age >= 0 && age < 1) {
            paintBlast(brush, blast, age);
        }
    }
}

} // namespace lw::ui::battlefield
