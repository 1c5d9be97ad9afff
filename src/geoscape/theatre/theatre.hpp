/// Everything on the globe, as it truly is. GeoData owns it, and each stage of a tick is a function over it.
#pragma once

#include "geoscape/alien/overmind.hpp"
#include "geoscape/craft/dogfights.hpp"
#include "geoscape/human/blocs.hpp"
#include "geoscape/human/campaign_log.hpp"
#include "geoscape/human/contacts.hpp"
#include "geoscape/human/ledger.hpp"
#include "geoscape/human/research.hpp"
#include "geoscape/theatre/format_1.hpp"
#include "geoscape/theatre/site.hpp"

namespace lw::geoscape {

struct Theatre;

/// What must hold between ticks whatever the rules' numbers: no count below zero, and no id of nothing. The
/// error names the first that does not.
Result<> checkInvariants(const Theatre& theatre);

/// It is also the humans' Airspace, as the Overmind is the aliens'.
struct Theatre final : Airspace, Arena {
    Ref<rules::GeoRules> rules;
    Ref<earth::Atlas> atlas;
    Setup setup;
    Standing standing = Standing::Running;
    std::optional<Defeat> defeat;
    PerEnum<Department, bool> delegated;
    Newsdesk news;

    std::vector<HumanBase> bases;
    IdCounter<BaseId> baseIds;
    CraftCounter aircraftIds;
    Recruiter recruiter;
    Ledger ledger;
    Blocs blocs;
    int monthsInDebt = 0;
    Contacts contacts;
    Armoury armoury;
    Research research;
    CampaignLog campaignLog;
    Random gossip;

    Overmind overmind;

    Dogfights dogfights;
    std::vector<Site> sites;
    IdCounter<SiteId> siteIds;
    std::optional<Encounter> encounter;

    /// Only for loading into.
    Theatre() = default;
    Theatre(const rules::GeoRules& geoRules, const earth::Atlas& earthAtlas, const Setup& choices);

    /// Each of these look-ups gives null if there is no such thing.
    const HumanBase* base(BaseId id) const;
    HumanBase* base(BaseId id);
    const HumanBase* ownerOf(CraftId aircraft) const;
    HumanBase* ownerOf(CraftId aircraft);
    const HumanBase* ownerOf(SoldierId soldier) const;
    HumanBase* ownerOf(SoldierId soldier);
    const Craft* find(CraftId id) const;
    Craft* find(CraftId id) override;
    const Site* site(SiteId id) const;

    Ref<rules::BlocRule> blocAt(earth::Position place) const;
    std::string cityNear(earth::Position place) const;
    /// Since the campaign began, whatever date the rules now give for that.
    Duration elapsed() const { return now() - overmind.startedAt(); }
    const rules::SeatRule& seat() const;

    /// Not counting those that were taken on the ground.
    int ufosShotDown() const;

    /// A new soldier, who is nobody's namesake.
    Soldier recruit(rules::Role role);

    /// The stores of every base as one.
    Stores holdings() const;

    /// What the scientists are working on. Nothing if no topic in the queue is open.
    Ref<rules::TopicRule> topicInHand() const;
    bool isForSale(const rules::ItemRule& item) const { return item.price && research.knows(item.needs); }

    /// Ends the campaign, unless it has ended.
    void lose(Defeat why);

    /// The plan of the next base that the player places.
    const rules::BasePlan& nextBasePlan() const;

    HumanBase& placeBase(std::string name, earth::Position position);

    /// A new aircraft, with no fuel or ammunition.
    void commission(HumanBase& base, const rules::CraftType& type);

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
    std::optional<Fix> locate(CraftId craft) const override;
    std::optional<CraftId> enemyNear(earth::Position place, Km within) const override;

    void serialize(auto& archive, unsigned version) {
        fields(archive, rules, atlas, setup, standing, defeat, delegated, news, bases, baseIds, aircraftIds, recruiter);
        LedgerOfFormat1 oldLedger;
        version >= 2 ? fields(archive, ledger) : fields(archive, oldLedger);
        fields(archive, blocs, monthsInDebt, contacts, armoury, research, campaignLog, gossip, overmind, dogfights,
               sites, siteIds, encounter);
        if constexpr (isLoading<decltype(archive)>) {
            if (version == 1) {
                migrateFromFormat1(oldLedger);
            }
            blocs.enrol(*rules);
            if (const Result<> sound = checkInvariants(*this); !sound) {
                throw UnfitSave(sound.error().cause);
            }
        }
    }

private:
    void migrateFromFormat1(const LedgerOfFormat1& oldLedger);
};

} // namespace lw::geoscape
