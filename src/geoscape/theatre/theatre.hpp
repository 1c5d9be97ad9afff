/// Everything on the globe, as it truly is. GeoData owns it, and each stage of a tick is a function over it.
#pragma once

#include "geoscape/alien/overmind.hpp"
#include "geoscape/craft/dogfights.hpp"
#include "geoscape/human/blocs.hpp"
#include "geoscape/human/contacts.hpp"
#include "geoscape/human/ledger.hpp"
#include "geoscape/theatre/site.hpp"

namespace lw::geoscape {

struct BattleRecord {
    rules::SiteKind site{};
    bool won = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, site, won); }
};

/// It is also the humans' Airspace, as the Overmind is the aliens'.
struct Theatre final : Airspace, Arena {
    Ref<rules::GeoRules> rules;
    Ref<earth::Atlas> atlas;
    Setup setup;
    Standing standing = Standing::Running;
    Newsdesk news;

    std::vector<HumanBase> bases;
    IdCounter<BaseId> baseIds;
    CraftCounter aircraftIds;
    Recruiter recruiter;
    Ledger ledger;
    Blocs blocs;
    Contacts contacts;

    Overmind overmind;

    Dogfights dogfights;
    std::vector<Site> sites;
    IdCounter<SiteId> siteIds;
    std::optional<Encounter> encounter;
    std::vector<BattleRecord> battles;

    /// Only for loading into.
    Theatre() = default;
    Theatre(const rules::GeoRules& geoRules, const earth::Atlas& earthAtlas, const Setup& choices);

    /// Each of these look-ups gives null if there is no such thing.
    const HumanBase* base(BaseId id) const;
    HumanBase* base(BaseId id);
    const HumanBase* ownerOf(CraftId aircraft) const;
    HumanBase* ownerOf(CraftId aircraft);
    const Craft* find(CraftId id) const;
    Craft* find(CraftId id) override;
    const Site* site(SiteId id) const;

    Ref<rules::BlocRule> blocAt(earth::Position place) const;
    Money monthlyUpkeep() const;

    /// The plan of the next base that the player places.
    const rules::BasePlan& nextBasePlan() const;

    /// Builds and pays for it.
    HumanBase& placeBase(std::string name, earth::Position position);

    /// Visits the aircraft, and then the UFOs.
    template <class Visit>
    void forEachCraft(Visit visit) {
        for (HumanBase& each : bases) {
            std::ranges::for_each(each.aircraft(), visit);
        }
        forEachUfo(visit);
    }

    template <class Visit>
    void forEachUfo(Visit visit) const {
        for (const auto& task : overmind.tasks()) {
            std::ranges::for_each(task->ufos(), visit);
        }
    }

    const Airspace& skyOf(Side side) const override;
    GameTime now() const override { return news.now(); }
    bool isLand(earth::Position place) const override;
    std::optional<Track> track(CraftId craft) const override;
    std::optional<CraftId> enemyNear(earth::Position place, Km within) const override;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, rules, atlas, setup, standing, news, bases, baseIds, aircraftIds, recruiter, ledger, blocs,
               contacts, overmind, dogfights, sites, siteIds, encounter, battles);
        if constexpr (isLoading<decltype(archive)>) {
            blocs.enrol(*rules);
        }
    }
};

} // namespace lw::geoscape
