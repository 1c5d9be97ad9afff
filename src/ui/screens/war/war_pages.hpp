/// The pages of the war room. Each is in a file of its own.
#pragma once

#include "campaign/views/outlook.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/scroller.hpp"

#include <memory>

namespace lw::ui {

class Management;
class Session;

enum class WarTab : std::uint8_t { Operations, Enemy, Ruses, Council };

/// A page of the war room, and the lead that should be selected there.
struct WarDestination {
    WarTab tab = WarTab::Operations;
    std::optional<geoscape::LeadId> lead;
};

/// What the pages share.
struct WarContext {
    Management& management;
    /// Closes the room, for the player to pick the ruse's place on the globe.
    std::function<void(Ui&, const rules::RuseRule&)> placeRuse;
};

class WarPage {
public:
    WarPage() = default;
    WarPage(const WarPage&) = delete;
    WarPage& operator=(const WarPage&) = delete;
    virtual ~WarPage() = default;

    virtual void show(Ui& ui, Rect area, WarContext& context) = 0;
};

std::unique_ptr<WarPage> makeOperationsPage(std::optional<geoscape::LeadId> selected);
std::unique_ptr<WarPage> makeEnemyPage();
std::unique_ptr<WarPage> makeRusesPage();
std::unique_ptr<WarPage> makeCouncilPage();

inline constexpr float warListWidth = 340;

/// Darkens an area, and returns what is inside its margin.
Rect well(Ui& ui, Rect area, float margin = space::small);
/// Takes a list's caption, with room above it.
void takeListCaption(Ui& ui, Rect& rest, const Text& text);
/// Takes a picture, with a paragraph beside it.
void takeAccount(Ui& ui, Rect& rest, const PictureChoice& picture, const Text& words);

} // namespace lw::ui
