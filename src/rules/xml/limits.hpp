/// How much a mod may hold. Each is far above real use, and keeps the time and memory that reading takes small.
#pragma once

#include "core/files.hpp"

namespace lw::rules::limits {

inline constexpr std::size_t fileBytes = 8 * mebibyte;
inline constexpr std::size_t modBytes = 32 * mebibyte; ///< Of XML.
inline constexpr std::size_t folderEntries = 10'000;   ///< Files of any kind in one mod.
inline constexpr std::size_t elements = 20'000;        ///< In one file.
inline constexpr std::size_t allElements = 40'000;     ///< In all the rules, of which the base game has under half.
inline constexpr std::size_t siblings = 1'000;         ///< Children of one element that share a tag.
inline constexpr std::size_t depth = 16;
inline constexpr std::size_t attributes = 128; ///< Of one element.
inline constexpr std::size_t textBytes = 65'536;
inline constexpr std::size_t wordBytes = 64;       ///< An id, a tag or an attribute's name.
inline constexpr std::size_t nameCharacters = 100; ///< A name that the player reads.
inline constexpr std::size_t goalsInPipe = 10'000; ///< With those of the pipes nested in it.
inline constexpr std::size_t soldiersInPlan = 1'000;
inline constexpr std::size_t aircraftInPlan = 100;
inline constexpr std::size_t mounts = 64; ///< Of one craft.
inline constexpr std::size_t choiceOptions = 64;
inline constexpr std::size_t prefabMixes = 32;        ///< Of one prefab's alternatives, optional storeys and variants.
inline constexpr std::size_t prefabCharacters = 250;  ///< Different ones, in one prefab.
inline constexpr std::size_t prefabCells = 8'000'000; ///< On every level of every mix of every prefab.
inline constexpr std::size_t furniture = 32;          ///< The <put> elements of one furnishing.
inline constexpr std::size_t pictureBytes = 64 * mebibyte;
inline constexpr std::size_t pictureSide = 8192;
inline constexpr std::size_t problemsListed = 500;

} // namespace lw::rules::limits
