#include "ui/portraits/locks.hpp"

namespace lw::ui::portraits {
namespace {

/// A Catmull-Rom spline.
Point placeOnLock(const Lock& lock, float along) {
    const LockPath& path = lock.path;
    const float scaled = along * 5;
    const auto i = static_cast<std::size_t>(std::clamp(static_cast<int>(scaled), 0, 4));
    const float t = scaled - static_cast<float>(i);
    const Point span = path[i + 1] - path[i];
    const Point leaving = i == 0 ? span : (path[i + 1] - path[i - 1]) * 0.5F;
    const Point arriving = i == 4 ? span : (path[i + 2] - path[i]) * 0.5F;
    Point at = path[i] + (leaving + (span * 3 - leaving * 2 - arriving + (leaving + arriving - span * 2) * t) * t) * t;
    at.x += lock.wave * rise(at.y, -8, 2) * ripple(at.y / 6.5F + 0.06F * std::abs(at.x));
    return at;
}

} // namespace

float HairMass::heightAt(Point at) const {
    const float round = 1 - squared((at.x - centre.x) / radii.x) - squared(positive(centre.y - at.y) / radii.y);
    // Stray hairs lie beyond the mass, where the surface carries on downwards.
    return base + depth * (round > 0.16F ? std::sqrt(round) : 0.2F + std::max(round, -0.2F) / 0.8F);
}

LockPath arcThrough(Point root, Point control, Point tip) {
    LockPath path;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const float along = static_cast<float>(i) / 5;
        path[i] = mix(mix(root, control, along), mix(control, tip, along), along);
    }
    return path;
}

Rgb HairBrush::drawColour() {
    const float grey = dice_.between(0, 1);
    return mix(hair_.colour, Rgb{0.36F, 0.35F, 0.35F}, hair_.greying * grey * grey);
}

void HairBrush::paintStretch(const Lock& lock, const Joint& from, const Joint& to, Rgb colour, float grain) {
    const float reach = lock.width + layer_->step();
    const Point normal{-from.heading.y - to.heading.y, from.heading.x + to.heading.x};
    const Point sideways = normal * (1 / std::max(length(normal), 0.01F));
    const Point span = to.at - from.at;
    const Rect area = Rect::around(mix(from.at, to.at, 0.5F), std::abs(span.x) + 2 * reach * std::abs(sideways.x),
                                   std::abs(span.y) + 2 * reach * std::abs(sideways.y));
    const float fineness = std::min(6.0F, 0.75F / layer_->step());
    layer_->paint(area, [&](Point at, Sample& sample) {
        const float past = dotOf(at - from.at, from.heading);
        const float before = dotOf(to.at - at, to.heading);
        const float offset = dotOf(at - from.at, sideways);
        if (past < 0 || before <= 0 || std::abs(offset) > reach) {
            return;
        }
        const float share = past / (past + before);
        const float along = mix(from.along, to.along, share);
        const float distance = mix(from.distance, to.distance, share);
        const float width = lock.width * (lock.plaited ? 1 - 0.25F * along - 0.55F * rise(along, 0.88F, 1)
                                                       : 1 - 0.85F * squared(along * along));
        const float across = offset / std::max(width, layer_->step());
        Sample top;
        float texture = 0;
        if (lock.plaited) {
            const float weave = (distance * 0.6F - std::abs(offset) * 0.7F) / lock.width + (offset < 0 ? 0.5F : 0);
            texture = ripple(weave + grain);
            top.cover = layer_->coverOf(width * (0.92F + 0.1F * texture) - std::abs(offset)) * rise(distance, 0, 0.5F);
            top.slope = sideways * (-0.9F * across) + from.heading * (0.5F * ripple(weave + grain + 0.25F));
        } else {
            texture = mottle({offset * fineness + grain, distance * 0.22F + grain});
            top.cover = saturate((width - std::abs(offset)) / (layer_->step() + 0.5F * width) + 0.5F) *
                        saturate(0.3F + 2 * width / layer_->step()) * rise(distance + 0.35F * texture, 0, 1) *
                        rise(along + 0.06F * texture, 1.02F, 0.85F);
            top.slope = sideways * (-0.2F * across);
        }
        top.height = mass_.heightAt(at);
        const float sheen = bell(mix(from.slant, to.slant, share) + 0.07F * texture, 0.34F) * (1 + 0.8F * texture);
        const float relief = (1 + 0.42F * texture) * (1 - 0.2F * saturate(across * across));
        top.colour = colour * (0.85F * relief) + (colour * 0.7F + Rgb{0.028F, 0.027F, 0.028F}) * (sheen * lock.shade);
        top.gloss = 0.2F * (1 + texture);
        sample.overlay(top);
    });
}

