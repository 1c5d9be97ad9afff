#include "rules/maps/draft.hpp"
#include "rules/maps/drawing.hpp"
#include "rules/maps/prefab_readers.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <set>

namespace lw::rules {
namespace {

/// A plan for each storey, from the ground up. Null stands for a storey that is not built.
using PlanStack = std::vector<const Drawing*>;

struct PrefabVariant {
    std::string id; ///< Empty for a prefab that has none.
    double weight = 1;
    Keys keys;
};

/// For each storey, its alternatives, with weights that add up to 1.
std::vector<Choice<const Drawing*>> readStoreys(Drawings& drawings) {
    std::vector<Choice<const Drawing*>> storeys;
    std::vector<double> chances;
    int previous = -1;
    for (Drawing& plan : drawings.plans) {
        const int storey = plan.element.whole("storey", {0, mostLevels - 1}, previous + 1);
        const double weight = plan.element.number("weight", weightBounds, 1);
        const double chance = plan.element.number("chance", {0.01, 1}, 1);
        if (storey >= mostLevels || storey > std::ssize(storeys)) {
            plan.element.reject(
                storey >= mostLevels
                    ? "is a fifth storey, and there are only four levels; give an alternative plan its 'storey'"
                    : "is of a storey that has no plan below it yet");
            plan.isSound = false;
            continue;
        }
        if (storey == std::ssize(storeys)) {
            storeys.emplace_back();
            chances.push_back(chance);
        }
        const auto place = static_cast<std::size_t>(storey);
        if (chance < 1 && (storey == 0 || chance != chances[place])) {
            plan.element.reject("chance", "belongs on the first plan of an upper storey");
            chances[place] = storey == 0 ? 1 : chances[place];
        }
        storeys[place].options.push_back({&plan, weight});
        previous = storey;
    }
    for (std::size_t i = 0; i < storeys.size(); ++i) {
        const double total = storeys[i].totalWeight();
        for (auto& option : storeys[i].options) {
            option.weight *= chances[i] / total;
        }
        if (chances[i] < 1) {
            storeys[i].options.push_back({nullptr, 1 - chances[i]});
        }
    }
    return storeys;
}

/// Every way to pick from each storey.
Choice<PlanStack> stacksOf(const std::vector<Choice<const Drawing*>>& storeys) {
    Choice<PlanStack> stacks{{{PlanStack(), 1}}};
    for (const Choice<const Drawing*>& storey : storeys) {
        Choice<PlanStack> taller;
        for (const auto& below : stacks.options) {
            for (const auto& plan : storey.options) {
                taller.options.push_back({below.value, below.weight * plan.weight});
                taller.options.back().value.push_back(plan.value);
            }
        }
        stacks = std::move(taller);
    }
    return stacks;
}

Choice<Ground> readRoof(const Element& element, PrefabKind kind, const ChoiceReader& choices) {
    if (element.has("roof")) {
        return element.text("roof") == "none" ? Choice<Ground>() : choices.grounds(element, "roof");
    }
    if (kind == PrefabKind::Facility) {
        return {};
    }
    return {{{kind == PrefabKind::Building ? Ground::Roof : Ground::Plating}}};
}

class PrefabReader {
public:
    PrefabReader(const Element& element, const ChoiceReader& choices, const MapRules& rules, PrefabRule& prefab)
        : element_(element), choices_(choices), prefab_(prefab),
          legend_(element.has("legend") ? element.ref("legend", rules.legends) : rules.legends.find(commonLegendId)),
          ownKeys_(readKeys(element, choices)), roof_(readRoof(element, prefab.kind, choices)),
          unmarked_(choices.furnishings(element, "room")), drawings_(readDrawings(element)) {}

