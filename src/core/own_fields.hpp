/// Lets a subclass save fields of its own, though it is only ever held through its base class:
///
///     class Circling final : public WithOwnFields<Circling, MissionState> {
///     public:
///         void ownFields(auto& archive, unsigned /*version*/) { fields(archive, laps_, centre_); }
///
/// A virtual function cannot be a template over archives, so these two stand in for whichever archive is in use.
#pragma once

#include "core/field_reader.hpp"
#include "core/field_writer.hpp"

#include <cstdint>
#include <typeinfo>
#include <utility>

namespace lw {

/// The type in which a number passes through an AnyWriter or an AnyReader.
template <class T>
using Widest = std::conditional_t<std::is_floating_point_v<T>, double,
                                  std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>;

class AnyWriter {
public:
    using is_loading = std::false_type;

    explicit AnyWriter(unsigned version) : version_(version) {}
    virtual ~AnyWriter() = default;

    unsigned version() const { return version_; }
    void operator&(const auto& field) { writeField(*this, field); }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            putNumber(static_cast<Widest<T>>(value));
        } else {
            writeObject(*this, value, version_);
        }
    }
    virtual void putText(std::string_view text) = 0;

private:
    virtual void putNumber(double number) = 0;
    virtual void putNumber(std::int64_t number) = 0;
    virtual void putNumber(std::uint64_t number) = 0;

    unsigned version_;
};

class AnyReader {
public:
    using is_loading = std::true_type;

    explicit AnyReader(unsigned version) : version_(version) {}
    virtual ~AnyReader() = default;

    unsigned version() const { return version_; }
    void operator&(auto& field) { readField(*this, field); }

    template <class T>
    void take(T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            Widest<T> wide{};
            takeValue(wide);
            value = static_cast<T>(wide);
            checkLoaded(static_cast<Widest<T>>(value) == wide && isPlausible(value), "a number is absurd");
        } else if constexpr (std::is_same_v<T, std::string>) {
            takeValue(value);
        } else {
            value.serialize(*this, version_);
        }
    }

    template <class Rule>
    void resolve(Ref<Rule>& ref, const std::string& id) {
        ref = *static_cast<const Rule*>(findRule(typeid(Rule), id));
    }
    virtual void countMemory(std::size_t bytes) = 0;
    /// Throws UnfitSave if there is none.
    virtual const void* findRule(const std::type_info& type, const std::string& id) = 0;

private:
    virtual void takeValue(double& number) = 0;
    virtual void takeValue(std::int64_t& number) = 0;
    virtual void takeValue(std::uint64_t& number) = 0;
    virtual void takeValue(std::string& text) = 0;

    unsigned version_;
};

/// Derive a base class from this if its subclasses may have fields to save. Its `serialize` must call this one last.
class OwnFields {
public:
    virtual ~OwnFields() = default;

    template <class Archive>
    void serialize(Archive& archive, unsigned version) {
        if constexpr (isLoading<Archive>) {
            ReaderOver<Archive> reader(archive, version);
            readOwnFields(reader);
        } else {
            WriterOver<Archive> writer(archive, version);
            writeOwnFields(writer);
        }
    }

protected:
    virtual void writeOwnFields(AnyWriter& /*writer*/) {}
    virtual void readOwnFields(AnyReader& /*reader*/) {}

private:
    template <class Archive>
    class WriterOver final : public AnyWriter {
    public:
        WriterOver(Archive& archive, unsigned version) : AnyWriter(version), archive_(archive) {}
        void putText(std::string_view text) override { archive_.putText(text); }

    private:
        void putNumber(double number) override { archive_ & number; }
        void putNumber(std::int64_t number) override { archive_ & number; }
        void putNumber(std::uint64_t number) override { archive_ & number; }

        Archive& archive_;
    };

    template <class Archive>
    class ReaderOver final : public AnyReader {
    public:
        ReaderOver(Archive& archive, unsigned version) : AnyReader(version), archive_(archive) {}
        void countMemory(std::size_t bytes) override { archive_.countMemory(bytes); }
        const void* findRule(const std::type_info& type, const std::string& id) override {
            return archive_.findRule(type, id);
        }

    private:
        void takeValue(double& number) override { archive_ & number; }
        void takeValue(std::int64_t& number) override { archive_ & number; }
        void takeValue(std::uint64_t& number) override { archive_ & number; }
        void takeValue(std::string& text) override { archive_ & text; }

        Archive& archive_;
    };
};

/// `Self` derives from this in place of `Base`, and lists its fields in a public `ownFields`. That is called for
/// saves of every format, so fields that are newer than the class go behind a test of `version`.
template <class Self, class Base>
class WithOwnFields : public Base {
protected:
    void writeOwnFields(AnyWriter& writer) override {
        Base::writeOwnFields(writer);
        static_cast<Self&>(*this).ownFields(writer, writer.version());
    }
    void readOwnFields(AnyReader& reader) override {
        Base::readOwnFields(reader);
        static_cast<Self&>(*this).ownFields(reader, reader.version());
    }

private:
    WithOwnFields() = default;
    friend Self;
};

} // namespace lw
