#include "trials/sandbox.hpp"

#include "core/files.hpp"

namespace lw::test {

Sandbox::Sandbox(const earth::Atlas& atlas, const ui::Content& content, Seed seed)
    : session_(atlas, content, {folder_ / "mods", folder_ / "mods.txt", {}}, save::SaveFolder(folder_ / "saves"), seed),
      app_(ui::App::open(session_, {ui::WindowSize{1280, 720}, folder_ / "settings.xml"}).value()),
      driver_(app_->shell()) {
    const std::filesystem::path checkout =
        std::filesystem::canonical(dataFolder() / "rules").parent_path().parent_path();
    std::filesystem::copy(checkout / "saves", folder_ / "saves");
    driver_.settle();
}

bool Sandbox::shows(std::string_view text) {
    return std::ranges::any_of(ui().texts(),
                               [&](const std::string& shown) { return shown.find(text) != std::string::npos; });
}

} // namespace lw::test
