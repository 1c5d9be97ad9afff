/// A campaign with a base in Berlin and no aliens, for tests of what goes on inside the bases.
#pragma once

#include "support/campaign/games.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::test {

class QuietGame {
public:
    static constexpr geoscape::BaseId home{1};

    /// It has funds to spare, unless the mod says otherwise.
    explicit QuietGame(const std::string& mod = "")
        : rules_(geoscape::stagedRules(mod, R"(<difficulty id="veteran" starting-funds="50000000"/>)")),
          game_(aGame(commander::CommanderKind::Person, {}, *rules_)) {}

    game::Game& operator*() { return game_; }
    game::Game* operator->() { return &game_; }

    const rules::GeoRules& rules() const { return rules_->geo; }
    Ref<rules::ItemRule> item(std::string_view id) const { return rules().items.find(id); }
    Ref<rules::TopicRule> topic(std::string_view id) const { return rules().topics.find(id); }
    Ref<rules::ProjectRule> project(std::string_view id) const { return rules().projects.find(id); }
    Ref<rules::FacilityType> facility(std::string_view id) const { return rules().facilities.find(id); }

    campaign::BaseInventory base(std::size_t index = 0) const { return game_.inventory().bases.at(index); }
    int stockOf(std::string_view id) const { return base().stockOf(item(id)); }
    Money funds() const { return game_.view().funds; }
    bool knows(std::string_view id) const { return game_.science().knows(topic(id)); }

    void order(const campaign::Command& command) { must(game_.submit(command)); }
    std::string refusalOf(const campaign::Command& command) const { return errorOf(game_.check(command)); }
    void wait(Duration span) { play(game_, span); }
    void waitUntil(GameTime time) { wait(time - game_.now()); }

    geoscape::BaseId foundMadrid() {
        order(campaign::PlaceBase{earth::Position::at(40.4, -3.7), "Madrid"});
        return game_.view().bases.back().id;
    }

private:
    std::unique_ptr<const rules::Ruleset> rules_;
    game::Game game_;
};

/// A mod that adds to the first base's stores.
inline std::string withStock(const std::string& item, int count) {
    return "<base-plan id='headquarters' list='append'><stock id='" + item + "' count='" + std::to_string(count) +
           "'/></base-plan>";
}

} // namespace lw::test
