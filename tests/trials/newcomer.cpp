/// A newcomer reads whatever is new on the screen, and then clicks what the guide has ringed.
#include "trials/sandbox.hpp"

#include <fmt/format.h>

#include <set>

namespace lw::test {
namespace {

constexpr Duration perWord = 300ms; ///< 200 words a minute.
constexpr Duration perClick = 1500ms;
constexpr Duration toChooseAPlace = 10s;
constexpr Duration patience = 15min;
constexpr Duration interceptionTarget = 2min;
constexpr Duration battleTarget = 5min;
constexpr std::string_view battleText = "Skip to result";

struct Home {
    std::string_view name;
    earth::LatLon place;
    bool advised = true; ///< The guide says Europe or Asia.
};

constexpr std::array<Home, 8> homes{{{"Paris", {{48.85}, {2.35}}},
                                     {"Chicago", {{41.9}, {-87.8}}, false},
                                     {"Wuhan", {{30.6}, {114.3}}},
                                     {"Brasília", {{-15.8}, {-47.9}}, false},
                                     {"Kyiv", {{50.45}, {30.5}}},
                                     {"Nairobi", {{-1.3}, {36.8}}, false},
                                     {"Delhi", {{28.6}, {77.2}}},
                                     {"Tokyo", {{35.7}, {139.7}}}}};

class Newcomer {
public:
    explicit Newcomer(Sandbox& game) : game_(game) {}

    void begin(const Home& home) {
        spend(5s);
        std::ignore = game_.driver().press("Return");
        read();
        spend(toChooseAPlace);
        game_.driver().click(game_.ui().screens().top().turnGlobeTo(earth::Position::at(home.place)).value());
    }

    /// The time since the title appeared. What has not come by the first battle has been missed.
    Duration playUntil(std::string_view text) {
        while (!game_.shows(text)) {
            if (spent_ >= patience || game_.session().console().battle() != nullptr) {
                return game_.session().console().battle() && text == battleText ? spent_ : patience;
            }
            read();
            const ui::PlacedControl* ringed = game_.ui().spotlit();
            if (!ringed || game_.shows("To the next event")) {
                spend(ui::InputDriver::frameLength);
                continue;
            }
            const std::size_t id = ringed->id;
            spend(perClick);
            if (ringed = game_.ui().spotlit(); ringed && ringed->id == id) {
                game_.driver().click(ringed->area.centre());
            }
        }
        return spent_;
    }

private:
    void spend(Duration span) {
        spent_ += span;
        game_.driver().wait(span);
    }

    /// Sentences are read, and labels and figures taken in at a glance. One that starts as another did is skimmed.
    void read() {
        constexpr std::ptrdiff_t shortestSentence = 8;
        Duration span{};
        for (const std::string& text : game_.ui().texts()) {
            std::string opening = text;
            std::erase_if(opening, [](char letter) { return letter >= '0' && letter <= '9'; });
            const auto words = std::ranges::count(text, ' ') + 1;
            if (words >= shortestSentence && seen_.insert(opening.substr(0, 16)).second) {
                span += words * perWord;
            }
        }
        spend(span);
    }

    Sandbox& game_;
    Duration spent_{};
    std::set<std::string> seen_;
};

/// Nine in ten must be in time: nothing makes the Overmind send an early UFO.
bool summarise(std::string_view what, std::vector<Duration> times, Duration target) {
    std::ranges::sort(times);
    if (times.empty()) {
        return true;
    }
    const auto inTime = static_cast<std::size_t>(std::ranges::upper_bound(times, target) - times.begin());
    fmt::print("First {}: median {:.0f} s, {} of {} within {:.0f} s\n", what, inSeconds(times.at(times.size() / 2)),
               inTime, times.size(), inSeconds(target));
    return 10 * inTime >= 9 * times.size();
}

} // namespace

bool followTheGuide(const earth::Atlas& atlas, const ui::Content& content, Seed first, int campaigns) {
    struct Times {
        std::vector<Duration> dogfights;
        std::vector<Duration> battles;
    };
    Times advised;
    Times elsewhere;
    for (Seed seed = first; seed.value < first.value + static_cast<std::uint64_t>(campaigns); ++seed.value) {
        const Home& home = homes.at(seed.value % homes.size());
        Sandbox game(atlas, content, seed);
        Newcomer newcomer(game);
        newcomer.begin(home);
        Times& times = home.advised ? advised : elsewhere;
        times.dogfights.push_back(newcomer.playUntil("Leave to pilots"));
        times.battles.push_back(newcomer.playUntil(battleText));
        fmt::print("Seed {} at {}: dogfight after {:.0f} s, battle after {:.0f} s, on day {:.1f}\n", seed.value,
                   home.name, inSeconds(times.dogfights.back()), inSeconds(times.battles.back()),
                   inDays(game.session().view().elapsed));
    }
    summarise("dogfight, against the guide's advice", elsewhere.dogfights, interceptionTarget);
    summarise("battle, against the guide's advice", elsewhere.battles, battleTarget);
    const bool intercepted = summarise("dogfight", advised.dogfights, interceptionTarget);
    return summarise("battle", advised.battles, battleTarget) && intercepted && !advised.battles.empty();
}

} // namespace lw::test
