/// A reference from the state to something immutable that outlives it: one rule, a set of rules, or the atlas.
/// A save names a rule by its string `id`; the loader supplies the others.
#pragma once

namespace lw {

template <class T>
class Ref {
public:
    /// Refers to nothing, which only suits an object that is about to be loaded or read.
    constexpr Ref() = default;
    constexpr Ref(const T& target) : target_(&target) {}
    Ref(const T&& temporary) = delete;

    constexpr const T& operator*() const { return *target_; }
    constexpr const T* operator->() const { return target_; }
    constexpr explicit operator bool() const { return target_ != nullptr; }

    /// There is no ordering, because addresses differ from run to run.
    friend constexpr bool operator==(Ref, Ref) = default;

private:
    const T* target_ = nullptr;
};

/// A Ref in the state that may refer to nothing. Loading refuses an empty Ref of the plain kind.
template <class T>
class MaybeRef : public Ref<T> {
public:
    using Ref<T>::Ref;
    constexpr MaybeRef(Ref<T> ref) : Ref<T>(ref) {}
};

} // namespace lw
