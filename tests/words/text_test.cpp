#include "words/text.hpp"

#include <gmock/gmock.h>

namespace lw {
namespace {

TEST(Text, FillsPlaceholdersByName) {
    const Text text = tr("{b}, {a} and {b}", {{"a", 1250}, {"b", verbatim("Paris")}});
    EXPECT_EQ(text.shown(), "Paris, 1250 and Paris");
    EXPECT_EQ(text.english(), text.shown());
}

TEST(Text, LeavesBracesThatNameNothing) {
    EXPECT_EQ(tr("{other} } {{a}} {a", {{"a", 1}}).shown(), "{other} } {1} {a");
}

TEST(Text, DoesNotFillWhatAPlayerTyped) {
    EXPECT_EQ(tr("{a} {b}", {{"a", verbatim("{b}")}, {"b", 2}}).shown(), "{b} 2");
}

TEST(Text, CountsInEnglish) {
    const auto days = [](int count) { return trn("{count} day", "{count} days", count).shown(); };
    EXPECT_EQ(days(0), "0 days");
    EXPECT_EQ(days(1), "1 day");
    EXPECT_EQ(days(2), "2 days");
    EXPECT_EQ(trn("{count} day", "{count} days", 1000, {{"count", verbatim("1,000")}}).shown(), "1,000 days");
}

TEST(Text, JoinsBothLanguagesAndSkipsWhatIsEmpty) {
    const Text list = joined({Text(), Text("un", "one"), Text(), Text("deux", "two")}, ", ");
    EXPECT_EQ(list.shown(), "un, deux");
    EXPECT_EQ(list.english(), "one, two");
}

TEST(Text, IsComparedByItsEnglish) {
    EXPECT_TRUE(Text("un", "one") == Text("eins", "one"));
    EXPECT_FALSE(Text("un", "one") == Text("un", "a"));
}

TEST(Text, OfARuleKeepsItsSpacingInEnglish) {
    EXPECT_EQ(ruleText("rifle", "Old.  Good.").shown(), "Old.  Good.");
}

} // namespace
} // namespace lw
