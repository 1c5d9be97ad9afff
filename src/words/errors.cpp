#include "words/errors.hpp"

#include "core/failures.hpp"
#include "core/overloaded.hpp"
#include "core/utf8.hpp"

#include <algorithm>
#include <array>

namespace lw {
namespace {

/// The reasons that a player is likely to meet. The system words the others, in English.
Text systemReason(std::error_code reason) {
    using std::errc;
    constexpr std::array<std::pair<errc, Phrase>, 10> usual{{
        {errc::no_space_on_device, phrase("No space left on device")},
        {errc::file_too_large, phrase("File too large")},
        {errc::permission_denied, phrase("Permission denied")},
        {errc::operation_not_permitted, phrase("Operation not permitted")},
        {errc::read_only_file_system, phrase("Read-only file system")},
        {errc::no_such_file_or_directory, phrase("No such file or directory")},
        {errc::not_a_directory, phrase("Not a directory")},
        {errc::is_a_directory, phrase("Is a directory")},
        {errc::filename_too_long, phrase("File name too long")},
        {errc::io_error, phrase("Input/output error")},
    }};
    const auto* found = std::ranges::find_if(usual, [&](const auto& entry) { return reason == entry.first; });
    return found != usual.end() ? translate(found->second) : verbatim(reason.message());
}

/// A path or a technical detail, either of which may hold any bytes.
Text asWritten(std::string_view text) {
    return verbatim(printable(text));
}

/// Each stands for {detail} in "The save is damaged: {detail}."
Text signOf(const failure::SaveDamaged& damage) {
    using enum failure::SaveDamaged::Sign;
    switch (damage.sign) {
    case Empty: return trc("damaged save", "it is empty");
    case CutShort: return trc("damaged save", "it is cut short");
    case BytesMissing:
        return trc("damaged save", "it has only {bytes} of its {expected} bytes",
                   {{"bytes", damage.bytes}, {"expected", damage.expectedBytes}});
    case Checksum: return trc("damaged save", "its checksum does not match");
    case Header: return trc("damaged save", "its header makes no sense");
    case Compression: return trc("damaged save", "it does not decompress");
    }
    return {};
}

Text missingMods(const failure::ModsNotFound& missing) {
    Text list;
    for (const std::string& name : missing.names) {
        const Text quoted = verbatim("'" + name + "'");
        // TRANSLATORS: adds one more name to the list that stands for {mods} in "... needs the mod {mods}".
        list = list.empty() ? quoted : tr("{names} and the mod {name}", {{"names", list}, {"name", quoted}});
    }
    return list;
}

/// Calls the one of `cases` that takes the error's failure, or else gives `otherwise`.
template <class... Case>
Text wordFailure(const Error& error, const Text& otherwise, Case... cases) {
    if (!error.failure) {
        return otherwise;
    }
    return std::visit(Overloaded{cases..., [&](const auto& /*other*/) { return otherwise; }}, error.failure->value);
}

} // namespace

Text explain(const Error& error) {
    if (error.file.empty()) {
        return explainCause(error);
    }
    const std::string place = error.line > 0 ? error.file + ":" + std::to_string(error.line) : error.file;
    return tr("{file}: {problem}", {{"file", asWritten(place)}, {"problem", explainCause(error)}});
}

Text explainCause(const Error& error) {
    using namespace failure;
    return wordFailure(
        error, asWritten(error.cause),
        [](const CannotRead& f) { return tr("cannot read: {reason}", {{"reason", systemReason(f.reason)}}); },
        [](const CannotWrite& f) { return tr("cannot write: {reason}", {{"reason", systemReason(f.reason)}}); },
        [](const CannotMakeFolder& f) {
            return tr("cannot make the folder: {reason}", {{"reason", systemReason(f.reason)}});
        },
        [](const CannotDelete& f) { return tr("cannot delete: {reason}", {{"reason", systemReason(f.reason)}}); },
        [](const NotAnOrdinaryFile&) { return tr("cannot write: it is not an ordinary file"); },
        [](const FileTooLarge& f) {
            // TRANSLATORS: follows the name of a file and a colon.
            return tr("is larger than the limit of {size} MiB", {{"size", f.mostMebibytes}});
        },
        [](const StateNotSaveable& f) {
            // TRANSLATORS: follows the name of a file and a colon.
            return tr("cannot be saved: {detail}", {{"detail", asWritten(f.detail)}});
        },
        [](const SaveWouldNotLoad& f) {
            // TRANSLATORS: follows the name of a file and a colon. {detail} is English, such as "cannot be loaded:
            // ...".
            return tr("is not written, because the result {detail}", {{"detail", asWritten(f.detail)}});
        },
        [](const ModsNotFound& f) {
            // TRANSLATORS: said of the mods that the player has chosen.
            return trn("needs the mod {mods}, not found in {folder}", "needs the mod {mods}, not found in {folder}",
                       std::ssize(f.names), {{"mods", missingMods(f)}, {"folder", asWritten(f.folder)}});
        },
        [](const SaveNameEmpty&) { return tr("Give the save a name."); },
        [](const SaveNameInvalid& f) {
            return trn("A name is text of up to {count} character.", "A name is text of up to {count} characters.",
                       static_cast<std::int64_t>(f.mostCharacters));
        },
        [](const SettingsSetAside& f) {
            return tr("{detail}; the file has been kept as {name}",
                      {{"detail", asWritten(f.detail)}, {"name", asWritten(f.newName)}});
        });
}

Text explainFailedLoad(const Error& error) {
    using namespace failure;
    return wordFailure(
        // TRANSLATORS: for a rare fault. {detail} is English, and begins with a verb.
        error, tr("The save {detail}.", {{"detail", asWritten(error.cause)}}),
        [](const CannotRead& f) {
            return tr("The save cannot be read: {reason}.", {{"reason", systemReason(f.reason)}});
        },
        [](const FileTooLarge& f) {
            return tr("The save is larger than the limit of {size} MiB.", {{"size", f.mostMebibytes}});
        },
        [](const NotASave&) {
            return tr("The save is not a Longwatch save or recording, or its beginning is damaged.");
        },
        [](const SaveDamaged& f) { return tr("The save is damaged: {detail}.", {{"detail", signOf(f)}}); },
        [](const SaveTooNew& f) {
            return tr(
                "The save comes from a newer Longwatch: it has format {format}, and this one reads up to {known}.",
                {{"format", std::int64_t{f.format}}, {"known", std::int64_t{f.newestKnown}}});
        },
        [](const SaveHoldsTooMuch& f) {
            return tr("The save holds more than the limit of {size} MiB.", {{"size", f.mostMebibytes}});
        },
        [](const SaveInvalid& f) {
            return tr("The save cannot be loaded: {detail}.", {{"detail", asWritten(f.detail)}});
        },
        [](const RecordingForSave&) {
            return tr("The save is a recording, not a save; longwatch-cli replay plays it.");
        },
        [](const SaveLocked&) {
            return tr("The save is of an ironman campaign that is open in another running copy of Longwatch; quit that "
                      "one first.");
        },
        [](const ModsNotFound& f) {
            return trn("The save needs the mod {mods}, not found in {folder}.",
                       "The save needs the mod {mods}, not found in {folder}.", std::ssize(f.names),
                       {{"mods", missingMods(f)}, {"folder", asWritten(f.folder)}});
        },
        [](const ModsBroken& f) {
            return tr("The save needs mods that have problems:\n{problems}.", {{"problems", verbatim(f.problems)}});
        });
}

Text explainUnreadableSave(const Error& error) {
    using namespace failure;
    return wordFailure(
        // TRANSLATORS: for a rare fault. {detail} is English, and begins with a verb.
        error, tr("The file {detail}.", {{"detail", asWritten(error.cause)}}),
        [](const CannotRead& f) {
            return tr("The file cannot be read: {reason}.", {{"reason", systemReason(f.reason)}});
        },
        [](const FileTooLarge& f) {
            return tr("The file is larger than the limit of {size} MiB.", {{"size", f.mostMebibytes}});
        },
        [](const NotASave&) {
            return tr("The file is not a Longwatch save or recording, or its beginning is damaged.");
        },
        [](const SaveDamaged& f) { return tr("The file is damaged: {detail}.", {{"detail", signOf(f)}}); },
        [](const SaveTooNew& f) {
            return tr(
                "The file comes from a newer Longwatch: it has format {format}, and this one reads up to {known}.",
                {{"format", std::int64_t{f.format}}, {"known", std::int64_t{f.newestKnown}}});
        },
        [](const SaveHoldsTooMuch& f) {
            return tr("The file holds more than the limit of {size} MiB.", {{"size", f.mostMebibytes}});
        },
        [](const SaveInvalid& f) {
            return tr("The file cannot be loaded: {detail}.", {{"detail", asWritten(f.detail)}});
        });
}

Text explainBrokenModChoice(const Error& error) {
    return wordFailure(error, explain(error), [](const failure::ModsNotFound& f) {
        return trn("The choice needs the mod {mods}, not found in {folder}.",
                   "The choice needs the mod {mods}, not found in {folder}.", std::ssize(f.names),
                   {{"mods", missingMods(f)}, {"folder", asWritten(f.folder)}});
    });
}

} // namespace lw
