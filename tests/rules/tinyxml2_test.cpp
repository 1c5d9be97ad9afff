/// What TinyXML-2 gets wrong by itself. If a new version fails one of these, the code in rules/xml/tag_checks.cpp or
/// parser.cpp that makes up for it can go.

#include <gmock/gmock.h>
#include <tinyxml2.h>

#include <string>

namespace lw::rules {

TEST(TinyXml2, DropsAllThatFollowsAClosingTagTooMany) {
    tinyxml2::XMLDocument document;
    ASSERT_EQ(document.Parse("<r></r></r><r><a/></r>"), tinyxml2::XML_SUCCESS);
    EXPECT_EQ(document.RootElement()->NextSibling(), nullptr);
}

TEST(TinyXml2, BlamesAWrongClosingTagOnTheEnclosingElement) {
    tinyxml2::XMLDocument document;
    document.Parse("<r>\n<a/>\n</a>\n</r>");
    EXPECT_EQ(document.ErrorLineNum(), 1);
}

TEST(TinyXml2, AcceptsMarkupThatLosesAnElementOrAnAttribute) {
    for (const char* xml : {"<r><! <a/></r>", "<r><a></a x='1'></r>", "<r><a x='1/><b y='/></r>"}) {
        EXPECT_EQ(tinyxml2::XMLDocument().Parse(xml), tinyxml2::XML_SUCCESS) << xml;
    }
}

TEST(TinyXml2, HasOneErrorForMissingQuotesAndRepeatedAttributes) {
    for (const char* xml : {"<r x=1/>", "<r x='1' x='2'/>"}) {
        EXPECT_EQ(tinyxml2::XMLDocument().Parse(xml), tinyxml2::XML_ERROR_PARSING_ATTRIBUTE) << xml;
    }
}

TEST(TinyXml2, GarblesAnEntityThatItDoesNotKnow) {
    tinyxml2::XMLDocument document;
    ASSERT_EQ(document.Parse("<r x='&amp; &nbsp;'/>"), tinyxml2::XML_SUCCESS);
    EXPECT_NE(document.RootElement()->Attribute("x"), std::string("& &nbsp;"));
}

} // namespace lw::rules
