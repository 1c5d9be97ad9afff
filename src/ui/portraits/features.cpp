#include "ui/portraits/features.hpp"

namespace lw::ui::portraits {
namespace {

/// Shifts of the average face. Each is smaller than the spread between people, so the ranges overlap.
struct Leaning {
    float faceWidth;
    float noseWidth;
    float noseBridge;
    float lips;
    float lidFold; ///< From 0, a deep-set eye with a high crease, to 1.
    float paleEyes;
};

constexpr PerEnum<rules::Ancestry, Leaning> leanings{{{
    {-0.08F, -0.08F, 0.15F, -0.06F, 0.1F, 0.6F},
    {-0.05F, 0.0F, 0.25F, 0.02F, 0.0F, 0.15F},
    {-0.08F, 0.08F, 0.05F, 0.07F, 0.0F, 0.03F},
    {0.2F, 0.08F, -0.35F, 0.04F, 0.9F, 0.0F},
    {0.0F, 0.32F, -0.25F, 0.24F, 0.15F, 0.0F},
    {0.14F, 0.1F, 0.05F, 0.05F, 0.4F, 0.05F},
    {0.2F, 0.26F, -0.2F, 0.16F, 0.4F, 0.0F},
}}};

Skull drawSkull(const Features& face, const Leaning& leaning) {
    Dice dice(face.looks.face, "skull");
    const float build = static_cast<float>(face.looks.build) / 2 - 1;
    const float man = face.man ? 1 : 0;
    Skull skull;
    skull.width = dice.around(6.62F + 0.35F * man + 0.22F * build + leaning.faceWidth, 0.26F);
    skull.jawWidth = skull.width * dice.around(0.785F + 0.055F * man + 0.04F * build + 0.02F * face.wear, 0.035F);
    skull.jawRise = dice.around(3.6F - 0.1F * man - 0.15F * build, 0.4F);
    skull.chin = face.mouth.line + dice.around(3.7F + 0.75F * man + 0.18F * build, 0.3F + 0.12F * man);
    skull.chinWidth = dice.around(1.5F + 0.75F * man + 0.2F * build, 0.3F + 0.15F * man);
    skull.chinCleft = man * positive(dice.between(-2, 1));
    skull.browRidge = dice.around(0.15F + 0.3F * man, 0.12F) * (1 - 0.5F * leaning.lidFold);
    skull.cheekbones = dice.around(0.5F + 0.1F * leaning.lidFold, 0.2F);
    skull.plumpness = dice.around(0.7F * build + 0.15F - 0.25F * man - 0.15F * face.wear, 0.2F);
    skull.earLength = dice.around(2.45F + 0.2F * man + 0.2F * face.wear, 0.22F);
    skull.earFlare = dice.around(0.75F + 0.2F * man, 0.22F);
    skull.neckWidth = 4.25F + 1.2F * man + (0.45F + 0.15F * man) * build;
    skull.shoulders = 0.98F + 0.09F * man + 0.06F * build;
    return skull;
}

Eyes drawEyes(const Features& face, const Leaning& leaning) {
    constexpr std::array<Pixel, 5> pale{0x587890, 0x6C8088, 0x5C7050, 0x74643C, 0x486484};
    constexpr std::array<Pixel, 4> dark{0x482E1C, 0x382418, 0x583A20, 0x301E16};
    Dice dice(face.looks.face, "eyes");
    const float fold = saturate(dice.around(leaning.lidFold, 0.25F));
    Eyes eyes;
    eyes.spacing = dice.around(3.1F + 0.5F * leaning.faceWidth, 0.23F);
    eyes.width = dice.around(1.48F, 0.11F);
    eyes.opening = dice.around(face.man ? 1.0F : 1.14F, 0.13F) * (1 - 0.14F * fold - 0.12F * face.wear);
    eyes.slant = dice.around((face.man ? 0.04F : 0.1F) + 0.09F * fold - 0.05F * face.wear, 0.07F);
    eyes.peak = dice.around(0.15F, 0.2F);
    eyes.lowerLid = dice.around(0.37F - 0.3F * face.mouth.smile, 0.07F);
    eyes.crease = dice.around(face.man ? 0.3F : 0.4F, 0.1F) * (1 - 0.75F * fold);
    eyes.depth = dice.around(face.man ? 1.0F : 0.8F, 0.15F) * (1 - 0.5F * fold);
    eyes.lashes = face.man ? dice.between(0, 0.2F) : dice.between(0.75F, 1.25F);
    eyes.iris =
        linear(dice.chance(leaning.paleEyes * (face.looks.skin < 4 ? 1 : 0.1F)) ? dice.pick(pale) : dice.pick(dark));
    return eyes;
}

Brows drawBrows(const Features& face) {
    Dice dice(face.looks.face, "brows");
    return {dice.around(face.man ? 1.5F : 1.75F, 0.2F) + 0.4F * (0.9F - face.eyes.depth),
            dice.around(face.man ? 0.25F : 0.42F, 0.17F),
            dice.around(0.04F, 0.11F),
            dice.around(face.man ? 0.4F : 0.29F, face.man ? 0.14F : 0.09F),
            dice.around(face.man ? 1.0F : 1.2F, 0.25F),
            dice.around(0, 0.1F)};
}

Nose drawNose(const Features& face, const Leaning& leaning) {
    Dice dice(face.looks.face, "nose");
    const float man = face.man ? 1 : 0;
    return {dice.around(4.1F + 0.45F * man + 0.4F * leaning.noseBridge + 0.12F * face.wear, 0.33F + 0.1F * man),
            dice.around(1.52F + 0.28F * man + leaning.noseWidth, 0.22F),
            dice.around(0.6F + 0.15F * man + leaning.noseBridge, 0.18F),
            dice.around(1.8F + 0.25F * man + 0.7F * leaning.noseBridge, 0.25F),
            dice.around(0.05F + 0.1F * man + 0.3F * leaning.noseBridge, 0.17F),
            dice.around(0.05F * man + 0.3F * leaning.noseBridge, 0.14F)};
}

Mouth drawMouth(const Features& face, const Leaning& leaning) {
    Dice dice(face.looks.face, "mouth");
    const float lips = dice.around((face.man ? 0.74F : 0.92F) + leaning.lips, 0.15F) * (1 - 0.2F * face.wear);
    return {face.nose.base + dice.around(face.man ? 2.1F : 1.85F, 0.18F) + 0.5F * leaning.lips,
            dice.around((face.man ? 2.56F : 2.36F) + 0.6F * leaning.lips, 0.27F),
            lips * dice.around(0.74F, 0.1F),
            lips * dice.around(1.1F, 0.1F),
            dice.between(0.1F, 0.28F),
            dice.between(0, 0.34F),
            dice.around(0, 0.11F)};
}

Complexion drawComplexion(const Features& face) {
    constexpr std::array<Pixel, rules::skinTones> tones{0xE2BEAA, 0xD8B096, 0xCCA282, 0xBA8E6C,
                                                        0xA47856, 0x8C6246, 0x744F3A, 0x5C3F31};
    Dice dice(face.looks.face, "complexion");
    const int tone = std::clamp(face.looks.skin, 0, rules::skinTones - 1);
    Complexion complexion;
    complexion.darkness = static_cast<float>(tone) / (rules::skinTones - 1);
    const float olive = dice.around(0, 0.05F);
    complexion.skin = linear(tones[static_cast<std::size_t>(tone)]) * Rgb{1 - olive, 1 + 0.3F * olive, 1};
    const float rosy = face.man ? dice.between(0.5F, 0.75F) : dice.between(0.85F, 1.15F);
    const Rgb filter = mix(Rgb{0.84F, 0.47F, 0.54F}, Rgb{0.82F, 0.58F, 0.74F}, complexion.darkness);
    complexion.lips = complexion.skin * mix(Rgb{0.9F, 0.9F, 0.9F}, filter, rosy);
    complexion.flush = dice.between(0.45F, 1) * (1 - 0.5F * complexion.darkness);
    const bool freckled = dice.chance(face.looks.hairColour == rules::HairColour::Red ? 0.8F : 0.12F);
    complexion.freckles = freckled ? dice.between(0.5F, 1) : 0;
    complexion.mole = dice.chance(0.15F) ? Point{dice.around(0, 5), dice.between(2, 6)} : Point{0, 99};
    return complexion;
}

Hair drawHair(const Features& face) {
    constexpr PerEnum<rules::HairColour, Pixel> colours{
        {0x221E1F, 0x3A2A22, 0x5A402C, 0x683422, 0x94502C, 0xA88C62, 0x7C7A78, 0xBCBAB6}};
    Dice dice(face.looks.face, "hair");
    Hair hair;
    hair.colour = linear(colours[face.looks.hairColour]) * dice.around(1, 0.15F);
    hair.facial = hair.colour * mix(Rgb{0.9F, 0.85F, 0.8F}, Rgb{0.5F, 0.45F, 0.42F}, rise(hair.colour.r, 0.1F, 0.5F));
    if (face.looks.hairColour >= rules::HairColour::Grey) {
        hair.facial = hair.colour * 0.7F;
    }
    hair.greying = positive(face.wear - 0.45F) * dice.between(0.1F, 0.8F);
    hair.recession = dice.between(0.1F, 1) * (face.man ? 0.5F + 1.4F * face.wear : 0);
    hair.line = -dice.around(face.man ? 6.6F : 6.2F, 0.45F) - 0.4F * hair.recession;
    return hair;
}

} // namespace

Features featuresOf(const rules::SoldierLooks& looks) {
    const Leaning& leaning = leanings[looks.ancestry];
    Features face;
    face.looks = looks;
    face.man = looks.sex == rules::Sex::Man;
    face.wear = saturate(static_cast<float>(looks.age - 24) / (rules::oldestSoldier - 24));
    face.nose = drawNose(face, leaning);
    face.mouth = drawMouth(face, leaning);
    face.eyes = drawEyes(face, leaning);
    face.brows = drawBrows(face);
    face.skull = drawSkull(face, leaning);
    face.complexion = drawComplexion(face);
    face.hair = drawHair(face);

    Dice dice(looks.face, "pose");
    face.turn = dice.between(0.1F, 0.28F);
    face.turn *= dice.sign();
    face.tilt = dice.around(0, 0.055F);
    face.earrings = dice.chance(face.man ? 0.04F : 0.35F);
    face.grain = {dice.between(0, 200), dice.between(0, 200)};
    return face;
}

} // namespace lw::ui::portraits