    /// `cells` counts those of all prefabs so far.
    void read(std::size_t& cells) {
        prefab_.width = drawings_.width;
        prefab_.depth = drawings_.depth;
        const std::vector<Choice<const Drawing*>> storeys = readStoreys(drawings_);
        const std::vector<PrefabVariant> variants = readVariants();
        std::size_t mixes = variants.size();
        for (const Choice<const Drawing*>& storey : storeys) {
            mixes *= storey.options.size();
        }
        element_.rejectAboveLimit(mixes, limits::prefabMixes,
                                  "mixes of alternative plans, optional storeys and variants");
        if (mixes > limits::prefabMixes || !legend_ || storeys.empty() || !fitsInLimit(mixes, cells)) {
            return;
        }
        for (const PrefabVariant& variant : variants) {
            rejectUnknownCharacters(variant);
        }
        const Choice<PlanStack> stacks = stacksOf(storeys);
        for (const PrefabVariant& variant : variants) {
            const DraftKeys keys = keysOf(variant);
            for (const auto& [stack, weight] : stacks.options) {
                if (std::ranges::all_of(stack, [](const Drawing* plan) { return plan == nullptr || plan->isSound; })) {
                    prefab_.blueprints.options.push_back(
                        {draw(stack, storeys, variant, keys), weight * variant.weight});
                }
            }
        }
    }

private:
    std::vector<PrefabVariant> readVariants() const {
        std::vector<PrefabVariant> variants;
        for (const Element& variant : element_.children("variant")) {
            variants.push_back({variant.id(), variant.number("weight", weightBounds, 1), readKeys(variant, choices_)});
        }
        variants.resize(std::max<std::size_t>(variants.size(), 1));
        return variants;
    }

    bool fitsInLimit(std::size_t mixes, std::size_t& cells) const {
        const bool fitted = cells <= limits::prefabCells;
        const int cellsOfOne = drawings_.width * drawings_.depth * mostLevels;
        cells += mixes * static_cast<std::size_t>(cellsOfOne);
        if (fitted && cells > limits::prefabCells) {
            element_.reject(fmt::format("with this one, the mixes of all prefabs have more than the limit of {} cells",
                                        limits::prefabCells));
        }
        return cells <= limits::prefabCells;
    }

    /// Null if the character has no key at all.
    const std::shared_ptr<const Key>* keyOf(char32_t character, const PrefabVariant& variant) const {
        for (const Keys* keys : {&variant.keys, &ownKeys_, &legend_->keys}) {
            if (const auto found = keys->find(character); found != keys->end()) {
                return &found->second;
            }
        }
        return nullptr;
    }

    /// Each is named once for each plan, where it first appears.
    void rejectUnknownCharacters(const PrefabVariant& variant) {
        for (std::size_t letter = 0; letter < drawings_.alphabet.size(); ++letter) {
            const char32_t character = drawings_.alphabet[letter];
            const std::shared_ptr<const Key>* key = keyOf(character, variant);
            if (key != nullptr && *key) {
                continue;
            }
            for (Drawing& plan : drawings_.plans) {
                const auto place = static_cast<std::size_t>(std::ranges::find(plan.cells, letter) - plan.cells.begin());
                plan.isSound = plan.isSound && place == plan.cells.size();
                if (place < plan.cells.size() && key == nullptr) {
                    const std::size_t width = plan.cells.size() / plan.lines.size();
                    rejectOnce(plan, place / width, place % width,
                               fmt::format("{} is an unknown character; use one of the legend '{}', or give it a <key>",
                                           quotedCharacter(character), legend_->id),
                               variant.id.empty() ? "" : fmt::format(" (in the variant '{}')", variant.id));
                }
            }
        }
    }

    DraftKeys keysOf(const PrefabVariant& variant) const {
        DraftKeys keys;
        const auto add = [&](std::shared_ptr<const Key> key) {
            keys.natures.push_back(natureOf(*key, choices_.types()));
            keys.keys.push_back(std::move(key));
            return static_cast<std::uint8_t>(keys.keys.size() - 1);
        };
        const auto air = std::make_shared<const Key>(Key{.keep = Keep::All});
        for (const char32_t character : drawings_.alphabet) {
            const std::shared_ptr<const Key>* key = keyOf(character, variant);
            add(key != nullptr && *key ? *key : air);
        }
        keys.air = add(air);
        keys.clearedLand = add(std::make_shared<const Key>(Key{.keep = Keep::Ground}));
        keys.floor = add(std::make_shared<const Key>(Key{.ground = plainFloorOf(variant)}));
        if (!roof_.empty()) {
            keys.roof = add(std::make_shared<const Key>(Key{.ground = roof_, .pickedOnce = true}));
        }
        return keys;
    }

