#include "ui/portraits/lighting.hpp"

namespace lw::ui::portraits {
namespace {

constexpr float emptyHeight = -6;

struct Direction {
    float x = 0;
    float y = 0;
    float z = 1;

    float dot(Direction other) const { return x * other.x + y * other.y + z * other.z; }
    Direction normalised() const {
        const float scale = 1 / std::sqrt(dot(*this));
        return {x * scale, y * scale, z * scale};
    }
    /// As a head that has turned sees it.
    Direction seenAfter(float turn) const { return Direction{x - turn * z, y, z + turn * x}.normalised(); }
};

/// The front-most height at each sample, which is what casts shadows.
Raster<float> frontHeights(std::span<const Layer* const> layers, int side) {
    Raster<float> heights(side, side, emptyHeight);
    for (const Layer* layer : layers) {
        for (int y = 0; y < side; ++y) {
            float* height = heights.row(y) + layer->window().left;
            for (const Sample& sample : layer->row(y)) {
                *height += positive(sample.height - *height) * rise(sample.cover, 0.2F, 0.9F);
                ++height;
            }
        }
    }
    return heights;
}

/// Blurs the rows with a box and swaps the axes, so that a second call blurs the columns and swaps them back.
Raster<float> blurredAcross(const Raster<float>& source, int radius) {
    const int side = source.width();
    Raster<float> result(side, side);
    const float scale = 1 / static_cast<float>(2 * radius + 1);
    for (int y = 0; y < side; ++y) {
        const auto at = [row = source.row(y), side](int x) { return row[std::clamp(x, 0, side - 1)]; };
        float sum = 0;
        for (int x = -radius; x < radius; ++x) {
            sum += at(x);
        }
        for (int x = 0; x < side; ++x) {
            sum += at(x + radius);
            result.row(x)[y] = sum * scale;
            sum -= at(x - radius);
        }
    }
    return result;
}

Raster<float> blurred(const Raster<float>& source, float radius) {
    const int whole = std::max(1, static_cast<int>(std::lround(radius)));
    return blurredAcross(blurredAcross(source, whole), whole);
}

/// A warm key light from the upper left, a weak fill, and a cool light from behind on the right.
class Studio {
public:
    Studio(std::span<const Layer* const> layers, int side, float turn)
        : step_(layers.front()->step()), key_(Direction{-0.62F, -0.52F, 0.62F}.seenAfter(turn * 0.5F)),
          fill_(Direction{0.45F, -0.1F, 0.85F}.seenAfter(turn)), rim_(Direction{0.86F, -0.22F, -0.46F}.seenAfter(turn)),
          halfway_(Direction{key_.x - turn, key_.y, key_.z + 1}.normalised()),
          heights_(blurred(frontHeights(layers, side), 0.2F / step_)), surroundings_(blurred(heights_, 1.1F / step_)) {
        const float level = length({key_.x, key_.y});
        float distance = 0.45F;
        for (Probe& probe : probes_) {
            probe = {static_cast<int>(std::lround(key_.x / level * distance / step_)),
                     static_cast<int>(std::lround(key_.y / level * distance / step_)), 0, 0};
            const float reached = step_ * length({static_cast<float>(probe.x), static_cast<float>(probe.y)});
            probe.climb = reached * key_.z / level;
            probe.sharpness = 1 / (0.25F + 0.9F * distance);
            distance *= 1.45F;
        }
    }

    Rgb shade(const Sample& sample, Point slope, int x, int y, bool draped) const {
        const float height = draped ? std::max(sample.height, heights_.row(y)[x] - 0.2F) : sample.height;
        const Direction normal = Direction{-slope.x, -slope.y, 1}.normalised();
        const float lit = unshadowed(height, x, y);
        const float open = 1 / (1 + 1.3F * positive(surroundings_.row(y)[x] - height));
        const float facing = normal.dot(key_);
        const float direct = positive(facing) * (0.72F + 0.28F * facing) * lit;
        // Red light travels furthest under the skin, so it reaches into the shadows.
        const float spread = sample.flesh * (positive(facing + 0.3F) / 1.3F * (0.25F + 0.75F * lit) - direct);
        Rgb light =
            Rgb{direct + 0.45F * spread, direct + 0.22F * spread, direct + 0.15F * spread} * Rgb{1.2F, 1.14F, 1.05F};
        light = light + Rgb{0.15F, 0.16F, 0.205F} * ((0.35F + 0.95F * squared(positive(normal.dot(fill_)))) * open);

        const float tight = squared(squared(squared(squared(positive(normal.dot(halfway_))))));
        const float shine = sample.gloss * lit * (0.05F * tight + 0.07F * squared(tight * tight));
        const float rim = squared(rise(normal.dot(rim_), -0.1F, 0.8F)) * open * open;
        const Rgb sheen = Rgb{0.22F, 0.22F, 0.22F} * std::min(sample.gloss, 1.0F);
        // The lamps are aimed at the face, which leaves the shoulders darker.
        const float beam = 1 - 0.42F * rise(static_cast<float>(y) * step_, 14, 36);
        return (sample.colour * light + (Rgb{0.95F, 0.97F, 1} + sample.colour) * shine +
                (sample.colour + sheen) * Rgb{0.3F, 0.5F, 0.95F} * rim) *
                   beam +
               sample.glow;
    }

private:
    /// A place towards the key light, at which anything higher than `climb` is in the way.
    struct Probe {
        int x = 0;
        int y = 0;
        float climb = 0;
        float sharpness = 0;
    };

