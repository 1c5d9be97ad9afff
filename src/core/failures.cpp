#include "core/failures.hpp"

#include "core/overloaded.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw {
namespace {

std::string signOf(const failure::SaveDamaged& damage) {
    using enum failure::SaveDamaged::Sign;
    switch (damage.sign) {
    case Empty: return "it is empty";
    case CutShort: return "it is cut short";
    case BytesMissing: return fmt::format("it has only {} of its {} bytes", damage.bytes, damage.expectedBytes);
    case Checksum: return "its checksum does not match";
    case Header: return "its header makes no sense";
    case Compression: return "it does not decompress";
    }
    return {};
}

/// What follows the file's name on the command line, which is never translated.
std::string diagnosticFor(const failure::Any& what) {
    using namespace failure;
    using std::string;
    return std::visit(
        Overloaded{
            [](const CannotRead& f) { return "cannot read: " + f.reason.message(); },
            [](const CannotWrite& f) { return "cannot write: " + f.reason.message(); },
            [](const CannotMakeFolder& f) { return "cannot make the folder: " + f.reason.message(); },
            [](const CannotDelete& f) { return "cannot delete: " + f.reason.message(); },
            [](NotAnOrdinaryFile) { return string("cannot write: it is not an ordinary file"); },
            [](FileTooLarge f) { return fmt::format("is larger than the limit of {} MiB", f.mostMebibytes); },
            [](NotASave) { return string("is not a Longwatch save or recording, or its beginning is damaged"); },
            [](RecordingForSave) { return string("is a recording, not a save; longwatch-cli replay plays it"); },
            [](const SaveDamaged& f) { return "is damaged: " + signOf(f); },
            [](SaveTooNew f) {
                return fmt::format("comes from a newer Longwatch: it has format {}, and this one reads up to {}",
                                   f.format, f.newestKnown);
            },
            [](SaveHoldsTooMuch f) { return fmt::format("holds more than the limit of {} MiB", f.mostMebibytes); },
            [](const SaveInvalid& f) { return "cannot be loaded: " + f.detail; },
            [](SaveLocked) {
                return string(
                    "is of an ironman campaign that is open in another running copy of Longwatch; quit that one first");
            },
            [](const ModsNotFound& f) {
                return fmt::format("needs the mod '{}', not found in {}", fmt::join(f.names, "' and the mod '"),
                                   f.folder);
            },
            [](const ModsBroken& f) { return "needs mods that have problems:\n" + f.problems; },
            [](const StateNotSaveable& f) { return "cannot be saved: " + f.detail; },
            [](const SaveWouldNotLoad& f) { return "is not written, because the result " + f.detail; },
            [](SaveNameEmpty) { return string("Give the save a name."); },
            [](SaveNameInvalid f) { return fmt::format("A name is text of up to {} characters.", f.mostCharacters); },
            [](const SettingsSetAside& f) { return f.detail + "; the file has been kept as " + f.newName; },
        },
        what);
}

} // namespace

Error errorFor(failure::Any what, const std::filesystem::path& file, int line) {
    std::string cause = diagnosticFor(what);
    return {std::move(cause), file.string(), line, std::make_shared<TypedFailure>(TypedFailure{std::move(what)})};
}

} // namespace lw
