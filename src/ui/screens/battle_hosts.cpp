#include "ui/screens/battle_hosts.hpp"

#include "geoscape/common/personas.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {
namespace {

class CampaignHost final : public BattleHost {
public:
    explicit CampaignHost(Session& session) : session_(session) {}

    const battle::Battle& battle() const override { return *session_.console().battle(); }

    Text title() const override {
        const auto& encounter = session_.view().encounter;
        // TRANSLATORS: The title of a battle, such as "Crash site 2, near Lyon, France".
        return tr("{site}, {whereabouts}", {{"site", shownName(*encounter)},
                                            {"whereabouts", whereabouts(session_.atlas(), encounter->position)}});
    }

    std::vector<battle::Event> advance(Duration elapsed) override {
        session_.advance(elapsed);
        return session_.takeBattleEvents();
    }

    battle::OrderVerdict give(const battle::Order& order) override {
        // A refused command changes nothing, so the battle can still say why.
        return session_.submit(campaign::GiveOrder{order}) ? battle::OrderVerdict() : battle().check(order);
    }

    Ref<rules::GradeRule> grade() const override { return session_.view().encounter->grade; }
    std::vector<BriefingWarning> warnings() const override {
        const campaign::EncounterView& encounter = *session_.view().encounter;
        std::vector<BriefingWarning> all;
        if (const auto warden = encounter.warden) {
            all.push_back({tr("{warden} is here in person", {{"warden", shownName(*warden)}}),
                           textOf(*warden, warden->description)});
        }
        for (const Ref<rules::CountermeasureRule> measure : encounter.countermeasures) {
            all.push_back(
                {shownName(*measure), textOf(*measure, measure->description), textOf(*measure, measure->weakness)});
        }
        return all;
    }
    std::vector<Ref<rules::UnitRule>> strangers() const override {
        std::vector<Ref<rules::UnitRule>> unmet;
        const std::vector<Ref<rules::UnitRule>> studied = battle().view().studied;
        for (const rules::UnitRule& unit : session_.rules().battle.units) {
            if (!session_.view().met.knows(unit) && std::ranges::count(studied, Ref(unit)) == 0) {
                unmet.emplace_back(unit);
            }
        }
        return unmet;
    }

    std::vector<geoscape::Stake> stakes() const override { return session_.view().encounter->stakes; }
    geoscape::Spoils spoils() const override { return session_.console().spoils().value_or(geoscape::Spoils{}); }
    Ref<rules::Ruleset> campaignRules() const override { return session_.rules(); }
    void choosePerk(geoscape::SoldierId soldier, Ref<rules::PerkRule> perk) override {
        std::erase_if(perks_, [&](const campaign::ChoosePerk& earlier) {
            return earlier.soldier == soldier && earlier.perk->promotion == perk->promotion;
        });
        perks_.push_back({soldier, perk});
    }

    std::map<std::uint32_t, rules::SoldierLooks> looks() const override {
        std::map<std::uint32_t, rules::SoldierLooks> all;
        for (const campaign::PersonView& person : session_.console().people().serving) {
            all[person.id.number] = person.persona.looks;
        }
        return all;
    }

    void openMenu(Ui& ui) override { ui.screens().open<GameMenu>(session_); }
    bool isGuided() const override { return session_.settings().guide && session_.view().battlesFought == 0; }
    void skipGuide() override { session_.settings().guide = false; }
    void leave() override {
        // A refusal changes nothing, so the debriefing stays up.
        if (session_.submit(campaign::ConcludeBattle{std::exchange(perks_, {})})) {
            session_.refreshView();
        }
    }

    void skipLaterStages() override {
        while (spoils().nextStage && session_.submit(campaign::ConcludeBattle{std::exchange(perks_, {})})) {
            while (!battle().finished()) {
                advance(10s);
            }
        }
        session_.refreshView();
    }

private:
    Session& session_;
    std::vector<campaign::ChoosePerk> perks_;
};

class ScenarioHost final : public BattleHost {
public:
    explicit ScenarioHost(Session& session) : session_(session) {}

    const battle::Battle& battle() const override { return session_.scenarioBattle(); }
    Text title() const override { return session_.scenarioTitle(); }

    std::vector<battle::Event> advance(Duration elapsed) override {
        for (banked_ += elapsed; banked_ >= battle::tickLength && !battle().finished(); banked_ -= battle::tickLength) {
            session_.scenarioBattle().tick();
        }
        return session_.scenarioBattle().takeEvents();
    }

    std::map<std::uint32_t, rules::SoldierLooks> looks() const override {
        std::map<std::uint32_t, rules::SoldierLooks> all;
        for (const battle::SquadMemberView& soldier : battle().view().soldiers) {
            Random random({hashText(soldier.name)}, "looks");
            all.try_emplace(soldier.tag, geoscape::personaFor(soldier.name, session_.rules().geo, random).looks);
        }
        return all;
    }

    battle::OrderVerdict give(const battle::Order& order) override { return session_.scenarioBattle().apply(order); }
    void openMenu(Ui& ui) override { ui.screens().open<GameMenu>(session_); }
    void leave() override { session_.leave(); }

private:
    Session& session_;
    Duration banked_{};
};

} // namespace

std::unique_ptr<BattleHost> hostFor(Session& session) {
    if (session.hasScenario()) {
        return std::make_unique<ScenarioHost>(session);
    }
    return std::make_unique<CampaignHost>(session);
}

} // namespace lw::ui
