/// Tells apart the kinds of field that core/fields.hpp allows.
#pragma once

#include "core/names.hpp"
#include "core/ref.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lw::save {

template <class T, template <class...> class Template>
inline constexpr bool isInstanceOf = false;

template <template <class...> class Template, class... Argument>
inline constexpr bool isInstanceOf<Template<Argument...>, Template> = true;

template <class T>
inline constexpr bool isStdArray = false;

template <class T, std::size_t Size>
inline constexpr bool isStdArray<std::array<T, Size>> = true;

template <class T>
concept Collection = isStdArray<T> || isInstanceOf<T, std::vector> || isInstanceOf<T, std::map>;

template <class T>
concept AnyRef = isInstanceOf<T, Ref> || isInstanceOf<T, MaybeRef>;

/// A reference to one rule, as opposed to a whole set of rules or the atlas.
template <class T>
concept RuleRef = AnyRef<T> && requires(T ref) { ref->id; };

} // namespace lw::save
