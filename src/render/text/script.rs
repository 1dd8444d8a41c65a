//! The scripts that an owner is told of. Others in everyday use are drawn too.

use strum::{Display, VariantArray};

use super::drawable;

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
