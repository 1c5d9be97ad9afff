/// A fixture for tests that compile catalogues with msgfmt. It puts English back afterwards.
#pragma once

#include "support/scratch_folder.hpp"
#include "words/catalogue.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

namespace lw::test {

class WithLanguages : public testing::Test {
protected:
    static constexpr std::string_view utf8Header = "Content-Type: text/plain; charset=UTF-8\\n";

    void TearDown() override {
        words::useLanguage(words::englishCode, {});
        words::takeUntranslated();
    }

    /// In the scratch folder.
    void runCommand(const std::string& command) const {
        // NOLINTNEXTLINE(cert-env33-c,concurrency-mt-unsafe): gettext's own tools are what is wanted
        ASSERT_EQ(std::system(fmt::format("cd '{}' && {}", scratch_.path().string(), command).c_str()), 0) << command;
    }

    /// Makes `folder`/languages/xx.mo.
    void compile(const std::string& folder, std::string_view entries, std::string_view header = utf8Header,
                 std::string_view flags = "") const {
        scratch_.write(folder + "/languages/xx.po", fmt::format("msgid \"\"\nmsgstr \"{}\"\n{}\n", header, entries));
        runCommand(fmt::format("msgfmt {0} -o {1}/languages/xx.mo {1}/languages/xx.po", flags, folder));
    }

    std::vector<Error> use(std::initializer_list<std::string_view> folders) const {
        std::vector<std::filesystem::path> paths;
        for (const std::string_view folder : folders) {
            paths.push_back(scratch_ / folder);
        }
        return words::useLanguage("xx", paths);
    }

    const ScratchFolder& scratch() const { return scratch_; }

private:
    ScratchFolder scratch_;
};

} // namespace lw::test
