/// The failures that a player may meet with files, as values. An Error carries one, code can test for it, and
/// words/errors.hpp words it in the player's language. A `detail` is technical, and stays in English.
#pragma once

#include "core/result.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>
#include <variant>
#include <vector>

namespace lw {
namespace failure {

struct CannotRead {
    std::error_code reason;
};
struct CannotWrite {
    std::error_code reason;
};
struct CannotMakeFolder {
    std::error_code reason;
};
struct CannotDelete {
    std::error_code reason;
};
struct NotAnOrdinaryFile {};
struct FileTooLarge {
    std::size_t mostMebibytes = 0;
};

struct NotASave {};
struct RecordingForSave {};
struct SaveDamaged {
    enum class Sign : std::uint8_t { Empty, CutShort, BytesMissing, Checksum, Header, Compression };

    Sign sign{};
    std::size_t bytes = 0; ///< This and the next are for `BytesMissing`.
    std::size_t expectedBytes = 0;
};
struct SaveTooNew {
    std::uint32_t format = 0;
    std::uint32_t newestKnown = 0;
};
struct SaveHoldsTooMuch {
    std::size_t mostMebibytes = 0;
};
/// The file is whole, but what it holds cannot be played.
struct SaveInvalid {
    std::string detail;
};
/// Its ironman campaign is open in another running copy of the game.
struct SaveLocked {};
struct ModsNotFound {
    std::vector<std::string> names;
    std::string folder;
};
struct ModsBroken {
    std::string problems; ///< One a line.
};

/// Each of these two is a fault in the game, found before the old file is touched.
struct StateNotSaveable {
    std::string detail;
};
struct SaveWouldNotLoad {
    std::string detail;
};

struct SaveNameEmpty {};
struct SaveNameInvalid {
    std::size_t mostCharacters = 0;
};

struct SettingsSetAside {
    std::string detail;
    std::string newName;
};

using Any =
    std::variant<CannotRead, CannotWrite, CannotMakeFolder, CannotDelete, NotAnOrdinaryFile, FileTooLarge, NotASave,
                 RecordingForSave, SaveDamaged, SaveTooNew, SaveHoldsTooMuch, SaveInvalid, SaveLocked, ModsNotFound,
                 ModsBroken, StateNotSaveable, SaveWouldNotLoad, SaveNameEmpty, SaveNameInvalid, SettingsSetAside>;

} // namespace failure

/// A struct, so that core/result.hpp can declare it without all of the above.
struct TypedFailure {
    failure::Any value;
};

/// An Error that carries the failure, and has its line for the command line as `cause`.
Error errorFor(failure::Any what, const std::filesystem::path& file = {}, int line = 0);

inline tl::unexpected<Error> fail(failure::Any what, const std::filesystem::path& file = {}) {
    return fail(errorFor(std::move(what), file));
}

/// Null unless the error carries a failure of this kind.
template <class Kind>
const Kind* failureIn(const Error& error) {
    return error.failure ? std::get_if<Kind>(&error.failure->value) : nullptr;
}

/// Whether the file's bytes have been spoilt, as opposed to being out of reach or of another version.
inline bool isDamage(const Error& error) {
    return failureIn<failure::SaveDamaged>(error) != nullptr || failureIn<failure::NotASave>(error) != nullptr;
}

} // namespace lw
