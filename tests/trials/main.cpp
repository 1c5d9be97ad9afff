/// Plays the real screens without a person: as a newcomer who does what the guide says, or at random.
#include "core/files.hpp"
#include "trials/sandbox.hpp"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) try {
    using namespace lw;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 3 || (words[0] != "guide" && words[0] != "random")) {
        std::fputs("Usage: longwatch-trials guide FIRST-SEED CAMPAIGNS | random SEED ACTS\n", stderr);
        return 2;
    }
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const earth::Atlas atlas = earth::Atlas::load(dataFolder() / "earth").value();
    const ui::Content content = ui::loadContent({}, atlas).value();
    const auto trial = words[0] == "guide" ? test::followTheGuide : test::actAtRandom;
    return trial(atlas, content, Seed{std::stoull(words[1])}, std::stoi(words[2])) ? 0 : 1;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    return 1;
}
