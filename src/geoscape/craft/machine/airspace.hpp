/// The world as a craft's own side knows it. This is all that a mission can see.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "geoscape/common/ids.hpp"

#include <optional>

namespace lw::geoscape {

/// What a radar shows of a craft. It does not show where the craft means to go.
struct Track {
    earth::Position position;
    Degrees heading;
    Kmh speed;
    bool airborne = true;

    earth::Position after(Duration span) const { return earth::travel(position, heading, speed * span); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, position, heading, speed, airborne); }
};

/// A Track without the heading and the speed, which take far longer to work out.
struct Fix {
    earth::Position position;
    bool airborne = true;
};

class Airspace {
public:
    virtual ~Airspace() = default;

    virtual GameTime now() const = 0;
    virtual bool isLand(earth::Position place) const = 0;

    /// Nothing for an enemy who is not being tracked, an aircraft in its base, or a craft that has been removed.
    virtual std::optional<Track> track(CraftId craft) const = 0;

    /// A cheaper `track`, which has a value in exactly the same cases.
    virtual std::optional<Fix> locate(CraftId craft) const {
        const auto found = track(craft);
        return found ? std::optional(Fix{found->position, found->airborne}) : std::nullopt;
    }

    /// The nearest tracked enemy in the air.
    virtual std::optional<CraftId> enemyNear(earth::Position place, Km within) const = 0;
};

} // namespace lw::geoscape
