/// The whole game in an unseen window, with saves and settings of its own that go when it does.
#pragma once

#include "support/scratch_folder.hpp"
#include "ui/app/app.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/scripting/input_driver.hpp"

namespace lw::test {

class Sandbox {
public:
    /// The samples in saves/ are there to be loaded. Throws if the game cannot start.
    Sandbox(const earth::Atlas& atlas, const ui::Content& content, Seed seed);

    ui::Session& session() { return session_; }
    ui::Shell& shell() { return app_->shell(); }
    ui::Ui& ui() { return shell().ui(); }
    ui::InputDriver& driver() { return driver_; }

    bool shows(std::string_view text);

private:
    ScratchFolder folder_;
    ui::Session session_;
    std::unique_ptr<ui::App> app_;
    ui::InputDriver driver_;
};

/// Each prints what it found, and returns whether that is good enough.
bool followTheGuide(const earth::Atlas& atlas, const ui::Content& content, Seed first, int campaigns);
bool actAtRandom(const earth::Atlas& atlas, const ui::Content& content, Seed seed, int acts);

} // namespace lw::test
