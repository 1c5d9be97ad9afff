/// Tells apart the kinds of field that core/fields.hpp allows.
#pragma once

#include "core/ref.hpp"

#include <map>
#include <vector>

namespace lw {

template <class T, template <class...> class Template>
inline constexpr bool isInstanceOf = false;

template <template <class...> class Template, class... Argument>
inline constexpr bool isInstanceOf<Template<Argument...>, Template> = true;

/// Arrays are not allowed, because old saves would not fit one that had grown. Use PerEnum, which is saved by name.
template <class T>
concept Collection = isInstanceOf<T, std::vector> || isInstanceOf<T, std::map>;

template <class T>
concept AnyRef = isInstanceOf<T, Ref> || isInstanceOf<T, MaybeRef>;

/// A reference to one rule, as opposed to a whole set of rules or the atlas.
template <class T>
concept RuleRef = AnyRef<T> && requires(T ref) { ref->id; };

} // namespace lw
