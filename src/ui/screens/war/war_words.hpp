/// How operations, clues, Wardens and the council's terms are put into words.
#pragma once

#include "campaign/views/outlook.hpp"
#include "campaign/views/player_view.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"
#include "words/text.hpp"

namespace lw::ui {

namespace symbols {
inline constexpr Icon operation{
    "<path d='M2.5 12C5 7.5 8.3 5.5 12 5.5S19 7.5 21.5 12C19 16.5 15.7 18.5 12 18.5S5 16.5 2.5 12ZM12 8.5V15.5'/>"};
inline constexpr Icon ring{"<path d='M12 7A5 5 0 1 0 12.01 7M6.5 10.5C3 12.5 1.5 14.8 2.5 16C4 17.8 9.5 16.8 14.5 "
                           "14S23 8 21.5 6.5C20.8 5.8 19 5.9 16.8 6.6'/>"};
inline constexpr Icon ruse{"<path d='M12 21V11M8 21H16M8.5 7A5 5 0 0 0 8.5 13M15.5 7A5 5 0 0 1 15.5 13M5.5 4A9 9 0 0 0 "
                           "5.5 16M18.5 4A9 9 0 0 1 18.5 16'/>"};
} // namespace symbols

/// The likeliest operation, with a question mark unless the analysts are nearly sure.
Text guessOf(const geoscape::Assessment& assessment);
/// "In about 9 days", "Any day now".
Text dueOf(const geoscape::Assessment& assessment, GameTime now);
Text describeClue(const geoscape::Clue& clue, const campaign::PlayerView& view);

Text nameInHindsight(const geoscape::Hindsight& hindsight);
/// What it was, and why it ended as it did.
Text accountOf(const geoscape::Hindsight& hindsight);
/// Empty for a success.
Text whyItEnded(geoscape::OperationOutcome outcome);

/// In quotation marks. Empty if a mod has removed the line.
Text quotationOf(const geoscape::Transmission& transmission);

Text textOfRequest(const geoscape::Request& request, const campaign::PlayerView& view);

/// One thing that follows from an option.
struct Consequence {
    Text words;
    bool welcome = false;
};
std::vector<Consequence> consequencesOf(const rules::RequestOption& option, Ref<rules::BlocRule> bloc,
                                        double persuasion);

/// For `BaseView::danger`.
Text dangerInWords(double danger);
Colour colourOfDanger(double danger);

} // namespace lw::ui