    float unshadowed(float height, int x, int y) const {
        float blocked = 0;
        for (const Probe& probe : probes_) {
            const float there = heights_.row(std::max(y + probe.y, 0))[std::max(x + probe.x, 0)];
            blocked += squared(saturate((there - height - probe.climb) * probe.sharpness + 0.4F));
        }
        return 1 - 0.88F * rise(blocked, 0, 1.7F);
    }

    float step_;
    Direction key_;
    Direction fill_;
    Direction rim_;
    Direction halfway_;
    Raster<float> heights_;
    Raster<float> surroundings_;
    std::array<Probe, 8> probes_;
};

const Sample* coveredAt(std::span<const Sample> row, int index) {
    const auto place = static_cast<std::size_t>(index);
    return place < row.size() && row[place].cover > 0 ? &row[place] : nullptr;
}

/// The rise from one sample to the next, from whichever neighbours there are.
float riseBetween(const Sample* before, const Sample& middle, const Sample* after) {
    return ((after ? after : &middle)->height - (before ? before : &middle)->height) * (before && after ? 0.5F : 1.0F);
}

/// What one layer adds to a pixel, already multiplied by its cover.
struct Deposit {
    Rgb light;
    float cover = 0;
};

void depositSpan(std::span<Deposit> deposits, float from, float to, Rgb light, float cover) {
    const float end = std::min(to, static_cast<float>(deposits.size()));
    for (auto x = static_cast<std::size_t>(positive(from)); static_cast<float>(x) < end; ++x) {
        const float share = cover * (std::min(end, static_cast<float>(x + 1)) - std::max(from, static_cast<float>(x)));
        deposits[x] = {deposits[x].light + light * share, deposits[x].cover + share};
    }
}

/// Turning slides each sample sideways by its height. The row is walked from the side that comes nearer, so that
/// what has been painted hides what slides behind it.
void lightRow(std::span<Deposit> deposits, const Layer& layer, int y, const Studio& studio, float turn) {

    const std::span<const Sample> row = layer.row(y);
    const std::span<const Sample> above = layer.row(y - 1);
    const std::span<const Sample> below = layer.row(y + 1);
    const int count = static_cast<int>(row.size());
    const int way = turn < 0 ? -1 : 1;
    const auto sign = static_cast<float>(way);
    const float perStep = 1 / layer.step();
    float reached = -1e6F;
    for (int i = way < 0 ? count - 1 : 0; i >= 0 && i < count; i += way) {
        const Sample* sample = coveredAt(row, i);
        if (!sample) {
            continue;
        }
        const Sample* last = coveredAt(row, i - way);
        const Sample* next = coveredAt(row, i + way);
        const int x = layer.window().left + i;
        const auto edgeTowards = [&](const Sample* other, float half) {
            const float height = other ? (other->height + sample->height) / 2 : sample->height;
            return sign * (static_cast<float>(x) + 0.5F + turn * layer.slideAt(height)) + half;
        };
        const float from = std::max(reached, edgeTowards(last, -0.5F));
        const float to = edgeTowards(next, 0.5F);
        if (to <= from) {
            continue;
        }
        reached = to;
        const Point slope{sign * riseBetween(last, *sample, next),
                          riseBetween(coveredAt(above, i), *sample, coveredAt(below, i))};
        depositSpan(deposits, std::min(from * sign, to * sign), std::max(from * sign, to * sign),
                    studio.shade(*sample, slope * perStep + sample->slope, x, y, layer.isDraped()), sample->cover);
    }
}

} // namespace

void lightLayers(Raster<Rgb>& picture, std::span<const Layer* const> layers, float turn) {
    const Studio studio(layers, picture.width(), turn);
    std::vector<Deposit> deposits(static_cast<std::size_t>(picture.width()));
    for (const Layer* layer : layers) {
        for (int y = 0; y < picture.height(); ++y) {
            if (layer->row(y).empty()) {
                continue;
            }
            lightRow(deposits, *layer, y, studio, turn);
            Rgb* pixel = picture.row(y);
            for (Deposit& deposit : deposits) {
                *pixel = *pixel * (1 - deposit.cover) + deposit.light;
                deposit = {};
                ++pixel;
            }
        }
    }
}

} // namespace lw::ui::portraits
