/// Seeded clicks, keys, drags, typing and resizing. It finds faults by the sanitizers, or by a crash.
#include "support/campaign/verdicts.hpp"
#include "support/results.hpp"
#include "trials/sandbox.hpp"

#include <fmt/format.h>

#include <set>
#include <typeindex>

namespace lw::test {
namespace {

class RandomPlayer {
public:
    RandomPlayer(Sandbox& game, Random& random) : game_(game), driver_(game.driver()), random_(random) {}

    /// Starts at the title, a sample or a scenario, since chance alone seldom gets deep into a campaign.
    void begin() {
        ui::Session& session = game_.session();
        const double start = random_.fraction();
        if (start < 0.6) {
            must(session.load(anyOf(session.saves().list()).path));
        } else if (start < 0.75) {
            session.startScenario(anyOf(session.rules().battle.scenarios));
        } else if (start < 0.9) {
            session.startCampaign(anyOf(session.rules().geo.difficulties));
            must(session.submit(campaign::PlaceBase{earth::Position::at(50, 20), "Base"}));
        }
        driver_.settle();
    }

    void act() {
        const double choice = random_.fraction();
        if (choice < 0.45) {
            clickAControl();
        } else if (choice < 0.6) {
            const bool right = random_.chance(0.3);
            driver_.click(anywhere(), right ? ui::InputDriver::MouseButton::Right : ui::InputDriver::MouseButton::Left);
        } else if (choice < 0.63) {
            const ui::Point from = anywhere();
            driver_.drag(from, anywhere());
        } else if (choice < 0.9) {
            pressAKey();
        } else if (choice < 0.93) {
            driver_.turnWheel(static_cast<float>(random_.between(-6, 6)));
        } else if (choice < 0.95) {
            driver_.type(anyOf(std::array{"7", "999999", "-1", " ", "Zoë", "東京", "../x", "\"<&"}));
        } else if (choice < 0.953) {
            game_.shell().window().resize(
                anyOf(std::array<ui::WindowSize, 4>{{{640, 360}, {1280, 720}, {701, 1003}, {1600, 500}}}));
        } else {
            driver_.wait(scaled(3s, random_.fraction()));
        }
        game_.shell().frame(ui::InputDriver::frameLength, random_.chance(0.3));
    }

private:
    template <class Things>
    auto anyOf(const Things& things) -> decltype(things[0]) {
        return things[static_cast<std::size_t>(random_.fraction() * static_cast<double>(things.size()))];
    }

    ui::Point anywhere() {
        const auto across = static_cast<float>(random_.between(-0.02, 1.02));
        const auto down = static_cast<float>(random_.between(-0.02, 1.02));
        return {across * game_.ui().area().w, down * game_.ui().area().h};
    }

    void clickAControl() {
        std::vector<ui::Point> places{anywhere()};
        for (const ui::PlacedControl& placed : game_.ui().controls()) {
            // Left to chance, most games would end within a few dozen clicks.
            const std::string& label = placed.control.label.english();
            if (!label.empty() && !placed.area.empty() && (!label.starts_with("Quit") || random_.chance(0.1))) {
                places.push_back(placed.area.centre());
            }
        }
        driver_.click(anyOf(places));
    }

    void pressAKey() {
        constexpr std::array fixed{"Return", "Return", "Return", "Escape",   "Tab",       "Tab",    "Up",   "Down",
                                   "Left",   "Right",  "PageUp", "PageDown", "Backspace", "Delete", "Home", "End"};
        constexpr std::array modifiers{"", "", "", "", "Shift+", "Ctrl+"};
        const std::string modifier = anyOf(modifiers);
        const std::string key =
            random_.chance(0.5) ? anyOf(fixed) : ui::nameOfKey(ui::factsOf(anyOf(allOf<ui::Action>())).usualKey);
        must(driver_.press(modifier + key, random_.chance(0.1) ? 300ms : 0ms));
    }

    Sandbox& game_;
    ui::InputDriver& driver_;
    Random& random_;
};

} // namespace

bool actAtRandom(const earth::Atlas& atlas, const ui::Content& content, Seed seed, int acts) {
    constexpr int actsInAGame = 500;
    Random random(seed, "hands");
    std::set<std::pair<std::type_index, ui::Scope>> screens;
    int games = 0;
    for (int done = 0; done < acts; ++games) {
        Sandbox game(atlas, content, random.seed());
        RandomPlayer player(game, random);
        player.begin();
        while (!game.ui().screens().empty() && game.driver().acts() < std::min(actsInAGame, acts - done)) {
            const ui::Screen& top = game.ui().screens().top();
            screens.emplace(typeid(top), top.scope());
            player.act();
        }
        done += game.driver().acts();
    }
    fmt::print("{} clicks and keys in {} games reached {} kinds of screen and dialog\n", acts, games, screens.size());
    constexpr std::size_t fewestScreens = 6;
    return screens.size() >= fewestScreens;
}

} // namespace lw::test
