#include "ui/screens/story/epilogue.hpp"

#include "rules/ruleset.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

#include <ranges>

namespace lw::ui {
namespace {

bool isWon(const campaign::PlayerView& view) {
    return view.standing == geoscape::Standing::Won;
}

Text blocsThat(const campaign::PlayerView& view, const auto& suits) {
    std::vector<Text> list;
    for (const campaign::BlocView& bloc : view.blocs) {
        if (suits(bloc)) {
            list.push_back(shownName(*bloc.bloc));
        }
    }
    return joined(list, ", ");
}

Scene sceneOfBlocs(const campaign::PlayerView& view) {
    const Text left = blocsThat(view, [](const campaign::BlocView& bloc) { return bloc.left; });
    const auto stayed = std::ranges::count(view.blocs, false, &campaign::BlocView::left);
    const auto byPanic = [](const campaign::BlocView& bloc) { return std::pair(bloc.left, bloc.panic); };
    std::vector<Text> words{
        stayed == 0
            ? Text()
            : trn("{count} bloc kept faith to the end: {blocs}.", "{count} blocs kept faith to the end: {blocs}.",
                  stayed, {{"blocs", blocsThat(view, [](const campaign::BlocView& bloc) { return !bloc.left; })}})};
    if (stayed > 0) {
        const Placeholders calmest{{"bloc", shownName(*std::ranges::min(view.blocs, {}, byPanic).bloc)}};
        words.push_back(
            isWon(view) ? tr("The steadiest was {bloc}, where the first crowds came out to look at the sky.", calmest)
                        : tr("The steadiest was {bloc}, whose delegate was the last to leave the chamber.", calmest));
    }
    if (!left.empty()) {
        words.push_back(
            isWon(view)
                ? tr("These had made their own terms, and have written to ask for their chairs back: {blocs}.",
                     {{"blocs", left}})
                : tr("These made their own terms, and were treated no better for it: {blocs}.", {{"blocs", left}}));
    }
    return {"council", tr("The blocs"), joined(words, " ")};
}

Scene sceneOfWarden(const geoscape::WardenFile& file, bool won) {
    const rules::WardenRule& warden = *file.warden;
    const std::string& living = won ? warden.ifBeaten : warden.ifVictorious;
    return {"alien-" + warden.unit->id, shownName(warden), textOf(warden, file.fallen ? warden.ifFallen : living)};
}

Text recordOf(int battles, int kills) {
    return joined({trn("{count} battle", "{count} battles", battles), trn("{count} kill", "{count} kills", kills)},
                  " · ");
}

/// The rest of a list of names, as far as a scene has room for them.
Text theOthers(const std::vector<Text>& names, std::int64_t unnamed) {
    constexpr std::size_t mostNamed = 24;
    const std::span<const Text> shown = std::span(names).first(std::min(names.size(), mostNamed));
    unnamed += std::ssize(names) - std::ssize(shown);
    return joined({shown.empty() ? Text()
                                 : tr("Besides those below: {names}.",
                                      {{"names", joined(std::vector(shown.begin(), shown.end()), ", ")}}),
                   unnamed > 0 ? trn("And {count} more.", "And {count} more.", unnamed) : Text()},
                  " ");
}

Scene sceneOfSurvivors(const Session& session, const campaign::People& people) {
    const bool won = isWon(session.view());
    const campaign::Inventory inventory = session.console().inventory();
    std::multimap<int, const campaign::SoldierView*, std::greater<>> byService;
    for (const campaign::BaseInventory& base : inventory.bases) {
        for (const campaign::SoldierView& soldier : base.soldiers) {
            byService.emplace(soldier.battles, &soldier);
        }
    }
    Scene scene{won ? "ending-victory" : "facility-quarters",
                won ? tr("They came home") : tr("They were there at the end")};
    std::vector<Text> others;
    for (const campaign::SoldierView* soldier : byService | std::views::values) {
        const campaign::PersonView* person = findById(people.serving, soldier->id);
        if (person && scene.people.size() < Scene::mostPeople) {
            scene.people.push_back({sitterOf(*person), verbatim(soldier->name),
                                    joined({rankName(session.rules().geo, soldier->experience),
                                            recordOf(soldier->battles, soldier->kills)},
                                           "\n")});
        } else {
            others.push_back(verbatim(soldier->name));
        }
    }
    scene.words =
        scene.people.empty()
            ? Text()
            : joined({won ? tr("They have handed in their rifles. Most of them still look up when a dog barks.")
                          : tr("They were told that they could go. Most of them asked who had the next watch."),
                      theOthers(others, 0)},
                     " ");
    return scene;
}

Scene sceneOfTheDead(const campaign::People& people) {
    std::multimap<int, const geoscape::Fallen*, std::greater<>> byService;
    for (const geoscape::Fallen& fallen : people.memorial) {
        byService.emplace(fallen.battles, &fallen);
    }
    Scene scene{people.soldiersLost == 0 ? "opening-radar" : "memorial", tr("They kept the watch")};
    std::vector<Text> others;
    for (const geoscape::Fallen* fallen : byService | std::views::values) {
        if (scene.people.size() < Scene::mostPeople) {
            scene.people.push_back({sitterOf(*fallen), verbatim(fallen->name),
                                    joined({placeName(fallen->place), showDate(fallen->time)}, "\n")});
        } else {
            others.push_back(verbatim(fallen->name));
        }
    }
    scene.words = people.soldiersLost == 0
                      ? tr("The wall is bare. We had it built too large, and have never been so glad of a mistake.")
                      : joined({trn("{count} did not see how it ended.", "{count} did not see how it ended.",
                                    people.soldiersLost),
                                theOthers(others, people.soldiersLost - std::ssize(people.memorial))},
                               " ");
    return scene;
}

} // namespace

Scene endingOf(const campaign::PlayerView& view) {
    constexpr PerEnum<geoscape::Defeat, Phrase> defeats{
        {phrase("The last base has fallen. Its radar turned for an hour more, and showed the sky filling, with nobody "
                "left to read it."),
         phrase("Too many blocs have left. Each has made its own terms with the visitors, and the rest cannot pay for "
                "a watch that guards so few."),
         phrase("The debt has closed the watch. The blocs have called in their loans, and the aircraft are sold where "
                "they stand."),
         phrase("The ring is closed. At noon everyone on Earth heard the same quiet voice, and by evening nobody could "
                "remember having wanted anything else.")}};
    if (view.defeat) {
        return {"ending-" + std::string(nameOf(*view.defeat)), tr("Defeat"), translate(defeats[*view.defeat])};
    }
    return {"ending-victory", tr("Victory"),
            tr("The seat is taken, and the voice has stopped. All over the world the ships have settled where they "
               "were. The sky is ours again.")};
}

std::vector<Scene> epilogueOf(const Session& session) {
    const campaign::People people = session.console().people();
    std::vector<Scene> scenes{endingOf(session.view()), sceneOfBlocs(session.view())};
    const campaign::Outlook outlook = session.console().outlook();
    for (const geoscape::WardenFile& file : outlook.wardens) {
        scenes.push_back(sceneOfWarden(file, isWon(session.view())));
    }
    scenes.push_back(sceneOfSurvivors(session, people));
    scenes.push_back(sceneOfTheDead(people));
    std::erase_if(scenes, [](const Scene& scene) { return scene.words.empty(); });
    return scenes;
}

} // namespace lw::ui
