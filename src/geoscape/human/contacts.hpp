/// The radar picture: which UFOs the player is tracking, and where others were last seen.
#pragma once

#include "core/random.hpp"
#include "geoscape/human/human_base.hpp"

namespace lw::geoscape {

struct Contact {
    ContactId id;
    CraftId ufo;
    Ref<rules::CraftType> type; ///< As it seems.
    bool tracked = true;
    Track last; ///< As of the last sweep that saw it.
    GameTime seenAt;

    std::optional<LeadId> lead; ///< If it signals in a cipher.
    bool seenAtWork = false;
    std::optional<BaseId> boundFor; ///< Once it has raised the alarm there.

    ContactLabel label() const { return {id}; }
    void serialize(auto& archive, unsigned version) {
        fields(archive, id, ufo, type, tracked, last, seenAt);
        if (version >= 2) {
            fields(archive, lead, seenAtWork, boundFor);
        }
    }
};

class Contacts {
public:
    Contacts() = default;
    explicit Contacts(Seed seed) : random_(seed, "radar") {}

    /// One sweep of every radar for one UFO. Finding it takes luck, and keeping it only takes it being in range.
    /// Returns whether it was found for the first time.
    bool sweep(const Flight& ufo, std::span<const HumanBase> bases, const GeoContext& context);

    /// Starts or keeps tracking a UFO that cannot be missed. Returns whether it is new.
    bool acquire(const Flight& ufo, const GeoContext& context);

    /// Shows a tracked UFO as what it is. Returns whether it had been taken for something else.
    bool unmask(const Flight& ufo);

    /// A tracked contact goes with its UFO. A lost one stays until it is stale, since the player cannot know.
    void onUfoRemoved(CraftId ufo);
    void dropStale(GameTime now);

    /// Null if there is none.
    const Contact* find(ContactId id) const;
    const Contact* of(CraftId ufo) const;
    const Contact* tracking(CraftId ufo) const;
    const std::vector<Contact>& all() const { return contacts_; }
    std::span<Contact> toUpdate() { return contacts_; }
    const std::vector<Ref<rules::CraftType>>& typesSeen() const { return typesSeen_; }
    int everDetected() const { return static_cast<int>(ids_.issued()); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, contacts_, typesSeen_, ids_, random_); }

private:
    void noteType(Ref<rules::CraftType> type);

    std::vector<Contact> contacts_;
    std::vector<Ref<rules::CraftType>> typesSeen_;
    IdCounter<ContactId> ids_;
    Random random_;
};

} // namespace lw::geoscape
