//! Which scripts are drawn with the system's fonts, and which an owner is told of.

use strum::{Display, VariantArray};

use super::drawable;

/// Of a script in everyday use that the built-in font lacks. Others, such as hieroglyphs, are in
/// names as decoration, and not worth reading fonts for.
pub(super) fn is_shaped(letter: char) -> bool {
    use unicode_script::Script::*;
    // These have no script of their own, but lengthen kana and Arabic letters.
    matches!(letter, 'ー' | 'ｰ' | 'ـ')
        || matches!(
            unicode_script::Script::from(letter),
            Arabic
                | Armenian
                | Bengali
                | Bopomofo
                | Devanagari
                | Ethiopic
                | Georgian
                | Gujarati
                | Gurmukhi
                | Han
                | Hangul
                | Hebrew
                | Hiragana
                | Kannada
                | Katakana
                | Khmer
                | Lao
                | Malayalam
                | Myanmar
                | Oriya
                | Sinhala
                | Tamil
                | Telugu
                | Thaana
                | Thai
                | Tibetan
        )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub(crate) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Chinese,
    Japanese,
    Korean,
    Arabic,
    Hebrew,
    Thai,
    Devanagari,
}

impl Script {
    pub fn can_be_drawn(self) -> bool {
        let sample = match self {
            Self::Latin => "Añễ",
            Self::Greek => "Ωή",
            Self::Cyrillic => "Жї",
            Self::Chinese => "汉漢",
            Self::Japanese => "あア歩",
            Self::Korean => "한글",
            Self::Arabic => "عربي",
            Self::Hebrew => "עברית",
            Self::Thai => "ไทย",
            Self::Devanagari => "नागरी",
        };
        drawable(sample) == sample
    }
}
