/// Everything on the globe as it truly is, by owner. GeoData owns it and hands each stage the parts that it needs. Only
/// what must tell every owner, such as the end of a battle or the removal of a craft, changes the whole.
#pragma once

#include "geoscape/craft/dogfights.hpp"
#include "geoscape/human/blocs.hpp"
#include "geoscape/theatre/format_1.hpp"
#include "geoscape/theatre/sites.hpp"

namespace lw::geoscape {

struct Theatre;

/// What must hold between ticks whatever the rules' numbers: no count below zero, and no id of something that is gone.
/// The error names the first that does not.
Result<> checkInvariants(const Theatre& theatre);

/// It is also the humans' Airspace, as the Overmind is the aliens'.
struct Theatre final : Airspace, Arena {
    Setting setting;
    Humans humans;
    Overmind overmind;

    // What belongs to neither side.
    Blocs blocs;
    Dogfights dogfights;
    Sites sites;
    std::optional<Encounter> encounter;
    Standing standing = Standing::Running;
    std::optional<Defeat> defeat;

    /// Only for loading into.
    Theatre() = default;
    Theatre(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup);

    GeoContext context() { return {setting, *this, notices_}; }
    NoticeQueue& notices() { return notices_; }

    /// For GeoData, which runs the ticks.
    void advanceTo(GameTime time) { now_ = time; }

    /// Since the campaign began, whatever date the rules now give for that.
    Duration elapsed() const { return now_ - overmind.startedAt(); }

    /// Ends the campaign, unless it has ended.
    void lose(Defeat why);

    /// Not counting those that were taken on the ground.
    int ufosShotDown() const;

    /// An aircraft or a UFO, or null.
    const Craft* find(CraftId id) const;
    Craft* find(CraftId id) override;

    Ref<rules::BlocRule> blocAt(earth::Position place) const { return setting.blocAt(place); }
    HumanBase& placeBase(std::string name, earth::Position position) {
        return humans.placeBase(std::move(name), position, context());
    }

    const Airspace& skyOf(Side side) const override;
    GameTime now() const override { return now_; }
    bool isLand(earth::Position place) const override;
    std::optional<Track> track(CraftId craft) const override;
    std::optional<Fix> locate(CraftId craft) const override;
    std::optional<CraftId> enemyNear(earth::Position place, Km within) const override;

    /// The owners' fields are mixed, since this is the order of format 1.
    void serialize(auto& archive, unsigned version) {
        fields(archive, setting.rules, setting.atlas, setting.setup, standing, defeat, humans.delegated, now_,
               humans.bases, humans.recruiter);
        LedgerOfFormat1 oldLedger;
        version >= 2 ? fields(archive, humans.ledger) : fields(archive, oldLedger);
        fields(archive, blocs, humans.monthsInDebt, humans.contacts, humans.armoury, humans.research, humans.log,
               humans.rumourDraws, overmind, dogfights, sites, encounter);
        if (version >= 2) {
            fields(archive, humans.prisoners, humans.analysts, humans.aircrew, humans.council, humans.ruses);
        }
        if constexpr (isLoading<decltype(archive)>) {
            if (version == 1) {
                migrateFromFormat1(humans, oldLedger, *setting.rules);
                fleshOutFormat1Soldiers(humans, setting.setup.seed, *setting.rules);
            }
            blocs.enrol(*setting.rules);
            humans.research.relinkReports(*setting.rules);
            humans.research.forgoRivals(*setting.rules);
            if (const Result<> sound = checkInvariants(*this); !sound) {
                throw UnfitSave(sound.error().cause);
            }
        }
    }

private:
    GameTime now_;
    NoticeQueue notices_;
};

/// Visits the aircraft, and then the UFOs.
void forEachCraft(auto& bases, auto& overmind, auto visit) {
    for (auto& base : bases) {
        std::ranges::for_each(base.aircraft(), visit);
    }
    overmind.forEachUfo(visit);
}

} // namespace lw::geoscape
