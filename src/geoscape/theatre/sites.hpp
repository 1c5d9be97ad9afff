/// The sites that are open, and the one way in which a site is opened or removed.
#pragma once

#include "geoscape/alien/overmind.hpp"
#include "geoscape/human/humans.hpp"
#include "geoscape/theatre/site.hpp"

namespace lw::geoscape {

class Sites {
public:
    /// Null if there is none.
    const Site* find(SiteId id) const;
    Site* find(SiteId id);

    /// Gives it an id and tells the player. `contact` is the UFO that came down there, if it was tracked.
    void open(Site site, const GeoContext& context, std::optional<ContactLabel> contact = {});

    /// Tells the aircraft that are bound for it.
    void remove(SiteId id, Bases& bases, const Airspace& sky);

    /// Closes those that have run their course, and opens one where a UFO is known to have landed.
    void update(Humans& humans, const Overmind& overmind, const GeoContext& context);

    std::uint32_t everOpened() const { return ids_.issued(); }

    auto begin() { return sites_.begin(); }
    auto end() { return sites_.end(); }
    auto begin() const { return sites_.begin(); }
    auto end() const { return sites_.end(); }
    const Site& at(std::size_t index) const { return sites_.at(index); }
    const Site& back() const { return sites_.back(); }
    std::size_t size() const { return sites_.size(); }
    bool empty() const { return sites_.empty(); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, sites_, ids_); }

private:
    void makeRoomForAWreck(GameTime now);
    void openIfKnown(const Flight& ufo, const InvasionTask& task, const Humans& humans, const GeoContext& context);

    std::vector<Site> sites_;
    IdCounter<SiteId> ids_;
};

} // namespace lw::geoscape
