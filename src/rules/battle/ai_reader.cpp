#include "core/text.hpp"
#include "rules/battle/readers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {
namespace {

constexpr Bounds goalSeconds{0, 1200};
constexpr Bounds goalMetres{0, 200};

/// Names with spaces or commas between them.
std::vector<Condition> readConditions(const Element& element, std::string_view attribute) {
    std::vector<Condition> conditions;
    std::string text = inLowerCase(element.text(attribute, ""));
    std::ranges::replace(text, ',', ' ');
    for (std::string_view rest = trim(text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest = trim(rest.substr(word.size()));
        if (const auto condition = parseName<Condition>(word)) {
            conditions.push_back(*condition);
        } else {
            element.reject(attribute, fmt::format("has the unknown condition '{}'{}", word,
                                                  didYouMean(word, allNames<Condition>)));
        }
    }
    return conditions;
}

void readTimeLimit(const Element& element, Goal& goal, std::optional<Duration> least) {
    goal.least = element.duration("least-s", goalSeconds, least);
    goal.most = element.duration("most-s", goalSeconds, goal.least);
    goal.until = readConditions(element, "until");
    if (goal.most < goal.least) {
        element.reject("most-s", "is less than least-s");
    }
}

void readArguments(const Element& element, const BattleRules& rules, Goal& goal) {
    switch (goal.kind) {
    case GoalKind::Posture: goal.stance = element.choice<BodyPosture>("to"); break;
    case GoalKind::Pace: goal.pace = element.choice<Pace>("to"); break;
    case GoalKind::Fire: goal.fire = element.choice<FireMode>("mode"); break;
    case GoalKind::Look: goal.place = element.choice<Place>("at"); break;
    case GoalKind::Locate:
        goal.place = element.choice<Place>("place");
        goal.metres = element.number("within-m", goalMetres, 6);
        break;
    case GoalKind::FindPath: goal.care = element.choice<Care>("care", Care::Direct); break;
    case GoalKind::FollowPath: readTimeLimit(element, goal, 120s); break;
    case GoalKind::Approach:
        goal.fraction = element.number("fraction", zeroToOne);
        goal.metres = element.number("all-within-m", goalMetres, 0);
        break;
    case GoalKind::Lift:
    case GoalKind::Hide: goal.metres = element.number("within-m", goalMetres); break;
    case GoalKind::Wait: readTimeLimit(element, goal, std::nullopt); break;
    case GoalKind::Signal: goal.signal = element.choice<Signal>("name"); break;
    case GoalKind::Run: goal.pipe = element.ref("pipe", rules.pipes); break;
    case GoalKind::Throw:
        goal.ordnance = element.choice<Ordnance>("ordnance");
        goal.place = element.choice<Place>("at");
        break;
    default: break;
    }
}

void readPipe(const Element& element, const BattleRules& rules, PipeRule& pipe) {
    pipe.doing = element.text("doing", "");
    for (const Element& step : element.children(allNames<GoalKind>)) {
        Goal goal{.kind = parseName<GoalKind>(step.tag()).value_or(GoalKind::Wait),
                  .guard = readGuard(step),
                  .chance = step.number("chance", zeroToOne, 1),
                  .blocks = step.flag("blocks", true),
                  .optional = step.flag("optional", false),
                  .last = step.flag("last", false)};
        readArguments(step, rules, goal);
        if (goal.kind == GoalKind::Run && !goal.blocks) {
            step.reject("blocks", "cannot be false: a nested pipe always finishes first");
        }
        pipe.goals.push_back(std::move(goal));
    }
}

bool contains(const PipeRule& outer, const PipeRule& sought, std::vector<const PipeRule*>& visited) {
    if (std::ranges::find(visited, &outer) != visited.end()) {
        return false;
    }
    visited.push_back(&outer);
    return std::ranges::any_of(outer.goals, [&](const Goal& goal) {
        return goal.pipe && (&*goal.pipe == &sought || contains(*goal.pipe, sought, visited));
    });
}

template <class Rule>
Ref<Rule> refOrInherited(const Element& element, std::string_view name, const Catalog<Rule>& catalog,
                         Ref<Rule> inherited) {
    return element.mentions(name) ? optionalRef(element, name, catalog) : inherited;
}

/// The inherited entry with this key, or else a new one.
template <class Entry, class Key>
Entry& entryFor(std::vector<Entry>& entries, Key Entry::* member, const Key& key) {
    const auto found = std::ranges::find(entries, key, member);
    Entry& entry = found == entries.end() ? entries.emplace_back() : *found;
    entry.*member = key;
    return entry;
}

void readDanger(const Element& element, const BattleRules& rules, DangerRule& danger) {
    inherit(element, rules.dangers, danger);
    danger.heedsOnlyFirst = element.flag("heeds-only-first", danger.heedsOnlyFirst);
    for (const Element& cause : element.children("cause")) {
        Reaction& reaction = danger.reactions[cause.choice<Cause>("id")];
        reaction.priority = cause.whole("priority", {0, 100}, reaction.priority);
        reaction.pipe = refOrInherited(cause, "pipe", rules.pipes, reaction.pipe);
        reaction.rest = cause.duration("rest-s", goalSeconds, reaction.rest);
        if (cause.mentions("if") || cause.mentions("unless")) {
            reaction.guard = readGuard(cause);
        }
    }
}

void readState(const Element& element, const BattleRules& rules, StateRule& state) {
    state.name = element.mentions("name") ? element.text("name", "") : state.name;
    state.parent = element.mentions("in") ? element.text("in", "") : state.parent;
    state.pipe = refOrInherited(element, "pipe", rules.pipes, state.pipe);
    for (const Element& on : element.children("on")) {
        Handler& handler = entryFor(state.handlers, &Handler::signal, on.choice<Signal>("id"));
        handler.to = on.text("to", "");
        handler.insert = optionalRef(on, "insert", rules.pipes);
    }
}

/// Reports names of states that do not exist and states inside themselves. True if there are no circles.
bool checkStateNames(const Element& element, const CharacterRule& character) {
    std::vector<std::string_view> known;
    std::ranges::transform(character.states, std::back_inserter(known), &StateRule::id);
    const auto need = [&](const std::string& name) {
        if (!name.empty() && !character.state(name)) {
            element.reject(fmt::format("has no state '{}'{}", name, didYouMean(name, known)));
        }
    };
    need(character.start);
    bool sound = true;
    for (const StateRule& state : character.states) {
        need(state.parent);
        for (const Handler& handler : state.handlers) {
            need(handler.to);
        }
        const StateRule* ancestor = &state;
        for (std::size_t depth = 0; ancestor != nullptr && depth <= known.size(); ++depth) {
            ancestor = character.state(ancestor->parent);
        }
        if (ancestor) {
            element.reject(fmt::format("has the state '{}' inside itself", state.id));
            sound = false;
        }
    }
    return sound;
}

void checkReached(const Element& element, const CharacterRule& character) {
    const std::vector<StateChange> transitions = transitionsOf(character);
    for (const Element& state : element.children("state")) {
        const std::string id = state.id();
        if (id != character.start && std::ranges::find(transitions, id, &StateChange::to) == transitions.end() &&
            std::ranges::find(character.states, id, &StateRule::parent) == character.states.end()) {
            state.reject("cannot be reached from the character's start");
        }
    }
}

void readCharacter(const Element& element, const BattleRules& rules, CharacterRule& character) {
    inherit(element, rules.characters, character);
    character.start = character.start.empty() ? element.text("start") : element.text("start", character.start);
    character.danger = refOrInherited(element, "danger", rules.dangers, character.danger);
    character.panic = refOrInherited(element, "panic", rules.pipes, character.panic);
    character.followsLeader = element.flag("follows-leader", character.followsLeader);
    character.takesRoles = element.flag("takes-roles", character.takesRoles);
    for (const Element& state : element.children("state")) {
        readState(state, rules, entryFor(character.states, &StateRule::id, state.id()));
    }
    for (const Element& given : element.children("reply")) {
        Reply& reply = entryFor(character.replies, &Reply::to, given.choice<Signal>("id"));
        reply.pipe = given.ref("pipe", rules.pipes);
        reply.guard = readGuard(given);
    }
    if (checkStateNames(element, character)) {
        checkReached(element, character);
    } else {
        character.states.clear();
    }
}

} // namespace

Guard readGuard(const Element& element) {
    return {readConditions(element, "if"), readConditions(element, "unless")};
}

void readAiRules(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.pipes, [&](const Element& element, PipeRule& pipe) { readPipe(element, rules, pipe); });
    const std::vector<Element> pipes = root.children(rules.pipes.kind());
    for (std::size_t i = 0; i < pipes.size(); ++i) {
        if (std::vector<const PipeRule*> visited; contains(rules.pipes[i], rules.pipes[i], visited)) {
            pipes[i].reject("contains itself");
        }
    }
    readCatalog(root, rules.dangers,
                [&](const Element& element, DangerRule& danger) { readDanger(element, rules, danger); });
    readCatalog(root, rules.characters,
                [&](const Element& element, CharacterRule& character) { readCharacter(element, rules, character); });
}

} // namespace lw::rules
