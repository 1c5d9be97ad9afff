#include "ui/scripting/transcript.hpp"

#include "words/catalogue.hpp"

#include <fmt/format.h>

namespace lw::ui {

void Transcript::note(const Ui& ui, const std::string& place) {
    for (const Text& text : ui.notedTexts()) {
        add(place, "shown", text.shown());
    }
    for (const std::vector<PlacedControl>* list : {&ui.controls(), &ui.explainedParts()}) {
        for (const PlacedControl& placed : *list) {
            add(place, "shown", placed.control.tip.shown());
            add(place, "shown", placed.control.refusal.shown());
        }
    }
    for (const std::string& message : words::takeUntranslated()) {
        add(place, "untranslated", message);
    }
}

void Transcript::add(const std::string& place, std::string_view kind, std::string text) {
    std::ranges::replace(text, '\n', ' ');
    if (const std::string entry = fmt::format("{}\t{}", kind, text); !text.empty() && met_.insert(entry).second) {
        lines_ += fmt::format("{}\t{}\n", place, entry);
    }
}

} // namespace lw::ui
