/// What the pages of the command centre share: cached views of the campaign, buttons that submit commands, and which
/// base is open.
#pragma once

#include "campaign/console.hpp"
#include "core/names.hpp"
#include "ui/kit/widgets/forms.hpp"

namespace lw::rules {
struct Ruleset;
}

namespace lw::ui {

class Session;

enum class Tab : std::uint8_t {
    Overview,
    Facilities,
    Hangars,
    Staff,
    Soldiers,
    Loadouts,
    Supplies,
    Manufacture,
    Research,
    Funding,
    Accounts,
    Encyclopedia,
    Memorial
};

/// For `PerEnum` and `allOf`. The names that a player reads are in the command centre's menu.
constexpr auto namesOf(Tab /*tag*/) {
    return names("Overview", "Facilities", "Hangars", "Staff", "Soldiers", "Loadouts", "Supplies", "Manufacture",
                 "Research", "Funding", "Accounts", "Encyclopedia", "Memorial");
}

/// A place in the command centre, and what should be selected there.
struct Destination {
    Tab tab = Tab::Overview;
    std::optional<geoscape::BaseId> base;
    Ref<rules::TopicRule> topic;
    Ref<rules::ItemRule> item;

    bool lastReport = false; ///< The last monthly report, and not the forecast.
};

class Management {
public:
    explicit Management(Session& session) : session_(session) {}

    Session& session() const { return session_; }
    const campaign::Console& console() const;
    const campaign::PlayerView& view() const;
    const rules::GeoRules& rules() const;
    const rules::Ruleset& allRules() const;

    /// These change only in `refresh`, so a page may submit a command while it iterates over them.
    const campaign::Inventory& inventory() const { return inventory_; }
    const campaign::People& people() const { return people_; }
    const campaign::Science& science() const { return science_; }
    const campaign::Accounts& accounts() const { return accounts_; }
    const campaign::Outlook& outlook() const { return outlook_; }

    /// Reads the views again if a command was submitted here, a new hour has begun, or they were marked as stale.
    void refresh();
    void markStale() { stale_ = true; }

    bool submit(const campaign::Command& command);

    /// Why a command would be refused, or nothing.
    Text refusal(const campaign::Command& command) const;

    /// A button that submits a command, and is disabled with the reason if it cannot. True if it did.
    bool order(Ui& ui, Rect area, Button spec, const campaign::Command& command);

    /// The same for several commands, whose total price is added to its tip. It stops at the first that is refused.
    void orderAll(Ui& ui, Rect area, Button spec, const std::vector<campaign::Command>& commands);

    /// The same for one command, after a confirmation with this title and text.
    void orderAfterConfirming(Ui& ui, Rect area, Button spec, const campaign::Command& command, Text title, Text text);

    /// The base that is open. The campaign must have one.
    const campaign::BaseInventory& base() const;
    void openBase(geoscape::BaseId base) { base_ = base; }

    /// The command centre opens it on its next pass.
    void goTo(const Destination& destination) { destination_ = destination; }
    std::optional<Destination> takeDestination();

private:
    Session& session_;
    campaign::Inventory inventory_;
    campaign::People people_;
    campaign::Science science_;
    campaign::Accounts accounts_;
    campaign::Outlook outlook_;
    bool stale_ = true;
    GameTime hourRead_;
    geoscape::BaseId base_;
    std::optional<Destination> destination_;
};

/// One tab of the command centre. It keeps view state only.
class Page {
public:
    explicit Page(Management& management) : management_(management) {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    virtual void show(Ui& ui, Rect area) = 0;

    /// Selects what the destination names.
    virtual void navigateTo(const Destination& /*destination*/) {}

protected:
    Management& management() const { return management_; }

private:
    Management& management_;
};

} // namespace lw::ui