    /// For landings, and for whatever has no neighbour to lend it a ground.
    Choice<Ground> plainFloorOf(const PrefabVariant& variant) const {
        const std::shared_ptr<const Key>* key = keyOf('.', variant);
        const bool suits = key != nullptr && *key && !(*key)->ground.empty() && natureOf(**key, choices_.types()).firm;
        return suits ? (*key)->ground : Choice<Ground>{{{Ground::Floor}}};
    }

    Blueprint draw(const PlanStack& stack, const std::vector<Choice<const Drawing*>>& storeys,
                   const PrefabVariant& variant, const DraftKeys& keys) {
        PlanStack built = stack;
        std::erase(built, nullptr);
        std::vector<std::span<const std::uint8_t>> cells;
        for (const Drawing* plan : built) {
            cells.emplace_back(plan->cells);
        }
        const auto reject = [&](PlanPoint at, std::string cause) {
            rejectOnce(*built[std::min(static_cast<std::size_t>(at.level), built.size() - 1)],
                       static_cast<std::size_t>(at.y), static_cast<std::size_t>(at.x), std::move(cause),
                       describeMix(stack, storeys, variant));
        };
        return Draft(drawings_.width, drawings_.depth, cells, stack.back() == nullptr, keys, reject)
            .finish(prefab_.kind, unmarked_);
    }

    /// Nothing for the first, which is the prefab as one would read it.
    std::string describeMix(const PlanStack& stack, const std::vector<Choice<const Drawing*>>& storeys,
                            const PrefabVariant& variant) const {
        std::string parts =
            variant.id.empty() || prefab_.blueprints.empty() ? "" : fmt::format(", in the variant '{}'", variant.id);
        for (std::size_t storey = 0; storey < stack.size(); ++storey) {
            if (stack[storey] == nullptr) {
                parts += fmt::format(", when storey {} is not built", storey);
            } else if (stack[storey] != storeys[storey].first()) {
                parts += fmt::format(", with the plan on line {}", stack[storey]->element.origin().line);
            }
        }
        return parts.empty() ? parts : fmt::format(" ({})", parts.substr(2));
    }

    /// Most mistakes are in many mixes.
    void rejectOnce(const Drawing& plan, std::size_t row, std::size_t column, std::string cause, std::string_view mix) {
        const std::string message = cause + std::string(mix);
        if (rejected_.size() < limits::problemsListed &&
            rejected_.emplace(plan.lines[row], column, std::move(cause)).second) {
            drawings_.reject(plan, row, column, message);
        }
    }

    const Element& element_;
    const ChoiceReader& choices_;
    PrefabRule& prefab_;
    Ref<LegendRule> legend_;
    Keys ownKeys_;
    Choice<Ground> roof_;
    Choice<Ref<FurnishingRule>> unmarked_;
    Drawings drawings_;
    std::set<std::tuple<int, std::size_t, std::string>> rejected_;
};

std::vector<Ref<StyleRule>> readStylesOfPrefab(const Element& element, const Catalog<StyleRule>& styles) {
    std::vector<Ref<StyleRule>> own;
    for (const std::string& id : element.has("styles") ? element.list("styles") : std::vector<std::string>()) {
        if (const Ref<StyleRule> style = styles.find(id)) {
            own.push_back(style);
        } else {
            element.rejectItem("styles", id, styles.ids(), styles.kind());
        }
    }
    return own;
}

} // namespace

void readPrefabs(const Element& root, const ChoiceReader& choices, MapRules& rules) {
    std::size_t cells = 0;
    readCatalog(root, rules.prefabs, [&](const Element& element, PrefabRule& prefab) {
        prefab.kind = element.choice<PrefabKind>("kind", PrefabKind::Building);
        prefab.uses = element.list("uses");
        prefab.styles = readStylesOfPrefab(element, rules.styles);
        prefab.weight = element.number("weight", weightBounds, 1);
        PrefabReader(element, choices, rules, prefab).read(cells);
    });
}

} // namespace lw::rules
