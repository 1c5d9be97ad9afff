/// Lists that gain an entry now and then for as long as a campaign lasts. Each has a limit, so that neither a day's
/// work nor a save grows with the campaign's age.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace lw {

/// A full list first loses every second entry of its older half. It then still spans the whole campaign, from its
/// first entry, and its recent part is complete.
template <class Entry>
void addThinning(std::vector<Entry>& history, std::type_identity_t<Entry> entry, std::size_t most) {
    while (history.size() >= most) {
        const std::size_t older = history.size() / 2;
        std::size_t kept = 1;
        for (std::size_t i = 2; i < history.size(); i += i + 1 < older ? 2 : 1) {
            history[kept++] = std::move(history[i]);
        }
        history.resize(kept);
    }
    history.push_back(std::move(entry));
}

/// A full list first loses its oldest entry.
template <class Entry>
void addDroppingOldest(std::vector<Entry>& history, std::type_identity_t<Entry> entry, std::size_t most) {
    if (history.size() >= most) {
        history.erase(history.begin(), history.end() - static_cast<std::ptrdiff_t>(most - 1));
    }
    history.push_back(std::move(entry));
}

} // namespace lw
