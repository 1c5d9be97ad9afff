/// Finds and checks the files other than XML that rules name.
#pragma once

#include "core/result.hpp"

#include <filesystem>
#include <string_view>

namespace lw::rules {

/// The PNG or JPEG that `name` leads to from the folder of `xmlFile`. An error completes a sentence about the name.
Result<std::filesystem::path> findPicture(const std::filesystem::path& xmlFile, std::string_view name);

} // namespace lw::rules
