/// In English, the game says of each failure what the command line says.

#include "core/failures.hpp"
#include "words/errors.hpp"

#include <gmock/gmock.h>

namespace lw {
namespace {

std::vector<Error> failuresOfAFile() {
    using namespace failure;
    std::vector<Error> errors;
    for (const Any& each : std::vector<Any>{FileTooLarge{33}, NotASave{}, SaveDamaged{SaveDamaged::Sign::Empty},
                                            SaveDamaged{SaveDamaged::Sign::BytesMissing, 5, 90}, SaveTooNew{9, 2},
                                            SaveHoldsTooMuch{32}, SaveInvalid{"a time is absurd"}}) {
        errors.push_back(errorFor(each, "a.lwsave"));
    }
    return errors;
}

} // namespace

TEST(ErrorWords, OfAnUnreadableSave) {
    for (const Error& error : failuresOfAFile()) {
        EXPECT_EQ(explainUnreadableSave(error).english(), "The file " + error.cause + ".");
        EXPECT_EQ(isDamage(error), error.cause.find("damaged") != std::string::npos) << error.cause;
    }
}

TEST(ErrorWords, OfASaveThatIsOutOfReach) {
    const Error error = errorFor(failure::CannotRead{std::make_error_code(std::errc::permission_denied)}, "a.lwsave");
    EXPECT_EQ(explainUnreadableSave(error).english(), "The file cannot be read: Permission denied.");
    EXPECT_EQ(explainFailedLoad(error).english(), "The save cannot be read: Permission denied.");
    EXPECT_FALSE(isDamage(error));
}

TEST(ErrorWords, OfAFailedLoad) {
    using namespace failure;
    std::vector<Error> errors = failuresOfAFile();
    for (const Any& each : std::vector<Any>{RecordingForSave{}, SaveLocked{}, ModsBroken{"one\ntwo"},
                                            ModsNotFound{{"a"}, "/mods"}, ModsNotFound{{"a", "{b}", "c"}, "/mods"}}) {
        errors.push_back(errorFor(each, "a.lwsave"));
    }
    for (const Error& error : errors) {
        EXPECT_EQ(explainFailedLoad(error).english(), "The save " + error.cause + ".");
    }
}

TEST(ErrorWords, OfAFailedWriteOrABadName) {
    using namespace failure;
    std::vector<Any> failures{NotAnOrdinaryFile{},
                              FileTooLarge{1},
                              StateNotSaveable{"x"},
                              SaveWouldNotLoad{"x"},
                              SaveNameEmpty{},
                              SaveNameInvalid{48},
                              SettingsSetAside{"x", "settings.damaged.xml"},
                              ModsNotFound{{"a", "b"}, "/mods"}};
    for (int number = 1; number < 128; ++number) {
        const std::error_code reason(number, std::generic_category());
        failures.insert(failures.end(),
                        {CannotRead{reason}, CannotWrite{reason}, CannotMakeFolder{reason}, CannotDelete{reason}});
    }
    for (const Any& each : failures) {
        for (const Error& error : {errorFor(each), errorFor(each, "a"), errorFor(each, "a", 3)}) {
            EXPECT_EQ(explain(error).english(), error.describe());
        }
    }
}

TEST(ErrorWords, OfAChoiceOfModsThatHaveGone) {
    EXPECT_EQ(explainBrokenModChoice(errorFor(failure::ModsNotFound{{"a", "b"}, "/mods"})).english(),
              "The choice needs the mod 'a' and the mod 'b', not found in /mods.");
}

TEST(ErrorWords, OfAProblemInAModStayAsTheyAreButPrintable) {
    EXPECT_EQ(explain(Error{"unknown element <a>", "caf\xE9.xml", 3}).shown(), "caf\uFFFD.xml:3: unknown element <a>");
}

} // namespace lw
