#include "rules/xml/blame.hpp"

#include "rules/xml/merge.hpp"
#include "rules/xml/mod_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace lw::rules {
namespace {

class CauseFinder {
public:
    CauseFinder(const Node& baseGame, std::vector<Node> patches, const FindProblems& find)
        : baseGame_(baseGame), patches_(std::move(patches)), find_(find) {}

    /// A binary search for the first patch that causes the problem. Null once it has read the rules too often.
    const Node* causeOf(const Error& problem) {
        std::size_t without = 0;
        std::size_t with = patches_.size();
        while (with - without > 1) {
            const std::size_t middle = (without + with) / 2;
            const Problems* found = problemsWithFirst(middle);
            if (!found) {
                return nullptr;
            }
            (std::ranges::find(*found, problem) == found->end() ? without : with) = middle;
        }
        return with == 0 ? nullptr : &patches_[with - 1];
    }

private:
    /// Each reading takes longer with a larger mod, and a refusal must stay quick.
    std::size_t mostReadings() const { return patches_.size() <= 500 ? 60 : 15; }

    const Problems* problemsWithFirst(std::size_t count) {
        if (!problems_.contains(count) && problems_.size() < mostReadings()) {
            Node merged = baseGame_;
            Problems ofMerging;
            mergeMod(merged, {.children = {patches_.begin(), patches_.begin() + static_cast<std::ptrdiff_t>(count)}},
                     ofMerging);
            dropOrphans(merged, ofMerging);
            problems_[count] = find_(merged);
        }
        return problems_.contains(count) ? &problems_[count] : nullptr;
    }

    const Node& baseGame_;
    std::vector<Node> patches_;
    const FindProblems& find_;
    std::map<std::size_t, Problems> problems_;
};

} // namespace

void nameCausesInMods(Problems& problems, const Node& baseGame, std::span<const std::filesystem::path> mods,
                      const FindProblems& find) {
    const auto namesAMod = [&](const Error& problem) {
        return std::ranges::any_of(mods, [&](const std::filesystem::path& mod) {
            const std::string path = mod.string();
            return problem.file == path || problem.file.starts_with((mod / "").string()) ||
                   problem.cause.find(" at " + path) != std::string::npos;
        });
    };
    if (std::ranges::all_of(problems, namesAMod)) {
        return;
    }
    std::vector<Node> patches;
    for (const std::filesystem::path& mod : mods) {
        std::ranges::move(patchesOf(mod), std::back_inserter(patches));
    }
    CauseFinder finder(baseGame, std::move(patches), find);
    for (Error& problem : problems) {
        if (const Node* cause = namesAMod(problem) ? nullptr : finder.causeOf(problem)) {
            problem.cause += fmt::format("; this follows from {} at {}:{}", cause->label(), cause->origin.file(),
                                         cause->origin.line);
        }
    }
}

} // namespace lw::rules
