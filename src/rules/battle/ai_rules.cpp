#include "rules/battle/ai_rules.hpp"

#include <algorithm>

namespace lw::rules {

const StateRule* CharacterRule::state(std::string_view name) const {
    const auto found = std::ranges::find(states, name, &StateRule::id);
    return found == states.end() ? nullptr : &*found;
}

const Handler* CharacterRule::handler(std::string_view stateName, Signal signal) const {
    for (const StateRule* at = state(stateName); at != nullptr; at = state(at->parent)) {
        if (const auto found = std::ranges::find(at->handlers, signal, &Handler::signal); found != at->handlers.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<StateChange> transitionsOf(const CharacterRule& character) {
    std::vector<StateChange> transitions;
    std::vector<std::string> reached{character.start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Signal signal : allOf<Signal>()) {
            const Handler* handler = character.handler(reached[i], signal);
            if (!handler || handler->to.empty()) {
                continue;
            }
            transitions.push_back({reached[i], signal, handler->to});
            if (std::ranges::find(reached, handler->to) == reached.end()) {
                reached.push_back(handler->to);
            }
        }
    }
    return transitions;
}

} // namespace lw::rules