void HairBrush::paintLock(const Lock& lock) {
    const Rgb colour = drawColour() * lock.shade;
    const float grain = dice_.between(0, 300);
    const float glint = dice_.around(0, 0.1F);
    const float reach = length(lock.path[2] - lock.path[0]) + length(lock.path[5] - lock.path[2]);
    const int stretches = std::clamp(static_cast<int>(reach * std::min(1.6F, 0.2F / layer_->step())), 3, 40);
    if (lock.width < 0.3F * layer_->step()) {
        return;
    }
    Joint last;
    for (int i = 0; i <= stretches; ++i) {
        Joint next;
        next.along = static_cast<float>(i) / static_cast<float>(stretches);
        next.at = placeOnLock(lock, next.along);
        const Point ahead = placeOnLock(lock, next.along + 0.01F) - next.at;
        next.heading = ahead * (1 / std::max(length(ahead), 1e-4F));
        const float climb = (mass_.heightAt(next.at + next.heading * 0.2F) - mass_.heightAt(next.at)) / 0.2F;
        next.slant = (dotOf(next.heading, {-0.33F, -0.38F}) + 0.86F * climb) / length({1, climb}) + glint;
        if (i > 0) {
            next.distance = last.distance + length(next.at - last.at);
            paintStretch(lock, last, next, colour, grain);
        }
        last = next;
    }
}

void HairBrush::paintSheaf(const Sheaf& sheaf) {
    const auto pathAt = [&](float share, float untidiness) {
        LockPath path;
        const float drift = dice_.around(0, untidiness);
        const float shortened = dice_.between(0, 2.5F * untidiness);
        for (std::size_t i = 0; i < path.size(); ++i) {
            const float strayed = share + drift * (static_cast<float>(i) / 5 - 0.3F);
            path[i] = mix(sheaf.inner[i], sheaf.outer[i], softMin(softMax(strayed, -0.14F, 0.3F), 1.14F, 0.3F));
        }
        path[5] = mix(path[5], path[4], std::min(shortened, 0.7F));
        return path;
    };
    // Broad dark locks go underneath, so that no skin shows between the finer ones.
    for (const float share : {0.8F, 0.2F, 0.65F, 0.35F, 0.5F}) {
        paintLock({pathAt(share, 0), 0.7F, 0.55F * sheaf.shade, sheaf.wave});
    }
    for (int i = 0; i < sheaf.count; ++i) {
        // Steps of the golden ratio spread the locks evenly, but in no order.
        const float share = fractionOf(static_cast<float>(i) * 0.618F);
        const bool stray = i >= sheaf.count * 3 / 5;
        paintLock({pathAt(share, sheaf.untidiness * (stray ? 2.0F : 1.0F)),
                   stray ? dice_.between(0.02F, 0.1F) : dice_.between(0.25F, 0.55F),
                   dice_.between(0.65F, stray ? 1.6F : 1.3F) * sheaf.shade, sheaf.wave * dice_.around(1, 0.3F)});
    }
}

void HairBrush::paintCurl(Point centre, float radius, float shade) {
    const Rgb colour = drawColour() * shade;
    const float angle = dice_.between(0, 1);
    const Point open{ripple(angle), ripple(angle + 0.25F)};
    const float strands = rise(radius / layer_->step(), 3, 7);
    const float reach = 2 * radius + layer_->step();
    layer_->paint(Rect::around(centre, reach, reach), [&](Point at, Sample& sample) {
        const Point offset = (at - centre) * (1 / radius);
        const float out = length(offset);
        const float ring = (out - 0.66F) / 0.34F;
        if (std::abs(ring) > 1.3F) {
            return;
        }
        // It is a crescent, thinning to nothing where the ringlet dives under its neighbours.
        const float thickness = rise(dotOf(offset, open), 0.5F, -0.5F);
        Sample top;
        top.cover = layer_->coverOf((thickness - std::abs(ring)) * 0.34F * radius) * saturate(3 * thickness);
        top.height = mass_.heightAt(at);
        top.colour = colour * (1.05F - 0.3F * ring * ring - 0.25F * offset.y + 0.25F * ripple(ring * 1.3F) * strands);
        top.slope = offset * (-0.5F * ring - 0.2F);
        top.gloss = 0.3F * shade;
        sample.overlay(top);
    });
}

} // namespace lw::ui::portraits
